// The Unity package's logic, and its thin layer on stand-ins. With the tool's path, it tests the bake.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Landbake;
using Landbake.Editing;
using UnityEditor;
using UnityEngine;
using static Checks;

static class UnityTest {
    static void Write(string path, string text) {
        Directory.CreateDirectory(Path.GetDirectoryName(path));
        File.WriteAllText(path, text);
    }

    static Collision CollisionWith(bool land, float speed) {
        var other = new GameObject("other");
        if (land) other.AddComponent<LandBody>();
        var collision = new Collision { rigidbody = other.AddComponent<Rigidbody>() };
        collision.relativeVelocity = new Vector3(speed, 0, 0);
        collision.Point = new Vector3(-300, 0, 100);
        return collision;
    }

    static void EachHitIsOneImpact() {
        var impacts = new List<Impact>();
        LandImpacts ship = new GameObject("ship").AddComponent<LandImpacts>();
        ship.land = ImportLand("baked/right.land");
        ship.onImpact.AddListener(impacts.Add);
        Send(ship, "OnEnable");
        Func<double, string, Collision, int> impactsAfter = (time, message, collision) => {
            Time.fixedTimeAsDouble = time;
            Send(ship, "OnCollision" + message, collision);
            return impacts.Count;
        };

        Collision shore = CollisionWith(true, 12);
        Check(impactsAfter(0, "Enter", CollisionWith(false, 12)) +
                  impactsAfter(0, "Enter", new Collision()) ==
              0);
        Check(impactsAfter(0, "Enter", shore) == 1);
        Check(impacts[0].Damage == 12 && impacts[0].Faction == "Land" &&
              impacts[0].Shore.Island.Id == "hook");
        Check(Near(impacts[0].Shore.Point, new Vec2(300, 100)) &&
              Near(impacts[0].Shore.Normal, new Vec2(1, 0)));
        // The other side of a seam, a bounce, and a long slide onto the next hull.
        Check(impactsAfter(0, "Enter", shore) == 1 && impactsAfter(0.2, "Enter", shore) == 1);
        Check(impactsAfter(5, "Stay", shore) == 1 && impactsAfter(5.02, "Enter", shore) == 1);
        Check(impactsAfter(6, "Enter", CollisionWith(true, 0.5f)) == 2 && impacts[1].Damage == 0);
        ship.enabled = false;
        Check(impactsAfter(9, "Enter", shore) == 2);
    }

    static List<string> ErrorsOfImport(string path) {
        var context = new UnityEditor.AssetImporters.AssetImportContext { assetPath = path };
        new LandFileImporter().OnImportAsset(context);
        Check(context.mainObject is LandAsset);
        return context.Errors;
    }

    static void AnOlderFileNamesItsCure() {
        string error = ErrorsOfImport("baked/older.land").Single();
        Check(error.StartsWith("baked/older.land: ") && error.Contains("landbake upgrade"));
        Check(ErrorsOfImport("baked/right.land").Count == 0);
    }

