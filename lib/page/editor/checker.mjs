import { oneAtATime, whileBusy } from "editor/activity.mjs";
import { call } from "editor/server.mjs";

/**
 * @typedef {object} Question
 * @property {string} map
 * @property {Bytes} bytes
 * @property {Edit[]} edits Tried over the bytes, and not kept.
 * @property {object} others The world's other unsaved maps.
 * @property {Point[][]} routes
 * @property {string} files Changes when a file that the answer depends on does.
 *
 * @typedef {Pick<ChartData, "problems" | "unchecked">} Findings
 *
 * @typedef {object} Listeners
 * @property {() => void} onProblems
 * @property {() => void} onChart
 * @property {() => void} onSceneOutdated
 * @property {(error: unknown) => void} onFailure
 */

/** @type {(question: Question) => string} */
const allButBytes = (question) => JSON.stringify({ ...question, bytes: null });

/**
 * Keeps the problems, the chart and the scene up with a text that changes faster than the server answers. They
 * are asked for in that order, and each has at most one request under way.
 */
export class Checker {
    /** @type {Findings} */
    findings = { problems: [], unchecked: [] };
    /** @type {ChartData | undefined} */
    chartData;
    #question;
    /** What `findings` answer. @type {Question | undefined} */
    #answered;
    #listeners;
    /** @type {Promise<unknown>} */
    #sceneRequest = Promise.resolve();
    #findProblems = oneAtATime(() => this.#askForProblems());
    #drawChart = oneAtATime(() => this.#askForChart());
    #refreshScene = oneAtATime(() => this.#sceneRequest.then(this.#listeners.onSceneOutdated));

    /**
     * @param {Question} question
     * @param {Listeners} listeners
     */
    constructor(question, listeners) {
        this.#question = question;
        this.#listeners = listeners;
    }

    /** @param {Question} question */
    follow(question) {
        const isSame =
            question.bytes === this.#question.bytes && allButBytes(question) === allButBytes(this.#question);
        if (isSame) return;
        this.#question = question;
        this.askAgain();
    }

    askAgain() {
        this.#findProblems();
    }

    /**
     * Whether `findings` are of just this text.
     * @param {Bytes} bytes
     */
    hasChecked(bytes) {
        return this.#answered?.bytes === bytes && this.#answered.edits.length === 0;
    }

    /** @param {Box} area */
    scene(area) {
        const reply = this.#sceneRequest.then(() => this.ask("scene", { area }));
        this.#sceneRequest = reply.catch(() => {});
        return whileBusy(reply.then(({ bytes }) => bytes.buffer));
    }

    /**
     * Makes any call that takes the text as `problems` does.
     * @param {string} name
     * @param {object} more
     */
    ask(name, more = {}) {
        const { map, edits, others, bytes } = this.#question;
        return call(name, { map, edits, others, ...more }, bytes);
    }

    async #askForProblems() {
        const question = this.#question;
        const findings = await this.#freshAnswer("problems", {});
        if (!findings) return;
        this.findings = findings;
        this.#answered = question;
        this.#listeners.onProblems();
        this.#drawChart();
    }

    async #askForChart() {
        const question = this.#question;
        const data = await this.#freshAnswer("chart", { routes: question.routes });
        if (!data) return;
        if (question === this.#question) {
            this.findings = { problems: data.problems, unchecked: data.unchecked };
            this.#answered = question;
        }
        // In a drag, the problems may be of a later moment than the chart.
        this.chartData = { ...data, ...this.findings };
        this.#listeners.onChart();
        this.#refreshScene();
    }

    /**
     * An earlier moment of the drag that is under way is still worth showing. Any other old answer is dropped.
     * @param {string} name
     * @param {object} more
     */
    async #freshAnswer(name, more) {
        const { bytes, edits } = this.#question;
        const isFresh = () =>
            bytes === this.#question.bytes && (edits.length === 0 || this.#question.edits.length > 0);
        try {
            const { line } = await this.ask(name, more);
            return isFresh() ? line : undefined;
        } catch (error) {
            // A drag may pass through shapes that cannot be made. Only its end needs a reason.
            if (edits.length === 0 && isFresh()) this.#listeners.onFailure(error);
        }
    }
}
