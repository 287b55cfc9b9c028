/** A technique's page: its idea, and a worked picture. */

import type { Technique } from "cacumen/sudoku";
import { levelName } from "../shell/levels";
import { Lines } from "../shell/lines";
import { Note } from "../shell/note";
import { link } from "../shell/route";
import { Pending, Screen, Table } from "../shell/screen";
import { t } from "../shell/settings";
import { tabs } from "../sudoku/cells";
import { Grid } from "../sudoku/grid";
import { Legend, Task } from "../sudoku/legend";
import { nextToPractise } from "./learnt";
import { lesson, TECHNIQUES } from "./lessons";
import { usePosition } from "./position";

export function Example({ technique }: { technique: Technique }) {
  const answer = usePosition(technique, 0);
  if (!answer.latest) return <Pending answer={answer} />;
  const { layout, step } = answer.latest;
  const { name, idea, level } = lesson(technique);
  const next = TECHNIQUES[TECHNIQUES.indexOf(technique) + 1];
  const board = (
    <Grid
      layout={layout}
      clues={layout.clues}
      digits={layout.position}
      marks={layout.candidates}
      drawn={step}
    />
  );
  return (
    <Screen title={name} facts={[levelName(level)]} tabs={tabs("learn")}>
      <Table kind="lesson" board={board}>
        <p>{idea}</p>
        <Note tone="hint">
          <strong>{t("In this example", "En este ejemplo")}</strong>
          <Lines lines={step.lines.slice(1)} />
        </Note>
        <a class="button primary" href={link(`learn/${technique}/${nextToPractise(technique)}`)}>
          {t("Practise it", "Practicarla")}
        </a>
        <Task layout={layout} />
        <Legend step={step} />
        <div class="row quiet">
          <a class="button" href={link("learn")}>
            {t("Words and techniques", "Palabras y técnicas")}
          </a>
          {next && (
            <a class="button" href={link(`learn/${next}`)}>
              {`${lesson(next).name} →`}
            </a>
          )}
        </div>
      </Table>
    </Screen>
  );
}
