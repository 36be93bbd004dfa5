// Selecting, arranging and reshaping, with real pointer and key events, checked in the saved file.
import assert from "node:assert/strict";
import { test } from "node:test";
import "./tools_drawing.mjs";
import {
    assertNear,
    assertSaved,
    beginDrag,
    boxOf,
    clickAll,
    holding,
    MAP,
    open,
    parsed,
    savedBut,
} from "./tools_map.mjs";

const EAST = "[[40, -100], [200, -100], [200, 100], [40, 100]]";

test("clicks, boxes and keys select", async (t) => {
    const editor = await open(t);
    const assertSelected = async (...pointers) => assert.deepEqual(await editor.selection(), pointers);
    await editor.click([120, 0]);
    await assertSelected("/islands/1");
    await holding(editor, "Shift", () => editor.click([100, 200]));
    await assertSelected("/islands/1", "/features/1");
    await holding(editor, "Control", () => editor.click([120, 40]));
    await assertSelected("/features/1");
    await editor.drag([20, -240], [-60, -60]);
    await assertSelected("/islands/0", "/features/0");
    await editor.press("Escape");
    await assertSelected();
    await editor.press("Control+a");
    await assertSelected("/islands/0", "/islands/1", "/features/0", "/features/1");

    await editor.click([-140, 60]);
    await assertSelected("/islands/0/terrain/zones/0");
    await holding(editor, "Alt", () => editor.click([-140, 30]));
    await assertSelected("/islands/0");
    await editor.click([-140, 0], { button: "right" });
    await editor.page.getByRole("menuitem", { name: "Select zone" }).click();
    await assertSelected("/islands/0/terrain/zones/0");
    await assertSaved(editor);
});

test("Space and the other buttons pan, and edit nothing", async (t) => {
    const editor = await open(t);
    const { mouse } = editor.page;
    const middle = () => editor.inPage(({ viewer: { chart } }) => Math.round(chart.view.x));
    await mouse.move(...(await editor.pixelOf([120, 0])));
    await holding(editor, "Space", () => editor.drag([120, 0], [160, 0]));
    assert.equal(await middle(), -40);
    for (const button of ["middle", "right"]) {
        const [left, top] = await editor.pixelOf([120, 0]);
        await mouse.move(left, top);
        await mouse.down({ button });
        await mouse.move(left - 20, top);
        await mouse.up({ button });
    }
    assert.equal(await middle(), 40);
    await assertSaved(editor);
});

test("drags, handles and keys move, turn and scale", async (t) => {
    const editor = await open(t);
    const undo = () => editor.press("Control+z");
    await editor.drag([120, 0], [140, -30]);
    await assertSaved(editor, [EAST, "[[60, -130], [220, -130], [220, 70], [60, 70]]"]);
    await editor.press("Control+z", "ArrowRight", "ArrowRight", "Shift+ArrowUp");
    assert.deepEqual(boxOf(parsed(await editor.save()).islands[1].polygon), [42, -90, 202, 110]);

    await editor.press("ArrowLeft", "ArrowLeft", "Shift+ArrowDown", "z");
    const turned = (await savedBut(editor, EAST)).islands[1].polygon;
    assert.deepEqual(turned[0], [20, 80]);
    await undo();
    // The handles stand 12 pixels off the box, and the one that turns it 22 more.
    await holding(editor, "Shift", () => editor.drag([120, 168], [220, 8]));
    assert.deepEqual((await savedBut(editor, EAST)).islands[1].polygon, turned);
    await undo();
    await editor.drag([224, 124], [144, 24]);
    assert.deepEqual(boxOf((await savedBut(editor, EAST)).islands[1].polygon), [40, -100, 120, 0]);
});

