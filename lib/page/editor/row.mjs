import { arrange } from "editor/kept.mjs";
import { rangeOf } from "editor/notations.mjs";
import { create, setText } from "page/dom.mjs";

/** @import { Control } from "editor/controls.mjs" */
/** @import { Field } from "editor/field.mjs" */

/**
 * A key in words, such as "Safe zone radius". Names that the user or the game gave stay as they are.
 * @param {Field} field
 */
export function labelOf({ key, parent }) {
    if (typeof key === "number") return String(key + 1);
    if (parent?.shape === "dictionary" || /^[A-Z]/.test(key)) return key;
    return key[0].toUpperCase() + key.slice(1).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/**
 * What a field means, its range and its default.
 * @param {Field} field
 */
export function helpOf({ schema, fallback, shape }) {
    const range = rangeOf(schema);
    const isPlain = fallback !== undefined && (typeof fallback !== "object" || shape === "tuple");
    return [schema.description, range && `A number ${range}.`, isPlain && `Default: ${fallback}.`]
        .filter(Boolean)
        .join(" ");
}

/** A field's line in the panel: its name, its inputs, a button that clears it, its problems, and what it holds. */
export class Row {
    #name;
    #inputs = create("div", { className: "inputs" });
    #summary = create("span", { className: "summary" });
    #clear = create("button", { className: "clear" }, "×");
    #line;
    #problems = create("div", { className: "complaints" });
    #children = create("div", { className: "children" });
    element = create("div", { className: "field" });

    /** @param {(() => void) | undefined} toggle Folds or unfolds a row that has children. */
    constructor(toggle) {
        this.#name = toggle
            ? create("button", { className: "name fold", onclick: toggle })
            : create("label", { className: "name" });
        this.#line = create("div", { className: "row" }, this.#name, this.#inputs, this.#clear);
        this.#clear.hidden = true;
    }

    /**
     * @param {{label: string, key?: string, help?: string, isSet?: boolean}} name
     * @param {Control[]} controls
     * @param {string} summary Stands where there are no controls.
     */
    showName({ label, key = "", help = "", isSet = false }, controls = [], summary = "") {
        setText(this.#name, label);
        setText(this.#summary, summary);
        this.#line.classList.toggle("set", isSet);
        Object.assign(this.#line.dataset, { key, help });
        for (const { input } of controls) input.ariaDescription = help;
        if (this.#name instanceof HTMLLabelElement) this.#name.onclick = () => controls[0]?.input.focus();
        arrange(this.#inputs, controls.length > 0 ? controls.map(({ element }) => element) : [this.#summary]);
    }

    /**
     * @param {string} title
     * @param {(() => void) | undefined} clear
     */
    offerClear(title, clear) {
        Object.assign(this.#clear, { title, ariaLabel: title, hidden: !clear });
        this.#clear.onclick = () => {
            clear?.();
            // The button is about to vanish, and would take the focus with it.
            const next = this.#line.querySelector("input, select, .fold");
            if (next instanceof HTMLElement) next.focus();
        };
    }

    /**
     * @param {{severity: string, message: string}[]} problems
     * @param {Element[] | undefined} children Undefined while it is folded.
     */
    showContents(problems, children) {
        const severity =
            problems.find((each) => each.severity === "error")?.severity ?? problems[0]?.severity;
        this.element.dataset.severity = severity ?? "";
        for (const input of this.#inputs.querySelectorAll("input, select"))
            input.ariaInvalid = String(severity === "error");
        showMessages(this.#problems, problems);
        if (this.#name instanceof HTMLButtonElement) this.#name.ariaExpanded = String(children !== undefined);
        return arrange(this.element, [
            this.#line,
            this.#problems,
            children && arrange(this.#children, children),
        ]);
    }
}

const MOST_MESSAGES = 3;

/**
 * @param {HTMLElement} box
 * @param {{severity: string, message: string}[]} problems
 */
export function showMessages(box, problems) {
    const shown = problems.slice(0, MOST_MESSAGES);
    if (box.textContent === shown.map(({ message }) => message).join("")) return;
    box.replaceChildren(
        ...shown.map(({ severity, message }) => create("p", { className: severity }, message)),
    );
}
