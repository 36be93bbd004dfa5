// SPDX-License-Identifier: MIT
// A TypeScript function for each C call. Unlike C#, it needs no hand-written form of one that is `manual`.
/** @import { Call, Declared, Field, Type } from "./description.mjs" */
/** @import { Slots } from "./web_layout.mjs" */
import { isByAddress, isGrowing } from "./c_header.mjs";
import { camel, isEnum, isStruct } from "./description.mjs";
import { layoutOf } from "./web_layout.mjs";
import { docOf, fromWord, isView, lendArray, membersOf, nameOf, needsWorld } from "./web_values.mjs";
import { readArray, readField, readItem, toWord, tsType, writeItem } from "./web_values.mjs";

/**
 * How one parameter gets from a game to C.
 * @typedef {object} Passing
 * @property {string} words What the C function is given.
 * @property {string} [before] Statements on either side of the call.
 * @property {string} [after]
 */

/**
 * A game gives none: one serves all calls, since each copies its answer at once.
 * @type {(it: Field) => boolean}
 */
const isScratch = ({ type }) => type.of.name === "Scratch";
/** Whether a handle may go on pointing into it. @type {(parameter: Field) => boolean} */
const isKept = (parameter) =>
    /handle|bytes/.test(parameter.type.of.kind) && !parameter.type.isConst && !isScratch(parameter);
/** @type {(type: Type) => string} */
const sizeOf = (type) => (isGrowing(type) ? `, ${layoutOf(type.of).size}` : "");

/**
 * WebAssembly takes a struct by its address, unless it is passed by value and holds only one number.
 * @type {(type: Type, value: string, slot: string) => Passing}
 */
function passValue(type, value, slot) {
    if (!isStruct(type.of)) return { words: toWord(type, value, slot) };
    const [first, second] = type.of.fields;
    if (!second && !isByAddress(type)) return passValue(first.type, `${value}.${first.name}`, slot);
    return { before: `${writeItem(type, slot, value)};`, words: slot + sizeOf(type) };
}

/** @type {(parameter: Field, slots: Slots) => Passing} */
function passingOf(parameter, slots) {
    const { name, type } = parameter;
    const { of } = type;
    if (isScratch(parameter)) return { words: "scratch" };
    if (of.kind === "handle") {
        const guard = type.mark === "optional" ? `${name} == null ? 0 : ` : "";
        return { words: `${guard}addressOf(${name}, ${nameOf(of)})` };
    }
    if (of.kind === "bytes") return { words: `${name}.address, ${name}.size` };
    if (of.kind === "callback")
        return {
            words: `${name} == null ? 0 : wasm.address_of_${of.name}(), 0`,
            after: "rethrowFromCallback();",
        };

    const slot = `${slots.take(of)}`;
    if (type.isArray) return { words: `${lendArray(type, slot, name)}, ${name}.length` };
    const write = `${writeItem(type, slot, name)};`;
    if (type.mark === "inout") {
        const members = membersOf(of).map(
            (field) => `${name}.${field.name} = ${readField(of, field, slot)};`,
        );
        return { before: write, words: slot, after: members.join("\n") };
    }
    if (type.mark !== "optional") return passValue(type, name, slot);
    if (of.kind === "text") return { words: `${name} == null ? 0 : ${toWord(type, name, slot)}` };
    return { before: `if (${name} != null) ${write}`, words: `${name} == null ? 0 : ${slot}` };
}

/** @type {(owner?: Declared) => string[]} */
function selfOf(owner) {
    if (!owner || owner.kind === "handle")
        return owner ? [`this.address || refuseDisposed("${owner.name}")`] : [];
    const listed = owner.partOf ? `this.${camel(owner.partOf.whole.name)}` : "this";
    return ['this.world.address || refuseDisposed("World")', `${listed}.index`];
}

/**
 * Names the world whose lists a call's indices are in.
 * @type {(call: Call) => string}
 */
function worldOf({ owner, parameters, answer, returns }) {
    const types = [...parameters.map(({ type }) => type), answer?.type ?? returns];
    if (!owner || !types.some((type) => type && needsWorld(type))) return "";
    if (owner.name === "World") return "const world = this as unknown as api.World;";
    return `const world = ${isView(owner) ? "this.world" : "this.kept(api.World)"};`;
}

/** @type {(call: Call, answer: Field, slot: number) => string} */
function answerAt({ owner, parameters }, { type }, slot) {
    const { of } = type;
    if (type.isArray) return readArray(type, `${slot}`, `${slot + 4}`);
    if (of.kind === "handle") {
        const self = owner ? [isView(owner) ? "this.world" : "this"] : [];
        const kept = [...self, ...parameters.filter(isKept).map(({ name }) => name)];
        return `new ${nameOf(of)}(getUint32(${slot}))${kept.map((name) => `.keep(${name})`).join("")}`;
    }
    const whole = parameters.find((parameter) => parameter.type.indexes === of.partOf?.whole)?.name ?? "this";
    return of.partOf
        ? `new ${nameOf(of)}(${whole}, ${slot})`
        : readItem({ ...type, orNone: false }, `${slot}`);
}

/**
 * What a function gives, the C call, and the statements that give it once `result` is what C returned.
 * @typedef {{ gives: string, invoke: string, end: string }} Answering
 */

