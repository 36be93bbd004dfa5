import { drawHandle, drawLength, drawThings, LOOKS } from "editor/marks.mjs";
import { cornersOf, holds, minus, plus, toMillimetres } from "editor/measures.mjs";
import { drawReshaped, drawVertices, keyOf, partOf, VERTEX_REACH, verticesOf } from "editor/vertices.mjs";
import { boxAround, boxOf } from "page/plane.mjs";

/** @import { Thing } from "editor/things.mjs" */
/** @import { Spot } from "editor/vertices.mjs" */
/** @import { Gesture, Press, Proposal, Tool, Workbench } from "editor/workbench.mjs" */

/**
 * Moves, inserts and deletes the vertices of outlines, lagoons, features, paths and regions.
 * @implements {Tool}
 */
export class VertexTool {
    name = "Vertices";
    keys = "O";
    help =
        "Drag a vertex or an edge; box or Shift picks several. Double-click an edge to add one. Delete removes.";
    /** The keys of the picked vertices, all of which belong to selected things. @type {Set<string>} */
    #picked = new Set();
    #bench;

    /** @param {Workbench} bench */
    constructor(bench) {
        this.#bench = bench;
        bench.session.addEventListener("document", () => this.reset());
    }

    reset() {
        this.#picked = new Set();
    }

