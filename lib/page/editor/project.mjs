import { binaryStringOf } from "editor/bytes.mjs";
import { Drafts } from "editor/drafts.mjs";
import { OpenMap } from "editor/open_map.mjs";
import { call, Refusal } from "editor/server.mjs";

const CONFLICT = 409;
/** The revision of a file that cannot be read just now. A save gives the reason. */
const UNREADABLE = "unreadable";

/** @type {WeakMap<Bytes, string>} */
const base64s = new WeakMap();

/** @param {Bytes} bytes */
function base64Of(bytes) {
    if (!base64s.has(bytes)) base64s.set(bytes, btoa(binaryStringOf(bytes)));
    return base64s.get(bytes);
}

/** The maps that are open, kept in step with their files and with the browser's storage. */
export class Project {
    /** @type {Map<string, OpenMap>} */
    maps = new Map();
    /** What was set aside, and the drafts of other tabs. @type {StoredText[]} */
    otherVersions = [];
    /** The maps whose latest text the browser failed to store. @type {Set<OpenMap>} */
    unstored = new Set();

    /** @param {ProjectListing} listing */
    constructor(listing) {
        this.listing = listing;
        this.drafts = new Drafts(listing.id);
    }

    /** With the drafts that were left in this browser. */
    static async load() {
        const project = new Project((await call("project")).line);
        // Without storage the editor still works, and says so at the first edit.
        project.maps = await project.drafts.restore().catch(() => new Map());
        await project.followFiles();
        await project.listOtherVersions();
        return project;
    }

    /** A map that the project no longer names is listed for as long as it is open. */
    get names() {
        return [...new Set([...this.listing.maps.map(({ name }) => name), ...this.maps.keys()])];
    }

    get unsavedMaps() {
        return [...this.maps.values()].filter((map) => map.isUnsaved);
    }

    /**
     * The edited texts of the rest of the world, in base64.
     * @param {OpenMap} current
     */
    othersOf(current) {
        const others = this.unsavedMaps.filter((map) => map !== current && this.isListed(map.name));
        return Object.fromEntries(
            this.listing.isWorld ? others.map(({ name, bytes }) => [name, base64Of(bytes)]) : [],
        );
    }

    /** @param {string} name */
    async open(name) {
        const map = this.maps.get(name) ?? new OpenMap(name, await this.#read(name));
        this.maps.set(name, map);
        return map;
    }

    /** Whether the listing shows a change to an open map's file that has not been read. */
    get isBehind() {
        return [...this.maps.values()].some((map) => this.#hasChanged(map));
    }

    /** Lists the files again, and reads each open map whose file has changed. */
    async followFiles() {
        this.listing = (await call("project")).line;
        for (const map of this.maps.values()) if (this.#hasChanged(map)) await this.#reread(map);
    }

    /**
     * Writes nothing if the file has changed, which leaves the map with a rival.
     * @param {OpenMap} map
     */
    async save(map) {
        if (!map.isUnsaved || map.rival) return;
        try {
            const { line } = await call("save", { map: map.name, over: map.saved.revision }, map.bytes);
            map.saved = { bytes: map.bytes, revision: line.revision };
            await this.keep(map);
        } catch (error) {
            if (!(error instanceof Refusal && error.status === CONFLICT)) throw error;
            const tried = map.saved.revision;
            await this.#reread(map);
            if (map.rival) return;
            // The file is gone, or holds nothing new, so there is nothing to choose.
            if (map.saved.revision === tried) throw error;
            await this.save(map);
        }
    }

    /**
     * Ends a conflict with `bytes` as the text, after it has set aside each version that this is not.
     * @param {OpenMap} map
     * @param {Bytes} bytes
     */
    async settle(map, bytes) {
        const { rival } = map;
        if (!rival) return;
        try {
            if (bytes !== map.bytes)
                await this.drafts.setAside(map.name, map.bytes, "Your edits, before a conflict");
            if (bytes !== rival.bytes)
                await this.drafts.setAside(map.name, rival.bytes, "The file, before a conflict");
        } catch {
            // With no storage, Undo is the way back to the file's version.
            map.change(rival.bytes);
        }
        map.rebase(rival, bytes);
        await this.keep(map);
        await this.listOtherVersions();
    }

    /**
     * Lets go of a map whose file was deleted. Its text is set aside.
     * @param {OpenMap} map
     */
    async close(map) {
        await this.drafts.setAside(map.name, map.bytes, "The text of a deleted file");
        await this.drafts.discard({ map: map.name });
        this.maps.delete(map.name);
        await this.listOtherVersions();
    }

    /** @param {OpenMap} map */
    async keep(map) {
        this.unstored.delete(map);
        await this.drafts.keep(map).catch(() => map.isUnsaved && this.unstored.add(map));
    }

    async listOtherVersions() {
        this.otherVersions = await this.drafts.otherVersions().catch(() => []);
    }

    /** @param {OpenMap} map */
    async #reread(map) {
        map.meet(await this.#read(map.name));
        await this.keep(map);
    }

    /**
     * @param {string} name
     * @returns {Promise<Version>}
     */
    async #read(name) {
        if (!this.isListed(name)) return { bytes: new Uint8Array(), revision: "" };
        const { line, bytes } = await call("open", { map: name });
        return { bytes, revision: line.revision };
    }

    /** @param {string} name */
    isListed(name) {
        return this.listing.maps.some((map) => map.name === name);
    }

    /** @param {OpenMap} map */
    #hasChanged({ name, knownRevision }) {
        const revision = this.listing.maps.find((map) => map.name === name)?.revision ?? "";
        return revision !== knownRevision && revision !== UNREADABLE;
    }
}
