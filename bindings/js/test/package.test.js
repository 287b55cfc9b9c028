// The package under Node.

import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as bulls from "cacumen/bulls";
import * as rush from "cacumen/rush";
import * as sudoku from "cacumen/sudoku";
import { compile, emptyProject, expected, node, PUZZLES } from "./support.js";

const SMALL = "1.....2..3.....4";
const JAM = "ooBoooooBoooAABoooooooooooooooooCCoo";
const LOCK = ["682 1 0", "614 0 1", "206 0 2", "738 0 0", "780 0 1"];

for (const [name, puzzle] of Object.entries({ sudoku, rush, bulls })) {
  test(`${name}: seeds give the expected puzzles`, async () => {
    for (const { verb, options, ids } of expected(name)) {
      const made = [await puzzle[verb](options)].flat().map(({ id }) => id);
      assert.deepEqual(made, ids, JSON.stringify(options));
    }
  });

  test(`${name}: a missing seed is reported, and a missing date is today`, async () => {
    const [{ seed, id }] = await puzzle.generate({ level: "easy" });
    assert.equal((await puzzle.generate({ level: "easy", seed }))[0].id, id);
    assert.notEqual((await puzzle.generate({ level: "easy" }))[0].seed, seed);
    const [before, { date }, after] = [new Date(), await puzzle.daily(), new Date()];
    assert([before, after].some((now) => now.toLocaleDateString("sv") === date));
    assert.equal((await puzzle.daily({ date: new Date(2027, 0, 1, 23) })).date, "2027-01-01");
  });

  test(`${name}: equivalent Unicode is one seed`, async () => {
    const id = async (seed) => (await puzzle.generate({ seed, level: "easy" }))[0].id;
    assert.equal(await id("an\u0303o 😀"), await id("a\u00f1o 😀"));
    assert.notEqual(await id("ano 😀"), await id("a\u00f1o 😀"));
  });

  test(`${name}: bad options are refused by name`, async () => {
    const refused = [
      [{ levle: "easy" }, /unknown option "levle"/],
      [{ level: "tricky" }, /unknown level "tricky": choose from easy/],
      [{ n: Number.NaN }, /^n: /],
      [{ n: 1.5 }, /^n: /],
      [{ n: 1e9 }, /at most/],
      [{ seed: 7 }, /^seed: /],
      [{ generator: 9 }, /no generator 9/],
      ["easy", /must be an object/],
    ];
    for (const [options, message] of refused) {
      await assert.rejects(puzzle.generate(options), {
        name: "CacumenError",
        kind: "input",
        message,
      });
    }
    await assert.rejects(puzzle.show("nothing", { lang: "es" }), /esto no es un ID/);
  });
}

test("options are taken in camelCase and in snake_case, but not in both", async () => {
  const count = async (options) => (await bulls.solve([], { length: 2, ...options })).count;
  assert.equal(await count({ noLeadingZero: true }), 81);
  assert.equal(await count({ no_leading_zero: true, preset: undefined }), 81);
  await assert.rejects(count({ noLeadingZero: true, no_leading_zero: false }), /given twice/);
});

test("a request that cannot be met is told from bad input", async () => {
  await assert.rejects(sudoku.generate({ size: 4, level: "hard" }), { kind: "no-answer" });
  await assert.rejects(sudoku.solve(), { kind: "input", message: "puzzle is missing" });
});

test("calls made together keep their own answers", async () => {
  const limits = [1, 2, 3, 4];
  const count = async (limit) => (await sudoku.count(".".repeat(16), { limit })).count;
  assert.deepEqual(await Promise.all(limits.map(count)), limits);
});

test("words are folded as in the native engine", async () => {
  const words = ["Cañón", "canon", "limón"];
  assert.equal((await bulls.score("can\u0303o\u0301n", "CANON", { words })).bulls, 4);
});

