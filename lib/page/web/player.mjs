import { byId, create } from "page/dom.mjs";
import { ShipLog } from "page/ship_log.mjs";

/** Touches that fall in one such part of the slider share a mark. */
const TICK_PLACES = 500;
/** A tab that was hidden has drawn no frames, and must not jump by all that time. */
const LONGEST_FRAME_MS = 250;
/** A log that starts later than this goes by the calendar, so its clock counts from its own start. */
const SECONDS_IN_DAY = 86400;

/** Plays logged ships. Times are seconds from the first that was logged. */
export class Player {
    /** @type {ShipLog[]} */
    logs = [];
    /** @type {HullTouch[]} */
    touches = [];
    time = 0;
    #end = 0;
    #clockStart = 0;
    /** The frame that is asked for, or 0 while it is paused. */
    #frame = 0;
    #slider = /** @type {HTMLInputElement} */ (byId("time"));
    #speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    #onChange;

    /** @param {() => void} onChange Is told of each new time. */
    constructor(onChange) {
        this.#onChange = onChange;
        byId("play").onclick = () => (this.#frame ? this.pause() : this.play());
        this.#slider.oninput = () => this.seek(this.#slider.valueAsNumber);
        // The slider takes any value, so its own keys would go by a hundredth of the whole.
        this.#slider.onkeydown = (event) => {
            const seconds = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
            if (!seconds) return;
            event.preventDefault();
            this.seek(Math.round(this.time) + seconds);
        };
    }

    /**
     * The time stays as it is, where the new log has it.
     * @param {Playback | null} playback
     */
    load(playback) {
        const { start = 0, ships = [], touches = [] } = playback ?? {};
        this.logs = ships.map((ship) => new ShipLog(ship));
        this.touches = touches;
        this.#end = Math.max(0, ...this.logs.map((log) => log.end));
        this.#clockStart = start > 0 && start < SECONDS_IN_DAY ? start : 0;
        this.#slider.max = String(this.#end);
        if (!playback) this.pause();
        byId("player").hidden = !playback;
        this.#markTouches();
        this.seek(this.time);
    }

    /** @param {number} time */
    seek(time) {
        this.time = Math.min(Math.max(time, 0), this.#end);
        this.#slider.value = String(this.time);
        this.#slider.ariaValueText = this.clockAt(this.time);
        byId("clock").textContent = `${this.clockAt(this.time)} / ${this.clockAt(this.#end)}`;
        this.#onChange();
    }

    pause() {
        cancelAnimationFrame(this.#frame);
        this.#frame = 0;
        byId("play").textContent = "Play";
    }

    /**
     * Minutes and seconds, as `landbake sail` gives them.
     * @param {number} time
     */
    clockAt(time) {
        const seconds = Math.floor(this.#clockStart + time);
        return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    }

    /** The places in `logs` of the ships that touch land or another hull now. */
    touching() {
        const now = this.touches.filter(([, , , from, to]) => from <= this.time && this.time <= to);
        return new Set(now.flatMap(([ship, other]) => [ship, other ?? ship]));
    }

    play() {
        this.pause();
        if (this.time >= this.#end) this.seek(0);
        byId("play").textContent = "Pause";
        let last = performance.now();
        /** @param {number} now */
        const advance = (now) => {
            const milliseconds = Math.min(Math.max(now - last, 0), LONGEST_FRAME_MS);
            last = now;
            this.#frame = requestAnimationFrame(advance);
            this.seek(this.time + (milliseconds / 1000) * Number(this.#speed.value));
            if (this.time >= this.#end) this.pause();
        };
        this.#frame = requestAnimationFrame(advance);
    }

    #markTouches() {
        const places = new Set(
            this.touches.map(([, , time]) => Math.round((time / (this.#end || 1)) * TICK_PLACES)),
        );
        byId("ticks").replaceChildren();
        for (const place of places) {
            const tick = create("div", {});
            tick.style.left = `${(100 * place) / TICK_PLACES}%`;
            byId("ticks").append(tick);
        }
    }
}
