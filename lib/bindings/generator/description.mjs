// SPDX-License-Identifier: MIT
// Reads the description of the API, whose syntax is in docs/bindings.md, into what each emitter works from.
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
