// The daily word, and the solver of word games.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as bulls from "cacumen/bulls";
import { source } from "./modules.js";
import { app, DATE, inSpain, onPhone, play, playWith } from "./players.js";
import { SITE, serveApp, visit } from "./support.js";

const listText = (lang) => readFileSync(join(SITE, `words/${lang}.txt`), "utf8");

/** What every release must give: the checksum of the secrets, and the words of `DATE` and of a seed. */
const PINNED = {
  en: {
    checksum: "612792b51ee34c1e20d4639a3bf2658b1888c38feb6e1bdf0508826a9ac53361",
    letters: "dusty",
    counts: "glass",
    seed: "elite",
  },
  es: {
    checksum: "0c56e0ac192d079a5dda6baf9541c777f2c10849f0be826c1be9e0bf1537f2cb",
    letters: "votar",
    counts: "claro",
    seed: "durar",
  },
};

async function guess({ page, keys }, word) {
  await page.getByRole("textbox").waitFor();
  await keys(`${[...word].join(" ")} Enter`);
}

const row = ({ page }, name) => page.getByRole("img", { name }).waitFor();

test("the secrets are those of every release, and no guess has gone", () => {
  for (const [lang, { checksum }] of Object.entries(PINNED)) {
    const [secrets] = listText(lang).split(/(?<=\n)/);
    assert.equal(createHash("sha256").update(secrets).digest("hex"), checksum, lang);
  }
  const accepted = (lang) => listText(lang).match(/\S+/g);
  assert.deepEqual([accepted("en").length, accepted("es").length], [12_655, 10_877]);
  const [, common] = listText("es").split("\n");
  for (const word of ["ahora", "donde", "tiene", "cosas", "darle", "verlo"]) {
    assert(common.includes(word), word);
  }
});

test("the solver splits rare words with any polite guess", async () => {
  const { advise } = await source("word/advice.ts");
  const lists = (await source("word/lists.ts")).listsIn(listText("en"));
  const options = { length: 5, symbols: "a-z", repeats: true, scoring: "wordle" };
  const { common, rare, next } = await advise({ bulls }, lists, ["bills 02222"], options);
  assert(common.length === 0 && rare.length > 10);
  assert(!rare.includes(next) && lists.polite.includes(next), next);
});

play("a day or a seed gives its word for good, and only then is a list loaded", async (player) => {
  const { page, open, press, said } = player;
  const lists = [];
  page.on("request", (request) => request.url().includes("/words/") && lists.push(request.url()));
  await open("");
  await page.locator(".word-preview").waitFor();
  assert.deepEqual(lists, []);
  for (const [lang, { letters, counts, seed }] of Object.entries(PINNED)) {
    const words = { [`letters/${DATE}`]: letters, [`counts/${DATE}`]: counts, "letters/a": seed };
    for (const [game, word] of Object.entries(words)) {
      await open(`bulls/word/${lang}/${game}`);
      await press("Give up");
      await said(`The word was ${word.toUpperCase()}.`);
    }
  }
  assert.equal(lists.length, 2);
});

test("the daily word is played to its end in both languages, offline", async () => {
  const own = await serveApp();
  const steps = async (player) => {
    const { page, context, open, press, said, sees, audit } = player;
    await open("");
    await sees("Ready to work offline");
    own.close();
    await context.setOffline(true);

    await page.goto("about:blank");
    await open(`bulls/word/daily?date=${DATE}`);
    await guess(player, "crane");
    await row(player, "C absent, R absent, A absent, N absent, E absent");
    await audit();
    await guess(player, PINNED.en.letters);
    await said("Solved in 2 guesses.");
    await sees(/It left \d+ words? of 1,984\./);

    await page.getByLabel("Language").selectOption("es");
    await page.goto("about:blank");
    await open(`bulls/word/daily?date=${DATE}`);
    for (const word of ["casas", "tiene"]) {
      await guess(player, word);
      await row(player, new RegExp(`^${word[0]} (no está|en)`, "i"));
    }
    for (const key of ["N", "I", "Ñ", "O", "S"]) {
      await page.getByRole("button", { name: new RegExp(`^${key}( |$)`) }).click();
    }
    await press("Probar");
    await row(player, /Ñ no está/);
    await guess(player, PINNED.es.letters);
    await said("Resuelta en 4 intentos.");
    await sees("El ayudante habría jugado");
    await audit();
  };
  await visit(app.browser, own.url, steps, { serviceWorkers: "allow" }).finally(own.close);
});

