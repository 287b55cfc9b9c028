// Things that a player does by accident or in passing, which must do what the player meant.

import assert from "node:assert/strict";
import { describe } from "node:test";
import * as bulls from "cacumen/bulls";
import * as rush from "cacumen/rush";
import { DATE, inSpain, JAM, play, playWith, SMALL } from "./players.js";

describe("Sudoku's marks", () => {
  play("come back when a digit is corrected", async ({ open, press, keys, shows, said }) => {
    await open(`sudoku/${SMALL}`);
    await press("Fill in marks");
    await shows(2, "empty, marks 3 4");
    await keys("4");
    await shows(2, "empty, marks 3");
    await keys("2");
    await shows(2, "empty, marks 3 4");
    await press("Check");
    await said("No mistakes");

    // The same for a digit that was there before the marks.
    await press("Restart");
    await keys("4");
    await press("Fill in marks");
    await shows(2, "empty, marks 3");
    await keys("2");
    await shows(2, "empty, marks 3 4");
  });

  play("stay eliminated past an erased digit", async ({ open, press, keys, shows, cell, said }) => {
    await open(`sudoku/${SMALL}`);
    await press("Fill in marks");
    await shows(2, "empty, marks 3 4");
    await keys("ArrowRight Shift+Digit3 ArrowLeft 2 Backspace");
    await shows(1, "empty, marks 2 4");
    await cell(8).click();
    await keys("Backspace h h h h");
    await said("Write");
    await shows(2, "empty, marks 4.*");
  });
});

play("“Your own” shows only what it has read", async ({ page, open, keys, shows, said }) => {
  const box = page.getByLabel("Paste a line");
  await open("sudoku/enter");
  await shows(0, "empty");
  await keys("5 3 . . 7 1 Backspace");
  await shows(4, "7, given");
  await shows(5, "empty");
  await box.fill("1.....2..3.....4");
  await said("exactly one solution. Level");
  await box.fill("1.....2..3.....5");
  await page.locator(".note.bad").waitFor();
  await page.getByRole("button", { name: "Play it", disabled: true }).waitFor();
});

play("the solver infers repeats, and takes a double click once", async (player) => {
  const { page, open, said, button } = player;
  await open("bulls/solver?symbols=1–6&repeats=false&clues=1122+1+1%0A1344+2+0%0A3526+1+1");
  await said("3 codes fit");
  await player.sees("1316");
  await button("Use it").dblclick();
  await button("Remove clue 4").waitFor();
  await button("Remove clue 1").dblclick();
  await button("Remove clue 4").waitFor({ state: "detached" });
  assert.equal(await page.getByLabel("Guess 1").inputValue(), "1344");
  await player.press("Undo");
  await player.press("Undo");
  await page.getByLabel("Repeats").selectOption("never");
  await said("The secret is 1246");
});

play("the solver does not take it for granted that nothing repeats", async (player) => {
  const { open, press, said, sees } = player;
  await open("bulls/solver?symbols=1-6&clues=4123+1+2%0A4215+0+2%0A3164+2+1");
  await said("Without repeats, only 3624 fits.");
  await press("Allow repeats");
  await sees("1134");
});

describe("Rush Hour", () => {
  play("Undo takes back only the hint's slide", async (player) => {
    const { page, open, keys, button, press, revealSlide } = player;
    const at = (col) => page.getByLabel(new RegExp(`Red car A.*column ${col},`)).waitFor();
    await open(`rush/${(await rush.layout("ooooooooooooAAoooooooooooooooooooooo")).id}`);
    await at(1);
    await keys("ArrowRight");
    await at(2);
    await revealSlide();
    await button("Make it").dblclick();
    await at(5);
    await press("Undo");
    await at(2);
    await keys("Control+Shift+z");
    await at(5);
  });

  play(
    "the editor's verdict and tabs are of its card",
    async ({ page, open, press, said, follow }) => {
      await open("rush/edit");
      await press("Truck ↕");
      await press("row 1, column 4, empty");
      await said("has 2 moves");
      await follow("Play");
      await page.getByRole("button", { name: /^Truck B, vertical/ }).waitFor();
      await follow("Editor");
      await said("has 2 moves");

      // The next search never ends.
      await page.evaluate(() => {
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (request) {
          if (request.verb === "solve") Worker.prototype.postMessage = postMessage;
          else postMessage.call(this, request);
        };
      });
      await press("Truck ↕");
      await press("row 1, column 6, empty");
      await said("Checking");
      await press("Cancel");
      await said("Cancelled");
      await press("Try again");
      await said("has 3 moves");
    },
  );

  play("a distance that is not proven says so", async ({ page, open, press, said }) => {
    // With this little memory, a classic card stands for a huge one.
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request) {
        if (request.verb === "hint")
          Object.assign(request.parameters[1], { maxMemory: "10k", fast: true });
        postMessage.call(this, request);
      };
    });
    const { id } = await rush.layout(JAM);
    await open(`rush/${id}`);
    await press("Hint");
    await said("There may be a shorter way");
  });
});

