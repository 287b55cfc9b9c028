import type { Layout } from "cacumen/rush";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { PrintButtons } from "../print/buttons";
import { Another } from "../shell/another";
import { Button, UndoRedo } from "../shell/controls";
import { useShortcuts } from "../shell/input";
import { Lines } from "../shell/lines";
import { failure, type Message, Note } from "../shell/note";
import { link } from "../shell/route";
import { Pending, Screen, Table } from "../shell/screen";
import { Pausable, ShareResult, Timer, useSession } from "../shell/session";
import { t } from "../shell/settings";
import { CopyLink } from "../shell/share";
import { classes } from "../shell/small";
import { NextStage } from "./campaign";
import { Cars } from "./cars";
import { type Position, useGame } from "./game";
import { Lot } from "./lot";
import { ClusterMap } from "./map";
import { isHuge, movesName, noSolution, parseMove, search, tabs, unproven } from "./moves";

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
    started: moves.length > 0,
    won: layout.solved,
  });
  const [showsMap, setShowsMap] = useState(false);
  const [hintFor, setHintFor] = useState<string>();
  const wantsHint = hintFor === layout.id;
  if (hintFor && !wantsHint) setHintFor(undefined);
  const hint = useAnswer(
    ({ rush }, lang) => (wantsHint ? rush.hint(layout.id, { ...search(layout), lang }) : undefined),
    [layout.id, wantsHint],
  );

  const hinted = hint.value?.move ?? undefined;
  const askHint = () => {
    if (layout.solved) return;
    if (!wantsHint) session.countHint();
    if (hint.error) hint.retry();
    setHintFor(hinted ? undefined : layout.id);
    if (hinted) slide(...parseMove(hinted));
  };
  useShortcuts(session.isPaused ? {} : { h: askHint }, session.isPaused ? undefined : saved);

  const message = (): Message => {
    if (layout.solved) return ["good", praise(moves.length, fewest)];
    if (hint.error) return failure(hint);
    if (hint.value && !hinted) return ["bad", noSolution(hint.value.status)];
    if (hint.value) {
      const { lines, optimal } = hint.value;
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
      <Cars cars={layout.cars} hinted={hinted} onSlide={slide} />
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
          pad={showsMap && <ClusterMap id={layout.id} />}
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
                {hinted ? t("Make it", "Hacerlo") : t("Hint", "Pista")}
              </Button>
            )}
          </div>
          <Note tone={tone}>{text}</Note>
          {layout.solved && <NextStage id={id} />}
          <div class="row quiet">
            <Button off={moves.length === 0} onClick={() => saved.update(() => [])}>
              {t("Restart", "Reiniciar")}
            </Button>
            <a class="button" href={link(`rush/${id}/edit`)}>
              {t("Edit a copy", "Editar copia")}
            </a>
            <CopyLink />
            <PrintButtons name="rush-hour" puzzle={layout.id} />
          </div>
          <Another
            under="rush"
            level={level}
            size={isHuge(start) || start.width < 4 || start.width > 7 ? 6 : start.width}
            sizes={() => [4, 5, 6, 7]}
            wall={{ fits: (size) => size > 4, isOpen: start.walls.length > 0 }}
            levels={({ rush }, size) => rush.levels({ size })}
          />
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
