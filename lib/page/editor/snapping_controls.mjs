import { command } from "editor/shortcuts.mjs";
import { withIcon } from "editor/tool_icons.mjs";
import { quantity } from "editor/tool_options.mjs";

/** @import { Workbench } from "editor/workbench.mjs" */

const STORAGE_KEY = "landbake-snapping";

/**
 * The switches of snapping, and the field for the grid's cell. The browser remembers them.
 * @param {Workbench} bench
 */
export function snappingControls(bench) {
    const { snapping } = bench;
    const cell = quantity("Grid", { value: snapping.cell, min: 0.001, max: 100000, unit: "m" });
    const grid = command({
        name: "Snap to the grid",
        keys: "Ctrl+G",
        run: () => set({ toGrid: !snapping.toGrid }),
    });
    const vertices = command({
        name: "Snap to vertices",
        keys: "Shift+V",
        run: () => set({ toVertices: !snapping.toVertices }),
    });

    /** @param {{toGrid?: boolean, toVertices?: boolean, cell?: number}} changes */
    function set(changes) {
        Object.assign(snapping, changes);
        localStorage.setItem(STORAGE_KEY, JSON.stringify(snapping));
        grid.ariaPressed = `${snapping.toGrid}`;
        vertices.ariaPressed = `${snapping.toVertices}`;
        cell.element.hidden = !snapping.toGrid;
        cell.field.value = `${snapping.cell}`;
        bench.redraw();
    }

    cell.field.addEventListener("change", () => set({ cell: cell.value() }));
    set(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}"));
    return { switches: [grid, vertices].map(withIcon), cell: cell.element };
}
