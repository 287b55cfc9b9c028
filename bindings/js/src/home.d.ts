/** Where an entry point's WebAssembly is. `scripts/build.js` writes this module for each build. */

import type { Source } from "./module.js";

/** The entry point, such as `sudoku`. */
export const name: string;
/** The package's version. */
export const version: string;
/** Finds the module. */
export const find: () => Source;
