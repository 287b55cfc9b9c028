/** The options and results of `cacumen/bulls`. Codes are text, in the game's own symbols. */

import type { Dated, Made, Options, Seeded } from "./common.js";

/** 4 of `0-9` without repeats; 4 of `1-6` with; 5 of `1-8` with. */
export type Preset = "classic" | "mastermind" | "super";
/** How cows are counted. `per-slot` counts each misplaced symbol that is anywhere in the secret. */
export type Scoring = "standard" | "per-slot";
/** How a guess is chosen. */
export type Method = "knuth" | "parts" | "expected" | "entropy" | "simple" | "optimal";
/** How many clues of a riddle must be combined at once: one, two or more. */
export type Level = "easy" | "medium" | "hard";

interface Game {
  /** The game to start from (default: `classic`). */
  preset: Preset;
  /** The number of positions, up to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY` or `red,green,blue`. */
  symbols: string;
  /** Whether a symbol may stand more than once in a code. */
  repeats: boolean;
  /** The same as `repeats: false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. */
  blanks: boolean;
  /** Plays with these words only. */
  words: readonly string[];
  /** How cows are counted (default: `standard`). */
  scoring: Scoring;
}

interface Chosen extends Game {
  /** How guesses are chosen (default: `knuth`). */
  method: Method;
}

interface Kind extends Game {
  /** The level (default: `medium`). */
  level: Level;
  /** The version of the generator (default: 1). */
  generator: number;
}

/** The options of `score`, `rate` and `identify`. What is left open comes from the input. */
export type RulesOptions = Options<Game>;
/** The options of `solve`. */
export type SolveOptions = Options<
  Chosen & {
    /** Lists every candidate, not the first 100. */
    all: boolean;
    /** Settles a notation that is ambiguous (default: `auto`). */
    fromFormat: "auto" | "ab" | "bc";
  }
>;
/** The options of `strategy`. */
export type StrategyOptions = Options<
  Chosen & {
    /** The most guesses for any secret. */
    maxGuesses: number;
    /** Opens with this code. */
    first: string;
    /** Adds `guesses`: the game against this secret. */
    trace: string;
    /** Adds `hardest`. */
    hardest: boolean;
    /** Adds `tree`. */
    tree: boolean;
  }
>;
/** The options of `secret`. */
export type SecretOptions = Options<
  Game &
    Pick<Seeded, "seed"> & {
      /** Picks a secret that `rate` finds hard for people. */
      hard: boolean;
    }
>;
/** The options of `generate`. */
export type GenerateOptions = Options<Kind & Seeded>;
/** The options of `daily`. */
export type DailyOptions = Options<Kind & Dated>;

/** The rules in force. */
export interface Rules {
  /** The number of positions. */
  length: number;
  /** The symbols, in order. */
  symbols: string[];
  /** Whether a symbol may stand more than once in a code. */
  repeats: boolean;
  /** Whether codes that start with `0` are forbidden. */
  no_leading_zero: boolean;
  /** Whether a position may be empty. */
  blanks: boolean;
  /** How cows are counted. */
  scoring: Scoring;
  /** In a word game, the number of words. */
  words?: number;
}

interface Ruled {
  /** The rules in force. */
  rules: Rules;
}

interface Reply {
  /** Right symbols in the right place. */
  bulls: number;
  /** Right symbols in another place. */
  cows: number;
}

/** The answer of `score`. */
export interface Score extends Reply, Ruled {}

/** The answer of `solve`. The optional fields come when it is proven that no code fits. */
export interface Solution extends Ruled {
  /** How many codes fit every clue. */
  count: number;
  /** False if `count` is a lower bound. */
  exact: boolean;
  /** The first 100 candidates in order, or all of them. */
  candidates: string[];
  /** The guess to play next, unless no code fits. */
  next: string | null;
  /** Whether `next` came from a sample. */
  sampled: boolean;
  /** The symbols that each position may still hold. */
  positions: string[][];
  /** Sentences on what is wrong, and on anything that is not exact. */
  notes: string[];
  /** The lines, from 1, of the clues whose removal alone leaves a candidate. */
  suspects?: number[];
  /** For each suspect, the other replies that would fit, with the candidates that they leave. */
  corrections?: { line: number; clue: string; count: number }[];
  /** The lines of some clues that contradict each other, none of them needlessly. */
  conflict?: number[];
  /** Other readings under which every clue holds, with the candidates that they leave. */
  alternatives?: { change: "repeats" | Scoring | "leading-zero" | "swapped"; count: number }[];
  /** False if a large game ran out of work, so that these lists may lack something. */
  thorough?: boolean;
}

/** A strategy from some position on. */
export interface Tree {
  /** The guess to play here. */
  guess: string;
  /** What follows each reply but the winning one, keyed by `bulls,cows`. */
  next: Record<string, Tree>;
}

/** The answer of `strategy`. */
export interface Strategy extends Ruled {
  /** The method that was asked for. */
  method: Method;
  /** The opening guess. */
  first: string;
  /** Guesses over all secrets, the winning ones included. */
  total: number;
  /** The most guesses for one secret. */
  worst: number;
  /** How many secrets are found at guess 1, 2, … */
  distribution: number[];
  /** Whether a search proved that no strategy has a lower total. */
  proven: boolean;
  /** With `trace`, the guesses played against that secret. */
  guesses?: string[];
  /** With `hardest`, the secrets that take `worst` guesses. */
  hardest?: string[];
  /** With `tree`, the whole strategy. */
  tree?: Tree;
}

/** The answer of `rate`. */
export interface Rating extends Ruled {
  /** The secret. */
  secret: string;
  /** From 0 to 100. */
  heuristic: number;
  /** A sentence for each trait that earned points. */
  reasons: string[];
}

/** The answer of `identify`. */
export interface Identification extends Ruled {
  /** Whether no two codes give the same replies. */
  identifies: boolean;
  /** The codes of the game. */
  count: number;
  /** The codes whose replies no other code shares. */
  identified: number;
  /** The most codes that share their replies. */
  largest: number;
  /** Up to ten codes that share their replies. */
  confused: string[];
}

/** The answer of `secret`. */
export interface Secret {
  /** The code to guess. */
  secret: string;
  /** The seed, if one was drawn. */
  seed?: string;
}

/** One clue of a riddle, ready to print. */
export interface Row extends Reply {
  /** The symbols of the guess. */
  guess: string[];
  /** The counts as a sentence. */
  text: string;
}

/** A lock riddle: clues with exactly one answer. */
export interface Riddle extends Ruled {
  /** A short, URL-safe text that holds the riddle. */
  id: string;
  /** The clues, as lines `GUESS BULLS COWS`. */
  clues: string[];
  /** The one code that fits them. */
  answer: string;
  /** How hard it is. */
  level: Level;
  /** The clues again, in parts and in words. */
  rows: Row[];
}

/** A riddle from `generate` or `daily`. */
export interface Generated extends Riddle, Made {}
