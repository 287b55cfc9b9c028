/** A game of Rush Hour is its moves, and the engine says where they lead. */

import type { Layout } from "cacumen/rush";
import { useRef } from "preact/hooks";
import { engines } from "../engine/pool";
import { useAnswer } from "../engine/use-answer";
import type { Engines, Failure } from "../engine/worker";
import { gameKey } from "../storage/games";
import { isText, listOf } from "../storage/guards";
import type { Patch } from "../storage/patch";
import { type Slot, useSaved } from "../storage/saved";
import { withSlide } from "./moves";

const isMoves = listOf(isText);

export const slotOf = (id: string): Slot<string[]> => ({
  key: gameKey(`rush/${id}`),
  fresh: [],
  read: (stored) => (isMoves(stored) ? stored : undefined),
  ownPast: (stored) =>
    isMoves(stored) ? stored.map((_, made): Patch => [[["length"], made]]) : [],
});

export interface Position {
  moves: string[];
  layout: Layout;
}

/** Where some stored moves lead. Moves that the engine refuses are damaged, and count as none. */
export function positionAfter({ rush }: Engines, id: string, moves: string[]): Promise<Position> {
  return rush.layout(id, { after: moves }).then(
    (layout) => ({ moves, layout }),
    async (failure: Failure) => {
      if (["cancelled", "not-loaded", "out-of-memory"].includes(failure.code)) throw failure;
      return { moves: [], layout: await rush.layout(id) };
    },
  );
}

export function useGame(id: string) {
  const saved = useSaved(slotOf(id));
  const answer = useAnswer((engines) => positionAfter(engines, id, saved.value), saved.value);
  /** The position that a slide has just made, so that the car does not wait for a second answer. */
  const made = useRef<Position | undefined>(undefined);
  const isMade = (moves: string[]) => made.current?.moves.join() === moves.join();

  const slide = (car: string, steps: number) =>
    saved.update(async (stored) => {
      const before =
        (isMade(stored) && made.current) || (await positionAfter(engines(), id, stored));
      if (before.layout.solved) return stored;
      const moves = withSlide(before.moves, car, steps);
      made.current = { moves, layout: await engines().rush.layout(id, { after: moves }) };
      return moves;
    });
  return { saved, answer, position: isMade(saved.value) ? made.current : answer.latest, slide };
}
