// EXT_mesh_gpu_instancing, which this release of three.js does not read.

/** @import { BufferAttribute, Mesh, Object3D } from "three" */
/** @typedef {{getDependency: (type: string, index: number) => Promise<BufferAttribute>}} Parser */

/**
 * @param {Record<string, number>} attributes
 * @param {Parser} parser
 */
async function matricesOf(attributes, parser) {
    const [places, turns, scales] = await Promise.all(
        ["TRANSLATION", "ROTATION", "SCALE"].map((name) =>
            name in attributes ? parser.getDependency("accessor", attributes[name]) : null,
        ),
    );
    return Array.from({ length: places?.count ?? 0 }, (_, i) =>
        new THREE.Matrix4().compose(
            new THREE.Vector3().fromArray(places?.array ?? [], 3 * i),
            new THREE.Quaternion().fromArray(turns?.array ?? [], 4 * i),
            scales ? new THREE.Vector3().fromArray(scales.array, 3 * i) : new THREE.Vector3(1, 1, 1),
        ),
    );
}

/**
 * Replaces each node that has instances with meshes that draw them.
 * @param {Object3D} scene
 * @param {Parser} parser
 */
export async function drawInstances(scene, parser) {
    /** @type {Object3D[]} */
    const nodes = [];
    scene.traverse((node) => node.userData.gltfExtensions?.EXT_mesh_gpu_instancing && nodes.push(node));
    for (const node of nodes) {
        const matrices = await matricesOf(
            node.userData.gltfExtensions.EXT_mesh_gpu_instancing.attributes,
            parser,
        );
        // A mesh of several materials is loaded as a group.
        for (const part of /** @type {Mesh[]} */ (node.children.length > 0 ? node.children : [node])) {
            // One material cannot serve both kinds of mesh.
            const material = /** @type {import("three").Material} */ (part.material).clone();
            const all = new THREE.InstancedMesh(part.geometry, material, matrices.length);
            matrices.forEach((matrix, i) => all.setMatrixAt(i, matrix));
            node.parent?.add(Object.assign(all, { frustumCulled: false }));
        }
        node.parent?.remove(node);
    }
}
