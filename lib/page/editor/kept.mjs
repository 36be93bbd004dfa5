// Redraws a form without replacing its elements, so that focus, typing, open lists and clicks under way survive.

/** What one drawing makes is kept for the next, by key, for as long as each drawing asks for it. */
export class Kept {
    /** @type {Map<string, any>} */
    #former = new Map();
    /** @type {Map<string, any>} */
    #current = new Map();

    startDrawing() {
        [this.#former, this.#current] = [this.#current, new Map()];
    }

    /**
     * @template Part
     * @param {string} key
     * @param {() => Part} make
     * @returns {Part}
     */
    get(key, make) {
        const part = this.#former.get(key) ?? make();
        this.#current.set(key, part);
        return part;
    }
}

/**
 * Gives the parent these children. Those that it has in the right order already are not moved.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {(Element | false | undefined)[]} wanted
 */
export function arrange(parent, wanted) {
    const children = new Set(wanted.filter((child) => child instanceof Element));
    for (const child of [...parent.children]) if (!children.has(child)) child.remove();
    let next = parent.firstElementChild;
    for (const child of children) {
        if (child === next) next = child.nextElementSibling;
        else parent.insertBefore(child, next);
    }
    return parent;
}
