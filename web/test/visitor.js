// A newspaper's page with the four elements, and a visitor who plays each to its end.

import assert from "node:assert/strict";
import * as bulls from "cacumen/bulls";
import * as rush from "cacumen/rush";
import * as sudoku from "cacumen/sudoku";

export const DAY = { date: "2027-01-01", series: "gazette" };
const EASY = { ...DAY, level: "easy" };

/** The attributes of each element. */
export const FOUR = {
  sudoku: { ...EASY, size: 4 },
  rush: { ...EASY, size: 4 },
  lock: EASY,
  word: DAY,
};

/** Frozen: the series' English word of that day. */
export const WORD = "loyal";

export function tag(kind, attributes = FOUR[kind]) {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<cacumen-${kind}${written.join("")}></cacumen-${kind}>`;
}

export const pageWith = (head, body, lang = "en") => `<!doctype html><html lang="${lang}">
  <meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Gazette</title>
  <link rel="icon" href="data:,">${head}<main><h1>Gazette</h1>${body}</main>`;

export const shownAs = (page, kind, id) =>
  page.locator(`cacumen-${kind}[data-id="${id}"]`).waitFor();

/** The ways to win each game, and the ID that the command gives it. */
const GAMES = {
  async sudoku(element, { page, keys }) {
    const { id, puzzle, solution } = await sudoku.daily(FOUR.sudoku);
    await shownAs(page, "sudoku", id);
    await element.getByRole("button", { name: "Hint" }).click();
    for (const [at, digit] of [...solution].entries()) {
      if (puzzle[at] !== ".") continue;
      await element.locator("td").nth(at).click();
      await keys(digit);
    }
    return { id, hints: 1 };
  },
  async rush(element, { page }) {
    const { id } = await rush.daily({ ...FOUR.rush, generator: 2 });
    await shownAs(page, "rush", id);
    for (const [made, move] of (await rush.solve(id)).solution.entries()) {
      await element.locator("dd").first().getByText(String(made), { exact: true }).waitFor();
      const car = element.locator(`[data-car=${move[0]}]`);
      await car.hover();
      const { x, y, width, height } = await car.boundingBox();
      const distance = Number(move.slice(1)) * Math.min(width, height);
      const [across, down] = width > height ? [distance, 0] : [0, distance];
      await page.mouse.down();
      await page.mouse.move(x + width / 2 + across, y + height / 2 + down, { steps: 2 });
      await page.mouse.up();
    }
    return { id, hints: 0 };
  },
  async lock(element, { page, keys }) {
    const { id, answer } = await bulls.daily(FOUR.lock);
    await shownAs(page, "lock", id);
    await element.getByText("Exactly one code").click();
    await keys(`${[...answer].join(" ")} Enter`);
    return { id, hints: 0 };
  },
  async word(element, { page, keys }) {
    const id = `en/letters/${DAY.date}/${DAY.series}`;
    await shownAs(page, "word", id);
    await element.getByRole("button", { name: WORD[0].toUpperCase(), exact: true }).click();
    await keys(`${[...WORD.slice(1)].join(" ")} Enter`);
    return { id, hints: 0 };
  },
};

export async function playAllFour(visitor) {
  const { page } = visitor;
  await page.evaluate(() => {
    window.wins = [];
    document.addEventListener("cacumen-solved", ({ detail }) => window.wins.push(detail));
  });
  const expected = [];
  for (const [kind, win] of Object.entries(GAMES)) {
    const element = page.locator(`cacumen-${kind}`);
    expected.push(await win(element, visitor));
    await element.getByRole("status").filter({ hasText: "Solved" }).waitFor();
  }
  const wins = await page.evaluate(() => window.wins);
  assert.deepEqual(
    wins.map(({ id, hints }) => ({ id, hints })),
    expected,
  );
  assert(wins.every(({ time }) => Number.isInteger(time)));
}
