import type { DailyOptions, GenerateOptions } from "cacumen/rush";
import { useAnswer } from "../engine/use-answer";
import { today } from "../shell/days";
import { Deal, optionsIn, Resume } from "../shell/deal";
import type { Route } from "../shell/route";
import { NotFound, Pending } from "../shell/screen";
import { Campaign } from "./campaign";
import { Editor } from "./editor";
import { DAILY_GENERATOR, GENERATOR } from "./moves";
import { Play } from "./play";
import { Replay } from "./replay";

function Opened({ id, view }: { id: string; view: string | undefined }) {
  const start = useAnswer(({ rush }, lang) => rush.layout(id, { lang }), id);
  if (!start.latest) return <Pending answer={start} />;
  if (view === "edit") return <Editor given={start.latest} />;
  if (view === "solution") return <Replay start={start.latest} />;
  return view ? <NotFound /> : <Play start={start.latest} />;
}

const KIND = ["level", "size", "walls", "generator"] as const;

/** A link that fixes its puzzle by a date or a seed, and names no generator, means the first. */
const generatorFor = (fixedBy: unknown, usual: number) => ({
  generator: fixedBy == null ? usual : 1,
});

export function RushRoutes({ parts: [first, second], query }: Route) {
  if (first === undefined) return <Resume under="rush" otherwise="rush/daily" />;
  if (first === "edit") return <Editor />;
  if (first === "campaign") return <Campaign />;
  if (first === "daily") {
    const options = optionsIn<DailyOptions>(query, [...KIND, "date"]);
    const wanted = { date: today(), ...generatorFor(options.date, DAILY_GENERATOR), ...options };
    return <Deal under="rush" make={({ rush }, lang) => rush.daily({ ...wanted, lang })} />;
  }
  if (first === "new") {
    const options = optionsIn<GenerateOptions>(query, [...KIND, "seed"]);
    const wanted = { ...generatorFor(options.seed, GENERATOR), ...options };
    return (
      <Deal
        under="rush"
        make={async ({ rush }, lang) => (await rush.generate({ ...wanted, lang }))[0]}
      />
    );
  }
  return <Opened id={first} view={second} />;
}
