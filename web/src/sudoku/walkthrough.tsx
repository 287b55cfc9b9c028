/** A whole solution, one step at a time. */

import type { Layout, Shown } from "cacumen/sudoku";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { Button, CopyLink, Note, Pending, Screen, Stepper } from "../shell/parts";
import { counted, levelName, t } from "../shell/settings";
import { line, tabs, without, withPlaced } from "./cells";
import { Grid } from "./grid";

export function Walkthrough({ shown, layout }: { shown: Shown; layout: Layout }) {
  const { size, clues } = layout;
  const [at, setAt] = useState(0);
  const [selected, setSelected] = useState(0);
  const solution = useAnswer(({ sudoku }, lang) => sudoku.steps(shown.id, { lang }), shown.id);
  const steps = solution.latest?.steps;
  const frame = useAnswer(
    ({ sudoku }) => {
      if (!steps) return undefined;
      const done = steps.slice(0, at);
      const digits = withPlaced(
        clues,
        done.flatMap((step) => step.placements),
        size,
      );
      const gone = done.flatMap((step) => step.eliminations);
      return sudoku
        .layout(line(digits))
        .then(({ candidates }) => ({ at, digits, marks: without(candidates, gone, size) }));
    },
    [at, !!steps],
  ).latest;
  if (!steps || !frame) return <Pending answer={solution} />;

  const step = steps[frame.at];
  const nextHard = steps.findIndex((later, index) => index > at && later.placements.length === 0);
  return (
    <Screen
      title="Sudoku"
      facts={[
        shown.level && levelName(shown.level),
        counted(steps.length, t("step|steps", "paso|pasos")),
      ]}
      tabs={tabs("steps", shown.id)}
    >
      <div class="table">
        <div class="stage">
          <Grid
            layout={layout}
            clues={clues}
            digits={frame.digits}
            marks={frame.marks}
            step={step}
            selected={selected}
            onSelect={setSelected}
          />
        </div>
        <div class="side">
          <Stepper at={at} last={steps.length} onChange={setAt} />
          <Note tone={step ? "hint" : "good"}>
            {step && (
              <strong>
                {t(
                  `Step ${frame.at + 1} of ${steps.length}`,
                  `Paso ${frame.at + 1} de ${steps.length}`,
                )}
              </strong>
            )}
            {step?.text ?? t("Solved, with no guessing.", "Resuelto, sin adivinar.")}
          </Note>
          <div class="row quiet">
            <Button off={nextHard < 0} onClick={() => setAt(nextHard)}>
              {t("Skip the singles", "Saltar las cifras directas")}
            </Button>
            <CopyLink />
          </div>
          <p class="legend">
            {t(
              "Ringed marks make the pattern, and struck ones go. In a chain, a solid line is a strong link and a dashed line a weak one.",
              "Las marcas rodeadas forman el patrón, y las tachadas se borran. En una cadena, la línea continua es un enlace fuerte y la discontinua, uno débil.",
            )}
          </p>
        </div>
      </div>
    </Screen>
  );
}
