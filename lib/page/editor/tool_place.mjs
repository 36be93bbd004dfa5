// The tools that put something on an island: cities, anchors, zones and formations.
import { drawHandle, drawReadout, drawThings, lengthText, LOOKS, withReadout } from "editor/marks.mjs";
import { distance, footOn, headingOf } from "editor/measures.mjs";
import { snapTurn } from "editor/snapping.mjs";
import { choice } from "editor/tool_options.mjs";
import { notify } from "page/dom.mjs";

/** @import { Thing } from "editor/things.mjs" */
/** @import { Gesture, Press, Proposal, Tool, Workbench } from "editor/workbench.mjs" */

/** Pixels, or metres if that is more, from a shore within which an anchor is put on it. */
const SHORE_PULL = 12;
/** The radius of a zone that is only clicked, as a share of the way to the shore. */
const ZONE_SHARE = 0.9;

/**
 * @param {Point} at
 * @param {Press} press
 * @param {(heading: number) => Edit} edit
 * @returns {Proposal} Something that faces the pointer.
 */
export function facing(at, press, edit) {
    const heading = snapTurn(headingOf(at, press.point), press);
    /** @type {Proposal["draw"]} */
    const draw = (painter) => {
        painter.lines([[...at, ...press.point]], LOOKS.selected);
        drawHandle(painter, at, LOOKS.picked);
    };
    return withReadout({ edits: [edit(heading)], draw }, press.point, () => `${heading}°`);
}

/**
 * @param {Workbench} bench
 * @param {Point} at
 * @param {Press} press
 * @param {(radius: number) => Edit} edit
 * @returns {Proposal} A circle that reaches the pointer.
 */
export function circling(bench, at, { point, ctrl }, edit) {
    const radius = Math.max(bench.snapping.length(distance(at, point), ctrl), 1);
    return withReadout(
        {
            edits: [edit(radius)],
            draw: (painter) => painter.circle(at, radius * bench.view.zoom, LOOKS.ghost),
        },
        point,
        (painter) => `radius ${lengthText(painter, radius)}`,
    );
}

/**
 * The parts of a tool that shows which island would get what it places, and where.
 * @param {Workbench} bench
 * @param {object} use
 * @param {number} use.reach Pixels from an island within which a press counts.
 * @param {(island: Thing, press: Press) => Point} [use.spot]
 * @param {() => string} use.label
 * @param {(island: Thing, at: Point) => Gesture} use.place
 * @returns {Pick<Tool, "press" | "draw">}
 */
function onIsland(bench, { reach, label, place, spot = (_, press) => bench.snapping.point(press) }) {
    return {
        press(press) {
            const island = bench.things.islandAt(press.point, reach);
            if (island) return place(island, spot(island, press));
            return { click: () => notify("That is open sea. Click on an island.") };
        },
        draw(painter, pointer) {
            const island = pointer && bench.things.islandAt(pointer.point, reach);
            if (!island) return;
            drawThings(painter, [island], LOOKS.hovered);
            drawHandle(painter, spot(island, pointer), LOOKS.picked);
            drawReadout(painter, spot(island, pointer), label());
        },
    };
}

/** @type {(bench: Workbench) => Tool} */
export function cityTool(bench) {
    return {
        name: "City",
        keys: "C",
        help: "Click a shore. The island gets a city, with a harbour and a Dock there.",
        ...onIsland(bench, {
            reach: 60,
            label: () => "Dock",
            spot: ({ area }, { point }) => bench.snapping.tidyPoint(footOn(area[0], point).point),
            place: ({ pointer }, at) => ({
                click: () =>
                    bench.commit({
                        edits: [{ op: "add", kind: "city", island: pointer, at }],
                        // The city's name is a field of the island, and not of the anchors that are made.
                        done: () => bench.session.select([pointer]),
                    }),
            }),
        }),
    };
}

/** @type {(bench: Workbench) => Tool} */
export function anchorTool(bench) {
    const { session, snapping } = bench;
    const type = choice("Type");
    const pull = () => Math.max(bench.metres(SHORE_PULL), SHORE_PULL);
    const offerTypes = () => {
        const known = bench.valuesOf("anchor", "type");
        type.offer([...new Set([...known, ...Object.keys(session.document?.settings?.prefabs ?? {})])]);
    };
    return {
        name: "Anchor",
        keys: "A",
        help: "Click a shore to stand it behind that, or anywhere else to stand it there. Drag to face it.",
        options: [type.element],
        reset: offerTypes,
        ...onIsland(bench, {
            reach: 150,
            label: () => type.field.value,
            spot({ area }, press) {
                const foot = footOn(area[0], press.point);
                return foot.distance <= pull() ? snapping.tidyPoint(foot.point) : snapping.point(press);
            },
            place(island, at) {
                /** @type {Edit} */
                const edit = {
                    op: "add",
                    kind: "anchor",
                    island: island.pointer,
                    at,
                    type: type.field.value,
                };
                const on = bench.things.islandAt(at) ? "ground" : "water";
                const isFree = footOn(island.area[0], at).distance > pull();
                return {
                    click: () => bench.commit({ edits: [isFree ? { ...edit, fields: { on } } : edit] }),
                    drag: (press) => facing(at, press, (heading) => ({ ...edit, fields: { on, heading } })),
                };
            },
        }),
    };
}

/** @type {(bench: Workbench) => Tool} */
export function zoneTool(bench) {
    const preset = choice("Relief");
    return {
        name: "Zone",
        keys: "V",
        help: "Drag out a circle of ground with its own relief, such as a volcano. A click fills the land there.",
        options: [preset.element],
        reset: () => preset.offer(bench.valuesOf("zone", "preset").toReversed()),
        ...onIsland(bench, {
            reach: 20,
            label: () => preset.field.value,
            place({ pointer: island, area }, at) {
                const fields = { preset: preset.field.value };
                /** @type {(radius: number) => Edit} */
                const edit = (radius) => ({ op: "add", kind: "zone", island, at, radius, fields });
                const room = Math.min(...area.map((ring) => footOn(ring, at).distance));
                return {
                    click: () => bench.commit({ edits: [edit(Math.ceil(Math.max(room * ZONE_SHARE, 1)))] }),
                    drag: (press) => circling(bench, at, press, edit),
                };
            },
        }),
    };
}

/** @type {(bench: Workbench) => Tool} */
export function formationTool(bench) {
    const kind = choice("Kind");
    return {
        name: "Formation",
        keys: "M",
        help: "Click on land or at sea, where it belongs to the nearest island. Drag to face it.",
        options: [kind.element],
        reset: () => kind.offer(bench.valuesOf("formation", "kind")),
        ...onIsland(bench, {
            reach: 600,
            label: () => kind.field.value,
            place({ pointer: island }, at) {
                /** @type {(heading?: number) => Edit} */
                const edit = (heading) => {
                    return {
                        op: "add",
                        kind: "formation",
                        island,
                        at,
                        fields: { kind: kind.field.value, heading },
                    };
                };
                return {
                    click: () => bench.commit({ edits: [edit()] }),
                    drag: (press) => facing(at, press, edit),
                };
            },
        }),
    };
}
