// A player's work is never lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import * as bulls from "cacumen/bulls";
import * as rush from "cacumen/rush";
import * as sudoku from "cacumen/sudoku";
import { app, DATE, JAM, play, SMALL, solveSmall, store } from "./players.js";
import saved from "./saved-v1.json" with { type: "json" };
import savedLater from "./saved-v1-0.2.json" with { type: "json" };
import savedThird from "./saved-v1-0.3.json" with { type: "json" };
import { SITE, serveApp, visit } from "./support.js";

play("two tabs follow each other", async (first) => {
  const second = await first.newTab();
  for (const tab of [first, second]) await tab.open(`sudoku/${SMALL}`);
  await first.shows(1, "empty");
  await first.keys("2 ArrowRight 4");
  await second.shows(2, "4");
  await second.cell(3).click();
  await second.keys("3");
  await first.shows(3, "3");
  await first.page.reload();
  await first.shows(1, "2");
  await first.press("Undo");
  await second.shows(3, "empty");

  await first.page.getByLabel("Theme").selectOption("dark");
  await second.page.getByLabel("Language").selectOption("es");
  await first.page.locator("html[lang=es][data-theme=dark]").waitFor();
});

describe("whatever destroys can be undone", () => {
  play("Restart, which leaves the day solved", async (player) => {
    const { page, open, press, said, shows, sees, movesMade, revealSlide } = player;
    await open(`sudoku/${SMALL}`);
    await solveSmall(player);
    await press("Restart");
    await shows(1, "empty");
    await page.reload();
    await press("Undo");
    await said("Solved");
    await press("Redo");
    await shows(1, "empty");

    await open("rush/daily");
    await revealSlide();
    await press("Make it");
    await press("Restart");
    await movesMade(0);
    await press("Undo");
    await movesMade(1);

    await open("bulls/lock/daily");
    await press("Cross out 1");
    const { answer } = await bulls.show(page.url().split("/").at(-1));
    await player.keys(`${[...answer].join(" ")} Enter`);
    await said("opens the lock");
    await press("Restart");
    await said("Exactly one code");
    await open("");
    await sees("Solved ✓");
    await page.goBack();
    await press("Undo");
    await said("opens the lock");
  });

  play("Give up, and a friend's clues over one's own", async ({ page, open, press, said }) => {
    await open("bulls/play/classic/test");
    await press("Give up");
    await said("The secret was");
    await press("Undo");
    await said("A bull is");

    const guess = (text) =>
      page.waitForFunction((text) => document.querySelector(".clues input")?.value === text, text);
    await open("bulls/solver");
    await page.getByLabel("Guess 1").pressSequentially("1234");
    await press("Clear all");
    await guess("");
    await press("Undo");
    await guess("1234");
    await open("bulls/solver?clues=5678+1+0");
    await guess("5678");
    await open("bulls/solver");
    await guess("1234");
    await open("bulls/solver?clues=5678+1+0");
    await page.getByLabel("Cows 1").selectOption("2");
    await page.waitForURL(/5678\+1\+2/);
    await page.reload();
    await press("Undo");
    await press("Undo");
    await guess("1234");
  });

  play("the editors' changes", async ({ page, open, press, keys, shows, said }) => {
    await open("sudoku/enter");
    await shows(0, "empty");
    await keys("5");
    for (const destroy of [
      () => press("Clear all"),
      () => page.getByLabel("Size").selectOption("4"),
    ]) {
      await destroy();
      await shows(0, "empty");
      await press("Undo");
      await shows(0, "5, given");
    }

    await open("rush/edit");
    await press("Car ↕");
    await press("row 2, column 4, empty");
    await said("has 2 moves");
    await press("Truck ↔");
    const ways = [
      () => press("row 2, column 2, empty"),
      () => press("Clear all"),
      () => page.getByLabel("Size").selectOption("4"),
      async () =>
        open(`rush/${(await rush.layout(JAM)).id}/edit`).then(() => page.waitForURL(/rush\/edit/)),
    ];
    for (const destroy of ways) {
      await destroy();
      await page.getByLabel("Car B, vertical").waitFor({ state: "detached" });
      await press("Undo");
      await page.getByLabel("Car B, vertical").waitFor();
    }
  });

  play("a paste of the puzzle in play", async ({ page, open, press, keys, shows, said }) => {
    await open(`sudoku/${SMALL}`);
    await shows(1, "empty");
    await keys("2");
    await open("sudoku/enter");
    const { text } = await sudoku.convert(SMALL, { to: "marks" });
    await page.getByLabel("Paste a line").fill(text);
    await said("exactly one solution. Level");
    await press("Play it");
    await page.waitForURL(/sudoku\/s1/);
    await shows(1, "2");
    await page.goBack();
    await press("Play from the pasted grid");
    await page.waitForURL(/sudoku\/s1/);
    await shows(1, "empty, marks 2 4");
    await press("Undo");
    await shows(1, "2");
  });
});

