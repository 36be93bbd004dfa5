// What page/chart_data.cpp writes. Lengths are metres, in the map's own coordinates.

type Point = [x: number, z: number];
/** x, z, x, z, ... */
type Line = number[];

/** Rings that are many or seldom drawn, for `ringsIn` to read. */
interface PackedRings {
    series: string;
}

interface Box {
    west: number;
    south: number;
    east: number;
    north: number;
}

/** All that an island has when it is skipped or broken. */
interface Sketch {
    id: string;
    city?: string;
    /** The outline, then the lagoons. */
    rings: Line[];
    /** The file's number for each vertex of each ring, where some may be missing. */
    numbers?: number[][];
}

interface Island extends Sketch {
    city: string;
    hasSurface: boolean;
    /** It is only where a formation stands in the sea. */
    isFoot: boolean;
    sand: PackedRings;
    grass: PackedRings;
    hulls: PackedRings;
    harborEdge: number;
    harborWidth: number;
    anchors: { type: string; at: Point; forward: Point }[];
}

interface Terrain {
    contours: PackedRings;
    /** The materials beyond sand, rock and grass. */
    coats: { color: string; rings: PackedRings }[];
    formations: { kind: string; at: Point; footprint: Line }[];
    scatter: { color: string; places: Line }[];
}

/** Where a type of building could stand: for each grid, the loops round that ground. */
interface Fit {
    name: string;
    areas: PackedRings[];
}

interface Harbor {
    city: string;
    dock: Point;
    spawn: Point | null;
    safeZoneRadius: number;
    turrets: Line;
    /** `runs` has a row, a first column and a count for each run of open cells. */
    patrol: { origin: Point; cellSize: number; radius: number; runs: number[] };
}

interface Ship {
    clearance: number;
    /** Round all that the middle of this ship cannot enter, which is on their left. */
    walls: PackedRings;
    routes: Line[];
}

interface Voyage {
    title: string;
    outcome: string;
    isFound: boolean;
    /** The route, or else its ends. */
    points: Line;
    /** The barriers, hazards and portals that the route runs into. */
    obstacles: { id: string; at: Point }[];
    blocker: { middle: Point; width: number } | null;
}

/** Words about a place in a map's file. */
interface Remark {
    message: string;
    line: number;
    column: number;
    /** Two corners, which are the same for a spot. */
    area: Line | null;
}

interface Problem extends Remark {
    severity: "error" | "warning";
    code: string;
    hint: string;
    /** Empty for the map that is drawn. */
    otherFile: string;
    excerpt: [lead: string, token: string, tail: string];
    /** In the map's normal form, however the file spells it. */
    pointer: string;
    /** What a button for its fix says. Empty where it has none. */
    fix: string;
    /** The other place of a mistake that has two. */
    note: Remark | null;
}

type FeatureKind =
    | "spawn"
    | "portal"
    | "checkpoint"
    | "hazard"
    | "pickup"
    | "barrier"
    | "switch"
    | "mover"
    | "surface"
    | "shop";

interface Feature {
    id: string;
    /** The map and the spawn, for a portal to another map. Otherwise empty. */
    leadsTo: string;
    /** What opens, starts or stops it, in clauses with "; " between them. Empty for nothing. */
    lock: string;
    kind: FeatureKind;
    at: Point;
    outline: Line;
    path: Line;
    /** Each is [0, 0] where it has none. */
    forward: Point;
    side: Point;
    /** At which the player first gets it, from 1; 0 for never; null where that does not apply. */
    step: number | null;
}

/** Each text is a series of whole numbers, as `SmoothSeries` in page/playback.cpp writes them. */
interface PackedLog {
    name: string;
    /** 0 where none was logged. */
    radius: number;
    /** The unit of `xs` and `zs`. */
    step: number;
    /** Milliseconds from the playback's start. */
    times: string;
    xs: string;
    zs: string;
    /** Degrees from +z toward +x, running on past a whole turn. Empty where none were logged. */
    headings: string;
}

/** With no other ship, it is of land. Times are seconds from the playback's start, and it shows `from` `to`. */
type HullTouch = [ship: number, other: number | null, time: number, from: number, to: number];

interface Playback {
    /** The first logged time. */
    start: number;
    ships: PackedLog[];
    touches: HullTouch[];
}

interface ChartData {
    file: string;
    /** False after a syntax error or with no file, when only `problems` and `unreadFiles` say anything. */
    isRead: boolean;
    isLeftHanded: boolean;
    colors: { sand: string; rock: string; grass: string };
    islands: Island[];
    terrains: Terrain[];
    fits: Fit[];
    features: Feature[];
    links: { kind: "portal" | "signal" | "flag"; name: string; line: Line }[];
    /** The water that opens at each step. */
    steps: { step: number; rings: PackedRings }[];
    regions: { id: string; outline: Line; bytes: number }[];
    hasNamedRegions: boolean;
    sketches: Sketch[];
    harbors: Harbor[];
    ships: Ship[];
    voyages: Voyage[];
    track: Line;
    aground: Line;
    playback: Playback | null;
    problems: Problem[];
    /** For each input that the page does without, the reason. */
    unreadFiles: string[];
    /** Each says what was not checked, and why. */
    unchecked: string[];
}

/** The texts of one version of the page's file. */
interface Contents {
    /** Empty unless the map is being watched. */
    revision: string;
    /** Deflated, in lines of base64, as is `glb`. */
    chartData: string;
    glb: string;
}

/** What a frame that has loaded the page's file tells the open page. */
interface Answer {
    /** The file's time, as `document.lastModified` gives it. */
    modified: string;
    /** Left out when the file has the open page's revision. */
    contents?: Contents;
}

declare const THREE: typeof import("three") &
    typeof import("three/examples/jsm/controls/OrbitControls") &
    typeof import("three/examples/jsm/loaders/GLTFLoader");
