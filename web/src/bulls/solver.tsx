/** Help with a game that is played elsewhere. */

import type { Solution } from "cacumen/bulls";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { Button, Choice, UndoRedo } from "../shell/controls";
import { useShortcuts } from "../shell/input";
import { failure, type Message, Note } from "../shell/note";
import { link, rewrite } from "../shell/route";
import { Screen, Section, Table } from "../shell/screen";
import { counted, number, t } from "../shell/settings";
import { CopyLink } from "../shell/share";
import { upTo } from "../shell/small";
import { current, useSaved } from "../storage/saved";
import { ClueRow } from "./clue-row";
import { Fixes } from "./fixes";
import {
  BLANK_ROW,
  clueLines,
  DRAFT,
  REPEATS,
  type Row,
  rowOf,
  rulesOf,
  type Sheet,
  sheetIn,
  sheetLink,
} from "./sheet";
import { rulesName, tabs, title } from "./words";

const LONGEST = 10;

function Findings({ solution, onUse }: { solution: Solution; onUse(guess: string): void }) {
  const { count, candidates, next } = solution;
  if (next === null || count === 1) return null;
  return (
    <>
      <div class="suggestion">
        <dl class="tally">
          <div>
            <dt>{t("Next guess", "Siguiente intento")}</dt>
            <dd>{next}</dd>
          </div>
        </dl>
        <Button primary onClick={() => onUse(next)}>
          {t("Use it", "Usarlo")}
        </Button>
      </div>
      <Section title={t("Candidates", "Candidatos")}>
        <ul class="candidates">
          {candidates.slice(0, 60).map((code) => (
            <li key={code}>{code}</li>
          ))}
        </ul>
        {count > 60 && (
          <p class="legend">{t(`and ${number(count - 60)} more`, `y ${number(count - 60)} más`)}</p>
        )}
      </Section>
    </>
  );
}

function countsOf(clue: string): Partial<Row> {
  const { bulls, cows } = rowOf(clue);
  return { bulls, cows };
}

const replyOf = (clue: string): string => Object.values(countsOf(clue)).join(", ");

/** Whether more codes would fit with repeats, which the player has not ruled out. */
const mayRepeat = ({ alternatives = [] }: Solution): boolean =>
  alternatives.some(({ change }) => change === "repeats");

function headline(solution: Solution): string {
  const { count, exact } = solution;
  const [first] = solution.candidates;
  if (exact && count === 0)
    return t("No code fits all these clues.", "Ningún código encaja con todas las pistas.");
  if (exact && count === 1 && mayRepeat(solution)) {
    return t(`Without repeats, only ${first} fits.`, `Sin repeticiones, solo encaja ${first}.`);
  }
  if (exact && count === 1) return t(`The secret is ${first}.`, `El secreto es ${first}.`);
  return (
    (exact ? "" : "≥ ") +
    counted(count, t("code fits.|codes fit.", "código encaja.|códigos encajan."))
  );
}

function verdict(solution: Solution): Message {
  const { count, notes, rules } = solution;
  return [
    count === 0 ? "bad" : count === 1 && !mayRepeat(solution) ? "good" : "hint",
    <>
      <strong>{headline(solution)}</strong>
      {[...notes, `${t("Rules", "Reglas")}: ${rulesName(rules)}.`].join(" ")}
    </>,
  ];
}

function RuleFields({ sheet, onChange }: { sheet: Sheet; onChange(change: Partial<Sheet>): void }) {
  const { symbols, length, repeats } = sheet;
  const names = { false: "Auto", true: t("Yes", "Sí"), never: "No" };
  return (
    <div class="row even">
      <label class="field">
        <span>{t("Symbols", "Símbolos")}</span>
        <input
          value={symbols}
          placeholder="0-9, A-F, RGBY"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => onChange({ symbols: event.currentTarget.value })}
        />
      </label>
      <Choice
        label={t("Length", "Longitud")}
        value={length}
        choices={[...new Set([...upTo(LONGEST + 1).slice(2), length])]}
        onChange={(length) => onChange({ length })}
      />
      <Choice
        label={t("Repeats", "Repeticiones")}
        value={repeats}
        choices={REPEATS}
        name={(choice) => names[`${choice}`]}
        onChange={(repeats) => onChange({ repeats })}
      />
    </div>
  );
}

