// Rush Hour's generator in the app: the campaign, walls, and the links of the first release.

import assert from "node:assert/strict";
import * as rush from "cacumen/rush";
import { DATE, onPhone, play } from "./players.js";

const opens = (page, { id }) => page.waitForURL(new RegExp(`#/rush/${id}$`));

onPhone("the campaign goes from 2 moves to 60", async (player) => {
  const { page, open, press, follow, sees, movesMade, revealSlide, audit, newTab } = player;
  await open("rush/campaign");
  await sees("0 of 55 solved");
  const stages = await page.locator(".stages a").allInnerTexts();
  assert.deepEqual(stages.map(Number), [...Array.from({ length: 54 }, (_, at) => at + 2), 60]);
  await audit();
  const other = await newTab();
  await other.open("rush/campaign");

  await page.bringToFront();
  await follow("Start");
  for (const count of [1, 2]) {
    await revealSlide();
    await press("Make it");
    await movesMade(count);
  }
  await follow("Next stage: 3 moves");
  await movesMade(0);
  await other.sees("1 of 55 solved");
  await other.page.getByLabel("2 moves · solved").waitFor();
});

play("new puzzles come from generator 2, with a wall if asked", async (player) => {
  const { page, open, follow } = player;
  await page.clock.setFixedTime(`${DATE}T12:00Z`);
  await open("");
  await page.locator(".card", { hasText: "Rush Hour" }).click();
  await opens(page, await rush.daily({ date: DATE, generator: 2 }));
  await page.getByLabel("With a wall").check();
  await follow("Today’s");
  await opens(page, await rush.daily({ date: DATE, generator: 2, walls: 1 }));
});

play("links and games of generator 1 keep their boards", async ({ page, open }) => {
  const first = await rush.daily({ date: DATE, generator: 1 });
  await open("rush/new?level=master&seed=a");
  await opens(page, (await rush.generate({ level: "master", seed: "a", generator: 1 }))[0]);
  await open(`rush/daily?date=${DATE}`);
  await opens(page, first);
  await open(`day/${DATE}`);
  await page.locator(`a[href="#/rush/daily?date=${DATE}"]`).click();
  await opens(page, first);
});
