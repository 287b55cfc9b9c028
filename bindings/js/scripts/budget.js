// Fails if an entry point, with the WebAssembly that its first call loads, is above its size budget.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGETS = { sudoku: 300_000, rush: 500_000, bulls: 300_000 };

const gzipped = (file) =>
  gzipSync(readFileSync(new URL(`../dist/${file}`, import.meta.url))).length;

for (const [puzzle, budget] of Object.entries(BUDGETS)) {
  const module = puzzle === "sudoku" ? "sudoku-first.wasm" : `${puzzle}.wasm`;
  const size = gzipped(module) + gzipped(`${puzzle}.js`);
  const verdict = size > budget ? "ABOVE its budget" : "within its budget";
  console.log(`cacumen/${puzzle}: ${size} bytes gzipped, ${verdict} of ${budget}`);
  if (size > budget) process.exitCode = 1;
}
console.log(`cacumen/sudoku, whole: ${gzipped("sudoku.wasm")} bytes gzipped, with no budget`);
console.log(`cacumen/print: ${gzipped("print.wasm")} bytes gzipped, with no budget`);
