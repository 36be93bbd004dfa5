// SPDX-License-Identifier: MIT
// The queries of features and regions.
using System;
using System.Collections.Generic;
using System.Linq;

namespace Landbake {

    public sealed partial class World {
        public IReadOnlyList<Feature> Features { get; private set; }
        public IReadOnlyList<Region> Regions { get; private set; }
        public StreamingSettings Streaming { get; private set; }

        internal WorldHandle Handle => handle;

        void ReadAtlas(Native.Info info) {
            Native.Answered(Native.landbake_get_streaming(handle, out Native.Streaming streaming,
                                                          Native.SizeOf<Native.Streaming>()));
            Features = Enumerable.Range(0, info.FeatureCount).Select(i => new Feature(handle, i)).ToArray();
            Regions = Enumerable.Range(0, info.RegionCount).Select(i => new Region(this, i)).ToArray();
            Streaming =
                new StreamingSettings { CellSize = streaming.CellSize, PortalRange = streaming.PortalRange,
                                        Margin = streaming.Margin,     Sight = streaming.Sight,
                                        Budget = streaming.Budget,     Hops = streaming.Hops };
        }

        /// <summary>Throws for an unknown id. The case of ASCII letters does not count.</summary>
        public Feature Feature(string id) {
            Native.Answered(Native.landbake_find_feature(handle, Native.Utf8(id), out int feature));
            return Features[feature];
        }

        public void FeaturesNear(Scratch scratch, Vec2 point, double range, List<Feature> features) {
            Native.Answered(Native.landbake_features_near(handle, scratch.Handle, point, range,
                                                          out Native.Indices found));
            found.Fill(features, Features);
            GC.KeepAlive(scratch);
        }

        public void IslandsNear(Scratch scratch, Vec2 point, double range, List<Island> islands) {
            Native.Answered(
                Native.landbake_islands_near(handle, scratch.Handle, point, range, out Native.Indices found));
            found.Fill(islands, Islands);
            GC.KeepAlive(scratch);
        }

        /// <summary>The first surface that covers a point, or null.</summary>
        public Feature SurfaceAt(Vec2 point) {
            return Native.Answered(Native.landbake_surface_at(handle, point, out int feature))
                       ? Features[feature]
                       : null;
        }

        public bool SegmentBlocked(Mask mask, Vec2 from, Vec2 to, double clearance = 0) {
            using (var pinned = new PinnedMask(mask)) {
                Native.Mask native = pinned.Native;
                Native.Answered(Native.landbake_masked_segment_blocked(handle, ref native, from, to,
                                                                       clearance, out byte blocked));
                return blocked != 0;
            }
        }

        public Hit? Raycast(Mask mask, Vec2 from, Vec2 to) {
            using (var pinned = new PinnedMask(mask)) {
                Native.Mask native = pinned.Native;
                return ToHit(Native.landbake_masked_raycast(handle, ref native, from, to, out Native.Hit hit),
                             hit);
            }
        }

        public Route Route(Scratch scratch, Mask mask, Vec2 from, Vec2 to, List<Vec2> points,
                           double? clearance = null) {
            using (var pinned = new PinnedMask(mask)) {
                Native.Mask native = pinned.Native;
                scratch.Clearance[0] = clearance.GetValueOrDefault();
                Status status = Native.landbake_masked_route(handle, scratch.Handle, ref native, from, to,
                                                             clearance.HasValue ? scratch.Clearance : null,
                                                             out Native.Route route);
                Native.Answered(status);
                route.Path.CopyTo(points, scratch);
                return new Route { Status = status, Length = route.Length, Clearance = route.Clearance };
            }
        }

        public Steering Steer(Mask mask, Vec2 position, Vec2 heading) {
            using (var pinned = new PinnedMask(mask)) {
                Native.Mask native = pinned.Native;
                Native.Answered(Native.landbake_masked_steer(handle, ref native, position, heading,
                                                             out Steering steering));
                return steering;
            }
        }

        public Waypoint Wander(ref SeaRandom random, Mask mask, Vec2 position, Vec2 center, double radius,
                               double clearance = 0, Func<Vec2, bool> test = null) {
            using (var pinned = new PinnedMask(mask)) {
                using (WaypointTest lent = test == null ? null : new WaypointTest(test)) {
                    Native.Mask native = pinned.Native;
                    Native.Answered(Native.landbake_masked_wander(
                        handle, ref random, ref native, position, center, radius, clearance,
                        lent == null ? null : WaypointTest.Callback, lent?.Context ?? IntPtr.Zero,
                        out Native.Waypoint waypoint));
                    return new Waypoint { Point = waypoint.Point, Fallback = waypoint.Fallback != 0 };
                }
            }
        }

        public bool WaypointSpent(Mask mask, Vec2 position, Vec2 waypoint) {
            using (var pinned = new PinnedMask(mask)) {
                Native.Mask native = pinned.Native;
                Native.Answered(Native.landbake_masked_waypoint_spent(handle, ref native, position, waypoint,
                                                                      out byte spent));
                return spent != 0;
            }
        }

        public Vec2? Spawn(ref SeaRandom random, Mask mask, Vec2 center, double minRadius, double maxRadius,
                           double clearance = 0) {
            using (var pinned = new PinnedMask(mask)) {
                Native.Mask native = pinned.Native;
                Status status = Native.landbake_masked_spawn(handle, ref random, ref native, center,
                                                             minRadius, maxRadius, clearance, out Vec2 point);
                return Native.Answered(status) ? point : (Vec2?)null;
            }
        }

        /// <summary>Null in a cell of the grid that holds nothing.</summary>
        public Region RegionAt(Vec2 point) {
            return Native.Answered(Native.landbake_region_at(handle, point, out int region)) ? Regions[region]
                                                                                             : null;
        }

        public Region RegionOf(Island island) {
            return Native.Answered(Native.landbake_region_of(handle, island.Index, out int region))
                       ? Regions[region]
                       : null;
        }

        /// <summary>Give the regions that are loaded or on their way.</summary>
        public void Plan(Scratch scratch, Vec2 position, IReadOnlyList<Region> loaded, StreamingPlan plan,
                         int? hops = null) {
            scratch.Hops[0] =
                hops < 0 ? throw new LandbakeException(Status.BadAmount) : hops.GetValueOrDefault();
            Native.Answered(Native.landbake_plan(handle, scratch.Handle, position, IndicesOf(loaded, scratch),
                                                 (UIntPtr)loaded.Count, hops.HasValue ? scratch.Hops : null,
                                                 out Native.Plan found));
            found.Load.Fill(plan.Load, Regions);
            found.Drop.Fill(plan.Drop, Regions);
            found.Portals.Fill(plan.Portals, Features);
            GC.KeepAlive(scratch);
        }

        public bool IsLoaded(Scratch scratch, Vec2 position, IReadOnlyList<Region> loaded) {
            Native.Answered(Native.landbake_is_loaded(handle, scratch.Handle, position,
                                                      IndicesOf(loaded, scratch), (UIntPtr)loaded.Count,
                                                      out byte answer));
            return answer != 0;
        }

        static int[] IndicesOf(IReadOnlyList<Region> regions, Scratch scratch) {
            if (scratch.Regions.Length < regions.Count) scratch.Regions = new int[2 * regions.Count];
            for (int i = 0; i < regions.Count; i++) scratch.Regions[i] = regions[i].Index;
            return scratch.Regions;
        }
    }

}
