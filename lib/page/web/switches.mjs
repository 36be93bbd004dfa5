import { byId, create } from "page/dom.mjs";
import { updateList } from "page/lists.mjs";

/** @import { Layer } from "page/layers.mjs" */

/** @param {string} color */
function swatch(color) {
    const element = create("span", { className: "swatch" });
    element.style.background = color;
    return element;
}

/**
 * A browser may refuse the page its storage. The choices then last only as long as the page.
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function withStorage(use) {
    try {
        return use(localStorage);
    } catch {
        return undefined;
    }
}

/** The boxes that switch layers, and the legend of those that are on. The browser remembers each map's. */
export class Switches {
    /** @type {Layer[]} */
    #layers = [];
    #storageKey = "";
    /** What the user has switched, by the layer's name. @type {Map<string, boolean>} */
    #switched = new Map();
    #onChange;

    /** @param {(layers: Layer[]) => void} onChange Is given those that are on, after each offer and switch. */
    constructor(onChange) {
        this.#onChange = onChange;
    }

    /**
     * @param {string} file The map's name.
     * @param {Layer[]} layers
     */
    offer(file, layers) {
        const key = `landbake layers ${file}`;
        if (key !== this.#storageKey)
            this.#switched =
                withStorage((storage) => new Map(JSON.parse(storage.getItem(key) ?? "[]"))) ?? new Map();
        this.#storageKey = key;
        this.#layers = layers;
        updateList(
            byId("layers"),
            layers
                .filter((layer) => layer.name)
                .reverse()
                .map((layer) => ({
                    key: `${layer.name}`,
                    content: [key, layer.color, layer.startsOff],
                    make: () => this.#boxFor(layer),
                })),
        );
        this.#apply();
    }

    /** @param {Layer} layer */
    #isOn({ name = "", startsOff }) {
        return this.#switched.get(name) ?? !startsOff;
    }

    /** @param {Layer} layer */
    #boxFor(layer) {
        const { name = "", color = "" } = layer;
        const box = create("input", { type: "checkbox", checked: this.#isOn(layer) });
        box.onchange = () => {
            this.#switched.set(name, box.checked);
            withStorage((storage) => storage.setItem(this.#storageKey, JSON.stringify([...this.#switched])));
            this.#apply();
        };
        return create("label", {}, box, swatch(color), name);
    }

    #apply() {
        const layers = this.#layers.filter((layer) => this.#isOn(layer));
        updateList(
            byId("legend"),
            layers
                .flatMap((layer) => layer.legend ?? [])
                .map(({ text, color }) => ({
                    key: text,
                    content: color,
                    make: () => create("li", {}, swatch(color), text),
                })),
        );
        this.#onChange(layers);
    }
}
