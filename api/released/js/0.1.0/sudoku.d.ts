import type { Options } from "./common.js";
import type * as T from "./sudoku-types.js";
export type { CacumenError, Cell, Lang, Range } from "./common.js";
export type * from "./sudoku-types.js";
export declare function solve(puzzle: T.Input, options?: T.SolveOptions): Promise<T.Solution>;
export declare function count(puzzle: T.Input, options?: T.CountOptions): Promise<T.Count>;
export declare function rate(puzzle: T.Input, options?: T.RateOptions): Promise<T.Rating>;
export declare function steps(puzzle: T.Input, options?: T.ReadOptions): Promise<T.Steps>;
export declare function hint(puzzle: T.Input, options?: T.HintOptions): Promise<T.Hint>;
export declare function layout(puzzle: T.Input, options?: T.LayoutOptions): Promise<T.Layout>;
export declare function canon(puzzle: T.Input, options?: T.ReadOptions): Promise<T.Canonical>;
export declare function convert(puzzle: T.Input, options?: T.ConvertOptions): Promise<{
    text: string;
}>;
export declare function generate(options?: T.GenerateOptions): Promise<T.Generated[]>;
export declare function daily(options: T.DailyOptions & {
    days: number;
}): Promise<T.Generated[]>;
export declare function daily(options?: T.DailyOptions & {
    days?: undefined;
}): Promise<T.Generated>;
export declare function show(id: string, options?: Options): Promise<T.Shown>;
