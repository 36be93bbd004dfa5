// Moving, turning and scaling: the drags, and the handles round a selection that start them.
import { drawHandle, drawRuler, drawThings, lengthText, LOOKS, withReadout } from "editor/marks.mjs";
import {
    cornersOf,
    distance,
    footOn,
    grown,
    headingOf,
    leastBy,
    minus,
    plus,
    rounded,
    toMillimetres,
    transformed,
} from "editor/measures.mjs";
import { snapTurn } from "editor/snapping.mjs";
import { boxOfThings, isOnShore, pointersOf, shoreNear } from "editor/things.mjs";
import { layingBeach } from "editor/tool_shore.mjs";
import { centreOf, pointOf, pointsOf, spanOf } from "page/plane.mjs";

/** @import { Transform } from "editor/measures.mjs" */
/** @import { Thing } from "editor/things.mjs" */
/** @import { Press, Proposal, Workbench } from "editor/workbench.mjs" */
/** @import { Painter } from "page/painter.mjs" */
/** @typedef {{at: Point, cursor: string, stem?: Point, drag: (press: Press) => Proposal}} Handle */

/** Pixels: from the selection to its frame, from there to the handle that turns it, and a handle's reach. */
const FRAME_MARGIN = 12;
const STEM = 22;
const HANDLE_REACH = 8;
/** Pixels of water up to which a strait is measured. */
export const STRAIT_REACH = 150;

/**
 * @param {Workbench} bench
 * @param {Thing[]} things
 * @param {Transform} transform
 * @returns {Required<Pick<Proposal, "edits" | "draw">>}
 */
export function transforming(bench, things, transform) {
    const isLoneIsland = things.length === 1 && things[0].kind === "island";
    const carried = bench.things.withRiders(things);
    return {
        edits: [{ op: "transform", things: pointersOf(things), ...transform }],
        draw(painter) {
            drawThings(painter, carried, LOOKS.ghost, transform);
            if (!isLoneIsland) return;
            const outline = transformed(things[0].area[0], transform);
            const others = bench.things.named(pointersOf(things));
            drawRuler(painter, bench.things.straitFrom(outline, STRAIT_REACH, others));
        },
    };
}

/**
 * The drag of some things. What snaps is the marker of the one that was pressed, or its nearest vertex.
 * @param {Workbench} bench
 * @param {Thing[]} things
 * @param {Thing} pressed
 * @param {Point} from
 * @returns {(press: Press) => Proposal}
 */
export function moving(bench, things, pressed, from) {
    const { snapping } = bench;
    const vertices = pressed.area.flatMap(pointsOf);
    const grip = leastBy(vertices, (vertex) => distance(vertex, from)) ?? pressed.at ?? from;
    const rings = things.flatMap((thing) => thing.rings);
    const slides = things.length === 1 && isOnShore(pressed);
    return ({ point, ctrl, shift }) => {
        const way = minus(point, from);
        if (shift) way[Math.abs(way[0]) < Math.abs(way[1]) ? 0 : 1] = 0;
        const move = snapping.isOn(ctrl)
            ? toMillimetres(minus(snapping.point({ point: plus(grip, way), ctrl }, rings), grip))
            : snapping.tidyPoint(way);
        const proposal = slides ? sliding(bench, pressed, move) : transforming(bench, things, { move });
        if (!move.some(Boolean)) proposal.edits = [];
        return withReadout(proposal, point, (painter) => lengthText(painter, Math.hypot(...move)));
    };
}

/**
 * An anchor or a beach, which keeps to its shore.
 * @param {Workbench} bench
 * @param {Thing} thing
 * @param {Point} move
 * @returns {Proposal}
 */
function sliding(bench, thing, move) {
    const { island = thing, at, value } = thing;
    return {
        edits: transforming(bench, [thing], { move }).edits,
        draw(painter) {
            if (at) return drawHandle(painter, footOn(island.area[0], plus(at, move)).point, LOOKS.picked);
            const [from, to] = [plus(value.from, move), plus(value.to, move)];
            painter.lines([shoreNear(island, from).stretch(from, to)], LOOKS.shore);
        },
    };
}

/**
 * The point that some things turn about: a lone marker, or else their middle.
 * @param {Thing[]} things
 */
export function pivotOf(things) {
    return toMillimetres((things.length === 1 && things[0].at) || centreOf(boxOfThings(things)));
}

/**
 * @param {Workbench} bench
 * @param {Thing[]} things
 * @returns {{frame?: Line, handles: Handle[]}}
 */
