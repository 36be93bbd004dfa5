// SPDX-License-Identifier: MIT
// What C# adds to the classes of Types.cs. Properties are copies; methods read the world, so it must still be
// open.
using System.Collections.Generic;

namespace Landbake {

    public sealed partial class Settings {
        /// <summary>One for each ship size, in the map's order.</summary>
        public IReadOnlyList<double> Clearances { get; private set; }

        partial void ReadMore() {
            Clearances = Native.ArrayOf(record.ClearanceCount, i => Native.DoubleAt(record.Clearances, i));
        }
    }

    public sealed partial class Hull {
        /// <summary>Counter-clockwise, with x to the right and z up.</summary>
        public Vec2[] Footprint { get; internal set; }
    }

    public sealed partial class Island {
        /// <summary>The outline, in the map's own order and winding.</summary>
        public Vec2[] Polygon() => RingAt(0);
        public Vec2[][] Holes() => Native.ArrayOf(record.RingCount - 1, i => RingAt(i + 1));
        public Hull[] Hulls() => Native.ArrayOf(record.HullCount, HullWithFootprint);
        public Anchor[] Anchors() => Native.ArrayOf(record.AnchorCount, AnchorAt);

        Hull HullWithFootprint(int index) {
            Hull hull = HullAt(index);
            hull.Footprint = FootprintOf(index);
            return hull;
        }
    }

    public sealed partial class Harbor {
        /// <summary>False when the dock sees no open water.</summary>
        public bool HasSpawn => record.PatrolRows > 0;
        /// <summary>Where patrol ships start, and routes end. Throws when there is none.</summary>
        public Vec2 Spawn => HasSpawn ? record.Spawn : throw new LandbakeException(Status.NoSpawnPoint);
    }

    public sealed partial class Feature {
        public int RegionIndex => record.Region;
        public IReadOnlyList<string> Actors { get; private set; }

        partial void ReadMore() {
            Actors = Native.ArrayOf(record.ActorCount, Actor);
        }
    }

    public sealed partial class Region {
        /// <summary>An estimate of its memory. 0 when it holds nothing, and so has no file.</summary>
        public long Bytes => (long)record.Bytes;

        public List<Region> Neighbors() => Reread().Neighbors.Fill(new List<Region>(), world.Regions);
        public List<Island> Islands() => Reread().Islands.Fill(new List<Island>(), world.Islands);
        public List<Feature> Features() => Reread().Features.Fill(new List<Feature>(), world.Features);

        /// <summary>Throws once the world is closed, when the record's lists are gone.</summary>
        Native.Region Reread() => world.ReadRegion(Index).record;
    }

}
