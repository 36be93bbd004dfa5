import { byId, notify, oncePerFrame } from "page/dom.mjs";
import { listenForGestures } from "page/gestures.mjs";
import { Painter } from "page/painter.mjs";
import { boxOf, boxOfAll, centreOf, covers, metres, spanOf } from "page/plane.mjs";
import { View } from "page/view.mjs";

/** @import { Layer } from "page/layers.mjs" */

const MOST_SCALE_PIXELS = 160;
/** Metres. */
const WIDEST_ISLAND = 32000;
/** Browsers limit how often the address may change. */
const REMEMBER_MS = 200;

/** The sea from above, with its scale bar and the cursor's coordinates. */
export class Chart {
    canvas = /** @type {HTMLCanvasElement} */ (byId("chart"));
    #movingCanvas = /** @type {HTMLCanvasElement} */ (byId("moving"));
    /** Where logged ships have been. @type {Line[]} */
    #sailed = [];
    /** @type {ChartData | undefined} */
    #data;
    /** @type {Layer[]} */
    #layers = [];
    /** @type {Point | undefined} */
    #cursor;
    #rememberTimer = 0;
    redraw = oncePerFrame(() => this.#draw());
    /** Asks for a frame of only what moves, which is as quick on a large map as on a small one. */
    drawMoving = oncePerFrame(() => this.#drawMoving());
    view = new View(this.redraw);
    /** Draws on the moving sheet, over all else. @type {((painter: Painter) => void) | undefined} */
    overlay;
    /** Draws over the sea and under the land. @type {((painter: Painter) => void) | undefined} */
    underlay;
    /**
     * A press or a key that this claims does not pan, zoom or copy.
     * @type {(event: PointerEvent | KeyboardEvent) => boolean}
     */
    claims = () => false;

    constructor() {
        new ResizeObserver(() => this.#draw()).observe(this.canvas);
        listenForGestures(this.canvas, this.view, {
            onHover: (pixel) => this.#showCursor(pixel),
            isClaimed: (event) => this.claims(event),
            onClick: (pixel) => this.#copy(this.#coordinatesOf(pixel)),
        });
        addEventListener("hashchange", () => this.#recall());
    }

    /**
     * The view stays as it is, but for the first data.
     * @param {ChartData} data
     * @param {Layer[]} layers Those that are switched on.
     * @param {Line[]} sailed
     */
    show(data, layers, sailed) {
        const isFirst = !this.#data;
        this.#data = data;
        this.#layers = layers;
        this.#sailed = sailed;
        this.view.down = data.isLeftHanded ? -1 : 1;
        this.#measure();
        if (isFirst && !this.#recall())
            this.view.jumpTo(centreOf(this.wholeMap()), this.view.zoomFor(this.wholeMap()));
        this.redraw();
    }

    wholeMap() {
        const { islands = [], sketches = [], voyages = [], features = [], track = [] } = this.#data ?? {};
        // A vertex that was mistyped far off must not shrink the rest to nothing.
        const land = [
            ...islands,
            ...sketches.filter(({ rings }) => spanOf(boxOf(rings[0])) <= WIDEST_ISLAND),
        ];
        return boxOfAll([
            ...land.map((island) => island.rings[0]),
            ...voyages.map((voyage) => voyage.points),
            ...features.flatMap(({ at, path }) => [at, path]),
            track,
            ...this.#sailed,
        ]);
    }

    #measure() {
        const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (this.canvas.parentElement);
        Object.assign(this.view, { width: clientWidth, height: clientHeight });
        const [width, height] = [clientWidth, clientHeight].map((pixels) =>
            Math.round(pixels * devicePixelRatio),
        );
        for (const canvas of [this.canvas, this.#movingCanvas])
            if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    }

    #drawMoving() {
        const layers = this.#layers.filter((layer) => layer.moves);
        if (this.overlay) layers.push({ draw: (painter) => this.overlay?.(painter) });
        this.#movingCanvas.hidden = this.canvas.hidden || layers.length === 0;
        if (!this.#movingCanvas.hidden) this.#paint(this.#movingCanvas, layers);
    }

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Layer[]} layers
     */
    #paint(canvas, layers) {
        if (!this.#data) return;
        const context = /** @type {CanvasRenderingContext2D} */ (
            canvas.getContext("2d", { alpha: canvas === this.#movingCanvas })
        );
        context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
        const painter = new Painter(context, this.view);
        for (const layer of layers) layer.draw(painter, this.#data);
        painter.finish();
    }

    #draw() {
        if (!this.#data || this.canvas.hidden) return;
        this.#measure();
        this.#paint(this.canvas, [
            { draw: (painter) => painter.sea() },
            { draw: (painter) => this.underlay?.(painter) },
            ...this.#layers.filter((layer) => !layer.moves),
        ]);
        this.#drawMoving();
        this.#showScale();
        if (this.#cursor) this.#showCursor(this.#cursor);
        this.#remember();
    }

    #showScale() {
        const most = MOST_SCALE_PIXELS / this.view.zoom;
        const power = 10 ** Math.floor(Math.log10(most));
        const length = power * ([5, 2].find((digit) => digit * power <= most) ?? 1);
        byId("scale").textContent = metres(length);
        byId("scale").style.width = `${length * this.view.zoom}px`;
    }

    /**
     * As a map file has them, with no more decimals than a pixel is good for.
     * @param {Point} pixel
     */
    #coordinatesOf(pixel) {
        const decimals = Math.min(Math.max(Math.round(Math.log10(this.view.zoom)), 0), 3);
        return `[${this.view
            .toSea(pixel)
            .map((number) => Number(number.toFixed(decimals)))
            .join(", ")}]`;
    }

    /** @param {Point} pixel */
    #showCursor(pixel) {
        this.#cursor = pixel;
        const point = this.view.toSea(pixel);
        const island = this.#data?.islands.find(({ rings }) => covers(rings, point));
        byId("cursor").textContent = (island ? `${island.id} · ` : "") + this.#coordinatesOf(pixel);
    }

    /** @param {string} text */
    async #copy(text) {
        try {
            await navigator.clipboard.writeText(text);
            notify(`Copied ${text}`);
        } catch {
            prompt("This browser does not let the page copy, so copy it from here:", text);
        }
    }

    /** The address keeps the view, for a reload or a link. */
    #remember() {
        clearTimeout(this.#rememberTimer);
        this.#rememberTimer = setTimeout(() => {
            const { x, z, zoom } = this.view;
            history.replaceState(null, "", `#${x.toFixed(3)},${z.toFixed(3)},${zoom.toPrecision(6)}`);
        }, REMEMBER_MS);
    }

    #recall() {
        const [x, z, zoom] = location.hash.slice(1).split(",").map(Number);
        const isView = [x, z, zoom].every(Number.isFinite);
        if (isView) this.view.jumpTo([x, z], zoom);
        return isView;
    }
}
