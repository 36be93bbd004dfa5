import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Editor, launch, rectangle } from "./harness.mjs";
import { randomEdits } from "./session_edits.mjs";

/** With a byte-order mark, CRLF, tabs, a comment in Latin-1, a key in capitals, and 6.0 for 6. */
const ODD = Buffer.from(
    [
        "\xef\xbb\xbf// Caf\xe9 Bay",
        '{"islands": [',
        '\t{"id": "haven", "SIZE": "Big", "safeZoneRadius": 60.0, // kept',
        '\t\t"polygon": [[0, 0], [200, 0], [200, 200], [0, 200]]},',
        '\t{"id": "skerry", "size": "Reef",',
        '\t\t"polygon": [[400, 0], [440, 0], [440, 40]]}',
        "]}",
        "",
    ].join("\r\n"),
    "latin1",
);

/** @param {[string, string][]} replacements */
const oddWith = (...replacements) =>
    Buffer.from(
        replacements.reduce((text, [old, now]) => text.replace(old, now), ODD.toString("latin1")),
        "latin1",
    );

const stateOf = (editor) => editor.page.textContent("#save-state");

async function waitForState(editor, state) {
    await editor.page.locator(`#save-state[data-state="${state}"]`).waitFor();
    await editor.idle();
}

/** Renames the first island in the panel. */
async function rename(editor, id) {
    await editor.click([100, 100]);
    await editor.type("/id", id);
}

async function downloaded(editor, button) {
    const [download] = await Promise.all([editor.page.waitForEvent("download"), button.click()]);
    return readFileSync(await download.path());
}

const textInPage = async (editor) =>
    Buffer.from(await editor.inPage(({ session }) => [...session.map.bytes]));

const browser = await launch();
const withMap = (name, map, run, options) =>
    test(name, async (context) => run(await Editor.of(context, browser, map, options)));

await withMap("edits, saves and the history keep every other byte", ODD, async (editor) => {
    assert.equal(await editor.page.title(), "map.json · Saved · landbake");
    await rename(editor, "home");
    assert.equal(await editor.page.title(), "• map.json · Unsaved · landbake");
    assert.deepEqual(editor.bytes(), ODD);

    // Ctrl+S takes in what is still being typed.
    await editor.field("/id").fill("port");
    await editor.save();
    assert.deepEqual(editor.bytes(), oddWith(["haven", "port"]));
    assert.equal(await stateOf(editor), "Saved");

    await editor.click([430, 10]);
    await editor.press("Control+z", "Control+z", "Control+s");
    assert.deepEqual(editor.bytes(), ODD);
    assert.deepEqual(await editor.selection(), ["/islands/0"]);
    await editor.press("Control+y", "Control+s");
    assert.deepEqual(editor.bytes(), oddWith(["haven", "home"]));

    // The selection stays on its island when another is put before it on disk.
    const islet = '{"id": "islet", "size": "Reef", "polygon": [[0, 300], [40, 300], [40, 340]]},';
    editor.folder.write("map.json", oddWith(["haven", "home"], ["[\r\n", `[${islet}\r\n`]));
    await editor.waitForText("#tally", "3 islands");
    assert.deepEqual([await stateOf(editor), await editor.selection()], ["Saved", ["/islands/1"]]);

    editor.folder.remove("map.json");
    await editor.waitForText("#banner", "map.json is not on disk");
    await editor.reload();
    await editor.save();
    assert.deepEqual(editor.bytes(), oddWith(["haven", "home"], ["[\r\n", `[${islet}\r\n`]));
    assert.ok(await editor.page.isHidden("#banner"));
});

await withMap("unsaved edits outlast a reload and the server, tab by tab", ODD, async (editor) => {
    await rename(editor, "first");
    const second = await editor.newTab();
    assert.equal(await stateOf(second), "Saved");
    await rename(second, "second");
    await editor.reload();
    assert.deepEqual(await textInPage(editor), oddWith(["haven", "first"]));

    await editor.folder.kill();
    await waitForState(editor, "Offline, unsaved");
    await editor.waitForText("#banner", `Run landbake edit --port ${new URL(editor.url).port},`);
    const copy = await downloaded(editor, editor.page.locator("#banner button"));
    assert.deepEqual(copy, oddWith(["haven", "first"]));

    // The old tabs stay open. A new one takes the newest draft, with its history, and offers the other.
    await editor.restart();
    const third = await editor.newTab();
    await third.save();
    assert.deepEqual(editor.bytes(), oddWith(["haven", "second"]));
    await third.press("Control+z", "Control+s");
    assert.deepEqual(editor.bytes(), ODD);
    for (const button of ["1 other version", "Compare…", "Restore"]) await third.pressButton(button);
    await third.save();
    assert.deepEqual(editor.bytes(), oddWith(["haven", "first"]));
});

