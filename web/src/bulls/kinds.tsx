import type { Kind } from "../shell/kind";
import { counted, t } from "../shell/settings";
import { dotted } from "../shell/small";
import { current } from "../storage/saved";
import { Miniature } from "./code";
import { codeSlot, lockSlot, turnsOf } from "./games";
import { guessesName, title } from "./words";

export const LOCK: Kind = {
  under: "bulls/lock",
  name: () => t("The lock", "El candado"),
  daily: {
    pitch: () => t("A few clues, and one code that fits.", "Unas pocas pistas y un solo código."),
    make: ({ bulls }, date) => bulls.daily({ date }),
  },
  async glance({ bulls }, id) {
    const { rows, level } = await bulls.show(id);
    const { struck, tries } = current(lockSlot(id));
    return {
      picture: <Miniature turns={rows.slice(0, 4)} />,
      level,
      progress: dotted([
        counted(tries, t("try|tries", "intento|intentos")),
        struck.length && counted(struck.length, t("crossed out|crossed out", "tachado|tachados")),
      ]),
    };
  },
};

export const CODE: Kind = {
  under: "bulls/play",
  name: title,
  async glance(_, id) {
    const turns = turnsOf(current(codeSlot(id)));
    return { picture: <Miniature turns={turns.slice(-4)} />, progress: guessesName(turns.length) };
  },
};
