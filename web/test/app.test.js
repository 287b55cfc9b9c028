// The app, played as a person would.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as bulls from "cacumen/bulls";
import * as rush from "cacumen/rush";
import * as sudoku from "cacumen/sudoku";
import { app, DATE, inSpain, onPhone, play } from "./players.js";
import { serveApp, visit } from "./support.js";

describe("Sudoku", () => {
  play(
    "is solved by keyboard, past a slip and a reload",
    async ({ page, open, press, said, cell, shows, audit }) => {
      const { puzzle, solution } = await sudoku.daily({ date: DATE, level: "easy" });
      const first = puzzle.indexOf(".");
      await open(`sudoku/daily?level=easy&date=${DATE}`);
      await cell(first).focus();
      await page.keyboard.press(solution[first] === "1" ? "2" : "1");
      await shows(first, "[12]");
      await press("Check");
      await said("wrong digit");
      await audit();
      await press("Undo");
      await shows(first, "empty");

      await press("Hint");
      await said("Look at");
      await press("Which technique?");
      await said(/single/i);
      await press("Why?");
      await press("Show the move");
      await said("Write");
      await audit();
      const [{ row, col, digit }] = (await sudoku.hint(puzzle)).steps[0].placements;
      const hinted = (row - 1) * 9 + col - 1;
      await press("Make the move");
      await shows(hinted, digit);
      await page.reload();
      await shows(hinted, digit);

      await cell(0).focus();
      for (let at = 0; at < 81; at++) {
        if (puzzle[at] === "." && at !== hinted) await page.keyboard.press(solution[at]);
        const keys = at % 9 < 8 ? ["ArrowRight"] : ["ArrowDown", ...Array(8).fill("ArrowLeft")];
        for (const key of keys) await page.keyboard.press(key);
      }
      await said("Solved");
    },
  );

  onPhone(
    "a digit rubs out the pencil marks that it sees",
    async ({ open, press, cell, shows }) => {
      await open(`sudoku/${(await sudoku.rate("1.....2..3.....4")).id}`);
      await cell(2).tap();
      await press("Pencil");
      await press("3");
      await press("4");
      await shows(2, "empty, marks 3 4");
      await press("Pencil");
      await cell(3).tap();
      await press("3");
      await shows(2, "empty, marks 4");
      await press("Undo");
      await shows(2, "empty, marks 3 4");
    },
  );

  play("a single's causes are ringed", async ({ page, open, cell }) => {
    const [{ id, puzzle }] = await sudoku.generate({ seed: "causes", level: "medium" });
    const [{ causes }] = (await sudoku.hint(puzzle)).steps;
    await open(`sudoku/${id}`);
    await cell(0).focus();
    for (let degree = 0; degree < 4; degree++) await page.keyboard.press("h");
    await page.locator(".proposed").waitFor();
    assert(causes.length > 0);
    assert.equal(await page.locator(".cause").count(), causes.length);
  });

  play(
    "hints alone finish a puzzle that needs eliminations",
    async ({ page, open, said, cell }) => {
      const [{ id }] = await sudoku.generate({ seed: "hints", size: 6, level: "hard" });
      await open(`sudoku/${id}`);
      await cell(0).focus();
      while (!(await page.getByRole("status").innerText()).includes("Solved")) {
        for (let degree = 0; degree < 4; degree++) await page.keyboard.press("h");
        await page.locator(".proposed, .struck").first().waitFor();
        await page.keyboard.press("h");
        await said(/Each row|Solved/);
      }
      assert.equal(await page.locator(".digit").count(), 36);
    },
  );

  onPhone("a pasted puzzle is judged and explained", async ({ page, open, press, said, audit }) => {
    const paste = (text) => page.getByLabel("Paste a line").fill(text);
    await open("sudoku/enter");
    await paste("1.1...2..3.....4");
    await said("no solution");
    await paste("12345");
    await page.locator("textarea[aria-invalid=true]").waitFor();
    await paste("1 . . .\n. . 2 .\n. 3 . .\n. . . 4");
    await said("exactly one solution. Level");
    await audit();
    await press("Explain it");
    await said("Step 1 of 12");
    await press("Next");
    await said("Step 2 of 12");
    await audit();
    await page.getByRole("slider").press("End");
    await said("Solved");
  });
});

