// A browser, a static server on a sub-path, and a page that must end with a clean console.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const ROOT = join(import.meta.dirname, "../..");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  assert(executablePath, "install Chromium, or set CHROMIUM to its path");
  return chromium.launch({ executablePath });
}

/** Serves `folder`, and `extra` files by name, under a sub-path, as a plain host would. */
export async function serve(folder, extra = {}) {
  const base = "/some/path/";
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.slice(base.length) || "index.html";
    try {
      assert(pathname.startsWith(base));
      const body = extra[file] ?? (await readFile(join(folder, file)));
      response
        .writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${base}`, close };
}

export const serveApp = () => serve(join(ROOT, "target/dist/web"));

/** Runs `steps` on a fresh page. A console error, or a request outside `url`, fails the test. */
export async function visit(browser, url, steps, options = {}) {
  const context = await browser.newContext({
    locale: "en-GB",
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const problems = [];
  context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  context.on("weberror", (failure) => problems.push(String(failure.error())));
  context.on("request", (request) => {
    if (!request.url().startsWith(url)) problems.push(`outside request: ${request.url()}`);
  });
  try {
    const page = await context.newPage();
    await steps({
      page,
      context,
      open: (route) => page.goto(`${url}#/${route}`),
      press: (name) => page.getByRole("button", { name, exact: true, disabled: false }).click(),
      follow: (name) => page.getByRole("link", { name, exact: true }).click(),
      said: (text) => page.getByRole("status").filter({ hasText: text }).waitFor(),
      audit: () => audit(page),
    });
    assert.deepEqual(problems, []);
  } finally {
    await context.close();
  }
}

/** Fails on any finding of axe-core, however slight, and on a page wider than its window. */
async function audit(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const findings = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  assert.deepEqual(findings, []);
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "too wide");
}
