/** A puzzle that is being typed in, with the progress that was pasted along with it. */

import {
  type Layout,
  SIZES,
  VARIANT_SIZES,
  VARIANTS,
  VARIANTS_EVERYWHERE,
  type Variant,
} from "cacumen/sudoku";
import { engines } from "../engine/pool";
import { remember } from "../storage/games";
import { isCount, isText, listOf, oneOf, optional, shape } from "../storage/guards";
import { commit, current, type Slot } from "../storage/saved";
import { amendTally, noteSolutionShown } from "../storage/tally";
import { line } from "./cells";
import { blank, type Game, isBegun, withStruck } from "./game";
import { less } from "./marks";
import { slotOf } from "./slot";
import { COMMON, type DrawnCage, offered, type Rules, rulesOf } from "./variants";

export interface Draft extends Rules {
  clues: number[];
  digits?: number[] | undefined;
  marks?: number[][] | undefined;
}

/** An empty grid, with those of `variant` that can be drawn at its size. */
export function emptyDraft(size: number, variant: Variant[] = []): Draft {
  const kept = variant.filter((rule) => variantsFor(size).includes(rule));
  return { clues: Array(size * size).fill(0), ...(kept.length > 0 && { variant: kept }) };
}

const canBeDrawn = (rule: Variant) => COMMON.includes(rule) || VARIANTS_EVERYWHERE.includes(rule);

/** The rules that the editor can give a grid. The others come only with a pasted puzzle. */
export const variantsFor = (size: number): Variant[] =>
  offered()
    .filter(canBeDrawn)
    .filter((rule) => VARIANT_SIZES[rule].some((fitting) => fitting === size));

const isGrid = (value: unknown): value is number[] =>
  listOf(isCount)(value) &&
  SIZES.some((size) => size * size === value.length && Math.max(...value) <= size);

const isDraft = shape<Draft>({
  clues: isGrid,
  digits: optional(isGrid),
  marks: optional(listOf(listOf(isCount))),
  variant: optional(listOf(oneOf(VARIANTS))),
  over: optional(isText),
  regions: optional(isGrid),
  cages: optional(listOf(shape<DrawnCage>({ sum: optional(isCount), cells: listOf(isCount) }))),
});

export const DRAFT: Slot<Draft> = {
  key: "draft.sudoku",
  fresh: emptyDraft(9),
  // The first release stored only the clues.
  read: (stored) => (isGrid(stored) ? { clues: stored } : isDraft(stored) ? stored : undefined),
};

export function draftOf(layout: Layout): Draft {
  const { clues, position, marks, candidates } = layout;
  return {
    clues,
    ...rulesOf(layout),
    ...(line(position) !== line(clues) && { digits: position }),
    ...(marks && { marks: candidates }),
  };
}

export const digitsOf = ({ clues, digits }: Draft): number[] =>
  clues.map((clue, cell) => clue || (digits?.[cell] ?? 0));

const hasProgress = ({ digits, marks }: Draft): boolean => !!digits || !!marks;

/** Whether the draft's progress would take the place of a game that is begun. */
export function meetsGame(draft: Draft, id: string, { size }: Layout): boolean {
  const { clues } = draft;
  return hasProgress(draft) && isBegun(current(slotOf(id, { clues, size })), clues);
}

async function gameOf(draft: Draft, id: string): Promise<Game> {
  const game = { ...blank(draft.clues), digits: digitsOf(draft) };
  if (!draft.marks) return game;
  const { candidates } = await engines().sudoku.layout(id, { position: line(game.digits) });
  return withStruck(game, less(candidates, draft.marks), candidates);
}

/** Carries pasted progress into the puzzle's game. What was played there stays one Undo away. */
export async function handOver(draft: Draft, id: string, { size }: Layout): Promise<void> {
  if (!hasProgress(draft)) return;
  const path = `sudoku/${id}`;
  const game = await gameOf(draft, id);
  // It was played elsewhere, so a win will have no time.
  if (line(game.digits) !== line(draft.clues)) amendTally(path, { whole: false });
  if (!game.digits.includes(0)) noteSolutionShown(path);
  commit(slotOf(id, { clues: draft.clues, size }), game);
  remember(path, { state: "started", played: Date.now() });
}