describe("Rush Hour", () => {
  const car = (page, label) =>
    page.getByRole("button", { name: new RegExp(`^(Red car|Car|Truck) ${label},`) });

  async function drag(page, move) {
    const box = await car(page, move[0]).boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const distance = Number(move.slice(1)) * Math.min(box.width, box.height);
    const end = box.width > box.height ? [x + distance, y] : [x, y + distance];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(...end, { steps: 3 });
    await page.mouse.up();
  }

  play(
    "is dragged to the end, past a hint and a reload",
    async ({ page, open, press, said, movesMade, revealSlide, audit }) => {
      const { id, moves } = await rush.daily({ date: DATE, level: "easy", generator: 1 });
      await open(`rush/daily?level=easy&date=${DATE}`);
      await revealSlide();
      await said(/Slide .+ (up|down|left|right) \d cell/);
      await press("Map");
      await page.getByText(`Moves from here: ${moves}`).waitFor();
      await audit();
      await press("Make it");
      await page.getByText(`Moves from here: ${moves - 1}`).waitFor();
      await page.reload();
      await movesMade(1);
      const { solution } = await rush.solve(id, { after: [(await rush.hint(id)).move] });
      for (const [index, move] of solution.entries()) {
        await drag(page, move);
        await movesMade(index + 2);
      }
      await said(`Solved in ${moves} moves. Nobody`);
    },
  );

  onPhone(
    "an edited card is played and animated",
    async ({ page, open, press, follow, said, audit }) => {
      await open("rush/edit");
      await press("Truck ↕");
      await press("row 1, column 4, empty");
      await said("has 2 moves");
      await press("Wall");
      await press("row 6, column 4, empty");
      await said("cannot get out");
      await audit();
      await press("row 6, column 4, wall");
      await said("has 2 moves");
      await press("Play it");
      await car(page, "B").focus();
      // The fourth would leave the board, and the rest are one move.
      for (let times = 0; times < 4; times++) await page.keyboard.press("ArrowDown");
      await page.getByLabel(/Truck B.*row 4, column 4/).waitFor();
      await car(page, "A").tap();
      await press("Slide A to row 3, column 6");
      await said("Solved in 2 moves");
      await follow("Solution");
      await press("Animate");
      await page.getByLabel(/Red car A.*row 3, column 5/).waitFor();
      await audit();
    },
  );
});

describe("Bulls and Cows", () => {
  async function enter(page, label, code) {
    await page.getByLabel(label).pressSequentially(code);
    await page.keyboard.press("Enter");
  }

  onPhone("is won, past a hint and a reload", async ({ page, open, press, said, audit }) => {
    const { secret } = await bulls.secret({ preset: "classic", seed: "test" });
    const reversed = [...secret].reverse().join("");
    await open("bulls/play/classic/test");
    await enter(page, "Your guess", "1123");
    await said(/repeat/);
    await page.getByLabel("Your guess").clear();
    await enter(page, "Your guess", reversed);
    await said("0 bulls, 4 cows");
    await page.reload();
    await press("Hint");
    await said("9 codes still fit");
    await press("Suggest a guess");
    await said("Try");
    await page.getByLabel("Coloured pegs").check();
    await audit();
    for (const symbol of secret) await press(symbol);
    await press("Guess");
    await said("Solved in 2 guesses");
  });

  play("the lock opens for its answer only", async ({ page, open, said, audit }) => {
    const { answer } = await bulls.daily({ date: DATE });
    await open(`bulls/lock/daily?date=${DATE}`);
    await enter(page, "The code", [...answer].reverse().join(""));
    await said("would have got");
    await audit();
    await enter(page, "The code", answer);
    await said("opens the lock");
  });

  play("the solver finds a slip in the clues", async ({ page, open, said, audit }) => {
    await open("bulls/solver");
    await said("5,040 codes fit");
    await page.getByLabel("Length").selectOption("3");
    for (const [index, clue] of ["682 1 0", "614 0 1", "206 0 2", "738 0 0", "780 3 0"].entries()) {
      const [guess, bulls, cows] = clue.split(" ");
      await page.getByLabel(`Guess ${index + 1}`).pressSequentially(guess);
      await page.getByLabel(`Bulls ${index + 1}`).selectOption(bulls);
      await page.getByLabel(`Cows ${index + 1}`).selectOption(cows);
    }
    await said("No code fits");
    await page.locator(".broken").getByLabel("Guess 5").waitFor();
    await audit();
    await page.getByLabel("Suspect 5").getByText("Make it 0, 1").click();
    await said("The secret is 042");
    await page.getByLabel("Guess 6").fill("04");
    await page.getByText("Not counted yet").waitFor();
    await visit(app.browser, app.site.url, async (friend) => {
      await friend.page.goto(page.url());
      await friend.said("The secret is 042");
    });
  });
});

