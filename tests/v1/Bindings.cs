// The C# bindings against the shared library. The answers follow from two-towns.json.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using Landbake;

static partial class Bindings {
    static int failures;

    static void Check(bool holds, [CallerLineNumber] int line = 0) {
        if (holds) return;
        Console.Error.WriteLine($"line {line} is not so");
        failures++;
    }

    static Vec2 At(double x, double z) => new Vec2(x, z);

    static T Thrown<T>(Action call)
        where T : Exception {
        try {
            call();
        } catch (T thrown) {
            return thrown;
        }
        return null;
    }

    static Status? Refusal(Action call) => Thrown<LandbakeException>(call)?.Status;

    static void CheckContents(World world) {
        Settings settings = world.Settings;
        Check(world.BakeId.Length == 32 && world.FormatVersion == 2 && World.Version.StartsWith("1."));
        Check(settings.Clearances.SequenceEqual(new[] { 16.0, 0 }) && settings.Faction == "Land");
        Check(settings.Handedness == Handedness.Left && settings.WanderAttempts == 10 &&
              settings.WanderArrival == 5);
        Island west = world.Islands[0];
        Check(west.Id == "west" && west.CityId == "Cádiz" && west.Properties == "{\"gold\":3}" &&
              west.TopHeight == 8);
        Check(world.Islands[1].Properties == null && world.Islands[1].Size == IslandSize.Medium);
        Check(west.Polygon() [2].Equals(At(200, 200)) && west.Holes() [0]
                                                         [1]
                                                             .Equals(At(120, 80)));
        Hull hull = world.Islands[2].Hulls().Single();
        Check(hull.Footprint.Length == 3 && hull.MinY == -10 && hull.MaxY == 1.5);
        Anchor light = west.Anchors()[1];
        Check(light.Type == "Lighthouse" && light.Position.Z == 170 && light.Forward.Z == 1 &&
              light.Edge == 2);
        Harbor harbor = world.Harbor("cáDIZ");
        Check(harbor.Island == west && harbor.Dock.Z == 18 && harbor.Spawn.Equals(At(100, -14)));
        Check(harbor.Turrets() [1].Equals(At(100, -32)) && harbor.SafeZoneRadius == 80 &&
              harbor.PatrolCellSize == 8);
    }

    static void CheckFigures(World world) {
        Settings settings = world.Settings;
        Check(settings.BaseDamage == 10 && settings.MinSpeed > 0 && settings.SteeringProbe > 0);
        Check(settings.SteeringWeight == 1.5 && settings.SteeringThrottle == 0.3 &&
              settings.SteeringMinTurn == 0.5);
        Island east = world.Islands[1];
        Check(east.HarborEdge == 2 && east.HarborWidth == 1 && east.BeachHeight < east.TopHeight);
        Check(east.BeachWidth > 0 && east.CliffWidth > 0 && At(1, 2.5).ToString() == "[1, 2.5]");
        Harbor harbor = world.Harbors[0];
        Check(harbor.HasSpawn && harbor.PatrolOrigin.X < 100 && harbor.PatrolColumns > 1 &&
              harbor.PatrolRows > 1);
    }

    static void CheckLandAndRoutes(World world, Scratch scratch) {
        Check(world.Contains(At(595, 52)).Id == "east" && world.Contains(At(100, 100)) == null);
        Check(world.SegmentBlocked(At(-5, 0), At(-5, 9), 6) && !world.SegmentBlocked(At(-5, 0), At(-5, 9)));
        Hit hit = world.Raycast(At(500, -9), At(500, 9)).Value;
        Check(hit.Point.Equals(At(500, 0)) && hit.Normal.Z == -1 && hit.Distance == 9 &&
              hit.Island.Id == "east");
        Check(world.Raycast(At(500, -9), At(500, -1)) == null && world.Shore(At(3, 50)).Value.Distance == -3);
        var points = new List<Vec2>();
        Route route = world.Route(scratch, At(-30, 40), At(230, 40), points, 0);
        Check(route.Found && route.Length == 300 && points.Count == 4 && points[2].Equals(At(200, 0)));
        route = world.Route(scratch, At(-30, 40), At(100, 100), points);
        Check(route.Status == Status.Unreachable && route.Clearance == 16 && points.Count == 0);
    }

    static void CheckShips(World world) {
        Steering steering = world.Steer(At(50, -9), At(0, 1));
        Check(steering.Push.Z == -1.5 && steering.Turn == 0.5 && steering.Throttle == 0.3 &&
              world.Damage(12.5) == 13);
        var random = new SeaRandom(1);
        Vec2 ship = At(0, -500);
        Check(!world.Wander(ref random, ship, ship, 50).Fallback && random.State != 1);
        Check(world.Wander(ref random, ship, ship, 50, test: point => point.Z > -500).Point.Z > -500);
        Check(world.Wander(ref random, ship, ship, 50, test: point => false).Fallback);
        Check(Thrown<IOException>(() => world.Wander(ref random, ship, ship, 50, 0,
                                                     point => throw new IOException())) != null);
        Check(world.WaypointSpent(ship, ship) && !world.WaypointSpent(ship, At(0, -400)));
        Check(world.Spawn(ref random, At(100, 0), 10, 20, 5).Value.Z <= -5 &&
              world.Spawn(ref random, At(30, 30), 0, 9) == null);
    }

