// SPDX-License-Identifier: MIT
// Reads the description of the API, in ../api, into what each emitter works from. An emitter for another
// language starts from the entries that this gives.
//
// An entry starts at the margin, and goes on in the indented lines below it. A `///` comment goes to every
// language, and a `//` comment to the C header alone. Names are spelt as in C++; C has them in snake case
// after `landbake_`, unless `as` gives another. The runtime does not compile if a number or a shared layout
// differs from C++, and -Wswitch names any C++ value that the description lacks.
//
// CALLS, such as `World.safeZone(point: Vec2) -> harbor: #Harbor?`
//
//   [internal | manual] Owner.name(parameter: Type = default, ...) [const] [-> answer: Type]
//       [as c_name] [requires C++] [= C++]
//
// - `Owner` is a handle, or a class that has `in` or `of`. The C calls of any handle but `World` start with
//   its name, such as `site_`.
// - `internal`: the method is only for the binding's own use. The web's public forms are in api.ts.
// - `manual`: C# gets no generated method. It is needed for `bytes`, for `always`, and for an answer that is
//   a handle. GDScript and TypeScript get these calls too.
// - `const`: the call does not change its handle.
// - `-> answer: Type`: C returns a status, and writes the answer with LANDBAKE_OK. With `-> always answer:
//   Type` it writes it with any status of the query.
// - `-> Status`: a game gets the status too. Any other bare type is returned as it is, and the arguments are
//   not checked.
// - `requires`: a condition, without which the call gives LANDBAKE_BAD_ARGUMENT. Pointers, sizes and `#`
//   indices are checked without it.
// - `= C++`: what answers, by default `owner.name(parameters)`. It gives a value, a `Result` or an
//   `optional`; with no answer, a `Status`. Text in it must outlast the call.
//
// A call can have one array, as a parameter or as its answer. In GDScript and TypeScript, the second call of
// a name goes by its name in C, such as `masked_route`. In GDScript, a text parameter named `path` or
// `folder` may be a user:// path. TypeScript takes the parameters with defaults as one object where there are
// more than two. A call that needs files goes in `leftOut` in web.mjs.
//
// TYPES, in C; and in C#
//
// - `bool`, `double`, `int32`, `int64`, `uint64`: as named.
// - `size`, `pointer`: size_t, void*; UIntPtr, IntPtr.
// - `uint32`, `hash`: uint32_t; int, uint.
// - `flag`: uint8_t; a bool that is read-only.
// - `text`, `name`: const char*; string. A `name` is made once for each world.
// - `#Island`: the index in the world's list; the Island. A handle's call that takes one and no world uses
//   the handle's `world`.
// - `Indices<Island>`, `Path`: a pointer and a count; a List that the method fills.
// - `BuildingType.id`: the id; the BuildingType.
// - `Type[]`: a pointer and a `count`, and as an answer also a `capacity`; an array.
// - `Type[count]`: in a struct, a pointer whose length is the field `count`; read by hand.
// - `Type?`: as an answer LANDBAKE_NONE, and otherwise empty text or LANDBAKE_NO_INDEX; null.
// - `optional Type`: a pointer that may be null; a parameter that is null by default. For a struct or a
//   handle, the call must be `manual`.
// - `const Handle`: a handle that the call only reads, and that no binding keeps alive after it.
// - `inout Type`: a pointer to a `value`; ref.
//
// DECLARATIONS
//
// - `enum Name`, `flags Name`: values count on from 0, or from a `= number`. They are stored as uint32,
//   unless `: type` follows the name. `as` gives their prefix in C. A new value goes last.
// - `value Name`: a struct with one layout in C++, C and C#. Only values and numbers can be in an array that
//   C++ shares with C.
// - `struct Name`: a struct that is copied from C++, member by member. As a parameter it goes by address,
//   through a `fromC` and a `LentName` that are written by hand.
// - `class Name`: a copy of what a C++ view's methods give. With `in world.list()` it has an index, and a
//   call `landbake_get_name`. With `of Island by C++`, its calls take an island, and find it from there.
// - `from Type`: the C++ type, where its name differs.
// - `growing`: it may gain fields, so its calls take a `size`.
// - `manual`: each binding makes its own public form of it.
// - `handle Name freed by c_name`: an object that C holds by its pointer. No call changes a `const handle`.
//   C# locks a `shared handle`, through a `Reading` and a `Changing` that are written by hand.
// - `callback Name(...) -> Type`: a function pointer, which comes with a `context`. A `manual` one has only
//   the parameters that it names.
// - `constant Name = C`: a macro.
//
// FIELDS, in the order of the layout
//
//   [internal] [added] name, ...: Type [= C++]
//
// In a field's C++, `it` is the source and `*` is the field's name: the default is `it.*`, or `it.*()` in a
// class. Mark as `added` each field that a `growing` struct gains after its first release, so that older
// programs can still give the smaller size. Such fields go last, and each release's first one must lie past
// the padding that ended the struct before.
import { readFileSync } from "node:fs";

