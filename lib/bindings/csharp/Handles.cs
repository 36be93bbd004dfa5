// SPDX-License-Identifier: MIT
// Native memory, which is freed once no call is using it.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Microsoft.Win32.SafeHandles;

namespace Landbake {

    internal sealed class WorldHandle : SafeHandleZeroOrMinusOneIsInvalid {
        /// <summary>The copy that a world from a byte array reads.</summary>
        public IntPtr Bytes;

        public WorldHandle() : base(true) {}

        protected override bool ReleaseHandle() {
            Native.landbake_close(handle);
            Marshal.FreeHGlobal(Bytes);
            return true;
        }
    }

    internal sealed class ScratchHandle : SafeHandleZeroOrMinusOneIsInvalid {
        public ScratchHandle() : base(true) {}

        protected override bool ReleaseHandle() {
            Native.landbake_scratch_free(handle);
            return true;
        }
    }

    internal sealed class SeaObstaclesHandle : SafeHandleZeroOrMinusOneIsInvalid {
        /// <summary>C's null pointer, since P/Invoke refuses a null handle.</summary>
        public static readonly SeaObstaclesHandle None = new SeaObstaclesHandle();

        public SeaObstaclesHandle() : base(true) {}

        protected override bool ReleaseHandle() {
            Native.landbake_sea_obstacles_free(handle);
            return true;
        }
    }

    /// <summary>For what reads worlds, which then stay open until it is freed.</summary>
    internal abstract class ReaderHandle : SafeHandleZeroOrMinusOneIsInvalid {
        readonly List<WorldHandle> worlds = new List<WorldHandle>();

        protected ReaderHandle() : base(true) {}

        public void Keep(WorldHandle world) {
            bool isKept = false;
            world.DangerousAddRef(ref isKept);
            worlds.Add(world);
        }

        protected abstract void Free();

        protected sealed override bool ReleaseHandle() {
            Free();
            foreach (WorldHandle world in worlds) world.DangerousRelease();
            return true;
        }
    }

    internal sealed class SiteHandle : ReaderHandle {
        protected override void Free() => Native.landbake_site_free(handle);
    }

    internal sealed class RouteSearchHandle : ReaderHandle {
        protected override void Free() => Native.landbake_route_search_free(handle);
    }

    internal sealed class FleetHandle : ReaderHandle {
        protected override void Free() => Native.landbake_fleet_free(handle);
    }

    internal sealed class GameHandle : ReaderHandle {
        protected override void Free() => Native.landbake_game_free(handle);
    }

    /// <summary>Working memory for the queries that give lists. Keep one for each thread.</summary>
    public sealed class Scratch : IDisposable {
        internal readonly ScratchHandle Handle = Native.landbake_scratch_new();

        public Scratch() {
            if (Handle.IsInvalid) throw new LandbakeException(Status.OutOfMemory);
        }

        public void Dispose() => Handle.Dispose();
    }

}
