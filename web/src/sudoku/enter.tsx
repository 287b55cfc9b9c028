/** Typing or pasting a puzzle from elsewhere. */

import type { Candidate, Cell, Hint, Variant } from "cacumen/sudoku";
import { SIZES } from "cacumen/sudoku";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { Picker, usePictures } from "../scan/bring";
import { Button, Choice, IconButton, UndoRedo } from "../shell/controls";
import { useShortcuts } from "../shell/input";
import { levelName } from "../shell/levels";
import { failure, type Message, Note } from "../shell/note";
import { PasteBox, usePaste } from "../shell/paste";
import { go, link } from "../shell/route";
import { Pending, Screen, Table } from "../shell/screen";
import { t } from "../shell/settings";
import { toggled } from "../shell/small";
import { useSaved } from "../storage/saved";
import { indexOf, line, tabs } from "./cells";
import { DRAFT, type Draft, digitsOf, draftOf, emptyDraft, handOver, meetsGame } from "./draft";
import { Grid } from "./grid";
import { Figures, Keypad, useZoom } from "./keypad";
import { Task } from "./legend";
import { useSelection } from "./selection";
import { Setter, shown, useSetting } from "./setter";
import {
  instruction,
  type Pen,
  PenChoices,
  pensFor,
  RuleChoices,
  regionMarks,
  sketchOf,
  unplaced,
  withCage,
  withRegion,
} from "./sketch";
import { Whose, withDigit } from "./whose";

const isSame = (one: Draft | undefined, other: Draft): boolean =>
  !!one &&
  JSON.stringify([one.clues, sketchOf(one)]) === JSON.stringify([other.clues, sketchOf(other)]);

const pointedAt = ({ suspects, clashes, differences }: Hint): Cell[] =>
  suspects.length > 0 ? suspects : [...clashes, ...differences];

