// SPDX-License-Identifier: MIT
using System;
using System.Collections.Generic;

namespace Landbake {

    /// <summary>The buildings on one grid. It is for one thread at a time, and keeps its world's
    /// memory.</summary>
    public sealed partial class Site : IDisposable {
        internal readonly SiteHandle Handle;

        public BuildGrid Grid { get; }

        internal Site(SiteHandle handle, BuildGrid grid) {
            Handle = handle;
            Grid = grid;
        }

        public void Dispose() => Handle.Dispose();

        /// <summary>Fills the list, if there is one, with the cells that are in the way.</summary>
        public Verdict Check(Building building, List<BlockedCell> blocked = null) {
            Native.Answered(Native.landbake_site_check(Handle, building, out Native.Verdict verdict));
            return ToVerdict(verdict, blocked);
        }

        /// <summary>Adds the building if it is allowed. The verdict says which.</summary>
        public Verdict Place(Building building, List<BlockedCell> blocked = null) {
            Native.Answered(Native.landbake_site_place(Handle, building, out Native.Verdict verdict));
            return ToVerdict(verdict, blocked);
        }

        /// <summary>Fills the list with the centre of each cell on the shortest way, and gives its
        /// length.</summary>
        public double? Walk(Vec2 from, Vec2 to, double maxSlope, List<Vec3> points) {
            points.Clear();
            if (!Native.Answered(Native.landbake_site_walk(Handle, from, to, maxSlope, out Native.Walk walk)))
                return null;
            for (int i = 0; i < 3 * (int)walk.Count; i += 3)
                points.Add(new Vec3(Native.DoubleAt(walk.Points, i), Native.DoubleAt(walk.Points, i + 1),
                                    Native.DoubleAt(walk.Points, i + 2)));
            GC.KeepAlive(Handle);
            return walk.Length;
        }

        Verdict ToVerdict(Native.Verdict verdict, List<BlockedCell> blocked) {
            blocked?.Clear();
            for (int i = 0; blocked != null && i < 3 * (int)verdict.Count; i += 3)
                blocked.Add(new BlockedCell { Cell = new GridCell(Native.IntAt(verdict.Cells, i),
                                                                  Native.IntAt(verdict.Cells, i + 1)),
                                              Obstacle = (Obstacle)Native.IntAt(verdict.Cells, i + 2) });
            GC.KeepAlive(Handle);
            return new Verdict(verdict);
        }
    }

}
