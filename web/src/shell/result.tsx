/** Handing a game, or how it was won, to someone else. */

import { IS_GUEST } from "#host";
import { useStored } from "../storage/local";
import { type Result, resultOf } from "../storage/results";
import { tallyOf } from "../storage/tally";
import { duration } from "./days";
import { link } from "./route";
import type { Session } from "./session";
import { counted, settings, t } from "./settings";
import { Copy } from "./share";
import { dotted } from "./small";

/** It names the day of a daily puzzle, so that a friend's win reaches their calendar too. */
export const addressOf = ({ path, date }: Session): string =>
  new URL(link(path, date && !path.endsWith(date) ? { date } : undefined), location.href).href;

/** Whether the result describes the game on screen, which may have been played again since. */
function isOnScreen(result: Result, { path, score }: Session): boolean {
  if (score === undefined || result.score !== undefined) return result.score === score;
  const { seconds, hints } = tallyOf(path);
  return (result.seconds ?? seconds) === seconds && (result.hints ?? hints) === hints;
}

function cost({ seconds, hints, shown }: Result): unknown[] {
  const time = settings.value.timer && seconds !== undefined && duration(seconds);
  if (shown) return [time, t("after seeing the solution", "tras ver la solución")];
  if (hints) return [time, counted(hints, t("hint|hints", "pista|pistas"))];
  return [time, hints === 0 && t("no hints", "sin pistas")];
}

interface ShareProps {
  session: Session;
  name: string;
  /** How it went, in the game's own measure. It must give nothing away. */
  score?: string;
  /** More lines, such as the replies that the guesses got. */
  lines?: string[];
}

export function ShareResult({ session, name, score, lines = [] }: ShareProps) {
  useStored("results");
  const result = resultOf(session.path);
  if (!result) return null;
  const text = () => {
    const outcome = isOnScreen(result, session)
      ? [t("Solved", "Resuelto"), score, ...cost(result)]
      : [t("Solved again", "Resuelto de nuevo"), score];
    const heading = dotted(["cacumen", name, ...session.facts]);
    return [heading, dotted(outcome), ...lines, IS_GUEST ? location.href : addressOf(session)].join(
      "\n",
    );
  };
  return <Copy shares name={t("Share", "Compartir")} text={text} />;
}
