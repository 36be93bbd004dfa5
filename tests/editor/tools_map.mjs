// The map that the tools' tests edit, and what they share.
import assert from "node:assert/strict";
import { after } from "node:test";
import { Editor, launch } from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

/** Its comments and its odd spacing must outlast every edit. */
export const MAP = `// The home waters.
{
  "islands": [
    {
      "id": "west",
      "size":   "Medium", // Where the game starts.
      "polygon": [[-240, -100], [-140, -100], [-40, -100], [-40, 100], [-140, 100], [-240, 100]],
      "harborEdge": 0,
      "anchors": [{"at": [-190, 100], "type": "Lighthouse"}],
      "terrain": {"zones": [{"at": [-140, 0], "radius": 60}]}
    },
    /* Across the strait. */
    {
      "id": "east",
      "size":   "Small",
      "polygon": [[40, -100], [200, -100], [200, 100], [40, 100]],
      "harborWidth": 0
    }
  ],
  "features": [
    {"id": "home", "kind": "spawn", "at": [0, -200], "start": true},
    {"id": "cask", "kind": "pickup", "at": [100, 200], "radius": 30}
  ]
}
`;

export const parsed = (text) => JSON.parse(text.replace(/\/\/.*|\/\*.*\*\//g, ""));

/** Opens a map in a window of 800 by 600, at two metres to a pixel. */
export async function open(test, map = MAP, options = {}) {
    const editor = await Editor.of(test, browser, map, { viewport: { width: 800, height: 600 }, ...options });
    await editor.lookAt([0, 0], 0.5);
    return editor;
}

/** Saves, and gives the map. Each line of MAP that has none of these texts must still be there, in order. */
export async function savedBut(editor, ...changed) {
    const text = await editor.save();
    const bare = (line) => line.replace(/,$/, "");
    const lines = text.split("\n").map(bare);
    let next = 0;
    for (const line of MAP.split("\n").filter((each) => !changed.some((part) => each.includes(part)))) {
        next = lines.indexOf(bare(line), next) + 1;
        assert.ok(next > 0, `This line was changed:\n${line}\n\n${text}`);
    }
    return parsed(text);
}

/** Saves, and checks that the file is MAP with each `[old, new]` text replaced. */
export async function assertSaved(editor, ...replacements) {
    const expected = replacements.reduce((text, [old, now]) => text.replace(old, now), MAP);
    assert.equal(await editor.save(), expected);
}

/** Clicks points in turn, without waiting for the page. */
export async function clickAll(editor, ...points) {
    for (const pixel of await editor.pixelsOf(...points)) await editor.page.mouse.click(...pixel);
    await editor.idle();
}

/** Presses at one point and moves to another, and keeps the button down. */
export async function beginDrag(editor, from, to) {
    const [start, end] = await editor.pixelsOf(from, to);
    await editor.page.mouse.move(...start);
    await editor.page.mouse.down();
    await editor.page.mouse.move(...end, { steps: 2 });
}

export async function holding(editor, key, act) {
    await editor.page.keyboard.down(key);
    await act();
    await editor.page.keyboard.up(key);
}

/** `[west, south, east, north]` */
export function boxOf(points) {
    const [xs, zs] = [0, 1].map((axis) => points.map((point) => point[axis]));
    return [Math.min(...xs), Math.min(...zs), Math.max(...xs), Math.max(...zs)];
}

export function assertNear(actual, expected, tolerance) {
    const isNear = expected.every((number, index) => Math.abs(actual[index] - number) <= tolerance);
    assert.ok(isNear, `[${actual}] is over ${tolerance} from [${expected}]`);
}
