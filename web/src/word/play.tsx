/** Guessing a secret word. */

import { useLayoutEffect, useState } from "preact/hooks";
import { IS_GUEST } from "#host";
import { guessesName, replyName, tabs } from "../bulls/words";
import { engines } from "../engine/pool";
import { useAnswer } from "../engine/use-answer";
import { onScreen } from "../engine/wording";
import type { Failure } from "../engine/worker";
import { PrintButtons } from "../print/buttons";
import { Button, UndoRedo } from "../shell/controls";
import { failure, type Message, Note } from "../shell/note";
import { addressOf, ShareResult } from "../shell/result";
import { link } from "../shell/route";
import { Pending, Screen, Section, Table } from "../shell/screen";
import { Pausable, Timer, useSession } from "../shell/session";
import { counted, settings, t } from "../shell/settings";
import { CopyLink } from "../shell/share";
import { remember } from "../storage/games";
import { isDay } from "../storage/guards";
import { useSaved } from "../storage/saved";
import { noteSolutionShown } from "../storage/tally";
import { useOpenHint } from "../storage/view";
import { OpenBoard, Rows } from "./board";
import { clueOf, type Deal, idOf, isWon, type Turn, UNDER, type WordGame, wordSlot } from "./game";
import { LENGTH, type Lists, listsOf } from "./lists";
import { Review } from "./review";
import { RuleFields } from "./rule-fields";
import { langName, mostGuesses, optionsOf, type WordRules, wordTitle } from "./rules";
import { secretOf } from "./secret";
import { MarksLegend, markedName } from "./tiles";

export function Play({ rules, deal, series }: Deal) {
  const id = idOf(rules, deal, series);
  useLayoutEffect(() => {
    if (isDay(deal) && !series) remember(`${UNDER}/${id}`, { date: deal });
  }, [id]);
  const dealt = useAnswer(async (engines) => {
    const lists = await listsOf(rules.words);
    return { lists, secret: await secretOf(engines, { rules, deal, series }, lists) };
  }, []);
  if (!dealt.latest) return <Pending answer={dealt} />;
  return <Game id={id} rules={rules} {...dealt.latest} />;
}

function AnotherWord(props: { rules: WordRules }) {
  const [rules, setRules] = useState(props.rules);
  return (
    <Section title={t("Another word", "Otra palabra")}>
      <RuleFields rules={rules} onChange={(change) => setRules({ ...rules, ...change })} />
      <div class="row even">
        <a class="button" href={link(`${UNDER}/new`, { ...rules })}>
          {t("New word", "Palabra nueva")}
        </a>
        <a class="button" href={link(`${UNDER}/daily`, { ...rules })}>
          {t("Today’s", "La de hoy")}
        </a>
      </div>
    </Section>
  );
}

/** What the replies mean. The last one is there too, for those who listen to the screen. */
function Reminder({ rules, last }: { rules: WordRules; last: Turn | undefined }) {
  const said = ({ guess, bulls, cows, pattern }: Turn) =>
    pattern ? markedName(guess, pattern) : `${guess}: ${replyName(bulls, cows)}`;
  return (
    <>
      {last && <span class="unseen">{said(last)}. </span>}
      {rules.reply === "letters" ? (
        <>
          {!last && t("Find the word in six guesses.", "Adivina la palabra en seis intentos.")}
          <MarksLegend />
        </>
      ) : (
        t(
          "A bull is a right letter in the right place, and a cow a right letter in another place.",
          "Un toro es una letra correcta en su sitio, y una vaca, una letra correcta en otro sitio.",
        )
      )}
    </>
  );
}

/** A reply with no letter in it, to share. */
function picture({ bulls, cows, pattern }: Turn): string {
  if (pattern) return [...pattern].map((mark) => ["⬛", "🟡", "🟩"][Number(mark)]).join("");
  return ("●".repeat(bulls) + "○".repeat(cows)).padEnd(LENGTH, "·");
}

function refusalOf(guess: string, { turns }: WordGame, { all }: Lists): string {
  const word = guess.toUpperCase();
  if (!all.includes(guess)) {
    return t(`${word} is not in the word list.`, `${word} no está en la lista de palabras.`);
  }
  const isTried = turns.some((turn) => turn.guess === guess);
  return isTried ? t(`You have tried ${word} already.`, `Ya has probado ${word}.`) : "";
}

interface GameProps {
  id: string;
  rules: WordRules;
  lists: Lists;
  secret: string;
}

