import { byId, create } from "page/dom.mjs";
import { boxOf, boxOfAll } from "page/plane.mjs";

/** @import { Layer } from "page/layers.mjs" */
/** @import { Player } from "page/player.mjs" */
/** @typedef {(place: Box) => void} GoTo */

/** More would make the page slow to open, and nobody reads them. Errors come first. */
const MOST_PROBLEMS = 500;
const MOST_TOUCHES = 50;

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {string} className
 * @param {(() => void) | null} onclick
 * @param {Node[]} parts
 */
function card(className, onclick, ...parts) {
    return create("button", { className: `card ${className}`, disabled: !onclick, onclick }, ...parts);
}

/**
 * @param {Problem} problem
 * @param {GoTo} goTo
 */
function problemCard(
    { severity, code, otherFile, line, column, message, hint, excerpt: [lead, token, tail], area },
    goTo,
) {
    return card(
        severity,
        area && (() => goTo(boxOf(area))),
        create(
            "strong",
            {},
            `${severity}[${code}] · ${otherFile ? `${otherFile}:` : "line "}${line}:${column}`,
        ),
        create("span", {}, message),
        create("code", {}, lead, create("mark", {}, token), tail),
        create("small", {}, `Hint: ${hint}`),
    );
}

/**
 * @param {Voyage} voyage
 * @param {GoTo} goTo
 */
function voyageCard({ title, outcome, isFound, points, obstacles, blocker }, goTo) {
    const onclick = points.length > 0 ? () => goTo(boxOf(blocker?.middle ?? points)) : null;
    const whenFound = obstacles.length > 0 ? "warning" : "route";
    return card(
        isFound ? whenFound : "error",
        onclick,
        create("strong", {}, title),
        create("span", {}, outcome),
    );
}

/** @param {string} reason */
function unreadFileCard(reason) {
    return card("error", null, create("strong", {}, "File not read"), create("span", {}, reason));
}

/** @param {string} checks */
function uncheckedCard(checks) {
    return card("warning", null, create("strong", {}, "Not checked"), create("span", {}, checks));
}

/** @param {Playback} playback */
function tallyOfShips({ ships, touches }) {
    const groundings = touches.filter(([, other]) => other === null).length;
    return [
        counted(ships.length, "logged ship"),
        counted(groundings, "grounding"),
        counted(touches.length - groundings, "collision"),
    ].join(", ");
}

/** @param {ChartData} data */
function tallyOf({ isRead, islands, sketches, problems, unreadFiles, unchecked, track, aground, playback }) {
    const elsewhere = problems.filter((problem) => problem.otherFile).length;
    const errors = problems.filter((problem) => problem.severity === "error").length;
    return [
        isRead && counted(islands.length + sketches.length, "island"),
        errors > 0 && counted(errors, "error"),
        problems.length > errors && counted(problems.length - errors, "warning"),
        elsewhere > 0 && `${elsewhere.toLocaleString("en")} in other maps`,
        unreadFiles.length > 0 && `${counted(unreadFiles.length, "file")} not read`,
        problems.length + unreadFiles.length === 0 &&
            (unchecked.length > 0 ? "no problems in what was checked" : "no problems"),
        track.length > 0 && `${counted(track.length / 2, "logged position")}, ${aground.length / 2} on land`,
        playback && tallyOfShips(playback),
    ]
        .filter(Boolean)
        .join(", ");
}

/**
 * @param {ChartData} data
 * @param {GoTo} goTo
 * @param {{onFix?: (index: number) => void, onProblem?: (problem: Problem) => void}} listeners
 */
