// The elements on a page of another origin, and the screen that writes their HTML.

import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as sudoku from "cacumen/sudoku";
import { build } from "vite";
import { compile, emptyProject, node } from "../../bindings/js/test/support.js";
import { source } from "./modules.js";
import { app, SMALL } from "./players.js";
import saved from "./saved-v1-elements.json" with { type: "json" };
import { ROOT, SITE, serve, visit } from "./support.js";
import { DAY, FOUR, pageWith, playAllFour, shownAs, tag } from "./visitor.js";

const ALL_FOUR = Object.keys(FOUR)
  .map((kind) => tag(kind))
  .join("");
const script = () => `<script type="module" src="${app.site.url}embed.js"></script>`;

const HOSTILE = `
  html { font-size: 62.5%; --ink: white; --size: 2; --dye: red; --length: 40 }
  main { width: 300px; font: italic 30px/3 cursive; letter-spacing: 5px; text-align: right;
    text-transform: uppercase; white-space: pre; direction: rtl }
  div, p, td, table, button, input, svg, .button, .table { display: none !important }
  main * { color: white; font-size: 40px }`;

/** Opens a page on an origin of its own. It may ask only for its own files and the app's. */
async function onPage(html, steps, { files, ...options } = {}) {
  const own = await serve(join(ROOT, "nothing"), { "index.html": html, ...files });
  const open = async (visitor) => {
    await options.before?.(visitor);
    await visitor.page.goto(own.url);
    await steps(visitor);
  };
  await visit(app.browser, own.url, open, { ...options, friends: [app.site.url] }).finally(
    own.close,
  );
}

test("all four are played in a narrow box, under hostile styles and the docs' policy", () => {
  const docs = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
  const [, policy] = /^Content-Security-Policy: (.*)$/m.exec(docs);
  const own = policy.replaceAll("https://example.org", new URL(app.site.url).origin);
  const head = `<meta http-equiv="Content-Security-Policy" content="${own}">
    <link rel="stylesheet" href="hostile.css">${script()}`;
  const steps = async (visitor) => {
    const { page, audit } = visitor;
    await page.locator("[data-id]").nth(3).waitFor();
    const untouched = () =>
      page.evaluate(() => [
        location.href,
        document.title,
        history.length,
        document.styleSheets.length,
      ]);
    const before = await untouched();
    assert(await page.evaluate(() => scrollY === 0 && document.activeElement === document.body));
    const spilt = await page
      .locator(".frame")
      .evaluateAll((all) => all.filter((it) => it.scrollWidth > 300).length);
    assert.equal(spilt, 0);
    assert.equal(await page.locator(".frame a").count(), 0);
    await audit();
    await playAllFour(visitor);
    await audit();
    assert.deepEqual(await untouched(), before);
    assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
    await page.reload();
    await page.getByRole("status").filter({ hasText: "Solved" }).nth(3).waitFor();
  };
  return onPage(pageWith(head, ALL_FOUR), steps, {
    files: { "hostile.css": HOSTILE },
    serviceWorkers: "allow",
  });
});

test("the games that release 0.3 stored are still won", () => {
  const before = ({ page }) =>
    page.addInitScript((entries) => {
      for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
    }, Object.entries(saved));
  const steps = ({ page }) =>
    page.getByRole("status").filter({ hasText: "Solved" }).nth(3).waitFor();
  return onPage(pageWith(script(), ALL_FOUR), steps, { before });
});

test("an element follows its attributes and its page, and takes keys only with the focus", () => {
  const body = tag("sudoku", { puzzle: SMALL }) + tag("sudoku", { ...FOUR.sudoku, lang: "en" });
  const loads = [];
  const before = async ({ context, page }) => {
    context.on("request", (request) => loads.push(request.url().split("/").at(-1)));
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("refused", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get: refuse });
    });
  };
  const steps = async ({ page, keys, sees, audit }) => {
    const [first, second] = await page.locator("cacumen-sudoku").all();
    const set = (name, value) =>
      first.evaluate((it, pair) => it.setAttribute(...pair), [name, value]);
    await shownAs(page, "sudoku", SMALL);
    await second.getByRole("button", { name: "Hint" }).waitFor();
    await keys("4");
    await first.locator("td").nth(2).click();
    await keys("4");
    await first.getByLabel("fila 1, columna 3, 4").waitFor();
    await first.getByLabel("fila 1, columna 2, vacía").waitFor();
    assert.equal(await second.locator("td:not(.clue) .digit").count(), 0);
    await sees("no guardará la partida");
    assert.deepEqual(
      loads.filter((name) => /wasm|txt/.test(name)),
      ["sudoku.wasm", "sudoku.wasm"],
    );

    await set("theme", "dark");
    await set("style", "--cacumen-accent: rgb(255, 200, 0)");
    const fill = await first
      .locator(".primary")
      .evaluate((it) => getComputedStyle(it).backgroundColor);
    assert.equal(fill, "rgb(255, 200, 0)");
    await audit();
    await page.evaluate(() => document.documentElement.setAttribute("lang", "en"));
    await first.getByRole("button", { name: "Hint" }).waitFor();

    await set("puzzle", "<img src=x>");
    await first.getByText("This puzzle did not open").waitFor();
    assert.deepEqual(
      [await first.getAttribute("data-id"), await page.locator("img").count()],
      [null, 0],
    );
    for (const pair of Object.entries({ ...DAY, variant: "killer", puzzle: "" }))
      await set(...pair);
    await shownAs(page, "sudoku", (await sudoku.daily({ ...DAY, variant: ["killer"] })).id);
  };
  return onPage(pageWith(script(), body, "es-MX"), steps, { before });
});

