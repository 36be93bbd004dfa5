// Usage: node tests/page/frames.mjs PAGE.html
// Prints the mean time between frames while the chart zooms, at four scales: with its first layers, with those and
// new data five times a second, and with all layers.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bytesIn, launch, withoutMain } from "./browser.mjs";

async function measure(text) {
    const { Viewer } = await import("page/viewer.mjs");
    const viewer = new Viewer({});
    const show = () => viewer.show(JSON.parse(text));
    const zoom = (deltaY) =>
        viewer.chart.canvas.dispatchEvent(new WheelEvent("wheel", { deltaY, clientX: 880, clientY: 430 }));
    const meanFrameTimes = async () => {
        const frames = 60;
        const times = [];
        for (viewer.fit(); times.length < 4; zoom(-347), zoom(-347)) {
            await new Promise((resolve) => setTimeout(resolve, 600));
            const start = performance.now();
            for (let frame = 0; frame < frames; frame++) {
                zoom(frame % 2 ? 20 : -20);
                await new Promise(requestAnimationFrame);
            }
            times.push(((performance.now() - start) / frames).toFixed(1));
        }
        return `${times.join(", ")} ms`;
    };
    show();
    const first = await meanFrameTimes();
    const feed = setInterval(show, 200);
    const fed = await meanFrameTimes();
    clearInterval(feed);
    for (const box of document.querySelectorAll("#layers input:not(:checked)")) box.click();
    return `first layers: ${first}\nwith new data: ${fed}\nall layers: ${await meanFrameTimes()}`;
}

const html = readFileSync(process.argv[2], "utf8");
const folder = mkdtempSync(join(tmpdir(), "landbake-"));
writeFileSync(join(folder, "page.html"), withoutMain(html));
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
await page.goto(pathToFileURL(join(folder, "page.html")).href);
console.log(await page.evaluate(measure, bytesIn(html, "chart-data").toString()));
await browser.close();
rmSync(folder, { recursive: true });
