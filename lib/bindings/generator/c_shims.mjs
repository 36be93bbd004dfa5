// SPDX-License-Identifier: MIT
// The C++ behind the C headers: the conversions of types, and for each call its checks and its answer. The
// helpers that it names are in c_support.hpp.
/** @import { Call, Declared, Entry, Field, Type } from "./description.mjs" */
import { cFree, cSignature, cType, cValue, isByAddress, isGrowing } from "./c_header.mjs";
import {
    callsOf,
    camel,
    hasContext,
    isEnum,
    isNumberOrNone,
    isStruct,
    snake,
    typesOf,
} from "./description.mjs";

/** @type {(type: Type, value: string) => string} */
function toC(type, value) {
    const { of, indexes } = type;
    if (isNumberOrNone(type)) return `${value}.value_or(LANDBAKE_NO_INDEX)`;
    if (isStruct(of) || of.kind === "text") return `toC(${value})`;
    if (indexes) return `indexToC(${value})`;
    return isEnum(of) || /^uint(8|32)_t/.test(of.cName) ? `static_cast<${cType(of)}>(${value})` : value;
}

/**
 * The list that an index is in. A call that is given no world has its handle's.
 * @type {(listed: Declared, call: Call) => string}
 */
function listOf({ list = "" }, { self, parameters }) {
    const hasWorld = [...self, ...parameters].some(({ type }) => type.of.name === "World");
    return (hasWorld ? "" : `${snake(self[0].name)}->`) + list.replace(".", "->");
}

/** @type {(parameter: Field, call: Call) => string} */
function fromC({ name: given, type }, call) {
    const [name, { kind, cppName }] = [snake(given), type.of];
    if (type.mark === "optional" && (kind === "handle" || isByAddress(type))) return name;
    if (kind === "handle") return `*${name}`;
    if (kind === "callback") return hasContext(type.of) ? `fromC(${name}, context)` : name;
    if (kind === "bytes") return `itemsFromC<std::byte>(${name}, size)`;
    if (type.isArray) return `itemsFromC<${kind === "number" ? cType(type.of) : cppName}>(${name}, count)`;
    if (type.mark === "inout") return `lend<${cppName}>(${name})`;
    if (type.mark === "optional" && kind !== "text") return `optionalOf(${name})`;
    if (isStruct(type.of) || isEnum(type.of))
        return `fromC${castOf(type.of)}(${isByAddress(type) ? "*" : ""}${name})`;
    return type.indexes ? `${listOf(type.indexes, call)}[${name}]` : name;
}

/** @type {(type: Declared) => string} */
const castOf = (type) => (isEnum(type) ? `<${type.cppName}>` : "");

/**
 * Where a struct's first added field starts, if it has grown.
 * @type {(type: Declared) => string | undefined}
 */
function firstAddedOf({ fields }) {
    const added = fields.find(({ marks }) => marks.includes("added"));
    return added && snake(added.name);
}

/**
 * The size of a struct in the oldest header that has it.
 * @type {(type: Declared) => string}
 */
const leastSizeOf = (type) =>
    firstAddedOf(type) ? `offsetof(${type.cName}, ${firstAddedOf(type)})` : `sizeof(${type.cName})`;

/**
 * The conditions under which the pointers within a struct are bad.
 * @type {(name: string, type: Declared) => string[]}
 */
const faultsWithin = (name, { fields }) =>
    fields.flatMap(({ name: field, type }) => {
        if (type.count) return [`!isArray(${name}->${snake(field)}, ${name}->${snake(type.count)})`];
        return type.of.kind === "text" ? [`!given(${name}->${snake(field)})`] : [];
    });

/**
 * The conditions under which an argument is bad, once it is known not to be null unless it may be.
 * @type {(parameter: Field, call: Call) => string[]}
 */
function faultsOf({ name: given, type }, call) {
    const name = snake(given);
    if (type.of.kind === "bytes" || type.isArray)
        return [`!isArray(${name}, ${type.isArray ? "count" : "size"})`];
    if (type.indexes) return [`${name} >= ${listOf(type.indexes, call)}.size()`];
    if (!isByAddress(type)) return [];
    const faults = [
        ...(isGrowing(type) ? [`size < ${leastSizeOf(type.of)}`] : []),
        ...faultsWithin(name, type.of),
    ];
    return type.mark === "optional" ? faults.map((fault) => `(given(${name}) && ${fault})`) : faults;
}

/** @type {(call: Call) => string[]} */
function faultsOfCall(call) {
    const { self, parameters, answer } = call;
    const all = [...self, ...parameters];
    const pointers = all
        .filter(({ type }) => type.mark !== "optional" && !type.isArray)
        .filter(({ type }) => type.mark || isByAddress(type) || /handle|text|callback/.test(type.of.kind))
        .map(({ name }) => snake(name));
    const faults = all.flatMap((parameter) => faultsOf(parameter, call));
    if (answer) {
        const { name, type } = answer;
        const isSmall = `size < ${leastSizeOf(type.of)}`;
        pointers.push(type.isArray ? "count" : snake(name));
        if (type.isArray) faults.push(`!isArray(${snake(name)}, capacity)`);
        if (isGrowing(type)) faults.push(type.isArray ? `(capacity > 0 && ${isSmall})` : isSmall);
    }
    return [...(pointers.length > 0 ? [`!given(${pointers.join(", ")})`] : []), ...faults];
}

/**
 * A call's C++, with each of its names replaced by what stands for it.
 * @type {(call: Call, cpp: string) => string}
 */
