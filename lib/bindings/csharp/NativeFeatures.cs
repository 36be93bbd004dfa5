// SPDX-License-Identifier: MIT
// landbake_features.h, as C# sees it.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Landbake {

    internal static partial class Native {
        [StructLayout(LayoutKind.Sequential)]
        public struct Indices {
            public IntPtr Items;
            public UIntPtr Count;

            public void Fill<T>(List<T> list, IReadOnlyList<T> all) {
                list.Clear();
                for (int i = 0; i < (int)Count; i++) list.Add(all[Marshal.ReadInt32(Items, i * sizeof(int))]);
            }

            public List<T> Among<T>(IReadOnlyList<T> all) {
                var list = new List<T>();
                Fill(list, all);
                return list;
            }
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Streaming {
            public double CellSize, PortalRange, Margin, Sight, Budget;
            public int Hops;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Feature {
            public IntPtr Id, To, Map, Needs, Signal, Grants, Counter, Tag, Style, Settings, Properties;
            public Vec2 Position;
            public double Radius;
            public FeatureKind Kind;
            public int Region, ActorCount;
            public FeatureRules Rules;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Item {
            public IntPtr Id, Currency, Needs, Grants, Counter;
            public long Price, Value;
            public byte IsOnce;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Mask {
            public IntPtr Passages;
            public UIntPtr Count;
            public byte AvoidHazards;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Region {
            public IntPtr Id;
            public Indices Neighbors, Islands, Features;
            public Vec2 Min, Max;
            public long Bytes;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Plan {
            public Indices Load, Drop, Portals;
        }

        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_get_streaming(WorldHandle world, out Streaming streaming,
                                                           UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_get_feature(WorldHandle world, int index, out Feature feature,
                                                         UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_get_feature_polygon(WorldHandle world, int feature,
                                                                 [Out] Vec2[] points, UIntPtr capacity,
                                                                 out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_get_actor(WorldHandle world, int feature, int index,
                                                       out IntPtr kind);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_get_items(WorldHandle world, int feature, [Out] Item[] items,
                                                       UIntPtr size, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_find_feature(WorldHandle world, byte[] id, out int feature);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_pose_at(WorldHandle world, int feature, double seconds,
                                                     out MoverPose pose);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_features_near(WorldHandle world, ScratchHandle scratch,
                                                           Vec2 point, double range, out Indices features);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_islands_near(WorldHandle world, ScratchHandle scratch,
                                                          Vec2 point, double range, out Indices islands);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_surface_at(WorldHandle world, Vec2 point, out int feature);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_masked_segment_blocked(WorldHandle world, ref Mask mask,
                                                                    Vec2 start, Vec2 end, double clearance,
                                                                    out byte blocked);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_masked_raycast(WorldHandle world, ref Mask mask, Vec2 start,
                                                            Vec2 end, out Hit hit);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_masked_route(WorldHandle world, ScratchHandle scratch,
                                                          ref Mask mask, Vec2 start, Vec2 end,
                                                          double[] clearance, out Route route);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_masked_steer(WorldHandle world, ref Mask mask, Vec2 position,
                                                          Vec2 heading, out Steering steering);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_masked_wander(WorldHandle world, ref SeaRandom random,
                                                           ref Mask mask, Vec2 position, Vec2 center,
                                                           double radius, double clearance, PointTest test,
                                                           IntPtr context, out Waypoint waypoint);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_masked_waypoint_spent(WorldHandle world, ref Mask mask,
                                                                   Vec2 position, Vec2 waypoint,
                                                                   out byte spent);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_masked_spawn(WorldHandle world, ref SeaRandom random,
                                                          ref Mask mask, Vec2 center, double minRadius,
                                                          double maxRadius, double clearance, out Vec2 point);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_get_region(WorldHandle world, int index, out Region region,
                                                        UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_get_region_polygon(WorldHandle world, int region,
                                                                [Out] Vec2[] points, UIntPtr capacity,
                                                                out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_region_at(WorldHandle world, Vec2 point, out int region);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_region_of(WorldHandle world, int island, out int region);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_plan(WorldHandle world, ScratchHandle scratch, Vec2 position,
                                                  int[] loaded, UIntPtr count, int[] hops, out Plan plan);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_is_loaded(WorldHandle world, ScratchHandle scratch,
                                                       Vec2 position, int[] loaded, UIntPtr count,
                                                       out byte answer);
    }

}
