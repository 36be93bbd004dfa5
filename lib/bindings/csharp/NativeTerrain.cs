// SPDX-License-Identifier: MIT
// landbake_terrain.h, as C# sees it.
using System;
using System.Runtime.InteropServices;

namespace Landbake {

    internal static partial class Native {
        [StructLayout(LayoutKind.Sequential)]
        public struct Terrain {
            public IntPtr Settings;
            public double HeightError, CellSize;
            public GridCell FirstCell;
            public int Columns, Rows, ScatterCount, FormationCount;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Ground {
            public IntPtr Material;
            public Vec3 Point, Normal;
            public int Island;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Scattered {
            public IntPtr Type;
            public Vec3 Position;
            public Vec2 Forward;
            public double Scale;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct BuildingType {
            public IntPtr Name;
            public double Within;
            public uint Id;
            public int Width, Depth, MaxSlope;
            public uint Needs;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Verdict {
            public IntPtr Cells;
            public UIntPtr Count;
            public Fit Fit;
            public Obstacle Obstacles;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Walk {
            public IntPtr Points;
            public UIntPtr Count;
            public double Length;
        }

        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_get_terrain(WorldHandle world, int island, out Terrain terrain,
                                                         UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_get_scattered(WorldHandle world, int island, int index,
                                                           out Scattered scattered, UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_get_formation(WorldHandle world, int island, int index,
                                                           out Formation formation, UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_get_building_types(WorldHandle world, [Out] BuildingType[] types,
                                                                UIntPtr size, UIntPtr capacity,
                                                                out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_find_building_type(WorldHandle world, byte[] name,
                                                                out BuildingType type, UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_ground(WorldHandle world, Vec2 point, out Ground hit);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_pick(WorldHandle world, Vec3 start, Vec3 end, out Ground hit);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_cell_at(WorldHandle world, int island, Vec2 point,
                                                     out GridCell cell);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_get_cell(WorldHandle world, int island, GridCell cell,
                                                      out CellFacts facts);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_snap(WorldHandle world, int island, uint type, Vec2 point,
                                                  int rotation, out Placement placement);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_placement_of(WorldHandle world, int island, Building building,
                                                          out Placement placement);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_site_open(WorldHandle world, int island, Building[] buildings,
                                                       UIntPtr count, out SiteHandle site);
        [DllImport(Library, CallingConvention = C)]
        public static extern void landbake_site_free(IntPtr site);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_site_buildings(SiteHandle site, [Out] Building[] buildings,
                                                            UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_site_orphans(SiteHandle site, [Out] Building[] buildings,
                                                          UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_site_is_occupied(SiteHandle site, GridCell cell,
                                                              out byte occupied);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_site_check(SiteHandle site, Building building,
                                                        out Verdict verdict);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_site_place(SiteHandle site, Building building,
                                                        out Verdict verdict);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_site_remove(SiteHandle site, GridCell cell,
                                                         out Building removed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_site_places(SiteHandle site, uint type, int rotation, Fit worst,
                                                         [Out] GridCell[] cells, UIntPtr capacity,
                                                         out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_site_walk(SiteHandle site, Vec2 start, Vec2 goal,
                                                       double maxSlope, out Walk walk);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_site_cuts(SiteHandle site, Building building, Vec2 start,
                                                       Vec2 goal, double maxSlope, out byte cuts);
    }

}
