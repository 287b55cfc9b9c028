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
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** The first of some programs that is on the `PATH`. */
export function findProgram(names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  return paths.find((path) => existsSync(path));
}

export function launch() {
  const executablePath =
    process.env.CHROMIUM ?? findProgram(["chromium", "chromium-browser", "google-chrome"]);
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
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response
        .writeHead(200, { "content-type": type, "access-control-allow-origin": "*" })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${base}`, close };
}

export const SITE = join(ROOT, "target/dist/web");
export const serveApp = (extra) => serve(SITE, extra);

/** A page, with the things that a player does on it. */
function playerOf(page, url) {
  const button = (name) => page.getByRole("button", { name, exact: true, disabled: false });
  const cell = (index) => page.locator("td").nth(index);
  return {
    page,
    button,
    cell,
    open: (route) => page.goto(`${url}#/${route}`),
    press: (name) => button(name).click(),
    follow: (name) => page.getByRole("link", { name, exact: true }).click(),
    sees: (text) => page.getByText(text).first().waitFor(),
    said: (text) => page.getByRole("status").filter({ hasText: text }).waitFor(),
    /** Presses keys, named with spaces between them. */
    async keys(names) {
      for (const name of names.split(" ")) await page.keyboard.press(name);
    },
    /** Waits until all that a Sudoku's cell says after its place is `contents`, a pattern. */
    shows: (index, contents) =>
      cell(index)
        .and(page.getByLabel(new RegExp(`^row \\d+, column \\d+, ${contents}$`)))
        .waitFor(),
    movesMade: (count) =>
      page
        .locator("dd")
        .first()
        .filter({ hasText: new RegExp(`^${count}$`) })
        .waitFor(),
    /** Takes a Rush Hour hint to its last degree, which shows the move. */
    async revealSlide() {
      for (const name of ["Hint", "Why?", "Show the move"]) await button(name).click();
      await page.locator(".ghost").waitFor();
    },
    audit: () => audit(page),
  };
}

/**
 * Runs `steps` on a fresh page. A request outside `url` and its `friends` fails it, as does an error
 * that is not `expected`.
 */
export async function visit(browser, url, steps, { expected, friends = [], ...options } = {}) {
  const context = await browser.newContext({
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const problems = [];
  context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  context.on("weberror", (failure) => problems.push(String(failure.error())));
  context.on("request", (request) => {
    const isOwn = [url, ...friends, "blob:"].some((start) => request.url().startsWith(start));
    if (!isOwn) problems.push(`outside request: ${request.url()}`);
  });
  try {
    const newTab = async () => playerOf(await context.newPage(), url);
    await steps({ ...(await newTab()), context, newTab });
    assert.deepEqual(
      problems.filter((problem) => !expected?.test(problem)),
      [],
    );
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
