// SPDX-License-Identifier: MIT
// TypeScript's enums and plain objects, and the code that copies them to and from the module's memory. The
// helpers that it names are in lib/bindings/web/src.
/** @import { Declared, Entry, Field, Line, Type } from "./description.mjs" */
import { callsOf, isEnum, isNumberOrNone, isStruct, typesOf } from "./description.mjs";
import { layoutOf, scalarOf } from "./web_layout.mjs";

/** Whether it is a class with methods, and not a plain object. @type {(type: Declared) => boolean} */
export const isView = ({ list, partOf }) => !!(list || partOf);
/** Whether it is only a pointer and a count, and so an array. @type {(type: Declared) => boolean} */
const isList = ({ fields }) => fields.length === 2 && fields[0].type.isArray;
/** @type {(type: Type) => boolean} */
const isBytes = ({ of }) => isEnum(of) && scalarOf(of) === "Uint8";
/** The fields but those that count an array. @type {(type: Declared) => Field[]} */
export const membersOf = ({ fields }) =>
    fields.filter((f) => !fields.some(({ type }) => type.count === f.name));
/** The property of a world that has a listed class. @type {(listed: Declared) => string} */
export const listOf = ({ list = "" }) => list.replace(/^world\.|\(\)$/g, "");

/** @type {(type: Type) => boolean} */
export const needsWorld = ({ of, indexes }) =>
    !!indexes || of.name === "name" || of.fields.some(({ type }) => needsWorld(type));

/** @type {(line: Line, ...more: string[]) => string} */
export function docOf({ doc }, ...more) {
    const text = [...doc, ...more].join(" ");
    return text && `/** ${text} */\n`;
}

/** @type {(type: Declared) => string} */
export function nameOf(type) {
    const { kind, name, fields, base } = type;
    if (kind === "number") return { bool: "boolean", flag: "boolean", uint64: "bigint" }[name] ?? "number";
    if (kind === "text") return "string";
    if (kind === "bytes") return "Bytes";
    if (kind === "callback" && base)
        return `(${fields.map((f) => `${f.name}: ${tsType(f.type)}`).join(", ")}) => ${nameOf(base)}`;
    if (isList(type)) return tsType(fields[0].type);
    return kind === "handle" || isView(type) ? `api.${name}` : name;
}

/** What a game sees. @type {(type: Type) => string} */
export function tsType(type) {
    const { of, indexes, keyOf, isArray, orNone } = type;
    const item = nameOf(indexes ?? keyOf?.of ?? of);
    const many = isBytes(type) ? `Uint8Array | ${item}[]` : `${item}[]`;
    return `${isArray || (indexes && isList(of)) ? many : item}${orNone ? " | null" : ""}`;
}

/** What a game sees for an index, or for a list of them. @type {(type: Type, value: string) => string} */
export function lookUp({ of, indexes, orNone }, value) {
    if (!indexes) return value;
    const list = `world.${listOf(indexes)}`;
    if (isList(of)) return `${value}.map((index) => ${list}[index])`;
    return orNone ? `itemOrNull(${list}, ${value})` : `${list}[${value}]`;
}

/** What a game sees for a number that C gave. @type {(type: Type, word: string) => string} */
export function fromWord(type, word) {
    const { of, orNone } = type;
    if (isNumberOrNone(type)) return `numberOrNull(${word})`;
    if (of.name === "name") return `world.nameAt(${word})`;
    if (of.name === "text") return `textAt(${word})${orNone ? " || null" : ""}`;
    if (of.name === "bool" || of.name === "flag") return `${word} !== 0`;
    return of.name === "int64" ? `Number(${word})` : lookUp(type, word);
}

/** The number that C takes for a game's value. @type {(type: Type, value: string, slot: string) => string} */
export function toWord({ of, indexes, keyOf, orNone }, value, slot) {
    if (of.kind === "text") return `lendText(${slot}, ${value}${orNone ? ' ?? ""' : ""})`;
    if (of.name === "bool" || of.name === "flag") return `${value} ? 1 : 0`;
    if (of.name === "double") return value;
    if (!indexes) return `checked${scalarOf(of)}(${value}${keyOf ? `.${keyOf.field}` : ""})`;
    const index = `indexIn(world.${listOf(indexes)}, ${value})`;
    return orNone ? `${value} == null ? noIndex : ${index}` : index;
}

/** One item at an address. @type {(type: Type, at: string) => string} */
export function readItem(type, at) {
    const { of } = type;
    if (!isStruct(of)) return fromWord(type, `get${scalarOf(of)}(${at})`);
    return lookUp(
        type,
        `read${of.name}(${at}${needsWorld({ ...type, indexes: undefined }) ? ", world" : ""})`,
    );
}

