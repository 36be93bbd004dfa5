// Opens pages that the tool wrote, in headless Chromium. LANDBAKE names the tool, and SCREENSHOTS a folder.
import assert from "node:assert/strict";
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import { chromium } from "playwright-core";

export function launch() {
    return chromium.launch({
        executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
        args: ["--enable-unsafe-swiftshader", "--disable-quic"],
    });
}

/** The bytes of "chart-data" or "glb" in a page's text. */
export function bytesIn(html, id) {
    const lines = new RegExp(`id="${id}"[^>]*>([^<]*)`).exec(html)[1].split("\n");
    return Buffer.concat(lines.map((line) => inflateSync(Buffer.from(line, "base64"))));
}

/** The same page with no program, so that a test can make a `Viewer` of its own. */
export const withoutMain = (html) => html.replace('import "page/main.mjs";', "");

const deskTests = [];

/** Adds a test that gets a desk of its own. */
export const atDesk = (name, run) => deskTests.push([name, run]);

/** A test that fails leaves a picture of its page. */
async function runAtDesk(owner, browser, run) {
    const desk = await Desk.of(owner, browser);
    try {
        await run(desk);
    } catch (error) {
        const name = `${owner.name.replace(/\W+/g, "-")}.png`;
        await desk.page.screenshot({ path: join(process.env.SCREENSHOTS ?? desk.folder, name) });
        throw error;
    }
}

/** Runs them a few at a time, since those of --watch mostly wait. */
export async function runDeskTests() {
    const browser = await launch();
    await test("the page", { concurrency: 3 }, (all) =>
        Promise.all(deskTests.map(([name, run]) => all.test(name, (one) => runAtDesk(one, browser, run)))),
    );
    await browser.close();
}

/** Runs in the page. Keeps the words of the chart's last frame, with their colours and rectangles. */
function recordLabels() {
    const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...rectangle) {
        this.canvas.labels = [];
        clearRect.apply(this, rectangle);
    };
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const { width } = this.measureText(text);
        const middle = x + ({ left: 0.5, right: -0.5 }[this.textAlign] ?? 0) * width;
        this.canvas.labels.push({ text, x: middle, y, width, color: this.fillStyle });
        fillText.call(this, text, x, y);
    };
}

/** A folder and a browser tab that last as long as one test. The test fails if the page throws or goes online. */
class Desk {
    folder = mkdtempSync(join(tmpdir(), "landbake 海图 "));
    map = join(this.folder, "马德里 map.json");
    html = join(this.folder, "预览 page.html");
    #faults = [];
    #watchers = [];

