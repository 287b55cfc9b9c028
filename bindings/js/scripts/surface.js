// Prints what each entry point of the built package exports, as facts for `cargo xtask`.
// `test/released.test.js` checks what those exports take and give.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { exportedTypes } from "./declared.js";

const PACKAGE = join(import.meta.dirname, "..");
const { name, exports } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));

for (const [subpath, { types }] of Object.entries(exports)) {
  const entry = name + subpath.slice(1);
  console.log(`${entry}: exported`);
  if (!types) continue;
  for (const [key, value] of Object.entries(await import(entry))) {
    console.log(`${entry}: ${typeof value} ${key}`);
  }
  for (const type of exportedTypes(join(PACKAGE, types.default)))
    console.log(`${entry} types: ${type}`);
}
