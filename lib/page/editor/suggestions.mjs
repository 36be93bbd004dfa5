// The names that a text field may take: the schema's examples, and what the maps of the world already have.
import { isObject } from "editor/pointers.mjs";
import { isSameWord } from "editor/schema.mjs";
import { call } from "editor/server.mjs";

/** @import { Field } from "editor/field.mjs" */
/** @import { Session } from "editor/session.mjs" */

const GROUND_MATERIALS = ["LandGrass", "LandRock", "LandSnow", "LandSand"];
const VEIN_MATERIALS = ["LandOre", "LandBasalt"];

/** Fields that share their names, by key. A list goes by its own key. */
const FAMILIES = [
    ["signal"],
    ["needs", "grants", "gameFlags"],
    ["counter", "currency", "gameCounters"],
    ["actors"],
    ["tag"],
];

/** A map's name in a portal. @type {(file: string) => string} */
const stemOf = (file) => file.replace(/^.*\//, "").replace(/\.[^.]*$/, "");

/** @type {(value: unknown) => any[]} */
const listOf = (value) => (Array.isArray(value) ? value.filter(isObject) : []);

/** Each text of another map is read once. @type {WeakMap<Bytes, MapDocument | null>} */
const documents = new WeakMap();

/**
 * Each map that can be read, by its name in a portal.
 * @param {Session} session
 */
async function worldOf(session) {
    const world = new Map([[stemOf(session.mapName), session.document]]);
    if (!session.project.listing.isWorld) return world;
    await session.withProject(async (project, current) => {
        for (const name of project.names.filter((each) => each !== current.name)) {
            const { bytes } = await project.open(name);
            if (!documents.has(bytes)) documents.set(bytes, (await call("read", {}, bytes)).line.document);
            world.set(stemOf(name), documents.get(bytes) ?? null);
        }
    });
    return world;
}

/**
 * @param {MapDocument | null} document
 * @param {string[]} keys
 */
function namesUnder(document, keys) {
    const features = listOf(document?.features);
    const owners = [document?.settings, ...features, ...features.flatMap(({ items }) => listOf(items))];
    return owners.flatMap((owner) => keys.flatMap((key) => owner?.[key]));
}

/**
 * @param {Session} session
 * @param {Field} field
 * @returns {Promise<unknown[]>}
 */
async function namesInUse(session, { key: ownKey, parent, path }) {
    const key = String(typeof ownKey === "number" ? parent?.key : ownKey);
    const { prefabs = {}, veinMaterials = {}, buildingTypes = {} } = session.document?.settings ?? {};
    if (path.startsWith("/buildingTypes/")) return Object.keys(buildingTypes);
    if (key === "type") return Object.keys(prefabs);
    if (key === "material") return [...VEIN_MATERIALS, ...Object.keys(veinMaterials)];
    if (key === "materials") return [...GROUND_MATERIALS, ...VEIN_MATERIALS, ...Object.keys(veinMaterials)];
    if (key === "map") return session.project.names.filter((name) => name !== session.mapName).map(stemOf);
    if (key === "to") {
        const target = parent?.child("map").value ?? stemOf(session.mapName);
        const document = [...(await worldOf(session))].find(([name]) => isSameWord(name, target))?.[1];
        return listOf(document?.features).flatMap(({ kind, id }) => (isSameWord(kind, "spawn") ? [id] : []));
    }
    const family = FAMILIES.find((keys) => keys.includes(key));
    return family
        ? [...(await worldOf(session)).values()].flatMap((each) => namesUnder(each, family)).sort()
        : [];
}

/**
 * @param {Session} session
 * @param {Field} field
 */
export async function suggestionsFor(session, field) {
    const names = [...(field.schema.examples ?? []), ...(await namesInUse(session, field))];
    return [...new Set(names)].filter((name) => typeof name === "string");
}
