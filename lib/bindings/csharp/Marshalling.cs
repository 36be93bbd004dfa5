// SPDX-License-Identifier: MIT
// What the generated calls are built from. It needs no unsafe code, which Unity refuses by default.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Landbake {

    internal static partial class Native {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "landbake";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        /// <summary>Throws for an error, and gives any other status back.</summary>
        public static Status Checked(Status status) {
            if (status != Status.Ok && landbake_is_error(status) != 0) throw new LandbakeException(status);
            return status;
        }

        /// <summary>Throws for an error, and says whether there is an answer.</summary>
        public static bool Answered(Status status) => Checked(status) == Status.Ok;

        public static string Text(IntPtr utf8) {
            int length = 0;
            while (Marshal.ReadByte(utf8, length) != 0) length++;
            var bytes = new byte[length];
            Marshal.Copy(utf8, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        public static string TextOrNull(IntPtr utf8) => Marshal.ReadByte(utf8) == 0 ? null : Text(utf8);

        public static byte[] Utf8(string text) {
            if (text == null || text.IndexOf('\0') >= 0) throw new LandbakeException(Status.BadArgument);
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        public static int IntAt(IntPtr array, int index) => Marshal.ReadInt32(array, index * sizeof(int));

        public static double DoubleAt(IntPtr array, int index) =>
            BitConverter.Int64BitsToDouble(Marshal.ReadInt64(array, index * sizeof(double)));

        /// <summary>For the calls whose structs may grow.</summary>
        public static UIntPtr SizeOf<T>() => (UIntPtr)Marshal.SizeOf<T>();

        public delegate Status Source<T>(T[] items, UIntPtr capacity, out UIntPtr count);

        public static T[] ArrayOf<T>(Source<T> source) {
            Answered(source(null, UIntPtr.Zero, out UIntPtr count));
            var items = new T[(int)count];
            Answered(source(items, count, out count));
            return items;
        }

        public static T[] ArrayOf<T>(int count, Func<int, T> itemAt) {
            var items = new T[count];
            for (int i = 0; i < count; i++) items[i] = itemAt(i);
            return items;
        }

        /// <summary>Null, or an array of one, for the parameter at a position.</summary>
        public static T[] Optional<T>(T? value, int position)
            where T : struct {
            if (!value.HasValue) return null;
            T[] one = Reused<T>.At(position, 1);
            one[0] = value.Value;
            return one;
        }

        public static int[] IndicesOf<T>(IReadOnlyList<T> items, Func<T, int> indexOf, int position) {
            int[] indices = Reused<int>.At(position, items.Count);
            for (int i = 0; i < items.Count; i++) indices[i] = indexOf(items[i]);
            return indices;
        }

        public partial struct Path {
            public void Fill(List<Vec2> points) {
                points.Clear();
                for (int i = 0; i < (int)Count; i++)
                    points.Add(new Vec2(DoubleAt(Points, 2 * i), DoubleAt(Points, 2 * i + 1)));
            }
        }

        public partial struct Indices {
            public List<T> Fill<T>(List<T> list, IReadOnlyList<T> all) {
                list.Clear();
                for (int i = 0; i < (int)Count; i++) list.Add(all[IntAt(Items, i)]);
                return list;
            }
        }
    }

    /// <summary>A thread's arrays for arguments, one for each position, so that a query makes no
    /// garbage.</summary>
    internal static class Reused<T> {
        [ThreadStatic]
        static List<T[]> arrays;

        public static T[] At(int position, int leastLength) {
            if (arrays == null) arrays = new List<T[]>();
            while (arrays.Count <= position) arrays.Add(Array.Empty<T>());
            if (arrays[position].Length < leastLength) arrays[position] = new T[2 * leastLength];
            return arrays[position];
        }
    }

    /// <summary>A world's names as strings, each made once, so that a query makes no garbage.</summary>
    internal sealed class Names {
        readonly Dictionary<long, string> known = new Dictionary<long, string>();

        public string Of(IntPtr text) {
            lock (known) {
                if (!known.TryGetValue(text.ToInt64(), out string name))
                    known[text.ToInt64()] = name = Native.Text(text);
                return name;
            }
        }
    }

}
