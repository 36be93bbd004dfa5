import { footnote, plainCard, problemCard, voyageCard } from "page/cards.mjs";
import { byId, create, setText } from "page/dom.mjs";
import { updateList } from "page/lists.mjs";
import { boxOf } from "page/plane.mjs";
import { colorOfVoyage } from "page/route_layers.mjs";

/** @import { GoTo } from "page/cards.mjs" */
/** @import { Item } from "page/lists.mjs" */
/** @import { Player } from "page/player.mjs" */
/** @import { Host } from "page/viewer.mjs" */

/** More would make the page slow to open, and nobody reads them. Errors come first. */
const MOST_PROBLEMS = 500;
const MOST_TOUCHES = 50;

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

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
        isRead && counted(islands.filter(({ isFoot }) => !isFoot).length + sketches.length, "island"),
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

/** The sidebar's heading and lists. */
export class Findings {
    /** @type {ChartData | undefined} */
    #data;
    /** @type {Problem[]} */
    #problems = [];
    #goTo;
    #host;

    /**
     * @param {GoTo} goTo
     * @param {Host} host
     */
    constructor(goTo, host) {
        this.#goTo = goTo;
        this.#host = host;
    }

    /** @param {ChartData} data */
    show(data) {
        if (data.file !== this.#data?.file) document.title = `${data.file} · landbake`;
        this.#data = data;
        setText(byId("file"), data.file);
        updateList(byId("unread-files"), this.#unreadFileCards());
        updateList(
            byId("voyages"),
            data.voyages.map((voyage, index) => ({
                key: voyage.title,
                content: [voyage, index],
                make: () => voyageCard(voyage, colorOfVoyage(index), this.#goTo),
            })),
        );
        this.showProblems(data.problems, data.unchecked);
    }

    /**
     * @param {Problem[]} problems
     * @param {string[]} unchecked
     */
    showProblems(problems, unchecked) {
        this.#problems = problems;
        const listed = problems
            .toSorted((a, b) => a.severity.localeCompare(b.severity))
            .slice(0, MOST_PROBLEMS);
        updateList(byId("problems"), [
            ...listed.map((problem) => this.#itemOf(problem)),
            ...(problems.length > MOST_PROBLEMS ? [footnote("landbake validate lists the rest.")] : []),
        ]);
        updateList(
            byId("unchecked"),
            unchecked.map((checks) => plainCard("warning", "Not checked", checks)),
        );
        if (!this.#data) return;
        setText(byId("tally"), tallyOf({ ...this.#data, problems, unchecked }));
        const cause = listed.findLast((problem) => !problem.otherFile);
        const causes = cause ? [this.#itemOf(cause)] : this.#unreadFileCards();
        byId("unread").hidden = this.#data.isRead;
        updateList(byId("unread"), this.#data.isRead ? [] : causes);
    }

    /**
     * @param {Player} player
     * @param {string[]} summary
     * @param {() => void} dismiss
     */
    showShips(player, summary, dismiss) {
        const { logs, touches } = player;
        const report = plainCard("route", "The fleet", summary.join("\n"));
        const make = () => {
            const item = report.make();
            item.append(create("button", { className: "action", onclick: dismiss }, "Remove the ships"));
            return item;
        };
        updateList(byId("summary"), summary.length > 0 ? [{ ...report, make }] : []);
        /** @type {Item[]} */
        const cards = touches.slice(0, MOST_TOUCHES).map(([ship, other, time]) => {
            const place = logs[ship].placeAt(time);
            const item = plainCard(
                "error",
                `${other === null ? "Grounding" : "Collision"} · ${player.clockAt(time)}`,
                `Ship ${logs[ship].name} touches ${other === null ? "land" : `ship ${logs[other].name}`}`,
                () => {
                    player.pause();
                    player.seek(time);
                    this.#goTo(boxOf(place));
                },
            );
            return { ...item, content: [item.content, time, place] };
        });
        if (touches.length > MOST_TOUCHES) cards.push(footnote("The rest are marked under the slider."));
        updateList(byId("touches"), cards);
    }

    #unreadFileCards() {
        return (this.#data?.unreadFiles ?? []).map((reason) => plainCard("error", "File not read", reason));
    }

    /**
     * @param {Problem} problem
     * @returns {Item}
     */
    #itemOf(problem) {
        const { onFix, onProblem } = this.#host;
        // A card outlasts the list that it was made from.
        const index = () =>
            this.#problems.findIndex((each) => JSON.stringify(each) === JSON.stringify(problem));
        const actions = {
            goTo: this.#goTo,
            pick: onProblem && (() => onProblem(problem)),
            fix: onFix && (() => onFix(index())),
        };
        const key = [problem.otherFile, problem.code, problem.pointer].join(" ");
        return { key, content: problem, make: () => problemCard(problem, actions) };
    }
}
