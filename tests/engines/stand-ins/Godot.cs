// Stands in for what the example uses of Godot 4 and of .NET. It shows nothing about how they behave.
using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;

namespace Godot {
    public enum PropertyHint { None, File }
    public class GlobalClassAttribute : Attribute {}
    public class ExportAttribute : Attribute {
        public ExportAttribute(PropertyHint hint = PropertyHint.None, string hintString = "") {}
    }

    public struct Vector3 {
        public float X, Y, Z;
        public Vector3(float x, float y, float z) {
            X = x;
            Y = y;
            Z = z;
        }
        public bool IsEqualApprox(Vector3 other) => Equals(other);
        public Vector3 MoveToward(Vector3 to, float delta) {
            float x = to.X - X, z = to.Z - Z, part = delta / (float)Math.Sqrt(x * x + z * z);
            return part >= 1 ? to : new Vector3(X + part * x, Y, Z + part * z);
        }
    }

    public class Node {
        public readonly List<Node> Descendants = new List<Node>();
        public string Name;
        public List<Node> FindChildren(string pattern, string type, bool recursive, bool owned) {
            return Descendants.FindAll(node => node.Name.EndsWith(pattern.TrimStart('*')));
        }
        public virtual void _Ready() {}
        public virtual void _ExitTree() {}
        public virtual void _PhysicsProcess(double delta) {}
    }
    public class Node3D : Node {
        public Vector3 GlobalPosition { get; set; }
        public void LookAt(Vector3 target) {}
    }

    public static class GD {
        public static readonly List<string> Warnings = new List<string>();
        public static void PushWarning(string message) => Warnings.Add(message);
    }
    public static class FileAccess {
        public static bool FileExists(string path) => File.Exists(path);
        public static byte[] GetFileAsBytes(string path) => File.ReadAllBytes(path);
    }
    public static class OS {
        public static bool HasFeature(string tag) => false;
        public static string GetExecutablePath() => "";
    }
    public static class ProjectSettings { public static string GlobalizePath(string path) => path; }
}

namespace System.Runtime.InteropServices {
    public delegate IntPtr DllImportResolver(string name, Assembly assembly, DllImportSearchPath? search);
    public static class NativeLibrary {
        public static void SetDllImportResolver(Assembly assembly, DllImportResolver resolver) {}
        public static bool TryLoad(string path, out IntPtr library) => (library = IntPtr.Zero) != IntPtr.Zero;
    }
}
