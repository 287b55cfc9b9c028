/** Solve, generate, rate and explain Sudoku, from 4×4 to 16×16. */

import type { Options } from "./common.js";
import { engine } from "./engine.js";
import type * as T from "./sudoku-types.js";

export type { CacumenError, Cell, Lang, Range } from "./common.js";
export type * from "./sudoku-types.js";

const call = engine(new URL("./sudoku.wasm", import.meta.url));

/** Solves a puzzle, and proves whether its solution is unique. */
export function solve(puzzle: T.Input, options?: T.SolveOptions): Promise<T.Solution> {
  return call("solve", { puzzle }, options);
}

/** Counts a puzzle's solutions, up to a limit. */
export function count(puzzle: T.Input, options?: T.CountOptions): Promise<T.Count> {
  return call("count", { puzzle }, options);
}

/** Rates a puzzle by the techniques that it needs and by the time that it takes. */
export function rate(puzzle: T.Input, options?: T.RateOptions): Promise<T.Rating> {
  return call("rate", { puzzle }, options);
}

/** Explains a whole solution, always with the easiest technique that makes progress. */
export function steps(puzzle: T.Input, options?: T.ReadOptions): Promise<T.Steps> {
  return call("steps", { puzzle }, options);
}

/** Points out a player's mistakes, or else the easiest next step. */
export function hint(puzzle: T.Input, options?: T.HintOptions): Promise<T.Hint> {
  return call("hint", { puzzle }, options);
}

/** Gives what an app needs to draw a position: its shape, its digits and its candidates. */
export function layout(puzzle: T.Input, options?: T.LayoutOptions): Promise<T.Layout> {
  return call("layout", { puzzle }, options);
}

/** Gives the form that a puzzle shares with all its disguises. */
export function canon(puzzle: T.Input, options?: T.ReadOptions): Promise<T.Canonical> {
  return call("canon", { puzzle }, options);
}

/** Writes a puzzle in another format. */
export function convert(puzzle: T.Input, options?: T.ConvertOptions): Promise<{ text: string }> {
  return call("convert", { puzzle }, options);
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

/** Opens an ID. */
export function show(id: string, options?: Options): Promise<T.Shown> {
  return call("show", { id }, options);
}
