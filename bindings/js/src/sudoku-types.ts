/** The options and results of `cacumen/sudoku`. A grid is one line, with `.` for a blank. */

import type { Cell, Dated, Made, Options, Range, Seeded } from "./common.js";

/** A puzzle: text in any format that the command reads, an ID, or rows with 0 for a blank. */
export type Input = string | readonly (readonly number[])[];
/** The number of cells in a row. */
export type Size = 4 | 6 | 8 | 9 | 12 | 16;
/** How hard a puzzle is, by the hardest technique that it needs. */
export type Level = "easy" | "medium" | "hard" | "master" | "extreme";
/** How many solutions a puzzle has. */
export type Status = "unique" | "multiple" | "none";
/** How much of a step a hint gives away. Each degree includes those before it. */
export type Reveal = "region" | "technique" | "reason" | "move";
/** The symmetry of a puzzle's clues. */
export type Symmetry = "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "none";
/** A way to write a puzzle. */
export type Format =
  | "line"
  | "grid"
  | "sdm"
  | "sdk"
  | "ss"
  | "csv"
  | "json"
  | "marks"
  | "sukaku"
  | "hodoku"
  | "tatham"
  | "id";
/** A way to make progress, from the easiest. Later releases may add more. */
export type Technique =
  | "naked-single"
  | "hidden-single"
  | "locked-candidates"
  | "naked-pair"
  | "hidden-pair"
  | "naked-triple"
  | "hidden-triple"
  | "naked-quad"
  | "hidden-quad"
  | "x-wing"
  | "swordfish"
  | "turbot-fish"
  | "xy-wing"
  | "xyz-wing"
  | "jellyfish"
  | "remote-pair"
  | "bug-plus-one"
  | "w-wing"
  | "empty-rectangle"
  | "unique-rectangle"
  | "hidden-rectangle"
  | "finned-fish"
  | "simple-coloring"
  | "x-chain"
  | "xy-chain"
  | "sue-de-coq"
  | "als-xz"
  | "als-xy-wing"
  | "aic"
  | "forcing-chain";

interface Read {
  /** Settles a doubt about the text: `line` for a puzzle on one line, `grid` for rows. */
  fromFormat: Format;
}

interface Search extends Read {
  /** The search: `auto`, or `dlx` for Dancing Links. Both give the same answers. */
  engine: "auto" | "dlx";
}

interface Progress extends Read {
  /** The digits placed so far. It may repeat the clues or leave them out. */
  position: Input;
  /** The pencil marks: a grid of them, or each cell's digits, with `[]` for an unmarked cell. */
  marks: string | readonly (readonly number[])[];
}

interface Kind {
  /** The level (default: `medium`, or `easy` for 4×4). */
  level: Level | "any";
  /** The hardest technique that each puzzle needs. */
  requires: Technique;
  /** The symmetry of the clues (default: `rotate180`). */
  symmetry: Symmetry;
  /** The size (default: 9). */
  size: Size;
  /** Leaves no clue, or with a symmetry no orbit of clues, that could go. */
  minimal: boolean;
  /** The number of clues. */
  clues: Range;
  /** The effort, as `rate` gives it. With it, a seed's puzzle may change in later releases. */
  effort: Range;
  /** The version of the generator (default: 1). */
  generator: number;
}

/** The options of `steps` and `canon`. */
export type ReadOptions = Options<Read>;
/** The options of `solve`. */
export type SolveOptions = Options<Search>;
/** The options of `count`. */
export type CountOptions = Options<
  Search & {
    /** The count at which to stop (default: 1,000,000). */
    limit: number;
  }
>;
/** The options of `rate`. */
export type RateOptions = Options<
  Read & {
    /** Adds the rating of Sudoku Explainer 1.2.1. It can take minutes on the hardest puzzles. */
    se: boolean;
  }
>;
/** The options of `hint`. */
export type HintOptions = Options<
  Progress & {
    /** How much to give away (default: `move`). */
    reveal: Reveal;
    /** Looks for this technique only, whether or not a simpler step exists. */
    technique: Technique;
    /** Lists every conclusion of the technique. */
    all: boolean;
  }
>;
/** The options of `layout`. */
export type LayoutOptions = Options<Progress>;
/** The options of `convert`. */
export type ConvertOptions = Options<
  Read & {
    /** The format to write (default: `line`). */
    to: Format;
  }
