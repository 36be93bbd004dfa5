// Stands in for what the package uses of UnityEngine. It shows nothing about how Unity itself behaves.
// What is internal is for the tests alone. Matrices and positions in the world heed translation alone.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine {
    public class SerializeField : Attribute {}
    public class ExecuteAlways : Attribute {}
    public class HideInInspector : Attribute {}
    public class DisallowMultipleComponent : Attribute {}
    public class RequireComponent : Attribute {
        public RequireComponent(Type type) {}
    }
    public class TooltipAttribute : Attribute {
        public TooltipAttribute(string text) {}
    }
    public interface ISerializationCallbackReceiver {
        void OnBeforeSerialize();
        void OnAfterDeserialize();
    }

    public struct Vector3 {
        public float x, y, z;
        public Vector3(float x, float y, float z) {
            this.x = x;
            this.y = y;
            this.z = z;
        }
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public Vector3 normalized => this * (1 / magnitude);
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Cross(Vector3 a, Vector3 b) => new Vector3(a.y * b.z - a.z * b.y,
                                                                         a.z* b.x - a.x * b.z,
                                                                         a.x* b.y - a.y * b.x);
        public static Vector3 ProjectOnPlane(Vector3 a, Vector3 normal) => a - normal * Dot(a, normal);
        public static Vector3 operator*(Vector3 a, float d) => new Vector3(a.x * d, a.y* d, a.z* d);
        public float magnitude => (float)Math.Sqrt(x * x + y * y + z * z);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y,
                                                                              a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y,
                                                                              a.z - b.z);
    }
    public struct Quaternion {
        public float x, y, z, w;
        public Quaternion(float x, float y, float z, float w) {
            this.x = x;
            this.y = y;
            this.z = z;
            this.w = w;
        }
        public static Vector3 operator*(Quaternion q, Vector3 point) {
            var axis = new Vector3(q.x, q.y, q.z);
            return point + Vector3.Cross(axis, Vector3.Cross(axis, point) + point * q.w) * 2;
        }
    }
    public struct Matrix4x4 {
        public float m03, m13, m23;
        Vector3 Offset => new Vector3(m03, m13, m23);
        internal static Matrix4x4 At(Vector3 at) => new Matrix4x4 { m03 = at.x, m13 = at.y, m23 = at.z };
        public static Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s) => At(pos);
        public static Matrix4x4 operator*(Matrix4x4 lhs, Matrix4x4 rhs) => At(lhs.Offset + rhs.Offset);
        public static bool operator ==(Matrix4x4 lhs, Matrix4x4 rhs) => lhs.Equals(rhs);
        public static bool operator !=(Matrix4x4 lhs, Matrix4x4 rhs) => !lhs.Equals(rhs);
        public override bool Equals(object other) => other is Matrix4x4 matrix
                                                     && Offset.Equals(matrix.Offset);
        public override int GetHashCode() => Offset.GetHashCode();
    }
    public struct Mathf {
        public static float Pow(float f, float p) => (float)Math.Pow(f, p);
    }

    public class Object {
        public string name;
        public static void DestroyImmediate(Object obj) {
            if (obj is GameObject node)
                node.transform.SetParent(null, false);
            else
                ((Component)obj).gameObject.Parts.Remove(obj);
        }
    }
    public class ScriptableObject : Object {
        public static T CreateInstance<T>() => Activator.CreateInstance<T>();
    }
    public class Mesh : Object {}
    public class Material : Object {}

    public class GameObject : Object {
        internal readonly List<Object> Parts = new List<Object>();
        public readonly Transform transform;
        public int layer;

        public GameObject(string name) {
            this.name = name;
            transform = AddComponent<Transform>();
        }
        public T AddComponent<T>()
            where T : Component, new() {
            Parts.Add(new T { gameObject = this, name = name });
            return (T)Parts.Last();
        }
        public T GetComponent<T>() => Parts.OfType<T>().SingleOrDefault();
        public bool TryGetComponent<T>(out T part) => (part = GetComponent<T>()) != null;
        public T[] GetComponentsInChildren<T>(bool includeInactive) {
            var below =
                transform.Children.SelectMany(child => child.gameObject.GetComponentsInChildren<T>(true));
            return Parts.OfType<T>().Concat(below).ToArray();
        }
    }

    public class Component : Object {
        public GameObject gameObject;
        public Transform transform => gameObject.transform;
        public bool TryGetComponent<T>(out T part) => gameObject.TryGetComponent(out part);
        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public T[] GetComponentsInChildren<T>(bool includeInactive) =>
            gameObject.GetComponentsInChildren<T>(includeInactive);
    }
    public class Transform : Component, IEnumerable {
        internal readonly List<Transform> Children = new List<Transform>();
        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; }
        public Vector3 localScale { get; set; }
        public Transform parent { get; private set; }
        public Vector3 position => parent == null ? localPosition : parent.position + localPosition;
        public Vector3 forward =>
            new Vector3(2 * localRotation.w * localRotation.y, 0, 1 - 2 * localRotation.y * localRotation.y);
        public Matrix4x4 localToWorldMatrix => Matrix4x4.At(position);
        public int childCount => Children.Count;
        public Transform GetChild(int index) => Children[index];
        public void SetParent(Transform parent, bool worldPositionStays) {
            this.parent?.Children.Remove(this);
            this.parent = parent;
            parent?.Children.Add(this);
        }
        public IEnumerator GetEnumerator() => Children.GetEnumerator();
    }
    public class Behaviour : Component {
        public bool enabled = true;
        public bool isActiveAndEnabled => enabled;
    }
    public class MonoBehaviour : Behaviour {}
    public class Animator : Behaviour {}
    public class Terrain : Behaviour {}
    public class MeshFilter : Component {
        public Mesh sharedMesh;
    }
    public class Renderer : Component {
        public Material[] sharedMaterials;
    }
    public class MeshRenderer : Renderer {}
    public class MeshCollider : Component {
        public Mesh sharedMesh;
        public bool convex, isTrigger;
    }
    public enum ForceMode { Acceleration }
    /// <summary>It turns only about y, and meets nothing.</summary>
    public class Rigidbody : Component {
        Vector3 acceleration, angularAcceleration;
        double yaw;
        public bool isKinematic;
        public Vector3 velocity, angularVelocity;
        public float drag = 0.1f, angularDrag = 0.05f;
#if UNITY_6000_0_OR_NEWER
        public Vector3 linearVelocity => velocity;
        public float linearDamping => drag;
        public float angularDamping => angularDrag;
#endif
        public Vector3 position => transform.position;
        public Quaternion rotation =>
            new Quaternion(0, (float)Math.Sin(yaw / 2), 0, (float)Math.Cos(yaw / 2));
        public void AddForce(Vector3 force, ForceMode mode) => acceleration += force;
        public void AddTorque(Vector3 torque, ForceMode mode) => angularAcceleration += torque;
        internal void Step(float seconds) {
            velocity = (velocity + acceleration * seconds) * (1 - drag * seconds);
            angularVelocity = (angularVelocity + angularAcceleration * seconds) * (1 - angularDrag * seconds);
            acceleration = angularAcceleration = default(Vector3);
            yaw += angularVelocity.y * seconds;
            transform.localPosition += velocity * seconds;
            transform.localRotation = rotation;
        }
    }

    public struct LOD {
        public float screenRelativeTransitionHeight;
        public Renderer[] renderers;
        public LOD(float screenRelativeTransitionHeight, Renderer[] renderers) {
            this.screenRelativeTransitionHeight = screenRelativeTransitionHeight;
            this.renderers = renderers;
        }
    }
    public class LODGroup : Component {
        LOD[] levels;
        public LOD[] GetLODs() => levels;
        public void SetLODs(LOD[] lods) => levels = lods;
        public void RecalculateBounds() {}
    }

    public class MaterialPropertyBlock {}
    public class Graphics {
        internal static readonly List<Matrix4x4> Drawn = new List<Matrix4x4>();
        public static void DrawMeshInstanced(Mesh mesh, int submeshIndex, Material material,
                                             Matrix4x4[] matrices, int count,
                                             MaterialPropertyBlock properties,
                                             Rendering.ShadowCastingMode castShadows, bool receiveShadows,
                                             int layer) {
            if (count > 1023) throw new ArgumentOutOfRangeException(nameof(count));
            Drawn.AddRange(matrices.Take(count));
        }
    }

    public struct ContactPoint {
        public Vector3 point;
    }
    public class Collision {
        public Rigidbody rigidbody;
        public Vector3 relativeVelocity;
        internal Vector3 Point { get; set; }
        public int contactCount = 1;
        public ContactPoint GetContact(int index) => new ContactPoint { point = Point };
    }

    public static class Time {
        public static double fixedTimeAsDouble;
        public static float fixedDeltaTime = 0.02f;
    }
    public static class LayerMask {
        public static int NameToLayer(string name) => Array.IndexOf(new[] { "Default", "Water", "Land" },
                                                                    name);
    }

    public enum LogType { Log, Warning, Error }
    public enum LogOption { NoStacktrace }
    public static class Debug {
        internal static readonly List<string> Console = new List<string>();
        public static void LogFormat(LogType type, LogOption option, Object about, string format,
                                     params object[] values) {
            Console.Add($"{type}: {string.Format(format, values)}");
        }
    }
}

namespace UnityEngine.Rendering {
    public enum ShadowCastingMode { Off, On }
}

namespace UnityEngine.Events {
    public delegate void UnityAction<T>(T arg0);
    public class UnityEvent<T> {
        UnityAction<T> listeners;
        public void AddListener(UnityAction<T> listener) => listeners += listener;
        public void Invoke(T value) => listeners?.Invoke(value);
    }
}
