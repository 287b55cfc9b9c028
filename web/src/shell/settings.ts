/** The player's language and theme, and the words that depend on them. */

import { isFlag, load, oneOf, save, shape } from "./storage";
import { Store } from "./store";

export type Lang = "en" | "es";

interface Settings {
  lang: Lang;
  theme: "auto" | "light" | "dark";
  /** Whether Bulls and Cows shows coloured pegs instead of plain digits. */
  pegs: boolean;
}

const isSettings = shape<Settings>({
  lang: oneOf(["en", "es"]),
  theme: oneOf(["auto", "light", "dark"]),
  pegs: isFlag,
});

const preferred = navigator.languages.find((tag) => /^e[ns]\b/.test(tag));

export const settings = new Store<Settings>(
  load("settings", isSettings) ?? {
    lang: preferred?.startsWith("es") ? "es" : "en",
    theme: "auto",
    pegs: false,
  },
);

export function configure(change: Partial<Settings>): void {
  settings.set({ ...settings.value, ...change });
  save("settings", settings.value);
}

/** One phrase in the player's language. Both wordings stand together, so neither is forgotten. */
export function t(english: string, spanish: string): string {
  return settings.value.lang === "es" ? spanish : english;
}

export const number = (value: number): string => value.toLocaleString(settings.value.lang);

/** A number with its noun: `counted(2, t("move|moves", "movimiento|movimientos"))`. */
export function counted(count: number, forms: string): string {
  return `${number(count)} ${forms.split("|")[count === 1 ? 0 : 1]}`;
}

export const LEVELS = ["easy", "medium", "hard", "master", "extreme"] as const;
export type Level = (typeof LEVELS)[number];

export function levelName(level: Level): string {
  return {
    easy: t("Easy", "Fácil"),
    medium: t("Medium", "Medio"),
    hard: t("Hard", "Difícil"),
    master: t("Master", "Maestro"),
    extreme: t("Extreme", "Extremo"),
  }[level];
}

/** Today in local time, as `YYYY-MM-DD`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function dayName(date: string, weekday?: "long"): string {
  const options = { weekday, day: "numeric", month: "long" } as const;
  return new Date(`${date}T12:00`).toLocaleDateString(settings.value.lang, options);
}

export const dailyName = (date: string): string =>
  date && t(`Daily, ${dayName(date)}`, `Reto del ${dayName(date)}`);
