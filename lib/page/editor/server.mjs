// Calls to `landbake edit`. A request and its reply are each a line of JSON, and then bytes.

import { LINE_FEED } from "editor/bytes.mjs";

/** A later run of the tool at this port answers so, since it has another token. */
const STRANGER_STATUSES = [401, 403];

/** The server would not do it. The message is for the designer. */
export class Refusal extends Error {
    /**
     * @param {string} message
     * @param {number} status
     */
    constructor(message, status) {
        super(message);
        this.status = status;
    }
}

export class Offline extends Refusal {
    constructor() {
        super("landbake edit is not running, so nothing was changed", 0);
    }
}

/**
 * @param {string} name
 * @param {object} line
 * @param {Bytes} [bytes]
 * @returns {Promise<{line: any, bytes: Bytes}>}
 */
export async function call(name, line = {}, bytes = new Uint8Array()) {
    const { status, body } = await post(`api/${name}`, new Blob([JSON.stringify(line), "\n", bytes]));
    if (STRANGER_STATUSES.includes(status)) throw new Offline();
    const end = body.includes(LINE_FEED) ? body.indexOf(LINE_FEED) : body.length;
    const text = new TextDecoder().decode(body.subarray(0, end));
    if (status < 400) return { line: JSON.parse(text), bytes: body.slice(end + 1) };
    throw new Refusal(
        text.startsWith("{") ? JSON.parse(text).error : `The server answered ${status}`,
        status,
    );
}

/**
 * @param {string} address
 * @param {Blob} body
 */
async function post(address, body) {
    try {
        const response = await fetch(address, { method: "POST", body });
        return { status: response.status, body: new Uint8Array(await response.arrayBuffer()) };
    } catch {
        throw new Offline();
    }
}
