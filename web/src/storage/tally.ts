/** What a game has cost so far. Neither Undo nor Restart gives it back. */

import { gameKey, tallyKey } from "./games";
import { isCount, isFlag, optional, shape } from "./guards";
import { load, save } from "./local";

export interface Tally {
  seconds: number;
  hints: number;
  /** False if some of the game was played where it was not counted. */
  whole: boolean;
  /** When the last second was counted, so that two windows do not both count it. */
  ticked: number;
  /** Whether the player has been shown the solution. */
  shown?: boolean | undefined;
}

export const isTally = shape<Tally>({
  seconds: isCount,
  hints: isCount,
  whole: isFlag,
  ticked: isCount,
  shown: optional(isFlag),
});

export function tallyOf(path: string): Tally {
  const stored = load(tallyKey(path));
  if (isTally(stored)) return stored;
  return { seconds: 0, hints: 0, whole: load(gameKey(path)) === undefined, ticked: 0 };
}

export function amendTally(path: string, change: Partial<Tally> = {}): void {
  save(tallyKey(path), { ...tallyOf(path), ...change });
}

export const countHint = (path: string): void =>
  amendTally(path, { hints: tallyOf(path).hints + 1 });

export const noteSolutionShown = (path: string): void => amendTally(path, { shown: true });

export function tick(path: string): void {
  const { seconds, ticked } = tallyOf(path);
  const now = Date.now();
  if (Math.abs(now - ticked) >= 900) amendTally(path, { seconds: seconds + 1, ticked: now });
}

/** Two copies of a game may share their start, so their costs cannot be added up. */
export const mergedTally = (one: Tally, other: Tally): Tally => ({
  seconds: Math.max(one.seconds, other.seconds),
  hints: Math.max(one.hints, other.hints),
  whole: one.whole && other.whole,
  ticked: Math.max(one.ticked, other.ticked),
  shown: one.shown || other.shown || undefined,
});
