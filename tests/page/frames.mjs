// Usage: node tests/page/frames.mjs PAGE.html
// Prints the mean time between frames while the chart zooms, at four scales, with its first layers and with all.
import { pathToFileURL } from "node:url";
import { launch } from "./browser.mjs";

async function meanFrameTime() {
    const frames = 60;
    const zoom = (deltaY) =>
        document
            .getElementById("chart")
            .dispatchEvent(new WheelEvent("wheel", { deltaY, clientX: 880, clientY: 430 }));
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) {
        zoom(frame % 2 ? 20 : -20);
        await new Promise(requestAnimationFrame);
    }
    const mean = (performance.now() - start) / frames;
    // Four times as near, for the next call.
    zoom(-347);
    zoom(-347);
    return mean.toFixed(1);
}

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
await page.goto(pathToFileURL(process.argv[2]).href);
for (const layers of ["first", "all"]) {
    await page.click("#fit");
    await page.waitForTimeout(1000);
    const times = [];
    while (times.length < 4) times.push(await page.evaluate(meanFrameTime));
    console.log(`${layers} layers: ${times.join(", ")} ms`);
    for (const box of await page.locator("#layers input").all()) await box.check();
}
await browser.close();
