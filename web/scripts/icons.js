// Draws the home screen's icons from `public/icon.svg`. Run it when that file changes.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../test/support.js";

const PUBLIC = join(import.meta.dirname, "../public");
/** Each icon's side, and its margin. One with a margin is opaque, and the device rounds it. */
const ICONS = {
  "icon-192.png": [192, 0],
  "icon-512.png": [512, 0],
  "icon-maskable.png": [512, 72],
  "apple-touch-icon.png": [180, 10],
};

const svg = readFileSync(join(PUBLIC, "icon.svg"), "utf8");
const browser = await launch();
for (const [name, [side, margin]] of Object.entries(ICONS)) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  const style = `margin: ${margin}px; line-height: 0; background: ${margin ? "#f6f1e7" : "none"}`;
  await page.setContent(`<body style="${style}">${svg}</body>`);
  await page.screenshot({ path: join(PUBLIC, name), omitBackground: true });
}
await browser.close();
