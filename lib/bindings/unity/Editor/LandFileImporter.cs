// SPDX-License-Identifier: MIT
using System.IO;
using UnityEditor.AssetImporters;

namespace Landbake.Editing {

    /// <summary>Makes an asset of a .land file, which then goes into builds like any other.</summary>
    [ScriptedImporter(1, "land")]
    public sealed class LandFileImporter : ScriptedImporter {
        public override void OnImportAsset(AssetImportContext context) {
            LandAsset land = LandAsset.FromBytes(File.ReadAllBytes(context.assetPath));
            context.AddObjectToAsset("land", land);
            context.SetMainObject(land);
        }
    }

}
