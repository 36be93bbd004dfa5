// @ts-check
// A mistake throws, and leaves the package working.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importBuilt, landOf } from "./support.mjs";

const { Fleet, Game, init, RouteSearch, SeaObstacles, Status, World } = await importBuilt("node.js");
const [locks, homestead] = ["tests/programs/locks.json", "tests/v1/files/homestead.json"].map(landOf);
const sea = { x: -40, z: 0 };
const refused = { name: "LandbakeError", status: Status.BadArgument };

/** @type {() => Promise<number>} */
const memorySize = async () => (await importBuilt("module.js")).wasm.memory.buffer.byteLength;

/** Has the allocator hand out again what was freed, so that a pointer to that reads nonsense. */
function overwriteFreedMemory() {
    for (const size of [locks.length, homestead.length, 1 << 16])
        assert.throws(() => World.fromBytes(new Uint8Array(size).fill(0xab)), { status: Status.NotLand });
}

await test("a call before init says so, and init can be tried again", async () => {
    assert.throws(() => World.fromBytes(locks), /await init\(\)/);
    await assert.rejects(init(new Uint8Array(8)), WebAssembly.CompileError);
    await Promise.all([init(), init()]);
    assert.equal(World.fromBytes(locks).islands.length, 2);
});

await test("a disposed world refuses calls, and its properties last", () => {
    const world = World.fromBytes(locks);
    const [island] = world.islands;
    world.dispose();
    world[Symbol.dispose]();
    overwriteFreedMemory();
    for (const call of [() => world.shore(sea), () => island.polygon(), () => Game.open().addMap("a", world)])
        assert.throws(call, { ...refused, message: "this World is disposed" });
    assert.equal(island.id, "left");
});

await test("a fleet keeps the memory of a disposed world, and needs no obstacles after an update", () => {
    const [world, obstacles] = [World.fromBytes(locks), SeaObstacles.create()];
    const fleet = Fleet.create(world);
    const spec = { length: 9, beam: 3, speed: 10, acceleration: 2, braking: 3, turnRadius: 15 };
    assert.throws(() => fleet.add({ ...spec, speed: undefined }, sea, sea), { status: Status.BadShip });
    const ship = fleet.add(spec, sea, sea);
    fleet.sailTo(ship, { x: -300, z: 0 });
    obstacles.putCircle(1, { x: -200, z: 0 }, 20);
    fleet.update(0.1, null, obstacles);
    for (const used of [world, obstacles]) used.dispose();
    overwriteFreedMemory();
    for (let i = 0; i < 1000 && !fleet.nextEvent(); i++) {
        fleet.move(0.1);
        fleet.update(0.1);
    }
    assert.ok(Math.abs(fleet.state(ship).position.x + 300) < 15);
});

await test("a game and a site keep the memory of a disposed world", () => {
    const [canal, farm] = [locks, homestead].map((bytes) => World.fromBytes(bytes));
    const game = Game.open();
    game.addMap("canal", canal);
    const site = farm.terrain(farm.islands[0]).buildGrid.openSite([]);
    const well = farm.buildingType("well");
    const places = site.places(well);
    for (const world of [canal, farm]) world.dispose();
    overwriteFreedMemory();
    assert.deepEqual(game.start().position, sea);
    assert.deepEqual(site.places(well), places);
});

await test("a search outlasts its world and its obstacles", () => {
    const [world, obstacles] = [World.fromBytes(locks), SeaObstacles.create()];
    const [goal, options] = [
        { x: 150, z: 0 },
        { obstacles, nearest: true },
    ];
    obstacles.putCircle(1, { x: -20, z: 0 }, 9);
    const whole = world.findCourse(sea, goal, options);
    const search = RouteSearch.create(world);
    search.begin(sea, goal, options);
    assert.equal(search.advance(1).status, Status.Searching);
    for (const object of [world, obstacles]) object.dispose();
    overwriteFreedMemory();
    assert.deepEqual(search.advance(1e9), { ...whole, status: Status.Ok });
    assert.throws(() => search.begin(sea, goal, options), { message: "this SeaObstacles is disposed" });
    search.dispose();
    assert.throws(() => search.advance(1), { message: "this RouteSearch is disposed" });
});

await test("a search keeps to its memory, and does not hold on to obstacles", async () => {
    const world = World.fromBytes(locks);
    assert.equal(RouteSearch.create(world, 64).begin(sea, sea), Status.OverBudget);
    const search = RouteSearch.create(world);
    const ring = Array.from({ length: 4096 }, (_, i) => ({
        x: 9e3 + 99 * Math.cos(i / 652),
        z: 99 * Math.sin(i / 652),
    }));
    const cycle = () => {
        const obstacles = SeaObstacles.create();
        obstacles.putPolygon(1, ring);
        search.begin(sea, sea, { obstacles });
        obstacles.dispose();
    };
    cycle();
    const before = await memorySize();
    for (let bytes = 0; bytes < before; bytes += 8 * ring.length) cycle();
    assert.equal(await memorySize(), before);
});

