/** The options and results of `cacumen/rush`. A move is `B+2` (right or down) or `B-2`. */

import type { Cell, Dated, Made, Options, Range, Seeded } from "./common.js";

/** How hard a puzzle is, by the moves of its shortest solution. */
export type Level = "easy" | "medium" | "hard" | "master" | "extreme";
/** How a search ended. `limit` means that it ran out of memory. */
export type Status = "solved" | "unsolvable" | "limit";
/** An edge of the board. */
export type Side = "right" | "left" | "top" | "bottom";

interface Read {
  /** Moves to play on the board first. An illegal one is an error. */
  after: readonly string[];
  /** The label of the red car (default: `X`, else `A`). */
  red: string;
  /** The side of the exit (default: `right`). */
  exit: Side;
  /** The size of a car list's board: 9, or `"7x5"` for columns by rows. */
  size: number | string;
  /** The format of the text (default: `auto`). */
  fromFormat: "auto" | "line" | "grid" | "cars" | "jams";
}

interface Search extends Read {
  /** The most memory to take, in bytes or as `"512M"` (default: 2 GiB). */
  maxMemory: number | string;
}

interface Kind {
  /** The level (default: `medium`, or `easy` for 4×4). */
  level: Level;
  /** The number of moves of the shortest solution. */
  moves: Range;
  /** The exact number of walls, up to 4 (default: 0). */
  walls: number;
  /** The side of the board, from 4 to 7 (default: 6). */
  size: number;
  /** The version of the generator (default: 1). */
  generator: number;
}

/** The options of `layout`. */
export type ReadOptions = Options<Read>;
/** The options of `solve` and `hint`. */
export type SolveOptions = Options<
  Search & {
    /** What to minimise: slides of any distance (the default), or of one cell. */
    metric: "moves" | "steps";
    /** Settles for a short solution where proving the shortest would take long. */
    fast: boolean;
  }
>;
/** The options of `analyze`. */
export type AnalyzeOptions = Options<Search>;
/** The options of `graph`. */
export type GraphOptions = Options<
  Search & {
    /** The format of the picture (default: `svg`). */
    to: "svg" | "dot";
  }
>;
/** The options of `generate`. */
export type GenerateOptions = Options<Kind & Seeded>;
/** The options of `daily`. */
export type DailyOptions = Options<Kind & Dated>;

/** A board, as results carry it. */
export interface Board {
  /** The cells, row by row: `o` is empty and `x` a wall. */
  board: string;
  /** The label of the red car, where the cells leave a doubt. */
  red?: string;
  /** The side of the exit, unless it is the right. */
  exit?: Side;
}

/** The answer of `solve`. */
export interface Solution extends Board {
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

/** The answer of `show`. */
export interface Shown extends Solution {
  /** The board's ID. */
  id: string;
  /** The level, if a shortest solution is known. */
  level: Level | null;
}

/** The answer of `hint`. */
export interface Hint extends Board {
  /** How the search ended. */
  status: Status;
  /** The first move of a shortest solution, unless the board is solved or has none. */
  move: string | null;
  /** The number of moves of that solution, this one included. */
  remaining: number | null;
  /** Whether that solution is proven to be a shortest one. */
  optimal: boolean;
  /** The hint in words. */
  text: string;
}

/** The answer of `analyze`. What needs a solution is `null` if there is none. */
export interface Analysis extends Board {
  /** The board's ID. */
  id: string;
  /** The number of states that moves can reach: its cluster. */
  states: number;
  /** Whether the cluster holds a goal state. */
  solvable: boolean;
  /** The number of moves of a shortest solution. */
  distance: number | null;
  /** The level of that distance. */
  level: Level | null;
  /** How many states lie 0, 1, 2, … moves from the nearest goal. */
  distances: number[];
  /** The state that is farthest from a goal, with its moves. */
  hardest: (Board & { moves: number }) | null;
  /** Whether removing any one piece but the red car shortens the solution. */
  minimal: boolean;
  /** The number of shortest solutions, or 2^53 − 1 if there are more. */
  solutions: number;
  /** The fewest times that a shortest solution backs the red car away from the exit. */
  retreats: number | null;
  /** The fewest moves of a shortest solution that move a car which has moved before. */
  repeats: number | null;
  /** Of the moves on offer along the shortest solutions, the share that lead away from a goal. */
  away: number | null;
}

/** The answer of `graph`. */
export interface Graph {
  /** The number of states. */
  states: number;
  /** Whether there were too many to draw each one, so that each distance is one bar. */
  summary: boolean;
  /** The picture. An SVG has the classes `lines`, `states`, `goals`, `path` and `current`. */
  text: string;
}

/** A car or truck, at its top or left cell. */
export interface Car extends Cell {
  /** Its name in boards and moves. */
  label: string;
  /** How many cells it covers. */
  length: number;
  /** The way it lies. */
  orientation: "horizontal" | "vertical";
  /** How far it can slide: `[-1, 2]` is one cell left or up, or two right or down. */
  range: [number, number];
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

/** A puzzle from `generate` or `daily`. */
export interface Generated extends Board, Made {
  /** The number of moves of its shortest solution. */
  moves: number;
  /** The level of that number. */
  level: Level;
}
