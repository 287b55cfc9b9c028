// Generated from bindings/calls by `cargo xtask types`. Do not edit it.

/** Bulls and Cows, and Mastermind. Codes are text, in the game's own symbols. */

import type { Options } from "./common.js";
import { call } from "./engine.js";
import { adopt } from "./loader.js";

export type { ErrorCode } from "./codes.js";
export type { CacumenError } from "./common.js";

/**
 * Load the WebAssembly from `source`, where the package cannot find its own. That is the file
 * `cacumen/bulls.wasm` as a URL, bytes, a `Response` or a `WebAssembly.Module`, or a promise of
 * one. Calls that are made meanwhile wait for it.
 */
export function init(source: string | object): Promise<void> {
  return adopt(source);
}

/** A well-known game, as a base for the other options. */
export type Preset = "classic" | "mastermind" | "super";

/** What a reply tells, and how cows are counted when symbols repeat. */
export type Scoring = "standard" | "per-slot" | "wordle";

/** The language of sentences. It never changes keys, identifiers or puzzles. */
export type Lang = "en" | "es";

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
  /** How a guess is answered. */
  scoring: Scoring;
  /** In a word game, the number of words. */
  words?: number;
}

/** What a secret answers to a guess. */
export interface Score {
  /** Right symbols in the right place. */
  bulls: number;
  /** Right symbols in another place. */
  cows: number;
  /** Under Wordle's scoring, a digit for each position: `2` right, `1` elsewhere, `0` absent. */
  pattern?: string;
  /** The rules in force. */
  rules: Rules;
}

/** Clues: text with a line `GUESS BULLS COWS` for each, a list of such lines, or an ID. */
export type Input = string | readonly string[];

/** How the next guess is chosen. */
export type Method = "knuth" | "parts" | "expected" | "entropy" | "simple" | "optimal";

/** A notation to assume where the clues do not show it. */
export type Format = "auto" | "ab" | "bc";

/** A reply that would fit in the place of a suspect's. */
export interface Correction {
  /** The suspect's line. */
  line: number;
  /** The corrected clue, as `GUESS BULLS COWS` or `GUESS PATTERN`. */
  clue: string;
  /** The candidates that it would leave; a lower bound in a large game. */
  count: number;
}

/** Another reading of the same clues. */
export type Change = "repeats" | "standard" | "per-slot" | "leading-zero" | "swapped";

/** A reading under which every clue holds. */
export interface Alternative {
  /** What differs. */
  change: Change;
  /** The candidates that it would leave; a lower bound in a large game. */
  count: number;
}

/** What the clues leave. */
export interface Solution {
  /** How many codes fit every clue. */
  count: number;
  /** False if `count` is a lower bound, which is at most 2^53 − 1. */
  exact: boolean;
  /** The first 100 candidates in order, or all of them. */
  candidates: string[];
  /** The guess to play next, unless no code fits. */
  next: string | null;
  /** Whether `next` came from a sample of the candidates or of the guesses. */
  sampled: boolean;
  /** The symbols that each position may still hold. One symbol means that it is certain. */
  positions: string[][];
  /** The lines of the clues whose removal alone leaves a candidate. */
  suspects?: number[];
  /** For each suspect, the other replies that would fit, the nearest first. */
  corrections?: Correction[];
  /** The lines of some clues that contradict each other, none of them needlessly. */
  conflict?: number[];
  /** False if a large game ran out of work, so that these lists may lack something. */
  thorough?: boolean;
  /**
   * If no code fits, the other readings under which every clue holds. Otherwise the reading with
   * repeats, if they were only assumed away and more codes fit with them.
   */
  alternatives?: Alternative[];
  /** Sentences on the diagnosis, and on any count or suggestion that is not exact. */
  notes: string[];
  /** Each clue as it was read: `GUESS BULLS COWS`, or `GUESS PATTERN`. */
  clues: string[];
  /** The rules in force. */
  rules: Rules;
}

/** One inference of an explanation. */
export interface Line {
  /**
   * 0, and one more inside each supposition or case. The line before a deeper one sums up those
   * that follow it, so they can be folded under it.
   */
  depth: number;
  /** The inference, in words. */
  text: string;
}

/** One deduction. It follows from the rules, its own clues and the notes before it. */
export interface Step {
  /** The clues that it uses, numbered from 1. It does not follow from fewer. */
  clues: number[];
  /** The argument, in words. */
  text: string;
  /** The same, one inference a line. */
  lines: Line[];
  /** The symbols that each position may still hold after it. Empty until the move is revealed. */
  positions: string[][];
  /** The symbols known to be in the code after it. Empty until the move is revealed. */
  present: string[];
}

