import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Editor, launch } from "./harness.mjs";

const MAP = `{
  "islands": [
    {"id": "haven", "size": "Big", "polygon": [[0, 0], [200, 0], [200, 200], [0, 200]]}, // home
    {"id": "hook", "size": "Small", "polygon": [[400, 0], [500, 0], [500, 100], [400, 100]]}
  ],
  "features": [
    {"id": "quay", "kind": "spawn", "at": [100, -100], "start": true},
    {"id": "bell", "kind": "switch", "at": [300, -100], "signal": "rung"},
    {"id": "gate", "kind": "barrier", "at": [300, 100], "radius": 30, "preset": "crumbling"}
  ]
}
`;

/** Saves, and gives what the file then holds. */
const saved = async (editor) => JSON.parse((await editor.save()).replace("// home", ""));
const rowOf = (editor, key) => editor.page.locator(`.row[data-key="${key}"]`);
const placeholderOf = (editor, path) => editor.field(path).getAttribute("placeholder");

async function unfold(editor, ...keys) {
    for (const key of keys) await rowOf(editor, key).locator(".fold").click();
}

async function clear(editor, ...keys) {
    for (const key of keys) await rowOf(editor, key).locator(".clear").click();
    await editor.idle();
}

async function choose(editor, path, value) {
    await editor.field(path).selectOption(value);
    await editor.idle();
}

const browser = await launch();
const inSmallWindow = (name, run) =>
    test(name, async (context) =>
        run(await Editor.of(context, browser, MAP, { viewport: { width: 800, height: 600 } })),
    );

await inSmallWindow("an island's fields are set, and cleared back to the first bytes", async (editor) => {
    await editor.click([100, 100]);
    await choose(editor, "/terrain/preset", "hills");
    assert.equal((await saved(editor)).islands[0].terrain, "hills");
    await unfold(editor, "terrain", "terrain/relief");
    assert.equal(await placeholderOf(editor, "/terrain/relief/amplitude"), "42");
    assert.equal(await rowOf(editor, "terrain/relief/amplitude").locator(".unit").textContent(), "m");

    await editor.type("/terrain/relief/amplitude", "9000");
    await editor.waitForText(".complaints", "Give a number from 0 to 5,000");
    await editor.waitForText("#help", "lowest possible valley");
    assert.equal((await saved(editor)).islands[0].terrain, "hills");
    await editor.type("/terrain/relief/amplitude", "12.5");
    assert.deepEqual((await saved(editor)).islands[0].terrain, {
        preset: "hills",
        relief: { amplitude: 12.5 },
    });

    await unfold(editor, "terrain/zones");
    await editor.pressButton("Add to Zones");
    await editor.type("/terrain/zones/0/at/1", "80");
    await editor.field("/buildGrid").click();
    await editor.idle();
    const { terrain, buildGrid } = (await saved(editor)).islands[0];
    assert.deepEqual([terrain.zones, buildGrid], [[{ at: [100, 80], radius: 10 }], true]);
    await clear(editor, "terrain/zones/0", "terrain/relief/amplitude", "buildGrid");
    assert.equal((await saved(editor)).islands[0].terrain, "hills");
    await unfold(editor, "terrain");

    await editor.pressButton("More");
    await unfold(editor, "profile", "properties", "polygon");
    assert.equal(await placeholderOf(editor, "/profile/topHeight"), "8");
    assert.equal(await editor.field("/polygon").inputValue(), "[0, 0],\n[200, 0],\n[200, 200],\n[0, 200]");
    await editor.field("/properties").fill('{"loot": [1, null], "owner": null}');
    assert.deepEqual((await saved(editor)).islands[0].properties, { loot: [1, null], owner: null });
    await clear(editor, "properties", "terrain");
    assert.equal(await editor.save(), MAP);
});

await inSmallWindow("with nothing selected, it edits the settings", async (editor) => {
    const { page } = editor;
    const box = await page.locator("#chart").boundingBox();
    assert.ok(box.width * box.height > (800 * 600) / 2);
    const overflows = (element) => element.scrollWidth > element.clientWidth;
    for (const bar of ["body", "#menu-bar", "#fields"]) assert.equal(await page.$eval(bar, overflows), false);

    await unfold(editor, "fleet", "fleet/ships");
    await editor.pressButton("Add to Ships");
    assert.deepEqual((await saved(editor)).settings.fleet.ships, [{ radius: 10, speed: 10, turnRadius: 10 }]);
    await clear(editor, "fleet");
    await unfold(editor, "fleet", "routes", "routes/clearances");
    await editor.type("/routes/clearances/1", "4");
    await unfold(editor, "routes", "materials", "materials/LandSand");
    assert.equal(await placeholderOf(editor, "/materials/LandSand/color"), "#e3cf9a");
    await editor.type("/materials/LandSand/color", "ffcc00");
    await unfold(editor, "materials", "prefabs");
    await page.getByLabel("Add to Prefabs").fill("Mill/Old");
    await editor.press("Enter");
    await page.keyboard.type("mill.obj");
    await editor.press("Enter");
    assert.deepEqual((await saved(editor)).settings, {
        routes: { clearances: [16, 4] },
        materials: { LandSand: { color: "#ffcc00" } },
        prefabs: { "Mill/Old": "mill.obj" },
    });
    await editor.waitForText('.field[data-severity="error"]', "mill.obj");
    await clear(editor, "prefabs/Mill~1Old", "materials", "routes");
    assert.equal(await editor.save(), MAP);
});

