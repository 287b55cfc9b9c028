// Generated from bindings/calls by `cargo xtask types`. Do not edit it.

/** Solve, generate, rate and explain Sudoku. A grid is one line, with `.` for a blank. */

import type { Options } from "./common.js";
import { call } from "./engine.js";
import { adopt } from "./loader.js";

export type { ErrorCode } from "./codes.js";
export type { CacumenError } from "./common.js";

/**
 * Load the WebAssembly from `source`, where the package cannot find its own. That is the file
 * `cacumen/sudoku.wasm` as a URL, bytes, a `Response` or a `WebAssembly.Module`, or a promise of
 * one. Calls that are made meanwhile wait for it.
 */
export function init(source: string | object): Promise<void> {
  return adopt(source);
}

/** A puzzle: text in any format that the command reads, an ID, or rows with 0 for a blank. */
export type Input = string | readonly (readonly number[])[];

/** The search that solves a puzzle. Both give the same answers. Variants have one of their own. */
export type Engine = "auto" | "dlx";

/** A way to write a Sudoku. Reading detects it, unless told. */
export type Format = "line" | "grid" | "sdm" | "sdk" | "ss" | "csv" | "json" | "marks" | "sukaku" |
  "hodoku" | "tatham" | "id" | "sudokuexchange" | "sudokuwiki" | "f-puzzles";

/** A rule beyond rows, columns and boxes. They combine. */
export type Variant = "diagonal" | "windoku" | "jigsaw" | "killer" | "disjoint" | "anti-knight" |
  "anti-king" | "odd-even" | "kropki" | "non-consecutive" | "xv" | "greater" | "thermo" | "arrow" |
  "whisper" | "renban" | "palindrome" | "quad" | "sandwich" | "little-killer";

/** The language of sentences. It never changes keys, identifiers or puzzles. */
export type Lang = "en" | "es";

/** How many solutions a puzzle has. */
export type Status = "unique" | "multiple" | "none";

/** The answer of `solve`. */
export interface Solution {
  /** The digits that were given. */
  puzzle: string;
  /** How many solutions there are. */
  status: Status;
  /** The solution, if there is exactly one. */
  solution: string | null;
  /** The character of each digit, in order, if the grid came in `0`–`F` or in letters. */
  symbols?: string;
  /** The rules that the puzzle has beyond rows, columns and boxes. */
  variant?: Variant[];
}

/** The answer of `count`. */
export interface Count {
  /** How many solutions were found. */
  count: number;
  /** False if the limit stopped the count, so that there are more. */
  exact: boolean;
}

/** How hard a puzzle is: the level of the hardest technique that it needs. */
export type Level = "easy" | "medium" | "hard" | "master" | "extreme";

/** A rung of the ladder of techniques. They are ordered as they are tried, from the easiest. */
export type Technique = "naked-single" | "cage-remainder" | "rule-single" | "hidden-single" |
  "cage-combinations" | "rule-of-45" | "odd-even" | "kropki" | "non-consecutive" | "xv" | "greater"
  | "thermo" | "arrow" | "whisper" | "renban" | "palindrome" | "quad" | "sandwich" | "little-killer"
  | "locked-candidates" | "cage-must-hold" | "disjoint" | "anti-knight" | "anti-king" | "naked-pair"
  | "hidden-pair" | "rule-combinations" | "rule-must-hold" | "naked-triple" | "hidden-triple" |
  "naked-quad" | "hidden-quad" | "innies-outies" | "rule-conflict" | "x-wing" | "swordfish" |
  "turbot-fish" | "xy-wing" | "xyz-wing" | "jellyfish" | "cage-conflict" | "innie-outie-difference"
  | "law-of-leftovers" | "rule-totals" | "rule-knock-on" | "remote-pair" | "bug-plus-one" | "w-wing"
  | "empty-rectangle" | "unique-rectangle" | "hidden-rectangle" | "finned-fish" | "simple-coloring"
  | "x-chain" | "xy-chain" | "sue-de-coq" | "als-xz" | "als-xy-wing" | "aic" | "forcing-chain";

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
  /** The first rung of the ladder that, with those below it, fills the grid. */
  hardest: Technique | null;
  /**
   * A number that grows with the time a person needs: for 9×9, about the seconds that a practised
   * player takes. Later releases may refine it.
   */
  effort: number | null;
  /** The rating of Sudoku Explainer 1.2.1, if it was asked for. */
  se?: number;
  /** The character of each digit, in order, if the grid came in `0`–`F` or in letters. */
  symbols?: string;
  /** The rules that the puzzle has beyond rows, columns and boxes. */
  variant?: Variant[];
}

