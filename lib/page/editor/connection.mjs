import { call, Offline, Refusal } from "editor/server.mjs";
import { notify } from "page/dom.mjs";

const POLL_MS = 500;

/** Knows whether the server is there, and tells the user of what it refuses. */
export class Connection {
    isOnline = true;
    #onChange;

    /** @param {() => void} onChange Is told when `isOnline` changes. */
    constructor(onChange) {
        this.#onChange = onChange;
    }

    /**
     * Asks for the project's listing for as long as the page lives.
     * @param {(listing: ProjectListing) => unknown} onListing The next question waits for it.
     */
    async poll(onListing) {
        try {
            const { line } = await call("project");
            this.#setOnline(true);
            await onListing(line);
        } catch (error) {
            if (error instanceof Offline) this.#setOnline(false);
            else this.report(error);
        }
        setTimeout(() => this.poll(onListing), POLL_MS);
    }

    /**
     * @param {unknown} error Anything but a refusal is a fault of the page, and goes to the console too.
     * @returns {undefined}
     */
    report(error) {
        if (error instanceof Offline) this.#setOnline(false);
        if (!(error instanceof Refusal)) reportError(error);
        notify(error instanceof Error ? error.message : String(error));
    }

    /** @param {boolean} isOnline */
    #setOnline(isOnline) {
        if (isOnline === this.isOnline) return;
        this.isOnline = isOnline;
        this.#onChange();
    }
}
