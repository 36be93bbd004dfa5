// SPDX-License-Identifier: MIT
// The C# types: the public ones, and the mirrors of C's structs that they are made from.
/** @import { Declared, Entry, Field, Line, Type } from "./description.mjs" */
import { rowsOf } from "./c_header.mjs";
import { isEnum, isNumberOrNone, isStruct, pascal, typesOf } from "./description.mjs";

/** @type {Record<string, string>} */
const builtIn = {
    ...{ flag: "bool", size: "UIntPtr", hash: "uint", text: "string", name: "string", bytes: "IntPtr" },
    ...{ pointer: "IntPtr", uint8: "byte", int32: "int", uint32: "int", int64: "long", uint64: "ulong" },
};

/**
 * Whether a public struct has C's own layout, and so needs no mirror.
 * @type {(type: Declared) => boolean}
 */
const isBlittable = ({ kind, marks, fields }) =>
    kind !== "class" &&
    !marks.includes("manual") &&
    fields.every(({ type: { of, indexes, isArray } }) => {
        return !indexes && !isArray && of.kind !== "text" && of.name !== "bool" && isBlittable(of);
    });

/** @type {(type: Declared) => boolean} */
const needsWorld = ({ kind, fields }) =>
    kind === "class" ||
    fields.some(({ type }) => type.indexes || type.of.name === "name" || needsWorld(type.of));

/**
 * What P/Invoke takes or gives for one item.
 * @type {(type: Type) => string}
 */
export function nativeType({ of }) {
    if (of.kind === "text") return "IntPtr";
    if (of.kind === "handle") return `${of.name}Handle`;
    if (of.name === "bool" || of.name === "flag") return "byte";
    return isBlittable(of) ? (builtIn[of.name] ?? of.name) : `Native.${of.name}`;
}

/**
 * What a game sees of one item.
 * @type {(type: Type) => string}
 */
export const publicType = ({ of, indexes, keyOf }) =>
    (indexes ?? keyOf?.of)?.name ?? builtIn[of.name] ?? of.name;

/**
 * The property of a world that has a listed class, such as `Islands`.
 * @type {(listed: Declared) => string}
 */
export const listOf = ({ list = "" }) => pascal(list.replace(/^world\.|\(\)$/g, ""));

/** @type {(type: Type, value: string, world: string) => string} */
export function fromNative(type, value, world) {
    const { of, indexes, orNone } = type;
    if (isNumberOrNone(type)) return `${value} == -1 ? (int?)null : ${value}`;
    if (of.name === "name") return `${world}.Names.Of(${value})`;
    if (of.name === "text") return `Native.${orNone ? "TextOrNull" : "Text"}(${value})`;
    if (of.name === "bool" || of.name === "flag") return `${value} != 0`;
    if (isBlittable(of) && indexes)
        return `${orNone ? `${value} < 0 ? null : ` : ""}${world}.${listOf(indexes)}[${value}]`;
    if (isBlittable(of) || of.marks.includes("manual")) return value;
    return `new ${of.name}(${needsWorld(of) ? `${world}, ` : ""}${value}${of.list ? ", index" : ""})`;
}

/** @type {(line: Line, ...more: string[]) => string} */
export function summaryOf({ doc }, ...more) {
    const text = [...doc, ...more].join(" ").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return text && `/// <summary>${text.replace(/`(.*?)`/g, "<c>$1</c>")}</summary>\n`;
}

/** @type {(field: Field) => string} */
const fieldSummary = ({ line, type }) => summaryOf(line, ...(type.orNone ? ["Null for none."] : []));
/** @type {(row: Field[]) => string} */
const namesOf = (row) => row.map(({ name }) => pascal(name)).join(", ");
/** @type {(row: Field[]) => string} */
function publicFields(row) {
    const { type } = row[0];
    return `${fieldSummary(row[0])}public ${publicType(type)}${isNumberOrNone(type) ? "?" : ""} ${namesOf(row)};`;
}
/** @type {(field: Field) => boolean} */
const isPublic = ({ marks }) => !marks.includes("internal");
/** @type {(field: Field) => string} */
const readField = ({ name, type }) => fromNative(type, `record.${pascal(name)}`, "world");
/** @type {(field: Field) => string} */
const assignment = (field) => `${pascal(field.name)} = ${readField(field)};`;

