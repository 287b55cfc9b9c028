/** Frozen: the word that a game's link stands for. */

import type { Engines } from "../engine/worker";
import { isDay } from "../storage/guards";
import type { Lists } from "./lists";
import { optionsOf, type WordRules } from "./rules";

const DAY_MS = 86_400_000;

/**
 * `key` is a day or a seed. The days go round the list, so no word comes back before all have had
 * their turn. The two kinds of reply are half a round apart, so that neither gives the other away.
 */
export async function secretOf(
  { bulls }: Engines,
  rules: WordRules,
  key: string,
  { secrets }: Lists,
): Promise<string> {
  if (!isDay(key)) {
    return (await bulls.secret({ ...optionsOf(rules), words: secrets, seed: key })).secret;
  }
  const lead = rules.reply === "counts" ? secrets.length >> 1 : 0;
  return secrets.at((Date.parse(key) / DAY_MS + lead) % secrets.length) ?? "";
}
