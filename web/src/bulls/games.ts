/** What is stored of a lock and of a game against a secret. */

import { gameKey } from "../storage/games";
import { isCount, isFlag, isText, listOf, shape, withDefaults } from "../storage/guards";
import type { Slot } from "../storage/saved";

export const PRESETS = ["classic", "mastermind", "super"] as const;

export interface LockGame {
  struck: string[];
  /** How many symbols of the code were given away, as hints did in the first release. */
  revealed: number;
  /** How many degrees of hints have been asked for. */
  hints: number;
  tries: number;
  open: boolean;
}

const FRESH_LOCK: LockGame = { struck: [], revealed: 0, hints: 0, tries: 0, open: false };

export const lockSlot = (id: string): Slot<LockGame> => ({
  key: gameKey(`bulls/lock/${id}`),
  fresh: FRESH_LOCK,
  read: withDefaults(
    { hints: 0 },
    shape<LockGame>({
      struck: listOf(isText),
      revealed: isCount,
      hints: isCount,
      tries: isCount,
      open: isFlag,
    }),
  ),
});

export interface CodeGame {
  turns: { guess: string; bulls: number; cows: number }[];
  resigned: boolean;
}

const isCodeGame = shape<CodeGame>({
  turns: listOf(shape({ guess: isText, bulls: isCount, cows: isCount })),
  resigned: isFlag,
});

/** `id` is the preset, a slash and the seed. */
export const codeSlot = (id: string): Slot<CodeGame> => ({
  key: gameKey(`bulls/play/${id}`),
  fresh: { turns: [], resigned: false },
  read: (stored) => (isCodeGame(stored) ? stored : undefined),
});

export const turnsOf = ({ turns }: CodeGame) =>
  turns.map((turn) => ({ ...turn, guess: [...turn.guess] }));