/**
 * @typedef {object} Line Text without its indent, and the comments above it.
 * @property {string} text
 * @property {string} place The file and the line's number, for messages.
 * @property {string[]} doc For every language.
 * @property {string[]} notes For the C header alone.
 * @property {Line[]} children The indented lines below it.
 *
 * @typedef {object} Declared A built-in type, or a declared one.
 * @property {string} kind "number", "text" or "bytes", or else the word that declares it.
 * @property {string} name
 * @property {string} cName
 * @property {string} cppName
 * @property {string[]} marks The words before its kind.
 * @property {Line} line
 * @property {Field[]} fields Of a struct, in the order of its layout; of a callback, its parameters.
 * @property {{ name: string, value: number, notes: string[] }[]} values
 * @property {Declared} [base] What an enum is stored as, or what a callback gives.
 * @property {string} [list] The C++ for the world's list of this class.
 * @property {{ whole: Declared, lookUp: string }} [partOf] What its calls find it from, and how.
 * @property {string} [freedBy]
 *
 * @typedef {object} Type
 * @property {Declared} of What is stored. For an index, that is a number.
 * @property {Declared} [indexes] The listed class that it picks one or several of.
 * @property {{ of: Declared, field: string }} [keyOf] The class that it stands for, and the field that it is.
 * @property {boolean} isArray
 * @property {string} [count] The field that has an array's length.
 * @property {boolean} orNone
 * @property {string} [mark] "optional" or "inout".
 * @property {boolean} [isConst] Whether it is a handle that the call only reads, and does not keep.
 *
 * @typedef {object} Field A struct's field, a parameter or an answer.
 * @property {string} name
 * @property {Type} type
 * @property {string} value A field's C++, or a parameter's default.
 * @property {string[]} marks
 * @property {Line} line Fields that are declared together share it.
 *
 * @typedef {object} Call
 * @property {"call"} kind
 * @property {string} name
 * @property {string} cName
 * @property {string[]} marks
 * @property {Line} line
 * @property {Declared} [owner] The handle or class that it is a method of.
 * @property {boolean} isConst Whether it leaves its handle as it is.
 * @property {Field[]} self The parameters that stand for its owner.
 * @property {Field[]} parameters
 * @property {Field} [answer] What it writes, while it returns a status.
 * @property {Type} [returns] What it returns in place of writing an answer.
 * @property {string} [requires] C++, without which an argument is bad.
 * @property {string} cpp
 *
 * @typedef {{ kind: "comment", line: Line }} Comment
 * @typedef {Declared | Call | Comment} Entry
 */

export const snake = (/** @type {string} */ name) => name.replace(/\B[A-Z]/g, "_$&").toLowerCase();
export const pascal = (/** @type {string} */ name) => name[0].toUpperCase() + name.slice(1);
export const camel = (/** @type {string} */ name) => name[0].toLowerCase() + name.slice(1);

/** @type {(entries: Entry[]) => Call[]} */
export const callsOf = (entries) => entries.filter((entry) => "cpp" in entry);
/** @type {(entries: Entry[]) => Declared[]} */
export const typesOf = (entries) => entries.filter((entry) => "fields" in entry);
/** @type {(type: Declared) => boolean} */
export const isEnum = (type) => type.values.length > 0;
/** @type {(type: Declared) => boolean} */
export const isStruct = (type) => type.fields.length > 0 && type.kind !== "callback";
/** Whether it is a number that is LANDBAKE_NO_INDEX for none. @type {(type: Type) => boolean} */
export const isNumberOrNone = ({ of, indexes, orNone }) => orNone && !indexes && of.name === "uint32";
/** Whether it is a callback with an implied context. @type {(type: Declared) => boolean} */
export const hasContext = (type) => type.kind === "callback" && !type.marks.includes("manual");

/** @type {(type: Declared) => boolean} */
const hasGrown = ({ fields }) => fields.some(({ marks }) => marks.includes("added"));

/** @type {(text: string, place?: string) => Line} */
const lineOf = (text, place = "") => ({ text, place, doc: [], notes: [], children: [] });
/** @type {(text?: string) => string[]} */
const wordsOf = (text = "") => text.match(/\w+/g) ?? [];

/** @type {(line: Line, problem: string) => never} */
function fail(line, problem) {
    throw new Error(`${line.place}: ${problem}`);
}

/** @type {(line: Line, pattern: RegExp, text?: string) => Record<string, string>} */
const match = (line, pattern, text = line.text) =>
    pattern.exec(text)?.groups ?? fail(line, `cannot read "${text}"`);

