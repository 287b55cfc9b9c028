/** A position in which the player finds a technique's move, and the app checks it. */

import type { Candidate, Technique } from "cacumen/sudoku";
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { Button } from "../shell/controls";
import { useShortcuts } from "../shell/input";
import { Lines } from "../shell/lines";
import { failure, type Message, Note } from "../shell/note";
import { link } from "../shell/route";
import { Pending, Screen, Table } from "../shell/screen";
import { t } from "../shell/settings";
import { placeName } from "../shell/small";
import { indexOf, tabs } from "../sudoku/cells";
import { Grid } from "../sudoku/grid";
import { Keypad } from "../sudoku/keypad";
import { Legend, Task } from "../sudoku/legend";
import { useSelection } from "../sudoku/selection";
import { isSame, judge, places, type Verdict } from "./judge";
import { noteLearnt } from "./learnt";
import { lesson } from "./lessons";
import { type Position, usePosition } from "./position";

interface PracticeProps {
  technique: Technique;
  number: number;
}

export function Practice({ technique, number }: PracticeProps) {
  const answer = usePosition(technique, number);
  if (!answer.latest) return <Pending answer={answer} />;
  return <Exercise technique={technique} number={number} position={answer.latest} />;
}

function remark(verdict: Verdict, technique: Technique, writes: boolean): Message {
  if (verdict.kind === "right") {
    return [
      "good",
      <>
        <strong>{t("Right.", "Correcto.")}</strong>
        <Lines lines={verdict.step.lines} />
      </>,
    ];
  }
  if (verdict.kind === "partial") {
    return [
      "hint",
      t(
        "Right so far. The same pattern rubs out more.",
        "Vas bien. El mismo patrón borra más marcas.",
      ),
    ];
  }
  const { row, col, digit } = verdict.pick;
  const place = placeName(row, col);
  // A long enough forcing chain refutes any false mark, so only the simplest kind counts.
  if (verdict.kind === "unfounded" && technique === "forcing-chain") {
    return [
      "hint",
      t(
        `The ${digit} in ${place} is false, but no simple chain shows it. Try another mark.`,
        `El ${digit} de la ${place} es falso, pero ninguna cadena sencilla lo demuestra. Prueba otra marca.`,
      ),
    ];
  }
  if (verdict.kind === "unfounded") {
    return [
      "hint",
      t(
        `You are right about the ${digit} in ${place}, but this technique does not show it.`,
        `Aciertas con el ${digit} de la ${place}, pero esta técnica no lo demuestra.`,
      ),
    ];
  }
  return [
    "bad",
    writes
      ? t(`${digit} does not go in ${place}.`, `El ${digit} no va en la ${place}.`)
      : t(`The ${digit} in ${place} must stay.`, `El ${digit} de la ${place} debe quedarse.`),
  ];
}

function Exercise({ technique, number, position }: PracticeProps & { position: Position }) {
  const { layout } = position;
  const { size, candidates } = layout;
  const writes = places(position);
  const selection = useSelection(layout.position.indexOf(0));
  const [picks, setPicks] = useState<Candidate[]>([]);
  /** What the player has asked for since the last pick. */
  const [asked, setAsked] = useState<"nothing" | "check" | "answer">("nothing");
  const [showsPlace, setShowsPlace] = useState(false);
  const judged = useAnswer(
    (engines, lang) =>
      asked === "check" ? judge(engines, { ...position, technique, lang }, picks) : undefined,
    [asked, picks],
  );
  const verdict = judged.value;
  const isRight = verdict?.kind === "right";
  useEffect(() => {
    if (isRight) noteLearnt(technique, number);
  }, [isRight]);

  /** A digit strikes its mark in the chosen cells, or brings it back, and 0 brings back all. */
  const type = (digit: number) => {
    const { cells } = selection;
    const named = cells
      .filter((cell) => candidates[cell]?.includes(digit))
      .map((cell) => ({ row: Math.floor(cell / size) + 1, col: (cell % size) + 1, digit }));
    setAsked("nothing");
    setPicks((picks) => {
      if (digit === 0) return picks.filter((pick) => !cells.includes(indexOf(pick, size)));
      const rest = picks.filter((pick) => !named.some((one) => isSame(one, pick)));
      if (picks.length - rest.length === named.length) return rest;
      return writes ? named : [...rest, ...named];
    });
  };
  const check = () => picks.length > 0 && setAsked("check");
  const help = () => (showsPlace ? setAsked("answer") : setShowsPlace(true));
  useShortcuts({ enter: check, h: help });

  const solved = isRight ? verdict.step : asked === "answer" ? position.step : undefined;
  const message = (): Message => {
    if (judged.error) return failure(judged);
    if (verdict) return remark(verdict, technique, writes);
    if (solved) return ["hint", <Lines key="answer" lines={solved.lines} />];
    const task = writes
      ? t(
          "Find a digit that this technique places, and write it.",
          "Busca una cifra que coloque esta técnica y escríbela.",
        )
      : t(
          "Find the pattern. Then choose a cell, and press a digit to strike its mark.",
          "Busca el patrón. Luego elige una casilla y pulsa una cifra para tachar su marca.",
        );
    const place = t("Look at the shaded cells.", "Fíjate en las casillas sombreadas.");
    return showsPlace ? ["hint", `${place} ${task}`] : ["plain", task];
  };
  const [tone, words] = message();
  const picked = {
    placements: writes ? picks : [],
    eliminations: writes ? [] : picks,
    cells: showsPlace ? position.step.cells : [],
  };
  const board = (
    <Grid
      layout={layout}
      clues={layout.clues}
      digits={layout.position}
      marks={candidates}
      {...(solved ? { drawn: solved } : { step: picked })}
      flagged={verdict?.kind === "wrong" ? [verdict.pick] : []}
      selection={selection}
      several={writes ? undefined : "dragged"}
      onType={type}
    />
  );

  const { name, idea } = lesson(technique);
  const another = (
    <a class={solved ? "button primary" : "button"} href={link(`learn/${technique}/${number + 1}`)}>
      {t("Another position", "Otra posición")}
    </a>
  );
  return (
    <Screen
      compact
      title={t("Practice", "Práctica")}
      facts={[name, t(`Position ${number}`, `Posición ${number}`)]}
      tabs={tabs("learn")}
    >
      <Table
        kind="with-keys"
        board={board}
        pad={<Keypad size={size} tool={writes ? "digits" : "marks"} onType={type} />}
      >
        <div class="row bar">
          <Button off={!!solved} onClick={help}>
            {showsPlace ? t("Show the answer", "Ver la respuesta") : t("Hint", "Pista")}
          </Button>
          {solved ? (
            another
          ) : (
            <Button primary off={picks.length === 0} onClick={check}>
              {t("Check", "Comprobar")}
            </Button>
          )}
        </div>
        <Note tone={tone}>{words}</Note>
        <Task layout={layout} />
        <Legend step={solved} />
        <p class="legend">{idea}</p>
        <div class="row quiet">
          <a class="button" href={link(`learn/${technique}`)}>
            {t("The example", "El ejemplo")}
          </a>
          {!solved && another}
        </div>
      </Table>
    </Screen>
  );
}
