/** Checks, and hints by degrees, one step at a time. */

import type { Hint, HintOptions, Shown } from "cacumen/sudoku";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Answer, useAnswer } from "../engine/use-answer";
import { Button } from "../shell/controls";
import { Lines } from "../shell/lines";
import { t } from "../shell/settings";
import { useOpenHint } from "../storage/view";
import { line } from "./cells";
import type { Game } from "./game";
import { LessonLink } from "./legend";
import { claimedMarks, less, type Marks } from "./marks";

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

export interface Told extends Hint, Question {
  /** The marks that its step is drawn on. */
  marks: Marks;
  /** The marks that the steps before it took out. */
  earlier: Marks;
}

export interface Help {
  wish: Wish;
  told: Told | undefined;
  answer: Answer<unknown>;
  check(): void;
  /** Takes the hint one degree further. */
  deepen(): void;
  nextStep(): void;
  /** Keeps the hint open for a game in which part of its step has been made. */
  follow(game: Game): void;
  close(): void;
}

let awaited: string | undefined;

/** The puzzle that opens next, if it is this one, shows its mistakes or its hint at once. */
export function openWithHint(id: string): void {
  awaited = id;
}

/** Help belongs to a position, so it ends with any move, in this tab or another. */
export function useHelp({ id, solution }: Shown, game: Game): Help {
  const progressOf = (game: Game) => ({
    position: line(game.digits),
    marks: claimedMarks(game, solution ?? ""),
  });
  const progress = progressOf(game);
  const position = JSON.stringify(progress);
  const open = useOpenHint(`sudoku/${id}`, position);
  useLayoutEffect(() => {
    if (awaited === id && open.degree === 0 && progress.position !== solution) open.deepen(1);
    awaited = undefined;
  }, []);
  const [checked, setChecked] = useState("");
  if (checked && checked !== position) setChecked("");
  const wish = checked === position ? "check" : (DEGREES[open.degree - 1] ?? "none");
  const question: Question = { position, wish, number: open.step };

  const answer = useAnswer(({ sudoku }, lang) => {
    if (wish === "none") return undefined;
    // A check wants only the mistakes, so it asks for the step that costs least.
    const options: HintOptions =
      wish === "check" ? { technique: "naked-single" } : { reveal: wish, step: open.step };
    return sudoku.hint(id, { ...progress, ...options, lang }).then(async (hint) => {
      const atStart = await sudoku.layout(id, progress);
      const atStep = { ...progress, marks: hint.steps[0]?.marks ?? progress.marks };
      const marks = (await sudoku.layout(id, atStep)).candidates;
      return { ...hint, ...question, marks, earlier: less(atStart.candidates, marks) };
    });
  }, question);
  // While the next degree is on its way, the last one stays on the grid.
  const isCurrent = wish !== "none" && answer.latest?.position === position;
  const close = () => {
    setChecked("");
    open.close();
  };
  return {
    wish,
    told: isCurrent ? answer.latest : undefined,
    answer,
    check() {
      open.close();
      setChecked(position);
    },
    deepen() {
      setChecked("");
      open.deepen(DEGREES.length);
    },
    nextStep: () => open.turn({ degree: 1, step: open.step + 1 }),
    follow(game) {
      open.turn({ position: JSON.stringify(progressOf(game)), degree: open.degree, step: 1 });
    },
    close,
  };
}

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
export function HintWords({ told, onNext }: { told: Told; onNext(): void }) {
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
              <Button onClick={onNext}>{t("Next step", "Siguiente paso")}</Button>
            </span>
          )}
        </p>
      )}
    </>
  );
}
