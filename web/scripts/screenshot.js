// Draws `docs/images/app.png`: three phone screens of the built site, side by side. It needs
// `pngquant`.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { launch, ROOT, serveApp, visit } from "../test/support.js";

const DATE = "2027-01-01";
const PHONE = { width: 412, height: 700 };
const GAP = 20;

const SCENES = [
  async ({ open, press, button }) => {
    await open(`sudoku/daily?date=${DATE}&level=hard`);
    await press("Hint");
    await press("Which technique?");
    await press("Why?");
    await button("Show the move").waitFor();
  },
  async ({ open, revealSlide }) => {
    await open(`rush/daily?date=${DATE}&level=master&generator=2`);
    await revealSlide();
  },
  async ({ page, open, keys }) => {
    await open(`bulls/word/en/letters/${DATE}`);
    for (const word of ["crane", "moist", "study"]) {
      await page.getByRole("textbox").fill(word);
      await keys("Enter");
      await page.getByRole("img", { name: new RegExp(`^${word[0]} `, "i") }).waitFor();
    }
  },
];

const [browser, site] = await Promise.all([launch(), serveApp()]);
const screens = [];
for (const scene of SCENES) {
  const shoot = async (player) => {
    await scene(player);
    const png = (await player.page.screenshot()).toString("base64");
    screens.push(`<img src="data:image/png;base64,${png}" style="border-radius: 18px">`);
  };
  await visit(browser, site.url, shoot, { viewport: PHONE, hasTouch: true });
}
const width = SCENES.length * (PHONE.width + GAP) - GAP;
const page = await browser.newPage({ viewport: { ...PHONE, width } });
await page.setContent(`<body style="margin: 0; display: flex; gap: ${GAP}px">${screens.join("")}`);
const input = await page.screenshot({ omitBackground: true });
const path = join(ROOT, "docs/images/app.png");
execFileSync("pngquant", ["--force", "--nofs", "--output", path, "-"], { input });
site.close();
await browser.close();
