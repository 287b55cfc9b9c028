/** A player's progress on one Sudoku, and the changes that can be made to it. */

import type { Layout, Step } from "cacumen/sudoku";
import { engines } from "../engine/pool";
import { type Guard, isCount, listOf, shape } from "../shell/storage";
import { line, without, withPlaced } from "./cells";

const MOST_UNDONE = 300;

interface Sheet {
  digits: number[];
  marks: number[][];
}

export interface Game extends Sheet {
  /** For each change, what it overwrote: a list of `[cell, digit, ...marks]`. */
  history: number[][][];
}

export function isGameOf({ clues, size }: Layout): Guard<Game> {
  const isDigit = (value: unknown): value is number => isCount(value) && value <= size;
  const fits = shape<Game>({
    digits: listOf(isDigit, clues.length),
    marks: listOf(listOf(isDigit), clues.length),
    history: listOf(listOf(listOf(isCount))),
  });
  return (value): value is Game =>
    fits(value) && clues.every((clue, cell) => !clue || value.digits[cell] === clue);
}

export const blank = ({ clues }: Layout): Sheet => ({ digits: clues, marks: clues.map(() => []) });

/** The game with `sheet` written over it, as one change that can be undone. */
export function changed(game: Game, sheet: Partial<Sheet>): Game {
  const next = { ...game, ...sheet };
  const record = ({ digits, marks }: Sheet, cell: number) => [
    cell,
    digits[cell] ?? 0,
    ...(marks[cell] ?? []),
  ];
  const overwritten = game.digits
    .map((_, cell) => record(game, cell))
    .filter((old, cell) => String(old) !== String(record(next, cell)));
  if (overwritten.length === 0) return game;
  return { ...next, history: [...game.history, overwritten].slice(-MOST_UNDONE) };
}

export function undone(game: Game): Game {
  const [digits, marks] = [[...game.digits], [...game.marks]];
  for (const [cell = 0, digit = 0, ...pencilled] of game.history.at(-1) ?? []) {
    digits[cell] = digit;
    marks[cell] = pencilled;
  }
  return { digits, marks, history: game.history.slice(0, -1) };
}

/** The marks, if every empty cell has some. A few notes are not a claim about what is possible. */
export function fullMarks({ digits, marks }: Sheet): number[][] | undefined {
  const isFull = digits.every((digit, cell) => digit || marks[cell]?.length);
  return isFull ? marks.map((set, cell) => (digits[cell] ? [] : set)) : undefined;
}

export async function candidates(digits: number[]): Promise<number[][]> {
  return (await engines().sudoku.layout(line(digits))).candidates;
}

/** Writes digits in, and rubs out the marks that they rule out. */
async function written(game: Game, digits: number[]): Promise<Game> {
  if (game.marks.every((set) => set.length === 0)) return changed(game, { digits });
  const fresh = digits.map((digit, cell) => (digit === game.digits[cell] ? 0 : digit));
  const left = await candidates(fresh);
  const marks = game.marks.map((set, cell) => set.filter((mark) => left[cell]?.includes(mark)));
  return changed(game, { digits, marks });
}

/** A digit typed in a cell. Typing it again takes it out, and 0 empties the cell. */
export function typed(
  game: Game,
  cell: number,
  digit: number,
  pencil: boolean,
): Game | Promise<Game> {
  const marks = game.marks[cell] ?? [];
  if (digit === 0 || (!pencil && game.digits[cell] === digit)) {
    return changed(game, { digits: game.digits.with(cell, 0), marks: game.marks.with(cell, []) });
  }
  if (!pencil) return written(game, game.digits.with(cell, digit));
  if (game.digits[cell]) return game;
  const toggled = marks.includes(digit)
    ? marks.filter((mark) => mark !== digit)
    : [...marks, digit];
  return changed(game, {
    marks: game.marks.with(
      cell,
      toggled.sort((a, b) => a - b),
    ),
  });
}

/** A hinted step, made. `shown` is the marks that it was drawn on. */
export function stepped(
  game: Game,
  step: Step,
  shown: number[][],
  size: number,
): Game | Promise<Game> {
  if (step.placements.length > 0)
    return written(game, withPlaced(game.digits, step.placements, size));
  return changed(game, { marks: without(shown, step.eliminations, size) });
}
