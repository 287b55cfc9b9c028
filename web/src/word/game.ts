/** What is stored of a game against a secret word. */

import { gameKey } from "../storage/games";
import { isCount, isDay, isFlag, isText, listOf, optional, shape } from "../storage/guards";
import type { Slot } from "../storage/saved";
import { LENGTH } from "./lists";
import { isLang, isReply, type WordRules } from "./rules";

export const UNDER = "bulls/word";

export interface Turn {
  guess: string;
  bulls: number;
  cows: number;
  /** Where replies mark each letter: `2` right, `1` elsewhere, `0` absent. */
  pattern?: string | undefined;
}

export interface WordGame {
  turns: Turn[];
  resigned: boolean;
}

const isWordGame = shape<WordGame>({
  turns: listOf(
    shape<Turn>({ guess: isText, bulls: isCount, cows: isCount, pattern: optional(isText) }),
  ),
  resigned: isFlag,
});

/** What fixes a game's word. */
export interface Deal {
  rules: WordRules;
  /** A day or a seed. */
  deal: string;
  /** With a day: a name that has daily words of its own, as it is written in an ID. */
  series?: string | undefined;
}

export const idOf = ({ words, reply }: WordRules, deal: string, series = ""): string =>
  [words, reply, deal, series].filter(Boolean).join("/");

/** The deal of an ID, from its parts. */
export function dealIn([words, reply, deal, series]: string[]): Deal | undefined {
  if (!isLang(words) || !isReply(reply) || !deal) return undefined;
  return { rules: { words, reply }, deal, series: isDay(deal) ? series : undefined };
}

export const wordSlot = (id: string): Slot<WordGame> => ({
  key: gameKey(`${UNDER}/${id}`),
  fresh: { turns: [], resigned: false },
  read: (stored) => (isWordGame(stored) ? stored : undefined),
});

export const isWon = ({ turns }: WordGame): boolean => turns.at(-1)?.bulls === LENGTH;

export const clueOf = ({ guess, bulls, cows, pattern }: Turn): string =>
  `${guess} ${pattern ?? `${bulls} ${cows}`}`;
