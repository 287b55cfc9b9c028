/** What the clues of a word game leave, and which word to play next. */

import type { Solution, SolveOptions } from "cacumen/bulls";
import type { Engines } from "../engine/worker";
import type { Lists } from "./lists";

/** With this few common words left, the rare ones count too in choosing a guess. */
const FEW = 2;

export interface Found {
  /** Among every word, since another game's secret may be any. It has the suspect clues. */
  all: Solution;
  common: string[];
  rare: string[];
  next: string | null;
}

export async function advise(
  { bulls }: Pick<Engines, "bulls">,
  lists: Lists,
  clues: string[],
  options: SolveOptions,
): Promise<Found> {
  const listing = { ...options, words: lists.all, method: "simple", all: true } as const;
  const all = await bulls.solve(clues, listing);
  const isCommon = new Set(lists.common);
  const common = all.candidates.filter((word) => isCommon.has(word));
  const rare = all.candidates.filter((word) => !isCommon.has(word));
  const found = (next: string | null) => ({ all, common, rare, next });
  if (all.count < 2) return found(null);

  const best = async (words: string[], guesses: string[]) =>
    (await bulls.solve(clues, { ...options, words, guesses, method: "entropy" })).next;
  const isPolite = new Set(lists.polite);
  const polite = all.candidates.filter((word) => isPolite.has(word));
  if (common.length > FEW) return found(await best(common, lists.polite));
  if (common.length > 0) return found(await best(common, []));
  return found(await best(polite.length > 0 ? polite : rare, lists.polite));
}
