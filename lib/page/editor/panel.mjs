import { editsBetween, Field } from "editor/field.mjs";
import { Form } from "editor/form.mjs";
import { arrange } from "editor/kept.mjs";
import { isWithin, valueAt } from "editor/pointers.mjs";
import { showMessages } from "editor/row.mjs";
import { inlined, isSameWord, overlaid, schemaAt } from "editor/schema.mjs";
import { suggestionsFor } from "editor/suggestions.mjs";
import { boxOfThings, nounOf, titleOf } from "editor/catalogue.mjs";
import { create } from "page/dom.mjs";
import { centreOf } from "page/plane.mjs";

/** @import { Session } from "editor/session.mjs" */

const HINT = "Point at a field, or go to it, to read what it means.";

/** For these, the fields that come first. The rest fold away. @type {Record<string, string[]>} */
const COMMON = {
    settings: ["coast", "routes", "fleet", "player", "prefabs", "materials", "gameFlags", "handedness"],
    island: ["id", "size", "cityId", "coast", "terrain", "buildGrid", "largestShip", "anchors"],
    anchor: ["type", "at", "on", "heading"],
};
/** For any other thing, the fields that fold away unless they are set. */
const RARE = ["polygon", "properties", "allow", "actors", "resolution", "mask", "heightMap"];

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
    /** The map and the things that the form is for. */
    #subject = "";
    /** @type {Form | undefined} */
    #form;
    /** The keys that come first. They are chosen with the form, so that no field moves while it is in use. */
    #common = /** @type {(string | number)[]} */ ([]);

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
        for (const type of ["focusin", "pointerover"])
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
        const { document, selection, mapName } = this.#session;
        const things = selection.length > 0 ? selection : ["/settings"];
        const nouns = new Set(things.map(nounOf));
        if (!document)
            return this.#showNone("The map cannot be read", "Mend its error, and its fields are here again.");
        if (nouns.size > 1)
            return this.#showNone(
                `${things.length} things`,
                "Select things of one kind to edit them together.",
            );

        const [noun] = nouns;
        const thing = this.#fieldOf(document, things, noun);
        const members = thing.members().filter(({ key }) => key !== "id" || things.length === 1);
        if (this.#changeSubject(`${mapName} ${things}`) || !this.#form) {
            this.#form = new Form(this.#hostFor(things));
            const keys = Object.keys(thing.schema.properties ?? {});
            const isSet = (/** @type {string} */ key) => key !== "polygon" && thing.child(key).isSet;
            this.#common = [
                ...new Set([
                    ...(COMMON[noun] ?? []),
                    ...keys.filter((key) => isSet(key) || !(noun in COMMON || RARE.includes(key))),
                ]),
            ];
        }
        const common = this.#common.flatMap((key) => members.filter((member) => member.key === key));
        const rest = members.filter((member) => !common.includes(member));
        const problems = this.#problemsWithin(things);
        this.#heading.textContent = headingOf(thing, noun);
        const hasRow = (/** @type {Problem} */ { pointer }) =>
            members.some(({ slots }) => slots.some((slot) => isWithin(pointer, slot.pointer)));
        showMessages(
            this.#complaints,
            problems.filter((problem) => !hasRow(problem)),
        );
        arrange(this.#rows, this.#form.draw(common, rest, problems));
    }

    /**
     * @param {string} heading
     * @param {string} reason
     */
    #showNone(heading, reason) {
        this.#changeSubject("");
        this.#heading.textContent = heading;
        showMessages(this.#complaints, [{ severity: "note", message: reason }]);
        this.#rows.replaceChildren();
    }

    /**
     * Gives whether it is another than before.
     * @param {string} subject
     */
    #changeSubject(subject) {
        if (subject === this.#subject) return false;
        this.commitTyping();
        this.#subject = subject;
        this.#help.textContent = HINT;
        return true;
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
        return new Field(schemaAt(this.#schema, things[0]), slots, [x, z]);
    }

    /**
     * @param {string[]} things
     * @returns {import("editor/controls.mjs").Host}
     */
    #hostFor(things) {
        const session = this.#session;
        return {
            redraw: () => this.#draw(),
            suggest: (field) => suggestionsFor(session, field),
            async set(field, value) {
                const change = field.lifted(() => value);
                const made = await session.editWith((document) =>
                    things.flatMap((thing) => {
                        const old = valueAt(document, thing);
                        return editsBetween(thing, old, change(old));
                    }),
                );
                return made !== undefined;
            },
        };
    }

    /** @param {string[]} things */
    #problemsWithin(things) {
        return this.#session.checker.findings.problems.filter(
            ({ otherFile, pointer }) => !otherFile && things.some((thing) => isWithin(pointer, thing)),
        );
    }

    /** @param {Element} target */
    #showHelp(target) {
        const row = target.closest(".field")?.firstElementChild;
        const { key, help } = row instanceof HTMLElement ? row.dataset : {};
        if (key) this.#help.replaceChildren(create("code", {}, key), ` ${help}`);
    }
}