    static async of(owner, browser) {
        const desk = new Desk();
        const context = await browser.newContext({
            viewport: { width: 1360, height: 800 },
            offline: true,
            reducedMotion: "reduce",
            permissions: ["clipboard-read", "clipboard-write"],
        });
        await context.addInitScript(recordLabels);
        desk.page = await context.newPage();
        desk.page.on("pageerror", (error) => desk.#faults.push(error.message));
        desk.page.on(
            "request",
            (request) => /^(file|data|blob):/.test(request.url()) || desk.#faults.push(request.url()),
        );
        owner.after(async () => {
            await context.close();
            for (const watcher of desk.#watchers) await watcher.kill();
            rmSync(desk.folder, { recursive: true });
            assert.deepEqual(desk.#faults, []);
        });
        return desk;
    }

    /** Writes the map, previews it, opens the page, and gives the tool's exit status. */
    async preview(map, ...flags) {
        const status = this.#writePage(map, flags);
        await this.open();
        return status;
    }

    #writePage(map, flags) {
        this.#write(map);
        return spawnSync(process.env.LANDBAKE, ["preview", ...flags, this.map, "-o", this.html], {
            cwd: this.folder,
        }).status;
    }

    #write(map) {
        writeFileSync(this.map, typeof map === "string" ? map : JSON.stringify(map, null, 1));
    }

    /** Writes the map, starts to watch it, and opens the page. */
    async watch(map, ...flags) {
        this.#write(map);
        const watcher = await this.startWatching(...flags);
        await this.open();
        return watcher;
    }

    /** Runs the tool with --watch until it is killed, or the test ends. */
    async startWatching(...flags) {
        const tool = spawn(process.env.LANDBAKE, ["preview", this.map, "-o", this.html, "--watch", ...flags]);
        const ended = once(tool, "exit");
        let said = "";
        tool.stderr.on("data", (text) => (said += text));
        const watcher = { said: () => said, kill: () => tool.kill("SIGKILL") && ended };
        this.#watchers.push(watcher);
        while (!said.includes("watching")) await once(tool.stderr, "data");
        return watcher;
    }

    waitForTally(text) {
        return this.page.locator("#tally", { hasText: text }).waitFor();
    }

    async open() {
        if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
        await this.page.goto(pathToFileURL(this.html).href);
        await this.waitForData();
    }

    async waitForData() {
        await this.page.waitForSelector("#tally:not(:empty)");
        await this.settle();
    }

    /**
     * Opens a page for the map with a `viewer` of the test's own, which has shown `data()`. Its calls of the host are
     * kept in `loads`, `fixes` and `picks`, and `glb()` gives the map's scene.
     */
    async host(map, ...flags) {
        this.#writePage(map, flags);
        const html = readFileSync(this.html, "utf8");
        writeFileSync(this.html, withoutMain(html));
        await this.page.goto(pathToFileURL(this.html).href);
        await this.page.evaluate(
            async ([text, scene]) => {
                const { Viewer } = await import("page/viewer.mjs");
                const [loads, fixes, picks] = [[], [], []];
                const viewer = new Viewer({
                    loadScene: (area) => new Promise((resolve) => loads.push({ area, resolve })),
                    onFix: (index) => fixes.push(index),
                    onProblem: (problem) => picks.push(problem),
                });
                const glb = () => Uint8Array.from(atob(scene), (letter) => letter.charCodeAt(0)).buffer;
                Object.assign(window, { viewer, loads, fixes, picks, glb, data: () => JSON.parse(text) });
                viewer.show(JSON.parse(text));
            },
            [bytesIn(html, "chart-data").toString(), bytesIn(html, "glb").toString("base64")],
        );
        await this.settle();
    }

    async labels() {
        await this.settle();
        return this.page.evaluate(() => document.getElementById("chart").labels);
    }

    switchAllLayers(isOn) {
        return this.page.$$eval(
            "#layers input",
            (boxes, wanted) => boxes.forEach((box) => box.checked !== wanted && box.click()),
            isOn,
        );
    }

    async search(text) {
        await this.page.fill("#find", text);
        await this.page.keyboard.press("Enter");
    }

    async openScene() {
        await this.page.click("#show-scene");
        await this.page.waitForSelector("#scene[aria-busy=false]");
    }

    /** Waits until the picture is drawn. Flights take no time, since the browser asks for reduced motion. */
    async settle() {
        await this.page.evaluate(
            () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
    }

    text(selector) {
        return this.page.textContent(selector);
    }

    /** The middle of the chart is at [860, 400] in the window. */
    async coordinatesAt(left, top) {
        await this.page.mouse.move(left - 1, top);
        await this.page.mouse.move(left, top);
        return JSON.parse((await this.text("#cursor")).split(" · ").at(-1));
    }

    /** In one step, since the page writes its view into the address, and could undo a change that it has not yet heard of. */
    async lookAt([x, z], zoom) {
        await this.page.evaluate((hash) => {
            history.replaceState(null, "", hash);
            dispatchEvent(new Event("hashchange"));
        }, `#${x},${z},${zoom}`);
    }

    /** Centres the chart on a point, at 4 pixels to a metre, and gives the colour there as [r, g, b]. */
    async colorAt(point) {
        await this.lookAt(point, 4);
        return this.page.evaluate(async () => {
            await new Promise(requestAnimationFrame);
            const canvas = document.getElementById("chart");
            return [
                ...canvas
                    .getContext("2d")
                    .getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
                    .data.slice(0, 3),
            ];
        });
    }

    picture() {
        return this.page.evaluate(async () => {
            await new Promise(requestAnimationFrame);
            return document.getElementById("chart").toDataURL();
        });
    }

    /** The colours at some shares of the way across the 3D view, halfway down. */
    async sceneColors(...shares) {
        const png = (await this.page.locator("#scene").screenshot()).toString("base64");
        return this.page.evaluate(
            async ([base64, across]) => {
                const image = await createImageBitmap(
                    await (await fetch(`data:image/png;base64,${base64}`)).blob(),
                );
                const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
                context.drawImage(image, 0, 0);
                return across.map((share) => [
                    ...context.getImageData(share * image.width, image.height / 2, 1, 1).data.slice(0, 3),
                ]);
            },
            [png, shares],
        );
    }
}
