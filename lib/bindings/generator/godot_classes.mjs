// SPDX-License-Identifier: MIT
// Sorts the description's types and calls into the classes that GDScript sees.
/** @import { Call, Declared, Entry, Field } from "./description.mjs" */
/** @import { Method } from "./godot_calls.mjs" */
/** @import { GodotType } from "./godot_types.mjs" */
import { callsOf, isEnum, isNumberOrNone, snake, typesOf } from "./description.mjs";
import { isScratch, methodOf } from "./godot_calls.mjs";
import * as types from "./godot_types.mjs";
import { fieldToGodot, tableOf } from "./godot_values.mjs";

/**
 * @typedef {object} Property
 * @property {string} name
 * @property {string} doc
 * @property {GodotType} type
 * @property {string} get The body of its getter.
 * @property {string} [set]
 *
 * @typedef {object} Class
 * @property {string} name
 * @property {string} table
 * @property {string} doc
 * @property {boolean} hasNew Whether a script can make an empty one.
 * @property {Method[]} methods
 * @property {Property[]} properties
 * @property {Declared[]} enums
 */

/**
 * A script has no use for raw memory.
 * @type {(call: Call) => boolean}
 */
const isForScripts = ({ parameters, returns }) =>
    !parameters.some(({ type }) => type.of.name === "pointer") && !(returns && isScratch(returns.of));

/**
 * The class that has the method. A part, such as an island's build grid, gives its methods to the whole, and a
 * function that opens a handle is a static method of it.
 * @type {(call: Call) => Declared | undefined}
 */
function homeOf({ owner, answer, returns }) {
    const made = (answer?.type ?? returns)?.of;
    return owner?.partOf?.whole ?? owner ?? (made?.kind === "handle" ? made : undefined);
}

/**
 * GDScript has no overloads, so a name's second call has the name that it has in C.
 * @type {(call: Call, home: Declared | undefined, siblings: Call[]) => string}
 */
function nameOf(call, home, siblings) {
    const isFirst = siblings.find(({ name }) => name === call.name) === call;
    const name = isFirst ? snake(call.name) : call.cName.replace("landbake_", "");
    const prefix = call.marks.includes("internal") ? "read" : snake(home?.name ?? "");
    // GDScript has its own `new`.
    return name.replace(new RegExp(`^${prefix}_`), "").replace(/^new$/, "create");
}

/**
 * `World.islands` and its like, in place of the call that reads one by its index.
 * @type {(listed: Declared, read: Call) => Method}
 */
const listMethod = (listed, read) => ({
    name: snake(listed.list?.match(/(\w+)\(/)?.[1] ?? listed.name),
    doc: "In the map's order. Each call makes a new array.",
    parameters: [],
    result: types.arrayOf(types.objectType(listed)),
    body: `return allViews(call, ${tableOf(listed)}, ${read.cName});`,
});

/** @type {(home: Declared | undefined, calls: Call[]) => Method[]} */
function methodsOf(home, calls) {
    const own = calls.filter((call) => homeOf(call) === home);
    return own.map((call) =>
        call.answer?.type.of.list
            ? listMethod(call.answer.type.of, call)
            : methodOf(call, nameOf(call, home, own)),
    );
}

/** @type {(field: Field) => Omit<Property, "get">} */
const propertyOf = ({ name, line, type }) => ({
    name: snake(name),
    doc: [...line.doc, ...(isNumberOrNone(type) ? ["Null for none."] : [])].join(" "),
    type: isNumberOrNone(type) ? types.anyType : types.godotType(type),
});

/**
 * A view reads its world each time. Copies would make regions, which name each other, hold each other.
 * @type {(listed: Declared, calls: Call[]) => Property[]}
 */
function viewProperties(listed, calls) {
    const read = `${listed.cName} it{};
        ${calls.find(({ answer }) => answer?.type.of === listed)?.cName}(
            call.use<const landbake_world>(call.self()), call.self().index, &it, sizeof it);`;
    const index = { name: "index", doc: "Its place in the world's list.", type: types.intType };
    return [
        { ...index, get: "return toVariant(call.self().index);" },
        ...types
            .fieldsOf(listed)
            .map((field) => ({ ...propertyOf(field), get: `${read}\nreturn ${fieldToGodot(field, "it")};` })),
    ];
}

/** @type {(record: Declared, calls: Call[], isWritable: boolean) => Property[]} */
function recordProperties(record, calls, isWritable) {
    const properties = types.fieldsOf(record).map(propertyOf);
    if (calls.some(({ answer }) => answer?.type.of === record && answer.marks.includes("always")))
        properties.push({
            name: "status",
            doc: "Whether one was found, or why not.",
            type: types.statusType,
        });
    return properties.map((property, i) => ({
        ...property,
        get: `return call.self().fields[${i}];`,
        set: isWritable ? `call.self().fields[${i}] = call[0];\nreturn {};` : undefined,
    }));
}

/** @type {(fields: Field[]) => Declared[]} */
const recordsWithin = (fields) =>
    fields.flatMap(({ type: { of } }) => (types.isRecord(of) ? [of, ...recordsWithin(of.fields)] : []));

/**
 * The records that some call takes.
 * @type {(entries: Entry[]) => Set<Declared>}
 */
export const writableOf = (entries) =>
    new Set(recordsWithin(callsOf(entries).flatMap(({ parameters }) => parameters)));

/** @type {(type: Declared, calls: Call[], isWritable: boolean) => Class} */
const classOf = (type, calls, isWritable) => ({
    ...{ name: types.className(type), table: tableOf(type), doc: type.line.doc.join(" ") },
    // A node with no map has an empty world, since a call on null crashes a release build of Godot.
    hasNew: isWritable || type.name === "World",
    methods: methodsOf(type, calls),
    properties: type.list ? viewProperties(type, calls) : recordProperties(type, calls, isWritable),
    enums: [],
});

/** @type {Method} */
const lastStatus = {
    ...{ name: "last_status", isStatic: true, parameters: [], result: types.statusType },
    doc: "How this thread's last query ended, such as why it gave no answer.",
    body: "return toVariant(lastStatus);",
};

/** @type {(entries: Entry[]) => Class[]} */
export function classesOf(entries) {
    const [calls, declared] = [callsOf(entries).filter(isForScripts), typesOf(entries)];
    const writable = writableOf(entries);
    const objects = declared.filter((type) =>
        type.kind === "handle" ? !isScratch(type) : type.list || types.isRecord(type),
    );
    const common = {
        ...{ name: "Landbake", table: tableOf({ name: "Landbake" }), hasNew: false, properties: [] },
        doc: "The enums of landbake, and its functions that belong to no object.",
        methods: [...methodsOf(undefined, calls), lastStatus],
        enums: declared.filter(isEnum),
    };
    return [common, ...objects.map((type) => classOf(type, calls, writable.has(type)))];
}
