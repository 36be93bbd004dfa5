// SPDX-License-Identifier: MIT
// The method that stands for each call of the C API: its signature in GDScript, and its body in C++.
/** @import { Call, Declared, Field } from "./description.mjs" */
/** @import { GodotType } from "./godot_types.mjs" */
import { cType, isByAddress, isGrowing } from "./c_header.mjs";
import { snake } from "./description.mjs";
import { anyType, constantName, godotType, statusType } from "./godot_types.mjs";
import * as values from "./godot_values.mjs";

/**
 * @typedef {object} Parameter
 * @property {string} name
 * @property {GodotType} type
 * @property {{ cpp: string, script: string }} [byDefault]
 *
 * @typedef {object} Method
 * @property {string} name
 * @property {string} doc
 * @property {Parameter[]} parameters
 * @property {GodotType} [result]
 * @property {boolean} [isStatic]
 * @property {string} body C++ that has `call`, and returns a Variant.
 *
 * @typedef {object} Argument What a parameter adds to a body.
 * @property {string} [before]
 * @property {string[]} passed
 * @property {string} [after] For when C has returned.
 */

/** Each call borrows one, so that no script has to. @type {(type: Declared) => boolean} */
export const isScratch = (type) => type.name === "Scratch";

/** @type {(field: Field) => Parameter["byDefault"]} */
function defaultOf({ type, value }) {
    if (type.mark === "optional" && type.of.kind === "callback")
        return { cpp: `Variant::empty(${values.kindOf(godotType(type))})`, script: "Callable()" };
    if (type.mark === "optional") return { cpp: "Variant()", script: "null" };
    const named = type.of.values.find(({ name }) => name === value);
    if (named) return { cpp: `toVariant(${named.value})`, script: constantName(type.of, value) };
    const cpp = type.of.name === "double" ? `double{${value}}` : value;
    return value ? { cpp: `toVariant(${cpp})`, script: value } : undefined;
}

/**
 * Only objects and Callables can be null and keep their type. Only the last parameters can have defaults.
 * @type {(field: Field, i: number, all: Field[]) => Parameter}
 */
function parameterOf(field, i, all) {
    const type = godotType(field.type);
    const isUntyped = field.type.mark === "optional" && !/OBJECT|CALLABLE/.test(type.kind);
    const byDefault = all.slice(i).every(defaultOf) ? defaultOf(field) : undefined;
    return { name: snake(field.name), type: isUntyped ? anyType : type, byDefault };
}

/** @type {(call: Call) => GodotType} */
function resultOf({ answer, returns }) {
    const type = answer?.type ?? returns;
    if (!type) return statusType;
    return type.orNone && /^(BOOL|INT|FLOAT|VECTOR2I)$/.test(godotType(type).kind)
        ? anyType
        : godotType(type);
}

/** @type {(field: Field, variant: string) => Argument} */
function argumentOf(field, variant) {
    const [{ type }, local] = [field, `${field.name}_`];
    const declare = (/** @type {string} */ value) => `auto&& ${local} = ${value};`;
    if (isScratch(type.of)) return { passed: ["call.scratch()"] };
    if (type.of.kind === "callback") {
        const passed = [`${variant}.isNull() ? nullptr : run${type.of.name}`, `&${local}`];
        return { before: `Callback ${local}(call, ${variant});`, passed, after: `${local}.finish();` };
    }
    if (type.isArray || type.of.kind === "bytes") {
        const passed = [`${local}.data()`, `${local}.size()`];
        return { before: declare(values.arrayFromGodot(type, variant)), passed };
    }
    const isPath = type.of.kind === "text" && /^(path|folder)$/.test(field.name);
    const value = isPath ? `call.hold(systemPath(${variant})).c_str()` : values.fromGodot(type, variant);
    const size = isGrowing(type) ? [`sizeof(${type.of.cName})`] : [];
    if (type.mark === "optional") {
        const pointer = /text|handle/.test(type.of.kind) ? value : `&call.hold(${value})`;
        return { before: declare(`${variant}.isNull() ? nullptr : ${pointer}`), passed: [local, ...size] };
    }
    if (type.mark === "inout") {
        const after = `${values.instanceOf(type.of, variant)}.fields = fieldsOf(call, ${local});`;
        return { before: declare(value), passed: [`&${local}`], after };
    }
    return { before: declare(value), passed: [isByAddress(type) ? `&${local}` : local, ...size] };
}

