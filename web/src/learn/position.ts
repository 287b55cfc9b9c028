import type { Layout, Practice, Technique } from "cacumen/sudoku";
import { useAnswer } from "../engine/use-answer";

export interface Position extends Practice {
  layout: Layout;
}

/** A technique's position of some number. Number 0 is its worked example. */
export function usePosition(technique: Technique, number: number) {
  return useAnswer(
    async ({ sudoku }, lang): Promise<Position | undefined> => {
      const [made] = await sudoku.practice({ technique, seed: `learn ${number}`, lang });
      if (!made) return undefined;
      const { puzzle, position, marks } = made;
      return { ...made, layout: await sudoku.layout(puzzle, { position, marks }) };
    },
    [technique, number],
  );
}
