// @ts-check
// What the web tests share. LANDBAKE names the tool, and WEB the folder in which scripts/web-package has
// built.
import { execFileSync } from "node:child_process";
import {
    mkdirSync,
    mkdtempSync,
    readdirSync,
    readFileSync,
    rmSync,
    symlinkSync,
    writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const project = fileURLToPath(new URL("../..", import.meta.url));
export const modules = join(project, "tests/node_modules");
const built = resolve(process.env.WEB ?? join(project, "build/web"));
const dist = join(built, "package/dist");
export const tarball = join(built, readdirSync(built).find((name) => name.endsWith(".tgz")) ?? "");

/** Lasts as long as the process. */
export const folder = mkdtempSync(join(tmpdir(), "landbake-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** @type {(file: string) => Promise<any>} */
export const importBuilt = (file) => import(pathToFileURL(join(dist, file)).href);

/** @type {(program: string | undefined, words: string[], cwd?: string) => string} */
export const run = (program, words, cwd = folder) =>
    execFileSync(program ?? "", words, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });

/** @type {(path: string, contents: string | Uint8Array) => string} */
export function write(path, contents) {
    const place = resolve(folder, path);
    mkdirSync(dirname(place), { recursive: true });
    writeFileSync(place, contents);
    return place;
}

/**
 * Exports a map for the web, and gives the path of its files without their extension.
 * @type {(map: string, out?: string) => string}
 */
export function exportMap(map, out = folder) {
    run(process.env.LANDBAKE, ["export", resolve(project, map), "-o", out, "--engine", "web"]);
    return join(out, basename(map, ".json"));
}

/** @type {(map: string) => Buffer} */
export const landOf = (map) => readFileSync(`${exportMap(map)}.land`);

/**
 * Gives a game's folder the tests' own copies of the other packages, in place of downloading them.
 * @type {(game: string) => void}
 */
export function linkPackages(game) {
    for (const name of ["@babylonjs", "@dimforge", "@types", "meshoptimizer", "three", "vite"])
        symlinkSync(
            join(modules, name === "three" ? "three-current" : name),
            join(game, "node_modules", name),
        );
}