function bind(call, cpp) {
    const { owner, self, parameters } = call;
    const values = new Map([...self, ...parameters].map((given) => [given.name, fromC(given, call)]));
    if (owner?.partOf) values.set(camel(owner.name), `*${camel(owner.name)}`);
    return cpp.replace(/(?<![\w.]|::|->)(\w+)\b(?!\()(\.?)/g, (_, name, dot) => {
        const value = values.get(name) ?? name;
        return dot && value.startsWith("*") ? `${value.slice(1)}->` : value + dot;
    });
}

/** @type {(answer: Field, cpp: string) => string} */
function deliver({ name: given, type, marks }, cpp) {
    const name = snake(given);
    if (type.of.kind === "handle") return `return handOver(${cpp}, ${name});`;
    const write = (/** @type {string} */ value) =>
        isGrowing(type) ? `fill(${value}, ${name}, size)` : `*${name} = ${value}`;
    if (marks.includes("always"))
        return `const auto answer = ${cpp};\n${write("toC(*answer)")};\nreturn toC(answer.status);`;
    const [size, item] = [isGrowing(type) ? "size" : `sizeof *${name}`, toC(type, "it")];
    const convert = `[](const auto& it) { return ${item}; }`;
    if (type.isArray)
        return `return deliver(${cpp}, intoArray(${name}, ${size}, capacity, count, ${convert}));`;
    return `return deliver(${cpp}, [&](const auto& it) { ${write(item)}; });`;
}

/** @type {(call: Call) => string[]} */
function bodyOf(call) {
    const { owner, answer, returns, requires } = call;
    const [cpp, faults] = [bind(call, call.cpp), faultsOfCall(call)];
    const body = [];
    if (returns && returns.of.name !== "Status") return [`return ${toC(returns, cpp)};`];
    if (answer?.type.of.kind === "handle") body.push(`if (given(${answer.name})) *${answer.name} = nullptr;`);
    if (faults.length > 0) body.push(`if (${faults.join(" || ")}) return LANDBAKE_BAD_ARGUMENT;`);
    if (owner?.partOf) {
        const part = camel(owner.name);
        body.push(`const auto ${part} = ${bind(call, owner.partOf.lookUp)};`);
        body.push(`if (!${part}) return toC(${part}.status);`);
    }
    if (requires) body.push(`if (!(${bind(call, requires)})) return LANDBAKE_BAD_ARGUMENT;`);
    return [...body, answer ? deliver(answer, cpp) : `return toC(${cpp});`];
}

/**
 * With no default, the switch makes -Wswitch name any value that the description lacks.
 * @type {(type: Declared) => string}
 */
function enumChecks(type) {
    const { cppName, values } = type;
    const all = [...(type.kind === "flags" ? ["None"] : []), ...values.map(({ name }) => name)];
    const checks = values.map(
        ({ name }) => `static_assert(isNumbered(${cppName}::${name}, ${cValue(type, name)}));`,
    );
    return `${checks.join("\n")}
        constexpr bool isDescribed(${cppName} value) {
            switch (value) { ${all.map((name) => `case ${cppName}::${name}:`).join(" ")} return true; }
            return false;
        }`;
}

/** @type {(type: Declared) => string} */
function valueConversions({ cName, cppName, fields }) {
    const checks = fields.map(
        ({ name }) => `static_assert(offsetof(${cName}, ${snake(name)}) == offsetof(${cppName}, ${name}) &&
            sizeof(${cName}::${snake(name)}) == sizeof(${cppName}::${name}));`,
    );
    return `static_assert(sizeof(${cName}) == sizeof(${cppName}));
        ${checks.join("\n")}
        inline ${cName} toC(${cppName} it) { return std::bit_cast<${cName}>(it); }
        inline ${cppName} fromC(${cName} it) { return std::bit_cast<${cppName}>(it); }`;
}

/** @type {(type: Declared) => string} */
function structConversion(struct) {
    const { cName, cppName, fields } = struct;
    const members = fields.map(
        ({ name, type, value }) =>
            `.${snake(name)} = ${type.isArray ? `itemsToC<${cType(type.of)}>(${value})` : toC(type, value)}`,
    );
    const conversion = `inline ${cName} toC(const ${cppName}& it) { return {${members.join(", ")}}; }`;
    if (!firstAddedOf(struct)) return conversion;
    // An older library leaves the padding at the end of its struct as it happens to be.
    return `static_assert(${leastSizeOf(struct)} % alignof(${cName}) == 0, "Start past the old padding");
        ${conversion}`;
}

/** @type {(type: Declared) => string} */
function conversionsOf(type) {
    if (isEnum(type)) return enumChecks(type);
    if (type.kind === "value") return valueConversions(type);
    return isStruct(type) ? structConversion(type) : "";
}

/** @type {(entries: Entry[]) => string} */
export const cConversions = (entries) => `namespace landbake::detail {

    ${typesOf(entries).map(conversionsOf).join("\n\n")}

    }  // namespace landbake::detail`;

/** @type {(entries: Entry[]) => string} */
export function cShims(entries) {
    const frees = typesOf(entries)
        .filter(({ freedBy }) => freedBy)
        .map((handle) => `${cFree(handle)} { delete ${snake(handle.name)}; }`);
    const calls = callsOf(entries).map((call) => `${cSignature(call)} {\n${bodyOf(call).join("\n")}\n}`);
    return ["using namespace landbake;\nusing namespace landbake::detail;", ...frees, ...calls].join("\n\n");
}
