// Assembles the Unity package in the current folder, and checks what Unity needs of it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const run = (program, ...words) =>
    execFileSync(program, words, { encoding: "utf8", maxBuffer: Infinity }).trim();
const script = fileURLToPath(new URL("../../scripts/unity-package", import.meta.url));
const assemble = () => run(script, "unity");
const folder = assemble();
const read = (path, encoding = "utf8") => readFileSync(join(folder, path), encoding);
const isFile = (path) => statSync(join(folder, path)).isFile();
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function pathsUnder(parent = ".") {
    const paths = readdirSync(join(folder, parent)).map((name) => join(parent, name));
    return paths.flatMap((path) => (isFile(path) ? [path] : [path, ...pathsUnder(path)]));
}

const linux = "Runtime/Plugins/x86_64/liblandbake.so";
const windows = "Runtime/Plugins/x86_64/landbake.dll";

test("each asset has a GUID of its own", () => {
    const assets = pathsUnder().filter((path) => !path.endsWith(".meta"));
    const guids = assets.map((path) => read(`${path}.meta`).match(/^guid: ([0-9a-f]{32})$/m)[1]);
    assert.equal(new Set(guids).size, pathsUnder().length / 2);
});

test("the GUIDs that scenes hold do not change", () => {
    assert.match(read("Runtime/LandImpacts.cs.meta"), /guid: f13d385c9d19ef550e4acfb4e60b9db8/);
});

test("the package has the runtime's version", () => {
    const { version } = JSON.parse(read("package.json"));
    assert.ok(read(linux, "latin1").includes(`${version}\0`) && /^\d+\.\d+\.\d+$/.test(version));
});

test("each library goes to its own system", () => {
    assert.match(read(`${linux}.meta`), /OS: Linux\n.*Standalone: Linux64\n/s);
    assert.match(read(`${windows}.meta`), /OS: Windows\n.*Standalone: Win64\n/s);
});

test("both libraries have all that the binding calls, and the DLL needs Windows alone", () => {
    const called = captures(read("Runtime/Binding/Native.cs"), /extern \w+ (\w+)\(/g);
    const dll = run("x86_64-w64-mingw32-objdump", "-p", join(folder, windows));
    const so = run("nm", "--dynamic", "--defined-only", join(folder, linux));
    assert.ok(called.length > 0);
    for (const name of called) {
        for (const symbols of [dll, so]) assert.match(symbols, new RegExp(` ${name}$`, "m"));
    }
    assert.deepEqual(captures(dll, /DLL Name: (.*)/g), ["KERNEL32.dll", "msvcrt.dll"]);
});

test("the scripts of docs/unity.md compile against the stand-ins", () => {
    const manual = readFileSync(new URL("../../docs/unity.md", import.meta.url), "utf8");
    const scripts = captures(manual, /^```csharp.*\n([^]*?)^```/gm).map((text, i) => {
        writeFileSync(`manual${i}.cs`, text);
        return `manual${i}.cs`;
    });
    const engine = fileURLToPath(new URL("unity/stand-ins/UnityEngine.cs", import.meta.url));
    assert.ok(scripts.length > 0);
    run("mcs", "-target:library", "-out:manual.dll", `-recurse:${folder}/Runtime/*.cs`, engine, ...scripts);
});

test("a second run gives the same files, and no others", () => {
    const contents = () => pathsUnder().map((path) => [path, isFile(path) && read(path, "hex")]);
    const first = contents();
    writeFileSync(join(folder, "Runtime/Old.cs"), "");
    assemble();
    assert.deepEqual(contents(), first);
});
