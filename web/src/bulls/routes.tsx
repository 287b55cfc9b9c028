import type { DailyOptions, GenerateOptions } from "cacumen/bulls";
import { today } from "../shell/days";
import { Deal, optionsIn, Resume } from "../shell/deal";
import type { Route } from "../shell/route";
import { NotFound } from "../shell/screen";
import { oneOf } from "../storage/guards";
import { WordRoutes } from "../word/routes";
import { PRESETS } from "./games";
import { Lock } from "./lock";
import { Play } from "./play";
import { Solver } from "./solver";

const isPreset = oneOf(PRESETS);

function LockRoutes({ parts: [id], query }: Route) {
  const under = "bulls/lock";
  if (id === undefined) return <Resume under={under} otherwise={`${under}/daily`} />;
  if (id === "daily") {
    const options = optionsIn<DailyOptions>(query, ["level", "date"]);
    return (
      <Deal
        under={under}
        make={({ bulls }, lang) => bulls.daily({ date: today(), ...options, lang })}
      />
    );
  }
  if (id === "new") {
    const options = optionsIn<GenerateOptions>(query, ["level", "seed"]);
    return (
      <Deal
        under={under}
        make={async ({ bulls }, lang) => (await bulls.generate({ ...options, lang }))[0]}
      />
    );
  }
  return <Lock id={id} />;
}

export function BullsRoutes(route: Route) {
  const [screen, preset, seed] = route.parts;
  if (screen === undefined) return <Resume under="bulls/play" otherwise="bulls/play/classic" />;
  if (screen === "solver") return <Solver query={route.query} />;
  if (screen === "lock") return <LockRoutes {...route} parts={route.parts.slice(1)} />;
  if (screen === "word") return <WordRoutes {...route} parts={route.parts.slice(1)} />;
  if (screen !== "play" || !isPreset(preset)) return <NotFound />;
  if (seed) return <Play preset={preset} seed={seed} />;
  // A game's link holds its seed, which does not give the secret away.
  return (
    <Deal
      under="bulls/play"
      make={async ({ bulls }) => ({ id: `${preset}/${(await bulls.secret({ preset })).seed}` })}
    />
  );
}
