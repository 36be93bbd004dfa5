import {
    cornersOf,
    crosses,
    distance,
    distanceOfBoxes,
    footOn,
    gapBetween,
    grown,
    holds,
    leastBy,
    minus,
} from "editor/measures.mjs";
import { featuresOf, islandsOf, partsOf, placeOfAnchor, regionsOf } from "editor/things.mjs";
import { boxAround, boxOf, covers, meet, pointOf, pointsOf, spanOf } from "page/plane.mjs";

/** @import { Thing } from "editor/things.mjs" */
/** @import { View } from "page/view.mjs" */

/** Pixels from a marker, and from a line, within which a press is on it. */
const MARKER_REACH = 10;
export const LINE_REACH = 6;
/** Pixels across an island from which what stands on it can be picked. */
const ROOM_FOR_PARTS = 48;
/** Metres. An anchor that the chart has further than this from its shore is some other anchor. */
const MOST_SETBACK = 100;
/** Pairs of edges that one frame has time to compare. */
const MOST_PAIRS = 150000;

/** Finds the map's things by place. It reads the document, so it knows the islands that cannot be baked too. */
export class ThingIndex {
    /** @type {Thing[]} */
    islands = [];
    /** @type {Thing[]} */
    all = [];
    /** Those for which `isHollow` holds. @type {Thing[]} */
    hollow = [];
    /** @type {Thing[]} */
    #featuresAndRegions = [];
    /** @type {Map<string, Thing>} */
    #byPointer = new Map();
    /** By island id. They outlast the chart that gave them, which lags each edit. @type {Map<string, Point[]>} */
    #setbacks = new Map();
    #view;

    /** @param {View} view */
    constructor(view) {
        this.#view = view;
    }

    /** @param {unknown} document */
    readDocument(document) {
        this.islands = islandsOf(document);
        this.#featuresAndRegions = [...featuresOf(document), ...regionsOf(document)];
        this.#gather();
    }

    /** @param {ChartData} chart That of the document, with no edit on trial. */
    readChart(chart) {
        const baked = new Map(chart.islands.map(({ id, anchors }) => [id, anchors]));
        this.#setbacks.clear();
        for (const island of this.islands) {
            const anchors = baked.get(island.name);
            if (!anchors?.length || anchors.length !== island.value.anchors?.length) continue;
            const ways = anchors.map(({ at }, k) =>
                minus(at, placeOfAnchor(island.value.anchors[k], island)),
            );
            if (ways.every((way) => Math.hypot(...way) < MOST_SETBACK)) this.#setbacks.set(island.name, ways);
        }
        this.#gather();
    }

