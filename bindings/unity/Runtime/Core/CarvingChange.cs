#nullable enable
using Groundwork.Native;

namespace Groundwork
{
    /// <summary>What an edit did.</summary>
    public readonly struct CarvingChange
    {
        private readonly gw_carving_change raw;

        internal CarvingChange(in gw_carving_change raw) => this.raw = raw;

        /// <summary>Negative if material was added. Crumbs are not counted.</summary>
        public double RemovedArea => raw.removed_area;

        public double CrumbArea => raw.crumb_area;

        /// <summary>The centroid of what was removed or added; (0, 0) if nothing was.</summary>
        public Point Center => raw.center;

        /// <summary>A box around what was removed or added.</summary>
        public (Point Low, Point High) Bounds => (raw.low, raw.high);

        /// <summary>How many pieces are new. <see cref="Carving.GetLoosePieces"/> lists them.</summary>
        public int LooseCount => (int)raw.loose_count;
    }
}
