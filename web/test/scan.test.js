// From a picture of a Sudoku to a mistake or a hint.

import assert from "node:assert/strict";
import { picture } from "cacumen/print";
import * as sudoku from "cacumen/sudoku";
import { onPhone } from "./players.js";

const [{ id, puzzle, solution }] = await sudoku.generate({ level: "easy", seed: "scan" });
const blanks = [...puzzle].flatMap((sign, cell) => (sign === "." ? [cell] : []));
const WRONG = blanks[3];
const wrongDigit = (Number(solution[WRONG]) % 9) + 1;
const right = [...puzzle].map((sign, cell) => (cell <= blanks[9] ? solution[cell] : sign));
const mistaken = right.with(WRONG, wrongDigit).join("");

const file = (bytes) => ({ name: "grid.png", mimeType: "image/png", buffer: Buffer.from(bytes) });
const drawn = async (text, position) => file(await picture(text, { position, to: "png" }));

async function choose({ page, button }, chosen) {
  const chooser = page.waitForEvent("filechooser");
  await button("Choose a picture").click();
  await (await chooser).setFiles(chosen);
}

onPhone("four taps lead from the home screen to the player's mistake", async (player) => {
  const { page, context, open, press, shows, said, audit } = player;
  const loads = [];
  context.on("request", (request) => /scan.*wasm/.test(request.url()) && loads.push(request));
  await open("");
  await page.getByRole("link", { name: /Stuck on a Sudoku/ }).click();
  await audit();
  assert.equal(loads.length, 0);
  // The button is the second tap, and the file the third.
  await choose(player, await drawn(puzzle, mistaken));
  await shows(WRONG, `${wrongDigit}`);
  await audit();
  const { y, height } = await player.button("Check and hint").boundingBox();
  assert(y + height <= page.viewportSize().height, "the way on is below the fold");
  await press("Check and hint");
  await said(`r${Math.floor(WRONG / 9) + 1}c${(WRONG % 9) + 1}`);
  await shows(WRONG, `${wrongDigit}, check this cell`);
  assert(page.url().endsWith(id));
  assert.equal(loads.length, 1);
});

onPhone("a dropped picture is corrected, and then gets a hint", async (player) => {
  const { page, open, press, cell, shows } = player;
  await open("sudoku/enter");
  await cell(0).waitFor();
  const { buffer } = await drawn(puzzle, mistaken);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "grid.png"));
      return transfer;
    },
    [...buffer],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByRole("img", { name: "The grid in your picture" }).waitFor();
  await cell(WRONG).click();
  await press(solution[WRONG]);
  await press("Make it a clue");
  await shows(WRONG, `${solution[WRONG]}, given`);
  await press("Make it mine");
  await shows(WRONG, solution[WRONG]);
  await press("Check and hint");
  await player.button("Which technique?").waitFor();
});

onPhone("doubtful cells come first", async (player) => {
  const { page, open, press, said, shows } = player;
  await open("sudoku/scan");
  // One clue too many, which clashes with another.
  await choose(player, await drawn("11....2..3.....4"));
  await said("to check. Does the picture have 1 here?");
  await page.locator("td.flagged[aria-selected=true]").waitFor();
  await player.cell(1).click();
  await press("Make it mine");
  await press("Yes");
  await press("Check and hint");
  await shows(1, "1, check this cell");
});

onPhone("a grid that is not found is read from its corners", async (player) => {
  const { page, open, press, said, shows, audit } = player;
  await open("sudoku/scan");
  const address = await page.evaluate((clues) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 600 });
    const pen = Object.assign(canvas.getContext("2d"), {
      font: "36px Figtree",
      textAlign: "center",
    });
    for (const [cell, sign] of [...clues.replaceAll(".", " ")].entries()) {
      pen.fillText(sign, 55 + (cell % 9) * 50, 68 + Math.floor(cell / 9) * 50);
    }
    return canvas.toDataURL();
  }, puzzle);
  await choose(player, file(Buffer.from(address.split(",")[1], "base64")));
  await said("Drag the four rings");
  await audit();
  const box = await page.locator(".framing canvas").boundingBox();
  const onPage = (pixel) => (pixel * box.width) / 600;
  for (const [index, x] of [30, 480, 480, 30].entries()) {
    await player.button(`Corner ${index + 1}`).hover();
    await page.mouse.down();
    await page.mouse.move(box.x + onPage(x), box.y + onPage(index < 2 ? 30 : 480));
    await page.mouse.up();
  }
  await press("Read it");
  const first = puzzle.search(/\d/);
  await shows(first, `${puzzle[first]}, given`);
  await press("Check and hint");
  await page.waitForURL(new RegExp(id));
});

onPhone("a file that is no picture, or a killer, is refused", async (player) => {
  await player.open("sudoku/scan");
  await choose(player, file("not a picture"));
  await player.said("This is not a JPEG, PNG or WebP picture.");
  const [killer] = await sudoku.generate({ variant: ["killer"], level: "easy", seed: "a" });
  await choose(player, await drawn(killer.id));
  await player.said("This looks like a killer Sudoku");
});

onPhone(
  "typed digits can be the player's own",
  async ({ open, press, cell, shows, said, page }) => {
    await open("sudoku/enter");
    await page.getByLabel("Paste a line").fill(puzzle);
    await said("exactly one solution");
    await press("Type my digits");
    await cell(WRONG).click();
    await press(String(wrongDigit));
    await shows(WRONG, `${wrongDigit}`);
    await press("Play it");
    await press("Check");
    await shows(WRONG, `${wrongDigit}, check this cell`);
  },
);
