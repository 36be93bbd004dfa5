import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
// The slowest come first.
import "./watching.mjs";
import "./reading.mjs";
import "./hosting.mjs";
import { atDesk, runDeskTests } from "./browser.mjs";
import { assertNear, bay, bow, COLORS, lockedBay, rectangle, SEA, town, twoTowns } from "./maps.mjs";

atDesk("the chart pans, zooms, measures and copies", async (desk) => {
    const { mouse, keyboard } = desk.page;
    assert.equal(await desk.preview(twoTowns), 0);
    assertNear(await desk.coordinatesAt(860, 400), [350, 100], 1);
    const [east, north] = await desk.coordinatesAt(1000, 300);
    assert.ok(east > 400 && north > 150);

    await mouse.wheel(0, -400);
    await desk.page.locator("#scale", { hasText: /^50 m/ }).waitFor();
    assertNear(await desk.coordinatesAt(1000, 300), [east, north], 1);
    const bar = await desk.page.locator("#scale").boundingBox();
    const barEnd = await desk.coordinatesAt(1000 + bar.width, 300);
    assert.equal(await desk.text("#scale"), "50 m");
    assertNear(barEnd, [east + 50, north], 1.5);

    await mouse.move(1000, 300);
    await mouse.down();
    await mouse.move(700, 500, { steps: 4 });
    await mouse.up();
    assertNear(await desk.coordinatesAt(700, 500), [east, north], 1);
    assert.ok(await desk.page.isHidden("#notice"), "a drag copies nothing");
    await keyboard.press("ArrowLeft");
    const held = await desk.coordinatesAt(780, 500);
    assertNear(held, [east, north], 1);

    await mouse.click(780, 500);
    await desk.page.waitForSelector("#notice");
    assert.deepEqual(JSON.parse(await desk.page.evaluate(() => navigator.clipboard.readText())), held);
    await desk.page.waitForFunction(
        (x) => Math.abs(parseFloat(location.hash.slice(1)) - x) < 1,
        (await desk.coordinatesAt(860, 400))[0],
    );
    await desk.page.reload();
    await desk.waitForData();
    assertNear(await desk.coordinatesAt(780, 500), held, 1);
});

atDesk("a right-handed map has z down the page", async (desk) => {
    await desk.preview({ ...twoTowns, settings: { handedness: "right" } });
    assert.ok((await desk.coordinatesAt(860, 300))[1] < 50);
});

atDesk("each layer switches, and draws in its place", async (desk) => {
    writeFileSync(join(desk.folder, "log.csv"), "x,z\n-50,-50\n30,150\n300,-60\n");
    const lagoon = { holes: [rectangle(90, 90, 130, 130)] };
    await desk.preview(
        {
            settings: { materials: COLORS, routes: { clearances: [5, 16] } },
            islands: [town("a", 0, lagoon), town("b", 500)],
        },
        "--track",
        "log.csv",
    );
    assert.match(await desk.text("#tally"), /3 logged positions, 1 on land/);
    const boxes = await desk.page.locator("#layers input").all();
    assert.equal(boxes.length, 15);
    await desk.switchAllLayers(false);
    const bare = await desk.picture();
    for (const box of boxes) {
        await box.dispatchEvent("click");
        assert.notEqual(await desk.picture(), bare, await box.locator("..").textContent());
        await box.dispatchEvent("click");
    }

    await desk.page.getByLabel("Surface bands").check();
    assert.deepEqual(await desk.colorAt([60, 9]), [255, 255, 0]);
    assert.deepEqual(await desk.colorAt([60, 23]), [128, 64, 0]);
    assert.deepEqual(await desk.colorAt([45, 45]), [0, 192, 0]);
    assert.deepEqual(await desk.colorAt([110, 110]), SEA);
    await desk.page.getByLabel("Too tight, clearance 16 m").check();
    assert.notDeepEqual(await desk.colorAt([-15, 100]), SEA);
    assert.deepEqual(await desk.colorAt([-17, 100]), SEA);
    assert.deepEqual(await desk.colorAt([110, 110]), SEA);
    await desk.page.getByLabel("Patrol grids").check();
    assert.notDeepEqual(await desk.colorAt([100, 18 - 8 * 24]), SEA);
    assert.deepEqual(await desk.colorAt([100, 18 - 8 * 26]), SEA);

    await desk.switchAllLayers(true);
    await desk.page.click("#fit");
    await desk.settle();
});

