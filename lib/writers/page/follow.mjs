// Keeps an open page up with its file, for --watch.
import { byId } from "page/dom.mjs";

const PAUSE_MS = 500;
/** A frame never answers when the file is missing. */
const PATIENCE_MS = 8000;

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
    parent.postMessage(ownContents(), location.protocol === "file:" ? "*" : location.origin);
}

/**
 * @param {string} revision
 * @returns {Promise<Contents | null>} Null when the file has that revision still.
 */
function askFile(revision) {
    const frame = document.createElement("iframe");
    const listening = new AbortController();
    frame.hidden = true;
    frame.src = new URL(`?${Date.now()}#since=${revision}`, location.href).href;
    /** @type {Promise<Contents | null>} */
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
 * @param {(contents: Contents) => void} onChange
 */
export async function follow(revision, onChange) {
    for (;;) {
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
        const contents = document.hidden ? null : await askFile(revision);
        if (!contents) continue;
        revision = contents.revision;
        onChange(contents);
    }
}
