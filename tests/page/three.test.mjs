// The web export, as a current three.js with its meshopt decoder reads it in a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { launch } from "./browser.mjs";

const project = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "landbake-"));
const landbake = (...words) =>
    execFileSync(process.env.LANDBAKE, words, { cwd: folder, stdio: "pipe", maxBuffer: Infinity });

const browser = await launch();
const page = await browser.newPage();
// Every request is answered from disk, so none leaves the browser.
await page.route("**/*", (route) => {
    const [, root, ...rest] = decodeURIComponent(new URL(route.request().url()).pathname).split("/");
    if (!root)
        return route.fulfill({
            contentType: "text/html",
            body: '<script type="importmap">{"imports": {"three": "/three/build/three.module.js"}}</script>',
        });
    return route.fulfill({
        path: join(root === "three" ? join(project, "tests/node_modules/three-current") : folder, ...rest),
    });
});
await page.goto("http://localhost/");

/** Runs in the browser. Gives each island's facts, and every drawn anchor's place, in the map's coordinates. */
async function survey(url) {
    const THREE = await import("three");
    const { GLTFLoader } = await import("/three/examples/jsm/loaders/GLTFLoader.js");
    const { MeshoptDecoder } = await import("/three/examples/jsm/libs/meshopt_decoder.module.js");
    const { scene } = await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).loadAsync(url);
    scene.updateMatrixWorld();
    const placeOf = (matrix) => {
        const { x, y, z } = new THREE.Vector3().setFromMatrixPosition(matrix);
        const forward = new THREE.Vector3(0, 0, 1).transformDirection(matrix);
        return [-x, y, z, -forward.x, forward.z];
    };
    const instances = [];
    scene.traverse((object) => {
        for (let i = 0; object.isInstancedMesh && i < object.count; i++)
            instances.push(placeOf(new THREE.Matrix4().fromArray(object.instanceMatrix.array, 16 * i)));
    });
    const meshesOf = (node) => node.getObjectsByProperty("isMesh", true);
    const trianglesOf = (node) =>
        meshesOf(node).flatMap(({ geometry: { index, attributes }, matrixWorld }) =>
            Array.from({ length: index.count / 3 }, (_, i) =>
                [0, 1, 2].map((k) =>
                    new THREE.Vector3()
                        .fromBufferAttribute(attributes.position, index.getX(3 * i + k))
                        .applyMatrix4(matrixWorld),
                ),
            ),
        );
    /** The heights at which the triangles are open, from the highest. */
    const gapsOf = (triangles) => {
        const sides = new Map();
        for (const corners of triangles) {
            for (const [k, to] of corners.entries()) {
                const from = corners.at(k - 1);
                for (const [key, step] of [
                    [`${[...from, ...to]}`, 1],
                    [`${[...to, ...from]}`, -1],
                ])
                    sides.set(key, (sides.get(key) ?? 0) + step);
            }
        }
        const open = [...sides].filter(([, count]) => count !== 0);
        return [...new Set(open.map(([key]) => Number(key.split(",")[1])))].sort((a, b) => b - a);
    };
    const isPainted = ({ geometry: { attributes }, material: { map, vertexColors, flatShading } }) =>
        vertexColors &&
        !flatShading &&
        "uv" in attributes &&
        map?.image.width > 0 &&
        map.wrapS === THREE.RepeatWrapping;
    const allLand = [];
    const islands = scene.children
        .filter((node) => node.userData.id)
        .map(({ userData, children }) => {
            const land = [children[0], children.find(({ name }) => name.endsWith("_underwater"))];
            const [above, below] = land.map(trianglesOf);
            allLand.push(above, below);
            const anchors = children.filter((child) => child.userData.type);
            return {
                id: userData.id,
                hulls: userData.hulls.length,
                area: above.reduce(
                    (sum, [a, b, c]) => sum + b.clone().sub(a).cross(c.clone().sub(a)).y / 2,
                    0,
                ),
                hasUvs: land.flatMap(meshesOf).some(({ geometry }) => "uv" in geometry.attributes),
                isPainted: land.flatMap(meshesOf).every(isPainted),
                gaps: [gapsOf(above), gapsOf([...above, ...below])],
                ground: children.filter((child) => child.userData.isGround).map(({ name }) => name),
                anchors: anchors.map((anchor) => placeOf(anchor.matrixWorld)),
                heights: anchors.map((anchor) => new THREE.Box3().setFromObject(anchor).max.y),
            };
        });
    return { islands, instances, gaps: gapsOf(allLand.flat()) };
}

const areaOf = (ring) =>
    Math.abs(ring.reduce((sum, [x, z], i) => sum + x * ring.at(i - 1)[1] - z * ring.at(i - 1)[0], 0)) / 2;
const isNear = (a, b) => a.every((number, i) => Math.abs(number - b[i]) < 0.002);

for (const [name, format, ...flags] of [
    ["aegean", "glb"],
    ["port", "gltf", "--lods"],
    ["port", "glb", "--instancing"],
]) {
    await test(`three.js reads ${name}.${format} ${flags}`, async () => {
        landbake(
            "export",
            join(project, "samples", `${name}.json`),
            "-o",
            ".",
            "--engine",
            "web",
            "--format",
            format,
            ...flags,
        );
        const baked = JSON.parse(landbake("inspect", `${name}.land`, "--json")).islands;
        const { islands, instances } = await page.evaluate(survey, `/out/${name}.${format}`);
        assert.equal(islands.length, baked.length);
        for (const [i, { id, polygon, holes, hulls, anchors }] of baked.entries()) {
            const read = islands[i];
            assert.deepEqual(
                [read.id, read.hulls, read.gaps, read.hasUvs],
                [id, hulls.length, [[0], [-10]], false],
            );
            const area = holes.reduce((rest, hole) => rest - areaOf(hole), areaOf(polygon));
            assert.ok(Math.abs(read.area / area - 1) < 0.002, `${id}: ${read.area} for ${area}`);
            for (const [k, { type, position, forward }] of anchors.entries()) {
                const drawnAt = flags.includes("--instancing") ? instances : [read.anchors[k]];
                assert.ok(
                    drawnAt.some((place) => isNear(place, [...position, ...forward])),
                    `${id} ${type}`,
                );
                if (type === "Lighthouse" && instances.length === 0)
                    assert.ok(isNear([read.heights[k]], [position[1] + 22.4]));
            }
        }
    });
}

await test("three.js shows a natural coast's tints and textures, and one seabed that meets every island", async () => {
    landbake("export", join(project, "tests/engines/quay.json"), "-o", ".", "--engine", "web");
    const { islands, gaps } = await page.evaluate(survey, "/out/quay.glb");
    assert.ok(islands[0].isPainted);
    assert.deepEqual(islands[0].ground, ["quay_surface", "quay_pier"]);
    // Only the rim of the sea floor is open.
    assert.ok(gaps.length === 1 && gaps[0] <= -10, `${gaps}`);
});

await test("a skirt meets its surface on the coarse steps of a large island, whatever its shape", async () => {
    landbake("export", join(project, "tests/corpus/hard-shapes.json"), "-o", ".", "--engine", "web");
    for (const { id, gaps } of (await page.evaluate(survey, "/out/hard-shapes.glb")).islands)
        assert.deepEqual(gaps[1], [-10], id);
});

await browser.close();
rmSync(folder, { recursive: true });
