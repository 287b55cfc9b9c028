// What each size of screen must leave in sight and in reach.

import assert from "node:assert/strict";
import * as sudoku from "cacumen/sudoku";
import { DATE, onPhone, play, playWith, SMALL } from "./players.js";

const onTablet = playWith({ viewport: { width: 768, height: 1024 }, hasTouch: true });

onTablet("a tablet has room for the words of a lock's clues", async ({ page, open, said }) => {
  await open(`bulls/lock/daily?level=hard&date=${DATE}`);
  await said("Exactly one code");
  for (const wording of await page.locator(".wording").all()) {
    const { width, height } = await wording.boundingBox();
    assert(width > 150 && height < 60, `${width}×${height}`);
  }
});

onPhone("a killer's combinations stay beside a message, which can be closed", async (player) => {
  const { page, open, press, said, audit } = player;
  await open("sudoku/new?variant=killer&seed=a");
  await press("Check");
  await said("No mistakes");
  await said(/^\d+ in \d cells?: /);
  const { y, height } = await page.locator(".note").boundingBox();
  assert(y + height <= page.viewportSize().height, "the message is below the fold");
  await audit();
  await press("Close the message");
  await page.locator(".note.plain").waitFor();
});

onPhone("a zoomed grid moves to its hint", async ({ page, open, press, keys, cell }) => {
  const [{ id }] = await sudoku.generate({ size: 16, level: "easy", seed: "a" });
  const [{ row, col }] = (await sudoku.hint(id)).steps[0].placements;
  await open(`sudoku/${id}`);
  await press("Zoom");
  await cell((row > 8 ? 0 : 240) + (col > 8 ? 0 : 15)).tap();
  await keys("h h h h");
  const move = await page.locator(".proposed").boundingBox();
  const lens = await page.locator(".zoomed").boundingBox();
  assert(move.x > lens.x && move.x + move.width < lens.x + lens.width);
  assert(move.y > lens.y && move.y + move.height < lens.y + lens.height);
});

onPhone("the map has its legend", async ({ page, open, press }) => {
  await open("rush/daily");
  await press("Map");
  const { y, width, height } = await page.getByText("The ring is you").boundingBox();
  assert(width > 200 && y + height <= page.viewportSize().height);
});

play("the picker deals Rush Hour's hardest small and large boards", async (player) => {
  const { page, open, follow, sees } = player;
  await open("rush/daily");
  for (const [size, level] of [
    ["7", "Extreme"],
    ["5", "Hard"],
  ]) {
    await page.getByLabel("Size").selectOption(size);
    await page.getByLabel("Level").selectOption({ label: level });
    await follow("New puzzle");
    await sees(`${level} · ${size}×${size}`);
  }
});

play("keys that are typed in a menu stay there", async ({ page, open, keys, cell, shows }) => {
  await open(`sudoku/${SMALL}`);
  await page.getByLabel("Size").focus();
  await keys("4 h");
  await cell(2).click();
  await keys("3");
  await shows(2, "3");
  await shows(1, "empty");
  await page.getByRole("button", { name: "Hint", exact: true }).waitFor();
});
