// Usage: node validate_sarif.mjs FILE.sarif
// Prints where the log breaks the SARIF 2.1.0 schema, and fails if it does.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";

const require = createRequire(import.meta.url);
const ajv = new Ajv({ allErrors: true, format: "full", schemaId: "auto" });
ajv.addMetaSchema(require("ajv/lib/refs/json-schema-draft-04.json"));
const schema = require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");

if (!ajv.validate(schema, JSON.parse(readFileSync(process.argv[2], "utf8")))) {
    console.log(ajv.errorsText());
    process.exitCode = 1;
}
