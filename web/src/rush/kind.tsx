import type { Engines } from "../engine/worker";
import type { Kind } from "../shell/kind";
import { t } from "../shell/settings";
import { games } from "../storage/games";
import { results } from "../storage/results";
import { current } from "../storage/saved";
import { positionAfter, slotOf } from "./game";
import { Lot, StillCars } from "./lot";
import { DAILY_GENERATOR, isHuge, movesName } from "./moves";

/** The puzzle of a day, unless the player has already opened the one that generator 1 has for it. */
async function daily({ rush }: Engines, date: string) {
  const newest = await rush.daily({ date, generator: DAILY_GENERATOR });
  const opened = [...games(), ...results()]
    .filter((it) => it.date === date)
    .map(({ path }) => path);
  const has = ({ id }: { id: string }) => opened.includes(`rush/${id}`);
  if (has(newest) || !opened.some((path) => path.startsWith("rush/"))) return newest;
  const first = await rush.daily({ date, generator: 1 });
  return has(first) ? { id: first.id, query: {} } : newest;
}

export const RUSH: Kind = {
  under: "rush",
  name: () => "Rush Hour",
  daily: {
    pitch: () => t("Slide the cars, and free the red one.", "Desliza los coches y saca el rojo."),
    make: daily,
    query: { generator: String(DAILY_GENERATOR) },
  },
  async glance(engines, id, level) {
    const { moves, layout } = await positionAfter(engines, id, current(slotOf(id)));
    return {
      picture: (
        <Lot {...layout}>
          <StillCars {...layout} />
        </Lot>
      ),
      level: level ?? (isHuge(layout) ? undefined : (await engines.rush.show(id)).level),
      progress: movesName(moves.length),
    };
  },
};
