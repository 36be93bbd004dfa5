import { Chart } from "page/chart.mjs";
import { byId, create, notify } from "page/dom.mjs";
import { layersOf } from "page/layers.mjs";
import { centreOf } from "page/plane.mjs";
import { Player } from "page/player.mjs";
import { Scene } from "page/scene.mjs";
import { offerLayers, offerNames, showFindings, showTouches } from "page/sidebar.mjs";

/**
 * @typedef {object} Host What the page that has a viewer does for it.
 * @property {(area: Box) => Promise<ArrayBuffer>} loadScene Gives a GLB of the islands in and near the area.
 * @property {(index: number) => void} [onFix] With it, a problem that has a fix gets a button.
 * @property {(problem: Problem) => void} [onProblem] Is told when the user picks one.
 */

/** The chart, the 3D view and the sidebar of one map. */
export class Viewer {
    chart = new Chart();
    #player = new Player(() => this.chart.drawMoving());
    /** Made when it is first asked for. @type {Scene | undefined} */
    #scene;
    /** @type {ChartData | undefined} */
    #data;
    #host;

    /** @param {Host} host */
    constructor(host) {
        this.#host = host;
        byId("show-chart").onclick = () => this.#setMode(false);
        byId("show-scene").onclick = () => this.#openScene();
        byId("fit").onclick = () => this.fit();
    }

    /**
     * The view, the layers and the focus stay as they are.
     * @param {ChartData} data
     */
    show(data) {
        this.#data = data;
        showFindings(data, (place) => this.goTo(place), this.#host);
        // Behind a syntax error, the last picture stays.
        if (!data.isRead) return;
        offerNames(data, (place) => this.goTo(place));
        this.play(data.playback, []);
    }

    /**
     * @param {Problem[]} problems
     * @param {string[]} unchecked
     */
    showProblems(problems, unchecked) {
        if (this.#data) this.show({ ...this.#data, problems, unchecked });
    }

    /**
     * @param {Playback | null} playback
     * @param {string[]} summary
     */
    play(playback, summary) {
        const data = this.#data;
        if (!data) return;
        this.#player.load(playback);
        byId("summary").replaceChildren(...summary.map((line) => create("li", {}, line)));
        showTouches(this.#player, (place) => this.goTo(place));
        const sailed = this.#player.logs.map((log) => log.line);
        offerLayers(layersOf(data, this.#player), (layers) => this.chart.show(data, layers, sailed));
    }

    refreshScene() {
        if (byId("scene").hidden) return;
        this.#host
            .loadScene(this.chart.view.area(0))
            .then((glb) => this.#scene?.show(glb, this.chart.view.down < 0))
            .catch((error) => notify(`The 3D view failed: ${error}`));
    }

    /** @param {Box} place */
    goTo(place) {
        const { view } = this.chart;
        view.flyTo(place);
        this.#scene?.lookAt(centreOf(place), view.height / view.zoomFor(place));
    }

    fit() {
        this.goTo(this.chart.wholeMap());
    }

    #openScene() {
        try {
            this.#scene ??= new Scene();
        } catch {
            return notify("The 3D view needs WebGL, which this browser does not offer");
        }
        const { x, z, zoom, height, down } = this.chart.view;
        this.#setMode(true);
        this.refreshScene();
        this.#scene.mirror = down;
        this.#scene.lookAt([x, z], height / zoom);
    }

    /** @param {boolean} isScene */
    #setMode(isScene) {
        byId("chart").hidden = byId("gauges").hidden = byId("switches").hidden = isScene;
        byId("scene").hidden = !isScene;
        if (isScene) this.#player.pause();
        this.chart.drawMoving();
        byId("show-chart").ariaPressed = String(!isScene);
        byId("show-scene").ariaPressed = String(isScene);
    }
}
