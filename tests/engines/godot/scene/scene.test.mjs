// What Godot makes of `export --engine godot`, with no add-on and no click.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";

import {
    atMixedSpeeds,
    atSpeeds,
    coastsOf,
    isLand,
    rammings,
    slides,
    snagsOf,
} from "../../../support/launches.mjs";
import { Project, samples, strict } from "../project.mjs";

const square = (x, z, side) => [
    [x, z],
    [x + side, z],
    [x + side, z + side],
    [x, z + side],
];
const near = (a, b, metres) => Math.hypot(...a.map((value, axis) => value - b[axis])) <= metres;
const mirrored = ([x, ...rest]) => [-x, ...rest];
const ofKind = (nodes, kind) => nodes.filter((node) => node.kind === kind);

const commands = [
    "noimp",
    "wheel",
    "col",
    "colonly",
    "convcol",
    "rigid",
    "navmesh",
    "vehicle",
    "occonly",
    "loop",
];
const ids = [
    ...[..."._-$@% "].flatMap((mark, i) => commands.map((word) => `isle${i}${mark}${word}`)),
    ...[
        "big.WHEEL.01",
        "a_noimp% 2",
        "a.b",
        "a_b",
        "a_b_wall",
        "Land",
        "AnimationPlayer",
        "St. Kitts",
        "海图",
        "7",
        "%",
    ],
];
const mover = (id, x, more) => ({
    id,
    kind: "mover",
    at: [x, -300],
    radius: 5,
    path: [
        [x, -260],
        [x + 9, -250],
    ],
    ...more,
});
const movers = [
    mover("ferry", 0, { speed: 8 }),
    mover("ferry_loop", 50, { speed: 5, mode: "loop" }),
    mover("ferry.cycle", 100, { speed: 11, wait: 0 }),
    mover("raft", 150, { speed: 9, mode: "once" }),
];
const lever = { id: "lever", kind: "switch", at: [300, -300], radius: 4, signal: "go" };
const gate = {
    id: "gate",
    kind: "barrier",
    polygon: [
        [400, 0],
        [440, 0],
        [440, 9],
        [409, 9],
        [409, 40],
        [400, 40],
    ],
    signal: "go",
};
const wavy = Array.from({ length: 150 }, (_, i) => {
    const [angle, radius] = [(i * Math.PI) / 75, 2300 + 170 * Math.sin(i * 0.67) + 90 * Math.sin(i * 0.21)];
    return [radius * Math.cos(angle), radius * Math.sin(angle)].map((value) => Math.round(value * 10) / 10);
});
const maps = {
    ids: ids.map((id, i) => ({ id, size: "Reef", polygon: square(100 * i, 0, 50) })),
    features: {
        islands: [],
        features: [
            { id: "start", kind: "spawn", at: [0, 0], start: true },
            ...movers,
            mover("waiter", 200, { signal: "go" }),
            lever,
            gate,
        ],
    },
    large: [{ id: "large", size: "Big", polygon: wavy }],
    forest: [
        {
            id: "wood",
            size: "Big",
            polygon: square(0, 0, 1000),
            terrain: { preset: "hills", scatter: [{ type: "Tree", density: 260 }] },
        },
    ],
    natural: [
        {
            id: "alpha",
            size: "Medium",
            polygon: square(0, 0, 160),
            coast: { style: "tropical", colors: { rock: "#806050" } },
            cityId: "town",
            anchors: [{ edge: 0, type: "Dock" }],
            terrain: { preset: "flat", scatter: [{ type: "Rock", density: 20 }] },
        },
    ],
    bend: [
        {
            id: "bend",
            size: "Medium",
            harborWidth: 0,
            polygon: [
                [0, 0],
                [100, 0],
                [200, -2],
                [200, 100],
                [0, 100],
            ],
        },
    ],
};

class SceneProject extends Project {
    /** Exports a map that is in the project, or else a sample. */
    export(name, ...flags) {
        const map = name in maps ? `${name}.json` : join(samples, `${name}.json`);
        return this.landbake(["export", map, "-o", "land", "--engine", "godot", ...flags]);
    }

    query = (name, question) =>
        JSON.parse(this.landbake(["query", `land/${name}.land`], JSON.stringify(question)).stdout);
    inspect = (name) => JSON.parse(this.landbake(["inspect", `land/${name}.land`, "--json"]).stdout);

    /** Only here are warnings errors, since the import script must raise none in a strict project. */
    import() {
        this.configure(strict);
        this.godot(["--import"]);
        this.configure("");
    }

    /** Runs one of the scripts beside this file, and gives the JSON of its last line. */
    script(name, ...words) {
        const printed = this.godot([
            "--fixed-fps",
            "60",
            "--script",
            join(import.meta.dirname, name),
            "--",
            ...words,
        ]);
        return JSON.parse(printed.trim().split("\n").at(-1));
    }

