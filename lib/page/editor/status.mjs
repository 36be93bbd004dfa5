// Says whether the map is saved: in the title, in the status bar, and in a banner when the user has to act.
import { download } from "editor/dialog.mjs";
import { showConflict, showOtherVersions } from "editor/versions.mjs";
import { byId, create, setText } from "page/dom.mjs";

/** @import { Frame } from "editor/frame.mjs" */
/** @import { Session } from "editor/session.mjs" */
/** @typedef {{text: string, actions: Record<string, () => unknown>}} Alarm */

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Session} session */
function stateOf({ connection: { isOnline }, map }) {
    if (!isOnline) return map.isUnsaved ? "Offline, unsaved" : "Offline";
    if (map.rival) return "Conflict";
    return map.isUnsaved ? "Unsaved" : "Saved";
}

/**
 * @param {Session} session
 * @returns {Alarm | undefined}
 */
function alarmOf(session) {
    const { connection, map, project } = session;
    const copy = { Download: () => download(map.name, map.bytes) };
    const isStored = project.unstored.size === 0;
    if (!connection.isOnline) {
        const edits = isStored ? "Unsaved edits will be there." : "Download unsaved edits first.";
        // The browser keeps unsaved edits for this port alone.
        const again = `Run landbake edit --port ${location.port}, and open the address that it prints.`;
        const text = `The server has stopped. ${again} ${edits}`;
        const copies = [map, ...project.unsavedMaps].map(({ name, bytes }) => [
            `Download ${name}`,
            () => download(name, bytes),
        ]);
        return { text, actions: Object.fromEntries(copies) };
    }
    if (map.rival) {
        const text = `${map.name} has changed on disk, and you have unsaved edits.`;
        return { text, actions: { "Compare and choose…": () => showConflict(session) } };
    }
    if (map.isDeleted) {
        const other = project.listing.maps.find(({ name, revision }) => revision && name !== map.name);
        const close = other && { "Close it": () => closeMap(session, other.name) };
        const remedy = project.isListed(map.name)
            ? "Save writes it"
            : "The project no longer has it, so download it to keep it";
        return { text: `${map.name} is not on disk. ${remedy}.`, actions: { ...copy, ...close } };
    }
    if (!isStored)
        return { text: "This browser cannot store unsaved edits. Save before you close it.", actions: copy };
}

/**
 * @param {Session} session
 * @param {string} next The map to open in its place.
 */
async function closeMap(session, next) {
    const { map } = session;
    await session.openMap(next);
    if (session.map !== map) await session.withProject((project) => project.close(map));
}

/**
 * @param {HTMLElement} banner
 * @param {Alarm | undefined} alarm
 */
function showAlarm(banner, alarm) {
    banner.hidden = !alarm;
    const buttons = Object.entries(alarm?.actions ?? {}).map(([label, onclick]) =>
        create("button", { onclick }, label),
    );
    // A button that is replaced loses the focus, but the same alarm for another map has other actions.
    if (banner.textContent === [alarm?.text, ...buttons.map((button) => button.textContent)].join(""))
        banner.querySelectorAll("button").forEach((button, i) => (button.onclick = buttons[i].onclick));
    else banner.replaceChildren(create("span", {}, alarm?.text ?? ""), ...buttons);
}

/**
 * A notice over the chart is soon gone. This keeps it until the map changes.
 * @param {Session} session
 */
function lastNotice(session) {
    const echo = create("span", { id: "last-notice" });
    const notice = byId("notice");
    const show = (text = "") => (echo.title = echo.textContent = text);
    new MutationObserver(() => show(notice.textContent)).observe(notice, { childList: true });
    session.addEventListener("document", () => show());
    return echo;
}

/**
 * @param {Session} session
 * @param {Frame} frame
 */
export function showStatus(session, { statusBar, banner, problemsTab, reveal }) {
    const state = create("span", { id: "save-state", role: "status" });
    const elsewhere = create("span", { id: "unsaved-elsewhere" });
    const versions = create("button", { onclick: () => showOtherVersions(session) });
    const tally = create("button", { className: "tally", onclick: () => reveal("Problems") }, byId("tally"));
    statusBar.append(state, elsewhere, versions, lastNotice(session), tally);

    const update = () => {
        const { map, project } = session;
        const words = stateOf(session);
        document.title = `${map.isUnsaved ? "• " : ""}${map.name} · ${words} · landbake`;
        state.dataset.state = words;
        setText(state, words);
        const others = project.unsavedMaps.filter((each) => each !== map).length;
        elsewhere.textContent = others > 0 ? `${counted(others, "other map")} unsaved` : "";
        versions.hidden = project.otherVersions.length === 0;
        versions.textContent = counted(project.otherVersions.length, "other version");
        showAlarm(banner, alarmOf(session));

        const { problems } = session.checker.findings;
        problemsTab.dataset.count = String(problems.length);
        problemsTab.className = problems.some(({ severity }) => severity === "error") ? "error" : "warning";
    };
    for (const type of ["status", "problems", "chart"]) session.addEventListener(type, update);

    // Each new conflict opens its dialog once. After that, the banner offers it.
    const offered = new WeakSet();
    session.addEventListener("status", () => {
        const { rival } = session.map;
        if (!rival || offered.has(rival)) return;
        offered.add(rival);
        showConflict(session);
    });
}
