// Puts the editor's bars and docks round the preview's chart, and moves the preview's sidebar into a tab.
import { byId, create } from "page/dom.mjs";

/** A narrower window has one dock, so that the chart keeps most of it. */
const WIDE = matchMedia("(min-width: 1400px)");
/** @type {Record<string, number>} */
const TAB_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @typedef {{name: string, tab: HTMLButtonElement, page: HTMLElement}} Sheet */
/** @typedef {ReturnType<typeof buildFrame>} Frame */

/** Sheets that share a side of the window, one at a time. */
class Dock {
    /** @type {Sheet[]} */
    sheets = [];
    #tabs = create("div", { role: "tablist" });

    /** @param {string} id */
    constructor(id) {
        this.element = create("section", { id, className: "dock" });
        this.#tabs.onkeydown = (event) => {
            if (!(event.key in TAB_STEPS)) return;
            event.preventDefault();
            const now = this.sheets.findIndex(({ tab }) => tab === event.target);
            const next = this.sheets[(now + TAB_STEPS[event.key] + this.sheets.length) % this.sheets.length];
            this.show(next);
            next.tab.focus();
        };
    }

    /** @param {Sheet[]} sheets */
    hold(sheets) {
        this.sheets = sheets;
        this.#tabs.replaceChildren(...sheets.map(({ tab }) => tab));
        this.element.replaceChildren(this.#tabs, ...sheets.map(({ page }) => page));
        this.element.hidden = sheets.length === 0;
        for (const sheet of sheets) sheet.tab.onclick = () => this.show(sheet);
        this.show(sheets[0]);
    }

    /** @param {Sheet} shown */
    show(shown) {
        for (const sheet of this.sheets) {
            sheet.page.hidden = sheet !== shown;
            sheet.tab.ariaSelected = String(sheet === shown);
            sheet.tab.tabIndex = sheet === shown ? 0 : -1;
        }
    }
}

/**
 * @param {string} name
 * @param {Element[]} contents
 * @returns {Sheet}
 */
function sheetOf(name, ...contents) {
    const id = `${name.toLowerCase()}-sheet`;
    return {
        name,
        tab: create("button", { role: "tab" }, name),
        page: create("div", { id, role: "tabpanel", ariaLabel: name }, ...contents),
    };
}

export function buildFrame() {
    const properties = sheetOf("Properties");
    const things = sheetOf("Things", byId("find"), byId("found"));
    const layers = sheetOf("Layers", byId("switches"));
    const problems = sheetOf("Problems", /** @type {Element} */ (document.querySelector("aside")));
    const [left, right] = [new Dock("left-dock"), new Dock("right-dock")];
    const arrange = () => {
        left.hold(WIDE.matches ? [problems, things, layers] : []);
        right.hold(WIDE.matches ? [properties] : [properties, problems, things, layers]);
    };
    WIDE.onchange = arrange;
    arrange();

    const parts = {
        menuBar: create("div", { id: "menu-bar" }),
        toolbar: create("div", { id: "toolbar", role: "toolbar", ariaLabel: "Tools" }),
        options: create("div", { id: "options" }),
        banner: create("div", { id: "banner", role: "alert", hidden: true }),
        statusBar: create("div", { id: "status-bar" }),
    };
    const tools = create("div", { id: "tool-bars" }, parts.toolbar, parts.options);
    document.body.prepend(parts.menuBar, parts.banner, tools, left.element);
    document.body.append(right.element, parts.statusBar);
    return {
        ...parts,
        properties: properties.page,
        things: things.page,
        problemsTab: problems.tab,
        toggleDocks: () => document.body.classList.toggle("undocked"),
        /** @param {string} name Of a sheet. */
        reveal(name) {
            document.body.classList.remove("undocked");
            for (const dock of [left, right])
                for (const sheet of dock.sheets) if (sheet.name === name) dock.show(sheet);
        },
    };
}