    /** @param {Spot[]} spots */
    #pick(spots) {
        const { session } = this.#bench;
        const owners = new Set(spots.map(({ thing }) => thing.pointer));
        if ([...owners].some((owner) => !session.selection.includes(owner))) session.select([...owners]);
        this.#picked = new Set(spots.map(keyOf));
    }

    #pickedSpots() {
        if (this.#picked.size === 0) return [];
        const vertices = this.#bench.selected().flatMap(verticesOf);
        return vertices.filter((vertex) => this.#picked.has(keyOf(vertex)));
    }

    /**
     * What is under a point, with the selection before the rest. `ends` has the vertex, or both of an edge's.
     * @param {Point} point
     * @returns {{ends: Spot[], split?: Spot, isOnSplitHandle?: boolean} | undefined}
     */
    #partAt(point) {
        const bench = this.#bench;
        const near = bench.things.near(boxAround(point, bench.metres(VERTEX_REACH)));
        const selected = near.filter(({ pointer }) => bench.session.selection.includes(pointer));
        return partOf(bench, selected, point) ?? partOf(bench, near, point);
    }

    /** @type {Tool["press"]} */
    press(start, isDouble) {
        const { ends = [], split, isOnSplitHandle } = this.#partAt(start.point) ?? {};
        if (split && (isDouble || isOnSplitHandle)) return this.#splitting(split);
        if (ends.length === 0) return this.#banding(start);
        const picked = this.#pickedSpots();
        const others = picked.filter((spot) => !ends.some((end) => keyOf(end) === keyOf(spot)));
        const arePicked = picked.length - others.length === ends.length;
        const moved = arePicked || start.shift ? [...ends, ...others] : ends;
        return {
            click: () =>
                this.#pick(start.shift || start.ctrl ? [...others, ...(arePicked ? [] : ends)] : ends),
            drag: ({ point, ctrl }) => {
                this.#pick(moved);
                const [{ at }] = ends;
                const rings = moved.flatMap(({ thing, ring }) =>
                    thing.rings.filter((each) => each.pointer === ring),
                );
                const to = this.#bench.snapping.point(
                    { point: plus(at, minus(point, start.point)), ctrl },
                    rings,
                );
                return this.#moving(moved, minus(to, at));
            },
        };
    }

    /**
     * @param {Spot[]} spots
     * @param {Point} move
     * @returns {Proposal}
     */
    #moving(spots, move) {
        const vertices = spots.map(({ ring, index, at }) => ({
            ring,
            index,
            to: toMillimetres(plus(at, move)),
        }));
        const rings = [...new Set(spots.map(({ thing }) => thing))]
            .flatMap((thing) => thing.rings)
            .map((ring) => ({ ...ring, line: [...ring.line] }));
        for (const { ring, index, to } of vertices)
            rings.find(({ pointer }) => pointer === ring)?.line.splice(2 * index, 2, ...to);
        return {
            edits: [{ op: "moveVertices", vertices }],
            draw: (painter) => drawReshaped(painter, this.#bench, rings, vertices, spots[0].thing),
            done: () => this.#pick(spots),
        };
    }

    /**
     * @param {Spot} split
     * @returns {Gesture}
     */
    #splitting({ ring, index, at, thing }) {
        const bench = this.#bench;
        /** @type {(to: Point) => Proposal} */
        const inserting = (to) => {
            const rings = thing.rings.map((each) =>
                each.pointer === ring
                    ? { ...each, line: each.line.toSpliced(2 * index + 2, 0, ...to) }
                    : each,
            );
            return {
                edits: [{ op: "insertVertex", ring, after: index, at: to }],
                draw: (painter) =>
                    drawReshaped(painter, bench, rings, [{ ring, index: index + 1, to }], thing),
                done: () => this.#pick([{ ring, index: index + 1, at: to, thing }]),
            };
        };
        return {
            click: () => bench.commit(inserting(bench.snapping.tidyPoint(at))),
            drag: (press) => inserting(bench.snapping.point(press, thing.rings)),
        };
    }

    /**
     * @param {Press} start
     * @returns {Gesture}
     */
    #banding({ point: from, shift, ctrl }) {
        const { session, things } = this.#bench;
        const kept = shift || ctrl ? this.#pickedSpots() : [];
        /** @param {Box} box */
        const within = (box) => {
            /** @param {Thing[]} owners */
            const among = (owners) => owners.flatMap(verticesOf).filter(({ at }) => holds(box, at));
            const selected = among(this.#bench.selected());
            return selected.length > 0 ? selected : among(things.near(box));
        };
        return {
            click: () => {
                const thing = things.at(from).find(({ rings }) => rings.length > 0);
                session.select([
                    ...(shift || ctrl ? session.selection : []),
                    ...(thing ? [thing.pointer] : []),
                ]);
                this.#pick(kept);
            },
            drag: ({ point }) => {
                const box = boxOf([...from, ...point]);
                return {
                    draw: (painter) => {
                        this.draw(painter, undefined);
                        painter.rings([cornersOf(box)], LOOKS.band);
                    },
                    done: () => this.#pick([...kept, ...within(box)]),
                };
            },
        };
    }

    /** @param {Press} press */
    cursorAt({ point }) {
        const part = this.#partAt(point);
        if (!part) return "default";
        return part.isOnSplitHandle ? "copy" : "move";
    }

    /** @param {string} key */
    takeKey(key) {
        const vertices = this.#pickedSpots().map(({ ring, index }) => ({ ring, index }));
        if (key === "Delete" && vertices.length > 0)
            this.#bench.commit({ edits: [{ op: "removeVertices", vertices }] });
        if (key === "Escape") this.reset();
        // A second Delete must not take the whole island.
        return key === "Delete" || (key === "Escape" && vertices.length > 0);
    }

    /** @param {Press} press */
    aim({ point }) {
        const ends = this.#partAt(point)?.ends ?? [];
        if (ends.some((end) => !this.#picked.has(keyOf(end)))) this.#pick(ends);
        return ends.length > 0;
    }

    /** @param {Point} move */
    nudge(move) {
        const spots = this.#pickedSpots();
        if (spots.length > 0) this.#bench.commit(this.#moving(spots, move));
        return spots.length > 0;
    }

    /** @type {NonNullable<Tool["draw"]>} */
    draw(painter, pointer) {
        const part = pointer && this.#partAt(pointer.point);
        const inView = this.#bench.selected().filter(({ box }) => painter.sees(box));
        if (part && !inView.includes(part.ends[0].thing)) {
            inView.push(part.ends[0].thing);
            drawThings(painter, [part.ends[0].thing], LOOKS.hovered);
        }
        drawVertices(painter, inView);
        for (const { at } of this.#pickedSpots()) drawHandle(painter, at, LOOKS.picked);
        if (part?.split) drawLength(painter, part.ends[0].at, part.ends[1].at);
        else if (part) painter.circle(part.ends[0].at, VERTEX_REACH, LOOKS.hovered);
    }
}
