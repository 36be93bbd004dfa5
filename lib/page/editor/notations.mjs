// How each shape of value is written in a text box, and read from it.
import { isObject } from "editor/pointers.mjs";
import { allows } from "editor/schema.mjs";

/**
 * @typedef {object} Notation
 * @property {(value: any) => string} write
 * @property {(text: string, schema: Schema) => unknown} read Throws an Error that says what is expected.
 */

/** A value of the wrong type is shown as the file has it. @type {Notation["write"]} */
const plainly = (value) => (typeof value === "string" ? value : JSON.stringify(value));

/**
 * Such as "from 0 to 1", or empty.
 * @param {Schema} schema
 */
export function rangeOf({ minimum, maximum }) {
    const [least, most] = [minimum, maximum].map((bound) =>
        bound?.toLocaleString("en", { maximumFractionDigits: 6 }),
    );
    if (least && most) return `from ${least} to ${most}`;
    return least ? `of ${least} or more` : most ? `of ${most} or less` : "";
}

/** @type {Notation["read"]} */
function readNumber(text, schema) {
    // A decimal comma is taken, but not where it could be the mark between thousands.
    const number = Number(text.replace(/,(?!\d{3}$)/, "."));
    const { minimum = -Infinity, maximum = Infinity } = schema;
    const isWhole = allows(schema, "integer");
    if ((isWhole ? Number.isInteger : Number.isFinite)(number) && number >= minimum && number <= maximum)
        return number;
    throw new Error(`Give a ${isWhole ? "whole " : ""}number ${rangeOf(schema)}`.trim());
}

/**
 * @param {string} text
 * @param {(value: any) => boolean} isRight
 * @param {string} expected
 */
function readJson(text, isRight, expected) {
    let value;
    try {
        value = JSON.parse(text);
    } catch (error) {
        throw new Error(`Give ${expected}. ${/** @type {Error} */ (error).message}`);
    }
    if (!isRight(value)) throw new Error(`Give ${expected}`);
    return value;
}

/** @type {(value: unknown) => boolean} */
const isPoint = (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);

/** @type {(share: number) => string} */
const hexOf = (share) =>
    Math.round(share * 255)
        .toString(16)
        .padStart(2, "0");

/** @type {Record<string, Notation>} */
export const NOTATIONS = {
    text: { write: plainly, read: (text) => text },
    number: { write: (value) => JSON.stringify(value), read: readNumber },
    color: {
        write: (value) => (Array.isArray(value) ? `#${value.map(hexOf).join("")}` : plainly(value)),
        read(text) {
            if (!/^#?[0-9a-f]{6}$/i.test(text)) throw new Error("Give a colour as #rrggbb");
            return `#${text.slice(-6)}`;
        },
    },
    json: {
        write: (value) => JSON.stringify(value, null, 2),
        read: (text) => readJson(text, isObject, 'a JSON object, such as {"loot": 3}'),
    },
    points: {
        write: (value) =>
            [value]
                .flat()
                .map((point) => JSON.stringify(point).replace(",", ", "))
                .join(",\n"),
        read: (text) =>
            readJson(
                `[${text.replace(/,$/, "")}]`,
                (points) => points.every(isPoint),
                "points as [x, z], with commas between",
            ),
    },
};
