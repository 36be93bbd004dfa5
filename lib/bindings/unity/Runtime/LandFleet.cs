// SPDX-License-Identifier: MIT
using System.Collections.Generic;
using UnityEngine;

namespace Landbake {

    /// <summary>Steers each ship that has a LandHelm round land and the others, once in each physics
    /// step.</summary>
    [DisallowMultipleComponent]
    public sealed class LandFleet : MonoBehaviour {
        public LandAsset land;
        [Tooltip("Chooses where patrols and rovers go")]
        public int seed;
        [Tooltip("The steps of route search that all ships share in one physics step")]
        public int searchBudget = 1000;

        readonly Dictionary<int, LandHelm> helms = new Dictionary<int, LandHelm>();
        Fleet core;
        World world;

        /// <summary>How the barriers stand. With null, they are as in a new game.</summary>
        public Mask? Mask { get; set; }
        /// <summary>What the ships keep clear of. They are yours to dispose of.</summary>
        public SeaObstacles Obstacles { get; set; }

        /// <summary>The fleet itself, in the map's coordinates. When the land has another world, there is a
        /// new one, and each ship loses its order.</summary>
        public Fleet Core {
            get {
                if (world != land.World) Renew();
                return core;
            }
        }

        internal int Enrol(LandHelm helm) {
            int ship =
                Core.Add(helm.spec, land.ToMap(helm.transform.position), land.ToMap(helm.transform.forward));
            helms.Add(ship, helm);
            return ship;
        }

        internal void Dismiss(int ship) {
            if (helms.Remove(ship)) core.Remove(ship);
        }

        void FixedUpdate() {
            Core.SetSearchBudget(searchBudget);
            foreach (LandHelm helm in helms.Values) helm.Report();
            core.Update(Time.fixedDeltaTime, Mask, Obstacles);
            foreach (LandHelm helm in helms.Values) helm.Obey(core.State(helm.Ship), Time.fixedDeltaTime);
            // A listener may remove ships, or change the land.
            for (ShipEvent? next = core.NextEvent(); next != null; next = core?.NextEvent()) {
                if (helms.TryGetValue(next.Value.Ship, out LandHelm helm))
                    helm.onNews.Invoke(next.Value.News);
            }
        }

        void OnDestroy() => Close();

        void Renew() {
            var ships = new List<LandHelm>(helms.Values);
            Close();
            core = new Fleet(land.World, (uint)seed);
            world = land.World;
            foreach (LandHelm helm in ships) helm.Join();
        }

        void Close() {
            foreach (LandHelm helm in new List<LandHelm>(helms.Values)) helm.Leave();
            core?.Dispose();
            core = null;
            world = null;
        }
    }

}
