// SPDX-License-Identifier: MIT
// The C# calls: P/Invoke for each C function, and a method for each that is not marked `manual`. The helpers
// that they name are in Marshalling.cs.
/** @import { Call, Declared, Entry, Field } from "./description.mjs" */
import { isByAddress, isGrowing } from "./c_header.mjs";
import { csMirrors, fromNative, listOf, nativeType, publicType, summaryOf } from "./csharp_types.mjs";
import { callsOf, hasContext, isEnum, pascal, typesOf } from "./description.mjs";

/**
 * How one parameter gets from a game to C.
 * @typedef {object} Passing
 * @property {string} native As P/Invoke declares it.
 * @property {string} argument What the method gives P/Invoke.
 * @property {string} [type] What the method takes, if that is not the public type.
 * @property {string} [using] What holds memory still, or keeps other threads out, during the call.
 */

/** @type {(answer: Field) => string} */
const sizeOf = ({ type }) => (isGrowing(type) ? `, Native.SizeOf<${nativeType(type)}>()` : "");

/**
 * What keeps one thread from changing a shared handle while another uses it.
 * @type {(handle: Declared | undefined, isConst: boolean, object?: string) => string | undefined}
 */
const lockOf = (handle, isConst, object = "") =>
    handle?.marks.includes("shared") ? `using (${object}${isConst ? "Reading" : "Changing"}()) {` : undefined;

/** @type {(parameter: Field, position: number) => Passing} */
function passingOf(parameter, position) {
    const { name, type } = parameter;
    const { of, indexes, keyOf } = type;
    const [native, lent] = [`${nativeType(type)} ${name}`, `lent${pascal(name)}`];
    const array = `${nativeType(type)}[] ${name}`;
    if (of.kind === "handle")
        return { native, argument: `${name}.Handle`, using: lockOf(of, !!type.isConst, `${name}.`) };
    if (of.kind === "bytes") return { native: `${native}, UIntPtr size`, argument: name };
    if (of.kind === "text") {
        const guard = type.mark === "optional" ? `${name} == null ? null : ` : "";
        const text = type.orNone ? `${name} ?? ""` : name;
        return { native: `byte[] ${name}`, argument: `${guard}Native.Utf8(${text})` };
    }
    if (of.kind === "callback" && !hasContext(of)) return { native: `${of.name} ${name}`, argument: name };
    if (of.kind === "callback")
        return {
            native: `Native.${of.name} ${name}, IntPtr context`,
            argument: `${lent} == null ? null : Lent${of.name}.Callback, ${lent}?.Context ?? IntPtr.Zero`,
            type: `Func<${of.fields.map((field) => publicType(field.type)).join(", ")}, ${of.base?.name}>`,
            using: `using (var ${lent} = ${name} == null ? null : new Lent${of.name}(${name})) {`,
        };
    if (type.isArray)
        return {
            native: `${array}, UIntPtr count`,
            argument: indexes
                ? `Native.IndicesOf(${name}, it => it.Index, ${position}), (UIntPtr)${name}.Count`
                : `${name}, (UIntPtr)${name}.Length`,
            type: indexes ? `IReadOnlyList<${indexes.name}>` : `${publicType(type)}[]`,
        };
    if (isByAddress(type) && type.mark !== "optional")
        return {
            native: `ref ${native}${isGrowing(type) ? ", UIntPtr size" : ""}`,
            argument: `ref ${name}Record${sizeOf(parameter)}`,
            using: `using (var ${lent} = new Lent${of.name}(${name})) {\nvar ${name}Record = ${lent}.Record;`,
        };
    if (type.mark === "inout")
        return { native: `ref ${native}`, argument: `ref ${name}`, type: `ref ${of.name}` };
    if (type.mark === "optional")
        return {
            native: array,
            argument: `Native.Optional(${name}, ${position})`,
            type: `${publicType(type)}?`,
        };
    if (of.name === "bool") return { native, argument: `${name} ? (byte)1 : (byte)0` };
    return { native, argument: keyOf ? `${name}.${pascal(keyOf.field)}` : indexes ? `${name}.Index` : name };
}

/** @type {(returns: string, name: string, parameters: string[]) => string} */
const extern = (returns, name, parameters) =>
    `[DllImport(Library, CallingConvention = C)]
    public static extern ${returns} ${name}(${parameters.join(", ")});`;

/** @type {(call: Call) => string} */
function externOf({ cName, self, parameters, answer, returns }) {
    const all = [...self, ...parameters].map((parameter, i) => passingOf(parameter, i).native);
    if (answer) {
        const { name, type } = answer;
        all.push(type.isArray ? `[Out] ${nativeType(type)}[] ${name}` : `out ${nativeType(type)} ${name}`);
        if (isGrowing(type)) all.push("UIntPtr size");
        if (type.isArray) all.push("UIntPtr capacity, out UIntPtr count");
    }
    return extern(returns ? nativeType(returns) : "Status", cName, all);
}

/** @type {(type: Declared) => string[]} */
function nativeOf(type) {
    const { kind, name, fields, base, freedBy } = type;
    if (freedBy) return [extern("void", freedBy, ["IntPtr handle"])];
    if (kind !== "callback" || !base) return [];
    const parameters = fields.map((field, i) => passingOf(field, i).native);
    if (hasContext(type)) parameters.unshift("IntPtr context");
    const gives = nativeType({ of: base, isArray: false, orNone: false });
    return [`[UnmanagedFunctionPointer(C)]\npublic delegate ${gives} ${name}(${parameters.join(", ")});`];
}

