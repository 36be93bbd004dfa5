// What the 3D view adds to the GLB's materials.

export const WATER = new THREE.Color(0x1f6289).convertSRGBToLinear();

/**
 * Makes a lit material take the water's colour below the waterline: by 70% at once, and wholly in the deep.
 * @param {import("three").Shader} shader
 */
function fadeUnderWater(shader) {
    const next = "#include <tonemapping_fragment>";
    shader.fragmentShader = shader.fragmentShader.replace(
        next,
        `float seaDepth = dot(viewMatrix[1].xyz, vViewPosition) - cameraPosition.y;
        if (seaDepth > 0.05)
            gl_FragColor.rgb = mix(vec3(${WATER.toArray()}), gl_FragColor.rgb, 0.3 * exp(-seaDepth / 5.0));
        ${next}`,
    );
}

/**
 * Lays the texture along the axis that each triangle faces most, for a mesh that has no UVs.
 * @param {import("three").Shader} shader
 * @param {number} tileSize Metres.
 */
function projectTexture(shader, tileSize) {
    shader.uniforms.tileSize = { value: tileSize };
    shader.vertexShader = `uniform float tileSize; varying vec3 vTiles;\n${shader.vertexShader}`.replace(
        "#include <uv_vertex>",
        "vTiles = position / tileSize;",
    );
    shader.fragmentShader = `varying vec3 vTiles;\n${shader.fragmentShader}`.replace(
        "#include <map_fragment>",
        `vec3 facing = abs(cross(dFdx(vTiles), dFdy(vTiles)));
        vec2 tiles = facing.y > max(facing.x, facing.z) ? vTiles.xz : facing.x > facing.z ? vTiles.zy : vTiles.xy;
        diffuseColor *= mapTexelToLinear(texture2D(map, tiles));`,
    );
}

/**
 * Each mesh gets a material of its own, since one cannot serve meshes of different kinds. Those that
 * build/scene_merging.hpp has merged lack some attributes.
 * @param {import("three").Mesh} mesh
 */
export function shade(mesh) {
    if (!(mesh.material instanceof THREE.MeshStandardMaterial)) return;
    const geometry = /** @type {import("three").BufferGeometry} */ (mesh.geometry);
    const material = (mesh.material = mesh.material.clone());
    material.flatShading = !geometry.attributes.normal;
    material.onBeforeCompile = fadeUnderWater;
    if (!material.map || geometry.attributes.uv) return;
    Object.assign(material, { extensions: { derivatives: true } }).onBeforeCompile = (shader) => {
        fadeUnderWater(shader);
        projectTexture(shader, mesh.userData.tileSize);
    };
}
