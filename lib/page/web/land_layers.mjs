// What the chart shows of each island.
import { boxAround, pointOf } from "page/plane.mjs";
import { ringsIn } from "page/series.mjs";

/** @import { Painter } from "page/painter.mjs" */

export const COLORS = {
    edge: "#ffe9a8",
    harbor: "#ff9f43",
    anchor: "#ffffff",
    hull: "#ff8ad8",
    name: "#e6edf3",
    city: "#7fdcff",
};
const PLAIN_LAND = "#66737d";
/** Pixels across an island under which its bands and hulls would not show. */
const ROOM_FOR_DETAIL = 3;

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawLand(painter, { islands }) {
    for (const island of islands) painter.rings(island.rings, { fill: PLAIN_LAND, stroke: "#c9d4dc" });
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawBands(painter, { islands, terrains, colors }) {
    for (const island of islands.filter((each) => each.hasSurface)) {
        painter.rings(island.rings, { fill: colors.rock });
        if (painter.sizeOf(island.rings[0]) < ROOM_FOR_DETAIL) continue;
        painter.rings(ringsIn(island.sand), { fill: colors.sand });
        painter.rings(ringsIn(island.grass), { fill: colors.grass });
    }
    for (const { color, rings } of terrains.flatMap((terrain) => terrain.coats))
        painter.rings(ringsIn(rings), { fill: color });
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawHulls(painter, { islands }) {
    for (const { rings, hulls } of islands) {
        if (painter.sizeOf(rings[0]) >= ROOM_FOR_DETAIL)
            painter.rings(ringsIn(hulls), { stroke: COLORS.hull });
    }
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawHarborEdges(painter, { islands }) {
    for (const { rings, harborEdge, harborWidth } of islands) {
        const size = painter.sizeOf(rings[0]);
        if (harborWidth === 0 || size < 4) continue;
        const shore = Array.from({ length: harborWidth + 1 }, (_, step) =>
            pointOf(rings[0], harborEdge + step),
        );
        painter.lines([shore.flat()], { stroke: COLORS.harbor, width: size < 60 ? 2 : 4 });
    }
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawAnchors(painter, { islands }) {
    const { zoom } = painter.view;
    const pixels = Math.min(Math.max(25 * zoom, 4), 22);
    for (const { type, at, forward } of islands.flatMap((island) => island.anchors)) {
        if (!painter.sees(boxAround(at, 0))) continue;
        /** @type {(ahead: number, aside: number) => Point} */
        const fromAnchor = (ahead, aside) => [
            at[0] + ((forward[0] * ahead + forward[1] * aside) * pixels) / zoom,
            at[1] + ((forward[1] * ahead - forward[0] * aside) * pixels) / zoom,
        ];
        const look = {
            fill: type === "Dock" ? COLORS.city : COLORS.anchor,
            stroke: pixels > 14 ? "#0b1620" : undefined,
        };
        painter.rings([[...fromAnchor(0, 0.2), ...fromAnchor(1, 0), ...fromAnchor(0, -0.2)]], look);
        painter.circle(at, pixels * 0.22, look);
        if (pixels > 8) painter.keepClear(fromAnchor(0.35, 0), pixels * 0.5);
        if (zoom > 0.7)
            painter.label(type, at, { color: look.fill, rank: 2, toward: [-forward[0], -forward[1]] });
    }
}