test("an island takes its parts along, and each part moves alone", async (t) => {
    const editor = await open(t);
    await editor.drag([-80, -60], [-80, -20]);
    const [moved] = (await savedBut(editor, "-240", "Lighthouse", "zones")).islands;
    assert.deepEqual([moved.anchors[0].at, moved.terrain.zones[0].at].flat(), [-190, 140, -140, 40]);

    await editor.press("Control+z", "Escape");
    await editor.drag([-190, 90], [-110, 70]);
    await editor.drag([-140, 0], [-120, 0]);
    await editor.drag([-60, 0], [-80, 0]);
    await assertSaved(
        editor,
        ["[-190, 100]", "[-110, 100]"],
        ['[-140, 0], "radius": 60', '[-120, 0], "radius": 40'],
    );
});

test("problems follow a drag, and Escape cancels it", async (t) => {
    const editor = await open(t);
    const codes = () => editor.inPage(({ session }) => session.chartData.problems.map(({ code }) => code));
    await beginDrag(editor, [120, 0], [0, 20]);
    await editor.idle();
    assert.ok((await codes()).includes("overlap"));
    await editor.press("Escape");
    await editor.page.mouse.up();
    assert.ok(!(await codes()).includes("overlap"));
    await assertSaved(editor);
});

test("points snap to the grid and to vertices, and Ctrl inverts that", async (t) => {
    const editor = await open(t);
    const assertCaskAt = (text) => assertSaved(editor, ["[100, 200]", text]);
    await holding(editor, "Control", () => editor.drag([100, 200], [124, 186]));
    await assertCaskAt("[120, 190]");
    await editor.press("Control+g");
    await editor.drag([120, 190], [66, 202]);
    await assertCaskAt("[70, 200]");
    await holding(editor, "Control", () => editor.drag([70, 200], [94, 186]));
    await assertCaskAt("[94, 186]");
    await editor.press("Control+g", "Shift+V");
    await editor.drag([94, 186], [46, 106]);
    await assertCaskAt("[40, 100]");
});

test("input that comes before an edit is answered acts on the map as that edit leaves it", async (t) => {
    const editor = await open(t);
    let letGo;
    const isLetGo = new Promise((resolve) => (letGo = resolve));
    await editor.page.route("**/api/edit", (route) => isLetGo.then(() => route.continue()));
    await editor.click([0, -200]);
    await editor.page.keyboard.press("Delete");
    // The cask is /features/1 now, and /features/0 by the time that it is moved.
    await beginDrag(editor, [100, 200], [60, 200]);
    await editor.page.mouse.up();
    await editor.page.keyboard.press("Control+s");
    letGo();
    await editor.idle();
    assert.equal(editor.text(), MAP.replace(/.*"home".*\n/, "").replace("[100, 200]", "[60, 200]"));
});

test("things are duplicated, copied, cut, pasted, joined and deleted", async (t) => {
    const editor = await open(t);
    const pasteAt = async (point) => {
        await editor.page.mouse.move(...(await editor.pixelOf(point)));
        await editor.press("Control+v");
    };
    await editor.click([120, 0]);
    await editor.press("Control+d");
    const [, east, twin] = (await savedBut(editor)).islands;
    assert.notEqual(twin.id, east.id);
    assert.deepEqual(boxOf(twin.polygon), [88, -148, 248, 52]);
    await holding(editor, "Shift", () => editor.click([60, 80]));
    await editor.press("Control+j");
    const joined = parsed(await editor.save()).islands;
    assert.deepEqual([joined.length, ...boxOf(joined[1].polygon)], [2, 40, -148, 248, 100]);

    await editor.press("Control+z", "Control+z", "Escape");
    await editor.click([100, 200]);
    await editor.press("Control+c");
    await pasteAt([-100, 200]);
    const [, cask, copy] = (await savedBut(editor)).features;
    assert.notEqual(copy.id, cask.id);
    assert.deepEqual(copy, { ...cask, id: copy.id, at: [-100, 200] });
    await editor.press("Delete");
    await assertSaved(editor);

    await editor.click([100, 200]);
    await editor.press("Control+x");
    await pasteAt([0, 160]);
    await assertSaved(editor, ["[100, 200]", "[0, 160]"]);

    await editor.click([-190, 90]);
    await editor.press("Control+c");
    await pasteAt([120, -90]);
    const { anchors } = (await savedBut(editor, "cask")).islands[1];
    assert.deepEqual(
        anchors.map(({ type }) => type),
        ["Lighthouse"],
    );
});

