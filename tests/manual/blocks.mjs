// Plays a page's blocks of code, from top to bottom. What a block's fence says decides how:
//   sh               is run by bash -e.
//   console          has commands after "$ ", each of which must print what follows it. "..." matches anything.
//   LANG file=NAME   is written to NAME, which a later block must name.
//   LANG test=PATH   is left to that test, which must name the page.
//   text             is a diagram or a listing.
// Any other block fails, so that the manual holds no example that nothing runs.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { project, Reader } from "./reader.mjs";

/** @typedef {import("./page.mjs").Block} Block */
/** @typedef {import("./page.mjs").Page} Page */

/** These files are found by a program, with no word from its user. */
const finders = new Map([
    ["landbake.json", "landbake "],
    ["CMakeLists.txt", "cmake "],
    [".gitattributes", "git "],
]);

/** @type {(block: Block) => boolean} */
const isPlayed = ({ language, file, test }) => !test && (!!file || ["sh", "console"].includes(language));

/** @type {(file: string, later: Block[]) => boolean} */
function isUsed(file, later) {
    const name = basename(file);
    return later.some(({ text }) => text.includes(name) || text.includes(finders.get(name) ?? name));
}

/** @type {(block: Block, page: Page) => string | false} */
function whyNotRun(block, page) {
    const { language, file, test, line } = block;
    if (test) {
        const [path, name] = [join(project, test), basename(page.path)];
        if (!test.startsWith("tests/") || !existsSync(path)) return `there is no test ${test}`;
        return !readFileSync(path, "utf8").includes(name) && `${test} does not name ${name}`;
    }
    const later = page.blocks.filter((other) => other.line > line && isPlayed(other));
    if (file) return !isUsed(file, later) && `no later block names ${file}`;
    return !isPlayed(block) && language !== "text" && "nothing runs this block: give it file= or test=";
}

/** @type {(output: string, shown: string) => boolean} */
function matches(output, shown) {
    /** @type {(text: string) => string} */
    const trimmed = (text) => text.replace(/ +$/gm, "").trimEnd();
    const literal = trimmed(shown).replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
    return new RegExp(`^${literal.replace(/\s*(\\\.){3}\s*/g, ".*")}$`, "s").test(trimmed(output));
}

/** @type {(reader: Reader, text: string, place: string) => void} */
function playConsole(reader, text, place) {
    const [before, ...exchanges] = text.split(/^\$ /m);
    assert.ok(!before && exchanges.length > 0, `${place}: a console block starts with "$ "`);
    for (const exchange of exchanges) {
        // A backslash continues the command on the next line.
        const [command] = exchange.split(/(?<!\\)\n/);
        const { output } = reader.run(command);
        const shown = exchange.slice(command.length + 1);
        assert.ok(matches(output, shown), `${place}: \`${command}\` prints instead:\n${output}`);
    }
}

/** @type {(reader: Reader, block: Block, place: string) => void} */
function play(reader, { language, file, text }, place) {
    if (file) return reader.write(file, text);
    if (language === "console") return playConsole(reader, text, place);
    const { status, output } = reader.run(text);
    assert.ok(status === 0, `${place}: the block ends with status ${status}:\n${output}`);
}

/**
 * Throws if a block fails. A page with blocks that cannot be run is not started.
 * @type {(page: Page) => void}
 */
export function playBlocksOf(page) {
    const faults = page.blocks.flatMap((block) => {
        const reason = whyNotRun(block, page);
        return reason ? [`${page.path}:${block.line}: ${reason}`] : [];
    });
    assert.ok(faults.length === 0, faults.join("\n"));

    const reader = new Reader();
    try {
        for (const block of page.blocks.filter(isPlayed)) play(reader, block, `${page.path}:${block.line}`);
    } finally {
        reader.leave();
    }
}
