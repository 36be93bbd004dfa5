// SPDX-License-Identifier: MIT
// landbake_state.h, as C# sees it.
using System;
using System.Runtime.InteropServices;

namespace Landbake {

    internal static partial class Native {
        [StructLayout(LayoutKind.Sequential)]
        public struct Place {
            public IntPtr Map;
            public Vec2 Position, Forward;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Event {
            public IntPtr Map, Id, Name;
            public double Amount;
            public Vec2 Position;
            public EventKind Kind;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Orphan {
            public IntPtr Map, List, Id;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Drop {
            public IntPtr Id, Map, Counter;
            public Vec2 Position;
            public double Radius;
            public long Value;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct LeftActor {
            public IntPtr Id, Map, Kind;
            public Vec2 Position;
            public double Radius;
        }

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr landbake_save_reason();
        [DllImport(Library, CallingConvention = C)]
        public static extern void landbake_game_free(IntPtr game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_open(byte[] json, out GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_load(byte[] folder, int slot, int copy,
                                                       out GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_save(GameHandle game, byte[] folder, int slot);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_set_slot_aside(byte[] folder, int slot);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_json(GameHandle game, out IntPtr json);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_add_map(GameHandle game, byte[] name, WorldHandle world);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_orphans(GameHandle game, [Out] Orphan[] orphans,
                                                          UIntPtr size, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_start(GameHandle game, out Place place);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_arrive(GameHandle game, byte[] map, byte[] spawn,
                                                         out Place place);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_respawn(GameHandle game, out Place place);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_move(GameHandle game, Vec2 end, double radius);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_put_actor(GameHandle game, byte[] map, byte[] id,
                                                            byte[] kind, Vec2 at, double radius);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_move_actor(GameHandle game, byte[] id, byte[] kind,
                                                             Vec2 end, double radius);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_remove_actor(GameHandle game, byte[] id);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_hit(GameHandle game, Vec2 start, Vec2 end,
                                                      byte[] actorKind);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_use(GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_advance(GameHandle game, double seconds);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_buy(GameHandle game, byte[] shop, byte[] item);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_can_buy(GameHandle game, byte[] shop, byte[] item);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_next_event(GameHandle game, out Event happening,
                                                             UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_mask(GameHandle game, byte[] map, byte avoidHazards,
                                                       out Mask mask);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_pose(GameHandle game, byte[] mover, out MoverPose pose);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_is_on(GameHandle game, byte[] signal, out byte answer);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_counter(GameHandle game, byte[] name, out long value);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_has_flag(GameHandle game, byte[] flag, out byte answer);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_list(GameHandle game, byte[] map, int list,
                                                       [Out] IntPtr[] ids, UIntPtr capacity,
                                                       out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_drops(GameHandle game, [Out] Drop[] drops, UIntPtr size,
                                                        UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_buildings(GameHandle game, byte[] map, byte[] island,
                                                            [Out] Building[] buildings, UIntPtr capacity,
                                                            out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_orphaned_buildings(GameHandle game, byte[] map,
                                                                     byte[] island,
                                                                     [Out] Building[] buildings,
                                                                     UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_remove_orphaned_buildings(GameHandle game, byte[] map,
                                                                            byte[] island);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_value(GameHandle game, out IntPtr json);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_set_flag(GameHandle game, byte[] flag, byte isHeld);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_set_counter(GameHandle game, byte[] name, long value);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_drop(GameHandle game, ref Drop drop, UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_actors(GameHandle game, [Out] LeftActor[] actors,
                                                         UIntPtr size, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_remove_drop(GameHandle game, byte[] id);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_set_buildings(GameHandle game, byte[] map, byte[] island,
                                                                Building[] buildings, UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status landbake_game_set_value(GameHandle game, byte[] json);
    }

}
