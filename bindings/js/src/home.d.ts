/** Where an entry point's WebAssembly is. `scripts/build.js` writes this module for each build. */

import type { Source } from "./module.js";

/** The entry point, such as `sudoku`. */
export const name: string;
/** The package's version. */
export const version: string;
/** Finds the whole module. */
export const whole: () => Source;
/** Finds a smaller module that answers most calls, and traps at the others. */
export const first: (() => Source) | undefined;