    describe = (scene, seconds = 0) => this.script("describe.gd", `res://land/${scene}`, `${seconds}`);
}

const project = new SceneProject("scenes");

before(() => {
    for (const [name, map] of Object.entries(maps)) project.write(`${name}.json`, map);
    for (const name of ["ids", "features", "large", "forest", "natural", "aegean"]) project.export(name);
    project.export("bend", "--shore-map", "512", "--format", "gltf");
    project.export("highlands", "--split", "island", "--chunk-size", "256");
    project.import();
});

test("an island is a static body, whatever its id", () => {
    const islands = project.describe("ids.glb").nodes.filter((node) => node.id !== null);
    assert.deepEqual(
        islands.map(({ id, kind }) => [id, kind]),
        ids.map((id) => [id, "StaticBody3D"]),
    );
});

test("no crack opens at any level of a large flat island, and its hulls are those of the .land", () => {
    const { nodes } = project.describe("large.glb");
    const { levels } = nodes.find(({ name }) => name === "large_surface");
    assert.deepEqual(
        levels.map((level) => level.highestGap),
        [0, 0, 0],
    );
    assert.ok(
        levels[1].triangles < 0.6 * levels[0].triangles && levels[2].triangles < 0.6 * levels[1].triangles,
    );
    const skirt = nodes.find(({ name }) => name === "large_underwater");
    assert.deepEqual(
        skirt.withSurface.map((level) => level.highestGap),
        [-10, -10, -10],
    );
    for (const [i, hull] of project.inspect("large").islands[0].hulls.entries()) {
        const { corners } = nodes.find(({ name }) => name === `large_hull_${i}`);
        const wanted = hull.footprint.flatMap(([x, z]) => [
            [-x, hull.minY, z],
            [-x, hull.maxY, z],
        ]);
        assert.ok(
            corners.length >= 6 &&
                corners.every((corner) => wanted.some((other) => near(corner, other, 0.001))),
        );
    }
});

test("movers all sail at once, as the runtime has them, and one that waits for a signal stays", () => {
    const { nodes, tracks } = project.describe("features.glb", 40);
    for (const { id } of movers) {
        for (const second of [3, 7, 19, 39]) {
            const { position } = project.query("features", { op: "pose", mover: id, seconds: second });
            const [x, , z] = tracks[id][second];
            // A frame or two behind, at most.
            assert.ok(near([-x, z], position, 0.4), `${id} after ${second} s`);
        }
    }
    assert.deepEqual(tracks.waiter.at(-1), tracks.waiter[0]);
    assert.equal(nodes.find(({ id }) => id === "lever").kind, "Area3D");
    const solid = nodes.filter(({ parent, disabled }) => parent === "gate" && disabled === false);
    assert.deepEqual(
        solid.map(({ name }) => name),
        ["gate_wall"],
    );
});

test("a forest is a few chunks, with each tree in its place, on ground that has its blend weights", () => {
    const { nodes } = project.describe("forest.glb");
    assert.ok(nodes.length < 1000);
    const chunks = ofKind(nodes, "MultiMeshInstance3D").map(({ things }) => things);
    for (const things of chunks) assert.ok(things.every((thing) => near(thing, things[0], 250)));
    const trees = project.inspect("forest").terrains[0].scatter.map(({ position }) => mirrored(position));
    const all = chunks.flat();
    assert.ok(trees.length > 20_000 && all.length === trees.length);
    for (const tree of trees.filter((_, i) => i % 100 === 0))
        assert.ok(all.some((thing) => near(thing, tree, 0.001)));

    const { blends, levels } = nodes.find(({ name }) => name === "wood_surface");
    assert.deepEqual(
        levels.map((level) => level.highestGap),
        [0, 0, 0],
    );
    const skirt = nodes.find(({ name }) => name === "wood_underwater");
    assert.deepEqual(
        skirt.withSurface.map((level) => level.highestGap),
        [-10, -10, -10],
    );
    assert.ok(blends.LandGrass[0] > 0.5 && Math.abs(blends.LandGrass.reduce((a, b) => a + b) - 1) < 0.01);
    assert.equal(nodes.find(({ name }) => name === "wood_ground_collider").kind, "StaticBody3D");
});

test("a natural coast has its tints and textures, meets its seabed, and has a pier to stand on", () => {
    const { nodes } = project.describe("natural.glb");
    const [surface, seabed, pier, collider] = ["surface", "underwater", "pier", "pier_collider"].map((part) =>
        nodes.find(({ name }) => name === `alpha_${part}`),
    );
    // Godot would make a material whose name ends in "-alpha" transparent.
    assert.ok("LandRock-of-alpha_id" in surface.materials);
    for (const material of [surface, seabed].flatMap(({ materials }) => Object.values(materials)))
        assert.deepEqual(material, { isOpaque: true, isTinted: true, isTiled: true });
    assert.equal(seabed.withSurface.length, 3);
    assert.ok(seabed.withSurface.every((level) => level.highestGap < -1));
    assert.deepEqual([pier.kind, collider.kind], ["MeshInstance3D", "StaticBody3D"]);
    assert.deepEqual(
        nodes
            .filter(({ parent }) => parent === collider.name)
            .map(({ shape, disabled }) => [shape, disabled]),
        [["ConcavePolygonShape3D", false]],
    );
    assert.equal(nodes.find(({ name }) => name === "alpha_wall").disabled, false);
});