await withMap("where both changed, the user chooses and neither is dropped", ODD, async (editor) => {
    const { page } = editor;
    await rename(editor, "mine");
    editor.folder.write("map.json", oddWith(["haven", "theirs"]));
    await editor.waitForText("dialog .diff del", '3\t{"id": "theirs"');
    await editor.waitForText("dialog .diff ins", '3\t{"id": "mine"');
    assert.equal(await page.locator("dialog .diff > *").count(), 2);
    assert.equal(await page.getByRole("button", { name: "Merge both" }).count(), 0);
    await editor.pressButton("Decide later");
    await editor.save();
    assert.deepEqual([await stateOf(editor), editor.bytes()], ["Conflict", oddWith(["haven", "theirs"])]);

    // The draft that comes back is in the same conflict.
    await editor.reload();
    await editor.pressButton("Save mine");
    assert.deepEqual(editor.bytes(), oddWith(["haven", "mine"]));
    await editor.reload();
    await editor.pressButton("1 other version");
    const theirs = await downloaded(editor, page.getByRole("button", { name: "Download", exact: true }));
    assert.deepEqual(theirs, oddWith(["haven", "theirs"]));
    await editor.press("Escape");

    await rename(editor, "lost");
    editor.folder.write("map.json", ODD);
    await editor.pressButton("Take the file's");
    assert.deepEqual([await stateOf(editor), await textInPage(editor)], ["Saved", ODD]);
    await editor.pressButton("2 other versions");
    const mine = await downloaded(
        editor,
        page.getByRole("button", { name: "Download", exact: true }).first(),
    );
    assert.deepEqual(mine, oddWith(["haven", "lost"]));
    await editor.press("Escape");

    // With the page's look at the files held up, it is the save that finds the change.
    await rename(editor, "merged");
    await new Promise((resolve) => page.route("**/api/project", resolve));
    editor.folder.write("map.json", oddWith(["skerry", "rock"]));
    await editor.save();
    await editor.pressButton("Merge both");
    assert.deepEqual([await stateOf(editor), editor.bytes()], ["Unsaved", oddWith(["skerry", "rock"])]);
    await editor.save();
    assert.deepEqual(editor.bytes(), oddWith(["haven", "merged"], ["skerry", "rock"]));

    await rename(editor, "again");
    editor.folder.write("map.json", oddWith(["haven", "merged"], ['\t{"id": "skerry', "<<<<<<< HEAD\r\n$&"]));
    await editor.save();
    await editor.waitForText("dialog", "The file cannot be read as a map");
    assert.equal(await page.getByRole("button", { name: "Merge both" }).count(), 0);
});

const square = { id: "home", size: "Big", polygon: rectangle(0, 0, 200, 200) };

await withMap(
    "a half-drawn shape is guarded, and merges with an island added on disk",
    { islands: [square] },
    async (editor) => {
        const asksBeforeLeaving = () =>
            editor.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
        await editor.lookAt([100, 100]);
        await editor.press("p");
        assert.equal(await asksBeforeLeaving(), false);
        for (const corner of rectangle(240, 0, 320, 80)) await editor.click(corner);
        await editor.press("s");
        assert.equal(await asksBeforeLeaving(), true);
        await editor.press("Enter");
        assert.equal(await asksBeforeLeaving(), false);

        const theirs = { ...square, id: "theirs", polygon: rectangle(0, 400, 200, 600) };
        editor.folder.write("map.json", { islands: [square, theirs] });
        await editor.pressButton("Merge both");
        await editor.save();
        const ids = editor.json().islands.map(({ id }) => id);
        assert.deepEqual(ids, ["home", "theirs", "island_1"]);
    },
);

await withMap("a broken file is shown, and changed only by a fix", ODD, async (editor) => {
    const broken = oddWith(['"Reef",', '"Reef",,']);
    editor.folder.write("map.json", broken);
    await editor.waitForText("#unread", "line 5");
    await editor.menu("Map", "Format");
    await editor.waitForText("#notice", "until its error is mended");
    await editor.save();
    assert.deepEqual(editor.bytes(), broken);
    await editor.page.locator("#unread button.fix").click();
    await editor.save();
    assert.deepEqual(editor.bytes(), ODD);
    assert.ok(await editor.page.isHidden("#unread"));
});

const town = { id: "town", size: "Big", cityId: "port", polygon: rectangle(0, 0, 200, 200) };
const docked = { ...town, anchors: [{ edge: 0, type: "Dock" }] };

await withMap("Fix all, Positions, Format and the fleet", { islands: [docked] }, async (editor) => {
    const far = { ...docked, id: "far", cityId: "far_port", polygon: rectangle(600, 0, 800, 200) };
    editor.folder.write("map.json", JSON.stringify({ islands: [docked, far] }).replace("cityId", "citiId"));
    await editor.waitForText("#tally", "2 islands");
    await editor.menu("Map", "Fix all");
    assert.equal(await editor.save(), JSON.stringify({ islands: [docked, far] }));
    await editor.menu("Map", "Positions");
    await editor.menu("Map", "Format");
    assert.match(await editor.save(), /\n +"id": "town",\n/);
    assert.deepEqual(editor.json().islands[0].anchors, [{ at: [100, 0], type: "Dock" }]);

    await editor.menu("Map", "Run the fleet…");
    await editor.page.getByLabel("Ships").last().fill("3");
    await editor.page.getByLabel("Minutes").fill("2");
    await editor.press("Enter");
    await editor.waitForText("#summary", "1 trader, 1 patrol and 1 rover");
    await editor.waitForText("#clock", /^(?!0:00).* \/ 2:00$/);
});

