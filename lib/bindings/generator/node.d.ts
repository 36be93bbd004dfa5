// SPDX-License-Identifier: MIT
// The little of Node.js that generate.mjs uses.
declare module "node:child_process" {
    export function execFileSync(
        file: string,
        words: string[],
        options: { input: string; encoding: "utf8" },
    ): string;
}
declare module "node:fs" {
    export function existsSync(path: string): boolean;
    export function readFileSync(path: string, encoding: "utf8"): string;
    export function writeFileSync(path: string, text: string): void;
}
declare module "node:process" {
    const process: { argv: string[]; exitCode: number; stderr: { write(text: string): void } };
    export default process;
}
