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
    const islands = scene.children
        .filter((node) => node.userData.id)
        .map((node) => {
            const sides = new Map();
            const facts = { id: node.userData.id, hulls: node.userData.hulls.length, area: 0, hasUvs: false };
            node.children[0].traverse(({ geometry, matrixWorld }) => {
                for (let i = 0; i < (geometry?.index.count ?? 0); i += 3) {
                    const [a, b, c] = [0, 1, 2].map((k) =>
                        new THREE.Vector3()
                            .fromBufferAttribute(geometry.attributes.position, geometry.index.getX(i + k))
                            .applyMatrix4(matrixWorld),
                    );
                    facts.area += b.clone().sub(a).cross(c.clone().sub(a)).y / 2;
                    facts.hasUvs ||= "uv" in geometry.attributes;
                    for (const [from, to] of [
                        [a, b],
                        [b, c],
                        [c, a],
                    ].filter(([p, q]) => (p.y !== 0 || q.y !== 0) && !p.equals(q))) {
                        for (const [key, step] of [
                            [`${[...from, ...to]}`, 1],
                            [`${[...to, ...from]}`, -1],
                        ])
                            sides.set(key, (sides.get(key) ?? 0) + step);
                    }
                }
            });
            const anchors = node.children.slice(1);
            return {
                ...facts,
                gaps: [...sides.values()].filter(Boolean).length,
                anchors: anchors.map((anchor) => placeOf(anchor.matrixWorld)),
                heights: anchors.map((anchor) => new THREE.Box3().setFromObject(anchor).max.y),
            };
        });
    return { islands, instances };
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
            assert.deepEqual([read.id, read.hulls, read.gaps, read.hasUvs], [id, hulls.length, 0, false]);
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

await browser.close();
rmSync(folder, { recursive: true });