const spawn = (id, more) => ({ id, kind: "spawn", at: [100, -100], ...more });
const portal = { id: "way", kind: "portal", at: [300, -100], map: "map", to: "quay" };
const world = {
    flags: [],
    files: {
        "cave.json": { islands: [], features: [spawn("pool"), portal] },
        "landbake.json": { maps: ["map.json", "cave.json"], world: true },
    },
};
const home = {
    islands: [docked],
    features: [spawn("quay", { start: true }), { ...portal, map: "cave", to: "pool" }],
};

await withMap(
    "each map of a world keeps its draft and its view",
    home,
    async (editor) => {
        const { page } = editor;
        await editor.lookAt([120, -40], 2);
        const pixel = await editor.pixelOf([100, -100]);
        await editor.click([100, -100]);
        await editor.type("/id", "wharf");

        // The cave's portal misses the old name, which only this map's draft has lost.
        await editor.openTab("Problems");
        await page.locator("#problems button", { hasText: "cave.json" }).first().click();
        await editor.idle();
        assert.deepEqual(
            [await page.inputValue("#maps"), await editor.selection()],
            ["cave.json", ["/features/1"]],
        );
        await editor.openTab("Properties");
        await editor.waitForText('.field[data-severity="error"]', "quay");
        assert.deepEqual(await editor.suggestionsOf("/to"), ["wharf"]);
        await editor.type("/to", "wharf");
        await editor.waitForText("#unsaved-elsewhere", "1 other map unsaved");

        await page.selectOption("#maps", "map.json");
        await editor.idle();
        assert.deepEqual(
            [await editor.pixelOf([100, -100]), await editor.selection()],
            [pixel, ["/features/0"]],
        );
        await editor.reload();
        await editor.press("Control+Shift+s");
        assert.deepEqual(
            [editor.json().features[0].id, editor.json("cave.json").features[1].to],
            ["wharf", "wharf"],
        );

        await editor.menu("File", "New map…");
        await page.keyboard.type("deep");
        await editor.press("Enter");
        assert.equal(await page.title(), "deep.json · Saved · landbake");
        assert.deepEqual(editor.json("deep.json").islands, []);
        await editor.press("Escape");
        editor.folder.remove("deep.json");
        await editor.pressButton("Close it");
        assert.deepEqual(
            [await stateOf(editor), await page.textContent("#unsaved-elsewhere")],
            ["Saved", ""],
        );
    },
    world,
);

await withMap("a drag has one request of each kind under way", { islands: [docked] }, async (editor) => {
    const { page } = editor;
    const [asked, held] = [[], []];
    await page.route(/api\/(problems|chart)$/, (route) => {
        const { edits } = JSON.parse(route.request().postDataBuffer().toString().split("\n")[0]);
        asked.push(`${route.request().url().split("/").at(-1)} ${edits[0]?.move[0] ?? "none"}`);
        if (asked.length === 1) held.push(route);
        else route.continue();
    });
    const westOfChart = () => editor.inPage(({ viewer }) => viewer.chart.wholeMap().west);
    const preview = (x) =>
        editor.inPage(
            ({ session }, move) => session.preview({ op: "transform", things: ["/islands/0"], move }),
            [x, 0],
        );
    await Promise.all([page.waitForRequest(/problems$/), preview(10)]);
    for (const x of [20, 30, 40]) await preview(x);
    assert.deepEqual(asked, ["problems 10"]);
    await held[0].continue();
    await editor.idle();
    assert.deepEqual([...new Set(asked)].sort(), ["chart 40", "problems 10", "problems 40"]);
    assert.deepEqual([await westOfChart(), await stateOf(editor)], [40, "Saved"]);
    await editor.inPage(({ session }) => session.preview());
    await editor.idle();
    assert.equal(await westOfChart(), 0);
});

await withMap("random edits of every kind, all undone, give back the first bytes", ODD, async (editor) => {
    const texts = [ODD];
    const done = new Set();
    for (const editOf of randomEdits(21)) {
        const edit = editOf(await editor.inPage(({ session }) => session.document));
        await editor.inPage(({ session }, each) => session.edit(each), edit);
        const text = await textInPage(editor);
        if (text.equals(texts.at(-1))) continue;
        texts.push(text);
        done.add(edit.op);
    }
    const ops =
        "add copy cut fix format harbor insertVertex join lagoon link moveVertices positions remove " +
        "removeVertices roughen set transform";
    assert.equal([...done].sort().join(" "), ops);

    await editor.reload();
    await editor.save();
    assert.deepEqual(editor.bytes(), texts.at(-1));
    await editor.press(...texts.map(() => "Control+z"), "Control+s");
    assert.deepEqual(editor.bytes(), ODD);
    await editor.press(...texts.map(() => "Control+Shift+z"), "Control+s");
    assert.deepEqual(editor.bytes(), texts.at(-1));
});

await browser.close();
