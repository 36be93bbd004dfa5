// Logged ships, as they are at the player's time.
import { boxAround } from "page/plane.mjs";

/** @import { Painter } from "page/painter.mjs" */
/** @import { Player } from "page/player.mjs" */
/** @import { ShipLog } from "page/ship_log.mjs" */

/** One for each radius, from the smallest. None is near red. */
export const COLORS = ["#fff07a", "#7fe0ff", "#d7b3ff", "#9df0b0"];
const TOUCHING = "#ff3b30";
const WAKE_SECONDS = 20;
/** Pixels. A smaller hull is drawn this large, with no circle round it, and a larger one is named. */
const LEAST_RADIUS = 5;
/** Metres ahead and abeam, for a radius of 1. */
const BOAT = [
    [1, 0],
    [0.25, 0.5],
    [-0.85, 0.45],
    [-0.85, -0.45],
    [0.25, -0.5],
];

/** @param {ShipLog[]} logs */
function colorsOf(logs) {
    const radii = [...new Set(logs.map((log) => log.radius))].sort((a, b) => a - b);
    return new Map(radii.map((radius, rank) => [radius, COLORS[rank % COLORS.length]]));
}

/**
 * @param {Painter} painter
 * @param {ShipLog} log
 * @param {number} time
 * @param {string} color
 */
function drawHull(painter, log, time, color) {
    const { zoom } = painter.view;
    const at = log.placeAt(time);
    const radius = Math.max(log.radius, LEAST_RADIUS / zoom);
    if (!painter.sees(boxAround(at, radius))) return;
    if (radius === log.radius) {
        painter.circle(at, radius * zoom, { fill: `${color}33`, stroke: color });
        painter.label(log.name, at, { color, rank: 1, below: radius * zoom + 9 });
    }
    // It must catch the eye on the whole map too.
    if (color === TOUCHING) painter.circle(at, radius * zoom + 7, { stroke: color, width: 2 });
    const [x, z] = log.headingAt(time);
    const outline = BOAT.flatMap(([ahead, abeam]) => [
        at[0] + (x * ahead + z * abeam) * radius,
        at[1] + (z * ahead - x * abeam) * radius,
    ]);
    if (x === 0 && z === 0) painter.circle(at, 0.6 * radius * zoom, { fill: color });
    else painter.rings([outline], { fill: color, stroke: "#0b1620" });
}

/**
 * @param {Painter} painter
 * @param {Player} player
 */
export function drawShips(painter, player) {
    const { logs, time } = player;
    const colors = colorsOf(logs);
    const touching = player.touching();
    /** @type {(log: ShipLog) => boolean} */
    const isAfloat = (log) => log.start <= time && time <= log.end;
    // Each is drawn over the longer ones, so that the wake fades.
    for (const seconds of [WAKE_SECONDS, WAKE_SECONDS / 2, WAKE_SECONDS / 4]) {
        const wakes = logs.filter(isAfloat).map((log) => log.wayBetween(time - seconds, time));
        painter.lines(wakes, { stroke: "#ffffff30", width: 1.5 });
    }
    for (const [index, log] of logs.entries()) {
        const color = touching.has(index) ? TOUCHING : (colors.get(log.radius) ?? COLORS[0]);
        if (isAfloat(log)) drawHull(painter, log, time, color);
    }
}

/**
 * @param {Painter} painter
 * @param {Player} player
 */
export function drawTracks(painter, { logs }) {
    const colors = colorsOf(logs);
    for (const { line, radius } of logs) painter.lines([line], { stroke: `${colors.get(radius)}55` });
}
