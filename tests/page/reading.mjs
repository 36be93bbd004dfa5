// Tests of how the page is read and searched, by pointer and by keyboard.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { atDesk } from "./browser.mjs";
import { assertNear, bow, COLORS, lockedBay, rectangle, town, twoTowns } from "./maps.mjs";

const bayText = readFileSync(new URL("../../samples/world/bay.json", import.meta.url), "utf8");
const labelOf = (labels, text) =>
    labels.find((label) => label.text === text) ?? assert.fail(`no label "${text}"`);
const outlineOfFocus = (desk) =>
    desk.page.evaluate(() => [
        document.activeElement.id,
        getComputedStyle(document.activeElement).outlineStyle,
    ]);

atDesk("the keyboard reads and copies a point, and turns the 3D view", async (desk) => {
    const { keyboard } = desk.page;
    const press = async (...keys) => {
        for (const key of keys) await keyboard.press(key);
        await desk.settle();
    };
    await desk.preview({
        settings: { materials: COLORS },
        islands: [
            { id: "west", size: "Big", polygon: rectangle(0, 0, 300, 300) },
            { id: "east", size: "Reef", polygon: rectangle(990, 0, 1000, 300) },
        ],
    });
    await desk.page.focus("#show-chart");
    await press("Shift+Tab");
    assert.deepEqual(await outlineOfFocus(desk), ["chart", "solid"]);
    assert.ok(await desk.page.isVisible("#crosshair"));
    assert.equal(await desk.text("#cursor"), "[500, 150]");
    await press("ArrowLeft", "ArrowLeft", "ArrowLeft", "Shift+ArrowUp", "Enter");
    assert.equal(await desk.text("#cursor"), "west · [218, 155]");
    await desk.page.locator("#notice", { hasText: "Copied [218, 155]" }).waitFor();

    await press("Tab", "Tab", "Tab", "Enter", "Shift+Tab", "Enter", "Shift+Tab", "Shift+Tab");
    await desk.page.waitForSelector("#scene[aria-busy=false]");
    assert.deepEqual(await outlineOfFocus(desk), ["scene", "solid"]);
    const greens = async () =>
        (await desk.sceneColors(0.2, 0.6, 0.8)).map(
            ([red, green, blue]) => green > 2 * red && green > 2 * blue,
        );
    assert.deepEqual(await greens(), [true, false, false]);
    await press(...Array(12).fill("ArrowRight"));
    assert.deepEqual(await greens(), [false, false, true]);
    await press("-", "-");
    assert.deepEqual(await greens(), [false, true, false]);
});

atDesk("search says what it finds, goes on to the next, and finds what is broken", async (desk) => {
    const stray = { ...bow, polygon: [...bow.polygon, [-90000, 100]] };
    const nameless = { size: "Big", cityId: "lost_city", polygon: rectangle(0, 900, 200, 1100) };
    await desk.preview([town("isle_a", 0), town("isle", 500), stray, nameless]);
    const middle = () => desk.coordinatesAt(860, 400);
    await desk.search("nowhere");
    assert.equal(await desk.text("#found"), 'Nothing is named "nowhere"');
    await desk.search("ISLE");
    assert.match(await desk.text("#found"), /^isle: island · 1 of 4/);
    assertNear(await middle(), [600, 100], 1);
    await desk.page.keyboard.press("Enter");
    assertNear(await middle(), [100, 100], 1);

    await desk.search("bow");
    assert.equal(await desk.text("#found"), "bow: broken island");
    await desk.colorAt([0, 0]);
    await desk.page.keyboard.press("Enter");
    assertNear(await middle(), [3100, 100], 1);
    await desk.search("lost_city");
    assertNear(await middle(), [100, 1000], 1);
});

atDesk("each of a campaign's islands is named on the whole chart", async (desk) => {
    const islets = Array.from({ length: 25 }, (_, i) => {
        const [x, z] = [600 * (i % 5), 500 * Math.floor(i / 5)];
        return { id: `islet_${i}`, size: "Small", polygon: rectangle(x, z, x + 100, z + 100) };
    });
    await desk.preview(islets);
    const labels = await desk.labels();
    for (const { id } of islets) labelOf(labels, id);
});

