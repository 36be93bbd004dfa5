// SPDX-License-Identifier: MIT
using System;
using System.Reflection;
using System.Runtime.InteropServices;
using Godot;

namespace Landbake {

    /// <summary>Shows .NET where the runtime is, since under Godot it does not look in the project.</summary>
    public static class NativeLoader {
        const string ProjectFolder = "res://landbake";

        static bool installed;

        /// <summary>Call this before the first query. It takes the assembly's one resolver.</summary>
        public static void Install() {
            if (!installed) NativeLibrary.SetDllImportResolver(typeof(World).Assembly, Resolve);
            installed = true;
        }

        // Zero leaves a library to the usual search.
        static IntPtr Resolve(string name, Assembly assembly, DllImportSearchPath? search) {
            if (name != "landbake") return IntPtr.Zero;
            string folder = OS.HasFeature("editor") ? ProjectSettings.GlobalizePath(ProjectFolder)
                                                    : System.IO.Path.GetDirectoryName(OS.GetExecutablePath());
            string file = OS.HasFeature("windows") ? "landbake.dll" : "liblandbake.so";
            return NativeLibrary.TryLoad(System.IO.Path.Combine(folder, file), out IntPtr library)
                       ? library
                       : IntPtr.Zero;
        }
    }

}
