#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Groundwork
{
    /// <summary>
    /// Native copies of one call's inputs. A copy costs little beside the geometry, needs no pinning, and cannot change
    /// after it is checked. The nth input of each call reuses the nth block, so growing one moves no other.
    /// </summary>
    internal sealed unsafe class Staging
    {
        private readonly List<(IntPtr Start, long Size)> blocks = new();
        private int used;

        public void Rewind() => used = 0;

        /// <summary>Null for an empty span.</summary>
        public T* Copy<T>(ReadOnlySpan<T> items) where T : unmanaged
        {
            if (items.IsEmpty)
                return null;
            var copy = (T*)NextBlock((long)items.Length * sizeof(T));
            items.CopyTo(new Span<T>(copy, items.Length));
            return copy;
        }

        public T* Copy<T>(T value) where T : unmanaged => Copy(new ReadOnlySpan<T>(&value, 1));

        public void Free() => blocks.ForEach(block => Marshal.FreeHGlobal(block.Start));

        private IntPtr NextBlock(long size)
        {
            if (used == blocks.Count)
                blocks.Add(default);
            var (start, held) = blocks[used];
            if (held < size)
            {
                size = Math.Max(size, held + held / 2);
                blocks[used] = (Marshal.AllocHGlobal((IntPtr)size), size);
                Marshal.FreeHGlobal(start);
            }
            return blocks[used++].Start;
        }
    }
}
