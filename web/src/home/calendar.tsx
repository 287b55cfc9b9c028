/** A month of daily puzzles, with a dot for each that is solved. */

import { useState } from "preact/hooks";
import { IconButton } from "../shell/controls";
import { dateText, dayAfter, dayName } from "../shell/days";
import { link, rewrite, route } from "../shell/route";
import { t } from "../shell/settings";
import { capitalised, dotted, upTo } from "../shell/small";
import { isDay } from "../storage/guards";
import type { Result } from "../storage/results";
import { DAILIES, kindOf } from "./kinds";

const A_MONDAY = "2024-01-01";

const firstOfMonth = (day: string): string => `${day.slice(0, 7)}-01`;

function Day({ day, today, wins }: { day: string; today: string; wins: Result[] }) {
  const number = Number(day.slice(8));
  if (day > today) return <span class="day coming">{number}</span>;
  const solved = DAILIES.filter((kind) =>
    wins.some(({ date, path }) => date === day && kindOf(path) === kind),
  );
  const names = solved.map((kind) => `${kind.name()} ✓`);
  return (
    <a
      class="day"
      href={link(`day/${day}`)}
      aria-current={day === today ? "date" : undefined}
      aria-label={dotted([dayName(day), ...names])}
    >
      {number}
      <span class="dots">
        {DAILIES.map((kind) => (
          <i key={kind.under} class={solved.includes(kind) ? "won" : undefined} />
        ))}
      </span>
    </a>
  );
}

export function Calendar({ today, wins }: { today: string; wins: Result[] }) {
  const [first, setFirst] = useState(() => {
    const asked = `${route.value.query.get("month")}-01`;
    return isDay(asked) && asked <= today ? asked : firstOfMonth(today);
  });
  const turn = (days: number) => {
    const next = firstOfMonth(dayAfter(first, days));
    setFirst(next);
    rewrite(link("progress", { month: next.slice(0, 7) }));
  };
  const days = upTo(31)
    .map((after) => dayAfter(first, after))
    .filter((day) => firstOfMonth(day) === first);
  const blanks = (new Date(first).getUTCDay() + 6) % 7;

  return (
    <section class="calendar">
      <div class="month">
        <IconButton
          repeats
          icon="back"
          label={t("Previous month", "Mes anterior")}
          onClick={() => turn(-1)}
        />
        <h2 aria-live="polite">
          {capitalised(dateText(first, { month: "long", year: "numeric" }))}
        </h2>
        <IconButton
          repeats
          icon="forward"
          label={t("Next month", "Mes siguiente")}
          off={first === firstOfMonth(today)}
          onClick={() => turn(31)}
        />
      </div>
      <div class="days">
        {upTo(7).map((after) => (
          <span key={`weekday ${after}`} class="legend" aria-hidden="true">
            {dateText(dayAfter(A_MONDAY, after), { weekday: "narrow" })}
          </span>
        ))}
        {blanks > 0 && <span style={{ gridColumn: `span ${blanks}` }} />}
        {days.map((day) => (
          <Day key={day} day={day} today={today} wins={wins} />
        ))}
      </div>
      <p class="legend">
        {t(
          "Choose a day to play its puzzles. A full dot is one that you solved.",
          "Elige un día para jugar sus puzles. Un punto lleno es uno que resolviste.",
        )}
      </p>
    </section>
  );
}
