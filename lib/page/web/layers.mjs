import * as features from "page/feature_layers.mjs";
import * as land from "page/land_layers.mjs";
import { drawNames, drawNumbers } from "page/name_layers.mjs";
import { metres } from "page/plane.mjs";
import { drawHarborRoutes, drawVoyages } from "page/route_layers.mjs";
import * as sea from "page/sea_layers.mjs";
import { ringsIn } from "page/series.mjs";
import * as ships from "page/ship_layers.mjs";
import * as terrain from "page/terrain_layers.mjs";

/** @import { Player } from "page/player.mjs" */
/** @import { Painter } from "page/painter.mjs" */
/**
 * @typedef {object} Layer
 * @property {(painter: Painter, data: ChartData) => void} draw
 * @property {string} [name] A layer with none cannot be switched off.
 * @property {string} [color]
 * @property {{text: string, color: string}[]} [legend] What its colours mean.
 * @property {boolean} [startsOff]
 * @property {boolean} [moves] It is drawn on a sheet of its own, over the rest, at each frame of a playback.
 */

const SHIP_COLORS = ["#c792ea", "#82aaff", "#ffd166", "#f78c6b", "#c3e88d", "#ff9cac", "#89ddff", "#dddddd"];

/**
 * @param {ChartData} data
 * @returns {Layer[]}
 */
function interiorLayers({ terrains, fits }) {
    if (terrains.length === 0) return [];
    return [
        { name: "Contours", color: terrain.COLORS.contour, draw: terrain.drawContours },
        ...fits.map((fit) => ({
            name: `Room for ${fit.name}`,
            color: terrain.COLORS.fits,
            startsOff: true,
            draw: (/** @type {Painter} */ painter) => terrain.drawFit(painter, fit),
        })),
        { name: "Scatter", color: terrain.COLORS.scatter, draw: terrain.drawScatter },
        { name: "Formations", color: terrain.COLORS.formation, draw: terrain.drawFormations },
    ];
}

/**
 * @param {ChartData} data
 * @returns {Layer[]}
 */
function featureLayers(data) {
    const { COLORS } = features;
    const drawOpening = (/** @type {Painter} */ painter) => {
        features.drawOpenedWater(painter, data);
        features.drawSteps(painter, data);
    };
    return [
        data.steps.length > 0 && {
            name: "Order of opening",
            color: COLORS.step,
            legend: features.legendOfSteps(data),
            draw: drawOpening,
            startsOff: true,
        },
        {
            name: "Regions",
            color: COLORS.region,
            draw: features.drawRegions,
            startsOff: !data.hasNamedRegions,
        },
        data.links.length > 0 && { name: "Links", color: COLORS.link, draw: features.drawLinks },
        data.features.length > 0 && { name: "Features", color: COLORS.feature, draw: features.drawFeatures },
    ].filter((layer) => layer !== false);
}

/**
 * @param {Player} player
 * @returns {Layer[]}
 */
function shipLayers(player) {
    if (player.logs.length === 0) return [];
    return [
        {
            name: "Ships' tracks",
            color: ships.COLORS[0],
            draw: (painter) => ships.drawTracks(painter, player),
            startsOff: true,
        },
        {
            name: "Ships",
            color: ships.COLORS[0],
            draw: (painter) => ships.drawShips(painter, player),
            moves: true,
        },
    ];
}

/**
 * From the bottom up.
 * @param {ChartData} data
 * @param {Player} player
 * @param {{hidesNumbers?: boolean}} choices
 * @returns {Layer[]}
 */
export function layersOf(data, player, { hidesNumbers }) {
    /** @type {(name: string, draw: (painter: Painter, ship: Ship, color: string) => void) => Layer[]} */
    const forEachShip = (name, draw) =>
        data.ships.map((ship, size) => ({
            name: `${name}, clearance ${metres(ship.clearance)}`,
            color: SHIP_COLORS[size],
            startsOff: true,
            draw: (painter) => draw(painter, ship, SHIP_COLORS[size]),
        }));
    return [
        ...forEachShip("Too tight", (painter, ship, color) =>
            painter.rings(ringsIn(ship.walls), { fill: `${color}55`, rule: "nonzero" }),
        ),
        { name: "Patrol grids", color: sea.COLORS.patrol, draw: sea.drawPatrolGrids, startsOff: true },
        { draw: land.drawLand },
        { name: "Surface bands", color: data.colors.grass, draw: land.drawBands },
        ...interiorLayers(data),
        { name: "Hulls", color: land.COLORS.hull, draw: land.drawHulls, startsOff: true },
        { name: "Safe zones", color: sea.COLORS.zone, draw: sea.drawSafeZones },
        { name: "Harbour edges", color: land.COLORS.harbor, draw: land.drawHarborEdges },
        ...forEachShip("Harbour routes", (painter, ship, color) =>
            drawHarborRoutes(painter, data.harbors, ship, color),
        ),
        { name: "Turrets", color: sea.COLORS.turret, draw: sea.drawTurrets },
        { name: "Anchors", color: land.COLORS.anchor, draw: land.drawAnchors },
        ...featureLayers(data),
        ...(data.track.length > 0 ? [{ name: "Track", color: sea.COLORS.track, draw: sea.drawTrack }] : []),
        ...shipLayers(player),
        { draw: drawVoyages },
        { draw: sea.drawFaults },
        {
            name: "Vertex and edge numbers",
            color: land.COLORS.edge,
            draw: drawNumbers,
            startsOff: hidesNumbers,
        },
        { name: "Names", color: land.COLORS.name, draw: drawNames },
    ];
}
