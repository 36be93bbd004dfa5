// SPDX-License-Identifier: MIT
#if LANDBAKE_GLTFAST
using GLTFast;
using GLTFast.Addons;
using UnityEditor;
using UnityEditor.AssetImporters;

namespace Landbake.Editing {

    /// <summary>
    /// Sets up each glTF file of an export as glTFast imports it. Unity shows a postprocessor such a file
    /// only before the import, and glTFast shows an add-on the objects but not the asset. So it takes both.
    /// </summary>
    public sealed class LandGltfImporter : AssetPostprocessor {
        /// <summary>The import of an export, until glTFast starts on it. Other loads find null.</summary>
        static AssetImportContext starting;

        static LandGltfImporter() => ImportAddonRegistry.RegisterImportAddon(new Addon());

        public override uint GetVersion() => 2;

        void OnPreprocessAsset() {
            // By name, as the class is internal to glTFast.
            bool isGltfast = assetImporter.GetType().FullName == "GLTFast.Editor.GltfImporter";
            starting = isGltfast && ExportImport.Recognise(context) ? context : null;
        }

        sealed class Addon : ImportAddon {
            public override void CreateImportInstance(GltfImportBase import) {
                if (starting != null) new ExportAddon(starting).Inject(import);
                starting = null;
            }
        }

        sealed class ExportAddon : ImportAddonInstance {
            readonly AssetImportContext context;

            public ExportAddon(AssetImportContext context) => this.context = context;

            public override void Inject(GltfImportBase import) => import.AddImportAddonInstance(this);

            public override void Inject(IInstantiator instantiator) {
                var objects = (GameObjectInstantiator)instantiator;
                objects.EndSceneCompleted += () => {
                    GltfastScene.Finish(objects.SceneTransform);
                    ExportImport.SetUp(objects.SceneTransform.gameObject, context);
                };
            }

            public override bool SupportsGltfExtension(string extensionName) => false;

            public override void Dispose() {}
        }
    }

}
#endif
