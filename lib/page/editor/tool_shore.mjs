// The tools that work along a shore: harbours and beaches.
import { drawHandle, drawThings, lengthText, LOOKS, withReadout } from "editor/marks.mjs";
import { distance, footOn } from "editor/measures.mjs";
import { lengthOf, Shore } from "editor/shore.mjs";
import { harborOf, shoreNear } from "editor/things.mjs";
import { notify } from "page/dom.mjs";
import { pointOf } from "page/plane.mjs";

/** @import { Thing } from "editor/things.mjs" */
/** @import { Gesture, Proposal, Tool, Workbench } from "editor/workbench.mjs" */

/** Pixels from an island, and from a harbour or its end, within which a press is on it. */
const SHORE_REACH = 40;
const HARBOR_REACH = 10;
/** Pixels. */
const VERTEX_PULL = 6;

/** @type {Gesture} */
const AT_SEA = { click: () => notify("That is open sea. Start on an island's shore.") };

/**
 * @param {Edit} edit
 * @param {Line} stretch
 * @param {Point} point Where its length is written.
 * @returns {Proposal}
 */
function alongShore(edit, stretch, point) {
    return withReadout(
        { edits: [edit], draw: (painter) => painter.lines([stretch], LOOKS.shore) },
        point,
        (painter) => lengthText(painter, lengthOf(stretch)),
    );
}

/**
 * The harbour near a point, and the part of it that the point is on. `end` is 0 for its first, and 1 for its last.
 * @param {Workbench} bench
 * @param {Point} point
 */
function harborAt(bench, point) {
    const island = bench.things.islandAt(point, SHORE_REACH);
    if (!island) return undefined;
    const stretch = harborOf(island);
    const reach = bench.metres(HARBOR_REACH);
    const ends = stretch ? [pointOf(stretch, 0), pointOf(stretch, -1)] : [];
    // A short harbour keeps its middle for sliding.
    const endReach = stretch ? Math.min(reach, lengthOf(stretch) / 3) : 0;
    const end = ends.findIndex((each) => distance(each, point) <= endReach);
    return { island, stretch, ends, end, isOn: stretch && footOn(stretch, point, false).distance <= reach };
}

/**
 * The point of a shore that is nearest to the pointer, or a vertex close by, so as to leave no sliver of an edge.
 * @param {Workbench} bench
 * @param {Shore} shore
 * @param {Point} point
 */
function spotOn(bench, { ring }, point) {
    const foot = footOn(ring, point);
    const vertex = pointOf(ring, foot.edge + Math.round(foot.t));
    return distance(vertex, foot.point) <= bench.metres(VERTEX_PULL)
        ? vertex
        : bench.snapping.tidyPoint(foot.point);
}

/** @type {(bench: Workbench, island: Thing, start: Point, point: Point) => Proposal} */
export function layingBeach(bench, island, start, point) {
    const shore = shoreNear(island, start);
    const [from, to] = [start, point].map((end) => spotOn(bench, shore, end));
    return alongShore(
        { op: "add", kind: "beach", island: island.pointer, from, to },
        shore.span(from, to),
        point,
    );
}

/** @type {(bench: Workbench, island: Thing, start: Point, point: Point) => Proposal} */
function layingHarbor(bench, island, start, point) {
    const shore = new Shore(island.area[0]);
    const [from, to] = [start, point].map((end) => spotOn(bench, shore, end));
    return alongShore({ op: "harbor", island: island.pointer, from, to }, shore.span(from, to), point);
}

/**
 * @param {Workbench} bench
 * @param {Thing} island
 * @param {Line} stretch Its harbour.
 * @param {Point} point
 * @param {Point} [grip] The point of the harbour that goes there, if not its middle.
 */
function slidingHarbor(bench, island, stretch, point, grip) {
    const shore = new Shore(island.area[0]);
    const length = lengthOf(stretch);
    const lead = grip ? shore.placeOf(grip) - shore.placeOf(pointOf(stretch, 0)) : length / 2;
    const start = shore.placeOf(point) - lead;
    const at = bench.snapping.tidyPoint(shore.pointAt(start + length / 2));
    return alongShore({ op: "harbor", island: island.pointer, at }, shore.onward(start, length), point);
}

/** @type {(bench: Workbench) => Tool} */
export function harborTool(bench) {
    /** @type {Tool["press"]} */
    function press({ point: start }) {
        const harbor = harborAt(bench, start);
        if (!harbor) return AT_SEA;
        const { island, stretch, ends, end, isOn } = harbor;
        if (end >= 0) return { drag: ({ point }) => layingHarbor(bench, island, ends[1 - end], point) };
        if (stretch && isOn)
            return { drag: ({ point }) => slidingHarbor(bench, island, stretch, point, start) };
        const at = bench.snapping.tidyPoint(start);
        return {
            click: () => bench.commit({ edits: [{ op: "harbor", island: island.pointer, at }] }),
            drag: ({ point }) => layingHarbor(bench, island, start, point),
        };
    }

    return {
        name: "Harbour",
        keys: "H",
        help: "Drag a harbour along its shore, or drag its ends. Click another stretch to move it there.",
        press,
        cursorAt: ({ point }) => (harborAt(bench, point)?.isOn ? "move" : ""),
        draw(painter, pointer) {
            const harbor = pointer && !bench.ghost && harborAt(bench, pointer.point);
            if (!harbor) return;
            if (harbor.stretch) painter.lines([harbor.stretch], LOOKS.shore);
            for (const [index, end] of harbor.ends.entries())
                drawHandle(painter, end, index === harbor.end ? LOOKS.picked : LOOKS.handle);
        },
    };
}

/** @type {(bench: Workbench) => Tool} */
export function beachTool(bench) {
    return {
        name: "Beach",
        keys: "B",
        help: "Drag along a shore, or a lagoon's. A click makes a beach of one edge.",
        press({ point: start }) {
            const island = bench.things.islandAt(start, SHORE_REACH);
            if (!island) return AT_SEA;
            return {
                click: () => bench.commit(layingBeach(bench, island, start, start)),
                drag: ({ point }) => layingBeach(bench, island, start, point),
            };
        },
        draw(painter, pointer) {
            const island = pointer && bench.things.islandAt(pointer.point, SHORE_REACH);
            if (!island) return;
            drawThings(painter, [island], LOOKS.hovered);
            drawHandle(painter, spotOn(bench, shoreNear(island, pointer.point), pointer.point), LOOKS.picked);
        },
    };
}
