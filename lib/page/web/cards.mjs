// The entries of the sidebar's lists.
import { create } from "page/dom.mjs";
import { boxOf } from "page/plane.mjs";

/** @import { Item } from "page/lists.mjs" */
/** @typedef {(place: Box) => void} GoTo */

/**
 * One that leads nowhere still takes the focus, so that a keyboard can reach it and scroll to it.
 * @param {string} className
 * @param {(() => void) | null} onclick
 * @param {string} title
 * @param {Node[]} parts
 */
function card(className, onclick, title, ...parts) {
    const properties = { className: `card ${className}`, ariaDisabled: String(!onclick), onclick };
    return create("li", { className }, create("button", properties, create("strong", {}, title), ...parts));
}

/**
 * @param {"error" | "warning" | "route"} look
 * @param {string} title
 * @param {string} text
 * @param {(() => void) | null} onclick
 * @returns {Item}
 */
export function plainCard(look, title, text, onclick = null) {
    return {
        key: title,
        content: [look, text],
        make: () => card(look, onclick, title, create("span", {}, text)),
    };
}

/**
 * @param {string} text
 * @returns {Item}
 */
export function footnote(text) {
    return { key: text, content: text, make: () => create("li", { className: "footnote" }, text) };
}

/**
 * @param {Problem} problem
 * @param {{goTo: GoTo, pick?: () => void, fix?: () => void}} actions
 */
export function problemCard(problem, { goTo, pick, fix }) {
    const { severity, code, otherFile, message, hint, excerpt, area, note } = problem;
    /** @type {(remark: Remark) => string} */
    const placeOf = ({ line, column }) => `${otherFile ? `${otherFile}:` : "line "}${line}:${column}`;
    const open = () => {
        if (area) goTo(boxOf(area));
        pick?.();
    };
    const item = card(
        severity,
        area || pick ? open : null,
        `${severity}[${code}] · ${placeOf(problem)}`,
        create("span", {}, message),
        create("code", {}, excerpt[0], create("mark", {}, excerpt[1]), excerpt[2]),
        ...(note ? [create("small", { className: "note" }, `Note, ${placeOf(note)}: ${note.message}`)] : []),
        create("small", {}, `Hint: ${hint}`),
    );
    const noted = note?.area;
    if (fix && problem.fix) item.append(create("button", { className: "fix", onclick: fix }, problem.fix));
    if (noted)
        item.append(
            create("button", { className: "action", onclick: () => goTo(boxOf(noted)) }, "Go to the note"),
        );
    return item;
}

/**
 * @param {Voyage} voyage
 * @param {string} color That of its line on the chart.
 * @param {GoTo} goTo
 */
export function voyageCard({ title, outcome, isFound, points, obstacles, blocker }, color, goTo) {
    const onclick = points.length > 0 ? () => goTo(boxOf(blocker?.middle ?? points)) : null;
    const whenFound = obstacles.length > 0 ? "warning" : "route";
    const item = card(isFound ? whenFound : "error", onclick, title, create("span", {}, outcome));
    if (isFound) item.style.setProperty("--stripe", color);
    return item;
}
