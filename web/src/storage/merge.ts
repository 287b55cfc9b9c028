/**
 * Adds a profile from elsewhere to the one that is stored. Each kind of thing has one rule, which
 * loses nothing whichever profile is the stored one, and adds nothing the second time.
 */

import { isBook } from "./books";
import { type Entry, gameKey, games, gamesIn, keepGames, tallyKey, viewKey } from "./games";
import { type Guard, isRecord, isText, soundItems } from "./guards";
import { load, remove, save } from "./local";
import { adoptOldWins, isResult, mergedWins } from "./results";
import { isTally, mergedTally } from "./tally";
import { fingerprint, isTrail, stacked, trailKey, valuesOf, type Work } from "./trail";

/** Stored values by their keys. */
export type Profile = Record<string, unknown>;

/** How many things of each kind were new here. */
export interface Arrivals {
  games: number;
  wins: number;
  lessons: number;
  drafts: number;
  books: number;
  /** The games and drafts of which there are now two copies, one Undo apart. */
  doubles: number;
}

type Outcome = "nothing" | "new" | "double";

function workAt(key: string, read: (key: string) => unknown): Work | undefined {
  const value = read(key);
  const trail = read(trailKey(key));
  return value === undefined ? undefined : { value, trail: isTrail(trail) ? trail : undefined };
}

function keepWork(key: string, { value, trail }: Work): void {
  save(key, value);
  if (trail) save(trailKey(key), trail);
  else remove(trailKey(key));
}

const hasHad = (work: Work, { value }: Work): boolean =>
  valuesOf(work).map(fingerprint).includes(fingerprint(value));

/** Work: one copy is on top, and the other one Undo away. */
function mergeWork(
  key: string,
  profile: Profile,
  isTheirsOnTop: (ours: Work, theirs: Work) => boolean,
): Outcome {
  const ours = workAt(key, load);
  const theirs = workAt(key, (key) => profile[key]);
  if (!theirs) return "nothing";
  if (!ours) {
    keepWork(key, theirs);
    return "new";
  }
  const [top, under] = isTheirsOnTop(ours, theirs) ? [theirs, ours] : [ours, theirs];
  keepWork(key, stacked(top, under));
  if (!hasHad(top, under)) return "double";
  return fingerprint(top.value) === fingerprint(ours.value) ? "nothing" : "new";
}

/** A draft has no date, so theirs goes on top only if it carries ours further. */
const carriesOn = (ours: Work, theirs: Work): boolean =>
  hasHad(theirs, ours) && !hasHad(ours, theirs);

/** Whether their copy of a game was played later. One that was only opened never is. */
function isLater(theirs: Entry, ours: Entry | undefined, profile: Profile): boolean {
  const key = gameKey(theirs.path);
  if (!ours || load(key) === undefined) return !ours || key in profile;
  return key in profile && (theirs.played ?? 0) > (ours.played ?? 0);
}

function mergeGames(profile: Profile): Outcome[] {
  const listed = new Map(games().map((game) => [game.path, game]));
  const outcomes = gamesIn(profile.games, Object.keys(profile)).map((theirs) => {
    const { path } = theirs;
    const ours = listed.get(path);
    const isOnTop = isLater(theirs, ours, profile);
    const [top, under] = isOnTop || !ours ? [theirs, ours] : [ours, theirs];
    const outcome = mergeWork(gameKey(path), profile, () => isOnTop);
    listed.set(path, {
      ...top,
      date: top.date || (under?.date ?? ""),
      level: top.level ?? under?.level,
      dismissed: top.dismissed && (under?.state !== "started" || under.dismissed),
      doubled: outcome === "double" || top.doubled || under?.doubled,
    });
    if (isOnTop && viewKey(path) in profile) save(viewKey(path), profile[viewKey(path)]);
    return outcome;
  });
  keepGames([...listed.values()].sort((a, b) => (b.played ?? 0) - (a.played ?? 0)));
  return outcomes;
}

function mergeTally(key: string, theirs: unknown): void {
  const ours = load(key);
  if (isTally(theirs)) save(key, isTally(ours) ? mergedTally(ours, theirs) : theirs);
}

/** A list: every item of both, once. It gives how many are new. */
function mergeList<T>(
  key: string,
  profile: Profile,
  fits: Guard<T>,
  merged: (ours: T[], theirs: T[]) => T[],
): number {
  const ours = soundItems(load(key), fits);
  const all = merged(ours, soundItems(profile[key], fits));
  if (all.length > 0) save(key, all);
  return all.length - ours.length;
}

const union = <T>(one: T[], other: T[]): T[] => [
  ...new Map([...one, ...other].map((item) => [fingerprint(item), item])).values(),
];

/** Settings belong to a device, so theirs only fill in what was never chosen here. */
function mergeSettings(theirs: unknown): void {
  if (isRecord(theirs)) save("settings", { ...theirs, ...Object(load("settings")) });
}

export function merge(profile: Profile): Arrivals {
  const keysUnder = (start: string) => Object.keys(profile).filter((key) => key.startsWith(start));
  for (const key of keysUnder(tallyKey(""))) mergeTally(key, profile[key]);
  const wins = mergeList("results", profile, isResult, mergedWins);
  const played = mergeGames(profile);
  const drafts = keysUnder("draft.").map((key) => mergeWork(key, profile, carriesOn));
  const lessons = mergeList("learnt", profile, isText, union);
  const books = mergeList("books", profile, isBook, (ours, theirs) =>
    union(ours, theirs).sort((a, b) => b.made - a.made),
  );
  mergeSettings(profile.settings);
  adoptOldWins();

  const news = (outcomes: Outcome[]) => outcomes.filter((outcome) => outcome !== "nothing").length;
  const doubles = [...played, ...drafts].filter((outcome) => outcome === "double").length;
  return { games: news(played), wins, lessons, drafts: news(drafts), books, doubles };
}
