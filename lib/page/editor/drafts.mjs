// Unsaved texts in the browser's storage. Each tab writes only its own, and takes over those of tabs that are gone.
import { OpenMap } from "editor/open_map.mjs";

const STORE = "texts";
/** After a reload, the page before this one may take a moment to let go of its lock. */
const HANDOVER_MS = 1000;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

function openDatabase() {
    const request = indexedDB.open("landbake", 1);
    request.onupgradeneeded = () =>
        request.result.createObjectStore(STORE, { keyPath: ["project", "owner", "map"] });
    return resultOf(request);
}

/**
 * The address holds the server's token, so a tab that is left over from an earlier run counts as gone.
 * @param {string} tab
 */
function lockOf(tab) {
    return `${location.pathname} ${tab}`;
}

/**
 * Holds the tab's lock for as long as the page lives. Gives false if another page has it.
 * @param {string} tab
 * @returns {Promise<boolean>}
 */
function hold(tab) {
    return new Promise((resolve) => {
        const forEver = () => new Promise(() => resolve(true));
        navigator.locks
            .request(lockOf(tab), { signal: AbortSignal.timeout(HANDOVER_MS) }, forEver)
            .catch(() => resolve(false));
    });
}

/** A name that lasts through a reload. A duplicated tab starts with that of its original, and needs another. */
async function nameThisTab() {
    const former = sessionStorage.getItem("tab");
    if (former && (await hold(former))) return former;
    const tab = crypto.randomUUID();
    await hold(tab);
    sessionStorage.setItem("tab", tab);
    return tab;
}

/** Every method rejects where the browser gives the page no storage, or no more. */
export class Drafts {
    #project;
    #tab = "";
    /** @type {Promise<IDBDatabase> | undefined} */
    #database;

    /** @param {string} project */
    constructor(project) {
        this.#project = project;
    }

    /** For each map, this tab's own draft, or else the newest that no tab is editing. */
    async restore() {
        this.#tab = await nameThisTab();
        // Two tabs that open together must not take the same draft.
        return navigator.locks.request("restoring", async () => {
            const { held = [] } = await navigator.locks.query();
            const texts = await this.#all();
            const own = texts.filter(({ owner }) => owner === this.#tab);
            const left = texts.filter(({ owner }) => !held.some(({ name }) => name === lockOf(owner)));
            /** @type {Map<string, OpenMap>} */
            const maps = new Map();
            for (const text of [...own, ...left]) {
                if (!text.draft || maps.has(text.map)) continue;
                maps.set(text.map, OpenMap.restored(text.map, text.bytes, text.draft));
                if (text.owner !== this.#tab) await this.#takeOver(text);
            }
            return maps;
        });
    }

    /**
     * Stores the map if it is unsaved, and forgets it if not.
     * @param {OpenMap} map
     */
    keep(map) {
        if (!map.isUnsaved) return this.discard({ map: map.name });
        const text = this.#textOf(map.name, map.bytes, "Unsaved edits of another tab");
        return this.#write((store) => store.put({ ...text, draft: map.draftState() }));
    }

    /**
     * Keeps a version until the user discards it.
     * @param {string} map
     * @param {Bytes} bytes
     * @param {string} label
     */
    setAside(map, bytes, label) {
        const text = { ...this.#textOf(map, bytes, label), owner: crypto.randomUUID() };
        return this.#write((store) => store.put(text));
    }

    /** What was set aside, and the drafts of other tabs, newest first. */
    async otherVersions() {
        return (await this.#all()).filter(({ owner }) => owner !== this.#tab);
    }

    /** @param {{owner?: string, map: string}} text With no owner, this tab's draft. */
    discard({ owner = this.#tab, map }) {
        return this.#write((store) => store.delete([this.#project, owner, map]));
    }

    /** @param {StoredText} text */
    #takeOver(text) {
        return this.#write((store) => {
            store.put({ ...text, owner: this.#tab });
            store.delete([text.project, text.owner, text.map]);
        });
    }

    /**
     * @param {string} map
     * @param {Bytes} bytes
     * @param {string} label
     * @returns {StoredText}
     */
    #textOf(map, bytes, label) {
        return { project: this.#project, owner: this.#tab, map, time: Date.now(), label, bytes };
    }

    /** @returns {Promise<StoredText[]>} Newest first. */
    async #all() {
        const store = (await (this.#database ??= openDatabase())).transaction(STORE).objectStore(STORE);
        // An array sorts after every string.
        const texts = await resultOf(store.getAll(IDBKeyRange.bound([this.#project], [this.#project, []])));
        return texts.sort((a, b) => b.time - a.time);
    }

    /** @param {(store: IDBObjectStore) => void} change */
    async #write(change) {
        const transaction = (await (this.#database ??= openDatabase())).transaction(STORE, "readwrite");
        change(transaction.objectStore(STORE));
        await new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
        });
    }
}
