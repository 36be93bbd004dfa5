// SPDX-License-Identifier: MIT
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Landbake.Editing {

    /// <summary>What an export for Unity looks like. Paths have forward slashes, as Unity's do.</summary>
    public static class ExportedModel {
        static readonly Regex LandMaterialName = new Regex("^Land(Sand|Rock|Grass|Snow|Ore|Basalt)(-|$)");
        static readonly Regex HullName = new Regex("^(.+)_hull_[0-9]+$");
        static readonly Regex SolidName = new Regex("_(ground|pier|(formation|solid)_[0-9]+)_colliderx*$");

        /// <summary>Where a model's manifest would be: beside it, or beside its folder when split.</summary>
        public static IEnumerable<string> ManifestPaths(string model) {
            yield return Path.ChangeExtension(model, ".manifest.json");
            string folder = FolderOf(model).TrimEnd('/');
            if (folder.Contains("/")) yield return folder + ".manifest.json";
        }

        /// <summary>Whether an export for Unity wrote this file. No other model may be changed.</summary>
        public static bool IsExport(string model) => ManifestPaths(model).Any(path => Lists(path, model));

        /// <summary>Those of one node's children that are hulls: they stand beside their surface.</summary>
        public static ISet<string> HullsAmong(IEnumerable<string> siblings) {
            var names = new HashSet<string>(siblings);
            return new HashSet<string>(names.Where(name => names.Contains(SurfaceOfHull(name))));
        }

        /// <summary>Whether a node is a concave collider: of ground, a pier, a formation or a
        /// landmark.</summary>
        public static bool IsSolid(string name) => SolidName.IsMatch(name);

        /// <summary>Whether a material is the land's own. That of a natural coast may have a
        /// suffix.</summary>
        public static bool IsLandMaterial(string name) => LandMaterialName.IsMatch(name);

        /// <summary>Whether a child of a feature is a piece of its trigger.</summary>
        public static bool IsTrigger(string name, string parent) {
            return Regex.IsMatch(name, $"^{Regex.Escape(parent)}_trigger[0-9]+$");
        }

        static string SurfaceOfHull(string name) {
            Match hull = HullName.Match(name);
            return hull.Success ? hull.Groups[1].Value + "_surface" : null;
        }

        static bool Lists(string manifest, string model) {
            if (!File.Exists(manifest)) return false;
            string json = File.ReadAllText(manifest);
            string file = model.Substring(FolderOf(manifest).Length);
            return HasMember(json, "engine", "unity") && HasMember(json, "file", file);
        }

        // Enough for a manifest, in which only characters that no portable file name has are escaped.
        static bool HasMember(string json, string key, string value) {
            return Regex.IsMatch(json, $"\"{key}\"\\s*:\\s*\"{Regex.Escape(value)}\"");
        }

        static string FolderOf(string path) => path.Substring(0, path.LastIndexOf('/') + 1);
    }

}
