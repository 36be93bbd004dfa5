// The things of a map: what can be selected, what each is called, and where it lies.
import { keysOf, valueAt } from "editor/pointers.mjs";
import { boxAround, boxOfAll } from "page/plane.mjs";

/** The lists of things, by their pointers from the document or from an island. */
const MAP_LISTS = ["/islands", "/features", "/regions"];
const ISLAND_LISTS = [
    "/holes",
    "/anchors",
    "/beaches",
    "/terrain/zones",
    "/terrain/formations",
    "/terrain/scatter",
];

/** @type {Record<string, string>} */
const NOUNS = {
    islands: "island",
    features: "feature",
    regions: "region",
    holes: "lagoon",
    anchors: "anchor",
    beaches: "beach",
    zones: "zone",
    formations: "formation",
    scatter: "scatter rule",
};

/**
 * Such as "island" or "anchor".
 * @param {string} thing
 */
export function nounOf(thing) {
    return NOUNS[keysOf(thing).at(-2) ?? ""] ?? "settings";
}

/**
 * The pointers of all things, with each island's own after it.
 * @param {MapDocument | null} document
 */
export function allThings(document) {
    /** @type {(owner: unknown, pointer: string, lists: string[]) => string[]} */
    const within = (owner, pointer, lists) =>
        lists.flatMap((list) => {
            const elements = valueAt(owner, list);
            if (!Array.isArray(elements)) return [];
            return elements.flatMap((element, i) => {
                const thing = `${pointer}${list}/${i}`;
                return [thing, ...(list === "/islands" ? within(element, thing, ISLAND_LISTS) : [])];
            });
        });
    return within(document, "", MAP_LISTS);
}

/**
 * The innermost thing that holds a pointer.
 * @param {MapDocument | null} document
 * @param {string} pointer
 */
export function thingAround(document, pointer) {
    const pattern = `^(${MAP_LISTS.join("|")})/\\d+((${ISLAND_LISTS.join("|")})/\\d+)?`;
    const thing = pointer.match(pattern)?.[0];
    return thing && valueAt(document, thing) instanceof Object ? thing : undefined;
}

/**
 * A word that tells a thing from its neighbours. It may be empty.
 * @param {any} value
 */
export function titleOf(value) {
    return String(value?.id ?? value?.type ?? value?.kind ?? value?.preset ?? value?.material ?? "");
}

/** @type {(value: unknown) => value is Point} */
const isPoint = (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);

/**
 * Round the things. One that has no place of its own counts as its island.
 * @param {MapDocument | null} document
 * @param {string[]} things
 */
export function boxOfThings(document, things) {
    /** @type {(thing: string) => Line} */
    const lineOf = (thing) => {
        const value = valueAt(document, thing) ?? {};
        const { at, radius, polygon, from, to } = Array.isArray(value) ? { polygon: value } : value;
        const line = [at, from, to].concat(polygon).filter(isPoint).flat();
        if (isPoint(at) && radius > 0) line.push(...Object.values(boxAround(at, radius)));
        const island = thing.match(/^\/islands\/\d+(?=\/)/)?.[0];
        return line.length === 0 && island ? lineOf(island) : line;
    };
    return boxOfAll(things.map(lineOf));
}
