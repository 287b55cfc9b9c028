// How many guesses the word solver needs for the commonest words of a language.
//
//     npm run bench-words -- es FILE
//
// FILE has a word a line, from the commonest. Those that the game does not accept are passed over.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as bulls from "cacumen/bulls";
import { source } from "./modules.js";
import { SITE } from "./support.js";

const WORDS = 1000;
const [lang, file] = process.argv.slice(2);

const { advise } = await source("word/advice.ts");
const { listsIn } = await source("word/lists.ts");
const { optionsOf } = await source("word/rules.ts");
const { wordIn } = await source("word/sheet.ts");
const lists = listsIn(readFileSync(join(SITE, `words/${lang}.txt`), "utf8"));
const options = optionsOf({ words: lang, reply: "letters" });

const ranked = readFileSync(file, "utf8").match(/^\p{L}{5}$/gmu);
const accepted = new Set(lists.all);
const folded = new Set(ranked.map((word) => wordIn(word, lang)));
const secrets = [...folded].filter((word) => accepted.has(word)).slice(0, WORDS);

const advised = new Map();
async function guessAfter(clues) {
  if (!advised.has(clues.join())) {
    const { next, all } = await advise({ bulls }, lists, clues, options);
    advised.set(clues.join(), next ?? all.candidates[0]);
  }
  return advised.get(clues.join());
}

async function guessesFor(secret) {
  const clues = [];
  for (;;) {
    const guess = await guessAfter(clues);
    if (guess === secret) return clues.length + 1;
    clues.push(`${guess} ${(await bulls.score(secret, guess, options)).pattern}`);
  }
}

const counts = [];
for (const secret of secrets) counts.push(await guessesFor(secret));
const missed = secrets.filter((_, at) => counts[at] > 6);
console.log({
  words: secrets.length,
  "within six": secrets.length - missed.length,
  mean: counts.reduce((sum, count) => sum + count) / counts.length,
  most: Math.max(...counts),
  first: await guessAfter([]),
  missed,
});
