// What players expect around a game, and the app on a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as bulls from "cacumen/bulls";
import * as rush from "cacumen/rush";
import { DATE, onPhone, play, SMALL, solveSmall } from "./players.js";
import { SITE } from "./support.js";

play("a win is timed, counted and shared", async (player) => {
  const { page, open, press, button, keys, sees, said, audit } = player;
  const copied = async () => {
    await press("Share");
    await sees("Copied");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await page.clock.install({ time: `${DATE}T12:00Z` });
  await open(`sudoku/${SMALL}`);
  await said("Each row");
  await page.clock.runFor(62_000);
  await page.getByRole("button", { name: /Pause 1:0\d/ }).click();
  await button("Resume").waitFor();
  assert.equal(await page.locator("td").count(), 0);
  await page.clock.runFor(600_000);
  await press("Resume");
  await solveSmall(player);
  assert.match(await copied(), /^cacumen · Sudoku 4×4 · Easy\nSolved · 1:\d\d · no hints\nhttp/);

  await page.clock.setSystemTime("2027-01-02T12:00Z");
  const { secret } = await bulls.secret({ preset: "classic", seed: "test" });
  await open("bulls/play/classic/test");
  await said("A bull is");
  await keys(`1 2 3 4 Enter ${[...secret].join(" ")} Enter`);
  const result = await copied();
  assert.match(result, /2 guesses.*\n●○··\n●●●●\n/);
  assert(!result.includes(secret));
  await page.getByLabel("Timer").uncheck();
  await page.locator(".timer").waitFor({ state: "detached" });

  await open("progress");
  await page.locator(".tally > div").filter({ hasText: "Days in a row2" }).waitFor();
  await page.getByRole("row", { name: /Easy 1 1:\d\d/ }).waitFor();
  await audit();
  await press("Previous month");
  await page.getByRole("link", { name: "December 24" }).click();
  await page.getByRole("link", { name: /The lock/ }).click();
  await sees("Daily, December 24");
});

play("cells are marked, coloured and flagged, several at once", async (player) => {
  const { page, open, press, cell, keys, shows, audit } = player;
  await open(`sudoku/${SMALL}`);
  await cell(1).hover();
  await page.mouse.down();
  await cell(2).hover();
  await page.mouse.up();
  await cell(8).click({ modifiers: ["ControlOrMeta"] });
  await keys("4");
  await press("Pencil");
  await press("Corner");
  await keys("2");
  await press("Colour");
  await press("2 blue");
  for (const at of [1, 2, 8]) await shows(at, "empty, marks 4, corner marks 2, blue");
  await cell(15).click();
  await page.locator(".centre .alike").nth(2).waitFor();
  await audit();

  await page.getByLabel("Show conflicts").check();
  await press("Pencil");
  await cell(3).click();
  await keys("1");
  await shows(0, "1, given, check this cell");
});

onPhone("every game fits a phone", async ({ page, open, press, keys, said }) => {
  const { id } = await rush.daily({ date: DATE });
  const games = {
    [`sudoku/daily?date=${DATE}`]: () => keys("p h h h"),
    "sudoku/new?size=16&level=easy&seed=a": () => keys("h"),
    "sudoku/enter": () => {},
    "learn/x-wing/1": () => {},
    [`rush/${id}`]: () => press("Hint"),
    [`rush/daily?date=${DATE}`]: () => press("Map"),
    [`rush/${id}/solution?step=2`]: () => {},
    "rush/edit": () => {},
    "bulls/play/super/a": () => keys("1 2 3 4 5 Enter ".repeat(12).trim()),
    [`bulls/lock/daily?level=hard&date=${DATE}`]: () => keys("h h h"),
    "bulls/solver?clues=1234+1+1%0A5678+1+1": () => {},
  };
  const outside = (parts) =>
    page
      .locator(parts)
      .evaluateAll((all) =>
        all
          .filter((part) => part.getBoundingClientRect().bottom + scrollY > innerHeight)
          .map((part) => part.className),
      );
  const isNarrow = () => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
  const enlarge = (size) =>
    page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);

  for (const route of [...Object.keys(games), "", "progress", "learn"]) {
    await page.setViewportSize({ width: 390, height: 720 });
    await open(route);
    await page.locator("h1").waitFor();
    if (route in games) {
      await said(/./);
      await games[route]();
      assert.deepEqual(await outside(".stage, .pad, .note"), [], route);
      await page.setViewportSize({ width: 740, height: 360 });
      assert.deepEqual(await outside(".stage > *"), [], `${route}, on its side`);
    }
    await page.setViewportSize({ width: 320, height: 640 });
    assert(await isNarrow(), `${route} at 320`);
    await enlarge("200%");
    assert(await isNarrow(), `${route} with large text`);
    await enlarge("");
  }
});

onPhone("a 16×16 is zoomed, and the map stands beside the board", async (player) => {
  const { page, open, press, cell } = player;
  await open("sudoku/new?size=16&level=easy&seed=a");
  await press("Zoom");
  await page.locator(".zoomed").waitFor();
  assert((await cell(0).boundingBox()).width > 36);
  await cell(255).tap();
  await cell(255).and(page.locator("[aria-selected=true]")).waitFor();

  await open("rush/daily");
  await press("Map");
  const [lot, map] = [
    await page.locator(".kerb").boundingBox(),
    await page.locator(".map").boundingBox(),
  ];
  assert(map.x >= lot.x + lot.width && Math.abs(map.y - lot.y) < 2);
});

test("the home screen's icons have the sizes that they claim", () => {
  const { icons } = JSON.parse(readFileSync(join(SITE, "app.webmanifest")));
  const apple = { src: "apple-touch-icon.png", sizes: "180x180" };
  for (const { src, sizes } of [...icons.filter(({ type }) => type === "image/png"), apple]) {
    const png = readFileSync(join(SITE, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});
