// SPDX-License-Identifier: MIT
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Landbake {

    /// <summary>Green, yellow and red.</summary>
    public enum Fit { Allowed, NeedsBuilding, Blocked }

    public struct BlockedCell {
        public GridCell Cell;
        public Obstacle Obstacle;
    }

    public struct Verdict {
        public Fit Fit;
        /// <summary>Those of all the blocked cells.</summary>
        public Obstacle Obstacles;
    }

    /// <summary>The buildings on one grid. It is for one thread at a time, and keeps its world's
    /// memory.</summary>
    public sealed class Site : IDisposable {
        readonly SiteHandle handle;

        public BuildGrid Grid { get; }

        internal Site(SiteHandle handle, BuildGrid grid) {
            this.handle = handle;
            Grid = grid;
        }

        public void Dispose() => handle.Dispose();

        /// <summary>In the order that they were placed: what to save.</summary>
        public Building[] Buildings() => Native.ArrayOf(
            (Building[] buildings, UIntPtr capacity,
             out UIntPtr count) => Native.landbake_site_buildings(handle, buildings, capacity, out count));

        /// <summary>Those given to OpenSite that cannot stand. To keep them, save them after
        /// Buildings.</summary>
        public Building[] Orphans() => Native.ArrayOf(
            (Building[] buildings, UIntPtr capacity,
             out UIntPtr count) => Native.landbake_site_orphans(handle, buildings, capacity, out count));

        public bool IsOccupied(GridCell cell) {
            Native.Answered(Native.landbake_site_is_occupied(handle, cell, out byte occupied));
            return occupied != 0;
        }

        /// <summary>Fills the list, if there is one, with the cells that are in the way.</summary>
        public Verdict Check(Building building, List<BlockedCell> blocked = null) {
            Native.Answered(Native.landbake_site_check(handle, building, out Native.Verdict verdict));
            return ToVerdict(verdict, blocked);
        }

        /// <summary>Adds the building if it is allowed. The verdict says which.</summary>
        public Verdict Place(Building building, List<BlockedCell> blocked = null) {
            Native.Answered(Native.landbake_site_place(handle, building, out Native.Verdict verdict));
            return ToVerdict(verdict, blocked);
        }

        /// <summary>Takes away the building that covers a cell, if one does.</summary>
        public Building? Remove(GridCell cell) {
            bool isFound = Native.Answered(Native.landbake_site_remove(handle, cell, out Building removed));
            return isFound ? removed : (Building?)null;
        }

        /// <summary>Each Building.Cell at which Check gives the worst fit, or a better.</summary>
        public GridCell[] Places(BuildingType type, int rotation = 0, Fit worst = Fit.Allowed) =>
            Native.ArrayOf((GridCell[] cells, UIntPtr capacity,
                            out UIntPtr count) => Native.landbake_site_places(handle, type.Id, rotation,
                                                                              worst, cells, capacity,
                                                                              out count));

        /// <summary>Fills the list with the centre of each cell on the shortest way, and gives its
        /// length.</summary>
        public double? Walk(Vec2 from, Vec2 to, double maxSlope, List<Vec3> points) {
            points.Clear();
            if (!Native.Answered(Native.landbake_site_walk(handle, from, to, maxSlope, out Native.Walk walk)))
                return null;
            for (int i = 0; i < 3 * (int)walk.Count; i += 3)
                points.Add(new Vec3(Native.DoubleAt(walk.Points, i), Native.DoubleAt(walk.Points, i + 1),
                                    Native.DoubleAt(walk.Points, i + 2)));
            GC.KeepAlive(handle);
            return walk.Length;
        }

        /// <summary>Whether there is such a way now, and would be none with this building.</summary>
        public bool Cuts(Building building, Vec2 from, Vec2 to, double maxSlope) {
            Native.Answered(Native.landbake_site_cuts(handle, building, from, to, maxSlope, out byte cuts));
            return cuts != 0;
        }

        static int NumberAt(IntPtr array, int index) => Marshal.ReadInt32(array, index * sizeof(int));

        Verdict ToVerdict(Native.Verdict verdict, List<BlockedCell> blocked) {
            blocked?.Clear();
            for (int i = 0; blocked != null && i < 3 * (int)verdict.Count; i += 3)
                blocked.Add(new BlockedCell { Cell = new GridCell(NumberAt(verdict.Cells, i),
                                                                  NumberAt(verdict.Cells, i + 1)),
                                              Obstacle = (Obstacle)NumberAt(verdict.Cells, i + 2) });
            GC.KeepAlive(handle);
            return new Verdict { Fit = verdict.Fit, Obstacles = verdict.Obstacles };
        }
    }

}