test("a scene of one island gets the same care", () => {
    const [file] = fs.readdirSync(project.path("land/highlands")).filter((name) => name.endsWith(".glb"));
    const { nodes } = project.describe(`highlands/${file}`);
    assert.ok(ofKind(nodes, "MultiMeshInstance3D").length > 0);
    assert.ok(nodes.some(({ name, levels }) => name.includes("_chunk_") && levels.length === 3));
});

test("the shore map keeps its 16 bits", () => {
    const row = project.script("shore.gd", "res://land/bend.shore.dds");
    const { bounds, range } = JSON.parse(project.read("land/bend.manifest.json")).outputs.find(
        (file) => file.range,
    );
    const pixel = (bounds.bottomRight[0] - bounds.topLeft[0]) / row.length;
    const offTheEastShore = row
        .map((value, i) => [value, bounds.topLeft[0] + (i + 0.5) * pixel - 200])
        .filter(([, metres]) => metres > 0 && metres < range);
    assert.ok(offTheEastShore.length > 50);
    for (const [value, metres] of offTheEastShore)
        assert.ok(Math.abs((2 * value - 1) * range - metres) < 0.005);
});

for (const engine of ["GodotPhysics3D", "Jolt Physics"]) {
    const sail = (scene, launches, ...words) => {
        project.configure(`[physics]\n3d/physics_engine="${engine}"`);
        project.write("launches.json", launches);
        return project.script("sail.gd", `res://land/${scene}`, "res://launches.json", ...words);
    };

    test(`a ship slides along the coast in ${engine}`, (t) => {
        const launches = atMixedSpeeds(slides(coastsOf(project.inspect("aegean"))));
        const { tried, snagged } = snagsOf(launches, sail("aegean.glb", launches));
        const onHulls = snagsOf(launches, sail("aegean.glb", launches, "hulls")).snagged;
        t.diagnostic(`of ${tried} vertices, ${snagged} snag on walls and ${onHulls} on hulls`);
        assert.ok(tried > 1000 && snagged <= 0.01 * tried);
        // Jolt slides on hulls too. The other engine shows that these launches can snag.
        if (engine === "GodotPhysics3D") assert.ok(onHulls > 0.01 * tried);

        const pastBend = atSpeeds(
            slides(coastsOf(project.inspect("bend"))),
            Array.from({ length: 21 }, (_, i) => 5 + 1.25 * i),
        );
        assert.deepEqual(snagsOf(pastBend, sail("bend.gltf", pastBend)), { tried: 5, snagged: 0 });
    });

    test(`no ship gets into the land at 30 m/s in ${engine}`, (t) => {
        const coasts = coastsOf(project.inspect("aegean"));
        const launches = rammings(coasts);
        t.diagnostic(`${launches.length} rammings`);
        assert.ok(launches.length > 2000);
        assert.deepEqual(
            sail("aegean.glb", launches).filter(({ end }) => isLand(coasts, end)),
            [],
        );
    });
}

test("an export keeps the scene's id and the user's settings, and Godot's changes do not make it stale", () => {
    const imported = project.read("land/large.glb.import");
    assert.match(imported, /uid="uid:/);
    project.export("large", "--check");

    const chosen = imported.replace("nodes/root_scale=1.0", "nodes/root_scale=2.0");
    project.write(
        "land/large.glb.import",
        chosen.replace("disable_compression=true", "disable_compression=false"),
    );
    assert.throws(() => project.export("large", "--check"), /stale/);
    project.export("large");
    assert.equal(project.read("land/large.glb.import"), chosen);
});

test("a script of the user's can extend landbake's", () => {
    const body = ["super(scene)", 'scene.get_child(0).name = "mine"', "return scene"].join("\n\t");
    project.write(
        "mine.gd",
        `@tool\nextends "land/large.import.gd"\nfunc _post_import(scene: Node) -> Object:\n\t${body}\n`,
    );
    const settings = project.read("land/large.glb.import").replace('"large.import.gd"', '"res://mine.gd"');
    project.write("land/large.glb.import", settings);
    assert.match(project.export("large").stderr, /must extend large\.import\.gd/);
    project.import();
    const surface = project.describe("large.glb").nodes.find(({ name }) => name === "large_surface");
    assert.deepEqual([surface.parent, surface.levels.length], ["mine", 3]);
});
