/** An engine's error in the words of the screen, where an option is a control with a label. */

import { t } from "../shell/settings";
import { capitalised } from "../shell/small";
import type { Failure } from "./worker";

function labelOf(option: string): string | undefined {
  const labels: Record<string, string> = {
    date: t("Date", "Fecha"),
    length: t("Length", "Longitud"),
    level: t("Level", "Nivel"),
    no_repeats: t("Repeats", "Repeticiones"),
    repeats: t("Repeats", "Repeticiones"),
    size: t("Size", "Tamaño"),
    symbols: t("Symbols", "Símbolos"),
    variant: t("Rules", "Reglas"),
  };
  return labels[option];
}

/** Failures that the app words by itself, since the cause is the device or the player. */
function ownWords(code: string): string | undefined {
  return {
    cancelled: t("Cancelled.", "Cancelado."),
    "not-loaded": t(
      "The puzzles could not be loaded. Check your connection.",
      "No se han podido cargar los puzles. Comprueba tu conexión.",
    ),
    "out-of-memory": t(
      "This needs more memory than the app can use.",
      "Esto necesita más memoria de la que puede usar la aplicación.",
    ),
  }[code];
}

/** Advice ends a message, or stands in brackets. It is cut if no control can follow it. */
function withoutAdviceOn(message: string, option: string): string {
  const name = `\`${option}\``;
  const text = message.replace(/ \([^()]*\)/g, (aside) => (aside.includes(name) ? "" : aside));
  const named = text.indexOf(name);
  const start = Math.max(text.lastIndexOf(": ", named), text.lastIndexOf("; ", named));
  if (named >= 0 && start >= 0) return text.slice(0, start);
  // The option and its value may qualify a noun instead: "no puzzle with `walls` 0 needs…".
  return text.replace(new RegExp(` (with|con) ${name} \\S+`), "");
}

/** The engine's words as a sentence. */
export function sentence(message: string): string {
  const text = message.replace(/`([^`]*)`/g, t("“$1”", "«$1»"));
  return capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}

/** `labels` names the controls of a screen that has its own. */
export function onScreen(failure: Failure, labels: Record<string, string> = {}): string {
  const { message, code, options = [] } = failure;
  let text = message;
  for (const option of options) {
    const label = labels[option] ?? labelOf(option);
    if (option === "repeats" && code === "conflict") {
      text = `${withoutAdviceOn(text, option)}; ${t("set `Repeats` to Yes", "pon `Repeticiones` en Sí")}`;
    } else if (label) {
      text = text.replaceAll(`\`${option}\``, `\`${label}\``);
      if (text.startsWith(`${option}: `)) text = label + text.slice(option.length);
    } else {
      text = withoutAdviceOn(text, option);
    }
  }
  return ownWords(code) ?? sentence(text);
}
