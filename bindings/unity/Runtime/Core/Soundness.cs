#nullable enable
using System;
using Groundwork.Native;

namespace Groundwork
{
    public readonly unsafe partial struct Soundness
    {
        public bool IsSound => Faults == 0;

        /// <summary>
        /// Judges any mesh in the context's axes, and leaves a warning at each fault. A position is three floats, or
        /// three doubles, at a byte offset in each vertex.
        /// </summary>
        public static Soundness Check<TVertex>(Context context, ReadOnlySpan<TVertex> vertices,
            ReadOnlySpan<int> indices, Surface surface, int position = 0, bool doubles = false)
            where TVertex : unmanaged => Check<TVertex, int>(context, vertices, indices, surface, position, doubles);

        /// <summary>The same, with 16-bit indices.</summary>
        public static Soundness Check<TVertex>(Context context, ReadOnlySpan<TVertex> vertices,
            ReadOnlySpan<ushort> indices, Surface surface, int position = 0, bool doubles = false)
            where TVertex : unmanaged => Check<TVertex, ushort>(context, vertices, indices, surface, position, doubles);

        private static Soundness Check<TVertex, TIndex>(Context context, ReadOnlySpan<TVertex> vertices,
            ReadOnlySpan<TIndex> indices, Surface surface, int position, bool doubles)
            where TVertex : unmanaged where TIndex : unmanaged
        {
            if (indices.Length % 3 != 0)
                throw new ArgumentException($"{indices.Length} indices are not whole triangles.", nameof(indices));
            int coordinateSize = doubles ? sizeof(double) : sizeof(float);
            using var call = new NativeCall(context);
            fixed (TVertex* firstVertex = vertices)
            fixed (TIndex* firstIndex = indices)
            {
                var triangles = new gw_triangles
                {
                    size = (uint)sizeof(gw_triangles),
                    vertex_count = (uint)vertices.Length,
                    triangle_count = (uint)indices.Length / 3,
                    position_stride = (uint)sizeof(TVertex),
                    coordinate_size = (uint)coordinateSize,
                    index_size = (uint)sizeof(TIndex),
                    positions = Vertices.Attribute(firstVertex, position, 3 * coordinateSize, nameof(position)),
                    indices = firstIndex,
                };
                Soundness soundness;
                call.Check(Gw.gw_check_mesh(call, &triangles, surface, &soundness, (nuint)sizeof(Soundness)));
                return soundness;
            }
        }
    }
}
