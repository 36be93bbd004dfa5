import { Chart } from "page/chart.mjs";
import { byId, notify } from "page/dom.mjs";
import { Findings } from "page/findings.mjs";
import { layersOf } from "page/layers.mjs";
import { centreOf } from "page/plane.mjs";
import { Player } from "page/player.mjs";
import { Scene } from "page/scene.mjs";
import { Search } from "page/search.mjs";
import { Switches } from "page/switches.mjs";

/**
 * @typedef {object} Host What the page that has a viewer does for it.
 * @property {(area: Box) => Promise<ArrayBuffer>} loadScene Gives a GLB of the islands in and near the area.
 * @property {(index: number) => void} [onFix] With it, a problem that has a fix gets a button.
 * @property {(problem: Problem) => void} [onProblem] Is told when the user picks one.
 * @property {boolean} [hidesNumbers] Whether the numbers of vertices and edges start off.
 */

/** @type {(a: unknown, b: unknown) => boolean} */
const areAlike = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The chart, the 3D view and the sidebar of one map. */
export class Viewer {
    chart = new Chart();
    #player = new Player(() => this.chart.drawMoving());
    #search = new Search((place) => this.goTo(place));
    #switches = new Switches((layers) => this.chart.showLayers(layers));
    #findings;
    /** Made when it is first asked for. @type {Scene | undefined} */
    #scene;
    /** The last that could be drawn. @type {ChartData | undefined} */
    #data;
    #host;

    /** @param {Host} host */
    constructor(host) {
        this.#host = host;
        this.#findings = new Findings((place) => this.goTo(place), host);
        byId("show-chart").onclick = () => this.#setMode(false);
        byId("show-scene").onclick = () => this.#openScene();
        byId("fit").onclick = () => this.fit();
    }

    /**
     * The view, the layers and the focus stay as they are, and so does a fleet that was given to `play`.
     * @param {ChartData} data
     */
    show(data) {
        this.#findings.show(data);
        // Behind a syntax error, the last picture stays.
        if (!data.isRead) return;
        if (!areAlike(data.playback, this.#data?.playback ?? null)) this.#loadShips(data.playback, []);
        this.#draw(data);
    }

    /**
     * @param {Problem[]} problems
     * @param {string[]} unchecked
     */
    showProblems(problems, unchecked) {
        this.#findings.showProblems(problems, unchecked);
        if (this.#data && !areAlike(problems, this.#data.problems)) this.#draw({ ...this.#data, problems });
    }

    /**
     * Plays ships from their start. With null, takes them away.
     * @param {Playback | null} playback
     * @param {string[]} summary
     */
    play(playback, summary) {
        this.#loadShips(playback, summary);
        if (this.#data) this.#draw(this.#data);
        if (!playback) return;
        this.#setMode(false);
        this.#player.seek(0);
        this.#player.play();
    }

    refreshScene() {
        if (!byId("scene").hidden && this.#data) this.#scene?.load(this.#data.isLeftHanded);
    }

    /** @param {Box} place */
    goTo(place) {
        const { view } = this.chart;
        view.flyTo(place);
        if (!byId("scene").hidden)
            this.#scene?.lookAt(centreOf(place), view.height / view.zoomFor(place), view.down);
    }

    fit() {
        this.goTo(this.chart.wholeMap());
    }

    /** @param {ChartData} data */
    #draw(data) {
        this.#data = data;
        this.#search.offer(data);
        this.chart.show(
            data,
            this.#player.logs.map((log) => log.line),
        );
        this.#switches.offer(data.file, layersOf(data, this.#player, this.#host));
    }

    /**
     * @param {Playback | null} playback
     * @param {string[]} summary
     */
    #loadShips(playback, summary) {
        this.#player.load(playback);
        this.#findings.showShips(this.#player, summary, () => this.play(null, []));
    }

    #openScene() {
        if (!byId("scene").hidden) return;
        try {
            this.#scene ??= new Scene((area) => this.#host.loadScene(area));
        } catch {
            return notify("The 3D view needs WebGL, which this browser does not offer");
        }
        const { x, z, zoom, height, down } = this.chart.view;
        this.#setMode(true);
        this.#scene.lookAt([x, z], height / zoom, down);
        this.refreshScene();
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
