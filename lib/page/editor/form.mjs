import { controlFor } from "editor/controls.mjs";
import { Kept } from "editor/kept.mjs";
import { isObject, isWithin } from "editor/pointers.mjs";
import { helpOf, labelOf, Row } from "editor/row.mjs";
import { allows, firstValueOf, shapeOf, shorthandOf } from "editor/schema.mjs";
import { titleOf } from "editor/catalogue.mjs";
import { create } from "page/dom.mjs";

/** @import { Control, Host } from "editor/controls.mjs" */
/** @import { Field } from "editor/field.mjs" */

const FOLDING_SHAPES = ["record", "dictionary", "list", "points", "json"];
/** Past the end of any list, however many edits are still to come. */
const END = Number.MAX_SAFE_INTEGER;

/** The paths that the user has unfolded. They stay so from one selection to the next. @type {Set<string>} */
const unfolded = new Set();

/** @param {Field} field */
function summaryOf({ shape, value, entries, isMixed }) {
    if (isMixed) return "mixed";
    if (shape === "points") return entries.length > 0 ? `${entries.length.toLocaleString("en")} points` : "";
    if (shape === "list") {
        const words = entries.map((entry) => (typeof entry === "object" ? titleOf(entry) : String(entry)));
        return words.every(Boolean) ? words.join(", ") : String(entries.length);
    }
    return (shape === "record" && titleOf(value)) || Object.keys(isObject(value) ? value : {}).join(", ");
}

/** The rows for the fields of one selection. What is folded away is not made. */
export class Form {
    #kept = new Kept();
    #host;
    /** @type {Problem[]} */
    #problems = [];

    /** @param {Host} host */
    constructor(host) {
        this.#host = host;
    }

