import type { Cage, Layout, Shown, Size } from "cacumen/sudoku";
import { useAnswer } from "../engine/use-answer";
import { PrintButtons } from "../print/buttons";
import { Another } from "../shell/another";
import { Button, IconButton, Switch, UndoRedo } from "../shell/controls";
import { useShortcuts } from "../shell/input";
import { failure, type Message, Note } from "../shell/note";
import { Screen, Table } from "../shell/screen";
import { Pausable, ShareResult, Timer, useSession } from "../shell/session";
import { configure, settings, t } from "../shell/settings";
import { CopyLink } from "../shell/share";
import { useSaved } from "../storage/saved";
import { isDirect, line, tabs } from "./cells";
import { Combinations, cageAt } from "./combinations";
import {
  blank,
  candidates,
  fullMarks,
  type Game,
  isBegun,
  marked,
  slotOf,
  stepped,
  typed,
} from "./game";
import { Grid } from "./grid";
import { type Help, HintWords, hintName, nextDegree, useHelp } from "./help";
import { Keypad, useZoom } from "./keypad";
import { Legend } from "./legend";
import { PencilChoices, usePencil } from "./pencil";
import { useSelection } from "./selection";
import { has, OFFERED, sizesFor, title, variantName } from "./variants";

function message(game: Game, isSolved: boolean, { told, answer, ask }: Help): Message | undefined {
  if (isSolved) {
    return [
      "good",
      t("Solved. Every digit is in its place.", "Resuelto. Cada cifra está en su sitio."),
    ];
  }
  if (answer.error) return failure(answer);
  if (told?.mistakes.length) return ["bad", told.text];
  if (told?.wish === "check") return ["good", t("No mistakes so far.", "Sin errores hasta ahora.")];
  if (told) return ["hint", <HintWords key="hint" told={told} ask={ask} />];
  if (!game.digits.includes(0)) {
    return [
      "bad",
      t(
        "The grid is full, but something is wrong. Check will show where.",
        "La cuadrícula está llena, pero algo falla. Comprobar te dirá dónde.",
      ),
    ];
  }
  return undefined;
}

/** What is said while there is no news: the rules, after the sums of the cage in hand. */
function atRest(layout: Layout, cage: Cage | undefined): Message {
  const onHints = t(
    "A hint starts by saying only where to look.",
    "La pista empieza diciendo solo dónde mirar.",
  );
  return [
    "plain",
    <>
      <Combinations cage={cage} />
      {layout.variant?.length ? layout.task : `${layout.task} ${onHints}`}
    </>,
  ];
}

/** The conflicts and the cages of the position, as far as the player wants to see them. */
function useAids(id: string, layout: Layout, game: Game) {
  const { conflicts } = settings.value;
  const combinations = settings.value.combinations && has(layout, "killer");
  const [isOn, position] = [conflicts || combinations, line(game.digits)];
  const marks = combinations ? fullMarks(game) : undefined;
  const { latest } = useAnswer(
    ({ sudoku }) => (isOn ? sudoku.layout(id, { position, marks }) : undefined),
    [isOn, position, marks],
  );
  return {
    conflicts: (conflicts && latest?.conflicts) || [],
    cageAt: (cursor: number) => (combinations && latest ? cageAt(latest, cursor) : undefined),
  };
}

