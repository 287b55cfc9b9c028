/**
 * A player's progress on one Sudoku, and the changes that can be made to it. It holds only what
 * the player wrote and struck. `marks.ts` derives what the grid shows.
 */

import type { Candidate } from "cacumen/sudoku";
import { digitsAt, withPlaced } from "./cells";
import { less, type Marks, type Pencilled, shownMarks, union } from "./marks";

export const COLOURS = 6;

export interface Game extends Pencilled {
  colours: number[];
}

/** What the keys write. */
export type Tool = "digits" | "marks" | "corners" | "colours";

export function blank(clues: number[]): Game {
  const none = clues.map(() => []);
  return {
    digits: clues,
    notes: none,
    corners: none,
    struck: none,
    insisted: none,
    filled: clues.map(() => false),
    colours: clues.map(() => 0),
  };
}

export const isBegun = (game: Game, clues: number[]): boolean =>
  game.digits.some(
    (digit, cell) =>
      digit !== clues[cell] ||
      game.notes[cell]?.length ||
      game.corners[cell]?.length ||
      game.filled[cell] ||
      game.colours[cell],
  );

/** A list with the entries of some cells changed. */
const at = <T>(list: T[], cells: number[], change: (old: T) => T): T[] =>
  list.map((old, cell) => (cells.includes(cell) ? change(old) : old));

/** A digit that is placed covers its marks, even those that were insisted on. */
function written(game: Game, digits: number[]): Game {
  const placed = digits.filter((digit, cell) => digit !== game.digits[cell]);
  const insisted = game.insisted.map((marks) => marks.filter((mark) => !placed.includes(mark)));
  return { ...game, digits, insisted };
}

/** The game as if some cells had never had a centre mark. */
const unnoted = (game: Game, cells: number[]): Game => ({
  ...game,
  notes: at(game.notes, cells, () => []),
  struck: at(game.struck, cells, () => []),
  filled: at(game.filled, cells, () => false),
});

/** A key, used on some cells. */
export interface Stroke {
  cells: number[];
  digit: number;
  tool: Tool;
}

/** What a stroke is made on. `allowed` is what the rules allow beside the game's digits. */
export interface Setting {
  clues: number[];
  allowed: Marks;
}

/** Takes the topmost thing from some cells: digits, else marks, else colour. */
function erased(game: Game, { cells, tool }: Stroke, { clues, allowed }: Setting): Game {
  const open = cells.filter((cell) => !clues[cell]);
  const { marks, corners } = shownMarks(game, allowed);
  if (tool !== "colours" && open.some((cell) => game.digits[cell])) {
    return { ...game, digits: at(game.digits, open, () => 0) };
  }
  const isMarked = (cell: number) =>
    marks[cell]?.length || corners[cell]?.length || game.struck[cell]?.length;
  if (tool !== "colours" && open.some(isMarked)) {
    return { ...unnoted(game, open), corners: at(game.corners, open, () => []) };
  }
  return { ...game, colours: at(game.colours, cells, () => 0) };
}

/** Writes a mark in some empty cells, or takes it out if they all show it. */
function pencilled(game: Game, { cells, digit, tool }: Stroke, allowed: Marks): Game {
  const empty = cells.filter((cell) => !game.digits[cell]);
  const mark = game.digits.map((_, cell) => (empty.includes(cell) ? [digit] : []));
  const shown = shownMarks(game, allowed)[tool === "corners" ? "corners" : "marks"];
  if (!empty.every((cell) => shown[cell]?.includes(digit))) {
    const insisted = union(game.insisted, less(mark, allowed));
    if (tool === "corners") return { ...game, insisted, corners: union(game.corners, mark) };
    return { ...game, insisted, notes: union(game.notes, mark), struck: less(game.struck, mark) };
  }
  if (tool === "corners") return { ...game, corners: less(game.corners, mark) };
  const after = { ...game, notes: less(game.notes, mark), struck: union(game.struck, mark) };
  // To take back a cell's last note is to say nothing of it.
  const bare = empty.filter((cell) => !after.filled[cell] && after.notes[cell]?.length === 0);
  return unnoted(after, bare);
}

/** A digit typed in several cells at once can only be a mark. */
export const isCentreMark = ({ cells, digit, tool }: Stroke): boolean =>
  digit > 0 && (tool === "marks" || (tool === "digits" && cells.length !== 1));

/** What the cells all have already is taken out, and 0 erases. */
export function typed(game: Game, stroke: Stroke, setting: Setting): Game {
  const { cells, digit, tool } = stroke;
  if (digit === 0) return erased(game, stroke, setting);
  if (tool === "colours") {
    const colour = cells.every((cell) => game.colours[cell] === digit) ? 0 : digit;
    return digit > COLOURS ? game : { ...game, colours: at(game.colours, cells, () => colour) };
  }
  if (tool === "corners" || isCentreMark(stroke)) return pencilled(game, stroke, setting.allowed);
  const open = cells.filter((cell) => !setting.clues[cell]);
  const digits = at(game.digits, open, (old) => (old === digit ? 0 : digit));
  return written(game, digits);
}

/** Fills in every cell that shows none of the player's own notes. What was struck stays so. */
export function filledIn(game: Game, allowed: Marks): Game {
  const { marks } = shownMarks(game, allowed);
  return { ...game, filled: game.filled.map((was, cell) => was || !marks[cell]?.length) };
}

/** The game with marks that were struck elsewhere, or by a hint, filled in for the rest. */
export function withStruck(game: Game, gone: Marks, allowed: Marks): Game {
  return filledIn({ ...game, struck: union(game.struck, gone) }, allowed);
}

/** A hinted step, made. `earlier` is what the steps before it took out. */
export function stepped(
  game: Game,
  step: { placements: Candidate[]; eliminations: Candidate[] },
  earlier: Marks,
  allowed: Marks,
): Game {
  const size = Math.sqrt(game.digits.length);
  const gone = game.digits.map((_, cell) => digitsAt(step.eliminations, cell, size));
  const rubbed = step.eliminations.length ? withStruck(game, union(earlier, gone), allowed) : game;
  return written(rubbed, withPlaced(game.digits, step.placements, size));
}
