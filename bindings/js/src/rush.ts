// Generated from bindings/calls by `cargo xtask types`. Do not edit it.

/** Solve, generate and analyse Rush Hour. A move is `B+2` (right or down) or `B-2`. */

import type { Options } from "./common.js";
import { call } from "./engine.js";
import { adopt } from "./loader.js";

export type { ErrorCode } from "./codes.js";
export type { CacumenError } from "./common.js";

/**
 * Load the WebAssembly from `source`, where the package cannot find its own. That is the file
 * `cacumen/rush.wasm` as a URL, bytes, a `Response` or a `WebAssembly.Module`, or a promise of one.
 * Calls that are made meanwhile wait for it.
 */
export function init(source: string | object): Promise<void> {
  return adopt(source);
}

/** What a shortest solution has the fewest of. */
export type Metric = "moves" | "steps";

/** A way to write boards. */
export type Format = "auto" | "line" | "grid" | "cars" | "jams";

/** An edge of the board. */
export type Side = "right" | "left" | "top" | "bottom";

/** The language of sentences. It never changes keys, identifiers or puzzles. */
export type Lang = "en" | "es";

/** How a search ended. */
export type Status = "solved" | "unsolvable" | "limit";

/** The answer of `solve`. */
export interface Solution {
  /** The cells, row by row: `o` is empty and `x` a wall. */
  board: string;
  /** The label of the red car, where the cells leave a doubt. */
  red?: string;
  /** The side of the exit, unless it is the right. */
  exit?: Side;
  /** How the search ended. */
  status: Status;
  /** The number of moves of the solution, if there is one. */
  moves: number | null;
  /** The number of cells that its moves cover. */
  steps: number | null;
  /** The moves, in order. */
  solution: string[];
  /** Whether the solution is proven to be a shortest one. */
  optimal: boolean;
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

/** A move, and what it is for. */
export interface Step {
  /** The move. */
  move: string;
  /**
   * The number, from 1, of a later move of another car that needs a cell which this car has left or
   * passed. In a solution with the fewest moves, only the last has none.
   */
  enables: number | null;
  /** Its purpose, in words. */
  text: string;
  /** The same, one sentence a line. */
  lines: Line[];
}

/** The answer of `steps`. */
export interface Steps {
  /** The cells, row by row: `o` is empty and `x` a wall. */
  board: string;
  /** The label of the red car, where the cells leave a doubt. */
  red?: string;
  /** The side of the exit, unless it is the right. */
  exit?: Side;
  /** How the search ended. */
  status: Status;
  /** The number of moves of the solution, if there is one. */
  moves: number | null;
  /** Whether the solution is proven to be a shortest one. */
  optimal: boolean;
  /** What the search found, in words. */
  text: string;
  /** The moves, in order. */
  steps: Step[];
}

/** How much of a move a hint gives away. Each degree includes those before it. */
export type Reveal = "car" | "reason" | "move";

/** The answer of `hint`. */
export interface Hint {
  /** The cells, row by row: `o` is empty and `x` a wall. */
  board: string;
  /** The label of the red car, where the cells leave a doubt. */
  red?: string;
  /** The side of the exit, unless it is the right. */
  exit?: Side;
  /** How the search ended. */
  status: Status;
  /**
   * The first move of a shortest solution, unless the board is solved or has none, or less is
   * revealed.
   */
  move: string | null;
  /** The number of moves of that solution, this one included. */
  remaining: number | null;
  /** Whether that solution is proven to be a shortest one. */
  optimal: boolean;
  /** The hint in words. */
  text: string;
  /** The label of the car that makes the move. */
  car: string | null;
  /** The same as `text`, one sentence a line. */
  lines: Line[];
}

/** The answer of `check`. */
export interface Verdict {
  /** Whether every move is legal, and the red car ends at the exit or beyond it. */
  correct: boolean;
  /**
   * 1 if it is correct, 0 if it cannot be read, and otherwise the share of the distance to the
   * exit, in moves, that its legal moves cover.
   */
  score: number;
  /** The verdict in words, with the first fault. */
  text: string;
  /** How many moves come before the first illegal one. */
  legal: number;
  /**
   * Whether it is correct and proven to have the fewest moves. Each written move counts as one.
   */
  optimal: boolean;
}

/** A band of shortest-solution lengths. */
export type Level = "easy" | "medium" | "hard" | "master" | "extreme";

/** The state of a cluster that is farthest from a goal. */
export interface Hardest {
  /** The cells, row by row: `o` is empty and `x` a wall. */
  board: string;
  /** The label of the red car, where the cells leave a doubt. */
  red?: string;
  /** The side of the exit, unless it is the right. */
  exit?: Side;
  /** The number of moves of its shortest solution. */
  moves: number;
}

/** The answer of `analyze`. What needs a solution is `null` if there is none. */
export interface Analysis {
  /** The board's ID. */
  id: string;
  /** The cells, row by row: `o` is empty and `x` a wall. */
  board: string;
  /** The label of the red car, where the cells leave a doubt. */
  red?: string;
  /** The side of the exit, unless it is the right. */
  exit?: Side;
  /** The number of states in its cluster. */
  states: number;
  /** Whether the cluster holds a goal state. */
  solvable: boolean;
  /** The number of moves of a shortest solution. */
  distance: number | null;
  /** The level of that distance. */
  level: Level | null;
  /** How many states lie 0, 1, 2, … moves from the nearest goal. */
  distances: number[];
  /** The state that is farthest from a goal. */
  hardest: Hardest | null;
  /** Whether removing any one piece but the red car shortens the board's solution. */
  minimal: boolean;
  /** The number of shortest solutions, or 2^53 − 1 if there are more. */
  solutions: number;
  /** The fewest times that a shortest solution backs the red car away from the exit. */
  retreats: number | null;
  /** The fewest moves of a shortest solution that move a car which has moved before. */
  repeats: number | null;
  /**
   * Of the moves on offer along the shortest solutions, the share that lead away from the goal.
   */
  away: number | null;
}

/** A way to write a graph. */
export type GraphFormat = "svg" | "dot" | "csv" | "graphml";

/** A picture of a cluster. */
export interface Graph {
  /** The number of states. */
  states: number;
  /** Whether there were too many to draw each one, so that each distance is one bar. */
  summary: boolean;
  /** A line with its number of states and its distances. */
  title: string;
  /** The picture. An SVG has the classes `lines`, `states`, `goals`, `path` and `current`. */
  text: string;
}

/** A move between two states of a cluster. It can also be made backwards. */
export interface Edge {
  /** The cells of the board before the move. */
  from: string;
  /** The cells after it. This board is no farther from a goal. */
  to: string;
  /** The move. */
  move: string;
}

/** The way a car lies, and so the way it slides. */
export type Orientation = "horizontal" | "vertical";

/** A car or truck, and how far it can slide. */
export interface Car {
  /** Its name in boards and moves: up to three letters, digits, `*` or `@`. */
  label: string;
  /** The row of its top or left cell, from 1. */
  row: number;
  /** The column of that cell, from 1. */
  col: number;
  /** How many cells it covers: at least 2. */
  length: number;
  /** The way it lies. */
  orientation: Orientation;
  /** How far it can slide: `[-1, 2]` is one cell left or up, or two right or down. */
  range: [number, number];
}

/** A cell. Rows and columns count from 1. */
export interface Cell {
  /** The row, from the top. */
  row: number;
  /** The column, from the left. */
  col: number;
}

/** The answer of `layout`. */
export interface Layout {
  /** The ID of this position. */
  id: string;
  /** This position as one line, which any verb takes. */
  board: string;
  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
  /** The side that the red car must reach. */
  exit: Side;
  /** Every car, the red one first. Moves keep the order. */
  cars: Car[];
  /** The cells that hold a wall. */
  walls: Cell[];
  /** Whether the red car touches the exit. */
  solved: boolean;
}

/** An inclusive range: `"20..30"`, `"20.."`, `"..30"` or `20`. */
export type Range = number | string;

/** An order for puzzles, in place of that in which their seed gives them. */
export type Order = "rising";

/** A generated puzzle. It is minimal: without any one of its pieces it would be shorter. */
export interface Generated {
  /** The board's ID. */
  id: string;
  /** The cells, row by row: `o` is empty and `x` a wall. */
  board: string;
  /** The label of the red car, where the cells leave a doubt. */
  red?: string;
  /** The side of the exit, unless it is the right. */
  exit?: Side;
  /** The number of moves of its shortest solution. */
  moves: number;
  /** The level of that number. */
  level: Level;
  /** The version of the generator. */
  generator: number;
  /** The day, if it is a daily puzzle. */
  date?: string;
  /** The seed, if one was drawn for it. */
  seed?: string;
}

/** The answer of `show`. */
export interface Shown {
  /** The board's ID. */
  id: string;
  /** Its level, if a shortest solution was proven. */
  level: Level | null;
  /** The cells, row by row: `o` is empty and `x` a wall. */
  board: string;
  /** The label of the red car, where the cells leave a doubt. */
  red?: string;
  /** The side of the exit, unless it is the right. */
  exit?: Side;
  /** How the search ended. */
  status: Status;
  /** The number of moves of the solution, if there is one. */
  moves: number | null;
  /** The number of cells that its moves cover. */
  steps: number | null;
  /** The moves, in order. */
  solution: string[];
  /** Whether the solution is proven to be a shortest one. */
  optimal: boolean;
}

/** The options of `solve`. */
export type SolveOptions = Options<{
  /** What to minimise: `moves` of any distance, or `steps` of one cell. Default: `"moves"`. */
  metric: Metric;
  /** Settles for a short solution where a proof would take long. Default: `false`. */
  fast: boolean;
  /**
   * The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set. Threads share it,
   * and a board that needs all of it waits for its turn.
   */
  maxMemory: number | string;
  /**
   * Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an error.
   * Default: `[]`.
   */
  after: readonly string[];
  /** Reads only this format. Default: `"auto"`. */
  fromFormat: Format;
  /** The label of the red car: `X`, else `A`, unless set. */
  red: string;
  /** The side of the exit: the right unless set. */
  exit: Side;
  /**
   * The size of a car list's board, or the shape of a board written on one line: 9, or `7x5` for
   * columns by rows.
   */
  size: number | string;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Find a shortest solution. */
export function solve(board: string, options?: SolveOptions): Promise<Solution> {
  return call("solve", {board}, options);
}

/** The options of `steps`. */
export type StepsOptions = Options<{
  /** What to minimise: `moves` of any distance, or `steps` of one cell. Default: `"moves"`. */
  metric: Metric;
  /** Settles for a short solution where a proof would take long. Default: `false`. */
  fast: boolean;
  /**
   * The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set. Threads share it,
   * and a board that needs all of it waits for its turn.
   */
  maxMemory: number | string;
  /**
   * Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an error.
   * Default: `[]`.
   */
  after: readonly string[];
  /** Reads only this format. Default: `"auto"`. */
  fromFormat: Format;
  /** The label of the red car: `X`, else `A`, unless set. */
  red: string;
  /** The side of the exit: the right unless set. */
  exit: Side;
  /**
   * The size of a car list's board, or the shape of a board written on one line: 9, or `7x5` for
   * columns by rows.
   */
  size: number | string;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Find a shortest solution, and say what each move is for. */
export function steps(board: string, options?: StepsOptions): Promise<Steps> {
  return call("steps", {board}, options);
}

/** The options of `hint`. */
export type HintOptions = Options<{
  /** How much of the move to give away. Default: `"move"`. */
  reveal: Reveal;
  /** What to minimise: `moves` of any distance, or `steps` of one cell. Default: `"moves"`. */
  metric: Metric;
  /** Settles for a short solution where a proof would take long. Default: `false`. */
  fast: boolean;
  /**
   * The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set. Threads share it,
   * and a board that needs all of it waits for its turn.
   */
  maxMemory: number | string;
  /**
   * Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an error.
   * Default: `[]`.
   */
  after: readonly string[];
  /** Reads only this format. Default: `"auto"`. */
  fromFormat: Format;
  /** The label of the red car: `X`, else `A`, unless set. */
  red: string;
  /** The side of the exit: the right unless set. */
  exit: Side;
  /**
   * The size of a car list's board, or the shape of a board written on one line: 9, or `7x5` for
   * columns by rows.
   */
  size: number | string;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Find the best next move, and say what it is for. */
export function hint(board: string, options?: HintOptions): Promise<Hint> {
  return call("hint", {board}, options);
}

/** The options of `check`. */
export type CheckOptions = Options<{
  /** The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set. */
  maxMemory: number | string;
  /** Reads only this format. Default: `"auto"`. */
  fromFormat: Format;
  /** The label of the red car: `X`, else `A`, unless set. */
  red: string;
  /** The side of the exit: the right unless set. */
  exit: Side;
  /**
   * The size of a car list's board, or the shape of a board written on one line: 9, or `7x5` for
   * columns by rows.
   */
  size: number | string;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Mark an answer, which may be any text: a verdict, a score and the first fault. */
export function check(board: string, answer: string | readonly string[] | readonly (readonly number[])[], options?: CheckOptions): Promise<Verdict> {
  return call("check", {board, answer}, options);
}

/** The options of `analyze`. */
export type AnalyzeOptions = Options<{
  /**
   * The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set. Threads share it,
   * and a board that needs all of it waits for its turn.
   */
  maxMemory: number | string;
  /**
   * Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an error.
   * Default: `[]`.
   */
  after: readonly string[];
  /** Reads only this format. Default: `"auto"`. */
  fromFormat: Format;
  /** The label of the red car: `X`, else `A`, unless set. */
  red: string;
  /** The side of the exit: the right unless set. */
  exit: Side;
  /**
   * The size of a car list's board, or the shape of a board written on one line: 9, or `7x5` for
   * columns by rows.
   */
  size: number | string;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Walk every state that a board can reach, and rate the board. */
export function analyze(board: string, options?: AnalyzeOptions): Promise<Analysis> {
  return call("analyze", {board}, options);
}

/** The options of `graph`. */
export type GraphOptions = Options<{
  /** The format of the picture. Default: `"svg"`. */
  to: GraphFormat;
  /**
   * Gives an SVG with no words or background, which stretches over the box that it is put in.
   * Default: `false`.
   */
  bare: boolean;
  /**
   * The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set. Threads share it,
   * and a board that needs all of it waits for its turn.
   */
  maxMemory: number | string;
  /**
   * Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an error.
   * Default: `[]`.
   */
  after: readonly string[];
  /** Reads only this format. Default: `"auto"`. */
  fromFormat: Format;
  /** The label of the red car: `X`, else `A`, unless set. */
  red: string;
  /** The side of the exit: the right unless set. */
  exit: Side;
  /**
   * The size of a car list's board, or the shape of a board written on one line: 9, or `7x5` for
   * columns by rows.
   */
  size: number | string;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Draw every state that a board can reach, with the board and a shortest path marked. */
export function graph(board: string, options?: GraphOptions): Promise<Graph> {
  return call("graph", {board}, options);
}

/** The options of `edges`. */
export type EdgesOptions = Options<{
  /**
   * The most memory for the whole run, in bytes or as `512M`: 2 GiB unless set. Threads share it,
   * and a board that needs all of it waits for its turn.
   */
  maxMemory: number | string;
  /**
   * Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an error.
   * Default: `[]`.
   */
  after: readonly string[];
  /** Reads only this format. Default: `"auto"`. */
  fromFormat: Format;
  /** The label of the red car: `X`, else `A`, unless set. */
  red: string;
  /** The side of the exit: the right unless set. */
  exit: Side;
  /**
   * The size of a car list's board, or the shape of a board written on one line: 9, or `7x5` for
   * columns by rows.
   */
  size: number | string;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** List every move between the states that a board can reach, each pair of states once. */
export function edges(board: string, options?: EdgesOptions): Promise<Edge[]> {
  return call("edges", {board}, options);
}

/** The options of `layout`. */
export type LayoutOptions = Options<{
  /**
   * Moves to play on the board first, such as `B+2`, `AL1` or `C↑1`. An illegal one is an error.
   * Default: `[]`.
   */
  after: readonly string[];
  /** Reads only this format. Default: `"auto"`. */
  fromFormat: Format;
  /** The label of the red car: `X`, else `A`, unless set. */
  red: string;
  /** The side of the exit: the right unless set. */
  exit: Side;
  /**
   * The size of a car list's board, or the shape of a board written on one line: 9, or `7x5` for
   * columns by rows.
   */
  size: number | string;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Give what an app needs to draw a board: its pieces, and how far each can slide. */
export function layout(board: string, options?: LayoutOptions): Promise<Layout> {
  return call("layout", {board}, options);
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
   * The level: easy (to 9 moves), medium (to 17), hard (to 25), master (to 35) or extreme. With
   * neither a level nor moves, it is medium (easy on 4×4).
   */
  level: Level;
  /** The number of moves of the shortest solution: `20`, `20..30` or `20..`. */
  moves: Range;
  /**
   * The exact number of walls, up to 4 (none on 4×4). The puzzle needs every one. Default: `0`.
   */
  walls: number;
  /** The side of the board, from 4 to 7. Default: `6`. */
  size: number;
  /**
   * Makes only what the boxed game can build: at most 12 cars and 4 trucks on 6×6. Default:
   * `false`.
   */
  boxed: boolean;
  /** How often a shortest solution must back the red car away from the exit, such as `1..`. */
  retreats: Range;
  /** The version of the generator: 3 unless set. */
  generator: number;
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

/** Make different puzzles. A seed and its options give the same ones for good. */
export function generate(options?: GenerateOptions): Promise<Generated[]> {
  return call("generate", {}, options, "seed");
}

/** The options of `daily`. */
export type DailyOptions = Options<{
  /** The first day. Unless set, it is today, in local time. */
  date: string | Date;
  /** A name that gives your app its own puzzles. Default: `""`. */
  series: string;
  /**
   * The level: easy (to 9 moves), medium (to 17), hard (to 25), master (to 35) or extreme. With
   * neither a level nor moves, it is medium (easy on 4×4).
   */
  level: Level;
  /** The number of moves of the shortest solution: `20`, `20..30` or `20..`. */
  moves: Range;
  /**
   * The exact number of walls, up to 4 (none on 4×4). The puzzle needs every one. Default: `0`.
   */
  walls: number;
  /** The side of the board, from 4 to 7. Default: `6`. */
  size: number;
  /**
   * Makes only what the boxed game can build: at most 12 cars and 4 trucks on 6×6. Default:
   * `false`.
   */
  boxed: boolean;
  /** How often a shortest solution must back the red car away from the exit, such as `1..`. */
  retreats: Range;
  /** The version of the generator: 3 unless set. */
  generator: number;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Make the puzzles of `days` days in a row. */
export function daily(options: DailyOptions & { days: number }): Promise<Generated[]>;
/** Make the puzzle of a day. */
export function daily(options?: DailyOptions & { days?: undefined }): Promise<Generated>;
export function daily(options?: DailyOptions): Promise<Generated | Generated[]> {
  return call("daily", {}, options, "date");
}

/** The options of `levels`. */
export type LevelsOptions = Options<{
  /** The side of the board. Default: `6`. */
  size: number;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** List the levels that `generate` serves readily at a size. */
export function levels(options?: LevelsOptions): Promise<Level[]> {
  return call("levels", {}, options);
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

/** Open an ID, and solve its board. */
export function show(id: string, options?: ShowOptions): Promise<Shown> {
  return call("show", {id}, options);
}
