import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { atDesk, runDeskTests } from "./browser.mjs";

const HEADER = "time,ship,x,z,heading,speed,radius,turnRadius\n";
const [SMALL, LARGE, RED] = [
    [255, 240, 122],
    [127, 224, 255],
    [255, 59, 48],
];
const isle = {
    id: "isle",
    size: "Big",
    polygon: [
        [0, 0],
        [200, 0],
        [200, 200],
        [0, 200],
    ],
};
const range = (count) => [...Array(count).keys()];

/** For 100 s, Rose goes east at 4 m/s, through Anne at 50 s. Mary goes north, and touches land from 91 s. */
const threeShips =
    HEADER +
    range(101)
        .map(
            (t) =>
                `${t},Rose,${4 * t - 100},-150,90,4,5,20\n${t},Anne,100,-150,0,0,10,40\n${t},Mary,30,${t - 95.5},0,1,5,20\n`,
        )
        .join("");

function writeLog(desk, text) {
    const log = join(desk.folder, "ships.csv");
    writeFileSync(log, text);
    return log;
}

const seek = (desk, time) => desk.page.locator("#time").fill(String(time));
const timeOf = async (desk) => Number(await desk.page.inputValue("#time"));

/** The colour of what moves at a point, as [r, g, b], or null where that is not solid. */
async function shipColorAt(desk, point) {
    await desk.colorAt(point);
    return desk.page.evaluate(() => {
        const canvas = document.getElementById("moving");
        const [r, g, b, alpha] = canvas
            .getContext("2d")
            .getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
        return alpha === 255 ? [r, g, b] : null;
    });
}

atDesk("ships are drawn at their time, size and heading, and red where they touch", async (desk) => {
    assert.equal(await desk.preview([isle], "--track", writeLog(desk, threeShips)), 0);
    assert.match(await desk.text("#tally"), /3 logged ships, 1 grounding, 1 collision/);
    await seek(desk, 10.5);
    assert.deepEqual(await shipColorAt(desk, [-58, -150]), SMALL);
    assert.deepEqual(await shipColorAt(desk, [-61.5, -150]), SMALL);
    assert.equal(await shipColorAt(desk, [-58, -153.5]), null);
    assert.deepEqual(await shipColorAt(desk, [100, -157]), LARGE);
    assert.equal(await shipColorAt(desk, [107, -150]), null);
    await seek(desk, 47);
    assert.deepEqual(await shipColorAt(desk, [86, -150]), RED);
    assert.deepEqual(await shipColorAt(desk, [100, -150]), RED);
    await seek(desk, 90);
    assert.deepEqual(await shipColorAt(desk, [30, -5.5]), SMALL);

    assert.equal(await desk.page.locator("#ticks > *").count(), 2);
    await desk.page.getByText("Ship Mary touches land").click();
    await desk.settle();
    assert.equal(await desk.text("#clock"), "1:31 / 1:40");
    assert.ok(Math.abs((await desk.coordinatesAt(860, 400))[0] - 30) < 1);
    assert.deepEqual(await shipColorAt(desk, [30, -4.5]), RED);
    await desk.page.getByLabel("Ships", { exact: true }).uncheck();
    await desk.page.locator("#moving").waitFor({ state: "hidden" });
    await desk.page.getByLabel("Ships", { exact: true }).check();
});

atDesk("a log plays, pauses and ends, and keeps its time through a save", async (desk) => {
    const { page } = desk;
    await desk.watch([isle], "--track", writeLog(desk, threeShips));
    await page.selectOption("#speed", "3");
    await page.click("#play");
    await page.waitForFunction(() => document.getElementById("time").valueAsNumber > 1);
    await page.click("#play");
    const paused = await timeOf(desk);
    writeLog(desk, `${threeShips}0,Jane,500,500,0,0,5,20\n`);
    await desk.waitForTally("4 logged ships");
    assert.equal(await timeOf(desk), paused);
    await page.press("#time", "ArrowRight");
    assert.equal(await timeOf(desk), Math.round(paused) + 1);

    await page.selectOption("#speed", "100");
    await page.click("#play");
    await page.locator("#clock", { hasText: "1:40 / 1:40" }).waitFor();
    assert.equal(await desk.text("#play"), "Play");
    writeLog(desk, "x,z\n1,2\n");
    await desk.waitForTally("1 logged position");
    assert.ok(await page.isHidden("#player"));
});

atDesk("a game's own log plays, with no headings and with times of the calendar", async (desk) => {
    const log = "ship,time,x,z\nb,1800000010.25,-50,-50\na,1800000000,-400000,-30\na,1800000020,400000,-30\n";
    await desk.preview([isle], "--track", writeLog(desk, log));
    assert.equal(await desk.text("#clock"), "0:00 / 0:20");
    assert.equal(await shipColorAt(desk, [-50, -50]), null);
    await seek(desk, 15);
    assert.deepEqual(await shipColorAt(desk, [200000, -30]), SMALL);
});

atDesk("an hour of 60 ships adds little to the page, and plays with no redraw of the chart", async (desk) => {
    const rowOf = (t, ship) => {
        const radius = 300 + 25 * ship;
        const angle = (8 * t) / radius + ship;
        const numbers = [
            radius * Math.sin(angle),
            radius * Math.cos(angle),
            ((angle * 180) / Math.PI + 90) % 360,
        ];
        return `${t},${ship},${numbers.map((number) => number.toFixed(2))},8,6,25\n`;
    };
    const rows = range(3601).flatMap((t) => range(60).map((ship) => rowOf(t, ship)));
    await desk.preview([isle], "--track", writeLog(desk, HEADER + rows.join("")));
    assert.ok((await desk.text("#chart-data")).length < 1e6);
    await seek(desk, 3600);
    assert.deepEqual(await shipColorAt(desk, rowOf(3600, 59).split(",").slice(2, 4)), SMALL);

    await desk.page.click("#fit");
    await desk.settle();
    await desk.page.evaluate(() => {
        document.getElementById("chart").getContext = () => {
            throw new Error("the chart was drawn again");
        };
    });
    await seek(desk, 0);
    await desk.page.click("#play");
    await desk.page.waitForFunction(() => document.getElementById("time").valueAsNumber > 5);
});

await runDeskTests();
