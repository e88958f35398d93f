// A carving's life and history. Its edits and its queries have a file each.
#nullable enable
using System;
using Groundwork.Native;
using static Groundwork.Native.Gw;

namespace Groundwork
{
    /// <summary>
    /// A plate that is erased, added to, smoothed and ground while a game runs. It is stored in square chunks, so an
    /// edit costs what it touches. An edit that fails leaves it as it was.
    /// </summary>
    public sealed unsafe partial class Carving : NativeObject<gw_carving>
    {
        /// <summary>It starts as a flat sheet.</summary>
        public Carving(Context context, Polygons outline, CarvingOptions? options = null)
        {
            using var call = new NativeCall(context);
            gw_carving* created;
            call.Check(gw_carving_create(call, call.Stage(outline), call.Stage(options?.Raw), &created));
            SetHandle((IntPtr)created);
        }

        private Carving(gw_carving* created) => SetHandle((IntPtr)created);

        public static Carving Load(Context context, ReadOnlySpan<byte> saved)
        {
            using var call = new NativeCall(context);
            gw_carving* created;
            fixed (byte* data = saved)
                call.Check(gw_carving_load(call, data, (nuint)saved.Length, &created));
            return new Carving(created);
        }

        /// <summary>Refills the bytes with all but the history and the revisions.</summary>
        public void Save(Context context, Bytes bytes)
        {
            using var call = new NativeCall(context);
            using var self = Read();
            using var result = bytes.Borrow();
            call.Check(gw_carving_save(call, self, result));
        }

        /// <summary>The edits until the matching <see cref="EndGroup"/> are one step. Groups may nest.</summary>
        public void BeginGroup()
        {
            using var self = Borrow();
            gw_carving_begin_group(self);
        }

        public void EndGroup()
        {
            using var self = Borrow();
            gw_carving_end_group(self);
        }

        /// <summary>Returns whether there was a step to take.</summary>
        public bool Undo()
        {
            using var self = Borrow();
            return gw_carving_undo(self) != 0;
        }

        /// <inheritdoc cref="Undo"/>
        public bool Redo()
        {
            using var self = Borrow();
            return gw_carving_redo(self) != 0;
        }

        protected override bool ReleaseHandle()
        {
            gw_carving_destroy((gw_carving*)handle);
            return true;
        }
    }
}
