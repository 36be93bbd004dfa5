// SPDX-License-Identifier: MIT
using System.Linq;
using Godot;

namespace Landbake {

    /// <summary>Opens a .land file. The imported scene is a child of this node, and both stay at the
    /// origin.</summary>
    [GlobalClass]
    public partial class Land : Node3D {
        [Export(PropertyHint.File, "*.land")]
        public string LandFile = "";
        /// <summary>Turn this off when only some of the islands are in the scene.</summary>
        [Export]
        public bool CheckScene = true;

        SceneChart chart;

        /// <summary>Opens on first use, so that the order in which nodes get ready does not matter.</summary>
        public SceneChart Chart => chart ?? (chart = Open(LandFile));

        public static Vec2 OnSea(Vector3 point) => new Vec2(point.X, point.Z);

        public static Vector3 InSpace(Vec2 point) => new Vector3((float)point.X, 0, (float)point.Z);

        public override void _Ready() {
            if (!CheckScene) return;
            var docks = FindChildren("*_Dock_0", "", true, false).OfType<Node3D>();
            Harbor[] missing = Chart.HarborsWithout(docks.Select(dock => OnSea(dock.GlobalPosition)));
            if (missing.Length == 0) return;
            GD.PushWarning(
                $"landbake: the scene has no dock where {LandFile} has that of {missing[0].CityId}; " +
                "it has been moved, or is from another bake");
        }

        public override void _ExitTree() {
            chart?.Dispose();
            chart = null;
        }

        // From bytes, because an exported game keeps res:// in a pack, which cannot be mapped.
        static SceneChart Open(string path) {
            if (!FileAccess.FileExists(path))
                throw new System.IO.FileNotFoundException(
                    $"landbake: cannot find \"{path}\"; is *.land exported?");
            NativeLoader.Install();
            return new SceneChart(World.FromBytes(FileAccess.GetFileAsBytes(path)));
        }
    }

}
