// Routes that were asked for, and those between harbours.
import { lengthOf, metres, pointAlong, pointOf, pointsOf } from "page/plane.mjs";
import { COLORS } from "page/sea_layers.mjs";

/** @import { Painter } from "page/painter.mjs" */

/** None is near the red of an error, or the yellow of a warning. */
const VOYAGE_COLORS = ["#5ee6d0", "#ff9ee8", "#b8f05a", "#8fb8ff", "#ffffff", "#ffb48a", "#c9a2ff"];
/** Where along a route its label may stand. */
const SHARES = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9];
/** Pixels across a route between harbours from which it is named. */
const ROOM_FOR_LABEL = 140;

/** @param {number} index */
export const colorOfVoyage = (index) => VOYAGE_COLORS[index % VOYAGE_COLORS.length];

/**
 * @param {Painter} painter
 * @param {Line} route
 * @param {string} text Its last comma starts a second line.
 * @param {{color: string, rank: number}} look
 */
function labelRoute(painter, route, text, { color, rank }) {
    const spots = SHARES.flatMap((share) => {
        const { at, way } = pointAlong(route, share);
        return [1, -1].map((side) => ({
            at,
            toward: /** @type {Point} */ ([-way[1] * side, way[0] * side]),
        }));
    });
    painter.labelAtAny(
        text.split(/, (?=[^,]*$)/).map((line) => ({ text: line, color })),
        rank,
        spots,
    );
}

/**
 * @param {Painter} painter
 * @param {Harbor[]} harbors
 * @param {Ship} ship
 * @param {string} color
 */
export function drawHarborRoutes(painter, harbors, { routes }, color) {
    painter.lines(routes, { stroke: color });
    /** @type {(end: Point) => string | undefined} */
    const cityAt = ([x, z]) =>
        harbors.find(({ spawn }) => spawn && Math.hypot(spawn[0] - x, spawn[1] - z) < 0.01)?.city;
    for (const route of routes.filter((each) => painter.sizeOf(each) >= ROOM_FOR_LABEL)) {
        const ends = `${cityAt(pointOf(route, 0))} to ${cityAt(pointOf(route, -1))}`;
        labelRoute(painter, route, `${ends}, ${metres(lengthOf(route))}`, { color, rank: 0 });
    }
}

/**
 * @param {Painter} painter
 * @param {ChartData} data
 */
export function drawVoyages(painter, { voyages }) {
    for (const [index, voyage] of voyages.entries()) {
        const { title, isFound, points, obstacles } = voyage;
        const color = isFound ? colorOfVoyage(index) : COLORS.error;
        if (isFound) {
            // Routes for several sizes of ship often coincide, so each lets those before it show.
            const before = voyages
                .slice(0, index)
                .filter((other) => other.isFound && shareEnds(other.points, points));
            const dash = before.length > 0 ? [8, 8 * before.length] : [];
            painter.lines([points], { stroke: color, width: 2.5, dash });
            labelRoute(painter, points, `${title}: ${metres(lengthOf(points))}`, { color, rank: 6 });
        } else if (points.length >= 4) {
            drawBlocker(painter, voyage);
        }
        for (const point of pointsOf(points)) painter.circle(point, isFound ? 3 : 5, { fill: color });
        for (const { id, at } of obstacles) {
            painter.circle(at, 6, { fill: COLORS.error, stroke: "#ffffff" });
            painter.label(`runs into ${id}`, at, { color: "#ffffff", rank: 9, below: -18 });
        }
    }
}

/** @type {(a: Line, b: Line) => boolean} */
const shareEnds = (a, b) => [0, 1, -2, -1].every((index) => a.at(index) === b.at(index));

/**
 * @param {Painter} painter
 * @param {Voyage} voyage One with no route, but two ends.
 */
function drawBlocker(painter, { title, points, blocker }) {
    const color = COLORS.error;
    // This only ties the ends to what parts them: it is no route.
    const tie = [...pointOf(points, 0), ...(blocker?.middle ?? []), ...pointOf(points, 1)];
    painter.lines([tie], { stroke: `${color}99` });
    labelRoute(painter, tie, `${title}: no route`, { color: "#ff9a93", rank: 6 });
    if (!blocker) return;
    const radius = Math.max((blocker.width / 2) * painter.view.zoom, 4);
    painter.circle(blocker.middle, radius, { fill: `${color}55`, stroke: color, width: 2 });
    painter.label(`${metres(blocker.width)} wide`, blocker.middle, {
        color: "#ffffff",
        rank: 9,
        below: radius + 12,
    });
}
