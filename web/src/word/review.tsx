/** What each guess of a finished game was worth. */

import type { Turn as Reviewed } from "cacumen/bulls";
import { useAnswer } from "../engine/use-answer";
import { failure, Note } from "../shell/note";
import { Section } from "../shell/screen";
import { counted, number, t } from "../shell/settings";
import { clueOf, type Turn } from "./game";
import { LENGTH, type Lists } from "./lists";
import { optionsOf, type WordRules } from "./rules";

function comment({ guess, bulls }: Turn, reviewed: Reviewed, isCommon: boolean): string {
  const { before, after, possible, suggested } = reviewed;
  const [from, left] = [number(before), counted(after, t("word|words", "palabra|palabras"))];
  if (bulls === LENGTH) {
    return before === 1
      ? t("The only word left.", "La única palabra que quedaba.")
      : t(`A hit, among ${from} words.`, `Un acierto, entre ${from} palabras.`);
  }
  const other = suggested?.toUpperCase();
  const sentences = [
    after < before
      ? t(`It left ${left} of ${from}.`, `Dejó ${left} de ${from}.`)
      : t(`It ruled nothing out, and left ${left}.`, `No descartó nada, y dejó ${left}.`),
    !possible &&
      isCommon &&
      t("An earlier reply had ruled it out.", "Una respuesta anterior la descartaba."),
    suggested === guess
      ? t("The solver would have played it too.", "El ayudante también la habría jugado.")
      : t(`The solver would have played ${other}.`, `El ayudante habría jugado ${other}.`),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function Review(props: { rules: WordRules; lists: Lists; turns: Turn[] }) {
  const { rules, lists, turns } = props;
  const clues = turns.map(clueOf);
  const review = useAnswer(
    ({ bulls }, lang) =>
      bulls.review(clues, { ...optionsOf(rules), words: lists.common, method: "entropy", lang }),
    clues,
  );
  const rows = turns.flatMap((turn, index) => {
    const reviewed = review.value?.[index];
    if (!reviewed) return [];
    return (
      <li key={turn.guess}>
        <strong>{turn.guess.toUpperCase()}</strong>
        <span>{comment(turn, reviewed, lists.common.includes(turn.guess))}</span>
      </li>
    );
  });
  return (
    <Section title={t("Guess by guess", "Intento a intento")}>
      {review.error && <Note tone="bad">{failure(review)[1]}</Note>}
      <ol class="word-review">{rows}</ol>
      <p class="legend">
        {t(
          "The counts are of common words. The solver plays the one whose reply tells most on average.",
          "Se cuentan las palabras comunes. El ayudante juega aquella cuya respuesta dice más, de media.",
        )}
      </p>
    </Section>
  );
}
