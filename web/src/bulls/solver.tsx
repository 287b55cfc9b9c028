/** Help with a game that is played elsewhere. */

import type { Solution } from "cacumen/bulls";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import {
  Button,
  Choice,
  CopyLink,
  clamp,
  Note,
  Screen,
  Section,
  sentence,
  upTo,
} from "../shell/parts";
import { counted, number, t } from "../shell/settings";
import { useSaved } from "../shell/storage";
import { tabs, title } from "./code";
import {
  BLANK_ROW,
  clueLines,
  FRESH,
  isSheet,
  isShort,
  type Row,
  rowOf,
  sheetIn,
  sheetLink,
} from "./sheet";

const LONGEST = 10;

interface RowProps {
  line: number;
  row: Row;
  length: number;
  solution: Solution | undefined;
  onChange(change: Partial<Row>): void;
  /** Absent for the empty row at the end. */
  onRemove?(): void;
}

function ClueRow({ line, row, length, solution, onChange, onRemove }: RowProps) {
  const counts = (own: string) => [
    ...new Set(["?", ...upTo(clamp(length, 0, 20) + 1).map(String), own]),
  ];
  const isSuspect = solution?.suspects?.includes(line);
  const fixes = solution?.corrections?.filter((fix) => fix.line === line).slice(0, 3) ?? [];
  // A button that is about to vanish hands the keyboard's focus to the guess.
  const input = useRef<HTMLInputElement>(null);
  const thenFocus = (action: () => void) => () => {
    action();
    if (matchMedia("(hover: hover)").matches) input.current?.focus();
  };
  return (
    <li class={isSuspect ? "broken" : undefined}>
      <span class="ordinal">{line}</span>
      <input
        ref={input}
        aria-label={t(`Guess ${line}`, `Intento ${line}`)}
        value={row.guess}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange({ guess: event.currentTarget.value })}
      />
      <Choice
        bare
        label={t(`Bulls ${line}`, `Toros ${line}`)}
        value={row.bulls}
        choices={counts(row.bulls)}
        onChange={(bulls) => onChange({ bulls })}
      />
      <Choice
        bare
        label={t(`Cows ${line}`, `Vacas ${line}`)}
        value={row.cows}
        choices={counts(row.cows)}
        onChange={(cows) => onChange({ cows })}
      />
      {onRemove && (
        <Button
          label={t(`Remove clue ${line}`, `Quitar la pista ${line}`)}
          onClick={thenFocus(onRemove)}
        >
          ×
        </Button>
      )}
      {onRemove && isShort(row, length) && (
        <p class="legend short">
          {t(
            `Not counted yet: it needs ${length} symbols.`,
            `Aún no cuenta: necesita ${length} símbolos.`,
          )}
        </p>
      )}
      {isSuspect && (
        <div class="row fixes">
          <strong>{t("Suspect", "Sospechosa")}</strong>
          {fixes
            .map(({ clue }) => rowOf(clue))
            .map(({ bulls, cows }) => (
              <Button key={bulls + cows} onClick={thenFocus(() => onChange({ bulls, cows }))}>
                {t(`Make it ${bulls}, ${cows}`, `Poner ${bulls}, ${cows}`)}
              </Button>
            ))}
        </div>
      )}
    </li>
  );
}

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

function headline({ count, exact, candidates: [first] }: Solution): string {
  if (exact && count === 0)
    return t("No code fits all these clues.", "Ningún código encaja con todas las pistas.");
  if (exact && count === 1) return t(`The secret is ${first}.`, `El secreto es ${first}.`);
  return (
    (exact ? "" : "≥ ") +
    counted(count, t("code fits.|codes fit.", "código encaja.|códigos encajan."))
  );
}

export function Solver({ query }: { query: URLSearchParams }) {
  const [sheet, update] = useSaved("draft.bulls", isSheet, FRESH, sheetIn(query));
  const { symbols, length, repeats, rows } = sheet;
  useLayoutEffect(() => history.replaceState(null, "", sheetLink(sheet)), [sheet]);
  const clues = clueLines(sheet);
  const rules = { symbols, length, repeats };
  const { latest: solution, error } = useAnswer(
    ({ bulls }, lang) => bulls.solve(clues, { ...rules, lang }),
    [clues, rules],
  );

  const set = (change: Partial<typeof sheet>) => update((sheet) => ({ ...sheet, ...change }));
  const setRow = (at: number, change: Partial<Row>) =>
    update((sheet) => ({
      ...sheet,
      rows: sheet.rows.toSpliced(at, 1, { ...(sheet.rows[at] ?? BLANK_ROW), ...change }),
    }));
  const remove = (at: number) =>
    update((sheet) => ({ ...sheet, rows: sheet.rows.toSpliced(at, 1) }));
  const tone = error || solution?.count === 0 ? "bad" : solution?.count === 1 ? "good" : "hint";

  return (
    <Screen
      title={title()}
      facts={[
        t(
          "Enter the guesses and replies of any game",
          "Anota los intentos y las respuestas de cualquier partida",
        ),
      ]}
      tabs={tabs("solver")}
    >
      <div class="table">
        <div class="stage sheet">
          <div class="row even">
            <label class="field">
              <span>{t("Symbols", "Símbolos")}</span>
              <input
                value={symbols}
                placeholder="0-9, A-F, RGBY"
                autocomplete="off"
                spellcheck={false}
                onInput={(event) => set({ symbols: event.currentTarget.value })}
              />
            </label>
            <Choice
              label={t("Length", "Longitud")}
              value={length}
              choices={[...new Set([...upTo(LONGEST + 1).slice(2), length])]}
              onChange={(length) => set({ length })}
            />
            <Choice
              label={t("Repeats", "Repeticiones")}
              value={repeats}
              choices={[false, true]}
              name={(yes) => (yes ? t("Yes", "Sí") : "No")}
              onChange={(repeats) => set({ repeats })}
            />
          </div>
          <ol class="clues">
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
                solution={error ? undefined : solution}
                onChange={(change) => setRow(at, change)}
                onRemove={at < rows.length ? () => remove(at) : undefined}
              />
            ))}
          </ol>
          <p class="legend">
            {t(
              "Bulls are in the right place; cows are elsewhere. Write ? for anything that you forgot.",
              "Los toros están en su sitio; las vacas, en otro. Escribe ? en lo que no recuerdes.",
            )}
          </p>
          <div class="row quiet">
            <Button off={rows.length === 0} onClick={() => set({ rows: [] })}>
              {t("Clear all", "Vaciar")}
            </Button>
            <CopyLink />
          </div>
        </div>
        <div class="side">
          <Note tone={tone}>
            {error
              ? sentence(error)
              : solution && (
                  <>
                    <strong>{headline(solution)}</strong>
                    {solution.notes.map(sentence).join(" ")}
                  </>
                )}
          </Note>
          {solution && !error && (
            <Findings solution={solution} onUse={(guess) => setRow(rows.length, { guess })} />
          )}
        </div>
      </div>
    </Screen>
  );
}
