// Stretches of shore, such as harbours and beaches, found as the map's reader finds them.
import { between, distance, footOn } from "editor/measures.mjs";
import { pointOf } from "page/plane.mjs";

/** A ring, with places on it given as metres along it from its first vertex. */
export class Shore {
    /** The place of each vertex, and then the whole length. */
    #places = [0];

    /** @param {Line} ring */
    constructor(ring) {
        this.ring = ring;
        this.edgeCount = ring.length / 2;
        for (let i = 0; i < this.edgeCount; i++)
            this.#places.push(this.#places[i] + distance(pointOf(ring, i), pointOf(ring, i + 1)));
        this.length = this.#places[this.edgeCount] || 1;
    }

    /** @param {Point} point */
    placeOf(point) {
        const { edge, t } = footOn(this.ring, point);
        return this.#places[edge] + t * (this.#places[edge + 1] - this.#places[edge]);
    }

    /** @param {number} place It wraps round. */
    pointAt(place) {
        const within = this.ahead(0, place);
        const edge = this.#places.findLastIndex((start) => start <= within);
        const share = (within - this.#places[edge]) / (this.#places[edge + 1] - this.#places[edge] || 1);
        return between(pointOf(this.ring, edge), pointOf(this.ring, edge + 1), share);
    }

    /**
     * Metres from one place on to another, in the order of the vertices.
     * @param {number} from
     * @param {number} to
     */
    ahead(from, to) {
        return (((to - from) % this.length) + this.length) % this.length;
    }

    /**
     * The shore from a place on, for some metres.
     * @param {number} from
     * @param {number} length
     * @returns {Line}
     */
    onward(from, length) {
        const corners = this.#places
            .slice(0, -1)
            .map((place) => this.ahead(from, place))
            .filter((way) => way < length)
            .sort((a, b) => a - b);
        return [0, ...corners, length].flatMap((way) => this.pointAt(from + way));
    }

    /**
     * The shore between two points, the shorter way round.
     * @param {Point} from
     * @param {Point} to
     */
    span(from, to) {
        const way = this.ahead(this.placeOf(from), this.placeOf(to));
        if (way === 0) return this.stretch(from, to);
        return this.onward(
            this.placeOf(way <= this.length / 2 ? from : to),
            Math.min(way, this.length - way),
        );
    }

    /**
     * @param {number} first It wraps round.
     * @param {number} count
     * @returns {Line}
     */
    edges(first, count) {
        const start = (first % this.edgeCount) + this.edgeCount;
        const length = Math.min(count, this.edgeCount) + 1;
        return Array.from({ length }, (_, step) => pointOf(this.ring, start + step)).flat();
    }

    /**
     * The edges nearest to two points, and those between: by way of `via`, or else the shorter way round.
     * @param {Point} from
     * @param {Point} to
     * @param {Point} [via]
     */
    stretch(from, to, via) {
        const span = this.ahead(this.placeOf(from), this.placeOf(to));
        const isAhead = via
            ? this.ahead(this.placeOf(from), this.placeOf(via)) <= span
            : span <= this.length / 2;
        const [first, last] = (isAhead ? [from, to] : [to, from]).map((end) => footOn(this.ring, end).edge);
        const goesRound = first === last && via && footOn(this.ring, via).edge !== first;
        return this.edges(
            first,
            goesRound ? Infinity : ((last - first + this.edgeCount) % this.edgeCount) + 1,
        );
    }
}

/** @param {Line} line */
export function lengthOf(line) {
    let length = 0;
    for (let i = 1; i < line.length / 2; i++) length += distance(pointOf(line, i - 1), pointOf(line, i));
    return length;
}
