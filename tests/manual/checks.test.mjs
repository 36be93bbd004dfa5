// Each check of the manual passes a sound page, and fails a faulty one.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { playBlocksOf } from "./blocks.mjs";
import { brokenLinksIn } from "./links.mjs";
import { readPage } from "./page.mjs";

const folder = mkdtempSync(join(tmpdir(), "landbake-pages-"));
after(() => rmSync(folder, { recursive: true }));

/** @type {(text: string, name?: string) => import("./page.mjs").Page} */
function pageOf(text, name = "sample.md") {
    writeFileSync(join(folder, name), text);
    return readPage(join(folder, name));
}

/** @type {(info: string, ...lines: string[]) => string} */
const block = (info, ...lines) => ["```" + info, ...lines, "```\n"].join("\n");

test("a sound page plays to its end", () => {
    const blocks = [
        block("sh", "scripts/landbake validate samples/port.json", "landbake init sea && cd sea"),
        block("sh", "landbake edit"),
        block("json file=more/empty.json", '{"islands": []}'),
        block("console", "$ landbake preview more/empty.json \\", "  -o p.html --watch", "...", "...Ctrl-C"),
        block("console", "$ ls landbake.json; false", "landbake.json", "$ cd more", "$ ls", "empty.json"),
        block("js test=tests/manual/checks.test.mjs", "left to this file, which names sample.md"),
        block("text", "exit 1"),
        block("sh", `touch '${folder}/end.md'`),
    ];
    playBlocksOf(pageOf(blocks.join("")));
    assert.deepEqual(brokenLinksIn(pageOf("[end](end.md)")), []);
});

/** @type {[string, string, RegExp][]} */
const faults = [
    ["a command that fails", block("sh", "landbake validate lost.json", "true"), /md:1: .* status 2/],
    ["an editor that does not start", block("sh", "landbake edit --wrong"), /status 2/],
    ["other output", block("console", "$ echo 1x5", "1.5"), /prints instead:\n1x5/],
    ["more output", block("console", "$ seq 3", "...", "2"), /prints instead/],
    ["an error that is not shown", block("console", "$ ls lost"), /prints instead/],
    ["output with no command", block("console", "done"), /starts with/],
    ["a file that is never used", block("sh", "echo a.json") + block("json file=a.json"), /md:4: no later/],
    ["a test that is not there", block("js test=tests/lost.mjs"), /there is no test/],
    ["a test of another page", block("js test=tests/manual/page.mjs"), /does not name/],
    ["a fragment", block("cpp", "world.isLand(at);"), /nothing runs/],
    ["an indented block", "    landbake build\n", /nothing runs/],
];
for (const [fault, text, message] of faults)
    test(`${fault} fails`, () => assert.throws(() => playBlocksOf(pageOf(text)), message));

test("broken links are found", () => {
    pageOf("# The `.land` file, à la carte\n# Twice\n# Twice", "other.md");
    const page = pageOf(`# Top
[a](#top) [b](other.md#the-land-file-à-la-carte) [c](other.md#twice-1) [d](https://example.com)
[e](#bottom) [f](other.md#twice-2) [g](lost.md) ![h](lost.png) <img src="lost.svg">`);
    assert.deepEqual(brokenLinksIn(page), ["#bottom", "other.md#twice-2", "lost.md", "lost.png", "lost.svg"]);
});
