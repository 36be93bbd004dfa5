// What the tools draw over the chart.
import { between, cornersOf, distance, minus, rounded, transformed } from "editor/measures.mjs";
import { boxOf, metres, pointOf, spanOf } from "page/plane.mjs";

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
/** Pixels across a thing under which its box is drawn in its place. */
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
    /** @type {Line[]} */
    const specks = [];
    for (const { box, area, lines, at, radius, kind } of things) {
        const corners = placed(cornersOf(box));
        if (!painter.sees(boxOf(corners))) continue;
        if (kind === "island" && spanOf(box) * zoom < LEAST_DETAIL) specks.push(corners);
        else painter.rings(area.map(placed), look);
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
    painter.rings(specks, { stroke: look.stroke });
}

/**
 * @param {Painter} painter
 * @param {Point} point
 * @param {Style} look
 */
export function drawHandle(painter, point, look = LOOKS.handle) {
    painter.circle(point, look === LOOKS.spare ? 3 : 4.5, look);
}

/**
 * Words just above a point, over any name of the chart's.
 * @param {Painter} painter
 * @param {Point} point
 * @param {string} text
 */
export function drawReadout(painter, point, text) {
    painter.label(text, point, { color: "#ffffff", rank: 100, below: -22 });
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
    painter.label(text, between(from, to, 0.5), { color, rank: 99, toward: [z, -x] });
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