/** A digit in a cell. All three count from 1. */
export interface Candidate {
  /** The row, from the top. */
  row: number;
  /** The column, from the left. */
  col: number;
  /** The digit. */
  digit: number;
}

/** A cell. Rows and columns count from 1. */
export interface Cell {
  /** The row, from the top. */
  row: number;
  /** The column, from the left. */
  col: number;
}

/** The kinds of unit. */
export type UnitKind = "row" | "column" | "box" | "region" | "diagonal" | "window" | "group";

/** Cells that hold each digit once, such as a row. */
export interface Unit {
  /** Which kind it is. */
  kind: UnitKind;
  /** Its number, from 1. Boxes are numbered row by row. */
  number: number;
}

/** A link of a chain. Each end is one digit in one of some cells. */
export interface Link {
  /** The end that comes first in the chain. */
  from: Candidate[];
  /** The end that follows from it. */
  to: Candidate[];
  /**
   * True if at least one end holds. Otherwise at most one does, or, in a forcing chain, the second
   * is the next digit forced, and the first is its latest cause.
   */
  strong: boolean;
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
  /** The filled cells that force a naked or hidden single, once its reason is revealed. */
  causes: Candidate[];
  /** The units to look at. */
  units: Unit[];
  /** The links of a chain, in order. */
  links: Link[];
  /** The same reasoning as `text`, one inference a line. The first names the technique. */
  lines: Line[];
  /** The step in the Eureka notation of forums, once its move is revealed. */
  notation: string | null;
  /** The cells of the sets or colours that the lines call A, B and so on. */
  sets: Cell[][];
  /** The digits before the step, if they were asked for. */
  position?: string;
  /** The pencil marks before the step, if they were asked for, as text that a hint takes. */
  marks?: string;
}

/** The answer of `steps`. */
export interface Steps {
  /** The digits that were given. */
  puzzle: string;
  /** How many solutions there are. There are steps only if there is exactly one. */
  status: Status;
  /** The deductions that fill the grid, in order. */
  steps: Step[];
  /** The rules that the puzzle has beyond rows, columns and boxes. */
  variant?: Variant[];
}

/** How much of a step a hint gives away. Each degree includes those before it. */
export type Reveal = "region" | "technique" | "reason" | "move";

/** The answer of `hint`. */
export interface Hint {
  /** How many solutions the clues have. Mistakes and steps are given only if there is one. */
  status: Status;
  /** The whole hint in words. */
  text: string;
  /** Cells with a wrong digit, or whose true candidate has been rubbed out. */
  mistakes: Cell[];
  /** What to do next, if there are no mistakes. */
  steps: Step[];
  /** The hardest technique on the way to the next digit, once techniques are revealed. */
  key: Technique | null;
  /**
   * How many steps lead to the next digit, where the hint goes that far: without pencil marks, or
   * with `step`.
   */
  step_count: number | null;
  /** With no solution: clues that cannot all be right. */
  clashes: Cell[];
  /** Those of them that are likeliest to be the one at fault, if one clue can be. */
  suspects: Candidate[];
  /** With several solutions: two of them. */
  solutions: string[];
  /** The cells in which those two differ. */
  differences: Cell[];
}

/** The answer of `check`. */
export interface Verdict {
  /** Whether it keeps the clues and every rule. The puzzle may have other solutions too. */
  correct: boolean;
  /**
   * 1 if it is correct, 0 if it cannot be read, and otherwise the share of the blanks that are
   * right.
   */
  score: number;
  /** The verdict in words, with the first fault. */
  text: string;
  /** The cells with a wrong digit. One that is left empty is not among them. */
  mistakes: Cell[];
}

/** A spare clue, and how hard the puzzle is without it. */
export interface Spare {
  /** The row, from the top. */
  row: number;
  /** The column, from the left. */
  col: number;
  /** The clue. */
  digit: number;
  /** The level without it. */
  level: Level;
  /** The hardest technique that is needed without it. */
  hardest: Technique;
}

