// Compares and merges texts by line, without decoding them.
import { binaryStringOf, bytesOf } from "editor/bytes.mjs";

/** Texts that differ in more lines than this count as one change. The search's memory grows with its square. */
const MOST_CHANGED_LINES = 2000;

/**
 * The old lines from `start` up to `end` become `lines`.
 * @typedef {{start: number, end: number, lines: string[]}} Hunk
 */

/**
 * Each line keeps its ending, and has one character for each byte.
 * @param {Bytes} bytes
 */
export function linesOf(bytes) {
    return binaryStringOf(bytes).match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/**
 * A way through both texts, which has used `old` old lines and `now` new ones. It ends with one line removed or
 * added after `before`, and then all the lines that match.
 * @typedef {{old: number, now: number, before?: Way, isAddition?: boolean}} Way
 */

/**
 * Myers's search for the fewest changes.
 * @param {string[]} old
 * @param {string[]} now
 */
function shortestWay(old, now) {
    /** @type {(way: Way) => Way} */
    const slid = (way) => {
        while (way.old < old.length && old[way.old] === now[way.now])
            [way.old, way.now] = [way.old + 1, way.now + 1];
        return way;
    };
    /** The farthest way for each number of removals, among those with as many changes. */
    let ways = [slid({ old: 0, now: 0 })];
    while (ways.length <= MOST_CHANGED_LINES) {
        const whole = ways.find((way) => way.old === old.length && way.now === now.length);
        if (whole) return whole;
        const shorter = ways;
        ways = Array.from({ length: shorter.length + 1 }, (_, removals) => {
            const [adding, removing] = [shorter[removals], shorter[removals - 1]];
            return adding && !(removing?.old >= adding.old)
                ? slid({ old: adding.old, now: adding.now + 1, before: adding, isAddition: true })
                : slid({ old: removing.old + 1, now: removing.now, before: removing });
        });
    }
}

/**
 * @param {string[]} old
 * @param {string[]} now
 * @returns {Hunk[]}
 */
export function hunksBetween(old, now) {
    let way = shortestWay(old, now);
    if (!way) return [{ start: 0, end: old.length, lines: now }];
    /** @type {Hunk[]} */
    const hunks = [];
    for (; way.before; way = way.before) {
        const start = way.before.old;
        const end = way.isAddition ? start : start + 1;
        if (hunks[0]?.start !== end) hunks.unshift({ start, end, lines: [] });
        hunks[0].start = start;
        if (way.isAddition) hunks[0].lines.unshift(now[way.before.now]);
    }
    return hunks;
}

/**
 * The base with the changes of both texts, or undefined where they change the same lines. Where both add lines at one
 * place, as at the end of a list, those of the first text come first.
 * @param {Bytes} base
 * @param {Bytes[]} texts
 */
export function merged(base, ...texts) {
    const old = linesOf(base);
    const hunks = texts.flatMap((text) => hunksBetween(old, linesOf(text))).sort((a, b) => a.start - b.start);
    let [result, used] = ["", 0];
    for (const [i, { start, end, lines }] of hunks.entries()) {
        const last = hunks[i - 1];
        const isAtOnePlace = start === last?.start;
        if (isAtOnePlace && end === last.end && lines.join("") === last.lines.join("")) continue;
        if (start < used || (isAtOnePlace && end > start)) return undefined;
        result += old.slice(used, start).join("") + lines.join("");
        used = end;
    }
    return bytesOf(result + old.slice(used).join(""));
}
