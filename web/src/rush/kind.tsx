import type { Kind } from "../shell/kind";
import { t } from "../shell/settings";
import { current } from "../storage/saved";
import { positionAfter, slotOf } from "./game";
import { Lot, StillCars } from "./lot";
import { isHuge, movesName } from "./moves";

export const RUSH: Kind = {
  under: "rush",
  name: () => "Rush Hour",
  daily: {
    pitch: () => t("Slide the cars, and free the red one.", "Desliza los coches y saca el rojo."),
    make: ({ rush }, date) => rush.daily({ date }),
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
