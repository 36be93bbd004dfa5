// Runs the generator of the bindings on a copy of the project, after an edit such as a developer would make.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const project = fileURLToPath(new URL("../..", import.meta.url));
const description = "lib/bindings/api/world.api";

function copyOfProject(context) {
    const root = mkdtempSync(join(tmpdir(), "landbake-bindings-"));
    context.after(() => rmSync(root, { recursive: true }));
    for (const part of [".clang-format", "docs/reference", "lib/bindings", "lib/runtime", "lib/state"])
        cpSync(join(project, part), join(root, part), { recursive: true });
    const read = (path) => readFileSync(join(root, path), "utf8");
    const run = (program, ...words) => spawnSync(program, words, { cwd: root, encoding: "utf8" });
    return {
        read,
        run,
        edit: (path, from, to) => writeFileSync(join(root, path), read(path).replace(from, to)),
        generate: (...flags) => run("node", "lib/bindings/generator/generate.mjs", ...flags),
    };
}

test("the check names a generated file that was edited", (context) => {
    const { edit, generate } = copyOfProject(context);
    edit("lib/bindings/csharp/Types.cs", "NotLand = 2", "NotLand = 12");
    const { status, stderr } = generate("--check");
    assert.deepEqual([status, stderr], [1, "lib/bindings/csharp/Types.cs is stale: run scripts/bindings\n"]);
});

test("one line gives a C call and a C# method", (context) => {
    const { read, run, edit, generate } = copyOfProject(context);
    edit(description, /$/, "World.depthAt(point: Vec2, tide: optional double) -> depth: double?\n");
    assert.equal(generate("--check").status, 1);
    assert.equal(generate().status, 0);
    assert.equal(generate("--check").status, 0);
    assert.match(read("lib/runtime/include/landbake/landbake.h"), /landbake_status landbake_depth_at\(/);
    assert.match(
        read("lib/bindings/csharp/Methods.cs"),
        /public double\? DepthAt\(Vec2 point, double\? tide = null\)/,
    );
    assert.equal(run("mcs", "-target:library", "-out:binding.dll", "lib/bindings/csharp/*.cs").status, 0);
});

test("a call reaches the manual's reference, with the first sentence of its comment", (context) => {
    const { read, edit, generate } = copyOfProject(context);
    const call = "World.depthAt(point: Vec2, tide: optional double) -> depth: double?";
    edit(description, /$/, `/// The depth at a tide. It is 0 on land.\n${call}\n`);
    assert.match(generate("--check").stderr, /docs\/reference\/api\.md is stale/);
    assert.equal(generate().status, 0);
    const lines = read("docs/reference/api.md").split("\n");
    assert.ok(lines.includes("- `World.depthAt(point: Vec2, tide?: double): double?` The depth at a tide."));
});

test("a struct that has gained a field is still given to a program with the older header", (context) => {
    const { read, edit, generate } = copyOfProject(context);
    edit(description, /minY, maxY: double\n/, "$&    added drag: double\n");
    assert.equal(generate().status, 0);
    assert.match(read("lib/runtime/src/c_api.cpp"), /size < offsetof\(landbake_hull, drag\)/);
});

test("a struct whose calls take no size cannot gain a field", (context) => {
    const { edit, generate } = copyOfProject(context);
    edit("lib/bindings/api/features.api", /isSolid: flag\n/, "$&    added drag: double\n");
    assert.match(generate().stderr, /features\.api:\d+: only a growing struct can have added fields/);
});

test("a fault in the description is given with its line", (context) => {
    const { edit, generate } = copyOfProject(context);
    edit(description, /^/, "\nWorld.depthAt(point: Vec4)\n");
    assert.match(generate().stderr, /world\.api:2: Vec4 is not a type/);
});