/** @type {(call: Call, answer: Field, given: string[], slots: Slots) => Answering} */
function answering(call, answer, given, slots) {
    const { type, marks } = answer;
    const slot = slots.take(type.of);
    const ask = (/** @type {string} */ words) => `wasm.${call.cName}(${[...given, words].join(", ")})`;
    const fill = `(items, capacity) => ${ask(`items${sizeOf(type)}, capacity, ${slot + 4}`)}`;
    const invoke = type.isArray
        ? `askForArray(${slot}, ${layoutOf(type.of).size}, ${fill})`
        : ask(slot + sizeOf(type));
    const [gives, value] = [tsType(type), answerAt(call, answer, slot)];
    const refuse = `throw new LandbakeError(result${reasonOf(call)})`;
    if (marks.includes("always")) {
        const end = `checkStatus(result);\nreturn Object.assign(${value}, { status: result });`;
        return { gives: `${gives} & { status: Status }`, invoke, end };
    }
    if (!type.orNone) return { gives, invoke, end: `if (result !== Status.Ok) ${refuse};\nreturn ${value};` };
    return { gives, invoke, end: `checkStatus(result);\nreturn result === Status.Ok ? ${value} : null;` };
}

/** Only a call that writes a reason has one of its own. @type {(call: Call) => string} */
const reasonOf = ({ cpp }) => (cpp.includes("&lastReason") ? ", saveReason()" : "");

/** For a call that writes no answer. @type {(call: Call, given: string[]) => Answering} */
function returning({ cName, returns, parameters, owner, line }, given) {
    const invoke = `wasm.${cName}(${given.join(", ")})`;
    if (returns && (isStruct(returns.of) || returns.of.name === "uint64" || returns.of.kind === "handle"))
        throw new Error(`${line.place}: for the web, write this as "-> answer: ${returns.of.name}"`);
    if (returns && returns.of.name !== "Status")
        return { gives: tsType(returns), invoke, end: `return ${fromWord(returns, "result")};` };
    // Also on failure, since a call that ran out of memory may be half done.
    const kept = owner?.kind === "handle" ? parameters.filter(isKept) : [];
    const keep = kept.map(({ name }) => `this.keep(${name});\n`).join("");
    return {
        gives: returns ? "Status" : "void",
        invoke,
        end: `${keep}checkStatus(result);\n${returns ? "return result;" : ""}`,
    };
}

/** @type {(parameter: Field) => string} */
function takenAs({ type }) {
    const taken = type.isArray ? `Readonly<${tsType(type)}>` : tsType(type);
    return type.mark === "optional" ? `(${taken}) | null` : taken;
}

/** With its equals sign, or empty. @type {(parameter: Field) => string} */
function defaultOf({ type, value }) {
    if (type.mark === "optional") return " = null";
    if (value && type.of.name === "uint64") return ` = ${value}n`;
    return value && ` = ${isEnum(type.of) ? `${type.of.name}.` : ""}${value}`;
}

/** @type {(parameter: Field) => string} */
const declare = (parameter) => `${parameter.name}: ${takenAs(parameter)}${defaultOf(parameter)}`;

/**
 * Where more than two have defaults, those are the members of one object.
 * @type {(parameters: Field[]) => string[]}
 */
function declareAll(parameters) {
    const options = parameters.filter(defaultOf);
    if (options.length <= 2) return parameters.map(declare);
    const names = options.map((option) => option.name + defaultOf(option));
    const types = options.map((option) => `${option.name}?: ${takenAs(option)}`);
    const needed = parameters.filter((parameter) => !options.includes(parameter));
    return [...needed.map(declare), `{ ${names.join(", ")} }: { ${types.join("; ")} } = {}`];
}

/**
 * A function, or a method, whose declaration starts with `head`.
 * @type {(call: Call, head: string, slots: Slots) => string}
 */
export function tsFunction(call, head, slots) {
    const { owner, parameters, answer, marks, line } = call;
    const passings = parameters.map((parameter) => passingOf(parameter, slots));
    const given = [...selfOf(owner), ...passings.map(({ words }) => words)];
    const { gives, invoke, end } = answer ? answering(call, answer, given, slots) : returning(call, given);
    const kinds = parameters.map(({ type }) => type.of.kind);
    const callback = parameters[kinds.indexOf("callback")];
    const body = [
        callback && `lendCallback(${callback.name});`,
        worldOf(call),
        ...passings.map(({ before }) => before),
        `const result = ${invoke};`,
        ...passings.map(({ after }) => after),
        end,
    ];
    const isHidden = (owner && marks.includes("internal")) || kinds.includes("bytes");
    const taken = declareAll(parameters.filter((parameter) => !isScratch(parameter)));
    return `${docOf(line, ...(isHidden ? ["@internal"] : []))}${head}(${taken.join(", ")}): ${gives} {
        ${body.filter(Boolean).join("\n")}\n}`;
}

/**
 * What the module calls for a callback, with C's words.
 * @type {(callback: Declared) => string}
 */
export function tsCallback({ name, fields }) {
    const values = fields.map(({ name, type }) => (isStruct(type.of) ? readItem : fromWord)(type, name));
    const words = fields.map((field) => field.name).join(", ");
    return `callbacks.${name} = (_context, ${words}) => callBack(${values.join(", ")});`;
}
