// A fleet on ports.land: its strait is 80 m wide, along z = 0 from x = -50 to 50, and a boom lies across that
// line at x = 400.
using System;
using System.IO;
using Landbake;
using static Checks;

static class Fleets {
    static readonly Vec2 West = At(-200, 0), East = At(200, 0), Beyond = At(600, 0), Eastward = At(1, 0);
    static readonly ShipSpec Cutter =
        new ShipSpec(speed: 10, acceleration: 2, braking: 3, turnRadius: 15, radius: 3);

    static bool Near(Vec2 a, Vec2 b, double metres) => Math.Abs(a.X - b.X) < metres
                                                       && Math.Abs(a.Z - b.Z) < metres;

    /// <summary>Sails until the ship arrives, and gives how far from z = 0 it has been.</summary>
    static double Sail(Fleet fleet, int ship, Mask? mask = null, SeaObstacles obstacles = null) {
        double widest = 0;
        ShipEvent? next = null;
        for (int i = 0; i < 3000 && next == null; i++) {
            fleet.Update(0.1, mask, obstacles);
            fleet.Move(0.1);
            widest = Math.Max(widest, Math.Abs(fleet.State(ship).Position.Z));
            next = fleet.NextEvent();
        }
        Check(next?.Ship == ship && next?.News == ShipNews.Arrived, "arrived");
        return widest;
    }

    static void ShipsArrive(World world, Fleet fleet) {
        int ship = fleet.Add(world.ShipSpecs()[0], West, Eastward);
        fleet.SailTo(ship, East, At(0, 1));
        Sail(fleet, ship);
        Check(Near(fleet.State(ship).Position, East, 20) && fleet.State(ship).Heading.Z > 0.8,
              "on a heading");
        fleet.SailTo(ship, world.Harbor("South"));
        Sail(fleet, ship);
        Check(Near(fleet.State(ship).Position, world.Harbor("South").Spawn, 60), "at a harbour");
        Check(world.ShipSpecs()[1].Beam == 7 && !world.ShipSpecs()[1].CanGoAstern, "the map's sizes");
    }

    static void TheSeaCounts(World world, Fleet fleet) {
        int ship = fleet.Add(Cutter, East, Eastward);
        fleet.SailTo(ship, Beyond);
        Check(Sail(fleet, ship, new Mask { Passages = new Passage[world.Features.Count] }) < 60, "open");
        fleet.SailTo(ship, East);
        Check(Sail(fleet, ship) > 90, "shut");
        using (var obstacles = new SeaObstacles()) {
            obstacles.PutCircle(1, At(0, 0), 45);
            fleet.SailTo(ship, West);
            Check(Sail(fleet, ship, obstacles: obstacles) > 220, "blocked");
        }
    }

    static void ThePlayerIsLeftAlone(World world, Fleet fleet) {
        int player = fleet.Add(Cutter, West, Eastward);
        fleet.Release(player);
        fleet.Report(player, East, At(0, 2), At(0, 5));
        fleet.Update(0.1);
        fleet.Move(0.1);
        ShipState state = fleet.State(player);
        Check(state.Activity == ShipActivity.Unsteered && state.Position.Equals(East), "unsteered");
        Check(state.Heading.Z == 1 && state.Velocity.Z == 5, "as reported");
    }

    static void AWarmFrameMakesNoGarbage(World world, Fleet fleet) {
        var mask = new Mask { Passages = new Passage[world.Features.Count] };
        var obstacles = new SeaObstacles();
        int ship = fleet.Add(Cutter, West, Eastward), player = fleet.Add(Cutter, Beyond, Eastward);
        long before = 0;
        for (int i = 0; i < 4; i++) {
            if (i == 1) before = GC.GetAllocatedBytesForCurrentThread();
            fleet.Report(player, Beyond, Eastward, At(0, 0));
            fleet.SailTo(ship, i % 2 == 0 ? East : West, Eastward);
            Sail(fleet, ship, mask, obstacles);
        }
        Check(GC.GetAllocatedBytesForCurrentThread() == before, "garbage");
    }

    static void FaultsThrow(World world, Fleet fleet) {
        int ship = fleet.Add(Cutter, West, Eastward);
        Check(Refusal(() => fleet.Add(default(ShipSpec), West, Eastward)) == Status.BadShip, "spec");
        Check(Refusal(() => fleet.SailTo(ship, East, At(0, 0))) == Status.BadHeading, "heading");
        Check(Refusal(() => fleet.Update(double.NaN)) == Status.BadAmount, "seconds");
        Check(Refusal(() => fleet.SetSearchBudget(-1)) == Status.BadAmount, "budget");
        fleet.Remove(ship);
        Check(Refusal(() => fleet.State(ship)) == Status.UnknownShip && fleet.Count() == 0, "removed");
        fleet.Dispose();
        Thrown<ObjectDisposedException>(() => fleet.Update(0.1));
    }

    static void AFleetKeepsItsWorld(World world, Fleet fleet) {
        Harbor north = world.Harbor("North");
        world.Dispose();
        int ship = fleet.Add(Cutter, West, Eastward);
        fleet.SailTo(ship, north);
        Sail(fleet, ship);
    }

    static void Main(string[] arguments) {
        Action<World, Fleet>[] tests = { ShipsArrive,          TheSeaCounts,
                                         ThePlayerIsLeftAlone, AWarmFrameMakesNoGarbage,
                                         FaultsThrow,          AFleetKeepsItsWorld };
        foreach (Action<World, Fleet> test in tests) {
            using (World world = World.Open(Path.Combine(arguments[0], "ports.land"))) {
                using (var fleet = new Fleet(world, seed: 1)) test(world, fleet);
            }
        }
    }
}