/** The answer of `analyze`. */
export interface Analysis {
  /** The draft. */
  puzzle: string;
  /** How many solutions it has. */
  status: Status;
  /** How many solutions were found. */
  count: number;
  /** False if the count was stopped, so that there may be more. */
  exact: boolean;
  /** What was found, in words. */
  text: string;
  /** For each cell in reading order, the digits that it holds in some solution. */
  candidates: number[][];
  /** With one solution: the level. */
  level: Level | null;
  /** With one solution: the hardest technique that is needed. */
  hardest: Technique | null;
  /** With one solution: the clues that can go, each alone. */
  redundant: Candidate[];
  /** The same clues, each with the level that the puzzle has without it. */
  without: Spare[];
  /** With several solutions: a few clues that together leave one, or just one if one will do. */
  additions: Candidate[];
  /** With no solution: the clues that leave a solution when taken away, each alone. */
  suspects: Candidate[];
  /** Those of the suspects that leave exactly one solution or, if none does, all of them. */
  likeliest: Candidate[];
  /** False if a search gave up. Fewer additions might then do, and `unproven` may not be empty. */
  proven: boolean;
  /**
   * What a search gave up on: candidates that are listed but may be false, or clues that are not
   * listed but may be redundant or suspect.
   */
  unproven: Candidate[];
}

/** The number of cells in a row. */
export type Size = 4 | 6 | 8 | 9 | 12 | 16;

/** A corner of an outline, in cells from the top left of the grid. */
export interface Corner {
  /** How far across it is. */
  x: number;
  /** How far down it is. */
  y: number;
  /** The way in, across and down. For a line that runs inside the edge, add it times the inset. */
  inward: [number, number];
}

/** A unit, with its cells. */
export interface Area {
  /** Which kind it is. */
  kind: UnitKind;
  /** Its number among those of its kind, from 1. */
  number: number;
  /** Its cells, row by row. */
  cells: Cell[];
  /** The closed loops of its edge. The first starts at the top left of its first cell. */
  outline: Corner[][];
}

/** A cage, whose digits differ. */
export interface Cage {
  /** What they add up to, if that is given. */
  sum: number | null;
  /** Its cells, row by row. The sum is written in the first. */
  cells: Cell[];
  /** The sets of digits that make the sum, and fit its digits and candidates. */
  combinations: number[][];
  /** The closed loops of its edge. The first starts at the top left of its first cell. */
  outline: Corner[][];
}

/** The kinds of shape. */
export type ShapeKind = "line" | "dot" | "ring" | "shade" | "label";

/** The colours of shapes. The rules can be told apart without them, so any may print as a grey. */
export type Tone = "ink" | "grey" | "pale" | "paper" | "green" | "purple" | "blue" | "black" |
  "white";

/** Part of a rule's drawing. Lengths are in hundredths of a cell. */
export interface Shape {
  /** Which kind it is. */
  kind: ShapeKind;
  /** Each as its distance across and down from the top left of the grid. It may lie outside. */
  points: ([number, number])[];
  /** Its width. */
  size: number;
  /** Its colour. */
  tone: Tone;
  /** What a label says. */
  text: string;
  /** Whether it goes over the grid's lines. Otherwise it goes under them, and under the digits. */
  over: boolean;
}

/** One use of a rule, such as one thermometer or one dot. */
export interface Figure {
  /** The variant that it belongs to. */
  variant: Variant;
  /** The rule's word in the line form, such as `white`. */
  rule: string;
  /** Its sum, its least difference or its digits, if it has any. */
  numbers: number[];
  /** Its cells, in order. A rule that holds everywhere has none. */
  cells: Cell[];
  /** How to draw it, in order. */
  shapes: Shape[];
}

