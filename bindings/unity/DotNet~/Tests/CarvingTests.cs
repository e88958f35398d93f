using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using static Groundwork.Tests.Scenes;

namespace Groundwork.Tests
{
    internal static class CarvingTests
    {
        public static void ADabRemovesADisc(Context context)
        {
            using var plate = Plate(context);
            CarvingChange change = plate.Erase(context, Dot(3, 1), 0.5);
            Expect.Near(Math.PI / 4, change.RemovedArea, 0.005 * Math.PI / 4);
            Expect.Near(3, change.Center.X, 0.002);
            Expect.Near(1.5, change.Bounds.High.Y, 0.002);
            Expect.Near(20 - change.RemovedArea, plate.Info.Area, 1e-9);
            Expect.Equal(null, plate.PieceAt(new Point(3, 1)));
        }

        public static void AddingIsANegativeRemoval(Context context)
        {
            using var plate = Plate(context);
            Expect.Equal(-2, plate.AddPolygons(context, Box(9, 0, 11, 2)).RemovedArea);
            Expect.Near(-Math.PI / 2, plate.Add(context, Dot(5, 2), 1).RemovedArea, 0.005 * Math.PI / 2);
            plate.AddPolygons(context, Box(0, 0, 1000, 1));
            Expect.Equal(Code.Cropped, context.GetWarnings().Single().Code);
        }

        public static void ACutLoosensAPieceThatCanBeDetached(Context context)
        {
            using var plate = Plate(context);
            Expect.Equal(1, plate.ErasePolygons(context, Box(6, -1, 7, 3)).LooseCount);
            ulong[] ids = Array.Empty<ulong>();
            ulong loose = plate.GetLoosePieces(ref ids).ToArray().Single();
            Expect.Equal(loose, plate.PieceAt(new Point(8, 1)));
            CarvingPiece piece = plate.GetPiece(context, loose);
            Expect.Equal((loose, 6.0, new Point(8.5, 1)), (piece.Id, piece.Area, piece.Centroid));
            CarvingPiece[] pieces = Array.Empty<CarvingPiece>();
            Expect.Items(new[] { 6.0, 12 }, plate.GetPieces(ref pieces).ToArray().Select(each => each.Area).Order());

            using var shape = new Shape(context);
            plate.BuildShape(context, shape, piece: loose);
            Expect.Equal((new Point(7, 0), new Point(10, 2)), shape.Bounds);
            using Carving detached = plate.Detach(context, loose);
            Expect.Equal((12.0, 6.0), (plate.Info.Area, detached.Info.Area));
            Diagnostic stale = Expect.Fails(Status.InvalidArgument, Code.Argument, () => plate.Remove(context, loose));
            Expect.Equal(loose, stale.Input);
            plate.Remove(context, plate.GetPieces(ref pieces)[0].Id);
            Expect.Equal(0, plate.Info.PieceCount);
        }

        public static void OnlyTheChunkThatChangedIsListed(Context context)
        {
            using var plate = Plate(context);
            Chunk[] chunks = new Chunk[1];
            Expect.Equal(20, plate.GetChunks(0, ref chunks).Length);
            ulong shown = plate.Info.Revision;
            plate.ErasePolygons(context, Box(3.25, 0.25, 3.75, 0.75));
            Chunk chunk = plate.GetChunks(shown, ref chunks).ToArray().Single();
            Expect.Equal(plate.Info.Revision, chunk.Revision);

            using var shape = new Shape(context);
            plate.BuildShape(context, shape, new Chunk(chunk.X, chunk.Y));
            Expect.Equal(((new Point(3, 0), new Point(4, 1)), 0.75), (shape.Bounds, shape.Area));
            Expect.Equal(3, shape.Polygons.Tags.ToArray().Count(tag => tag == Polygons.SeamTag));
            CarvingPiece[] pieces = Array.Empty<CarvingPiece>();
            Expect.Equal(1, plate.GetPieces(ref pieces, chunk).Length);
            Expect.Equal(0, plate.GetPieces(ref pieces, new Chunk(0, 0)).Length);
        }

        public static void ChunksUploadedAsTheyChangeMakeOneClosedBlade(Context context)
        {
            using var plate = Plate(context);
            using var mesh = new TriangleMesh(context);
            var uploaded = new Dictionary<(int, int), Vector3[]>();
            Chunk[] chunks = Array.Empty<Chunk>();
            ulong shown = 0;
            plate.SetSolid(context, new SolidOptions { Depth = 0.5, Bevel = 0.25 });
            for (int x = 0; x < 10; x++)
            {
                plate.ErasePolygons(context, Box(x - 1, 1.5, x + 1.5, 3));
                foreach (Chunk chunk in plate.GetChunks(shown, ref chunks))
                {
                    plate.BuildMesh(context, mesh, chunk);
                    var positions = new Vector3[mesh.VertexCount];
                    var indices = new ushort[mesh.IndexCount];
                    mesh.WriteVertices<Vector3>(context, positions, position: 0);
                    mesh.WriteIndices(context, indices);
                    uploaded[(chunk.X, chunk.Y)] = indices.Select(index => positions[index]).ToArray();
                }
                shown = plate.Info.Revision;
            }
            Vector3[] corners = uploaded.Values.SelectMany(each => each).ToArray();
            int[] order = Enumerable.Range(0, corners.Length).ToArray();
            Soundness found = Soundness.Check<Vector3>(context, corners, order, Surface.Solid);
            Expect.That(found.IsSound);
            Expect.Near(10 * 0.5 * (1.5 - 0.25 / 2), found.Volume, 10 * 0.25 * 0.005);
        }

