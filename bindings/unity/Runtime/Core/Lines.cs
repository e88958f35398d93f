#nullable enable
using System;

namespace Groundwork
{
    /// <summary>
    /// A view of open polylines. A line of one point is a dot. An array or a span of points converts to one line, and
    /// <c>foreach</c> gives the points of each line.
    /// </summary>
    public readonly ref struct Lines
    {
        private readonly ReadOnlySpan<Point> points;
        private readonly ReadOnlySpan<int> lineSizes;
        private readonly ReadOnlySpan<uint> tags;
        private readonly Stamp stamp;

        public Lines(ReadOnlySpan<Point> points, ReadOnlySpan<int> lineSizes = default,
            ReadOnlySpan<uint> tags = default)
        {
            this.points = points;
            this.lineSizes = lineSizes;
            this.tags = tags;
            stamp = default;
        }

        internal Lines(Lines copy, Stamp stamp)
        {
            this = copy;
            this.stamp = stamp;
        }

        public int Count => LineSizes.IsEmpty ? Math.Min(points.Length, 1) : lineSizes.Length;

        /// <summary>Line after line.</summary>
        public ReadOnlySpan<Point> Points => stamp.Check(points);

        /// <summary>Points in each line. If it is empty, all points are one line.</summary>
        public ReadOnlySpan<int> LineSizes => stamp.Check(lineSizes);

        /// <summary>For each line, a number that what is made of it keeps. It may be empty.</summary>
        public ReadOnlySpan<uint> Tags => stamp.Check(tags);

        public static implicit operator Lines(Point[] line) => new(line);

        public static implicit operator Lines(Span<Point> line) => new(line);

        public static implicit operator Lines(ReadOnlySpan<Point> line) => new(line);

        public Enumerator GetEnumerator() => new(this);

        public ref struct Enumerator
        {
            private readonly Lines lines;
            private int next, start, size;

            internal Enumerator(Lines lines)
            {
                this.lines = lines;
                next = start = size = 0;
            }

            public readonly ReadOnlySpan<Point> Current => lines.Points.Slice(start, size);

            public bool MoveNext()
            {
                if (next == lines.Count)
                    return false;
                start += size;
                size = lines.lineSizes.IsEmpty ? lines.points.Length : lines.lineSizes[next];
                next++;
                return true;
            }
        }
    }
}
