// SPDX-License-Identifier: MIT
// Islands' interiors. Properties are copies; methods read the world, so it must still be open.
using System;
using System.Collections.Generic;
using System.Linq;

namespace Landbake {

    public sealed partial class Terrain {
        public Island Island { get; internal set; }
        /// <summary>Null when the island has none.</summary>
        public BuildGrid BuildGrid { get; private set; }

        public Scattered[] Scatter() => Native.ArrayOf(record.ScatterCount, Scattered);
        public Formation[] Formations() => Native.ArrayOf(record.FormationCount, FormationAt);

        partial void ReadMore() {
            if (record.CellSize > 0) BuildGrid = new BuildGrid(this);
        }
    }

    /// <summary>The baked cells of one island.</summary>
    public sealed partial class BuildGrid {
        readonly World world;
        readonly Terrain terrain;

        public Island Island => terrain.Island;
        public double CellSize => terrain.record.CellSize;
        /// <summary>Every cell beyond Columns by Rows from this one is off the island.</summary>
        public GridCell First => terrain.record.FirstCell;
        public int Columns => terrain.record.Columns;
        public int Rows => terrain.record.Rows;

        internal BuildGrid(Terrain terrain) {
            world = terrain.world;
            this.terrain = terrain;
        }

        /// <summary>With the buildings of a save. Any that can no longer stand are the site's
        /// Orphans.</summary>
        public Site OpenSite(IEnumerable<Building> buildings = null) {
            Building[] saved = buildings?.ToArray() ?? Array.Empty<Building>();
            Native.Answered(Native.landbake_site_open(world.Handle, Island.Index, saved,
                                                      (UIntPtr)saved.Length, out SiteHandle site));
            site.Keep(world.Handle);
            return new Site(site, this);
        }
    }

}
