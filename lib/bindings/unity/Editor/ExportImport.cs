// SPDX-License-Identifier: MIT
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Landbake.Editing {

    /// <summary>What the imports of FBX and of glTF share: the project's settings, and depending on
    /// them.</summary>
    static class ExportImport {
        /// <summary>Whether the model is an export. If it is not, a manifest that comes later imports it
        /// again. A known export does not depend on its manifest, which every bake changes.</summary>
        public static bool Recognise(AssetImportContext context) {
            if (ExportedModel.IsExport(context.assetPath)) return true;
            foreach (string manifest in ExportedModel.ManifestPaths(context.assetPath))
                context.DependsOnSourceAsset(manifest);
            return false;
        }

        /// <summary>Gives the model its colliders, and the layer and materials of the settings.</summary>
        public static void SetUp(GameObject model, AssetImportContext context) {
            context.DependsOnArtifact(LandSettings.AssetPath);
            LandSettings settings = LandSettings.Load();
            LandSetup.AddColliders(model, LayerNamed(settings.layer, context));
            LandSetup.ReplaceMaterials(model,
                                       MaterialsIn(settings.materialFolder, LandMaterialsOf(model), context));
        }

        static int LayerNamed(string name, AssetImportContext context) {
            int layer = LayerMask.NameToLayer(name);
            if (layer >= 0) return layer;
            context.LogImportWarning(
                $"landbake: there is no layer \"{name}\"; add it, and reimport {context.assetPath}");
            return 0;
        }

        static IEnumerable<string> LandMaterialsOf(GameObject model) {
            return model.GetComponentsInChildren<Renderer>(true)
                .SelectMany(renderer => renderer.sharedMaterials)
                .Where(material => material != null && ExportedModel.IsLandMaterial(material.name))
                .Select(material => material.name)
                .Distinct();
        }

        static Dictionary<string, Material> MaterialsIn(string folder, IEnumerable<string> names,
                                                        AssetImportContext context) {
            var materials = new Dictionary<string, Material>();
            foreach (string name in names) {
                string path = $"{folder.TrimEnd('/')}/{name}.mat";
                context.DependsOnArtifact(path);
                Material material = AssetDatabase.LoadAssetAtPath<Material>(path);
                if (material != null) materials[name] = material;
            }
            return materials;
        }
    }

}
