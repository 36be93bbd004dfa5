// What the chart shows of each island.
import { boxAround, boxOf, centreOf, isCounterClockwise, pointOf, unit } from "page/plane.mjs";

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
/** Pixels between neighbours from which numbers are shown. */
const ROOM_FOR_NUMBERS = 26;
/** Pixels across an island from which its name fits on it. Only the largest few under that are named. */
const ROOM_FOR_NAME = 110;
const MOST_NAMES = 12;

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
        painter.rings(island.sand, { fill: colors.sand });
        painter.rings(island.grass, { fill: colors.grass });
    }
    for (const { color, rings } of terrains.flatMap((terrain) => terrain.coats))
        painter.rings(rings, { fill: color });
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawHulls(painter, { islands }) {
    for (const { rings, hulls } of islands) {
        if (painter.sizeOf(rings[0]) > 0) painter.rings(hulls, { stroke: COLORS.hull });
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
        if (zoom > 0.7)
            painter.label(type, at, { color: look.fill, rank: 2, toward: [-forward[0], -forward[1]] });
    }
}

/**
 * Vertex numbers stand at their dots, and edge numbers, with an "e", at the middles of their edges.
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawNumbers(painter, { islands, sketches }) {
    for (const island of [...islands, ...sketches]) {
        if (painter.sizeOf(island.rings[0]) >= 5 * ROOM_FOR_NUMBERS) numberOutline(painter, island);
    }
}

/**
 * @param {Painter} painter
 * @param {Sketch} island
 */
function numberOutline(painter, { rings: [outline], numbers }) {
    const side = isCounterClockwise(outline) ? 1 : -1;
    /** @param {number} index */
    const edgeAt = (index) => {
        const [from, to] = [pointOf(outline, index), pointOf(outline, index + 1)];
        const [x, z] = [to[0] - from[0], to[1] - from[1]];
        return {
            from,
            to,
            pixels: Math.hypot(x, z) * painter.view.zoom,
            seaward: unit([z * side, -x * side]),
        };
    };
    let previous = edgeAt(-1);
    for (let i = 0; i < outline.length / 2; i++) {
        const edge = edgeAt(i);
        const { from, to, pixels, seaward } = edge;
        const number = numbers?.[i] ?? i;
        if (Math.max(pixels, previous.pixels) >= ROOM_FOR_NUMBERS) {
            painter.circle(from, 2.5, { fill: COLORS.name });
            painter.label(`${number}`, from, {
                color: COLORS.name,
                rank: 4,
                toward: [seaward[0] + previous.seaward[0], seaward[1] + previous.seaward[1]],
            });
        }
        if (pixels >= 1.7 * ROOM_FOR_NUMBERS) {
            painter.label(`e${number}`, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], {
                color: COLORS.edge,
                rank: 3,
                toward: seaward,
            });
        }
        previous = edge;
    }
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawNames(painter, { islands, sketches }) {
    const bySize = [...islands, ...sketches]
        .map((island) => ({ island, size: painter.sizeOf(island.rings[0]) }))
        .sort((a, b) => b.size - a.size);
    for (const { island, size } of bySize.filter(
        (each, place) => each.size >= (place < MOST_NAMES ? 8 : ROOM_FOR_NAME),
    )) {
        const centre = centreOf(boxOf(island.rings[0]));
        // The name of a small one stands below it, so as not to hide it.
        const below = size < ROOM_FOR_NAME ? size / 2 + 10 : 0;
        painter.label(island.id, centre, { color: COLORS.name, rank: 5, below });
        if ("city" in island && size > 40)
            painter.label(`${island.city}`, centre, { color: COLORS.city, rank: 5, below: below + 18 });
    }
}
