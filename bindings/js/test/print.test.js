// Pictures and books are the command's, byte for byte.

import assert from "node:assert/strict";
import { test } from "node:test";
import { book, bookFiles, picture } from "cacumen/print";
import { command } from "./support.js";

const SMALL = "1.....2..3.....4";
const THERMO = `${SMALL}+thermo=r1c1r1c2`;
const JAM = "ooBoooooBoooAABoooooooooooooooooCCoo";

const assertSame = (ours, theirs, what) => assert(theirs.equals(ours), `${what} differs`);

test("every kind of book has the command's bytes", async (context) => {
  for (const [kind, options, flags] of [
    ["sudoku", { level: "easy:2,hard:3", order: "rising" }, "--level easy:2,hard:3 --order rising"],
    ["sudoku", { lesson: "xy-chain", n: 1, lang: "es" }, "--lesson xy-chain -n 1 --lang es"],
    ["sudoku", { size: 4, shapes: true, copies: 3 }, "--size 4 --shapes --copies 3"],
    ["mixed", { puzzles: ["arrow"], n: 1, level: "easy" }, "--puzzles arrow -n 1 --level easy"],
    ["rush", { cards: true, n: 2 }, "--cards -n 2"],
    ["mixed", { n: 3, explain: true, qr: "https://a.b/" }, "-n 3 --explain --qr https://a.b/"],
  ]) {
    const read = command(context, `book ${kind} -o b.pdf --seed s ${flags}`);
    assertSame(await book(kind, { seed: "s", ...options }), read("b.pdf"), flags);
  }
});

test("a cover, a key, progress and a preview come with the book", async (context) => {
  const [coverImage, heard] = [await picture(SMALL, { to: "png" }), []];
  const onProgress = (done, total) => heard.push(`${done}/${total}`);
  const options = { n: 2, cover: true, coverImage, key: true, preview: 2, onProgress };
  const files = await bookFiles("bulls", options);
  const flags = `-n 2 --seed ${files.seed} --cover c.pdf --cover-image p.png --answers k.pdf`;
  const read = command(context, `book bulls -o b.pdf ${flags}`, { "p.png": coverImage });
  for (const [part, name] of Object.entries({ pdf: "b.pdf", cover: "c.pdf", key: "k.pdf" }))
    assertSame(files[part], read(name), part);
  assert.deepEqual(heard, ["1/2", "2/2"]);
  assert.equal(files.preview.filter((svg) => svg.startsWith("<svg")).length, 3);
  assert.match(files.notes.join(), /`cover_image` prints at \d+ dpi/);
});

test("a picture has the command's bytes, and its puzzle is told from the text", async (context) => {
  for (const [text, options, line] of [
    [SMALL, { to: "png" }, `sudoku draw ${SMALL} -o p.png`],
    [SMALL, { show: "solution" }, `sudoku solve ${SMALL} -o p.svg`],
    [THERMO, { lang: "es", to: "png" }, `sudoku draw ${THERMO} --lang es -o p.png`],
    [JAM, { show: "solution" }, `rush solve ${JAM} -o p.svg`],
  ])
    assertSame(await picture(text, options), command(context, line)(line.slice(-5)), line);
  assert.match(new TextDecoder().decode(await picture("1234 1 2")), /Guess the code/);
});

test("what cannot be made is refused by name", async () => {
  for (const [made, code, options] of [
    [() => book("sudoku", { isbn: "978-0-306-40615-8" }), "bad-option", ["isbn"]],
    [() => book("sudoku", { n: 2, printShop: "kdp" }), "does-not-fit", ["n", "per_page"]],
    [() => book("sudoku", { font: "Inter.otf" }), "bad-option", ["font"]],
    [() => book("mixed", { from: [SMALL] }), "bad-id", ["from"]],
    [() => book("rush", { symmetry: "none" }), "unknown-option", []],
    [() => picture("no puzzle"), "malformed", ["kind"]],
  ])
    await assert.rejects(made, { name: "CacumenError", code, options });
});
