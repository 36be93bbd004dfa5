import { boxAround, boxOf, meet, spanOf, unit } from "page/plane.mjs";

/** @import { View } from "page/view.mjs" */
/** @typedef {{fill?: string, stroke?: string, width?: number}} Style Widths are pixels. */
/** @typedef {{text: string, pixel: Point, way: Point, color: string, rank: number}} Label */

const SEA = "#12324a";
/** Pixels. A vertex nearer than this to the last one drawn is left out, which keeps a wide view quick. */
const LEAST_STEP = 0.8;
/** Labels keep out of each other's squares of this many pixels. */
const LABEL_CELL = 7;

/** Draws one frame of the chart, from places on the sea. What is out of view costs almost nothing. */
export class Painter {
    #area;
    /** @type {Label[]} */
    #labels = [];

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {View} view
     */
    constructor(context, view) {
        this.context = context;
        this.view = view;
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
     * Labels are drawn last. Of two that would overlap, the higher rank is.
     * @param {string} text
     * @param {Point} point
     * @param {{color: string, rank: number, below?: number, toward?: Point}} look It stands `below` pixels under
     *     the point, or beside it in the direction `toward` on the sea.
     */
    label(text, point, { color, rank, below = 0, toward = [0, 0] }) {
        if (!text || !this.sees(boxAround(point, 0))) return;
        const [left, top] = this.view.toScreen(point);
        const [x, z] = unit(toward);
        this.#labels.push({ text, pixel: [left, top + below], way: [x, z * this.view.down], color, rank });
    }

    finish() {
        const context = this.context;
        Object.assign(context, {
            font: "12px system-ui, sans-serif",
            textAlign: "center",
            textBaseline: "middle",
            strokeStyle: "#0b1620",
            lineWidth: 3,
            lineJoin: "round",
        });
        /** @type {Set<number>} */
        const taken = new Set();
        for (const { text, pixel: point, way, color } of this.#labels.sort((a, b) => b.rank - a.rank)) {
            const { width } = context.measureText(text);
            /** @type {Point} */
            const pixel = [point[0] + way[0] * (width / 2 + 9), point[1] + way[1] * 15];
            const cells = cellsUnder(pixel, width);
            if (cells.some((cell) => taken.has(cell))) continue;
            for (const cell of cells) taken.add(cell);
            context.fillStyle = color;
            context.strokeText(text, ...pixel);
            context.fillText(text, ...pixel);
        }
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
                lastLeft = left;
                lastTop = top;
            }
        }
        this.#paint(style);
    }

    /** @param {Style} style */
    #paint({ fill, stroke, width = 1 }) {
        const context = this.context;
        if (fill) {
            context.fillStyle = fill;
            context.fill("evenodd");
        }
        if (stroke) {
            context.strokeStyle = stroke;
            context.lineWidth = width;
            context.stroke();
        }
    }
}

/**
 * @param {Point} middle
 * @param {number} width
 */
function cellsUnder([left, top], width) {
    const cells = [];
    for (let row = Math.floor((top - 5) / LABEL_CELL); row * LABEL_CELL <= top + 5; row++) {
        for (
            let column = Math.floor((left - width / 2) / LABEL_CELL);
            column * LABEL_CELL <= left + width / 2;
            column++
        ) {
            cells.push(row * 10000 + column);
        }
    }
    return cells;
}
