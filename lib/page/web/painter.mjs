import { Labels } from "page/labels.mjs";
import { boxAround, boxOf, meet, spanOf, unit } from "page/plane.mjs";

/** @import { View } from "page/view.mjs" */
/**
 * @typedef {object} Style Lengths are pixels.
 * @property {string} [fill]
 * @property {CanvasFillRule} [rule] "evenodd" unless it is given.
 * @property {string} [stroke]
 * @property {number} [width]
 * @property {number[]} [dash]
 */

const SEA = "#12324a";
/** Pixels. A vertex nearer than this to the last one drawn is left out, which keeps a wide view quick. */
const LEAST_STEP = 0.8;
/** Pixels from a point to a label that stands beside it. */
const LABEL_GAP = 6;
/** On the screen: below, above, right and left, and then the slants. @type {Point[]} */
const WAYS_ROUND = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
    [0.7, 0.7],
    [-0.7, 0.7],
    [0.7, -0.7],
    [-0.7, -0.7],
];

/** Draws one frame of the chart, from places on the sea. What is out of view costs almost nothing. */
export class Painter {
    #area;
    #labels;
    /** How many pieces of line it has drawn, as a measure of its work. */
    strokes = 0;

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {View} view
     */
    constructor(context, view) {
        this.context = context;
        this.view = view;
        this.#labels = new Labels(context, view);
        this.#area = view.area(30);
        context.lineJoin = "bevel";
        context.clearRect(0, 0, view.width, view.height);
    }

    sea() {
        this.context.fillStyle = SEA;
        this.context.fillRect(0, 0, this.view.width, this.view.height);
    }

