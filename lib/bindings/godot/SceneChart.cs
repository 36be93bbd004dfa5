// SPDX-License-Identifier: MIT
using System;
using System.Collections.Generic;
using System.Linq;

namespace Landbake {

    /// <summary>A world as Godot's scene shows it. Every point here is the scene's, unless it is named
    /// map.</summary>
    public sealed class SceneChart : IDisposable {
        // A float is good to 3 cm on each axis at the edge of a map.
        const double DockTolerance = 0.1;

        readonly Scratch scratch = new Scratch();

        /// <summary>For the other queries. It works in the map's coordinates.</summary>
        public World World { get; }

        /// <summary>Takes the world over, and closes it when disposed.</summary>
        public SceneChart(World world) {
            World = world;
        }

        public void Dispose() {
            scratch.Dispose();
            World.Dispose();
        }

        /// <summary>A left-handed map is exported with x mirrored, and Godot imports it as it is.</summary>
        public Vec2 ToScene(Vec2 map) {
            return World.Settings.Handedness == Handedness.Left ? new Vec2(-map.X, map.Z) : map;
        }

        /// <summary>For points and directions alike, as is ToScene.</summary>
        public Vec2 ToMap(Vec2 point) => ToScene(point);

        /// <summary>Fills the list with the way to a city's spawn point.</summary>
        public Route RouteTo(string cityId, Vec2 start, List<Vec2> points) {
            Route route = World.Route(scratch, ToMap(start), World.Harbor(cityId).Spawn, points);
            for (int i = 0; i < points.Count; i++) points[i] = ToScene(points[i]);
            return route;
        }

        /// <summary>A positive turn is to the ship's right on screen, which is a negative turn about
        /// y.</summary>
        public Steering Steer(Vec2 position, Vec2 heading) {
            Steering steering = World.Steer(ToMap(position), ToMap(heading));
            steering.Push = ToScene(steering.Push);
            return steering;
        }

        /// <summary>The harbours at which none of these docks stands. A scene that agrees has none.</summary>
        public Harbor[] HarborsWithout(IEnumerable<Vec2> docks) {
            var found = new HashSet<Harbor>();
            var near = new List<Harbor>();
            foreach (Vec2 dock in docks) {
                World.HarborsNear(scratch, ToMap(dock), DockTolerance, near);
                found.UnionWith(near);
            }
            return World.Harbors.Where(harbor => !found.Contains(harbor)).ToArray();
        }
    }

}
