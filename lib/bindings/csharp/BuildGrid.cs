// SPDX-License-Identifier: MIT
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Landbake {

    /// <summary>A cell of a build grid, counted from the world's origin.</summary>
    [StructLayout(LayoutKind.Sequential), Serializable]
    public struct GridCell {
        public int X, Z;

        public GridCell(int x, int z) {
            X = x;
            Z = z;
        }

        public override string ToString() => FormattableString.Invariant($"[{X}, {Z}]");
    }

    /// <summary>Why a cell takes no building.</summary>
    [Flags]
    public enum Obstacle { None = 0, OffIsland = 1, Anchor = 2, Formation = 4, TooSteep = 8, Occupied = 16 }

    [StructLayout(LayoutKind.Sequential)]
    public struct CellFacts {
        public Vec3 Center;
        /// <summary>Degrees, rounded up.</summary>
        public int Slope;
        public Obstacle Obstacle;
    }

    /// <summary>What a player has built. It is plain numbers, to save as they are.</summary>
    [StructLayout(LayoutKind.Sequential), Serializable]
    public struct Building {
        /// <summary>A BuildingType's Id.</summary>
        public uint Type;
        /// <summary>The least cell of its footprint, as it is turned.</summary>
        public GridCell Cell;
        /// <summary>Quarter turns, 0 to 3. Each takes its front from +z toward +x.</summary>
        public int Rotation;
    }

    /// <summary>Where to draw a building.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Placement {
        public Building Building;
        public Vec3 Position;
        public Vec2 Forward;
    }

    /// <summary>An entry of the map's catalogue.</summary>
    public sealed class BuildingType {
        readonly Native.BuildingType record;

        public string Name { get; }
        /// <summary>A hash of the name, so it outlasts changes to the catalogue.</summary>
        public uint Id => record.Id;
        public int Width => record.Width;
        public int Depth => record.Depth;
        public int MaxSlope => record.MaxSlope;
        /// <summary>The Id of a type of which one must stand near, or 0.</summary>
        public uint Needs => record.Needs;
        public double Within => record.Within;

        BuildingType(Native.BuildingType record) {
            this.record = record;
            Name = Native.Text(record.Name);
        }

        internal static BuildingType[] AllOf(WorldHandle world) =>
            Native
                .ArrayOf((Native.BuildingType[] types, UIntPtr capacity, out UIntPtr count) =>
                             Native.landbake_get_building_types(world, types,
                                                                Native.SizeOf<Native.BuildingType>(),
                                                                capacity, out count))
                .Select(record => new BuildingType(record))
                .ToArray();
    }

    /// <summary>The baked cells of one island.</summary>
    public sealed class BuildGrid {
        readonly WorldHandle world;
        readonly Native.Terrain record;

        public Island Island { get; }
        public double CellSize => record.CellSize;
        /// <summary>Every cell beyond Columns by Rows from this one is off the island.</summary>
        public GridCell First => record.FirstCell;
        public int Columns => record.Columns;
        public int Rows => record.Rows;

        internal BuildGrid(WorldHandle world, Island island, Native.Terrain record) {
            this.world = world;
            this.record = record;
            Island = island;
        }

        public GridCell CellAt(Vec2 point) {
            Native.Answered(Native.landbake_cell_at(world, Island.Index, point, out GridCell cell));
            return cell;
        }

        public CellFacts Facts(GridCell cell) {
            Native.Answered(Native.landbake_get_cell(world, Island.Index, cell, out CellFacts facts));
            return facts;
        }

        /// <summary>The building whose centre is nearest to a point.</summary>
        public Placement Snap(BuildingType type, Vec2 point, int rotation = 0) {
            Native.Answered(
                Native.landbake_snap(world, Island.Index, type.Id, point, rotation, out Placement placement));
            return placement;
        }

        public Placement PlacementOf(Building building) {
            Native.Answered(
                Native.landbake_placement_of(world, Island.Index, building, out Placement placement));
            return placement;
        }

        /// <summary>With the buildings of a save. Those that can no longer stand are the site's
        /// Orphans.</summary>
        public Site OpenSite(IEnumerable<Building> buildings = null) {
            Building[] saved = buildings?.ToArray() ?? Array.Empty<Building>();
            Native.Answered(Native.landbake_site_open(world, Island.Index, saved, (UIntPtr)saved.Length,
                                                      out SiteHandle site));
            site.Keep(world);
            return new Site(site, this);
        }
    }

}
