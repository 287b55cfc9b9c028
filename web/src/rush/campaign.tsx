/** One puzzle of each length from 2 moves to 60, and how far the player has got. */

import type { Generated } from "cacumen/rush";
import { useAnswer } from "../engine/use-answer";
import type { Engines } from "../engine/worker";
import { LEVELS, levelName } from "../shell/levels";
import { link } from "../shell/route";
import { Pending, Screen, Section } from "../shell/screen";
import { t } from "../shell/settings";
import { classes, dotted } from "../shell/small";
import { useStored } from "../storage/local";
import { results } from "../storage/results";
import { DAILY_GENERATOR, movesName, tabs } from "./moves";

/**
 * Frozen: progress is known by the puzzles' IDs. No puzzle without a wall takes more than 51
 * moves, and `n` is the number of lengths that have a puzzle.
 */
const PARTS = [
  { moves: "2..51", walls: 0, n: 50 },
  { moves: "52..60", walls: 1, n: 5 },
];

async function stages({ rush }: Engines): Promise<Generated[]> {
  const make = (part: (typeof PARTS)[number]) =>
    rush.generate({ ...part, order: "rising", seed: "campaign", generator: DAILY_GENERATOR });
  return (await Promise.all(PARTS.map(make))).flat();
}

const pathOf = ({ id }: Generated): string => `rush/${id}`;

/** The way on from a solved puzzle, if it is a stage of the campaign. */
export function NextStage({ id }: { id: string }) {
  const all = useAnswer(stages, []).value ?? [];
  const place = all.findIndex((stage) => stage.id === id);
  if (place < 0) return null;
  const next = all[place + 1];
  return (
    <a class="button primary" href={link(next ? pathOf(next) : "rush/campaign")}>
      {next
        ? `${t("Next stage", "Siguiente etapa")}: ${movesName(next.moves)}`
        : t("That was the last stage", "Era la última etapa")}
    </a>
  );
}

function Stage({ stage, isWon, isNext }: { stage: Generated; isWon: boolean; isNext: boolean }) {
  return (
    <a
      class={classes("day", isWon && "won")}
      href={link(pathOf(stage))}
      aria-current={isNext ? "step" : undefined}
      aria-label={dotted([movesName(stage.moves), isWon && t("solved", "resuelto")])}
    >
      {stage.moves}
      {isWon && <span aria-hidden="true">✓</span>}
    </a>
  );
}

export function Campaign() {
  const answer = useAnswer(stages, []);
  useStored("results");
  const all = answer.latest;
  if (!all) return <Pending answer={answer} />;
  const won = new Set(results().map(({ path }) => path));
  const left = all.filter((stage) => !won.has(pathOf(stage)));
  const [next] = left;
  const count = all.length - left.length;
  const progress = t(`${count} of ${all.length} solved`, `${count} de ${all.length} resueltos`);
  return (
    <Screen
      title={t("Campaign", "Campaña")}
      facts={["Rush Hour", progress]}
      tabs={tabs("campaign")}
    >
      <div class="narrow">
        <p>
          {t(
            "Each number is the fewest moves that free the red car. The stages past 51 have a wall, and the last is the hardest 6×6 puzzle with one.",
            "Cada número es el mínimo de movimientos para sacar el coche rojo. Las etapas después de la 51 tienen un muro, y la última es el puzle de 6×6 más difícil con uno.",
          )}
        </p>
        {next && (
          <div class="row">
            <a class="button primary" href={link(pathOf(next))}>
              {count ? t("Continue", "Continuar") : t("Start", "Empezar")}
            </a>
          </div>
        )}
        {LEVELS.map((level) => (
          <Section key={level} title={levelName(level)}>
            <div class="days stages">
              {all
                .filter((stage) => stage.level === level)
                .map((stage) => (
                  <Stage
                    key={stage.id}
                    stage={stage}
                    isWon={!left.includes(stage)}
                    isNext={stage === next}
                  />
                ))}
            </div>
          </Section>
        ))}
      </div>
    </Screen>
  );
}
