// Lists that are brought up to date in place, so that focus, scrolling and selected text outlast new data.

/**
 * @typedef {object} Item
 * @property {string} key Says which item it is, whatever else about it changes.
 * @property {unknown} content It is made again when the JSON of this changes.
 * @property {() => HTMLElement} make
 */

/** @type {WeakMap<Element, {key: string, content: string}>} */
const shown = new WeakMap();

/** @type {(element: Element) => HTMLElement[]} */
const controlsIn = (element) => [
    .../** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll("button, input")),
];

/**
 * Items with one key are told apart by their order.
 * @param {Item[]} items
 */
function byKey(items) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    return new Map(
        items.map((item) => {
            counts.set(item.key, (counts.get(item.key) ?? 0) + 1);
            return [`${counts.get(item.key)} ${item.key}`, item];
        }),
    );
}

/**
 * A function that gives the focus back, if a change of the list has taken it: to the same control of the same
 * item, or else to the item that is now in its place.
 * @param {HTMLElement} list
 */
function keeperOfFocus(list) {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const place = [...list.children].findIndex((child) => child.contains(focused));
    if (place < 0) return () => {};
    const key = shown.get(list.children[place])?.key;
    const control = controlsIn(list.children[place]).indexOf(focused);
    return () => {
        if (document.activeElement === focused) return;
        const same = [...list.children].find((child) => shown.get(child)?.key === key);
        const controls = controlsIn(same ?? list.children[place] ?? list.lastElementChild ?? list);
        const heir = controls[same ? control : 0] ?? controls[0] ?? list.closest("[tabindex]");
        heir?.focus({ preventScroll: true });
    };
}

/**
 * @param {HTMLElement} list
 * @param {Item[]} items
 */
export function updateList(list, items) {
    const keepFocus = keeperOfFocus(list);
    const old = new Map([...list.children].map((child) => [shown.get(child)?.key, child]));
    const children = [...byKey(items)].map(([key, item]) => {
        const content = JSON.stringify(item.content);
        const known = old.get(key);
        const child = known && shown.get(known)?.content === content ? known : item.make();
        shown.set(child, { key, content });
        return child;
    });
    const kept = new Set(children);
    for (const child of old.values()) if (!kept.has(child)) child.remove();
    let next = list.firstElementChild;
    for (const child of children) {
        if (child === next) next = child.nextElementSibling;
        else list.insertBefore(child, next);
    }
    keepFocus();
}
