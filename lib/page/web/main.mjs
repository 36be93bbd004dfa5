import { Chart } from "page/chart.mjs";
import { byId, notify } from "page/dom.mjs";
import { follow, handOver, isMessenger, ownContents } from "page/follow.mjs";
import { layersOf } from "page/layers.mjs";
import { centreOf } from "page/plane.mjs";
import { Player } from "page/player.mjs";
import { Scene } from "page/scene.mjs";
import { offerLayers, offerNames, showFindings, showTouches } from "page/sidebar.mjs";

class Preview {
    #chart = new Chart();
    #player = new Player(() => this.#chart.drawMoving());
    /** Made when it is first asked for. @type {Scene | undefined} */
    #scene;
    #model = { glb: "", isLeftHanded: true };

    constructor() {
        byId("show-chart").onclick = () => this.#setMode(false);
        byId("show-scene").onclick = () => this.#openScene();
        byId("fit").onclick = () => this.#goTo(this.#chart.wholeMap());
    }

    /** @param {Contents} contents */
    show({ chartData, glb }) {
        /** @type {ChartData} */
        const data = JSON.parse(chartData);
        showFindings(data, (place) => this.#goTo(place));
        // Behind a syntax error, the last picture stays.
        if (!data.isRead) return;
        offerNames(data, (place) => this.#goTo(place));
        this.#player.load(data.playback);
        showTouches(this.#player, (place) => this.#goTo(place));
        const sailed = this.#player.logs.map((log) => log.line);
        offerLayers(layersOf(data, this.#player), (layers) => this.#chart.show(data, layers, sailed));
        this.#model = { glb, isLeftHanded: data.isLeftHanded };
        if (!byId("scene").hidden) this.#loadScene();
    }

    /** @param {Box} place */
    #goTo(place) {
        const { view } = this.#chart;
        view.flyTo(place);
        this.#scene?.lookAt(centreOf(place), view.height / view.zoomFor(place));
    }

    #openScene() {
        try {
            this.#scene ??= new Scene();
        } catch {
            return notify("The 3D view needs WebGL, which this browser does not offer");
        }
        const { x, z, zoom, height } = this.#chart.view;
        this.#setMode(true);
        this.#loadScene();
        this.#scene.lookAt([x, z], height / zoom);
    }

    #loadScene() {
        if (this.#model.glb)
            this.#scene
                ?.show(this.#model.glb, this.#model.isLeftHanded)
                .catch((error) => notify(`The 3D view failed: ${error}`));
    }

    /** @param {boolean} isScene */
    #setMode(isScene) {
        byId("chart").hidden = byId("gauges").hidden = byId("switches").hidden = isScene;
        byId("scene").hidden = !isScene;
        if (isScene) this.#player.pause();
        this.#chart.drawMoving();
        byId("show-chart").ariaPressed = String(!isScene);
        byId("show-scene").ariaPressed = String(isScene);
    }
}

if (isMessenger) {
    handOver();
} else {
    const preview = new Preview();
    const contents = ownContents();
    preview.show(contents);
    follow(contents.revision, (changed) => preview.show(changed));
}