/** `given` is the puzzle of a link that cannot be played as it is. */
export function Enter({ given }: { given?: Draft }) {
  const saved = useSaved(DRAFT, given);
  const draft = saved.value;
  const size = Math.sqrt(draft.clues.length);
  const shape = useAnswer(({ sudoku }) => sudoku.sketch(sketchOf(draft)), sketchOf(draft));
  /** The puzzle as a line, once its rules are whole and laid out. */
  const text = shape.value && !unplaced(draft) ? line(draft.clues) + shape.value.rules : undefined;
  const [wantedPen, setPen] = useState<Pen>();
  const [isOwn, setOwn] = useState(false);
  usePictures();
  const pens = pensFor(draft);
  const pen = pens.find((pen) => pen === wantedPen) ?? pens[0] ?? "digits";
  /** The sum that is being typed. Choosing any cell gives a new list of cells, and so ends it. */
  const typing = useRef<{ cells?: number[]; sum: number; run: number }>({ sum: 0, run: 0 }).current;
  const selection = useSelection();
  useLayoutEffect(() => selection.choose(0), [size]);
  const [zoomed, zoomButton] = useZoom(size);
  const [explained, setExplained] = useState(given);
  const paste = usePaste(
    ({ sudoku }, pasted, lang) => sudoku.layout(pasted, { lang }),
    (layout) => saved.update(() => draftOf(layout)),
  );
  const rating = useAnswer(
    ({ sudoku }, lang) => (text ? sudoku.rate(text, { lang }) : undefined),
    text,
  );
  const status = paste.isUnread ? undefined : rating.value?.status;
  const wantsReason = status === "none" || (status === "multiple" && isSame(explained, draft));
  const reason = useAnswer(
    ({ sudoku }, lang) => (wantsReason && text ? sudoku.hint(text, { lang }) : undefined),
    [text, wantsReason],
  ).value;
  const setting = useSetting(text);

  // Once the grid is changed by other means, the pasted text no longer describes it.
  const andForgetText = (action: () => void) => () => {
    paste.setText("");
    action();
  };
  const history = { ...saved, undo: andForgetText(saved.undo), redo: andForgetText(saved.redo) };
  useShortcuts({}, history);
  if (!shape.latest) return <Pending answer={shape} />;
  const layout = shape.latest;

  const edit = (change: (draft: Draft) => Draft, run = "") =>
    andForgetText(() => saved.update(change, { run }))();
  const toggle = (rule: Variant) => {
    edit((draft) => ({ ...draft, variant: toggled(draft.variant ?? [], rule) }));
    setPen(rule === "killer" ? "cages" : rule === "jigsaw" ? "regions" : wantedPen);
  };
  /** A figure goes after those just typed, while they can still make a sum. */
  const writeSum = (figure: number) => {
    const { cells } = selection;
    const longer = typing.sum * 10 + figure;
    const goesOn = typing.cells === cells && typing.sum > 0 && longer <= (size * (size + 1)) / 2;
    if (!goesOn && figure === 0) return;
    const sum = goesOn ? longer : figure;
    Object.assign(typing, { cells, sum, run: typing.run + (goesOn ? 0 : 1) });
    edit((draft) => withCage(draft, cells, sum), `sum ${typing.run}`);
  };
  /** Writes with the pen in hand, and 0 erases. */
  const put = (digit: number) => {
    const { cells } = selection;
    if (pen === "digits") return write(digit);
    if (pen === "regions") return edit((draft) => withRegion(draft, cells, digit));
    if (digit > 0) return writeSum(digit);
    typing.sum = 0;
    edit((draft) => withCage(draft, cells, 0));
  };
  const write = (digit: number, cell = selection.cursor) =>
    edit((draft) => {
      // A player who types whole rows passes over the clues.
      const isKept = isOwn && draft.clues[cell];
      return isKept ? draft : withDigit(draft, cell, digit, !isOwn);
    });
  const writeAll = (written: Candidate[]) =>
    edit((draft) => {
      const at = (cell: number) => written.find((clue) => indexOf(clue, size) === cell);
      return { ...draft, clues: draft.clues.map((clue, cell) => at(cell)?.digit ?? clue) };
    });
  /** The keyboard writes as in a line of text, so that a whole puzzle can be typed in one go. */
  const type = (digit: number, { key }: KeyboardEvent) => {
    if (pen !== "digits") return pen === "cages" && key === "0" ? writeSum(0) : put(digit);
    const { cursor } = selection;
    const goesBack = key === "Backspace" && !digitsOf(draft)[cursor] && cursor > 0;
    write(digit, goesBack ? cursor - 1 : cursor);
    if (goesBack) selection.choose(cursor - 1);
    else if (key.length === 1) selection.choose(Math.min(cursor + 1, size * size - 1));
  };
  const id = status === "unique" ? rating.value?.id : undefined;
  const hasGame = !!id && meetsGame(draft, id, layout);
  const open = (ending: string) => (id ? go(link(`sudoku/${id}${ending}`)) : setExplained(draft));
  const playPasted = async () => {
    if (id) await handOver(draft, id, layout);
    open("");
  };
  const message = (): Message => {
    if (paste.error) return ["bad", paste.error];
    const isHalfTyped = typing.cells === selection.cells && typing.sum > 0 && typing.sum < 5;
    if (rating.code === "invalid-puzzle") {
      return isHalfTyped ? ["plain", instruction(pen, draft)] : ["bad", rating.error];
    }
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
    return ["plain", instruction(pen, draft)];
  };
  const [tone, words] = message();
  const isDrawn = !!draft.cages?.length || !!draft.regions?.some(Boolean) || !!draft.over;
  const isEmpty = digitsOf(draft).every((digit) => !digit) && !draft.marks && !isDrawn;
  const board = (
    <Grid
      layout={layout}
      clues={draft.clues}
      digits={digitsOf(draft)}
      {...(pen === "regions"
        ? { marks: regionMarks(draft), gathered: true }
        : { marks: draft.marks })}
      {...(pen !== "regions" && setting.analysis && shown(setting.analysis))}
      several={pen === "digits" ? undefined : "dragged"}
      largest={pen === "cages" ? 9 : undefined}
      flagged={reason && pointedAt(reason)}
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
        pad={
          pen === "cages" ? (
            <Figures onType={writeSum} />
          ) : (
            <Keypad size={layout.size} onType={put} />
          )
        }
      >
        <div class="row bar">
          <IconButton icon="erase" label={t("Erase", "Borrar")} onClick={() => put(0)} />
          <UndoRedo {...history} />
          {zoomButton}
          <Button primary off={isEmpty || !status} onClick={hasGame ? () => open("") : playPasted}>
            {t("Play it", "Jugarlo")}
          </Button>
        </div>
        <PenChoices pens={pens} pen={pen} onChange={setPen} />
        <Note tone={tone}>{words}</Note>
        <Task layout={layout} />
        {hasGame && (
          <p class="legend quiet">
            {t(
              "You have begun this puzzle here, and Play it goes on with that game.",
              "Ya has empezado este sudoku aquí, y Jugarlo sigue con esa partida.",
            )}{" "}
            <Button onClick={playPasted}>
              {t("Play from the pasted grid", "Jugar desde lo pegado")}
            </Button>
          </p>
        )}
        {pen === "digits" && (
          <Whose
            draft={draft}
            cell={selection.cursor}
            isOwn={isOwn}
            onOwn={setOwn}
            onChange={edit}
          />
        )}
        <Setter setting={setting} onWrite={writeAll} />
        <RuleChoices draft={draft} size={size} onToggle={toggle} />
        <div class="row even">
          <Choice
            bare
            label={t("Size", "Tamaño")}
            value={size}
            choices={SIZES}
            name={(size) => `${size}×${size}`}
            onChange={(size) => edit(({ variant }) => emptyDraft(size, variant))}
          />
          <Button off={isEmpty} onClick={() => edit(({ variant }) => emptyDraft(size, variant))}>
            {t("Clear all", "Vaciar")}
          </Button>
          <Button off={isEmpty || !status} onClick={() => open("/steps")}>
            {t("Explain it", "Explicarlo")}
          </Button>
        </div>
        <div class="row even">
          <Picker label={t("Read it from a picture", "Leerlo de una imagen")} />
        </div>
        <PasteBox
          label={t(
            "Paste a line, a grid, a link or an ID",
            "Pega una línea, una cuadrícula, un enlace o un ID",
          )}
          example="53..7....6..195....98....6.8..."
          paste={paste}
        />
      </Table>
    </Screen>
  );
}
