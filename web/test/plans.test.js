// The Print screen's chapters, and the editor's help for a setter.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { command } from "../../bindings/js/test/support.js";
import { launch, serveApp, visit } from "./support.js";

const [browser, site] = [await launch(), await serveApp()];
after(() => browser.close().then(site.close));

async function downloaded({ page, press }, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(button)]);
  return readFileSync(await file.path());
}

const openPlan = ({ page }, file) => page.getByLabel("Open a plan").setInputFiles(file);

test("each of our plans gives the command's bytes", (context) =>
  visit(browser, site.url, async (user) => {
    await user.open("print/plan");
    for (const [name, title] of [
      ["children", "My First Sudoku"],
      ["large-print", "Large Print Sudoku"],
      ["curso", "Taller de lógica"],
    ]) {
      const path = fileURLToPath(new URL(`../../plans/${name}.toml`, import.meta.url));
      await openPlan(user, path);
      await user.page.waitForFunction(
        (title) => localStorage["cacumen.v1.draft.print.plan"]?.includes(title),
        title,
      );
      await user.press("Make the PDF");
      await user.said(title);
      const read = command(context, `book plan ${path} -o b.pdf --cover c.pdf`);
      assert((await downloaded(user, "Download the PDF")).equals(read("b.pdf")), name);
      assert((await downloaded(user, "Download the cover")).equals(read("c.pdf")), name);
    }
  }));

test("chapters are edited, moved and saved, and a mistake gets its line", () =>
  visit(browser, site.url, async (user) => {
    const { page } = user;
    await user.open("print/plan");
    await user.press("Add a chapter");
    await page.getByLabel("Chapter title").fill("<b>Cars");
    await page.getByLabel("It holds").selectOption("rush");
    await page.getByLabel("How many").fill("2");
    await user.press("Move up");
    await user.press("Make the PDF");
    await user.said("26 puzzles");
    await user.audit();
    const saved = String(await downloaded(user, "Save the plan"));
    assert.match(saved, /^seed = .*title = "<b>Cars"\npuzzle = "rush"\nn = 2\n.*"Warming up"/s);

    const buffer = Buffer.from(`${saved}colour = 3\n`);
    await openPlan(user, { name: "plan.toml", mimeType: "text/plain", buffer });
    await user.said("The form has changed");
    await user.press("Make the PDF");
    await user.said(`${saved.split("\n").length}: there is no option`);
  }));

test("a setter is led from a draft to a puzzle with no spare clue", () =>
  visit(browser, site.url, async (user) => {
    const { page } = user;
    await user.open("sudoku/enter");
    await page.getByLabel("Paste a line").fill("1.....2..3......");
    await page.locator("td").nth(16).waitFor({ state: "detached" });
    assert.equal(await page.locator(".mark").count(), 0);
    await page.getByText("Help me set a puzzle").click();
    await user.sees("It has 3 solutions.");
    assert.equal(await page.locator(".mark.ringed").count(), 1);
    await user.audit();
    await user.press("Add the ringed ones");
    await user.sees("It has one solution");
    await page.getByLabel("Paste a line").fill("12....2..3.....4");
    await user.press("Remove 2 in r1c2");
    await user.sees("No clue is spare.");
    const slip =
      "437.6.5216.8.15749..1.47..8.1.47.8.3.84..1.7.7.3.821948..7.491..7.1..4.6149.5...7";
    await page.getByLabel("Paste a line").fill(slip);
    await user.said("the 3 in r1c2");
    assert.equal(await page.locator(".flagged").count(), 1);
  }));
