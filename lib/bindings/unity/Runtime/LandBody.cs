// SPDX-License-Identifier: MIT
using UnityEngine;

namespace Landbake {

    /// <summary>Marks the body of an island, so that a ship knows land on any layer.</summary>
    [DisallowMultipleComponent]
    public sealed class LandBody : MonoBehaviour {}

}