test("a lagoon is moved and filled in, and a beach's end is dragged", async (t) => {
    const holes = '"holes": [[[80, -40], [160, -40], [160, 40], [80, 40]]],\n      ';
    const beaches = '"beaches": [{"from": [120, 100], "to": [120, 100]}],\n      ';
    const editor = await open(t, MAP.replace('"harborWidth"', `${holes}${beaches}$&`));
    await editor.drag([120, 0], [130, -20]);
    assert.deepEqual(boxOf((await savedBut(editor)).islands[1].holes[0]), [90, -60, 170, 20]);
    await editor.press("Delete");
    await editor.click([120, 100]);
    await editor.drag([40, 100], [140, 110]);
    const {
        holes: left = [],
        beaches: [beach],
    } = (await savedBut(editor, EAST)).islands[1];
    assert.deepEqual(left, []);
    assertNear(boxOf([beach.from, beach.to]), [140, 100, 200, 100], 1);
});

test("an island is pasted into another map, and leaves that map's features where they are", async (t) => {
    const other = { islands: [], features: [{ id: "buoy", kind: "spawn", at: [120, 0] }] };
    const files = { "other.json": other, "landbake.json": { maps: ["map.json", "other.json"] } };
    const editor = await open(t, MAP, { files, flags: [] });
    await editor.click([120, 0]);
    await editor.press("Control+c");
    await editor.page.locator("#maps").selectOption("other.json");
    await editor.idle();
    await editor.lookAt([0, 0], 0.5);
    await editor.click([-120, 0]);
    await editor.press("Control+v");
    const { islands, features } = JSON.parse(await editor.save("other.json"));
    assert.deepEqual([islands[0].id, ...boxOf(islands[0].polygon)], ["east", -200, -100, -40, 100]);
    assert.deepEqual(features, other.features);
    assert.equal(editor.text(), MAP);
});

test("vertices are dragged, inserted and deleted", async (t) => {
    const editor = await open(t);
    await editor.click([120, 0], { clickCount: 2 });
    await editor.drag([200, 100], [220, 130]);
    await assertSaved(editor, ["[200, 100]", "[220, 130]"]);
    await editor.press("Control+z");
    await editor.drag([120, -100], [120, -140]);
    await editor.click([200, 60], { clickCount: 2 });
    await assertSaved(editor, ["[200, -100], ", "[120, -140], [200, -100], [200, 60], "]);

    await editor.drag([240, 140], [180, 40]);
    await editor.drag([200, 60], [220, 60]);
    await editor.press("ArrowUp");
    await assertSaved(editor, ["[200, -100], [200, 100]", "[120, -140], [200, -100], [220, 61], [220, 101]"]);
    await editor.press("Delete", "Delete");
    await assertSaved(editor, ["[200, -100], [200, 100]", "[120, -140], [200, -100]"]);
});

test("an island that cannot be baked is mended", async (t) => {
    const editor = await open(t, MAP.replace("[200, 100]", "[0, -40]"));
    const errors = () =>
        editor.inPage(({ session }) =>
            session.chartData.problems.filter(({ severity }) => severity === "error"),
        );
    assert.equal((await errors()).length, 1);
    await clickAll(editor, [70, -85]);
    assert.deepEqual(await editor.selection(), ["/islands/1"]);
    await editor.press("o");
    await editor.drag([0, -40], [200, 100]);
    assert.deepEqual(await errors(), []);
    await assertSaved(editor);
});
