// A picture is read as the command reads it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { picture } from "cacumen/print";
import { scan } from "cacumen/scan";
import { generate } from "cacumen/sudoku";
import { printed } from "./support.js";

test("a scan is the command's", async () => {
  for (const size of [4, 6, 9]) {
    const [{ puzzle, solution }] = await generate({ size, seed: "scan" });
    const position = solution.slice(0, size * 2) + puzzle.slice(size * 2);
    const bytes = await picture(puzzle, { position, to: "png" });
    const seen = await scan(bytes);
    assert.deepEqual({ line: 1, ...seen }, JSON.parse(printed("sudoku scan --json", bytes)));
    assert.deepEqual([seen.puzzle, seen.position, seen.doubtful], [puzzle, position, []]);
    assert.equal((await scan(bytes.buffer, { corners: seen.corners })).position, position);
  }
});

test("what is no picture of a Sudoku is refused by name", async () => {
  const jam = await picture("ooBoooooBoooAABoooooooooooooooooCCoo", { to: "png" });
  for (const [given, code] of [
    [jam, "no-puzzle"],
    [jam.subarray(0, 300), "damaged"],
    ["photo.jpg", "bad-option"],
  ])
    await assert.rejects(scan(given), { name: "CacumenError", code });
});
