import { areSame, patchBetween, patched } from "editor/bytes.mjs";

/** A draft is stored at each edit, so it keeps only the newest steps of a history that is larger than this. */
const MOST_STORED_BYTES = 16_000_000;

/** @param {HistoryStep[]} steps */
function newest(steps) {
    let size = 0;
    return steps.slice(
        steps.findLastIndex(({ patch }) => (size += patch.bytes.length) > MOST_STORED_BYTES) + 1,
    );
}

/** One map's text as this page holds it, with its history, and what it knows of the file. */
export class OpenMap {
    /** @type {HistoryStep[]} */
    undos = [];
    /** @type {HistoryStep[]} */
    redos = [];
    /** @type {string[]} */
    selection = [];
    /** What the file now holds, while both it and this text have changed. @type {Version | undefined} */
    rival;

    /**
     * @param {string} name
     * @param {Version} file
     */
    constructor(name, file) {
        this.name = name;
        this.bytes = file.bytes;
        /** What the edits started from. A file that is deleted leaves its bytes here, with no revision. */
        this.saved = file;
    }

    /**
     * @param {string} name
     * @param {Bytes} bytes
     * @param {DraftState} draft
     */
    static restored(name, bytes, { revision, toSaved, undos, redos }) {
        const map = new OpenMap(name, { bytes: patched(bytes, toSaved), revision });
        return Object.assign(map, { bytes, undos, redos });
    }

    /** @returns {DraftState} */
    draftState() {
        return {
            revision: this.saved.revision,
            toSaved: patchBetween(this.bytes, this.saved.bytes),
            undos: newest(this.undos),
            redos: newest(this.redos),
        };
    }

    get isEdited() {
        return !areSame(this.bytes, this.saved.bytes);
    }

    get isDeleted() {
        return this.knownRevision === "";
    }

    get isUnsaved() {
        return this.isEdited || this.isDeleted || this.rival !== undefined;
    }

    /** The revision that the file had when it was last read or written. */
    get knownRevision() {
        return (this.rival ?? this.saved).revision;
    }

    /**
     * Makes one step of the history, unless the text is the same.
     * @param {Bytes} bytes
     */
    change(bytes) {
        if (areSame(bytes, this.bytes)) return;
        this.redos = [];
        this.#moveTo(bytes, this.undos);
    }

    /**
     * The text that `travel` would give, if there is a step that way.
     * @param {"undos" | "redos"} way
     */
    textAfter(way) {
        const step = this[way].at(-1);
        return step && patched(this.bytes, step.patch);
    }

    /** @param {"undos" | "redos"} way */
    travel(way) {
        const step = this[way].pop();
        if (!step) return;
        this.#moveTo(patched(this.bytes, step.patch), way === "undos" ? this.redos : this.undos);
        this.selection = step.selection;
    }

    /**
     * @param {Bytes} bytes
     * @param {HistoryStep[]} waysBack
     */
    #moveTo(bytes, waysBack) {
        waysBack.push({ patch: patchBetween(bytes, this.bytes), selection: this.selection });
        this.bytes = bytes;
    }

    /**
     * Takes in what the file now holds. It becomes the text, unless that would drop an edit.
     * @param {Version} file
     */
    meet(file) {
        this.rival = undefined;
        if (file.revision === "") this.saved = { ...this.saved, revision: "" };
        else if (areSame(file.bytes, this.saved.bytes) || areSame(file.bytes, this.bytes)) this.saved = file;
        else if (this.isEdited) this.rival = file;
        else this.rebase(file, file.bytes);
    }

    /**
     * Goes on with `bytes`, as an edit of `file`.
     * @param {Version} file
     * @param {Bytes} bytes
     */
    rebase(file, bytes) {
        this.change(bytes);
        this.saved = file;
        this.rival = undefined;
    }
}
