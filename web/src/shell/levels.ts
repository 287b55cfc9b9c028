import { t } from "./settings";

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
