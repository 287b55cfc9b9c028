import type { Kind } from "../shell/kind";
import { t } from "../shell/settings";
import { current } from "../storage/saved";
import { Miniature } from "./picture";
import { slotOf } from "./slot";
import { title } from "./variants";

export const SUDOKU: Kind = {
  under: "sudoku",
  name: title,
  daily: {
    pitch: () => t("Fill the grid by logic alone.", "Completa la cuadrícula solo con lógica."),
    make: ({ sudoku }, date) => sudoku.daily({ date }),
  },
  async glance({ sudoku }, id, level) {
    const layout = await sudoku.layout(id);
    const { digits } = current(slotOf(id, layout));
    const blanks = (grid: number[]) => grid.filter((digit) => !digit).length;
    const [all, done] = [blanks(layout.clues), blanks(layout.clues) - blanks(digits)];
    return {
      picture: <Miniature layout={layout} digits={digits} />,
      variant: layout.variant?.join(),
      level: level ?? (await sudoku.rate(id, { effort: false })).level,
      progress: t(`${done} of ${all} cells`, `${done} de ${all} casillas`),
    };
  },
};