await inSmallWindow("things are picked by keyboard, and edited together", async (editor) => {
    const { page } = editor;
    await editor.openTab("Things");
    await editor.press("Control+f", "h");
    assert.deepEqual(await page.locator("#things option").allTextContents(), [
        "haven · island",
        "hook · island",
        "bell · switch",
    ]);
    await editor.press("Tab");
    await editor.press("Home", "Shift+ArrowDown");
    assert.deepEqual(await editor.selection(), ["/islands/0", "/islands/1"]);
    await editor.openTab("Properties");
    assert.equal(await editor.field("/size").locator("option:checked").textContent(), "mixed");
    await choose(editor, "/size", "Medium");
    assert.equal(await editor.save(), MAP.replace("Big", "Medium").replace("Small", "Medium"));
    await editor.field("/size").focus();
    await editor.press("Control+z");
    assert.equal(await editor.save(), MAP);

    // A feature has only the fields of its kind, with its preset's defaults and the names that the map has.
    await editor.click([300, 100]);
    assert.deepEqual(
        [await editor.field("/held").count(), await placeholderOf(editor, "/returns")],
        [0, "3"],
    );
    const presets = await editor.field("/preset").locator("option:enabled").allTextContents();
    assert.deepEqual(presets, ["none", "crumbling", "falseWall", "illusion"]);
    assert.deepEqual(await editor.suggestionsOf("/signal"), ["rung"]);
    await editor.type("/signal", "rang");
    await editor.waitForText('.field[data-severity]:has([data-path="/signal"]) .complaints', "rang");

    // Typing goes on through a change on disk that shifts the thing, and a click elsewhere commits it to its own thing.
    await editor.save();
    await editor.field("/needs").pressSequentially("bom");
    const coin = '{"id": "coin", "kind": "pickup", "at": [250, -100]},';
    editor.folder.write("map.json", MAP.replace(": 30,", ": 35,").replace('"features": [', `$&${coin}`));
    await page.waitForFunction(() => document.querySelector('[data-path="/radius"]').value === "35");
    await page.keyboard.type("bs");
    await editor.click([100, 100]);
    const { features, islands } = await saved(editor);
    assert.deepEqual(
        [features.map(({ needs }) => needs), islands[0].needs],
        [[undefined, undefined, undefined, "bombs"], undefined],
    );
});

await test("a lagoon has a panel, and the help lists the keys that are no commands", async (context) => {
    const withLagoon = MAP.replace('"Big",', '"Big", "holes": [[[60, 60], [140, 60], [100, 140]]],');
    const editor = await Editor.of(context, browser, withLagoon);
    await editor.click([100, 90]);
    await editor.waitForText("#properties-sheet h2", "Lagoon");
    await unfold(editor, "outline");
    await editor.field("").fill("[60, 60], [140, 60], [100, 150]");
    assert.equal(await editor.save(), withLagoon.replace("[100, 140]", "[100, 150]"));
    await editor.openTab("Things");
    await editor.waitForText("#things option:checked", "lagoon");

    await editor.openTab("Layers");
    assert.equal(await editor.page.getByLabel("Vertex and edge numbers").isChecked(), false);

    await editor.pressButton("Shortcuts");
    for (const keys of ["Arrows", "Space+drag"]) await editor.waitForText(".shortcuts kbd", keys);
});

await test("the 3D view follows an edit", async (context) => {
    const editor = await Editor.of(context, browser, MAP, { viewport: { width: 800, height: 600 } });
    const picture = async () => {
        await editor.page.waitForSelector("#scene[aria-busy=false]");
        assert.doesNotMatch(await editor.page.textContent("#notice"), /failed/);
        return editor.page.locator("#scene").screenshot();
    };
    await editor.click([100, 100]);
    await editor.pressButton("3D");
    const flat = await picture();
    await choose(editor, "/terrain/preset", "volcano");
    assert.ok(!flat.equals(await picture()));
});

await test("every value of a map with every field has an input", async (context) => {
    const editor = await Editor.of(
        context,
        browser,
        readFileSync(new URL("../../samples/every-field.jsonc", import.meta.url)),
    );
    const missing = await editor.inPage(async ({ session }) => {
        const { document: map } = session;
        const things = ["islands", "features", "regions"].flatMap((list) =>
            map[list].map((value, i) => [[`/${list}/${i}`], value]),
        );
        const leavesOf = (value, path) =>
            typeof value === "object" && value !== null
                ? Object.entries(value).flatMap(([key, member]) => leavesOf(member, `${path}/${key}`))
                : [path];
        return [[[], map.settings], ...things].flatMap(([selection, value]) => {
            session.select(selection);
            for (let fold; (fold = document.querySelector('.fold[aria-expanded="false"]'));) fold.click();
            const paths = [...document.querySelectorAll("[data-path]")].map(
                ({ dataset }) => `${dataset.path}/`,
            );
            const hasInput = (leaf) => paths.some((path) => leaf.startsWith(path) || path.startsWith(leaf));
            return leavesOf(value, "").filter((leaf) => !hasInput(`${leaf}/`));
        });
    });
    assert.deepEqual(missing, []);
});

await browser.close();
