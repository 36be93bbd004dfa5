// Real glTF exports, through the package's hook and the stand-in for glTFast.
using System.IO;
using System.Linq;
using GLTFast.Editor;
using Landbake;
using Landbake.Editing;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;
using static Checks;

static class GltfastTest {
    static AssetImportContext Preprocess(string path, AssetImporter importer) {
        var hook = new LandGltfImporter { assetPath = path, assetImporter = importer };
        Send(hook, "OnPreprocessAsset");
        return hook.context;
    }

    static GameObject Load(AssetImportContext context) {
        new GltfImporter().OnImportAsset(context);
        return (GameObject)context.mainObject;
    }

    static GameObject Import(string map) => Load(Preprocess($"baked/{map}.glb", new GltfImporter()));

    static T[] All<T>(GameObject model) => model.GetComponentsInChildren<T>(true);

    static Transform Node(GameObject model,
                          string name) => All<Transform>(model).Single(node => node.name == name);

    static void DocksAgree(string map) {
        LandAsset land = ImportLand($"baked/{map}.land");
        GameObject model = Import(map);
        Check(land.World.Harbors.Count == 2);
        foreach (Harbor harbor in land.World.Harbors) {
            Transform dock = Node(model, harbor.Island.Id + "_Dock_0");
            Check(Near(dock.position, land.ToScene(harbor.Dock)) &&
                  Near(dock.forward, land.ToScene(harbor.Forward)));
            Check(land.World.Contains(land.ToMap(dock.position)) == harbor.Island);
        }
    }

    static void HullsCollideUnseen() {
        GameObject model = Import("left");
        Check(All<LandBody>(model).Select(body => body.name).SequenceEqual(new[] { "hook", "wedge" }));
        Transform[] hulls = All<Transform>(model).Where(node => node.name.Contains("_hull_")).ToArray();
        Check(hulls.Length >= 3);
        foreach (Transform hull in hulls) {
            Check(hull.GetComponent<MeshCollider>().convex && hull.gameObject.layer == 2);
            Check(!hull.TryGetComponent(out Renderer _));
        }
        string[] materials =
            All<Renderer>(model).SelectMany(part => part.sharedMaterials).Select(it => it.name).ToArray();
        Check(materials.Contains("Mine") && materials.Contains("LandSand") &&
              !materials.Contains("LandRock"));
    }

    static void OneLevelIsDrawnAtOnce() {
        GameObject model = Import("wood");
        LOD[] levels = Node(model, "wood_surface").GetComponent<LODGroup>().GetLODs();
        Check(levels.Select(level => level.renderers.Single().name)
                  .SequenceEqual(new[] { "wood_surface_LOD0", "wood_surface_LOD1", "wood_surface_LOD2" }));
        float[] heights = levels.Select(level => level.screenRelativeTransitionHeight).ToArray();
        Check(heights[0] > heights[1] && heights[1] > 0 && heights[2] == 0);
        Check(All<LODGroup>(model).Length ==
              All<Transform>(model).Count(node => node.name.EndsWith("_LOD0")));
    }

    static void LoneIslandHasGround() {
        GameObject model = Import("wood");
        Check(Node(model, "wood").parent == model.transform && model.GetComponent<Rigidbody>() == null);
        foreach (string name in new[] { "wood_ground_collider", "wood_formation_0_collider" }) {
            Transform solid = Node(model, name);
            Check(!solid.GetComponent<MeshCollider>().convex && !solid.TryGetComponent(out Renderer _));
        }
    }

    static void OnlyThePierCollides() {
        GameObject model = Import("quay");
        Transform pier = Node(model, "quay_pier_collider");
        Check(!pier.GetComponent<MeshCollider>().convex && !pier.TryGetComponent(out Renderer _));
        Check(Node(model, "quay_pier").GetComponent<Renderer>() != null);
        GameObject seabed = Node(model, "quay_underwater").gameObject;
        Check(All<MeshCollider>(seabed).Length == 0 && seabed.GetComponent<LODGroup>().GetLODs().Length == 3);
    }

    static void StylesHaveMaterialsOfTheirOwn() {
        AssetDatabase.CreateAsset(new Material { name = "Coral" },
                                  "Assets/Land/Materials/LandSand-tropical.mat");
        string[] materials = All<Renderer>(Import("quay"))
                                 .SelectMany(part => part.sharedMaterials)
                                 .Select(it => it.name)
                                 .ToArray();
        Check(materials.Contains("Coral") && materials.Contains("LandRock-tropical"));
    }

    static void ScatterNeedsNoObjects() {
        World world = ImportLand("baked/wood.land").World;
        int trees = world.Terrain(world.Islands[0]).Scatter().Length;
        GameObject model = Import("wood");
        LandScatter[] chunks = All<LandScatter>(model);
        Check(chunks.Length > 1 && All<Transform>(model).Length < trees / 10);
        Check(chunks.Sum(chunk => chunk.placements.Length) == trees);
        Check(chunks.All(chunk => chunk.materials[1].name == "Tree" && chunk.placements[7].m03 == 7));
    }

    static void ScatterFollowsItsObject() {
        LandScatter scatter = new GameObject("chunk").AddComponent<LandScatter>();
        scatter.materials = new[] { new Material(), new Material() };
        scatter.placements = Enumerable.Range(0, 2500).Select(i => new Matrix4x4 { m03 = i }).ToArray();
        foreach (int x in new[] { 0, 40 }) {
            scatter.transform.localPosition = new Vector3(x, 0, 0);
            Graphics.Drawn.Clear();
            Send(scatter, "LateUpdate");
            Check(Graphics.Drawn.Count == 5000);
            Check(
                Graphics.Drawn.Select(it => (int)it.m03).Distinct().SequenceEqual(Enumerable.Range(x, 2500)));
        }
    }

    static void FeaturesCollideOrTrigger() {
        GameObject model = Import("bay");
        Check(Node(model, "whirlpool_trigger0").GetComponent<MeshCollider>().isTrigger);
        Check(Node(model, "ferry").GetComponent<Rigidbody>().isKinematic);
        Check(!All<Renderer>(model).Any(part =>
                                            part.name.Contains("_trigger") || part.name.Contains("_hull_")));
    }

    static void OtherLoadsAreLeftAlone() {
        File.Copy("baked/left.glb.nodes", "baked/ship.glb.nodes", true);
        AssetImportContext ship = Preprocess("baked/ship.glb", new GltfImporter());
        Check(All<MeshCollider>(Load(ship)).Length == 0 &&
              ship.Dependencies.Contains("baked/ship.manifest.json"));

        // A game's own load, after an import by glTFast and after one by another importer.
        var inGame = new AssetImportContext { assetPath = "baked/left.glb" };
        Import("left");
        Check(All<MeshCollider>(Load(inGame)).Length == 0);
        Preprocess("baked/left.glb", new ModelImporter());
        Check(All<MeshCollider>(Load(inGame)).Length == 0);
    }

    public static void Run() {
        AssetDatabase.CreateAsset(new LandSettings { layer = "Land" }, LandSettings.AssetPath);
        AssetDatabase.CreateAsset(new Material { name = "Mine" }, "Assets/Land/Materials/LandRock.mat");
        DocksAgree("left");
        DocksAgree("right");
        HullsCollideUnseen();
        OneLevelIsDrawnAtOnce();
        LoneIslandHasGround();
        OnlyThePierCollides();
        StylesHaveMaterialsOfTheirOwn();
        ScatterNeedsNoObjects();
        ScatterFollowsItsObject();
        FeaturesCollideOrTrigger();
        OtherLoadsAreLeftAlone();
    }
}
