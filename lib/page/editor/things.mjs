// Where the things of a map's document lie. The document may be wrong in any way, so nothing is taken on trust.
import { between, footOn, leastBy, plus } from "editor/measures.mjs";
import { Shore } from "editor/shore.mjs";
import { boxAround, boxOf, boxOfAll, centreOf, pointOf } from "page/plane.mjs";

/** @typedef {{pointer: string, line: Line, isClosed: boolean}} Ring */
/**
 * @typedef {object} Thing
 * @property {string} pointer
 * @property {"island" | "lagoon" | "anchor" | "beach" | "zone" | "formation" | "scatter" | "feature" | "region"} kind
 * @property {string} name
 * @property {any} value What the document has for it.
 * @property {Ring[]} rings Those whose vertices can be edited.
 * @property {Line[]} area The rings round what it covers, if it is a polygon.
 * @property {Line[]} lines Its path, or its stretch of shore.
 * @property {Point} [at] Where its marker stands.
 * @property {number} [radius] Metres, if it is a circle.
 * @property {Box} box
 * @property {Thing} [island] The island that it belongs to.
 */
/** @typedef {Partial<Thing> & Pick<Thing, "pointer" | "kind" | "name" | "value">} Description */

const FEATURE_RADIUS = 5;

/** @type {(value: any) => any[]} */
const listOf = (value) => (Array.isArray(value) ? value : []);

/** @type {(value: any) => Point | undefined} */
export const asPoint = (value) =>
    Number.isFinite(value?.[0]) && Number.isFinite(value[1]) ? [value[0], value[1]] : undefined;

/**
 * A vertex that is no point stands at the one before it, so that the rest keep their numbers.
 * @param {string} pointer
 * @param {any} points
 * @returns {Ring[]} It, or none.
 */
function ringsAt(pointer, points, isClosed = true) {
    let last = listOf(points).find(asPoint);
    if (!last) return [];
    const line = [];
    for (const point of points) {
        last = asPoint(point) ?? last;
        line.push(last[0], last[1]);
    }
    const repeatsFirst = isClosed && line.length > 2 && line[0] === last[0] && line[1] === last[1];
    return [{ pointer, line: repeatsFirst ? line.slice(0, -2) : line, isClosed }];
}

/**
 * Leaves out those that are nowhere.
 * @param {any} list
 * @param {string} pointer The list's.
 * @param {(value: any, pointer: string, index: number) => Description} describe
 * @returns {Thing[]}
 */
function thingsIn(list, pointer, describe) {
    return listOf(list).flatMap((value, index) => {
        if (!value) return [];
        const thing = { rings: [], area: [], lines: [], ...describe(value, `${pointer}/${index}`, index) };
        const { area, lines, at, radius = 0 } = thing;
        const { west, south, east, north } = boxAround(at ?? [0, 0], radius);
        const extent = [...area, ...lines, ...(at ? [[west, south, east, north]] : [])];
        return extent.length > 0 ? [{ ...thing, box: boxOfAll(extent) }] : [];
    });
}

/** @param {any} document */
export function islandsOf(document) {
    return thingsIn(document?.islands, "/islands", (value, pointer) => {
        const outline = ringsAt(`${pointer}/polygon`, value.polygon);
        const lagoons = listOf(value.holes).flatMap((hole, k) => ringsAt(`${pointer}/holes/${k}`, hole));
        const rings = outline.length > 0 ? [...outline, ...lagoons] : [];
        const area = rings.map(({ line }) => line);
        return { pointer, kind: "island", name: `${value.id ?? "island"}`, value, rings, area };
    });
}

/** @param {any} document */
export function featuresOf(document) {
    return thingsIn(document?.features, "/features", (value, pointer) => {
        const outline = ringsAt(`${pointer}/polygon`, value.polygon);
        const path = ringsAt(`${pointer}/path`, value.path, false);
        const area = outline.map(({ line }) => line);
        const at = area.length > 0 ? centreOf(boxOf(area[0])) : asPoint(value.at);
        const isCircle = area.length === 0 && value.kind !== "spawn";
        return {
            pointer,
            kind: "feature",
            name: `${value.id ?? value.kind}`,
            value,
            rings: [...outline, ...path],
            area,
            lines: path.map(({ line }) => [...(at ?? []), ...line]),
            at,
            radius: isCircle ? Number(value.radius ?? FEATURE_RADIUS) || 0 : undefined,
        };
    });
}

