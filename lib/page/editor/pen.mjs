import { STRAIT_REACH } from "editor/handles.mjs";
import { drawHandle, drawLength, drawRuler, LOOKS } from "editor/marks.mjs";
import { distance, headingOf, plus, rounded, transformed } from "editor/measures.mjs";
import { snapTurn } from "editor/snapping.mjs";
import { boxOf, pointOf, spanOf } from "page/plane.mjs";

/** @import { Gesture, Press, Proposal, Workbench } from "editor/workbench.mjs" */
/** @import { Painter, Style } from "page/painter.mjs" */
/**
 * @typedef {object} PenUse
 * @property {boolean} isClosed
 * @property {boolean} [isFreehand] Whether a drag draws a stroke. Otherwise it draws one straight edge.
 * @property {() => Style} look
 * @property {(points: Point[], tolerance: number | undefined) => Edit[]} edits Only a stroke has a tolerance.
 */

/** Pixels: from the first point to a click that closes, between a stroke's points, and a hand's tremor. */
const CLOSING_REACH = 9;
const STROKE_STEP = 3;
const TREMOR = 1.5;

/** Draws a polygon or a line, by clicks and strokes in any mix. A tool is a pen with a name and a use. */
export class Pen {
    /** The points of each click and stroke. @type {Point[][]} */
    #steps = [];
    #bench;
    #use;

    /**
     * @param {Workbench} bench
     * @param {PenUse} use
     */
    constructor(bench, use) {
        this.#bench = bench;
        this.#use = use;
        bench.pens.push({ hasBegun: () => this.#steps.flat().length > 2 });
    }

    reset = () => {
        this.#steps = [];
    };

    /** @type {(start: Press, isDouble: boolean) => Gesture} */
    press = (start, isDouble) => {
        const at = this.#pointFor(start);
        const click = () => {
            if (isDouble || this.#closesAt(start.point)) this.#finish();
            else this.#steps.push([at]);
        };
        return { click, drag: this.#use.isFreehand ? this.#stroking(at) : this.#ruling(at) };
    };

    /** @param {string} key */
    takeKey = (key) => {
        if (this.#steps.length === 0) return false;
        if (key === "Delete" || key === "Undo") this.#steps.pop();
        else if (key === "Escape" || (key === "RightClick" && !this.#hasEnough())) this.reset();
        else this.#finish();
        return true;
    };

    /** @type {(painter: Painter, pointer: Press | undefined) => void} */
    draw = (painter, pointer) => {
        const points = this.#steps.flat();
        const closes = pointer && this.#closesAt(pointer.point);
        const next = pointer && !closes ? [this.#pointFor(pointer)] : [];
        this.#drawShape(painter, [...points, ...next]);
        for (const [first] of this.#steps) drawHandle(painter, first);
        if (closes) painter.circle(points[0], CLOSING_REACH, LOOKS.selected);
        for (const point of next) {
            drawHandle(painter, point, LOOKS.picked);
            if (points.length > 0) drawLength(painter, points[points.length - 1], point);
            if (this.#use.look() === LOOKS.land)
                drawRuler(painter, this.#bench.things.straitFrom(point, STRAIT_REACH));
        }
    };

    /**
     * @param {Painter} painter
     * @param {Point[]} points
     */
    #drawShape(painter, points) {
        if (points.length < 2) return;
        const { fill, ...outline } = this.#use.look();
        if (fill) painter.rings([points.flat()], { fill });
        painter.lines([points.flat()], outline);
    }

    /**
     * With Shift, the edge from the last point turns in steps.
     * @param {Press} press
     */
    #pointFor(press, last = this.#steps.at(-1)?.at(-1)) {
        const { snapping } = this.#bench;
        if (!press.shift || !last) return snapping.point(press);
        const turn = snapTurn(headingOf(last, press.point), press);
        const way = pointOf(transformed([0, distance(last, press.point)], { turn }), 0);
        return snapping.tidyPoint(plus(last, way));
    }

    #hasEnough() {
        return this.#steps.flat().length >= (this.#use.isClosed ? 3 : 2);
    }

    /** @param {Point} point */
    #closesAt(point, reach = this.#bench.metres(CLOSING_REACH)) {
        return this.#use.isClosed && this.#hasEnough() && distance(this.#steps[0][0], point) <= reach;
    }

    /**
     * A stroke that ends near the first point closes the shape.
     * @param {Point} from
     * @returns {(press: Press) => Proposal}
     */
    #stroking(from) {
        const bench = this.#bench;
        const stroke = [from];
        return ({ point }) => {
            if (distance(stroke[stroke.length - 1], point) >= bench.metres(STROKE_STEP))
                stroke.push(bench.snapping.tidyPoint(point));
            const points = [...this.#steps.flat(), ...stroke];
            return {
                draw: (painter) => this.#drawShape(painter, points),
                done: () => {
                    this.#steps.push(stroke);
                    if (this.#closesAt(point, spanOf(boxOf(points.flat())) / 4)) this.#finish();
                },
            };
        };
    }

    /**
     * A drag that begins an open line is the whole of it.
     * @param {Point} from
     * @returns {(press: Press) => Proposal}
     */
    #ruling(from) {
        const isFirst = this.#steps.length === 0;
        return (press) => {
            const to = this.#pointFor(press, from);
            return {
                draw: (painter) => {
                    this.#drawShape(painter, [...this.#steps.flat(), ...(isFirst ? [from] : []), to]);
                    drawLength(painter, this.#steps.at(-1)?.[0] ?? from, to);
                },
                done: () => {
                    this.#steps.push(...(isFirst ? [[from], [to]] : [[to]]));
                    if (isFirst && !this.#use.isClosed) this.#finish();
                },
            };
        };
    }

    #finish() {
        if (!this.#hasEnough()) return;
        const points = this.#steps.flat();
        const hasStroke = points.length > this.#steps.length;
        const tolerance = hasStroke ? Math.max(rounded(this.#bench.metres(TREMOR), 3), 0.001) : undefined;
        this.#bench.commit({
            edits: this.#use.edits(points, tolerance),
            draw: (painter) => this.#drawShape(painter, points),
            // A shape that is refused stays, to be mended.
            done: (made) => {
                this.reset();
                if (made.length > 0) this.#bench.session.select(made);
            },
        });
    }
}
