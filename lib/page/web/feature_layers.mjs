// What the chart shows of features and regions, and of the order in which the world opens.
import { boxOf, pointOf, unit } from "page/plane.mjs";
import { ringsIn } from "page/series.mjs";

/** @import { Painter } from "page/painter.mjs" */

export const COLORS = { feature: "#ffd166", link: "#f9a8d4", region: "#9fb4c7", step: "#5ee6a8" };
const LINK_COLORS = { portal: "#c792ea", signal: COLORS.link, flag: COLORS.feature };
const LOCK_COLOR = "#b9c8d6";
/** Neighbours differ in both hue and lightness, so that a colour-blind eye tells them apart too. */
const STEP_COLORS = ["#2f8fe0", "#ffb000", "#c451e8", "#4de8c2", "#ff6a2b", "#e8e8ff", "#8fd400", "#ff8fc7"];
const NEVER_COLOR = "#b3202c";
/** With more in view, or fewer pixels to a metre, only the pointer's reading says what opens each. */
const MOST_LOCKS = 40;
const ZOOM_FOR_LOCKS = 0.5;
const INK = "#0b1620";
/** Pixels. */
const ICON_RADIUS = 9;
/** With more in view, icons would hide each other and slow the chart. */
const MOST_ICONS = 400;

/**
 * Each icon is an SVG path, to be stroked, within 6 pixels of its middle.
 * @type {Record<FeatureKind, {color: string, icon: string}>}
 */
const KINDS = {
    spawn: { color: "#7ee2a8", icon: "M0-5V5M-3-2H3M-5 1Q-4 5 0 5Q4 5 5 1" },
    portal: { color: "#c792ea", icon: "M-4 5V-1A4 4 0 0 1 4-1V5M-5.5 5H5.5" },
    checkpoint: { color: "#89ddff", icon: "M-3 6V-5L5-2L-3 1" },
    hazard: { color: "#ff6b6b", icon: "M0-6V2M0 4V6" },
    pickup: { color: "#ffd166", icon: "M0-5L4 0L0 5L-4 0Z" },
    barrier: { color: "#e8eef2", icon: "M-5-2H5M-5 2H5M-3-5V5M3-5V5" },
    switch: { color: "#f9a8d4", icon: "M-5 4H5M0 4L3-5" },
    mover: { color: "#f7a76b", icon: "M-5 0H5M-2-3L-5 0L-2 3M2-3L5 0L2 3" },
    surface: { color: "#82aaff", icon: "M-5-2Q-2.5-5 0-2T5-2M-5 3Q-2.5 0 0 3T5 3" },
    shop: { color: "#c3e88d", icon: "M-4-1H4L3 5H-3ZM-2-1V-3A2 2 0 0 1 2-3V-1" },
};

/**
 * From `start` to `end` pixels along a direction from a point, with its head at the end.
 * @param {Painter} painter
 * @param {Point} point
 * @param {Point} way
 * @param {[start: number, end: number]} span
 * @param {string} stroke
 */
function arrow(painter, [x, z], way, [start, end], stroke) {
    const [dx, dz] = unit(way).map((part) => part / painter.view.zoom);
    /** @type {(ahead: number, aside?: number) => Point} */
    const at = (ahead, aside = 0) => [x + dx * ahead - dz * aside, z + dz * ahead + dx * aside];
    const back = end - 7 * Math.sign(end - start);
    painter.lines(
        [
            [...at(start), ...at(end)],
            [...at(back, 4), ...at(end), ...at(back, -4)],
        ],
        { stroke, width: 1.5 },
    );
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawFeatures(painter, { features }) {
    const visible = features.filter(({ outline, path, at }) =>
        [outline, path, at].some((line) => painter.sees(boxOf(line))),
    );
    for (const { kind, outline, path } of visible) {
        const { color } = KINDS[kind];
        painter.rings([outline], { fill: color + (kind === "barrier" ? "aa" : "33"), stroke: color });
        painter.lines([path], { stroke: color });
    }
    const hasRoomForLocks = visible.length <= MOST_LOCKS && painter.view.zoom >= ZOOM_FOR_LOCKS;
    for (const { id, kind, at, leadsTo, lock, forward, side } of visible) {
        const { color, icon } = KINDS[kind];
        painter.circle(at, visible.length > MOST_ICONS ? 2 : ICON_RADIUS, { fill: color });
        if (visible.length > MOST_ICONS) continue;
        painter.icon(icon, at, INK);
        painter.keepClear(at, ICON_RADIUS);
        const clauses = hasRoomForLocks
            ? [leadsTo && `leads to ${leadsTo}`, ...lock.split("; ")].filter(Boolean)
            : [];
        const lines = [{ text: id, color }, ...clauses.map((text) => ({ text, color: LOCK_COLOR }))];
        painter.labelRound(lines, 5, at, ICON_RADIUS);
        if (forward.some(Boolean)) arrow(painter, at, forward, [ICON_RADIUS, 28], color);
        if (side.some(Boolean)) arrow(painter, at, side, [34, ICON_RADIUS + 2], color);
    }
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawLinks(painter, { links }) {
    for (const { kind, name, line } of links) {
        const [from, to] = [pointOf(line, 0), pointOf(line, 1)];
        const pixels = Math.hypot(to[0] - from[0], to[1] - from[1]) * painter.view.zoom;
        if (pixels < 3 * ICON_RADIUS || !painter.sees(boxOf(line))) continue;
        arrow(
            painter,
            from,
            [to[0] - from[0], to[1] - from[1]],
            [ICON_RADIUS, pixels - ICON_RADIUS - 2],
            `${LINK_COLORS[kind]}bb`,
        );
        painter.label(name, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], {
            color: LINK_COLORS[kind],
            rank: 2,
        });
    }
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawRegions(painter, { regions }) {
    for (const { id, outline, bytes } of regions) {
        const size = painter.sizeOf(outline);
        if (size === 0) continue;
        painter.rings([outline], { stroke: `${COLORS.region}99` });
        const { west, east, south, north } = boxOf(outline);
        const top = painter.view.down < 0 ? north : south;
        if (size > 120)
            painter.label(`${id}, ${(bytes / 1e6).toFixed(2)} MB`, [(west + east) / 2, top], {
                color: COLORS.region,
                rank: 1,
                below: 12,
            });
    }
}

/** @type {(step: number) => string} */
const colorOfStep = (step) => (step === 0 ? NEVER_COLOR : STEP_COLORS[(step - 1) % STEP_COLORS.length]);

/** @param {ChartData} data */
export function legendOfSteps({ steps, features }) {
    const all = new Set([...steps, ...features].map(({ step }) => step).filter((step) => step !== null));
    return [...all]
        .sort((a, b) => (a || Infinity) - (b || Infinity))
        .map((step) => ({
            text: { 0: "Never reached", 1: "Step 1: open from the start" }[step] ?? `Step ${step}`,
            color: colorOfStep(step),
        }));
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawOpenedWater(painter, { steps }) {
    for (const { step, rings } of steps)
        painter.rings(ringsIn(rings), { fill: colorOfStep(step) + (step <= 1 ? "55" : "aa") });
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawSteps(painter, { features }) {
    for (const { at, step } of features) {
        if (step === null) continue;
        const color = colorOfStep(step);
        painter.circle(at, ICON_RADIUS + 3, { fill: color, stroke: INK });
        if (step !== 1)
            painter.labelRound(
                [{ text: step === 0 ? "never" : `step ${step}`, color: "#ffffff" }],
                4,
                at,
                ICON_RADIUS + 2,
            );
    }
}
