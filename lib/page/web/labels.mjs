// Words on the chart, which keep off its icons and each other.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Rectangle In pixels. */
/**
 * @typedef {object} Spot A place for a label.
 * @property {Point} pixel
 * @property {Point} way On the screen, from there to the label. With [0, 0], it stands on the pixel.
 * @property {number} gap Pixels from there to the label's edge.
 */
/** @typedef {{lines: {text: string, color: string}[], spots: Spot[], rank: number}} Label */

const FONT = "12px system-ui, sans-serif";
/** Pixels, as are the next two. */
const LINE_HEIGHT = 14;
const SIDE_ROOM = 2;
const CELL = 64;
const MOST_WIDTHS = 20000;

/** @type {Map<string, number>} */
const widths = new Map();

/** The labels of one frame. */
export class Labels {
    /** @type {Label[]} */
    #labels = [];
    /** What is covered, by each square of `CELL` pixels that it meets. @type {Map<number, Rectangle[]>} */
    #taken = new Map();
    #context;
    #view;

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {{width: number, height: number}} view
     */
    constructor(context, view) {
        this.#context = context;
        this.#view = view;
    }

    /** @param {Label} label It gets the first of its spots that is free. The higher rank chooses first. */
    add(label) {
        this.#labels.push(label);
    }

    /** @param {Rectangle} rectangle No label will cover it. */
    reserve(rectangle) {
        for (const cell of cellsOf(rectangle))
            this.#taken.set(cell, [...(this.#taken.get(cell) ?? []), rectangle]);
    }

    draw() {
        const context = this.#context;
        Object.assign(context, {
            font: FONT,
            textBaseline: "middle",
            strokeStyle: "#0b1620",
            lineWidth: 3,
            lineJoin: "round",
        });
        for (const label of this.#labels.sort((a, b) => b.rank - a.rank)) {
            const [first, ...rest] = label.lines;
            // Where all of it does not fit, its first line may.
            if (!this.#tryToWrite(label.lines, label.spots) && rest.length > 0)
                this.#tryToWrite([first], label.spots);
        }
    }

    /**
     * @param {Label["lines"]} lines
     * @param {Rectangle} place
     * @param {number} side 1 where it stands to the right of its point, and -1 to the left. Its lines start near it.
     */
    #write(lines, [left, top, right], side) {
        this.#context.textAlign = /** @type {const} */ (["right", "center", "left"])[side + 1];
        const x = [right - SIDE_ROOM, (left + right) / 2, left + SIDE_ROOM][side + 1];
        for (const [row, { text, color }] of lines.entries()) {
            const y = top + (row + 0.5) * LINE_HEIGHT;
            this.#context.fillStyle = color;
            this.#context.strokeText(text, x, y);
            this.#context.fillText(text, x, y);
        }
    }

    /**
     * @param {Label["lines"]} lines
     * @param {Spot[]} spots
     */
    #tryToWrite(lines, spots) {
        const across = Math.max(...lines.map(({ text }) => this.#widthOf(text))) / 2 + SIDE_ROOM;
        const down = (lines.length * LINE_HEIGHT) / 2;
        for (const { pixel, way, gap } of spots) {
            // On a slant, it moves out until its corner is clear.
            const steep = Math.max(Math.abs(way[0]), Math.abs(way[1])) || 1;
            const wanted = pixel[0] + way[0] * (across / steep + gap);
            const x = Math.min(Math.max(wanted, across), this.#view.width - across);
            const y = pixel[1] + way[1] * (down / steep + gap);
            /** @type {Rectangle} */
            const place = [x - across, y - down, x + across, y + down];
            if (place[1] < 0 || place[3] > this.#view.height || !this.#isFree(place)) continue;
            this.reserve(place);
            this.#write(lines, place, Math.round(way[0]));
            return true;
        }
        return false;
    }

    /** @param {Rectangle} a */
    #isFree(a) {
        return !cellsOf(a).some((cell) =>
            this.#taken.get(cell)?.some((b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]),
        );
    }

    /** @param {string} text */
    #widthOf(text) {
        if (widths.size > MOST_WIDTHS) widths.clear();
        const width = widths.get(text) ?? this.#context.measureText(text).width;
        widths.set(text, width);
        return width;
    }
}

/** @param {Rectangle} rectangle */
function cellsOf(rectangle) {
    const [left, top, right, bottom] = rectangle.map((pixels) => Math.floor(pixels / CELL));
    const cells = [];
    for (let row = top; row <= bottom; row++)
        for (let column = left; column <= right; column++) cells.push(row * 10000 + column);
    return cells;
}
