// SPDX-License-Identifier: MIT
namespace Landbake {

    /// <summary>One hit of a ship on land.</summary>
    public struct Impact {
        /// <summary>The shore nearest to the contact, in the map's coordinates, and its island.</summary>
        public Hit Shore;
        public double Speed;
        /// <summary>0 below the map's least speed for damage.</summary>
        public long Damage;
        public string Faction;
    }

    /// <summary>
    /// Makes one impact of the contacts that one ship has with land, which come for each pair of colliders.
    /// A hit ends by time and not by a count of exits, because a collider that is disabled reports none.
    /// </summary>
    public sealed class ImpactDetector {
        readonly double clearSeconds;
        double lastContact = double.NegativeInfinity;

        /// <param name="clearSeconds">How long a ship is clear of land before it can hit again.</param>
        public ImpactDetector(double clearSeconds) {
            this.clearSeconds = clearSeconds;
        }

        /// <summary>A contact begins. Gives null when it is part of a hit that is under way.</summary>
        public Impact? Enter(double time, World world, Vec2 point, double speed) {
            bool wasClear = time - lastContact > clearSeconds;
            lastContact = time;
            // The shore's normal is true on a seam too, where a collider's may be that of an inner face.
            Hit? shore = wasClear ? world.Shore(point) : null;
            if (shore == null) return null;
            var impact = new Impact { Shore = shore.Value, Speed = speed, Damage = world.Damage(speed) };
            impact.Faction = world.Settings.Faction;
            return impact;
        }

        /// <summary>A contact goes on.</summary>
        public void Stay(double time) => lastContact = time;
    }

}
