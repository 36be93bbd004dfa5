import { byId, notify, setText } from "page/dom.mjs";
import { covers, metres } from "page/plane.mjs";

/** @import { View } from "page/view.mjs" */

const MOST_SCALE_PIXELS = 160;
/** Pixels from a feature's middle within which it is pointed at. */
const FEATURE_REACH = 11;

/** The chart's scale bar, and the reading of the point under the pointer or the keyboard's crosshair. */
export class Gauges {
    /** @type {ChartData | undefined} */
    data;
    /** @type {Point | "middle" | undefined} */
    #pointed;
    #view;

    /** @param {View} view */
    constructor(view) {
        this.#view = view;
    }

    /** @param {Point | "middle"} pixel */
    pointAt(pixel) {
        this.#pointed = pixel;
        byId("crosshair").hidden = pixel !== "middle";
        // What the pointer passes over is too much to be read aloud.
        byId("cursor").ariaLive = pixel === "middle" ? "polite" : "off";
        this.#showReading();
    }

    update() {
        const most = MOST_SCALE_PIXELS / this.#view.zoom;
        const power = 10 ** Math.floor(Math.log10(most));
        const length = power * ([5, 2].find((digit) => digit * power <= most) ?? 1);
        setText(byId("scale"), metres(length));
        byId("scale").style.width = `${length * this.#view.zoom}px`;
        this.#showReading();
    }

    /** Copies the point that is read. */
    async copy() {
        const text = this.#coordinatesOf(this.#point());
        try {
            await navigator.clipboard.writeText(text);
            notify(`Copied ${text}`);
        } catch {
            prompt("This browser does not let the page copy, so copy it from here:", text);
        }
    }

    #point() {
        const { width, height } = this.#view;
        return this.#view.toSea(Array.isArray(this.#pointed) ? this.#pointed : [width / 2, height / 2]);
    }

    /**
     * As a map file has them, with no more decimals than a pixel is good for.
     * @param {Point} point
     */
    #coordinatesOf(point) {
        const decimals = Math.min(Math.max(Math.round(Math.log10(this.#view.zoom)), 0), 3);
        return `[${point.map((number) => Number(number.toFixed(decimals))).join(", ")}]`;
    }

    #showReading() {
        if (!this.#pointed || !this.data) return;
        const { islands, sketches, features } = this.data;
        const [x, z] = this.#point();
        const feature = features.findLast(
            ({ at }) => Math.hypot(at[0] - x, at[1] - z) * this.#view.zoom <= FEATURE_REACH,
        );
        const island = [...islands, ...sketches].find(({ rings }) => covers(rings, [x, z]));
        const words = [feature?.id ?? island?.id, feature?.lock, this.#coordinatesOf([x, z])];
        setText(byId("cursor"), words.filter(Boolean).join(" · "));
    }
}
