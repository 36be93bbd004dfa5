import { boxOfThings, thingAround } from "editor/catalogue.mjs";
import { boxOf, centreOf } from "page/plane.mjs";

/** @import { Session } from "editor/session.mjs" */
/** @import { Viewer } from "page/viewer.mjs" */

/** Keeps a view for each map of a world, and leads to problems in any of them. */
export class Navigation {
    #session;
    #viewer;
    /** The map whose picture is on the chart. */
    #drawn = "";
    /** @type {Map<string, [centre: Point, zoom: number]>} */
    #views = new Map();
    /** Where to look once the map that is being opened is drawn. @type {Box | undefined} */
    #goal;

    /**
     * @param {Session} session
     * @param {Viewer} viewer
     */
    constructor(session, viewer) {
        this.#session = session;
        this.#viewer = viewer;
        session.addEventListener("map", () => {
            const address = new URL(location.href);
            address.searchParams.set("map", session.mapName);
            history.replaceState(null, "", address);
        });
    }

    showChart() {
        const { chartData: data, mapName } = this.#session;
        if (!data) return;
        const { chart } = this.#viewer;
        const former = this.#drawn;
        this.#drawn = mapName;
        if (former === mapName || former === "") return this.#viewer.show(data);

        this.#views.set(former, [[chart.view.x, chart.view.z], chart.view.zoom]);
        this.#viewer.play(null, []);
        // A broken map has no picture, and must not be taken for the map before it.
        if (!data.isRead) this.#viewer.show({ ...data, isRead: true });
        this.#viewer.show(data);
        const box = this.#goal ?? chart.wholeMap();
        const known = this.#goal ? undefined : this.#views.get(mapName);
        chart.view.jumpTo(...(known ?? [centreOf(box), chart.view.zoomFor(box)]));
        this.#goal = undefined;
    }

    /**
     * Opens the problem's map, and selects what it is about.
     * @param {Problem} problem
     */
    async leadTo({ otherFile, pointer, area }) {
        const session = this.#session;
        if (otherFile) {
            const path = `/${otherFile.replaceAll("\\", "/")}`;
            const names = session.project.names.toSorted((a, b) => b.length - a.length);
            const name = names.find((each) => path.endsWith(`/${each}`));
            if (!name) return;
            await session.openMap(name);
            if (session.mapName !== name) return;
        }
        const thing = thingAround(session.document, pointer);
        session.select(thing ? [thing] : []);
        const box = area ? boxOf(area) : thing ? boxOfThings(session.document, [thing]) : undefined;
        if (this.#drawn !== session.mapName) this.#goal = box;
        else if (box && !area) this.#viewer.goTo(box);
    }
}
