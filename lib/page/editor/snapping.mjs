import { distance, leastBy, rounded } from "editor/measures.mjs";
import { boxAround, pointsOf } from "page/plane.mjs";

/** @import { ThingIndex } from "editor/thing_index.mjs" */
/** @import { Ring } from "editor/things.mjs" */
/** @import { Painter } from "page/painter.mjs" */
/** @import { View } from "page/view.mjs" */

/** Pixels from a vertex within which it draws a point to it. */
const VERTEX_REACH = 8;
/** Pixels. A finer grid is drawn with only some of its lines. */
const LEAST_CELL = 10;
const TURN_STEP = 15;

/** Moves points to the grid and to vertices. Ctrl turns that off, or turns the grid on if both are off. */
export class Snapping {
    toGrid = false;
    toVertices = false;
    /** Metres. */
    cell = 10;
    #view;
    #things;

    /**
     * @param {View} view
     * @param {ThingIndex} things
     */
    constructor(view, things) {
        this.#view = view;
        this.#things = things;
    }

    /** @param {boolean} ctrl */
    usesGrid(ctrl) {
        return ctrl ? !this.toGrid && !this.toVertices : this.toGrid;
    }

    /** @param {boolean} ctrl */
    isOn(ctrl) {
        return this.usesGrid(ctrl) || (this.toVertices && !ctrl);
    }

    /**
     * Drops the decimals that a pixel is not good for, which keeps the file short.
     * @param {number} length
     */
    tidy(length) {
        return rounded(length, Math.min(Math.max(Math.ceil(Math.log10(this.#view.zoom / 2)), 0), 3));
    }

    /**
     * @param {Point} point
     * @returns {Point}
     */
    tidyPoint([x, z]) {
        return [this.tidy(x), this.tidy(z)];
    }

    /**
     * @param {number} length
     * @param {boolean} ctrl
     */
    length(length, ctrl) {
        return this.usesGrid(ctrl)
            ? rounded(Math.round(length / this.cell) * this.cell, 3)
            : this.tidy(length);
    }

    /**
     * @param {{point: Point, ctrl: boolean}} press
     * @param {Ring[]} moving Their vertices draw nothing.
     * @returns {Point}
     */
    point({ point, ctrl }, moving = []) {
        const vertex = this.toVertices && !ctrl && this.#vertexNear(point, moving);
        return vertex || [this.length(point[0], ctrl), this.length(point[1], ctrl)];
    }

    /**
     * @param {Point} point
     * @param {Ring[]} moving
     */
    #vertexNear(point, moving) {
        const reach = VERTEX_REACH / this.#view.zoom;
        const vertices = this.#things
            .near(boxAround(point, reach))
            .flatMap(({ rings }) => rings.filter((ring) => !moving.includes(ring)))
            .flatMap(({ line }) => pointsOf(line));
        return leastBy(vertices, (vertex) => distance(vertex, point), reach);
    }

    /** @param {Painter} painter */
    drawGrid(painter) {
        let step = this.cell;
        while (step * this.#view.zoom < LEAST_CELL) step *= 5;
        const { west, south, east, north } = this.#view.area(0);
        const lines = [];
        for (let x = Math.ceil(west / step) * step; x <= east; x += step) lines.push([x, south, x, north]);
        for (let z = Math.ceil(south / step) * step; z <= north; z += step) lines.push([west, z, east, z]);
        painter.lines(lines, { stroke: "#ffffff1c" });
    }
}

/**
 * From -180 to 180: whole degrees, or steps of 15 with Shift or Ctrl.
 * @param {number} degrees
 * @param {{shift: boolean, ctrl: boolean}} press
 */
export function snapTurn(degrees, { shift, ctrl }) {
    const step = shift || ctrl ? TURN_STEP : 1;
    return 180 - ((540 - Math.round(degrees / step) * step) % 360);
}
