// A map's text is kept as bytes and never decoded, so that a byte-order mark and comments in any encoding survive.

export const LINE_FEED = 10;
/** A call takes only so many arguments. */
const CHUNK = 8192;

/**
 * @param {Bytes} a
 * @param {Bytes} b
 */
export function areSame(a, b) {
    return a === b || (a.length === b.length && sharedStart(a, b) === a.length);
}

/**
 * @param {Bytes} a
 * @param {Bytes} b
 */
function sharedStart(a, b) {
    const most = Math.min(a.length, b.length);
    let count = 0;
    while (count < most && a[count] === b[count]) count++;
    return count;
}

/**
 * @param {Bytes} from
 * @param {Bytes} to
 * @returns {Patch}
 */
export function patchBetween(from, to) {
    const start = sharedStart(from, to);
    const most = Math.min(from.length, to.length) - start;
    let tail = 0;
    while (tail < most && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
    return { start, length: from.length - tail - start, bytes: to.slice(start, to.length - tail) };
}

/**
 * @param {Bytes} text
 * @param {Patch} patch
 */
export function patched(text, { start, length, bytes }) {
    const result = new Uint8Array(text.length - length + bytes.length);
    result.set(text.subarray(0, start));
    result.set(bytes, start);
    result.set(text.subarray(start + length), start + bytes.length);
    return result;
}

/**
 * One character for each byte.
 * @param {Bytes} bytes
 */
export function binaryStringOf(bytes) {
    let text = "";
    for (let start = 0; start < bytes.length; start += CHUNK)
        text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK));
    return text;
}

/** @param {string} text One character for each byte. */
export function bytesOf(text) {
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
}