/** @type {(type: Type, at: string, value: string) => string} */
export function writeItem(type, at, value) {
    const { of } = type;
    if (!isStruct(of)) return `set${scalarOf(of)}(${at}, ${toWord(type, value, at)})`;
    return `write${of.name}(${at}, ${value}${needsWorld(type) ? ", world" : ""})`;
}

/**
 * An array whose address and count are at these addresses.
 * @type {(type: Type, at: string, count: string) => string}
 */
export function readArray(type, at, count) {
    const place = `getUint32(${at}), getUint32(${count})`;
    if (isBytes(type)) return `bytesAt(${place})`;
    const item = readItem({ ...type, orNone: false }, "at");
    return `arrayAt(${place}, ${layoutOf(type.of).size}, (at) => ${item})`;
}

/** The address of a copy of a game's array. @type {(type: Type, slot: string, value: string) => string} */
export function lendArray(type, slot, value) {
    if (isBytes(type)) return `lendBytes(${slot}, ${value})`;
    const write = writeItem(type, "at", "item");
    return `lendArray(${slot}, ${value}, ${layoutOf(type.of).size}, (at, item) => ${write})`;
}

/** @type {(struct: Declared, field: string, at?: string) => string} */
const placeOf = (struct, field, at = "at") => `${at} + ${layoutOf(struct).offsets[field]}`;

/** @type {(struct: Declared, field: Field, at?: string) => string} */
export const readField = (struct, { name, type }, at) =>
    type.count
        ? readArray(type, placeOf(struct, name, at), placeOf(struct, type.count, at))
        : readItem(type, placeOf(struct, name, at));

/** @type {(struct: Declared, field: Field) => string} */
function writeField(struct, { name, type }) {
    const [at, value] = [placeOf(struct, name), `it.${name}`];
    if (!type.count) return `${writeItem(type, at, value)};`;
    return `const { ${name} } = it;
        setUint32(${at}, ${lendArray(type, at, name)});
        setUint32(${placeOf(struct, type.count)}, ${name}.length);`;
}

/** @type {(struct: Declared) => string} */
const worldParameter = ({ fields }) =>
    fields.some(({ type }) => needsWorld(type)) ? ", world: api.World" : "";

/** @type {(struct: Declared) => string} */
function readerOf(struct) {
    const members = membersOf(struct).map((field) => `${field.name}: ${readField(struct, field)}`);
    return `function read${struct.name}(at: number${worldParameter(struct)}): ${nameOf(struct)} {
        return ${isList(struct) ? readField(struct, struct.fields[0]) : `{ ${members.join(", ")} }`};\n}`;
}

/** @type {(struct: Declared) => string} */
function writerOf(struct) {
    const fields = membersOf(struct).map((field) => writeField(struct, field));
    const unpack = isList(struct) ? `const it = { ${struct.fields[0].name}: list };\n` : "";
    const taken = `${isList(struct) ? "list" : "it"}: ${nameOf(struct)}`;
    return `function write${struct.name}(at: number, ${taken}${worldParameter(struct)}): void {
        ${unpack}${fields.join("\n")}\n}`;
}

/** @type {(struct: Declared) => string} */
function interfaceOf(struct) {
    const members = membersOf(struct).map(
        ({ name, type, line }) => `${docOf(line)}${name}: ${tsType(type)};`,
    );
    return `${docOf(struct.line)}export interface ${struct.name} {\n${members.join("\n")}\n}`;
}

/** The structs that some fields are, or hold. @type {(fields: Field[]) => Declared[]} */
const structsIn = (fields) =>
    fields.flatMap(({ type: { of } }) => (isStruct(of) ? [of, ...structsIn(of.fields)] : []));

/** @type {(entries: Entry[]) => string} */
export function tsValues(entries) {
    const structs = typesOf(entries).filter((type) => isStruct(type) && !isView(type));
    const given = new Set(structsIn(callsOf(entries).flatMap(({ parameters }) => parameters)));
    const interfaces = structs.filter((struct) => !isList(struct)).map(interfaceOf);
    return [...interfaces, ...structs.map(readerOf), ...[...given].map(writerOf)].join("\n\n");
}

/** @type {(type: Declared) => string} */
export function tsEnum({ kind, name, values, line }) {
    const all = [...(kind === "flags" ? [{ name: "None", value: 0 }] : []), ...values];
    return `${docOf(line)}export enum ${name} { ${all.map((one) => `${one.name} = ${one.value}`).join(", ")} }`;
}
