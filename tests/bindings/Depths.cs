// The depth of the water, on a map that has a seabed and on one that has none.
using System;
using Landbake;

static class Depths {
    static Vec2 At(double x, double z) => new Vec2 { X = x, Z = z };

    static void Check(bool holds, string what) {
        if (!holds) throw new InvalidOperationException("Wrong answer: " + what);
    }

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
