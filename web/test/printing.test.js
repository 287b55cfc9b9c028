// The Print screen, and printing a game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { command } from "../../bindings/js/test/support.js";
import { launch, SITE, serveApp, visit } from "./support.js";

const [browser, site] = [await launch(), await serveApp()];
after(() => browser.close().then(site.close));

const PHONE = { viewport: { width: 360, height: 740 } };
const SUDOKU = "s1-0g0t7r3b24";

/** The name and the bytes of the file that a button gives. */
async function downloaded({ page, press }, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(button)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

async function fill({ page }, fields) {
  for (const [label, text] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(text);
}

test("a book from the form is the command's, and is made offline", (context) =>
  visit(
    browser,
    site.url,
    async (user) => {
      await user.open("");
      await user.sees("Ready to work offline.");
      await user.context.setOffline(true);
      await user.follow("Books and worksheets");
      await user.page.getByText("More options").click();
      await fill(user, {
        Easy: "30",
        Medium: "",
        Hard: "14",
        Title: "<b>Año",
        Author: "Ana",
        Seed: "s",
      });
      await user.page.getByLabel("Print shop").selectOption("kdp");
      await user.press("Make the PDF");
      await user.said("44 puzzles");
      const read = command(
        context,
        "book sudoku -o b.pdf --cover c.pdf --level easy:30,hard:14 --order rising --paper 6x9 " +
          "--title <b>Año --author Ana --seed s --print-shop kdp",
      );
      for (const [button, name, theirs] of [
        ["Download the PDF", "b-año.pdf", "b.pdf"],
        ["Download the cover", "b-año-cover.pdf", "c.pdf"],
      ]) {
        const ours = await downloaded(user, button);
        assert(ours.name === name && ours.bytes.equals(read(theirs)), ours.name);
      }
      const list = await downloaded(user, "List of IDs");
      // The command's last line is its record of the files that it may replace.
      const listed = read("b.ids.txt")
        .toString()
        .replace(/# cacumen .*\n$/, "");
      assert.deepEqual([list.name, list.bytes.toString()], ["b-año.ids.txt", listed]);
      const widths = await user.page
        .locator(".proofs img")
        .evaluateAll((all) =>
          Promise.all(all.map((it) => it.decode().then(() => it.naturalWidth))),
        );
      assert.deepEqual(widths.slice(1), Array(6).fill(432));
      await user.audit();
      await fill(user, { Title: "Other" });
      await user.said("The form has changed");
      await user.page.reload();
      assert.equal(await user.page.getByLabel("Author").inputValue(), "Ana");
    },
    { serviceWorkers: "allow" },
  ));

test("books and picked files are kept, and a second volume repeats no puzzle", () =>
  visit(browser, site.url, async (user) => {
    const { page, open, press, follow, said, sees } = user;
    const volume = async (title) => {
      await fill(user, { Title: title });
      await press("Make the PDF");
      await said(`${title}3 puzzles`);
      const list = await downloaded(user, "List of IDs");
      return { list, pdf: await downloaded(user, "Download the PDF") };
    };
    const idsOf = ({ list }) => list.bytes.toString().match(/^s\d-\w+/gm);
    const upload = ({ name, bytes }) => ({ name, mimeType: "text/plain", buffer: bytes });
    await open("print");
    await page.getByText("More options").click();
    await fill(user, { Easy: "3", Medium: "", Hard: "", Seed: "same" });
    await page.getByLabel("Cover picture").setInputFiles(join(SITE, "icon-192.png"));
    const one = await volume("One");
    await follow("Cards");
    await follow("Book");
    await page.reload();
    assert((await downloaded(user, "Download the PDF")).bytes.equals(one.pdf.bytes));
    await page.getByText("The cover", { exact: true }).click();
    await sees("icon-192.png");
    const two = await volume("Two");
    await user.audit();

    for (const title of ["One", "Two"]) await page.getByLabel(`Leave out “${title}”`).uncheck();
    await page.getByLabel("Other PDFs").setInputFiles([one.pdf, two.list].map(upload));
    const three = await volume("Three");
    assert.equal(new Set([one, two, three].flatMap(idsOf)).size, 9);

    await user.button("Delete").first().click();
    await said("Two");
    await press("Bring it back");
    await said("Three");
    await page.getByLabel("Language").selectOption("es");
    await page
      .getByLabel("Otros PDF")
      .setInputFiles(upload({ ...one.list, bytes: Buffer.from("?") }));
    await press("Crear el PDF");
    await page.locator(".note.bad").waitFor();
    await said("Otros PDF o listas de ID");
    assert.doesNotMatch(await page.getByRole("status").innerText(), /exclude/i);
  }));

test("a phone makes a class set, a lesson and cards", () =>
  visit(
    browser,
    site.url,
    async (user) => {
      for (const [product, made] of [
        ["class", "180 puzzles"],
        ["lesson", "4 puzzles · 5 pages"],
        ["cards", "9 puzzles · 2 pages"],
      ]) {
        await user.open(`print/${product}`);
        if (product === "cards") await fill(user, { Easy: "0", Medium: "0", Hard: "0" });
        await user.press("Make the PDF");
        await user.said(made);
        await user.audit();
      }
      await user.sees("flipping on the long edge");
    },
    PHONE,
  ));

test("a refusal names its control, and long work shows progress and can be cancelled", () =>
  visit(browser, site.url, async (user) => {
    await user.open("print");
    await fill(user, { Easy: "2", Medium: "0", Hard: "0" });
    await user.page.getByLabel("Print shop").selectOption("lulu");
    await user.press("Make the PDF");
    await user.said(/at least 32 pages.*raise “How many”, or lower “Puzzles a page”/);
    await fill(user, { Master: "9000" });
    await user.press("Make the PDF");
    await user.page.waitForFunction(() => document.querySelector("progress")?.value > 0);
    await user.press("Cancel");
    await user.said("Cancelled.");
  }));

test("every game saves its picture and prints its board alone, and only then loads the module", () =>
  visit(browser, site.url, async (user) => {
    const loads = [];
    user.context.on(
      "request",
      (request) => /print.*wasm/.test(request.url()) && loads.push(request),
    );
    const games = [
      `sudoku/${SUDOKU}`,
      "rush/daily?level=easy",
      "bulls/lock/daily",
      "bulls/play/classic/a",
      "bulls/word/es/letters/a",
    ];
    for (const [index, game] of games.entries()) {
      await user.open("print");
      await user.open(game);
      await user.button("Save picture").waitFor();
      assert.equal(loads.length, index);
      assert.equal((await downloaded(user, "Save picture")).bytes.toString("latin1", 1, 4), "PNG");
      await user.page.evaluate(() => {
        window.print = () => (document.title = "printed");
      });
      await user.press("Print");
      assert.equal(await user.page.title(), "printed");
      await user.page.emulateMedia({ media: "print" });
      assert((await user.page.locator(".stage").boundingBox()).width > 500, game);
      const controls = user.page.locator("nav, footer, select, .button").filter({ visible: true });
      assert.equal(await controls.count(), 0, game);
      await user.page.emulateMedia({ media: "screen" });
    }
  }));
