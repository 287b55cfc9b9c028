/** A hint by degrees: which car, why it must move, and where to. */

import type { Layout } from "cacumen/rush";
import { useAnswer } from "../engine/use-answer";
import { t } from "../shell/settings";
import { useOpenHint } from "../storage/view";
import { search } from "./moves";

const DEGREES = ["car", "reason", "move"] as const;

/** `moves` are those stored, which `layout` may still be catching up with. */
export function useHint(path: string, moves: string[], layout: Layout) {
  const open = useOpenHint(path, moves.join());
  const reveal = DEGREES[open.degree - 1];
  const { id } = layout;
  const answer = useAnswer(
    ({ rush }, lang) =>
      reveal &&
      rush.hint(id, { ...search(layout), reveal, lang }).then((hint) => ({ ...hint, id })),
    [id, reveal],
  );
  // While the next degree is on its way, the last one stays.
  const told = reveal && answer.latest?.id === id ? answer.latest : undefined;
  const names = {
    car: t("Why?", "¿Por qué?"),
    reason: t("Show the move", "Ver la jugada"),
    move: t("Make it", "Hacerlo"),
  };
  return {
    answer,
    told,
    /** The move, once it is revealed. */
    move: (reveal === "move" && answer.value?.move) || undefined,
    /** What the button does next. */
    name: reveal ? names[reveal] : t("Hint", "Pista"),
    deepen: () => open.deepen(DEGREES.length),
    close: reveal && open.close,
  };
}
