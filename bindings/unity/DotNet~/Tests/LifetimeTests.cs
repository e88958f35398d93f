using System;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;
using Groundwork.Native;
using static Groundwork.Tests.Scenes;

namespace Groundwork.Tests
{
    internal static unsafe class LifetimeTests
    {
        public static void ObjectsOutliveTheirContext(Context context)
        {
            var first = new Context(context.Axes);
            using var plate = Plate(first);
            first.Dispose();
            Expect.Equal(2, plate.ErasePolygons(context, Box(0, 0, 1, 2)).RemovedArea);
            Expect.Throws<ObjectDisposedException>(() => plate.ErasePolygons(first, Box(0, 0, 2, 2)));
            Expect.Throws<ObjectDisposedException>(() => first.Canceled = true);
        }

        public static void ADisposedObjectThrowsAndLeavesTheOthersUsable(Context context)
        {
            using var plate = Plate(context);
            var mesh = new TriangleMesh(context);
            mesh.Dispose();
            mesh.Dispose();
            Expect.Throws<ObjectDisposedException>(() => plate.BuildMesh(context, mesh));
            Expect.Equal(2, plate.ErasePolygons(context, Box(0, 0, 1, 2)).RemovedArea);
        }

        public static void ASpanOutlivesItsShape(Context context)
        {
            var shape = Filled(context, Box(1, 2, 3, 4));
            ReadOnlySpan<Point> disposed = shape.Polygons.Points, finalized = PointsOfAForgottenShape(context);
            shape.Dispose();
            GC.Collect();
            GC.WaitForPendingFinalizers();
            for (int i = 0; i < 10; i++)
                Filled(context, Box(5, 6, 7, 8)).Dispose();
            Expect.That(disposed.ToArray().ToHashSet().SetEquals(Box(1, 2, 3, 4)));
            Expect.That(finalized.ToArray().ToHashSet().SetEquals(Box(1, 2, 3, 4)));
        }

        public static void AViewOfAnEarlierResultNeverShowsALaterOne(Context context)
        {
            using var shape = Filled(context, Box(0, 0, 2, 2));
            Expect.That(Expect.Throws<InvalidOperationException>(() =>
            {
                Polygons before = shape.Polygons;
                shape.Offset(context, before, 1);
                shape.Combine(context, BooleanOperation.Subtract, shape.Polygons, before);
            }).Message.Contains("earlier result"));
        }

        public static void AnObjectOnLoanRefusesOtherUse(Context context)
        {
            using var plate = Plate(context);
            Carving.Loan loan = plate.Borrow(), copy = loan;
            Expect.Throws<InvalidOperationException>(() => plate.Undo());
            Expect.Throws<InvalidOperationException>(() => plate.PieceAt(default));
            loan.Dispose();
            Expect.That(copy.Raw == null);
            using (plate.Borrow())
            {
                copy.Dispose();
                Expect.Throws<InvalidOperationException>(() => plate.Undo());
            }
            using (context.Borrow())
                Expect.Throws<InvalidOperationException>(() => plate.Erase(context, Dot(1, 1), 1));
            Expect.Equal(20, plate.Info.Area);
        }

        public static void ALoanKeepsADisposedObjectAlive(Context context)
        {
            Shape shape = Filled(context, Box(0, 0, 2, 2));
            using (Shape.Loan loan = shape.Borrow())
            {
                shape.Dispose();
                Expect.Equal((false, 4.0), (shape.IsClosed, Gw.gw_shape_area(loan)));
            }
            Expect.That(shape.IsClosed);
        }

        public static void ARawCallsStatusBecomesAnException(Context context)
        {
            using var plate = Plate(context);
            Status status;
            using (Context.Loan raw = context.Borrow())
            using (Carving.Loan carving = plate.Borrow())
                status = Gw.gw_carving_detach(raw, carving, 99, null);
            Diagnostic error = Expect.Fails(Status.InvalidArgument, Code.Argument, () => context.ThrowIfFailed(status));
            Expect.Equal(99ul, error.Input);
        }

        public static void ThreadsMeshOneCarvingAtOnce(Context context)
        {
            using var plate = Plate(context);
            Chunk[] buffer = Array.Empty<Chunk>();
            Chunk[] chunks = plate.GetChunks(0, ref buffer).ToArray();
            var areas = new double[50 * chunks.Length];
            Parallel.For(0, areas.Length, i =>
            {
                using var own = new Context(context.Axes);
                using var mesh = new TriangleMesh(own);
                plate.BuildMesh(own, mesh, chunks[i % chunks.Length]);
                areas[i] = Judge(own, mesh, Surface.Sheet).Area;
            });
            Expect.That(areas.All(area => area == 1));
            Expect.That(!plate.Undo());
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static ReadOnlySpan<Point> PointsOfAForgottenShape(Context context) =>
            Filled(context, Box(1, 2, 3, 4)).Polygons.Points;
    }
}
