// The inputs of the panel. Each lasts from one drawing to the next, and is shown the field anew each time.
import { whileBusy } from "editor/activity.mjs";
import { NOTATIONS } from "editor/notations.mjs";
import { areEqual } from "editor/pointers.mjs";
import { isSameWord } from "editor/schema.mjs";
import { create, setText } from "page/dom.mjs";

/** @import { Field } from "editor/field.mjs" */

/**
 * @typedef {object} Host What the panel does for its controls.
 * @property {(field: Field, value: unknown) => Promise<boolean>} set False if it was refused. Undefined clears.
 * @property {(field: Field) => Promise<string[]>} suggest
 * @property {() => void} redraw
 *
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {HTMLElement} input What takes the focus.
 * @property {(field: Field) => void} show
 * @property {string} [complaint] Why what was typed cannot be used.
 */

const MIXED = "mixed";
let lists = 0;

/** A text box. What is typed stays until Enter or leaving the box commits it, or Escape drops it. */
class TextControl {
    complaint = "";
    #field;
    #host;
    #notation;
    /** Edits that are under way. Until they end, the document is older than the text. */
    #pending = 0;
    #unit = create("span", { className: "unit" });

    /**
     * @param {Field} field
     * @param {Host} host
     */
    constructor(field, host) {
        this.#field = field;
        this.#host = host;
        this.#notation = NOTATIONS[field.shape];
        const isLong = field.shape === "json" || field.shape === "points";
        this.input = isLong ? create("textarea", { rows: 6 }) : create("input", { autocomplete: "off" });
        this.input.spellcheck = false;
        this.element = create("span", { className: `box ${field.shape}` }, this.input, this.#unit);
        this.input.oninput = () => this.input.classList.add("typed");
        this.input.onchange = () => this.#commit();
        this.input.onkeydown = (event) => {
            if (event.key === "Escape") this.#revert();
            if (event.key === "Enter" && !event.isComposing && (!isLong || event.ctrlKey)) this.#commit();
        };
        if (field.shape === "text") this.#offerSuggestions();
    }

    /** @param {Field} field */
    show(field) {
        this.#field = field;
        const { write } = this.#notation;
        const { value, fallback, isMixed, schema, parent } = field;
        const unset = field.isEntry && typeof field.key === "number" ? "Add…" : "";
        this.input.placeholder = isMixed ? MIXED : fallback === undefined ? unset : write(fallback);
        this.#unit.textContent =
            field.shape === "number" ? (schema["x-unit"] ?? parent?.schema["x-unit"] ?? "") : "";
        const text = value === undefined ? "" : write(value);
        if (!this.#isTyped && this.#pending === 0 && this.input.value !== text) this.input.value = text;
    }

    get #isTyped() {
        return this.input.classList.contains("typed");
    }

    async #commit() {
        if (!this.#isTyped) return;
        const field = this.#field;
        const text = this.input.value.trim();
        let value;
        try {
            if (text === "" && field.isRequired) throw new Error("This needs a value");
            value = text === "" ? undefined : this.#notation.read(text, field.schema);
        } catch (error) {
            this.complaint = /** @type {Error} */ (error).message;
            // A drawing that takes this box away commits it, and must not be entered again.
            return queueMicrotask(this.#host.redraw);
        }
        this.complaint = "";
        this.input.classList.remove("typed");
        this.#pending++;
        if (!(await this.#host.set(field, value))) this.input.classList.add("typed");
        this.#pending--;
        this.#host.redraw();
    }

    #revert() {
        if (!this.#isTyped) return this.input.blur();
        this.complaint = "";
        this.input.classList.remove("typed");
        this.#host.redraw();
    }

    #offerSuggestions() {
        const list = create("datalist", { id: `suggestions-${++lists}` });
        this.element.append(list);
        this.input.setAttribute("list", list.id);
        this.input.onfocus = async () => {
            const names = await whileBusy(this.#host.suggest(this.#field));
            list.replaceChildren(...names.map((value) => create("option", { value })));
        };
    }
}

/**
 * @param {Field} first
 * @param {Host} host
 * @returns {Control}
 */
function colorControl(first, host) {
    const box = new TextControl(first, host);
    const well = create("input", { type: "color", ariaLabel: "Pick a colour" });
    box.element.prepend(well);
    // While the picker is open, the text leads and the document follows only at its end.
    well.oninput = () => {
        box.input.value = well.value;
        box.input.dispatchEvent(new Event("input"));
    };
    well.onchange = () => box.input.dispatchEvent(new Event("change"));
    return {
        element: box.element,
        input: box.input,
        get complaint() {
            return box.complaint;
        },
        show(field) {
            box.show(field);
            const color = box.input.value || box.input.placeholder;
            well.value = /^#[0-9a-f]{6}$/i.test(color) ? color : "#000000";
        },
    };
}

/**
 * @param {Field} field
 * @param {Host} host
 * @returns {Control}
 */
function choiceControl(field, host) {
    const choices = field.schema.enum ?? [];
    const blank = create("option", { value: "" });
    const options = choices.map((value) => create("option", { value }, value));
    const input = create("select", {}, blank, ...options);
    let pending = 0;
    input.onchange = async () => {
        pending++;
        await host.set(field, input.value || undefined);
        pending--;
        host.redraw();
    };
    /** @param {Field} latest */
    const show = (latest) => {
        field = latest;
        const { value, fallback, isMixed, isRequired } = field;
        const chosen = choices.find((choice) => isSameWord(choice, value));
        const isWrong = value !== undefined && !chosen;
        const unset = fallback === undefined ? "none" : `${fallback} (default)`;
        const label = isMixed ? MIXED : isWrong ? String(value) : unset;
        setText(blank, label);
        for (const option of options) option.hidden = option.disabled = !field.offers(option.value);
        blank.hidden = blank.disabled = isRequired || isMixed || isWrong;
        if (pending === 0 && input.value !== (chosen ?? "")) input.value = chosen ?? "";
        input.classList.toggle("unset", !chosen);
    };
    return { element: input, input, show };
}

/**
 * @param {Field} field
 * @param {Host} host
 * @returns {Control}
 */
function switchControl(field, host) {
    const input = create("input", { type: "checkbox" });
    let pending = 0;
    input.onchange = async () => {
        const isDefault = field.slots.every(({ fallback }) => areEqual(fallback ?? false, input.checked));
        pending++;
        await host.set(field, isDefault ? undefined : input.checked);
        pending--;
        host.redraw();
    };
    /** @param {Field} latest */
    const show = (latest) => {
        field = latest;
        if (pending > 0) return;
        const states = new Set(field.slots.map(({ value, fallback }) => Boolean(value ?? fallback)));
        input.indeterminate = states.size > 1;
        input.checked = !states.has(false);
    };
    return { element: input, input, show };
}

/**
 * @param {Field} field A record gets the switch that turns it on.
 * @param {Host} host
 * @returns {Control}
 */
export function controlFor(field, host) {
    if (field.shape === "choice") return choiceControl(field, host);
    if (field.shape === "switch" || field.shape === "record") return switchControl(field, host);
    return field.shape === "color" ? colorControl(field, host) : new TextControl(field, host);
}
