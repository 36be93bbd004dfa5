// The tools that draw land, water and regions with a pen.
import { LOOKS } from "editor/marks.mjs";
import { crosses, leastBy } from "editor/measures.mjs";
import { Pen } from "editor/pen.mjs";
import { pointersOf } from "editor/things.mjs";
import { quantity } from "editor/tool_options.mjs";
import { notify } from "page/dom.mjs";
import { covers } from "page/plane.mjs";

/** @import { Tool, Workbench } from "editor/workbench.mjs" */

const TO_CLOSE = "Enter or the first point closes it; Backspace takes one back.";

/** @type {(bench: Workbench) => Tool} */
export function islandTool(bench) {
    return {
        name: "Island",
        keys: "P",
        help: `Click its corners, or drag to draw freehand. ${TO_CLOSE}`,
        ...new Pen(bench, {
            isClosed: true,
            isFreehand: true,
            look: () => LOOKS.land,
            edits: (polygon, tolerance) => [{ op: "add", kind: "island", polygon, tolerance }],
        }),
    };
}

/** @type {(bench: Workbench) => Tool} */
export function lagoonTool(bench) {
    /** @type {(polygon: Point[], tolerance: number | undefined) => Edit[]} */
    const edits = (polygon, tolerance) => {
        const border = [...polygon, polygon[0]].flat();
        const touched = bench.things.islands.filter(
            ({ area }) => covers(area, polygon[0]) || area.some((ring) => crosses(ring, border)),
        );
        const island = leastBy(touched, ({ area }) => -polygon.filter((point) => covers(area, point)).length);
        if (!island) notify("Draw a lagoon on an island, or across its shore.");
        return island ? [{ op: "lagoon", island: island.pointer, polygon, tolerance }] : [];
    };
    return {
        name: "Lagoon",
        keys: "L",
        help: `Click or drag round the water to take out; across a shore it makes a bay. ${TO_CLOSE}`,
        ...new Pen(bench, { isClosed: true, isFreehand: true, look: () => LOOKS.water, edits }),
    };
}

/** @type {(bench: Workbench) => Tool} */
export function knifeTool(bench) {
    const width = quantity("Channel", { value: 30, min: 0, max: 10000, unit: "m" });
    /** @type {(line: Point[]) => Edit[]} */
    const edits = (line) => {
        const crossed = bench.things.islands.filter(({ area }) => crosses(area[0], line.flat()));
        const selected = crossed.filter(({ pointer }) => bench.session.selection.includes(pointer));
        const things = pointersOf(selected.length > 0 ? selected : crossed);
        if (things.length === 0) notify("Draw the line across an island, from water to water.");
        return things.length > 0 ? [{ op: "cut", things, line, gap: width.value() }] : [];
    };
    const look = () => ({ stroke: "#4dd8ff88", width: Math.max(width.value() * bench.view.zoom, 2) });
    return {
        name: "Knife",
        keys: "K",
        help: "Drag across an island to cut it, or click along a winding channel and press Enter.",
        options: [width.element],
        ...new Pen(bench, { isClosed: false, look, edits }),
    };
}

/** @type {(bench: Workbench) => Tool} */
export function regionTool(bench) {
    return {
        name: "Region",
        keys: "E",
        help: `Click the corners of a part of the sea that the game loads as one. ${TO_CLOSE}`,
        ...new Pen(bench, {
            isClosed: true,
            look: () => LOOKS.band,
            edits: (polygon) => [{ op: "add", kind: "region", polygon }],
        }),
    };
}
