// The names of islands, and the numbers of their vertices and edges.
import { COLORS } from "page/land_layers.mjs";
import { boxOf, centreOf, isCounterClockwise, pointOf, roomiestPoints, unit } from "page/plane.mjs";

/** @import { Painter } from "page/painter.mjs" */

/** Pixels between neighbours from which numbers are shown. */
const ROOM_FOR_NUMBERS = 26;
/** Pixels across an island from which it is named. Only the largest few under that are. */
const ROOM_FOR_NAME = 110;
/** How many: one for each so many square pixels of the chart, and at least a dozen. */
const AREA_PER_NAME = 25000;
const FEWEST_NAMES = 12;
/** Pixels from the shore at which a name on the land leaves the island's shape to be seen. */
const ROOM_ON_LAND = 14;

/**
 * Vertex numbers stand at their dots, and edge numbers, with an "e", at the middles of their edges. A lagoon's
 * start with its own number, as "h0:".
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawNumbers(painter, { islands, sketches }) {
    for (const { rings, numbers } of [...islands, ...sketches]) {
        for (const [index, ring] of rings.entries()) {
            if (painter.sizeOf(ring) >= 5 * ROOM_FOR_NUMBERS)
                numberRing(painter, ring, index - 1, numbers?.[index]);
        }
    }
}

/**
 * @param {Painter} painter
 * @param {Line} ring
 * @param {number} hole Its place in `holes`, or -1 for the outline.
 * @param {number[]} [numbers]
 */
function numberRing(painter, ring, hole, numbers) {
    const prefix = hole < 0 ? "" : `h${hole}:`;
    const side = isCounterClockwise(ring) === hole < 0 ? 1 : -1;
    /** @param {number} index */
    const edgeAt = (index) => {
        const [from, to] = [pointOf(ring, index), pointOf(ring, index + 1)];
        const [x, z] = [to[0] - from[0], to[1] - from[1]];
        return {
            from,
            to,
            pixels: Math.hypot(x, z) * painter.view.zoom,
            seaward: unit([z * side, -x * side]),
        };
    };
    let previous = edgeAt(-1);
    for (let i = 0; i < ring.length / 2; i++) {
        const edge = edgeAt(i);
        const { from, to, pixels, seaward } = edge;
        const number = numbers?.[i] ?? i;
        if (Math.max(pixels, previous.pixels) >= ROOM_FOR_NUMBERS) {
            painter.circle(from, 2.5, { fill: COLORS.name });
            painter.label(`${prefix}${number}`, from, {
                color: COLORS.name,
                rank: 4,
                toward: [seaward[0] + previous.seaward[0], seaward[1] + previous.seaward[1]],
            });
        }
        if (pixels >= 1.7 * ROOM_FOR_NUMBERS) {
            painter.label(`${prefix}e${number}`, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], {
                color: COLORS.edge,
                rank: 3,
                toward: seaward,
            });
        }
        previous = edge;
    }
}

/**
 * A name stands on its island's own land where that is broad enough, and otherwise beside the island.
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawNames(painter, { islands, sketches }) {
    const { zoom, down, width, height } = painter.view;
    const mostNames = Math.max((width * height) / AREA_PER_NAME, FEWEST_NAMES);
    const named = [...islands.filter(({ isFoot }) => !isFoot), ...sketches]
        .map((island) => ({ island, size: painter.sizeOf(island.rings[0]) }))
        .filter(({ size }) => size >= 8)
        .sort((a, b) => b.size - a.size)
        .filter(({ size }, place) => place < mostNames || size >= ROOM_FOR_NAME);
    for (const { island, size } of named) {
        const box = boxOf(island.rings[0]);
        const [x, z] = centreOf(box);
        const [bottom, top] = down < 0 ? [box.south, box.north] : [box.north, box.south];
        const onLand = roomiestPoints(island.rings).filter(
            ({ room }) => size >= ROOM_FOR_NAME || room * zoom >= ROOM_ON_LAND,
        );
        const lines = [{ text: island.id, color: COLORS.name }];
        if (island.city && size > 40) lines.push({ text: island.city, color: COLORS.city });
        painter.labelAtAny(lines, 5, [
            ...onLand.map(({ at }) => ({ at })),
            { at: [x, bottom], toward: [0, down] },
            { at: [x, top], toward: [0, -down] },
            { at: [box.east, z], toward: [1, 0] },
            { at: [box.west, z], toward: [-1, 0] },
        ]);
    }
}
