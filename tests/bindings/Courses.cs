// Obstacles, courses and searches on strait.land: its strait is 40 m wide, along z = 0 from x = -50 to 50,
// and a boom lies across that line at x = 400.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using Landbake;
using static Checks;

static class Courses {
    static readonly Vec2 West = At(-200, 0), East = At(200, 0), Middle = At(0, 0), Inland = At(0, 30);
    static readonly Vec2[] Strait = { At(-50, -30), At(50, -30), At(50, 30), At(-50, 30) };
    static readonly Mask NewGame = default(Mask);
    static readonly Scratch scratch = new Scratch();
    static readonly List<Vec2> points = new List<Vec2>();

    static bool Near(double a, double b) => Math.Abs(a - b) < 0.01;

    static void AnyShipIsRouted(World world, SeaObstacles obstacles) {
        Course course = world.FindCourse(scratch, West, East, points, clearance: 19);
        Check(course.Found && course.Length == 400 && course.Clearance == 19 && points.Count == 2, "through");
        Check(Near(course.Width, 40) && !course.EndsShort, "width");
        Check(world.FindCourse(scratch, West, East, points, clearance: 21).Length > 600, "round");
        Check(double.IsInfinity(world.FindCourse(scratch, West, East, points, measuresWidth: false).Width),
              "no width");
        Check(
            world.FindCourse(scratch, West, Inland, points).Status == Status.GoalOnLand && points.Count == 0,
            "on land");
        Check(world.FindCourse(scratch, West, Inland, points, nearest: true).EndsShort, "nearest");
        Check(points.Last().Z <= 15 && points.Last().Z > 14.8, "its end");
    }

    static void MasksCount(World world, SeaObstacles obstacles) {
        var open = new Mask { Passages = new Passage[world.Features.Count] };
        Func < Mask ?, SeaObstacles,
            double > length = (mask, among) =>
                world.FindCourse(scratch, East, At(600, 0), points, mask: mask, obstacles: among).Length;
        Check(length(null, null) == 400 && length(open, obstacles) == 400, "open");
        Check(length(NewGame, null) > 400 && length(null, obstacles) > 400, "shut");
    }

    static void ObstaclesBlock(World world, SeaObstacles obstacles) {
        obstacles.PutCircle(-7, Middle, 25);
        SeaHit hit = world.Raycast(NewGame, obstacles, West, East).Value;
        Check(hit.Obstacle == -7 && hit.Island == null && Near(hit.Point.X, -25), "hit");
        Check(world.Raycast(NewGame, obstacles, At(-200, 50), At(0, 50)).Value.Obstacle == null, "land");
        Check(world.FindCourse(scratch, West, East, points, obstacles: obstacles).Length > 600, "route");
        obstacles.PutCircle(-7, At(0, 500), 25);
        Check(obstacles.Count() == 1 && !world.SegmentBlocked(NewGame, obstacles, West, East), "moved");
        obstacles.PutPolygon(8, Strait);
        Check(world.SegmentBlocked(NewGame, obstacles, West, East), "polygon");
        Check(obstacles.Remove(8) == Status.Ok && obstacles.Remove(8) == Status.None, "removed");
        obstacles.Clear();
        Check(obstacles.Count() == 0, "cleared");
    }

    static void ShipsKeepClear(World world, SeaObstacles obstacles) {
        Vec2 ship = At(-230, 0), beyond = At(-150, 0);
        var random = new SeaRandom();
        obstacles.PutCircle(1, West, 25);
        Check(world.Steer(NewGame, obstacles, ship, At(1, 0)).Push.X < 0, "steer");
        Check(world.Wander(ref random, NewGame, obstacles, ship, beyond, 1).Fallback, "wander");
        Check(world.WaypointSpent(NewGame, obstacles, ship, beyond), "spent");
        Check(world.Spawn(ref random, NewGame, obstacles, West, 0, 20) == null, "spawn");
    }

    static void CostsAreWeighed(World world, SeaObstacles obstacles) {
        obstacles.PutPolygon(1, Strait, cost: 1.5);
        Check(Near(world.FindCourse(scratch, West, East, points, obstacles: obstacles).Cost, 450), "cost");
        Check(world.Feature("weed").Cost == 4 && world.Feature("boom").Cost == 0, "a feature's cost");
    }

    static void FaultsThrow(World world, SeaObstacles obstacles) {
        Check(Refusal(() => obstacles.PutCircle(-1, West, 1)) == Status.BadArgument, "id");
        Check(Refusal(() => obstacles.PutCircle(1, West, 1, cost: double.NaN)) == Status.BadCost, "cost");
        Check(Refusal(() => obstacles.PutPolygon(1, new Vec2[0])) == Status.BadPolygon, "polygon");
        Check(Refusal(() => new RouteSearch(world, -1)) == Status.BadAmount, "budget");
        Check(Refusal(() => new RouteSearch(world).Advance(1, points)) == Status.NotStarted, "not begun");
        var search = new RouteSearch(world, mostBytes: 64);
        Check(Refusal(() => search.Advance(-1, points)) == Status.BadAmount, "steps");
        Check(search.Begin(West, East) == Status.OverBudget, "over budget");
        Check(search.Advance(1, points).Status == Status.OverBudget, "still over budget");
        obstacles.Dispose();
        Thrown<ObjectDisposedException>(() => obstacles.Clear());
        Thrown<ObjectDisposedException>(() => search.Begin(West, East, obstacles: obstacles));
        search.Dispose();
        Thrown<ObjectDisposedException>(() => search.Advance(1, points));
    }

    /// <summary>Each change reorders the obstacles, and none opens the strait.</summary>
    static void ThreadsShareObstacles(World world, SeaObstacles obstacles) {
        obstacles.PutPolygon(0, Strait);
        Task changes = Task.Run(() => {
            for (int i = 0; i < 100000; i++) {
                obstacles.PutPolygon(0, Strait);
                obstacles.PutCircle(1 + i % 200, At(i % 977 - 500, -1000), 5);
            }
        });
        while (!changes.IsCompleted) Check(world.SegmentBlocked(NewGame, obstacles, West, East), "blocked");
        changes.Wait();
    }

    static void ASearchOutlastsWhatItWasGiven(World world, SeaObstacles obstacles) {
        obstacles.PutCircle(1, Middle, 25);
        Course whole = world.FindCourse(scratch, West, Inland, points, 7, true, NewGame, obstacles);
        using (var search = new RouteSearch(world)) {
            Check(search.Begin(West, Inland, 7, true, NewGame, obstacles) == Status.Ok, "begun");
            obstacles.Dispose();
            world.Dispose();
            var way = new List<Vec2>();
            int slices = 1;
            while (search.Advance(1, way).Status == Status.Searching) slices++;
            Check(slices > 2 && search.Advance(0, way).Equals(whole) && way.SequenceEqual(points), "slices");
        }
    }

    static void Main(string[] arguments) {
        Action<World, SeaObstacles>[] tests = { AnyShipIsRouted,       MasksCount,
                                                ObstaclesBlock,        ShipsKeepClear,
                                                CostsAreWeighed,       FaultsThrow,
                                                ThreadsShareObstacles, ASearchOutlastsWhatItWasGiven };
        foreach (Action<World, SeaObstacles> test in tests) {
            using (World world = World.Open(Path.Combine(arguments[0], "strait.land"))) {
                using (var obstacles = new SeaObstacles()) test(world, obstacles);
            }
        }
        var older = Thrown<LandbakeException>(() => World.Open(Path.Combine(arguments[0], "older.land")));
        Check(older.Status == Status.OlderFormat && older.Message.Contains("landbake upgrade"), "older");
    }
}
