// Explanations, and Learn.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as bulls from "cacumen/bulls";
import * as rush from "cacumen/rush";
import * as sudoku from "cacumen/sudoku";
import { DATE, play, SMALL } from "./players.js";
import { ROOT } from "./support.js";

const LESSONS = JSON.parse(readFileSync(`${ROOT}/crates/cacumen-print/lessons.json`, "utf8"));
const cellOf = ({ row, col }) => (row - 1) * 9 + col - 1;

play("a long hint is taken one step at a time", async ({ page, open, press, keys, said }) => {
  const puzzle =
    ".81..6..5.64785.197953...8.526138....17.52..8.386.75211795638428532..1..6428...53";
  const { steps, key } = await sudoku.hint(puzzle);
  await open(`sudoku/${(await sudoku.rate(puzzle)).id}`);
  await said("Each row");
  for (const [index, { lines }] of steps.entries()) {
    await keys(index === 0 ? "h h h h" : "h h h");
    await said(lines.at(-1).text);
    assert.equal(
      await page.getByRole("status").getByRole("link").getAttribute("href"),
      `#/learn/${key}`,
    );
    await said(`Step ${index + 1} of ${steps.length}`);
    await press(index + 1 < steps.length ? "Next step" : "Make the move");
  }
  const [placed] = steps.at(-1).placements;
  await page.getByLabel(`row ${placed.row}, column ${placed.col}, ${placed.digit}`).waitFor();
});

play("a walk-through's step is in its link", async ({ page, open, keys, said }) => {
  await open(`sudoku/${SMALL}/steps?step=5`);
  await said("Step 5 of 12");
  await keys("ArrowRight");
  await page.waitForURL(/step=6$/);
});

play("each technique has a page with its picture", async ({ page, open, said, sees, audit }) => {
  await open("learn");
  for (const word of ["r5c7", "Sees", "Strong link", "Weak link"]) await sees(word);
  await audit();
  const pages = await page
    .locator(".ladder a")
    .evaluateAll((all) => all.map((one) => one.hash.slice(2)));
  assert.equal(pages.length, Object.keys(LESSONS).length);
  for (const route of [...pages.slice(30), ...pages.slice(0, 30)]) {
    const technique = route.split("/")[1];
    const [{ step }] = await sudoku.practice({ technique, seed: "learn 0" });
    await open(route);
    await said(step.lines.at(-1).text);
    const drawn = await page.evaluate(() =>
      [".link", ".struck", ".arrowhead"].map((part) => document.querySelectorAll(part).length),
    );
    const arrows = technique === "forcing-chain" ? step.links.length : 0;
    const struck = step.eliminations.filter(
      (mark) => !step.placements.some((one) => cellOf(one) === cellOf(mark)),
    );
    assert.deepEqual(drawn, [step.links.length, struck.length, arrows], technique);
    // A set that is the only one has no letter, unless the lines give it one.
    const lettered = step.sets.length > 1 || technique === "aic" ? step.sets : [];
    for (const [at, [{ row, col }]] of lettered.entries()) {
      await page
        .getByLabel(new RegExp(`^row ${row}, column ${col},.* set \\w*${"ABCDEFG"[at]}`))
        .waitFor();
    }
  }
  // The last is a forcing chain, whose supposition is folded.
  const inner = page.locator("details li").first();
  assert.equal(await inner.isVisible(), false);
  await page.locator("summary").first().click();
  await inner.waitFor();
  await audit();
});

play("practice checks the player's own eliminations", async (player) => {
  const { page, open, press, cell, keys, said, sees, audit } = player;
  const technique = "naked-triple";
  const [{ puzzle, marks, step }] = await sudoku.practice({ technique, seed: "learn 1" });
  const { solution } = await sudoku.solve(puzzle);
  const { candidates } = await sudoku.layout(puzzle, { marks });
  const all = (await sudoku.hint(puzzle, { marks, technique, all: true })).steps;
  const reached = all.flatMap((one) => one.eliminations.map(cellOf));
  const elsewhere = candidates.findIndex((set, at) => set.length > 1 && !reached.includes(at));
  const strike = async (at, digit) => {
    await cell(at).click();
    await keys(String(digit));
  };

  await open(`learn/${technique}`);
  await page.getByRole("link", { name: "Practise it" }).click();
  await said("Find the pattern");
  for (const digit of candidates[elsewhere]) {
    await strike(elsewhere, digit);
    await press("Check");
    await said(String(digit) === solution[elsewhere] ? "must stay" : "does not show it");
    await keys("Backspace");
  }
  assert(step.eliminations.length > 1);
  for (const [index, mark] of step.eliminations.entries()) {
    await strike(cellOf(mark), mark.digit);
    await press("Check");
    await said(index + 1 < step.eliminations.length ? "Right so far" : "Right.");
  }
  await audit();
  await open("learn");
  await sees("Naked triple ✓");
});

play("a lock's hints reason by degrees, and outlast a wrong try", async (player) => {
  const { page, open, press, keys, said, sees, audit } = player;
  const { id, answer } = await bulls.daily({ date: DATE });
  const { steps } = await bulls.steps(id);
  await open(`bulls/lock/${id}`);
  await press("Hint");
  await said("Look at clue");
  assert.equal(await page.locator(".pointed").count(), steps[0].clues.length);
  await press("What should I see?");
  await press("Show the reasoning");
  await said(steps[0].lines.at(-1).text);
  await keys(`${[...answer].reverse().join(" ")} Enter`);
  await said("would have got");
  await said(steps[0].lines.at(-1).text);
  await audit();
  await page.reload();
  await sees(steps[0].positions[0].join(" "));
  await keys("h h h ".repeat(steps.length).trim());
  await page.getByRole("button", { name: "No more hints", disabled: true }).waitFor();
  assert.deepEqual(await page.locator(".places dd").allInnerTexts(), [...answer]);
});

play("Rush Hour's hints and replay say what a move is for", async ({ page, open, press, said }) => {
  const { id } = await rush.daily({ date: DATE });
  const { steps } = await rush.steps(id);
  await open(`rush/${id}`);
  for (const [reveal, name] of Object.entries({ car: "Hint", reason: "Why?" })) {
    await press(name);
    await said((await rush.hint(id, { reveal })).text);
    await page.locator(".marked").waitFor();
    assert.equal(await page.locator(".ghost").count(), 0);
  }
  await open(`rush/${id}/solution?step=2`);
  await said(steps[1].lines[0].text);
  await press("Next");
  await said(steps[2].lines[0].text);
});
