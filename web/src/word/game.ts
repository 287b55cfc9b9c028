/** What is stored of a game against a secret word. */

import { gameKey } from "../storage/games";
import { isCount, isFlag, isText, listOf, optional, shape } from "../storage/guards";
import type { Slot } from "../storage/saved";
import { LENGTH } from "./lists";
import type { WordRules } from "./rules";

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

/** `key` is a day or a seed. */
export const idOf = ({ words, reply }: WordRules, key: string): string =>
  `${words}/${reply}/${key}`;

export const wordSlot = (id: string): Slot<WordGame> => ({
  key: gameKey(`${UNDER}/${id}`),
  fresh: { turns: [], resigned: false },
  read: (stored) => (isWordGame(stored) ? stored : undefined),
});

export const isWon = ({ turns }: WordGame): boolean => turns.at(-1)?.bulls === LENGTH;

export const clueOf = ({ guess, bulls, cows, pattern }: Turn): string =>
  `${guess} ${pattern ?? `${bulls} ${cows}`}`;
