// Killer, jigsaw, diagonal and windoku.

import assert from "node:assert/strict";
import * as sudoku from "cacumen/sudoku";
import { DATE, onPhone, play } from "./players.js";

const made = async (variant, options) =>
  (await sudoku.generate({ variant, level: "easy", seed: "a", ...options }))[0];
const indexIn = (size) => (cell) => (cell.row - 1) * size + cell.col - 1;

/** Chooses some cells together. */
async function choose({ page, cell }, [first, ...rest]) {
  await cell(first).click();
  for (const index of rest) await cell(index).click({ modifiers: ["Shift"] });
  await page.locator("td[aria-selected=true]").nth(rest.length).waitFor();
}

onPhone("a killer's sums are legible, and clear of every mark", async (player) => {
  const { page, open, press, cell, said, audit } = player;
  const { id } = await made(["killer"], { level: "medium" });
  const { cages } = await sudoku.layout(id);
  await open(`sudoku/${id}`);
  await press("Fill in marks");
  await page.locator(".mark").nth(728).waitFor();
  const sums = await page.locator(".sum").allTextContents();
  assert.deepEqual(
    sums,
    cages.map(({ sum }) => String(sum)),
  );
  const { height, clearance } = await page.evaluate(() => {
    const [sum, mark] = [".sum", ".mark"].map((part) => document.querySelector(part));
    const { d: scale, f: top } = sum.getScreenCTM();
    return {
      height: Number.parseFloat(getComputedStyle(sum).fontSize) * scale,
      clearance: mark.getBoundingClientRect().top - (top + sum.y.baseVal[0].value * scale),
    };
  });
  assert(height >= 10 && clearance > 0, `${height}px high, ${clearance}px above the marks`);
  const [, { sum, cells, combinations }] = cages;
  await cell(indexIn(9)(cells[0])).tap();
  await said(
    `${sum} in ${cells.length} cells: ${combinations.map((way) => way.join("+")).join(", ")}`,
  );
  await audit();
});

play("a digit rubs out the marks that it sees under a variant's rules", async (player) => {
  const { page, open, press, cell, keys, said } = player;
  for (const variant of ["jigsaw", "diagonal", "windoku"]) {
    const { id, puzzle, solution } = await made([variant], { level: "hard" });
    const at = puzzle.indexOf(".", 10);
    const position = puzzle.slice(0, at) + solution[at] + puzzle.slice(at + 1);
    const { candidates } = await sudoku.layout(position);
    await open(`sudoku/${id}`);
    await said(variant === "jigsaw" ? "outlined region" : "So does each");
    await press("Fill in marks");
    await cell(at).click();
    await keys(solution[at]);
    await page.waitForFunction(
      (wanted) =>
        [...document.querySelectorAll("td")].every(
          (one, at) => (/marks ([\d ]+)/.exec(one.ariaLabel)?.[1] ?? "") === wanted[at].join(" "),
        ),
      candidates,
    );
  }
});

play("a variant is dealt by its link, kept, and counted apart", async (player) => {
  const { page, open, follow, cell, keys, said, sees } = player;
  const options = { variant: ["killer"], size: 4, level: "easy", date: DATE };
  const { id, puzzle, solution } = await sudoku.daily(options);
  await open(`sudoku/daily?variant=killer&size=4&level=easy&date=${DATE}`);
  await page.waitForURL(new RegExp(id));
  const [first, ...rest] = [...solution].flatMap((_, at) => (puzzle[at] === "." ? [at] : []));
  await cell(first).click();
  await keys(solution[first]);
  await open("");
  await page.getByRole("link", { name: /Killer Sudoku · Easy/ }).click();
  for (const at of rest) {
    await cell(at).click();
    await keys(solution[at]);
  }
  await said("Solved");
  await page.getByLabel("Rules").selectOption("windoku");
  await follow("New puzzle");
  await sees("shaded window");
  await open("progress");
  await page.getByRole("columnheader", { name: "Killer Sudoku" }).waitFor();
});

play("a newspaper's regions and cages are drawn, and faults are named", async (player) => {
  const { page, open, press, cell, keys, said, audit } = player;
  const { id } = await made(["jigsaw", "killer"], { size: 4 });
  const { areas, cages, clues } = await sudoku.layout(id);
  await open("sudoku/enter");
  await page.getByLabel("Size").selectOption("4");
  await press("Jigsaw");
  await said("Left: 16 cells");
  for (const { number, cells } of areas) {
    await choose(player, cells.map(indexIn(4)));
    await keys(String(number));
  }
  await press("Killer");
  await said("type its sum");
  await choose(player, cages[0].cells.map(indexIn(4)));
  await keys("2");
  await cell(15).click();
  await said(/^The cage at r1c1 cannot add up to 2/);
  for (const { sum, cells } of cages) {
    await choose(player, cells.map(indexIn(4)));
    await keys([...String(sum)].join(" "));
  }
  await audit();
  await press("Digits");
  for (const [at, clue] of clues.entries()) {
    await cell(at).click();
    if (clue) await keys(String(clue));
  }
  await said("exactly one solution. Level");
  await page.reload();
  await press("Play it");
  await page.waitForURL(new RegExp(id));
});

play("a pasted variant keeps its rules, and is explained to its end", async (player) => {
  const { page, open, press, said } = player;
  const { id, puzzle } = await made(["diagonal", "killer"], { level: "medium" });
  const { steps } = await sudoku.steps(id);
  await open("sudoku/enter");
  await page.getByLabel("Paste a line").fill(puzzle);
  await said("exactly one solution. Level");
  await press("Explain it");
  await said(steps[0].lines.at(-1).text);
  assert(page.url().includes(id));
});