play("a lock is drawn and described by its own rules", async ({ page, open, keys, said, sees }) => {
  const locks = [
    [{ symbols: "RGBYWK", length: 3 }, "3 of R G B Y W K, all different"],
    [{ symbols: "1-7", length: 3 }, "3 of 1–7,"],
    [{ symbols: "1-5", length: 3, blanks: true }, "3 of 1–5 or blank"],
    [{ length: 3, noLeadingZero: true }, "never 0 first"],
  ];
  for (const [rules, words] of locks) {
    const [{ id, answer, rules: all }] = await bulls.generate({ ...rules, seed: "rules" });
    await open(`bulls/lock/${id}`);
    await sees(words);
    const tops = await page
      .locator(".palette > *")
      .evaluateAll((all) => all.map((key) => key.offsetTop));
    assert.deepEqual([tops.length, new Set(tops).size], [all.symbols.length, 1]);
    const other = all.symbols.findLast((symbol) => !answer.includes(symbol));
    await keys(`${[other, ...answer.slice(1)].join(" ").toLowerCase()} Enter`);
    await said("would have got");
    await keys(`${[...answer].join(" ")} Enter`);
    await said("opens the lock");
  }
});

play("keys work on arrival and after a click", async (player) => {
  const { page, open, press, keys, said, shows, button } = player;
  await open(`sudoku/${SMALL}`);
  await shows(1, "empty");
  await keys("2");
  await shows(1, "2");
  await press("Check");
  await keys("ArrowRight");
  await button("4").dblclick();
  await keys("ArrowRight 3");
  await shows(3, "3");
  await shows(2, "4");

  await open("bulls/play/classic/test");
  await said("A bull is");
  await keys("1 2 3 4");
  await press("Hint");
  await said("still fit");
  await keys("Enter");
  await said("1234: 1 bull, 1 cow");

  await open(`sudoku/daily?level=hard&size=6&date=${DATE}`);
  await shows(0, ".*");
  assert.equal(await page.getByLabel("Level").inputValue(), "hard");
  assert.equal(await page.getByLabel("Size").inputValue(), "6");
});

inSpain("errors name the control, in the player's language", async ({ page, open, said }) => {
  const faults = {
    "bulls/solver?symbols=1-3&clues=1234+1+1": "«Símbolos»",
    "bulls/solver?symbols=1-3&length=5&repeats=never": "permite «Repeticiones»",
    "rush/new?size=4&level=hard": "4×4",
    "sudoku/new?level=imposible": "Nivel",
    "sudoku/new?size=5": "Tamaño",
  };
  const isPlain = async () =>
    assert.doesNotMatch(
      await page.getByRole("status").innerText(),
      /--|`|_|«(red|size|exit|symbols|repeats|length|walls)»/,
    );
  for (const [route, words] of Object.entries(faults)) {
    await open(route);
    await said(words);
    await isPlain();
  }
  await open("rush/edit");
  await page.getByLabel("Pega una").fill("ooooooooooooBBoooooooooooooooooooooo");
  await said("rojo");
  await isPlain();
});

playWith({ locale: "es-ES", expected: /Failed to load resource/ })(
  "a failed first load says so, and tries again",
  async ({ page, context, open }) => {
    await context.route("**/*.wasm", (route) => route.abort());
    await open("");
    const cards = page.locator(".card");
    await cards.filter({ hasText: "No se han podido cargar" }).nth(2).waitFor();
    await context.unrouteAll();
    await cards.first().getByRole("button", { name: "Reintentar" }).click();
    await cards.first().locator("svg text").first().waitFor();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await cards.filter({ hasText: "Jugar" }).nth(2).waitFor();
  },
);