function Game({ id, rules, lists, secret }: GameProps) {
  const saved = useSaved(wordSlot(id));
  const { turns } = saved.value;
  const [complaint, setComplaint] = useState("");
  const hasEnded = (game: WordGame) =>
    isWon(game) || game.resigned || game.turns.length >= mostGuesses(rules);
  const won = isWon(saved.value);
  const session = useSession(`${UNDER}/${id}`, {
    variant: `${rules.words},${rules.reply}`,
    started: turns.length > 0,
    won,
    score: turns.length,
    lost: !won && hasEnded(saved.value),
  });
  const { isOver } = session;
  // The first degree of a hint is the count, and the second a guess.
  const open = useOpenHint(session.path, String(turns.length));
  const { degree } = open;
  const clues = turns.map(clueOf);
  const hint = useAnswer(
    ({ bulls }, lang) =>
      degree > 0
        ? bulls.solve(clues, { ...optionsOf(rules), words: lists.common, method: "entropy", lang })
        : undefined,
    [clues, degree > 0],
  );

  const play = async (guess: string) => {
    let refusal = "";
    const scored = async (game: WordGame) => {
      refusal = refusalOf(guess, game, lists);
      // Another tab may have ended it.
      if (refusal || hasEnded(game)) return game;
      try {
        const options = { ...optionsOf(rules), lang: settings.value.lang };
        const { bulls, cows, pattern } = await engines().bulls.score(secret, guess, options);
        const turn = { guess, bulls, cows, ...(pattern && { pattern }) };
        return { ...game, turns: [...game.turns, turn] };
      } catch (cause) {
        refusal = onScreen(cause as Failure);
        return game;
      }
    };
    // A reply that has been seen cannot be taken back.
    await saved.update(scored, { final: true });
    setComplaint(refusal);
    return !refusal;
  };
  const askHint = () => {
    setComplaint("");
    if (hint.error) hint.retry();
    else open.deepen(2);
  };
  const giveUp = () => {
    noteSolutionShown(session.path);
    saved.update((game) => ({ ...game, resigned: true }));
  };

  const tries = guessesName(turns.length);
  const message = (): Message => {
    const word = secret.toUpperCase();
    if (won) return ["good", t(`Solved in ${tries}.`, `Resuelta en ${tries}.`)];
    if (isOver) return ["plain", t(`The word was ${word}.`, `La palabra era ${word}.`)];
    if (complaint) return ["bad", complaint];
    if (hint.error) return failure(hint);
    if (!hint.value)
      return ["plain", <Reminder key="reminder" rules={rules} last={turns.at(-1)} />];
    const { count, next } = hint.value;
    const left = counted(
      count,
      t(
        "common word still fits.|common words still fit.",
        "palabra común encaja todavía.|palabras comunes encajan todavía.",
      ),
    );
    return ["hint", degree > 1 ? `${left} ${t("Try", "Prueba")} ${next?.toUpperCase()}.` : left];
  };
  const [tone, text] = message();
  const sheet = (
    <div class="sheet word">
      {isOver ? (
        <Rows rules={rules} turns={turns} />
      ) : (
        <OpenBoard rules={rules} turns={turns} onEnter={play} />
      )}
    </div>
  );
  const name = `${wordTitle()} (${langName(rules.words)})`;

  return (
    <Screen
      compact
      title={wordTitle()}
      facts={[...session.facts, langName(rules.words)]}
      aside={<Timer session={session} />}
      tabs={tabs("word", true)}
    >
      <Pausable session={session}>
        <Table kind="written" board={sheet}>
          <Note tone={tone} onClose={tone === "hint" ? open.close : undefined}>
            {text}
          </Note>
          <div class="row bar">
            {(saved.canUndo || saved.canRedo) && <UndoRedo {...saved} />}
            {won && (
              <ShareResult session={session} name={name} score={tries} lines={turns.map(picture)} />
            )}
            {!isOver && (
              <Button off={degree > 1 && !hint.error} onClick={askHint}>
                {degree > 0 ? t("Suggest a guess", "Sugerir intento") : t("Hint", "Pista")}
              </Button>
            )}
          </div>
          <div class="row quiet">
            {!isOver && <Button onClick={giveUp}>{t("Give up", "Rendirse")}</Button>}
            {!IS_GUEST && (
              <>
                <CopyLink address={addressOf(session)} />
                <PrintButtons
                  name={t("word", "palabra")}
                  puzzle={clues.join("\n")}
                  options={{ kind: "bulls", ...optionsOf(rules) }}
                />
              </>
            )}
          </div>
          {isOver && turns.length > 0 && <Review rules={rules} lists={lists} turns={turns} />}
          {!IS_GUEST && <AnotherWord rules={rules} />}
        </Table>
      </Pausable>
    </Screen>
  );
}
