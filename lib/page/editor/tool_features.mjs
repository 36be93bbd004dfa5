// The tools for what lies between the islands: features, gates, links and routes.
import { drawHandle, drawLength, drawReadout, drawRuler, drawThings, LOOKS } from "editor/marks.mjs";
import { distance, minus, plus, times, toMillimetres } from "editor/measures.mjs";
import { Pen } from "editor/pen.mjs";
import { button, choice, quantity } from "editor/tool_options.mjs";
import { circling, facing } from "editor/tool_place.mjs";
import { notify } from "page/dom.mjs";
import { unit } from "page/plane.mjs";

/** @import { Gesture, Proposal, Tool, Workbench } from "editor/workbench.mjs" */

/** Pixels by which the end of a gate may fall short of a shore, and still be taken on to it. */
const SHORTFALL = 30;

/** @type {(bench: Workbench) => Tool} */
export function featureTool(bench) {
    const kind = choice("Kind");
    const shape = choice("Shape", ["circle", "polygon"]);
    /** @type {(members: object) => Edit} */
    const adding = (members) => ({ op: "add", kind: "feature", featureKind: kind.field.value, ...members });
    const outline = new Pen(bench, {
        isClosed: true,
        look: () => LOOKS.ghost,
        edits: (polygon) => [adding({ polygon })],
    });
    const route = new Pen(bench, {
        isClosed: false,
        look: () => LOOKS.selected,
        edits: ([at, ...path]) => [adding({ at, fields: { path } })],
    });
    const hasShapes = () => !["spawn", "mover"].includes(kind.field.value);
    const pen = () => {
        if (kind.field.value === "mover") return route;
        return hasShapes() && shape.field.value === "polygon" ? outline : undefined;
    };

    function reset() {
        kind.offer(bench.valuesOf("feature", "kind"));
        shape.element.hidden = !hasShapes();
        outline.reset();
        route.reset();
    }
    for (const { field } of [kind, shape]) field.addEventListener("change", reset);

    /** @type {(at: Point) => Gesture} */
    const placing = (at) => ({
        click: () => bench.commit({ edits: [adding({ at })] }),
        drag: (press) =>
            kind.field.value === "spawn"
                ? facing(at, press, (heading) => adding({ at, fields: { heading } }))
                : circling(bench, at, press, (radius) => adding({ at, radius })),
    });

    return {
        name: "Feature",
        keys: "F",
        get help() {
            if (pen() === route) return "Click where it starts and each stop of its path, then press Enter.";
            if (pen()) return "Click its corners. Enter or the first point closes it.";
            return `Click to place it, or drag ${hasShapes() ? "out its radius" : "the way that it faces"}.`;
        },
        options: [kind.element, shape.element],
        reset,
        press: (press, isDouble) => pen()?.press(press, isDouble) ?? placing(bench.snapping.point(press)),
        takeKey: (key) => pen()?.takeKey(key) ?? false,
        draw(painter, pointer) {
            if (pen()) pen()?.draw(painter, pointer);
            else if (pointer) drawHandle(painter, bench.snapping.point(pointer), LOOKS.picked);
        },
    };
}

/** @type {(bench: Workbench) => Tool} */
export function gateTool(bench) {
    const { snapping, things } = bench;
    const thickness = quantity("Thickness", { value: 10, min: 0.1, max: 1000, unit: "m" });

    /**
     * An end at sea is taken on to land that is just ahead, since a ship would find any gap.
     * @param {Point} end
     * @param {Point} outward
     */
    function landed(end, outward) {
        for (let pixels = 0; pixels <= SHORTFALL; pixels++) {
            const point = plus(end, times(outward, bench.metres(pixels)));
            if (things.islandAt(point))
                return pixels === 0 ? end : plus(point, times(outward, thickness.value()));
        }
        return end;
    }

    /** @type {(start: Point, end: Point) => Proposal} */
    function gate(start, end) {
        const along = unit(minus(end, start));
        const [from, to] = [landed(start, times(along, -1)), landed(end, along)];
        const aside = times([along[1], -along[0]], thickness.value() / 2);
        const corners = [plus(from, aside), plus(to, aside), minus(to, aside), minus(from, aside)];
        const polygon = corners.map(
            thickness.value() < 4 ? toMillimetres : (corner) => snapping.tidyPoint(corner),
        );
        return {
            edits:
                distance(start, end) > 0
                    ? [{ op: "add", kind: "feature", featureKind: "barrier", polygon }]
                    : [],
            draw(painter) {
                painter.rings([polygon.flat()], LOOKS.ghost);
                drawLength(painter, from, to);
            },
        };
    }

    return {
        name: "Gate",
        keys: "G",
        help: "Drag across a strait, from shore to shore. Then link a switch or a key to it.",
        options: [thickness.element],
        press: (start) => ({
            click: () => notify("Drag from one shore to the other."),
            drag: (press) => gate(snapping.point(start), snapping.point(press)),
        }),
    };
}

/** @type {(bench: Workbench) => Tool} */
export function linkTool(bench) {
    /** @param {Point} point */
    const featureAt = (point) => bench.things.at(point).find(({ kind }) => kind === "feature");

    /** @type {Tool["press"]} */
    function press({ point: start }) {
        const from = featureAt(start);
        const explain = () => notify("Drag from one feature to another.");
        if (!from) return { click: explain };
        /** @type {Gesture["drag"]} */
        const drag = ({ point }) => {
            const under = featureAt(point);
            const to = under?.pointer === from.pointer ? undefined : under;
            /** @type {Proposal["draw"]} */
            const draw = (painter) => {
                drawThings(painter, to ? [from, to] : [from], LOOKS.selected);
                painter.lines([[...(from.at ?? start), ...(to?.at ?? point)]], LOOKS.selected);
                if (to) drawReadout(painter, point, `${from.name} → ${to.name}`);
            };
            // It is not tried on the way, where the pointer passes over features that cannot be linked.
            const done = () => bench.commit({ edits: [{ op: "link", from: from.pointer, to: to?.pointer }] });
            return { draw, done: to ? done : explain };
        };
        return { click: explain, drag };
    }

    return {
        name: "Link",
        keys: "N",
        help: "Drag from a switch to its gate, from a portal to its spawn, or from a pickup to what needs it.",
        press,
        draw(painter, pointer) {
            const feature = pointer && featureAt(pointer.point);
            if (feature) drawThings(painter, [feature], LOOKS.hovered);
        },
    };
}

/** @type {(bench: Workbench) => Tool} */
export function routeTool(bench) {
    const { session, snapping } = bench;
    /** @type {Point | undefined} */
    let start;
    /** @type {(from: Point, to: Point) => void} */
    const finish = (from, to) => {
        start = undefined;
        session.route(from, to);
    };
    return {
        name: "Route",
        keys: "T",
        help: "Click two points of the sea for a ship's route. The line between them is a ruler.",
        options: [button("Clear routes", () => session.clearRoutes())],
        reset: () => (start = undefined),
        press(press) {
            const at = snapping.point(press);
            return {
                click: () => (start ? finish(start, at) : (start = at)),
                drag: (now) => ({
                    draw: (painter) => drawRuler(painter, [at, snapping.point(now)]),
                    done: () => finish(at, snapping.point(now)),
                }),
            };
        },
        takeKey(key) {
            const cancels = Boolean(start) && key !== "Enter";
            if (cancels) start = undefined;
            return cancels;
        },
        draw: (painter, pointer) =>
            start && drawRuler(painter, [start, pointer ? snapping.point(pointer) : start]),
    };
}
