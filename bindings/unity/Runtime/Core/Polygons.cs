#nullable enable
using System;
using Groundwork.Native;

namespace Groundwork
{
    /// <summary>
    /// A view of polygons. Rings close by themselves and may cross, touch or repeat points. The fill rule applies
    /// within each polygon, and the polygons are united. An array or a span of points converts to one ring.
    /// </summary>
    public readonly ref struct Polygons
    {
        /// <summary>The tag of an edge that a cut made.</summary>
        public const uint CutTag = Gw.GW_TAG_CUT;

        /// <summary>The tag of an edge beyond which a carving goes on: in another chunk or convex part.</summary>
        public const uint SeamTag = Gw.GW_TAG_SEAM;

        private readonly ReadOnlySpan<Point> points;
        private readonly ReadOnlySpan<int> ringSizes, polygonSizes;
        private readonly ReadOnlySpan<uint> tags;
        private readonly Stamp stamp;

        public Polygons(ReadOnlySpan<Point> points, ReadOnlySpan<int> ringSizes = default,
            ReadOnlySpan<int> polygonSizes = default, ReadOnlySpan<uint> tags = default,
            FillRule fillRule = FillRule.EvenOdd)
        {
            this.points = points;
            this.ringSizes = ringSizes;
            this.polygonSizes = polygonSizes;
            this.tags = tags;
            FillRule = fillRule;
            stamp = default;
        }

        internal Polygons(Polygons copy, Stamp stamp)
        {
            this = copy;
            this.stamp = stamp;
        }

        /// <summary>Ring after ring.</summary>
        public ReadOnlySpan<Point> Points => stamp.Check(points);

        /// <summary>Points in each ring. If it is empty, all points are one ring.</summary>
        public ReadOnlySpan<int> RingSizes => stamp.Check(ringSizes);

        /// <summary>Rings in each polygon. If it is empty, all rings are one polygon.</summary>
        public ReadOnlySpan<int> PolygonSizes => stamp.Check(polygonSizes);

        /// <summary>For each point, a number that its outgoing edge keeps in results. If it is empty, all 0.</summary>
        public ReadOnlySpan<uint> Tags => stamp.Check(tags);

        public FillRule FillRule { get; }

        /// <summary>Each ring as a line, which does not repeat its first point.</summary>
        public Lines Rings => new(new Lines(points, ringSizes), stamp);

        public static implicit operator Polygons(Point[] ring) => new(ring);

        public static implicit operator Polygons(Span<Point> ring) => new(ring);

        public static implicit operator Polygons(ReadOnlySpan<Point> ring) => new(ring);
    }
}
