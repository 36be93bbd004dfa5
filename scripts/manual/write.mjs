// Writes the pages that come from the schemas and from the help of the tool, which LANDBAKE names.
// With --check, it writes nothing, and fails if one is stale. Run it from the project's root.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import process from "node:process";

import * as commands from "./commands.mjs";
import * as map from "./map.mjs";

for (const { path, page } of [commands, map]) {
    const text = page();
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    if (process.argv.includes("--check")) {
        process.stderr.write(`${path} is stale: run scripts/reference\n`);
        process.exitCode = 1;
    } else {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, text);
    }
}
