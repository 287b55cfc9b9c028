/** Solve, generate and analyse Rush Hour. */

import type { Options } from "./common.js";
import { engine } from "./engine.js";
import type * as T from "./rush-types.js";

export type { CacumenError, Cell, Lang, Range } from "./common.js";
export type * from "./rush-types.js";

const call = engine(new URL("./rush.wasm", import.meta.url));

/** Finds a shortest solution. `board` is text in any format that the command reads, or an ID. */
export function solve(board: string, options?: T.SolveOptions): Promise<T.Solution> {
  return call("solve", { board }, options);
}

/** Finds the best next move. */
export function hint(board: string, options?: T.SolveOptions): Promise<T.Hint> {
  return call("hint", { board }, options);
}

/** Walks every state that a board can reach, and rates the board. */
export function analyze(board: string, options?: T.AnalyzeOptions): Promise<T.Analysis> {
  return call("analyze", { board }, options);
}

/** Draws every state that a board can reach, with the board and a shortest path marked. */
export function graph(board: string, options?: T.GraphOptions): Promise<T.Graph> {
  return call("graph", { board }, options);
}

/** Gives what an app needs to draw a board: its pieces, and how far each car can slide. */
export function layout(board: string, options?: T.ReadOptions): Promise<T.Layout> {
  return call("layout", { board }, options);
}

/** Makes puzzles. A seed and its options give the same ones everywhere, for good. */
export function generate(options?: T.GenerateOptions): Promise<T.Generated[]> {
  return call("generate", {}, options);
}

/** Makes the puzzles of `days` days in a row. */
export function daily(options: T.DailyOptions & { days: number }): Promise<T.Generated[]>;
/** Makes the puzzle of a day. */
export function daily(options?: T.DailyOptions & { days?: undefined }): Promise<T.Generated>;
export function daily(options?: T.DailyOptions): Promise<T.Generated | T.Generated[]> {
  return call("daily", {}, options);
}

/** Opens an ID, and solves its board. */
export function show(id: string, options?: Options): Promise<T.Shown> {
  return call("show", { id }, options);
}
