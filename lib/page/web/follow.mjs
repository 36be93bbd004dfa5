// Keeps an open page up with its file, for --watch.
import { byId } from "page/dom.mjs";

const PAUSE_MS = 500;
/** A frame never answers when the file is missing. */
const PATIENCE_MS = 8000;
/** The tool sets the file's time each second while it watches. It has stopped when that is this old. */
const SILENCE_MS = 5000;

const STATES = {
    live: "Live: follows each save",
    stopped: "Not live: preview --watch has stopped, or cannot write this page",
    snapshot: "Snapshot: add --watch to follow saves",
};

/** Whether this copy of the page was loaded only to hand over its contents. */
export const isMessenger = window !== parent && location.hash.startsWith("#since=");

/** @returns {Contents} */
export function ownContents() {
    return {
        revision: document.querySelector("meta[name=revision]")?.getAttribute("content") ?? "",
        chartData: byId("chart-data").textContent,
        glb: byId("glb").textContent,
    };
}

export function handOver() {
    // Files have no origin to name, but only another file can frame one.
    /** @type {Answer} */
    const answer = { modified: document.lastModified, contents: ownContents() };
    parent.postMessage(answer, location.protocol === "file:" ? "*" : location.origin);
}

/**
 * @param {string} revision
 * @returns {Promise<Answer | null>} Null when the file is missing.
 */
function askFile(revision) {
    const frame = document.createElement("iframe");
    const listening = new AbortController();
    frame.hidden = true;
    frame.src = new URL(`?${Date.now()}#since=${revision}`, location.href).href;
    /** @type {Promise<Answer | null>} */
    const answer = new Promise((resolve) => {
        addEventListener("message", (event) => event.source === frame.contentWindow && resolve(event.data), {
            signal: listening.signal,
        });
        setTimeout(() => resolve(null), PATIENCE_MS);
    });
    document.body.append(frame);
    return answer.finally(() => {
        listening.abort();
        frame.remove();
    });
}

/**
 * @param {string} revision
 * @param {number} lastBeat When the tool was last known to run, as `Date.now` counts.
 */
function showLiveness(revision, lastBeat) {
    const watched = Date.now() - lastBeat < SILENCE_MS ? "live" : "stopped";
    const state = revision ? watched : "snapshot";
    const element = byId("liveness");
    if (element.className === state) return;
    element.className = state;
    element.textContent = STATES[state];
}

/**
 * Shows the contents, says whether the page is live, and follows its file if that was written by --watch.
 * @param {Contents} contents
 * @param {(contents: Contents) => Promise<void>} show
 */
export async function follow(contents, show) {
    let { revision } = contents;
    let modified = document.lastModified;
    let lastBeat = Math.min(Date.parse(modified), Date.now());
    showLiveness(revision, lastBeat);
    await show(contents);
    if (!revision) return;
    for (let lastAsked = Date.now(); ;) {
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
        if (document.hidden) continue;
        const answer = await askFile(revision);
        if (answer && answer.modified !== modified) {
            modified = answer.modified;
            // The file's clock may lag behind this one, but it changed after the question before this.
            lastBeat = Math.max(lastAsked, Math.min(Date.parse(modified), Date.now()));
        }
        lastAsked = Date.now();
        if (answer?.contents) revision = answer.contents.revision;
        showLiveness(revision, lastBeat);
        if (answer?.contents) await show(answer.contents);
    }
}
