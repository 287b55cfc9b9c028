/** What follows from the marks that a player wrote and struck: those on show, and those claimed. */

import { upTo } from "../shell/small";
import { symbol } from "./cells";

/** Digits for each cell. */
export type Marks = number[][];

/** The part of a game that marks depend on. Each list has an entry for each cell. */
export interface Pencilled {
  digits: number[];
  /** The centre marks that the player wrote. */
  notes: Marks;
  corners: Marks;
  /** The centre marks that the player, or a hint's move, took out. */
  struck: Marks;
  /** The marks that were written although a digit ruled them out. */
  insisted: Marks;
  /** Whether the cell was filled in, and so shows all that the digits allow. */
  filled: boolean[];
}

export const union = (one: Marks, other: Marks): Marks =>
  one.map((set, cell) => [...new Set([...set, ...(other[cell] ?? [])])].sort((a, b) => a - b));
export const less = (one: Marks, other: Marks): Marks =>
  one.map((set, cell) => set.filter((mark) => !other[cell]?.includes(mark)));
const within = (one: Marks, other: Marks): Marks => less(one, less(one, other));

/** `allowed` is what the rules allow beside the game's digits. */
export function shownMarks(game: Pencilled, allowed: Marks): { marks: Marks; corners: Marks } {
  const uncovered = union(game.insisted, allowed);
  const filling = game.filled.map((isFilled, cell) => (isFilled && allowed[cell]) || []);
  const centre = union(within(game.notes, uncovered), filling);
  return { marks: less(centre, game.struck), corners: within(game.corners, uncovered) };
}

/**
 * Whether the centre marks say what is possible: every empty cell has some, or they were filled in
 * and most are still there. A few notes are no such claim.
 */
export function isMarkedAllOver({ digits, notes, filled }: Pencilled): boolean {
  const empty = upTo(digits.length).filter((cell) => !digits[cell]);
  const bare = empty.filter((cell) => !filled[cell] && !notes[cell]?.length).length;
  return bare === 0 || (filled.includes(true) && bare < empty.length / 2);
}

/**
 * The marks that Check and hints start from, if the grid is marked all over. They lack a cell's
 * true digit only if it was struck: notes that never had it, as beside a wrong digit, are set aside.
 */
export function claimedMarks(game: Pencilled, solution: string): Marks | undefined {
  if (!isMarkedAllOver(game)) return undefined;
  const every = upTo(Math.sqrt(game.digits.length)).map((at) => at + 1);
  const claims = game.notes.map((notes, cell) => {
    if (game.digits[cell]) return [];
    const isSound = !game.filled[cell] && notes.some((note) => symbol(note) === solution[cell]);
    return isSound ? notes : every;
  });
  return less(claims, game.struck);
}
