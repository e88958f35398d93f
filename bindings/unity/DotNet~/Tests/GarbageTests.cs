using System;
using System.Numerics;
using static Groundwork.Tests.Scenes;

namespace Groundwork.Tests
{
    internal static class GarbageTests
    {
        public static void AFrameOfCarvingAllocatesNothing(Context context)
        {
            using var plate = Plate(context);
            using var mesh = new TriangleMesh(context);
            using var parts = new Shape(context);
            using var chains = new Paths(context);
            var colliders = new ColliderOptions { Tolerance = 0.01 };
            var positions = new Vector3[20_000];
            var indices = new ushort[60_000];
            Chunk[] chunks = Array.Empty<Chunk>();
            CarvingPiece[] pieces = Array.Empty<CarvingPiece>();
            ulong[] loose = Array.Empty<ulong>();
            ulong shown = 0;
            int meshed = 0, points = 0;
            plate.SetSolid(context, new SolidOptions { Depth = 0.2, Bevel = 0.1 });

            void Frame(int frame)
            {
                Span<Point> stroke = stackalloc Point[] { Finger(frame), Finger(frame + 1) };
                plate.Erase(context, stroke, 0.1);
                plate.GetLoosePieces(ref loose);
                foreach (Chunk chunk in plate.GetChunks(shown, ref chunks))
                {
                    plate.BuildMesh(context, mesh, chunk);
                    mesh.WriteVertices<Vector3>(context, positions, position: 0);
                    mesh.WriteIndices(context, indices);
                    meshed++;
                    foreach (CarvingPiece piece in plate.GetPieces(ref pieces, chunk))
                    {
                        plate.BuildColliders(context, parts, chains, chunk, piece.Id, colliders);
                        foreach (ReadOnlySpan<Point> part in parts.Polygons.Rings)
                            points += part.Length;
                        foreach (ReadOnlySpan<Point> chain in chains.Lines)
                            points += chain.Length;
                    }
                }
                shown = plate.Info.Revision;
                points += context.GetWarnings().Length;
            }

            long Play()
            {
                long before = GC.GetAllocatedBytesForCurrentThread();
                for (int frame = 0; frame < 200; frame++)
                    Frame(frame);
                while (plate.Undo()) { }
                plate.Redo();
                return GC.GetAllocatedBytesForCurrentThread() - before;
            }

            // The first round grows the reused arrays: by doubling, so to a few times their final size in all.
            Expect.Near(0, Play(), 16 << 10);
            meshed = points = 0;
            Expect.Equal(0, Play());
            Expect.That(meshed >= 200 && points > meshed);
        }

        private static Point Finger(int frame) => new(0.05 * frame, 1 + 1.1 * Math.Sin(0.1 * frame));
    }
}
