import type { Layout, Shown, Size } from "cacumen/sudoku";
import { IS_GUEST } from "#host";
import type { Engines } from "../engine/worker";
import { PrintButtons } from "../print/buttons";
import { Another } from "../shell/another";
import { Button, IconButton, Switch, UndoRedo } from "../shell/controls";
import type { Dailies } from "../shell/daily";
import { useShortcuts } from "../shell/input";
import { failure, type Message, Note } from "../shell/note";
import { addressOf, ShareResult } from "../shell/result";
import { Screen, Table } from "../shell/screen";
import { Pausable, Timer, useSession } from "../shell/session";
import { configure, settings, t } from "../shell/settings";
import { CopyLink } from "../shell/share";
import { line, tabs } from "./cells";
import { Combinations } from "./combinations";
import { type Game, isBegun } from "./game";
import { Grid } from "./grid";
import { type Help, HintWords, hintName } from "./help";
import { Keypad, useZoom } from "./keypad";
import { Legend, Task } from "./legend";
import { isMarkedAllOver } from "./marks";
import { PencilChoices, usePencil } from "./pencil";
import { useSelection } from "./selection";
import { useGame } from "./use-game";
import { has, offered, rulesIn, sizesFor, title, variantName } from "./variants";

function message(game: Game, isSolved: boolean, layout: Layout, help: Help): Message {
  const { told, answer } = help;
  if (isSolved) {
    return [
      "good",
      t("Solved. Every digit is in its place.", "Resuelto. Cada cifra está en su sitio."),
    ];
  }
  if (answer.error) return failure(answer);
  if (told?.mistakes.length) return ["bad", told.text];
  if (told?.wish === "check") return ["good", t("No mistakes so far.", "Sin errores hasta ahora.")];
  if (told) return ["hint", <HintWords key="hint" told={told} onNext={help.nextStep} />];
  if (!game.digits.includes(0)) {
    return [
      "bad",
      t(
        "The grid is full, but something is wrong. Check will show where.",
        "La cuadrícula está llena, pero algo falla. Comprobar te dirá dónde.",
      ),
    ];
  }
  const onHints = t(
    "A hint starts by saying only where to look.",
    "La pista empieza diciendo solo dónde mirar.",
  );
  return ["plain", layout.variant?.length ? layout.task : `${layout.task} ${onHints}`];
}

/** The daily puzzles like this one, if a week of them is quick to make. */
function dailiesLike({ level }: Shown, { size, variant }: Layout): Dailies | undefined {
  if (!level || size > 9 || variant?.length) return undefined;
  return ({ sudoku }, run) => sudoku.daily({ ...run, level, size });
}

async function taskOf({ sudoku }: Engines, variant: string, size: number): Promise<string> {
  return (await sudoku.sketch({ variant: rulesIn(variant), size: size as Size })).task;
}

export function Play({ shown, layout }: { shown: Shown; layout: Layout }) {
  const { id, level } = shown;
  const { size, clues } = layout;
  const variant = layout.variant?.join() ?? "";
  const { saved, game, help, step, own, lent, conflicts, ...moves } = useGame(shown, layout);
  const position = line(game.digits);
  const isSolved = position === shown.solution;
  const session = useSession(`sudoku/${id}`, {
    level,
    variant,
    dailies: dailiesLike(shown, layout),
    started: isBegun(game, clues),
    won: isSolved,
  });
  const selection = useSelection(Math.max(clues.indexOf(0), 0));
  const pencil = usePencil();
  const [zoomed, zoomButton] = useZoom(size);
  const { told, wish } = help;
  const isWrong = !!told?.mistakes.length;

  const type = (digit: number, key?: KeyboardEvent) => {
    // Some keyboards need Shift for a plain digit.
    const tool = pencil.tool(!!key?.shiftKey && !/\d/.test(key.key));
    if (!isSolved) moves.type({ cells: selection.cells, digit, tool });
  };
  const hint = () => {
    if (isSolved || isWrong) return;
    if (help.answer.error) help.answer.retry();
    else if (wish !== "move") help.deepen();
    else if (told?.wish === "move") moves.makeMove();
  };
  const keys = { h: hint, p: pencil.toggle, m: pencil.turn, escape: help.close };
  useShortcuts(session.isPaused ? {} : keys, session.isPaused ? undefined : saved);

  const [tone, words] = message(game, isSolved, layout, help);
  const isAllOver = isMarkedAllOver(game);
  const board = (
    <Grid
      layout={layout}
      clues={clues}
      digits={game.digits}
      colours={game.colours}
      {...(lent
        ? { marks: lent }
        : { ...own, gathered: !isAllOver && !game.filled.includes(true) })}
      drawn={step}
      flagged={[...(told?.mistakes ?? []), ...(settings.value.conflicts ? conflicts : [])]}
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
          {settings.value.combinations && has(layout, "killer") && (
            <Combinations
              id={id}
              position={position}
              marks={isAllOver ? own.marks : undefined}
              cursor={selection.cursor}
            />
          )}
          <Note tone={tone} onClose={wish === "none" ? undefined : help.close}>
            {words}
          </Note>
          <Task layout={layout} isSaid={tone === "plain"} />
          <div class="row quiet">
            <Button off={isSolved} onClick={help.check}>
              {t("Check", "Comprobar")}
            </Button>
            <Button off={isSolved} onClick={moves.fillIn}>
              {t("Fill in marks", "Poner marcas")}
            </Button>
            <Button onClick={moves.restart}>{t("Restart", "Reiniciar")}</Button>
            {!IS_GUEST && (
              <>
                <CopyLink address={addressOf(session)} />
                <PrintButtons name="sudoku" puzzle={id} options={{ position }} />
              </>
            )}
          </div>
          <Legend step={step} />
          {!IS_GUEST && (
            <Another
              under="sudoku"
              level={level}
              size={size}
              sizes={sizesFor}
              variants={{ open: variant, choices: offered(), name: variantName, task: taskOf }}
              levels={({ sudoku }, size) => sudoku.levels({ size: size as Size })}
            />
          )}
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
