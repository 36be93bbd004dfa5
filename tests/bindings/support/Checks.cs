// What the C# programs share.
using System;
using Landbake;

static class Checks {
    public static Vec2 At(double x, double z) => new Vec2(x, z);

    public static void Check(bool holds, string what) {
        if (!holds) throw new InvalidOperationException("Wrong answer: " + what);
    }

    public static T Thrown<T>(Action call)
        where T : Exception {
        try {
            call();
        } catch (T thrown) {
            return thrown;
        }
        throw new InvalidOperationException("No " + typeof(T).Name);
    }

    public static Status Refusal(Action call) => Thrown<LandbakeException>(call).Status;
}
