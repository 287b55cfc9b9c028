// The packed npm package in a browser: from a plain module script, in a worker, and bundled.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { daily } from "cacumen/sudoku";
import { build, createServer } from "vite";
import { bundle, emptyProject, expected, PUZZLES } from "../../bindings/js/test/support.js";
import { launch, serve, visit } from "./support.js";

const page = (script) => `<link rel="icon" href="data:,"><script type="module">${script}</script>`;
const dailyFrom = (module) => `import { daily } from "${module}";
  const made = daily({ date: "2027-01-01", level: "hard" });`;
const SHOW = "made.then(({ id }) => document.body.append(id));";

let browser;
let root;
before(async () => {
  root = emptyProject({ "index.html": page(dailyFrom("cacumen/sudoku") + SHOW) });
  browser = await launch();
});
after(async () => {
  await browser.close();
  rmSync(root, { recursive: true });
});

async function showsTheDaily(url) {
  const { id } = await daily({ date: "2027-01-01", level: "hard" });
  await visit(browser, url, async ({ page }) => {
    await page.goto(url);
    await page.getByText(id).waitFor();
  });
}

test("seeds give the expected puzzles in Chromium", async () => {
  const site = await serve(root, { "index.html": page("") });
  await visit(browser, site.url, async ({ page }) => {
    await page.goto(site.url);
    for (const puzzle of PUZZLES) {
      for (const { verb, options, ids } of expected(puzzle)) {
        const made = await page.evaluate(
          async ([module, verb, options]) => (await import(module))[verb](options),
          [`${site.url}node_modules/cacumen/dist/${puzzle}.js`, verb, options],
        );
        assert.deepEqual(
          [made].flat().map(({ id }) => id),
          ids,
          JSON.stringify(options),
        );
      }
    }
  }).finally(site.close);
});

const PLAIN = dailyFrom("./node_modules/cacumen/dist/sudoku.js");
const WAYS = {
  "from a plain module script": { "index.html": page(PLAIN + SHOW) },
  "in a worker": {
    "index.html": page(`const worker = new Worker("worker.js", { type: "module" });
      worker.onmessage = ({ data }) => document.body.append(data.id);`),
    "worker.js": `${PLAIN} made.then((puzzle) => postMessage(puzzle));`,
  },
};
for (const [way, files] of Object.entries(WAYS)) {
  test(`it works ${way}`, async () => {
    const site = await serve(root, files);
    await showsTheDaily(site.url).finally(site.close);
  });
}

test("it works in Vite's dev server, with no plug-in", async () => {
  const server = await createServer({
    root,
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  await server.listen();
  await showsTheDaily(server.resolvedUrls.local[0]).finally(() => server.close());
});

test("a Vite build for Sudoku holds only Sudoku's WebAssembly", async () => {
  await build({ root, base: "./", logLevel: "warn" });
  const modules = readdirSync(join(root, "dist/assets")).filter((file) => file.endsWith(".wasm"));
  assert.deepEqual(
    modules.map((file) => file.split("-")[0]),
    ["sudoku"],
  );
  const site = await serve(join(root, "dist"));
  await showsTheDaily(site.url).finally(site.close);
});

for (const format of ["esm", "iife"]) {
  test(`an esbuild bundle works alone, as ${format}`, async () => {
    const script = await bundle(root, dailyFrom("cacumen/sudoku") + SHOW, { format });
    const files = { "index.html": page('import "./main.js";'), "main.js": script };
    const site = await serve(join(root, "nothing"), files);
    await showsTheDaily(site.url).finally(site.close);
  });
}

test("an esbuild bundle can leave the module out, and give its URL to init", async () => {
  const source = `import { init } from "cacumen/sudoku"; init("engine.wasm");
    ${dailyFrom("cacumen/sudoku") + SHOW}`;
  const script = await bundle(root, source, { format: "esm", conditions: ["production"] });
  assert(script.length < 20_000, `${script.length} bytes`);
  const site = await serve(join(root, "nothing"), {
    "index.html": page('import "./main.js";'),
    "main.js": script,
    "engine.wasm": readFileSync(join(root, "node_modules/cacumen/dist/sudoku.wasm")),
  });
  await showsTheDaily(site.url).finally(site.close);
});
