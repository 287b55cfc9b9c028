// The players of the app's tests, and the puzzles that they share.

import { after, before, test } from "node:test";
import { launch, serveApp, visit } from "./support.js";

export const DATE = "2027-01-01";
/** The clues `1...` `..2.` `.3..` `...4`. Its solution is `1243` `3421` `4312` `2134`. */
export const SMALL = "s1-0g0t7r3b24";
/** A card of 51 moves. */
export const JAM = "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo";

export const app = {};
before(async () => {
  [app.browser, app.site] = await Promise.all([launch(), serveApp()]);
});
after(async () => {
  app.site.close();
  await app.browser.close();
});

export const playWith = (options) => (name, steps) =>
  test(name, () => visit(app.browser, app.site.url, steps, options));

export const play = playWith({
  timezoneId: "UTC",
  permissions: ["clipboard-read", "clipboard-write"],
});
export const onPhone = playWith({
  viewport: { width: 390, height: 720 },
  colorScheme: "dark",
  hasTouch: true,
});
export const inSpain = playWith({ locale: "es-ES" });

/** Puts values in storage by their whole keys, as an earlier visit would have. */
export async function store({ page, open }, values) {
  await open("nowhere");
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
  }, Object.entries(values));
  await page.reload();
}

/** Solves the small Sudoku by keyboard. */
export async function solveSmall({ cell, keys, said }) {
  await cell(0).click();
  for (const row of ["1243", "3421", "4312", "2134"]) {
    await keys(`${[...row].join(" ArrowRight ")} ArrowDown ArrowLeft ArrowLeft ArrowLeft`);
  }
  await said("Solved");
}
