// @ts-check
// Follows docs/web.md, with its own commands and code, in Chromium and Node.js.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { after, test } from "node:test";
import MarkdownIt from "markdown-it";
import { launch } from "../page/browser.mjs";
import {
    exportMap,
    folder,
    landOf,
    linkPackages,
    modules,
    project,
    run,
    tarball,
    write,
} from "./support.mjs";

const [major, minor] = process.versions.node.split(".").map(Number);
const skip = (major < 20 || (major === 20 && minor < 19)) && "Vite needs Node.js 20.19";

const manual = readFileSync(join(project, "docs/web.md"), "utf8");
const [setUp, html, main, babylon, sailing] = new MarkdownIt()
    .parse(manual, {})
    .filter(({ type }) => type === "fence")
    .map(({ content }) => content);

/** Steps 2 to 4. CTest has taken the first, in a folder of its own. */
function makeGame() {
    const [game, source] = [join(folder, "game"), join(folder, "source")];
    assert.match(manual, /^1\. Run `scripts\/web-package`/m);
    cpSync(tarball, join(source, "build/web", basename(tarball)));
    symlinkSync(join(project, "samples"), join(source, "samples"));
    mkdirSync(game);
    const offline = setUp.replace("three @dimforge/rapier3d-compat vite", "--offline --no-audit");
    const path = `PATH=${dirname(process.env.LANDBAKE ?? "")}:${process.env.PATH}`;
    run("env", [path, `SOURCE=${source}`, "bash", "-ec", offline], game);
    linkPackages(game);
    write("game/index.html", html);
    write("game/main.js", main);
    return game;
}

const root = makeGame();
const browser = await launch();
after(() => browser.close());

/**
 * The test fails if the page throws, or asks another server.
 * @type {(context: any, server: any, file?: string) => Promise<any>}
 */
async function open(context, server, file = "") {
    const [home] = server.resolvedUrls.local;
    const page = await browser.newPage({ viewport: { width: 640, height: 400 } });
    /** @type {string[]} */
    const faults = [];
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => faults.push(error.message));
    await page.route(
        (url) => !url.href.startsWith(home),
        (route) => faults.push(route.request().url()) && route.abort(),
    );
    context.after(async () => {
        await page.close();
        await server.close();
        assert.deepEqual(faults, []);
    });
    await page.goto(home + file);
    return page;
}

/**
 * The page is loaded again, and its first words then are those of the save.
 * @type {(page: any) => Promise<void>}
 */
async function assertPlays(page) {
    await page.getByText("0 coins", { exact: true }).waitFor();
    await page.getByText("40 coins").waitFor();
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "web.png") });
    await page.reload();
    assert.equal(await page.getByText("coins").textContent(), "40 coins");
}

/** @type {import("vite").InlineConfig} */
const config = { root, logLevel: "error", server: { host: "127.0.0.1" }, preview: { host: "127.0.0.1" } };

test("the first game plays under vite", { skip }, async (context) => {
    const { createServer } = await import("vite");
    await assertPlays(await open(context, await (await createServer(config)).listen()));
});

test("the first game plays after vite build", { skip }, async (context) => {
    const vite = await import("vite");
    await vite.build(config);
    await assertPlays(await open(context, await vite.preview(config)));
});

/**
 * Gives the least and the greatest x and z of an island, as drawn by `loadMap` and in a scene of the other
 * hand.
 */
const survey = `
    import { AppendSceneAsync, NullEngine, Scene } from "@babylonjs/core";
    import { init, World } from "landbake";
    import { loadMap } from "./load.js";

    function boundsIn(scene) {
        const { min, max } = scene.getNodeByName("isle_surface").getHierarchyBoundingVectors();
        return [min.x, max.x, min.z, max.z].map(Math.round);
    }

    window.survey = async (name) => {
        await init();
        const [scene, other] = [new Scene(new NullEngine()), new Scene(new NullEngine())];
        await loadMap(scene, await World.fetch(name + ".land"), name + ".glb");
        other.useRightHandedSystem = !scene.useRightHandedSystem;
        await AppendSceneAsync(name + ".glb", other);
        return [scene.useRightHandedSystem, boundsIn(scene), boundsIn(other)];
    };`;

test("Babylon has the axes of the map after loadMap", { skip }, async (context) => {
    const polygon = [
        [100, 20],
        [260, 45],
        [210, 190],
        [130, 110],
    ];
    for (const handedness of ["left", "right"]) {
        const map = { settings: { handedness }, islands: [{ id: "isle", size: "Small", polygon }] };
        exportMap(write(`${handedness}.json`, JSON.stringify(map)), join(root, "public"));
    }
    cpSync(join(modules, "meshoptimizer/meshopt_decoder.cjs"), join(root, "public/meshopt_decoder.js"));
    write("game/load.js", babylon);
    const input = write("game/babylon.html", `<script type="module">${survey}</script>`);
    const vite = await import("vite");
    await vite.build({ ...config, build: { minify: false, rolldownOptions: { input } } });

    const page = await open(context, await vite.preview(config), "babylon.html");
    const [same, mirrored] = [
        [100, 260, 20, 190],
        [-260, -100, 20, 190],
    ];
    assert.deepEqual(await page.evaluate('survey("left")'), [false, same, mirrored]);
    assert.deepEqual(await page.evaluate('survey("right")'), [true, same, mirrored]);
});

test("the ship sails round the storm to its harbour", () => {
    write("game/sail.mjs", sailing);
    write("game/port.land", landOf("samples/LandPolygons.json"));
    const voyages = `
        import { readFileSync } from "node:fs";
        import { init, World } from "landbake";
        import { sail } from "./sail.mjs";

        await init();
        const world = World.fromBytes(readFileSync("port.land"));
        const [from, to] = world.harbors;
        function trackRound(storm) {
            const frame = sail(world, from.spawn, to.cityId, storm);
            return Array.from({ length: 6000 }, () => frame(0.1));
        }
        const distance = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);
        const storm = trackRound({ x: 9000, z: 9000 })[300];
        const track = trackRound(storm);
        const nearest = Math.min(...track.map((point) => distance(point, storm)));
        console.log(JSON.stringify({ nearest, left: distance(track.at(-1), to.spawn) }));`;
    const { nearest, left } = JSON.parse(run(process.execPath, [write("game/voyages.mjs", voyages)], root));
    assert.ok(nearest >= 25 + 6, `${nearest} m from the storm's middle`);
    assert.ok(left < 50, `${left} m from the harbour`);
});
