// SPDX-License-Identifier: MIT
using System;
using System.IO;
using UnityEditor.AssetImporters;

namespace Landbake.Editing {

    /// <summary>Makes an asset of a .land file, which then goes into builds like any other.</summary>
    [ScriptedImporter(2, "land")]
    public sealed class LandFileImporter : ScriptedImporter {
        public override void OnImportAsset(AssetImportContext context) {
            byte[] bytes = File.ReadAllBytes(context.assetPath);
            ReportRefusal(bytes, context);
            // A file that is refused is still an asset, so that scenes refer to it once it is mended.
            LandAsset land = LandAsset.FromBytes(bytes);
            context.AddObjectToAsset("land", land);
            context.SetMainObject(land);
        }

        static void ReportRefusal(byte[] bytes, AssetImportContext context) {
            try {
                World.FromBytes(bytes).Dispose();
            } catch (LandbakeException refusal) {
                context.LogImportError($"{context.assetPath}: {refusal.Message}");
            } catch (DllNotFoundException) {
                // An editor on a system that has no library can still import, and build for one that has.
            }
        }
    }

}
