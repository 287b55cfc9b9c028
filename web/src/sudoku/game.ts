/** A player's progress on one Sudoku, and the changes that can be made to it. */

import type { Layout, Step } from "cacumen/sudoku";
import { engines } from "../engine/pool";
import { gameKey } from "../storage/games";
import { isCount, isFlag, isRecord, listOf, shape, withDefaults } from "../storage/guards";
import type { Patch } from "../storage/patch";
import type { Slot } from "../storage/saved";
import { line, without, withPlaced } from "./cells";

export const COLOURS = 6;

/** Digits for each cell. */
type Marks = number[][];

export interface Game {
  digits: number[];
  /** The centre marks: what a cell may be. */
  marks: Marks;
  corners: Marks;
  /** The marks of each kind that the player's digits have rubbed out. They return if those go. */
  coveredMarks: Marks;
  coveredCorners: Marks;
  colours: number[];
  /** Whether the centre marks were filled in for the whole grid. */
  filled: boolean;
}

/** What the keys write. */
export type Tool = "digits" | "marks" | "corners" | "colours";

export function blank(clues: number[]): Game {
  const none = clues.map(() => []);
  return {
    digits: clues,
    marks: none,
    corners: none,
    coveredMarks: none,
    coveredCorners: none,
    colours: clues.map(() => 0),
    filled: false,
  };
}

/** The first release kept, for each change, what it overwrote: a list of `[cell, digit, ...marks]`. */
function ownPast(stored: unknown): Patch[] {
  const history = isRecord(stored) && stored.history;
  if (!listOf(listOf(listOf(isCount)))(history)) return [];
  return history.map((change) =>
    change.flatMap(
      ([cell = 0, digit = 0, ...marks]): Patch => [
        [["digits", cell], digit],
        [["marks", cell], marks],
      ],
    ),
  );
}

export function slotOf(id: string, { clues, size }: Pick<Layout, "clues" | "size">): Slot<Game> {
  const upTo =
    (most: number) =>
    (value: unknown): value is number =>
      isCount(value) && value <= most;
  const isMarks = listOf(listOf(upTo(size)), clues.length);
  const isGame = shape<Game>({
    digits: listOf(upTo(size), clues.length),
    marks: isMarks,
    corners: isMarks,
    coveredMarks: isMarks,
    coveredCorners: isMarks,
    colours: listOf(upTo(COLOURS), clues.length),
    filled: isFlag,
  });
  const fresh = blank(clues);
  const read = (stored: unknown) => {
    if (!isRecord(stored)) return undefined;
    const { history, ...rest } = stored;
    const game = withDefaults(fresh, isGame)(rest);
    if (!game || clues.some((clue, cell) => clue && game.digits[cell] !== clue)) return undefined;
    return history ? { ...game, filled: game.digits.includes(0) && !!fullMarks(game) } : game;
  };
  return { key: gameKey(`sudoku/${id}`), fresh, read, ownPast };
}

export const isBegun = (game: Game, clues: number[]): boolean =>
  game.digits.some(
    (digit, cell) =>
      digit !== clues[cell] ||
      game.marks[cell]?.length ||
      game.corners[cell]?.length ||
      game.colours[cell],
  );

/**
 * The marks, if they say what is possible: every empty cell has some, or they were filled in and
 * most are still there. A few notes are no such claim.
 */
export function fullMarks({ digits, marks, filled }: Game): Marks | undefined {
  const empty = marks.filter((_, cell) => !digits[cell]);
  const bare = empty.filter((set) => set.length === 0).length;
  const isFull = bare === 0 || (filled && bare < empty.length / 2);
  return isFull ? marks.map((set, cell) => (digits[cell] ? [] : set)) : undefined;
}

/** What the puzzle's rules allow beside these digits alone. */
export async function candidates(digits: number[], layout: Layout): Promise<Marks> {
  return (await engines().sudoku.layout(line(digits) + layout.rules)).candidates;
}

const union = (one: Marks, other: Marks): Marks =>
  one.map((set, cell) => [...new Set([...set, ...(other[cell] ?? [])])].sort((a, b) => a - b));
const less = (one: Marks, other: Marks): Marks =>
  one.map((set, cell) => set.filter((mark) => !other[cell]?.includes(mark)));
const within = (one: Marks, other: Marks): Marks => less(one, less(one, other));