atDesk("an atoll's name is on its own land, and its lagoon is numbered", async (desk) => {
    await desk.preview([
        {
            id: "ring",
            size: "Big",
            polygon: rectangle(0, 0, 900, 900),
            holes: [rectangle(150, 150, 750, 750)],
        },
        { id: "heart", size: "Small", polygon: rectangle(350, 350, 550, 550) },
    ]);
    const labels = await desk.labels();
    for (const name of ["ring", "heart"]) {
        const { x, y } = labelOf(labels, name);
        await desk.coordinatesAt(360 + x, y);
        assert.ok((await desk.text("#cursor")).startsWith(`${name} · `));
    }
    const edge = labelOf(labels, "h0:e1");
    assertNear(await desk.coordinatesAt(360 + edge.x, edge.y), [715, 450], 20);
    labelOf(labels, "h0:3");
});

atDesk("labels keep off icons and each other, in a small window too", async (desk) => {
    await desk.preview(bayText);
    await desk.switchAllLayers(true);
    for (const viewport of [
        { width: 1360, height: 800 },
        { width: 800, height: 600 },
    ]) {
        await desk.page.setViewportSize(viewport);
        await desk.lookAt([200, 0], viewport.width / 2000);
        const labels = await desk.labels();
        const chart = await desk.page.locator("#chart").boundingBox();
        const zoom = viewport.width / 2000;
        const icons = JSON.parse(bayText)
            .features.filter(({ at }) => at)
            .map(({ id, at }) => ({
                text: `the icon of ${id}`,
                x: chart.width / 2 + (at[0] - 200) * zoom,
                y: chart.height / 2 - at[1] * zoom,
                width: 16,
            }));
        assert.ok(labels.length > 15);
        for (const [i, a] of labels.entries()) {
            for (const b of [...labels.slice(0, i), ...icons])
                assert.ok(
                    Math.abs(a.x - b.x) >= (a.width + b.width) / 2 || Math.abs(a.y - b.y) >= 13,
                    `${a.text} is on ${b.text}`,
                );
        }
    }
});

atDesk("features say what opens them, steps have a legend, and a reload keeps the layers", async (desk) => {
    await desk.preview(bayText);
    const labels = await desk.labels();
    for (const text of [
        "opened by a hit",
        "cave_mouth",
        "needs bombs from chandler",
        "opened by bell_rung from bell",
    ])
        labelOf(labels, text);
    await desk.colorAt([765, 0]);
    await desk.coordinatesAt(860, 400);
    assert.match(await desk.text("#cursor"), /^cave_mouth · needs cave_key from cave_key · /);

    await desk.preview(lockedBay);
    assert.ok(await desk.page.isHidden("#legend"));
    await desk.page.getByLabel("Order of opening").check();
    await desk.page.getByLabel("Links").uncheck();
    await desk.page.reload();
    await desk.waitForData();
    assert.ok(!(await desk.page.getByLabel("Links").isChecked()));
    assert.match(await desk.text("#legend"), /^Step 1: open from the startStep 2/);
    const [first, second] = [await desk.colorAt([1000, -15]), await desk.colorAt([1000, 100])];
    assert.ok(first.some((channel, i) => Math.abs(channel - second[i]) > 100));
});

atDesk("each route has its own colour and label, and cards keep their notes", async (desk) => {
    await desk.preview(
        {
            settings: { routes: { clearances: [5] } },
            islands: [...twoTowns.islands, { id: "a", size: "Reef", polygon: rectangle(300, 300, 320, 320) }],
        },
        ...["--route", "-100,-100", "800,-100", "--route", "-100,400", "800,400"],
    );
    assert.match(await desk.text("#problems .note"), /^Note, line \d+:\d+: \w/);
    await desk.page.getByLabel("Harbour routes").check();
    const labels = await desk.labels();
    labelOf(labels, "port_a to port_b");
    const colors = ["-100,-100 to 800,-100", "-100,400 to 800,400"].map(
        (text) => labelOf(labels, text).color,
    );
    assert.notEqual(colors[0], colors[1]);
    const stripes = await desk.page.$$eval("#voyages li", (items) =>
        items.map((item) => item.style.getPropertyValue("--stripe")),
    );
    assert.deepEqual(stripes, colors);
    assert.notDeepEqual(await desk.colorAt([-50, -100]), await desk.colorAt([-50, 400]));
});
