/** Moves as the engine writes them, and what the Rush Hour screens share. */

import type { SolveOptions } from "cacumen/rush";
import type { Tab } from "../shell/screen";
import { counted, t } from "../shell/settings";

type Extent = { width: number; height: number };

/** Frozen: the version of the generator whose days and campaign are the app's. */
export const DAILY_GENERATOR = 2;
/** The version that deals a new puzzle. */
export const GENERATOR = 3;

/** A phone has little memory to spare, so a huge board settles for a short solution. */
export const SEARCH = { maxMemory: "256M" } satisfies SolveOptions;
export const isHuge = ({ width, height }: Extent): boolean => width * height > 49;
export const search = (board: Extent) => ({ ...SEARCH, fast: isHuge(board) });

export function parseMove(move: string): [car: string, steps: number] {
  const sign = move.search(/[+-]/);
  return [move.slice(0, sign), Number(move.slice(sign))];
}

/** The moves with one more slide. Slides of one car in a row count as one move, or as none. */
export function withSlide(moves: string[], car: string, steps: number): string[] {
  const [lastCar, lastSteps] = parseMove(moves.at(-1) ?? "");
  const [kept, total] = lastCar === car ? [moves.slice(0, -1), lastSteps + steps] : [moves, steps];
  return total === 0 ? kept : [...kept, `${car}${total > 0 ? "+" : ""}${total}`];
}

export const movesName = (count: number): string =>
  counted(count, t("move|moves", "movimiento|movimientos"));

export const noSolution = (status: string): string =>
  status === "limit"
    ? t(
        "This board is too large to solve here.",
        "Este tablero es demasiado grande para resolverlo aquí.",
      )
    : t("The red car cannot get out.", "El coche rojo no puede salir.");

/** What must be said beside a number of moves that is not proven to be the fewest. */
export const unproven = (): string =>
  t("There may be a shorter way.", "Puede que haya un camino más corto.");

export function tabs(current: "play" | "solution" | "campaign" | "edit", id?: string): Tab[] {
  const solution: Tab = [`rush/${id}/solution`, t("Solution", "Solución"), current === "solution"];
  return [
    [id ? `rush/${id}` : "rush", t("Play", "Jugar"), current === "play"],
    ...(id ? [solution] : []),
    ["rush/campaign", t("Campaign", "Campaña"), current === "campaign"],
    ["rush/edit", "Editor", current === "edit"],
  ];
}