describe("the list of games", () => {
  play("has them all, whatever else is opened or damaged", async (player) => {
    const { page, open, press, sees, audit } = player;
    const made = await sudoku.generate({ seed: "list", n: 8, size: 6, level: "easy" });
    const started = made.map(({ id }) => ({ path: `sudoku/${id}`, date: DATE, state: "started" }));
    const opened = Array.from({ length: 300 }, (_, seed) => ({
      path: `bulls/play/classic/${seed}`,
      date: "",
      state: "new",
    }));
    await store(player, {
      ...saved,
      "cacumen.v1.games": [...opened, null, { path: 7 }, ...started],
    });
    await open("bulls/play/super/one-more");
    await sees("first guess");
    await open("");
    const rows = page.locator(".unfinished li");
    // The four games of the release have lost their entries, and are found by their progress.
    await rows.nth(11).scrollIntoViewIfNeeded();
    assert.equal(await rows.count(), 12);
    await sees("1 of 12 cells");
    await rows.first().getByText("Sudoku · Easy").waitFor();
    await rows.first().getByText("Daily, January 1").waitFor();
    await rows.first().locator("svg text").first().waitFor();
    await audit();
    await rows.first().getByRole("button").click();
    await press("Undo");
    await rows.first().getByRole("button", { name: "Dismiss" }).click();
    await page.reload();
    await rows.nth(10).waitFor();
    assert.equal(await rows.count(), 11);
  });

  play("goes to another browser as a file", async (player) => {
    const { page, open, press, keys, shows } = player;
    await page.addInitScript(() => {
      navigator.storage.persist = async () => sessionStorage.setItem("asked", "yes");
    });
    await open(`sudoku/${SMALL}`);
    await shows(1, "empty");
    await keys("2");
    await page.waitForFunction(() => sessionStorage.asked);
    await open("progress");
    const [download] = await Promise.all([page.waitForEvent("download"), press("Export")]);
    const buffer = readFileSync(await download.path());

    await visit(app.browser, app.site.url, async (other) => {
      const bring = (buffer) =>
        other.page
          .locator("[type=file]")
          .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
      await store(other, saved);
      await other.open("progress");
      await bring(buffer.subarray(0, 50));
      await other.said("Nothing has changed");
      await bring(buffer);
      await other.said("Imported 1 game");
      await other.open(`sudoku/${SMALL}`);
      await other.shows(1, "2");
      await other.press("Undo");
      await other.shows(3, "3");
      await other.open(saved["cacumen.v1.games"][2].path);
      await other.movesMade(1);
    });
  });
});

play("what the first release stored and linked to opens whole", async (player) => {
  const { page, open, press, said, sees, shows, movesMade } = player;
  const won = { path: `rush/${(await rush.daily({ date: DATE, level: "easy" })).id}`, date: DATE };
  await store(player, {
    ...saved,
    "cacumen.v1.games": [...saved["cacumen.v1.games"], { ...won, state: "finished" }],
    "cacumen.v1.settings": { lang: "en", theme: "dark", pegs: true },
    "cacumen.v1.draft.sudoku": [4, ...Array(15).fill(0)],
    "cacumen.v1.draft.rush": await rush.layout(JAM),
    "cacumen.v1.draft.bulls": {
      symbols: "0-9",
      length: 3,
      repeats: false,
      rows: [{ guess: "682", bulls: "3", cows: "0" }],
    },
  });
  await page.locator("html[data-theme=dark]").waitFor();
  const [lock, code, cars, grid] = saved["cacumen.v1.games"].map(({ path }) => path);
  await open(grid);
  await shows(3, "3");
  await shows(2, "empty, marks 4");
  await press("Undo");
  await shows(2, "empty, marks 3 4");
  await open(cars);
  await movesMade(1);
  await press("Undo");
  await movesMade(0);
  await open("sudoku/enter");
  await shows(0, "4, given");
  const links = {
    [code]: "1 bull, 1 cow",
    [lock]: "starts with",
    "rush/edit": "has 51 moves",
    "bulls/solver": "The secret is 682",
    "bulls/solver?symbols=A-F&length=2&repeats=true&clues=AB+0+2%0A": "The secret is BA",
    [`${grid}/steps`]: "Step 1 of 12",
  };
  for (const [route, words] of Object.entries(links)) {
    await open(route);
    await said(words);
  }
  await open(`${cars}/solution`);
  await sees("A shortest solution");
  await page.clock.setFixedTime(`${DATE}T12:00Z`);
  await open("progress");
  await page.getByLabel("January 1 · Rush Hour ✓").waitFor();
});

