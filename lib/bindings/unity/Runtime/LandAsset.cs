// SPDX-License-Identifier: MIT
using UnityEngine;

namespace Landbake {

    /// <summary>An imported .land file. Its coordinates are those of a model that is at the origin.</summary>
    public sealed class LandAsset : ScriptableObject, ISerializationCallbackReceiver {
        [SerializeField, HideInInspector]
        byte[] bytes;
        World world;

        /// <summary>Opens on first use, which must be on the main thread. The asset closes it.</summary>
        public World World => world ?? (world = World.FromBytes(bytes));

        // Unity mirrors x on import. The export undoes that for a left-handed map alone.
        double XSign => World.Settings.Handedness == Handedness.Left ? 1 : -1;

        public static LandAsset FromBytes(byte[] bytes) {
            LandAsset asset = CreateInstance<LandAsset>();
            asset.bytes = bytes;
            return asset;
        }

        /// <summary>For points and directions alike, as is ToScene.</summary>
        public Vec2 ToMap(Vector3 scene) => new Vec2(XSign * scene.x, scene.z);

        public Vector3 ToScene(Vec2 map) => ToScene(new Vec3 { X = map.X, Z = map.Z });

        public Vector3 ToScene(Vec3 map) => new Vector3((float)(XSign * map.X), (float)map.Y, (float)map.Z);

        void OnDisable() {
            world?.Dispose();
            world = null;
        }

        void ISerializationCallbackReceiver.OnBeforeSerialize() {}

        // A new bake has come in. Scripts may still hold the old world, so the collector closes it.
        void ISerializationCallbackReceiver.OnAfterDeserialize() => world = null;
    }

}
