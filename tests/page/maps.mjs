// Small maps that the tests of the page share.
import assert from "node:assert/strict";

export const SEA = [18, 50, 74];
export const COLORS = {
    LandSand: { color: "#ffff00" },
    LandRock: { color: "#804000" },
    LandGrass: { color: "#00c000" },
};

export const rectangle = (west, south, east, north) => [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
];
export const town = (id, west, more) => ({
    id,
    size: "Big",
    cityId: `port_${id}`,
    polygon: rectangle(west, 0, west + 200, 200),
    anchors: [{ edge: 0, type: "Dock" }],
    ...more,
});
/** A bay whose mouth, at [1050, 10], is 20 m wide. */
export const bay = {
    id: "bay",
    size: "Reef",
    polygon: [
        [900, 0],
        [1040, 0],
        [1040, 20],
        [920, 20],
        [920, 280],
        [1180, 280],
        [1180, 20],
        [1060, 20],
        [1060, 0],
        [1200, 0],
        [1200, 300],
        [900, 300],
    ],
};
/** An outline that crosses itself at [3100, 100]. */
export const bow = {
    id: "bow",
    size: "Big",
    polygon: [
        [3000, 0],
        [3200, 200],
        [3200, 0],
        [3000, 200],
    ],
};
export const lockedBay = {
    settings: { routes: { clearances: [5] } },
    islands: [bay],
    features: [
        { id: "start", kind: "spawn", at: [1050, -20], start: true },
        { id: "key", kind: "pickup", at: [1100, -20], grants: "key" },
        { id: "door", kind: "barrier", polygon: rectangle(1035, 5, 1065, 15), needs: "key" },
    ],
};
export const twoTowns = { settings: { materials: COLORS }, islands: [town("a", 0), town("b", 500)] };

export function assertNear(actual, expected, tolerance) {
    assert.ok(
        actual.every((number, i) => Math.abs(number - expected[i]) <= tolerance),
        `${actual} is not ${expected}`,
    );
}
