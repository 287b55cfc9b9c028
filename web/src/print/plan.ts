/** A book's plan. It is stored as its TOML, so that keys which the screen has no field for are kept. */

import { parse, stringify } from "smol-toml";
import { isRecord } from "../storage/guards";

export type Table = Record<string, unknown>;
export type Plan = Table & { chapter: Table[] };

export const FIRST_PLAN = `title = "My first Sudoku"
paper = "8.5x11"

[[chapter]]
title = "Warming up"
puzzle = "sudoku"
size = 4
level = "easy"
n = 24
`;

/** `undefined` unless the text is TOML with a list of chapters. */
export function readPlan(text: string): Plan | undefined {
  try {
    const { chapter = [], ...top } = parse(text);
    return Array.isArray(chapter) && chapter.every(isRecord)
      ? { ...top, chapter: chapter as Table[] }
      : undefined;
  } catch {
    return undefined;
  }
}

export const writePlan = (plan: Plan): string => `${stringify(plan).trim()}\n`;

/** A table with some keys changed. One that is given as empty, false or `undefined` is taken out. */
export function changed<T extends Table>(table: T, change: Table): T {
  const isGone = ([key, value]: [string, unknown]) => key in change && !value;
  return Object.fromEntries(
    Object.entries({ ...table, ...change }).filter((entry) => !isGone(entry)),
  ) as T;
}

export const textOf = (table: Table | undefined, key: string): string => String(table?.[key] ?? "");

/** The plan, with a new seed if it has none, so that the plan that is saved makes the same book. */
export function seeded(text: string): string {
  const plan = readPlan(text);
  if (!plan || "seed" in plan) return text;
  const parts = Array.from(crypto.getRandomValues(new Uint32Array(2)), (it) => it.toString(36));
  return `seed = "${parts.join("")}"\n${text}`;
}
