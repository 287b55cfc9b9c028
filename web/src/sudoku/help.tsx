/** Checks, and hints by degrees, one step at a time. */

import type { Hint, HintOptions } from "cacumen/sudoku";
import { useState } from "preact/hooks";
import { type Answer, useAnswer } from "../engine/use-answer";
import { Button } from "../shell/controls";
import { Lines } from "../shell/lines";
import { t } from "../shell/settings";
import { line } from "./cells";
import { fullMarks, type Game } from "./game";
import { LessonLink } from "./legend";

const DEGREES = ["region", "technique", "reason", "move"] as const;
/** What the player has asked for: nothing, a check, or a hint to some degree. */
export type Wish = "none" | "check" | (typeof DEGREES)[number];

interface Question {
  /** The digits and marks that it is about. */
  position: string;
  wish: Wish;
  /** Which of the steps to the next digit, from 1. */
  number: number;
}

interface Told extends Hint, Question {
  /** The marks that its step is drawn on. */
  marks: number[][];
}

export interface Help {
  wish: Wish;
  told: Told | undefined;
  answer: Answer<unknown>;
  ask(wish: Wish, number?: number): void;
}

/** Help belongs to a position, so it ends with any move, in this tab or another. */
export function useHelp(id: string, game: Game): Help {
  const progress = { position: line(game.digits), marks: fullMarks(game) };
  const nothing: Question = { position: JSON.stringify(progress), wish: "none", number: 1 };
  const [asked, setAsked] = useState(nothing);
  if (asked.position !== nothing.position) setAsked(nothing);
  const question = asked.position === nothing.position ? asked : nothing;
  const { position, wish, number } = question;
  const answer = useAnswer(({ sudoku }, lang) => {
    if (wish === "none") return undefined;
    // A check wants only the mistakes, so it asks for the step that costs least.
    const options: HintOptions =
      wish === "check" ? { technique: "naked-single" } : { reveal: wish, step: number };
    return sudoku.hint(id, { ...progress, ...options, lang }).then(async (hint) => {
      const marks = hint.steps[0]?.marks ?? progress.marks;
      const { candidates } = await sudoku.layout(id, { ...progress, marks });
      return { ...hint, ...question, marks: candidates };
    });
  }, question);
  // While the next degree is on its way, the last one stays on the grid.
  const isCurrent = wish !== "none" && answer.latest?.position === position;
  return {
    wish,
    told: isCurrent ? answer.latest : undefined,
    answer,
    ask: (wish, step = number) => setAsked({ position, wish, number: wish === "none" ? 1 : step }),
  };
}

export const nextDegree = (wish: Wish): Wish =>
  DEGREES[(DEGREES as readonly Wish[]).indexOf(wish) + 1] ?? "move";

export function hintName(wish: Wish): string {
  return {
    none: t("Hint", "Pista"),
    check: t("Hint", "Pista"),
    region: t("Which technique?", "¿Qué técnica?"),
    technique: t("Why?", "¿Por qué?"),
    reason: t("Show the move", "Ver la jugada"),
    move: t("Make the move", "Hacer la jugada"),
  }[wish];
}

/** A hint's step, and where it stands on the way to the next digit. */
export function HintWords({ told, ask }: { told: Told; ask: Help["ask"] }) {
  const { steps, key, number, wish } = told;
  const [step, count] = [steps[0], told.step_count ?? 1];
  if (!step) return told.text;
  return (
    <>
      <Lines lines={step.lines} />
      {key && count > 1 && (
        <p class="aside">
          {t(
            `Step ${number} of ${count} to the next digit. The hardest is: `,
            `Paso ${number} de ${count} hasta la siguiente cifra. El más difícil es: `,
          )}
          <LessonLink technique={key} />.{" "}
          {wish === "move" && number < count && (
            <span class="quiet">
              <Button onClick={() => ask("region", number + 1)}>
                {t("Next step", "Siguiente paso")}
              </Button>
            </span>
          )}
        </p>
      )}
    </>
  );
}
