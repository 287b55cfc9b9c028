import type { Options } from "./common.js";
import type * as T from "./rush-types.js";
export type { CacumenError, Cell, Lang, Range } from "./common.js";
export type * from "./rush-types.js";
export declare function solve(board: string, options?: T.SolveOptions): Promise<T.Solution>;
export declare function hint(board: string, options?: T.SolveOptions): Promise<T.Hint>;
export declare function analyze(board: string, options?: T.AnalyzeOptions): Promise<T.Analysis>;
export declare function graph(board: string, options?: T.GraphOptions): Promise<T.Graph>;
export declare function layout(board: string, options?: T.ReadOptions): Promise<T.Layout>;
export declare function generate(options?: T.GenerateOptions): Promise<T.Generated[]>;
export declare function daily(options: T.DailyOptions & {
    days: number;
}): Promise<T.Generated[]>;
export declare function daily(options?: T.DailyOptions & {
    days?: undefined;
}): Promise<T.Generated>;
export declare function show(id: string, options?: Options): Promise<T.Shown>;
