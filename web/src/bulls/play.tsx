/** Guessing the app's secret. */

import type { Preset, Rules } from "cacumen/bulls";
import { useState } from "preact/hooks";
import { engines } from "../engine/pool";
import { useAnswer } from "../engine/use-answer";
import { onScreen } from "../engine/wording";
import type { Failure } from "../engine/worker";
import { PrintButtons } from "../print/buttons";
import { Button, Choice, Switch, UndoRedo } from "../shell/controls";
import { useShortcuts } from "../shell/input";
import { failure, type Message, Note } from "../shell/note";
import { addressOf, ShareResult } from "../shell/result";
import { link } from "../shell/route";
import { Pending, Screen, Section, Table } from "../shell/screen";
import { Pausable, Timer, useSession } from "../shell/session";
import { configure, counted, settings, t } from "../shell/settings";
import { CopyLink } from "../shell/share";
import { useSaved } from "../storage/saved";
import { noteSolutionShown } from "../storage/tally";
import { useOpenHint } from "../storage/view";
import { Code, Turns } from "./code";
import { Entry } from "./entry";
import { type CodeGame, codeSlot, PRESETS, turnsOf } from "./games";
import { guessesName, replyName, rulesName, tabs, title } from "./words";

function presetName(preset: Preset): string {
  return {
    classic: t("Classic: 4 of 10, all different", "Clásico: 4 de 10, sin repetir"),
    mastermind: t("Mastermind: 4 of 6", "Mastermind: 4 de 6"),
    super: t("Super: 5 of 8", "Súper: 5 de 8"),
  }[preset];
}

function AnotherGame(props: { preset: Preset }) {
  const [preset, setPreset] = useState(props.preset);
  return (
    <Section title={t("Another game", "Otra partida")}>
      <Choice
        label={t("Rules", "Reglas")}
        value={preset}
        choices={PRESETS}
        name={presetName}
        onChange={setPreset}
      />
      <a class="button" href={link(`bulls/play/${preset}`)}>
        {t("New secret", "Secreto nuevo")}
      </a>
    </Section>
  );
}

export function Play({ preset, seed }: { preset: Preset; seed: string }) {
  const dealt = useAnswer(async ({ bulls }) => {
    const { secret } = await bulls.secret({ preset, seed });
    return { secret, rules: (await bulls.score(secret, secret, { preset })).rules };
  }, []);
  if (!dealt.latest) return <Pending answer={dealt} />;
  return <Game id={`${preset}/${seed}`} preset={preset} {...dealt.latest} />;
}

interface GameProps {
  id: string;
  preset: Preset;
  secret: string;
  rules: Rules;
}

