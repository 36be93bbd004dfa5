import { whileBusy } from "editor/activity.mjs";
import { Checker } from "editor/checker.mjs";
import { Connection } from "editor/connection.mjs";
import { areEqual, followed } from "editor/pointers.mjs";
import { Project } from "editor/project.mjs";
import { call, Refusal } from "editor/server.mjs";
import { notify } from "page/dom.mjs";

/** @import { OpenMap } from "editor/open_map.mjs" */

/** @type {(bytes: Bytes) => Promise<MapDocument | null>} */
export const documentOf = async (bytes) => (await call("read", {}, bytes)).line.document;

/**
 * The map that is being edited. Whatever changes a text waits its turn in one queue.
 *
 * Events: "map" when another is opened, "document", "selection", "problems", "chart", "scene" when the 3D view is
 * out of date, "sailed", and "status" when anything about saving may have changed.
 */
export class Session extends EventTarget {
    /** Null for a text that is no map. @type {MapDocument | null} */
    document = null;
    connection = new Connection(() => {
        if (this.connection.isOnline) this.checker.askAgain();
        this.#emit("status");
    });
    /** The text that `document` was read from. @type {Bytes | undefined} */
    #shown;
    /** @type {Edit[]} */
    #trial = [];
    /** @type {Point[][]} */
    #routes = [];
    /** @type {Promise<unknown>} */
    #queue = Promise.resolve();
    #waiting = 0;

