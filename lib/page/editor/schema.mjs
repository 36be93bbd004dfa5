// What the map's schema says of a value: its shape, its defaults, and how to start a new one.
import { isObject, keysOf, memberOf, valueAt } from "editor/pointers.mjs";

/** A new number that has no default starts here, or as near as its range allows. */
const FIRST_NUMBER = 10;

/**
 * A copy in which every reference is replaced by what it refers to. The schema has no cycles.
 * @param {Schema} root
 * @param {Schema} schema
 * @returns {Schema}
 */
export function inlined(root, { $ref, allOf = [], ...own } = root) {
    const parts = $ref ? [valueAt(root, $ref.slice(1))] : allOf;
    const { items, properties, additionalProperties } = own;
    if (items) own.items = inlined(root, items);
    if (additionalProperties) own.additionalProperties = inlined(root, additionalProperties);
    if (properties)
        own.properties = Object.fromEntries(
            Object.entries(properties).map(([key, member]) => [key, inlined(root, member)]),
        );
    return Object.assign({}, ...parts.map((part) => inlined(root, part)), own);
}

/**
 * @param {Schema} schema Inlined.
 * @param {string | number} key
 * @returns {Schema}
 */
export function schemaOfMember(schema, key) {
    return memberOf(schema.properties, key) ?? schema.additionalProperties ?? schema.items ?? {};
}

/**
 * @param {Schema} root Inlined.
 * @param {string} pointer
 */
export function schemaAt(root, pointer) {
    return keysOf(pointer).reduce(schemaOfMember, root);
}

/** @type {(schema: Schema, type: string) => boolean} */
export const allows = (schema, type) => [schema.type].flat().includes(type);

/** @type {(schema: Schema) => boolean} */
const isNumber = (schema) => allows(schema, "number") || allows(schema, "integer");

/** @type {(schema: Schema | undefined) => boolean} */
const isPoint = (schema) => schema?.["x-expected"] === "a point, [x, z]";

/**
 * Which kind of control edits a value.
 * @param {Schema} schema
 */
export function shapeOf(schema) {
    const { properties, additionalProperties, items, minItems, maxItems, pattern } = schema;
    if (properties) return "record";
    if (additionalProperties) return "dictionary";
    if (pattern?.startsWith("^#")) return "color";
    if (isPoint(items)) return "points";
    if (items) return minItems !== undefined && minItems === maxItems ? "tuple" : "list";
    if (schema.enum) return "choice";
    if (allows(schema, "object")) return "json";
    if (allows(schema, "boolean")) return "switch";
    return isNumber(schema) ? "number" : "text";
}

/**
 * Where a text may stand for a record, as "tropical" does for a coast, it is the record's first member.
 * @param {Schema} schema
 */
export function shorthandOf(schema) {
    return allows(schema, "string") ? Object.keys(schema.properties ?? {})[0] : undefined;
}

/**
 * A value with its shorthand written out.
 * @param {Schema} schema
 * @param {unknown} value
 */
export function expanded(schema, value) {
    const key = shorthandOf(schema);
    return key && typeof value === "string" ? { [key]: value } : value;
}

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSameWord = (a, b) => String(a).toLowerCase() === String(b).toLowerCase();

/**
 * Later layers lie over earlier ones, key by key at every depth.
 * @param {unknown[]} layers
 * @returns {any}
 */
export function overlaid(...layers) {
    return layers.reduce((under, over) => {
        if (!isObject(under) || !isObject(over)) return over ?? under;
        const keys = Object.keys({ ...under, ...over });
        return Object.fromEntries(keys.map((key) => [key, overlaid(under[key], over[key])]));
    });
}

/**
 * The defaults that a record takes from its kind, and from its preset or style.
 * @param {Schema} schema
 * @param {any} record
 */
export function presetsOf(schema, record) {
    const presets = Object.entries(schema["x-presets"] ?? {});
    const names = [record?.kind, record?.preset, record?.style];
    return overlaid({}, ...names.map((name) => presets.find(([key]) => isSameWord(key, name))?.[1]));
}

/**
 * The least that a new value must have.
 * @param {Schema} schema
 * @param {Point} place For any point in it.
 * @returns {unknown}
 */
export function firstValueOf(schema, place) {
    const { items = {}, minItems = 0, minimum = -Infinity, maximum = Infinity } = schema;
    if (isPoint(schema)) return place;
    if (schema.properties) {
        const keys = [...(schema.required ?? []), ...(schema.anyOf?.at(-1)?.required ?? [])];
        return Object.fromEntries(keys.map((key) => [key, firstValueOf(schemaOfMember(schema, key), place)]));
    }
    if (isPoint(items))
        return [0, 1, 2].map((i) => [place[0] + (i % 2) * FIRST_NUMBER, place[1] + (i >> 1) * FIRST_NUMBER]);
    if (schema.items) return Array.from({ length: minItems }, () => firstValueOf(items, place));
    if (isNumber(schema)) return Math.min(Math.max(FIRST_NUMBER, minimum), maximum);
    return (schema.enum ?? schema.examples)?.[0] ?? "new";
}