/** What was never marked because of a digit that is older than the marks, and that now goes. */
async function neverMarked(game: Game, digits: number[], layout: Layout): Promise<Marks> {
  const { clues } = layout;
  const isOlder = (cell: number) =>
    digits[cell] !== game.digits[cell] && !game.coveredMarks[cell]?.length;
  const withOlder = clues.map((clue, cell) => (isOlder(cell) ? (game.digits[cell] ?? 0) : clue));
  if (line(withOlder) === line(clues) || !game.digits.includes(0) || !fullMarks(game)) return [];
  return less(await candidates(clues, layout), await candidates(withOlder, layout));
}

/** Changes digits. New ones cover the marks that they rule out, and those that go uncover them. */
async function written(game: Game, digits: number[], layout: Layout): Promise<Game> {
  const layers = [game.marks, game.corners, game.coveredMarks, game.coveredCorners];
  if (layers.flat(2).length === 0) return { ...game, digits };
  const fresh = digits.map((digit, cell) => (digit === game.digits[cell] ? 0 : digit));
  const [spared, allowed] = [await candidates(fresh, layout), await candidates(digits, layout)];
  const sorted = (shown: Marks, covered: Marks) => {
    const after = union(within(shown, spared), within(covered, allowed));
    return [after, less(union(shown, covered), after)] as const;
  };
  const hidden = union(game.coveredMarks, await neverMarked(game, digits, layout));
  const [marks, coveredMarks] = sorted(game.marks, hidden);
  const [corners, coveredCorners] = sorted(game.corners, game.coveredCorners);
  return { ...game, digits, marks, corners, coveredMarks, coveredCorners };
}

/** A list with the entries of some cells changed. */
const at = <T>(list: T[], cells: number[], change: (old: T) => T): T[] =>
  list.map((old, cell) => (cells.includes(cell) ? change(old) : old));

/** Takes the topmost thing from some cells: digits, else marks, else colour. */
function erased(game: Game, cells: number[], tool: Tool, layout: Layout): Game | Promise<Game> {
  const open = cells.filter((cell) => !layout.clues[cell]);
  const isMarked = open.some((cell) => game.marks[cell]?.length || game.corners[cell]?.length);
  if (tool !== "colours" && open.some((cell) => game.digits[cell])) {
    return written(
      game,
      at(game.digits, open, () => 0),
      layout,
    );
  }
  if (tool === "colours" || !isMarked)
    return { ...game, colours: at(game.colours, cells, () => 0) };
  const cleared = (layer: Marks) => at(layer, open, () => []);
  return {
    ...game,
    marks: cleared(game.marks),
    corners: cleared(game.corners),
    coveredMarks: cleared(game.coveredMarks),
    coveredCorners: cleared(game.coveredCorners),
  };
}

/** A key used on some cells. What they all have already is taken out, and 0 erases. */
export function typed(
  game: Game,
  { cells, digit, tool }: { cells: number[]; digit: number; tool: Tool },
  layout: Layout,
): Game | Promise<Game> {
  const { clues } = layout;
  if (digit === 0) return erased(game, cells, tool, layout);
  if (tool === "colours") {
    const colour = cells.every((cell) => game.colours[cell] === digit) ? 0 : digit;
    return digit > COLOURS ? game : { ...game, colours: at(game.colours, cells, () => colour) };
  }
  if (tool === "digits" && cells.length === 1) {
    const open = cells.filter((cell) => !clues[cell]);
    return written(
      game,
      at(game.digits, open, (old) => (old === digit ? 0 : digit)),
      layout,
    );
  }
  // A digit typed in several cells at once can only be a mark.
  const layer = tool === "corners" ? tool : "marks";
  const empty = cells.filter((cell) => !game.digits[cell]);
  const one = at<number[]>(
    clues.map(() => []),
    empty,
    () => [digit],
  );
  const isInAll = empty.every((cell) => game[layer][cell]?.includes(digit));
  return { ...game, [layer]: (isInAll ? less : union)(game[layer], one) };
}

/** The game with marks for the whole grid. */
export function marked(game: Game, marks: Marks): Game {
  return { ...game, marks, coveredMarks: marks.map(() => []), filled: true };
}

/** A hinted step, made. `shown` is the marks that it was drawn on. */
export function stepped(
  game: Game,
  step: Step,
  shown: Marks,
  layout: Layout,
): Game | Promise<Game> {
  const { size } = layout;
  const base = fullMarks(game) ? { ...game, filled: true } : marked(game, shown);
  const rubbed = step.eliminations.length
    ? { ...base, marks: without(shown, step.eliminations, size) }
    : game;
  return written(rubbed, withPlaced(game.digits, step.placements, size), layout);
}
