/** The puzzles of a day, and the games left half done. */

import { useEffect } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { Stuck } from "../scan/bring";
import { dayName, useToday } from "../shell/days";
import type { Kind } from "../shell/kind";
import { failure, Note } from "../shell/note";
import { link } from "../shell/route";
import { Screen } from "../shell/screen";
import { counted, t } from "../shell/settings";
import { capitalised } from "../shell/small";
import { entry, games } from "../storage/games";
import { useStored } from "../storage/local";
import { noteDaily, resultOf, streaks } from "../storage/results";
import { DAILIES } from "./kinds";
import { Unfinished } from "./unfinished";

function actionFor(path: string): string {
  if (resultOf(path)) return t("Solved ✓", "Resuelto ✓");
  return {
    new: t("Play →", "Jugar →"),
    started: t("Continue →", "Continuar →"),
    finished: t("Look back →", "Repasar →"),
  }[entry(path).state];
}

function Card({ kind, date }: { kind: Kind; date: string }) {
  const made = useAnswer((engines) => kind.daily?.make(engines, date), date);
  const id = made.value?.id;
  const path = `${kind.under}/${id}`;
  const glance = useAnswer(
    (engines) => (id ? kind.glance(engines, id) : undefined),
    [id, entry(path).played],
  );
  // It may have been won by a link that did not say its day.
  const isUndated = resultOf(path)?.date === "";
  useEffect(() => {
    if (isUndated) noteDaily(path, date);
  }, [isUndated]);
  const query = made.value?.query ?? kind.daily?.query;
  const failed = [made, glance].find(({ error }) => error);
  if (failed) {
    return (
      <div class="card failed">
        <h2>{kind.name()}</h2>
        <Note tone="bad">{failure(failed)[1]}</Note>
      </div>
    );
  }
  return (
    <a class="card" href={link(`${kind.under}/daily`, { date, ...query })}>
      <div class="preview" aria-hidden="true">
        {glance.latest?.picture}
      </div>
      <div>
        <h2>{kind.name()}</h2>
        <p>{kind.daily?.pitch()}</p>
        <strong>{actionFor(path)}</strong>
      </div>
    </a>
  );
}

/** iOS, which alone has this flag, gives an app on the home screen storage of its own. */
const isNewHomeScreenApp = (): boolean =>
  Reflect.get(navigator, "standalone") === true && games().every(({ state }) => state === "new");

/** Today, unless another `day` is given. */
export function Home({ day }: { day?: string }) {
  const today = useToday();
  const date = day ?? today;
  useStored("games");
  useStored("results");
  const streak = streaks(today).present;
  const welcome = t(
    "Puzzles for today, and a patient hint whenever you want one.",
    "Puzles para hoy, y una pista paciente siempre que la quieras.",
  );

  return (
    <div class="home">
      <Screen
        title={capitalised(dayName(date, "long"))}
        facts={[date === today ? welcome : t("The puzzles of that day.", "Los puzles de ese día.")]}
      >
        {!day && <Stuck />}
        <div class="cards">
          {DAILIES.map((kind) => (
            <Card key={kind.under} kind={kind} date={date} />
          ))}
        </div>
        <div class="row quiet onward">
          <a class="button" href={link("progress", day ? { month: day.slice(0, 7) } : undefined)}>
            {t("Calendar and statistics", "Calendario y estadísticas")}
          </a>
          <a class="button" href={link("learn")}>
            {t("Learn Sudoku’s techniques", "Aprende las técnicas del sudoku")}
          </a>
          <a class="button" href={link("print")}>
            {t("Print a book, a class set or cards", "Imprime un libro, fichas o tarjetas")}
          </a>
          {streak > 1 && (
            <span class="legend">
              {counted(streak, t("day|days in a row", "día|días seguidos"))}
            </span>
          )}
        </div>
        {isNewHomeScreenApp() && (
          <p class="legend">
            {t("Did you play in the browser before? ", "¿Jugabas antes en el navegador? ")}
            <a class="inline" href={link("progress")}>
              {t("Bring your games across", "Trae tus partidas")}
            </a>
          </p>
        )}
        {!day && <Unfinished />}
      </Screen>
    </div>
  );
}
