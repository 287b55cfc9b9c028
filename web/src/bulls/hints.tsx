/** A lock's hints: the engine's steps, each told by degrees. */

import type { Step } from "cacumen/bulls";
import { useAnswer } from "../engine/use-answer";
import { Lines } from "../shell/lines";
import { Section } from "../shell/screen";
import { t } from "../shell/settings";
import { upTo } from "../shell/small";
import { symbolName } from "./words";

const DEGREES = ["clues", "reason", "move"] as const;

interface Told {
  /** The step in hand, as far as it has been revealed. */
  step: Step | undefined;
  /** The steps that have been revealed whole. */
  done: Step[];
  isLast: boolean;
}

/** What a number of presses of Hint have revealed. */
export function useHints(id: string, presses: number) {
  return useAnswer(
    ({ bulls }, lang) => {
      if (presses === 0) return undefined;
      return bulls.steps(id, { lang }).then(async ({ steps }): Promise<Told> => {
        const most = steps.length * DEGREES.length;
        const used = Math.min(presses, most);
        const step = Math.ceil(used / DEGREES.length);
        const reveal = DEGREES[(used - 1) % DEGREES.length];
        return {
          step: used > 0 ? (await bulls.hint(id, { step, reveal, lang })).steps[0] : undefined,
          done: steps.slice(0, Math.floor(used / DEGREES.length)),
          isLast: used === most,
        };
      });
    },
    [id, presses],
  );
}

export const startsStep = (presses: number): boolean => presses % DEGREES.length === 0;

export function hintName(presses: number): string {
  const next = DEGREES[presses % DEGREES.length];
  if (next === "reason") return t("What should I see?", "¿En qué me fijo?");
  if (next === "move") return t("Show the reasoning", "Ver el razonamiento");
  return presses === 0 ? t("Hint", "Pista") : t("Next hint", "Otra pista");
}

/** All that the hints have shown: what each place may still hold, and the steps to it. */
export function HintsSoFar({ done }: { done: Step[] }) {
  const positions = done.at(-1)?.positions;
  if (!positions) return null;
  return (
    <Section title={t("From the hints so far", "Lo deducido hasta ahora")}>
      <dl class="places">
        {upTo(positions.length).map((at) => (
          <div key={at}>
            <dt>{t(`Position ${at + 1}`, `Posición ${at + 1}`)}</dt>
            <dd>{positions[at]?.map(symbolName).join(" ")}</dd>
          </div>
        ))}
      </dl>
      <details>
        <summary>{t("The steps", "Los pasos")}</summary>
        <ol class="told">
          {done.map((step) => (
            <li key={step.text}>
              <Lines lines={step.lines} />
            </li>
          ))}
        </ol>
      </details>
    </Section>
  );
}
