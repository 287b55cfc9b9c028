/** The first win of each puzzle. It outlives the game, and Restart does not touch it. */

import { dayAfter } from "../shell/days";
import { LEVELS, type Level } from "../shell/levels";
import { games } from "./games";
import { isCount, isDayOrEmpty, isText, oneOf, optional, shape, soundItems } from "./guards";
import { load, save } from "./local";

export interface Result {
  path: string;
  /** The day whose puzzle it is, or empty. */
  date: string;
  /** The day on which it was solved, or empty if that is not known. */
  day: string;
  level?: Level | undefined;
  /** The names of its rules, with commas between, if it is a variant. */
  variant?: string | undefined;
  /** Absent unless the game was timed from its start. */
  seconds?: number | undefined;
  hints?: number | undefined;
}

export const isResult = shape<Result>({
  path: isText,
  date: isDayOrEmpty,
  day: isDayOrEmpty,
  level: optional(oneOf(LEVELS)),
  variant: optional(isText),
  seconds: optional(isCount),
  hints: optional(isCount),
});

export const results = (): Result[] => soundItems(load("results"), isResult);

/** Adds the results of puzzles that have none yet. */
export function addResults(more: Result[]): void {
  const kept = results();
  const known = new Set(kept.map(({ path }) => path));
  const added = more.filter(({ path }) => !known.has(path));
  if (added.length > 0) save("results", [...kept, ...added]);
}

/** Games that were finished before there were results count too, unless they were given up. */
export function adoptOldWins(): void {
  const wins = games().filter(
    ({ path, state, played }) =>
      state === "finished" && !played && !Reflect.get(Object(load(`game.${path}`)), "resigned"),
  );
  addResults(wins.map(({ path, date }) => ({ path, date, day: date })));
}

/** Runs of days with a win. The present run lasts until a whole day has gone by without one. */
export function streaks(all: Result[], today: string): { present: number; longest: number } {
  const days = [...new Set(all.map(({ day }) => day).filter(Boolean))].sort();
  const runs = new Map<string, number>();
  for (const day of days) runs.set(day, (runs.get(dayAfter(day, -1)) ?? 0) + 1);
  return {
    present: runs.get(today) ?? runs.get(dayAfter(today, -1)) ?? 0,
    longest: Math.max(0, ...runs.values()),
  };
}
