// What a game in TypeScript writes. package.test.mjs checks it against the installed package, and does not run it.
import RAPIER from "@dimforge/rapier3d-compat";
import { EventKind, Game, init, type Island, LandbakeError, Status, type Vec2, World } from "landbake";
import { Fleet, RouteSearch, SeaObstacles, ShipNews } from "landbake";
import { addBodies, groups } from "landbake/rapier";
import { Group, Vector3 } from "three";

await init();
using world = await World.fetch("bay.land");
const ship = new Vector3();

export const island: Island | null = world.contains(ship);
export const corners: Vec2[] = world.islands[0].hulls()[0].footprint;
export const isFound: boolean = world.route(ship, { x: 1, z: 2 }, 6).status === Status.Ok;
export const goal: Vec2 = world.wander({ state: 1n }, ship, ship, 50, 0, (at) => !world.safeZone(at)).point;
export const site = world.terrain(world.harbors[0].island)?.buildGrid?.openSite([]);
export const isDead: boolean = Game.open().nextEvent()?.kind === EventKind.Killed;
export const statusOf = (error: LandbakeError): Status => error.status;

using obstacles = SeaObstacles.create();
using search = RouteSearch.create(world, 1 << 20);
obstacles.putPolygon(1, corners, 3);
search.begin(ship, goal, { obstacles, nearest: true });
export const endsShort: boolean = search.advance(500).endsShort;
export const width: number = world.findCourse(ship, goal).width;
export const wreck: number | null | undefined = world.raycastAmong(
    Game.open().mask(),
    obstacles,
    ship,
    goal,
)?.obstacle;

using fleet = Fleet.create(world, 7n);
const trader = fleet.add({ radius: 3, speed: 10, acceleration: 2, braking: 3, turnRadius: 15 }, ship, goal);
fleet.sailToHarbor(fleet.add(world.shipSpecs()[0], ship, goal), world.harbors[0]);
fleet.update(1 / 60, null, obstacles);
export const rudder: number = fleet.state(trader).rudder;
export const hasArrived: boolean = fleet.nextEvent()?.news === ShipNews.Arrived;

const { features } = addBodies(RAPIER, new RAPIER.World(ship), new Group(), { walkers: true });
features.get("gate")?.setEnabled(false);
RAPIER.ColliderDesc.ball(1).setCollisionGroups(groups.walker);

// @ts-expect-error: it may be null.
export const id = world.contains(ship).id;
// @ts-expect-error: a point has a z.
world.shore({ x: 0, y: 0 });
// @ts-expect-error: a region is no island.
world.regionOf(world.regions[0]);
// @ts-expect-error: a clearance goes by its name.
world.findCourse(ship, goal, 6);
// @ts-expect-error: it is internal.
world.islands[0].hullAt(0);
// @ts-expect-error: a body has Rapier's own type.
features.get("gate")?.open();