function Game({ id, preset, secret, rules }: GameProps) {
  const { pegs, lang } = settings.value;
  const saved = useSaved(codeSlot(id));
  const { turns, resigned } = saved.value;
  const [complaint, setComplaint] = useState("");
  const last = turns.at(-1);
  const won = last?.guess === secret;
  const session = useSession(`bulls/play/${id}`, {
    started: turns.length > 0,
    won,
    score: turns.length,
    lost: resigned,
  });
  const { isOver } = session;
  // The first degree of a hint is the count, and the second a guess.
  const open = useOpenHint(session.path, String(turns.length));
  const { degree } = open;
  const clues = turns.map(({ guess, bulls, cows }) => `${guess} ${bulls} ${cows}`);
  const hint = useAnswer(
    ({ bulls }, lang) => (degree > 0 ? bulls.solve(clues, { preset, lang }) : undefined),
    [clues, degree > 0],
  );

  const play = async (guess: string) => {
    let refusal = "";
    const scored = (game: CodeGame) =>
      engines()
        .bulls.score(secret, guess, { preset, lang })
        .then(({ bulls, cows }) => ({ ...game, turns: [...game.turns, { guess, bulls, cows }] }))
        .catch((cause: Failure) => {
          refusal = onScreen(cause);
          return game;
        });
    // A reply that has been seen cannot be taken back.
    await saved.update(scored, { final: true });
    setComplaint(refusal);
    return !refusal;
  };
  const askHint = () => {
    if (isOver) return;
    setComplaint("");
    if (hint.error) hint.retry();
    else open.deepen(2);
  };
  const giveUp = () => {
    noteSolutionShown(session.path);
    saved.update((game) => ({ ...game, resigned: true }));
  };
  useShortcuts(session.isPaused ? {} : { h: askHint }, session.isPaused ? undefined : saved);

  const tries = guessesName(turns.length);
  const message = (): Message => {
    if (won) return ["good", t(`Solved in ${tries}.`, `Resuelto en ${tries}.`)];
    if (resigned) return ["plain", t(`The secret was ${secret}.`, `El secreto era ${secret}.`)];
    if (complaint) return ["bad", complaint];
    if (hint.error) return failure(hint);
    if (hint.value) {
      const { count, next } = hint.value;
      const left = counted(
        count,
        t("code still fits.|codes still fit.", "código encaja todavía.|códigos encajan todavía."),
      );
      return ["hint", degree > 1 ? `${left} ${t("Try", "Prueba")} ${next}.` : left];
    }
    const meaning = t(
      "A bull is a right symbol in the right place, and a cow a right symbol in another place.",
      "Un toro es un símbolo correcto en su sitio, y una vaca, un símbolo correcto en otro sitio.",
    );
    return [
      "plain",
      last ? `${last.guess}: ${replyName(last.bulls, last.cows)}. ${meaning}` : meaning,
    ];
  };
  const [tone, text] = message();
  const replies = turns.map(({ bulls, cows }) =>
    ("●".repeat(bulls) + "○".repeat(cows)).padEnd(rules.length, "·"),
  );
  const sheet = (
    <div class="sheet" style={{ "--length": rules.length }}>
      {turns.length === 0 && !isOver && (
        <p class="invitation">
          {t(
            "There is a secret code. What is your first guess?",
            "Hay un código secreto. ¿Cuál es tu primer intento?",
          )}
        </p>
      )}
      <Turns
        turns={turnsOf(saved.value)}
        words={({ bulls, cows }) => replyName(bulls, cows)}
        shown={turns.length - 1}
        pegs={pegs}
      />
      {isOver ? (
        <div class="entry slots">
          <Code symbols={[...secret]} pegs={pegs} />
        </div>
      ) : (
        <Entry
          rules={rules}
          pegs={pegs}
          label={t("Your guess", "Tu intento")}
          action={t("Guess", "Probar")}
          onEnter={play}
        />
      )}
    </div>
  );

  return (
    <Screen
      compact
      title={title()}
      facts={[rulesName(rules)]}
      aside={<Timer session={session} />}
      tabs={tabs("play")}
    >
      <Pausable session={session}>
        <Table kind="written" board={sheet}>
          <div class="row bar">
            {(saved.canUndo || saved.canRedo) && <UndoRedo {...saved} />}
            {won ? (
              <ShareResult session={session} name={title()} score={tries} lines={replies} />
            ) : (
              <Button off={isOver || (degree > 1 && !hint.error)} onClick={askHint}>
                {degree > 0 ? t("Suggest a guess", "Sugerir intento") : t("Hint", "Pista")}
              </Button>
            )}
          </div>
          <Note tone={tone} onClose={tone === "hint" ? open.close : undefined}>
            {text}
          </Note>
          <div class="row quiet">
            <Button off={isOver} onClick={giveUp}>
              {t("Give up", "Rendirse")}
            </Button>
            <CopyLink address={addressOf(session)} />
            <PrintButtons
              name={t("code", "codigo")}
              puzzle={clues.join("\n")}
              options={{ kind: "bulls", preset }}
            />
            <Switch
              label={t("Coloured pegs", "Fichas de color")}
              on={pegs}
              onChange={(pegs) => configure({ pegs })}
            />
          </div>
          <AnotherGame preset={preset} />
        </Table>
      </Pausable>
    </Screen>
  );
}
