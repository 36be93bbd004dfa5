// Mouse, touch and keys, turned into moves of the view.

/** @import { View } from "page/view.mjs" */

/** Pixels. A press that strays less than this is a click. */
const CLICK_SLOP = 4;
/** Pixels for each press of an arrow key, and with Shift. */
const KEY_STEP = 80;
const FINE_KEY_STEP = 4;
/** @type {Record<string, [right: number, down: number, factor: number]>} */
const KEYS = {
    ArrowLeft: [1, 0, 1],
    ArrowRight: [-1, 0, 1],
    ArrowUp: [0, 1, 1],
    ArrowDown: [0, -1, 1],
    "+": [0, 0, 1.5],
    "=": [0, 0, 1.5],
    "-": [0, 0, 1 / 1.5],
};

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(event: MouseEvent) => Point} */
const pixelOf = (event) => [event.offsetX, event.offsetY];

/**
 * @typedef {object} Listeners
 * @property {(event: PointerEvent | KeyboardEvent) => boolean} isClaimed
 * @property {(pixel: Point | "middle") => void} onPoint The keyboard points at the middle.
 * @property {() => void} onCopy
 */

/**
 * @param {HTMLElement} canvas
 * @param {View} view
 * @param {Listeners} listeners
 */
export function listenForGestures(canvas, view, { isClaimed, onPoint, onCopy }) {
    /** @type {Map<number, Point>} */
    const pressed = new Map();
    let strayed = 0;

    canvas.addEventListener("pointerdown", (event) => {
        strayed = Infinity;
        if (isClaimed(event) || event.button === 2) return;
        canvas.setPointerCapture(event.pointerId);
        strayed = pressed.size > 0 ? Infinity : 0;
        pressed.set(event.pointerId, pixelOf(event));
    });
    canvas.addEventListener("pointermove", (event) => {
        const from = pressed.get(event.pointerId);
        const to = pixelOf(event);
        onPoint(to);
        if (!from) return;
        const other = [...pressed.values()].find((pixel) => pixel !== from);
        pressed.set(event.pointerId, to);
        strayed += distance(from, to);
        if (other) view.drag(other, other, (distance(to, other) + 1) / (distance(from, other) + 1));
        else view.drag(from, to);
    });
    canvas.addEventListener("lostpointercapture", (event) => pressed.delete(event.pointerId));
    canvas.addEventListener("click", (event) => {
        if (strayed >= CLICK_SLOP) return;
        onPoint(pixelOf(event));
        onCopy();
    });
    canvas.addEventListener(
        "wheel",
        (event) => {
            event.preventDefault();
            // A touchpad's pinch comes as small steps with Ctrl held.
            const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
            const step = Math.min(Math.max(pixels * (event.ctrlKey ? 0.01 : 0.002), -1), 1);
            view.drag(pixelOf(event), pixelOf(event), Math.exp(-step));
        },
        { passive: false },
    );
    canvas.addEventListener("keyup", (event) => event.key === "Tab" && onPoint("middle"));
    canvas.addEventListener("keydown", (event) => {
        if (isClaimed(event) || event.ctrlKey || event.metaKey || event.altKey) return;
        if (!(event.key in KEYS) && event.key !== "Enter") return;
        event.preventDefault();
        onPoint("middle");
        if (event.key === "Enter") return onCopy();
        const [right, down, factor] = KEYS[event.key];
        const step = event.shiftKey ? FINE_KEY_STEP : KEY_STEP;
        view.drag(
            [view.width / 2, view.height / 2],
            [view.width / 2 + right * step, view.height / 2 + down * step],
            factor,
        );
    });
}
