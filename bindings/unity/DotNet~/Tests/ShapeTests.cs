using System;
using System.Linq;
using static Groundwork.Tests.Scenes;

namespace Groundwork.Tests
{
    internal static class ShapeTests
    {
        public static void BooleansHaveTheAreasOfArithmetic(Context context)
        {
            using var shape = new Shape(context);
            var cases = new[]
            {
                (BooleanOperation.Union, 16 + 6 - 2), (BooleanOperation.Intersect, 2),
                (BooleanOperation.Subtract, 16 - 2), (BooleanOperation.Xor, 16 + 6 - 4),
            };
            foreach (var (operation, area) in cases)
            {
                shape.Combine(context, operation, Box(0, 0, 4, 4), Box(3, 1, 6, 3));
                Expect.Equal(area, shape.Area);
            }
            Expect.Equal((new Point(0, 0), new Point(6, 4)), shape.Bounds);
        }

        public static void TheFillRuleAppliesWithinEachPolygon(Context context)
        {
            Point[] points = Box(0, 0, 4, 4).Concat(Box(1, 1, 3, 3)).ToArray();
            int[] rings = { 4, 4 };
            using var shape = Filled(context, new Polygons(points, rings));
            Expect.Equal(12, shape.Area);
            shape.Fill(context, new Polygons(points, rings, fillRule: FillRule.NonZero));
            Expect.Equal(16, shape.Area);
            shape.Fill(context, new Polygons(points, rings, polygonSizes: new[] { 1, 1 }));
            Expect.Equal(16, shape.Area);
        }

        public static void AnIslandKnowsItsHole(Context context)
        {
            Point[] points = Box(0, 0, 6, 6).Concat(Box(1, 1, 5, 5)).Concat(Box(2, 2, 4, 4)).ToArray();
            using var shape = Filled(context, new Polygons(points, new[] { 4, 4, 4 }));
            Expect.Equal(2, shape.PieceCount);
            Expect.Items(new[] { 2, 1 }, shape.Polygons.PolygonSizes.ToArray());
            Expect.Equal(null, shape.GetParent(0));
            Expect.Equal((0, 1), shape.GetParent(1));
            Expect.Equal(1, shape.PieceAt(new Point(3, 3)));
            Expect.Equal(null, shape.PieceAt(new Point(1.5, 3)));
            Expect.That(shape.GetPiece(1).Points.ToArray().ToHashSet().SetEquals(Box(2, 2, 4, 4)));
            Expect.Throws<ArgumentOutOfRangeException>(() => shape.GetPiece(2));
            Expect.Throws<ArgumentOutOfRangeException>(() => shape.GetParent(-1));

            shape.Fill(context, shape.GetPiece(0));
            Expect.Equal(36 - 16, shape.Area);
        }

        public static void EdgesKeepTheirTags(Context context)
        {
            Point[] box = Box(0, 0, 2, 1);
            uint[] tags = { 10, 11, 12, 13 };
            using var shape = Filled(context, new Polygons(box, tags: tags));
            for (int i = 0; i < 4; i++)
                Expect.Equal(tags[Array.IndexOf(box, shape.Polygons.Points[i])], shape.Polygons.Tags[i]);
        }

        public static void OffsetsAndStrokesFollowTheirOptions(Context context)
        {
            using var shape = new Shape(context);
            shape.Offset(context, Box(0, 0, 2, 2), 1);
            Expect.Near(4 + 8 + Math.PI, shape.Area, 0.005 * Math.PI);
            shape.Offset(context, Box(0, 0, 2, 2), 1, new OffsetOptions { Join = Join.Miter });
            Expect.Equal(16, shape.Area);
            shape.Stroke(context, Line(0, 0, 5, 0), 2, new OffsetOptions { Cap = Cap.Square });
            Expect.Equal(7 * 2, shape.Area);
        }

        public static void ResultsLieOnTheGivenLattice(Context context)
        {
            using var shape = new Shape(context);
            shape.Fill(context, Box(0.1, 0.1, 2.9, 2.2), new Lattice(new Point(8, 0), 1));
            Expect.Equal((new Point(8, 0), 1.0, 6.0), (shape.Lattice.Origin, shape.Lattice.Step, shape.Area));
        }

        public static void AShapeMayBeItsOwnSource(Context context)
        {
            Point[] bulging = { new(0, 0), new(2, -0.0625), new(4, 0), new(4, 4), new(0, 4) };
            using var shape = Filled(context, bulging);
            shape.Simplify(context, shape, 0.125);
            Expect.Equal(16, shape.Area);
            shape.Slice(context, shape, Line(1, -1, 1, 5));
            Expect.Equal(2, shape.PieceCount);
            Expect.Equal(2, shape.Polygons.Tags.ToArray().Count(tag => tag == Polygons.CutTag));

            using var parts = new Shape(context);
            parts.Decompose(context, shape, 3);
            Expect.Items(new[] { 3, 3, 3, 3 }, parts.Polygons.RingSizes.ToArray());
        }

        public static void NothingInGivesNothingOut(Context context)
        {
            using var shape = new Shape(context);
            using var paths = new Paths(context);
            Expect.Equal((0, 0), (shape.Polygons.Rings.Count, paths.Lines.Count));
            shape.Fill(context, shape.Polygons);
            paths.Clip(context, paths.Lines, shape.Polygons);
            Expect.Equal((0, 0), (shape.Polygons.Rings.Count, paths.Lines.Count));
        }
    }
}
