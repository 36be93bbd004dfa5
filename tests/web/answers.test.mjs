// @ts-check
// The package answers as the C++ API does, to the bit. TRANSCRIPT names the program that asks that.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { exportMap, importBuilt, landOf, project, run, write } from "./support.mjs";

const {
    Feature,
    Fleet,
    Game,
    Harbor,
    init,
    Island,
    LandbakeError,
    Region,
    RouteSearch,
    SeaObstacles,
    Status,
    World,
} = await importBuilt("node.js");
await init();

const lists = new Map([
    [Island, "islands"],
    [Harbor, "harbors"],
    [Feature, "features"],
    [Region, "regions"],
]);

/** @type {(...words: string[]) => any[][]} */
const transcriptOf = (...words) =>
    run(process.env.TRANSCRIPT, words)
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line));

/** An answer as the transcript has it. @type {(value: any) => unknown} */
function plain(value) {
    if (value === Infinity) return "Infinity";
    if (typeof value !== "object" || value === null) return value ?? null;
    if (lists.has(value.constructor)) return { list: lists.get(value.constructor), index: value.index };
    if (Symbol.iterator in value) return Array.from(value, plain);
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, plain(member)]));
}

/** The objects that a transcript names. @type {(world: any) => Record<string, any>} */
function castOf(world) {
    /** @type {Record<string, any>} */
    const cast = { world, settings: world.settings, game: Game.open(), random: { state: 2n } };
    cast.obstacles = SeaObstacles.create();
    cast.search = RouteSearch.create(world);
    cast.fleet = Fleet.create(world, 3n);
    cast.isEast = (/** @type {{ x: number }} */ { x }) => x > 0;
    cast.test = {
        openSite(/** @type {unknown} */ island) {
            cast.grid = world.terrain(island).buildGrid;
            cast.site = cast.grid.openSite([]);
        },
        reload(/** @type {string} */ map) {
            cast.game = Game.open(cast.game.json());
            cast.game.addMap(map, world);
            return cast.game.start();
        },
    };
    return cast;
}

/** @type {(cast: Record<string, any>, value: any) => any} */
function objectFor(cast, value) {
    if (Array.isArray(value)) return value.map((item) => objectFor(cast, item));
    if (typeof value === "string") return cast[value] ?? value;
    if (value.obstacles) return { ...value, obstacles: cast[value.obstacles] };
    return value.list ? cast.world[value.list][value.index] : value;
}

/** @type {(object: any, member: string, given: unknown[]) => unknown} */
function answerOf(object, member, given) {
    try {
        return plain(typeof object[member] === "function" ? object[member](...given) : object[member]);
    } catch (error) {
        assert.ok(error instanceof LandbakeError, /** @type {Error} */ (error));
        return { error: /** @type {any} */ (error).status };
    }
}

/** The seeds must have led to each kind of answer. @type {(transcript: any[][]) => void} */
function assertRoutesVary(transcript) {
    const answersOf = (/** @type {string} */ name) =>
        transcript.filter((line) => line[1] === name).map((line) => line[3] ?? {});
    const courses = answersOf("findCourse");
    assert.ok(courses.some(({ endsShort }) => endsShort));
    assert.ok(courses.some(({ cost, length }) => cost > length + 1));
    assert.ok(courses.some(({ width }) => Number.isFinite(width)));
    assert.ok(answersOf("raycastAmong").some(({ obstacle }) => Number.isInteger(obstacle)));
    assert.ok(answersOf("advance").some(({ status }) => status === Status.Searching));
    assert.ok(answersOf("state").some(({ rudder, throttle }) => rudder !== 0 && throttle > 0.5));
}

for (const [map, member] of [
    ["tests/bindings/strait.json", "cost"],
    ["tests/bindings/ports.json", "sailToHarbor"],
    ["samples/aegean.json", "patrolPath"],
    ["tests/v1/files/homestead.json", "place"],
    ["tests/programs/locks.json", "buy"],
    ["samples/world/bay.json", "respawn"],
])
    test(`${map} gives the native answers`, () => {
        const file = `${exportMap(map)}.land`;
        const cast = castOf(World.fromBytes(readFileSync(file)));
        const transcript = transcriptOf("ask", file);
        assert.ok(
            transcript.some((line) => line[1] === member),
            `the transcript has ${member}`,
        );
        assertRoutesVary(transcript);
        for (const [object, name, given, expected] of transcript) {
            const answer = answerOf(objectFor(cast, object), name, objectFor(cast, given));
            assert.deepEqual([name, given, answer], [name, given, expected]);
        }
    });

test("a seabed gives the native depths", () => {
    const file = `${exportMap("tests/programs/shoal.json")}.land`;
    const world = World.fromBytes(readFileSync(file));
    const asked = transcriptOf("ask", file).filter((line) => line[1] === "depth");
    assert.ok(asked.some((line) => line[3] > 0 && line[3] < 8));
    for (const [, , given, expected] of asked) assert.deepEqual(answerOf(world, "depth", given), expected);
});

/** @type {(kind: string, files: (string | Uint8Array)[], open: (file: any) => unknown) => void} */
function assertSameRefusals(kind, files, open) {
    const expected = transcriptOf(kind, ...files.map((file, i) => write(`${kind}${i}`, file)));
    for (const [i, [status, message]] of expected.entries())
        assert.throws(() => open(files[i]), { name: "LandbakeError", status, message });
}

test("a bad .land is refused as natively", () => {
    const land = landOf("tests/programs/locks.json");
    const flipped = (/** @type {number} */ at) => land.map((byte, i) => (i === at ? byte ^ 64 : byte));
    const pointer = Buffer.from("version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n");
    const flips = Array.from({ length: 120 }, (_, i) => flipped(i < 64 ? i : i * 61));
    const files = [new Uint8Array(), Buffer.from("{}"), pointer, land.subarray(0, 999), ...flips];
    assertSameRefusals("land", files, (bytes) => World.fromBytes(bytes));
});

test("an older .land names its cure", () => {
    const older = readFileSync(join(project, "tests/v1/files/bay.land"));
    assert.throws(() => World.fromBytes(older), { status: Status.OlderFormat, message: /landbake upgrade/ });
});

test("a bad save is refused as natively", () => {
    const save = Game.open().json();
    const edits = [
        ['"flags": []', '"flags": [7]'],
        ['"flags"', '"帆"'],
        ['"landbakeSave": 1', '"landbakeSave": 99'],
        ['"game": null', '"game": 1e999'],
        ['"game": null', `"game": ${"[".repeat(100_000)}${"]".repeat(100_000)}`],
        ['"game":', '"game"'],
    ];
    const files = [
        "",
        "[]",
        save.slice(0, 40),
        `${save}\0`,
        ...edits.map(([from, to]) => save.replace(from, to)),
    ];
    assertSameRefusals("save", files, (json) => Game.open(json));
});