    static void CheckHarbors(World world, Scratch scratch) {
        var harbors = new List<Harbor>();
        world.HarborsNear(scratch, At(500, 190), 200, harbors);
        Check(harbors.Select(harbor => harbor.CityId).SequenceEqual(new[] { "Lagos", "Dry" }));
        Check(world.SafeZone(At(100, -9)) == world.Harbors[0] && world.SafeZone(At(100, -99)) == null);
        var random = new SeaRandom(1);
        var path = new List<Vec2>();
        Vec2 cell = world.PatrolPoint(ref random, harbors[0]).Value;
        Check(world.InPatrol(harbors[0], cell) && world.PatrolPoint(ref random, harbors[1]) == null);
        Check(world.PatrolPath(scratch, harbors[0], harbors[0].Spawn, cell, path) &&
              path.Last().Equals(cell));
        Check(!world.PatrolPath(scratch, harbors[0], At(0, 0), cell, path) && path.Count == 0);
    }

    static void CheckNoGarbage(World world, Scratch scratch) {
        var points = new List<Vec2>(64);
        var random = new SeaRandom(1);
        long before = 0;
        for (int i = 0; i < 1000; i++) {
            if (i == 1) before = GC.GetAllocatedBytesForCurrentThread();
            world.Route(scratch, At(-30, 40), At(230, 40), points);
            world.Contains(At(1, 1));
            world.Shore(world.Wander(ref random, At(0, -99), At(0, -99), 50).Point);
        }
        Check(GC.GetAllocatedBytesForCurrentThread() == before);
    }

    static void CheckErrors(World world, byte[] bytes) {
        Check(Refusal(() => world.Contains(At(double.NaN, 0))) == Status.BadPoint);
        Check(Refusal(() => world.Harbor("Rome")) == Status.UnknownCity);
        Check(Refusal(() => world.Contains(world.Harbor("Dry").Spawn)) == Status.NoSpawnPoint);
        Check(Refusal(() => World.Open("no such file")) == Status.Unreadable);
        Check(Refusal(() => World.FromBytes(new byte[0])) == Status.CutShort);
        bytes[bytes.Length / 2] ^= 1;
        Check(Thrown<LandbakeException>(() => World.FromBytes(bytes)).Message.Contains("damaged"));
        world.Dispose();
        Check(Thrown<ObjectDisposedException>(() => world.Islands[0].Polygon()) != null);
    }

    static void CheckTerrain(World world) {
        Terrain terrain = world.Terrain(world.Islands[0]);
        Check(terrain.HeightError == 1 && world.Terrain(world.Islands[1]) == null &&
              terrain.Scatter()[0].Type == "Tree");
        Check(terrain.Formations()[0].Kind == FormationKind.Stack && terrain.Formations()[0].Size.Y == 8);
        Check(world.Ground(At(-10, -10))?.Material == "LandGrass" && world.Ground(At(60, 5)) == null);
        Check(world.Pick(new Vec3(18, 50, 18), new Vec3(18, -50, 18))?.Point.Y > 8);
        BuildGrid grid = terrain.BuildGrid;
        Check(grid.Facts(grid.CellAt(At(-19.5, 20.5))).Obstacle == Obstacle.Formation && grid.Columns == 32);
        Check(Refusal(() => world.BuildingType("Inn")) == Status.UnknownBuilding);

        BuildingType type = world.BuildingType("house");
        Check(type == world.BuildingTypes[0] && type.Name == "House" && type.Width == 2 && type.Depth == 4);
        Check(type.MaxSlope > 0 && type.Within == 10 && grid.CellSize == 2 && grid.First.X == -15);
        Check(grid.Rows == 32 && grid.OpenSite().Grid == grid);
        Building house = grid.Snap(type, At(-10, -10), 1).Building;
        Building well = grid.Snap(world.BuildingType("Well"), At(-11, -5)).Building;
        Check(house.Cell.X == -7 && grid.PlacementOf(house).Forward.X == 1 && type.Needs == well.Type);
        Check(grid.OpenSite().Check(house).Fit == Fit.NeedsBuilding);
        using (Site site = grid.OpenSite(new[] { well })) {
            world.Dispose();
            var blocked = new List<BlockedCell>();
            var way = new List<Vec3>();
            Check(site.Places(type, 1).Contains(house.Cell) && site.Place(house).Fit == Fit.Allowed);
            Check(site.Place(house, blocked).Obstacles == Obstacle.Occupied && blocked[1].Cell.X == -6);
            Check(site.Walk(At(-17, -9), At(-3, -9), 10, way) > 14 && way.Last().X == -3);
            Check(site.Buildings().Length == 2 && site.Remove(house.Cell)?.Rotation == 1 &&
                  !site.IsOccupied(house.Cell));
            Check(site.Cuts(house, At(-17, -9), At(-9, -9), 10));
        }
    }

    static int Main(string[] arguments) {
        byte[] bytes = File.ReadAllBytes(arguments[0]);
        const string path = "岛.land";
        File.WriteAllBytes(path, bytes);
        foreach (World world in new[] { World.Open(path), World.FromBytes(bytes, Trust.Trusted) }) {
            GC.Collect();
            using (var scratch = new Scratch()) {
                CheckContents(world);
                CheckFigures(world);
                CheckLandAndRoutes(world, scratch);
                CheckShips(world);
                CheckHarbors(world, scratch);
                CheckNoGarbage(world, scratch);
            }
            CheckErrors(world, (byte[])bytes.Clone());
        }
        CheckTerrain(World.Open(arguments[1]));
        CheckBay(World.Open(arguments[2]));
        return failures == 0 ? 0 : 1;
    }
}
