// The menu of a right click on the chart.
import { create, notify } from "page/dom.mjs";

/** @import { Action } from "editor/selection_commands.mjs" */
/** @import { ToolInput } from "editor/tool_input.mjs" */
/** @import { Press, Workbench } from "editor/workbench.mjs" */

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/**
 * Lists the actions that apply, and then all that lies under the pointer.
 * @param {Workbench} bench
 * @param {ToolInput} input
 * @param {Action[]} actions
 * @param {Press} press
 */
export function showMenu(bench, input, actions, press) {
    const { session, chart } = bench;
    const stack = bench.things.at(press.point, true);
    const [top] = bench.things.at(press.point);
    if (!input.tool.aim?.(press) && top && !session.selection.includes(top.pointer))
        session.select([top.pointer]);
    /** @type {(name: string, keys: string, run: () => void) => HTMLElement} */
    const item = (name, keys, run) => {
        const onclick = () => {
            menu.hidePopover();
            input.pointer = press;
            bench.inTurn(run);
        };
        return create("button", { role: "menuitem", onclick }, name, create("kbd", {}, keys));
    };
    const items = [
        ...actions
            .filter(({ applies }) => applies?.() ?? true)
            .map(({ name, keys, run }) => item(name, keys[0], run)),
        item("Copy this point", "", () => copyPoint(bench.snapping.point(press))),
        ...(stack.length > 1 ? stack : []).map(({ name, kind, pointer }) =>
            item(`Select ${name}`, kind, () => session.select([pointer])),
        ),
    ];
    const menu = create("div", { className: "chart-menu", role: "menu", popover: "auto" }, ...items);
    menu.addEventListener("toggle", () => menu.matches(":popover-open") || menu.remove());
    menu.addEventListener("keydown", (event) => {
        event.stopPropagation();
        const place = items.indexOf(/** @type {HTMLElement} */ (event.target));
        items.at((place + (STEPS[event.key] ?? 0)) % items.length)?.focus();
    });
    document.body.append(menu);
    chart.canvas.focus();
    menu.showPopover();
    const [x, y] = bench.view.toScreen(press.point);
    const { left, top: above } = chart.canvas.getBoundingClientRect();
    menu.style.left = `${Math.min(left + x, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(above + y, innerHeight - menu.offsetHeight)}px`;
    items[0].focus();
}

/** @param {Point} point */
async function copyPoint([x, z]) {
    await navigator.clipboard.writeText(`[${x}, ${z}]`);
    notify(`Copied [${x}, ${z}]`);
}
