import { centreOf } from "page/plane.mjs";

/** Pixels to a metre: from the whole of the largest map, down to its millimetres. */
const LEAST_ZOOM = 0.0002;
const MOST_ZOOM = 20000;
/** Metres round a spot that are shown with it. */
const LEAST_SPAN = 160;
const FLIGHT_MS = 450;

/** Which part of the sea the chart shows. Pixels are CSS pixels from its top left. */
export class View {
    x = 0;
    z = 0;
    zoom = 1;
    width = 1;
    height = 1;
    /** Which way +z runs on the screen. */
    down = -1;
    #flight = 0;
    #onChange;

    /** @param {() => void} onChange */
    constructor(onChange) {
        this.#onChange = onChange;
    }

    /**
     * @param {Point} point
     * @returns {Point}
     */
    toScreen([x, z]) {
        return [
            (x - this.x) * this.zoom + this.width / 2,
            (z - this.z) * this.zoom * this.down + this.height / 2,
        ];
    }

    /**
     * @param {Point} pixel
     * @returns {Point}
     */
    toSea([left, top]) {
        return [
            this.x + (left - this.width / 2) / this.zoom,
            this.z + ((top - this.height / 2) / this.zoom) * this.down,
        ];
    }

    /**
     * @param {number} margin Pixels.
     * @returns {Box}
     */
    area(margin) {
        const across = (this.width / 2 + margin) / this.zoom;
        const along = (this.height / 2 + margin) / this.zoom;
        return { west: this.x - across, south: this.z - along, east: this.x + across, north: this.z + along };
    }

    /**
     * @param {Point} centre
     * @param {number} zoom
     */
    jumpTo(centre, zoom) {
        cancelAnimationFrame(this.#flight);
        [this.x, this.z] = centre;
        this.zoom = Math.min(Math.max(zoom, LEAST_ZOOM), MOST_ZOOM);
        this.#onChange();
    }

    /**
     * Zooms by `factor`, and brings what was under one pixel under another.
     * @param {Point} from
     * @param {Point} to
     */
    drag(from, to, factor = 1) {
        const held = this.toSea(from);
        this.jumpTo([this.x, this.z], this.zoom * factor);
        const now = this.toSea(to);
        this.jumpTo([this.x + held[0] - now[0], this.z + held[1] - now[1]], this.zoom);
    }

    /** @param {Box} box */
    zoomFor(box) {
        return (
            0.85 *
            Math.min(
                this.width / Math.max(box.east - box.west, LEAST_SPAN),
                this.height / Math.max(box.north - box.south, LEAST_SPAN),
            )
        );
    }

    /** @param {Box} box */
    flyTo(box) {
        const from = { x: this.x, z: this.z, zoom: this.zoom, time: performance.now() };
        const [x, z] = centreOf(box);
        const ratio = this.zoomFor(box) / from.zoom;
        const isInstant = matchMedia("(prefers-reduced-motion)").matches;
        const step = () => {
            const share = isInstant ? 1 : Math.min((performance.now() - from.time) / FLIGHT_MS, 1);
            const eased = share * share * (3 - 2 * share);
            // Moving in step with the width of the view keeps the goal from swinging out of it.
            const moved = Math.abs(ratio - 1) < 1e-6 ? eased : (1 - ratio ** -eased) / (1 - 1 / ratio);
            this.jumpTo(
                [from.x + (x - from.x) * moved, from.z + (z - from.z) * moved],
                from.zoom * ratio ** eased,
            );
            if (share < 1) this.#flight = requestAnimationFrame(step);
        };
        step();
    }
}