atDesk("the 3D view shows the GLB as the chart has it, and orbits", async (desk) => {
    const islands = [
        { id: "west", size: "Big", polygon: rectangle(0, 0, 300, 300) },
        { id: "east", size: "Reef", polygon: rectangle(990, 0, 1000, 300) },
    ];
    const isGreen = ([red, green, blue]) => green > 2 * red && green > 2 * blue;
    for (const handedness of ["right", "left"]) {
        await desk.preview({ settings: { materials: COLORS, handedness }, islands });
        await desk.openScene();
        assert.deepEqual((await desk.sceneColors(0.2, 0.8)).map(isGreen), [true, false]);
    }
    // A drag of half the view's height is half a turn.
    await desk.page.mouse.move(600, 400);
    await desk.page.mouse.down();
    await desk.page.mouse.move(1000, 400, { steps: 3 });
    await desk.page.mouse.up();
    await desk.settle();
    assert.deepEqual((await desk.sceneColors(0.2, 0.8)).map(isGreen), [false, true]);
});

atDesk("a natural coast has its own colours on the chart, and shows through the water", async (desk) => {
    const coast = { style: "temperate", colors: { grass: "#c00000", rock: "#c00000", sand: "#c00000" } };
    await desk.preview({
        islands: [{ id: "a", size: "Big", polygon: rectangle(0, 0, 300, 300), coast }],
    });
    assert.deepEqual(await desk.colorAt([120, 190]), [192, 0, 0]);
    await desk.page.click("#fit");
    await desk.openScene();
    const across = await desk.sceneColors(...Array.from({ length: 50 }, (_, i) => 0.01 + i / 100));
    const land = across.at(-1);
    assert.ok(land[0] > 2 * land[2]);
    // The open sea has a red of 31.
    assert.ok(across.some(([red, , blue]) => red > 50 && blue > red));
});

atDesk("terrain has its layers, and its scatter stands in the 3D view", async (desk) => {
    const terrain = {
        zones: [{ at: [200, 200], radius: 70, height: 70 }],
        formations: [{ kind: "arch", at: [200, 80] }],
        scatter: [{ type: "Tree", density: 900, at: [80, 150], radius: 45 }],
    };
    await desk.preview({
        settings: {
            materials: { ...COLORS, Tree: { color: "#ff0000" } },
            buildingTypes: { Hut: { footprint: [2, 2], maxSlope: 5 } },
        },
        islands: [{ id: "a", size: "Big", polygon: rectangle(0, 0, 300, 300), terrain, buildGrid: true }],
    });
    for (const name of ["Contours", "Formations", "Scatter"]) {
        const before = await desk.picture();
        await desk.page.getByLabel(name).click();
        assert.notEqual(await desk.picture(), before, name);
    }
    await desk.openScene();
    const across = await desk.sceneColors(...Array.from({ length: 21 }, (_, i) => 0.3 + i / 50));
    const isRed = ([red, green]) => red > 2 * green;
    assert.ok(across.slice(0, 9).some(isRed) && !across.slice(12).some(isRed));

    await desk.page.click("#show-chart");
    const colors = async () => [await desk.colorAt([80, 60]), await desk.colorAt([230, 203])];
    const [plain, slope] = await colors();
    await desk.page.getByLabel("Hut").check();
    const [plainAfter, slopeAfter] = await colors();
    assert.notDeepEqual(plainAfter, plain);
    assert.deepEqual(slopeAfter, slope);
});

atDesk("features have their layers, and the water is coloured by when it opens", async (desk) => {
    await desk.preview(readFileSync(new URL("../../samples/world/bay.json", import.meta.url), "utf8"));
    for (const name of ["Features", "Links", "Regions"]) {
        const before = await desk.picture();
        await desk.page.getByLabel(name).click();
        assert.notEqual(await desk.picture(), before, name);
    }
    await desk.page.fill("#find", "bay_light");
    await desk.page.keyboard.press("Enter");
    await desk.settle();
    assertNear(await desk.coordinatesAt(860, 400), [-120, 0], 1);

    await desk.preview(lockedBay);
    await desk.page.getByLabel("Order of opening").check();
    const [outside, inside] = [await desk.colorAt([1000, -15]), await desk.colorAt([1000, 100])];
    assert.notDeepEqual(inside, SEA);
    assert.notDeepEqual(inside, outside);
});

atDesk("a broken map is drawn, and a click flies to each fault", async (desk) => {
    const islands = [
        town("sound", 0),
        bow,
        town("huge", 500, { size: "Huge" }),
        {
            id: "typo",
            size: "Small",
            polygon: [
                [0, 900],
                [200, "900"],
                [200, 1100],
                [0, 1100],
            ],
        },
    ];
    assert.equal(await desk.preview({ settings: { materials: COLORS }, islands }), 1);
    assert.equal(await desk.text("#tally"), "4 islands, 3 errors");
    assert.deepEqual(await desk.colorAt([50, 150]), [0, 192, 0]);
    for (const land of [
        [3020, 100],
        [550, 150],
        [30, 1070],
    ])
        assert.notDeepEqual(await desk.colorAt(land), SEA);
    for (const [words, place] of [
        ["Huge", [600, 100]],
        ["of typo", [100, 1000]],
        ["self-intersection", [3100, 100]],
    ]) {
        await desk.page.locator("#problems button", { hasText: words }).click();
        await desk.settle();
        assertNear(await desk.coordinatesAt(860, 400), place, 1);
    }
});

