/** The list of games that have been opened. A game's progress is stored under `gameKey`. */

import { LEVELS, type Level } from "../shell/levels";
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
import { keys, load, remove, save } from "./local";
import { trailKey } from "./trail";

/** How many games are kept of those that were only opened, and of those over or dismissed. */
const MOST = { opened: 30, closed: 200 };
/** How many of the latter can still be undone. Trails take most of the little room that there is. */
const MOST_CLOSED_TRAILS = 30;

export interface Entry {
  /** Its route, such as `sudoku/ID`. */
  path: string;
  /** The day whose puzzle it is, or empty. */
  date: string;
  state: "new" | "started" | "finished";
  level?: Level | undefined;
  /** When it last changed, in milliseconds since 1970. */
  played?: number | undefined;
  /** Whether the player has taken it off the list of unfinished games. */
  dismissed?: boolean | undefined;
  /** Whether its trail holds another copy, from an import. Then it is never dropped. */
  doubled?: boolean | undefined;
}

const isEntry = shape<Entry>({
  path: isText,
  date: isDayOrEmpty,
  state: oneOf(["new", "started", "finished"]),
  level: optional(oneOf(LEVELS)),
  played: optional(isCount),
  dismissed: optional(isFlag),
  doubled: optional(isFlag),
});

export const gameKey = (path: string): string => `game.${path}`;
export const tallyKey = (path: string): string => `tally.${path}`;
export const viewKey = (path: string): string => `view.${path}`;
/** Every key that belongs to a game. */
const keysOf = (path: string): string[] => [
  gameKey(path),
  trailKey(gameKey(path)),
  tallyKey(path),
  viewKey(path),
];

/** The games of a stored list. One whose entry was damaged is found again by its key. */
export function gamesIn(list: unknown, keys: string[]): Entry[] {
  const listed = soundItems(list, isEntry);
  const known = new Set(listed.map(({ path }) => gameKey(path)));
  const lost = keys.filter((key) => key.startsWith(gameKey("")) && !known.has(key));
  const found = (key: string): Entry => ({
    path: key.slice(gameKey("").length),
    date: "",
    state: "started",
  });
  return [...listed, ...lost.map(found)];
}

/** The games, from the latest. */
export const games = (): Entry[] => gamesIn(load("games"), keys());

export const entry = (path: string): Entry =>
  games().find((game) => game.path === path) ?? { path, date: "", state: "new" };

export const isUnfinished = (game: Entry): boolean => game.state === "started" && !game.dismissed;

/** Stores the list, less the oldest of each sort that has too many. No game in play is dropped. */
export function keepGames(all: Entry[]): void {
  const room = { ...MOST };
  const stays = (game: Entry) => {
    if (isUnfinished(game) || game.doubled) return true;
    const wasPlayed = game.state !== "new" || game.played !== undefined;
    if (wasPlayed && MOST.closed - room.closed >= MOST_CLOSED_TRAILS)
      remove(trailKey(gameKey(game.path)));
    if (room[wasPlayed ? "closed" : "opened"]-- > 0) return true;
    keysOf(game.path).forEach(remove);
    return false;
  };
  save("games", all.filter(stays));
}

/** Notes facts about a game, and makes it the latest. */
export function remember(path: string, facts: Partial<Entry> = {}): void {
  keepGames([{ ...entry(path), ...facts }, ...games().filter((game) => game.path !== path)]);
}

export function setDismissed(path: string, dismissed: boolean): void {
  const marked = games().map((game) => (game.path === path ? { ...game, dismissed } : game));
  save("games", marked);
}
