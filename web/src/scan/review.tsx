/** What was read, beside the picture, to be corrected before the hint. */

import type { Scan } from "cacumen/scan";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { Button, IconButton } from "../shell/controls";
import { useShortcuts } from "../shell/input";
import { failure, type Message, Note } from "../shell/note";
import { go, link } from "../shell/route";
import { Table } from "../shell/screen";
import { counted, t } from "../shell/settings";
import { useSaved } from "../storage/saved";
import { cellAt, indexOf, line } from "../sudoku/cells";
import { DRAFT, digitsOf, handOver } from "../sudoku/draft";
import { Grid } from "../sudoku/grid";
import { openWithHint } from "../sudoku/help";
import { Keypad } from "../sudoku/keypad";
import { useSelection } from "../sudoku/selection";
import { sketchOf } from "../sudoku/sketch";
import { SwitchOwner, withDigit } from "../sudoku/whose";
import { Picker } from "./bring";
import type { Photo } from "./read";
import { Straight } from "./straight";

interface Props {
  /** Its digits are already the draft's. */
  scan: Scan;
  photo: Photo | undefined;
  onCorners(): void;
}

function question(digit: number, left: number): string {
  const cells = counted(left, t("cell|cells", "casilla|casillas"));
  const ask = digit
    ? t(`Does the picture have ${digit} here?`, `¿Tiene la imagen un ${digit} aquí?`)
    : t("Is this one empty?", "¿Está vacía esta?");
  return t(`${cells} to check. ${ask}`, `${cells} por revisar. ${ask}`);
}

export function Review({ scan, photo, onCorners }: Props) {
  const saved = useSaved(DRAFT);
  const draft = saved.value;
  const size = Math.sqrt(draft.clues.length);
  const digits = digitsOf(draft);
  const [doubtful, setDoubtful] = useState(scan.doubtful.map((cell) => indexOf(cell, size)));
  const selection = useSelection(doubtful[0] ?? 0);
  const { cursor } = selection;
  const shape = useAnswer(({ sudoku }) => sudoku.sketch(sketchOf(draft)), sketchOf(draft));
  const text = shape.value && line(draft.clues) + shape.value.rules;
  const rating = useAnswer(
    ({ sudoku }, lang) => (text ? sudoku.rate(text, { lang }) : undefined),
    text,
  );
  const isFaulty = !!rating.value && rating.value.status !== "unique";
  const reason = useAnswer(
    ({ sudoku }, lang) => (isFaulty && text ? sudoku.hint(text, { lang }) : undefined),
    [text, isFaulty],
  ).value;
  useShortcuts({}, saved);
  const layout = shape.latest;
  if (!layout) return shape.error ? <Note tone="bad">{failure(shape)[1]}</Note> : null;

  /** The chosen cell has been looked at, so the next doubtful one is chosen. */
  const settle = () => {
    if (!doubtful.includes(cursor)) return;
    const left = doubtful.filter((cell) => cell !== cursor);
    setDoubtful(left);
    selection.choose(left[0] ?? cursor);
  };
  const write = (digit: number) => {
    // A digit that was missed is a clue only if the puzzle needs one.
    const isClue = digits[cursor] ? !!draft.clues[cursor] : rating.latest?.status !== "unique";
    saved.update((draft) => withDigit(draft, cursor, digit, isClue));
    settle();
  };
  const id = isFaulty ? undefined : rating.value?.id;
  const help = async () => {
    if (!id) return;
    await handOver(draft, id, layout);
    openWithHint(id);
    go(link(`sudoku/${id}`));
  };
  const message = (): Message => {
    if (rating.error) return failure(rating);
    if (doubtful.includes(cursor)) {
      const ask = (
        <span class="quiet">
          {question(digits[cursor] ?? 0, doubtful.length)}{" "}
          <Button onClick={settle}>{t("Yes", "Sí")}</Button>
        </span>
      );
      return ["hint", ask];
    }
    if (doubtful.length > 0) {
      return ["hint", t("Check the marked cells.", "Revisa las casillas marcadas.")];
    }
    if (reason) return ["bad", reason.text];
    const several = t(
      "The picture has several grids, and this is the most prominent. ",
      "La imagen tiene varias cuadrículas, y esta es la más destacada. ",
    );
    const how = t(
      "Clues are bold, and your digits green. Tap any that is misread.",
      "Las cifras fijas van en negrita, y las tuyas en verde. Toca la que esté mal leída.",
    );
    return ["plain", scan.grids > 1 ? several + how : how];
  };
  const [tone, words] = message();
  const marked = doubtful.map((cell) => cellAt(cell, size));
  const faults = reason && (reason.suspects.length > 0 ? reason.suspects : reason.clashes);
  const board = (
    <>
      <Straight photo={photo} corners={scan.corners} size={size} cursor={cursor} />
      <Grid
        layout={layout}
        clues={draft.clues}
        digits={digits}
        flagged={marked.length > 0 ? marked : faults}
        selection={selection}
        onType={write}
      />
    </>
  );

  return (
    <Table kind="with-keys with-photo" board={board} pad={<Keypad size={size} onType={write} />}>
      <div class="row bar">
        <IconButton icon="erase" label={t("Erase", "Borrar")} onClick={() => write(0)} />
        <SwitchOwner draft={draft} cell={cursor} onChange={saved.update} />
        <Button primary off={!id} onClick={help}>
          {t("Check and hint", "Comprobar y pista")}
        </Button>
      </div>
      <Note tone={tone}>{words}</Note>
      <div class="row quiet">
        <Picker label={t("Another picture", "Otra imagen")} />
        <Button onClick={onCorners}>{t("Move the corners", "Mover las esquinas")}</Button>
        <a class="button" href={link("sudoku/enter")}>
          {t("Add rules", "Añadir reglas")}
        </a>
      </div>
    </Table>
  );
}
