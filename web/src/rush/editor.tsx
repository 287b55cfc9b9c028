/** Building a card, with the engine's verdict after every change. */

import type { Layout } from "cacumen/rush";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { Button, Choice, UndoRedo } from "../shell/controls";
import { useShortcuts } from "../shell/input";
import { failure, type Message, Note } from "../shell/note";
import { PasteBox, usePaste } from "../shell/paste";
import { go, link, rewrite } from "../shell/route";
import { Screen, Table } from "../shell/screen";
import { t } from "../shell/settings";
import { useSaved } from "../storage/saved";
import { boardOf, boardText, DRAFT, edited, emptyLot, type Tool } from "./draft";
import { type Board, Lot, StillCars } from "./lot";
import { movesName, noSolution, search, tabs, unproven } from "./moves";
import { Spots } from "./spots";

function Tools({ tool, onChoose }: { tool: Tool; onChoose(tool: Tool): void }) {
  const tools: [Tool, string][] = [
    ["car", t("Car ↔", "Coche ↔")],
    ["truck", t("Truck ↔", "Camión ↔")],
    ["red", t("Red car", "Coche rojo")],
    ["carDown", t("Car ↕", "Coche ↕")],
    ["truckDown", t("Truck ↕", "Camión ↕")],
    ["wall", t("Wall", "Muro")],
  ];
  return (
    <div class="tools">
      {tools.map(([name, label]) => (
        <Button key={name} pressed={name === tool} onClick={() => onChoose(name)}>
          {label}
        </Button>
      ))}
    </div>
  );
}

/** `given` is a card to copy. It takes the place of the draft, which stays one Undo away. */
export function Editor({ given }: { given?: Layout }) {
  const saved = useSaved(DRAFT, given && boardOf(given));
  const board = saved.value;
  const [tool, setTool] = useState<Tool>("car");
  useLayoutEffect(() => {
    if (given) saved.update((copy) => copy).then(() => rewrite(link("rush/edit")));
  }, []);
  const paste = usePaste(
    ({ rush }, pasted, lang) => rush.layout(pasted, { lang }),
    (layout) => saved.update(() => boardOf(layout)),
  );
  const text = boardText(board);
  const reading = { red: board.cars[0]?.label, exit: board.exit };
  const card = useAnswer(
    ({ rush }, lang) => rush.layout(text, { ...reading, fromFormat: "grid", lang }),
    [text, reading],
  );
  const id = card.value?.id;
  const verdict = useAnswer(
    ({ rush }, lang) => (id ? rush.solve(id, { ...search(board), lang }) : undefined),
    id,
  );

  // Once the board is changed by other means, the pasted text no longer describes it.
  const andForgetText = (action: () => void) => () => {
    paste.setText("");
    action();
  };
  const edit = (change: (board: Board) => Board) => andForgetText(() => saved.update(change))();
  const history = { ...saved, undo: andForgetText(saved.undo), redo: andForgetText(saved.redo) };
  useShortcuts({}, history);

  const isBare = board.cars.length + board.walls.length === 1;
  const message = (): Message => {
    if (paste.error) return ["bad", paste.error];
    if (card.error) return card.code === "invalid-puzzle" ? ["bad", card.error] : failure(card);
    if (verdict.error) return failure(verdict);
    if (isBare) {
      return [
        "plain",
        t(
          "Choose a piece, then the cell where it starts. Choose a piece on the board to take it away.",
          "Elige una pieza y luego la casilla donde empieza. Elige una pieza del tablero para quitarla.",
        ),
      ];
    }
    if (!verdict.value || paste.isUnread) return ["plain", t("Checking…", "Comprobando…")];
    const { status, moves, optimal } = verdict.value;
    if (moves === null) return ["bad", noSolution(status)];
    const length = movesName(moves);
    return [
      "good",
      optimal
        ? t(`The shortest solution has ${length}.`, `La solución mínima tiene ${length}.`)
        : `${t(`It can be solved in ${length}.`, `Se puede resolver en ${length}.`)} ${unproven()}`,
    ];
  };
  const [tone, words] = message();
  const isReady = !!verdict.value?.moves && !paste.isUnread;
  const sizes = [...new Set([4, 5, 6, 7, 8, 9, board.width])];
  const lot = (
    <Lot {...board}>
      <StillCars cars={board.cars} />
      <Spots board={board} onUse={(cell) => edit((board) => edited(board, tool, cell))} />
    </Lot>
  );

  return (
    <Screen
      compact
      title="Rush Hour"
      facts={[t("Copy a card, or invent one", "Copia una tarjeta o invéntala")]}
      tabs={tabs("edit", isBare ? undefined : card.latest?.id)}
    >
      <Table kind="with-tools" board={lot}>
        <Tools tool={tool} onChoose={setTool} />
        <div class="row bar">
          <UndoRedo {...history} />
          <Button off={!isReady} onClick={() => go(link(`rush/${id}/solution`))}>
            {t("Solve it", "Resolverla")}
          </Button>
          <Button primary off={!isReady} onClick={() => go(link(`rush/${id}`))}>
            {t("Play it", "Jugarla")}
          </Button>
        </div>
        <Note tone={tone}>{words}</Note>
        <div class="row even">
          <Choice
            bare
            label={t("Size", "Tamaño")}
            value={board.width}
            choices={sizes}
            name={(size) => `${size}×${size === board.width ? board.height : size}`}
            onChange={(size) => edit(() => emptyLot(size))}
          />
          <Button onClick={() => edit(() => emptyLot(board.width))}>
            {t("Clear all", "Vaciar")}
          </Button>
        </div>
        <PasteBox
          label={t(
            "Paste a line, a grid, a list of cars or an ID",
            "Pega una línea, una cuadrícula, una lista de coches o un ID",
          )}
          example="GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo"
          paste={paste}
        />
      </Table>
    </Screen>
  );
}
