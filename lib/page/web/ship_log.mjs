import { pointOf, unit } from "page/plane.mjs";
import { seriesIn } from "page/series.mjs";

/**
 * Reads what `SmoothSeries` in page/playback.cpp wrote.
 * @param {string} text
 */
function smoothSeriesIn(text) {
    let [value, change] = [0, 0];
    return seriesIn(text).map((bend) => (value += change += bend));
}

/** Where one ship is at any time, going straight from each logged place to the next. Times are seconds. */
export class ShipLog {
    #times;
    #headings;

    /** @param {PackedLog} log */
    constructor({ name, radius, step, times, xs, zs, headings }) {
        this.name = name;
        this.radius = radius;
        this.#times = smoothSeriesIn(times).map((milliseconds) => milliseconds / 1000);
        this.#headings = smoothSeriesIn(headings);
        const north = smoothSeriesIn(zs);
        /** @type {Line} */
        this.line = smoothSeriesIn(xs).flatMap((x, i) => [x * step, north[i] * step]);
        this.start = this.#times[0];
        this.end = this.#times[this.#times.length - 1];
    }

    /**
     * @param {number} time
     * @returns {Point}
     */
    placeAt(time) {
        const { last, next, share } = this.#legAt(time);
        const [[x, z], [nextX, nextZ]] = [pointOf(this.line, last), pointOf(this.line, next)];
        return [x + (nextX - x) * share, z + (nextZ - z) * share];
    }

    /**
     * Where none was logged, it is the way that the ship goes, and [0, 0] while it lies still.
     * @param {number} time
     * @returns {Point}
     */
    headingAt(time) {
        const { last, next, share } = this.#legAt(time);
        if (this.#headings.length === 0) {
            const [[x, z], [nextX, nextZ]] = [pointOf(this.line, last), pointOf(this.line, next)];
            return unit([nextX - x, nextZ - z]);
        }
        const degrees = this.#headings[last] + (this.#headings[next] - this.#headings[last]) * share;
        return [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    }

    /**
     * @param {number} from
     * @param {number} to
     * @returns {Line}
     */
    wayBetween(from, to) {
        const between = this.line.slice(2 * this.#legAt(from).last + 2, 2 * this.#legAt(to).last + 2);
        return [...this.placeAt(from), ...between, ...this.placeAt(to)];
    }

    /**
     * The two logged places round a time, and how far it is from one to the other.
     * @param {number} time
     */
    #legAt(time) {
        const times = this.#times;
        let [last, next] = [0, times.length - 1];
        while (next - last > 1) {
            const middle = Math.floor((last + next) / 2);
            if (times[middle] <= time) last = middle;
            else next = middle;
        }
        const share = (time - times[last]) / (times[next] - times[last]) || 0;
        return { last, next, share: Math.min(Math.max(share, 0), 1) };
    }
}
