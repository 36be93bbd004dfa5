// What the keys, and the menu of a right click, do to the selection.
import { showMenu } from "editor/chart_menu.mjs";
import { Clipboard } from "editor/clipboard.mjs";
import { pivotOf, transforming } from "editor/handles.mjs";
import { plus, times, toMillimetres } from "editor/measures.mjs";
import { command, listKeys } from "editor/shortcuts.mjs";
import { pointersOf } from "editor/things.mjs";
import { notify } from "page/dom.mjs";

/** @import { Transform } from "editor/measures.mjs" */
/** @import { ToolInput } from "editor/tool_input.mjs" */
/** @import { Workbench } from "editor/workbench.mjs" */
/** @typedef {{name: string, keys: string[], run: () => void, applies?: () => boolean}} Action */

/** @type {Record<string, [right: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Workbench} bench
 * @param {ToolInput} input
 * @param {() => void} roughen
 */
export function installSelectionCommands(bench, input, roughen) {
    const actions = actionsOf(bench, input, roughen);
    for (const { name, keys, run } of actions) command({ name, keys, run: () => bench.inTurn(run) });
    input.onMenu = (press) => showMenu(bench, input, actions, press);
    installNudging(bench, input);
    listKeys("Nudge, or pan if nothing is selected", ["Arrows"]);
    listKeys("Nudge ten times as far", ["Shift+Arrows"]);
}

/**
 * @param {Workbench} bench
 * @param {Transform} transform
 */
function transformSelection(bench, transform) {
    const things = bench.selected();
    if (things.length > 0) bench.commit(transforming(bench, things, transform));
}

/** @type {(bench: Workbench, input: ToolInput, roughen: () => void) => Action[]} */
function actionsOf(bench, input, roughen) {
    const { session, view } = bench;
    const clipboard = new Clipboard(bench);
    const islands = () => bench.selected().filter(({ kind }) => kind === "island");
    const hasSelection = () => session.selection.length > 0;
    const remove = () =>
        hasSelection() && bench.commit({ edits: [{ op: "remove", things: session.selection }] });
    /** @param {number} clockwise Degrees, as the chart shows it. */
    const turn = (clockwise) =>
        transformSelection(bench, { turn: -clockwise * view.down, about: pivotOf(bench.selected()) });

    function copy() {
        const text = `${getSelection()}`;
        if (text && document.activeElement !== bench.chart.canvas) navigator.clipboard.writeText(text);
        else clipboard.copy();
    }

    function join() {
        if (islands().length < 2) notify("Select two or more islands that touch, to join them.");
        else bench.commit({ edits: [{ op: "join", things: pointersOf(islands()) }] });
    }

    return [
        { name: "Cut", keys: ["Ctrl+X"], run: () => clipboard.cut(), applies: hasSelection },
        { name: "Copy", keys: ["Ctrl+C"], run: copy, applies: hasSelection },
        {
            name: "Paste",
            keys: ["Ctrl+V"],
            run: () => clipboard.paste(input.pointer?.point ?? [view.x, view.z]),
            applies: () => !clipboard.isEmpty,
        },
        { name: "Duplicate", keys: ["Ctrl+D"], run: () => clipboard.duplicate(), applies: hasSelection },
        {
            name: "Delete",
            keys: ["Delete", "Backspace"],
            run: () => input.tool.takeKey?.("Delete") || remove(),
            applies: hasSelection,
        },
        { name: "Turn clockwise", keys: ["Z"], run: () => turn(90), applies: hasSelection },
        { name: "Turn anticlockwise", keys: ["Shift+Z"], run: () => turn(-90), applies: hasSelection },
        { name: "Join", keys: ["Ctrl+J"], run: join, applies: () => islands().length > 1 },
        {
            name: "Roughen, or try another seed",
            keys: ["Shift+R"],
            run: roughen,
            applies: () => islands().length > 0,
        },
        {
            name: "Select all",
            keys: ["Ctrl+A"],
            run: () => session.select(pointersOf(bench.things.all.filter(({ island }) => !island))),
        },
        {
            name: "Select nothing",
            keys: ["Ctrl+Shift+A"],
            run: () => session.select([]),
            applies: () => false,
        },
    ];
}

/**
 * Whether a key moves the selection, where it would otherwise pan.
 * @param {Workbench} bench
 * @param {KeyboardEvent} event
 */
export function isNudge({ session }, { key, ctrlKey, metaKey, altKey }) {
    return key in ARROWS && !ctrlKey && !metaKey && !altKey && session.selection.length > 0;
}

/**
 * A step is a round length of about a pixel, or ten with Shift; on the grid, it is a cell.
 * @param {Workbench} bench
 * @param {ToolInput} input
 */
function installNudging(bench, input) {
    const { snapping, view } = bench;
    /** Keys repeat faster than a large map is edited, so those that wait add up. @type {{move: Point} | undefined} */
    let waiting;
    /** @param {Point} move */
    const nudge = (move) => input.tool.nudge?.(move) || transformSelection(bench, { move });
    const { canvas } = bench.chart;
    canvas.addEventListener("pointerdown", () => (waiting = undefined));
    canvas.addEventListener("keydown", (event) => {
        if (!isNudge(bench, event)) return void (waiting = undefined);
        event.preventDefault();
        const step = snapping.toGrid ? snapping.cell : 10 ** Math.max(Math.round(-Math.log10(view.zoom)), -3);
        const [right, down] = ARROWS[event.key];
        const move = times([right, down * view.down], event.shiftKey ? 10 * step : step);
        if (waiting) return void (waiting.move = plus(waiting.move, move));
        const batch = (waiting = { move });
        bench.inTurn(() => {
            if (waiting === batch) waiting = undefined;
            nudge(toMillimetres(batch.move));
        });
    });
}
