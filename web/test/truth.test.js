// Where two states meet, the app says only what happened.

import assert from "node:assert/strict";
import { describe } from "node:test";
import * as bulls from "cacumen/bulls";
import * as rush from "cacumen/rush";
import * as sudoku from "cacumen/sudoku";
import { DATE, play, SMALL, solveSmall, store } from "./players.js";
import first from "./saved-v1.json" with { type: "json" };
import second from "./saved-v1-0.2.json" with { type: "json" };

const OPEN_ROAD = "ooooooooooooAAoooooooooooooooooooooo";

async function shared({ page, press, button }) {
  await press("Share");
  await button("Copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function solvedCount({ page, open }) {
  await open("progress");
  await page.locator(".calendar").waitFor();
  return page.locator(".tally dd").first().innerText();
}

/** Imports what a release stored, as its Export wrote it. */
function bring({ page }, saved) {
  const entries = Object.entries(saved).map(([key, value]) => [
    key.replace("cacumen.v1.", ""),
    value,
  ]);
  const text = JSON.stringify({ app: "cacumen", format: 1, stored: Object.fromEntries(entries) });
  const file = { name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator("[type=file]").setInputFiles(file);
}

play("the exports of both releases join a used profile", async (player) => {
  const { page, open, press, keys, said, sees, shows, movesMade, audit } = player;
  await page.clock.setFixedTime("2027-01-02T12:00Z");
  const stage = "rush/r1-cr380g00000vewg";
  await store(player, {
    "cacumen.v1.learnt": ["naked-pair/1"],
    "cacumen.v1.results": [{ path: stage, date: "", day: "2027-01-02" }],
  });
  await open(`sudoku/${SMALL}`);
  await shows(1, "empty");
  await keys("2");
  await shows(1, "2");
  await open("progress");
  await bring(player, second);
  await said("Imported 6 games, 3 wins, 1 practice position, and 2 drafts.");
  await page.locator(".tally > div").filter({ hasText: "Days in a row2" }).waitFor();
  await bring(player, first);
  await said("Imported 4 games. 1 game or draft was here too");
  await audit();
  await bring(player, second);
  await said("was here already");

  await open(`sudoku/${SMALL}`);
  await shows(1, "2");
  await press("Undo");
  await shows(3, "3");
  await shows(2, "empty, marks 4");
  await open("rush/r1-cr40h6pc1hgg0g3sp8");
  await movesMade(1);
  await open(stage);
  assert.match(await shared(player), /Solved · 2 moves.* · 0:00 · 2 hints/);
  await open("learn");
  for (const name of ["X-wing ✓", "Naked pair ✓"]) await sees(name);
});

describe("a result", () => {
  play("is not joined to a later game", async (player) => {
    const { open, press, keys, said, movesMade } = player;
    await open(`rush/${(await rush.layout("ooooooBBooooAAoooooooooooooooooooooo")).id}`);
    await movesMade(0);
    await player.page.getByLabel("Car B").focus();
    await keys("ArrowRight");
    await player.page.getByLabel("Red car").focus();
    await keys("ArrowRight ArrowRight ArrowRight ArrowRight");
    await said("Solved in 2 moves");
    await press("Restart");
    await movesMade(0);
    await keys("ArrowRight ArrowRight ArrowRight ArrowRight");
    await said("Solved in 1 move");
    assert.match(await shared(player), /\nSolved again · 1 move \(best 1\)\nhttp/);
  });

  play("says that the solution was seen", async (player) => {
    const { page, open, press, keys, follow, said, sees } = player;
    await open(`sudoku/${SMALL}/steps`);
    await said("Step 1");
    await follow("Play");
    await said("Each row");
    await solveSmall(player);
    assert.match(await shared(player), /after seeing the solution/);

    await open(`rush/${(await rush.layout(OPEN_ROAD)).id}/solution`);
    await said("Step through");
    await follow("Play");
    await said("Slide the cars");
    await keys("ArrowRight ArrowRight ArrowRight ArrowRight");
    assert.match(await shared(player), /after seeing the solution/);

    const { secret } = await bulls.secret({ preset: "classic", seed: "test" });
    await open("bulls/play/classic/test");
    await press("Give up");
    await press("Undo");
    await said("A bull is");
    await keys(`${[...secret].join(" ")} Enter`);
    assert.match(await shared(player), /after seeing the solution/);
    await open("progress");
    await sees("The times leave out");
    await page.getByRole("row", { name: "No level 1 – –" }).waitFor();
  });

  play("does not come from a puzzle that arrives solved", async (player) => {
    const { page, open, press, said } = player;
    await open(`sudoku/${(await sudoku.rate("1243342143122134")).id}`);
    await said("Solved");
    await open(`rush/${(await rush.layout("ooooooooooooooooAAoooooooooooooooooo")).id}`);
    await said("at the exit already");
    await open("sudoku/enter");
    const { id, puzzle, solution } = await sudoku.daily({ date: DATE });
    const placed = puzzle.replace(/\./g, (_, at) => `+${solution[at]}`);
    await page.getByLabel("Paste a line").fill(`:0000:x:${placed}:::`);
    await said("exactly one solution. Level");
    await press("Play it");
    await page.waitForURL(new RegExp(id));
    await said("Solved");
    await page.reload();
    assert.equal(await solvedCount(player), "0");
  });

  play("reaches the calendar from a shared link", async (player) => {
    const { page, open, keys, said, sees } = player;
    await page.clock.setFixedTime("2027-01-20T12:00Z");
    for (const [date, query] of [
      ["2027-01-18", ""],
      [DATE, `?date=${DATE}`],
    ]) {
      const { id, answer } = await bulls.daily({ date, level: "easy" });
      await open(`bulls/lock/${id}${query}`);
      await sees(`Daily, January ${Number(date.slice(8))} `);
      await keys(`${[...answer].join(" ")} Enter`);
      await said("opens the lock");
      assert((await shared(player)).endsWith(`${id}?date=${date}`));
      await open("progress");
      await page.getByLabel(`January ${Number(date.slice(8))} · The lock ✓`).waitFor();
    }
  });
});

play("a pause and an open hint outlast a reload, and the hint counts once", async (player) => {
  const { page, open, press, said, button } = player;
  const games = {
    [`sudoku/${SMALL}`]: "Look at",
    [`rush/${(await rush.daily({ date: DATE })).id}`]: "Look at",
    "bulls/play/classic/test": "codes still fit",
    "bulls/word/en/letters/a": "words still fit",
  };
  for (const [path, words] of Object.entries(games)) {
    await open(path);
    await press("Hint");
    await said(words);
    await page.getByRole("button", { name: /^Pause/ }).click();
    await button("Resume").waitFor();
    await page.reload();
    await press("Resume");
    await said(words);
    await press("Close the message");
    await press("Hint");
    await said(words);
    const tally = await page.evaluate((path) => localStorage[`cacumen.v1.tally.${path}`], path);
    assert.equal(JSON.parse(tally).hints, 1, path);
  }
});

play("forcing-chain practice explains the mark that was struck", async (player) => {
  const { open, press, cell, keys, said } = player;
  const technique = "forcing-chain";
  const [{ puzzle, position, marks, step }] = await sudoku.practice({ technique, seed: "learn 1" });
  const { steps } = await sudoku.hint(puzzle, { position, marks, technique, all: true });
  const { solution } = await sudoku.solve(puzzle);
  const { candidates } = await sudoku.layout(puzzle, { position, marks });
  const placeOf = ({ row, col }) => (row - 1) * 9 + col - 1;
  const chainFor = (at, digit) =>
    steps.find((one) => one.eliminations.some((it) => placeOf(it) === at && it.digit === digit));
  const untrue = candidates.flatMap((digits, at) =>
    digits.filter((digit) => String(digit) !== solution[at]).map((digit) => [at, digit]),
  );
  const unproven = untrue.find((mark) => !chainFor(...mark));
  const proven = untrue.find(
    (mark) => chainFor(...mark) && mark[0] !== placeOf(step.eliminations[0]),
  );
  await open(`learn/${technique}/1`);
  for (const [[at, digit], words] of [
    [unproven, "no simple chain shows it"],
    [proven, chainFor(...proven).lines.at(-1).text],
  ]) {
    await cell(at).click();
    await keys(String(digit));
    await press("Check");
    await said(words);
    await keys("Backspace");
  }
});

describe("pencil marks", () => {
  play("are not blamed after two digits are swapped", async (player) => {
    const { open, press, cell, keys, shows, said } = player;
    const write = async (digits) => {
      for (const [index, at] of [2, 5].entries()) {
        await cell(at).click();
        await keys(digits[index]);
        await shows(at, digits[index]);
      }
    };
    await open(`sudoku/daily?level=hard&date=${DATE}`);
    await write("87");
    await press("Fill in marks");
    await write("78");
    await press("Check");
    await said("No mistakes");
  });

  play("that are the player's own outlast filling in and a hint's move", async (player) => {
    const { page, open, press, cell, keys, shows, said } = player;
    const puzzle =
      ".81..6..5.64785.197953...8.526138....17.52..8.386.75211795638428532..1..6428...53";
    const { id, solution } = await sudoku.rate(puzzle).then(({ id }) => sudoku.show(id));
    const [{ eliminations }] = (await sudoku.hint(puzzle)).steps;
    const [{ row, col, digit }] = eliminations;
    const hinted = (row - 1) * 9 + col - 1;
    const isStruck = () => shows(hinted, `empty, marks[^${digit}]*`);
    await open(`sudoku/${id}`);
    await shows(0, "empty");
    await keys(`Shift+Digit${solution[0]} h h h h`);
    await page.locator(".struck").first().waitFor();
    await cell(hinted).click();
    await keys(`Shift+Digit${digit}`);
    await isStruck();
    await press("Undo");
    await shows(hinted, "empty");
    await keys("h h h h");
    await page.locator(".struck").first().waitFor();
    await press("Make the move");
    await said("Each row");
    await press("Fill in marks");
    await isStruck();
    await shows(0, `empty, marks ${solution[0]}`);
  });
});
