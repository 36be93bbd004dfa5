// Drawing and placing, with real pointer and key events, checked in the saved file.
import assert from "node:assert/strict";
import { test } from "node:test";
import { rectangle } from "./harness.mjs";
import { assertNear, assertSaved, boxOf, clickAll, open, parsed, savedBut } from "./tools_map.mjs";

const option = (editor, name) => editor.page.locator(".tool-options").getByLabel(name, { exact: true });
const choose = (editor, name, value) => option(editor, name).selectOption(value);

test("an island is drawn by clicks, and freehand", async (t) => {
    const editor = await open(t);
    const corners = rectangle(-240, 160, -120, 240);
    await editor.press("p");
    await clickAll(editor, [0, 0], [20, 40]);
    await editor.press("Escape");
    await clickAll(editor, ...corners, [-260, 200], [-260, 180]);
    await editor.press("Backspace", "Control+z");
    await clickAll(editor, corners[0]);
    const circle = Array.from({ length: 16 }, (_, step) => [
        160 + 50 * Math.cos(step * 0.39),
        -190 + 50 * Math.sin(step * 0.39),
    ]);
    await editor.drag(...circle);
    const [, , clicked, drawn] = (await savedBut(editor)).islands;
    assert.deepEqual(clicked.polygon, corners);
    assertNear(boxOf(drawn.polygon), [110, -240, 210, -140], 5);
    assert.ok(drawn.polygon.length >= 8 && drawn.polygon.length <= 17);
    assert.deepEqual(await editor.selection(), ["/islands/3"]);
});

test("lagoons and channels are cut, and a lagoon is reshaped", async (t) => {
    const editor = await open(t);
    await editor.press("l");
    await clickAll(editor, ...rectangle(80, -40, 160, 40));
    await editor.press("Enter", "o");
    await editor.drag([160, 40], [170, 60]);
    assert.deepEqual(boxOf((await savedBut(editor)).islands[1].holes[0]), [80, -40, 170, 60]);

    await editor.press("Control+z", "Control+z", "k");
    await option(editor, "Channel").fill("24");
    await editor.drag([20, 0], [240, 0]);
    const pieces = (await savedBut(editor, "[40, -100]")).islands
        .slice(1)
        .map(({ polygon }) => boxOf(polygon));
    assert.deepEqual(pieces.sort(), [
        [40, -100, 200, -12],
        [40, 12, 200, 100],
    ]);
});

test("another seed roughens the sketch, in place of the last", async (t) => {
    const editor = await open(t);
    await editor.press("r");
    await editor.click([120, 0]);
    const first = await editor.save();
    assert.ok(parsed(first).islands[1].polygon.length > 12);
    await editor.press("Enter");
    assert.notDeepEqual(await savedBut(editor, "[40, -100]"), parsed(first));
    await option(editor, "Seed").fill("1");
    await editor.press("Tab");
    assert.equal(await editor.save(), first);
    await option(editor, "Detail").fill("40");
    await editor.press("Tab");
    const [fine, coarse] = [first, await editor.save()].map((text) => parsed(text).islands[1].polygon.length);
    assert.ok(coarse < fine / 2, `${coarse} of ${fine} vertices`);
    await editor.pressButton("Select");
    await editor.press("Control+z");
    await assertSaved(editor);
});

test("a city is founded, and its harbour dragged", async (t) => {
    const editor = await open(t);
    const east = () => editor.inPage(({ session }) => session.chartData.islands[1]);
    const dock = async () => (await east()).anchors[0].at;
    await editor.press("c");
    await editor.click([120, -104]);
    const { cityId, anchors } = (await savedBut(editor, "[40, -100]", "harborWidth")).islands[1];
    assert.ok(cityId);
    assert.equal(await editor.field("/cityId").inputValue(), cityId);
    assert.equal(anchors[0].type, "Dock");
    assertNear(await dock(), [120, -100], 20);

    await editor.press("h");
    await editor.drag([120, -100], [200, -60], [200, 0]);
    assertNear(await dock(), [200, 0], 25);
    await editor.press("Control+z", "Control+z");
    await editor.drag([-140, -100], [-40, -20]);
    await assertSaved(
        editor,
        ["[-140, -100], [-40, -100]", "[-40, -100], [-40, -20]"],
        ['"harborEdge": 0,', '$&\n      "harborWidth": 2,'],
    );
});

test("anchors, beaches, zones and formations are placed", async (t) => {
    const editor = await open(t);
    await editor.press("a");
    await choose(editor, "Type", "Watchtower");
    await editor.click([206, 40]);
    await editor.drag([80, 40], [140, 40]);
    await editor.press("b");
    await editor.drag([100, 104], [36, 40]);
    await editor.press("v");
    await editor.drag([120, -30], [170, -30]);
    await editor.press("m");
    await choose(editor, "Kind", "stack");
    await editor.click([240, -160]);

    const { anchors, beaches, terrain } = (await savedBut(editor, "[40, -100]")).islands[1];
    assert.deepEqual(anchors, [
        { at: [200, 40], type: "Watchtower" },
        { at: [80, 40], on: "ground", heading: 90, type: "Watchtower" },
    ]);
    assertNear([...beaches[0].from, ...beaches[0].to], [100, 100, 40, 40], 1);
    assert.deepEqual(terrain.zones, [{ at: [120, -30], radius: 50, preset: "volcano" }]);
    assert.deepEqual(terrain.formations, [{ kind: "stack", at: [240, -160], on: "water" }]);
    assert.match(await editor.page.textContent("#tally"), /^2 islands/);
});

