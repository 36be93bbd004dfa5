import { drawHandle, drawReadout, lengthText, LOOKS } from "editor/marks.mjs";
import { between, cornersOf, distance, holds, minus, plus } from "editor/measures.mjs";
import { button, quantity } from "editor/tool_options.mjs";
import { create, notify } from "page/dom.mjs";
import { pointOf, pointsOf } from "page/plane.mjs";

/** @import { Gesture, Press, Tool, Workbench } from "editor/workbench.mjs" */
/** @import { Painter } from "page/painter.mjs" */
/** @typedef {{middle: Point, width: number, opacity: number}} Placement */

/** Pixels. */
const CORNER_REACH = 10;
/** The name of the browser's cache that has the pictures' files. Their places are in `localStorage`. */
const STORE = "landbake-pictures";

/**
 * A picture to trace over. Each map has its own, which stays in the browser.
 * @implements {Tool}
 */
export class PictureTool {
    name = "Picture";
    keys = "I";
    help = "Choose or drop a picture to trace over. Drag it, or a corner. It stays in this browser.";
    /** @type {ImageBitmap | undefined} */
    #image;
    /** @type {Placement} */
    #placement = { middle: [0, 0], width: 1000, opacity: 0.6 };
    #width = quantity("Width", { value: 1000, min: 1, max: 1e8, unit: "m" });
    #opacity = quantity("Opacity", { value: 0.6, min: 0, max: 1, step: 0.05, isSlider: true });
    #removal = button("Remove", () => this.#remove());
    #bench;

    /** @param {Workbench} bench */
    constructor(bench) {
        this.#bench = bench;
        const file = create("input", { type: "file", accept: "image/*", hidden: true });
        file.addEventListener("change", () => {
            if (file.files?.[0]) this.#take(file.files[0]);
            file.value = "";
        });
        const choosing = button("Choose a picture", () => file.click());
        this.options = [choosing, file, this.#width.element, this.#opacity.element, this.#removal];
        this.#width.field.addEventListener("change", () => this.#place({ width: this.#width.value() }));
        this.#opacity.field.addEventListener("input", () => this.#place({ opacity: this.#opacity.value() }));
        addEventListener(
            "dragover",
            (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
        );
        addEventListener("drop", (event) => {
            const dropped = event.dataTransfer?.files[0];
            if (!dropped) return;
            event.preventDefault();
            this.#take(dropped);
        });
        bench.session.addEventListener("map", () => this.#recall());
    }

    /** A path, since a cache files things by address. Nothing is ever asked of it. */
    get #key() {
        const { projectId, mapName } = this.#bench.session;
        return `/picture/${projectId}/${encodeURIComponent(mapName)}`;
    }

    async #recall() {
        const key = this.#key;
        this.#show(undefined);
        const placement = localStorage.getItem(key);
        const stored = placement && (await caches.match(key, { cacheName: STORE }));
        const image = stored && (await createImageBitmap(await stored.blob()));
        if (!image || key !== this.#key) return;
        this.#show(image);
        this.#place(JSON.parse(placement));
    }

    /** @param {File} file */
    async #take(file) {
        const image = await createImageBitmap(file).catch(() => undefined);
        if (!image) return notify(`${file.name} cannot be shown. Use a PNG, JPEG or WebP picture.`);
        await (await caches.open(STORE)).put(this.#key, new Response(file));
        const { view } = this.#bench;
        const pixels = 0.8 * Math.min(view.width, (view.height * image.width) / image.height);
        // One that replaces another takes its place.
        this.#place(this.#image ? {} : { middle: [view.x, view.z], width: Math.ceil(pixels / view.zoom) });
        this.#show(image);
        this.#bench.choose(this.name);
    }

    async #remove() {
        this.#show(undefined);
        localStorage.removeItem(this.#key);
        await (await caches.open(STORE)).delete(this.#key);
    }

    /** @param {ImageBitmap | undefined} image */
    #show(image) {
        this.#image = image;
        for (const element of [this.#width.element, this.#opacity.element, this.#removal])
            element.hidden = !image;
        this.#bench.chart.redraw();
    }

    /** @param {Partial<Placement>} changes */
    #place(changes) {
        this.#placement = { ...this.#placement, ...changes };
        this.#width.field.value = `${this.#placement.width}`;
        this.#opacity.field.value = `${this.#placement.opacity}`;
        localStorage.setItem(this.#key, JSON.stringify(this.#placement));
        this.#bench.chart.redraw();
    }

    /** @returns {Box | undefined} */
    #box() {
        const [{ width }, [x, z]] = [this.#placement, this.#placement.middle];
        if (!this.#image) return undefined;
        const height = (width * this.#image.height) / this.#image.width;
        return { west: x - width / 2, east: x + width / 2, south: z - height / 2, north: z + height / 2 };
    }

    /** @param {Point} point */
    #cornerAt(point) {
        const box = this.#box();
        const corners = box ? pointsOf(cornersOf(box)) : [];
        return corners.findIndex((corner) => distance(corner, point) <= this.#bench.metres(CORNER_REACH));
    }

    /** @type {(start: Press) => Gesture} */
    press({ point: from }) {
        const [box, before, corner] = [this.#box(), this.#placement, this.#cornerAt(from)];
        if (!box || (corner < 0 && !holds(box, from))) return {};
        const fixed = pointOf(cornersOf(box), corner + 2);
        /** @type {(point: Point) => Partial<Placement>} */
        const scaled = (point) => {
            const scale = distance(fixed, point) / distance(fixed, from);
            const width = Math.max(this.#bench.snapping.tidy(before.width * scale), 1);
            return { width, middle: between(fixed, before.middle, width / before.width) };
        };
        return {
            cancel: () => this.#place(before),
            drag: ({ point }) => {
                this.#place(corner < 0 ? { middle: plus(before.middle, minus(point, from)) } : scaled(point));
                return {
                    draw: (painter) => {
                        this.draw(painter);
                        drawReadout(painter, point, `${lengthText(painter, this.#placement.width)} wide`);
                    },
                };
            },
        };
    }

    /** @param {Press} press */
    cursorAt({ point }) {
        const box = this.#box();
        if (this.#cornerAt(point) >= 0) return "crosshair";
        return box && holds(box, point) ? "move" : "default";
    }

    /** @param {Painter} painter */
    draw(painter) {
        const box = this.#box();
        if (!box) return;
        painter.rings([cornersOf(box)], LOOKS.frame);
        for (const corner of pointsOf(cornersOf(box))) drawHandle(painter, corner);
    }

    /** @param {Painter} painter */
    drawPicture({ context, view }) {
        const box = this.#box();
        if (!box || !this.#image) return;
        const [left, top] = view.toScreen([box.west, view.down < 0 ? box.north : box.south]);
        context.globalAlpha = this.#placement.opacity;
        context.drawImage(
            this.#image,
            left,
            top,
            (box.east - box.west) * view.zoom,
            (box.north - box.south) * view.zoom,
        );
        context.globalAlpha = 1;
    }
}