export function handlesOf(bench, things) {
    const [first] = things;
    if (things.every(isOnShore)) return { handles: things.length === 1 ? beachEnds(bench, first) : [] };
    if (things.length === 1 && first.radius !== undefined) return { handles: [rimHandle(bench, first)] };
    const box = boxOfThings(things);
    const frame = grown(box, bench.metres(FRAME_MARGIN));
    const turning = turnHandle(bench, things, frame);
    if (spanOf(box) === 0) return { handles: [turning] };
    const corners = [0, 1, 2, 3].map((corner) => cornerHandle(bench, things, box, frame, corner));
    return { frame: cornersOf(frame), handles: [turning, ...corners] };
}

/**
 * @param {Workbench} bench
 * @param {Handle[]} handles
 * @param {Point} point
 */
export function handleAt(bench, handles, point) {
    return leastBy(handles, ({ at }) => distance(at, point), bench.metres(HANDLE_REACH));
}

/**
 * @param {Painter} painter
 * @param {{frame?: Line, handles: Handle[]}} handles
 */
export function drawHandles(painter, { frame, handles }) {
    if (frame) painter.rings([frame], LOOKS.frame);
    for (const { at, stem } of handles) {
        if (stem) painter.lines([[...stem, ...at]], LOOKS.frame);
        drawHandle(painter, at, stem ? LOOKS.picked : LOOKS.handle);
    }
}

/** @type {(bench: Workbench, things: Thing[], frame: Box) => Handle} */
function turnHandle(bench, things, frame) {
    const about = pivotOf(things);
    /** @type {Point} */
    const stem = [centreOf(frame)[0], bench.view.down < 0 ? frame.north : frame.south];
    const at = plus(stem, [0, -bench.view.down * bench.metres(STEM)]);
    /** @param {Press} press */
    const drag = (press) => {
        const turn = snapTurn(headingOf(about, press.point) - headingOf(about, at), press);
        return withReadout(transforming(bench, things, { turn, about }), press.point, () => `${turn}°`);
    };
    return { at, stem, cursor: "grab", drag };
}

/** @type {(bench: Workbench, things: Thing[], box: Box, frame: Box, corner: number) => Handle} */
function cornerHandle(bench, things, box, frame, corner) {
    const at = pointOf(cornersOf(frame), corner);
    const held = pointOf(cornersOf(box), corner);
    /** @param {Press} press */
    const drag = ({ point, shift, ctrl }) => {
        const about = toMillimetres(shift ? centreOf(box) : pointOf(cornersOf(box), corner + 2));
        const [arm, pull] = [minus(held, about), minus(point, at)];
        const growth = (arm[0] * pull[0] + arm[1] * pull[1]) / (arm[0] ** 2 + arm[1] ** 2);
        const scale = Math.max(rounded(1 + growth, ctrl ? 1 : 2), 0.05);
        const sides = [box.east - box.west, box.north - box.south];
        return withReadout(transforming(bench, things, { scale, about }), point, (painter) => {
            const size = sides.map((side) => lengthText(painter, side * scale)).join(" × ");
            return `${Math.round(scale * 100)}%, ${size}`;
        });
    };
    const isRising = (corner % 2 === 0) === bench.view.down < 0;
    return { at, cursor: isRising ? "nesw-resize" : "nwse-resize", drag };
}

/** @type {(bench: Workbench, circle: Thing) => Handle} */
function rimHandle(bench, circle) {
    const { at: middle = [0, 0], radius = 0, pointer } = circle;
    // On a small circle it stands off, to leave the middle free for moving.
    const standOff = Math.max(bench.metres(STEM) - radius, 0);
    /** @param {Press} press */
    const drag = ({ point, ctrl }) => {
        const value = Math.max(bench.snapping.length(distance(middle, point) - standOff, ctrl), 1);
        /** @type {Proposal} */
        const proposal = {
            edits: [{ op: "set", pointer: `${pointer}/radius`, value }],
            draw: (painter) => drawThings(painter, [{ ...circle, radius: value }], LOOKS.ghost),
        };
        return withReadout(proposal, point, (painter) => `radius ${lengthText(painter, value)}`);
    };
    return { at: plus(middle, [radius + standOff, 0]), cursor: "ew-resize", drag };
}

/**
 * A beach that goes the long way round has none, since two ends cannot say that.
 * @type {(bench: Workbench, beach: Thing) => Handle[]}
 */
function beachEnds(bench, { kind, island, value, pointer, lines: [stretch] }) {
    if (kind !== "beach" || !island || value.via) return [];
    const ends = [pointOf(stretch, 0), pointOf(stretch, -1)];
    return ends.map((at, index) => ({
        at,
        cursor: "move",
        drag({ point }) {
            const { edits = [], draw } = layingBeach(bench, island, ends[1 - index], point);
            return { edits: [{ op: "remove", things: [pointer] }, ...edits], draw };
        },
    }));
}
