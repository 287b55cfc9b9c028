/** A puzzle that is being typed in, with the progress that was pasted along with it. */

import type { Layout } from "cacumen/sudoku";
import { isCount, listOf, optional, shape } from "../storage/guards";
import { commit, type Slot } from "../storage/saved";
import { line, SIZES } from "./cells";
import { blank, marked, slotOf } from "./game";

export interface Draft {
  clues: number[];
  digits?: number[] | undefined;
  marks?: number[][] | undefined;
}

export const emptyDraft = (size: number): Draft => ({ clues: Array(size * size).fill(0) });

const isGrid = (value: unknown): value is number[] =>
  listOf(isCount)(value) &&
  SIZES.some((size) => size * size === value.length && Math.max(...value) <= size);

const isDraft = shape<Draft>({
  clues: isGrid,
  digits: optional(isGrid),
  marks: optional(listOf(listOf(isCount))),
});

export const DRAFT: Slot<Draft> = {
  key: "draft.sudoku",
  fresh: emptyDraft(9),
  // The first release stored only the clues.
  read: (stored) => (isGrid(stored) ? { clues: stored } : isDraft(stored) ? stored : undefined),
};

export function draftOf({ clues, position, marks, candidates }: Layout): Draft {
  return {
    clues,
    ...(line(position) !== line(clues) && { digits: position }),
    ...(marks && { marks: candidates }),
  };
}

export const digitsOf = ({ clues, digits }: Draft): number[] =>
  clues.map((clue, cell) => clue || (digits?.[cell] ?? 0));

/** Carries pasted progress into the puzzle's game. What was played there stays one Undo away. */
export function handOver(draft: Draft, id: string, { size }: Layout): void {
  const { clues, digits, marks } = draft;
  if (!digits && !marks) return;
  const game = { ...blank(clues), digits: digitsOf(draft) };
  commit(slotOf(id, { clues, size }), marks ? marked(game, marks) : game);
}
