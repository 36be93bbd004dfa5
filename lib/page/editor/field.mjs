import { areEqual, isObject, memberOf, pointerTo } from "editor/pointers.mjs";
import {
    allows,
    expanded,
    firstValueOf,
    isSameWord,
    overlaid,
    presetsOf,
    schemaOfMember,
    shapeOf,
    shorthandOf,
} from "editor/schema.mjs";

/**
 * A field in one of the things that are edited together.
 * @typedef {object} Slot
 * @property {string} pointer
 * @property {any} value Undefined where the map has none.
 * @property {any} fallback What holds where there is no value.
 *
 * @typedef {(old: any) => unknown} Change Gives undefined to remove the value.
 */

/** @type {(values: unknown[]) => boolean} */
const areAllEqual = (values) => values.every((value) => areEqual(value, values[0]));

/** One place in the schema, with what each of the selected things has there. */
export class Field {
    /** The slots with their shorthands and presets written out, for all the children. @type {Slot[] | undefined} */
    #spelledOut;

    /**
     * @param {Schema} schema Inlined.
     * @param {Slot[]} slots
     * @param {Point} place Where a new point starts.
     * @param {string | number} key
     * @param {Field} [parent]
     */
    constructor(schema, slots, place, key = "", parent = undefined) {
        this.schema = schema;
        this.slots = slots;
        this.place = place;
        this.key = key;
        this.parent = parent;
        this.shape = shapeOf(schema);
        /** From the thing. @type {string} */
        this.path = parent ? pointerTo(parent.path, key) : "";
        this.pointers = new Set(slots.map(({ pointer }) => pointer));
        this.isMixed = !areAllEqual(slots.map(({ value }) => value));
        this.isSet = slots.some(({ value }) => value !== undefined);
        this.value = this.isMixed ? undefined : slots[0].value;
        this.fallback = areAllEqual(slots.map(({ fallback }) => fallback)) ? slots[0].fallback : undefined;
    }

    get isRequired() {
        const { parent, key } = this;
        if (!parent || parent.shape === "tuple") return true;
        if (key === shorthandOf(parent.schema)) return false;
        const byKind = Object.entries(parent.schema["x-required"] ?? {});
        return (
            parent.schema.required?.includes(String(key)) ||
            byKind.some(([kind, needed]) => needed === key && parent.#isOfKind([kind]))
        );
    }

    /** An element of a list, or an entry of a dictionary, which is removed and has no default. */
    get isEntry() {
        return this.parent?.shape === "list" || this.parent?.shape === "dictionary";
    }

    /** What a list holds, or else its default. */
    get entries() {
        const value = this.value ?? this.fallback;
        return Array.isArray(value) ? value : [];
    }

    /**
     * Whether one of the field's choices applies. A preset does not, if it is for another kind of feature.
     * @param {string} choice
     */
    offers(choice) {
        const { parent, key } = this;
        if (!parent || key !== "preset") return true;
        const members = Object.keys(presetsOf(parent.schema, { preset: choice }));
        return members.every((member) => parent.#takes(schemaOfMember(parent.schema, member)));
    }

    /** A record's members, without those that its kind does not take and that it does not have. */
    members() {
        return Object.keys(this.schema.properties ?? {})
            .map((key) => this.child(key))
            .filter(({ schema, isSet }) => isSet || this.#takes(schema));
    }

    /** @param {string | number} key */
    child(key) {
        const schema = schemaOfMember(this.schema, key);
        this.#spelledOut ??= this.slots.map(({ pointer, value, fallback }) => {
            const [own, inherited] = [value, fallback].map((each) => expanded(this.schema, each));
            const presets = presetsOf(this.schema, overlaid(inherited, own));
            return { pointer, value: own, fallback: overlaid(presets, inherited) };
        });
        const step = pointerTo("", key);
        const slots = this.#spelledOut.map(({ pointer, value, fallback }) => ({
            pointer: pointer + step,
            value: memberOf(value, key),
            fallback: overlaid(schema.default, memberOf(fallback, key)),
        }));
        return new Field(schema, slots, this.place, key, this);
    }

    /**
     * The change to a whole thing that makes this change to the field. It adds the parents that are missing, and
     * removes those that it leaves empty.
     * @param {Change} change
     * @returns {Change}
     */
    lifted(change) {
        const { parent, key } = this;
        if (!parent) return change;
        return parent.lifted((old) =>
            typeof key === "number"
                ? parent.#withElement(old, key, change)
                : parent.#withMember(old, key, change),
        );
    }

    /**
     * @param {unknown} old
     * @param {number} index It appends where that is past the end.
     * @param {Change} change
     */
    #withElement(old, index, change) {
        const first = this.shape === "tuple" ? firstValueOf(this.schema, this.place) : [];
        const list = /** @type {unknown[]} */ ([old, this.fallback, first].find(Array.isArray));
        const element = change(list[index]);
        const result = element === undefined ? list.toSpliced(index, 1) : list.toSpliced(index, 1, element);
        const isDefault = result.length === 0 && !this.isRequired && !(this.fallback?.length > 0);
        return isDefault ? undefined : result;
    }

    /**
     * @param {unknown} old
     * @param {string} key
     * @param {Change} change
     */
    #withMember(old, key, change) {
        const written = expanded(this.schema, old);
        const members = new Map(Object.entries(isObject(written) ? written : {}));
        const member = change(members.get(key));
        if (member === undefined) members.delete(key);
        else members.set(key, member);

        const shorthand = shorthandOf(this.schema) ?? "";
        if (members.size === 1 && members.has(shorthand)) return members.get(shorthand);
        if (members.size > 0 || this.isEntry) return Object.fromEntries(members);
        return allows(this.schema, "boolean") ? true : undefined;
    }

    /** @param {Schema} member */
    #takes({ "x-kinds": kinds }) {
        return !kinds || this.#isOfKind(kinds);
    }

    /** @param {string[]} kinds */
    #isOfKind(kinds) {
        return this.slots.every(({ value }) => kinds.some((kind) => isSameWord(kind, value?.kind)));
    }
}

/**
 * The fewest `set` edits that make the change, so that what it leaves alone is never written again.
 * @param {string} pointer
 * @param {unknown} old
 * @param {unknown} now
 * @returns {Edit[]}
 */
export function editsBetween(pointer, old, now) {
    if (areEqual(old, now)) return [];
    // To `set`, null means removal, so the nulls of a user's `properties` go with their parent.
    if (isObject(old) && isObject(now) && !Object.values(now).includes(null))
        return Object.keys({ ...now, ...old }).flatMap((key) =>
            editsBetween(pointerTo(pointer, key), memberOf(old, key), memberOf(now, key)),
        );
    if (Array.isArray(old) && Array.isArray(now) && old.every(isObject) && now.every(isObject)) {
        if (now.length === old.length)
            return now.flatMap((element, i) => editsBetween(pointerTo(pointer, i), old[i], element));
        if (areEqual(old, now.slice(0, -1))) return editsBetween(`${pointer}/-`, undefined, now.at(-1));
        const gone = old.findIndex((element, i) => element !== now[i]);
        if (areEqual(old.toSpliced(gone, 1), now))
            return editsBetween(`${pointer}/${gone}`, old[gone], undefined);
    }
    return [{ op: "set", pointer, value: now ?? null }];
}