/** @type {(entries: Entry[]) => string} */
export function csNative(entries) {
    const members = [
        ...csMirrors(entries),
        ...typesOf(entries).flatMap(nativeOf),
        ...callsOf(entries).map(externOf),
    ];
    return `internal static partial class Native {\n${members.join("\n\n").replaceAll("Native.", "")}\n}`;
}

/**
 * What a method gives, and the statements that give it.
 * @typedef {{ gives: string, body: string, remark?: string, fills?: string }} Answering
 */

/**
 * For a struct that is only a pointer and a count: the method fills the game's list.
 * @type {(call: Call, answer: Field, invoke: string, world: string) => Answering}
 */
function fillList({ self, parameters }, { name, type }, invoke, world) {
    const { indexes, orNone } = type;
    const kept = [...self, ...parameters].filter((parameter) => parameter.type.of.kind === "handle");
    const fill = `found.Fill(${name}${indexes ? `, ${world}.${listOf(indexes)}` : ""});
        ${kept.map((handle) => `GC.KeepAlive(${self.includes(handle) ? "this" : handle.name});`).join("\n")}`;
    return {
        gives: orNone ? "bool" : "void",
        body: orNone
            ? `${name}.Clear();\nif (!${invoke}) return false;\n${fill}\nreturn true;`
            : `${invoke};\n${fill}`,
        remark: `Fills the list${orNone ? ", and gives false for none" : ""}.`,
        fills: `List<${indexes?.name ?? publicType(type.of.fields[0].type)}> ${name}`,
    };
}

/** @type {(call: Call, given: string[], world: string) => Answering} */
function answeringOf(call, given, world) {
    const { answer, returns } = call;
    const invoke = (/** @type {string[]} */ ...more) =>
        `Native.${call.cName}(${[...given, ...more].join(", ")})`;
    if (returns?.of.name === "Status")
        return { gives: "Status", body: `return Native.Checked(${invoke()});` };
    if (returns)
        return { gives: publicType(returns), body: `return ${fromNative(returns, invoke(), world)};` };
    if (!answer) return { gives: "void", body: `Native.Answered(${invoke()});` };

    const { type } = answer;
    const native = nativeType(type);
    const gives = type.of.marks.includes("manual") ? native : publicType(type);
    const value = fromNative({ ...type, orNone: false }, "found", world);
    if (type.isArray) {
        const source = invoke(`items${sizeOf(answer)}`, "capacity", "out count");
        const all = `Native.ArrayOf((${native}[] items, UIntPtr capacity, out UIntPtr count) => ${source})`;
        const converted = `${native}[] all = ${all};\nreturn Array.ConvertAll(all, found => ${value});`;
        return { gives: `${gives}[]`, body: value === "found" ? `return ${all};` : converted };
    }
    const answered = `Native.Answered(${invoke(`out ${native} found${sizeOf(answer)}`)})`;
    if (type.of.fields.length === 2 && type.of.fields[0].type.isArray)
        return fillList(call, answer, answered, world);
    if (!type.orNone) return { gives, body: `${answered};\nreturn ${value};` };
    const isReference = type.indexes || /class|text/.test(type.of.kind);
    const body = `if (!${answered}) return null;\nreturn ${value};`;
    return { gives: isReference ? gives : `${gives}?`, body, remark: "Null for none." };
}

/** @type {(owner?: Declared) => string[]} */
function selfOf(owner) {
    if (!owner || owner.kind === "handle") return owner ? ["Handle"] : [];
    return ["world.Handle", owner.partOf ? `${owner.partOf.whole.name}.Index` : "Index"];
}

/** @type {(parameter: Field, position: number) => string} */
function declare(parameter, position) {
    const { name, type, value } = parameter;
    const fallback =
        type.mark === "optional" ? "null" : value && isEnum(type.of) ? `${type.of.name}.${value}` : value;
    const taken = passingOf(parameter, position).type ?? publicType(type);
    return `${taken} ${name}${fallback && ` = ${fallback}`}`;
}

/** @type {(call: Call) => string} */
function methodOf(call) {
    const { name, owner, parameters, marks, line } = call;
    const passings = parameters.map(passingOf);
    const given = [...selfOf(owner), ...passings.map(({ argument }) => argument)];
    const { gives, body, remark, fills } = answeringOf(
        call,
        given,
        owner?.name === "World" ? "this" : "world",
    );
    const all = parameters.map(declare);
    if (fills) all.splice(all.filter((parameter) => !parameter.includes("=")).length, 0, fills);
    const access = `${marks.includes("internal") ? "internal" : "public"}${owner ? "" : " static"}`;
    const usings = [lockOf(owner, call.isConst), ...passings.map(({ using }) => using)].filter(Boolean);
    const summary = summaryOf(line, ...(remark ? [remark] : []));
    return `${summary}${access} ${gives} ${pascal(name)}(${all.join(", ")}) {
        ${[...usings, body.replaceAll("this.", ""), ...usings.map(() => "}")].join("\n")}\n}`;
}

/**
 * A call that has no owner goes into `Native`.
 * @type {(entries: Entry[]) => string}
 */
export function csMethods(entries) {
    const calls = callsOf(entries).filter(({ marks }) => !marks.includes("manual"));
    return [...new Set(calls.map(({ owner }) => owner))]
        .map((owner) => {
            const methods = calls.filter((call) => call.owner === owner).map(methodOf);
            const head = owner
                ? `public sealed partial class ${owner.name}`
                : "internal static partial class Native";
            return `${head} {\n${methods.join("\n\n")}\n}`;
        })
        .join("\n\n");
}
