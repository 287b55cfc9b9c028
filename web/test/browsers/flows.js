// The main flows in Firefox and WebKit. A picture of the end of each goes in `target/browsers`.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import * as bulls from "cacumen/bulls";
import * as rush from "cacumen/rush";
import * as sudoku from "cacumen/sudoku";
import { ROOT, serveApp } from "../support.js";
import * as drivers from "./drivers.js";

const DATE = "2027-01-01";
const PICTURES = join(ROOT, "target/browsers");

function playerOf(browser, url) {
  const until = async (expression) => {
    for (let tries = 0; tries < 300; tries++) {
      const value = await browser.run(expression);
      if (value) return value;
      await sleep(100);
    }
    assert.fail(`never true: ${expression}`);
  };
  const named = (name) =>
    `[...document.querySelectorAll("button:not([aria-disabled]), td")].find((one) => (one.getAttribute("aria-label") ?? one.textContent).startsWith(${JSON.stringify(name)}))`;
  const boxOf = async (name) => {
    await until(`!!${named(name)}`);
    await browser.run(`${named(name)}.scrollIntoView({ block: "nearest" })`);
    const box = JSON.parse(
      await browser.run(`JSON.stringify(${named(name)}.getBoundingClientRect())`),
    );
    return { ...box, middle: [box.x + box.width / 2, box.y + box.height / 2] };
  };
  return {
    ...browser,
    url,
    boxOf,
    until,
    async open(route) {
      await browser.go("about:blank");
      await browser.go(`${url}#/${route}`);
    },
    sees: (text) => until(`document.body.innerText.includes(${JSON.stringify(text)})`),
    async press(name) {
      const { middle } = await boxOf(name);
      await browser.drag(middle, middle);
    },
  };
}

const FLOWS = {
  async sudoku({ open, press, type, sees, run, boxOf }) {
    const { puzzle, solution } = await sudoku.daily({ date: DATE, size: 4 });
    const place = (at) => `row ${(at >> 2) + 1}, column ${(at % 4) + 1}`;
    await open(`sudoku/daily?size=4&date=${DATE}`);
    await press("Fill in marks");
    await press("Hint");
    await sees("Look at");
    for (const [at, clue] of [...puzzle].entries()) {
      if (clue !== ".") continue;
      await press(place(at));
      await type(solution[at]);
    }
    await sees("Solved.");
    await press("Restart");
    await boxOf(`${place(puzzle.indexOf("."))}, empty`);
    await open(await run("location.hash.slice(2)"));
    await press("Undo");
    await sees("Solved.");
  },

  async rush({ open, press, drag, boxOf, sees, until }) {
    const { id, moves } = await rush.daily({ date: DATE, level: "easy", generator: 1 });
    const { cars } = await rush.layout(id);
    await open(`rush/daily?level=easy&date=${DATE}`);
    await press("Map");
    await sees(`Moves from here: ${moves}`);
    for (const [made, move] of (await rush.solve(id)).solution.entries()) {
      const at = cars.findIndex(({ label }) => label === move[0]);
      const kind = at === 0 ? "Red car" : cars[at].length > 2 ? "Truck" : "Car";
      const { middle, width, height } = await boxOf(`${kind} ${move[0]},`);
      const [[x, y], far] = [middle, Number(move.slice(1)) * Math.min(width, height)];
      await drag(middle, width > height ? [x + far, y] : [x, y + far]);
      await until(`document.querySelector("dd").textContent === "${made + 1}"`);
      await sleep(200);
    }
    await sees("Nobody can do it in fewer");
  },

  async code({ open, type, sees }) {
    const { secret } = await bulls.secret({ preset: "classic", seed: "test" });
    await open("bulls/play/classic/test");
    await sees("first guess");
    await type("1234\n");
    await sees("1 bull, 1 cow");
    await type(`${secret}\n`);
    await sees("Solved in 2 guesses");
  },

  async lock({ open, press, sees }) {
    const { answer } = await bulls.daily({ date: DATE });
    await open(`bulls/lock/daily?date=${DATE}`);
    await press("Hint");
    for (const symbol of answer) await press(symbol);
    await press("Open");
    await sees("opens the lock");
  },

  async solver({ open, sees }) {
    await open("bulls/solver?symbols=1-6&clues=1122+1+1%0A1344+2+0%0A3526+1+1");
    await sees("3 codes fit");
  },

  async learn({ open, press, sees }) {
    await open("learn/als-xy-wing/1");
    await press("Hint");
    // Any sooner, a second click on the same spot would be half of a double click.
    await sleep(600);
    await press("Show the answer");
    await sees("Each set has its own letter");
  },

  async element({ go, url, run, until, drag, type }) {
    const { id, answer } = await bulls.daily({ date: DATE, series: "gazette" });
    await go(`${url}embed.html?kind=lock&lang=en&series=gazette&date=${DATE}`);
    const element = `document.querySelector('[data-id="${id}"]')`;
    await until(`!!${element}`);
    const note = `${element}.shadowRoot.querySelector(".note")`;
    const { x, y } = JSON.parse(await run(`JSON.stringify(${note}.getBoundingClientRect())`));
    await drag([x + 20, y + 20], [x + 20, y + 20]);
    await type(`${answer}\n`);
    await until(`${note}.textContent.includes("opens the lock")`);
  },

  async home({ open, until, sees }) {
    await open(`day/${DATE}`);
    await until(`document.querySelectorAll(".preview > *").length === 4`);
    await sees("Solved ✓");
    await sees("Ready to work offline");
  },
};

mkdirSync(PICTURES, { recursive: true });
for (const [name, start] of Object.entries(drivers)) {
  describe(name, () => {
    let site;
    let browser;
    before(async () => {
      site = await serveApp();
      browser = await start();
      console.log(name, browser.version);
    });
    after(async () => {
      site.close();
      await browser?.close();
    });
    for (const [flow, steps] of Object.entries(FLOWS)) {
      test(flow, () =>
        steps(playerOf(browser, site.url)).finally(async () =>
          writeFileSync(join(PICTURES, `${name}-${flow}.png`), await browser.picture()),
        ),
      );
    }
  });
}
