import { editsBetween, Field } from "editor/field.mjs";
import { Form } from "editor/form.mjs";
import { arrange } from "editor/kept.mjs";
import { areEqual, followed, isWithin, valueAt } from "editor/pointers.mjs";
import { showMessages } from "editor/row.mjs";
import { inlined, isSameWord, overlaid, schemaAt } from "editor/schema.mjs";
import { suggestionsFor } from "editor/suggestions.mjs";
import { boxOfThings, nounOf, titleOf } from "editor/catalogue.mjs";
import { create, setText } from "page/dom.mjs";
import { centreOf } from "page/plane.mjs";

/** @import { Session } from "editor/session.mjs" */

/**
 * What the panel is editing.
 * @typedef {object} Subject
 * @property {string} map
 * @property {MapDocument} document
 * @property {string[]} selection Pointers into that document. With none, it is the settings.
 * @property {string[]} common The keys that come first. They are chosen once, so that no field moves while in use.
 * @property {Form} form
 */

const HINT = "Point at a field, or go to it, to read what it means.";

/** For these, the fields that come first. The rest fold away. @type {Record<string, string[]>} */
const COMMON = {
    settings: ["coast", "routes", "fleet", "player", "prefabs", "materials", "gameFlags", "handedness"],
    island: ["id", "size", "cityId", "coast", "terrain", "buildGrid", "largestShip", "anchors"],
    anchor: ["type", "at", "on", "heading"],
    lagoon: ["outline"],
};
/** Any other thing starts with those of these that it has, and then has the rest in the schema's order. */
const LEADING = ["id", "kind", "type", "preset", "map", "to", "start", "signal", "needs", "grants", "on"];
/** Of those, the ones that fold away unless they are set. */
const RARE = ["polygon", "properties", "allow", "actors", "resolution", "mask", "heightMap"];

/** @type {(selection: string[]) => string[]} */
const thingsOf = (selection) => (selection.length > 0 ? selection : ["/settings"]);

/** A lagoon is a bare list of points, so it is its own only field. @type {(thing: Field) => Field[]} */
const fieldsIn = (thing) => (thing.shape === "points" ? [thing] : thing.members());

/**
 * Where a subject's things are in a later document.
 * @param {Subject} subject
 * @param {MapDocument} later
 */
function thingsNow({ selection, document }, later) {
    return selection.length > 0 ? followed(selection, document, later) : thingsOf([]);
}

/**
 * Those that every such thing starts with, and then whatever this one has set, apart from its outline.
 * @param {Field} thing
 * @param {string} noun
 */
function commonKeysOf(thing, noun) {
    const keys = Object.keys(thing.schema.properties ?? {});
    const rare = thing.child("polygon").isSet ? [...RARE, "at", "radius"] : RARE;
    const usual = COMMON[noun] ?? [...LEADING, ...keys.filter((key) => !rare.includes(key))];
    return [...new Set([...usual, ...keys.filter((key) => key !== "polygon" && thing.child(key).isSet)])];
}

/**
 * What an island takes from the map's settings where it has no value of its own.
 * @param {Schema} root
 * @param {MapDocument} document
 * @param {MapThing} island
 */
function inheritedBy(root, { settings }, island) {
    const sizes = Object.entries(schemaAt(root, "/settings/profiles").properties ?? {});
    const [size = "", profile] = sizes.find(([name]) => isSameWord(name, island?.size)) ?? [];
    const {
        patrol,
        turrets,
        safeZoneRadius,
        coast = schemaAt(root, "/settings/coast").default,
    } = settings ?? {};
    return {
        patrol,
        turrets,
        safeZoneRadius,
        coast,
        profile: overlaid(profile?.default, settings?.profiles?.[size]),
    };
}

/**
 * @param {Field} thing
 * @param {string} noun
 */
function headingOf({ slots, value }, noun) {
    if (noun === "settings") return "Map settings";
    if (slots.length > 1) return `${slots.length} ${noun === "beach" ? "beaches" : `${noun}s`}`;
    return `${noun[0].toUpperCase()}${noun.slice(1)} ${titleOf(value)}`;
}

/** Edits every field of what is selected, or else of the map's settings. */
export class Panel {
    #session;
    #schema;
    #heading = create("h2", {});
    #complaints = create("div", { className: "complaints" });
    #rows = create("div", {});
    #help = create("p", { id: "help" }, HINT);
    /** @type {Subject | undefined} */
    #subject;

