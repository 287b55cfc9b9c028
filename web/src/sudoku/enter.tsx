/** Typing or pasting a puzzle from elsewhere. */

import { useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { Button, Choice, IconButton, UndoRedo } from "../shell/controls";
import { useShortcuts } from "../shell/input";
import { levelName } from "../shell/levels";
import { failure, type Message, Note } from "../shell/note";
import { PasteBox, usePaste } from "../shell/paste";
import { go, link } from "../shell/route";
import { Pending, Screen, Table } from "../shell/screen";
import { t } from "../shell/settings";
import { useSaved } from "../storage/saved";
import { line, SIZES, tabs } from "./cells";
import { DRAFT, type Draft, digitsOf, draftOf, emptyDraft, handOver } from "./draft";
import { Grid } from "./grid";
import { Keypad, useZoom } from "./keypad";
import { useSelection } from "./selection";

/** `given` is the clues of a link that cannot be played as they are. */
export function Enter({ given }: { given?: number[] }) {
  const saved = useSaved(DRAFT, given && { clues: given });
  const draft = saved.value;
  const [size, text] = [Math.sqrt(draft.clues.length), line(draft.clues)];
  const selection = useSelection();
  useLayoutEffect(() => selection.choose(0), [size]);
  const [zoomed, zoomButton] = useZoom(size);
  const [explained, setExplained] = useState(given && line(given));
  const paste = usePaste(
    ({ sudoku }, pasted, lang) => sudoku.layout(pasted, { lang }),
    (layout) => saved.update(() => draftOf(layout)),
  );
  const shape = useAnswer(({ sudoku }) => sudoku.layout(line(emptyDraft(size).clues)), size);
  const rating = useAnswer(({ sudoku }, lang) => sudoku.rate(text, { lang }), text);
  const status = paste.isUnread ? undefined : rating.value?.status;
  const wantsReason = status === "none" || (status === "multiple" && explained === text);
  const reason = useAnswer(
    ({ sudoku }, lang) => (wantsReason ? sudoku.hint(text, { lang }) : undefined),
    [text, wantsReason],
  ).value;

  // Once the grid is changed by other means, the pasted text no longer describes it.
  const andForgetText = (action: () => void) => () => {
    paste.setText("");
    action();
  };
  const history = { ...saved, undo: andForgetText(saved.undo), redo: andForgetText(saved.redo) };
  useShortcuts({}, history);
  const layout = shape.latest;
  if (!layout) return <Pending answer={shape} />;

  const edit = (change: (draft: Draft) => Draft) => andForgetText(() => saved.update(change))();
  const write = (digit: number, cell = selection.cursor) =>
    edit((draft) => ({
      ...draft,
      clues: draft.clues.with(cell, digit),
      digits: draft.digits?.with(cell, 0),
    }));
  /** The keyboard writes as in a line of text, so that a whole puzzle can be typed in one go. */
  const type = (digit: number, { key }: KeyboardEvent) => {
    const { cursor } = selection;
    const goesBack = key === "Backspace" && !draft.clues[cursor] && cursor > 0;
    write(digit, goesBack ? cursor - 1 : cursor);
    if (goesBack) selection.choose(cursor - 1);
    else if (key.length === 1) selection.choose(Math.min(cursor + 1, size * size - 1));
  };
  const open = (ending: string) => {
    if (status !== "unique" || !rating.value) return setExplained(text);
    if (!ending) handOver(draft, rating.value.id, layout);
    go(link(`sudoku/${rating.value.id}${ending}`));
  };
  const message = (): Message => {
    if (paste.error) return ["bad", paste.error];
    if (rating.error) return failure(rating);
    if (reason) return ["bad", reason.text];
    if (status === "unique" && rating.value?.level) {
      const level = levelName(rating.value.level);
      return [
        "good",
        t(
          `It has exactly one solution. Level: ${level}.`,
          `Tiene una sola solución. Nivel: ${level}.`,
        ),
      ];
    }
    return [
      "plain",
      t(
        "Type the clues until the puzzle has exactly one solution, or paste it below.",
        "Escribe las cifras hasta que haya una sola solución, o pega el sudoku debajo.",
      ),
    ];
  };
  const [tone, words] = message();
  const isEmpty = digitsOf(draft).every((digit) => !digit) && !draft.marks;
  const board = (
    <Grid
      layout={layout}
      clues={draft.clues}
      digits={digitsOf(draft)}
      marks={draft.marks}
      flagged={reason && [...reason.clashes, ...reason.differences]}
      selection={selection}
      zoomed={zoomed}
      onType={type}
    />
  );

  return (
    <Screen
      compact
      title="Sudoku"
      facts={[
        t("From a newspaper, a book or another app", "De un periódico, un libro u otra aplicación"),
      ]}
      tabs={tabs("enter")}
    >
      <Table
        kind={size > 9 ? "with-keys large" : "with-keys"}
        board={board}
        pad={<Keypad size={layout.size} onType={write} />}
      >
        <div class="row bar">
          <IconButton icon="erase" label={t("Erase", "Borrar")} onClick={() => write(0)} />
          <UndoRedo {...history} />
          {zoomButton}
          <Button primary off={isEmpty || !status} onClick={() => open("")}>
            {t("Play it", "Jugarlo")}
          </Button>
        </div>
        <Note tone={tone}>{words}</Note>
        <div class="row even">
          <Choice
            bare
            label={t("Size", "Tamaño")}
            value={size}
            choices={SIZES}
            name={(size) => `${size}×${size}`}
            onChange={(size) => edit(() => emptyDraft(size))}
          />
          <Button off={isEmpty} onClick={() => edit(() => emptyDraft(size))}>
            {t("Clear all", "Vaciar")}
          </Button>
          <Button off={isEmpty || !status} onClick={() => open("/steps")}>
            {t("Explain it", "Explicarlo")}
          </Button>
        </div>
        <PasteBox
          label={t("Paste a line, a grid or an ID", "Pega una línea, una cuadrícula o un ID")}
          example="53..7....6..195....98....6.8..."
          paste={paste}
        />
      </Table>
    </Screen>
  );
}
