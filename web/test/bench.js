// Times each daily Sudoku of a year in Chromium, at every level, and then each variant up to
// master on every seventh day. Build the package first.

import { join } from "node:path";
import { VARIANTS } from "cacumen/sudoku";
import { launch, ROOT, serve } from "./support.js";
import { timer } from "./timer.js";

const YEAR = Number(process.argv[2] ?? 2027);
const LIMITS_MS = { plain: 100, variant: 1000 };
const LEVELS = ["easy", "medium", "hard", "master", "extreme"];

const days = Array.from({ length: 366 }, (_, day) => new Date(Date.UTC(YEAR, 0, day + 1)))
  .filter((date) => date.getUTCFullYear() === YEAR)
  .map((date) => date.toISOString().slice(0, 10));

const site = await serve(join(ROOT, "bindings/js/dist"), { "index.html": "" });
const browser = await launch();
const table = {};
const variants = VARIANTS.flatMap((rule) =>
  LEVELS.slice(0, -1).map((level) => ({ level, variant: [rule] })),
);
for (const { level, variant } of [...LEVELS.map((level) => ({ level })), ...variants]) {
  const { time, close } = await timer(browser, site.url, "sudoku");
  const load = await time("layout", ".".repeat(16));
  const times = [];
  for (const date of days.filter((_, day) => !variant || day % 7 === 0))
    times.push(await time("daily", { level, variant, date }));
  await close();
  const sorted = times.toSorted((a, b) => a - b);
  table[variant ? `${level} ${variant}` : level] = {
    load,
    first: times[0],
    median: sorted[times.length >> 1],
    slowest: sorted.at(-1),
  };
  if (Math.max(...times) >= LIMITS_MS[variant ? "variant" : "plain"]) process.exitCode = 1;
}
console.log(`CPU milliseconds for each daily Sudoku of ${YEAR}, in Chromium ${browser.version()}`);
console.table(table);
await browser.close();
site.close();
