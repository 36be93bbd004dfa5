// What the chart shows on the water, and over everything.
import { boxAround, boxOf, centreOf, pointOf, pointsOf, spanOf } from "page/plane.mjs";

/** @import { Painter } from "page/painter.mjs" */

export const COLORS = {
    patrol: "#58d68d",
    turret: "#ff6b6b",
    zone: "#4dccff",
    track: "#fff07a",
    error: "#ff5a4f",
    warning: "#ffc857",
};
/** Pixels to a patrol cell from which each is drawn apart. */
const ROOM_FOR_CELLS = 9;

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawPatrolGrids(painter, { harbors }) {
    for (const { dock, spawn, patrol } of harbors) {
        if (!spawn || !painter.sees(boxAround(dock, patrol.radius))) continue;
        const { origin, cellSize, runs } = patrol;
        const pixels = cellSize * painter.view.zoom;
        const { south, north } = painter.view.area(pixels);
        const half = (cellSize / 2) * (pixels < ROOM_FOR_CELLS ? 1 : 0.88);
        /** @type {Box[]} */
        const boxes = [];
        for (let i = 0; i < runs.length; i += 3) {
            const z = origin[1] + runs[i] * cellSize;
            if (z < south || z > north) continue;
            const step = pixels < ROOM_FOR_CELLS ? runs[i + 2] : 1;
            for (let cell = 0; cell < runs[i + 2]; cell += step) {
                const left = origin[0] + (runs[i + 1] + cell) * cellSize - half;
                const right = left + (step - 1) * cellSize + 2 * half;
                boxes.push({ west: left, south: z - half, east: right, north: z + half });
            }
        }
        painter.boxes(boxes, `${COLORS.patrol}55`);
        painter.circle(spawn, 3.5, { fill: COLORS.patrol, stroke: "#0b1620" });
        if (pixels >= ROOM_FOR_CELLS)
            painter.label("spawn", spawn, { color: COLORS.patrol, rank: 1, below: 13 });
    }
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawSafeZones(painter, { harbors }) {
    for (const { dock, safeZoneRadius } of harbors) {
        painter.circle(dock, safeZoneRadius * painter.view.zoom, {
            fill: `${COLORS.zone}1f`,
            stroke: COLORS.zone,
        });
    }
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawTurrets(painter, { harbors }) {
    const radius = Math.min(Math.max(8 * painter.view.zoom, 1.2), 5);
    for (const turret of harbors.flatMap((harbor) => pointsOf(harbor.turrets))) {
        painter.circle(turret, radius, { fill: COLORS.turret });
        if (radius > 2) painter.keepClear(turret, radius);
    }
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawTrack(painter, { track, aground }) {
    painter.lines([track], { stroke: COLORS.track, width: 1 });
    const dot = 2 / painter.view.zoom;
    painter.boxes(
        pointsOf(aground).map((point) => boxAround(point, dot)),
        COLORS.error,
    );
    for (const [text, point] of Object.entries({ start: pointOf(track, 0), end: pointOf(track, -1) })) {
        painter.circle(point, 4, { fill: COLORS.track });
        painter.label(text, point, { color: COLORS.track, rank: 6, below: -13 });
    }
}

/**
 * Islands that could not be baked, and a ring round each problem.
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawFaults(painter, { sketches, problems }) {
    for (const { rings } of sketches)
        painter.rings(rings, { fill: `${COLORS.error}30`, stroke: COLORS.error, width: 1.5 });
    for (const { severity, code, area } of problems) {
        if (!area) continue;
        const box = boxOf(area);
        const radius = (Math.hypot(box.east - box.west, box.north - box.south) / 2) * painter.view.zoom + 11;
        painter.circle(centreOf(box), radius, {
            stroke: COLORS[severity],
            width: spanOf(box) > 0 ? 1.5 : 2.5,
        });
        painter.label(code, centreOf(box), {
            color: COLORS[severity],
            rank: severity === "error" ? 8 : 7,
            below: -radius - 16,
        });
    }
}