export function Play({ shown, layout }: { shown: Shown; layout: Layout }) {
  const { id, level } = shown;
  const { size, clues } = layout;
  const variant = layout.variant?.join() ?? "";
  const saved = useSaved(slotOf(id, layout));
  const { value: game, update } = saved;
  const isSolved = line(game.digits) === shown.solution;
  const session = useSession(`sudoku/${id}`, {
    level,
    variant,
    started: isBegun(game, clues),
    won: isSolved,
  });
  const selection = useSelection(Math.max(clues.indexOf(0), 0));
  const pencil = usePencil();
  const [zoomed, zoomButton] = useZoom(size);
  const aids = useAids(id, layout, game);
  const help = useHelp(id, game);
  const { told, wish } = help;
  const step = told?.wish === "check" ? undefined : told?.steps[0];
  const isWrong = !!told?.mistakes.length;

  const type = (digit: number, key?: KeyboardEvent) => {
    // Some keyboards need Shift for a plain digit.
    const tool = pencil.tool(!!key?.shiftKey && !/\d/.test(key.key));
    const { cells } = selection;
    if (!isSolved) update((game) => typed(game, { cells, digit, tool }, layout));
  };
  const hint = () => {
    if (isSolved || isWrong) return;
    if (wish === "none" || wish === "check") session.countHint();
    if (help.answer.error) help.answer.retry();
    else if (wish !== "move") help.ask(nextDegree(wish));
    else if (step && told?.wish === "move")
      update((game) => stepped(game, step, told.marks, layout));
  };
  const fillMarks = () =>
    update(async (game) => marked(game, await candidates(game.digits, layout)));
  const keys = { h: hint, p: pencil.toggle, m: pencil.turn, escape: () => help.ask("none") };
  useShortcuts(session.isPaused ? {} : keys, session.isPaused ? undefined : saved);

  const [tone, words] =
    message(game, isSolved, help) ?? atRest(layout, aids.cageAt(selection.cursor));
  // A pattern of candidates cannot be seen without them, so a hint lends them to the grid.
  const lendsMarks = !!step?.candidates.length && (told?.number !== 1 || !isDirect(step));
  const board = (
    <Grid
      layout={layout}
      clues={clues}
      {...game}
      {...(lendsMarks ? { marks: told?.marks, corners: undefined } : { gathered: !game.filled })}
      drawn={step}
      flagged={[...(told?.mistakes ?? []), ...aids.conflicts]}
      selection={selection}
      several={pencil.several ? "tapped" : "dragged"}
      zoomed={zoomed}
      onType={type}
    />
  );

  return (
    <Screen
      compact
      title={title(variant)}
      facts={[...session.facts, `${size}×${size}`]}
      aside={<Timer session={session} />}
      tabs={tabs("play", id)}
    >
      <Pausable session={session}>
        <Table
          kind={size > 9 ? "with-keys large" : "with-keys"}
          board={board}
          pad={<Keypad size={size} tool={pencil.tool()} onType={type} />}
        >
          <div class="row bar">
            <IconButton
              icon="pencil"
              label={t("Pencil", "Lápiz")}
              pressed={pencil.isUp}
              onClick={pencil.toggle}
            />
            <IconButton
              icon="erase"
              label={t("Erase", "Borrar")}
              off={isSolved}
              onClick={() => type(0)}
            />
            <UndoRedo {...saved} />
            {zoomButton}
            {isSolved ? (
              <ShareResult session={session} name={`${title(variant)} ${size}×${size}`} />
            ) : (
              <Button primary off={isWrong} onClick={hint}>
                {hintName(isWrong ? "none" : wish)}
              </Button>
            )}
          </div>
          <PencilChoices pencil={pencil} />
          <Note tone={tone}>{words}</Note>
          <div class="row quiet">
            <Button off={isSolved} onClick={() => help.ask("check", 1)}>
              {t("Check", "Comprobar")}
            </Button>
            <Button off={isSolved} onClick={fillMarks}>
              {t("Fill in marks", "Poner marcas")}
            </Button>
            <Button onClick={() => update(() => blank(clues))}>{t("Restart", "Reiniciar")}</Button>
            <CopyLink />
            <PrintButtons name="sudoku" puzzle={id} options={{ position: line(game.digits) }} />
          </div>
          <Legend step={step} />
          <Another
            under="sudoku"
            level={level}
            size={size}
            sizes={sizesFor}
            variants={{ open: variant, choices: OFFERED, name: variantName }}
            levels={({ sudoku }, size) => sudoku.levels({ size: size as Size })}
          />
          <Switch
            label={t("Show conflicts as I type", "Señalar los conflictos al escribir")}
            on={settings.value.conflicts}
            onChange={(conflicts) => configure({ conflicts })}
          />
          {has(layout, "killer") && (
            <Switch
              label={t("Show a cage’s combinations", "Mostrar las combinaciones de la jaula")}
              on={settings.value.combinations}
              onChange={(combinations) => configure({ combinations })}
            />
          )}
          <p class="keys">
            {t(
              "Arrows move, and with Shift or a drag they choose several cells. P is the pencil, M its kind of mark, U undoes, R redoes and H hints.",
              "Las flechas mueven, y con Mayús o arrastrando eliges varias casillas. P es el lápiz, M su tipo de marca, U deshace, R rehace y H da una pista.",
            )}
          </p>
        </Table>
      </Pausable>
    </Screen>
  );
}
