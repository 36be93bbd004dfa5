// The toolbar, and the wiring of the current tool to the chart.
import { drawThings, LOOKS } from "editor/marks.mjs";
import { installSelectionCommands, isNudge } from "editor/selection_commands.mjs";
import { command, isTyping, listKeys } from "editor/shortcuts.mjs";
import { snappingControls } from "editor/snapping_controls.mjs";
import { islandTool, knifeTool, lagoonTool, regionTool } from "editor/tool_draw.mjs";
import { featureTool, gateTool, linkTool, routeTool } from "editor/tool_features.mjs";
import { withIcon } from "editor/tool_icons.mjs";
import { ToolInput } from "editor/tool_input.mjs";
import { PictureTool } from "editor/tool_picture.mjs";
import { anchorTool, cityTool, formationTool, zoneTool } from "editor/tool_place.mjs";
import { roughenTool } from "editor/tool_roughen.mjs";
import { selectTool } from "editor/tool_select.mjs";
import { beachTool, harborTool } from "editor/tool_shore.mjs";
import { VertexTool } from "editor/tool_vertices.mjs";
import { Workbench } from "editor/workbench.mjs";
import { create, notify } from "page/dom.mjs";

/** @import { Session } from "editor/session.mjs" */
/** @import { Tool } from "editor/workbench.mjs" */
/** @import { Painter } from "page/painter.mjs" */
/** @import { Viewer } from "page/viewer.mjs" */

/**
 * @param {Session} session
 * @param {Viewer} viewer
 * @param {{toolbar: HTMLElement, options: HTMLElement}} places Empty, for the buttons and for a tool's options and help.
 */
export function installTools(session, viewer, places) {
    const bench = new Workbench(session, viewer);
    const [select, roughen, picture] = [selectTool(bench), roughenTool(bench), new PictureTool(bench)];
    const groups = [
        [select, new VertexTool(bench)],
        [islandTool(bench), lagoonTool(bench), knifeTool(bench), roughen],
        [cityTool, harborTool, beachTool, anchorTool, zoneTool, formationTool].map((make) => make(bench)),
        [featureTool, gateTool, linkTool, regionTool].map((make) => make(bench)),
        [routeTool(bench), picture],
    ];
    const input = new ToolInput(bench, select);
    buildToolbar(bench, input, groups, places);
    installSelectionCommands(bench, input, roughen.roughen);
    installToolKeys(bench, input);
    addEventListener("beforeunload", (event) => bench.isDrawing && event.preventDefault());
    listKeys("Pan", ["Space+drag"]);
    listKeys("Zoom", ["+", "-"]);
    viewer.chart.underlay = (painter) => picture.drawPicture(painter);
    viewer.chart.overlay = (painter) => drawOverlay(painter, bench, input);
    viewer.chart.claims = (event) => {
        if (event instanceof PointerEvent) return input.claims(event);
        return isNudge(bench, event) || (event.key === "Enter" && input.tool !== select);
    };
}

/**
 * @param {Workbench} bench
 * @param {ToolInput} input
 * @param {Tool[][]} groups
 * @param {{toolbar: HTMLElement, options: HTMLElement}} places
 */
function buildToolbar(bench, input, groups, { toolbar, options }) {
    const tools = groups.flat();
    const buttons = tools.map(({ name, keys }) => {
        const run = () => {
            bench.chart.canvas.focus();
            bench.inTurn(() => {
                if (bench.isDrawing) notify("Finish the shape with Enter, or drop it with Escape.");
                else bench.choose(name);
            });
        };
        return withIcon(command({ name, keys, run }));
    });
    const snapping = snappingControls(bench);
    const help = create("p", { className: "tool-help" });
    const showHelp = () => help.replaceChildren(create("strong", {}, input.tool.name), input.tool.help);
    const rows = [
        ...groups.map((group) => group.map((tool) => buttons[tools.indexOf(tool)])),
        snapping.switches,
    ];
    toolbar.classList.add("tools");
    toolbar.append(...rows.map((row) => create("div", { role: "group" }, ...row)));
    options.classList.add("tool-options");
    options.addEventListener("change", showHelp);

    bench.choose = (name) => {
        input.cancel();
        input.tool = tools.find((tool) => tool.name === name) ?? input.tool;
        input.tool.reset?.();
        for (const button of buttons) button.ariaPressed = `${button.ariaLabel === name}`;
        bench.chart.canvas.style.cursor = "";
        options.replaceChildren(...(input.tool.options ?? []), snapping.cell, help);
        showHelp();
    };
    bench.choose(input.tool.name);
    bench.session.addEventListener("map", () => bench.choose(input.tool.name));
}

/**
 * @param {Workbench} bench
 * @param {ToolInput} input
 */
function installToolKeys(bench, input) {
    /** @param {string} key */
    function offer(key) {
        bench.redraw();
        return input.tool.takeKey?.(key);
    }

    function backOut() {
        if (input.cancel() || offer("Escape")) return;
        if (input.tool.name === "Select") bench.session.select([]);
        else bench.choose("Select");
    }

    command({ name: "Finish the shape", keys: "Enter", run: () => bench.inTurn(() => offer("Enter")) });
    command({ name: "Cancel, or go back to Select", keys: "Escape", run: () => bench.inTurn(backOut) });

    /**
     * The keys of undo, redo and save take their turn too, so that they and the tools never overtake each other.
     * @param {KeyboardEvent} event
     */
    function intercept(event) {
        const key = event.key.toLowerCase();
        const isOneOfThem = (event.ctrlKey || event.metaKey) && ["z", "y", "s"].includes(key);
        if (!isOneOfThem || !event.isTrusted || isTyping(event.target)) return;
        event.preventDefault();
        bench.inTurn(() => {
            if (key === "z" && !event.shiftKey && (input.cancel() || offer("Undo"))) return;
            dispatchEvent(new KeyboardEvent("keydown", event));
            bench.hold(() => bench.session.withProject(async () => {}));
        });
    }
    addEventListener("keydown", intercept, { capture: true });
}

/**
 * @param {Painter} painter
 * @param {Workbench} bench
 * @param {ToolInput} input
 */
function drawOverlay(painter, bench, { tool, pointer, proposal }) {
    const { session, snapping, things, view } = bench;
    if (snapping.toGrid || (proposal && snapping.usesGrid(pointer?.ctrl ?? false)))
        snapping.drawGrid(painter);
    // The chart itself does not show these.
    drawThings(painter, things.near(view.area(0), things.hollow), LOOKS.faint);
    if (!proposal?.edits?.length && !bench.ghost)
        drawThings(painter, things.named(session.selection), LOOKS.selected);
    bench.ghost?.(painter);
    if (proposal) proposal.draw?.(painter);
    else tool.draw?.(painter, pointer);
}