describe("the app", () => {
  play("a copied link opens the same puzzle for someone else", async ({ page, open, press }) => {
    const pieces = (page) =>
      page.locator("td, .car").evaluateAll((all) => all.map((one) => one.ariaLabel));
    for (const [route, heading] of [
      ["sudoku/new?size=6", "Sudoku"],
      ["rush/new", "Rush Hour"],
    ]) {
      await open(route);
      await page.getByRole("heading", { name: heading }).waitFor();
      await press("Copy link");
      await page.getByText("Copied").waitFor();
      const link = await page.evaluate(() => navigator.clipboard.readText());
      await visit(app.browser, app.site.url, async (friend) => {
        await friend.page.goto(link);
        await friend.page.getByText("Copy link").waitFor();
        assert.deepEqual(await pieces(friend.page), await pieces(page));
      });
    }
  });

  play("a broken link says what is wrong", async ({ open, said, audit }) => {
    const { id } = await sudoku.daily({ date: DATE });
    const broken = {
      [`sudoku/${id.slice(0, -2)}`]: "fails its check",
      [`rush/${id}`]: "sudoku puzzle",
      "bulls/lock/%zz": "not a puzzle ID",
      "sudoku/daily?date=2027-02-30": "not a day",
      "bulls/solver?length=x": "1 to 20 positions",
      "chess/1": "lost in copying",
    };
    for (const [route, words] of Object.entries(broken)) {
      await open(route);
      await said(words);
    }
    await audit();
  });

  play(
    "a daily game survives midnight",
    async ({ page, open, press, follow, movesMade, revealSlide, audit }) => {
      await page.clock.setFixedTime(`${DATE}T23:59Z`);
      await open("rush");
      await revealSlide();
      await press("Make it");
      await movesMade(1);
      await page.clock.setFixedTime("2027-01-02T00:01Z");
      await open("");
      await page.getByRole("heading", { name: "January 2" }).waitFor();
      await page
        .getByRole("link", { name: /Rush Hour · Medium Daily, January 1 1 move/ })
        .waitFor();
      await audit();
      await follow("Rush Hour");
      await page.getByText("Daily, January 1 · ").waitFor();
      await movesMade(1);
    },
  );

  play(
    "damaged storage gives a fresh game",
    async ({ page, open, press, movesMade, revealSlide }) => {
      await open("rush");
      await revealSlide();
      await press("Make it");
      await movesMade(1);
      await page.evaluate(() => {
        for (const key of Object.keys(localStorage)) localStorage.setItem(key, '["Z+9"]');
      });
      await page.reload();
      await movesMade(0);
    },
  );

  play("long work can be cancelled", async ({ open, press, said, cell }) => {
    // This puzzle takes about ten seconds to make.
    await open(`rush/daily?size=7&level=easy&date=${DATE}`);
    await press("Cancel");
    await said("Cancelled");
    await open("sudoku/new?size=4");
    await cell(15).waitFor();
  });

  inSpain("speaks Spanish, and remembers a choice", async ({ page, open, press, said }) => {
    await open("sudoku");
    await press("Pista");
    await said("Fíjate en");
    await page.getByLabel("Tema").selectOption("dark");
    await page.getByLabel("Idioma").selectOption("en");
    await said("Look at");
    await page.reload();
    await page.locator("html[lang=en][data-theme=dark]").waitFor();
  });

  test("works offline after one visit", async () => {
    const own = await serveApp();
    await visit(
      app.browser,
      own.url,
      async ({ page, context, open, press, said, cell }) => {
        await open("sudoku");
        await page.getByText("Ready to work offline").waitFor();
        await cell(0).waitFor();
        own.close();
        await context.setOffline(true);
        const hints = {
          "rush/new": "Look at",
          "sudoku/new": "Look at",
          bulls: "codes still fit",
        };
        for (const [route, words] of Object.entries(hints)) {
          await open(route);
          await press("Hint");
          await said(words);
          await page.goto("about:blank");
        }
      },
      { serviceWorkers: "allow" },
    ).finally(own.close);
  });
});
