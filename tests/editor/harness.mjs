// Runs `landbake edit` in a folder of its own, and drives its page. LANDBAKE names the tool, and SCREENSHOTS a folder.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";

export { launch } from "../page/browser.mjs";

export const rectangle = (west, south, east, north) => [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
];

/** A temporary folder of maps, and the tool that serves them. */
export class Folder {
    path = mkdtempSync(join(tmpdir(), "landbake 海图 "));
    #stop = async () => {};

    /** Contents are bytes, a text, or a value to write as JSON. The tool never sees half of them. */
    write(name, contents) {
        const isRaw = typeof contents === "string" || contents instanceof Uint8Array;
        const file = join(this.path, name);
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(`${file}.part`, isRaw ? contents : JSON.stringify(contents, null, 2));
        renameSync(`${file}.part`, file);
    }

    bytes(name) {
        return readFileSync(join(this.path, name));
    }

    remove(name) {
        rmSync(join(this.path, name));
    }

    /** Starts the tool, and gives the first line like `wanted` that it prints on that stream. */
    async run(flags, stream = "stdout", wanted = /^http:/) {
        const tool = spawn(process.env.LANDBAKE, flags, { cwd: this.path });
        const ended = once(tool, "close");
        let said = "";
        tool.stderr.on("data", (text) => (said += text));
        this.#stop = () => (tool.kill("SIGKILL"), ended);
        const failure = ended.then(() => Promise.reject(new Error(`landbake ended: ${said}`)));
        const found = new Promise((resolve) =>
            createInterface(tool[stream]).on("line", (line) => wanted.test(line) && resolve(line)),
        );
        return Promise.race([found, failure]);
    }

    kill() {
        return this.#stop();
    }

    async discard() {
        await this.kill();
        rmSync(this.path, { recursive: true });
    }
}

/** One tab of the editor. Points are [x, z] on the sea, and each action waits until the page has done its work. */
export class Editor {
    /** The file that `bytes`, `text`, `json` and `save` read by default. */
    file = "map.json";
    /** What the page threw, or asked of another server. The test fails if there is any. */
    faults = [];

    /**
     * Opens map.json, with these contents, for as long as the test lasts.
     * Options: `files`, further contents by name; `flags`, in place of "map.json"; and `viewport`.
     */
    static async of(test, browser, map, { files = {}, flags, viewport = { width: 1280, height: 800 } } = {}) {
        const editor = new Editor();
        editor.folder = new Folder();
        editor.flags = ["edit", "--no-open", ...(flags ?? [editor.file])];
        for (const [name, contents] of Object.entries({ [editor.file]: map, ...files }))
            editor.folder.write(name, contents);
        editor.context = await browser.newContext({ viewport, reducedMotion: "reduce" });
        editor.context.on("weberror", (error) => editor.faults.push(error.error().stack));
        editor.context.on(
            "request",
            (request) =>
                /^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url()) ||
                editor.faults.push(request.url()),
        );
        test.after(() => editor.#close(test.name));
        [editor.url, editor.page] = await Promise.all([
            editor.folder.run(editor.flags),
            editor.context.newPage(),
        ]);
        await editor.open();
        return editor;
    }

    async #close(name) {
        if (process.env.SCREENSHOTS && !this.page.isClosed())
            await this.page.screenshot({
                path: join(process.env.SCREENSHOTS, `editor-${name.replace(/\W+/g, "-")}.png`),
            });
        await this.context.close();
        await this.folder.discard();
        assert.deepEqual(this.faults, []);
    }

    async open() {
        await this.page.goto(this.url);
        await this.idle();
    }

    async reload() {
        await this.page.reload();
        await this.idle();
    }

    /** Another tab of the same browser. */
    async newTab() {
        const tab = Object.assign(new Editor(), this, { page: await this.context.newPage() });
        await tab.open();
        return tab;
    }

    /** Kills the tool and starts it again, which changes `url`. */
    async restart() {
        await this.folder.kill();
        this.url = await this.folder.run(this.flags);
    }

    /** Waits until every edit is made and stored, and the problems and the chart are those of the result. */
    async idle() {
        await this.page
            .waitForFunction(() => document.body.hasAttribute("data-idle"))
            .catch((error) => {
                throw new Error(this.faults.join("\n") || error.message);
            });
    }

    /** Runs `({session, viewer}, argument) => ...` in the page. */
    async inPage(run, argument) {
        const main = await this.page.evaluateHandle('import("editor/main.mjs")');
        return main.evaluate(run, argument);
    }

    selection() {
        return this.inPage(({ session }) => session.selection);
    }

    /** Centres the chart on a point. The zoom is in pixels to a metre. */
    lookAt(point, zoom = 1) {
        return this.inPage(({ viewer }, place) => viewer.chart.view.jumpTo(...place), [point, zoom]);
    }

    /** Where each point is in the window. */
    pixelsOf(...points) {
        return this.inPage(({ viewer: { chart } }, onSea) => {
            const { left, top } = chart.canvas.getBoundingClientRect();
            return onSea.map((point) => chart.view.toScreen(point)).map(([x, y]) => [left + x, top + y]);
        }, points);
    }

    async pixelOf(point) {
        return (await this.pixelsOf(point))[0];
    }

    /** Options are those of Playwright's `mouse.click`. */
    async click(point, options) {
        await this.page.mouse.click(...(await this.pixelOf(point)), options);
        await this.idle();
    }

    /** Presses at the first point, and lets go at the last. */
    async drag(...points) {
        const [first, ...rest] = await this.pixelsOf(...points);
        await this.page.mouse.move(...first);
        await this.page.mouse.down();
        for (const pixel of rest) await this.page.mouse.move(...pixel, { steps: 2 });
        await this.page.mouse.up();
        await this.idle();
    }

    /** Each is as Playwright names keys, such as "Control+z". */
    async press(...keys) {
        for (const key of keys) await this.page.keyboard.press(key);
        await this.idle();
    }

    async pressButton(name) {
        await this.page.getByRole("button", { name, exact: true }).click();
        await this.idle();
    }

    /** Picks a command from a menu of the top bar. */
    async menu(name, item) {
        await this.page.locator(".opener", { hasText: name }).click();
        await this.pressButton(item);
    }

    openTab(name) {
        return this.page.getByRole("tab", { name }).click();
    }

    /** The panel's input for a pointer from the selected thing, such as "/terrain/seed". */
    field(path) {
        return this.page.locator(`#fields [data-path="${path}"]`);
    }

    /** Types over what a field holds, and presses Enter. */
    async type(path, text) {
        await this.field(path).click();
        await this.page.keyboard.press("Control+a");
        await this.page.keyboard.type(text);
        await this.press(...(text ? [] : ["Delete"]), "Enter");
    }

    async suggestionsOf(path) {
        await this.field(path).focus();
        await this.idle();
        return this.field(path).evaluate(({ list }) => [...list.options].map(({ value }) => value));
    }

    /** Waits until an element shows some text. */
    waitForText(selector, hasText) {
        return this.page.locator(selector, { hasText }).first().waitFor();
    }

    /** Presses Ctrl+S, and gives the file's text. */
    async save(name) {
        await this.press("Control+s");
        return this.text(name);
    }

    bytes(name = this.file) {
        return this.folder.bytes(name);
    }

    text(name) {
        return this.bytes(name).toString();
    }

    /** Of a file with no comments. */
    json(name) {
        return JSON.parse(this.text(name));
    }
}