    #gather() {
        const parts = this.islands.flatMap((island) =>
            partsOf(island, this.#setbacks.get(island.name) ?? []),
        );
        this.all = [...this.islands, ...parts, ...this.#featuresAndRegions];
        this.hollow = this.all.filter(isHollow);
        this.#byPointer = new Map(this.all.map((thing) => [thing.pointer, thing]));
    }

    /** @param {string[]} pointers */
    named(pointers) {
        return pointers.flatMap((pointer) => this.#byPointer.get(pointer) ?? []);
    }

    /**
     * Some things, and the features that lie on the land of those that are islands, and so go along with them.
     * @param {Thing[]} things
     */
    withRiders(things) {
        const islands = things.filter(({ kind }) => kind === "island");
        /** @param {Thing} thing */
        const rides = ({ kind, area: [outline], at }) =>
            kind === "feature" &&
            islands.some(({ area }) => pointsOf(outline ?? at ?? []).every((point) => covers(area, point)));
        return [...new Set([...things, ...this.#featuresAndRegions.filter(rides)])];
    }

    /**
     * Those whose boxes meet a box, but for the parts of islands that are too small to see.
     * @param {Box} box
     */
    near(box, among = this.all) {
        /** @param {Thing} thing */
        const shows = ({ island, value }) =>
            !island || value.on === "water" || spanOf(island.box) * this.#view.zoom >= ROOM_FOR_PARTS;
        return among.filter((thing) => meet(thing.box, box) && shows(thing));
    }

    /**
     * The topmost first: markers, then lines, then areas from the smallest up.
     * @param {Point} point
     * @param {boolean} isDeep Whether the insides of zones and regions count, and not only their rims.
     */
    at(point, isDeep = false) {
        return this.near(boxAround(point, MARKER_REACH / this.#view.zoom))
            .map((thing) => ({ thing, depth: depthOf(thing, point, this.#view.zoom) }))
            .filter(({ depth }) => depth <= (isDeep ? Depth.hollow : Depth.nearby))
            .sort((a, b) => a.depth - b.depth || spanOf(a.thing.box) - spanOf(b.thing.box))
            .map(({ thing }) => thing);
    }

    /**
     * What a rubber band takes: all that it touches, but only the zones and regions that it surrounds.
     * @param {Box} box
     */
    within(box) {
        const border = [...cornersOf(box), box.west, box.south];
        return this.near(box).filter((thing) => {
            const { west, south, east, north } = thing.box;
            if (holds(box, [west, south]) && holds(box, [east, north])) return true;
            if (isHollow(thing)) return false;
            return (thing.at && holds(box, thing.at)) || thing.area.some((ring) => crosses(ring, border));
        });
    }

    /**
     * The smallest island under a point, or else the one with the nearest shore.
     * @param {Point} point
     * @param {number} reach Pixels.
     */
    islandAt(point, reach = 0) {
        const metres = reach / this.#view.zoom;
        const near = this.islands.filter(({ box }) => holds(grown(box, metres), point));
        const under = near.filter(({ area }) => covers(area, point));
        /** @param {Thing} island */
        const toShore = ({ area }) => Math.min(...area.map((ring) => footOn(ring, point).distance));
        return leastBy(under, ({ box }) => spanOf(box)) ?? leastBy(near, toShore, metres);
    }

    /**
     * The ends of the narrowest water between a ring, or a point, and the islands that are not left out.
     * There are none where it overlaps one, or where they would be slow to find.
     * @param {Line} ring
     * @param {number} reach Pixels.
     * @param {Thing[]} leftOut
     */
    straitFrom(ring, reach, leftOut = []) {
        let width = reach / this.#view.zoom;
        /** @param {Thing} island */
        const toBox = ({ box }) => distanceOfBoxes(box, boxOf(ring));
        const around = grown(boxOf(ring), width);
        const others = this.islands.filter((island) => meet(island.box, around) && !leftOut.includes(island));
        let [pairs, narrowest] = [0, /** @type {[Point, Point] | undefined} */ (undefined)];
        for (const island of others.sort((a, b) => toBox(a) - toBox(b))) {
            if (toBox(island) >= width) break;
            for (const shore of island.area) pairs += (ring.length * shore.length) / 4;
            if (pairs > MOST_PAIRS || covers(island.area, pointOf(ring, 0)) || crosses(island.area[0], ring))
                return undefined;
            for (const shore of island.area) {
                narrowest = gapBetween(ring, shore, width) ?? narrowest;
                if (narrowest) width = distance(...narrowest);
            }
        }
        return narrowest;
    }
}

/** How a point is on a thing. A marker's own depth is its distance, as a share of its reach. */
const Depth = { line: 2, area: 3, nearby: 4, hollow: 5, missed: 6 };

/**
 * Zones, scatter rules and regions lie over much else, so presses go through them.
 * @param {Thing} thing
 */
function isHollow({ kind }) {
    return kind === "zone" || kind === "scatter" || kind === "region";
}

/**
 * @param {Thing} thing
 * @param {Point} point
 * @param {number} zoom
 */
function depthOf(thing, point, zoom) {
    const { at, radius, area, lines } = thing;
    const toMiddle = at ? distance(at, point) : Infinity;
    if (toMiddle * zoom <= MARKER_REACH) return (toMiddle * zoom) / MARKER_REACH;
    if (lines.some((line) => footOn(line, point, false).distance * zoom <= LINE_REACH)) return Depth.line;
    const isInside = radius ? toMiddle <= radius : covers(area, point);
    if (isInside && !isHollow(thing)) return Depth.area;
    const toRims = radius ? [Math.abs(toMiddle - radius)] : area.map((ring) => footOn(ring, point).distance);
    if (toRims.some((toRim) => toRim * zoom <= LINE_REACH))
        return isHollow(thing) ? Depth.line : Depth.nearby;
    return isInside ? Depth.hollow : Depth.missed;
}
