/** What the clues of a word game leave: the common words first, and then any others. */

import type { Engines } from "../engine/worker";
import { Button } from "../shell/controls";
import type { Message } from "../shell/note";
import { Section } from "../shell/screen";
import { counted, type Lang, number, t } from "../shell/settings";
import { advise, type Found } from "./advice";
import { listsOf } from "./lists";
import { optionsOf } from "./rules";
import { countedClues, type Sheet } from "./sheet";

const MOST_LISTED = 60;

export async function find(engines: Engines, sheet: Sheet, lang: Lang): Promise<Found> {
  const hardMode = sheet.hard && sheet.reply === "letters";
  const options = { ...optionsOf(sheet), hardMode, lang };
  return advise(engines, await listsOf(sheet.words), countedClues(sheet), options);
}

export function verdict({ all: { count, candidates, suspects }, common }: Found): Message {
  if (count === 0) {
    const advice = suspects?.length
      ? t("A reply may be mistyped.", "Puede que haya una respuesta mal anotada.")
      : t("More than one reply may be mistyped.", "Puede que haya varias respuestas mal anotadas.");
    return [
      "bad",
      `${t("No word in the list fits.", "No encaja ninguna palabra de la lista.")} ${advice}`,
    ];
  }
  const word = candidates[0]?.toUpperCase();
  if (count === 1) return ["good", t(`The word is ${word}.`, `La palabra es ${word}.`)];
  const [total, known] = [
    number(count),
    counted(common.length, t("is common|are common", "es común|son comunes")),
  ];
  if (common.length === 0) return ["hint", t(`${total} words fit.`, `Encajan ${total} palabras.`)];
  return ["hint", t(`${total} words fit, and ${known}.`, `Encajan ${total} palabras, y ${known}.`)];
}

function Words({ title, words }: { title: string; words: string[] }) {
  if (words.length === 0) return null;
  const more = number(words.length - MOST_LISTED);
  return (
    <Section title={title}>
      <ul class="candidates">
        {words.slice(0, MOST_LISTED).map((word) => (
          <li key={word}>{word}</li>
        ))}
      </ul>
      {words.length > MOST_LISTED && <p class="legend">{t(`and ${more} more`, `y ${more} más`)}</p>}
    </Section>
  );
}

export function Findings({ found, onUse }: { found: Found; onUse(guess: string): void }) {
  const { common, rare, next } = found;
  if (next === null) return null;
  return (
    <>
      <div class="suggestion">
        <dl class="tally">
          <div>
            <dt>{t("Next guess", "Siguiente intento")}</dt>
            <dd>{next.toUpperCase()}</dd>
          </div>
        </dl>
        <Button primary onClick={() => onUse(next)}>
          {t("Use it", "Usarlo")}
        </Button>
      </div>
      <Words title={t("Common words", "Palabras comunes")} words={common} />
      {common.length <= MOST_LISTED && (
        <Words title={t("Other words", "Otras palabras")} words={rare} />
      )}
    </>
  );
}
