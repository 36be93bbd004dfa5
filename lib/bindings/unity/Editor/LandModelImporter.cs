// SPDX-License-Identifier: MIT
using UnityEditor;
using UnityEngine;

namespace Landbake.Editing {

    /// <summary>Sets up each FBX file of an export as it is imported.</summary>
    public sealed class LandModelImporter : AssetPostprocessor {
        public override uint GetVersion() => 3;

        void OnPreprocessModel() {
            if (!ExportImport.Recognise(context)) return;
            var importer = (ModelImporter)assetImporter;
            // Or a file of one island would have that island, which is not at the origin, as its root.
            importer.preserveHierarchy = true;
            // The export counts on the default conversion, which negates x.
            importer.bakeAxisConversion = false;
        }

        void OnPostprocessModel(GameObject model) {
            if (ExportedModel.IsExport(assetPath)) ExportImport.SetUp(model, context);
        }
    }

}
