import { byId, create, setText } from "page/dom.mjs";
import { boxOf, boxOfAll, withoutStrays } from "page/plane.mjs";

/** @typedef {{name: string, what: string, place: () => Box | null}} Entry */

/**
 * @param {ChartData} data
 * @returns {Entry[]}
 */
function entriesOf({ islands, sketches, features, regions, hasNamedRegions }) {
    /** @type {(name: string | undefined, what: string, ...lines: Line[]) => Entry} */
    const entry = (name = "", what, ...lines) => ({
        name,
        what,
        place: () => (lines.some((line) => line.length > 0) ? boxOfAll(lines.map(withoutStrays)) : null),
    });
    return [
        ...islands.map(({ id, rings }) => entry(id, "island", rings[0])),
        ...sketches.map(({ id, rings }) => entry(id, "broken island", rings[0])),
        ...[...islands, ...sketches].map(({ id, city, rings }) => entry(city, `city on ${id}`, rings[0])),
        ...features.map(({ id, kind, lock, at, outline }) =>
            entry(id, lock ? `${kind}, ${lock}` : kind, at, outline),
        ),
        ...(hasNamedRegions ? regions : []).map(({ id, outline }) => entry(id, "region", outline)),
    ].filter(({ name }) => name);
}

/** The field that goes to a thing by its name. Each Enter goes on to the next that matches. */
export class Search {
    #input = /** @type {HTMLInputElement} */ (byId("find"));
    /** @type {ChartData | undefined} */
    #data;
    /** How many matches of the present text have been visited. */
    #visited = 0;
    #offered = "";
    #goTo;

    /** @param {(place: Box) => void} goTo */
    constructor(goTo) {
        this.#goTo = goTo;
        this.#input.onfocus = () => this.#suggest();
        this.#input.oninput = (event) => {
            this.#visited = 0;
            setText(byId("found"), "");
            // Browsers differ in what they say of a choice from the suggestions.
            if (!(event instanceof InputEvent) || event.inputType === "insertReplacementText")
                this.#visitNext();
        };
        this.#input.onkeydown = (event) => {
            if (event.key === "Enter" && !event.isComposing) this.#visitNext();
        };
    }

    /** @param {ChartData} data */
    offer(data) {
        this.#data = data;
        if (document.activeElement === this.#input) this.#suggest();
    }

    #suggest() {
        const names = [...new Set(this.#data ? entriesOf(this.#data).map(({ name }) => name) : [])];
        if (names.join("\n") === this.#offered) return;
        this.#offered = names.join("\n");
        byId("names").replaceChildren();
        for (const value of names) byId("names").append(create("option", { value }));
    }

    /**
     * A whole name comes first. What is too broken to have a name is found by the words of its problems.
     * @param {string} typed In lower case.
     * @returns {Entry[]}
     */
    #matchesOf(typed) {
        if (!this.#data) return [];
        const named = entriesOf(this.#data).filter(({ name }) => name.toLowerCase().includes(typed));
        if (named.length > 0)
            return named.sort(
                (a, b) => +(b.name.length === typed.length) - +(a.name.length === typed.length),
            );
        return this.#data.problems
            .filter(
                ({ otherFile, message, excerpt }) =>
                    !otherFile && `${message} ${excerpt.join("")}`.toLowerCase().includes(typed),
            )
            .map(({ code, line, area }) => ({
                name: code,
                what: `problem at line ${line}`,
                place: () => area && boxOf(area),
            }));
    }

    #visitNext() {
        const typed = this.#input.value.trim();
        if (!typed) return;
        const matches = this.#matchesOf(typed.toLowerCase());
        byId("found").className = matches.length > 0 ? "" : "warning";
        if (matches.length === 0) return setText(byId("found"), `Nothing is named "${typed}"`);
        const index = this.#visited++ % matches.length;
        const { name, what, place } = matches[index];
        const box = place();
        const words = [
            `${name}: ${what}`,
            !box && "it has no place on the chart",
            matches.length > 1 && `${index + 1} of ${matches.length}, Enter for the next`,
        ];
        setText(byId("found"), words.filter(Boolean).join(" · "));
        if (box) this.#goTo(box);
    }
}
