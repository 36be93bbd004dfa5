// SPDX-License-Identifier: MIT
// The public forms of what the description marks as internal. Each class here takes the place of the
// generated one of its name, and all else is exported as it was generated.
import { Status, Trust } from "./enums.js";
import { LandbakeError, refuseArgument } from "./errors.js";
import { download } from "./download.js";
import * as generated from "./generated.js";
import type { Anchor, BuildingType, Formation, GridCell, Hull, Mask, Scattered } from "./generated.js";
import type { Settings, ShipSpec, StreamingPlan, StreamingSettings, Vec2 } from "./generated.js";
import { Bytes, refuseDisposed } from "./handle.js";
import { textAt } from "./memory.js";
import { wasm } from "./module.js";

export * from "./generated.js";

const arrayOf = <Item>(length: number, read: (index: number) => Item): Item[] =>
    Array.from({ length }, (_, index) => read(index));

/** An open .land file. Lengths are metres, and points are in the map's own coordinates. */
export class World extends generated.World {
    readonly settings: Readonly<Settings> = this.readSettings();
    readonly streaming: Readonly<StreamingSettings> = this.readStreaming();
    /** In the order of their names. */
    readonly buildingTypes: readonly BuildingType[] = this.readBuildingTypes();
    readonly #names = new Map<number, string>();
    readonly #islandsByNumber = [null, ...this.islands];

    /** Reads a copy of the bytes. */
    static fromBytes(bytes: ArrayBuffer | Uint8Array, trust = Trust.Verify): World {
        if (typeof bytes?.byteLength !== "number") refuseArgument("expected an ArrayBuffer or a Uint8Array");
        const copy = new Bytes(bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes));
        try {
            return World.openBytes(copy, trust);
        } finally {
            copy.dispose();
        }
    }

    static async fetch(url: string | URL, trust = Trust.Verify): Promise<World> {
        return World.fromBytes(await download(url), trust);
    }

    /** The island at a point: the first in the map where they overlap. */
    override contains({ x, z }: Vec2): Island | null {
        const number = wasm.island_number(this.address || refuseDisposed("World"), x, z);
        if (number < 0) throw new LandbakeError(Status.BadPoint);
        return this.#islandsByNumber[number];
    }

    /** Null for an island with no terrain and no build grid. */
    terrain(island: Island): Terrain | null {
        return this.readTerrain(island);
    }

    /** The case of ASCII letters does not count, and an unknown name is an error. */
    buildingType(name: string): BuildingType {
        return this.findBuildingType(name);
    }

    /** Give the regions that are loaded or on their way. Without `hops`, the map's setting counts. */
    plan(position: Vec2, loaded: readonly Region[], hops: number | null = null): StreamingPlan {
        return this.readPlan(position, loaded, hops);
    }

    /** Text within the file, which is decoded once. @internal */
    nameAt(address: number): string {
        let name = this.#names.get(address);
        if (name === undefined) this.#names.set(address, (name = textAt(address)));
        return name;
    }
}

export class Island extends generated.Island {
    /** The outline, in the map's own order and winding. */
    polygon(): Vec2[] {
        return this.ringAt(0);
    }

    holes(): Vec2[][] {
        return arrayOf(this.record.ringCount - 1, (i) => this.ringAt(i + 1));
    }

    /** A footprint is counter-clockwise, with x to the right and z up. */
    hulls(): (Hull & { footprint: Vec2[] })[] {
        return arrayOf(this.record.hullCount, (i) => ({ ...this.hullAt(i), footprint: this.footprintOf(i) }));
    }

    anchors(): Anchor[] {
        return arrayOf(this.record.anchorCount, (i) => this.anchorAt(i));
    }
}

export class Harbor extends generated.Harbor {
    /** Where patrol ships start, and routes end. Null when the dock sees no open water. */
    get spawn(): Vec2 | null {
        return this.patrolRows > 0 ? { ...this.record.spawn } : null;
    }
}

export class Feature extends generated.Feature {
    get region(): Region {
        return this.world.regions[this.record.region];
    }

    /** The kinds of actor that can set it off; empty for any. */
    actors(): string[] {
        return arrayOf(this.record.actorCount, (i) => this.actor(i));
    }
}

/** A part of the map that a game loads as one. */
export class Region extends generated.Region {
    /** An estimate of its memory. 0 when it holds nothing, and so has no file. */
    get bytes(): number {
        return Number(this.record.bytes);
    }
}

/** What was baked for an island that has terrain or a build grid. */
export class Terrain extends generated.Terrain {
    readonly buildGrid: BuildGrid | null = this.record.cellSize > 0 ? new BuildGrid(this) : null;

    scatter(): Scattered[] {
        return arrayOf(this.record.scatterCount, (i) => this.scattered(i));
    }

    formations(): Formation[] {
        return arrayOf(this.record.formationCount, (i) => this.formationAt(i));
    }
}

/** The baked cells of one island. */
export class BuildGrid extends generated.BuildGrid {
    readonly cellSize: number;
    /** Every cell beyond `columns` by `rows` from this one is off the island. */
    readonly first: GridCell;
    readonly columns: number;
    readonly rows: number;

    /** @internal */
    constructor({ island, record }: Terrain) {
        super(island);
        this.cellSize = record.cellSize;
        this.first = record.firstCell;
        this.columns = record.columns;
        this.rows = record.rows;
    }
}

type ShipDefaults = Partial<Pick<ShipSpec, "radius" | "length" | "beam" | "canGoAstern">>;

/** Steers ships round land and each other. */
export class Fleet extends generated.Fleet {
    /** Gives the ship's id. Give a radius, or else a length and a beam. By default it can go astern. */
    override add(
        spec: Omit<ShipSpec, keyof ShipDefaults> & ShipDefaults,
        position: Vec2,
        heading: Vec2,
    ): number {
        const { radius = 0, length = 0, beam = 0, canGoAstern = true } = spec;
        return super.add({ ...spec, radius, length, beam, canGoAstern }, position, heading);
    }
}

/** One player's game: report what happens, and read back events. */
export class Game extends generated.Game {
    /** A game from a save's text or, without one, a new game. */
    static override open(json: string | null = null): Game {
        // C's text ends at a NUL, so the library would never see this damage.
        if (typeof json === "string" && json.includes("\0"))
            throw new LandbakeError(Status.DamagedSave, "it holds a NUL, so it is damaged, or is not UTF-8");
        return super.open(json);
    }

    /** A copy of how the barriers stand on the player's map. */
    mask(avoidHazards = false): Mask {
        return this.maskOf("", avoidHazards);
    }
}
