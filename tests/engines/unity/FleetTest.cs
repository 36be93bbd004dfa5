// The fleet's components, on a stand-in for a body that only adds up its accelerations.
using System;
using System.Collections.Generic;
using Landbake;
using UnityEngine;
using static Checks;

static class FleetTest {
    static readonly Vector3 West = new Vector3(-900, 0, -500), East = new Vector3(-700, 0, -500);

    static LandFleet FleetOn(string map) {
        LandFleet fleet = new GameObject("fleet").AddComponent<LandFleet>();
        fleet.land = ImportLand($"baked/{map}.land");
        return fleet;
    }

    static LandHelm Launch(LandFleet fleet, Vector3 at) {
        var ship = new GameObject("ship");
        ship.transform.localPosition = at;
        ship.AddComponent<Rigidbody>();
        LandHelm helm = ship.AddComponent<LandHelm>();
        Send(helm, "OnEnable");
        helm.fleet = fleet;
        Send(helm, "Start");
        return helm;
    }

    static Rigidbody Sail(LandHelm helm, double seconds, Vector3 current = default(Vector3)) {
        Rigidbody body = helm.GetComponent<Rigidbody>();
        for (int i = 0; i < seconds / Time.fixedDeltaTime; i++) {
            Send(helm.fleet, "FixedUpdate");
            body.AddForce(current * helm.grip, ForceMode.Acceleration);
            body.Step(Time.fixedDeltaTime);
        }
        return body;
    }

    static Status Refusal(Action order) {
        try {
            order();
        } catch (LandbakeException refusal) {
            return refusal.Status;
        }
        return Status.Ok;
    }

    static void AShipArrivesInACurrent(string map) {
        LandHelm helm = Launch(FleetOn(map), West);
        var news = new List<ShipNews>();
        helm.onNews.AddListener(news.Add);
        helm.steered = false;
        helm.SailTo(East);
        Check((Sail(helm, 50, new Vector3(0.6f, 0, 0.8f)).position - East).magnitude < 20);
        Check(news.Count == 1 && news[0] == ShipNews.Arrived && helm.Activity == ShipActivity.Holding);
    }

    static void ThePlayerSteers() {
        LandHelm helm = Launch(FleetOn("left"), West);
        helm.steered = false;
        var current = new Vector3(0.6f, 0, 0.8f);
        Check(Near(Sail(helm, 5, current).velocity, current) && helm.Activity == ShipActivity.Unsteered);
        helm.Throttle = 0.8;
        helm.Rudder = 0.5;
        Rigidbody body = Sail(helm, 10);
        Check(Math.Abs(body.velocity.magnitude - 8) < 0.1);
        Check(Math.Abs(body.velocity.magnitude / body.angularVelocity.y - 30) < 0.5);
        helm.Rudder = 0;
        helm.Throttle = -0.2;
        Check(Math.Abs(Vector3.Dot(Sail(helm, 1).velocity, body.rotation * Vector3.forward) - 5) < 0.1);
        Check(Math.Abs(Vector3.Dot(Sail(helm, 5).velocity, body.rotation * Vector3.forward) + 2) < 0.1);
    }

    static void ShipsComeAndGo() {
        LandFleet fleet = FleetOn("left");
        LandHelm helm = Launch(fleet, West), leader = Launch(fleet, East);
        var news = new List<ShipNews>();
        helm.onNews.AddListener(news.Add);
        Check(Refusal(() => helm.Patrol("Atlantis")) == Status.UnknownCity);
        Check(Refusal(() => helm.Chase(Launch(FleetOn("right"), East), 9)) == Status.UnknownShip);
        helm.Follow(leader, 20);
        Send(leader, "OnDisable");
        Sail(helm, 2);
        Check(news.Contains(ShipNews.Unreachable) && fleet.Core.Count() == 1);
        fleet.land = ImportLand("baked/right.land");
        helm.SailTo("Hook");
        Sail(helm, 2);
        Check(helm.Activity == ShipActivity.Sailing && fleet.Core.Count() == 1);
        Send(fleet, "OnDestroy");
        Send(helm, "OnDisable");
        Check(helm.Ship == LandHelm.NoShip);
    }

    static void AWarmStepMakesNoGarbage() {
        LandHelm helm = Launch(FleetOn("left"), West);
        var step = (Action)Delegate.CreateDelegate(typeof(Action), helm.fleet, "FixedUpdate");
        helm.fleet.Mask = new Mask { AvoidHazards = true };
        helm.fleet.Obstacles = new SeaObstacles();
        helm.SailTo(East);
        step();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 100; i++) step();
        Check(GC.GetAllocatedBytesForCurrentThread() == before);
    }

    public static void Run() {
        AShipArrivesInACurrent("left");
        AShipArrivesInACurrent("right");
        ThePlayerSteers();
        ShipsComeAndGo();
        AWarmStepMakesNoGarbage();
    }
}
