// Times each daily Sudoku of a year in Chromium, at every level. Build the package first.

import { join } from "node:path";
import { launch, ROOT, serve } from "./support.js";

const YEAR = Number(process.argv[2] ?? 2027);
const LIMIT_MS = 100;

/** Runs in the page. Its first call also fetches and compiles the module. */
async function time([level, year]) {
  const { daily } = await import("./sudoku.js");
  const times = [];
  for (let day = 1; new Date(year, 0, day).getFullYear() === year; day++) {
    const start = performance.now();
    await daily({ level, date: new Date(year, 0, day) });
    times.push(performance.now() - start);
  }
  return times;
}

const site = await serve(join(ROOT, "bindings/js/dist"), { "index.html": "" });
const browser = await launch();
const table = {};
for (const level of ["easy", "medium", "hard", "master", "extreme"]) {
  const page = await browser.newPage();
  await page.goto(site.url);
  const times = (await page.evaluate(time, [level, YEAR])).map((ms) => Math.round(ms * 10) / 10);
  await page.close();
  const sorted = times.toSorted((a, b) => a - b);
  table[level] = { first: times[0], median: sorted[times.length >> 1], slowest: sorted.at(-1) };
  if (sorted.at(-1) >= LIMIT_MS) process.exitCode = 1;
}
console.log(`Milliseconds for each daily Sudoku of ${YEAR}, in Chromium ${browser.version()}`);
console.table(table);
await browser.close();
site.close();
