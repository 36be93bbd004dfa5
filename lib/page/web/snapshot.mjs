/** @import { Painter } from "page/painter.mjs" */
/** @import { View } from "page/view.mjs" */

/** Only one snapshot is in use at a time. */
const copy = document.createElement("canvas");

/** A picture of the chart, which is quick to draw again in another view. */
export class Snapshot {
    #corners;

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {View} view What it shows now.
     */
    constructor(canvas, view) {
        this.#corners = cornersOf(view);
        if (copy.width !== canvas.width || copy.height !== canvas.height)
            Object.assign(copy, { width: canvas.width, height: canvas.height });
        copy.getContext("2d", { alpha: false })?.drawImage(canvas, 0, 0);
    }

    /** @param {View} view */
    isOf(view) {
        return `${cornersOf(view)}` === `${this.#corners}`;
    }

    /** @param {Painter} painter */
    draw(painter) {
        const [[left, top], [right, bottom]] = this.#corners.map((corner) => painter.view.toScreen(corner));
        painter.sea();
        painter.context.drawImage(copy, left, top, right - left, bottom - top);
    }
}

/** @type {(view: View) => Point[]} */
const cornersOf = (view) => [view.toSea([0, 0]), view.toSea([view.width, view.height])];
