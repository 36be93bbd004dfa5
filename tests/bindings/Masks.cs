// The ship queries that take a mask, south of the rubble that shuts the cove of bay.land.
using Landbake;
using static Checks;

static class Masks {
    static void Main(string[] arguments) {
        using (World world = World.Open(arguments[0] + "/bay.land")) {
            Mask shut = default(Mask);
            Vec2 ship = At(150, 160), rubble = At(150, 174), cove = At(150, 280), north = At(0, 1);
            var random = new SeaRandom();
            Check(world.Steer(ship, north).Throttle == 1 && world.Steer(shut, ship, north).Push.Z < 0,
                  "steer");
            Check(!world.Wander(ref random, ship, cove, 1).Fallback, "wander");
            Check(world.Wander(ref random, shut, ship, cove, 1).Point.Z == ship.Z, "masked wander");
            Check(world.Wander(ref random, shut, ship, ship, 1, test: point => false).Fallback, "its test");
            Check(!world.WaypointSpent(ship, cove) && world.WaypointSpent(shut, ship, cove), "spent");
            Check(world.Spawn(ref random, rubble, 0, 1) != null, "spawn");
            Check(world.Spawn(ref random, shut, rubble, 0, 1) == null, "masked spawn");
        }
    }
}
