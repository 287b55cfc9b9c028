/** The lock riddle: fixed clues, and one code that fits them. */

import type { Riddle } from "cacumen/bulls";
import { useState } from "preact/hooks";
import { engines } from "../engine/pool";
import { useAnswer } from "../engine/use-answer";
import { Another } from "../shell/another";
import {
  Button,
  CopyLink,
  Note,
  Pending,
  Screen,
  Section,
  sentence,
  type Tone,
} from "../shell/parts";
import { dailyName, LEVELS, levelName, settings, t } from "../shell/settings";
import { isCount, isFlag, isText, listOf, shape, useEntry, useSaved } from "../shell/storage";
import { Code, Entry, Reply, replyName, rulesName, tabs, title } from "./code";

const isGame = shape({ struck: listOf(isText), revealed: isCount, tries: isCount, open: isFlag });
const FRESH = { struck: [], revealed: 0, tries: 0, open: false };

/** The first clue that a wrong code breaks, and why. */
async function objection(
  { rows, rules }: Riddle,
  code: string,
): Promise<{ row: number; text: string }> {
  const { length, repeats, scoring } = rules;
  const options = {
    length,
    repeats,
    scoring,
    symbols: rules.symbols.join(","),
    lang: settings.value.lang,
  };
  for (const [row, clue] of rows.entries()) {
    const { bulls, cows } = await engines().bulls.score(code, clue.guess.join(" "), options);
    if (bulls === clue.bulls && cows === clue.cows) continue;
    const reply = replyName(bulls, cows);
    return {
      row,
      text: t(
        `Not ${code}: clue ${row + 1} would have got ${reply}.`,
        `No es ${code}: la pista ${row + 1} habría dado ${reply}.`,
      ),
    };
  }
  return { row: -1, text: t(`Not ${code}.`, `No es ${code}.`) };
}

export function Lock({ id }: { id: string }) {
  const opened = useAnswer(async ({ bulls }, lang) => {
    const riddle = await bulls.show(id, { lang });
    if (riddle.rules.symbols.every((symbol) => symbol.length === 1)) return riddle;
    throw new Error(
      t(
        "Here a riddle’s symbols must be single letters or digits",
        "Aquí los símbolos de un acertijo deben ser letras o cifras sueltas",
      ),
    );
  }, id);
  return opened.latest ? <Game riddle={opened.latest} /> : <Pending answer={opened} />;
}

function Game({ riddle }: { riddle: Riddle }) {
  const { id, answer, rows, rules } = riddle;
  const [{ struck, revealed, tries, open }, update] = useSaved(
    `game.bulls/lock/${id}`,
    isGame,
    FRESH,
  );
  const [wrong, setWrong] = useState<{ row: number; text: string }>();
  const { date } = useEntry(`bulls/lock/${id}`, struck.length + revealed + tries > 0, open);

  const attempt = async (code: string) => {
    update((game) => ({ ...game, tries: game.tries + 1, open: code === answer }));
    const refused = (error: Error) => ({ row: -1, text: sentence(error.message) });
    setWrong(code === answer ? undefined : await objection(riddle, code).catch(refused));
    return true;
  };
  const reveal = () => {
    setWrong(undefined);
    update((game) => ({ ...game, revealed: game.revealed + 1 }));
  };
  const strike = (symbol: string) =>
    update((game) => {
      const others = game.struck.filter((other) => other !== symbol);
      return { ...game, struck: others.length < game.struck.length ? others : [...others, symbol] };
    });

  const message = (): [Tone, string] => {
    if (open)
      return [
        "good",
        t(`Solved. ${answer} opens the lock.`, `Resuelto. ${answer} abre el candado.`),
      ];
    if (wrong) return ["bad", wrong.text];
    const start = [...answer.slice(0, revealed)].join(" ");
    if (start)
      return ["hint", t(`The code starts with ${start}.`, `El código empieza por ${start}.`)];
    return [
      "plain",
      t(
        "Exactly one code fits all the clues. A full dot is a bull, and a ring is a cow.",
        "Un solo código encaja con todas las pistas. Un punto lleno es un toro, y un aro, una vaca.",
      ),
    ];
  };
  const [tone, text] = message();
  return (
    <Screen
      title={title()}
      facts={[dailyName(date), levelName(riddle.level), rulesName(rules)]}
      tabs={tabs("lock")}
    >
      <div class="table">
        <div class="stage sheet">
          <ol class="turns riddle">
            {rows.map((row, index) => (
              <li key={row.guess.join("")} class={index === wrong?.row ? "broken" : undefined}>
                <span class="ordinal">{index + 1}</span>
                <Code symbols={row.guess} struck={struck} />
                <span class="verdict">
                  <Reply {...row} length={rules.length} />
                  <span class="wording">{row.text}</span>
                </span>
              </li>
            ))}
          </ol>
          {open ? (
            <div class="entry slots">
              <Code symbols={[...answer]} />
            </div>
          ) : (
            <Entry
              rules={rules}
              label={t("The code", "El código")}
              action={t("Open", "Abrir")}
              onEnter={attempt}
            />
          )}
        </div>
        <div class="side">
          <Note tone={tone}>{text}</Note>
          <div class="row even">
            <Button off={open || revealed >= rules.length} onClick={reveal}>
              {t("Hint", "Pista")}
            </Button>
          </div>
          <div class="row quiet">
            <Button onClick={() => update(() => FRESH).then(() => setWrong(undefined))}>
              {t("Restart", "Reiniciar")}
            </Button>
            <CopyLink />
          </div>
          <Section title={t("Cross out", "Tachar")}>
            <div class="crossing">
              {rules.symbols.map((symbol) => (
                <Button
                  key={symbol}
                  label={`${t("Cross out", "Tachar")} ${symbol}`}
                  pressed={struck.includes(symbol)}
                  onClick={() => strike(symbol)}
                >
                  {symbol}
                </Button>
              ))}
            </div>
          </Section>
          <Another under="bulls/lock" levels={async () => LEVELS.slice(0, 3)} />
        </div>
      </div>
    </Screen>
  );
}