/**
 * A position as numbers, for an app to draw. Its lists have an entry for each cell, row by row.
 */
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
  /** An empty cell's marks, or every digit, less those that it sees. */
  candidates: number[][];
  /**
   * The cells whose digit is also in a cell that they see, and those that break a cage or another
   * rule.
   */
  conflicts: Cell[];
  /** The pencil marks as they were given, if any were. */
  marks?: number[][];
  /** The rules that the puzzle has beyond rows, columns and boxes. */
  variant?: Variant[];
  /** What follows the cells in the puzzle's line, such as `+diagonal`. */
  rules: string;
  /**
   * Every unit that is no row or column: the boxes or regions, then any diagonals, windows and
   * groups.
   */
  areas: Area[];
  /** The cages of a killer. */
  cages: Cage[];
  /** Each item of the rules but for cages and regions, with its drawing. */
  figures: Figure[];
  /**
   * How far that goes above the grid, to its right, below it and to its left, in hundredths of a
   * cell.
   */
  margins: number[];
  /**
   * How far pencil marks should keep from a cell's sides, if figures stand on the grid's lines.
   */
  clearance?: number;
  /** The rules, in the words that a player needs to begin. */
  task: string;
  /** What each figure shows, in words. */
  captions: string[];
}

/** The answer of `canon`. */
export interface Canonical {
  /** The digits that were given. */
  puzzle: string;
  /** Up to 9×9, the same for all isomorphic puzzles, and only for them. */
  canonical: string;
}

/** The answer of `convert`. */
export interface Converted {
  /** The puzzle as text, with no final line end. */
  text: string;
}

/** How the pattern of clues repeats. */
export type Symmetry = "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "none";

/** A `Level` to generate, or whichever comes. */
export type LevelChoice = "easy" | "medium" | "hard" | "master" | "extreme" | "any";

/** An inclusive range: `"20..30"`, `"20.."`, `"..30"` or `20`. */
export type Range = number | string;

/** An order for puzzles, in place of that in which their seed gives them. */
export type Order = "rising";

/** A puzzle from `generate` or `daily`. */
export interface Generated {
  /** A short, URL-safe text that holds the puzzle. Any verb takes it as input. */
  id: string;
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
  /** The version of the generator. */
  generator: number;
  /** The day, if it is a daily puzzle. */
  date?: string;
  /** The rules that it has beyond rows, columns and boxes. */
  variant?: Variant[];
  /** The seed, if one was drawn for it. */
  seed?: string;
}

/** A position to practise on, with its answer. */
export interface Practice {
  /** The clues, which have one solution. */
  puzzle: string;
  /** The digits in the grid. */
  position: string;
  /** The pencil marks, as text that a hint takes. No easier technique removes any of them. */
  marks: string;
  /** The step to find. */
  step: Step;
  /** The seed, if one was drawn for it. */
  seed?: string;
}

/** The answer of `show`. */
export interface Shown {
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
  /** The first rung of the ladder that, with those below it, fills the grid. */
  hardest: Technique | null;
  /**
   * A number that grows with the time a person needs: for 9×9, about the seconds that a practised
   * player takes. Later releases may refine it.
   */
  effort: number | null;
  /** The rating of Sudoku Explainer 1.2.1, if it was asked for. */
  se?: number;
  /** The character of each digit, in order, if the grid came in `0`–`F` or in letters. */
  symbols?: string;
  /** The rules that the puzzle has beyond rows, columns and boxes. */
  variant?: Variant[];
  /** The solution, if there is exactly one. */
  solution: string | null;
}

/** The sizes of grid. */
export const SIZES: readonly Size[] = [4,6,8,9,12,16];

/** How a line writes a blank, and each digit. */
export const SYMBOLS: string = ".123456789ABCDEFG";

/** The further rules. */
export const VARIANTS: readonly Variant[] = ["diagonal","windoku","jigsaw","killer","disjoint","anti-knight","anti-king","odd-even","kropki","non-consecutive","xv","greater","thermo","arrow","whisper","renban","palindrome","quad","sandwich","little-killer"];

