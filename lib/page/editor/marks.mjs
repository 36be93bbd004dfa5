// What the tools draw over the chart.
import { between, cornersOf, distance, minus, rounded, transformed } from "editor/measures.mjs";
import { boxOf, centreOf, metres, pointOf, spanOf, unit } from "page/plane.mjs";

/** @import { Transform } from "editor/measures.mjs" */
/** @import { Thing } from "editor/things.mjs" */
/** @import { Proposal } from "editor/workbench.mjs" */
/** @import { Painter, Style } from "page/painter.mjs" */

const INK = "#0b1620";
const ACCENT = "#4dd8ff";
const RULER = "#ffe9a8";

/** @satisfies {Record<string, Style>} */
export const LOOKS = {
    faint: { stroke: "#ffffff66" },
    hovered: { stroke: "#ffffffdd", width: 1.5 },
    selected: { stroke: ACCENT, width: 2 },
    frame: { stroke: `${ACCENT}99` },
    band: { stroke: ACCENT, fill: `${ACCENT}22` },
    ghost: { stroke: ACCENT, fill: `${ACCENT}33`, width: 2 },
    land: { stroke: ACCENT, fill: "#7fae5c99", width: 2 },
    water: { stroke: ACCENT, fill: "#12324acc", width: 2 },
    shore: { stroke: "#ff9f43", width: 6 },
    handle: { stroke: INK, fill: "#ffffff" },
    picked: { stroke: "#ffffff", fill: ACCENT, width: 1.5 },
    spare: { stroke: "#ffffffbb", fill: `${INK}88` },
};

/** Pixels. */
const MARKER_RADIUS = 11;
const PLATE_GAP = 10;
/** Pixels across an island under which a dot is drawn in its place. */
const LEAST_DETAIL = 4;

/**
 * @param {Painter} painter
 * @param {Thing[]} things
 * @param {Style} look
 * @param {Transform} [transform]
 */
export function drawThings(painter, things, look, transform) {
    /** @param {Line} line */
    const placed = (line) => (transform ? transformed(line, transform) : line);
    const zoom = painter.view.zoom * (transform?.scale ?? 1);
    const { context, view } = painter;
    for (const { box, area, lines, at, radius, kind } of things) {
        if (kind === "island" && spanOf(box) * zoom < LEAST_DETAIL) {
            const [left, top] = view.toScreen(pointOf(placed(centreOf(box)), 0));
            context.fillStyle = look.stroke ?? ACCENT;
            context.fillRect(left - 1.5, top - 1.5, 3, 3);
            continue;
        }
        if (!painter.sees(transform ? boxOf(placed(cornersOf(box))) : box)) continue;
        painter.rings(area.map(placed), look);
        painter.lines(lines.map(placed), {
            ...look,
            fill: undefined,
            width: kind === "beach" ? 5 : look.width,
        });
        if (!at) continue;
        const middle = pointOf(placed(at), 0);
        if (radius) painter.circle(middle, radius * zoom, look);
        painter.circle(middle, MARKER_RADIUS, { ...look, fill: undefined });
    }
}

/**
 * @param {Painter} painter
 * @param {Point} point
 * @param {Style} look
 */
export function drawHandle(painter, point, look = LOOKS.handle) {
    painter.circle(point, look === LOOKS.spare ? 3.5 : 4.5, look);
}

/**
 * Words on a plate, which keeps them clear of the chart's names, and within the window.
 * @param {Painter} painter
 * @param {Point} point
 * @param {string} text
 * @param {{color?: string, side?: Point}} look `side` is the way on the screen from the point to the plate.
 */
export function drawReadout({ context, view }, point, text, { color = "#ffffff", side = [0, -1] } = {}) {
    Object.assign(context, {
        font: "12px system-ui, sans-serif",
        textAlign: "center",
        textBaseline: "middle",
    });
    const half = [context.measureText(text).width / 2 + 5, 9];
    const [x, y] = view.toScreen(point).map((pixels, axis) => {
        const wanted = pixels + side[axis] * (half[axis] + PLATE_GAP);
        return Math.min(Math.max(wanted, half[axis]), [view.width, view.height][axis] - half[axis]);
    });
    context.fillStyle = `${INK}e6`;
    context.beginPath();
    context.roundRect(x - half[0], y - half[1], 2 * half[0], 2 * half[1], 4);
    context.fill();
    context.fillStyle = color;
    context.fillText(text, x, y + 1);
}

/**
 * @param {Proposal} proposal
 * @param {Point} point
 * @param {(painter: Painter) => string} text
 * @returns {Proposal}
 */
export function withReadout(proposal, point, text) {
    return {
        ...proposal,
        draw(painter) {
            proposal.draw?.(painter);
            drawReadout(painter, point, text(painter));
        },
    };
}

/**
 * A length, with no more decimals than a pixel is good for.
 * @param {Painter} painter
 * @param {number} length
 */
export function lengthText({ view }, length) {
    const shown = rounded(length, Math.min(Math.max(Math.ceil(Math.log10(view.zoom)), 0), 3));
    return shown < 10000 ? `${shown} m` : metres(shown);
}

/**
 * Writes an edge's length beside its middle.
 * @param {Painter} painter
 * @param {Point} from
 * @param {Point} to
 */
export function drawLength(painter, from, to, color = "#ffffff") {
    const [x, z] = minus(to, from);
    if (x === 0 && z === 0) return;
    const text = lengthText(painter, distance(from, to));
    drawReadout(painter, between(from, to, 0.5), text, { color, side: unit([z, -x * painter.view.down]) });
}

/**
 * @param {Painter} painter
 * @param {[Point, Point] | undefined} ends
 */
export function drawRuler(painter, ends) {
    if (!ends) return;
    painter.lines([ends.flat()], { stroke: RULER });
    for (const end of ends) painter.circle(end, 2, { fill: RULER });
    drawLength(painter, ...ends, RULER);
}
