#nullable enable
using System;

namespace Groundwork
{
    /// <summary>Arrays that are reused from call to call, and grow when a result needs it.</summary>
    internal static unsafe class Buffers
    {
        /// <summary>Returns whether it had to replace the array, whose items are then lost.</summary>
        public static bool Grow<T>(ref T[] buffer, int count)
        {
            if (count <= buffer.Length)
                return false;
            buffer = new T[Math.Max(count, 2 * buffer.Length)];
            return true;
        }

        public static ReadOnlySpan<T> Copy<T>(T* items, int count, ref T[] buffer) where T : unmanaged
        {
            Grow(ref buffer, count);
            new ReadOnlySpan<T>(items, count).CopyTo(buffer);
            return buffer.AsSpan(0, count);
        }
    }
}