>;
/** The options of `generate`. */
export type GenerateOptions = Options<Kind & Seeded>;
/** The options of `daily`. */
export type DailyOptions = Options<Kind & Dated>;

/** The answer of `solve`. */
export interface Solution {
  /** The digits that were given. */
  puzzle: string;
  /** How many solutions there are. */
  status: Status;
  /** The solution, if there is exactly one. */
  solution: string | null;
}

/** The answer of `count`. */
export interface Count {
  /** How many solutions were found. */
  count: number;
  /** False if the limit stopped the count. */
  exact: boolean;
}

/** The answer of `rate`. Only a puzzle with exactly one solution has ratings. */
export interface Rating {
  /** The puzzle's ID. */
  id: string;
  /** The digits that were given. */
  puzzle: string;
  /** How many digits were given. */
  clues: number;
  /** How many solutions there are. */
  status: Status;
  /** The level of the hardest technique. */
  level: Level | null;
  /** The hardest technique needed. */
  hardest: Technique | null;
  /** A number that grows with the time that a person needs. */
  effort: number | null;
  /** The rating of Sudoku Explainer, if it was asked for. */
  se?: number;
}

/** The answer of `show`. */
export interface Shown extends Rating, Solution {}

/** A puzzle from `generate` or `daily`. */
export interface Generated extends Made {
  /** Its clues. */
  puzzle: string;
  /** Its only solution. */
  solution: string;
  /** Its level. */
  level: Level;
  /** The hardest technique that it needs. */
  hardest: Technique;
  /** A number that grows with the time that a person needs. */
  effort: number;
  /** How many clues it has. */
  clues: number;
}

/** A digit in a cell. */
export interface Candidate extends Cell {
  /** The digit, from 1. */
  digit: number;
}

/** A row, a column or a box. */
export interface Unit {
  /** Which of the three it is. */
  kind: "row" | "column" | "box";
  /** Its number, from 1. Boxes are numbered row by row. */
  number: number;
}

/** A link of a chain. Each end is one digit in one of some cells. */
export interface Link {
  /** The end that comes first in the chain. */
  from: Candidate[];
  /** The end that follows from it. */
  to: Candidate[];
  /** True if at least one end holds. */
  strong: boolean;
}

/** One deduction. A hint leaves empty what it does not reveal yet. */
export interface Step {
  /** The technique, unless only the region is revealed. */
  technique: Technique | null;
  /** The digits to write in. */
  placements: Candidate[];
  /** The candidates to rub out, beyond those that a placement removes. */
  eliminations: Candidate[];
  /** What to see and what to do, in words. */
  text: string;
  /** The cells of the pattern. */
  cells: Cell[];
  /** The candidates of the pattern. */
  candidates: Candidate[];
  /** The units to look at. */
  units: Unit[];
  /** The links of a chain, in order. */
  links: Link[];
}

/** The answer of `steps`. */
export interface Steps {
  /** The digits that were given. */
  puzzle: string;
  /** How many solutions there are. There are steps only if there is exactly one. */
  status: Status;
  /** The deductions that fill the grid, in order. */
  steps: Step[];
}

/** The answer of `hint`. */
export interface Hint {
  /** How many solutions the clues have. Mistakes and steps are given only if there is one. */
  status: Status;
  /** The whole hint in words. */
  text: string;
  /** Cells with a wrong digit, or whose true candidate has been rubbed out. */
  mistakes: Cell[];
  /** What to do next. Without `marks`, a revealed move goes on to the first placement. */
  steps: Step[];
  /** With no solution: clues that cannot all be right. */
  clashes: Cell[];
  /** With several solutions: two of them. */
  solutions: string[];
  /** The cells in which those two differ. */
  differences: Cell[];
}

/** The answer of `layout`. Its lists have an entry for each cell, row by row. */
export interface Layout {
  /** The cells in a row. */
  size: Size;
  /** The rows in a box. */
  box_height: number;
  /** The columns in a box. */
  box_width: number;
  /** The clues, with 0 for a blank. */
  clues: number[];
  /** The clues and the digits placed, with 0 for a blank. */
  position: number[];
  /** An empty cell's marks, or every digit, less those in its row, column and box. */
  candidates: number[][];
}

/** The answer of `canon`. */
export interface Canonical {
  /** The digits that were given. */
  puzzle: string;
  /** Up to 9×9, the same for all isomorphic puzzles, and only for them. */
  canonical: string;
}
