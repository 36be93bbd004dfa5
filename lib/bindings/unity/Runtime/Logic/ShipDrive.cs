// SPDX-License-Identifier: MIT
using System;

namespace Landbake {

    /// <summary>
    /// The accelerations that a ship's engine, keel and rudder give it. It keeps the ship's way through the
    /// water, and drags the body toward that alike in each direction. So an outside force adds a drift, as a
    /// current does, where a drive that held the speed over the ground would cancel it.
    /// </summary>
    public struct ShipDrive {
        /// <summary>A ship that is held back by more than this share of its full speed has hit something, and
        /// loses its way.</summary>
        const double MostDrift = 0.5;

        /// <summary>In m/s ahead, through the water.</summary>
        public double Way;

        /// <summary>Works the way toward the throttle, and gives the acceleration ahead. <c>ahead</c> is the
        /// speed over the ground.</summary>
        public double Thrust(ShipSpec spec, double throttle, double ahead, double grip, double seconds) {
            double old = Clamp(Way, ahead - MostDrift * spec.Speed, ahead + MostDrift * spec.Speed);
            double wanted = Clamp(throttle, spec.CanGoAstern ? -1 : 0, 1) * spec.Speed;
            // A ship brakes to a stop before it gathers way in the other direction.
            Way = old * (wanted - old) < 0
                      ? Toward(old, old * wanted > 0 ? wanted : 0, spec.Braking * seconds)
                      : Toward(old, wanted, spec.Acceleration * seconds);
            return (Way - old) / seconds + Closing(old - ahead, grip, seconds);
        }

        /// <summary>The acceleration to the right. The slip and the radians a second are to the right
        /// too.</summary>
        public double Keel(double slip, double turnRate, double grip,
                           double seconds) => turnRate * Way + Closing(-slip, grip, seconds);

        /// <summary>The angular acceleration to the right.</summary>
        public double Turn(ShipSpec spec, double rudder, double turnRate, double response,
                           double seconds) => Closing(Clamp(rudder, -1, 1) * Way / spec.TurnRadius - turnRate,
                                                      response, seconds);

        /// <summary>How fast a gap closes at a rate, which never overshoots in one step.</summary>
        static double Closing(double gap, double rate, double seconds) => gap * Math.Min(rate, 1 / seconds);

        static double Toward(double from, double to, double step) => Clamp(to, from - step, from + step);

        static double Clamp(double value, double least, double most) => Math.Max(least,
                                                                                 Math.Min(value, most));
    }

}
