// Stands in for what the package uses of UnityEditor. It shows nothing about how Unity itself behaves.
// What is internal is for the tests alone.
using System;
using System.Collections.Generic;
using Object = UnityEngine.Object;

namespace UnityEditor {
    public class MenuItem : Attribute {
        public MenuItem(string path) {}
    }
    public class AssetImporter {}
    public class ModelImporter : AssetImporter {
        public bool preserveHierarchy, bakeAxisConversion;
    }
    public class AssetPostprocessor {
        public string assetPath {
            get => context.assetPath;
            set => context.assetPath = value;
        }
        public AssetImporter assetImporter { get; internal set; } = new ModelImporter();
        public AssetImporters.AssetImportContext context { get; } = new AssetImporters.AssetImportContext();
        public virtual uint GetVersion() => 0;
    }

    public static class AssetDatabase {
        static readonly Dictionary<string, Object> assets = new Dictionary<string, Object>();
        public static void CreateAsset(Object asset, string path) => assets[path] = asset;
        public static T LoadAssetAtPath<T>(string path)
            where T : Object {
            return assets.TryGetValue(path, out Object asset) ? (T)asset : null;
        }
        public static bool IsValidFolder(string path) => true;
        public static string CreateFolder(string parentFolder, string newFolderName) => "";
        public static void Refresh() {}
    }
    public static class Selection { public static Object activeObject; }
    public static class EditorApplication {
        public delegate void CallbackFunction();
        public static CallbackFunction delayCall;
    }
    public static class EditorUtility {
        public static bool DisplayCancelableProgressBar(string title, string info, float progress) => false;
        public static void ClearProgressBar() {}
    }
}

namespace UnityEditor.AssetImporters {
    public class ScriptedImporterAttribute : Attribute {
        public ScriptedImporterAttribute(int version, string extension) {}
    }
    public abstract class ScriptedImporter : AssetImporter {
        public abstract void OnImportAsset(AssetImportContext context);
    }
    public class AssetImportContext {
        internal readonly List<string> Dependencies = new List<string>(), Warnings = new List<string>();
        internal readonly List<string> Errors = new List<string>();
        public string assetPath { get; internal set; }
        public Object mainObject { get; private set; }
        public void AddObjectToAsset(string identifier, Object part) {}
        public void SetMainObject(Object main) => mainObject = main;
        public void DependsOnArtifact(string path) => Dependencies.Add(path);
        public void DependsOnSourceAsset(string path) => Dependencies.Add(path);
        public void LogImportWarning(string msg, Object obj = null) => Warnings.Add(msg);
        public void LogImportError(string msg, Object obj = null) => Errors.Add(msg);
    }
}
