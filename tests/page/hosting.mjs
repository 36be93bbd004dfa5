// Tests of what a `Viewer` promises the page that has it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { atDesk } from "./browser.mjs";
import { assertNear, COLORS, SEA, town, twoTowns } from "./maps.mjs";

atDesk("a viewer changes only the cards that differ, and tells its host of picks and fixes", async (desk) => {
    const { page } = desk;
    const dockless = Array.from({ length: 12 }, (_, i) => town(`t${i}`, 500 * i, { anchors: [] }));
    await desk.host([
        ...dockless,
        town("typo", -500, { anchors: undefined, Anchors: [{ edge: 0, type: "Dokc" }] }),
    ]);
    await page.click("#problems .error .fix");
    await page.click("#problems .error .card");
    const [fixed, picked] = await page.evaluate(() => [
        window.data().problems[window.fixes[0]],
        window.picks[0],
    ]);
    assert.deepEqual(fixed, picked);
    assert.equal(fixed.pointer, "/islands/12/anchors/0/type");
    assert.match(fixed.fix, /Dock/);

    await page.locator("#problems .card", { hasText: "port_t9" }).focus();
    const outcome = await page.evaluate(() => {
        const { viewer, data } = window;
        const [focused, scroll] = [document.activeElement, document.getElementById("findings").scrollTop];
        const observer = new MutationObserver(() => {});
        observer.observe(document.querySelector("aside"), {
            subtree: true,
            childList: true,
            attributes: true,
        });
        viewer.show(data());
        viewer.showProblems(data().problems, data().unchecked);
        const changes = observer.takeRecords().length;
        const hasScrolled = scroll !== document.getElementById("findings").scrollTop;
        viewer.showProblems(data().problems.slice(1), []);
        const keepsFocus = document.activeElement === focused;
        viewer.showProblems(
            data().problems.filter(({ message }) => !message.includes("port_t9")),
            [],
        );
        return {
            changes,
            hasScrolled,
            keepsFocus,
            heirIsCard: document.activeElement.matches("#problems .card"),
        };
    });
    assert.deepEqual(outcome, { changes: 0, hasScrolled: false, keepsFocus: true, heirIsCard: true });
});

atDesk("a host draws under and over the chart, claims gestures, and keeps its fleet", async (desk) => {
    const { page } = desk;
    writeFileSync(join(desk.folder, "log.csv"), "time,ship,x,z\n0,a,-50,-50\n900,a,300,-50\n");
    await desk.host(twoTowns, "--track", "log.csv");
    await page.evaluate(() => {
        const { viewer, data } = window;
        viewer.chart.underlay = (painter) =>
            painter.rings([[-99, 0, 99, 0, 99, 199, -99, 199]], { fill: "#ff0000" });
        viewer.chart.overlay = (painter) => painter.label("over", [350, 100], { color: "#ffffff", rank: 1 });
        viewer.chart.claims = () => true;
        viewer.show({ ...data(), playback: null });
        viewer.play(data().playback, ["all arrived"]);
        viewer.show({ ...data(), playback: null });
    });
    const before = await desk.coordinatesAt(860, 400);
    await page.mouse.down();
    await page.mouse.move(900, 450);
    await page.mouse.up();
    await page.mouse.click(700, 400);
    await page.keyboard.press("ArrowLeft");
    assertNear(await desk.coordinatesAt(860, 400), before, 0);
    assert.ok(await page.isHidden("#notice"));
    assert.ok(
        await page.evaluate(() =>
            document.getElementById("moving").labels.some(({ text }) => text === "over"),
        ),
    );
    assert.deepEqual(await desk.colorAt([-50, 50]), [255, 0, 0]);
    assert.deepEqual(await desk.colorAt([50, 150]), [0, 192, 0]);
    assert.deepEqual(await desk.colorAt([-150, 50]), SEA);

    assert.equal(await desk.text("#play"), "Pause");
    assert.match(await desk.text("#summary"), /all arrived/);
    await page.getByText("Remove the ships").click();
    assert.ok(await page.isHidden("#player"));
});

atDesk("only the newest scene counts, and a camera that travels asks for more", async (desk) => {
    const { page } = desk;
    await desk.host({ settings: { materials: COLORS }, islands: [town("a", 0)] });
    await page.evaluate(() => window.viewer.refreshScene());
    await page.click("#show-scene");
    await page.evaluate(() => {
        window.viewer.refreshScene();
        window.loads[1].resolve(window.glb());
    });
    await page.waitForSelector("#scene[aria-busy=false]");
    await page.evaluate(() => window.loads[0].resolve(new ArrayBuffer(8)));
    const [[red, green]] = await desk.sceneColors(0.5);
    assert.ok(green > 2 * red && (await page.isHidden("#notice")));
    assert.equal(await page.evaluate(() => window.loads.length), 2);

    await page.focus("#scene");
    for (let i = 0; i < 9; i++) await page.keyboard.press("Shift+ArrowRight");
    await page.waitForFunction(() => window.loads.length > 2);
    const [first, next] = await page.evaluate(() => [window.loads[1].area, window.loads[2].area]);
    assert.ok(first.west < 0 && first.east > 200 && (next.west + next.east) / 2 > first.east);
});