/** The name of each rule as a heading, in each language. */
export const VARIANT_TITLES: Readonly<Record<Variant, Readonly<Record<Lang, string>>>> = {"diagonal":{"en":"Diagonal","es":"Diagonal"},"windoku":{"en":"Windoku","es":"Windoku"},"jigsaw":{"en":"Jigsaw","es":"Irregular"},"killer":{"en":"Killer","es":"Killer"},"disjoint":{"en":"Disjoint groups","es":"Grupos disjuntos"},"anti-knight":{"en":"Anti-knight","es":"Anticaballo"},"anti-king":{"en":"Anti-king","es":"Antirrey"},"odd-even":{"en":"Odd and even","es":"Pares e impares"},"kropki":{"en":"Kropki dots","es":"Puntos kropki"},"non-consecutive":{"en":"Non-consecutive","es":"No consecutivos"},"xv":{"en":"XV","es":"XV"},"greater":{"en":"Greater than","es":"Mayor que"},"thermo":{"en":"Thermometers","es":"Termómetros"},"arrow":{"en":"Arrows","es":"Flechas"},"whisper":{"en":"Whisper lines","es":"Líneas de susurro"},"renban":{"en":"Renban lines","es":"Líneas renban"},"palindrome":{"en":"Palindromes","es":"Palíndromos"},"quad":{"en":"Quadruples","es":"Cuádruples"},"sandwich":{"en":"Sandwich sums","es":"Sumas sándwich"},"little-killer":{"en":"Little killer","es":"Pequeño killer"}};

/** The rules that hold all over a grid, so that their names say all of them. */
export const VARIANTS_EVERYWHERE: readonly Variant[] = ["diagonal","windoku","disjoint","anti-knight","anti-king","non-consecutive"];

/** The rules that ask how large digits are, so that shapes cannot stand for those. */
export const VARIANTS_OF_NUMBERS: readonly Variant[] = ["killer","odd-even","kropki","non-consecutive","xv","greater","thermo","arrow","whisper","renban","palindrome","quad","sandwich","little-killer"];

/** The sizes that can have each rule. */
export const VARIANT_SIZES: Readonly<Record<Variant, readonly Size[]>> = {"diagonal":[4,6,8,9,12,16],"windoku":[9],"jigsaw":[4,6,8,9,12,16],"killer":[4,6,8,9,12,16],"disjoint":[4,6,8,9,12,16],"anti-knight":[4,6,8,9,12,16],"anti-king":[4,6,8,9,12,16],"odd-even":[4,6,8,9,12,16],"kropki":[4,6,8,9,12,16],"non-consecutive":[4,6,8,9,12,16],"xv":[4,6,8,9,12,16],"greater":[4,6,8,9,12,16],"thermo":[4,6,8,9,12,16],"arrow":[4,6,8,9,12,16],"whisper":[4,6,8,9,12,16],"renban":[4,6,8,9,12,16],"palindrome":[4,6,8,9,12,16],"quad":[4,6,8,9,12,16],"sandwich":[4,6,8,9,12,16],"little-killer":[4,6,8,9,12,16]};

/** The sizes at which each rule is generated. */
export const GENERATED_SIZES: Readonly<Record<Variant, readonly Size[]>> = {"diagonal":[4,6,8,9,12,16],"windoku":[9],"jigsaw":[4,6,8,9],"killer":[4,6,8,9],"disjoint":[4,6,8,9],"anti-knight":[4,6,8,9],"anti-king":[6,8,9],"odd-even":[4,6,8,9],"kropki":[4,6,8,9],"non-consecutive":[6,8,9],"xv":[4,6,8,9],"greater":[4,6,8,9],"thermo":[4,6,8,9],"arrow":[4,6,8,9],"whisper":[4,6,8,9],"renban":[4,6,8,9],"palindrome":[4,6,8,9],"quad":[4,6,8,9],"sandwich":[4,6,8,9],"little-killer":[4,6,8,9]};

/** The techniques that can be followed with no pencil marks. */
export const TECHNIQUES_WITHOUT_MARKS: readonly Technique[] = ["naked-single","cage-remainder","rule-single","hidden-single"];

