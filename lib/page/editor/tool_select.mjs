import { drawHandles, handleAt, handlesOf, moving } from "editor/handles.mjs";
import { drawReadout, drawThings, LOOKS } from "editor/marks.mjs";
import { cornersOf, distance } from "editor/measures.mjs";
import { pointersOf } from "editor/things.mjs";
import { boxOf } from "page/plane.mjs";

/** @import { Thing } from "editor/things.mjs" */
/** @import { Gesture, Press, Proposal, Tool, Workbench } from "editor/workbench.mjs" */

/** Pixels from the last click within which a press is on the same stack of things. */
const SAME_SPOT = 5;

/**
 * Picks things, and moves, turns and scales them.
 * @param {Workbench} bench
 * @returns {Tool}
 */
export function selectTool(bench) {
    const { session, things } = bench;
    /** @type {Point} */
    let lastClick = [Infinity, Infinity];
    const handles = () => handlesOf(bench, bench.selected());
    /** @param {Thing} thing */
    const isSelected = ({ pointer }) => session.selection.includes(pointer);

    /** @type {(press: Press, isDouble: boolean) => Gesture} */
    function press(start, isDouble) {
        const { point, shift, ctrl, alt } = start;
        const handle = handleAt(bench, handles().handles, point);
        const stack = things.at(point, alt);
        const goesDeeper = alt || distance(point, lastClick) < bench.metres(SAME_SPOT);
        const current = goesDeeper ? stack.findIndex(isSelected) : -1;
        const pressed = stack[Math.max(current, 0)];
        const click = () => {
            lastClick = point;
            if (shift || ctrl) toggle(bench, stack[0]);
            else if (isDouble && pressed?.rings.length) bench.choose("Vertices");
            else session.select(pressed ? [stack[(current + 1) % stack.length].pointer] : []);
        };
        if (handle) return { click: shift || ctrl ? click : undefined, drag: handle.drag };
        const held = (alt && !stack.some(isSelected) && bench.selected()[0]) || pressed;
        return { click, drag: held && !shift ? carrying(held, point) : banding(bench, start) };
    }

    /**
     * The drag of a thing, with the rest of the selection if it is in that.
     * @param {Thing} thing
     * @param {Point} from
     */
    function carrying(thing, from) {
        const drag = moving(bench, isSelected(thing) ? bench.selected() : [thing], thing, from);
        /** @param {Press} now */
        return (now) => {
            if (!isSelected(thing)) session.select([thing.pointer]);
            return drag(now);
        };
    }

    return {
        name: "Select",
        keys: "S",
        help: "Click or drag a box to select; Shift adds. Drag to move. Click again for what lies under. Space pans.",
        press,
        cursorAt: ({ point }) =>
            handleAt(bench, handles().handles, point)?.cursor ??
            (things.at(point).length > 0 ? "move" : "default"),
        draw(painter, pointer) {
            const [hovered] = pointer ? things.at(pointer.point) : [];
            if (hovered && !isSelected(hovered)) {
                drawThings(painter, [hovered], LOOKS.hovered);
                if (pointer && hovered.island) drawReadout(painter, pointer.point, hovered.name);
            }
            if (!bench.ghost) drawHandles(painter, handles());
        },
    };
}

/**
 * @param {Workbench} bench
 * @param {Thing | undefined} thing
 */
function toggle({ session }, thing) {
    if (!thing) return;
    const others = session.selection.filter((pointer) => pointer !== thing.pointer);
    session.select(others.length < session.selection.length ? others : [...others, thing.pointer]);
}

/**
 * @param {Workbench} bench
 * @param {Press} start
 * @returns {(press: Press) => Proposal}
 */
function banding({ session, things }, start) {
    const kept = start.shift || start.ctrl ? session.selection : [];
    return ({ point }) => {
        const box = boxOf([...start.point, ...point]);
        const taken = () => {
            const touched = new Set(things.within(box));
            return [...touched].filter(({ island }) => !island || !touched.has(island));
        };
        return {
            draw(painter) {
                drawThings(painter, [...things.named(kept), ...taken()], LOOKS.selected);
                painter.rings([cornersOf(box)], LOOKS.band);
            },
            done: () => session.select([...new Set([...kept, ...pointersOf(taken())])]),
        };
    };
}