atDesk("a syntax error is shown on the page", async (desk) => {
    assert.equal(await desk.preview('{"islands": [\n  {"id": "a",}\n]}'), 1);
    assert.ok(await desk.page.isVisible("#unread"));
    assert.match(await desk.text("#unread"), /line 2:13.*trailing comma.*\{"id": "a",\}.*remove the comma/);
});

atDesk("a route is drawn, or else what blocks it", async (desk) => {
    const map = { settings: { routes: { clearances: [5, 16] } }, islands: [town("a", 0), bay] };
    assert.equal(
        await desk.preview(map, "--route", "port_a", "1050,150", "--route", "-100,-100", "[-100, 300]"),
        0,
    );
    const cards = await desk.page.locator("#voyages button").allTextContents();
    assert.match(cards[0], /^port_a to 1050,150, clearance 5 m[\d.]+ m$/);
    assert.match(cards[1], /no route: the way is 20 m wide at \[1050, (0|20)\]/);
    assert.match(cards[3], /400 m$/);
    assert.notDeepEqual(await desk.colorAt([-100, 77]), SEA);
    await desk.page.emulateMedia({ reducedMotion: "no-preference" });
    await desk.page.locator("#voyages button").nth(1).click();
    await desk.page.waitForFunction(() => location.hash.startsWith("#1050.000,"));
    assertNear(await desk.coordinatesAt(860, 400), [1050, 10], 11);
});

atDesk("the user's text stays text", async (desk) => {
    const texts = ["</script><img src=x>", "a&b'", "%0A::error", "马德里", "<!--<script>", "<!-- body -->"];
    const islands = texts.map((text, i) =>
        town(text, 400 * i, { cityId: text, anchors: [], properties: { [text]: text } }),
    );
    await desk.preview({ islands }, "--route", texts[0], texts[1]);
    for (const text of texts)
        assert.ok((await desk.text("#problems")).includes(`so ${text} gets no harbour`), text);
    await desk.openScene();
    assert.equal(await desk.page.locator("img").count(), 0);
    await desk.page.click("#show-chart");
    await desk.page.fill("#find", "马德");
    await desk.page.keyboard.press("Enter");
    await desk.settle();
    assertNear(await desk.coordinatesAt(860, 400), [1300, 100], 1);
    assert.match(await desk.text("#cursor"), /^马德里 · /);
});

atDesk("the problems of the other maps are listed, and not drawn", async (desk) => {
    writeFileSync(join(desk.folder, "far.json"), JSON.stringify([town("c", 0, { harborEdge: 9 })]));
    await desk.preview(twoTowns);
    const alone = await desk.picture();
    assert.equal(await desk.preview(twoTowns, "--with", "far.json", "--strict"), 1);
    assert.equal(await desk.text("#tally"), "2 islands, 1 error, 1 in other maps");
    assert.match(await desk.text("#problems"), /^error\[harbor-edge\] · far\.json:1:/);
    assert.equal(await desk.picture(), alone);
});

atDesk("a route through a closed gate is marked there", async (desk) => {
    const features = [{ id: "door", kind: "barrier", polygon: rectangle(1035, 5, 1065, 15), on: "hit" }];
    const map = { settings: { routes: { clearances: [5] } }, islands: [bay], features };
    await desk.preview(map, "--route", "1050,-100", "1050,150");
    assert.match(await desk.text("#voyages .warning"), /no route in a new game.*the closed barrier door$/);
    assert.deepEqual(await desk.colorAt([1050, 0]), [255, 90, 79]);
});

atDesk("the Philippines zoom with every layer on", async (desk) => {
    assert.equal(
        await desk.preview(readFileSync(new URL("../../samples/philippines.json", import.meta.url), "utf8")),
        0,
    );
    await desk.switchAllLayers(true);
    assert.match(await desk.text("#tally"), /^101 islands/);
    const whole = await desk.picture();
    const scale = await desk.text("#scale");
    await desk.page.mouse.move(860, 400);
    await desk.page.mouse.wheel(0, -500);
    await desk.page.locator("#scale", { hasNotText: scale }).waitFor();
    assert.notEqual(await desk.picture(), whole);
});

await runDeskTests();
