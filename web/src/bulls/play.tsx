/** Guessing the app's secret. */

import type { Preset, Rules } from "cacumen/bulls";
import { useState } from "preact/hooks";
import { engines } from "../engine/pool";
import { useAnswer } from "../engine/use-answer";
import {
  Button,
  Choice,
  CopyLink,
  Note,
  Pending,
  Screen,
  Section,
  sentence,
  type Tone,
} from "../shell/parts";
import { link } from "../shell/route";
import { configure, counted, settings, t } from "../shell/settings";
import { isCount, isFlag, isText, listOf, shape, useEntry, useSaved } from "../shell/storage";
import { Code, Entry, PRESETS, Reply, replyName, rulesName, tabs, title } from "./code";

const isGame = shape({
  turns: listOf(shape({ guess: isText, bulls: isCount, cows: isCount })),
  resigned: isFlag,
});

function presetName(preset: Preset): string {
  return {
    classic: t("Classic: 4 of 10, all different", "Clásico: 4 de 10, sin repetir"),
    mastermind: t("Mastermind: 4 of 6", "Mastermind: 4 de 6"),
    super: t("Super: 5 of 8", "Súper: 5 de 8"),
  }[preset];
}

export function Play({ preset, seed }: { preset: Preset; seed: string }) {
  const dealt = useAnswer(async ({ bulls }) => {
    const { secret } = await bulls.secret({ preset, seed });
    return { secret, rules: (await bulls.score(secret, secret, { preset })).rules };
  }, []);
  if (!dealt.latest) return <Pending answer={dealt} />;
  return <Game path={`bulls/play/${preset}/${seed}`} preset={preset} {...dealt.latest} />;
}

function Game({
  path,
  preset,
  secret,
  rules,
}: {
  path: string;
  preset: Preset;
  secret: string;
  rules: Rules;
}) {
  const { pegs, lang } = settings.value;
  const [{ turns, resigned }, update] = useSaved(`game.${path}`, isGame, {
    turns: [],
    resigned: false,
  });
  const [complaint, setComplaint] = useState("");
  /** How much of a hint is shown: none, the count, or the next guess too. */
  const [degree, setDegree] = useState(0);
  const [nextPreset, setNextPreset] = useState(preset);
  const last = turns.at(-1);
  const isWon = last?.guess === secret;
  const isOver = isWon || resigned;
  useEntry(path, turns.length > 0, isOver);
  const clues = turns.map(({ guess, bulls, cows }) => `${guess} ${bulls} ${cows}`);
  const hint = useAnswer(
    ({ bulls }, lang) => (degree > 0 ? bulls.solve(clues, { preset, lang }) : undefined),
    [clues, degree > 0],
  );

  const play = async (guess: string) => {
    let refusal = "";
    setDegree(0);
    await update(async (game) => {
      try {
        const { bulls, cows } = await engines().bulls.score(secret, guess, { preset, lang });
        return { ...game, turns: [...game.turns, { guess, bulls, cows }] };
      } catch (error) {
        refusal = sentence((error as Error).message);
        return game;
      }
    });
    setComplaint(refusal);
    return !refusal;
  };
  const askHint = () => {
    setComplaint("");
    if (hint.error) hint.retry();
    else setDegree(degree + 1);
  };

  const message = (): [Tone, string] => {
    const tries = counted(turns.length, t("guess|guesses", "intento|intentos"));
    if (isWon) return ["good", t(`Solved in ${tries}.`, `Resuelto en ${tries}.`)];
    if (resigned) return ["plain", t(`The secret was ${secret}.`, `El secreto era ${secret}.`)];
    if (complaint || hint.error) return ["bad", complaint || sentence(hint.error ?? "")];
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
  const numbered = turns.map((turn, index) => ({ ...turn, number: index + 1 }));

  return (
    <Screen title={title()} facts={[rulesName(rules)]} tabs={tabs("play")}>
      <div class="table">
        <div class="stage sheet">
          {turns.length === 0 && !isOver && (
            <p class="invitation">
              {t(
                "There is a secret code. What is your first guess?",
                "Hay un código secreto. ¿Cuál es tu primer intento?",
              )}
            </p>
          )}
          <ol class="turns">
            {numbered.map(({ number, guess, bulls, cows }) => (
              <li key={number}>
                <span class="ordinal">{number}</span>
                <Code symbols={[...guess]} pegs={pegs} />
                <span class="verdict">
                  <Reply bulls={bulls} cows={cows} length={rules.length} />
                  {replyName(bulls, cows)}
                </span>
              </li>
            ))}
          </ol>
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
        <div class="side">
          <Note tone={tone}>{text}</Note>
          <div class="row even">
            <Button off={isOver || (degree > 1 && !hint.error)} onClick={askHint}>
              {degree > 0 ? t("Suggest a guess", "Sugerir intento") : t("Hint", "Pista")}
            </Button>
            <Button pressed={pegs} onClick={() => configure({ pegs: !pegs })}>
              {t("Coloured pegs", "Fichas de color")}
            </Button>
          </div>
          <div class="row quiet">
            <Button off={isOver} onClick={() => update((game) => ({ ...game, resigned: true }))}>
              {t("Give up", "Rendirse")}
            </Button>
            <CopyLink />
          </div>
          <Section title={t("Another game", "Otra partida")}>
            <Choice
              label={t("Rules", "Reglas")}
              value={nextPreset}
              choices={PRESETS}
              name={presetName}
              onChange={setNextPreset}
            />
            <a class="button" href={link(`bulls/play/${nextPreset}`)}>
              {t("New secret", "Secreto nuevo")}
            </a>
          </Section>
        </div>
      </div>
    </Screen>
  );
}
