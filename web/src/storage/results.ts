/** The first win of each puzzle. It outlives the game, and Restart does not touch it. */

import { dayAfter } from "../shell/days";
import { LEVELS, type Level } from "../shell/levels";
import { entry, games, remember } from "./games";
import {
  isCount,
  isDayOrEmpty,
  isFlag,
  isText,
  oneOf,
  optional,
  shape,
  soundItems,
} from "./guards";
import { load, save } from "./local";
import { fingerprint } from "./trail";

export interface Result {
  path: string;
  /** The day whose puzzle it is, or empty. */
  date: string;
  /** The day on which it was solved, or empty if that is not known. */
  day: string;
  /** The moment, in milliseconds since 1970. */
  at?: number | undefined;
  level?: Level | undefined;
  /** The names of its rules, with commas between, if it is a variant. */
  variant?: string | undefined;
  /** Absent unless the game was timed from its start. */
  seconds?: number | undefined;
  hints?: number | undefined;
  /** The moves, tries or guesses that it took. */
  score?: number | undefined;
  /** Whether the player had been shown the solution. */
  shown?: boolean | undefined;
}

export const isResult = shape<Result>({
  path: isText,
  date: isDayOrEmpty,
  day: isDayOrEmpty,
  at: optional(isCount),
  level: optional(oneOf(LEVELS)),
  variant: optional(isText),
  seconds: optional(isCount),
  hints: optional(isCount),
  score: optional(isCount),
  shown: optional(isFlag),
});

/** A puzzle that was won on two devices has both wins here, since each day counts for a streak. */
const wins = (): Result[] => soundItems(load("results"), isResult);

/** One result for each puzzle: its earliest. */
export function results(): Result[] {
  const latestFirst = wins().toReversed();
  return [...new Map(latestFirst.map((win) => [win.path, win])).values()].reverse();
}

export const resultOf = (path: string): Result | undefined =>
  wins().find((win) => win.path === path);

/** Adds the results of puzzles that have none yet. */
export function addResults(more: Result[]): void {
  const kept = wins();
  const known = new Set(kept.map(({ path }) => path));
  const added = more.filter(({ path }) => !known.has(path));
  if (added.length > 0) save("results", [...kept, ...added]);
}

/** Every win of both lists, once, from the earliest. */
export function mergedWins(one: Result[], other: Result[]): Result[] {
  const all = [...one, ...other];
  const dated = all.filter(({ date }) => date).sort((a, b) => b.date.localeCompare(a.date));
  const dates = new Map(dated.map(({ path, date }) => [path, date]));
  const byText = new Map(all.map((win) => [fingerprint({ ...win, date: "" }), win]));
  return [...byText]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, win]) => ({ ...win, date: win.date || (dates.get(win.path) ?? "") }))
    .sort((a, b) => a.day.localeCompare(b.day) || (a.at ?? 0) - (b.at ?? 0));
}

/** Notes that a puzzle is that of a day, even after it was won. */
export function noteDaily(path: string, date: string): void {
  if (!entry(path).date) remember(path, { date });
  const lacksDate = (win: Result) => win.path === path && !win.date;
  if (!wins().some(lacksDate)) return;
  const dated = wins().map((win) => (lacksDate(win) ? { ...win, date } : win));
  save("results", dated);
}

/** Games that were finished before there were results count too, unless they were given up. */
export function adoptOldWins(): void {
  const old = games().filter(
    ({ path, state, played }) =>
      state === "finished" && !played && !Reflect.get(Object(load(`game.${path}`)), "resigned"),
  );
  addResults(old.map(({ path, date }) => ({ path, date, day: date })));
}

/** Runs of days with a win. The present run lasts until a whole day has gone by without one. */
export function streaks(today: string): { present: number; longest: number } {
  const days = [...new Set(wins().map(({ day }) => day))].filter(Boolean).sort();
  const runs = new Map<string, number>();
  for (const day of days) runs.set(day, (runs.get(dayAfter(day, -1)) ?? 0) + 1);
  return {
    present: runs.get(today) ?? runs.get(dayAfter(today, -1)) ?? 0,
    longest: Math.max(0, ...runs.values()),
  };
}
