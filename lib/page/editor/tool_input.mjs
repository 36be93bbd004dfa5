import { distance } from "editor/measures.mjs";
import { isTyping } from "editor/shortcuts.mjs";

/** @import { Gesture, Press, Proposal, Tool, Workbench } from "editor/workbench.mjs" */

/** Pixels. A press that strays less than this is a click. */
const CLICK_SLOP = 4;
const DOUBLE_CLICK_MS = 400;
const MODIFIERS = ["Shift", "Control", "Meta", "Alt"];

/** @type {(event: MouseEvent | KeyboardEvent) => Omit<Press, "point">} */
const keysOf = (event) => ({
    shift: event.shiftKey,
    ctrl: event.ctrlKey || event.metaKey,
    alt: event.altKey,
});

/** Turns the pointer's events into the current tool's clicks and drags. Each waits its turn behind the edits. */
export class ToolInput {
    /** Where the pointer is, while it is over the chart. @type {Press | undefined} */
    pointer;
    /** What the drag that is under way would do. @type {Proposal | undefined} */
    proposal;
    /** Called for a right click that the tool has no use for. @type {(press: Press) => void} */
    onMenu = () => {};
    /** @type {{gesture: Gesture, start: Press} | undefined} */
    #held;
    /** The edits on trial, as text. */
    #tried = "[]";
    #isSpaceHeld = false;
    #lastClick = { time: -Infinity, point: /** @type {Point} */ ([0, 0]) };
    /** Where the right button went down, and where it is. @type {{from: Point, last: Point} | undefined} */
    #rightDrag;
    #bench;

    /**
     * @param {Workbench} bench
     * @param {Tool} tool
     */
    constructor(bench, tool) {
        this.#bench = bench;
        this.tool = tool;
        const { canvas } = bench.chart;
        canvas.addEventListener("pointerdown", (event) => this.#onDown(event));
        canvas.addEventListener("pointermove", (event) => this.#onMove(event));
        canvas.addEventListener("pointerup", (event) => this.#onUp(event));
        canvas.addEventListener("pointercancel", () => bench.inTurn(() => this.cancel()));
        canvas.addEventListener("pointerleave", () => bench.inTurn(() => this.#moveTo(undefined)));
        canvas.addEventListener("contextmenu", (event) => event.preventDefault());
        addEventListener("keydown", (event) => this.#onKey(event));
        addEventListener("keyup", (event) => this.#onKey(event));
        addEventListener("blur", () => (this.#isSpaceHeld = false));
        bench.session.addEventListener("document", () => this.#followDocument());
    }

    /** An undo, the panel or the disk has changed the map, so a gesture's pointers may now name other things. */
    #followDocument() {
        if (this.proposal) this.cancel();
        else if (this.#held) this.#held.gesture = this.tool.press(this.#held.start, false);
    }

    /**
     * Whether a press is for the tool, and not for panning.
     * @param {PointerEvent} event
     */
    claims(event) {
        const hasMap = Boolean(this.#bench.session.document);
        return hasMap && event.button === 0 && event.isPrimary && !this.#isSpaceHeld;
    }

    /** Ends a drag with no edit, and says whether there was one. */
    cancel() {
        const held = this.#held;
        this.#held = this.proposal = undefined;
        held?.gesture.cancel?.();
        this.#tryOut([]);
        this.#bench.redraw();
        return Boolean(held);
    }

    /** @param {PointerEvent} event */
    #pressOf(event) {
        return { point: this.#bench.view.toSea([event.offsetX, event.offsetY]), ...keysOf(event) };
    }

    /** @param {PointerEvent} event */
    #onDown(event) {
        /** @type {Point} */
        const pixel = [event.offsetX, event.offsetY];
        if (!event.isPrimary) return this.#bench.inTurn(() => this.cancel());
        if (event.button === 2) this.#rightDrag = { from: pixel, last: pixel };
        else if (!this.claims(event)) return;
        this.#bench.chart.canvas.setPointerCapture(event.pointerId);
        if (event.button === 2) return;
        const press = this.#pressOf(event);
        const { time, point } = this.#lastClick;
        const isDouble = event.timeStamp - time < DOUBLE_CLICK_MS && !this.#hasStrayed(point, press.point);
        this.#lastClick = { time: isDouble ? -Infinity : event.timeStamp, point: press.point };
        this.#bench.inTurn(() => {
            this.pointer = press;
            this.#held = { gesture: this.tool.press(press, isDouble), start: press };
            this.#bench.redraw();
        });
    }

    /** @param {PointerEvent} event */
    #onMove(event) {
        if (this.#rightDrag) {
            const { last } = this.#rightDrag;
            this.#rightDrag.last = [event.offsetX, event.offsetY];
            return this.#bench.view.drag(last, this.#rightDrag.last);
        }
        const press = this.#pressOf(event);
        if (event.buttons && this.#hasStrayed(this.#lastClick.point, press.point))
            this.#lastClick.time = -Infinity;
        // A second button is reported as a move.
        const isRightPress = event.button === 2;
        this.#bench.inTurn(() => (isRightPress ? this.cancel() : this.#moveTo(press)));
    }

    /** @param {PointerEvent} event */
    #onUp(event) {
        const press = this.#pressOf(event);
        const isRightClick =
            this.#rightDrag && distance(this.#rightDrag.from, this.#rightDrag.last) < CLICK_SLOP;
        this.#rightDrag = undefined;
        this.#bench.inTurn(() => {
            if (!isRightClick) this.#release();
            else if (!this.tool.takeKey?.("RightClick")) this.onMenu(press);
            this.#bench.redraw();
        });
    }

    /** @param {KeyboardEvent} event */
    #onKey(event) {
        const { canvas } = this.#bench.chart;
        if (event.code === "Space") {
            const isForChart =
                event.target === canvas || (canvas.matches(":hover") && !isTyping(event.target));
            this.#isSpaceHeld = event.type === "keydown" && isForChart;
            if (isForChart) event.preventDefault();
        } else if (!MODIFIERS.includes(event.key)) return;
        const keys = keysOf(event);
        this.#bench.inTurn(() => this.#moveTo(this.pointer && { ...this.pointer, ...keys }));
    }

    /**
     * @param {Point} from
     * @param {Point} to
     */
    #hasStrayed(from, to) {
        return distance(from, to) >= this.#bench.metres(CLICK_SLOP);
    }

    /** @param {Press | undefined} press */
    #moveTo(press) {
        this.pointer = press;
        this.#bench.redraw();
        if (!press) return;
        if (!this.#held) {
            const cursor = this.#isSpaceHeld ? "grab" : this.tool.cursorAt?.(press);
            this.#bench.chart.canvas.style.cursor = cursor ?? "";
        } else if (this.proposal || this.#hasStrayed(this.#held.start.point, press.point)) {
            this.proposal = this.#held.gesture.drag?.(press);
            this.#tryOut(this.proposal?.edits ?? []);
        }
    }

    /** @param {Edit[]} edits */
    #tryOut(edits) {
        const text = JSON.stringify(edits);
        if (text === this.#tried) return;
        this.#tried = text;
        this.#bench.isTrying = edits.length > 0;
        this.#bench.session.preview(...edits);
    }

    #release() {
        const [held, proposal] = [this.#held, this.proposal];
        this.#held = this.proposal = undefined;
        // The edit ends the trial. Ending it first would show the old place again.
        this.#tried = "[]";
        this.#bench.isTrying = false;
        if (proposal) this.#bench.commit(proposal);
        else held?.gesture.click?.();
    }
}
