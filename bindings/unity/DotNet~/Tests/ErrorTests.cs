using System;
using System.Linq;
using System.Threading.Tasks;
using static Groundwork.Tests.Scenes;

namespace Groundwork.Tests
{
    internal static class ErrorTests
    {
        public static void ABadPointIsNamedWithItsPlace(Context context)
        {
            using var shape = Filled(context, Box(0, 0, 2, 2));
            Diagnostic error = Expect.Fails(Status.BadInput, Code.Coordinate,
                () => shape.Fill(context, Box(0, 3, 1e16, 4)));
            Expect.Equal((new Point(1e16, 3), 0ul), (error.At!.Value, error.Input));
            Expect.That(error.ToString().StartsWith("coordinate: point 1 is", StringComparison.Ordinal));
            Expect.Equal(4, shape.Area);
        }

        public static void ABadOptionHasNoPlace(Context context)
        {
            Diagnostic error = Expect.Fails(Status.InvalidArgument, Code.Argument,
                () => new Carving(context, Box(0, 0, 1, 1), new CarvingOptions { CrumbArea = -1 }).Dispose());
            Expect.Equal(null, error.At);
            Expect.That(error.Message.Contains("crumb_area"));
            Expect.Throws<ArgumentOutOfRangeException>(() => new Context((Axes)2).Dispose());
        }

        public static void SizesAndTagsMustMatchTheirArrays(Context context)
        {
            using var shape = new Shape(context);
            Point[] box = Box(0, 0, 1, 1);
            int[][] wrong = { new[] { 5 }, new[] { 3 }, new[] { 5, -1 }, new[] { int.MaxValue, int.MaxValue, 6 } };
            foreach (int[] sizes in wrong)
            {
                Expect.Throws<ArgumentException>(() => shape.Fill(context, new Polygons(box, ringSizes: sizes)));
                Expect.Throws<ArgumentException>(() => shape.Fill(context, new Polygons(box, polygonSizes: sizes)));
                Expect.Throws<ArgumentException>(() => shape.Stroke(context, new Lines(box, sizes), 1));
            }
            Expect.Throws<ArgumentException>(() => shape.Fill(context, new Polygons(box, tags: new uint[3])));
            Expect.Throws<ArgumentException>(() => shape.Stroke(context, new Lines(box, tags: new uint[4]), 1));
            shape.Fill(context, box);
            Expect.Equal(1, shape.Area);
        }

        public static void ACanceledEditChangesNothing(Context context)
        {
            using var plate = Plate(context);
            context.Canceled = true;
            Expect.Fails(Status.Canceled, Code.Canceled, () => plate.Erase(context, Line(1, 1, 9, 1), 0.5));
            Expect.Equal((20.0, true), (plate.Info.Area, context.Canceled));
            context.Canceled = false;
            Expect.That(plate.Erase(context, Line(1, 1, 9, 1), 0.5).RemovedArea > 8);
        }

        public static void AnotherThreadCancelsAWorker(Context context)
        {
            using var shape = new Shape(context);
            var random = new Random(1);
            Point[] tangle = Enumerable.Range(0, 500)
                .Select(_ => new Point(random.NextDouble(), random.NextDouble())).ToArray();
            Task worker = Task.Run(() => Expect.Fails(Status.Canceled, Code.Canceled, () =>
            {
                for (int round = 0; round < 10_000; round++)
                    shape.Fill(context, tangle);
            }));
            Expect.That(!worker.Wait(20));
            context.Canceled = true;
            worker.Wait();
        }
    }
}
