// The tools that work along a shore: harbours and beaches.
import { withReadout } from "editor/handles.mjs";
import { drawHandle, lengthText, LOOKS } from "editor/marks.mjs";
import { between, distance, footOn, toMillimetres } from "editor/measures.mjs";
import { lengthOf, Shore } from "editor/shore.mjs";
import { harborOf, shoreNear } from "editor/things.mjs";
import { notify } from "page/dom.mjs";
import { pointOf } from "page/plane.mjs";

/** @import { Thing } from "editor/things.mjs" */
/** @import { Gesture, Proposal, Tool, Workbench } from "editor/workbench.mjs" */

/** Pixels from an island, and from a harbour or its end, within which a press is on it. */
const SHORE_REACH = 40;
const HARBOR_REACH = 10;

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
    const end = ends.findIndex((each) => distance(each, point) <= reach);
    return { island, stretch, ends, end, isOn: stretch && footOn(stretch, point, false).distance <= reach };
}

/**
 * @param {Thing} island
 * @param {Line} stretch Its harbour.
 * @param {number} middle A place on its shore.
 * @param {Point} point
 */
function slidingHarbor(island, stretch, middle, point) {
    const shore = new Shore(island.area[0]);
    // A little less than half, so that an end on a vertex does not take the next edge.
    const half = lengthOf(stretch) * 0.45;
    const [from, at, to] = [-half, 0, half].map((offset) => toMillimetres(shore.pointAt(middle + offset)));
    return alongShore({ op: "harbor", island: island.pointer, at }, shore.stretch(from, to, at), point);
}

/** @type {(bench: Workbench) => Tool} */
export function harborTool(bench) {
    /** @type {Tool["press"]} */
    function press({ point: start }) {
        const harbor = harborAt(bench, start);
        if (!harbor) return AT_SEA;
        const { island, stretch, end, isOn } = harbor;
        const shore = new Shore(island.area[0]);
        /** @type {(from: Point, point: Point) => Proposal} */
        const spanning = (from, point) => {
            const to = bench.snapping.tidyPoint(footOn(shore.ring, point).point);
            return alongShore(
                { op: "harbor", island: island.pointer, from, to },
                shore.stretch(from, to),
                point,
            );
        };
        const here = bench.snapping.tidyPoint(footOn(shore.ring, start).point);
        /** @type {Gesture["drag"]} */
        const drawAnew = ({ point }) => spanning(here, point);
        if (!stretch) return { click: () => bench.commit(spanning(here, start)), drag: drawAnew };
        if (end >= 0) {
            // The middle of an edge names it, where a vertex would name either of two.
            const [a, b] = end === 0 ? [-1, -2] : [0, 1];
            const fixed = toMillimetres(between(pointOf(stretch, a), pointOf(stretch, b), 0.5));
            return { drag: ({ point }) => spanning(fixed, point) };
        }
        const lead = shore.placeOf(pointOf(stretch, 0)) + lengthOf(stretch) / 2 - shore.placeOf(start);
        if (isOn)
            return {
                drag: ({ point }) => slidingHarbor(island, stretch, shore.placeOf(point) + lead, point),
            };
        return {
            click: () => bench.commit(slidingHarbor(island, stretch, shore.placeOf(start), start)),
            drag: drawAnew,
        };
    }

    return {
        name: "Harbour",
        keys: "H",
        help: "Drag a harbour along its shore, or drag its ends. Click another stretch to move it there.",
        press,
        cursorAt: ({ point }) => (harborAt(bench, point)?.isOn ? "move" : ""),
        draw(painter, pointer) {
            const {
                stretch,
                ends = [],
                end,
            } = (pointer && !bench.ghost && harborAt(bench, pointer.point)) || {};
            if (stretch) painter.lines([stretch], LOOKS.shore);
            ends.forEach((point, index) =>
                drawHandle(painter, point, index === end ? LOOKS.picked : LOOKS.handle),
            );
        },
    };
}

/** @type {(bench: Workbench) => Tool} */
export function beachTool(bench) {
    /**
     * @param {Thing} island
     * @param {Point} start
     * @param {Point} point
     */
    function beach(island, start, point) {
        const shore = shoreNear(island, start);
        const [from, to] = [start, point].map((end) =>
            bench.snapping.tidyPoint(footOn(shore.ring, end).point),
        );
        return alongShore(
            { op: "add", kind: "beach", island: island.pointer, from, to },
            shore.stretch(from, to),
            point,
        );
    }

    return {
        name: "Beach",
        keys: "B",
        help: "Drag along a shore, or a lagoon's. A click makes a beach of one edge.",
        press({ point: start }) {
            const island = bench.things.islandAt(start, SHORE_REACH);
            if (!island) return AT_SEA;
            return {
                click: () => bench.commit(beach(island, start, start)),
                drag: ({ point }) => beach(island, start, point),
            };
        },
        draw(painter, pointer) {
            const island = pointer && bench.things.islandAt(pointer.point, SHORE_REACH);
            if (island && !bench.ghost) beach(island, pointer.point, pointer.point).draw?.(painter);
        },
    };
}
