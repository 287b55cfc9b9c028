import type { Layout } from "cacumen/rush";
import { useState } from "preact/hooks";
import { engines } from "../engine/pool";
import { useAnswer } from "../engine/use-answer";
import { Another } from "../shell/another";
import { Button, CopyLink, Note, Pending, Screen, sentence, type Tone } from "../shell/parts";
import { link } from "../shell/route";
import { dailyName, levelName, t } from "../shell/settings";
import { isText, listOf, load, save, useEntry, useQueued } from "../shell/storage";
import { Cars } from "./cars";
import { Lot } from "./lot";
import { ClusterMap } from "./map";
import { movesName, noSolution, parseMove, search, tabs, withSlide } from "./moves";

interface Position {
  moves: string[];
  layout: Layout;
}

/** Replays the stored moves. If the engine refuses them, the game starts afresh. */
export function Play({ start }: { start: Layout }) {
  const restored = useAnswer(({ rush }) => {
    const moves = load(`game.rush/${start.id}`, listOf(isText)) ?? [];
    return rush.layout(start.id, { after: moves }).then(
      (layout) => ({ moves, layout }),
      () => ({ moves: [], layout: start }),
    );
  }, []);
  return restored.latest ? (
    <Game start={start} restored={restored.latest} />
  ) : (
    <Pending answer={restored} />
  );
}

function Game({ start, restored }: { start: Layout; restored: Position }) {
  const { id } = start;
  const [{ moves, layout }, update] = useQueued(restored, ({ moves }) =>
    save(`game.rush/${id}`, moves),
  );
  const [hintFor, setHintFor] = useState<string>();
  const [showsMap, setShowsMap] = useState(false);
  const { date } = useEntry(`rush/${id}`, moves.length > 0, layout.solved);
  const best = useAnswer(({ rush }, lang) => rush.show(id, { lang }), id);
  const wantsHint = hintFor === layout.id;
  const hint = useAnswer(
    ({ rush }, lang) => (wantsHint ? rush.hint(layout.id, { ...search(layout), lang }) : undefined),
    [layout.id, wantsHint],
  );

  const change = (next: (position: Position) => string[]) =>
    update(async (position) => {
      const moves = next(position);
      const layout = await engines().rush.layout(id, { after: moves });
      setHintFor(undefined);
      return { moves, layout };
    });
  const slide = (car: string, steps: number) =>
    change(({ moves, layout }) => (layout.solved ? moves : withSlide(moves, car, steps)));
  const hinted = hint.value?.move ?? undefined;
  const askHint = () => {
    if (hinted) slide(...parseMove(hinted));
    else if (hint.error) hint.retry();
    else setHintFor(layout.id);
  };

  const fewest = best.latest?.optimal ? best.latest.moves : null;
  const message = (): [Tone, string] => {
    const made = movesName(moves.length);
    if (layout.solved && moves.length === fewest)
      return [
        "good",
        t(
          `Solved in ${made}. Nobody can do it in fewer.`,
          `Resuelto en ${made}. No se puede en menos.`,
        ),
      ];
    if (layout.solved && fewest)
      return [
        "good",
        t(
          `Solved in ${made}. It can be done in ${fewest}.`,
          `Resuelto en ${made}. Se puede en ${fewest}.`,
        ),
      ];
    if (layout.solved) return ["good", t(`Solved in ${made}.`, `Resuelto en ${made}.`)];
    if (hint.error) return ["bad", sentence(hint.error)];
    if (hint.value)
      return hinted ? ["hint", hint.value.text] : ["bad", noSolution(hint.value.status)];
    if (best.latest?.status === "unsolvable") return ["bad", noSolution("unsolvable")];
    return [
      "plain",
      t(
        "Slide the cars along their lanes until the red one, with the star, reaches the exit.",
        "Desliza los coches por su carril hasta que el rojo, el de la estrella, llegue a la salida.",
      ),
    ];
  };
  const [tone, text] = message();

  return (
    <Screen
      title="Rush Hour"
      facts={[
        dailyName(date),
        best.latest?.level && levelName(best.latest.level),
        `${start.width}×${start.height}`,
      ]}
      tabs={tabs("play", id)}
    >
      <div class="table">
        <div class={layout.solved ? "stage freed" : "stage"}>
          <Lot {...layout}>
            <Cars cars={layout.cars} hinted={hinted} onSlide={slide} />
          </Lot>
        </div>
        <div class="side">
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
          <div class="row even">
            <Button primary off={layout.solved} onClick={askHint}>
              {hinted ? t("Make it", "Hacerlo") : t("Hint", "Pista")}
            </Button>
            <Button
              off={moves.length === 0}
              onClick={() => change(({ moves }) => moves.slice(0, -1))}
            >
              {t("Undo", "Deshacer")}
            </Button>
            <Button pressed={showsMap} onClick={() => setShowsMap(!showsMap)}>
              {t("Map", "Mapa")}
            </Button>
          </div>
          <Note tone={tone}>{text}</Note>
          {showsMap && <ClusterMap id={layout.id} />}
          <div class="row quiet">
            <Button off={moves.length === 0} onClick={() => change(() => [])}>
              {t("Restart", "Reiniciar")}
            </Button>
            <a class="button" href={link(`rush/${id}/edit`)}>
              {t("Edit a copy", "Editar copia")}
            </a>
            <CopyLink />
          </div>
          <Another
            under="rush"
            sizes={[4, 5, 6, 7]}
            usual={6}
            levels={({ rush }, size) => rush.levels({ size })}
          />
          <p class="keys">
            {t(
              "Tab picks a car, and the arrows slide it.",
              "El tabulador elige un coche y las flechas lo deslizan.",
            )}
          </p>
        </div>
      </div>
    </Screen>
  );
}