    static void OnlyExportsAreKnown() {
        const string Outputs = @"""outputs"": [{""file"": ""a.b.fbx""}, {""file"": ""a.b/Cádiz (2).fbx""}]";
        Write("Assets/a.b.manifest.json", @"{""options"": {""engine"": ""unity""}, " + Outputs + "}");
        Write("Assets/Godot/a.b.manifest.json", @"{""options"": {""engine"": ""godot""}, " + Outputs + "}");
        Check(ExportedModel.IsExport("Assets/a.b.fbx") && ExportedModel.IsExport("Assets/a.b/Cádiz (2).fbx"));
        Check(!ExportedModel.IsExport("Assets/a.b/ship.fbx") && !ExportedModel.IsExport("Assets/ship.fbx"));
        Check(!ExportedModel.IsExport("Assets/Godot/a.b.fbx"));
    }

    static GameObject Empty(string name, GameObject parent) {
        var node = new GameObject(name);
        node.transform.SetParent(parent.transform, false);
        return node;
    }

    static GameObject Drawn(string name, GameObject parent, params string[] materials) {
        var node = Empty(name, parent);
        node.AddComponent<MeshFilter>().sharedMesh = new Mesh { name = name };
        node.AddComponent<MeshRenderer>().sharedMaterials =
            materials.Select(text => new Material { name = text }).ToArray();
        return node;
    }

    /// <summary>Gives each node by name. The island's id looks like a hull's name, as does a landmark's
    /// part.</summary>
    static Dictionary<string, GameObject> ImportModel(LandModelImporter importer) {
        var model = new GameObject("model");
        var island = Empty("a_hull_1", model);
        Drawn("lod", Empty("a_hull_1_surface", island), "LandSand", "LandRock");
        Drawn("boat_hull_0", Empty("a_hull_1_Dock_0", island), "Wood");
        Drawn("a_hull_1_Arch_0_solid_0_collider", Empty("a_hull_1_Arch_0", island));
        Drawn("a_hull_1_hull_0", island);
        Drawn("a_hull_1_ground_collider", island);
        Drawn("a_hull_1_hull_10", island).AddComponent<MeshCollider>();
        Send(importer, "OnPreprocessModel");
        Send(importer, "OnPostprocessModel", model);
        return model.GetComponentsInChildren<Transform>(true)
            .Select(node => node.gameObject)
            .ToDictionary(node => node.name);
    }

    static void HullsBecomeOneBody() {
        AssetDatabase.CreateAsset(new LandSettings { layer = "Land" }, LandSettings.AssetPath);
        AssetDatabase.CreateAsset(new Material { name = "Mine" }, "Assets/Land/Materials/LandRock.mat");
        var importer = new LandModelImporter { assetPath = "Assets/a.b.fbx" };
        Dictionary<string, GameObject> nodes = ImportModel(importer);
        Check(nodes["model"].GetComponentsInChildren<Rigidbody>(true).Single().isKinematic);
        Check(nodes["a_hull_1"].TryGetComponent(out LandBody _) && nodes["a_hull_1"].layer == 2);
        foreach (GameObject hull in new[] { nodes["a_hull_1_hull_0"], nodes["a_hull_1_hull_10"] }) {
            MeshCollider collider = hull.GetComponent<MeshCollider>();
            Check(collider.convex && collider.sharedMesh.name == hull.name && hull.layer == 2);
        }
        GameObject ground = nodes["a_hull_1_ground_collider"];
        Check(!ground.GetComponent<MeshCollider>().convex && ground.layer == 0);
        Check(!nodes["a_hull_1_Arch_0_solid_0_collider"].GetComponent<MeshCollider>().convex);
        var drawn =
            nodes["model"].GetComponentsInChildren<Renderer>(true).SelectMany(part => part.sharedMaterials);
        Check(nodes["model"].GetComponentsInChildren<Renderer>(true).Length == 2);
        Check(drawn.Select(material => material.name).SequenceEqual(new[] { "LandSand", "Mine", "Wood" }));
        Check(((ModelImporter)importer.assetImporter).preserveHierarchy &&
              importer.context.Warnings.Count == 0);
        Check(importer.context.Dependencies.Contains("Assets/Land/Materials/LandSand.mat"));
    }

    static void OddImports() {
        AssetDatabase.CreateAsset(new LandSettings { layer = "Lnad" }, LandSettings.AssetPath);
        var importer = new LandModelImporter { assetPath = "Assets/a.b.fbx" };
        Check(ImportModel(importer)["a_hull_1"].layer == 0 &&
              importer.context.Warnings.Single().Contains("Lnad"));
        importer = new LandModelImporter { assetPath = "Assets/ship.fbx" };
        Check(ImportModel(importer)["model"].GetComponentsInChildren<Renderer>(true).Length == 6);
        Check(importer.context.Dependencies.Single() == "Assets/ship.manifest.json");
    }

    static ConsoleEntry[] Run(bool cancel, params string[] command) {
        var call = new ExportCall { Command = command, Maps = new[] { "map.json" }, OutputFolder = "out" };
        return call.Run(() => cancel).ToArray();
    }

    static void FailuresAreErrors() {
        Check(Run(false).Single().Severity == Severity.Error);
        Check(Run(false, "./no-such-tool").Single().Text.Contains("cannot run ./no-such-tool"));
        Check(Run(false, "false").Single().Text.EndsWith("status 1") && Run(false, "true").Length == 0);
        Check(Run(true, "sh", "-c", "exec sleep 20").Single().Text.EndsWith("cancelled"));
        Check(Run(false, "sh", "-c", "seq 30000 >&2").Length == 30000);
        Check(ConsoleEntry.Parse("a.json:123456:1: error[schema]: x\r\n123456 | y: error: z\r\n").Count == 1);
    }

    static List<string> Save(string map, string islands) {
        Write(map, islands.Replace('\'', '"'));
        Debug.Console.Clear();
        EditorApplication.delayCall = null;
        Send(new LandBaker(), "OnPostprocessAllAssets", new[] { map }, null, null, null);
        EditorApplication.delayCall();
        return Debug.Console;
    }

    static void SavingBakes(string tool) {
        const string Map = "Assets/Jo's $maps/Égée.json", Folder = "Assets/The land";
        const string Island = "{'id': 'é', 'size': 'Small', 'polygon': [[0, 0], [90, 0], [0, 90]]}";
        // Unity reads a file that has no format into such an object.
        var settings = new LandSettings { command = new[] { tool }, outputFolder = Folder };
        settings.maps = new[] { Map.Replace('/', '\\') };
        AssetDatabase.CreateAsset(settings, LandSettings.AssetPath);

        List<string> console = Save(Map, $"[{Island},\n{Island.Replace("é", "b").Replace("Small", "Smal")}]");
        string error = console.Single(entry => entry.StartsWith("Error: "));
        Check(error.StartsWith($"Error: <a href=\"{Map}\" line=\"2\">{Map}:2:21</a>: error[schema]"));
        Check(error.Contains("^^^") && error.Contains("hint: ") && !Directory.Exists(Folder));
        Check(console.Single(entry => entry.StartsWith("Warning: ")).Contains("</a>: note: é is here"));

        Check(Save("Assets/other.json", "[]").Count == 0);
        Check(Save(Map, $"[{Island}]").All(entry => entry.StartsWith("Log: ")));
        Check(ExportedModel.IsExport($"{Folder}/Égée.fbx"));
        Check(ImportLand($"{Folder}/Égée.land").World.Islands.Single().Id == "é");

        settings.bakeOnSave = false;
        settings.splitIslands = true;
        Check(Save(Map, $"[{Island}]").Count == 0);
        LandBaker.BakeAll();
        Check(ExportedModel.IsExport($"{Folder}/Égée/é.fbx") &&
              !ExportedModel.IsExport($"{Folder}/Égée.fbx"));
    }

    static void NewSettingsBakeGltf(string tool) {
        Send(new LandSettings(), "Show");
        var settings = (LandSettings)Selection.activeObject;
        settings.command = new[] { tool };
        settings.maps = new[] { "Assets/new.json" };
        Save("Assets/new.json", "[{'id': 'a', 'size': 'Small', 'polygon': [[0, 0], [90, 0], [0, 90]]}]");
        Check(ExportedModel.IsExport("Assets/Land/new.glb") && !File.Exists("Assets/Land/new.fbx"));
    }

    static int Main(string[] arguments) {
        if (Directory.Exists("Assets")) Directory.Delete("Assets", true);
        if (arguments.Length > 0) {
            NewSettingsBakeGltf(arguments[0]);
            SavingBakes(arguments[0]);
            return ExitStatus;
        }
        NamesTest.Run();
        GltfastTest.Run();
        FleetTest.Run();
        EachHitIsOneImpact();
        OnlyExportsAreKnown();
        AnOlderFileNamesItsCure();
        HullsBecomeOneBody();
        OddImports();
        FailuresAreErrors();
        return ExitStatus;
    }
}
