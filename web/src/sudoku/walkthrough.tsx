/** A whole solution, one step at a time. */

import type { Layout, Shown, Step } from "cacumen/sudoku";
import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { Button } from "../shell/controls";
import { levelName } from "../shell/levels";
import { Lines } from "../shell/lines";
import { Note } from "../shell/note";
import { Pending, Screen, Table } from "../shell/screen";
import { counted, t } from "../shell/settings";
import { CopyLink } from "../shell/share";
import { Stepper, useStep } from "../shell/stepper";
import { noteSolutionShown } from "../storage/tally";
import { line, tabs, without, withPlaced } from "./cells";
import { Grid } from "./grid";
import { useZoom } from "./keypad";
import { Legend, LessonLink, Task } from "./legend";
import { title } from "./variants";

interface Opened {
  shown: Shown;
  layout: Layout;
}

export function Walkthrough(opened: Opened) {
  const { id } = opened.shown;
  const solution = useAnswer(({ sudoku }, lang) => sudoku.steps(id, { lang }), id);
  if (!solution.latest) return <Pending answer={solution} />;
  return <Steps {...opened} steps={solution.latest.steps} />;
}

function Steps({ shown, layout, steps }: Opened & { steps: Step[] }) {
  const { size, clues } = layout;
  const [at, setAt] = useStep(`sudoku/${shown.id}/steps`, steps.length, 1);
  useLayoutEffect(() => noteSolutionShown(`sudoku/${shown.id}`), [shown.id]);
  const [zoomed, zoomButton] = useZoom(size);
  const framed = useAnswer(async ({ sudoku }) => {
    const done = steps.slice(0, at);
    const placed = done.flatMap((step) => step.placements);
    const gone = done.flatMap((step) => step.eliminations);
    const digits = withPlaced(clues, placed, size);
    const { candidates } = await sudoku.layout(shown.id, { position: line(digits) });
    return { at, digits, marks: without(candidates, gone, size) };
  }, at);
  const frame = framed.latest;
  if (!frame) return <Pending answer={framed} />;

  const step = steps[frame.at];
  const number = frame.at + 1;
  const nextHard = steps.findIndex((later, index) => index > at && later.placements.length === 0);
  return (
    <Screen
      compact
      title={title(layout.variant?.join())}
      facts={[
        shown.level && levelName(shown.level),
        counted(steps.length, t("step|steps", "paso|pasos")),
      ]}
      tabs={tabs("steps", shown.id)}
    >
      <Table
        kind="stepped"
        board={<Grid layout={layout} clues={clues} {...frame} drawn={step} zoomed={zoomed} />}
      >
        <Stepper at={at} last={steps.length} onChange={setAt} />
        <Note tone={step ? "hint" : "good"}>
          {step && (
            <strong>
              {t(`Step ${number} of ${steps.length}`, `Paso ${number} de ${steps.length}`)}
            </strong>
          )}
          {step ? (
            <Lines lines={step.lines} />
          ) : (
            t("Solved, with no guessing.", "Resuelto, sin adivinar.")
          )}
        </Note>
        <div class="row quiet">
          <Button off={nextHard < 0} onClick={() => setAt(nextHard)}>
            {t("Skip the singles", "Saltar las cifras directas")}
          </Button>
          <CopyLink />
          {zoomButton}
        </div>
        <Task layout={layout} />
        <Legend step={step} />
        {step?.technique && (
          <p class="legend">
            {t("Learn this technique: ", "Aprende esta técnica: ")}
            <LessonLink technique={step.technique} />
          </p>
        )}
        {step?.notation && <p class="legend notation">{step.notation}</p>}
      </Table>
    </Screen>
  );
}
