import { byId, oncePerFrame } from "page/dom.mjs";
import { Gauges } from "page/gauges.mjs";
import { listenForGestures } from "page/gestures.mjs";
import { Painter } from "page/painter.mjs";
import { boxOfAll, centreOf, withoutStrays } from "page/plane.mjs";
import { Snapshot } from "page/snapshot.mjs";
import { View } from "page/view.mjs";

/** @import { Layer } from "page/layers.mjs" */

/** Browsers limit how often the address may change. */
const REMEMBER_MS = 200;
/** A picture with more strokes takes longer than a frame. While the view moves, its snapshot stands in. */
const MOST_STROKES = 12000;
/** The view has stopped when it has been still for this long. */
const REST_MS = 150;

/** The sea from above. */
export class Chart {
    canvas = /** @type {HTMLCanvasElement} */ (byId("chart"));
    /** Asks for a frame of everything. */
    redraw = oncePerFrame(() => this.#draw());
    /** Asks for a frame of only what moves, which is as quick on a large map as on a small one. */
    drawMoving = oncePerFrame(() => this.#drawMoving());
    view = new View(() => this.#follow());
    /** Draws on the moving sheet, over all else. @type {((painter: Painter) => void) | undefined} */
    overlay;
    /** Draws over the sea and under the land. @type {((painter: Painter) => void) | undefined} */
    underlay;
    /**
     * A press or a key that this claims does not pan, zoom or copy.
     * @type {(event: PointerEvent | KeyboardEvent) => boolean}
     */
    claims = () => false;

    #movingCanvas = /** @type {HTMLCanvasElement} */ (byId("moving"));
    #gauges = new Gauges(this.view);
    /** @type {ChartData | undefined} */
    #data;
    /** Where logged ships have been. @type {Line[]} */
    #sailed = [];
    /** @type {Layer[]} */
    #layers = [];
    /** Of the last picture, if that was slow to draw. @type {Snapshot | undefined} */
    #snapshot;
    #restTimer = 0;
    #rememberTimer = 0;

    constructor() {
        new ResizeObserver(() => this.#draw()).observe(this.canvas);
        listenForGestures(this.canvas, this.view, {
            isClaimed: (event) => this.claims(event),
            onPoint: (pixel) => this.#gauges.pointAt(pixel),
            onCopy: () => this.#gauges.copy(),
        });
        addEventListener("hashchange", () => this.#recall());
    }

    /**
     * The view stays as it is, but for the first data.
     * @param {ChartData} data
     * @param {Line[]} sailed
     */
    show(data, sailed) {
        const isFirst = !this.#data;
        this.#data = this.#gauges.data = data;
        this.#sailed = sailed;
        this.view.down = data.isLeftHanded ? -1 : 1;
        if (isFirst) this.#measure();
        if (isFirst && !this.#recall())
            this.view.jumpTo(centreOf(this.wholeMap()), this.view.zoomFor(this.wholeMap()));
        this.redraw();
    }

    /** @param {Layer[]} layers Those that are switched on. */
    showLayers(layers) {
        this.#layers = layers;
        this.redraw();
    }

    wholeMap() {
        const { islands = [], sketches = [], voyages = [], features = [], track = [] } = this.#data ?? {};
        return boxOfAll([
            ...islands.map((island) => island.rings[0]),
            ...sketches.map((sketch) => withoutStrays(sketch.rings[0])),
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

    /** Keeps up with a view that has moved. */
    #follow() {
        this.#remember();
        clearTimeout(this.#restTimer);
        if (!this.#snapshot) return this.redraw();
        this.#restTimer = setTimeout(this.redraw, REST_MS);
        this.#drawSnapshot();
    }

    #drawSnapshot = oncePerFrame(() => {
        if (!this.#snapshot || this.#snapshot.isOf(this.view)) return;
        this.#paint(this.canvas, [{ draw: (painter) => this.#snapshot?.draw(painter) }]);
        this.#drawMoving();
        this.#gauges.update();
    });

    #draw() {
        if (!this.#data || this.canvas.hidden) return;
        this.#measure();
        const strokes = this.#paint(this.canvas, [
            { draw: (painter) => painter.sea() },
            {
                draw: (painter) =>
                    document
                        .querySelectorAll("main > nav, #legend")
                        .forEach((each) => painter.keepClearOf(each)),
            },
            { draw: (painter) => this.underlay?.(painter) },
            ...this.#layers.filter((layer) => !layer.moves),
        ]);
        this.#snapshot = strokes > MOST_STROKES ? new Snapshot(this.canvas, this.view) : undefined;
        this.#drawMoving();
        this.#gauges.update();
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
     * @returns {number} How many strokes it took.
     */
    #paint(canvas, layers) {
        if (!this.#data) return 0;
        const context = /** @type {CanvasRenderingContext2D} */ (
            canvas.getContext("2d", { alpha: canvas === this.#movingCanvas })
        );
        context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
        const painter = new Painter(context, this.view);
        for (const layer of layers) layer.draw(painter, this.#data);
        painter.finish();
        return painter.strokes;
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
        if (isView) this.redraw();
        return isView;
    }
}
