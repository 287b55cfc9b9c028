// Compares the CPU time of each daily puzzle in WebAssembly and in the command, on one thread. It
// fails if their puzzles differ, or above `MOST`. Any arguments choose rows, by a part of the name.
// It needs Bash, `cargo xtask js` and `cargo build --release`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";

const MOST = 3;
/** How long each run in WebAssembly should last, and how many pairs of runs a row has. */
const RUN_MS = 400;
const PAIRS = 3;
const date = "2027-01-01";
const COMMAND =
  process.env.CACUMEN_COMMAND ?? join(import.meta.dirname, "../../../target/release/cacumen");

const atLevels = (puzzle, levels, more) =>
  levels.split(" ").map((level) => [puzzle, { level, ...more }]);
const ROWS = [
  ...atLevels("sudoku", "easy medium hard master extreme"),
  ...["killer", "jigsaw", "diagonal", "windoku"].flatMap((rule) =>
    atLevels("sudoku", "easy medium hard master", { variant: [rule] }),
  ),
  ...atLevels("rush", "easy medium hard master extreme"),
  ...atLevels("bulls", "easy medium hard"),
];

async function inWebAssembly(puzzle, options) {
  const { daily } = await import(`cacumen/${puzzle}`);
  const start = process.cpuUsage();
  const made = await daily(options);
  const { user, system } = process.cpuUsage(start);
  return { ms: (user + system) / 1000, ids: made.map(({ id }) => id) };
}

function natively(puzzle, options) {
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const line = [COMMAND, puzzle, "daily", "--json", "--threads=1", ...flags];
  const timed = ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "bash", ...line];
  const settings = { encoding: "utf8", maxBuffer: 1 << 30, env: { ...process.env, LC_ALL: "C" } };
  const { status, stdout, stderr } = spawnSync("bash", timed, settings);
  assert.equal(status, 0, stderr);
  const [user, system] = stderr.split(" ").map(Number);
  const lines = stdout.trim().split("\n");
  return { ms: (user + system) * 1000, ids: lines.map((text) => JSON.parse(text).id) };
}

/** How many days fill a run. Finding that out also lets the runtime optimise the module. */
async function daysFor(puzzle, options) {
  for (let days = 2; ; days *= 2) {
    const { ms } = await inWebAssembly(puzzle, { ...options, date, days });
    if (ms > RUN_MS / 2 && days > 2) return Math.ceil((days * RUN_MS) / ms);
  }
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const rounded = (number) => Number(number.toPrecision(3));

const table = {};
for (const [puzzle, options] of ROWS) {
  const name = [puzzle, ...Object.values(options)].join(" ");
  if (!process.argv.slice(2).every((part) => name.includes(part))) continue;
  const request = { ...options, date, days: await daysFor(puzzle, options) };
  const pairs = [];
  while (pairs.length < PAIRS) {
    const [wasm, native] = [await inWebAssembly(puzzle, request), natively(puzzle, request)];
    assert.deepEqual(wasm.ids, native.ids, name);
    pairs.push({ wasm: wasm.ms, native: native.ms });
  }
  const each = (side) => rounded(median(pairs.map((pair) => pair[side])) / request.days);
  const ratio = rounded(median(pairs.map(({ wasm, native }) => wasm / native)));
  table[name] = { days: request.days, wasm: each("wasm"), native: each("native"), ratio };
  if (ratio > MOST) process.exitCode = 1;
}
console.log(`CPU milliseconds for a day's puzzle, in Node ${process.version} and natively`);
console.table(table);
