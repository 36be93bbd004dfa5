// Lines and boxes on the sea. North is +z here, whichever way the chart has it.

/** @type {WeakMap<Line, Box>} */
const boxes = new WeakMap();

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
    let isInside = false;
    for (const ring of rings.filter((each) => meet(boxOf(each), boxAround([x, z], 0)))) {
        for (let i = 0; i < ring.length / 2; i++) {
            const [ax, az] = pointOf(ring, i);
            const [bx, bz] = pointOf(ring, i + 1);
            if (az > z !== bz > z && x < ax + ((z - az) / (bz - az)) * (bx - ax)) isInside = !isInside;
        }
    }
    return isInside;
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
