// SPDX-License-Identifier: MIT
// What C# adds to the plain values of Types.cs, and the values that it has in a form of its own.
using System;
using System.Collections.Generic;

namespace Landbake {

    /// <summary>A refused file or a faulty question. A question that has no answer throws nothing.</summary>
    public sealed class LandbakeException : Exception {
        public Status Status { get; }

        internal LandbakeException(Status status, string reason = null)
            : base(reason ?? Native.Describe(status)) {
            Status = status;
        }
    }

    public partial struct Vec2 {
        public Vec2(double x, double z) {
            X = x;
            Z = z;
        }

        public override string ToString() => FormattableString.Invariant($"[{X}, {Z}]");
    }

    public partial struct Vec3 {
        public Vec3(double x, double y, double z) {
            X = x;
            Y = y;
            Z = z;
        }

        public override string ToString() => FormattableString.Invariant($"[{X}, {Y}, {Z}]");
    }

    [Serializable]
    public partial struct GridCell {
        public GridCell(int x, int z) {
            X = x;
            Z = z;
        }

        public override string ToString() => FormattableString.Invariant($"[{X}, {Z}]");
    }

    [Serializable]
    public partial struct Building {}

    public partial struct SeaRandom {
        public SeaRandom(ulong seed) {
            State = seed;
        }
    }

    /// <summary>How a search for a route ended, and the clearance that it used.</summary>
    public struct Route {
        public Status Status;
        public double Length, Clearance;

        public bool Found => Status == Status.Ok;
    }

    /// <summary>How a search for a route stands, with all that is known of the route.</summary>
    public struct Course {
        public Status Status;
        public double Length, Clearance;
        /// <summary>The length, with each metre multiplied by the cost where it lies.</summary>
        public double Cost;
        /// <summary>The narrowest gap that it passes. Infinite where it passes none, or where that was not
        /// asked.</summary>
        public double Width;
        /// <summary>It ends at the nearest point that the ship can reach, and not at the goal.</summary>
        public bool EndsShort;

        public bool Found => Status == Status.Ok;

        /// <summary>Throws for an error. The finder holds the memory of the points.</summary>
        internal static Course Read(Status status, Native.Course found, object finder, List<Vec2> points) {
            Native.Checked(status);
            found.Path.Fill(points);
            GC.KeepAlive(finder);
            return new Course { Status = status,   Length = found.Length, Clearance = found.Clearance,
                                Cost = found.Cost, Width = found.Width,   EndsShort = found.EndsShort != 0 };
        }
    }

    /// <summary>How the barriers and hazards stand. The default is that of a new game.</summary>
    public struct Mask {
        /// <summary>By Feature.Index. One past the end stands as in a new game.</summary>
        public Passage[] Passages;
        public bool AvoidHazards;
    }

    /// <summary>World.Plan fills these in place.</summary>
    public sealed class StreamingPlan {
        /// <summary>Nearest first.</summary>
        public readonly List<Region> Load = new List<Region>();
        public readonly List<Region> Drop = new List<Region>();
        /// <summary>The portals near at hand that lead to other maps.</summary>
        public readonly List<Feature> Portals = new List<Feature>();
    }

}
