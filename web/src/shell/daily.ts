/** Finding out whether a puzzle that was opened by its ID is that of a day. */

import { useLayoutEffect } from "preact/hooks";
import { IS_GUEST } from "#host";
import { useAnswer } from "../engine/use-answer";
import type { Engines } from "../engine/worker";
import { entry } from "../storage/games";
import { isDay } from "../storage/guards";
import { useStored } from "../storage/local";
import { noteDaily } from "../storage/results";
import { dayAfter, today } from "./days";
import { route } from "./route";

/** A link with no date is looked for in the last week, and in tomorrow, which it is somewhere. */
const DAYS_BACK = 7;

/** Makes a run of daily puzzles like the open one. */
export type Dailies = (
  engines: Engines,
  run: { date: string; days: number },
) => Promise<{ id: string; date?: string }[]>;

/** The day whose puzzle a game is, or empty: as stored, as its link says, or as `dailies` show. */
export function useDailyDate(path: string, dailies: Dailies | undefined): string {
  useStored("games");
  const stored = entry(path).date;
  const linked = route.value.query.get("date");
  const isUnknown = !IS_GUEST && !stored && !isDay(linked) && !!dailies;
  const run = { date: dayAfter(today(), -DAYS_BACK), days: DAYS_BACK + 2 };
  const recent = useAnswer((engines) => (isUnknown ? dailies(engines, run) : undefined), isUnknown);
  const found = recent.value?.find(({ id }) => path.endsWith(`/${id}`))?.date;
  const date = stored || (isDay(linked) ? linked : (found ?? ""));
  useLayoutEffect(() => {
    if (date) noteDaily(path, date);
  }, [path, date]);
  return date;
}
