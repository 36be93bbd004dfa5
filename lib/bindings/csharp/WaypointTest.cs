// SPDX-License-Identifier: MIT
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Landbake {

    /// <summary>Lends a caller's test to native code for one call.</summary>
    internal sealed class WaypointTest : IDisposable {
        public static readonly Native.PointTest Callback = Call;

        readonly Func<Vec2, bool> test;
        GCHandle self;
        ExceptionDispatchInfo failure;

        public WaypointTest(Func<Vec2, bool> test) {
            this.test = test;
            self = GCHandle.Alloc(this);
        }

        public IntPtr Context => GCHandle.ToIntPtr(self);

        /// <summary>Throws what the test threw, which must not unwind through native code.</summary>
        public void Dispose() {
            self.Free();
            failure?.Throw();
        }

        [MonoPInvokeCallback(typeof(Native.PointTest))]
        static byte Call(IntPtr context, Vec2 point) {
            var lent = (WaypointTest)GCHandle.FromIntPtr(context).Target;
            try {
                return lent.test(point) ? (byte)1 : (byte)0;
            } catch (Exception thrown) {
                lent.failure = ExceptionDispatchInfo.Capture(thrown);
                return 1;
            }
        }

        /// <summary>Ahead-of-time compilers know a callback by an attribute of this name.</summary>
        [AttributeUsage(AttributeTargets.Method)]
        sealed class MonoPInvokeCallbackAttribute : Attribute {
            public MonoPInvokeCallbackAttribute(Type type) {}
        }
    }

}
