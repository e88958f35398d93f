using System;
using System.Linq;
using static Groundwork.Tests.Scenes;

namespace Groundwork.Tests
{
    internal static class PathsTests
    {
        public static void ClippingSharesALineOut(Context context)
        {
            using var paths = new Paths(context);
            paths.Clip(context, new Lines(Line(-1, 1, 5, 1), tags: new[] { 7u }), Box(0, 0, 4, 4));
            Expect.Items(Line(0, 1, 4, 1), paths.Lines.Points.ToArray());
            Expect.Items(new[] { 7u }, paths.Lines.Tags.ToArray());

            paths.Clip(context, Line(-1, 1, 5, 1), Box(0, 0, 4, 4), Keep.Outside, new Lattice(default, 0.5));
            Point[][] expected = { Line(-1, 1, 0, 1), Line(4, 1, 5, 1) };
            int count = 0;
            foreach (ReadOnlySpan<Point> line in paths.Lines)
                Expect.Items(expected[count++], line.ToArray());
            Expect.Equal((2, 0.5), (count, paths.Lattice.Step));
        }

        public static void SamplesOfAFittedArcStayOnItsCircle(Context context)
        {
            Point[] arc = Enumerable.Range(0, 201).Select(i => i * Math.PI / 200)
                .Select(angle => new Point(5 * Math.Cos(angle), 5 * Math.Sin(angle))).ToArray();
            using var paths = new Paths(context);
            paths.Fit(context, arc, new FitOptions { Error = 0.002 });
            Expect.Equal(1, paths.Lines.Points.Length % 3);

            paths.Sample(context, paths.Lines, 0.5);
            Expect.Equal(Math.Ceiling(5 * Math.PI / 0.5) + 1, paths.Lines.Points.Length);
            foreach (Point point in paths.Lines.Points)
                Expect.Near(5, double.Hypot(point.X, point.Y), 0.003);
        }
    }
}
