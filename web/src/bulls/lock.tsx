/** The lock riddle: fixed clues, and one code that fits them. */

import type { Riddle } from "cacumen/bulls";
import { useState } from "preact/hooks";
import { IS_GUEST } from "#host";
import { useAnswer } from "../engine/use-answer";
import { onScreen } from "../engine/wording";
import type { Failure } from "../engine/worker";
import { PrintButtons } from "../print/buttons";
import { Another } from "../shell/another";
import { Button, UndoRedo } from "../shell/controls";
import { useShortcuts } from "../shell/input";
import { LEVELS } from "../shell/levels";
import { Lines } from "../shell/lines";
import { failure, type Message, Note } from "../shell/note";
import { addressOf, ShareResult } from "../shell/result";
import { DeadEnd, Pending, Screen, Section, Table } from "../shell/screen";
import { Pausable, Timer, useSession } from "../shell/session";
import { counted, t } from "../shell/settings";
import { CopyLink } from "../shell/share";
import { toggled } from "../shell/small";
import { useSaved } from "../storage/saved";
import { countHint } from "../storage/tally";
import { Code, Turns } from "./code";
import { Entry } from "./entry";
import { lockSlot } from "./games";
import { HintsSoFar, hintName, startsStep, useHints } from "./hints";
import { type Objection, objection } from "./objection";
import { replyName, rulesName, symbolName, tabs, title } from "./words";

export function Lock({ id }: { id: string }) {
  const opened = useAnswer(({ bulls }, lang) => bulls.show(id, { lang }), id);
  if (!opened.latest) return <Pending answer={opened} />;
  if (opened.latest.rules.symbols.every((symbol) => [...symbol].length === 1)) {
    return <Game riddle={opened.latest} />;
  }
  return (
    <DeadEnd
      title={t("This puzzle did not open", "Este puzle no se ha abierto")}
      text={t(
        "Here a riddle’s symbols must be single letters or digits.",
        "Aquí los símbolos de un acertijo deben ser letras o cifras sueltas.",
      )}
    />
  );
}

function CrossOut(props: { symbols: string[]; struck: string[]; onStrike(symbol: string): void }) {
  return (
    <Section title={t("Cross out", "Tachar")}>
      <div class="crossing">
        {props.symbols.map((symbol) => (
          <Button
            key={symbol}
            label={`${t("Cross out", "Tachar")} ${symbolName(symbol)}`}
            pressed={props.struck.includes(symbol)}
            onClick={() => props.onStrike(symbol)}
          >
            {symbol}
          </Button>
        ))}
      </div>
    </Section>
  );
}

function Game({ riddle }: { riddle: Riddle }) {
  const { id, answer, level, rows, rules } = riddle;
  const slot = lockSlot(id);
  const saved = useSaved(slot);
  const { struck, revealed, hints, tries, open } = saved.value;
  const started = struck.length + revealed + hints + tries > 0;
  const session = useSession(`bulls/lock/${id}`, {
    level,
    dailies: level ? ({ bulls }, run) => bulls.daily({ ...run, level }) : undefined,
    started,
    won: open,
    score: tries,
  });
  const [objected, setObjected] = useState<Objection & { tries: number; hints: number }>();
  const wrong = objected?.tries === tries && objected.hints === hints ? objected : undefined;

  const attempt = async (code: string) => {
    saved.update((game) => ({ ...game, tries: game.tries + 1, open: code === answer }));
    if (code === answer) return true;
    const why = await objection(riddle, code).catch((cause: Failure) => ({
      text: onScreen(cause),
    }));
    setObjected({ ...why, tries: tries + 1, hints });
    return true;
  };
  const help = useHints(id, hints);
  const told = hints > 0 ? help.latest : undefined;
  const isTold = open || !!told?.isLast;
  const askHint = () => {
    if (isTold) return;
    if (help.error) return help.retry();
    if (startsStep(hints)) countHint(session.path);
    saved.update((game) => ({ ...game, hints: game.hints + 1 }));
  };
  const strike = (symbol: string) =>
    saved.update((game) => ({ ...game, struck: toggled(game.struck, symbol) }));
  useShortcuts(session.isPaused ? {} : { h: askHint }, session.isPaused ? undefined : saved);

  const start = [...answer].slice(0, revealed).map(symbolName).join(" ");
  const hint = (start || told?.step) && (
    <>
      {start && <p>{t(`The code starts with ${start}.`, `El código empieza por ${start}.`)}</p>}
      {told?.step && <Lines lines={told.step.lines} />}
    </>
  );
  const message = (): Message => {
    if (open) {
      return [
        "good",
        t(`Solved. ${answer} opens the lock.`, `Resuelto. ${answer} abre el candado.`),
      ];
    }
    if (wrong)
      return [
        "bad",
        <>
          <strong>{wrong.text}</strong>
          {hint}
        </>,
      ];
    if (help.error) return failure(help);
    if (hint) return ["hint", hint];
    return [
      "plain",
      t(
        "Exactly one code fits all the clues. A bull (dot) is a right symbol in the right place, and a cow (ring) a right symbol in another place.",
        "Un solo código encaja con todas las pistas. Un toro (punto) es un símbolo correcto en su sitio, y una vaca (aro), uno correcto en otro sitio.",
      ),
    ];
  };
  const [tone, text] = message();
  const name = t("The lock", "El candado");
  const sheet = (
    <div class="sheet" style={{ "--length": rules.length }}>
      <Turns
        turns={rows}
        words={({ text, bulls, cows }) => (
          <>
            <span class="roomy">{text}</span>
            <span class="cramped">{replyName(bulls, cows)}</span>
          </>
        )}
        look={(index) =>
          index === wrong?.row
            ? "broken"
            : !open && told?.step?.clues.includes(index + 1) && "pointed"
        }
        shown={wrong?.row}
        struck={struck}
      />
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
  );

  return (
    <Screen
      compact
      title={IS_GUEST ? name : title()}
      facts={[...session.facts, rulesName(rules)]}
      aside={<Timer session={session} />}
      tabs={tabs("lock")}
    >
      <Pausable session={session}>
        <Table kind="written" board={sheet}>
          <div class="row bar">
            <UndoRedo {...saved} />
            {open ? (
              <ShareResult
                session={session}
                name={name}
                score={counted(tries, t("try|tries", "intento|intentos"))}
              />
            ) : (
              <Button off={isTold} onClick={askHint}>
                {isTold ? t("No more hints", "No hay más pistas") : hintName(hints)}
              </Button>
            )}
          </div>
          <Note tone={tone}>{text}</Note>
          <HintsSoFar done={told?.done ?? []} />
          <CrossOut symbols={rules.symbols} struck={struck} onStrike={strike} />
          <div class="row quiet">
            <Button off={!started} onClick={() => saved.update(() => slot.fresh)}>
              {t("Restart", "Reiniciar")}
            </Button>
            {!IS_GUEST && (
              <>
                <CopyLink address={addressOf(session)} />
                <PrintButtons name={t("lock", "candado")} puzzle={riddle.id} />
              </>
            )}
          </div>
          {!IS_GUEST && (
            <Another under="bulls/lock" level={level} levels={async () => LEVELS.slice(0, 3)} />
          )}
        </Table>
      </Pausable>
    </Screen>
  );
}
