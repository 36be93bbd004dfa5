// SPDX-License-Identifier: MIT
using System;

namespace Landbake {

    /// <summary>Steers ships round land and each other. It is for one thread at a time, and keeps the world's
    /// memory until it is disposed.</summary>
    public sealed partial class Fleet : IDisposable {
        internal readonly FleetHandle Handle;

        /// <summary>The seed chooses where patrols and rovers go.</summary>
        public Fleet(World world, ulong seed = 0) {
            Native.Answered(Native.landbake_fleet_create(world.Handle, seed, out Handle));
            Handle.Keep(world.Handle);
        }

        public void Dispose() => Handle.Dispose();

        /// <summary>Sets each ship's rudder and throttle, this many seconds after the last update. With no
        /// mask, the barriers are as in a new game.</summary>
        public void Update(double seconds, Mask? mask = null, SeaObstacles obstacles = null) {
            if (Handle.IsClosed) throw new ObjectDisposedException(nameof(Fleet));
            using (var sea = new LentSea(mask, obstacles)) {
                Native.Answered(Native.landbake_fleet_update(Handle, seconds, sea.Mask, sea.Obstacles));
            }
        }
    }

    [Serializable]
    public partial struct ShipSpec {
        /// <summary>Give a radius, or else a length and a beam.</summary>
        public ShipSpec(double speed, double acceleration, double braking, double turnRadius,
                        double radius = 0, double length = 0, double beam = 0, bool canGoAstern = true) {
            Radius = radius;
            Length = length;
            Beam = beam;
            Speed = speed;
            Acceleration = acceleration;
            Braking = braking;
            TurnRadius = turnRadius;
            CanGoAstern = canGoAstern;
        }
    }

}
