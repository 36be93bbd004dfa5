// The list of a map's things, in which the keyboard selects them. The search box narrows it.
import { arrange, Kept } from "editor/kept.mjs";
import { keysOf, valueAt } from "editor/pointers.mjs";
import { allThings, boxOfThings, nounOf, titleOf } from "editor/catalogue.mjs";
import { byId, create, setText } from "page/dom.mjs";
import { meet } from "page/plane.mjs";

/** @import { Session } from "editor/session.mjs" */
/** @import { Viewer } from "page/viewer.mjs" */

/** More would slow every edit of a large map. */
const MOST_ROWS = 1000;
const LIST_KEYS = /^(Arrow|Page|Home|End)/;

/**
 * @param {MapDocument | null} document
 * @param {string} thing
 */
function labelOf(document, thing) {
    const value = valueAt(document, thing);
    const noun = nounOf(thing) === "feature" ? value?.kind : nounOf(thing);
    return [titleOf(value), noun, value?.cityId].filter(Boolean).join(" · ");
}

/**
 * @param {Session} session
 * @param {Viewer} viewer
 * @param {HTMLElement} sheet
 */
export function buildThingList(session, viewer, sheet) {
    const search = /** @type {HTMLInputElement} */ (byId("find"));
    const list = create("select", { id: "things", multiple: true, ariaLabel: "Things" });
    const note = create("p", { className: "note" });
    const kept = new Kept();
    sheet.append(list, note);

    const draw = () => {
        if (sheet.hidden) return;
        const { document, selection } = session;
        const typed = search.value.trim().toLowerCase();
        /** @type {(thing: string) => boolean} */
        const isSought = (thing) => labelOf(document, thing).toLowerCase().includes(typed);
        const found = allThings(document).filter(
            (thing) => !typed || isSought(thing) || isSought(thing.split("/", 3).join("/")),
        );
        const selected = new Set(selection);
        kept.startDrawing();
        const options = found
            .filter((thing, i) => i < MOST_ROWS || thing === selection[0])
            .map((value) => {
                const className = keysOf(value).length > 2 ? "nested" : "";
                const option = kept.get(value, () => create("option", { value, className }));
                setText(option, labelOf(document, value));
                if (option.selected !== selected.has(value)) option.selected = selected.has(value);
                return option;
            });
        arrange(list, options);
        const more = found.length - options.length;
        note.textContent = more > 0 ? `${more.toLocaleString("en")} more: type a name above` : "";
    };
    const goToSelection = () => {
        if (session.selection.length > 0) viewer.goTo(boxOfThings(session.document, session.selection));
    };

    list.onchange = () => {
        session.select([...list.selectedOptions].map(({ value }) => value));
        if (!meet(boxOfThings(session.document, session.selection), viewer.chart.view.area(0)))
            goToSelection();
    };
    list.ondblclick = goToSelection;
    list.onkeydown = (event) => {
        if (event.key === "Enter") goToSelection();
        if (event.key === "Enter" || LIST_KEYS.test(event.key)) event.stopPropagation();
    };
    search.addEventListener("input", draw);
    session.addEventListener("selection", draw);
    new MutationObserver(draw).observe(sheet, { attributeFilter: ["hidden"] });
}
