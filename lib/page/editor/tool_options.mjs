// The small fields beside a tool's help.
import { create } from "page/dom.mjs";

/**
 * @param {string} name
 * @param {string[]} values
 */
export function choice(name, values = []) {
    const field = create("select", { ariaLabel: name });
    /** @param {string[]} offered */
    const offer = (offered) => {
        const chosen = field.value;
        field.replaceChildren(...offered.map((value) => new Option(value, value, false, value === chosen)));
    };
    offer(values);
    return { element: create("label", {}, name, field), field, offer };
}

/**
 * Its `value` gives the first value while the field holds none that is in range. With a `placeholder`, it starts empty.
 * @param {string} name
 * @param {{value: number, min: number, max: number, step?: number, unit?: string, isSlider?: boolean, placeholder?: string}} range
 */
export function quantity(name, { value, min, max, step, unit = "", isSlider = false, placeholder = "" }) {
    const field = create("input", {
        type: isSlider ? "range" : "number",
        ariaLabel: name,
        required: !placeholder,
        min: `${min}`,
        max: `${max}`,
        step: `${step ?? "any"}`,
        value: placeholder ? "" : `${value}`,
        placeholder,
    });
    return {
        element: create("label", {}, name, field, unit),
        field,
        value: () => (field.value && field.validity.valid ? field.valueAsNumber : value),
    };
}

/**
 * @param {string} name
 * @param {() => void} onclick
 */
export function button(name, onclick) {
    return create("button", { type: "button", onclick }, name);
}
