// The add-on's tests. Each script in game/ runs in the editor's binary, and in a game exported for release.
import assert from "node:assert/strict";
import {
    copyFileSync,
    cpSync,
    mkdirSync,
    mkdtempSync,
    readFileSync,
    readdirSync,
    writeFileSync,
} from "node:fs";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { before, describe, test } from "node:test";

import { fromEnvironment, godot, landbake, Project, run, samples, strict, work } from "../project.mjs";
import { assertAlike, questions } from "./questions.mjs";

const [addon, here] = [fromEnvironment("ADDON"), import.meta.dirname];

/**
 * A strict project from one of the folders here, with the add-on, and every plugin on.
 * @type {(name: string, settings: string) => Project}
 */
function makeProject(name, settings) {
    const project = new Project(name);
    cpSync(join(here, name), project.folder, { recursive: true });
    cpSync(addon, project.path("addons/landbake"), { recursive: true });
    const plugins = readdirSync(project.path("addons")).map(
        (plugin) => `"res://addons/${plugin}/plugin.cfg"`,
    );
    project.configure(`${strict}\n[editor_plugins]\nenabled=PackedStringArray(${plugins})\n${settings}`);
    return project;
}

const game = makeProject("game", `[application]\nconfig/name="game"\nrun/main_scene="res://main.tscn"`);
const land = game.path("land");
const exported = join(work, "exported/game.x86_64");

/** @type {(...words: string[]) => unknown} */
const bake = (...words) => game.landbake(["export", "--engine", "godot", "-o", land, ...words]);

before(() => {
    const coast = readFileSync(join(here, "coast.json"), "utf8");
    for (const hand of ["left", "right"]) {
        writeFileSync(join(work, `${hand}.json`), coast.replace("left", hand));
        bake(join(work, `${hand}.json`));
    }
    bake("--world", "--split", "region", ...["bay", "grotto"].map((map) => `${samples}/world/${map}.json`));
    game.landbake(["bake", join(samples, "highlands.json"), "-o", join(work, "baked")]);
    copyFileSync(join(work, "baked/highlands.land"), join(land, "highlands.land"));
    copyFileSync(join(samples, "../tests/programs/platforms/shoal.land"), join(land, "shoal.land"));
    game.write("questions.json", questions);
    // Under its own name, the editor would load it, and report it.
    game.write("older.json", [...readFileSync(join(samples, "../tests/v1/files/two-towns.land"))]);
    game.godot(["--import"]);
});

/** @type {(output: string) => void} */
function assertAnswers(output) {
    const answers = JSON.parse(output.match(/^answers: (.*)/m)?.[1] ?? "");
    for (const [map, asked] of Object.entries(questions)) {
        const lines = asked.map((question) => JSON.stringify(question));
        const right = game
            .landbake(["query", join(land, `${map}.land`)], lines.join("\n"))
            .stdout.split("\n");
        lines.forEach((line, i) => assertAlike(answers[map][i], JSON.parse(right[i]), line));
    }
}

/** @type {(program: string, words: string[]) => void} */
function testScripts(program, words) {
    /** @type {(script: string) => string} */
    function play(script) {
        const env = { XDG_DATA_HOME: mkdtempSync(join(work, "data")) };
        const output = run(program, [...words, "--fixed-fps", "60", "--", script], env);
        assert.match(output, /^finished$/m);
        return output;
    }
    test("the answers are those of landbake query", () => assertAnswers(play("answers")));
    for (const script of [
        "objects",
        "misuse",
        "land",
        "obstacles",
        "fleets",
        "impacts",
        "features",
        "streaming",
        "saves",
    ])
        test(script, () => void play(script));
}

describe("in the editor's binary", () => testScripts(godot, ["--path", game.folder]));

describe("with Jolt", () => {
    for (const script of ["fleets", "impacts", "features"])
        test(`${script} with Jolt`, (context) => {
            game.write("override.cfg", `[physics]\n3d/physics_engine="Jolt Physics"\n`);
            context.after(() => game.write("override.cfg", ""));
            const output = game.godot(["--fixed-fps", "60", "--", script]);
            assert.match(output, /^physics: Jolt[^]*^finished$/m);
        });
});

describe("in an exported game", () => {
    before(() => {
        mkdirSync(join(work, "exported"));
        game.godot(["--export-release", "Linux", exported]);
    });
    testScripts(exported, []);
});

test("the editor bakes a map that is saved, and the manual's script then runs", () => {
    const bakes = `[landbake]\nbake/command="${landbake}"\nbake/maps=PackedStringArray("res://coast.json")`;
    const project = makeProject("editor", bakes);
    copyFileSync(join(here, "coast.json"), project.path("coast.json"));
    copyFileSync(join(samples, "LandPolygons.json"), project.path("LandPolygons.json"));
    assert.match(project.godot(["--editor"]), /coast.json: baked 2 islands[^]*^finished$/m);

    const manual = readFileSync(join(samples, "../docs/godot.md"), "utf8");
    const [, script, printed] = /```gdscript.*\n([^`]+)```\s+It prints `(.+?)`/.exec(manual) ?? [];
    project.write("first.gd", script);
    const scene = `[gd_scene format=3]\n[ext_resource type="Script" path="res://first.gd" id="1"]
        [node name="First" type="Node3D"]\nscript = ExtResource("1")`;
    project.write("first.tscn", scene);
    assert(project.godot(["--quit", "first.tscn"]).includes(printed));
});

test("60 rigid bodies sail in a current, for $MINUTES and with $SEED", (context) => {
    const { MINUTES = "10", SEED = "1" } = process.env;
    const project = makeProject("trial", `[application]\nrun/main_scene="res://main.tscn"`);
    project.landbake(["export", "--engine", "godot", "-o", "land", join(samples, "LandPolygons.json")]);
    project.godot(["--import"]);
    const words = ["--path", project.folder, "--fixed-fps", "60", "--", MINUTES, SEED];
    const [, printed] = /^figures: (.*)/m.exec(run(godot, words, {}, 5 + Number(MINUTES))) ?? [];
    context.diagnostic(printed);
    const figures = JSON.parse(printed);
    assert(figures.hasColliders && figures.wasWatched && Math.abs(figures.drift - 1) < 0.05);
    assert.deepEqual(
        [figures.groundings, figures.stuck, figures.falseArrivals, figures.unreachable],
        [[], [], [], 0],
    );
    assert(figures.collisions.length <= Math.floor(Number(MINUTES) / 60), "at most 1 collision an hour");
    assert(figures.voyages > 0 && figures.meanRatio <= 1.25, "the traders' time");
});

test("each library has its entry point, and needs only the system's libraries", () => {
    const system = /^(lib[cm]\.so\.6|ld-linux-x86-64\.so\.2|KERNEL32\.dll|msvcrt\.dll)$/;
    const libraries = readdirSync(join(addon, "bin")).filter((name) => name.startsWith("landbake"));
    assert.deepEqual(libraries, ["landbake_godot.dll", "landbake_godot.so"]);
    for (const name of libraries) {
        const flags = name.endsWith(".so") ? "-pT" : "-p";
        const dump = execFileSync("objdump", [flags, join(addon, "bin", name)], {
            maxBuffer: 1 << 28,
        }).toString();
        assert.match(dump, /\slandbake_godot_init$/m);
        const needs = [...dump.matchAll(/(?:NEEDED|DLL Name:) +(\S+)/g)].map((match) => match[1]);
        assert(needs.length > 0 && needs.every((needed) => system.test(needed)), `${name} needs ${needs}`);
    }
});
