/** Checks a player's answer to a practice position against all that the technique finds there. */

import type { Candidate, Step, Technique } from "cacumen/sudoku";
import type { Engines } from "../engine/worker";
import type { Lang } from "../shell/settings";
import { indexOf, symbol } from "../sudoku/cells";
import type { Position } from "./position";

export type Verdict =
  | { kind: "right"; step: Step }
  /** All of it follows, but the same pattern gives more. */
  | { kind: "partial" }
  /** A pick that goes against the solution, or that agrees with it for some other reason. */
  | { kind: "wrong" | "unfounded"; pick: Candidate };

export const isSame = (one: Candidate, other: Candidate): boolean =>
  one.row === other.row && one.col === other.col && one.digit === other.digit;

const isIn = (list: Candidate[]) => (one: Candidate) => list.some((other) => isSame(one, other));

/** Whether the answer is a digit to write, and not marks to rub out. */
export const places = ({ step }: Position): boolean => step.placements.length > 0;

export async function judge(
  { sudoku }: Engines,
  given: Position & { technique: Technique; lang: Lang },
  picks: Candidate[],
): Promise<Verdict> {
  const { puzzle, position, marks, technique, lang } = given;
  const { solution } = await sudoku.solve(puzzle);
  const isTrue = (pick: Candidate) =>
    solution?.[indexOf(pick, given.layout.size)] === symbol(pick.digit);
  const wrong = picks.find((pick) => isTrue(pick) !== places(given));
  if (wrong) return { kind: "wrong", pick: wrong };

  const found = (step: Step) => (places(given) ? step.placements : step.eliminations);
  const others =
    picks.every(isIn(found(given.step))) && picks.length === found(given.step).length
      ? []
      : (await sudoku.hint(puzzle, { position, marks, technique, all: true, lang })).steps;
  const steps = [given.step, ...others].filter((step) => found(step).length > 0);
  const unfounded = picks.find((pick) => !isIn(steps.flatMap(found))(pick));
  if (unfounded) return { kind: "unfounded", pick: unfounded };
  const step = steps.find((step) => found(step).every(isIn(picks)));
  return step ? { kind: "right", step } : { kind: "partial" };
}
