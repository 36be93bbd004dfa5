// Follows every link of the manual, and runs every example: blocks.mjs says how.
// Usage: LANDBAKE=TOOL node manual.test.mjs [PAGE...]
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, extname, join, relative, resolve } from "node:path";
import { test } from "node:test";
import { playBlocksOf } from "./blocks.mjs";
import { brokenLinksIn, targetsOf } from "./links.mjs";
import { readPage } from "./page.mjs";
import { project } from "./reader.mjs";

/** The tests of the reader and of the runtime run the examples of these. */
const runElsewhere = ["codes.md", "land-format.md"];

const files = readdirSync(join(project, "docs"), { recursive: true, encoding: "utf8" })
    .filter((name) => extname(name))
    .map((name) => join(project, "docs", name));
const wholeManual = [join(project, "README.md"), join(project, "samples/README.md"), ...files.sort()];
const chosen = process.argv.slice(2).map((path) => resolve(path));
const pages = (chosen.length > 0 ? chosen : wholeManual.filter((path) => path.endsWith(".md"))).map(readPage);

for (const page of pages) {
    const name = relative(project, page.path);
    test(`the links of ${name} lead somewhere`, () => assert.deepEqual(brokenLinksIn(page), []));
    if (page.blocks.length > 0 && !runElsewhere.includes(basename(name)))
        test(`the examples of ${name} run`, () => playBlocksOf(page));
}

if (chosen.length === 0)
    test("a link leads to each page and picture", () => {
        const linked = pages.flatMap((page) => targetsOf(page).filter(({ file }) => file !== page.path));
        assert.deepEqual(
            files.filter((path) => !linked.some(({ file }) => file === path)),
            [],
        );
    });
