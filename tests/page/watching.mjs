// Tests of a page that follows its file.
import assert from "node:assert/strict";
import { appendFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { atDesk } from "./browser.mjs";
import { assertNear, town, twoTowns } from "./maps.mjs";

atDesk("the page says whether it is live", async (desk) => {
    await desk.preview(twoTowns);
    assert.match(await desk.text("#liveness"), /^Snapshot/);
    const tool = await desk.watch(twoTowns);
    // Longer than the silence after which it would say that the tool has stopped.
    const written = statSync(desk.html).mtimeMs;
    await desk.page.waitForFunction((time) => Date.now() > time + 6000, written, { polling: 250 });
    await desk.page.waitForSelector("#liveness.live");
    await tool.kill();
    await desk.page.waitForSelector("#liveness.stopped");
    await desk.open();
    assert.match(await desk.text("#liveness"), /^Not live/);
    await desk.startWatching();
    await desk.page.waitForSelector("#liveness.live");
});

atDesk("the open page follows each kind of save, and keeps its view", async (desk) => {
    const textOf = (count) =>
        JSON.stringify(["a", "b", "c", "d"].slice(0, count).map((id, i) => town(id, 500 * i)));
    await desk.watch(textOf(1));
    await desk.page.getByLabel("Hulls").check();
    await desk.colorAt([550, 60]);

    writeFileSync(desk.map, textOf(2));
    await desk.waitForTally("2 islands");
    renameSync(desk.map, `${desk.map}~`);
    await desk.page.locator("#unread", { hasText: "cannot read" }).waitFor();
    writeFileSync(`${desk.map}.new`, textOf(3));
    renameSync(`${desk.map}.new`, desk.map);
    await desk.waitForTally("3 islands");

    const picture = await desk.picture();
    writeFileSync(desk.map, textOf(4).slice(0, 150));
    await desk.page.waitForSelector("#unread");
    assert.equal(await desk.picture(), picture);
    appendFileSync(desk.map, textOf(4).slice(150));
    await desk.waitForTally("4 islands");

    assert.ok(await desk.page.isHidden("#unread"));
    assert.ok(await desk.page.getByLabel("Hulls").isChecked());
    assertNear(await desk.coordinatesAt(860, 400), [550, 60], 0.2);
    assert.match(await desk.text("#cursor"), /^b · /);
});

atDesk("a watch names the files that it cannot read, and follows the rest", async (desk) => {
    const [other, log] = ["other.json", "log.csv"].map((name) => join(desk.folder, name));
    writeFileSync(other, "[]");
    writeFileSync(log, "1,2\n");
    const tool = await desk.watch([town("a", 0)], "--with", other, "--track", log);

    rmSync(other);
    await desk.waitForTally("1 island, 1 file not read");
    appendFileSync(log, "3,oops\n5,6\n");
    writeFileSync(desk.map, JSON.stringify(twoTowns));
    await desk.waitForTally("2 islands, 2 files not read");
    for (const said of [await desk.text("#unread-files"), tool.said()]) {
        assert.match(said, /cannot read .*other\.json/);
        assert.match(said, /log\.csv:2: "oops"/);
    }

    writeFileSync(other, "[]");
    rmSync(log);
    await desk.waitForTally("2 islands, 1 file not read");
    writeFileSync(log, "1,2\n");
    await desk.waitForTally("2 islands, no problems, 1 logged position");
    rmSync(desk.map);
    await desk.page.locator("#unread", { hasText: "cannot read" }).waitFor();
    writeFileSync(desk.map, JSON.stringify([town("a", 0)]));
    await desk.waitForTally("1 island, no problems");
    rmSync(other);
    await desk.waitForTally("1 file not read");
});

atDesk("a watch follows saves while a game keeps adding to its log", async (desk) => {
    const log = join(desk.folder, "log.csv");
    writeFileSync(log, "1,2\n");
    await desk.watch([town("a", 0)], "--track", log);
    const game = setInterval(() => appendFileSync(log, "3,4\n"), 10);
    try {
        writeFileSync(desk.map, JSON.stringify(twoTowns));
        await desk.waitForTally("2 islands");
    } finally {
        clearInterval(game);
    }
});

atDesk("a watch follows the files of models, also of those that a save adds", async (desk) => {
    await desk.watch([town("a", 0)]);
    writeFileSync(desk.map, JSON.stringify({ ...twoTowns, settings: { prefabs: { Dock: "dock.obj" } } }));
    await desk.waitForTally("2 islands, 1 warning");
    writeFileSync(
        join(desk.folder, "dock.obj"),
        "mtllib dock.mtl\nusemtl a\nv 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n",
    );
    writeFileSync(join(desk.folder, "dock.mtl"), "newmtl a\nKd 1 0 0\n");
    await desk.waitForTally("no problems");
    appendFileSync(join(desk.folder, "dock.mtl"), "map_Kd planks.png\n");
    await desk.page.locator("#problems", { hasText: "planks.png" }).waitFor();
});

atDesk("the focus outlasts a save, on a card that changes and on a layer", async (desk) => {
    const focused = () => desk.page.evaluate(() => document.activeElement.closest("li, label")?.textContent);
    const faulty = town("z", -500, { anchors: [] });
    await desk.watch([faulty]);
    await desk.page.focus("#problems .card");
    writeFileSync(desk.map, JSON.stringify([faulty, town("a", 0)]));
    await desk.waitForTally("2 islands");
    assert.match(await focused(), /no-dock\] · line 1:/);
    await desk.page.getByLabel("Hulls").focus();
    writeFileSync(desk.map, JSON.stringify([faulty]));
    await desk.waitForTally("1 island");
    assert.equal(await focused(), "Hulls");
});
