// SPDX-License-Identifier: MIT
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Landbake {

    /// <summary>
    /// An open .land file. It never changes, so threads may share it. Points are rounded to 1 mm, and the
    /// shoreline is land. Lists are filled in place, so that a frame's queries make no garbage.
    /// </summary>
    public sealed partial class World : IDisposable {
        internal readonly WorldHandle Handle;
        internal readonly Names Names = new Names();

        /// <summary>The release of the native library.</summary>
        public static string Version => Native.Version();

        /// <summary>The id that the manifest and the glTF of this file's bake hold too.</summary>
        public string BakeId { get; }
        public int FormatVersion => Settings.record.FormatVersion;
        public Settings Settings { get; }
        public StreamingSettings Streaming { get; }
        public IReadOnlyList<Island> Islands { get; }
        public IReadOnlyList<Harbor> Harbors { get; }
        public IReadOnlyList<Feature> Features { get; }
        public IReadOnlyList<Region> Regions { get; }
        /// <summary>In the order of their names.</summary>
        public IReadOnlyList<BuildingType> BuildingTypes { get; }

        World(WorldHandle handle) {
            Handle = handle;
            Settings = ReadSettings();
            Streaming = ReadStreaming();
            BakeId = Native.Text(Settings.record.BakeId);
            Islands = Native.ArrayOf(Settings.record.IslandCount, ReadIsland);
            Harbors = Native.ArrayOf(Settings.record.HarborCount, ReadHarbor);
            Features = Native.ArrayOf(Settings.record.FeatureCount, ReadFeature);
            Regions = Native.ArrayOf(Settings.record.RegionCount, ReadRegion);
            BuildingTypes = ReadBuildingTypes();
        }

        /// <summary>Maps the file into memory.</summary>
        public static World Open(string path, Trust trust = Trust.Verify) {
            Native.Answered(Native.landbake_open(Native.Utf8(path), trust, out WorldHandle opened));
            return new World(opened);
        }

        /// <summary>Reads a copy of the bytes, such as those of a Unity TextAsset.</summary>
        public static World FromBytes(byte[] bytes, Trust trust = Trust.Verify) {
            if (bytes == null) throw new LandbakeException(Status.BadArgument);
            IntPtr copy = Marshal.AllocHGlobal(bytes.Length);
            try {
                Marshal.Copy(bytes, 0, copy, bytes.Length);
                Native.Answered(
                    Native.landbake_open_bytes(copy, (UIntPtr)bytes.Length, trust, out WorldHandle opened));
                opened.Bytes = copy;
                copy = IntPtr.Zero;
                return new World(opened);
            } finally {
                Marshal.FreeHGlobal(copy);
            }
        }

        public void Dispose() => Handle.Dispose();

        /// <summary>
        /// Fills the list with the shortest sea route that keeps a clearance, by default the first that the
        /// map lists.
        /// </summary>
        public Route Route(Scratch scratch, Vec2 from, Vec2 to, List<Vec2> points, double? clearance = null) {
            Status status = Native.landbake_route(Handle, scratch.Handle, from, to,
                                                  Native.Optional(clearance, 0), out Native.Route route);
            return ToRoute(status, route, scratch, points);
        }

        public Route Route(Scratch scratch, Mask mask, Vec2 from, Vec2 to, List<Vec2> points,
                           double? clearance = null) {
            using (var lent = new LentMask(mask)) {
                Native.Mask record = lent.Record;
                Status status =
                    Native.landbake_masked_route(Handle, scratch.Handle, ref record, from, to,
                                                 Native.Optional(clearance, 0), out Native.Route route);
                return ToRoute(status, route, scratch, points);
            }
        }

        /// <summary>
        /// Fills the list with the cheapest sea route that keeps a clearance. With <c>nearest</c>, a goal on
        /// land or out of reach gives the route to the nearest point that the ship can reach. Obstacles with
        /// no mask have that of a new game. Measuring the width takes about as long as finding the route.
        /// </summary>
        public Course FindCourse(Scratch scratch, Vec2 from, Vec2 to, List<Vec2> points,
                                 double? clearance = null, bool nearest = false, Mask? mask = null,
                                 SeaObstacles obstacles = null, bool measuresWidth = true) {
            using (var sea = new LentSea(mask, obstacles)) {
                Status status = Native.landbake_find_course(
                    Handle, scratch.Handle, from, to, Native.Optional(clearance, 0), Convert.ToByte(nearest),
                    sea.Mask, sea.Obstacles, Convert.ToByte(measuresWidth), out Native.Course found,
                    Native.SizeOf<Native.Course>());
                return Course.Read(status, found, scratch.Handle, points);
            }
        }

        /// <summary>Fills the list with the harbours whose docks are within range, nearest first.</summary>
        public void HarborsNear(Scratch scratch, Vec2 point, double range, List<Harbor> harbors) {
            int[] found = Reused<int>.At(0, Harbors.Count);
            Native.Answered(Native.landbake_harbors_near(Handle, scratch.Handle, point, range, found,
                                                         (UIntPtr)found.Length, out UIntPtr count));
            harbors.Clear();
            for (int i = 0; i < (int)count; i++) harbors.Add(Harbors[found[i]]);
        }

        /// <summary>Null for an island with no terrain and no build grid.</summary>
        public Terrain Terrain(Island island) {
            Terrain terrain = ReadTerrain(island);
            if (terrain != null) terrain.Island = island;
            return terrain;
        }

        /// <summary>Throws when the catalogue has none. The case of ASCII letters does not count.</summary>
        public BuildingType BuildingType(string name) {
            uint id = FindBuildingType(name).Id;
            return BuildingTypes.First(type => type.Id == id);
        }

        /// <summary>Give the regions that are loaded or on their way.</summary>
        public void Plan(Scratch scratch, Vec2 position, IReadOnlyList<Region> loaded, StreamingPlan plan,
                         int? hops = null) {
            if (hops < 0) throw new LandbakeException(Status.BadAmount);
            Native.StreamingPlan found = ReadPlan(scratch, position, loaded, hops);
            found.Load.Fill(plan.Load, Regions);
            found.Drop.Fill(plan.Drop, Regions);
            found.Portals.Fill(plan.Portals, Features);
            GC.KeepAlive(scratch);
        }

        static Route ToRoute(Status status, Native.Route route, Scratch scratch, List<Vec2> points) {
            Native.Answered(status);
            route.Path.Fill(points);
            GC.KeepAlive(scratch);
            return new Route { Status = status, Length = route.Length, Clearance = route.Clearance };
        }
    }

}
