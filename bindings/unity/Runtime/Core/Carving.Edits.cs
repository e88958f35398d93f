// A carving's edits. One that changes nothing is no step of undo.
#nullable enable
using Groundwork.Native;
using static Groundwork.Native.Gw;

namespace Groundwork
{
    public sealed unsafe partial class Carving
    {
        /// <summary>Erases what a disc sweeps along each stroke. A stroke of one point is a dab.</summary>
        public CarvingChange Erase(Context context, Lines strokes, double radius)
        {
            using var call = new NativeCall(context);
            using var self = Borrow();
            call.Check(gw_carving_erase(call, self, call.Stage(strokes), radius));
            return ChangeOf(self);
        }

        /// <summary>Erases what the polygons fill.</summary>
        public CarvingChange ErasePolygons(Context context, Polygons polygons)
        {
            using var call = new NativeCall(context);
            using var self = Borrow();
            call.Check(gw_carving_erase_polygons(call, self, call.Stage(polygons)));
            return ChangeOf(self);
        }

        /// <summary>Adds what a disc sweeps. What lies off the lattice is left out, with a warning.</summary>
        public CarvingChange Add(Context context, Lines strokes, double radius)
        {
            using var call = new NativeCall(context);
            using var self = Borrow();
            call.Check(gw_carving_add(call, self, call.Stage(strokes), radius));
            return ChangeOf(self);
        }

        /// <summary>Adds what the polygons fill.</summary>
        public CarvingChange AddPolygons(Context context, Polygons polygons)
        {
            using var call = new NativeCall(context);
            using var self = Borrow();
            call.Check(gw_carving_add_polygons(call, self, call.Stage(polygons)));
            return ChangeOf(self);
        }

        /// <summary>Replaces rough cut edges by fitted curves. A spacing of 0 follows the curvature.</summary>
        public CarvingChange Smooth(Context context, FitOptions? options = null, double spacing = 0)
        {
            using var call = new NativeCall(context);
            using var self = Borrow();
            call.Check(gw_carving_smooth(call, self, call.Stage(options?.Raw), spacing));
            return ChangeOf(self);
        }

        /// <summary>Replaces the region in which nothing is erased, added or smoothed. It may be empty.</summary>
        public void Protect(Context context, Polygons region)
        {
            using var call = new NativeCall(context);
            using var self = Borrow();
            call.Check(gw_carving_protect(call, self, call.Stage(region)));
        }

        /// <summary>Sets the depth and the bevel of its meshes.</summary>
        public void SetSolid(Context context, SolidOptions options)
        {
            using var call = new NativeCall(context);
            using var self = Borrow();
            call.Check(gw_carving_set_solid(call, self, call.Stage<gw_solid_options>(options.Raw)));
        }

        /// <summary>Widens the bevel under a wheel, which should be half a chunk across or more.</summary>
        public void Grind(Context context, Point center, double radius, double amount, double widest)
        {
            using var call = new NativeCall(context);
            using var self = Borrow();
            call.Check(gw_carving_grind(call, self, &center, radius, amount, widest));
        }

        /// <summary>Removes a piece.</summary>
        public CarvingChange Remove(Context context, ulong piece)
        {
            using var call = new NativeCall(context);
            using var self = Borrow();
            call.Check(gw_carving_detach(call, self, piece, null));
            return ChangeOf(self);
        }

        /// <summary>Moves a piece to a new carving, in the same place and with the same options.</summary>
        public Carving Detach(Context context, ulong piece)
        {
            using var call = new NativeCall(context);
            using var self = Borrow();
            gw_carving* detached;
            call.Check(gw_carving_detach(call, self, piece, &detached));
            return new Carving(detached);
        }

        private static CarvingChange ChangeOf(gw_carving* carving) => new(*gw_carving_last_change(carving));
    }
}
