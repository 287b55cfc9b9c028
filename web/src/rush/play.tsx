import type { Layout } from "cacumen/rush";
import { useState } from "preact/hooks";
import { IS_GUEST } from "#host";
import { useAnswer } from "../engine/use-answer";
import { PrintButtons } from "../print/buttons";
import { Another } from "../shell/another";
import { Button, UndoRedo } from "../shell/controls";
import type { Dailies } from "../shell/daily";
import { useShortcuts } from "../shell/input";
import type { Level } from "../shell/levels";
import { Lines } from "../shell/lines";
import { failure, type Message, Note } from "../shell/note";
import { addressOf, ShareResult } from "../shell/result";
import { link } from "../shell/route";
import { Pending, Screen, Table } from "../shell/screen";
import { Pausable, Timer, useSession } from "../shell/session";
import { t } from "../shell/settings";
import { CopyLink } from "../shell/share";
import { classes } from "../shell/small";
import { NextStage } from "./campaign";
import { Cars } from "./cars";
import { type Position, useGame } from "./game";
import { useHint } from "./hint";
import { Lot } from "./lot";
import { ClusterMap, MapLegend, useMap } from "./map";
import {
  DAILY_GENERATOR,
  isHuge,
  movesName,
  noSolution,
  parseMove,
  search,
  tabs,
  unproven,
} from "./moves";

export function Play({ start }: { start: Layout }) {
  const game = useGame(start.id);
  if (!game.position) return <Pending answer={game.answer} />;
  return <Game {...game} {...game.position} start={start} />;
}

function praise(count: number, fewest: number | null | undefined): string {
  const made = movesName(count);
  const solved = t(`Solved in ${made}.`, `Resuelto en ${made}.`);
  if (!fewest) return solved;
  return count === fewest
    ? `${solved} ${t("Nobody can do it in fewer.", "No se puede en menos.")}`
    : `${solved} ${t(`It can be done in ${fewest}.`, `Se puede en ${fewest}.`)}`;
}

/** The daily puzzles like this one, if a week of them is quick to make. */
function dailiesLike(start: Layout, level: Level | null | undefined): Dailies | undefined {
  if (!level || start.width > 6 || start.walls.length > 0) return undefined;
  const kind = { level, size: start.width, generator: DAILY_GENERATOR };
  return ({ rush }, run) => rush.daily({ ...run, ...kind });
}

type GameProps = ReturnType<typeof useGame> & Position & { start: Layout };

function Game({ start, moves, layout, saved, slide }: GameProps) {
  const { id } = start;
  const best = useAnswer(
    async ({ rush }, lang) =>
      isHuge(start)
        ? { ...(await rush.solve(id, { ...search(start), lang })), level: null }
        : rush.show(id, { lang }),
    id,
  );
  const level = best.latest?.level;
  const fewest = best.latest?.optimal ? best.latest.moves : null;
  const session = useSession(`rush/${id}`, {
    level,
    dailies: dailiesLike(start, level),
    started: moves.length > 0,
    won: layout.solved,
    score: moves.length,
  });
  const [showsMap, setShowsMap] = useState(false);
  const map = useMap(showsMap && layout.id);
  const hint = useHint(session.path, saved.value, layout);

  const askHint = () => {
    if (layout.solved) return;
    if (hint.answer.error) hint.answer.retry();
    else if (hint.move) slide(...parseMove(hint.move));
    else hint.deepen();
  };
  const keys = { h: askHint, escape: () => hint.close?.() };
  useShortcuts(session.isPaused ? {} : keys, session.isPaused ? undefined : saved);

  const message = (): Message => {
    if (start.solved) {
      return [
        "plain",
        t("The red car is at the exit already.", "El coche rojo ya está en la salida."),
      ];
    }
    if (layout.solved) return ["good", praise(moves.length, fewest)];
    if (hint.answer.error) return failure(hint.answer);
    if (hint.told && !hint.told.car) return ["bad", noSolution(hint.told.status)];
    if (hint.told) {
      const { lines, optimal } = hint.told;
      return [
        "hint",
        <>
          <Lines lines={lines} />
          {!optimal && unproven()}
        </>,
      ];
    }
    if (best.latest?.status === "unsolvable") return ["bad", noSolution("unsolvable")];
    if (best.code === "cancelled") return failure(best);
    return [
      "plain",
      t(
        "Slide the cars along their lanes until the red one, with the star, reaches the exit.",
        "Desliza los coches por su carril hasta que el rojo, el de la estrella, llegue a la salida.",
      ),
    ];
  };
  const [tone, text] = message();
  const score = `${movesName(moves.length)}${fewest ? ` (${t("best", "mínimo")} ${fewest})` : ""}`;
  const lot = (
    <Lot {...layout}>
      <Cars cars={layout.cars} pointed={hint.told?.car} hinted={hint.move} onSlide={slide} />
    </Lot>
  );

  return (
    <Screen
      compact
      title="Rush Hour"
      facts={[...session.facts, `${start.width}×${start.height}`]}
      aside={<Timer session={session} />}
      tabs={tabs("play", id)}
    >
      <Pausable session={session}>
        <Table
          kind={classes("with-map", layout.solved && "freed")}
          board={lot}
          pad={showsMap && <ClusterMap map={map} />}
        >
          <dl class="tally" aria-live="polite">
            <div>
              <dt>{t("Your moves", "Tus movimientos")}</dt>
              <dd>{moves.length}</dd>
            </div>
            <div>
              <dt>{t("Best possible", "Mínimo posible")}</dt>
              <dd>{fewest ?? "–"}</dd>
            </div>
          </dl>
          <div class="row bar">
            <UndoRedo {...saved} />
            <Button pressed={showsMap} onClick={() => setShowsMap(!showsMap)}>
              {t("Map", "Mapa")}
            </Button>
            {layout.solved ? (
              <ShareResult session={session} name="Rush Hour" score={score} />
            ) : (
              <Button primary onClick={askHint}>
                {hint.name}
              </Button>
            )}
          </div>
          <Note tone={tone} onClose={hint.close}>
            {text}
          </Note>
          {showsMap && <MapLegend map={map} />}
          {!IS_GUEST && layout.solved && <NextStage id={id} />}
          <div class="row quiet">
            <Button off={moves.length === 0} onClick={() => saved.update(() => [])}>
              {t("Restart", "Reiniciar")}
            </Button>
            {!IS_GUEST && (
              <>
                <a class="button" href={link(`rush/${id}/edit`)}>
                  {t("Edit a copy", "Editar copia")}
                </a>
                <CopyLink address={addressOf(session)} />
                <PrintButtons name="rush-hour" puzzle={layout.id} />
              </>
            )}
          </div>
          {!IS_GUEST && (
            <Another
              under="rush"
              level={level}
              size={isHuge(start) || start.width < 4 || start.width > 7 ? 6 : start.width}
              sizes={() => [4, 5, 6, 7]}
              wall={{ fits: (size) => size > 4, isOpen: start.walls.length > 0 }}
              levels={({ rush }, size) => rush.levels({ size })}
            />
          )}
          <p class="keys">
            {t(
              "Tab picks a car, and the arrows slide it. U undoes, R redoes and H hints.",
              "El tabulador elige un coche y las flechas lo deslizan. U deshace, R rehace y H da una pista.",
            )}
          </p>
        </Table>
      </Pausable>
    </Screen>
  );
}