/** The answer of `steps`. */
export interface Steps {
  /** How many codes fit the clues. There are steps only if there is exactly one. */
  count: number;
  /** That code. */
  answer: string | null;
  /** The deductions that lead to it, in order. */
  steps: Step[];
  /** The rules in force. */
  rules: Rules;
}

/** How much of a step a hint gives away. Each degree includes those before it. */
export type Reveal = "clues" | "reason" | "move";

/** The answer of `hint`. */
export interface Hint {
  /** How many codes fit the clues. */
  count: number;
  /** The whole hint in words. */
  text: string;
  /** The step that was asked for, if exactly one code fits. */
  steps: Step[];
  /** If several fit: the symbols that each position may still hold. */
  positions: string[][];
  /** If several fit: the symbols that all of them have. */
  present: string[];
  /** The rules in force. */
  rules: Rules;
}

/** The answer of `check`. */
export interface Verdict {
  /** Whether it is a code of the game that fits every clue. Others may fit too. */
  correct: boolean;
  /** The share of the clues that it fits, or 0 if it cannot be read as a code of the game. */
  score: number;
  /** The verdict in words, with the first fault. */
  text: string;
  /** The numbers of the clues that it does not fit, from 1. */
  broken: number[];
}

/** One clue of a finished game. */
export interface Turn {
  /** The clue, as `GUESS BULLS COWS`. */
  clue: string;
  /** The candidates before it. */
  before: number;
  /** The candidates after it. */
  after: number;
  /** False if either count is a lower bound. */
  exact: boolean;
  /**
   * What it told, log2(before / after), to two decimals; `null` unless both are exact and above 0.
   */
  bits: number | null;
  /** Whether the guess could have been the secret. */
  possible: boolean;
  /** What the method would have guessed. */
  suggested: string | null;
}

/** A decision tree: a guess, and what to do after each reply that does not win. */
export interface Tree {
  /** The guess to play here. */
  guess: string;
  /** What follows each reply but the winning one, keyed by `bulls,cows` or by its pattern. */
  next: Record<string, Tree>;
}

/** How a method does against every secret of a game. */
export interface Strategy {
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
  /**
   * Whether a finished search proved that no strategy has a lower total, given the options `first`,
   * `max_guesses` and `hard_mode`.
   */
  proven: boolean;
  /**
   * From the optimal method, a total that no such strategy can beat. It is `total` if that is
   * proven.
   */
  lower_bound?: number;
  /** With `resume`, what a stopped search needs to go on. */
  state?: string;
  /** With `trace`, the guesses played against that secret. */
  guesses?: string[];
  /** With `hardest`, the secrets that take `worst` guesses, in order. */
  hardest?: string[];
  /** With `tree`, the whole strategy. */
  tree?: Tree;
  /** The rules in force. */
  rules: Rules;
}

/** How hard a secret is likely to be for a person: a rule of thumb, not fitted to any data. */
export interface Rating {
  /** The secret. */
  secret: string;
  /** From 0 to 100: up to 35 for repeats, 45 for symbols tried late, and 20 for a pattern. */
  heuristic: number;
  /** A sentence for each trait that earned points. */
  reasons: string[];
  /** The rules in force. */
  rules: Rules;
}

/** How well a fixed set of guesses tells the codes of a game apart. */
export interface Identification {
  /** Whether no two codes give the same replies. */
  identifies: boolean;
  /** The codes of the game. */
  count: number;
  /** The codes whose replies no other code shares. */
  identified: number;
  /** The most codes that share their replies. */
  largest: number;
  /** Up to ten codes that share their replies; empty if there are none. */
  confused: string[];
  /** The rules in force. */
  rules: Rules;
}

/** The answer of `secret`. */
export interface Secret {
  /** The code to guess. */
  secret: string;
  /** The seed, if one was drawn for it. */
  seed?: string;
}

/**
 * How many clues must be combined at once, by a solver who notes only which symbols each position
 * may hold and how often each symbol may occur. Under Wordle's scoring, how many positions no clue
 * marks as right: up to a third, up to two thirds, or more.
 */
export type Level = "easy" | "medium" | "hard";

/** An order for puzzles, in place of that in which their seed gives them. */
export type Order = "rising";

/** One clue of a riddle, ready to print. */
export interface Row {
  /** The symbols of the guess. */
  guess: string[];
  /** Right symbols in the right place. */
  bulls: number;
  /** Right symbols in another place. */
  cows: number;
  /** Under Wordle's scoring, a digit for each position: `2` right, `1` elsewhere, `0` absent. */
  pattern?: string;
  /** The reply as a sentence. */
  text: string;
}

