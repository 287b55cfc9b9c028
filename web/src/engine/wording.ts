/** An engine's error in the words of the screen, where an option is a control with a label. */

import { t } from "../shell/settings";
import type { Failure } from "./worker";

function labelOf(option: string): string | undefined {
  const labels: Record<string, string> = {
    length: t("Length", "Longitud"),
    level: t("Level", "Nivel"),
    repeats: t("Repeats", "Repeticiones"),
    size: t("Size", "Tamaño"),
    symbols: t("Symbols", "Símbolos"),
  };
  return labels[option];
}

/** Advice ends a message, after a colon or a semicolon. It is cut if no control can follow it. */
function withoutAdviceOn(message: string, option: string): string {
  const named = message.indexOf(`\`${option}\``);
  const start = Math.max(message.lastIndexOf(": ", named), message.lastIndexOf("; ", named));
  return named < 0 || start < 0 ? message : message.slice(0, start);
}

export function onScreen({ message, options }: Failure): string {
  let text = message;
  for (const option of options) {
    const label = labelOf(option);
    if (label) {
      text = text.replaceAll(`\`${option}\``, t(`“${label}”`, `«${label}»`));
      if (text.startsWith(`${option}: `)) text = label + text.slice(option.length);
    } else {
      text = withoutAdviceOn(text, option);
    }
  }
  return text;
}