onPhone("six misses end a game, and a word that is refused costs none", async (player) => {
  const { page, open, keys, said, sees, button, audit } = player;
  await open(`bulls/word/en/letters/${DATE}`);
  await guess(player, "aeiou");
  await said("AEIOU is not in the word list.");
  await keys("Backspace ".repeat(5).trim());
  await guess(player, "fuzzy");
  await row(player, /^F absent/);
  await guess(player, "fuzzy");
  await said("You have tried FUZZY already.");
  const { y, height } = await page.getByRole("status").boundingBox();
  assert(y + height <= page.viewportSize().height, "the message is below the fold");
  await audit();
  await keys("Backspace ".repeat(5).trim());
  for (const word of ["jumpy", "vivid", "mummy", "queue", "puppy"]) {
    await guess(player, word);
    await row(player, new RegExp(`^${word[0]} (absent|in|else)`, "i"));
  }
  await said(`The word was ${PINNED.en.letters.toUpperCase()}.`);
  await sees("An earlier reply had ruled it out.");
  assert.equal(await button("Guess").count(), 0);
  await open(`day/${DATE}`);
  await sees("Look back");
});

play("two tabs share a game of counts, whose result gives no letter away", async (first) => {
  const second = await first.newTab();
  const { page, press, said } = first;
  for (const { open } of [second, first]) await open(`bulls/word/en/counts/${DATE}`);
  await press("Hint");
  await press("Suggest a guess");
  await said(/common words still fit\. Try [A-Z]{5}\./);
  await guess(first, "crane");
  await second.sees("1 bull, 0 cows");
  await second.audit();
  await guess(second, PINNED.en.counts);
  await said("Solved in 2 guesses.");
  await page.bringToFront();
  await press("Share");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(shared, /Daily, January 1\n.*1 hint\n[●○·]{5}\n●●●●●\nhttp/);
  await first.open("progress");
  await first.sees("The word · English · Bulls and cows");
});

inSpain("a word may be typed with its accents", async (player) => {
  const { page, open, keys } = player;
  await open(`bulls/word/daily?date=${DATE}`);
  await page.getByRole("textbox").fill("Riñón");
  await keys("Enter");
  await row(player, /^R [^,]+, I [^,]+, Ñ [^,]+, O [^,]+, N /);
});

onPhone("the solver narrows a game, and mends a mistyped mark", async (player) => {
  const { page, open, press, keys, said, sees, follow, audit } = player;
  const mark = (clue, at) =>
    page
      .getByRole("group", { name: `Clue ${clue}` })
      .getByRole("button")
      .nth(at);
  await open("bulls/word");
  await follow("Solver");
  await page.getByLabel("A guess of five letters").fill("Trace");
  await keys("Enter");
  // The reply of CRATE.
  for (const at of [0, 1, 1, 2, 2, 3, 4, 4]) await mark(1, at).tap();
  await page.reload();
  await said("then press Done");
  await press("Done");
  await said("The word is CRATE.");
  await page.getByLabel("A guess of five letters").fill("grate");
  await press("Add");
  const place = () => mark(2, 0).evaluate((tile) => tile.getBoundingClientRect().top + scrollY);
  const before = await place();
  await press("Done");
  await said("No word in the list fits.");
  await sees("Clue 1 is suspect");
  assert.equal(await place(), before);
  await audit();
  await page.getByRole("button", { name: "A in place, T in place, E in place" }).first().click();
  await said("The word is CRATE.");

  await open("bulls/word/solver?words=es&reply=counts&clues=sueño+4+0%0Adados+1+1");
  await sees(/^dueño$|DUEÑO/);
  await audit();
  await press("Back to my clues");
  await mark(2, 0).waitFor();
});

playWith({ expected: /Failed to load/ })(
  "a list that did not load is asked for again",
  async (player) => {
    const { page, open, press, said } = player;
    await page.route("**/words/*", (route) => route.fulfill({ status: 503, body: "Busy" }), {
      times: 1,
    });
    await open("bulls/word");
    await said("could not be loaded");
    await press("Try again");
    await said("Find the word in six guesses.");
  },
);