/** @type {(type: Declared) => string} */
function csEnum({ kind, name, values, base }) {
    const all = [...(kind === "flags" ? [{ name: "None", value: 0 }] : []), ...values];
    const stored = base?.name === "uint8" ? " : byte" : "";
    return `${kind === "flags" ? "[Flags]\n" : ""}public enum ${name}${stored} {
        ${all.map(({ name, value }) => `${name} = ${value}`).join(",\n")}\n}`;
}

/** @type {(type: Declared) => string} */
function blittableStruct(type) {
    const rows = rowsOf(type).map((row) => {
        const [first] = row;
        if (first.type.of.name !== "flag") return publicFields(row);
        const properties = row.map(
            ({ name }) => `${fieldSummary(first)}public bool ${pascal(name)} => ${name} != 0;`,
        );
        return `readonly byte ${row.map(({ name }) => name).join(", ")};\n${properties.join("\n")}`;
    });
    return `[StructLayout(LayoutKind.Sequential)]
        public partial struct ${type.name} {\n${rows.join("\n")}\n}`;
}

/** @type {(type: Declared) => string} */
function convertedStruct(type) {
    const rows = rowsOf(type).filter(([first]) => isPublic(first));
    return `public partial struct ${type.name} {
        ${rows.map(publicFields).join("\n")}

        internal ${type.name}(${needsWorld(type) ? "World world, " : ""}Native.${type.name} record) {
            ${rows.flat().map(assignment).join("\n")}\n}\n}`;
}

/**
 * Text and views are converted once, so that properties outlast the world and make no garbage.
 * @type {(type: Declared) => string}
 */
function csClass({ name, fields, list }) {
    const converted = fields.filter((f) => isPublic(f) && readField(f) !== `record.${pascal(f.name)}`);
    const properties = fields.filter(isPublic).map((field) => {
        const body = converted.includes(field) ? "{ get; }" : `=> record.${pascal(field.name)};`;
        return `${fieldSummary(field)}public ${publicType(field.type)} ${pascal(field.name)} ${body}`;
    });
    return `public sealed partial class ${name} {
        internal readonly World world;
        internal readonly Native.${name} record;

        ${[...(list ? ["public int Index { get; }"] : []), ...properties].join("\n")}

        internal ${name}(World world, Native.${name} record${list ? ", int index" : ""}) {
            this.world = world;
            this.record = record;
            ${[...(list ? ["Index = index;"] : []), ...converted.map(assignment), "ReadMore();"].join("\n")}
        }

        partial void ReadMore();\n}`;
}

/** @type {(entries: Entry[]) => string} */
export function csTypes(entries) {
    const types = typesOf(entries).filter(
        (type) => isEnum(type) || (isStruct(type) && !type.marks.includes("manual")),
    );
    /** @type {(type: Declared) => string} */
    const declare = (type) => {
        if (isEnum(type)) return csEnum(type);
        if (type.kind === "class") return csClass(type);
        return isBlittable(type) ? blittableStruct(type) : convertedStruct(type);
    };
    return types.map((type) => summaryOf(type.line) + declare(type)).join("\n\n");
}

/** @type {(entries: Entry[]) => string[]} */
export function csMirrors(entries) {
    /** @type {(row: Field[]) => string} */
    const declare = (row) =>
        `public ${row[0].type.isArray ? "IntPtr" : nativeType(row[0].type)} ${namesOf(row)};`;
    return typesOf(entries)
        .filter((type) => isStruct(type) && !isBlittable(type))
        .map(
            (type) => `[StructLayout(LayoutKind.Sequential)]
            public partial struct ${type.name} {\n${rowsOf(type).map(declare).join("\n")}\n}`,
        );
}
