// SPDX-License-Identifier: MIT
// What native code borrows for one call. Methods.cs finds each by the name of its type, after "Lent".
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Landbake {

    internal struct LentMask : IDisposable {
        GCHandle pin;
        public readonly Native.Mask Record;

        public LentMask(Mask mask) {
            Passage[] passages = mask.Passages ?? Array.Empty<Passage>();
            pin = GCHandle.Alloc(passages, GCHandleType.Pinned);
            Record = new Native.Mask { Passages = pin.AddrOfPinnedObject(), Count = (UIntPtr)passages.Length,
                                       AvoidHazards = mask.AvoidHazards ? (byte)1 : (byte)0 };
        }

        public void Dispose() => pin.Free();
    }

    /// <summary>The mask and the obstacles of a route or a fleet, either of which may be missing.</summary>
    internal struct LentSea : IDisposable {
        readonly LentMask? lent;
        readonly SeaObstacles.Turn? turn;
        public readonly Native.Mask[] Mask;
        public readonly SeaObstaclesHandle Obstacles;

        public LentSea(Mask? mask, SeaObstacles obstacles) {
            turn = obstacles?.Reading();
            lent = mask.HasValue ? new LentMask(mask.Value) : (LentMask?)null;
            Mask = Native.Optional(lent?.Record, 0);
            Obstacles = obstacles?.Handle ?? SeaObstaclesHandle.None;
        }

        public void Dispose() {
            turn?.Dispose();
            lent?.Dispose();
        }
    }

    internal struct LentShipSpec : IDisposable {
        public readonly Native.ShipSpec Record;

        public LentShipSpec(ShipSpec spec) {
            Record = new Native.ShipSpec { Radius = spec.Radius,
                                           Length = spec.Length,
                                           Beam = spec.Beam,
                                           Speed = spec.Speed,
                                           Acceleration = spec.Acceleration,
                                           Braking = spec.Braking,
                                           TurnRadius = spec.TurnRadius,
                                           CanGoAstern = Convert.ToByte(spec.CanGoAstern) };
        }

        public void Dispose() {}
    }

    internal sealed class LentDrop : IDisposable {
        readonly GCHandle[] pins;
        public readonly Native.Drop Record;

        public LentDrop(Drop drop) {
            byte[][] texts = Array.ConvertAll(new[] { drop.Id, drop.Map, drop.Counter }, Native.Utf8);
            pins = Array.ConvertAll(texts, text => GCHandle.Alloc(text, GCHandleType.Pinned));
            Record = new Native.Drop { Id = pins[0].AddrOfPinnedObject(),
                                       Map = pins[1].AddrOfPinnedObject(),
                                       Counter = pins[2].AddrOfPinnedObject(),
                                       Position = drop.Position,
                                       Radius = drop.Radius,
                                       Value = drop.Value };
        }

        public void Dispose() => Array.ForEach(pins, pin => pin.Free());
    }

    internal sealed class LentPointTest : IDisposable {
        public static readonly Native.PointTest Callback = Call;

        readonly Func<Vec2, bool> test;
        GCHandle self;
        ExceptionDispatchInfo failure;

        public LentPointTest(Func<Vec2, bool> test) {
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
            var lent = (LentPointTest)GCHandle.FromIntPtr(context).Target;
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
