// SPDX-License-Identifier: MIT
using System;
using UnityEngine;
using UnityEngine.Events;

namespace Landbake {

    /// <summary>Goes beside a ship's dynamic Rigidbody, and raises one event for each hit on land.</summary>
    [DisallowMultipleComponent, RequireComponent(typeof(Rigidbody))]
    public sealed class LandImpacts : MonoBehaviour {
        public LandAsset land;
        [Tooltip("How long the ship must be clear of land before it can hit again")]
        public float clearSeconds = 0.25f;
        public UnityEvent<Impact> onImpact = new UnityEvent<Impact>();

        ImpactDetector detector;

        // Contacts come once a step, so a shorter time would end a hit between two of them.
        void OnEnable() => detector = new ImpactDetector(Math.Max(clearSeconds, 1.5 * Time.fixedDeltaTime));

        void OnCollisionEnter(Collision collision) {
            if (!Counts(collision)) return;
            Vector3 point = collision.contactCount > 0 ? collision.GetContact(0).point : transform.position;
            float speed = collision.relativeVelocity.magnitude;
            Impact? impact = detector.Enter(Time.fixedTimeAsDouble, land.World, land.ToMap(point), speed);
            if (impact != null) onImpact.Invoke(impact.Value);
        }

        void OnCollisionStay(Collision collision) {
            if (Counts(collision)) detector.Stay(Time.fixedTimeAsDouble);
        }

        // Unity sends collisions to disabled components too.
        bool Counts(Collision collision) {
            Rigidbody other = collision.rigidbody;
            return enabled && other != null && other.TryGetComponent(out LandBody _);
        }
    }

}
