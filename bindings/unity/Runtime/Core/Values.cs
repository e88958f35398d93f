// What the generated values need beyond their fields.
#nullable enable
using System;

namespace Groundwork
{
    public readonly partial struct Point : IEquatable<Point>
    {
        public Point(double x, double y) => (X, Y) = (x, y);

        public static bool operator ==(Point left, Point right) => left.X == right.X && left.Y == right.Y;

        public static bool operator !=(Point left, Point right) => !(left == right);

        public bool Equals(Point other) => X.Equals(other.X) && Y.Equals(other.Y);

        public override bool Equals(object? obj) => obj is Point other && Equals(other);

        public override int GetHashCode() => HashCode.Combine(X, Y);

        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    public readonly partial struct Lattice
    {
        public Lattice(Point origin, double step) => (Origin, Step) = (origin, step);
    }

    public readonly partial struct Chunk
    {
        public unsafe Chunk(int x, int y, int level = 0) =>
            (size, Level, X, Y, Revision) = ((uint)sizeof(Chunk), level, x, y, 0);
    }
}
