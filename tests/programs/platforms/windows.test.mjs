// The tool as a designer gets it, unpacked from the zip at ZIP, under Wine. LANDBAKE is the Linux build.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Editor, launch, rectangle } from "../../editor/harness.mjs";

const sandbox = fs.mkdtempSync(join(tmpdir(), "landbake 测试 "));
after(() => fs.rmSync(sandbox, { recursive: true }));
process.chdir(sandbox);
execFileSync("cmake", ["-E", "tar", "xf", process.env.ZIP]);
fs.renameSync(basename(process.env.ZIP, ".zip"), "工具");
fs.cpSync("工具/samples", "地图", { recursive: true });
fs.renameSync("地图/LandPolygons.json", "地图/海 𠮷.json");

const exe = "工具/landbake.exe";
const run = (program, words, input = "") =>
    spawnSync(program, words, { input, encoding: "utf8", maxBuffer: Infinity });
const windows = (...words) => run("wine", [exe, ...words]);
const linux = (...words) => run(process.env.LANDBAKE, words);
const read = (path) => fs.readFileSync(path, "utf8");

function done(ran) {
    assert.equal(ran.status, 0, ran.stderr);
    return ran.stdout;
}

function tree(folder, under = "") {
    return fs.readdirSync(join(folder, under), { withFileTypes: true }).flatMap((entry) => {
        const name = join(under, entry.name);
        return entry.isDirectory() ? tree(folder, name) : [[name, fs.readFileSync(join(folder, name))]];
    });
}

function assertSameFiles(folder, expected) {
    const [found, wanted] = [new Map(tree(folder)), new Map(tree(expected))];
    assert.deepEqual([...found.keys()], [...wanted.keys()]);
    const differing = [...wanted.keys()].filter((name) => !wanted.get(name).equals(found.get(name)));
    assert.deepEqual(differing, []);
}

/** Runs a command on both systems, each into a folder of its own. */
function assertSameOutputs(name, ...words) {
    done(linux(...words, "-o", `linux/${name}`));
    done(windows(...words.map((word) => word.replaceAll("/", "\\")), "-o", `输出\\${name}`));
    assertSameFiles(`输出/${name}`, `linux/${name}`);
}

/** Writes `version`/岛.json, a square island as wide as this, and bakes it on Linux into `version`/out. */
function squareMap(version, width, more = {}) {
    const polygon = JSON.parse(`[[0, 0], [${width}, 0], [${width}, 200], [0, 200]]`);
    fs.mkdirSync(version);
    fs.writeFileSync(`${version}/岛.json`, JSON.stringify([{ id: "龟岛", size: "Big", polygon, ...more }]));
    done(linux("bake", `${version}/岛.json`, "-o", `${version}/out`));
    return `${version}/岛.json`;
}

const oldMap = squareMap("old", 200);
const newMap = squareMap("new", 250);
const warningMap = squareMap("warns", 200, { harborWidth: 9 });
const samples = fs.readdirSync("地图").filter((name) => /\.jsonc?$/.test(name));

/** The arguments for strace to send a bake of the new map a signal when it has written its second file. */
const signalled = (signal, folder) => [
    ...["-D", "-o", `${folder}.trace`, "-e", "trace=fsync", "-e", `inject=fsync:signal=${signal}:when=2`],
    ...["wine", exe, "bake", newMap, "-o", folder],
];

test("the tool and the DLL need Windows alone, and come with their licences", () => {
    // The editor listens on a socket, and opens a browser.
    const needs = {
        [exe]: ["KERNEL32.dll", "SHELL32.dll", "WS2_32.dll", "msvcrt.dll"],
        "工具/lib/runtime/landbake.dll": ["KERNEL32.dll", "msvcrt.dll"],
    };
    for (const [file, libraries] of Object.entries(needs)) {
        const imports = done(run("x86_64-w64-mingw32-objdump", ["-p", file])).matchAll(/DLL Name: (.*)/g);
        assert.deepEqual([...imports].map((match) => match[1]).sort(), libraries);
    }
    const notices = ["assimp", "cpp-httplib", "libcgal"].map((name) => `licenses/${name}.txt`);
    for (const name of ["LICENSE", "lib/runtime/LICENSE", ...notices])
        assert.match(read(`工具/${name}`), /Copyright/);
});

test("the samples validate, and bake to Linux's bytes, which Linux finds current", () => {
    const maps = samples.map((name) => `地图/${name}`);
    assert.ok(maps.length >= 5);
    assert.equal(done(windows("validate", ...maps)), done(linux("validate", ...maps)));
    assertSameOutputs("samples", "bake", ...maps);
    done(linux("bake", ...maps, "-o", "输出/samples", "--check"));
    done(windows("bake", ...maps, "-o", "linux\\samples", "--check"));
});