test("features of each kind, and regions, are drawn", async (t) => {
    const editor = await open(t);
    const circles = ["spawn", "portal", "checkpoint", "pickup", "barrier", "switch", "surface", "shop"];
    await editor.press("f");
    for (const [index, kind] of circles.entries()) {
        await choose(editor, "Kind", kind);
        await editor.click([-240 + 40 * index, 160]);
    }
    await editor.drag([-200, 220], [-200, 250]);
    await choose(editor, "Kind", "mover");
    await clickAll(editor, [60, -160], [140, -160], [200, -220]);
    await editor.press("Enter");
    await choose(editor, "Kind", "hazard");
    await choose(editor, "Shape", "polygon");
    await clickAll(editor, ...rectangle(-200, -240, -100, -160));
    await editor.press("Enter", "e");
    await clickAll(editor, ...rectangle(-260, -260, 260, 260));
    await editor.click([0, 0], { button: "right" });
    await editor.press("o");
    await editor.drag([200, -220], [220, -200]);
    await editor.drag([260, 260], [240, 240]);

    const { features, regions } = await savedBut(editor);
    const [shop, mover, hazard] = features.slice(-3);
    assert.deepEqual(
        features.slice(2, -3).map(({ kind, at }) => [kind, ...at]),
        circles.map((kind, index) => [kind, -240 + 40 * index, 160]),
    );
    assert.equal(shop.radius, 30);
    assert.deepEqual([mover.at, ...mover.path].flat(), [60, -160, 140, -160, 220, -200]);
    assert.deepEqual(hazard.polygon, rectangle(-200, -240, -100, -160));
    assert.deepEqual(regions[0].polygon, rectangle(-260, -260, 260, 260).with(2, [240, 240]));
});

test("a gate closes a strait, and links lead to it and to a spawn", async (t) => {
    const editor = await open(t);
    await editor.press("g");
    await editor.drag([-30, 0], [30, 0]);
    await editor.press("f");
    await choose(editor, "Kind", "switch");
    await editor.click([0, 160]);
    await choose(editor, "Kind", "portal");
    await editor.click([-100, 200]);
    await choose(editor, "Kind", "spawn");
    await editor.drag([-100, -200], [-160, -200]);
    await editor.press("n");
    await editor.drag([0, 160], [0, 0]);
    await editor.drag([-100, 200], [-100, -200]);

    const [, , gate, lever, portal, spawn] = (await savedBut(editor)).features;
    assertNear(boxOf(gate.polygon), [-51, -5, 51, 5], 1);
    assert.ok(lever.signal);
    assert.deepEqual([gate.kind, gate.signal], ["barrier", lever.signal]);
    assert.deepEqual([portal.to, spawn.heading], [spawn.id, -90]);
});

test("two clicks give a route", async (t) => {
    const editor = await open(t);
    const voyages = () => editor.inPage(({ session }) => session.chartData.voyages);
    await editor.press("t");
    await clickAll(editor, [-100, -160], [-100, 160]);
    const [{ isFound, points }] = await voyages();
    assert.ok(isFound && points.length > 4);
    assert.deepEqual([...points.slice(0, 2), ...points.slice(-2)], [-100, -160, -100, 160]);
    await editor.pressButton("Clear routes");
    assert.deepEqual(await voyages(), []);
    await assertSaved(editor);
});

test("a picture is placed, kept over a reload, and never sent", async (t) => {
    const editor = await open(t);
    const { page } = editor;
    const svg =
        '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="red"/></svg>';
    const other = await editor.context.newPage();
    await other.setContent(svg);
    const buffer = await other.locator("svg").screenshot();
    await other.close();
    page.on("request", (request) => assert.ok(!request.postDataBuffer()?.includes("PNG")));
    const waitForRed = async (point, isRed) => {
        const [left, top] = await editor.inPage(({ viewer }, at) => viewer.chart.view.toScreen(at), point);
        const isSo = ([x, y, wanted]) =>
            document.getElementById("chart").getContext("2d").getImageData(x, y, 1, 1).data[0] > 120 ===
            wanted;
        await page.waitForFunction(isSo, [left, top, isRed]);
    };

    await editor.press("i");
    const file = page.locator(".tool-options input[type=file]");
    await file.setInputFiles({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("no picture") });
    await editor.waitForText("#notice", "notes.png cannot be shown");
    await file.setInputFiles({ name: "coast.png", mimeType: "image/png", buffer });
    await option(editor, "Width").fill("100");
    await editor.press("Tab");
    await editor.drag([0, 0], [-100, -200]);
    await editor.drag([-50, -150], [0, -100]);
    assert.equal(await option(editor, "Width").inputValue(), "150");

    await editor.reload();
    await editor.lookAt([0, 0], 0.5);
    await waitForRed([-20, -130], true);
    await waitForRed([20, -130], false);
    await editor.press("i");
    await option(editor, "Opacity").fill("0.1");
    await waitForRed([-20, -130], false);
    await assertSaved(editor);
});
