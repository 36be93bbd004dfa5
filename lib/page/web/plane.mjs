// Lines and boxes on the sea. North is +z here, whichever way the chart has it.

/** @type {WeakMap<Line, Box>} */
const boxes = new WeakMap();
/** @type {WeakMap<Line[], {at: Point, room: number}[]>} */
const roomiest = new WeakMap();
/** Metres. */
const WIDEST_ISLAND = 32000;

/**
 * @param {Line} line
 * @param {number} index It wraps round.
 * @returns {Point}
 */
export function pointOf(line, index) {
    const at = (2 * index + line.length) % line.length;
    return [line[at], line[at + 1]];
}

/** @param {Line} line */
export function pointsOf(line) {
    return Array.from({ length: line.length / 2 }, (_, index) => pointOf(line, index));
}

/** @param {Line} line */
export function boxOf(line) {
    let box = boxes.get(line);
    if (box) return box;
    box = { west: Infinity, south: Infinity, east: -Infinity, north: -Infinity };
    for (let i = 0; i < line.length; i += 2) {
        box.west = Math.min(box.west, line[i]);
        box.east = Math.max(box.east, line[i]);
        box.south = Math.min(box.south, line[i + 1]);
        box.north = Math.max(box.north, line[i + 1]);
    }
    boxes.set(line, box);
    return box;
}

/**
 * @param {Point} centre
 * @param {number} reach
 * @returns {Box}
 */
export function boxAround([x, z], reach) {
    return { west: x - reach, south: z - reach, east: x + reach, north: z + reach };
}

/** @param {Line[]} lines */
export function boxOfAll(lines) {
    const corners = lines
        .filter((line) => line.length > 0)
        .map(boxOf)
        .flatMap((box) => [box.west, box.south, box.east, box.north]);
    return corners.length > 0 ? boxOf(corners) : boxAround([0, 0], 500);
}

/**
 * @param {Box} box
 * @returns {Point}
 */
export function centreOf(box) {
    return [(box.west + box.east) / 2, (box.south + box.north) / 2];
}

/** @param {Box} box */
export function spanOf(box) {
    return Math.max(box.east - box.west, box.north - box.south);
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export function meet(a, b) {
    return a.west <= b.east && b.west <= a.east && a.south <= b.north && b.south <= a.north;
}

/**
 * Whether the point is within an odd number of the rings.
 * @param {Line[]} rings
 * @param {Point} point
 */
export function covers(rings, [x, z]) {
    const near = rings.filter((each) => meet(boxOf(each), boxAround([x, z], 0)));
    return crossingsAt(near, z).filter((crossing) => x < crossing).length % 2 === 1;
}

/**
 * The ring without any vertex that was mistyped far off, which would shrink the rest to nothing.
 * @param {Line} ring
 */
export function withoutStrays(ring) {
    if (spanOf(boxOf(ring)) <= WIDEST_ISLAND) return ring;
    const points = pointsOf(ring);
    const median = [0, 1].map(
        (axis) => points.map((point) => point[axis]).sort((a, b) => a - b)[points.length >> 1],
    );
    return points.filter(([x, z]) => Math.hypot(x - median[0], z - median[1]) <= WIDEST_ISLAND / 2).flat();
}

/**
 * @param {Line[]} rings
 * @param {Point} point
 */
function distanceToShore(rings, [x, z]) {
    let least = Infinity;
    for (const ring of rings) {
        for (let i = 0, before = ring.length - 2; i < ring.length; before = i, i += 2) {
            const [dx, dz] = [ring[before] - ring[i], ring[before + 1] - ring[i + 1]];
            const along = ((x - ring[i]) * dx + (z - ring[i + 1]) * dz) / (dx * dx + dz * dz) || 0;
            const share = Math.min(Math.max(along, 0), 1);
            least = Math.min(least, (ring[i] + share * dx - x) ** 2 + (ring[i + 1] + share * dz - z) ** 2);
        }
    }
    return Math.sqrt(least);
}

/**
 * Where the rings cross a line that runs east, from the west.
 * @param {Line[]} rings
 * @param {number} z
 */
function crossingsAt(rings, z) {
    const xs = [];
    for (const ring of rings) {
        for (let i = 0, before = ring.length - 2; i < ring.length; before = i, i += 2) {
            if (ring[i + 1] > z === ring[before + 1] > z) continue;
            xs.push(
                ring[i] + ((z - ring[i + 1]) / (ring[before + 1] - ring[i + 1])) * (ring[before] - ring[i]),
            );
        }
    }
    return xs.sort((a, b) => a - b);
}

/**
 * A few points on the land within the rings, with their metres from the shore. The farthest comes first.
 * @param {Line[]} rings
 */
export function roomiestPoints(rings) {
    let points = roomiest.get(rings);
    if (points) return points;
    const { south, north } = boxOf(rings[0]);
    points = [8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15].flatMap((sixteenths) => {
        const z = south + ((north - south) * sixteenths) / 16;
        const [widest] = pointsOf(crossingsAt(rings, z)).sort((a, b) => b[1] - b[0] - (a[1] - a[0]));
        if (!widest) return [];
        /** @type {Point} */
        const at = [(widest[0] + widest[1]) / 2, z];
        return [{ at, room: distanceToShore(rings, at) }];
    });
    roomiest.set(
        rings,
        points.sort((a, b) => b.room - a.room),
    );
    return points;
}

/** @param {Line} line */
export function lengthOf(line) {
    let length = 0;
    for (let i = 2; i < line.length; i += 2)
        length += Math.hypot(line[i] - line[i - 2], line[i + 1] - line[i - 1]);
    return length;
}

/**
 * The point at a share of a line's length, and the way that the line runs there.
 * @param {Line} line
 * @param {number} share
 * @returns {{at: Point, way: Point}}
 */
export function pointAlong(line, share) {
    let left = share * lengthOf(line);
    for (let i = 2; i < line.length; i += 2) {
        const [x, z] = [line[i] - line[i - 2], line[i + 1] - line[i - 1]];
        const way = unit([x, z]);
        if (left <= Math.hypot(x, z))
            return { at: [line[i - 2] + way[0] * left, line[i - 1] + way[1] * left], way };
        left -= Math.hypot(x, z);
    }
    return { at: pointOf(line, -1), way: [1, 0] };
}

/**
 * No way at all stays as it is.
 * @param {Point} way
 * @returns {Point}
 */
export function unit([x, z]) {
    const length = Math.hypot(x, z) || 1;
    return [x / length, z / length];
}

/** @param {Line} ring */
export function isCounterClockwise(ring) {
    let area = 0;
    for (let i = 0; i < ring.length; i += 2)
        area += ring[i] * (ring[(i + 3) % ring.length] - ring[(i + ring.length - 1) % ring.length]);
    return area > 0;
}

/** @param {number} distance */
export function metres(distance) {
    return distance >= 1000
        ? `${Number((distance / 1000).toFixed(2))} km`
        : `${Number(distance.toFixed(distance < 1 ? 3 : 2))} m`;
}