    /**
     * @param {Field[]} common
     * @param {Field[]} rest They fold away, under "More".
     * @param {Problem[]} problems
     */
    draw(common, rest, problems) {
        this.#kept.startDrawing();
        this.#problems = problems;
        const rows = common.map((field) => this.#rowOf(field));
        if (rest.length === 0) return rows;
        const more = this.#kept.get("more", () => new Row(() => this.#toggle("more")));
        const isOpen = unfolded.has("more");
        more.showName({ label: "More" }, [], isOpen ? "" : rest.map(labelOf).join(", "));
        more.element.classList.add("more");
        const hidden = isOpen ? [] : rest.flatMap((field) => this.#problemsOf(field, true));
        return [
            ...rows,
            more.showContents(hidden, isOpen ? rest.map((field) => this.#rowOf(field)) : undefined),
        ];
    }

    /**
     * @param {Field} field
     * @returns {HTMLElement}
     */
    #rowOf(field) {
        const { path, shape, isEntry, isSet } = field;
        const canFold = FOLDING_SHAPES.includes(shape);
        const isOpen = canFold && unfolded.has(path);
        const row = this.#kept.get(
            `row ${path}`,
            () => new Row(canFold ? () => this.#toggle(path) : undefined),
        );
        const label = labelOf(field);
        const controls = this.#headsOf(field).map((head) => this.#controlOf(head));
        row.showName(
            { label, key: path.slice(1) || String(field.key), help: helpOf(field), isSet },
            controls,
            summaryOf(field),
        );

        const canClear = isEntry ? isSet || field.fallback !== undefined : isSet && !field.isRequired;
        const title = isEntry ? `Remove ${label} from ${labelOf(field.parent ?? field)}` : `Clear ${label}`;
        row.offerClear(title, canClear ? () => this.#host.set(field, undefined) : undefined);

        const isText = shape === "points" || shape === "json";
        const body = isOpen && isText ? this.#controlOf(field) : undefined;
        const complaints = [...controls, body].flatMap((control) =>
            control?.complaint ? [{ severity: "error", message: control.complaint }] : [],
        );
        const children = body ? [body.element] : isOpen ? this.#childrenOf(field) : undefined;
        return row.showContents([...complaints, ...this.#problemsOf(field, !isOpen || isText)], children);
    }

    /**
     * The fields whose controls stand on the field's own line.
     * @param {Field} field
     */
    #headsOf(field) {
        const { shape, schema } = field;
        if (shape === "tuple") return Array.from({ length: schema.minItems ?? 0 }, (_, i) => field.child(i));
        const shorthand = shorthandOf(schema);
        if (shorthand) return [field.child(shorthand)];
        return !FOLDING_SHAPES.includes(shape) || allows(schema, "boolean") ? [field] : [];
    }

    /** @param {Field} field */
    #controlOf(field) {
        const control = this.#kept.get(`control ${field.path}`, () => controlFor(field, this.#host));
        const { parent } = field;
        const isPart = parent && (typeof field.key === "number" || field.key === shorthandOf(parent.schema));
        control.input.ariaLabel = isPart ? `${labelOf(parent)} ${labelOf(field)}` : labelOf(field);
        control.input.dataset.path = field.path;
        control.show(field);
        return control;
    }

    /** @param {Field} field */
    #childrenOf(field) {
        if (field.shape === "dictionary") return this.#entriesOf(field);
        if (field.shape === "list") return this.#elementsOf(field);
        const members = field.members().filter(({ key }) => key !== shorthandOf(field.schema));
        return members.map((member) => this.#rowOf(member));
    }

    /** @param {Field} list */
    #elementsOf(list) {
        const { schema, entries, path } = list;
        const { items = {}, maxItems = Infinity } = schema;
        const rows = entries.map((_, i) => this.#rowOf(list.child(i)));
        if (entries.length >= maxItems) return rows;
        // A word or a number is added by typing it in one more row.
        if (!FOLDING_SHAPES.includes(shapeOf(items)) && !list.isMixed)
            return [...rows, this.#rowOf(list.child(entries.length))];
        const add = this.#kept.get(`add ${path}`, () => create("button", { className: "add" }, "Add"));
        add.ariaLabel = `Add to ${labelOf(list)}`;
        add.onclick = () => {
            unfolded.add(list.child(entries.length).path);
            this.#host.set(list.child(END), firstValueOf(items, list.place));
        };
        return [...rows, add];
    }

    /** @param {Field} dictionary */
    #entriesOf(dictionary) {
        const { path, slots } = dictionary;
        /** Names that are typed, and have no value in the map yet. */
        const named = this.#kept.get(`named ${path}`, () => /** @type {Set<string>} */ (new Set()));
        const keys = slots.flatMap(({ value }) => Object.keys(isObject(value) ? value : {}));
        for (const key of keys) named.delete(key);
        const input = this.#kept.get(`add ${path}`, () =>
            create("input", { className: "add", placeholder: "Add a name…", spellcheck: false }),
        );
        input.ariaLabel = `Add to ${labelOf(dictionary)}`;
        input.onchange = async () => {
            const entry = dictionary.child(input.value.trim());
            input.value = "";
            if (entry.key === "") return;
            unfolded.add(entry.path);
            if (entry.shape !== "record") named.add(String(entry.key));
            else if (!entry.isSet) await this.#host.set(entry, firstValueOf(entry.schema, entry.place));
            this.#host.redraw();
            const made = input.parentElement?.querySelector(`[data-path^="${CSS.escape(entry.path)}"]`);
            if (made instanceof HTMLElement) made.focus();
        };
        return [...[...new Set([...keys, ...named])].map((key) => this.#rowOf(dictionary.child(key))), input];
    }

    /**
     * @param {Field} field
     * @param {boolean} isWhole Whether to count those of what it holds, which has no rows to show them.
     */
    #problemsOf(field, isWhole) {
        if (isWhole) return this.#problems.filter(({ pointer }) => isWithin(pointer, field.pointers));
        const onItsLine = [field, ...this.#headsOf(field)];
        return this.#problems.filter(({ pointer }) =>
            onItsLine.some(({ pointers }) => pointers.has(pointer)),
        );
    }

    /** @param {string} path */
    #toggle(path) {
        if (!unfolded.delete(path)) unfolded.add(path);
        this.#host.redraw();
    }
}