    /** @param {Box} box */
    sees(box) {
        return meet(box, this.#area);
    }

    /**
     * How many pixels across a line is; 0 when it is out of view.
     * @param {Line} line
     */
    sizeOf(line) {
        return this.sees(boxOf(line)) ? spanOf(boxOf(line)) * this.view.zoom : 0;
    }

    /**
     * Fills what is within an odd number of them.
     * @param {Line[]} rings
     * @param {Style} style
     */
    rings(rings, style) {
        this.#trace(rings, true, style);
    }

    /**
     * @param {Line[]} lines
     * @param {Style} style
     */
    lines(lines, style) {
        this.#trace(lines, false, style);
    }

    /**
     * @param {Box[]} boxes
     * @param {string} fill
     */
    boxes(boxes, fill) {
        const { zoom, down } = this.view;
        this.context.fillStyle = fill;
        for (const { west, south, east, north } of boxes.filter((box) => this.sees(box))) {
            this.strokes++;
            this.context.fillRect(
                ...this.view.toScreen([west, south]),
                (east - west) * zoom,
                (north - south) * zoom * down,
            );
        }
    }

    /**
     * @param {Point} centre
     * @param {number} radius Pixels.
     * @param {Style} style
     */
    circle(centre, radius, style) {
        if (!this.sees(boxAround(centre, radius / this.view.zoom))) return;
        this.context.beginPath();
        this.context.arc(...this.view.toScreen(centre), radius, 0, 2 * Math.PI);
        this.#paint(style);
    }

    /**
     * @param {string} path An SVG path, in pixels from the point.
     * @param {Point} point
     * @param {string} stroke
     */
    icon(path, point, stroke) {
        const context = this.context;
        context.save();
        context.translate(...this.view.toScreen(point));
        Object.assign(context, { strokeStyle: stroke, lineWidth: 1.6 });
        context.stroke(new Path2D(path));
        context.restore();
    }

    /**
     * Keeps labels off a mark.
     * @param {Point} point
     * @param {number} radius Pixels.
     */
    keepClear(point, radius) {
        if (!this.sees(boxAround(point, 0))) return;
        const [left, top] = this.view.toScreen(point);
        this.#labels.reserve([left - radius, top - radius, left + radius, top + radius]);
    }

    /**
     * Keeps labels from under something that floats over the chart.
     * @param {Element} element
     */
    keepClearOf(element) {
        const { x, y } = this.context.canvas.getBoundingClientRect();
        const { left, top, right, bottom, width } = element.getBoundingClientRect();
        if (width > 0) this.#labels.reserve([left - x, top - y, right - x, bottom - y]);
    }

    /**
     * Labels are drawn last, and the higher rank chooses its place first. One that finds no room is left out.
     * @param {string} text
     * @param {Point} point
     * @param {{color: string, rank: number, below?: number, toward?: Point}} look It stands `below` pixels under
     *     the point, or else over it; or beside it in the direction `toward` on the sea.
     */
    label(text, point, { color, rank, below = 0, toward = [0, 0] }) {
        if (!text || !this.sees(boxAround(point, 0))) return;
        const { pixel, way, gap } = this.#spotAt(point, toward);
        const spots = (below ? [below, -below] : [0]).map((drop) => ({
            pixel: /** @type {Point} */ ([pixel[0], pixel[1] + drop]),
            way,
            gap,
        }));
        this.#labels.add({ lines: [{ text, color }], spots, rank });
    }

    /**
     * A label on any side of a mark.
     * @param {{text: string, color: string}[]} lines
     * @param {number} rank
     * @param {Point} point
     * @param {number} radius The mark's, in pixels.
     */
    labelRound(lines, rank, point, radius) {
        if (!this.sees(boxAround(point, 0))) return;
        const pixel = this.view.toScreen(point);
        const spots = WAYS_ROUND.map((way) => ({
            pixel,
            way,
            gap: (radius + 2) / Math.max(...way.map(Math.abs)),
        }));
        this.#labels.add({ lines, spots, rank });
    }

    /**
     * A label at the first of these places that has room.
     * @param {{text: string, color: string}[]} lines
     * @param {number} rank
     * @param {{at: Point, toward?: Point}[]} places
     */
    labelAtAny(lines, rank, places) {
        const spots = places
            .filter(({ at }) => this.sees(boxAround(at, 0)))
            .map(({ at, toward = [0, 0] }) => this.#spotAt(at, toward));
        this.#labels.add({ lines, spots, rank });
    }

    finish() {
        this.#labels.draw();
    }

    /**
     * @param {Point} point
     * @param {Point} toward
     * @returns {import("page/labels.mjs").Spot}
     */
    #spotAt(point, toward) {
        const [x, z] = unit(toward);
        return { pixel: this.view.toScreen(point), way: [x, z * this.view.down], gap: LABEL_GAP };
    }

    /**
     * @param {Line[]} lines
     * @param {boolean} areClosed
     * @param {Style} style
     */
    #trace(lines, areClosed, style) {
        const visible = lines.filter((line) => this.sees(boxOf(line)));
        if (visible.length === 0) return;
        const context = this.context;
        const { x, z, zoom, down, width, height } = this.view;
        context.beginPath();
        for (const line of visible) {
            let lastLeft = NaN;
            let lastTop = NaN;
            // Going on to the first vertex closes a ring; `closePath` takes longer the more the path has.
            const end = areClosed ? line.length : line.length - 2;
            for (let i = 0; i <= end; i += 2) {
                const left = (line[i % line.length] - x) * zoom + width / 2;
                const top = (line[(i + 1) % line.length] - z) * zoom * down + height / 2;
                if (i < end && Math.abs(left - lastLeft) + Math.abs(top - lastTop) < LEAST_STEP) continue;
                if (i === 0) context.moveTo(left, top);
                else context.lineTo(left, top);
                this.strokes++;
                lastLeft = left;
                lastTop = top;
            }
        }
        this.#paint(style);
    }

    /** @param {Style} style */
    #paint({ fill, rule = "evenodd", stroke, width = 1, dash }) {
        const context = this.context;
        if (fill) {
            context.fillStyle = fill;
            context.fill(rule);
        }
        if (stroke) {
            context.strokeStyle = stroke;
            context.lineWidth = width;
            if (dash) context.setLineDash(dash);
            context.stroke();
            if (dash) context.setLineDash([]);
        }
    }
}
