import { today } from "../shell/days";
import { Deal, Resume } from "../shell/deal";
import type { Route } from "../shell/route";
import { NotFound } from "../shell/screen";
import { isDay } from "../storage/guards";
import { idOf, UNDER } from "./game";
import { Play } from "./play";
import { isLang, isReply, rulesIn } from "./rules";
import { Solver } from "./solver";

export function WordRoutes({ parts: [first, reply, deal], query }: Route) {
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
  if (!isLang(first) || !isReply(reply) || !deal) return <NotFound />;
  return <Play rules={{ words: first, reply }} deal={deal} />;
}
