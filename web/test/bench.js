// Times each daily Sudoku of a year in Chromium, at every level, and then each variant up to
// master on every seventh day. Build the package first.
//
// The times are the CPU time of the page's thread, which other work on the machine changes little.

import { join } from "node:path";
import { launch, ROOT, serve } from "./support.js";

const YEAR = Number(process.argv[2] ?? 2027);
const LIMITS_MS = { plain: 100, variant: 1000 };
const LEVELS = ["easy", "medium", "hard", "master", "extreme"];

const days = Array.from({ length: 366 }, (_, day) => new Date(Date.UTC(YEAR, 0, day + 1)))
  .filter((date) => date.getUTCFullYear() === YEAR)
  .map((date) => date.toISOString().slice(0, 10));

const site = await serve(join(ROOT, "bindings/js/dist"), { "index.html": "" });
const browser = await launch();
const table = {};
const variants = ["killer", "jigsaw", "diagonal", "windoku"].flatMap((rule) =>
  LEVELS.slice(0, -1).map((level) => ({ level, variant: [rule] })),
);
for (const { level, variant } of [...LEVELS.map((level) => ({ level })), ...variants]) {
  // A fresh page, so that its first day runs code that the browser has not optimised yet.
  const page = await browser.newPage();
  await page.goto(site.url);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const clock = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime").value * 1000;
  };
  const time = async (call) => {
    const expression = `import("./sudoku.js").then((sudoku) => sudoku.${call})`;
    const start = await clock();
    const { exceptionDetails } = await session.send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(`${call} failed`);
    return Math.round((await clock()) - start);
  };
  const load = await time(`layout("${".".repeat(16)}")`);
  const times = [];
  for (const date of days.filter((_, day) => !variant || day % 7 === 0))
    times.push(await time(`daily(${JSON.stringify({ level, variant, date })})`));
  await page.close();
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