export function Solver({ query }: { query: URLSearchParams }) {
  const linked = sheetIn(query);
  const saved = useSaved(DRAFT, linked);
  const sheet = saved.value;
  const { length, rows } = sheet;
  /** The player's own clues, if a link has brought others. */
  const [own, setOwn] = useState(() => {
    const stored = current(DRAFT);
    const differs = linked && sheetLink(linked) !== sheetLink(stored);
    return differs && stored.rows.length > 0 ? stored : undefined;
  });
  useLayoutEffect(() => rewrite(sheetLink(sheet)), [sheet]);
  // On a phone a long list scrolls, and a new clue is at its end.
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [rows.length]);
  useShortcuts({}, saved);
  const [clues, rules] = [clueLines(sheet), rulesOf(sheet)];
  const answer = useAnswer(
    ({ bulls }, lang) => bulls.solve(clues, { ...rules, lang }),
    [clues, rules],
  );
  const solution = answer.error ? undefined : answer.latest;

  // What is typed in one field is undone in one go.
  const set = (change: Partial<Sheet>) =>
    saved.update((sheet) => ({ ...sheet, ...change }), {
      run: "symbols" in change ? "symbols" : "",
    });
  const setRow = (at: number, change: Partial<Row>) =>
    saved.update(
      (sheet) => ({
        ...sheet,
        rows: sheet.rows.toSpliced(at, 1, { ...(sheet.rows[at] ?? BLANK_ROW), ...change }),
      }),
      { run: "guess" in change ? `guess ${at}` : "" },
    );
  const remove = (at: number) =>
    saved.update((sheet) => ({ ...sheet, rows: sheet.rows.toSpliced(at, 1) }));
  const backToOwn = (own: Sheet) => saved.update(() => own).then(() => setOwn(undefined));

  const message = (): Message => {
    if (answer.code === "cancelled" || answer.code === "not-loaded") return failure(answer);
    if (answer.error) return ["bad", answer.error];
    return solution ? verdict(solution) : ["plain", ""];
  };
  const [tone, words] = message();
  const form = (
    <div class="sheet">
      <RuleFields sheet={sheet} onChange={set} />
      <ol ref={list} class="clues">
        <li class="legend" aria-hidden="true">
          <span />
          <span>{t("Guess", "Intento")}</span>
          <span>{t("Bulls", "Toros")}</span>
          <span>{t("Cows", "Vacas")}</span>
        </li>
        {upTo(rows.length + 1).map((at) => (
          <ClueRow
            key={at}
            line={at + 1}
            row={rows[at] ?? BLANK_ROW}
            length={length}
            solution={solution}
            onChange={(change) => setRow(at, change)}
            onRemove={at < rows.length ? () => remove(at) : undefined}
          />
        ))}
      </ol>
      <Fixes
        solution={answer.value}
        reply={replyOf}
        onFix={(at, clue) => setRow(at, countsOf(clue))}
      />
    </div>
  );

  return (
    <Screen
      compact
      title={title()}
      facts={[
        t(
          "Enter the guesses and replies of any game",
          "Anota los intentos y las respuestas de cualquier partida",
        ),
      ]}
      tabs={tabs("solver")}
    >
      <Table kind="written" board={form}>
        <Note tone={tone}>{words}</Note>
        {solution && mayRepeat(solution) && (
          <Button onClick={() => set({ repeats: true })}>
            {t("Allow repeats", "Permitir repeticiones")}
          </Button>
        )}
        {solution && (
          <Findings solution={solution} onUse={(guess) => setRow(rows.length, { guess })} />
        )}
        <div class="row bar">
          <UndoRedo {...saved} />
          <Button off={rows.length === 0} onClick={() => set({ rows: [] })}>
            {t("Clear all", "Vaciar")}
          </Button>
        </div>
        <div class="row quiet">
          {own && (
            <Button onClick={() => backToOwn(own)}>
              {t("Back to my clues", "Volver a mis pistas")}
            </Button>
          )}
          <CopyLink />
          <a class="button" href={link("bulls/word/solver")}>
            {t("Solve a word game", "Resolver un juego de palabras")}
          </a>
        </div>
        <p class="legend">
          {t(
            "Bulls are in the right place; cows are elsewhere. Write ? for anything that you forgot.",
            "Los toros están en su sitio; las vacas, en otro. Escribe ? en lo que no recuerdes.",
          )}
        </p>
      </Table>
    </Screen>
  );
}
