// The depth of the water, on a map that has a seabed and on one that has none.
using Landbake;
using static Checks;

static class Depths {
    static void Main(string[] arguments) {
        using (World world = World.Open(arguments[0] + "/shoal.land")) {
            Check(world.Depth(At(6, 4)) == 0, "on land");
            Check(world.Depth(At(7, 0)) > 0 && world.Depth(At(7, 0)) < 8, "off the shore");
            Check(world.Depth(At(9000, 0)) == 12, "over the floor");
        }
        using (World world = World.Open(arguments[0] + "/bay.land"))
            Check(world.Depth(At(0, 0)) == null, "none");
    }
}
