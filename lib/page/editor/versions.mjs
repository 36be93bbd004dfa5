// The dialogs that compare versions of a map: in a conflict with its file, and among those that were set aside.
import { bytesOf, patchBetween } from "editor/bytes.mjs";
import { download, showDialog } from "editor/dialog.mjs";
import { hunksBetween, linesOf, merged } from "editor/line_diff.mjs";
import { documentOf } from "editor/session.mjs";
import { create, notify } from "page/dom.mjs";

/** @import { Session } from "editor/session.mjs" */

const MOST_ROWS = 300;
/** A map may be all on one line. This many bytes of a line are shown, from a little before its first change. */
const LINE_BYTES = 240;
const LEAD_BYTES = 60;

/**
 * @param {"del" | "ins"} tag
 * @param {number} index
 * @param {string} line
 * @param {string} counterpart
 */
function rowOf(tag, index, line, counterpart = "") {
    const bytes = bytesOf(line);
    const change = patchBetween(bytes, bytesOf(counterpart)).start;
    const start = bytes.length > LINE_BYTES ? Math.max(change - LEAD_BYTES, 0) : 0;
    const text = new TextDecoder().decode(bytes.subarray(start, start + LINE_BYTES)).trimEnd();
    const shown = `${start > 0 ? "…" : ""}${text}${start + LINE_BYTES < bytes.length ? "…" : ""}`;
    return create(tag, {}, create("span", {}, String(index + 1)), shown);
}

/**
 * The lines that differ, each with its number in its own text.
 * @param {Bytes} theirs
 * @param {string} label Says what `theirs` is.
 * @param {Bytes} mine
 */
function differences(theirs, label, mine) {
    const old = linesOf(theirs);
    /** @type {(() => HTMLElement)[]} */
    const rows = [];
    let shift = 0;
    for (const { start, end, lines } of hunksBetween(old, linesOf(mine))) {
        const first = start + shift;
        for (let i = start; i < end; i++) rows.push(() => rowOf("del", i, old[i], lines[i - start]));
        lines.forEach((line, i) => rows.push(() => rowOf("ins", first + i, line, old[start + i])));
        shift += lines.length - (end - start);
    }
    const legend = create(
        "p",
        { className: "legend" },
        create("del", {}, label),
        create("ins", {}, "In the editor"),
    );
    const list = create("div", { className: "diff", tabIndex: 0, ariaLabel: "The lines that differ" });
    list.append(...rows.slice(0, MOST_ROWS).map((row) => row()));
    if (rows.length > MOST_ROWS) list.append(`${rows.length - MOST_ROWS} more lines differ.`);
    if (rows.length === 0) list.append("No line differs.");
    return [legend, list];
}

/**
 * The text with both sets of changes, or why there is none.
 * @type {(base: Bytes, theirs: Bytes, mine: Bytes) => Promise<Bytes | string>}
 */
async function mergeOf(base, theirs, mine) {
    if (!(await documentOf(theirs)))
        return "The file cannot be read as a map. Mend it there, and then you can merge.";
    const both = merged(base, theirs, mine);
    return both && (await documentOf(both))
        ? both
        : "The two cannot be merged, since they change the same lines.";
}

/**
 * Does nothing unless both the map and its file have changed.
 * @param {Session} session
 */
export async function showConflict(session) {
    const { map } = session;
    const { rival, bytes: mine } = map;
    if (!rival) return;
    const both = await mergeOf(map.saved.bytes, rival.bytes, mine).catch(() => "");
    /** @param {Bytes} bytes */
    const choose = (bytes) => () =>
        session.withProject(async (project) => {
            // A choice holds only for the two texts that were shown.
            if (map.rival !== rival || map.bytes !== mine) return void showConflict(session);
            await project.settle(map, bytes);
            // Two sound sets of changes can add up to a faulty map, which nobody has seen yet.
            if (bytes === both) notify("Merged. Look the map over, and then save it.");
            else await project.save(map);
        });
    const words =
        "You have unsaved edits, and the file has changed too. " +
        "Whichever you choose, what it replaces is kept under File, Other versions. " +
        (typeof both === "string" ? both : "");
    showDialog(
        `${map.name} has changed on disk`,
        [create("p", {}, words), ...differences(rival.bytes, "On disk", mine)],
        {
            ...(typeof both !== "string" && { "Merge both": choose(both) }),
            "Save mine": choose(mine),
            "Take the file's": choose(rival.bytes),
        },
        "Decide later",
    );
}

/**
 * @param {Session} session
 * @param {StoredText} version
 */
async function showVersion(session, version) {
    await session.openMap(version.map);
    const { map } = session;
    if (map.name !== version.map) return;
    const restore = () => session.replaceText(() => version.bytes);
    const discard = () =>
        session.withProject(async (project) => {
            await project.drafts.discard(version);
            await project.listOtherVersions();
        });
    const words = create("p", {}, "Restore puts this version in the editor, as an edit that you can undo.");
    showDialog(
        `${version.map}: ${version.label}`,
        [words, ...differences(version.bytes, "This version", map.bytes)],
        {
            Restore: restore,
            "Discard for good": discard,
        },
    );
}

/** @param {Session} session */
export async function showOtherVersions(session) {
    await session.withProject((project) => project.listOtherVersions());
    const rows = session.project.otherVersions.map((version) =>
        create(
            "li",
            {},
            create(
                "span",
                {},
                `${version.map}: ${version.label}`,
                create("small", {}, new Date(version.time).toLocaleString()),
            ),
            create("button", { type: "button", onclick: () => showVersion(session, version) }, "Compare…"),
            create(
                "button",
                { type: "button", onclick: () => download(version.map, version.bytes) },
                "Download",
            ),
        ),
    );
    const none =
        "There are none. This browser keeps here what a conflict replaced, and other tabs' unsaved edits.";
    showDialog("Other versions", [rows.length > 0 ? create("ul", { className: "versions" }, ...rows) : none]);
}
