// Finding and drawing the vertices and edges of things.
import { STRAIT_REACH } from "editor/handles.mjs";
import { drawHandle, drawLength, drawRuler, LOOKS } from "editor/marks.mjs";
import { between, distance, footOn, holds, leastBy } from "editor/measures.mjs";
import { LINE_REACH } from "editor/thing_index.mjs";
import { pointOf, pointsOf } from "page/plane.mjs";

/** @import { Ring, Thing } from "editor/things.mjs" */
/** @import { Workbench } from "editor/workbench.mjs" */
/** @import { Painter } from "page/painter.mjs" */
/** @typedef {{ring: string, index: number}} Vertex */
/** @typedef {Vertex & {at: Point, thing: Thing}} Spot A vertex, or a point of the edge that follows it. */

/** Pixels: a vertex's reach, and the length from which an edge has a handle that splits it. */
export const VERTEX_REACH = 8;
const ROOM_TO_SPLIT = 36;
/** With more in view, handles would hide the shore and slow the chart. */
const MOST_HANDLES = 1200;

/** @type {(vertex: Vertex) => string} */
export const keyOf = ({ ring, index }) => `${ring}/${index}`;

/** @type {(thing: Thing) => Spot[]} */
export const verticesOf = (thing) =>
    thing.rings.flatMap(({ pointer, line }) =>
        pointsOf(line).map((at, index) => ({ ring: pointer, index, at, thing })),
    );

/**
 * The vertex of some things that is under a point, or else the edge.
 * @param {Workbench} bench
 * @param {Thing[]} things
 * @param {Point} point
 */
export function partOf(bench, things, point) {
    const reach = bench.metres(VERTEX_REACH);
    const vertex = leastBy(things.flatMap(verticesOf), ({ at }) => distance(at, point), reach);
    if (vertex) return { ends: [vertex] };
    const feet = things.flatMap((thing) =>
        thing.rings.map((ring) => ({ thing, ring, foot: footOn(ring.line, point, ring.isClosed) })),
    );
    const nearest = leastBy(feet, ({ foot }) => foot.distance, bench.metres(LINE_REACH));
    if (!nearest) return undefined;
    const { thing, ring, foot } = nearest;
    const ends = [foot.edge, (foot.edge + 1) % (ring.line.length / 2)].map((index) => ({
        ring: ring.pointer,
        index,
        at: pointOf(ring.line, index),
        thing,
    }));
    const middle = splitHandleOf(ends[0].at, ends[1].at, bench.view.zoom);
    const isOnSplitHandle = middle && distance(middle, point) <= reach;
    return { ends, split: { ...ends[0], at: isOnSplitHandle ? middle : foot.point }, isOnSplitHandle };
}

/** @type {(from: Point, to: Point, zoom: number) => Point | undefined} */
const splitHandleOf = (from, to, zoom) =>
    distance(from, to) * zoom >= ROOM_TO_SPLIT ? between(from, to, 0.5) : undefined;

/**
 * @param {Painter} painter
 * @param {Thing[]} things
 */
export function drawVertices(painter, things) {
    const area = painter.view.area(0);
    const rings = things
        .flatMap((thing) => thing.rings)
        .filter(({ line }) => painter.sizeOf(line) > VERTEX_REACH);
    const vertices = rings.flatMap(({ line }) => pointsOf(line).filter((vertex) => holds(area, vertex)));
    if (vertices.length > MOST_HANDLES) return;
    for (const { line, isClosed } of rings) {
        for (let i = isClosed ? 0 : 1; i < line.length / 2; i++) {
            const middle = splitHandleOf(pointOf(line, i - 1), pointOf(line, i), painter.view.zoom);
            if (middle) drawHandle(painter, middle, LOOKS.spare);
        }
    }
    for (const vertex of vertices) drawHandle(painter, vertex);
}

/**
 * Rings in mid-drag, with the lengths of the edges at the first moved vertex, and the water from there to other land.
 * @param {Painter} painter
 * @param {Workbench} bench
 * @param {Ring[]} rings
 * @param {(Vertex & {to: Point})[]} moved
 * @param {Thing} thing
 */
export function drawReshaped(painter, { things }, rings, moved, thing) {
    const [{ ring, index, to }] = moved;
    for (const { pointer, line, isClosed } of rings) {
        painter[isClosed ? "rings" : "lines"]([line], LOOKS.selected);
        if (pointer !== ring) continue;
        if (isClosed || index > 0) drawLength(painter, pointOf(line, index - 1), to);
        if (isClosed || index < line.length / 2 - 1) drawLength(painter, to, pointOf(line, index + 1));
    }
    for (const vertex of moved) drawHandle(painter, vertex.to, LOOKS.picked);
    if (thing.kind === "island")
        drawRuler(painter, things.straitFrom(to, STRAIT_REACH, things.named([thing.pointer])));
}
