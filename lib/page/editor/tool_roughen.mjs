import { drawThings, LOOKS } from "editor/marks.mjs";
import { pointersOf } from "editor/things.mjs";
import { button, quantity } from "editor/tool_options.mjs";
import { notify } from "page/dom.mjs";

/** @import { Tool, Workbench } from "editor/workbench.mjs" */

/**
 * Turns sketches into natural coasts. Each further try starts from the sketch again, in place of the last.
 * @param {Workbench} bench
 * @returns {Tool & {roughen: () => void}}
 */
export function roughenTool(bench) {
    const { session } = bench;
    const seed = quantity("Seed", { value: 1, min: 0, max: 2 ** 31 - 1, step: 1 });
    const amount = quantity("Amount", { value: 0.5, min: 0.05, max: 1, step: 0.05, isSlider: true });
    const detail = quantity("Detail", { value: 0, min: 0.5, max: 10000, unit: "m", placeholder: "auto" });
    /** The last try: its islands, and the document that it left. @type {{things: string, document: unknown} | undefined} */
    let last;
    const islands = () => pointersOf(bench.selected().filter(({ kind }) => kind === "island"));
    const isRetry = () => last?.document === session.document && last?.things === islands().join();

    function apply() {
        const things = islands();
        if (things.length === 0) return notify("Select the islands to roughen.");
        const replaces = isRetry();
        bench.hold(async () => {
            if (replaces) await session.undo();
            const before = session.document;
            await session.edit({
                op: "roughen",
                things,
                seed: seed.value(),
                amount: amount.value(),
                detail: detail.value(),
            });
            last =
                session.document === before
                    ? undefined
                    : { things: things.join(), document: session.document };
            session.select(things);
        });
    }

    function roughen() {
        if (isRetry()) seed.field.value = `${seed.value() + 1}`;
        apply();
    }

    for (const { field } of [seed, amount, detail])
        field.addEventListener("change", () => bench.inTurn(() => isRetry() && apply()));

    return {
        name: "Roughen",
        keys: "R",
        help: "Click an island for a natural coast. Click again, or Enter, for another.",
        options: [
            seed.element,
            amount.element,
            detail.element,
            button("Roughen", () => bench.inTurn(roughen)),
        ],
        roughen,
        press: ({ point }) => ({
            click() {
                // A new coast may have left the pointer at sea.
                const island = bench.things.islandAt(point, 30);
                if (!island) return;
                if (!session.selection.includes(island.pointer)) session.select([island.pointer]);
                roughen();
            },
        }),
        takeKey(key) {
            if (key === "Enter") roughen();
            return key === "Enter";
        },
        draw(painter, pointer) {
            const island = pointer && bench.things.islandAt(pointer.point, 30);
            if (island) drawThings(painter, [island], LOOKS.hovered);
        },
    };
}
