// Copying, pasting and duplicating things, within a map and between the maps of a project.
import { minus, plus, toMillimetres } from "editor/measures.mjs";
import { asPoint, boxOfThings, placeOfAnchor, pointersOf } from "editor/things.mjs";
import { notify } from "page/dom.mjs";
import { centreOf, pointsOf } from "page/plane.mjs";

/** @import { Thing } from "editor/things.mjs" */
/** @import { Workbench } from "editor/workbench.mjs" */

/** Pixels right and down from a thing to its duplicate. */
const DUPLICATE_OFFSET = 24;

export class Clipboard {
    /** As they were when they were copied. @type {Thing[]} */
    #things = [];
    #bench;

    /** @param {Workbench} bench */
    constructor(bench) {
        this.#bench = bench;
    }

    get isEmpty() {
        return this.#things.length === 0;
    }

    copy() {
        const things = this.#bench.selected();
        if (things.length === 0) return;
        this.#things = this.#bench.things.withRiders(things);
        notify(`Copied ${things.length === 1 ? things[0].name : `${things.length} things`}`);
    }

    cut() {
        if (this.#bench.selected().length === 0) return;
        this.copy();
        this.#bench.commit({ edits: [{ op: "remove", things: pointersOf(this.#things) }] });
    }

    duplicate() {
        const { snapping, view } = this.#bench;
        const things = pointersOf(this.#bench.selected());
        const step = snapping.length(this.#bench.metres(DUPLICATE_OFFSET), false) || snapping.cell;
        if (things.length > 0)
            this.#bench.commit({ edits: [{ op: "copy", things, move: [step, step * view.down] }] });
    }

    /** @param {Point} point Where their middle goes. */
    paste(point) {
        if (this.isEmpty) return;
        const bench = this.#bench;
        const way = minus(point, centreOf(boxOfThings(this.#things)));
        const move = /** @type {Point} */ (way.map((part) => bench.snapping.length(part, false)));
        const wholes = this.#things.filter(({ island }) => !island);
        const parts = this.#things
            .filter(({ island }) => island)
            .flatMap((part) => addingPart(bench, part, move));
        const originals = bench.things.named(pointersOf(wholes));
        const areThere = JSON.stringify(originals.map(valueOf)) === JSON.stringify(wholes.map(valueOf));
        if (wholes.length === 0) return bench.commit({ edits: parts });
        if (areThere)
            return bench.commit({ edits: [...parts, { op: "copy", things: pointersOf(wholes), move }] });
        const { edits, things } = appending(bench.session.document, wholes, move);
        bench.commit({
            edits: [...parts, ...edits],
            done: () => bench.session.select(things),
        });
    }
}

/** @param {Thing} thing */
const valueOf = ({ value }) => value;

/**
 * Adds a part of an island to the island that is nearest to its new place.
 * @param {Workbench} bench
 * @param {Thing} part
 * @param {Point} move
 * @returns {Edit[]}
 */
function addingPart(bench, { kind, value, island: source, area, box }, move) {
    const island = bench.things.islandAt(plus(centreOf(box), move), Infinity)?.pointer;
    if (!island || !source) return [];
    if (kind === "lagoon")
        return [
            {
                op: "lagoon",
                island,
                polygon: pointsOf(area[0]).map((point) => toMillimetres(plus(point, move))),
            },
        ];
    const fields = { ...value, ...(kind === "anchor" && { at: placeOfAnchor(value, source) }) };
    for (const key of ["edge", "t"]) delete fields[key];
    for (const key of ["at", "from", "to", "via"].filter((each) => asPoint(fields[each])))
        fields[key] = toMillimetres(plus(fields[key], move));
    if (kind === "scatter") return [{ op: "set", pointer: `${island}/terrain/scatter/-`, value: fields }];
    const { at, from, to, radius, type } = fields;
    return [{ op: "add", kind, island, at, from, to, radius, type, fields }];
}

/**
 * Puts islands, features and regions that a map lacks at the ends of its lists. Each keeps its ids, if they are free.
 * @param {any} document
 * @param {Thing[]} things
 * @param {Point} move
 */
function appending(document, things, move) {
    /** @type {{edits: Edit[], things: string[]}} */
    const result = { edits: [], things: [] };
    for (const kind of ["island", "feature", "region"]) {
        const list = [...(document[`${kind}s`] ?? [])];
        const added = things
            .filter((thing) => thing.kind === kind)
            .map(({ value }) => {
                const fitted = fittedTo(list, value);
                result.edits.push({ op: "set", pointer: `/${kind}s/-`, value: fitted });
                return `/${kind}s/${list.push(fitted) - 1}`;
            });
        if (added.length === 0) continue;
        result.things.push(...added);
        result.edits.push({ op: "transform", things: added, move });
        // That move took along any features of this map that lay where the islands were copied from.
        if (kind === "island" && document.features)
            result.edits.push({ op: "set", pointer: "/features", value: document.features });
    }
    return result;
}

/**
 * A thing that does not clash with the rest of a list.
 * @param {MapThing[]} list
 * @param {MapThing} value
 */
function fittedTo(list, value) {
    const fitted = { ...value };
    for (const key of ["id", "cityId"].filter((each) => value[each]))
        fitted[key] = freeName(list, key, value[key]);
    if (list.some((thing) => thing?.start)) delete fitted.start;
    return fitted;
}

/**
 * @param {MapThing[]} list
 * @param {string} key
 * @param {string} wanted
 */
function freeName(list, key, wanted) {
    const taken = new Set(list.map((thing) => `${thing?.[key]}`.toLowerCase()));
    let name = `${wanted}`;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted}_${number}`;
    return name;
}