    /**
     * @param {Session} session
     * @param {HTMLElement} sheet
     */
    constructor(session, sheet) {
        this.#session = session;
        this.#schema = inlined(session.schema);
        sheet.append(
            this.#heading,
            create("div", { id: "fields" }, this.#complaints, this.#rows),
            this.#help,
        );
        for (const type of ["selection", "problems"]) session.addEventListener(type, () => this.#draw());
        for (const type of ["focusin", "pointermove"])
            this.#rows.addEventListener(type, ({ target }) =>
                this.#showHelp(/** @type {Element} */ (target)),
            );
    }

    /** Makes an edit of what is being typed, as leaving its field would. */
    commitTyping() {
        if (this.#rows.contains(document.activeElement) && document.activeElement?.matches(".typed"))
            document.activeElement.dispatchEvent(new Event("change"));
    }

    #draw() {
        const { document, selection } = this.#session;
        const things = thingsOf(selection);
        const [noun, otherNoun] = new Set(things.map(nounOf));
        if (!document)
            return this.#showNone("The map cannot be read", "Its fields return when its error is mended.");
        if (otherNoun)
            return this.#showNone(
                `${things.length} things`,
                "Select things of one kind to edit them together.",
            );

        const thing = this.#fieldOf(document, things, noun);
        const subject = this.#subjectFor(document, thing, noun);
        const members = fieldsIn(thing).filter(({ key }) => key !== "id" || things.length === 1);
        const common = subject.common.flatMap((key) => members.filter((member) => member.key === key));
        const rest = members.filter((member) => !common.includes(member));
        const problems = this.#problemsWithin(thing);
        /** @type {(problem: Problem) => boolean} */
        const hasNoRow = ({ pointer }) => !members.some((member) => isWithin(pointer, member.pointers));
        setText(this.#heading, headingOf(thing, noun));
        showMessages(this.#complaints, problems.filter(hasNoRow));
        arrange(this.#rows, subject.form.draw(common, rest, problems));
    }

    /**
     * @param {string} heading
     * @param {string} reason
     */
    #showNone(heading, reason) {
        this.#leaveSubject();
        setText(this.#heading, heading);
        showMessages(this.#complaints, [{ severity: "", message: reason }]);
        this.#rows.replaceChildren();
    }

    #leaveSubject() {
        this.commitTyping();
        this.#subject = undefined;
        this.#help.textContent = HINT;
    }

    /**
     * The subject stays for as long as the same things are selected, even where their pointers shift.
     * @param {MapDocument} document
     * @param {Field} thing
     * @param {string} noun
     */
    #subjectFor(document, thing, noun) {
        const { selection, mapName: map } = this.#session;
        const old = this.#subject;
        if (old?.map === map && areEqual(thingsNow(old, document), thingsOf(selection)))
            return Object.assign(old, { document, selection });
        this.#leaveSubject();
        /** @type {Subject} */
        const subject = {
            map,
            document,
            selection,
            common: commonKeysOf(thing, noun),
            form: new Form({
                redraw: () => this.#draw(),
                suggest: (field) => suggestionsFor(this.#session, field),
                set: (field, value) => this.#set(subject, field, value),
            }),
        };
        return (this.#subject = subject);
    }

    /**
     * @param {MapDocument} document
     * @param {string[]} things
     * @param {string} noun
     */
    #fieldOf(document, things, noun) {
        const slots = things.map((pointer) => {
            const value = valueAt(document, pointer);
            return {
                pointer,
                value,
                fallback: noun === "island" ? inheritedBy(this.#schema, document, value) : undefined,
            };
        });
        const [x, z] = centreOf(boxOfThings(document, things)).map(Math.round);
        return new Field(
            schemaAt(this.#schema, things[0]),
            slots,
            [x, z],
            noun === "lagoon" ? "outline" : "",
        );
    }

    /**
     * @param {Subject} subject
     * @param {Field} field
     * @param {unknown} value
     */
    async #set(subject, field, value) {
        const change = field.lifted(() => value);
        const made = await this.#session.editWith((document) => {
            const things = subject.map === this.#session.mapName ? thingsNow(subject, document) : [];
            return things.flatMap((thing) => {
                const old = valueAt(document, thing);
                return editsBetween(thing, old, change(old));
            });
        });
        return made !== undefined;
    }

    /** @param {Field} thing */
    #problemsWithin({ pointers }) {
        return this.#session.checker.findings.problems.filter(
            ({ otherFile, pointer }) => !otherFile && isWithin(pointer, pointers),
        );
    }

    /** @param {Element} target */
    #showHelp(target) {
        const row = target.closest(".field")?.firstElementChild;
        const { key, help } = row instanceof HTMLElement ? row.dataset : {};
        if (key && this.#help.textContent !== `${key} ${help}`)
            this.#help.replaceChildren(create("code", {}, key), ` ${help}`);
    }
}
