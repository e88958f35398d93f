#nullable enable
using System;
using Groundwork.Native;

namespace Groundwork
{
    /// <summary>
    /// A managed copy of an object's native arrays, made when it is first read after a change. No span ever points at
    /// native memory, which a refill, a Dispose or the finalizer could free under it.
    /// </summary>
    internal sealed unsafe class Mirror
    {
        private readonly object gate = new();
        private Point[] points = Array.Empty<Point>();
        private int[] sizes = Array.Empty<int>(), groups = Array.Empty<int>();
        private uint[] tags = Array.Empty<uint>();
        private int pointCount;

        /// <summary>The version of the object that it is a copy of.</summary>
        public long Version { get; private set; } = -1;

        /// <summary>A view of <paramref name="part"/>, whose arrays lie within those of the whole.</summary>
        public Polygons View(gw_polygons* whole, gw_polygons* part, long version)
        {
            lock (gate)
            {
                if (Version != version)
                {
                    pointCount = Sum(whole->ring_sizes, whole->ring_count);
                    Buffers.Copy(whole->points, pointCount, ref points);
                    Buffers.Copy(whole->tags, pointCount, ref tags);
                    Buffers.Copy((int*)whole->ring_sizes, (int)whole->ring_count, ref sizes);
                    Buffers.Copy((int*)whole->polygon_sizes, (int)whole->polygon_count, ref groups);
                    Version = version;
                }
            }
            int first = (int)(part->points - whole->points);
            int count = part == whole ? pointCount : Sum(part->ring_sizes, part->ring_count);
            var copy = new Polygons(
                points.AsSpan(first, count),
                sizes.AsSpan((int)(part->ring_sizes - whole->ring_sizes), (int)part->ring_count),
                groups.AsSpan((int)(part->polygon_sizes - whole->polygon_sizes), (int)part->polygon_count),
                tags.AsSpan(first, count),
                part->fill_rule);
            return new Polygons(copy, new Stamp(this));
        }

        public Lines View(gw_lines* lines, long version)
        {
            int count = (int)lines->line_count;
            lock (gate)
            {
                if (Version != version)
                {
                    pointCount = Sum(lines->line_sizes, lines->line_count);
                    Buffers.Copy(lines->points, pointCount, ref points);
                    Buffers.Copy(lines->tags, count, ref tags);
                    Buffers.Copy((int*)lines->line_sizes, count, ref sizes);
                    Version = version;
                }
            }
            var copy = new Lines(points.AsSpan(0, pointCount), sizes.AsSpan(0, count), tags.AsSpan(0, count));
            return new Lines(copy, new Stamp(this));
        }

        private static int Sum(uint* sizes, uint count)
        {
            int sum = 0;
            for (uint i = 0; i < count; i++)
                sum += (int)sizes[i];
            return sum;
        }
    }

    /// <summary>Lets a view notice that its mirror now holds a later result.</summary>
    internal readonly struct Stamp
    {
        private readonly Mirror? mirror;
        private readonly long version;

        public Stamp(Mirror mirror) => (this.mirror, version) = (mirror, mirror.Version);

        public ReadOnlySpan<T> Check<T>(ReadOnlySpan<T> span) => mirror == null || mirror.Version == version
            ? span
            : throw new InvalidOperationException("This view is of an earlier result: its object has been refilled.");
    }
}