export function showFindings(data, goTo, { onFix, onProblem }) {
    document.title = `${data.file} · landbake`;
    byId("file").textContent = data.file;
    byId("tally").textContent = tallyOf(data);
    byId("unread-files").replaceChildren(
        ...data.unreadFiles.map((reason) => create("li", {}, unreadFileCard(reason))),
    );
    byId("voyages").replaceChildren(
        ...data.voyages.map((voyage) => create("li", {}, voyageCard(voyage, goTo))),
    );
    const problems = data.problems
        .toSorted((a, b) => a.severity.localeCompare(b.severity))
        .slice(0, MOST_PROBLEMS);
    byId("problems").replaceChildren(
        ...problems.map((problem) => {
            const item = create("li", {}, problemCard(problem, goTo));
            item.firstChild?.addEventListener("click", () => onProblem?.(problem));
            const onclick = () => onFix?.(data.problems.indexOf(problem));
            if (onFix && problem.fix)
                item.append(create("button", { className: "fix", onclick }, problem.fix));
            return item;
        }),
    );
    if (data.problems.length > MOST_PROBLEMS)
        byId("problems").append(create("li", {}, "landbake validate lists the rest."));
    byId("unchecked").replaceChildren(
        ...data.unchecked.map((checks) => create("li", {}, uncheckedCard(checks))),
    );
    byId("unread").hidden = data.isRead;
    const cause = problems.findLast((problem) => !problem.otherFile);
    if (data.isRead) byId("unread").replaceChildren();
    else
        byId("unread").replaceChildren(
            ...(cause ? [problemCard(cause, goTo)] : data.unreadFiles.map(unreadFileCard)),
        );
}

/**
 * @param {Player} player
 * @param {GoTo} goTo
 */
export function showTouches(player, goTo) {
    const { logs, touches } = player;
    const cards = touches.slice(0, MOST_TOUCHES).map(([ship, other, time]) =>
        card(
            "error",
            () => {
                player.pause();
                player.seek(time);
                goTo(boxOf(logs[ship].placeAt(time)));
            },
            create("strong", {}, `${other === null ? "Grounding" : "Collision"} · ${player.clockAt(time)}`),
            create(
                "span",
                {},
                `Ship ${logs[ship].name} touches ${other === null ? "land" : `ship ${logs[other].name}`}`,
            ),
        ),
    );
    byId("touches").replaceChildren(...cards.map((each) => create("li", {}, each)));
    if (touches.length > MOST_TOUCHES)
        byId("touches").append(create("li", {}, "The rest are marked under the slider."));
}

/**
 * @param {ChartData} data
 * @param {GoTo} goTo
 */
export function offerNames({ islands, sketches, features }, goTo) {
    /** @type {Map<string, Line[]>} */
    const named = new Map([...islands, ...sketches].map(({ id, rings }) => [id, rings]));
    for (const { city, rings } of islands) if (city && !named.has(city)) named.set(city, rings);
    for (const { id, at, outline } of features) if (!named.has(id)) named.set(id, [at, outline]);
    byId("names").replaceChildren();
    for (const value of named.keys()) byId("names").append(create("option", { value }));
    const input = /** @type {HTMLInputElement} */ (byId("find"));
    input.onchange = () => {
        const typed = input.value.trim().toLowerCase();
        const lines =
            named.get(input.value) ?? [...named].find(([name]) => name.toLowerCase().includes(typed))?.[1];
        if (typed && lines) goTo(boxOfAll(lines));
    };
}

/** What the user has switched, by the layer's name, so that it outlasts new data. @type {Map<string, boolean>} */
const switched = new Map();

/**
 * @param {Layer[]} layers
 * @param {(layers: Layer[]) => void} onChange Is given those that are on, now and after each switch.
 */
export function offerLayers(layers, onChange) {
    /** @type {(layer: Layer) => boolean} */
    const isOn = ({ name = "", startsOff }) => switched.get(name) ?? !startsOff;
    byId("layers").replaceChildren();
    for (const layer of layers.toReversed()) {
        const { name, color = "" } = layer;
        if (!name) continue;
        const box = create("input", { type: "checkbox", checked: isOn(layer) });
        box.onchange = () => {
            switched.set(name, box.checked);
            onChange(layers.filter(isOn));
        };
        const swatch = create("span", { className: "swatch" });
        swatch.style.background = color;
        byId("layers").append(create("label", {}, box, swatch, name));
    }
    onChange(layers.filter(isOn));
}