await test("what is disposed is freed", async () => {
    const cycle = () => {
        const [world, game] = [World.fromBytes(locks), Game.open()];
        game.addMap("canal", world);
        assert.throws(() => World.fromBytes(locks.subarray(0, -8)));
        world.dispose();
        game.dispose();
    };
    cycle();
    const before = await memorySize();
    for (let bytes = 0; bytes < 2 * before; bytes += locks.length) cycle();
    assert.equal(await memorySize(), before);
});

await test("an argument of another world, kind or range is refused", () => {
    const [world, twin, farm] = [locks, locks, homestead].map((bytes) => World.fromBytes(bytes));
    const grid = farm.terrain(farm.islands[0]).buildGrid;
    const game = Game.open();
    for (const call of [
        () => world.regionOf(twin.islands[0]),
        () => world.regionOf(world.regions[0]),
        () => world.regionOf(world.islands[2]),
        () => world.regionOf(0),
        () => world.isLoaded(sea, [twin.regions[0]]),
        () => world.isLoaded(sea, new Set(world.regions)),
        () => world.plan(sea, [], -1),
        () => world.islands[0].hullAt(99),
        () => world.spawn({ state: 1 }, sea, 0, 9),
        () => world.maskedRaycast({ passages: { length: 1e6 } }, sea, sea),
        () => world.findCourse(sea, sea, { obstacles: game }),
        () => world.raycastAmong({ passages: [] }, null, sea, sea),
        () => SeaObstacles.create().putCircle(2 ** 32 - 1, sea, 1),
        () => SeaObstacles.create().putPolygon(1, { length: 1e6 }),
        () => RouteSearch.create(game),
        () => RouteSearch.create(world).advance(-1),
        () => Fleet.create(game),
        () => Fleet.create(world).hold(-1),
        () => Fleet.create(world).patrol(0, world.islands[0]),
        () => grid.facts({ x: 0.5, z: 0 }),
        () => grid.facts({ x: 2 ** 32, z: 0 }),
        () => game.addMap("canal", game),
        () => game.list("canal", 99),
        () => game.setCounter("coins", 2 ** 53),
        () => game.hasFlag(undefined),
        () => World.fromBytes("locks.land"),
    ])
        assert.throws(call, refused, `${call}`);
    assert.throws(() => world.shore({ x: 0, y: 0 }), { status: Status.BadPoint });
    assert.throws(() => world.contains({ x: 0, y: 0 }), { status: Status.BadPoint });
    assert.throws(() => game.setFlag("key\0ring"), { status: Status.BadText });
    assert.throws(() => world.islands.reverse(), TypeError);
    assert.deepEqual(world.shore(sea).point, { x: 0, z: 0 });
});

await test("a callback may ask and throw, and may not take memory from its query", () => {
    const world = World.fromBytes(locks);
    const wander = (/** @type {unknown} */ test) => world.wander({ state: 5n }, sea, sea, 30, 0, test);
    const expected = wander(null);
    assert.deepEqual(
        wander((/** @type {unknown} */ at) => world.route(at, sea).path.length > 0),
        expected,
    );
    // More often than the module's stack would bear, if each throw left its frames there.
    for (let i = 0; i < 10_000; i++) assert.throws(() => wander(() => JSON.parse("")), SyntaxError);
    assert.throws(() => wander(() => world.dispose()), refused);
    assert.throws(() => wander(() => wander(null)), refused);
    assert.deepEqual(wander(null), expected);
});

await test("names beyond those that are kept, and long text, still arrive", () => {
    const game = Game.open();
    const names = Array.from({ length: 20_000 }, (_, i) => `旗${i}`);
    for (const [i, name] of names.entries()) game.setCounter(name, i);
    assert.ok(names.every((name, i) => game.counter(name) === i));
    const value = JSON.stringify("⛵".repeat(2_000_000));
    game.setGameValue(value);
    assert.ok(game.gameValue() === value);
});

await test("a control character is escaped in a save, and refused when it is not", () => {
    const game = Game.open();
    game.setFlag("a\x01\x1fb");
    assert.ok(game.json().includes('"a\\u0001\\u001fb"'));
    assert.throws(() => game.setGameValue('"\x1f"'), { status: Status.BadText });
});

await test("running out of memory gives a status", async () => {
    const { wasm } = await importBuilt("module.js");
    const [game, value] = [Game.open(), JSON.stringify("x".repeat(2 ** 22))];
    // Now the text has its place, so it is C++ that will find no room.
    Game.open().setGameValue(value);
    // These use up the last small blocks, and must then be freed without any.
    const arrays = `[${"[[0]],".repeat(2 ** 19)}0]`;
    const taken = [];
    for (let size = 2 ** 30; size >= 2 ** 20; size /= 2)
        for (let address; (address = wasm.malloc(size));) taken.push(address);
    assert.throws(() => World.fromBytes(new Uint8Array(2 ** 21)), { status: Status.OutOfMemory });
    assert.throws(() => game.setGameValue(value), { status: Status.OutOfMemory });
    assert.throws(() => game.setGameValue(arrays), { status: Status.OutOfMemory });
    for (const address of taken) wasm.free(address);
    game.setGameValue(value);
});
