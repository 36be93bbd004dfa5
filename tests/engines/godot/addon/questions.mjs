// Questions in the form of `landbake query`, by the map that they are for. game/answers.gd answers them too.
import assert from "node:assert/strict";

/** Whole metres, which a Vector2 holds exactly. @type {(i: number, reach: number) => number[]} */
const pointOf = (i, reach) => [((i * 7919) % (2 * reach)) - reach, ((i * 104729) % (2 * reach)) - reach];

/** @type {(reach: number, ask: (a: number[], b: number[], i: number) => object[]) => object[]} */
const about = (reach, ask) =>
    Array.from({ length: 40 }, (_, i) => ask(pointOf(i + 1, reach), pointOf(3 * i + 50, reach), i)).flat();

/** @type {(a: number[], b: number[], seed: number, mask?: object) => object[]} */
const atSea = (a, b, seed, mask = {}) =>
    [
        { op: "segment", from: a, to: b, clearance: 3 },
        { op: "raycast", from: a, to: b },
        { op: "route", from: a, to: b },
        { op: "steer", position: a, heading: b },
        { op: "wander", position: a, center: b, radius: 200, seed },
        { op: "spawn", center: a, minRadius: 0, maxRadius: 20, seed, clearance: 5 },
    ].map((question) => ({ ...question, ...mask }));

/** A wreck half-way, and a storm round the start. @type {(a: number[], b: number[], i: number) => object[]} */
const obstaclesBetween = ([x, z], b, i) => [
    { at: [(x + b[0]) / 2, (z + b[1]) / 2], radius: 10 + i },
    {
        polygon: [
            [x - 90, z - 50],
            [x + 70, z - 60],
            [x, z + 80],
        ],
        cost: 2 + (i % 3),
    },
];

export const questions = {
    left: about(640, (a, b, i) => [
        ...atSea(a, b, i),
        ...atSea(a, b, i, { open: [], avoidHazards: false, obstacles: obstaclesBetween(a, b, i) }),
        { op: "route", from: a, to: [150 + 10 * i, 220], clearance: i / 2, nearest: true },
        { op: "contains", point: a },
        { op: "shore", point: a },
        { op: "route", from: a, to: "wedge", clearance: i },
        { op: "damage", speed: i / 2 },
        { op: "harbors", point: a, range: 600 },
        { op: "patrol", city: "Hook", seed: i },
    ]),
    bay: about(700, (a, b, i) => [
        ...atSea(a, b, i, { open: i % 2 ? ["sea_gate"] : [], avoidHazards: i % 3 === 0 }),
        { op: "near", point: a, range: 150 },
        { op: "pose", mover: "ferry", seconds: 3 * i },
        { op: "plan", position: a, loaded: ["home_waters"], hops: i % 2 },
    ]),
    highlands: about(260, (a, b, i) => [
        { op: "ground", point: a },
        { op: "pick", from: [a[0], 400, a[1]], to: [b[0], 0, b[1]] },
        { op: "check", island: "ember", type: i % 2 ? "Barn" : "House", point: a, rotation: i % 4 },
        { op: "walk", island: "ember", from: a, to: [a[0] + 12, a[1] - 20], maxSlope: 40 },
    ]),
    shoal: about(30, (a) => [{ op: "depth", point: a }]),
};

/**
 * Numbers may differ by what a float and the tool's rounding lose. `query` may say more than was asked of Godot.
 * @type {(ours: any, theirs: any, where: string) => void}
 */
export function assertAlike(ours, theirs, where) {
    if (typeof ours === "number")
        return assert(Math.abs(ours - theirs) < 0.002, `${where}: ${ours}, ${theirs}`);
    if (ours === null || typeof ours !== "object") return assert.equal(ours, theirs, where);
    if (Array.isArray(ours)) assert.equal(ours.length, theirs.length, where);
    else assert(Object.keys(ours).length > 0, `${where}: no answer`);
    for (const key of Object.keys(ours)) assertAlike(ours[key], theirs[key], `${where}.${key}`);
}
