/** The player's choices, which all tabs share, and the words that depend on the language. */

import { FIXED } from "#host";
import { isFlag, oneOf, shape, withDefaults } from "../storage/guards";
import { load, save, watch } from "../storage/local";
import { Store } from "./store";

export type Lang = "en" | "es";

interface Settings {
  lang: Lang;
  theme: "auto" | "light" | "dark";
  /** Whether Bulls and Cows shows coloured pegs instead of plain digits. */
  pegs: boolean;
  timer: boolean;
  /** Whether a Sudoku flags a repeated digit as soon as it is typed. */
  conflicts: boolean;
  /** Whether a killer lists the combinations of the chosen cage. */
  combinations: boolean;
}

const preferred = navigator.languages.find((tag) => /^e[ns]\b/.test(tag));

const USUAL: Settings = {
  lang: preferred?.startsWith("es") ? "es" : "en",
  theme: "auto",
  pegs: false,
  timer: true,
  conflicts: false,
  combinations: true,
};

const read = withDefaults(
  USUAL,
  shape<Settings>({
    lang: oneOf(["en", "es"]),
    theme: oneOf(["auto", "light", "dark"]),
    pegs: isFlag,
    timer: isFlag,
    conflicts: isFlag,
    combinations: isFlag,
  }),
);
const stored = (): Settings => ({ ...(read(load("settings")) ?? USUAL), ...FIXED });

export const settings = new Store(stored());
watch(() => {
  const latest = stored();
  if (JSON.stringify(latest) !== JSON.stringify(settings.value)) settings.set(latest);
});

export function configure(change: Partial<Settings>): void {
  const chosen = read(load("settings")) && load("settings");
  save("settings", { ...Object(chosen), ...change });
}

/** One phrase in the player's language. Both wordings stand together, so neither is forgotten. */
export function t(english: string, spanish: string): string {
  return settings.value.lang === "es" ? spanish : english;
}

export const themeName = (theme: Settings["theme"]): string =>
  ({ auto: t("Automatic", "Automático"), light: t("Light", "Claro"), dark: t("Dark", "Oscuro") })[
    theme
  ];

export const number = (value: number): string => value.toLocaleString(settings.value.lang);

/** A number with its noun: `counted(2, t("move|moves", "movimiento|movimientos"))`. */
export function counted(count: number, forms: string): string {
  return `${number(count)} ${forms.split("|")[count === 1 ? 0 : 1]}`;
}
