// What the chart shows of islands' interiors.
import { boxAround, pointOf } from "page/plane.mjs";
import { ringsIn } from "page/series.mjs";

/** @import { Painter } from "page/painter.mjs" */

export const COLORS = { contour: "#3a2f1e", formation: "#d9c7b0", scatter: "#1d4a2a", fits: "#7dffb0" };
/** Pixels for each metre from which scatter is shown. */
const ZOOM_FOR_SCATTER = 0.4;

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawContours(painter, { terrains }) {
    for (const { contours } of terrains) painter.rings(ringsIn(contours), { stroke: `${COLORS.contour}66` });
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawFormations(painter, { terrains }) {
    for (const { kind, footprint, at } of terrains.flatMap((terrain) => terrain.formations)) {
        painter.rings([footprint], { fill: `${COLORS.formation}aa`, stroke: COLORS.contour });
        if (painter.sizeOf(footprint) > 16) painter.label(kind, at, { color: COLORS.formation, rank: 2 });
    }
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawScatter(painter, { terrains }) {
    const { zoom } = painter.view;
    if (zoom < ZOOM_FOR_SCATTER) return;
    for (const { color, places } of terrains.flatMap((terrain) => terrain.scatter)) {
        if (painter.sizeOf(places) === 0 && places.length > 2) continue;
        const boxAt = (/** @type {unknown} */ _, /** @type {number} */ i) =>
            boxAround(pointOf(places, i), Math.max(0.8, 0.7 / zoom));
        painter.boxes(Array.from({ length: places.length / 2 }, boxAt), color);
    }
}

/**
 * @param {Painter} painter
 * @param {Fit} fit
 */
export function drawFit(painter, { areas }) {
    for (const rings of areas)
        painter.rings(ringsIn(rings), { fill: `${COLORS.fits}66`, stroke: COLORS.fits });
}
