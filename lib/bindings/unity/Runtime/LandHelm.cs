// SPDX-License-Identifier: MIT
using System;
using UnityEngine;
using UnityEngine.Events;

namespace Landbake {

    /// <summary>
    /// Makes a Rigidbody, whose bow is +Z, a ship of a fleet, and drives it by forces and torques. Points and
    /// headings are the scene's. It holds still until it has an order, and an order that is at fault throws.
    /// </summary>
    [DisallowMultipleComponent, RequireComponent(typeof(Rigidbody))]
    public sealed class LandHelm : MonoBehaviour {
        public const int NoShip = -1;

        public LandFleet fleet;
        [Tooltip("The fleet is told this as the ship joins it, so a later change alters only how it moves")]
        public ShipSpec spec =
            new ShipSpec(speed: 10, acceleration: 2, braking: 3, turnRadius: 15, radius: 3);
        [Tooltip("Off for the player's ship: the others give way, and the game sets Rudder and Throttle")]
        public bool steered = true;
        [Tooltip("Off where the game's own physics moves the body")]
        public bool appliesForces = true;
        [Tooltip("How fast the hull and its keel take off a slip, for each second")]
        public float grip = 2;
        [Tooltip("How fast its rate of turn comes round to the rudder's, for each second")]
        public float turnResponse = 3;
        public UnityEvent<ShipNews> onNews = new UnityEvent<ShipNews>();

        LandFleet joined;
        Rigidbody body;
        ShipDrive drive;
        bool wasSteered;

        /// <summary>From -1 to 1, positive to the right. It turns on a circle of its turning radius over
        /// this.</summary>
        public double Rudder { get; set; }
        /// <summary>The speed to work up or down to, as a share of its full speed. Negative is
        /// astern.</summary>
        public double Throttle { get; set; }
        /// <summary>As of the last physics step.</summary>
        public ShipActivity Activity { get; private set; } = ShipActivity.Holding;
        /// <summary>Its id in the fleet's core.</summary>
        public int Ship { get; private set; } = NoShip;

#if UNITY_6000_0_OR_NEWER
        Vector3 Velocity => body.linearVelocity;
        float LinearDamping => body.linearDamping;
        float AngularDamping => body.angularDamping;
#else
        Vector3 Velocity => body.velocity;
        float LinearDamping => body.drag;
        float AngularDamping => body.angularDrag;
#endif
        // The transform of a body that is interpolated lags behind it.
        Vector3 Bow => Vector3.ProjectOnPlane(body.rotation * Vector3.forward, Vector3.up).normalized;

        /// <summary>To a point, or the nearest that is free. It arrives on the heading, if there is room for
        /// the turn.</summary>
        public void SailTo(Vector3 goal, Vector3? heading = null) =>
            Order(core => core.SailTo(Ship, joined.land.ToMap(goal), ToMap(heading)));

        /// <summary>To a berth off a city's harbour.</summary>
        public void SailTo(string cityId, Vector3? heading = null) =>
            Order(core => core.SailTo(Ship, joined.land.World.Harbor(cityId), ToMap(heading)));

        /// <summary>From one point of a city's patrol water to another, for good.</summary>
        public void Patrol(string cityId) => Order(core => core.Patrol(Ship,
                                                                       joined.land.World.Harbor(cityId)));

        /// <summary>From one point of a circle to another, for good.</summary>
        public void Wander(Vector3 center,
                           double radius) => Order(core => core.Wander(Ship, joined.land.ToMap(center),
                                                                       radius));

        /// <summary>Keeps this many metres of water between its bow and the leader's stern.</summary>
        public void Follow(LandHelm leader,
                           double gap) => Order(core => core.Follow(Ship, IdOf(leader), gap));

        /// <summary>Cuts the quarry off, and stays within this many metres of its hull.</summary>
        public void Chase(LandHelm quarry,
                          double distance) => Order(core => core.Chase(Ship, IdOf(quarry), distance));

        /// <summary>Stops, and keeps to that place. It still gives way.</summary>
        public void Hold() => Order(core => core.Hold(Ship));

        internal void Join() {
            if (Ship != NoShip || fleet == null || !isActiveAndEnabled) return;
            body = GetComponent<Rigidbody>();
            Ship = fleet.Enrol(this);
            joined = fleet;
            wasSteered = true;
            drive.Way = Vector3.Dot(Velocity, Bow);
        }

        internal void Leave() {
            if (Ship != NoShip) joined.Dismiss(Ship);
            Ship = NoShip;
        }

        internal void Report() {
            LandAsset land = joined.land;
            joined.Core.Report(Ship, land.ToMap(body.position), land.ToMap(Bow), land.ToMap(Velocity));
            if (steered && !wasSteered) joined.Core.Hold(Ship);
            if (!steered && wasSteered) joined.Core.Release(Ship);
            wasSteered = steered;
        }

        internal void Obey(ShipState state, float seconds) {
            Activity = state.Activity;
            if (steered) {
                Rudder = state.Rudder;
                Throttle = state.Throttle;
            }
            if (appliesForces && !body.isKinematic)
                Push(seconds);
            else
                drive.Way = Vector3.Dot(Velocity, Bow);
        }

        void OnEnable() => Join();

        // A script that adds this component sets its fleet after OnEnable.
        void Start() => Join();

        void OnDisable() => Leave();

        void Push(float seconds) {
            Vector3 bow = Bow, right = Vector3.Cross(Vector3.up, bow);
            float ahead = Vector3.Dot(Velocity, bow), slip = Vector3.Dot(Velocity, right);
            float turnRate = body.angularVelocity.y;
            // The grip takes the place of the body's own damping, which would keep it below its speed.
            double thrust = drive.Thrust(spec, Throttle, ahead, grip, seconds) + ahead * LinearDamping;
            double keel = drive.Keel(slip, turnRate, grip, seconds) + slip * LinearDamping;
            double turn =
                drive.Turn(spec, Rudder, turnRate, turnResponse, seconds) + turnRate * AngularDamping;
            body.AddForce(bow * (float)thrust + right * (float)keel, ForceMode.Acceleration);
            body.AddTorque(Vector3.up * (float)turn, ForceMode.Acceleration);
        }

        void Order(Action<Fleet> give) {
            Join();
            if (Ship == NoShip) throw new LandbakeException(Status.UnknownShip, $"{name} is in no fleet");
            give(joined.Core);
            steered = wasSteered = true;
        }

        int IdOf(LandHelm other) {
            if (other == null) return NoShip;
            other.Join();
            return other.joined == joined ? other.Ship : NoShip;
        }

        Vec2? ToMap(Vector3? heading) => heading.HasValue ? joined.land.ToMap(heading.Value) : (Vec2?)null;
    }

}
