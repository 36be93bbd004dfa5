// Godot projects in a temporary folder. $GODOT and $LANDBAKE are the programs, and $KEEP leaves the folder there.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** @type {(name: string) => string} */
export function fromEnvironment(name) {
    const value = process.env[name] ?? assert.fail(`set ${name}`);
    return value.includes("/") ? resolve(value) : value;
}

export const [godot, landbake] = ["GODOT", "LANDBAKE"].map(fromEnvironment);
export const samples = join(import.meta.dirname, "../../../samples");

/** The space and the dollar would show a path that passes through a shell. */
export const work = mkdtempSync(join(tmpdir(), "landbake $godot "));
process.on("exit", () => process.env.KEEP || rmSync(work, { recursive: true }));

/** Of those that are off by default, only the ones that ask for types. Godot's own calls break the others. */
const warnings = `
    assert_always_false assert_always_true confusable_capture_reassignment confusable_identifier
    confusable_local_declaration confusable_local_usage deprecated_keyword empty_file enum_variable_without_default
    incompatible_ternary int_as_enum_without_cast int_as_enum_without_match integer_division missing_await missing_tool
    narrowing_conversion redundant_await redundant_static_unload shadowed_global_identifier shadowed_variable
    shadowed_variable_base_class standalone_expression standalone_ternary static_called_on_instance unassigned_variable
    unassigned_variable_op_assign unreachable_code unreachable_pattern unsafe_call_argument unsafe_cast
    unsafe_method_access unsafe_property_access unsafe_void_return untyped_declaration unused_local_constant
    unused_parameter unused_private_class_variable unused_signal unused_variable`.match(/\w+/g);

/** Settings that make errors of GDScript's warnings, in add-ons too. */
export const strict = `[debug]
${warnings?.map((warning) => `gdscript/warnings/${warning}=2`).join("\n")}
gdscript/warnings/directory_rules={"res://addons": 1}`;

/** @type {(program: string, words: string[], options: object) => { stdout: string, stderr: string }} */
function succeed(program, words, options) {
    const limits = { timeout: 300_000, killSignal: "SIGKILL", maxBuffer: 1 << 30 };
    const { status, signal, stdout, stderr } = spawnSync(program, words, {
        ...limits,
        ...options,
        encoding: "utf8",
    });
    assert.equal(status, 0, `ended by ${signal ?? status}:\n${stdout.slice(-2000)}${stderr.slice(-6000)}`);
    return { stdout, stderr };
}

/**
 * Fails for each error, warning or leak that a script did not announce, and for an announced one that does not come.
 * "expect: TEXT" announces one, and "expect many: TEXT" any number, until the next announcement.
 * @type {(log: string) => void}
 */
function judge(log) {
    /** @type {string[]} */
    const expected = [];
    let tolerated = "";
    for (const line of log.split("\n")) {
        const [, many, text] = /^expect( many)?: (.*)/.exec(line) ?? [];
        if (text !== undefined) {
            tolerated = many ? text : "";
            if (!many) expected.push(text);
        } else if (/ERROR|WARNING|leak/.test(line) && !(tolerated && line.includes(tolerated))) {
            const next = expected.shift();
            assert(next && line.includes(next), `${line}\nis not "${next}", in:\n${log.slice(-6000)}`);
        }
    }
    assert.deepEqual(expected, [], log.slice(-6000));
}

/**
 * Runs Godot, or an exported game, with no window. Gives what it printed.
 * @type {(program: string, words: string[], env?: Record<string, string>, mostMinutes?: number) => string}
 */
export function run(program, words, env = {}, mostMinutes = 5) {
    const folders = { XDG_CONFIG_HOME: join(work, "config"), XDG_CACHE_HOME: join(work, "cache") };
    // glibc then spoils freed memory, so that a use of it shows.
    const own = { ...folders, MALLOC_PERTURB_: "165", NO_COLOR: "1" };
    const { stdout, stderr } = succeed(program, ["--headless", ...words], {
        cwd: work,
        timeout: 60_000 * mostMinutes,
        env: { ...process.env, ...own, ...env },
    });
    judge(stderr);
    return stdout;
}

export class Project {
    /** @param {string} name */
    constructor(name) {
        this.folder = join(work, name);
        mkdirSync(this.folder);
        this.configure("");
    }

    /** @type {(name: string) => string} */
    path = (name) => join(this.folder, name);
    /** @type {(name: string) => string} */
    read = (name) => readFileSync(this.path(name), "utf8");
    /** What is not text is written as JSON. @type {(name: string, contents: unknown) => void} */
    write = (name, contents) =>
        writeFileSync(this.path(name), typeof contents === "string" ? contents : JSON.stringify(contents));
    /** @type {(settings: string) => void} */
    configure = (settings) => this.write("project.godot", `config_version=5\n${settings}\n`);

    /** @type {(words: string[], input?: string) => { stdout: string, stderr: string }} */
    landbake = (words, input) => succeed(landbake, words, { cwd: this.folder, input });
    /** @type {(words: string[]) => string} */
    godot = (words) => run(godot, ["--path", this.folder, ...words]);
}
