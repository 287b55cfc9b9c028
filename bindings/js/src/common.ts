/** The types that all three puzzles share. */

/** The language of sentences and error messages. It never changes keys or identifiers. */
export type Lang = "en" | "es";

/** An inclusive range: `"20..30"`, `"20.."`, `"..30"` or `20`. */
export type Range = number | string;

/** What a call throws for bad input, or for a request that has no answer. */
export interface CacumenError extends Error {
  name: "CacumenError";
  /** `input` if the call was malformed; `no-answer` if it was well formed but cannot be met. */
  kind: "input" | "no-answer";
}

type Snake<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${Snake<Rest>}`
  : Name;

/** Each option may be left out, or be spelled in snake_case. Every verb also takes `lang`. */
export type Options<T = unknown> = { [K in keyof T]?: T[K] | undefined } & {
  [K in keyof T as Snake<K>]?: T[K] | undefined;
} & {
  /** The language of sentences and error messages (default: `en`). */
  lang?: Lang | undefined;
};

/** The options that every `generate` takes. */
export interface Seeded {
  /** Any text. Without it a seed is drawn, and each puzzle reports it as `seed`. */
  seed: string;
  /** How many puzzles (default: 1). The first k are those of `n: k`. */
  n: number;
}

/** The options that every `daily` takes. */
export interface Dated {
  /** The day, as `YYYY-MM-DD`, or a `Date` read in local time (default: today). */
  date: string | Date;
  /** A name that gives your app its own puzzles. */
  series: string;
}

/** The fields that every generated puzzle has. */
export interface Made {
  /** A short, URL-safe text that holds the puzzle. Any verb takes it as input. */
  id: string;
  /** The version of the generator. */
  generator: number;
  /** The day, if it is a daily puzzle. */
  date?: string;
  /** The seed of its batch, if one was drawn for it. */
  seed?: string;
}

/** A cell. Rows and columns count from 1. */
export interface Cell {
  /** The row, from the top. */
  row: number;
  /** The column, from the left. */
  col: number;
}
