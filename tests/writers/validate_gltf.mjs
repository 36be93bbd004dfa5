// Usage: node validate_gltf.mjs FILE...
// Prints the Khronos validator's errors and warnings, and fails if there are any.
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import validator from "gltf-validator";

const WARNING = 1;
// Notes that a large file has by the thousand; they would crowd out the rest.
const ignoredIssues = ["UNUSED_OBJECT"];

for (const file of process.argv.slice(2)) {
    const report = await validator.validateBytes(await readFile(file), {
        maxIssues: 0,
        ignoredIssues,
        externalResourceFunction: (uri) => readFile(join(dirname(file), decodeURIComponent(uri))),
    });
    for (const { severity, code, pointer, message } of report.issues.messages) {
        if (severity > WARNING) continue;
        console.log(`${file}: ${code} at ${pointer}: ${message}`);
        process.exitCode = 1;
    }
}
