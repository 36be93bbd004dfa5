// Usage: node validate_gltf.mjs FILE.glb...
// Prints the Khronos validator's errors and warnings, and fails if there are any.
import { readFile } from "node:fs/promises";
import validator from "gltf-validator";

const WARNING = 1;
// Notes that a large file has by the thousand; they would crowd out the rest.
const ignoredIssues = ["UNUSED_OBJECT"];

for (const file of process.argv.slice(2)) {
    const report = await validator.validateBytes(await readFile(file), { maxIssues: 0, ignoredIssues });
    for (const { severity, code, pointer, message } of report.issues.messages) {
        if (severity > WARNING) continue;
        console.log(`${file}: ${code} at ${pointer}: ${message}`);
        process.exitCode = 1;
    }
}
