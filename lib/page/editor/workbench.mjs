import { Snapping } from "editor/snapping.mjs";
import { ThingIndex } from "editor/thing_index.mjs";
import { notify } from "page/dom.mjs";

/** @import { Session } from "editor/session.mjs" */
/** @import { Thing } from "editor/things.mjs" */
/** @import { Painter } from "page/painter.mjs" */
/** @import { Viewer } from "page/viewer.mjs" */

/**
 * The pointer, and the keys that are held.
 * @typedef {{point: Point, shift: boolean, ctrl: boolean, alt: boolean}} Press
 */
/**
 * What a drag would do if it ended now.
 * @typedef {object} Proposal
 * @property {Edit[]} [edits] They are tried while the drag lasts, and made when it ends.
 * @property {(painter: Painter) => void} [draw] Shows it at once, until the chart has caught up.
 * @property {(made: string[]) => void} [done] Called when the drag has ended and any edits have been made.
 */
/**
 * What a press becomes, when the pointer moves and when it does not.
 * @typedef {object} Gesture
 * @property {(press: Press) => Proposal} [drag]
 * @property {() => void} [click]
 * @property {() => void} [cancel] For a drag that has changed something on the way.
 */
/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} keys
 * @property {string} help
 * @property {HTMLElement[]} [options]
 * @property {(press: Press, isDouble: boolean) => Gesture} press
 * @property {(press: Press) => string} [cursorAt] A CSS cursor.
 * @property {(painter: Painter, press: Press | undefined) => void} [draw] Not called during a drag.
 * @property {(key: string) => boolean} [takeKey] Of "Enter", "Escape", "Delete", "Undo" and "RightClick": whether it used it.
 * @property {(press: Press) => boolean} [aim] Before a menu opens: whether it picked something of its own there.
 * @property {(move: Point) => boolean} [nudge] Whether it moved something of its own, in place of the selection.
 * @property {() => void} [reset] Called as it is taken up, to forget what was half done.
 */

/** What the tools share: the map's things, snapping, and the order in which input and edits take turns. */
export class Workbench {
    /** Drawn from the end of a drag until the chart shows its result. @type {Proposal["draw"]} */
    ghost;
    /** Takes up the tool of that name. @type {(name: string) => void} */
    choose = () => {};
    /** Whether the chart may show edits that are only on trial. */
    isTrying = false;
    /** Each adds itself. @type {{hasBegun: () => boolean}[]} */
    pens = [];
    /** @type {(() => void)[]} */
    #waiting = [];
    #unanswered = 0;
    /** Kept, since each frame asks for it. @type {Thing[] | undefined} */
    #selected;

    /**
     * @param {Session} session
     * @param {Viewer} viewer
     */
    constructor(session, viewer) {
        this.session = session;
        this.chart = viewer.chart;
        this.view = viewer.chart.view;
        this.things = new ThingIndex(this.view);
        this.snapping = new Snapping(this.view, this.things);
        this.things.readDocument(session.document);
        session.addEventListener("document", () => {
            this.things.readDocument(session.document);
            this.#refresh();
        });
        session.addEventListener("chart", () => this.#followChart());
        session.addEventListener("selection", () => this.#refresh());
    }

    /** Whether a shape is half drawn. It is in no draft until it is finished. */
    get isDrawing() {
        return this.pens.some((pen) => pen.hasBegun());
    }

    #followChart() {
        if (this.#unanswered > 0 || this.isTrying) return;
        if (this.session.chartData) this.things.readChart(this.session.chartData);
        this.ghost = undefined;
        this.#refresh();
    }

    #refresh() {
        this.#selected = undefined;
        this.redraw();
    }

    redraw() {
        this.chart.drawMoving();
    }

    /**
     * Metres that some pixels cover.
     * @param {number} pixels
     */
    metres(pixels) {
        return pixels / this.view.zoom;
    }

    /**
     * The values that the schema lists for a field.
     * @param {string} definition
     * @param {string} field
     */
    valuesOf(definition, field) {
        const schema = this.session.schema.definitions?.[definition].properties?.[field];
        return schema?.enum ?? schema?.examples ?? [];
    }

    /** The selected things, but for those that go along with a selected island. */
    selected() {
        if (this.#selected) return this.#selected;
        const things = new Set(this.things.named(this.session.selection));
        return (this.#selected = [...things].filter(({ island }) => !island || !things.has(island)));
    }

    /**
     * Runs an action once each earlier edit has been answered, since an edit can renumber the things.
     * @param {() => void} action
     */
    inTurn(action) {
        this.#waiting.push(action);
        this.#carryOn();
    }

    #carryOn() {
        while (this.#unanswered === 0 && this.#waiting.length > 0) this.#waiting.shift()?.();
    }

    /**
     * Keeps later input waiting until some work is over.
     * @param {() => Promise<void>} work
     */
    async hold(work) {
        this.#unanswered++;
        try {
            await work();
        } finally {
            this.#unanswered--;
            this.#carryOn();
            this.redraw();
        }
    }

    /**
     * Makes a proposal's edits as one step. Unless it has a `done`, what they make is selected.
     * @param {Proposal} proposal
     */
    commit({ edits = [], draw, done }) {
        if (edits.length === 0) return done?.([]);
        this.ghost = draw;
        this.redraw();
        this.hold(async () => {
            const before = this.session.document;
            let isStale = false;
            const made = await this.session.editWith((document) => {
                isStale = document !== before;
                if (isStale) notify("The map changed just then, so that was not done.");
                return isStale ? [] : edits;
            });
            if (this.session.document === before) this.ghost = undefined;
            if (made && done && !isStale) done(made);
            else if (made?.length) this.session.select(made);
        });
    }
}
