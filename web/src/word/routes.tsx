import { today } from "../shell/days";
import { Deal, Resume } from "../shell/deal";
import type { Route } from "../shell/route";
import { NotFound } from "../shell/screen";
import { isDay } from "../storage/guards";
import { dealIn, idOf, UNDER } from "./game";
import { Play } from "./play";
import { rulesIn } from "./rules";
import { Solver } from "./solver";

export function WordRoutes({ parts, query }: Route) {
  const [first] = parts;
  if (first === undefined) return <Resume under={UNDER} otherwise={`${UNDER}/daily`} />;
  if (first === "solver") return <Solver query={query} />;
  if (first === "daily") {
    const date = query.get("date") ?? today();
    if (!isDay(date)) return <NotFound />;
    return (
      <Deal
        under={UNDER}
        make={async (_, lang) => ({ id: idOf(rulesIn(query, lang), date), date })}
      />
    );
  }
  if (first === "new") {
    // A game's link holds its seed, which does not give the word away.
    return (
      <Deal
        under={UNDER}
        make={async ({ bulls }, lang) => ({
          id: idOf(rulesIn(query, lang), (await bulls.secret()).seed ?? ""),
        })}
      />
    );
  }
  const deal = dealIn(parts);
  return deal ? <Play {...deal} /> : <NotFound />;
}
