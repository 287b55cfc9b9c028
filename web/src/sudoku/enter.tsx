/** Typing or pasting a puzzle from elsewhere. */

import { useState } from "preact/hooks";
import { engines } from "../engine/pool";
import { useAnswer } from "../engine/use-answer";
import {
  Button,
  Choice,
  Note,
  PasteBox,
  Pending,
  Screen,
  sentence,
  type Tone,
} from "../shell/parts";
import { go, link } from "../shell/route";
import { levelName, settings, t } from "../shell/settings";
import { isCount, listOf, save, useSaved } from "../shell/storage";
import { line, SIZES, tabs } from "./cells";
import { blank, changed } from "./game";
import { Grid, Keypad } from "./grid";

const empty = (size: number): number[] => Array(size * size).fill(0);
const isDraft = (value: unknown): value is number[] =>
  listOf(isCount)(value) &&
  SIZES.some((size) => size * size === value.length && Math.max(...value) <= size);

export function Enter({ given }: { given?: number[] }) {
  const [digits, update] = useSaved("draft.sudoku", isDraft, empty(9), given);
  const [selected, setSelected] = useState(0);
  const [explained, setExplained] = useState(given && line(given));
  const [size, text] = [Math.sqrt(digits.length), line(digits)];
  const shape = useAnswer(({ sudoku }) => sudoku.layout(line(empty(size))), size);
  const rating = useAnswer(({ sudoku }, lang) => sudoku.rate(text, { lang }), text);
  const status = rating.value?.status;
  const wantsReason = status === "none" || (status === "multiple" && explained === text);
  const reason = useAnswer(
    ({ sudoku }, lang) => (wantsReason ? sudoku.hint(text, { lang }) : undefined),
    [text, wantsReason],
  ).value;
  if (!shape.latest) return <Pending answer={shape} />;

  const replace = (digits: number[]) => {
    setSelected(0);
    update(() => digits);
  };
  const type = (digit: number) => update((digits) => digits.with(selected, digit));
  const read = async (pasted: string) => {
    const { sudoku } = engines();
    const layout = await sudoku.layout(pasted, { lang: settings.value.lang });
    if (line(layout.position) !== line(layout.clues)) {
      // The text is a game in progress, and its digits are kept for when it is played.
      const { text: id } = await sudoku.convert(pasted, { to: "id" });
      save(
        `game.sudoku/${id}`,
        changed({ ...blank(layout), history: [] }, { digits: layout.position }),
      );
    }
    replace(layout.clues);
  };
  const open = (ending: string) => {
    if (status === "unique") go(link(`sudoku/${rating.value?.id}${ending}`));
    else setExplained(text);
  };
  const message = (): [Tone, string] => {
    const level = rating.value?.level && levelName(rating.value.level);
    if (rating.error) return ["bad", sentence(rating.error)];
    if (reason) return ["bad", reason.text];
    if (level)
      return [
        "good",
        t(
          `It has exactly one solution. Level: ${level}.`,
          `Tiene una sola solución. Nivel: ${level}.`,
        ),
      ];
    return [
      "plain",
      t(
        "Type the clues until the puzzle has exactly one solution, or paste it below.",
        "Escribe las cifras hasta que haya una sola solución, o pega el sudoku debajo.",
      ),
    ];
  };
  const [tone, words] = message();
  const isEmpty = digits.every((digit) => !digit);

  return (
    <Screen
      title="Sudoku"
      facts={[
        t("From a newspaper, a book or another app", "De un periódico, un libro u otra aplicación"),
      ]}
      tabs={tabs("enter")}
    >
      <div class="table">
        <div class="stage">
          <Grid
            layout={shape.latest}
            clues={digits}
            digits={digits}
            flagged={reason && [...reason.clashes, ...reason.differences]}
            selected={selected}
            onSelect={setSelected}
            onType={type}
          />
          <Keypad size={shape.latest.size} onType={type} />
        </div>
        <div class="side">
          <div class="row even">
            <Choice
              bare
              label={t("Size", "Tamaño")}
              value={size}
              choices={SIZES}
              name={(size) => `${size}×${size}`}
              onChange={(size) => replace(empty(size))}
            />
            <Button onClick={() => type(0)}>{t("Erase", "Borrar")}</Button>
            <Button off={isEmpty} onClick={() => replace(empty(size))}>
              {t("Clear all", "Vaciar")}
            </Button>
          </div>
          <div class="row even">
            <Button primary off={isEmpty || !status} onClick={() => open("")}>
              {t("Play it", "Jugarlo")}
            </Button>
            <Button off={isEmpty || !status} onClick={() => open("/steps")}>
              {t("Explain it", "Explicarlo")}
            </Button>
          </div>
          <Note tone={tone}>{words}</Note>
          <PasteBox
            label={t("Paste a line, a grid or an ID", "Pega una línea, una cuadrícula o un ID")}
            example="53..7....6..195....98....6.8..."
            onRead={read}
          />
        </div>
      </div>
    </Screen>
  );
}
