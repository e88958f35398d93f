using System.Numerics;

namespace Groundwork.Tests
{
    /// <summary>Inputs and readings that the tests share.</summary>
    internal static class Scenes
    {
        /// <summary>Counter-clockwise, from the south-west.</summary>
        public static Point[] Box(double west, double south, double east, double north) =>
            new Point[] { new(west, south), new(east, south), new(east, north), new(west, north) };

        public static Point[] Line(double x0, double y0, double x1, double y1) =>
            new Point[] { new(x0, y0), new(x1, y1) };

        public static Point[] Dot(double x, double y) => new Point[] { new(x, y) };

        public static Shape Filled(Context context, Polygons polygons)
        {
            var shape = new Shape(context);
            shape.Fill(context, polygons);
            return shape;
        }

        /// <summary>10 by 2, in chunks of 1.</summary>
        public static Carving Plate(Context context) =>
            new(context, Box(0, 0, 10, 2), new CarvingOptions { ChunkSize = 1 });

        public static Soundness Judge(Context context, TriangleMesh mesh, Surface surface)
        {
            var positions = new Vector3[mesh.VertexCount];
            var indices = new int[mesh.IndexCount];
            mesh.WriteVertices<Vector3>(context, positions, position: 0);
            mesh.WriteIndices(context, indices);
            return Soundness.Check<Vector3>(context, positions, indices, surface);
        }
    }
}
