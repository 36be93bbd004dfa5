// @ts-check
// Times the web package in Node.js against the native libraries. docs/performance.md has the figures. The
// sides take 15 turns of 3 passes, each side's fastest counts, and the sums of their answers must be equal.
// NATIVE names the program of native.cpp, and tests/web/support.mjs has the other variables.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { exportMap, importBuilt, run, write } from "../../web/support.mjs";

const { Game, init, World } = await importBuilt("node.js");
await init();

/** @typedef {{ x: number, z: number }} Vec2 */

/**
 * Each kind of work takes a point, a point 30 m from it, and a far one.
 * @type {(bytes: Uint8Array) => Record<string, (a: Vec2, b: Vec2, far: Vec2) => number>}
 */
function worksOn(bytes) {
    const [world, game] = [World.fromBytes(bytes), Game.open()];
    game.addMap("map", world);
    game.setFlag("cave_key");
    if (world.features.length > 0) game.start();
    const mask = game.mask();
    return {
        // As in native.cpp, the sum takes no jump on the answer.
        contains: (a) => Number(world.contains(a) !== null),
        segment: (a, b) => (world.segmentBlocked(a, b) ? 1 : 0),
        "masked segment": (a, b) => (world.maskedSegmentBlocked(mask, a, b) ? 1 : 0),
        raycast: (a, b) => world.raycast(a, b)?.distance ?? 0,
        shore: (a) => world.shore(a).distance,
        steer: (a, _, far) => world.steer(a, far).turn,
        wander: (a, b) => world.wander({ state: 7n }, a, b, 100).point.x,
        route: (a, _, far) => world.route(a, far).length,
        ground: (a) => world.ground(a)?.point.y ?? 0,
        open() {
            const opened = World.fromBytes(bytes);
            opened.dispose();
            return opened.islands.length;
        },
        update(a) {
            game.move({ x: -130 + a.x / 4096, z: 170 }, 3);
            game.advance(1 / 60);
            while (game.nextEvent());
            return 1;
        },
        flag: () => (game.hasFlag("cave_key") ? 1 : 0),
        save: () => game.json().length,
    };
}

/**
 * Seeded points within 30 m of a vertex, on each axis.
 * @type {(bytes: Uint8Array, count: number) => Vec2[]}
 */
function pointsNearShore(bytes, count) {
    let seed = 1;
    const share = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
    const vertices = World.fromBytes(bytes).islands.flatMap((/** @type {any} */ island) => island.polygon());
    return Array.from({ length: count }, () => {
        const { x, z } = vertices[Math.floor(share() * vertices.length)];
        return { x: x + 60 * share() - 30, z: z + 60 * share() - 30 };
    });
}

/** As `time` in native.cpp. @type {(points: Vec2[], work: (...points: Vec2[]) => number) => number[]} */
function time(points, work) {
    let [least, sum] = [Infinity, 0];
    for (let turn = 0; turn < 3; turn++) {
        const start = performance.now();
        sum = 0;
        for (let i = 0; i + 1 < points.length; i++)
            sum += work(points[i], { x: points[i].x + 18, z: points[i].z + 24 }, points[i + 1]);
        least = Math.min(least, performance.now() - start);
    }
    return [(1e6 * least) / (points.length - 1), sum];
}

/** @type {(ns: number) => string} */
const inWords = (ns) => (ns < 1000 ? `${ns.toFixed(0)} ns` : `${(ns / 1000).toPrecision(3)} µs`);

/**
 * The sides take turns, which spreads any drift of the machine over both.
 * @type {(work: string, map: string, count: number) => string}
 */
function rowOf(work, map, count) {
    const file = `${exportMap(`samples/${map}.json`)}.land`;
    const bytes = readFileSync(file);
    const points = pointsNearShore(bytes, count + 1);
    const saved = write(
        "points",
        new Uint8Array(Float64Array.from(points.flatMap(({ x, z }) => [x, z])).buffer),
    );
    const one = worksOn(bytes)[work];
    let [native, web] = [Infinity, Infinity];
    for (let turn = 0; turn < 15; turn++) {
        const theirs = run(process.env.NATIVE, [file, saved, work, `${count}`])
            .split(" ")
            .map(Number);
        const ours = time(points, one);
        assert.equal(ours[1], theirs[1], "both sides give the same answers");
        [native, web] = [Math.min(native, theirs[0]), Math.min(web, ours[0])];
    }
    const verdict = native / web >= 1 / 3 ? "met" : "**missed**";
    return `| ${work} | ${map} | ${inWords(native)} | ${inWords(web)} | ${(native / web).toFixed(2)} | ${verdict} |\n`;
}

const [work, map, count] = process.argv.slice(2);
if (work) {
    process.stdout.write(rowOf(work, map, Number(count)));
} else {
    console.log(
        "| Work | Map | Native | JavaScript | Share of native speed | At least a third |\n|---|---|---|---|---|---|",
    );
    for (const row of [
        ...["contains", "segment", "raycast", "shore", "steer", "wander"].map((work) => [
            work,
            "aegean",
            "65536",
        ]),
        ["route", "aegean", "2000"],
        ["open", "aegean", "50"],
        ["ground", "highlands", "65536"],
        ...["masked segment", "update", "flag"].map((work) => [work, "world/bay", "65536"]),
        ["save", "world/bay", "500"],
    ])
        // In one process, the timing loop would be compiled for the first work, and be slower for the rest.
        process.stdout.write(run(process.execPath, [fileURLToPath(import.meta.url), ...row]));
}