/** A riddle and its facts. */
export interface Riddle {
  /** Holds the rules and the clues. */
  id: string;
  /** The clues, as lines `GUESS BULLS COWS` or `GUESS PATTERN`. */
  clues: string[];
  /** The one code that fits them. */
  answer: string;
  /** How hard it is. */
  level: Level;
  /** The clues again, in parts and in words. */
  rows: Row[];
  /** The version of the generator, unless the riddle was opened from an ID. */
  generator?: number;
  /** The day of a daily riddle. */
  date?: string;
  /** The rules in force. */
  rules: Rules;
  /** The seed, if one was drawn for it. */
  seed?: string;
}

/** The options of `score`. */
export type ScoreOptions = Options<{
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /** More words, which may be played but are never the secret. */
  guesses: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Score a guess against a secret. */
export function score(secret: string, guess: string, options?: ScoreOptions): Promise<Score> {
  return call("score", {secret, guess}, options);
}

/** The options of `solve`. */
export type SolveOptions = Options<{
  /** Lists every candidate, not the first 100. Default: `false`. */
  all: boolean;
  /** How the next guess is chosen. Default: `"knuth"`. */
  method: Method;
  /**
   * The next guess is one that could be the secret. Under Wordle's scoring, it need only keep every
   * `2` in its place, and hold every symbol that was shown. Default: `false`.
   */
  hardMode: boolean;
  /**
   * Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in `bc`. Default:
   * `"auto"`.
   */
  fromFormat: Format;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /** More words, which may be played but are never the secret. */
  guesses: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Find the codes that fit some clues and the guess to play next, or the suspect clues. */
export function solve(clues: Input, options?: SolveOptions): Promise<Solution> {
  return call("solve", {clues}, options);
}

/** The options of `steps`. */
export type StepsOptions = Options<{
  /**
   * Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in `bc`. Default:
   * `"auto"`.
   */
  fromFormat: Format;
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /** More words, which may be played but are never the secret. */
  guesses: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Explain clues that have one answer, always with as few at a time as will do. */
export function steps(clues: Input, options?: StepsOptions): Promise<Steps> {
  return call("steps", {clues}, options);
}

/** The options of `hint`. */
export type HintOptions = Options<{
  /** How much of the step to give away. Default: `"move"`. */
  reveal: Reveal;
  /** Which step of the solution, counted from 1. Default: `1`. */
  step: number;
  /**
   * Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in `bc`. Default:
   * `"auto"`.
   */
  fromFormat: Format;
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /** More words, which may be played but are never the secret. */
  guesses: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Give a step towards the answer of some clues, or what is certain if several codes fit. */
export function hint(clues: Input, options?: HintOptions): Promise<Hint> {
  return call("hint", {clues}, options);
}

/** The options of `check`. */
export type CheckOptions = Options<{
  /**
   * Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in `bc`. Default:
   * `"auto"`.
   */
  fromFormat: Format;
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /** More words, which may be played but are never the secret. */
  guesses: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Mark an answer, which may be any text: a verdict, a score and the first fault. */
export function check(clues: Input, answer: string | readonly string[] | readonly (readonly number[])[], options?: CheckOptions): Promise<Verdict> {
  return call("check", {clues, answer}, options);
}

/** The options of `review`. */
export type ReviewOptions = Options<{
  /** Lists every candidate, not the first 100. Default: `false`. */
  all: boolean;
  /** How the next guess is chosen. Default: `"knuth"`. */
  method: Method;
  /**
   * The next guess is one that could be the secret. Under Wordle's scoring, it need only keep every
   * `2` in its place, and hold every symbol that was shown. Default: `false`.
   */
  hardMode: boolean;
  /**
   * Settles a notation that is ambiguous: a lone B counts cows in `ab`, and bulls in `bc`. Default:
   * `"auto"`.
   */
  fromFormat: Format;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /** More words, which may be played but are never the secret. */
  guesses: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Replay the clues of a game in order, beside the guesses that a method would make. */
export function review(clues: Input, options?: ReviewOptions): Promise<Turn[]> {
  return call("review", {clues}, options);
}

/** The options of `strategy`. */
export type StrategyOptions = Options<{
  /** How guesses are chosen. Default: `"knuth"`. */
  method: Method;
  /**
   * The most guesses for any secret. The method `optimal` searches within this limit; any other
   * fails if it passes it.
   */
  maxGuesses: number;
  /**
   * Each guess is one that could be the secret. Under Wordle's scoring, it need only keep every `2`
   * in its place, and hold every symbol that was shown. Default: `false`.
   */
  hardMode: boolean;
  /** Opens with this code. */
  first: string;
  /** Adds the guesses of the game against this secret. */
  trace: string;
  /** Adds the secrets that take longest. Default: `false`. */
  hardest: boolean;
  /** Adds `tree` to the answer: the whole strategy. Default: `false`. */
  tree: boolean;
  /**
   * The `state` of a stopped search for the optimal strategy, to go on from. An empty text starts a
   * search that gives its `state` if it is stopped.
   */
  resume: string;
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /** More words, which may be played but are never the secret. */
  guesses: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Play a method against every secret of a game. */
export function strategy(options?: StrategyOptions): Promise<Strategy> {
  return call("strategy", {}, options);
}

/** The options of `rate`. */
export type RateOptions = Options<{
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /** More words, which may be played but are never the secret. */
  guesses: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Rate a secret on the traits that slow people down. It is a rule of thumb. */
export function rate(secret: string, options?: RateOptions): Promise<Rating> {
  return call("rate", {secret}, options);
}

/** The options of `identify`. */
export type IdentifyOptions = Options<{
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Check whether the replies to a fixed set of guesses identify every code. */
export function identify(guesses: readonly string[], options?: IdentifyOptions): Promise<Identification> {
  return call("identify", {guesses}, options);
}

/** The options of `secret`. */
export type SecretOptions = Options<{
  /** Any text. Without it a seed is drawn, and the answer reports it as `seed`. */
  seed: string;
  /** Picks a secret that `rate` finds hard for people. Default: `false`. */
  hard: boolean;
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /** More words, which may be played but are never the secret. */
  guesses: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Draw a secret to play against. */
export function secret(options?: SecretOptions): Promise<Secret> {
  return call("secret", {}, options, "seed");
}

/** The options of `generate`. */
export type GenerateOptions = Options<{
  /** How many puzzles. Default: `1`. */
  n: number;
  /**
   * Any text: the same seed and options give the same puzzles. Unless set, one is drawn and
   * reported.
   */
  seed: string;
  /**
   * How many clues must be combined at once: easy (one), medium (two) or hard (more). Default:
   * `"medium"`.
   */
  level: Level;
  /** The version of the generator: the lowest that accepts the request, unless set. */
  generator: number;
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /** More words, which may be played but are never the secret. */
  guesses: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /**
   * Puts the easiest first. The batch is then made at once, and is not the start of a longer one.
   */
  order: Order;
  /**
   * Puzzles to leave out, as IDs or as text. From 6×6 up, their disguises are left out too.
   * Default: `[]`.
   */
  exclude: readonly string[];
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Make lock riddles. A seed and its options give the same ones for good. */
export function generate(options?: GenerateOptions): Promise<Riddle[]> {
  return call("generate", {}, options, "seed");
}

/** The options of `daily`. */
export type DailyOptions = Options<{
  /** The first day. Unless set, it is today, in local time. */
  date: string | Date;
  /** A name that gives your app its own puzzles. Default: `""`. */
  series: string;
  /**
   * How many clues must be combined at once: easy (one), medium (two) or hard (more). Default:
   * `"medium"`.
   */
  level: Level;
  /** The version of the generator: the lowest that accepts the request, unless set. */
  generator: number;
  /**
   * The game to start from: `classic` (4 of 0-9, no repeats) unless set, `mastermind` (4 of 1-6) or
   * `super` (5 of 1-8). Naming one settles repeats.
   */
  preset: Preset;
  /** The number of positions, from 1 to 20. */
  length: number;
  /** The symbols in order: `0-9`, `A-F`, `RGBY`, `red,green,blue`, or `colours` or `colores`. */
  symbols: string;
  /** Stands for `symbols`: `1` to this number up to 9, `0-9` for 10, and `A` onward up to 26. */
  symbolCount: number;
  /** A symbol may stand more than once in a code. */
  repeats: boolean;
  /** The symbols of a code all differ. Default: `false`. */
  noRepeats: boolean;
  /** Forbids codes that start with `0`. Default: `false`. */
  noLeadingZero: boolean;
  /** Adds the empty position, typed `.`, as the last symbol. Default: `false`. */
  blanks: boolean;
  /** Plays with these words only. Case and accents are folded, but ñ is its own letter. */
  words: readonly string[];
  /** More words, which may be played but are never the secret. */
  guesses: readonly string[];
  /**
   * How a guess is answered. `per-slot` gives a cow for each misplaced symbol that is anywhere in
   * the secret, and `wordle` a mark for each position. Default: `"standard"`.
   */
  scoring: Scoring;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Make the puzzles of `days` days in a row. */
export function daily(options: DailyOptions & { days: number }): Promise<Riddle[]>;
/** Make the lock riddle of a day. */
export function daily(options?: DailyOptions & { days?: undefined }): Promise<Riddle>;
export function daily(options?: DailyOptions): Promise<Riddle | Riddle[]> {
  return call("daily", {}, options, "date");
}

/** The options of `show`. */
export type ShowOptions = Options<{
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Open the ID of a lock riddle. */
export function show(id: string, options?: ShowOptions): Promise<Riddle> {
  return call("show", {id}, options);
}
