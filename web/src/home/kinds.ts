/** Every kind of game. A new one is listed here, and its routes in `shell/app.tsx`. */

import { CODE, LOCK } from "../bulls/kinds";
import { RUSH } from "../rush/kind";
import type { Kind } from "../shell/kind";
import { SUDOKU } from "../sudoku/kind";
import { WORD } from "../word/kind";

export const KINDS: Kind[] = [SUDOKU, RUSH, LOCK, WORD, CODE];
export const DAILIES = KINDS.filter((kind) => kind.daily);

export const kindOf = (path: string): Kind | undefined =>
  KINDS.find(({ under }) => path.startsWith(`${under}/`));
