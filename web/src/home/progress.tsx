/** What the player has solved: the calendar, the statistics, and a copy to keep. */

import { duration, useToday } from "../shell/days";
import type { Kind } from "../shell/kind";
import { LEVELS, levelName } from "../shell/levels";
import { Screen } from "../shell/screen";
import { number, t } from "../shell/settings";
import { useStored } from "../storage/local";
import { type Result, results, streaks } from "../storage/results";
import { Calendar } from "./calendar";
import { KINDS, kindOf } from "./kinds";
import { Transfer } from "./transfer";

function Figures({ name, wins }: { name: string; wins: Result[] }) {
  const earned = wins.filter(({ shown }) => !shown);
  const times = earned.flatMap(({ seconds }) => seconds ?? []).sort((a, b) => a - b);
  const time = (seconds: number | undefined) => (seconds === undefined ? "–" : duration(seconds));
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{number(wins.length)}</td>
      <td>{time(times[0])}</td>
      <td>{time(times[times.length >> 1])}</td>
    </tr>
  );
}

function Statistics({ name, wins }: { name: string; wins: Result[] }) {
  const rows = [...LEVELS, undefined].map((level) => ({
    name: level ? levelName(level) : t("No level", "Sin nivel"),
    wins: wins.filter((win) => win.level === level),
  }));
  return (
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">{name}</th>
          <th scope="col">{t("Solved", "Resueltos")}</th>
          <th scope="col">{t("Best", "Mejor")}</th>
          <th scope="col">{t("Typical", "Habitual")}</th>
        </tr>
      </thead>
      <tbody>{rows.map((row) => row.wins.length > 0 && <Figures key={row.name} {...row} />)}</tbody>
    </table>
  );
}

/** A table for each variant that has been won, after that of the plain game. */
function Tables({ kind, wins }: { kind: Kind; wins: Result[] }) {
  const variants = [...new Set(wins.map(({ variant = "" }) => variant))].sort();
  return variants.map((own) => (
    <Statistics
      key={own}
      name={kind.name(own)}
      wins={wins.filter(({ variant = "" }) => variant === own)}
    />
  ));
}

export function Progress() {
  const today = useToday();
  useStored("results");
  const wins = results();
  const { present, longest } = streaks(today);
  const totals = {
    [t("Solved", "Resueltos")]: wins.length,
    [t("Days in a row", "Días seguidos")]: present,
    [t("Longest streak", "Mejor racha")]: longest,
  };
  return (
    <Screen title={t("Your progress", "Tu progreso")}>
      <div class="columns">
        <Calendar today={today} wins={wins} />
        <div class="side">
          <dl class="tally">
            {Object.entries(totals).map(([name, total]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{number(total)}</dd>
              </div>
            ))}
          </dl>
          {KINDS.map((kind) => (
            <Tables
              key={kind.under}
              kind={kind}
              wins={wins.filter(({ path }) => kindOf(path) === kind)}
            />
          ))}
          {wins.some(({ shown }) => shown) && (
            <p class="legend">
              {t(
                "The times leave out the puzzles whose solution you had seen.",
                "Los tiempos no incluyen los puzles cuya solución habías visto.",
              )}
            </p>
          )}
          <Transfer />
        </div>
      </div>
    </Screen>
  );
}
