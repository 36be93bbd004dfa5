// JSON pointers into a map's document.

/** @param {string} pointer */
export function keysOf(pointer) {
    return pointer
        .split("/")
        .slice(1)
        .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/**
 * @param {string} pointer
 * @param {string | number} key
 */
export function pointerTo(pointer, key) {
    return `${pointer}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isObject(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * Undefined where there is none, whatever the parent is.
 * @param {any} parent
 * @param {string | number} key
 */
export function memberOf(parent, key) {
    return typeof parent === "object" && parent !== null && Object.hasOwn(parent, key)
        ? parent[key]
        : undefined;
}

/**
 * @param {unknown} document
 * @param {string} pointer
 * @returns {any}
 */
export function valueAt(document, pointer) {
    return keysOf(pointer).reduce(memberOf, document);
}

/**
 * Whether it is one of the outer pointers, or lies within one.
 * @param {string} pointer
 * @param {Set<string>} outers
 */
export function isWithin(pointer, outers) {
    for (let end = pointer.length; end > 0; end = pointer.lastIndexOf("/", end - 1))
        if (outers.has(pointer.slice(0, end))) return true;
    return false;
}

/** @type {(a: unknown, b: unknown) => boolean} */
export const areEqual = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/**
 * Where an element of a list is after a change, or -1.
 * @param {any[]} before
 * @param {any[]} after
 * @param {number} index
 */
function placeAfter(before, after, index) {
    const old = before[index];
    /** @type {(element: any) => boolean} */
    const isIt = (element) => (old?.id === undefined ? areEqual(element, old) : element?.id === old.id);
    if (isIt(after[index])) return index;
    const moved = after.findIndex(isIt);
    return moved < 0 && after.length >= before.length ? index : moved;
}

/**
 * The pointers of the same things in a changed document, without those that are gone.
 * @param {string[]} pointers
 * @param {unknown} before
 * @param {unknown} after
 */
export function followed(pointers, before, after) {
    return pointers.flatMap((pointer) => {
        let [old, now, result] = [before, after, ""];
        for (const key of keysOf(pointer)) {
            const place = Array.isArray(old) && Array.isArray(now) ? placeAfter(old, now, Number(key)) : key;
            [old, now, result] = [memberOf(old, key), memberOf(now, place), pointerTo(result, place)];
        }
        return now === undefined ? [] : [result];
    });
}