        public static void GrindingWidensTheBevel(Context context)
        {
            using var plate = Plate(context);
            using var mesh = new TriangleMesh(context);
            plate.ErasePolygons(context, Box(-1, 1.5, 11, 3));
            plate.SetSolid(context, new SolidOptions { Depth = 0.5, Bevel = 0.25 });
            Expect.Equal((0.5, 0.25), (plate.GetSolid().Depth, plate.GetSolid().Bevel));
            plate.Grind(context, new Point(5, 1.5), radius: 20, amount: 1, widest: 0.5);
            plate.BuildMesh(context, mesh);
            Expect.Near(10 * 0.5 * (1.5 - 0.5 / 2), Judge(context, mesh, Surface.Solid).Volume, 10 * 0.5 * 0.005);
        }

        public static void SmoothingMovesACutByNoMoreThanItsError(Context context)
        {
            using var plate = Plate(context);
            using var shape = new Shape(context);
            plate.Erase(context, Dot(5, 1), 0.75);
            double before = plate.Info.Area, perimeter = 2 * Math.PI * 0.75;
            plate.Smooth(context, new FitOptions { Error = 0.01 }, spacing: 0.02);
            Expect.Near(before, plate.Info.Area, 0.01 * perimeter);
            plate.BuildShape(context, shape);
            Expect.That(shape.Polygons.RingSizes[1] > 0.5 * perimeter / 0.02);
        }

        public static void AProtectedRegionStaysUntilItIsCleared(Context context)
        {
            using var plate = Plate(context);
            plate.Protect(context, Box(-1, -1, 2, 3));
            Expect.Equal(2, plate.ErasePolygons(context, Box(-1, -1, 3, 3)).RemovedArea);
            plate.Protect(context, default);
            Expect.Equal(4, plate.ErasePolygons(context, Box(-1, -1, 3, 3)).RemovedArea);
        }

        public static void CollidersCoverTheMaterial(Context context)
        {
            using var plate = Plate(context);
            using var parts = new Shape(context);
            using var chains = new Paths(context);
            plate.ErasePolygons(context, Box(4, 1, 6, 3));
            plate.BuildColliders(context, parts, null, options: new ColliderOptions { MostVertices = 4 });
            plate.BuildColliders(context, null, chains);
            Expect.Equal(18, parts.Area);
            foreach (ReadOnlySpan<Point> part in parts.Polygons.Rings)
                Expect.That(part.Length is 3 or 4);
            Point[] chain = chains.Lines.Points.ToArray();
            Expect.Equal((1, chain[0]), (chains.Lines.Count, chain[^1]));
            Expect.Equal(24 + 2, chain.Zip(chain.Skip(1), (a, b) => double.Hypot(a.X - b.X, a.Y - b.Y)).Sum());
        }

        public static void TheScoreIsTheAreaInBothOverThatInEither(Context context)
        {
            using var plate = Plate(context);
            CarvingMatch match = plate.Score(context, Box(4, 0, 12, 2));
            Expect.Equal((12.0 / 24, 8.0, 4.0), (match.Score, match.ExcessArea, match.MissingArea));
        }

        public static void UndoRedoAndLoadingRestoreTheBytes(Context context)
        {
            using var plate = Plate(context);
            using var bytes = new Bytes(context);
            byte[] Saved(Carving carving)
            {
                carving.Save(context, bytes);
                return bytes.ToArray();
            }

            Expect.Equal((0, 0), (bytes.Length, bytes.ToArray().Length));
            byte[] before = Saved(plate);
            plate.BeginGroup();
            plate.Erase(context, Dot(2, 1), 0.5);
            plate.Erase(context, Line(5, -1, 6, 3), 0.5);
            plate.EndGroup();
            byte[] after = Saved(plate);
            Expect.Equal((true, false), (plate.Undo(), plate.Undo()));
            Expect.Items(before, Saved(plate));
            Expect.Equal((true, false), (plate.Redo(), plate.Redo()));
            Expect.Items(after, Saved(plate));

            var copy = new byte[bytes.Length];
            bytes.CopyTo(copy);
            using Carving loaded = Carving.Load(context, copy);
            Expect.Items(after, Saved(loaded));
            Expect.Throws<ArgumentException>(() => bytes.CopyTo(new byte[1]));
            Expect.Fails(Status.BadInput, Code.Syntax, () => Carving.Load(context, copy.AsSpan(..^1)));
            Expect.Fails(Status.BadInput, Code.Syntax, () => Carving.Load(context, default));
        }
    }
}
