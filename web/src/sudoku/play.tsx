import type { Layout, Shown, Size } from "cacumen/sudoku";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { Another } from "../shell/another";
import { Button, CopyLink, Note, Screen, sentence, type Tone } from "../shell/parts";
import { dailyName, levelName, t } from "../shell/settings";
import { type Update, useEntry, useSaved } from "../shell/storage";
import { line, SIZES, tabs } from "./cells";
import {
  blank,
  candidates,
  changed,
  fullMarks,
  type Game,
  isGameOf,
  stepped,
  typed,
  undone,
} from "./game";
import { Grid, Keypad } from "./grid";

const DEGREES = ["region", "technique", "reason", "move"] as const;
/** What the player has asked for: nothing, a check, or a hint to some degree. */
type Help = "none" | "check" | (typeof DEGREES)[number];

function useHelp(id: string, game: Game, help: Help) {
  const [position, marks] = [line(game.digits), fullMarks(game)];
  const question = JSON.stringify([position, marks]);
  const answer = useAnswer(
    ({ sudoku }, lang) => {
      if (help === "none") return undefined;
      const hint = sudoku.hint(id, {
        position,
        marks,
        lang,
        reveal: help === "check" ? "region" : help,
      });
      return hint.then(async (hint) => ({
        ...hint,
        question,
        help,
        marks: marks ?? (await candidates(game.digits)),
      }));
    },
    [question, help],
  );
  // While the next degree is on its way, the last one stays on the grid.
  const isCurrent = help !== "none" && answer.latest?.question === question;
  return { hint: isCurrent ? answer.latest : undefined, error: answer.error };
}

function hintName(help: Help): string {
  return {
    none: t("Hint", "Pista"),
    check: t("Hint", "Pista"),
    region: t("Which technique?", "¿Qué técnica?"),
    technique: t("Why?", "¿Por qué?"),
    reason: t("Show the move", "Ver la jugada"),
    move: t("Make the move", "Hacer la jugada"),
  }[help];
}

export function Play({ shown, layout }: { shown: Shown; layout: Layout }) {
  const { id } = shown;
  const { size, clues } = layout;
  const [game, save] = useSaved(`game.sudoku/${id}`, isGameOf(layout), {
    ...blank(layout),
    history: [],
  });
  const [selected, setSelected] = useState(Math.max(clues.indexOf(0), 0));
  const [pencil, setPencil] = useState(false);
  const [help, setHelp] = useState<Help>("none");
  const solved = line(game.digits) === shown.solution;
  const { date } = useEntry(`sudoku/${id}`, game.history.length > 0, solved);
  const { hint, error } = useHelp(id, game, help);
  const step = hint?.help === "check" ? undefined : hint?.steps[0];
  const isWrong = !!hint?.mistakes.length;

  const update: Update<Game> = (change) => {
    setHelp("none");
    return save(change);
  };
  const type = (digit: number, shifted = false) => {
    if (!clues[selected] && !solved)
      update((game) => typed(game, selected, digit, pencil !== shifted));
  };
  const nextHint = () => {
    if (solved || isWrong) return;
    if (help === "none" || help === "check") setHelp("region");
    else if (error) setHelp("none");
    else if (help !== "move") setHelp(DEGREES[DEGREES.indexOf(help) + 1] ?? "move");
    else if (step && hint?.help === "move") update((game) => stepped(game, step, hint.marks, size));
  };
  const undo = () => update(undone);
  const togglePencil = () => setPencil(!pencil);
  const onKey = (key: string) => {
    const action = { h: nextHint, p: togglePencil, u: undo }[key];
    action?.();
    return !!action;
  };

  const message = (): [Tone, string] => {
    if (solved)
      return [
        "good",
        t("Solved. Every digit is in its place.", "Resuelto. Cada cifra está en su sitio."),
      ];
    if (error) return ["bad", sentence(error)];
    if (hint && isWrong) return ["bad", hint.text];
    if (step) return ["hint", step.text];
    if (hint) return ["good", t("No mistakes so far.", "Sin errores hasta ahora.")];
    if (!game.digits.includes(0))
      return [
        "bad",
        t(
          "The grid is full, but something is wrong. Check will show where.",
          "La cuadrícula está llena, pero algo falla. Comprobar te dirá dónde.",
        ),
      ];
    return [
      "plain",
      t(
        "Each row, column and box holds every digit once. A hint starts by saying only where to look.",
        "Cada fila, columna y caja lleva cada cifra una vez. La pista empieza diciendo solo dónde mirar.",
      ),
    ];
  };
  const [tone, text] = message();
  // A pattern of candidates cannot be seen without them, so a hint lends them to the grid.
  const needsMarks = !!step?.candidates.length && step.placements.length === 0;

  return (
    <Screen
      title="Sudoku"
      facts={[dailyName(date), shown.level && levelName(shown.level), `${size}×${size}`]}
      tabs={tabs("play", id)}
    >
      <div class="table">
        <div class="stage">
          <Grid
            layout={layout}
            clues={clues}
            digits={game.digits}
            marks={needsMarks ? hint?.marks : game.marks}
            step={step}
            flagged={hint?.mistakes}
            selected={selected}
            onSelect={setSelected}
            onType={type}
            onKey={onKey}
          />
          <Keypad size={size} pencil={pencil} onType={type} />
        </div>
        <div class="side">
          <div class="row even">
            <Button pressed={pencil} onClick={togglePencil}>
              {t("Pencil", "Lápiz")}
            </Button>
            <Button off={solved} onClick={() => type(0)}>
              {t("Erase", "Borrar")}
            </Button>
            <Button off={game.history.length === 0} onClick={undo}>
              {t("Undo", "Deshacer")}
            </Button>
          </div>
          <div class="row even">
            <Button primary off={solved || isWrong} onClick={nextHint}>
              {hintName(isWrong ? "none" : help)}
            </Button>
            <Button off={solved} onClick={() => setHelp("check")}>
              {t("Check", "Comprobar")}
            </Button>
          </div>
          <Note tone={tone}>{text}</Note>
          <div class="row quiet">
            <Button
              off={solved}
              onClick={() =>
                update(async (game) => changed(game, { marks: await candidates(game.digits) }))
              }
            >
              {t("Fill in marks", "Poner marcas")}
            </Button>
            <Button onClick={() => update((game) => changed(game, blank(layout)))}>
              {t("Restart", "Reiniciar")}
            </Button>
            <CopyLink />
          </div>
          <Another
            under="sudoku"
            sizes={SIZES}
            usual={9}
            levels={({ sudoku }, size) => sudoku.levels({ size: size as Size })}
          />
          <p class="keys">
            {t(
              "In the grid: arrows move, Shift and a digit pencils it in, P is the pencil, U undoes and H hints.",
              "En la cuadrícula: las flechas mueven, Mayús y una cifra la anota, P es el lápiz, U deshace y H da una pista.",
            )}
          </p>
        </div>
      </div>
    </Screen>
  );
}
