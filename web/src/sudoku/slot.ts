/** How a Sudoku game is stored, and read as every release stored it. */

import type { Layout } from "cacumen/sudoku";
import { gameKey } from "../storage/games";
import { isCount, isFlag, isRecord, listOf, shape, withDefaults } from "../storage/guards";
import type { Patch } from "../storage/patch";
import type { Slot } from "../storage/saved";
import { blank, COLOURS, type Game } from "./game";
import { type Marks, union } from "./marks";

/** Releases 0.1 and 0.2 stored the marks on show, and 0.2 those that digits covered. */
interface OldGame {
  digits: number[];
  marks: Marks;
  corners: Marks;
  coveredMarks: Marks;
  coveredCorners: Marks;
  colours: number[];
  filled: boolean;
}

/** It shows the same marks. They become the player's own, since no strike was recorded. */
function upgraded(old: OldGame): Game {
  const notes = union(old.marks, old.coveredMarks);
  return {
    digits: old.digits,
    notes,
    corners: union(old.corners, old.coveredCorners),
    struck: notes.map(() => []),
    insisted: union(old.marks, old.corners),
    filled: old.digits.map((digit, cell) => old.filled && digit > 0 && !notes[cell]?.length),
    colours: old.colours,
  };
}

/** Release 0.1 kept, for each change, what it overwrote: a list of `[cell, digit, ...marks]`. */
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
  const lasting = {
    digits: listOf(upTo(size), clues.length),
    corners: isMarks,
    colours: listOf(upTo(COLOURS), clues.length),
  };
  const isGame = shape<Game>({
    ...lasting,
    notes: isMarks,
    struck: isMarks,
    insisted: isMarks,
    filled: listOf(isFlag, clues.length),
  });
  const fresh = blank(clues);
  const { notes: none, colours } = fresh;
  const readOld = withDefaults(
    { corners: none, coveredMarks: none, coveredCorners: none, colours, filled: false },
    shape<OldGame>({
      ...lasting,
      marks: isMarks,
      coveredMarks: isMarks,
      coveredCorners: isMarks,
      filled: isFlag,
    }),
  );
  const read = (stored: unknown) => {
    const old = readOld(stored);
    const game = isGame(stored) ? stored : old && upgraded(old);
    const keepsClues = clues.every((clue, cell) => !clue || game?.digits[cell] === clue);
    return keepsClues ? game : undefined;
  };
  return { key: gameKey(`sudoku/${id}`), fresh, read, ownPast };
}