/** The options of `solve`. */
export type SolveOptions = Options<{
  /** The search to use: `dlx` is Dancing Links. Default: `"auto"`. */
  engine: Engine;
  /**
   * Reads only this format. It also settles whether lines of 16 characters are 4×4 puzzles or the
   * rows of a 16×16.
   */
  fromFormat: Format;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /**
   * Adds these rules to each puzzle: any that need no marks, such as `diagonal` or `anti-knight`.
   * Default: `[]`.
   */
  variant: readonly Variant[];
  /** Gives each puzzle boxes of so many rows by so many columns, such as `3x2`. */
  boxes: string;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Solve a puzzle, and prove whether its solution is unique. */
export function solve(puzzle: Input, options?: SolveOptions): Promise<Solution> {
  return call("solve", {puzzle}, options);
}

/** The options of `count`. */
export type CountOptions = Options<{
  /** The count at which to stop. Default: `1000000`. */
  limit: number;
  /** The search to use: `dlx` is Dancing Links. Default: `"auto"`. */
  engine: Engine;
  /**
   * Reads only this format. It also settles whether lines of 16 characters are 4×4 puzzles or the
   * rows of a 16×16.
   */
  fromFormat: Format;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /**
   * Adds these rules to each puzzle: any that need no marks, such as `diagonal` or `anti-knight`.
   * Default: `[]`.
   */
  variant: readonly Variant[];
  /** Gives each puzzle boxes of so many rows by so many columns, such as `3x2`. */
  boxes: string;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Count a puzzle's solutions, up to a limit. */
export function count(puzzle: Input, options?: CountOptions): Promise<Count> {
  return call("count", {puzzle}, options);
}

/** The options of `rate`. */
export type RateOptions = Options<{
  /**
   * Also give the Sudoku Explainer rating. It is for 9×9 only, and can take minutes on the hardest
   * puzzles known. Default: `false`.
   */
  se: boolean;
  /**
   * Give the effort, as is the default. Leaving it out saves time in a large batch. Default:
   * `true`.
   */
  effort: boolean;
  /**
   * Reads only this format. It also settles whether lines of 16 characters are 4×4 puzzles or the
   * rows of a 16×16.
   */
  fromFormat: Format;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /**
   * Adds these rules to each puzzle: any that need no marks, such as `diagonal` or `anti-knight`.
   * Default: `[]`.
   */
  variant: readonly Variant[];
  /** Gives each puzzle boxes of so many rows by so many columns, such as `3x2`. */
  boxes: string;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Rate a puzzle by the techniques that it needs and by the time that it takes. */
export function rate(puzzle: Input, options?: RateOptions): Promise<Rating> {
  return call("rate", {puzzle}, options);
}

/** The options of `steps`. */
export type StepsOptions = Options<{
  /** Give each step the `position` and the `marks` before it. Default: `false`. */
  positions: boolean;
  /**
   * Reads only this format. It also settles whether lines of 16 characters are 4×4 puzzles or the
   * rows of a 16×16.
   */
  fromFormat: Format;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /**
   * Adds these rules to each puzzle: any that need no marks, such as `diagonal` or `anti-knight`.
   * Default: `[]`.
   */
  variant: readonly Variant[];
  /** Gives each puzzle boxes of so many rows by so many columns, such as `3x2`. */
  boxes: string;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Explain a whole solution, always with the easiest technique that makes progress. */
export function steps(puzzle: Input, options?: StepsOptions): Promise<Steps> {
  return call("steps", {puzzle}, options);
}

/** The options of `hint`. */
export type HintOptions = Options<{
  /** The digits placed so far. It may repeat the clues or leave them out. */
  position: Input;
  /** The pencil marks: a grid of them or, in a program, each cell's digits, with `[]` for none. */
  marks: string | readonly (readonly number[])[];
  /** How much of the step to give away. Default: `"move"`. */
  reveal: Reveal;
  /** List every conclusion of the technique, instead of the easiest. Default: `false`. */
  all: boolean;
  /** Look for this technique only, whether or not a simpler step exists. */
  technique: Technique;
  /**
   * Give only this step of those that lead to the next digit, counted from 1, with the `position`
   * and the `marks` before it.
   */
  step: number;
  /**
   * Reads only this format. It also settles whether lines of 16 characters are 4×4 puzzles or the
   * rows of a 16×16.
   */
  fromFormat: Format;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /**
   * Adds these rules to each puzzle: any that need no marks, such as `diagonal` or `anti-knight`.
   * Default: `[]`.
   */
  variant: readonly Variant[];
  /** Gives each puzzle boxes of so many rows by so many columns, such as `3x2`. */
  boxes: string;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Point out a player's mistakes, or else the easiest next step. */
export function hint(puzzle: Input, options?: HintOptions): Promise<Hint> {
  return call("hint", {puzzle}, options);
}

/** The options of `check`. */
export type CheckOptions = Options<{
  /**
   * Reads only this format. It also settles whether lines of 16 characters are 4×4 puzzles or the
   * rows of a 16×16.
   */
  fromFormat: Format;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /**
   * Adds these rules to each puzzle: any that need no marks, such as `diagonal` or `anti-knight`.
   * Default: `[]`.
   */
  variant: readonly Variant[];
  /** Gives each puzzle boxes of so many rows by so many columns, such as `3x2`. */
  boxes: string;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Mark an answer, which may be any text: a verdict, a score and the first fault. */
export function check(puzzle: Input, answer: string | readonly string[] | readonly (readonly number[])[], options?: CheckOptions): Promise<Verdict> {
  return call("check", {puzzle, answer}, options);
}

/** The options of `analyze`. */
export type AnalyzeOptions = Options<{
  /** The count at which to stop. Default: `1000000`. */
  limit: number;
  /**
   * Reads only this format. It also settles whether lines of 16 characters are 4×4 puzzles or the
   * rows of a 16×16.
   */
  fromFormat: Format;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /**
   * Adds these rules to each puzzle: any that need no marks, such as `diagonal` or `anti-knight`.
   * Default: `[]`.
   */
  variant: readonly Variant[];
  /** Gives each puzzle boxes of so many rows by so many columns, such as `3x2`. */
  boxes: string;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Tell a setter what a draft needs: its true candidates, and the clues to add, drop or doubt. */
export function analyze(puzzle: Input, options?: AnalyzeOptions): Promise<Analysis> {
  return call("analyze", {puzzle}, options);
}

/** The options of `layout`. */
export type LayoutOptions = Options<{
  /** The digits placed so far. It may repeat the clues or leave them out. */
  position: Input;
  /** The pencil marks: a grid of them or, in a program, each cell's digits, with `[]` for none. */
  marks: string | readonly (readonly number[])[];
  /**
   * Reads only this format. It also settles whether lines of 16 characters are 4×4 puzzles or the
   * rows of a 16×16.
   */
  fromFormat: Format;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /**
   * Adds these rules to each puzzle: any that need no marks, such as `diagonal` or `anti-knight`.
   * Default: `[]`.
   */
  variant: readonly Variant[];
  /** Gives each puzzle boxes of so many rows by so many columns, such as `3x2`. */
  boxes: string;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Give what an app needs to draw a position: its shape, its digits and its candidates. */
export function layout(puzzle: Input, options?: LayoutOptions): Promise<Layout> {
  return call("layout", {puzzle}, options);
}

/** The options of `sketch`. */
export type SketchOptions = Options<{
  /** The cells in a row. Default: `9`. */
  size: Size;
  /**
   * The rules beyond rows, columns and boxes. Regions and cages count only if theirs is here.
   * Default: `[]`.
   */
  variant: readonly Variant[];
  /** The region of each cell, from 1, or 0 for none yet. Default: `[]`. */
  regions: readonly number[];
  /** Each cage as its sum, or 0 for none, and then its cells. Default: `[]`. */
  cages: readonly (readonly number[])[];
  /** A puzzle whose figures it has too. They count only if their rule is in `variant`. */
  over: Input;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Lay out an empty grid with the rules that an editor holds, finished or not. */
export function sketch(options?: SketchOptions): Promise<Layout> {
  return call("sketch", {}, options);
}

/** The options of `canon`. */
export type CanonOptions = Options<{
  /**
   * Reads only this format. It also settles whether lines of 16 characters are 4×4 puzzles or the
   * rows of a 16×16.
   */
  fromFormat: Format;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /**
   * Adds these rules to each puzzle: any that need no marks, such as `diagonal` or `anti-knight`.
   * Default: `[]`.
   */
  variant: readonly Variant[];
  /** Gives each puzzle boxes of so many rows by so many columns, such as `3x2`. */
  boxes: string;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Give the form that a puzzle shares with all its disguises. */
export function canon(puzzle: Input, options?: CanonOptions): Promise<Canonical> {
  return call("canon", {puzzle}, options);
}

/** The options of `convert`. */
export type ConvertOptions = Options<{
  /** The format to write. Default: `"line"`. */
  to: Format;
  /**
   * Reads only this format. It also settles whether lines of 16 characters are 4×4 puzzles or the
   * rows of a 16×16.
   */
  fromFormat: Format;
  /**
   * Refuses any line that would be passed over, such as a title or a comment. Default: `false`.
   */
  strict: boolean;
  /**
   * Adds these rules to each puzzle: any that need no marks, such as `diagonal` or `anti-knight`.
   * Default: `[]`.
   */
  variant: readonly Variant[];
  /** Gives each puzzle boxes of so many rows by so many columns, such as `3x2`. */
  boxes: string;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Write a puzzle in another format. */
export function convert(puzzle: Input, options?: ConvertOptions): Promise<Converted> {
  return call("convert", {puzzle}, options);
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
  /** The cells in a row: 4, 6, 8, 9, 12 or 16. Default: `9`. */
  size: Size;
  /** The symmetry of the clues. Default: `"rotate180"`. */
  symmetry: Symmetry;
  /**
   * No clue, or with a symmetry no orbit of clues, can go without losing uniqueness. Default:
   * `false`.
   */
  minimal: boolean;
  /** The version of the generator: the lowest that accepts the request, unless set. */
  generator: number;
  /** The level. Without it or `requires`, it is medium, or easy for 4×4. */
  level: LevelChoice;
  /** The hardest technique needed. Beyond master, a seed's puzzle may change in later releases. */
  requires: Technique;
  /**
   * The number of clues, such as `26..30`. Easy and medium puzzles keep a comfortable number unless
   * this or `minimal` is set.
   */
  clues: Range;
  /** The effort, such as `300..400`. With it, a seed's puzzle may change in later releases. */
  effort: Range;
  /** The rules that it has beyond rows, columns and boxes. Default: `[]`. */
  variant: readonly Variant[];
  /** A grid whose cells that are not blank get the clues. The level is then any, unless set. */
  pattern: string;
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

/** Make puzzles. A seed and its options give the same ones everywhere, for good. */
export function generate(options?: GenerateOptions): Promise<Generated[]> {
  return call("generate", {}, options, "seed");
}

/** The options of `practice`. */
export type PracticeOptions = Options<{
  /** How many puzzles. Default: `1`. */
  n: number;
  /**
   * Any text: the same seed and options give the same puzzles. Unless set, one is drawn and
   * reported.
   */
  seed: string;
  /** The technique to practise. It must be given. */
  technique: Technique;
  /**
   * The rules beyond rows, columns and boxes. A variant's own technique brings its rule. Default:
   * `[]`.
   */
  variant: readonly Variant[];
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** Give positions in which a technique is the easiest way on. */
export function practice(options?: PracticeOptions): Promise<Practice[]> {
  return call("practice", {}, options, "seed");
}

/** The options of `daily`. */
export type DailyOptions = Options<{
  /** The first day. Unless set, it is today, in local time. */
  date: string | Date;
  /** A name that gives your app its own puzzles. Default: `""`. */
  series: string;
  /** The cells in a row: 4, 6, 8, 9, 12 or 16. Default: `9`. */
  size: Size;
  /** The symmetry of the clues. Default: `"rotate180"`. */
  symmetry: Symmetry;
  /**
   * No clue, or with a symmetry no orbit of clues, can go without losing uniqueness. Default:
   * `false`.
   */
  minimal: boolean;
  /** The version of the generator: the lowest that accepts the request, unless set. */
  generator: number;
  /** The level. Without it or `requires`, it is medium, or easy for 4×4. */
  level: LevelChoice;
  /** The hardest technique needed. Beyond master, a seed's puzzle may change in later releases. */
  requires: Technique;
  /**
   * The number of clues, such as `26..30`. Easy and medium puzzles keep a comfortable number unless
   * this or `minimal` is set.
   */
  clues: Range;
  /** The effort, such as `300..400`. With it, a seed's puzzle may change in later releases. */
  effort: Range;
  /** The rules that it has beyond rows, columns and boxes. Default: `[]`. */
  variant: readonly Variant[];
  /** A grid whose cells that are not blank get the clues. The level is then any, unless set. */
  pattern: string;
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
  /** The number of cells in a row. Default: `9`. */
  size: Size;
  /** The language of sentences and of error messages. Default: `"en"`. */
  lang: Lang;
  /**
   * What your screen calls each option, by its name in snake_case. Errors and a book's notes are
   * then whole sentences in those words, with no advice about any other option.
   */
  labels: Record<string, string>;
}>;

/** List the levels that puzzles of a size can have. */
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

/** Open an ID. */
export function show(id: string, options?: ShowOptions): Promise<Shown> {
  return call("show", {id}, options);
}