    /**
     * @param {Project} project
     * @param {OpenMap} map
     * @param {Schema} schema
     */
    constructor(project, map, schema) {
        super();
        this.project = project;
        this.map = map;
        this.schema = schema;
        this.checker = new Checker(this.#question(), {
            onProblems: () => this.#emit("problems"),
            onChart: () => this.#emit("chart"),
            onSceneOutdated: () => this.#emit("scene"),
            onFailure: (error) => this.connection.report(error),
        });
    }

    /** @param {string | null} wanted A map's name. With none that is known, it opens the project's first. */
    static async open(wanted) {
        const [project, schema] = await Promise.all([Project.load(), call("schema")]);
        const map = await project.open(
            project.names.find((name) => name === wanted) ?? project.listing.first,
        );
        return new Session(project, map, JSON.parse(new TextDecoder().decode(schema.bytes)));
    }

    /** Sends the first events, and from then on follows the files. */
    async start() {
        this.checker.askAgain();
        await this.#enqueue(async () => this.#emit("map"));
        this.connection.poll((listing) => this.#follow(listing));
    }

    get projectId() {
        return this.project.listing.id;
    }

    get mapName() {
        return this.map.name;
    }

    get chartData() {
        return this.checker.chartData;
    }

    get selection() {
        return this.map.selection;
    }

    /** Whether closing the page now would lose an edit. */
    get isAtRisk() {
        return this.#waiting > 0 || this.project.unstored.size > 0;
    }

    /** @param {string[]} pointers */
    select(pointers) {
        if (areEqual(pointers, this.selection)) return;
        this.map.selection = [...new Set(pointers)];
        this.#emit("selection");
    }

    /**
     * Makes one step of the history, and ends any preview.
     * @param {Edit[]} edits
     * @returns {Promise<string[] | undefined>} What was made, or undefined if the user was told why nothing was.
     */
    edit(...edits) {
        return this.editWith(() => edits);
    }

    /**
     * Like `edit`, for edits that depend on the document as the earlier ones leave it.
     * @param {(document: MapDocument) => Edit[]} editsOf
     */
    editWith(editsOf) {
        this.#trial = [];
        return this.#enqueue(async () => {
            if (!this.document) throw new Refusal("The map cannot be edited until its error is mended", 0);
            return this.#apply(editsOf(this.document));
        });
    }

    /** @param {number} [index] Of one of the problems that are shown. With none, all are fixed. */
    fix(index) {
        const { bytes } = this.map;
        const isCurrent = this.checker.hasChecked(bytes);
        return this.#enqueue(async () => {
            if (index !== undefined && !(isCurrent && bytes === this.map.bytes))
                throw new Refusal("The map has changed since that problem was found. Try again", 0);
            return this.#apply([{ op: "fix", index }]);
        });
    }

    /**
     * Puts another version in the editor, as one step of the history.
     * @param {(map: OpenMap) => Bytes} textOf
     */
    replaceText(textOf) {
        return this.#enqueue(() => {
            this.map.change(textOf(this.map));
            return this.project.keep(this.map);
        });
    }

    /**
     * Shows what the edits would do, without making them. With none, it shows the text again.
     * @param {Edit[]} edits
     */
    preview(...edits) {
        this.#trial = edits;
        this.#recheckSoon();
    }

    undo() {
        return this.#enqueue(() => this.#travel("undos"));
    }

    redo() {
        return this.#enqueue(() => this.#travel("redos"));
    }

    /**
     * @param {Point} from
     * @param {Point} to
     */
    route(from, to) {
        this.#routes = [...this.#routes, [from, to]];
        this.#recheckSoon();
    }

    clearRoutes() {
        this.#routes = [];
        this.#recheckSoon();
    }

    /** Runs the fleet, and sends the server's reply as the detail of a "sailed" event. */
    async sail({ ships = 20, minutes = 5, seed = 1 } = {}) {
        await this.#queue;
        const { map } = this;
        const reply = await whileBusy(this.checker.ask("sail", { ships, minutes, seed })).catch((error) =>
            this.connection.report(error),
        );
        if (reply && map === this.map) this.dispatchEvent(new CustomEvent("sailed", { detail: reply.line }));
    }

    /** @param {string} name */
    openMap(name) {
        return this.#enqueue(async () => {
            const map = await this.project.open(name);
            if (map === this.map) return;
            const document = await documentOf(map.bytes);
            [this.map, this.#trial, this.#routes] = [map, [], []];
            this.#emit("map");
            this.#show(document, map.selection);
        });
    }

    /**
     * Runs work on the project's maps in its turn, and shows what it did to this one.
     * @template Result
     * @param {(project: Project, map: OpenMap) => Promise<Result>} work
     */
    withProject(work) {
        return this.#enqueue(() => work(this.project, this.map));
    }

    /** @param {Edit[]} edits */
    async #apply(edits) {
        if (edits.length === 0) return [];
        const { map, others } = this.#question();
        const { line, bytes } = await call("edit", { map, others, edits }, this.map.bytes);
        this.map.change(bytes);
        this.#show(line.document);
        if (line.remarks.length > 0) notify(line.remarks.join(" · "));
        await this.project.keep(this.map);
        return /** @type {string[]} */ (line.made);
    }

    /** @param {"undos" | "redos"} way */
    async #travel(way) {
        const bytes = this.map.textAfter(way);
        if (!bytes) return;
        const document = await documentOf(bytes);
        this.map.travel(way);
        this.#show(document, this.map.selection);
        await this.project.keep(this.map);
    }

    /**
     * @param {MapDocument | null} document That of the map's text.
     * @param {string[]} selection
     */
    #show(document, selection = followed(this.selection, this.document, document)) {
        [this.document, this.#shown] = [document, this.map.bytes];
        this.map.selection = followed(selection, document, document);
        this.#emit("document");
        this.#emit("selection");
    }

    /**
     * @template Result
     * @param {() => Promise<Result>} work
     * @returns {Promise<Result | undefined>} Undefined if it failed, which the user has been told.
     */
    #enqueue(work) {
        this.#waiting++;
        const turn = this.#queue
            .then(async () => {
                await this.#readText();
                const result = await work();
                await this.#readText();
                return result;
            })
            .catch((error) => this.connection.report(error))
            .finally(() => {
                this.#waiting--;
                this.#recheckSoon();
                this.#emit("status");
            });
        this.#queue = turn;
        return whileBusy(turn);
    }

    async #readText() {
        if (this.#shown !== this.map.bytes) this.#show(await documentOf(this.map.bytes));
    }

    /** A drag ends with an edit and the end of its preview, in either order. Between them is nothing to show. */
    #recheckSoon() {
        queueMicrotask(() => this.#waiting === 0 && this.checker.follow(this.#question()));
    }

    #question() {
        const { name, bytes } = this.map;
        const { maps, inputs } = this.project.listing;
        return {
            map: name,
            bytes,
            edits: this.#trial,
            others: this.project.othersOf(this.map),
            routes: this.#routes,
            files: JSON.stringify([inputs, maps.filter((map) => map.name !== name)]),
        };
    }

    /** @param {ProjectListing} listing */
    async #follow(listing) {
        if (!areEqual(listing, this.project.listing) || this.project.isBehind)
            await this.withProject((project) => project.followFiles());
    }

    /** @param {string} type */
    #emit(type) {
        this.dispatchEvent(new Event(type));
    }
}
