// Times books of 200 puzzles in Chromium, from pressing the button to the preview. Build the app first.
//
// The times are wall time in a fresh page, so they include loading the print module.

import { launch, serveApp, visit } from "./support.js";

const LIMIT_SECONDS = 10;
const BOOKS = {
  "Sudoku, easy to hard": { counts: { Easy: 50, Medium: 75, Hard: 75 } },
  "Sudoku, master and extreme": { counts: { Master: 100, Extreme: 100 } },
  "Mixed, easy to hard": {
    counts: { Easy: 50, Medium: 75, Hard: 75 },
    more: ["Rush Hour", "Lock riddles"],
  },
};

const [browser, site] = [await launch(), await serveApp()];
const table = {};
for (const [name, { counts, more = [] }] of Object.entries(BOOKS)) {
  await visit(browser, site.url, async ({ page, open, press, said }) => {
    page.setDefaultTimeout(120_000);
    await open("print");
    for (const part of more) await page.getByLabel(part).check();
    await page.getByText("More options").click();
    const fields = { Easy: 0, Medium: 0, Hard: 0, ...counts, Seed: "bench" };
    for (const [label, value] of Object.entries(fields))
      await page.getByLabel(label, { exact: true }).fill(String(value));
    const start = performance.now();
    await press("Make the PDF");
    await said("200 puzzles");
    const seconds = Math.round((performance.now() - start) / 100) / 10;
    table[name] = { seconds };
    if (seconds >= LIMIT_SECONDS) process.exitCode = 1;
  });
}
console.log(`A book of 200 puzzles with its cover, in Chromium ${browser.version()}`);
console.table(table);
await browser.close();
site.close();
