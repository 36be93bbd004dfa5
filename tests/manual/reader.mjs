// Someone who types what a page shows, in a folder of their own that has the samples. LANDBAKE names the tool.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const project = resolve(fileURLToPath(import.meta.url), "../../..");
const build = process.env.LANDBAKE_BUILD ?? join(project, "build");
const standIn = join(project, "tests/manual/bin/landbake");

/** @type {(home: string) => NodeJS.ProcessEnv} */
const environmentAt = (home) => ({
    HOME: home,
    LANG: "C.UTF-8",
    PATH: `${dirname(standIn)}:${process.env.PATH}`,
    LANDBAKE: resolve(process.env.LANDBAKE ?? join(project, "build/landbake")),
    LANDBAKE_SOURCE: project,
    LANDBAKE_BUILD: build,
    // A compiler finds the runtime, as if it were installed.
    CPATH: `${project}/lib/runtime/include:${project}/lib/state/include`,
    LIBRARY_PATH: join(build, "lib/runtime"),
    LD_LIBRARY_PATH: join(build, "lib/runtime"),
    GIT_ALLOW_PROTOCOL: "file",
});

export class Reader {
    #home = mkdtempSync(join(tmpdir(), "landbake-manual-"));
    #folder = join(this.#home, "work");

    constructor() {
        cpSync(join(project, "samples"), join(this.#folder, "samples"), {
            recursive: true,
            // What scripts/play makes in the sample game is large.
            filter: (path) => !/\/game\/(\.godot|\.landbake-cache|addons|land)$/.test(path),
        });
        cpSync(standIn, join(this.#folder, "scripts/landbake"));
        const git = "[user]\nname = Reader\nemail = reader@example.com\n[init]\ndefaultBranch = main\n";
        writeFileSync(join(this.#home, ".gitconfig"), git);
    }

    /** @type {(name: string, text: string) => void} */
    write(name, text) {
        const path = join(this.#folder, name);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, text);
    }

    /**
     * Starts in the folder where the last commands ended. The output has both streams, as a terminal does.
     * @type {(commands: string) => {status: number | null, output: string}}
     */
    run(commands) {
        const script = `exec 2>&1; trap 'pwd >~/.folder' EXIT; ${commands}`;
        // Unlike Node's own limit, `timeout` also stops what the shell started.
        const { status, stdout, error } = spawnSync("timeout", ["300", "bash", "-ec", script], {
            cwd: this.#folder,
            env: environmentAt(this.#home),
            encoding: "utf8",
            maxBuffer: Infinity,
        });
        if (error) throw error;
        const note = join(this.#home, ".folder");
        if (existsSync(note)) this.#folder = readFileSync(note, "utf8").trimEnd();
        return { status, output: stdout };
    }

    leave() {
        rmSync(this.#home, { recursive: true, force: true });
    }
}