/**
 * A comment with a blank line below it is a line with no text.
 * @type {(file: string, text: string) => Line[]}
 */
function linesOf(file, text) {
    /** @type {Line[]} */
    const lines = [];
    let next = lineOf("");
    for (const [i, row] of text.split("\n").entries()) {
        const [, indent, slashes, rest] = /^( *)(\/{2,3})? ?(.*)/.exec(row) ?? [];
        if (slashes) (slashes === "///" ? next.doc : next.notes).push(rest);
        if (slashes || (rest === "" && next.notes.length === 0)) continue;
        const siblings = indent ? lines[lines.length - 1].children : lines;
        siblings.push({ ...next, text: rest, place: `${file}:${i + 1}` });
        next = lineOf("");
    }
    return lines;
}

/** @type {(...parts: RegExp[]) => RegExp} */
const sequence = (...parts) => new RegExp(`^${parts.map(({ source }) => source).join("")}$`);

const declaration = sequence(
    /(?<marks>((const|growing|manual|shared) )*)/,
    /(?<kind>enum|flags|value|struct|class|handle|callback|constant) (?<name>\w+)/,
    /(: (?<base>\w+)|\((?<parameters>.*)\) -> (?<gives>\w+)| = (?<value>.+))?( as (?<c>\w+))?/,
    /( from (?<cpp>.+)| in (?<list>.+)| of (?<whole>\w+) by (?<lookUp>.+)| freed by (?<free>\w+))?/,
);
const call = sequence(
    /(?<marks>(internal |manual )?)((?<owner>\w+)\.)?(?<name>\w+)\((?<parameters>[^)]*)\)(?<isConst> const)?/,
    /( -> ((?<answer>(always )?\w+: \S+)|(?<returns>\S+)))?/,
    /( as (?<c>\w+))?( requires (?<requires>.+?))?( = (?<cpp>.+))?/,
);
const fields = sequence(
    /(?<marks>((internal|added|always) )*)(?<names>\w+(, \w+)*): (?<type>(\w+ )*\S+)( = (?<value>.+))?/,
);
const type = sequence(
    /((?<mark>optional|inout) )?(?<isConst>const )?(?<isIndex>#)?(?<name>\w+)(<(?<item>\w+)>|\.(?<key>\w+))?/,
    /(?<isArray>\[(?<count>\w+)?\])?(?<orNone>\?)?/,
);

/** Each built-in type in C. A `hash` differs from a `uint32` where a language counts with signed numbers. */
const builtIn = {
    number: {
        ...{ bool: "bool", flag: "uint8_t", double: "double", size: "size_t", hash: "uint32_t" },
        ...{ pointer: "void*", void: "void" },
        ...{ uint8: "uint8_t", int32: "int32_t", uint32: "uint32_t", int64: "int64_t", uint64: "uint64_t" },
    },
    text: { text: "const char*", name: "const char*" },
    bytes: { bytes: "const void*" },
};

class Reader {
    /** @type {Map<string, Declared>} */
    types = new Map();

    constructor() {
        for (const [kind, names] of Object.entries(builtIn))
            for (const [name, cName] of Object.entries(names)) this.add({ kind, name, cName });
    }

    /** @type {(type: Partial<Declared> & Pick<Declared, "kind" | "name" | "cName">) => void} */
    add(type) {
        const defaults = { cppName: type.name, marks: [], line: lineOf(""), fields: [], values: [] };
        if (this.types.has(type.name)) fail(type.line ?? defaults.line, `${type.name} is declared twice`);
        this.types.set(type.name, { ...defaults, ...type });
    }

    /**
     * Names a type, so that it can be used above its declaration.
     * @type {(line: Line) => void}
     */
    announce(line) {
        const { kind, name, c, cpp, marks, list, free, value } = match(line, declaration);
        const names = { name, cName: `landbake_${c ?? snake(name)}`, cppName: cpp ?? value ?? name };
        this.add({ kind, ...names, marks: wordsOf(marks), line, list, freedBy: free && `landbake_${free}` });
    }

    /** @type {(line: Line, name: string) => Declared} */
    find = (line, name) => this.types.get(name) ?? fail(line, `${name} is not a type`);

    /** @type {(line: Line, text: string) => Type} */
    type(line, text) {
        const { mark, isConst, isIndex, name, item, key, isArray, count, orNone } = match(line, type, text);
        const named = this.find(line, name);
        const indexes = isIndex ? named : item ? this.find(line, item) : undefined;
        if (indexes && !indexes.list) fail(line, `${indexes.name} is in no list`);
        const of = isIndex || key ? this.find(line, key ? "hash" : "uint32") : named;
        const keyOf = key ? { of: named, field: key } : undefined;
        return { of, indexes, keyOf, isArray: !!isArray, count, orNone: !!orNone, mark, isConst: !!isConst };
    }

    /** @type {(line: Line, text: string, fallback?: string) => Field[]} */
    fields(line, text, fallback = "") {
        const { marks, names, type, value = fallback } = match(line, fields, text);
        const shared = { line, marks: wordsOf(marks), type: this.type(line, type) };
        return wordsOf(names).map((name) => ({ ...shared, name, value: value.replace(/(?<=[.:])\*/, name) }));
    }

    /** @type {(line: Line, text?: string) => Field[]} */
    parameters = (line, text) => (text ? text.split(", ").flatMap((one) => this.fields(line, one)) : []);

    /**
     * The type, and for a listed class the call that reads one.
     * @type {(line: Line) => Entry[]}
     */
    declare(line) {
        const { name, kind, base, gives, parameters, whole, lookUp } = match(line, declaration);
        const declared = this.find(line, name);
        declared.base = this.find(line, base ?? gives ?? "uint32");
        declared.fields = this.parameters(line, parameters);
        if (whole) declared.partOf = { whole: this.find(line, whole), lookUp };
        for (const child of line.children) {
            if (kind === "enum" || kind === "flags") addValues(declared.values, child);
            else
                declared.fields.push(...this.fields(child, child.text, kind === "class" ? "it.*()" : "it.*"));
        }
        if (hasGrown(declared) && !declared.marks.includes("growing"))
            fail(line, "only a growing struct can have added fields");
        if (!declared.list) return [declared];
        const read =
            `internal World.read${name}(index: uint32) -> ${camel(name)}: ${name} as get_${snake(name)} ` +
            `requires index < ${declared.list}.size() = ${declared.list}[index]`;
        return [declared, this.call(lineOf(read, line.place))];
    }

    /** @type {(line: Line) => Call} */
    call(line) {
        const parts = match(line, call, [line, ...line.children].map(({ text }) => text).join(" "));
        const { name, c, requires, returns } = parts;
        const owner = parts.owner ? this.find(line, parts.owner) : undefined;
        const parameters = this.parameters(line, parts.parameters);
        if (parameters.some(({ type }) => hasGrown(type.of)))
            fail(line, "a struct with added fields cannot be a parameter");
        const prefix = owner?.kind === "handle" && owner.name !== "World" ? `${snake(owner.name)}_` : "";
        const invocation = `${name}(${parameters.map((parameter) => parameter.name).join(", ")})`;
        return {
            ...{ kind: "call", name, line, owner, parameters, requires, marks: wordsOf(parts.marks) },
            cName: `landbake_${c ?? prefix + snake(name)}`,
            isConst: !!parts.isConst,
            self: this.parameters(line, owner && selfOf(line, owner)),
            answer: this.parameters(line, parts.answer)[0],
            returns: returns ? this.type(line, returns) : undefined,
            cpp: parts.cpp ?? (owner ? `${camel(owner.name)}.${invocation}` : invocation),
        };
    }
}

/** @type {(line: Line, owner: Declared) => string} */
function selfOf(line, owner) {
    if (owner.kind === "handle") return `${camel(owner.name)}: ${owner.name}`;
    if (owner.partOf) return selfOf(line, owner.partOf.whole);
    return `world: World, ${camel(owner.name)}: #${owner.name}`;
}

/** @type {(values: Declared["values"], line: Line) => void} */
function addValues(values, line) {
    for (const [i, text] of line.text.split(", ").entries()) {
        const { name, value } = match(line, /^(?<name>\w+)( = (?<value>\d+))?$/, text);
        const next = (values.at(-1)?.value ?? -1) + 1;
        values.push({ name, value: Number(value ?? next), notes: i === 0 ? line.notes : [] });
    }
}

/**
 * The entries of each file, in order. Throws, with the file and the line, for what it cannot read.
 * @type {(files: { name: string, text: string }[]) => Entry[][]}
 */
export function readDescription(files) {
    const reader = new Reader();
    const lines = files.map(({ name, text }) => linesOf(name, text));
    for (const line of lines.flat()) if (declaration.test(line.text)) reader.announce(line);
    /** @type {(line: Line) => Entry[]} */
    const entriesOf = (line) => {
        if (line.text === "") return [{ kind: "comment", line }];
        return declaration.test(line.text) ? reader.declare(line) : [reader.call(line)];
    };
    return lines.map((file) => file.flatMap(entriesOf));
}

/** The entries of each file in lib/bindings/api. Run from the project's root. */
export const readApi = () =>
    readDescription(
        ["world", "features", "routes", "fleet", "terrain", "state"]
            .map((part) => `lib/bindings/api/${part}.api`)
            .map((name) => ({ name, text: readFileSync(name, "utf8") })),
    );
