// Distances, crossings and moves on the sea, for the tools.
import { boxOf, meet, pointOf } from "page/plane.mjs";

/**
 * Scales and turns about `about`, then moves. A turn is degrees from +z toward +x.
 * @typedef {{move?: Point, turn?: number, scale?: number, about?: Point}} Transform
 */
/**
 * A point of a line, `t` of the way along its edge `edge`.
 * @typedef {{point: Point, edge: number, t: number, distance: number}} Foot
 */

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];

/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];

/** @type {(way: Point, factor: number) => Point} */
export const times = (way, factor) => [way[0] * factor, way[1] * factor];

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => plus(a, times(minus(b, a), share));

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Degrees from +z toward +x. @type {(from: Point, to: Point) => number} */
export const headingOf = (from, to) => (Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI;

/** @type {(number: number, decimals: number) => number} */
export const rounded = (number, decimals) => Number(number.toFixed(decimals)) + 0;

/** To the millimetres that a map keeps. @type {(point: Point) => Point} */
export const toMillimetres = ([x, z]) => [rounded(x, 3), rounded(z, 3)];

/** @type {(box: Box, by: number) => Box} */
export const grown = ({ west, south, east, north }, by) => ({
    west: west - by,
    south: south - by,
    east: east + by,
    north: north + by,
});

/** @type {(box: Box) => Line} */
export const cornersOf = ({ west, south, east, north }) => [
    west,
    south,
    east,
    south,
    east,
    north,
    west,
    north,
];

/** @type {(a: Box, b: Box) => number} */
export const distanceOfBoxes = (a, b) =>
    Math.hypot(
        Math.max(a.west - b.east, b.west - a.east, 0),
        Math.max(a.south - b.north, b.south - a.north, 0),
    );

/** @type {(box: Box, point: Point) => boolean} */
export const holds = (box, [x, z]) => x >= box.west && x <= box.east && z >= box.south && z <= box.north;

/**
 * @param {Line} line
 * @param {Transform} transform
 * @returns {Line}
 */
export function transformed(line, { move = [0, 0], turn = 0, scale = 1, about = [0, 0] }) {
    const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((turn * Math.PI) / 180) * scale);
    const moved = [];
    for (let i = 0; i < line.length; i += 2) {
        const [x, z] = [line[i] - about[0], line[i + 1] - about[1]];
        moved.push(about[0] + move[0] + x * cos + z * sin, about[1] + move[1] + z * cos - x * sin);
    }
    return moved;
}

/**
 * The point of a line that is nearest to a point.
 * @param {Line} line
 * @param {Point} point
 * @returns {Foot}
 */
export function footOn(line, [x, z], isClosed = true) {
    let [least, edge, t] = [Infinity, 0, 0];
    for (let i = 0; i < Math.max(line.length - (isClosed ? 0 : 2), 2); i += 2) {
        const next = (i + 2) % line.length;
        const dx = line[next] - line[i];
        const dz = line[next + 1] - line[i + 1];
        const along = ((x - line[i]) * dx + (z - line[i + 1]) * dz) / (dx * dx + dz * dz || 1);
        const share = Math.min(Math.max(along, 0), 1);
        const squared = (line[i] + dx * share - x) ** 2 + (line[i + 1] + dz * share - z) ** 2;
        if (squared >= least) continue;
        least = squared;
        edge = i / 2;
        t = share;
    }
    const point = between(pointOf(line, edge), pointOf(line, edge + 1), t);
    return { point, edge, t, distance: Math.sqrt(least) };
}

/** @type {(a: Point, b: Point) => Box} */
const boxOfEdge = (a, b) => ({
    west: Math.min(a[0], b[0]),
    south: Math.min(a[1], b[1]),
    east: Math.max(a[0], b[0]),
    north: Math.max(a[1], b[1]),
});

/**
 * Whether an edge of a ring crosses an edge of an open line.
 * @param {Line} ring
 * @param {Line} line
 */
export function crosses(ring, line) {
    if (!meet(boxOf(ring), boxOf(line))) return false;
    /** @type {(a: Point, b: Point, c: Point) => boolean} */
    const turnsLeft = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
    for (let i = 0; i < ring.length / 2; i++) {
        const [a, b] = [pointOf(ring, i), pointOf(ring, i + 1)];
        if (!meet(boxOf(line), boxOfEdge(a, b))) continue;
        for (let k = 1; k < line.length / 2; k++) {
            const [c, d] = [pointOf(line, k - 1), pointOf(line, k)];
            if (turnsLeft(a, b, c) !== turnsLeft(a, b, d) && turnsLeft(c, d, a) !== turnsLeft(c, d, b))
                return true;
        }
    }
    return false;
}

/**
 * The ends of the shortest way between two rings. There is none if it is over `reach`.
 * @param {Line} first
 * @param {Line} second
 * @param {number} reach
 * @returns {[Point, Point] | undefined}
 */
export function gapBetween(first, second, reach) {
    /** @type {[Point, Point] | undefined} */
    let gap;
    for (const [from, to] of [
        [first, second],
        [second, first],
    ]) {
        for (let i = 0; i < from.length / 2; i++) {
            const vertex = pointOf(from, i);
            if (!holds(grown(boxOf(to), reach), vertex)) continue;
            const foot = footOn(to, vertex);
            if (foot.distance < reach) [reach, gap] = [foot.distance, [vertex, foot.point]];
        }
    }
    return gap;
}

/**
 * The least of some items by a measure, if that is at most `limit`.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} measure
 */
export function leastBy(items, measure, limit = Infinity) {
    let least;
    for (const item of items) {
        const value = measure(item);
        if (value <= limit) [least, limit] = [item, value];
    }
    return least;
}