test("the timer waits for the visitor's first touch", () => {
  const before = ({ page }) => page.clock.install();
  const steps = async ({ page, said, sees }) => {
    await said("Slide the cars");
    await page.clock.runFor(60_000);
    await page.locator(".kerb").dispatchEvent("pointerdown");
    await page.clock.runFor(30_000);
    await sees(/0:3\d/);
  };
  return onPage(pageWith(script(), tag("rush")), steps, { before });
});

test("a failed load says so in the box", () => {
  const before = ({ context }) => context.route(/\.wasm|es\.js/, (route) => route.abort());
  const steps = async ({ page, context, press, said }) => {
    await page.getByRole("alert").filter({ hasText: "No se ha podido cargar" }).waitFor();
    await said("could not be loaded");
    await context.unrouteAll();
    await press("Try again");
    await said("Slide the cars");
  };
  const html = pageWith(script(), tag("rush") + tag("lock", { lang: "es" }));
  return onPage(html, steps, { before, expected: /Failed to load/ });
});

test("a series has each word once before any comes back, in an order of its own", async () => {
  const { secretOf } = await source("word/secret.ts");
  const { dayAfter } = await source("shell/days.ts");
  const engines = { bulls: await import("cacumen/bulls") };
  const secrets = readFileSync(join(SITE, "words/es.txt"), "utf8").split(" ", 30);
  const rules = { words: "es", reply: "letters" };
  const round = (series) =>
    Promise.all(
      secrets.map((_, at) =>
        secretOf(engines, { rules, deal: dayAfter(DAY.date, at), series }, { secrets }),
      ),
    );
  const rounds = await Promise.all(["", "a", "b", "c"].map(round));
  for (const words of rounds) assert.deepEqual(words.toSorted(), secrets.toSorted());
  assert.equal(new Set(rounds.map(String)).size, 4);
});

test("the webmaster's screen shows the puzzle, and both of its snippets give it", async () => {
  const series = '"><b>año & co';
  const { id } = await sudoku.daily({ series, size: 6, level: "hard", date: DAY.date });
  const before = ({ page }) => page.clock.setFixedTime(`${DAY.date}T12:00`);
  const isDesigned = async (scope) => {
    const hint = scope.locator(`[data-id="${id}"]`).getByRole("button", { name: "Pista" });
    assert.equal(
      await hint.evaluate((it) => getComputedStyle(it).backgroundColor),
      "rgb(128, 0, 32)",
    );
  };
  let snippets;
  await visit(app.browser, app.site.url, async (webmaster) => {
    const { page, open, follow, audit } = webmaster;
    await before(webmaster);
    await open("nowhere");
    await follow("For your site");
    await page.getByLabel("Size").selectOption("6");
    await page.getByLabel("Level").selectOption("hard");
    await page.getByLabel("Puzzle’s language").selectOption("es");
    await page.getByLabel("Accent").fill("#800020");
    await page.getByLabel("Series").fill(series);
    await isDesigned(page.frameLocator("iframe"));
    await audit();
    snippets = await page.locator("textarea").evaluateAll((all) => all.map((it) => it.value));
  });
  const steps = async ({ page }) => {
    await isDesigned(page);
    await isDesigned(page.frameLocator("iframe"));
    assert.equal(await page.locator("b").count(), 0);
  };
  await onPage(pageWith("", snippets.join("")), steps, { before });
});

const PROJECTS = {
  "plain Vite": { "main.jsx": 'import "cacumen/elements";', body: ALL_FOUR },
  React: {
    "main.jsx": `import "cacumen/elements";
      import { StrictMode } from "react";
      import { createRoot } from "react-dom/client";
      const puzzles = <StrictMode>${ALL_FOUR}</StrictMode>;
      createRoot(document.querySelector("#root")).render(puzzles);`,
    body: '<div id="root"></div>',
  },
};
for (const [name, { body, ...files }] of Object.entries(PROJECTS)) {
  test(`all four are played in a ${name} project, from the tarball`, async (context) => {
    const html = pageWith('<script type="module" src="main.jsx"></script>', body);
    const root = emptyProject({ ...files, "index.html": html });
    context.after(() => rmSync(root, { recursive: true }));
    const ours = (library) => [library, join(ROOT, "web/node_modules", library)];
    const alias = Object.fromEntries(["react", "react-dom"].map(ours));
    await build({ root, base: "./", logLevel: "warn", resolve: { alias } });
    const site = await serve(join(root, "dist"));
    await visit(app.browser, site.url, async (visitor) => {
      await visitor.page.goto(site.url);
      await playAllFour(visitor);
    }).finally(site.close);
  });
}

test("a server can import the elements, and TypeScript knows their event", (context) => {
  const root = emptyProject({
    "typed.ts": `import "cacumen/elements";
      globalThis.document?.addEventListener("cacumen-solved", ({ detail }) => detail.time.toFixed());`,
  });
  context.after(() => rmSync(root, { recursive: true }));
  compile(root, ["typed.ts"]);
  assert.equal(node(root, "typed.js"), "");
});
