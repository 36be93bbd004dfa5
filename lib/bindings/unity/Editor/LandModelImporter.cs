// SPDX-License-Identifier: MIT
using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace Landbake.Editing {

    /// <summary>Sets up each FBX file of an export as it is imported.</summary>
    public sealed class LandModelImporter : AssetPostprocessor {
        public override uint GetVersion() => 2;

        void OnPreprocessModel() {
            if (ExportedModel.IsExport(assetPath)) {
                var importer = (ModelImporter)assetImporter;
                // Or a file of one island would have that island, which is not at the origin, as its root.
                importer.preserveHierarchy = true;
                // The export counts on the default conversion, which negates x.
                importer.bakeAxisConversion = false;
                return;
            }
            // Its manifest may yet come. A known export does not depend on it, as every bake changes it.
            foreach (string manifest in ExportedModel.ManifestPaths(assetPath))
                context.DependsOnSourceAsset(manifest);
        }

        void OnPostprocessModel(GameObject model) {
            if (!ExportedModel.IsExport(assetPath)) return;
            context.DependsOnArtifact(LandSettings.AssetPath);
            LandSettings settings = LandSettings.Load();
            LandSetup.AddColliders(model, LayerNamed(settings.layer));
            LandSetup.ReplaceMaterials(model, MaterialsIn(settings.materialFolder));
        }

        int LayerNamed(string name) {
            int layer = LayerMask.NameToLayer(name);
            if (layer >= 0) return layer;
            context.LogImportWarning(
                $"landbake: there is no layer \"{name}\"; add it, and reimport {assetPath}");
            return 0;
        }

        Dictionary<string, Material> MaterialsIn(string folder) {
            var materials = new Dictionary<string, Material>();
            foreach (string name in ExportedModel.Materials) {
                string path = $"{folder.TrimEnd('/')}/{name}.mat";
                context.DependsOnArtifact(path);
                Material material = AssetDatabase.LoadAssetAtPath<Material>(path);
                if (material != null) materials[name] = material;
            }
            return materials;
        }
    }

}
