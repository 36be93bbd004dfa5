// Playwright drives only its own build of Firefox, so these go through Puppeteer and WebDriver BiDi.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { Folder, rectangle } from "./harness.mjs";

const MAP = `\ufeff// Home waters
{"islands": [{"id": "haven", "size": "Big", "polygon": [[0, 0], [200, 0], [200, 200], [0, 200]]}]}
`;

const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? execSync("command -v firefox-esr", { encoding: "utf8" }).trim(),
    defaultViewport: { width: 800, height: 600 },
});

/** Runs a test with a folder and a tab of its own. It fails if the page throws. */
const inFirefox = (name, run) =>
    test(name, async (context) => {
        const [folder, page, faults] = [new Folder(), await browser.newPage(), []];
        page.on("pageerror", (error) => faults.push(error.message));
        context.after(async () => {
            if (process.env.SCREENSHOTS)
                await page.screenshot({
                    path: join(process.env.SCREENSHOTS, `firefox-${name.replace(/\W+/g, "-")}.png`),
                });
            await page.close();
            await folder.discard();
            assert.deepEqual(faults, []);
        });
        await run(folder, page);
    });

const waitForText = (page, id, text) =>
    page.waitForFunction(
        (...[at, part]) => document.getElementById(at).textContent.includes(part),
        {},
        id,
        text,
    );

await inFirefox("the editor opens, edits, keeps a draft and saves", async (folder, page) => {
    const idle = () => page.waitForFunction(() => document.body.hasAttribute("data-idle"));
    const pressWithControl = async (key) => {
        await page.keyboard.down("Control");
        await page.keyboard.press(key);
        await page.keyboard.up("Control");
        await idle();
    };
    folder.write("map.json", MAP);
    await page.goto(await folder.run(["edit", "--no-open", "map.json"]));
    await idle();

    // At a pixel to a metre, with the island in the middle.
    await page.evaluate(
        'import("editor/main.mjs").then(({ viewer }) => viewer.chart.view.jumpTo([100, 100], 1))',
    );
    const { x, y, width, height } = await (await page.$("#chart")).boundingBox();
    const [left, top] = [Math.round(x + width / 2), Math.round(y + height / 2)];
    await page.mouse.move(left, top);
    await page.mouse.down();
    await page.mouse.move(left + 50, top, { steps: 3 });
    await page.mouse.up();
    await idle();
    await page.click('[data-path="/id"]', { count: 3 });
    await page.keyboard.type("home\n");
    await idle();

    await page.reload();
    await idle();
    await waitForText(page, "save-state", "Unsaved");
    await pressWithControl("s");
    const moved = "[[50, 0], [250, 0], [250, 200], [50, 200]]";
    assert.equal(
        folder.bytes("map.json").toString(),
        MAP.replace("haven", "home").replace(/\[\[.*\]\]/, moved),
    );
    for (const key of "zzs") await pressWithControl(key);
    assert.equal(folder.bytes("map.json").toString(), MAP);
});

await inFirefox("preview --watch follows each save", async (folder, page) => {
    const mapOf = (count) => ({
        islands: Array.from({ length: count }, (_, i) => ({
            id: `isle_${i}`,
            size: "Small",
            polygon: rectangle(300 * i, 0, 300 * i + 100, 100),
        })),
    });
    folder.write("map.json", mapOf(1));
    await folder.run(["preview", "map.json", "-o", "page.html", "--watch"], "stderr", /watching/);
    await page.goto(pathToFileURL(join(folder.path, "page.html")).href);
    await waitForText(page, "tally", "1 island");
    for (const count of [2, 3]) {
        folder.write("map.json", mapOf(count));
        await waitForText(page, "tally", `${count} islands`);
    }
    assert.match(await page.$eval("#liveness", (element) => element.textContent), /^Live/);
});

await browser.close();
