import { guessesName } from "../bulls/words";
import type { Kind } from "../shell/kind";
import { settings, t } from "../shell/settings";
import { dotted, upTo } from "../shell/small";
import { current } from "../storage/saved";
import { idOf, type Turn, UNDER, wordSlot } from "./game";
import { isLang, isReply, langName, replyKindName, wordTitle } from "./rules";
import { Tiles } from "./tiles";

const ROWS = 4;

/** What a game that is not begun shows: the way to another word than its own. */
const SAMPLES: Record<string, Pick<Turn, "guess" | "pattern">[]> = {
  en: [
    { guess: "about", pattern: "10101" },
    { guess: "toast", pattern: "22100" },
    { guess: "today", pattern: "22222" },
  ],
  es: [
    { guess: "salud", pattern: "20010" },
    { guess: "museo", pattern: "02112" },
    { guess: "sueño", pattern: "22222" },
  ],
};

export const WORD: Kind = {
  under: UNDER,
  name(variant = "") {
    const [words, reply] = variant.split(",");
    const counts = isReply(reply) && reply === "counts" && replyKindName(reply);
    return dotted([wordTitle(), isLang(words) && langName(words), counts]);
  },
  daily: {
    pitch: () => t("Five letters, in six guesses.", "Cinco letras, en seis intentos."),
    make: async (_, date) => ({ id: idOf({ words: settings.value.lang, reply: "letters" }, date) }),
  },
  async glance(_, id) {
    const [words = "", reply] = id.split("/");
    const { turns } = current(wordSlot(id));
    const shown = turns.length > 0 ? turns.slice(-ROWS) : SAMPLES[words];
    return {
      picture: (
        <div class="word-preview">
          {upTo(ROWS).map((row) => (
            <Tiles key={row} word={shown?.[row]?.guess} pattern={shown?.[row]?.pattern} />
          ))}
        </div>
      ),
      variant: `${words},${reply}`,
      progress: guessesName(turns.length),
    };
  },
};
