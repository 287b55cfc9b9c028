import type { Technique } from "cacumen/sudoku";
import { LEVELS, type Level, levelName } from "../shell/levels";
import { link } from "../shell/route";
import { Screen, Section } from "../shell/screen";
import { t } from "../shell/settings";
import { tabs } from "../sudoku/cells";
import { Basics } from "./basics";
import { hasPractised } from "./learnt";
import { COMMON_TECHNIQUES, FURTHER_TECHNIQUES, lesson, PLAIN_TECHNIQUES } from "./lessons";

function Ladder({ techniques }: { techniques: Technique[] }) {
  const ofLevel = (level: Level) => techniques.filter((one) => lesson(one).level === level);
  return (
    <dl class="ladder">
      {LEVELS.filter((level) => ofLevel(level).length > 0).map((level) => (
        <div key={level}>
          <dt>{levelName(level)}</dt>
          <dd class="row">
            {ofLevel(level).map((technique) => (
              <a key={technique} class="button" href={link(`learn/${technique}`)}>
                {lesson(technique).name}
                {hasPractised(technique) && " ✓"}
              </a>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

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
        <Ladder techniques={PLAIN_TECHNIQUES} />
      </Section>
      <Section title={t("Killer and jigsaw", "Killer e irregular")}>
        <Ladder techniques={COMMON_TECHNIQUES} />
      </Section>
      <details class="folded further">
        <summary>{t("Lines, dots and other rules", "Líneas, puntos y otras reglas")}</summary>
        <Ladder techniques={FURTHER_TECHNIQUES} />
      </details>
    </Screen>
  );
}
