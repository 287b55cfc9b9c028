// Draws docs/images/elements.png: a newspaper's page with the four elements, from the built site.
// It needs `pngquant`.
//
//     node scripts/newspaper.js [WIDTH FILE]

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { launch, ROOT, serveApp, visit } from "../test/support.js";

const [width = 1340, path = join(ROOT, "docs/images/elements.png")] = process.argv.slice(2);

const PAGE = `<!doctype html><html lang="es"><meta charset="utf-8">
  <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
  <style>
    body { margin: 0 1rem 1rem; background: #f4eee1; color: #1a1a1a; font-family: Georgia, serif;
      --cacumen-accent: #8a1c1c; --cacumen-background: #fbf7ee; --cacumen-text: #1a1a1a;
      --cacumen-font: Georgia, serif }
    h1 { margin: 0 0 1rem; padding: 1rem; border-bottom: 4px double; text-align: center }
    main { display: grid; grid-template-columns: repeat(auto-fit, minmax(300px, 1fr)); gap: 1rem }
  </style>
  <script type="module" src="embed.js"></script>
  <h1>La Gaceta · Pasatiempos</h1>
  <main>
    ${["sudoku", "rush", "lock", "word"]
      .map((kind) => `<cacumen-${kind} series="gaceta" date="2027-01-01"></cacumen-${kind}>`)
      .join("")}
  </main>`;

const browser = await launch();
const site = await serveApp({ "gazette.html": PAGE });
const draw = async ({ page, keys }) => {
  await page.goto(`${site.url}gazette.html`);
  await page.locator("[data-id]").nth(3).waitFor();
  for (const kind of ["sudoku", "rush", "lock"]) {
    await page.locator(`cacumen-${kind}`).getByRole("button", { name: "Pista" }).click();
    await page.locator(`cacumen-${kind} .note.hint`).waitFor();
  }
  await page.locator("cacumen-word .note").click();
  await keys("s e r i a Enter");
  await page.getByRole("img", { name: /^S (no|en)/ }).waitFor();
  const input = await page.screenshot({ fullPage: true });
  execFileSync("pngquant", ["--force", "--nofs", "--output", path, "-"], { input });
};
await visit(browser, site.url, draw, { viewport: { width: Number(width), height: 700 } });
site.close();
await browser.close();
