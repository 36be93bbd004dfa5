// SPDX-License-Identifier: MIT
// The C headers, and so the signatures that every other binding calls.
/** @import { Call, Declared, Entry, Field, Line, Type } from "./description.mjs" */
import { hasContext, isEnum, isStruct, snake } from "./description.mjs";

/** @type {(type: Declared) => string} */
export const cType = (type) => (isEnum(type) && type.name !== "Status" && type.base ? type.base : type).cName;

/** @type {(type: Declared, name: string) => string} */
export const cValue = (type, name) =>
    `${type.name === "Status" ? "landbake" : type.cName}_${snake(name)}`.toUpperCase();

/** @type {(type: Type) => boolean} */
export const isGrowing = (type) => type.of.marks.includes("growing");
/**
 * Whether a parameter is a struct that C takes by its address.
 * @type {(type: Type) => boolean}
 */
export const isByAddress = (type) => isStruct(type.of) && type.of.kind !== "value";

/** @type {(type: Type) => string} */
const storedAs = ({ of }) => (of.kind === "handle" ? `${of.cName}*` : cType(of));

/** @type {(callback: Declared) => string[]} */
const contextOf = (callback) => (hasContext(callback) ? ["void* context"] : []);

/** @type {(parameter: Field, isConst?: boolean) => string[]} */
function cParameters({ name: given, type }, isConst = type.isConst) {
    const [name, c, { kind, marks }] = [snake(given), storedAs(type), type.of];
    if (kind === "handle") return [`${isConst || marks.includes("const") ? "const " : ""}${c} ${name}`];
    if (kind === "callback") return [`${c} ${name}`, ...contextOf(type.of)];
    if (kind === "bytes") return [`${c} ${name}`, "size_t size"];
    if (type.isArray) return [`const ${c}* ${name}`, "size_t count"];
    if (isByAddress(type)) return [`const ${c}* ${name}`, ...(isGrowing(type) ? ["size_t size"] : [])];
    if (type.mark === "inout") return [`${c}* ${name}`];
    return [type.mark === "optional" && kind !== "text" ? `const ${c}* ${name}` : `${c} ${name}`];
}

/** @type {(answer: Field) => string[]} */
const cAnswer = ({ name, type }) => [
    `${storedAs(type)}* ${snake(name)}`,
    ...(isGrowing(type) ? ["size_t size"] : []),
    ...(type.isArray ? ["size_t capacity", "size_t* count"] : []),
];

/** @type {(call: Call, nothing?: string) => string} */
export function cSignature({ cName, self, isConst, parameters, answer, returns }, nothing = "") {
    const all = [
        ...self.flatMap((parameter) => cParameters(parameter, isConst)),
        ...parameters.flatMap((parameter) => cParameters(parameter)),
        ...(answer ? cAnswer(answer) : []),
    ];
    return `${returns ? storedAs(returns) : "landbake_status"} ${cName}(${all.join(", ") || nothing})`;
}

/** @type {(handle: Declared) => string} */
export const cFree = ({ freedBy, cName, name }) => `void ${freedBy}(${cName}* ${snake(name)})`;

/** @type {(line: Line, ...more: string[]) => string} */
function docOf({ doc, notes }, ...more) {
    const text = [...doc, ...notes, ...more].join(" ");
    return text && `/// ${text}\n`;
}

/**
 * What C must be told, where other languages have it in their types.
 * @type {(call: Call) => string[]}
 */
const remarksOf = ({ parameters, answer }) => [
    ...parameters.filter((p) => p.type.mark === "optional").map((p) => `\`${snake(p.name)}\` may be null.`),
    ...parameters.filter((p) => p.type.orNone).map((p) => `\`${snake(p.name)}\` is empty for none.`),
    ...(answer?.type.orNone ? ["LANDBAKE_NONE for none."] : []),
    ...(answer?.type.of.kind === "handle" ? [`\`${answer.name}\` is set to null on failure.`] : []),
];

/**
 * A struct's fields, by the line that declares them.
 * @type {(type: Declared) => Field[][]}
 */
export const rowsOf = (type) => type.line.children.map((line) => type.fields.filter((f) => f.line === line));

/** @type {(row: Field[]) => string} */
function cFields(row) {
    const { type, line } = row[0];
    const isPointer = type.isArray || type.of.kind === "text";
    const base = type.of.kind === "text" ? "char" : cType(type.of);
    const names = row.map(({ name }) => (isPointer ? "*" : "") + snake(name)).join(", ");
    const none = type.orNone ? [`${type.of.kind === "text" ? "Empty" : "LANDBAKE_NO_INDEX"} for none.`] : [];
    return `${docOf(line, ...none)}${isPointer ? "const " : ""}${base} ${names};`;
}

/** @type {(type: Declared) => string} */
function cEnum(type) {
    const values = type.values.map(
        ({ name, value, notes }) =>
            `${notes.map((note) => `\n// ${note}\n`).join("")}${cValue(type, name)} = ${value}`,
    );
    const alias = type.name === "Status" ? `typedef ${type.base?.cName} ${type.cName};\n` : "";
    return `${alias}enum {\n${values.join(",\n")}\n};`;
}

/** @type {(type: Declared) => string} */
function cDeclaration(type) {
    const { kind, cName, base } = type;
    if (isEnum(type)) return cEnum(type);
    if (isStruct(type)) return `typedef struct {\n${rowsOf(type).map(cFields).join("\n")}\n} ${cName};`;
    if (kind === "constant") return `#define ${cName.toUpperCase()} ${type.cppName}`;
    if (kind === "handle") return `typedef struct ${cName} ${cName};\nLANDBAKE_API ${cFree(type)};`;
    const parameters = [...contextOf(type), ...type.fields.flatMap((field) => cParameters(field))];
    return kind === "callback" ? `typedef ${base?.cName} (*${cName})(${parameters.join(", ")});` : "";
}

/** @type {(entry: Entry) => string} */
function cEntry(entry) {
    if ("cpp" in entry)
        return `${docOf(entry.line, ...remarksOf(entry))}LANDBAKE_API ${cSignature(entry, "void")};`;
    if ("fields" in entry) return `\n${docOf(entry.line)}${cDeclaration(entry)}\n`;
    return `\n${entry.line.notes.map((note) => `// ${note}`).join("\n")}\n`;
}

/**
 * The first entry is the comment that the header starts with.
 * @type {(name: string, includes: string, entries: Entry[]) => string}
 */
export function cHeader(name, includes, [preamble, ...entries]) {
    const guard = name.replace(".", "_").toUpperCase();
    return `${cEntry(preamble)}#ifndef ${guard}
#define ${guard}

${includes}

#ifdef __cplusplus
extern "C" {
#endif

${entries.map(cEntry).join("\n")}

#ifdef __cplusplus
}
#endif

#endif`;
}
