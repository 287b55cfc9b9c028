import { LEVELS, levelName } from "../shell/levels";
import { link } from "../shell/route";
import { Screen, Section } from "../shell/screen";
import { t } from "../shell/settings";
import { tabs } from "../sudoku/cells";
import { Basics } from "./basics";
import { hasPractised } from "./learnt";
import { lesson, TECHNIQUES } from "./lessons";

export function Contents() {
  return (
    <Screen
      title={t("Learn", "Aprender")}
      facts={[
        t(
          "Each technique with an example, then your turn",
          "Cada técnica con un ejemplo, y luego te toca",
        ),
      ]}
      tabs={tabs("learn")}
    >
      <Basics />
      <Section title={t("The techniques", "Las técnicas")}>
        <dl class="ladder">
          {LEVELS.map((level) => (
            <div key={level}>
              <dt>{levelName(level)}</dt>
              <dd class="row">
                {TECHNIQUES.filter((technique) => lesson(technique).level === level).map(
                  (technique) => (
                    <a key={technique} class="button" href={link(`learn/${technique}`)}>
                      {lesson(technique).name}
                      {hasPractised(technique) && " ✓"}
                    </a>
                  ),
                )}
              </dd>
            </div>
          ))}
        </dl>
      </Section>
    </Screen>
  );
}
