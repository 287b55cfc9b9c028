/** The techniques of killer and jigsaw, from the easiest. */

import type { Technique } from "cacumen/sudoku";
import type { Lesson } from "./lessons";

export const VARIANT_LESSONS = {
  "cage-remainder": [
    "easy",
    [
      "Cage remainder",
      "A cage has one empty cell left. Take its other digits from its sum, and what remains goes there.",
    ],
    [
      "Resto de la jaula",
      "A una jaula le queda una casilla vacía. Resta a su suma las demás cifras, y lo que queda va ahí.",
    ],
  ],
  "cage-combinations": [
    "medium",
    [
      "Cage combinations",
      "List the sets of different digits that make a cage’s sum: 4 in two cells can only be 1+3. A mark goes if no way of filling the cage uses it.",
    ],
    [
      "Combinaciones de la jaula",
      "Anota los grupos de cifras distintas que dan la suma de una jaula: 4 en dos casillas solo puede ser 1+3. Sobra toda marca que no se use en ninguna forma de rellenarla.",
    ],
  ],
  "rule-of-45": [
    "medium",
    [
      "Rule of 45",
      "Each row, column and box adds up to 45. If whole cages cover some of them but for one cell, or stick out by one cell, the difference of the totals is that cell’s digit.",
    ],
    [
      "Regla del 45",
      "Cada fila, columna y caja suma 45. Si unas jaulas enteras cubren algunas salvo una casilla, o sobresalen en una casilla, la diferencia entre los totales es su cifra.",
    ],
  ],
  "cage-must-hold": [
    "hard",
    [
      "Digit that a cage needs",
      "If every combination of a cage has some digit, the digit is in that cage. It leaves every cell that sees all its places there.",
    ],
    [
      "Cifra obligada de la jaula",
      "Si todas las combinaciones de una jaula llevan una cifra, esa cifra está en la jaula. Sale de toda casilla que vea todos sus sitios en ella.",
    ],
  ],
  "innies-outies": [
    "hard",
    [
      "Innies and outies",
      "The rule of 45 can leave a few cells: innies, which the cages miss, or outies, which stick out. Their total is known, so the marks that cannot make it go.",
    ],
    [
      "Internas y externas",
      "La regla del 45 puede dejar varias casillas: internas, que las jaulas no cubren, o externas, que sobresalen. Su total se conoce, así que sobran las marcas que no pueden darlo.",
    ],
  ],
  "cage-conflict": [
    "master",
    [
      "Cage conflict",
      "A combination is false if it would leave nothing for a cell, or another cage, that sees the whole cage. The marks that only it needed go.",
    ],
    [
      "Conflicto de jaulas",
      "Una combinación es falsa si deja sin nada a una casilla, o a otra jaula, que ve toda la jaula. Sobran las marcas que solo ella necesitaba.",
    ],
  ],
  "innie-outie-difference": [
    "master",
    [
      "Innie-outie difference",
      "When cages both miss some cells and stick out at others, the rule of 45 gives the difference between the two groups. It can also total five or six cells. The marks that cannot make that number go.",
    ],
    [
      "Diferencia de internas y externas",
      "Cuando las jaulas dejan unas casillas sin cubrir y sobresalen en otras, la regla del 45 da la diferencia entre los dos grupos. También puede dar el total de cinco o seis casillas. Sobran las marcas que no pueden dar ese número.",
    ],
  ],
  "law-of-leftovers": [
    "extreme",
    [
      "Law of leftovers",
      "In a jigsaw, some lines hold the same digits as that many regions. Set aside the cells that they share, and the two leftovers hold the same digits. A mark that one leftover lacks goes from the other.",
    ],
    [
      "Ley de los sobrantes",
      "En un jigsaw, unas líneas llevan las mismas cifras que otras tantas regiones. Aparta las casillas que comparten, y los dos sobrantes llevan las mismas cifras. La marca que le falte a un sobrante se borra del otro.",
    ],
  ],
} satisfies Partial<Record<Technique, Lesson>>;
