// SPDX-License-Identifier: MIT
// The C++ that converts a value between C and a Variant. Its helpers are in lib/bindings/godot/extension, and
// each expression may use `call`.
/** @import { Declared, Field, Type } from "./description.mjs" */
/** @import { GodotType } from "./godot_types.mjs" */
import { cType } from "./c_header.mjs";
import { camel, isNumberOrNone, snake } from "./description.mjs";
import { className, fieldsOf, godotType, isBytes, isRecord, itemOf, soleArrayOf } from "./godot_types.mjs";

/** The variable that holds a class's table. @type {(type: { name: string }) => string} */
export const tableOf = (type) => `${camel(type.name)}Class`;

/** @type {(type: GodotType) => string} */
export const kindOf = (type) => `GDEXTENSION_VARIANT_TYPE_${type.kind}`;

/** @type {(type: GodotType) => string} */
export function cppType(type) {
    if (type.item) return `Type{${kindOf(type)}, "${type.item.name}", ${kindOf(type.item)}}`;
    return `Type{${kindOf(type)}, "${type.name.startsWith("Landbake") ? type.name : ""}"}`;
}

/** @type {(type: Declared, variant: string) => string} */
export const instanceOf = (type, variant) => `instanceOf(${variant}, "${className(type)}")`;

/** @type {(type: Type, items: string, count: string) => string} */
export const arrayToGodot = (type, items, count) =>
    `toArray(${cppType(godotType(type))}, ${items}, ${count}, ` +
    `[&](const auto& item) { return ${toGodot(itemOf(type), "item")}; })`;

/** @type {(field: Field, struct: string) => string} */
export function fieldToGodot({ name, type }, struct) {
    const value = `${struct}.${snake(name)}`;
    if (isNumberOrNone(type)) return `(${value} == LANDBAKE_NO_INDEX ? Variant() : toVariant(${value}))`;
    return type.count ? arrayToGodot(type, value, `${struct}.${snake(type.count)}`) : toGodot(type, value);
}

/** @type {(type: Type, value: string) => string} */
export function toGodot(type, value) {
    const [{ of, indexes }, array] = [type, soleArrayOf(type)];
    if (array) return fieldToGodot(array, value);
    if (indexes) return `call.view(${tableOf(indexes)}, ${value})`;
    if (of.kind === "handle") return `call.adopt(${tableOf(of)}, ${value}, ${of.freedBy})`;
    if (isRecord(of)) return `newRecord(${tableOf(of)}, fieldsOf(call, ${value}))`;
    return `toVariant(${value}${of.name === "flag" ? " != 0" : ""})`;
}

/**
 * Gives a container that lasts as long as the call.
 * @type {(type: Type, variant: string) => string}
 */
export function arrayFromGodot(type, variant) {
    if (isBytes(type)) return `call.hold(fromBytes(${variant}))`;
    const convert = `[&](const Variant& item) { return ${fromGodot(itemOf(type), "item")}; }`;
    return `call.hold(fromArray(${variant}, ${convert}))`;
}

/** @type {(type: Type, variant: string) => string} */
export function fromGodot(type, variant) {
    const [{ of, indexes, keyOf }, array] = [type, soleArrayOf(type)];
    if (array) return `[&] { ${of.cName} it{}; ${fieldFromGodot(array, variant)} return it; }()`;
    if (indexes) {
        const index = `call.indexOf(${instanceOf(indexes, variant)})`;
        return type.orNone ? `(${variant}.isNull() ? LANDBAKE_NO_INDEX : ${index})` : index;
    }
    if (keyOf) {
        const place = fieldsOf(keyOf.of).findIndex(({ name }) => name === keyOf.field);
        return `fromVariant<${of.cName}>(${instanceOf(keyOf.of, variant)}.fields[${place}])`;
    }
    if (of.kind === "handle") return useHandle(of, instanceOf(of, variant));
    if (of.kind === "text") return `call.hold(${variant}.text()).c_str()`;
    if (of.kind === "enum") {
        const values = of.values.map(({ value }) => value).join(", ");
        return `static_cast<${cType(of)}>(fromEnum(${variant}, "Landbake.${of.name}", {${values}}))`;
    }
    if (isRecord(of)) return `read${of.name}(call, ${instanceOf(of, variant)}.fields)`;
    return `fromVariant<${of.name === "flag" ? "bool" : cType(of)}>(${variant})`;
}

/** @type {(handle: Declared, instance: string) => string} */
export const useHandle = ({ cName, marks }, instance) =>
    `call.use<${marks.includes("const") ? "const " : ""}${cName}>(${instance})`;

/** @type {(record: Declared) => string} */
export const recordToGodot = (record) =>
    `std::vector<Variant> fieldsOf([[maybe_unused]] Call& call, const ${record.cName}& it) {
        return {${fieldsOf(record).map((field) => fieldToGodot(field, "it"))}};
    }`;

/** @type {(field: Field, variant: string) => string} */
function fieldFromGodot({ name, type }, variant) {
    if (!type.count) return `it.${snake(name)} = ${fromGodot(type, variant)};`;
    return `pointTo(${arrayFromGodot(type, variant)}, it.${snake(name)}, it.${snake(type.count)});`;
}

/** @type {(record: Declared) => string} */
export const recordFromGodot = (record) =>
    `${record.cName} read${record.name}([[maybe_unused]] Call& call, const std::vector<Variant>& fields) {
        ${record.cName} it{};
        ${fieldsOf(record)
            .map((field, i) => fieldFromGodot(field, `fields[${i}]`))
            .join("\n")}
        return it;
    }`;

/**
 * The function that C is given for a Callable. Its context is a `Callback`.
 * @type {(callback: Declared) => string}
 */
export function callbackFromGodot({ name, fields, base }) {
    const answer = base?.cName;
    const parameters = fields.map((field) => `, ${cType(field.type.of)} ${field.name}_`).join("");
    const asked = `callable.call("call", {${fields.map((field) => toGodot(field.type, `${field.name}_`))}})`;
    return `${answer} run${name}(void* context${parameters}) {
        const auto ask = [&]([[maybe_unused]] Call& call, const Variant& callable) {
            ${answer === "void" ? asked : `return fromVariant<${answer}>(${asked})`};
        };
        return static_cast<Callback*>(context)->run<${answer}>(ask);
    }`;
}
