/**
 * What survives a reload. Every key starts with the version of the format, so a release never
 * reads or overwrites what another version wrote. Each value is checked before it is used.
 */

import { useRef, useState } from "preact/hooks";
import { Store } from "./store";

const PREFIX = "cacumen.v1.";
/** Beyond this many games, the one that was played longest ago is forgotten. */
const MOST_GAMES = 200;

/** True once the browser has refused to store something. */
export const storageFailed = new Store(false);

export type Guard<T> = (value: unknown) => value is T;

export const isText: Guard<string> = (value) => typeof value === "string";
export const isFlag: Guard<boolean> = (value) => typeof value === "boolean";
export const isCount: Guard<number> = (value): value is number =>
  typeof value === "number" && Number.isInteger(value) && value >= 0;
export const oneOf =
  <const T>(choices: readonly T[]): Guard<T> =>
  (value): value is T =>
    choices.includes(value as T);
export const listOf =
  <T>(item: Guard<T>, length?: number): Guard<T[]> =>
  (value): value is T[] =>
    Array.isArray(value) && value.length === (length ?? value.length) && value.every(item);
export const shape =
  <T>(fields: { [K in keyof T]: Guard<T[K]> }): Guard<T> =>
  (value): value is T =>
    typeof value === "object" &&
    value !== null &&
    Object.entries<Guard<unknown>>(fields).every(([key, fits]) => fits(Reflect.get(value, key)));

export function load<T>(key: string, fits: Guard<T>): T | undefined {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return fits(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    storageFailed.set(true);
  }
}

/** A game that has been opened. Its progress is stored under `game.` and its path. */
export interface Entry {
  /** Its route, such as `sudoku/ID`. */
  path: string;
  /** The day whose puzzle it is, or empty. */
  date: string;
  state: "new" | "started" | "finished";
}

const isEntry = shape<Entry>({
  path: isText,
  date: isText,
  state: oneOf(["new", "started", "finished"]),
});

/** The games, from the latest. */
export const games = (): Entry[] => load("games", listOf(isEntry)) ?? [];

export const entry = (path: string): Entry =>
  games().find((game) => game.path === path) ?? { path, date: "", state: "new" };

/** Notes facts about a game, and makes it the latest. */
export function remember(path: string, facts: Partial<Entry> = {}): void {
  const all = [{ ...entry(path), ...facts }, ...games().filter((game) => game.path !== path)];
  for (const old of all.splice(MOST_GAMES)) localStorage.removeItem(`${PREFIX}game.${old.path}`);
  save("games", all);
}

export type Update<T> = (change: (value: T) => T | Promise<T>) => Promise<void>;

/**
 * State whose changes may wait for the engine. They are made in the order given, however fast
 * the player is, and one that the engine refuses, such as an illegal move, is dropped.
 */
export function useQueued<T>(first: T | (() => T), keep: (value: T) => void): [T, Update<T>] {
  const [value, setValue] = useState(first);
  const queue = useRef<Promise<T>>(Promise.resolve(value));
  const update: Update<T> = async (change) => {
    queue.current = queue.current.then(async (before) => {
      try {
        const after = await change(before);
        keep(after);
        setValue(after);
        return after;
      } catch {
        return before;
      }
    });
    await queue.current;
  };
  return [value, update];
}

/** State that is stored as it changes. It starts as `given`, else as stored, else as `fresh`. */
export function useSaved<T>(key: string, fits: Guard<T>, fresh: T, given?: T): [T, Update<T>] {
  return useQueued(
    () => given ?? load(key, fits) ?? fresh,
    (value) => save(key, value),
  );
}

/** Keeps the entry of the game on screen up to date. */
export function useEntry(path: string, started: boolean, finished: boolean): Entry {
  const state = finished ? "finished" : started ? "started" : "new";
  const noted = useRef<Entry | undefined>(undefined);
  if (noted.current?.state !== state) {
    noted.current = { ...entry(path), state };
    remember(path, { state });
  }
  return noted.current;
}
