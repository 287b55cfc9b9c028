/** The name and the idea of each technique, from the easiest. */

import type { Technique } from "cacumen/sudoku";
import type { Level } from "../shell/levels";
import { t } from "../shell/settings";
import { VARIANT_LESSONS } from "./variant-lessons";

type Wording = [name: string, idea: string];
export type Lesson = [level: Level, english: Wording, spanish: Wording];

const LESSONS: Record<Technique, Lesson> = {
  "naked-single": [
    "easy",
    ["Naked single", "A cell sees every digit but one, so that one goes there."],
    ["Único desnudo", "Una casilla ve todas las cifras menos una, así que esa es la suya."],
  ],
  "hidden-single": [
    "medium",
    [
      "Hidden single",
      "A digit has only one place left in a row, a column or a box. It goes there, whatever other marks that cell has.",
    ],
    [
      "Único oculto",
      "A una cifra le queda un solo sitio en una fila, columna o caja. Va ahí, aunque la casilla tenga otras marcas.",
    ],
  ],
  "locked-candidates": [
    "hard",
    [
      "Locked candidates",
      "Look where a box crosses a row or a column. If one of the two can take a digit only in the crossing, the digit is there, and leaves the rest of the other.",
    ],
    [
      "Candidatos bloqueados",
      "Mira dónde se cruza una caja con una fila o columna. Si una de las dos solo admite una cifra en el cruce, la cifra está ahí y sale del resto de la otra.",
    ],
  ],
  "naked-pair": [
    "hard",
    [
      "Naked pair",
      "Two cells of a unit have the same two marks and no others. They use up both digits, which leave the rest of the unit.",
    ],
    [
      "Par desnudo",
      "Dos casillas de una unidad tienen las mismas dos marcas y ninguna más. Se quedan con ambas cifras, que salen del resto de la unidad.",
    ],
  ],
  "hidden-pair": [
    "hard",
    [
      "Hidden pair",
      "Two digits fit in only the same two cells of a unit. They fill those cells, so the other marks there go.",
    ],
    [
      "Par oculto",
      "Dos cifras solo caben en las mismas dos casillas de una unidad. Las ocupan, así que sobran las demás marcas de esas casillas.",
    ],
  ],
  "naked-triple": [
    "hard",
    [
      "Naked triple",
      "Three cells of a unit have only three digits between them; no cell needs all three. Those digits leave the rest of the unit.",
    ],
    [
      "Trío desnudo",
      "Tres casillas de una unidad reúnen solo tres cifras, aunque ninguna tenga las tres. Esas cifras salen del resto de la unidad.",
    ],
  ],
  "hidden-triple": [
    "hard",
    [
      "Hidden triple",
      "Three digits fit in only three cells of a unit. They fill those cells, so the other marks there go.",
    ],
    [
      "Trío oculto",
      "Tres cifras solo caben en tres casillas de una unidad. Las ocupan, así que sobran las demás marcas de esas casillas.",
    ],
  ],
  "naked-quad": [
    "hard",
    [
      "Naked quad",
      "Four cells of a unit have only four digits between them. Those digits leave the rest of the unit.",
    ],
    [
      "Cuarteto desnudo",
      "Cuatro casillas de una unidad reúnen solo cuatro cifras. Esas cifras salen del resto de la unidad.",
    ],
  ],
  "hidden-quad": [
    "hard",
    [
      "Hidden quad",
      "Four digits fit in only four cells of a unit. They fill those cells, so the other marks there go.",
    ],
    [
      "Cuarteto oculto",
      "Cuatro cifras solo caben en cuatro casillas de una unidad. Las ocupan, así que sobran las demás marcas de esas casillas.",
    ],
  ],
  "x-wing": [
    "master",
    [
      "X-Wing",
      "In two rows, a digit fits only in the same two columns. Those rows give each column its digit, so it leaves the rest of both columns. Rows and columns may swap parts.",
    ],
    [
      "X-Wing",
      "En dos filas, una cifra solo cabe en las mismas dos columnas. Esas filas dan su cifra a cada columna, así que sale del resto de ambas. Filas y columnas pueden cambiar de papel.",
    ],
  ],
  swordfish: [
    "master",
    [
      "Swordfish",
      "In three rows, a digit fits only in the same three columns; a row need not use all three. It leaves the rest of those columns. Rows and columns may swap parts.",
    ],
    [
      "Pez espada",
      "En tres filas, una cifra solo cabe en las mismas tres columnas, aunque alguna fila no use las tres. Sale del resto de esas columnas. Filas y columnas pueden cambiar de papel.",
    ],
  ],
  "turbot-fish": [
    "master",
    [
      "Turbot fish",
      "Find two strong links on one digit, where an end of one sees an end of the other. Those two ends cannot both hold it, so one of the far ends does. It leaves every cell that sees both far ends.",
    ],
    [
      "Rodaballo",
      "Busca dos enlaces fuertes de una cifra, con un extremo de uno que vea un extremo del otro. Esos dos no pueden llevarla a la vez, así que la lleva uno de los lejanos. Sale de toda casilla que vea los dos lejanos.",
    ],
  ],
  "xy-wing": [
    "master",
    [
      "XY-Wing",
      "A cell with the marks x and y sees one with x and z, and one with y and z. Whichever it takes, one of those two is z. So z leaves every cell that sees both.",
    ],
    [
      "XY-Wing",
      "Una casilla con las marcas x e y ve otra con x y z, y otra con y y z. Lleve lo que lleve, una de esas dos es z. Así que z sale de toda casilla que vea ambas.",
    ],
  ],
  "xyz-wing": [
    "master",
    [
      "XYZ-Wing",
      "A cell with the marks x, y and z sees one with x and z, and one with y and z. One of the three is z, so z leaves every cell that sees all three.",
    ],
    [
      "XYZ-Wing",
      "Una casilla con las marcas x, y, z ve otra con x y z, y otra con y y z. Una de las tres es z, así que z sale de toda casilla que vea las tres.",
    ],
  ],
  jellyfish: [
    "master",
    [
      "Jellyfish",
      "In four rows, a digit fits only in the same four columns. It leaves the rest of those columns. Rows and columns may swap parts.",
    ],
    [
      "Medusa",
      "En cuatro filas, una cifra solo cabe en las mismas cuatro columnas. Sale del resto de esas columnas. Filas y columnas pueden cambiar de papel.",
    ],
  ],
  "remote-pair": [
    "extreme",
    [
      "Remote pair",
      "In a chain of cells with the same two marks, each seeing the next, the two digits take turns. A cell that sees one cell of each turn loses both digits.",
    ],
    [
      "Par remoto",
      "En una cadena de casillas con las mismas dos marcas, donde cada una ve la siguiente, las dos cifras se alternan. Una casilla que vea una de cada turno pierde ambas.",
    ],
  ],
  "bug-plus-one": [
    "extreme",
    [
      "BUG+1",
      "Every empty cell has two marks, but for one that has three. Without its extra mark the puzzle could not have just one solution. So it takes the digit that is marked three times in its row.",
    ],
    [
      "BUG+1",
      "Todas las casillas vacías tienen dos marcas, salvo una que tiene tres. Sin su marca de más, el sudoku no podría tener una sola solución. Así que lleva la cifra que está marcada tres veces en su fila.",
    ],
  ],
  "w-wing": [
    "extreme",
    [
      "W-Wing",
      "Two cells have the same marks, x and z, and each sees one end of a strong link on x. They cannot both be x, so one is z. It leaves every cell that sees both.",
    ],
    [
      "W-Wing",
      "Dos casillas tienen las mismas marcas, x y z, y cada una ve un extremo de un enlace fuerte de x. No pueden ser x las dos, así que una es z, que sale de toda casilla que vea ambas.",
    ],
  ],
  "empty-rectangle": [
    "extreme",
    [
      "Empty rectangle",
      "In a box, a digit fits only along one row and one column. Take a strong link with an end on one of those lines. The digit leaves the cell on the other line that sees the link’s far end.",
    ],
    [
      "Rectángulo vacío",
      "En una caja, una cifra solo cabe a lo largo de una fila y una columna. Toma un enlace fuerte con un extremo en una de esas líneas. La cifra sale de la casilla de la otra línea que ve el extremo lejano.",
    ],
  ],
  "unique-rectangle": [
    "extreme",
    [
      "Unique rectangle",
      "Four empty cells on two rows, two columns and two boxes must not end with just two digits: you could swap them, and have two solutions. Any mark that would bring that about goes.",
    ],
    [
      "Rectángulo único",
      "Cuatro casillas vacías en dos filas, dos columnas y dos cajas no pueden acabar con solo dos cifras: podrías intercambiarlas y habría dos soluciones. Sobra toda marca que lleve a eso.",
    ],
  ],
  "hidden-rectangle": [
    "extreme",
    [
      "Hidden rectangle",
      "One corner of a unique rectangle has only its two digits. At the opposite corner, one of them has a strong link along both sides. That corner cannot take the other digit.",
    ],
    [
      "Rectángulo oculto",
      "Una esquina de un rectángulo único solo tiene sus dos cifras. En la esquina opuesta, una de ellas tiene un enlace fuerte por ambos lados. Esa esquina no puede llevar la otra cifra.",
    ],
  ],
  "finned-fish": [
    "extreme",
    [
      "Finned fish",
      "An X-Wing or a larger fish is spoilt only by extra marks in one box: its fin. Either the fish holds or the digit is in the fin, so it leaves the cells that both would rule out.",
    ],
    [
      "Pez con aleta",
      "A un X-Wing o a un pez mayor solo le sobran unas marcas en una caja: su aleta. O se cumple el pez o la cifra está en la aleta, así que sale de las casillas que ambos descartan.",
    ],
  ],
  "simple-coloring": [
    "extreme",
    [
      "Simple colouring",
      "Follow one digit’s strong links, and paint their ends in two colours by turns. Exactly one colour is true. A colour that sees itself is false, and a cell that sees both colours loses the digit.",
    ],
    [
      "Coloreado simple",
      "Sigue los enlaces fuertes de una cifra y pinta sus extremos alternando dos colores. Solo un color es cierto. El que se ve a sí mismo es falso, y una casilla que ve ambos pierde la cifra.",
    ],
  ],
  "x-chain": [
    "extreme",
    [
      "X-Chain",
      "Join strong and weak links on one digit by turns, with a strong one at each end. If one end does not hold the digit, the other does. It leaves every cell that sees both ends.",
    ],
    [
      "Cadena X",
      "Une enlaces fuertes y débiles de una cifra, alternándolos, con uno fuerte en cada punta. Si un extremo no lleva la cifra, la lleva el otro. Sale de toda casilla que vea ambos.",
    ],
  ],
  "xy-chain": [
    "extreme",
    [
      "XY-Chain",
      "Follow cells with two marks, each sharing a digit with the next. If the first is not z, each forces the next, and the last is z. So z leaves every cell that sees both ends.",
    ],
    [
      "Cadena XY",
      "Sigue casillas de dos marcas, cada una con una cifra en común con la siguiente. Si la primera no es z, cada una obliga a la siguiente y la última es z. Así que z sale de toda casilla que vea ambos extremos.",
    ],
  ],
  "sue-de-coq": [
    "extreme",
    [
      "Sue de Coq",
      "Take cells where a box crosses a line, with helpers in the line and in the box that share no digit. If they have as many digits as cells, each digit is used once among them, and leaves the rest of its line or box.",
    ],
    [
      "Sue de Coq",
      "Toma casillas del cruce de una caja y una línea, con ayudantes en la línea y en la caja que no compartan cifras. Si reúnen tantas cifras como casillas, cada cifra se usa una vez entre ellas y sale del resto de su línea o caja.",
    ],
  ],
  "als-xz": [
    "extreme",
    [
      "ALS-XZ",
      "An almost locked set is some cells of a unit with one more digit than cells: if it loses one, it needs all the rest. When two sets cannot both hold x, one of them holds their shared z. So z leaves every cell that sees all their z’s.",
    ],
    [
      "ALS-XZ",
      "Un conjunto casi bloqueado son casillas de una unidad con una cifra más que casillas: si pierde una, necesita todas las demás. Si dos conjuntos no pueden llevar x a la vez, uno lleva la z que comparten. Así que z sale de toda casilla que vea todas sus z.",
    ],
  ],
  "als-xy-wing": [
    "extreme",
    [
      "ALS-XY-Wing",
      "An XY-Wing made of almost locked sets. The middle set must take a digit away from one of the other two, and that one then holds z. So z leaves every cell that sees all the z’s of both.",
    ],
    [
      "ALS-XY-Wing",
      "Un XY-Wing hecho de conjuntos casi bloqueados. El del medio le quita por fuerza una cifra a uno de los otros dos, que entonces lleva z. Así que z sale de toda casilla que vea todas las z de ambos.",
    ],
  ],
  aic: [
    "extreme",
    [
      "Alternating chain",
      "Join strong and weak links by turns, on any digits, with a strong one at each end. At least one end is true, so a mark that clashes with both ends goes.",
    ],
    [
      "Cadena alternante",
      "Une enlaces fuertes y débiles de cualquier cifra, alternándolos, con uno fuerte en cada punta. Al menos un extremo es cierto, así que sobra toda marca que choque con ambos.",
    ],
  ],
  "forcing-chain": [
    "extreme",
    [
      "Forcing chain",
      "Suppose that a mark is true, and follow what it forces. If a cell is left with no digit, or a digit with no place, the mark was false.",
    ],
    [
      "Cadena forzada",
      "Supón que una marca es cierta y sigue lo que obliga. Si una casilla se queda sin cifra, o una cifra sin sitio, la marca era falsa.",
    ],
  ],
  ...VARIANT_LESSONS,
};

export const TECHNIQUES = Object.keys(LESSONS) as Technique[];

export function lesson(technique: Technique): { level: Level; name: string; idea: string } {
  const [level, english, spanish] = LESSONS[technique];
  return { level, name: t(english[0], spanish[0]), idea: t(english[1], spanish[1]) };
}