/** @type {(call: Call, given: Field[]) => Argument[]} */
const argumentsOf = ({ self, parameters }, given) => [
    ...self.map(({ type }) =>
        type.indexes
            ? { passed: ["call.self().index"] }
            : { before: `auto* self = ${values.useHandle(type.of, "call.self()")};`, passed: ["self"] },
    ),
    ...parameters.map((field) => argumentOf(field, `call[${given.indexOf(field)}]`)),
];

/**
 * The statements that call C, and leave `returned` and `answer`.
 * @type {(call: Call, passed: string[]) => string}
 */
function ask({ cName, answer }, passed) {
    const invoke = (/** @type {string[]} */ ...more) => `${cName}(${[...passed, ...more].join(", ")})`;
    if (!answer) return `const auto returned = ${invoke()};`;
    const { type } = answer;
    const stored = cType(type.of) + (type.of.kind === "handle" ? "*" : "");
    const size = isGrowing(type) ? [`sizeof(${stored})`] : [];
    if (!type.isArray) return `${stored} answer{};\nconst auto returned = ${invoke("&answer", ...size)};`;
    return `std::vector<${stored}> answer;
        const auto returned = gather(answer, [&](auto* items, std::size_t capacity, std::size_t* count) {
            return ${invoke("items", ...size, "capacity", "count")};
        });`;
}

/** @type {(call: Call) => string} */
function deliver({ answer, returns, cpp }) {
    const status = cpp.includes("lastReason") ? "returned, landbake_save_reason" : "returned";
    if (returns && returns.of.name !== "Status") return `return ${values.toGodot(returns, "returned")};`;
    if (!answer) return `return toVariant(checked(${status}));`;
    const { type, marks } = answer;
    if (marks.includes("always"))
        return `const Variant outcome = toVariant(checked(${status}));
            auto fields = fieldsOf(call, answer);
            fields.push_back(outcome);
            return newRecord(${values.tableOf(type.of)}, std::move(fields));`;
    const value = type.isArray
        ? values.arrayToGodot(type, "answer.data()", "answer.size()")
        : values.toGodot(type, "answer");
    const check = type.orNone ? `if (checked(${status}) != LANDBAKE_OK) return {};` : `require(${status});`;
    return `${check}\nreturn ${value};`;
}

/**
 * Whether the call may leave its handle pointing into another, as `Game.addMap` does.
 * @type {(call: Call, given: Field[]) => boolean}
 */
const keepsArguments = ({ owner, isConst }, given) =>
    owner?.kind === "handle" &&
    !owner.marks.includes("const") &&
    !isConst &&
    given.some(({ type }) => type.of.kind === "handle" && !type.isConst);

/** @type {(call: Call) => string} */
function docOf(call) {
    const { kind, name } = resultOf(call);
    const none = /OBJECT|NIL/.test(kind) ? "null" : /^VECTOR\d$/.test(kind) ? `${name}.INF` : `${name}()`;
    return [...call.line.doc, ...(call.answer?.type.orNone ? [`Gives \`${none}\` for none.`] : [])].join(" ");
}

/** @type {(call: Call, name: string) => Method} */
export function methodOf(call, name) {
    const given = call.parameters.filter(({ type }) => !isScratch(type.of));
    const all = argumentsOf(call, given);
    const body = [
        ...all.map(({ before }) => before),
        keepsArguments(call, given) && "call.keepArguments();",
        ask(
            call,
            all.flatMap(({ passed }) => passed),
        ),
        ...all.map(({ after }) => after),
        deliver(call),
    ];
    return {
        ...{ name, doc: docOf(call), isStatic: !call.owner, result: resultOf(call) },
        parameters: given.map(parameterOf),
        body: body.filter(Boolean).join("\n"),
    };
}
