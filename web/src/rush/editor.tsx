/** Building a card, with the engine's verdict after every change. */

import type { Layout } from "cacumen/rush";
import { useLayoutEffect, useState } from "preact/hooks";
import { engines } from "../engine/pool";
import { useAnswer } from "../engine/use-answer";
import {
  ARROWS,
  Button,
  Choice,
  clamp,
  Note,
  PasteBox,
  placeName,
  Screen,
  sentence,
  type Tone,
  upTo,
} from "../shell/parts";
import { go, link } from "../shell/route";
import { settings, t } from "../shell/settings";
import { useSaved } from "../shell/storage";
import { boardText, edited, emptyLot, isDraft, markAt, type Tool } from "./draft";
import { area, type Board, Lot, StillCars } from "./lot";
import { movesName, noSolution, search, tabs } from "./moves";

function Spots({
  board,
  onUse,
}: {
  board: Board;
  onUse(cell: { row: number; col: number }): void;
}) {
  const { width, height } = board;
  const [focused, setFocused] = useState(0);
  const cellAt = (at: number) => ({ row: Math.floor(at / width) + 1, col: (at % width) + 1 });
  const move = (at: number, event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const { row, col } = cellAt(at);
    const to = (clamp(row + arrow[0], 1, height) - 1) * width + clamp(col + arrow[1], 1, width) - 1;
    event.currentTarget.parentElement?.querySelectorAll<HTMLElement>(".spot")[to]?.focus();
  };
  return upTo(width * height).map((at) => {
    const cell = cellAt(at);
    const mark = markAt(board, cell);
    const content = { o: t("empty", "vacía"), x: t("wall", "muro") }[mark] ?? mark;
    return (
      <button
        key={at}
        type="button"
        class="piece spot"
        style={area(cell)}
        tabIndex={at === focused % (width * height) ? 0 : -1}
        aria-label={`${placeName(cell.row, cell.col)}, ${content}`}
        onFocus={() => setFocused(at)}
        onKeyDown={(event) => move(at, event)}
        onClick={() => onUse(cell)}
      />
    );
  });
}

export function Editor({ given }: { given?: Layout }) {
  const [board, update] = useSaved<Board>("draft.rush", isDraft, emptyLot(6), given);
  const [tool, setTool] = useState<Tool>("car");
  // A copied card becomes the draft, so that a reload keeps the edits.
  useLayoutEffect(() => {
    if (!given) return;
    update(() => given);
    history.replaceState(null, "", link("rush/edit"));
  }, []);
  const text = boardText(board);
  const reading = { red: board.cars[0]?.label, exit: board.exit };
  const verdict = useAnswer(
    async ({ rush }, lang) => {
      const { id } = await rush.layout(text, { ...reading, fromFormat: "grid", lang });
      return { id, ...(await rush.solve(id, search(board))) };
    },
    [text, reading],
  );
  const read = async (pasted: string) => {
    const layout = await engines().rush.layout(pasted, { lang: settings.value.lang });
    update(() => layout);
  };

  const message = (): [Tone, string] => {
    if (verdict.error) return ["bad", sentence(verdict.error)];
    if (!verdict.latest || board.cars.length + board.walls.length === 1) {
      return [
        "plain",
        t(
          "Choose a piece, then the cell where it starts. Choose a piece on the board to take it away.",
          "Elige una pieza y luego la casilla donde empieza. Elige una pieza del tablero para quitarla.",
        ),
      ];
    }
    const { status, moves, optimal } = verdict.latest;
    if (moves === null) return ["bad", noSolution(status)];
    const length = movesName(moves);
    return [
      "good",
      optimal
        ? t(`The shortest solution has ${length}.`, `La solución mínima tiene ${length}.`)
        : t(`It can be solved in ${length}.`, `Se puede resolver en ${length}.`),
    ];
  };
  const [tone, words] = message();
  const tools: [Tool, string][] = [
    ["car", t("Car ↔", "Coche ↔")],
    ["truck", t("Truck ↔", "Camión ↔")],
    ["red", t("Red car", "Coche rojo")],
    ["carDown", t("Car ↕", "Coche ↕")],
    ["truckDown", t("Truck ↕", "Camión ↕")],
    ["wall", t("Wall", "Muro")],
  ];
  const isReady = !!verdict.value?.moves;
  const sizes = [...new Set([4, 5, 6, 7, 8, 9, board.width])];

  return (
    <Screen
      title="Rush Hour"
      facts={[t("Copy a card, or invent one", "Copia una tarjeta o invéntala")]}
      tabs={tabs("edit")}
    >
      <div class="table">
        <div class="stage">
          <Lot {...board}>
            <StillCars cars={board.cars} />
            <Spots board={board} onUse={(cell) => update((board) => edited(board, tool, cell))} />
          </Lot>
        </div>
        <div class="side">
          <div class="tools">
            {tools.map(([name, label]) => (
              <Button key={name} pressed={name === tool} onClick={() => setTool(name)}>
                {label}
              </Button>
            ))}
          </div>
          <Note tone={tone}>{words}</Note>
          <div class="row even">
            <Button primary off={!isReady} onClick={() => go(link(`rush/${verdict.value?.id}`))}>
              {t("Play it", "Jugarla")}
            </Button>
            <Button off={!isReady} onClick={() => go(link(`rush/${verdict.value?.id}/solution`))}>
              {t("Solve it", "Resolverla")}
            </Button>
          </div>
          <div class="row even">
            <Choice
              bare
              label={t("Size", "Tamaño")}
              value={board.width}
              choices={sizes}
              name={(size) => `${size}×${size === board.width ? board.height : size}`}
              onChange={(size) => update(() => emptyLot(size))}
            />
            <Button onClick={() => update(() => emptyLot(board.width))}>
              {t("Clear all", "Vaciar")}
            </Button>
          </div>
          <PasteBox
            label={t(
              "Paste a line, a grid, a list of cars or an ID",
              "Pega una línea, una cuadrícula, una lista de coches o un ID",
            )}
            example="GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo"
            onRead={read}
          />
        </div>
      </div>
    </Screen>
  );
}
