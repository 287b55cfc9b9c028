// Frozen: a program written against release 0.1.0. It must compile and pass with every later one.

import * as bulls from "cacumen/bulls";
import * as rush from "cacumen/rush";
import * as sudoku from "cacumen/sudoku";

function same<T>(found: T, wanted: T): void {
  const [is, shouldBe] = [JSON.stringify(found), JSON.stringify(wanted)];
  if (is !== shouldBe) throw new Error(`${is} is not ${shouldBe}`);
}

const date = "2027-01-01";

// The day's Sudoku, filled in by its steps, and then got wrong.
const grid: sudoku.Generated = await sudoku.daily({ date, level: "hard" });
same(grid.id, "s1-163va4zw1ym8rv5hwse20q1d4gd077p6ayz02yng");
const { size, position } = await sudoku.layout(grid.id);
for (const { placements } of (await sudoku.steps(grid.puzzle)).steps) {
  for (const { row, col, digit } of placements) position[(row - 1) * size + col - 1] = digit;
}
same(position.join(""), grid.solution);
same((await sudoku.show(grid.id)).solution, grid.solution);
same((await sudoku.rate((await sudoku.canon(grid.puzzle)).canonical)).level, "hard");
const { text: rows } = await sudoku.convert(grid.puzzle, { to: "ss" });
same((await sudoku.solve(rows, { from_format: "ss" })).solution, grid.solution);
same((await sudoku.count(".".repeat(16), { limit: 1000 })).count, 288);
const { mistakes } = await sudoku.hint("1.....2..3.....4", { position: "14....2..3.....4" });
same(mistakes, [{ row: 1, col: 2 }]);

// The day's Rush Hour, played by its hints.
const [board]: rush.Generated[] = await rush.daily({ date, days: 1 });
same(board.id, "r1-cr96969k362801kzzm");
const after: string[] = [];
while (!(await rush.layout(board.id, { after })).solved) {
  after.push((await rush.hint(board.id, { after })).move ?? "");
}
same(after.length, board.moves);
same((await rush.solve(board.id, { maxMemory: "64M" })).moves, board.moves);
same((await rush.analyze(board.id)).distance, board.moves);

// The day's lock, and a game against a secret.
const lock: bulls.Generated = await bulls.daily({ date });
same(lock.id, "b1-002081mr97508gkh2q29rhep08");
same((await bulls.solve(lock.clues)).candidates, [lock.answer]);
const clues: string[] = [];
for (let guess = "0123"; guess !== "4271" && clues.length < 10; ) {
  const reply = await bulls.score("4271", guess);
  clues.push(`${guess} ${reply.bulls} ${reply.cows}`);
  guess = (await bulls.solve(clues)).next ?? "";
}
same(clues.length < 10, true);
same((await bulls.strategy({ preset: "mastermind" })).total, 5801);

// Errors are told apart by their kind.
const kindOf = ({ name, kind }: sudoku.CacumenError) => `${name} ${kind}`;
same(await sudoku.solve("123").then(String, kindOf), "CacumenError input");
same(
  await sudoku.generate({ size: 4, level: "hard" }).then(String, kindOf),
  "CacumenError no-answer",
);

console.log("passed");
