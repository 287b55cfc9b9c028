// Prints what each entry point loads: its script and its WebAssembly.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const gzipped = (file) =>
  gzipSync(readFileSync(new URL(`../dist/${file}`, import.meta.url))).length;

for (const name of ["sudoku", "rush", "bulls", "print", "scan"]) {
  const bytes = gzipped(`${name}.wasm`) + gzipped(`${name}.js`);
  console.log(`cacumen/${name}: ${Math.round(bytes / 1000)} KB gzipped`);
}
