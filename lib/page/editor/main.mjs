import { buildFrame } from "editor/frame.mjs";
import { buildMenuBar } from "editor/menu_bar.mjs";
import { Navigation } from "editor/navigation.mjs";
import { Panel } from "editor/panel.mjs";
import { Session } from "editor/session.mjs";
import { showStatus } from "editor/status.mjs";
import { buildThingList } from "editor/thing_list.mjs";
import { installTools } from "editor/tools.mjs";
import { plainCard } from "page/cards.mjs";
import { byId } from "page/dom.mjs";
import { Viewer } from "page/viewer.mjs";

/**
 * @param {Error} error
 * @returns {never}
 */
function giveUp(error) {
    byId("unread").replaceChildren(plainCard("error", "The map was not opened", error.message).make());
    byId("unread").hidden = false;
    throw error;
}

export const session = await Session.open(new URLSearchParams(location.search).get("map")).catch(giveUp);
export const viewer = new Viewer({
    loadScene: (area) => session.checker.scene(area),
    onFix(index) {
        // Another map's problem is fixed there, where the user sees what changes.
        const problem = session.checker.findings.problems[index];
        if (problem?.otherFile) navigation.leadTo(problem);
        else session.fix(index);
    },
    onProblem: (problem) => navigation.leadTo(problem),
    // The tools need no numbers, which crowd a sketch and look like handles.
    hidesNumbers: true,
});
const navigation = new Navigation(session, viewer);
const frame = buildFrame();

session.addEventListener("problems", () => {
    const { problems, unchecked } = session.checker.findings;
    viewer.showProblems(problems, unchecked);
});
session.addEventListener("chart", () => navigation.showChart());
session.addEventListener("scene", () => viewer.refreshScene());
session.addEventListener("sailed", (event) => {
    const { playback, summary } = /** @type {CustomEvent} */ (event).detail;
    viewer.play(playback, summary);
    frame.reveal("Problems");
});
addEventListener("beforeunload", (event) => {
    if (session.isAtRisk || frame.properties.querySelector(".typed")) event.preventDefault();
});

const panel = new Panel(session, frame.properties);
buildMenuBar(session, frame, () => panel.commitTyping());
buildThingList(session, viewer, frame.things);
showStatus(session, frame);
installTools(session, viewer, { toolbar: frame.toolbar, options: frame.options });
await session.start();