/** @param {any} document */
export function regionsOf(document) {
    return thingsIn(document?.regions, "/regions", (value, pointer) => {
        const rings = ringsAt(`${pointer}/polygon`, value.polygon);
        const area = rings.map(({ line }) => line);
        return { pointer, kind: "region", name: `${value.id ?? "region"}`, value, rings, area };
    });
}

/**
 * Where the file puts an anchor. One on the shore is baked a little way inland from there.
 * @param {any} anchor
 * @param {Thing} island
 */
export function placeOfAnchor(anchor, { area: [outline] }) {
    const at = asPoint(anchor?.at);
    if (at) return anchor.on ? at : footOn(outline, at).point;
    const edge = Number.isInteger(anchor?.edge) ? Math.max(anchor.edge, 0) : 0;
    return between(pointOf(outline, edge), pointOf(outline, edge + 1), Number(anchor?.t ?? 0.5) || 0);
}

/**
 * The outline, or the lagoon, that is nearest to a point.
 * @param {Thing} island
 * @param {Point} point
 */
export function shoreNear({ area }, point) {
    return new Shore(leastBy(area, (ring) => footOn(ring, point).distance) ?? area[0]);
}

/**
 * The lagoons, anchors, beaches, zones, formations and scatter rules of an island.
 * @param {Thing} island
 * @param {Point[]} setbacks For each anchor, the way from its place in the file to where it stands.
 */
export function partsOf(island, setbacks) {
    const { holes, anchors, beaches, terrain } = island.value;
    /** @type {(list: any, path: string, kind: Thing["kind"], more: (value: any, index: number) => Partial<Thing>) => Thing[]} */
    const parts = (list, path, kind, more) =>
        thingsIn(list, `${island.pointer}/${path}`, (value, pointer, index) => {
            const name = `${value.type ?? value.kind ?? value.preset ?? kind}`;
            return { pointer, kind, name, value, island, ...more(value, index) };
        });
    /** @param {any} value */
    const circle = (value) => ({ at: asPoint(value.at), radius: Number(value.radius) || 0 });
    return [
        ...parts(holes, "holes", "lagoon", (_, index) => {
            const rings = island.rings.filter(({ pointer }) => pointer.endsWith(`/holes/${index}`));
            return { rings, area: rings.map(({ line }) => line) };
        }),
        ...parts(anchors, "anchors", "anchor", (anchor, index) => ({
            at: plus(placeOfAnchor(anchor, island), (!anchor.on && setbacks[index]) || [0, 0]),
        })),
        ...parts(beaches, "beaches", "beach", (beach) => {
            const [from, to, via] = [beach.from, beach.to, beach.via].map(asPoint);
            return { lines: from && to ? [shoreNear(island, from).stretch(from, to, via)] : [] };
        }),
        ...parts(terrain?.zones, "terrain/zones", "zone", circle),
        ...parts(terrain?.scatter, "terrain/scatter", "scatter", circle),
        ...parts(terrain?.formations, "terrain/formations", "formation", ({ at }) => ({ at: asPoint(at) })),
    ];
}

/**
 * The stretch of shore that is an island's harbour, if it has one.
 * @param {Thing} island
 */
export function harborOf({ value, area: [outline] }) {
    const [from, to] = [value.harborFrom, value.harborTo].map(asPoint);
    if (from && to) return new Shore(outline).stretch(from, to);
    const { harborEdge = 0, harborWidth = 1 } = value;
    const isThere = Number.isInteger(harborEdge) && Number.isInteger(harborWidth) && harborWidth > 0;
    return isThere ? new Shore(outline).edges(harborEdge, harborWidth) : undefined;
}

/**
 * Whether it keeps to its island's shore when it is moved.
 * @param {Thing} thing
 */
export function isOnShore({ kind, value }) {
    return kind === "beach" || (kind === "anchor" && !value.on);
}

/** @param {Thing[]} things */
export function boxOfThings(things) {
    return boxOf(things.flatMap(({ box }) => [box.west, box.south, box.east, box.north]));
}

/** @param {Thing[]} things */
export function pointersOf(things) {
    return things.map(({ pointer }) => pointer);
}
