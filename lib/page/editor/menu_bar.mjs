// The commands that concern a whole map: its file, its history, its text and its fleet.
import { download, showDialog } from "editor/dialog.mjs";
import { arrange } from "editor/kept.mjs";
import { call } from "editor/server.mjs";
import { command, showShortcuts } from "editor/shortcuts.mjs";
import { showConflict, showOtherVersions } from "editor/versions.mjs";
import { byId, create, notify } from "page/dom.mjs";

/** @import { Frame } from "editor/frame.mjs" */
/** @import { Session } from "editor/session.mjs" */

/** Within a field, Undo is the field's own for as long as it holds typing. */
const UNTYPED_FIELDS = "#properties-sheet :not(.typed), #maps";

/**
 * @param {Session} session
 * @param {Frame} frame
 * @param {() => void} commitTyping
 */
export function buildMenuBar(session, frame, commitTyping) {
    /** @type {(name: string, keys: string[], run: () => unknown) => HTMLButtonElement} */
    const step = (name, keys, run) => command({ name, keys, run, worksIn: UNTYPED_FIELDS });
    /** @type {(name: string, keys: string, run: () => unknown) => HTMLButtonElement} */
    const saving = (name, keys, run) =>
        command({ name, keys, worksIn: "*", run: () => (commitTyping(), run()) });
    const undo = step("Undo", ["Ctrl+Z"], () => session.undo());
    const redo = step("Redo", ["Ctrl+Y", "Ctrl+Shift+Z"], () => session.redo());
    session.addEventListener("status", () => {
        undo.ariaDisabled = String(session.map.undos.length === 0);
        redo.ariaDisabled = String(session.map.redos.length === 0);
    });
    frame.menuBar.append(
        mapPicker(session),
        menu("File", [
            command({ name: "New map…", run: () => askForNewMap(session) }),
            saving("Save all maps", "Ctrl+Shift+S", () => saveAll(session)),
            command({ name: "Revert to saved", run: () => session.replaceText((map) => map.saved.bytes) }),
            command({ name: "Download a copy", run: () => download(session.mapName, session.map.bytes) }),
            command({ name: "Other versions…", run: () => showOtherVersions(session) }),
        ]),
        menu("Map", [
            command({ name: "Settings", run: () => (session.select([]), frame.reveal("Properties")) }),
            command({
                name: "Find",
                keys: "Ctrl+F",
                run: () => (frame.reveal("Things"), byId("find").focus()),
            }),
            textCommand("Fix all", "Applies every fix that has one right answer", session, () =>
                session.fix(),
            ),
            textCommand("Format", "Lays the text out as landbake fmt does", session, () =>
                session.edit({ op: "format" }),
            ),
            textCommand(
                "Positions",
                "Turns edge numbers into positions, which survive a merge",
                session,
                () => session.edit({ op: "positions" }),
            ),
            command({ name: "Run the fleet…", run: () => askForFleet(session) }),
        ]),
        saving("Save", "Ctrl+S", () => save(session)),
        undo,
        redo,
        create("span", { className: "spacer" }),
        command({ name: "Panels", keys: "Ctrl+\\", run: frame.toggleDocks, worksIn: "*" }),
        command({ name: "Shortcuts", keys: "?", run: showShortcuts }),
    );
}

/**
 * @param {string} name
 * @param {HTMLButtonElement[]} items
 */
function menu(name, items) {
    const list = create("div", { className: "menu", popover: "auto" }, ...items);
    const opener = create("button", { className: "opener", popoverTargetElement: list }, name);
    opener.onclick = () => (list.style.left = `${opener.offsetLeft}px`);
    items[0].autofocus = true;
    // Closing first gives the focus back before a command can move it.
    list.addEventListener("click", () => list.hidePopover(), { capture: true });
    list.onkeydown = (event) => {
        const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
        if (event.key === "Escape") event.stopPropagation();
        if (!step) return;
        event.preventDefault();
        items.at((items.findIndex((item) => item === event.target) + step) % items.length)?.focus();
    };
    return create("div", {}, opener, list);
}

/**
 * A command on the whole text, whose effect the chart may not show.
 * @param {string} name
 * @param {string} title
 * @param {Session} session
 * @param {() => Promise<unknown>} edit
 */
function textCommand(name, title, session, edit) {
    const run = async () => {
        const before = session.map.bytes;
        if ((await edit()) && session.map.bytes === before) notify(`${name}: there is nothing to change`);
    };
    return Object.assign(command({ name, run }), { title });
}

/** @param {Session} session */
function mapPicker(session) {
    const picker = create("select", { id: "maps", ariaLabel: "Open map" });
    picker.onchange = () => session.openMap(picker.value);
    session.addEventListener("status", () => {
        const { names, maps } = session.project;
        const options = names.map((value) => {
            const option =
                [...picker.options].find((each) => each.value === value) ?? create("option", { value });
            option.label = maps.get(value)?.isUnsaved ? `${value} •` : value;
            return option;
        });
        arrange(picker, options);
        picker.value = session.mapName;
    });
    return picker;
}

/** @param {Session} session */
async function save(session) {
    await session.withProject((project, map) => project.save(map));
    showConflict(session);
}

/** @param {Session} session */
async function saveAll(session) {
    for (const name of session.project.maps.keys())
        await session.withProject(async (project) => project.save(await project.open(name)));
    const contested = session.project.unsavedMaps.find((map) => map.rival);
    if (!contested) return;
    await session.openMap(contested.name);
    showConflict(session);
}

/** @param {Session} session */
function askForNewMap(session) {
    const name = create("input", { required: true, placeholder: "grotto" });
    const make = async () => {
        const made = await session.withProject(async (project) => {
            const { line } = await call("create", { name: name.value.trim() });
            await project.followFiles();
            if (line.remark) showDialog(`${line.map} is made`, [line.remark]);
            return line.map;
        });
        if (made) await session.openMap(made);
    };
    const help = create("p", {}, `An empty map is made beside ${session.project.listing.first}.`);
    showDialog("New map", [help, create("label", {}, "Name", name)], { Create: make }, "Cancel");
}

/** The inputs outlast the dialog, so it opens with the last run's numbers. */
const fleet = {
    ships: create("input", { type: "number", required: true, min: "1", value: "20" }),
    minutes: create("input", { type: "number", required: true, min: "0.1", step: "any", value: "5" }),
    seed: create("input", { type: "number", required: true, min: "0", value: "1" }),
};

/** @param {Session} session */
function askForFleet(session) {
    const { ships, minutes, seed } = fleet;
    const run = () => {
        notify("The fleet is sailing…");
        session.sail({
            ships: ships.valueAsNumber,
            minutes: minutes.valueAsNumber,
            seed: seed.valueAsNumber,
        });
    };
    const rows = [
        create("label", {}, "Ships", ships),
        create("label", {}, "Minutes", minutes),
        create("label", {}, "Seed", seed),
    ];
    showDialog("Run the fleet", rows, { Run: run }, "Cancel");
}
