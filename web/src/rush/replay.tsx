/** A shortest solution, played out on the board. */

import type { Layout, Steps } from "cacumen/rush";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { Button } from "../shell/controls";
import { Lines } from "../shell/lines";
import { type Message, Note } from "../shell/note";
import { Pending, Screen, Table } from "../shell/screen";
import { t } from "../shell/settings";
import { CopyLink } from "../shell/share";
import { Stepper, useStep } from "../shell/stepper";
import { noteSolutionShown } from "../storage/tally";
import { isVertical, Lot, StillCars } from "./lot";
import { ClusterMap, MapLegend, useMap } from "./map";
import { movesName, noSolution, parseMove, search, tabs } from "./moves";

const BEAT_MS = 1200;

function withArrow(move: string, { cars }: Layout): string {
  const [label, steps] = parseMove(move);
  const arrows = cars.some((car) => car.label === label && isVertical(car)) ? "↑↓" : "←→";
  return `${label}${arrows.charAt(Number(steps > 0))}${Math.abs(steps)}`;
}

export function Replay({ start }: { start: Layout }) {
  const answer = useAnswer(
    ({ rush }, lang) => rush.steps(start.id, { ...search(start), lang }),
    [],
  );
  return answer.latest ? (
    <Moves start={start} found={answer.latest} />
  ) : (
    <Pending answer={answer} />
  );
}

function Moves({ start, found }: { start: Layout; found: Steps }) {
  const { status, optimal, steps } = found;
  const moves = steps.map(({ move }) => move);
  const [at, setAt] = useStep(`rush/${start.id}/solution`, moves.length, 0);
  const [playing, setPlaying] = useState(false);
  const [showsMap, setShowsMap] = useState(false);
  const layout =
    useAnswer(({ rush }) => rush.layout(start.id, { after: moves.slice(0, at) }), at).latest ??
    start;
  const map = useMap(showsMap && layout.id);
  useLayoutEffect(() => noteSolutionShown(`rush/${start.id}`), [start.id]);
  const isMoving = playing && at < moves.length;
  useEffect(() => {
    const timer = isMoving ? setTimeout(() => setAt(at + 1), at === 0 ? 200 : BEAT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isMoving, at]);

  const jump = (to: number) => {
    setPlaying(false);
    setAt(to);
  };
  const toggle = () => {
    if (at === moves.length) setAt(0);
    setPlaying(!isMoving);
  };
  const kind = optimal
    ? t("A shortest solution", "Una solución mínima")
    : t("A solution, perhaps not the shortest", "Una solución, quizá no la mínima");
  const numbered = moves.map((move, index) => ({
    number: index + 1,
    text: withArrow(move, start),
  }));
  const message = (): Message => {
    const step = steps[at - 1];
    if (status !== "solved") return ["bad", noSolution(status)];
    if (step) return ["hint", <Lines key="reason" lines={step.lines} />];
    return [
      "plain",
      t(
        "Step through the moves to see what each is for.",
        "Avanza por los movimientos para ver para qué sirve cada uno.",
      ),
    ];
  };
  const [tone, words] = message();
  const lot = (
    <Lot {...layout}>
      <StillCars cars={layout.cars} marked={parseMove(moves[at - 1] ?? "")[0]} />
    </Lot>
  );
  return (
    <Screen
      compact
      title="Rush Hour"
      facts={status === "solved" ? [kind, movesName(moves.length)] : []}
      tabs={tabs("solution", start.id)}
    >
      <Table kind="with-map stepped slow" board={lot} pad={showsMap && <ClusterMap map={map} />}>
        {status === "solved" && (
          <Stepper at={at} last={moves.length} onChange={jump}>
            <Button primary onClick={toggle}>
              {isMoving ? t("Pause", "Pausar") : t("Animate", "Animar")}
            </Button>
          </Stepper>
        )}
        <Note tone={tone}>{words}</Note>
        {showsMap && <MapLegend map={map} />}
        <div class="row quiet">
          <Button onClick={() => setShowsMap(!showsMap)}>
            {showsMap ? t("Hide the map", "Ocultar el mapa") : t("Show the map", "Ver el mapa")}
          </Button>
          <CopyLink />
        </div>
        <ol class="moves">
          {numbered.map(({ number, text }) => (
            <li key={number} aria-current={number === at ? "step" : undefined}>
              {text}
            </li>
          ))}
        </ol>
      </Table>
    </Screen>
  );
}
