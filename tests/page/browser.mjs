// Opens pages that the tool wrote, in headless Chromium. LANDBAKE names the tool, and SCREENSHOTS a folder.
import assert from "node:assert/strict";
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export function launch() {
    return chromium.launch({
        executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
        args: ["--enable-unsafe-swiftshader", "--disable-quic"],
    });
}

/** A folder and a browser tab that last as long as one test. The test fails if the page throws or goes online. */
export class Desk {
    folder = mkdtempSync(join(tmpdir(), "landbake 海图 "));
    map = join(this.folder, "马德里 map.json");
    html = join(this.folder, "预览 page.html");
    #faults = [];
    #watchers = [];

    static async of(test, browser) {
        const desk = new Desk();
        const context = await browser.newContext({
            viewport: { width: 1360, height: 800 },
            offline: true,
            permissions: ["clipboard-read", "clipboard-write"],
        });
        desk.page = await context.newPage();
        desk.page.on("pageerror", (error) => desk.#faults.push(error.message));
        desk.page.on(
            "request",
            (request) => /^(file|data|blob):/.test(request.url()) || desk.#faults.push(request.url()),
        );
        test.after(async () => {
            await desk.page.screenshot({
                path: join(process.env.SCREENSHOTS ?? desk.folder, `${test.name.replace(/\W+/g, "-")}.png`),
            });
            await context.close();
            for (const watcher of desk.#watchers) await watcher.kill();
            rmSync(desk.folder, { recursive: true });
            assert.deepEqual(desk.#faults, []);
        });
        return desk;
    }

    /** Writes the map, previews it, opens the page, and gives the tool's exit status. */
    async preview(map, ...flags) {
        this.#write(map);
        const { status } = spawnSync(process.env.LANDBAKE, ["preview", ...flags, this.map, "-o", this.html], {
            cwd: this.folder,
        });
        await this.open();
        return status;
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
        await this.page.goto("about:blank");
        await this.page.goto(pathToFileURL(this.html).href);
        await this.settle();
    }

    /** Waits until flights have ended, and the picture is drawn. */
    async settle() {
        await this.page.waitForTimeout(700);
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

    /** Centres the chart on a point, at 4 pixels to a metre, and gives the colour there as [r, g, b]. */
    async colorAt([x, z]) {
        return this.page.evaluate(async (hash) => {
            history.replaceState(null, "", hash);
            dispatchEvent(new Event("hashchange"));
            await new Promise(requestAnimationFrame);
            const canvas = document.getElementById("chart");
            return [
                ...canvas
                    .getContext("2d")
                    .getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
                    .data.slice(0, 3),
            ];
        }, `#${x},${z},4`);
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
