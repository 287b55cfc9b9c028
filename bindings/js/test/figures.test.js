// What an app needs of the further rules of Sudoku.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as sudoku from "cacumen/sudoku";

const BLANK = ".".repeat(16);

test("a layout has a rule's shapes, its words and its conflicts", async () => {
  const position = `32${BLANK.slice(2)}`;
  const drawn = await sudoku.layout(`${BLANK}+thermo=r1c1r1c2`, { position, lang: "es" });
  assert.deepEqual(drawn.figures[0].shapes.map(({ kind }) => kind).sort(), ["dot", "line"]);
  assert.match(drawn.task, /termómetro/);
  assert.match(drawn.captions[0], /f1c1.*f1c2/);
  assert.equal(drawn.conflicts.length, 2);
});

test("every variant has a name, and a sketch tells its rule", async () => {
  const plain = (await sudoku.sketch()).task;
  for (const variant of sudoku.VARIANTS) {
    assert(sudoku.VARIANT_TITLES[variant].es, variant);
    assert.notEqual((await sudoku.sketch({ variant: [variant] })).task, plain, variant);
  }
});

test("a menu's smallest size of each variant has a puzzle", async () => {
  for (const [variant, [size]] of Object.entries(sudoku.GENERATED_SIZES)) {
    const [made] = await sudoku.generate({ variant: [variant], size, level: "easy", seed: "a" });
    assert.deepEqual(made.variant, [variant]);
  }
});

test("a sketch takes the figures of a puzzle of its own size", async () => {
  const over = `${BLANK}+v=r1c1r1c2+thermo=r2c1r2c2`;
  const variant = ["anti-king", "thermo"];
  const { rules } = await sudoku.sketch({ size: 4, variant, over });
  assert.equal(rules, "+anti-king+thermo=r2c1r2c2");
  await assert.rejects(sudoku.sketch({ variant, over }), { code: "conflict" });
});
