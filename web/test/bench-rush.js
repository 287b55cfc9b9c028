// Times Rush Hour's generator in Chromium: a campaign of 200, and a new puzzle and a day of each
// kind that the app offers. Build the package first.

import { join } from "node:path";
import * as rush from "cacumen/rush";
import { launch, ROOT, serve } from "./support.js";
import { timer } from "./timer.js";

const LIMITS_MS = { campaign: 1000, puzzle: 100 };
const TRIES = 20;

const site = await serve(join(ROOT, "bindings/js/dist"), { "index.html": "" });
const browser = await launch();

/** The slowest of some calls in a fresh page, whose module has been loaded. */
async function slowest(verb, calls) {
  const { time, close } = await timer(browser, site.url, "rush");
  await time("levels", {});
  const times = [];
  for (const options of calls) times.push(await time(verb, options));
  await close();
  return Math.max(...times);
}

const campaign = await slowest("generate", [
  { n: 200, moves: "2..51", order: "rising", seed: "bench" },
]);
const tries = Array.from({ length: TRIES }, (_, at) => at);
const dateOf = (at) => new Date(Date.UTC(2027, 0, 1 + 55 * at)).toISOString().slice(0, 10);
const table = {};
for (const size of [4, 5, 6, 7]) {
  for (const walls of size > 4 ? [0, 1] : [0]) {
    for (const level of await rush.levels({ size })) {
      // It takes seconds, as docs/javascript.md says.
      if (size === 7 && level === "extreme") continue;
      const kind = { size, walls, level };
      table[`${size}×${size} ${level}${walls ? ", a wall" : ""}`] = {
        new: await slowest(
          "generate",
          tries.map((at) => ({ ...kind, seed: `bench ${at}` })),
        ),
        daily: await slowest(
          "daily",
          tries.map((at) => ({ ...kind, date: dateOf(at) })),
        ),
      };
    }
  }
}
console.log(`CPU milliseconds in Chromium ${browser.version()}, the slowest of ${TRIES}`);
console.table(table);
console.log(`A campaign of 200: ${campaign}`);
const worst = Math.max(...Object.values(table).flatMap(Object.values));
if (campaign >= LIMITS_MS.campaign || worst >= LIMITS_MS.puzzle) process.exitCode = 1;
await browser.close();
site.close();
