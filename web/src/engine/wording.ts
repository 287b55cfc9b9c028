/** What the engines must know to word their errors for a screen, and the failures that are ours. */

import type { ErrorCode } from "cacumen/sudoku";
import { settings, t } from "../shell/settings";
import type { Failure } from "./failure";

/** The options of every call. An option with a label is a control that the player can find. */
export const speech = () => ({
  lang: settings.value.lang,
  labels: {
    date: t("Date", "Fecha"),
    length: t("Length", "Longitud"),
    level: t("Level", "Nivel"),
    no_repeats: t("Repeats", "Repeticiones"),
    repeats: t("Repeats", "Repeticiones"),
    size: t("Size", "Tamaño"),
    symbols: t("Symbols", "Símbolos"),
    variant: t("Rules", "Reglas"),
  },
});

/** A failure's sentence. The app has its own where the cause is the device or the player. */
export function onScreen({ code, message }: Failure): string {
  const own: Partial<Record<ErrorCode, string>> = {
    cancelled: t("Cancelled.", "Cancelado."),
    "not-loaded": t(
      "The puzzles could not be loaded. Check your connection.",
      "No se han podido cargar los puzles. Comprueba tu conexión.",
    ),
    "out-of-memory": t(
      "This needs more memory than the app can use.",
      "Esto necesita más memoria de la que puede usar la aplicación.",
    ),
  };
  return own[code] ?? message;
}
