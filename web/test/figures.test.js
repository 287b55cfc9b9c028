// The further rules of Sudoku, which the app draws from the engine's figures.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as sudoku from "cacumen/sudoku";
import { app, DATE, inSpain, onPhone, play } from "./players.js";
import { serveApp, visit } from "./support.js";
import { pageWith, tag } from "./visitor.js";

const made = async (variant, options) =>
  (await sudoku.generate({ variant, size: 6, level: "easy", seed: "a", ...options }))[0];
const indexOf = ({ row, col }) => (row - 1) * 6 + col - 1;
const count = (page, selector) => page.locator(selector).count();

/** A digit that a plain Sudoku would allow, and that the puzzle's own rules do not. */
async function breach({ puzzle }) {
  const cells = puzzle.slice(0, 36);
  const { candidates } = await sudoku.layout(cells);
  for (const [at, digits] of candidates.entries()) {
    for (const digit of digits) {
      const position = cells.slice(0, at) + digit + cells.slice(at + 1);
      const { conflicts } = await sudoku.layout(puzzle, { position });
      if (conflicts.length > 0) return { at, digit, conflicts };
    }
  }
  assert.fail("no digit breaks the rule alone");
}

for (const variant of ["anti-knight", "kropki", "thermo", "sandwich"]) {
  onPhone(`${variant} is played with its rules, a conflict and a hint`, async (player) => {
    const { page, open, press, cell, keys, said, audit } = player;
    const puzzle = await made([variant]);
    const { task, figures } = await sudoku.layout(puzzle.id);
    await open(`sudoku/${puzzle.id}`);
    await said(task);
    assert.equal(await count(page, ".shapes > *"), figures.flatMap((it) => it.shapes).length);

    const { at, digit, conflicts } = await breach(puzzle);
    await page.getByLabel("Show conflicts as I type").check();
    await cell(at).tap();
    await keys(String(digit));
    for (const one of conflicts) await cell(indexOf(one)).and(page.locator(".flagged")).waitFor();
    await press("Undo");

    const [step] = (await sudoku.hint(puzzle.id)).steps;
    for (const name of ["Hint", "Which technique?", "Why?", "Show the move"]) await press(name);
    await said(step.lines.at(-1).text);
    await page.locator(".task").getByText(task).waitFor();
    await audit();
  });
}

onPhone(
  "sums outside the grid stay on the screen, and clear of a hint's numbers",
  async (player) => {
    const { page, open, press } = player;
    await open(`sudoku/${(await made(["little-killer"])).id}`);
    await press("Hint");
    await page.locator(".numbers").waitFor({ state: "attached" });
    const boxes = (selector) =>
      page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const [across, down] = await boxes(".numbers > div");
    const labels = await boxes(".shape-label");
    assert(labels.length > 0);
    for (const { left, right, top, bottom } of labels) {
      assert(left >= down.right - 1 && right <= 390 && (top + bottom) / 2 > across.bottom);
    }
  },
);

play("a pasted link keeps its rules through an edit, and is played", async (player) => {
  const { page, open, press, cell, keys, said, sees } = player;
  const { id, puzzle } = await made(["arrow", "anti-king"]);
  const { text: link } = await sudoku.convert(puzzle, { to: "f-puzzles" });
  await open("sudoku/enter");
  await page.getByLabel("Paste a line").fill(link);
  await said("exactly one solution. Level");
  await sees("along an arrow");
  await press("Arrows");
  await page.locator(".shape-ring").first().waitFor({ state: "detached" });
  await press("Undo");
  await page.locator(".shape-ring").first().waitFor();
  await cell(puzzle.indexOf(".")).click();
  await keys("Delete");
  await page.reload();
  await said("exactly one solution. Level");
  await press("Play it");
  await page.waitForURL(new RegExp(id));
});

play("a rule with no marks is added to a typed grid from a menu", async (player) => {
  const { page, open, keys, cell, said, press } = player;
  const { id, puzzle } = await made(["anti-knight"]);
  await open("sudoku/enter");
  await page.getByLabel("Size").selectOption("6");
  await page.getByLabel("Add another rule").selectOption("anti-knight");
  await page.locator("td").nth(36).waitFor({ state: "detached" });
  await cell(0).click();
  await keys([...puzzle.slice(0, 36)].join(" "));
  await said("exactly one solution. Level");
  await press("Play it");
  await page.waitForURL(new RegExp(id));
});

inSpain("a further rule is told in the menu, and dealt under its own name", async (player) => {
  const { page, open, follow, sees } = player;
  await open(`sudoku/daily?size=6&level=easy&date=${DATE}`);
  await page.getByLabel("Reglas").selectOption("little-killer");
  await sees((await sudoku.sketch({ variant: ["little-killer"], size: 6, lang: "es" })).task);
  await follow("El de hoy");
  const name = `Sudoku: ${sudoku.VARIANT_TITLES["little-killer"].es}`;
  await page.getByRole("heading", { name, exact: true }).waitFor();
});

play("a further rule has a lesson, and a place in a book", async (player) => {
  const { page, open, follow, sees } = player;
  await open("learn");
  await page.getByText("Lines, dots and other rules").click();
  await follow(sudoku.VARIANT_TITLES.thermo.en);
  await sees("rise from its bulb");
  assert((await count(page, ".shape-line")) > 0);
  await open("print");
  const tick = page.getByLabel(sudoku.VARIANT_TITLES.renban.en);
  await page.getByText("More kinds of Sudoku").waitFor();
  assert(!(await tick.isVisible()));
  await page.getByText("More kinds of Sudoku").click();
  await tick.check();
  await sees(`More kinds of Sudoku · ${sudoku.VARIANT_TITLES.renban.en}`);
});

test("an element draws a further rule, and tells it in the page's language", async () => {
  const wanted = { date: DATE, size: 6, level: "easy" };
  const { id } = await sudoku.daily({ ...wanted, variant: ["whisper"] });
  const { task } = await sudoku.layout(id, { lang: "es" });
  const element = tag("sudoku", { ...wanted, variant: "whisper" });
  const script = '<script type="module" src="embed.js"></script>';
  const site = await serveApp({ "host.html": pageWith(script, element, "es") });
  try {
    await visit(app.browser, site.url, async ({ page, said }) => {
      await page.goto(`${site.url}host.html`);
      await said(task);
      const line = page.locator(".shape-line").first();
      assert.notEqual(await line.evaluate((it) => getComputedStyle(it).stroke), "none");
    });
  } finally {
    site.close();
  }
});