play("what release 0.2 stored opens whole", async (player) => {
  const { page, open, press, follow, said, sees, shows, movesMade } = player;
  await page.clock.setFixedTime(`${DATE}T18:00Z`);
  await store(player, savedLater);
  const paths = savedLater["cacumen.v1.games"].map(({ path }) => path);
  const [walled, stage, counts, letters, jigsaw, killer] = paths;

  await open("");
  await page.getByRole("link", { name: /Jigsaw \+ diagonal · Easy/ }).click();
  await page.waitForURL(new RegExp(jigsaw));
  await shows(3, "2, region 2, diagonal 2");
  await shows(4, "empty, region 1, marks 2 3");
  await shows(5, "empty, region 1, diagonal 1, corner marks 4");
  await shows(7, "empty, region 2, blue");
  await press("Redo");
  await shows(7, "empty, region 2, (?!blue)\\w+");
  for (const _ of ["redone", "stored"]) await press("Undo");
  await shows(7, "empty, region 2");

  await open(`rush/daily?date=${DATE}&generator=2&walls=1`);
  await page.waitForURL(new RegExp(walled));
  await movesMade(1);
  await press("Undo");
  await movesMade(0);
  await open(stage);
  await sees("Next stage: 3 moves");
  await open(letters);
  await page.getByRole("img", { name: /^C absent, R absent/ }).waitFor();
  for (const [route, words] of [
    [killer, "Solved"],
    [counts, "Solved in 2 guesses."],
    ["bulls/word/solver", "The word is CRATE."],
    ["sudoku/enter", "exactly one solution"],
  ]) {
    await open(route);
    await said(words);
  }
  await press("Play it");
  await page.waitForURL(new RegExp(killer));

  await open("rush/campaign");
  await sees("1 of 55 solved");
  await open("learn/x-wing");
  await follow("Practise it");
  await page.waitForURL(/x-wing\/2$/);
  await open("progress");
  for (const name of ["Killer Sudoku", "Rush Hour", "The word · Spanish · Bulls and cows"]) {
    await page.getByRole("columnheader", { name }).waitFor();
  }
});

play("what release 0.3 stored opens whole", async (player) => {
  const { page, open, press, shows, movesMade } = player;
  await store(player, savedThird);
  const [cars, thermo] = savedThird["cacumen.v1.games"].map(({ path }) => path);

  await open(thermo);
  await shows(2, "4, the thermometer: r1c3 r2c2 r3c2");
  await press("Undo");
  await shows(2, "empty, the thermometer: r1c3 r2c2 r3c2");
  await open(cars);
  await movesMade(1);
  await open("sudoku/enter");
  await shows(0, "1, given");
  await shows(1, "4");
  await open("print");
  await page.getByLabel("Leave out “One”").waitFor({ state: "attached" });
  assert.equal(await page.getByLabel("Seed", { exact: true }).inputValue(), "stored");
});

test("a new release waits for the player, and keeps the game", async () => {
  const files = {};
  const site = await serveApp(files);
  const steps = async ({ page, open, press, keys, sees, shows }) => {
    await open(`sudoku/${SMALL}`);
    await sees("Ready to work offline");
    await shows(1, "empty");
    await keys("2");
    files["sw.js"] = readFileSync(join(SITE, "sw.js"), "utf8").replace('"version":"', "$&new");
    await page.reload();
    await sees("A new release is ready");
    await Promise.all([page.waitForEvent("load"), press("Update")]);
    await shows(1, "2");
    assert.equal(await page.getByText("A new release").count(), 0);
  };
  await visit(app.browser, site.url, steps, { serviceWorkers: "allow" }).finally(site.close);
});