/** A call of every verb, as source text, with a field of its answer and that field's value. */
const CALLS = [
  [`sudoku.solve("${SMALL}", { engine: "dlx" })`, "solution", "1243342143122134"],
  [`sudoku.count("${SMALL}")`, "count", 1],
  [`sudoku.rate("${SMALL}")`, "level", "easy"],
  [`sudoku.steps("${SMALL}")`, "status", "unique"],
  [`sudoku.hint("${SMALL}", { reveal: "region" })`, "text", "Look at box 1."],
  [`sudoku.layout("${SMALL}")`, "box_width", 2],
  [`sudoku.canon("${SMALL}")`, "puzzle", SMALL],
  [`sudoku.convert("${SMALL}", { to: "sdm" })`, "text", SMALL.replaceAll(".", "0")],
  [`sudoku.daily({ date: "2027-01-01", level: "hard" })`, "level", "hard"],
  [`sudoku.show((await sudoku.generate({ size: 4 }))[0].id)`, "status", "unique"],
  [`rush.solve("${JAM}", { maxMemory: "64M" })`, "moves", 3],
  [`rush.hint("${JAM}", { after: ["C-2"] })`, "move", "B+3"],
  [`rush.analyze("${JAM}")`, "distance", 3],
  [`rush.graph("${JAM}", { to: "dot" })`, "summary", false],
  [`rush.edges("ooBoAABooooooooo").then((edges) => edges[0])`, "from", "ooBoAABooooooooo"],
  [`rush.layout("${JAM}")`, "solved", false],
  [`rush.daily({ level: "master" })`, "level", "master"],
  [`rush.show((await rush.daily({ days: 1, moves: 4 }))[0].id)`, "moves", 4],
  [`bulls.score("4271", "1234")`, "cows", 2],
  [`bulls.solve(${JSON.stringify(LOCK)})`, "next", "042"],
  [`bulls.solve("12 2 0\\n12 0 0", { from_format: "auto" })`, "count", 0],
  [`bulls.strategy({ preset: "mastermind" })`, "total", 5801],
  [`bulls.strategy({ length: 2, tree: true, trace: "12", hardest: true })`, "first", "01"],
  [`bulls.rate("1234")`, "secret", "1234"],
  [`bulls.identify(["1234"])`, "identifies", false],
  [`bulls.secret({ seed: "a", words: ["one"] })`, "secret", "one"],
  [`bulls.daily({ level: "easy" })`, "level", "easy"],
  [`bulls.show((await bulls.generate())[0].id)`, "level", "medium"],
];

test("the tarball works in an empty project, and its types match its answers", (context) => {
  const imports = PUZZLES.map((name) => `import * as ${name} from "cacumen/${name}";`).join("\n");
  const run = `console.log(JSON.stringify([${CALLS.map(([call]) => `await ${call}`)}]));`;
  const folder = emptyProject({ "main.js": `${imports}\n${run}` });
  context.after(() => rmSync(folder, { recursive: true }));
  const answers = JSON.parse(node(folder, "main.js"));
  for (const [index, [call, field, value]] of CALLS.entries())
    assert.equal(answers[index][field], value, call);

  // Each answer, written as a literal, must have exactly the fields of the call's type.
  const typed = CALLS.map(
    ([call], index) =>
      `export let a${index} = await ${call};\na${index} = ${JSON.stringify(answers[index])};`,
  );
  const misuse = `// @ts-expect-error\nawait sudoku.daily({ level: "tricky" });`;
  writeFileSync(join(folder, "main.ts"), [imports, ...typed, misuse].join("\n"));
  compile(folder, ["main.ts"]);
});

test("a call that runs out of memory fails alone", () => {
  const rows = [..."BCDEFAGHIJKL"].map((car) => car.repeat(2).padEnd(12, "."));
  const main = `import { analyze, solve } from "cacumen/rush";
    const calls = [analyze(${JSON.stringify(rows.join("\n"))}), solve("${JAM}")];
    const [huge, small] = await Promise.allSettled(calls);
    console.log(huge.reason.name, small.value.moves);`;
  const flags = ["--wasm-max-mem-pages=256", "--input-type=module"];
  assert.equal(node(import.meta.dirname, ...flags, "--eval", main), "RuntimeError 3\n");
});
