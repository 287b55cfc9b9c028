/** Help with a word game that is played elsewhere. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Fixes } from "../bulls/fixes";
import { tabs } from "../bulls/words";
import { useAnswer } from "../engine/use-answer";
import { Button, Switch, UndoRedo } from "../shell/controls";
import { useShortcuts } from "../shell/input";
import { failure, type Message, Note } from "../shell/note";
import { link, rewrite } from "../shell/route";
import { Screen, Table } from "../shell/screen";
import { type Lang, settings, t } from "../shell/settings";
import { CopyLink } from "../shell/share";
import { current, useSaved } from "../storage/saved";
import { ClueRow, replyOf } from "./clue-row";
import { Findings, find, verdict } from "./findings";
import { LENGTH } from "./lists";
import { RuleFields } from "./rule-fields";
import { wordTitle } from "./rules";
import {
  closed,
  countedClues,
  draftIn,
  isMarking,
  newRow,
  type Row,
  replyIn,
  type Sheet,
  sheetIn,
  sheetLink,
  wordIn,
} from "./sheet";
import { MarksLegend } from "./tiles";

function NewGuess({ lang, onAdd }: { lang: Lang; onAdd(guess: string): void }) {
  const [text, setText] = useState("");
  const guess = wordIn(text, lang);
  const add = () => {
    if (guess.length !== LENGTH) return;
    onAdd(guess);
    setText("");
  };
  const label = t("A guess of five letters", "Un intento de cinco letras");
  return (
    <div class="new-guess">
      <input
        aria-label={label}
        placeholder={label}
        value={text}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="done"
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && add()}
      />
      <Button off={guess.length !== LENGTH} onClick={add}>
        {t("Add", "Añadir")}
      </Button>
    </div>
  );
}

export function Solver({ query }: { query: URLSearchParams }) {
  const { lang } = settings.value;
  const draft = draftIn(lang);
  /** The player's own clues, and those of a link if they are others. */
  const [{ own, linked }] = useState(() => {
    const [own, linked] = [current(draft), sheetIn(query, lang)];
    return { own, linked: linked && sheetLink(linked) !== sheetLink(own) ? linked : undefined };
  });
  const saved = useSaved(draft, linked);
  const sheet = saved.value;
  const { rows, reply } = sheet;
  useLayoutEffect(() => rewrite(sheetLink(sheet)), [sheet]);
  const answer = useAnswer(
    (engines, lang) => find(engines, sheet, lang),
    [sheet.words, reply, sheet.hard, countedClues(sheet)],
  );
  const found = answer.value;

  const set = (change: Partial<Sheet>) => saved.update((sheet) => ({ ...sheet, ...change }));
  const setRows = (change: (rows: Row[]) => Row[]) =>
    saved.update((sheet) => ({ ...sheet, rows: change(sheet.rows) }));
  const add = (guess: string) =>
    setRows((rows) => [...closed(rows), { ...newRow(guess, rows), open: true }]);
  const setRow = (at: number, change: Partial<Row>) =>
    setRows((rows) => rows.map((row, index) => (index === at ? { ...row, ...change } : row)));
  const isOpen = isMarking(sheet);
  const clueRow = (row: Row, at: number) => (
    <ClueRow
      key={at}
      line={at + 1}
      row={row}
      reply={reply}
      isSuspect={!!answer.value?.all.suspects?.includes(at + 1)}
      onChange={(change) => setRow(at, change)}
      onRemove={() => setRows((rows) => rows.toSpliced(at, 1))}
    />
  );
  useShortcuts(isOpen ? { enter: () => setRows(closed) } : {}, saved);

  const message = (): Message => {
    if (answer.code === "cancelled" || answer.code === "not-loaded") return failure(answer);
    if (answer.error) return ["bad", answer.error];
    if (isOpen) {
      return [
        "plain",
        t(
          "Mark the letters as your game did, and then press Done.",
          "Marca las letras como en tu partida y luego pulsa Listo.",
        ),
      ];
    }
    return found ? verdict(found) : ["plain", ""];
  };
  const [tone, words] = message();
  const form = (
    <div class="sheet word">
      <RuleFields rules={sheet} onChange={set} />
      <ol class={`word-clues by-${reply}`}>
        {reply === "counts" && rows.length > 0 && (
          <li class="legend" aria-hidden="true">
            <span>{t("Bulls", "Toros")}</span>
            <span>{t("Cows", "Vacas")}</span>
          </li>
        )}
        {rows.map(clueRow)}
      </ol>
      {reply === "letters" && rows.length > 0 && (
        <p class="legend">
          {t("Tap a letter to change its mark.", "Toca una letra para cambiar su marca.")}
          <MarksLegend />
        </p>
      )}
      {isOpen ? (
        <Button primary onClick={() => setRows(closed)}>
          {t("Done", "Listo")}
        </Button>
      ) : (
        <NewGuess lang={sheet.words} onAdd={add} />
      )}
      <Fixes
        solution={answer.value?.all}
        reply={replyOf}
        onFix={(at, clue) => setRow(at, replyIn(clue))}
      />
    </div>
  );

  return (
    <Screen
      compact
      title={wordTitle()}
      facts={[
        t(
          "Enter the guesses and replies of any word game",
          "Anota los intentos y las respuestas de tu partida",
        ),
      ]}
      tabs={tabs("solver", true)}
    >
      <Table kind="written" board={form}>
        <Note tone={tone}>{words}</Note>
        {found && !isOpen && <Findings found={found} onUse={add} />}
        <div class="row bar">
          <UndoRedo {...saved} />
          <Button off={rows.length === 0} onClick={() => set({ rows: [] })}>
            {t("Clear all", "Vaciar")}
          </Button>
        </div>
        <div class="row quiet">
          {reply === "letters" && (
            <Switch
              label={t("Hard mode", "Modo difícil")}
              on={sheet.hard}
              onChange={(hard) => set({ hard })}
            />
          )}
          {linked && own.rows.length > 0 && sheetLink(sheet) !== sheetLink(own) && (
            <Button onClick={() => set(own)}>{t("Back to my clues", "Volver a mis pistas")}</Button>
          )}
          <CopyLink />
          <a class="button" href={link("bulls/solver")}>
            {t("Solve a game of digits", "Resolver un juego de cifras")}
          </a>
        </div>
      </Table>
    </Screen>
  );
}
