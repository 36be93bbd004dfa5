// What the tests of both engines share.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using Landbake;

static class Checks {
    public static int ExitStatus { get; private set; }

    public static void Check(bool holds, [CallerMemberName] string test = "",
                             [CallerLineNumber] int line = 0) {
        if (holds) return;
        Console.Error.WriteLine($"{test}: line {line} is not so");
        ExitStatus = 1;
    }

    public static bool Near(Vec2 a, Vec2 b) => Math.Abs(a.X - b.X) + Math.Abs(a.Z - b.Z) < 0.01;
}

/// <summary>A dock as the glTF has it, from list_docks.mjs.</summary>
sealed class GltfDock {
    public readonly string Name;
    public readonly Vec2 Position, Forward;
    public readonly double Height;

    GltfDock(string[] words) {
        double[] numbers =
            words.Skip(1).Select(word => double.Parse(word, CultureInfo.InvariantCulture)).ToArray();
        Name = words[0];
        Position = new Vec2(numbers[0], numbers[2]);
        Height = numbers[1];
        Forward = new Vec2(numbers[3], numbers[4]);
    }

    public static GltfDock Of(string map, Harbor harbor) {
        var docks = File.ReadLines($"baked/{map}.docks").Select(line => new GltfDock(line.Split(' ')));
        return docks.Single(dock => dock.Name == harbor.Island.Id + "_Dock_0");
    }
}