test("each format exports to Linux's bytes, with forward slashes in the manifest", () => {
    for (const format of ["glb", "gltf", "fbx", "obj"]) {
        const flags = ["--format", format, "--split", "island", "--minimap", "64", "--shore-map", "64"];
        assertSameOutputs(format, "export", "地图/port.json", ...flags);
        assert.match(read(`输出/${format}/port.manifest.json`), /"models\/dock.obj".*"port\//s);
    }
    assertSameOutputs("web", "export", "地图/port.json", "--engine", "web", "--lods");
    done(windows("export", "地图\\port.json", "-o", "输出\\obj"));
    assert.deepEqual(fs.readdirSync("输出/obj"), ["port.glb", "port.land", "port.manifest.json"]);
});

test("prefabs are read from glTF and FBX too", () => {
    const anchors = ["Dock", "Lighthouse"].map((type, edge) => ({ type, edge }));
    const islands = [{ ...JSON.parse(read(oldMap))[0], anchors }];
    const prefabs = { Dock: "模型/岛.glb", Lighthouse: "模型\\fbx\\岛.fbx" };
    done(linux("export", oldMap, "-o", "模型"));
    done(linux("export", oldMap, "-o", "模型/fbx", "--format", "fbx"));
    fs.writeFileSync("models.json", JSON.stringify({ settings: { prefabs }, islands }));
    assertSameOutputs("models", "bake", "models.json", "--strict");
});

test("import reads each format as Linux does, and says what it lacks", () => {
    const seeds = new URL("../../fuzz/cases/import/", import.meta.url);
    for (const name of ["painted.tmx", "layers.svg", "lake.png"]) {
        fs.copyFileSync(new URL(name, seeds), name);
        done(windows("import", name, "-o", `导入\\${name}.json`));
        done(linux("import", name, "-o", `${name}.json`));
        assert.equal(read(`导入/${name}.json`), read(`${name}.json`));
    }
    const coordinates = JSON.parse("[[[10, 50], [10.01, 50], [10.01, 50.01], [10, 50]]]");
    fs.writeFileSync("coast.geojson", JSON.stringify({ type: "Polygon", coordinates }));
    done(windows("import", "coast.geojson", "-o", "导入\\coast.json"));
    const refused = windows("import", "coast.geojson", "-o", "导入\\grid.json", "--crs", "EPSG:3395");
    assert.equal(refused.status, 1);
    assert.match(refused.stderr, /ogr2ogr/);
});

test("preview and diff work", () => {
    done(windows("preview", oldMap, "-o", "预览\\页.html"));
    done(linux("preview", oldMap, "-o", "page.html"));
    assert.ok(read("预览/页.html") === read("page.html"));
    assert.equal(done(windows("diff", oldMap, newMap)), done(linux("diff", oldMap, newMap)));
});

test("a new project is Linux's, is formatted, and builds to Linux's bytes", () => {
    done(windows("init", "项目\\游戏"));
    done(linux("init", "project/游戏"));
    const inProject = (...words) =>
        spawnSync("wine", [join(sandbox, exe), ...words], { cwd: "项目/游戏", encoding: "utf8" });
    assertSameFiles("项目", "project");
    done(inProject("fmt", "--check"));
    assert.equal(inProject("build", "--check").status, 1);
    done(inProject("build"));
    done(inProject("build", "--check"));
    done(spawnSync(process.env.LANDBAKE, ["build", "--no-cache"], { cwd: "project/游戏" }));
    assertSameFiles("项目/游戏/baked", "project/游戏/baked");
});

test("validate --fix and fmt change a map as Linux does, and keep its CRLF", () => {
    const text = `// 岛\r\n${read(oldMap)}\r\n`;
    for (const name of ["修.json", "mend.json"]) fs.writeFileSync(name, text.replace("Big", "Bigg"));
    done(windows("validate", "--fix", "修.json"));
    assert.equal(read("修.json"), text);
    assert.equal(windows("fmt", "--check", "修.json").status, 1);
    done(windows("fmt", "修.json"));
    done(linux("validate", "--fix", "mend.json"));
    done(linux("fmt", "mend.json"));
    assert.equal(read("修.json"), read("mend.json"));
});

test("the editor opens, edits and saves a map, and keeps its port", { timeout: 120_000 }, async (context) => {
    const browser = await launch();
    const island = { id: "龟岛", size: "Big", polygon: rectangle(0, 0, 200, 200) };
    const text = `\uFEFF// 岛\r\n${JSON.stringify({ islands: [island] })}\r\n`;
    const linuxTool = process.env.LANDBAKE;
    process.env.LANDBAKE = join(sandbox, "under-wine");
    context.after(() => (process.env.LANDBAKE = linuxTool));
    fs.writeFileSync("under-wine", `#!/bin/sh\nexec wine '${join(sandbox, exe)}' "$@"\n`, { mode: 0o755 });
    const options = { files: { "地图/海.json": text }, flags: ["地图\\海.json"] };
    const editor = await Editor.of(context, browser, "[]", options);
    context.after(() => browser.close());
    await editor.click([100, 100]);
    await editor.type("/id", "蛇岛");
    assert.equal(await editor.save("地图/海.json"), text.replace("龟岛", "蛇岛"));
    assert.deepEqual(fs.readdirSync(join(editor.folder.path, "地图")), ["海.json"]);

    const { port } = new URL(editor.url);
    await editor.restart();
    assert.equal(new URL(editor.url).port, port);
    const second = windows("edit", oldMap, "--no-open", "--port", port);
    assert.equal(second.status, 2);
    assert.match(second.stderr, /in use/);
});

test("wildcards are expanded, and a path may start with a slash", () => {
    const checked = done(windows("bake", "地图\\*.json", "地图\\*.jsonc", "-o", "linux\\samples", "--check"));
    for (const name of samples) assert.ok(checked.includes(`地图\\${name}: up to date\n`), name);
    done(windows("validate", join(sandbox, oldMap)));
    const missing = windows("validate", "地图\\*.没有");
    assert.equal(missing.status, 2);
    assert.match(missing.stderr, /cannot read 地图\\\*\.没有/);
});

test("pipes carry UTF-8 as it is", () => {
    const questions = '{"op": "contains", "point": [9, 9]}\r\n\x1a\n{"op": "contains", "point": [-9, 9]}\n';
    const ran = run("wine", [exe, "query", "old\\out\\岛.land"], questions);
    assert.equal(ran.status, 1);
    assert.match(ran.stdout, /^.*龟岛.*\n.*error.*\n.*null.*\n$/);
    assert.equal(done(windows("validate", warningMap)), done(linux("validate", warningMap)));
});

test("a console shows Chinese, in colour unless NO_COLOR is set", () => {
    const shown = (setting) =>
        done(run("script", ["-qec", `env ${setting} wine ${exe} validate ${warningMap}`, "/dev/null"]));
    const yellow = /\[(\d+;)*[39]3m/;
    assert.match(shown("NO_COLOR="), /龟.*岛/);
    assert.match(shown("NO_COLOR="), yellow);
    assert.doesNotMatch(shown("NO_COLOR=1"), yellow);
});

test("a closed pipe ends the results in silence", () => {
    const closed = "mkfifo pipe; exec 3<>pipe 4>pipe 3<&-";
    const ran = run("sh", ["-c", `${closed}; wine ${exe} schema >&4`]);
    assert.deepEqual([ran.status, ran.stderr], [2, ""]);
});

test("a reader with the old file mapped keeps answering, and does not stop a bake", async (context) => {
    fs.cpSync("old/out", "mapped", { recursive: true });
    const reader = spawn("wine", [exe, "query", "mapped\\岛.land"]);
    context.after(() => reader.kill());
    const answers = createInterface(reader.stdout)[Symbol.asyncIterator]();
    const distance = async () => {
        reader.stdin.write('{"op": "shore", "point": [225, 100]}\n');
        return JSON.parse((await answers.next()).value).distance;
    };
    assert.equal(await distance(), 25);
    done(windows("bake", newMap, "-o", "mapped"));
    done(linux("bake", newMap, "-o", "mapped", "--check"));
    assert.equal(await distance(), 25);
    reader.stdin.end();
    await once(reader, "close");
    done(windows("bake", newMap, "-o", "mapped"));
    assertSameFiles("mapped", "new/out");
});

test("a killed bake leaves the old files, and the next clears its litter", () => {
    fs.cpSync("old/out", "killed", { recursive: true });
    assert.equal(run("strace", signalled("KILL", "killed")).signal, "SIGKILL");
    assert.equal(tree("killed").length, 6);
    done(linux("bake", oldMap, "-o", "killed", "--check"));
    done(windows("bake", newMap, "-o", "killed"));
    assertSameFiles("killed", "new/out");
});

test("two bakes into one folder take turns", { timeout: 120_000 }, async (context) => {
    fs.writeFileSync("shared.trace", "");
    const first = spawn("strace", signalled("STOP", "shared"), { stdio: "ignore" });
    context.after(() => first.kill("SIGKILL"));
    while (!read("shared.trace").includes("stopped by SIGSTOP"))
        await sleep(10, null, { signal: context.signal });
    const second = spawn("wine", [exe, "bake", oldMap, "-o", "shared"]);
    const ends = [once(first, "exit"), once(second, "exit")];
    assert.match(String(await once(second.stderr, "data")), /waiting/);
    first.kill("SIGCONT");
    for (const end of ends) assert.equal((await end)[0], 0);
    assertSameFiles("shared", "old/out");
});
