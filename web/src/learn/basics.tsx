/** The words that every explanation uses, each with a small picture. */

import type { ComponentChildren } from "preact";
import { Section } from "../shell/screen";
import { t } from "../shell/settings";
import { ruling } from "../sudoku/picture";

function Word(props: { name: string; meaning: string; children: ComponentChildren }) {
  return (
    <li>
      <div class="sudoku">
        <svg viewBox="0 0 9 9" aria-hidden="true">
          {props.children}
          <path class="thin" d={ruling(9)} />
          <path class="thick" d={ruling(9, 3)} />
        </svg>
      </div>
      <p>
        <strong>{props.name}</strong>
        {props.meaning}
      </p>
    </li>
  );
}

/** Marks in row 5, by their columns, with the first two joined. */
function Linked({ cols, weak }: { cols: [number, number, ...number[]]; weak?: boolean }) {
  const [from, to] = [cols[0] - 0.5, cols[1] - 0.5];
  return (
    <>
      <rect class="unit" y="4" width="9" height="1" />
      <path class={weak ? "link weak" : "link"} d={`M${from} 4.5Q${(from + to) / 2} 2 ${to} 4.5`} />
      {cols.map((col) => (
        <circle key={col} class="point" cx={col - 0.5} cy="4.5" r="0.36" />
      ))}
    </>
  );
}

export function Basics() {
  const cell = <rect class="point" x="6" y="4" width="1" height="1" />;
  return (
    <Section title={t("Four words", "Cuatro palabras")}>
      <ul class="basics">
        <Word
          name={t("r5c7", "f5c7")}
          meaning={t(
            "The cell in row 5, from the top, and column 7, from the left. Its marks, or candidates, are the digits that it may still hold.",
            "La casilla de la fila 5, desde arriba, y la columna 7, desde la izquierda. En inglés se escribe r5c7. Sus marcas, o candidatos, son las cifras que aún puede llevar.",
          )}
        >
          <path class="unit" d="M0 4h6v1H0zM6 0h1v4H6z" />
          {cell}
        </Word>
        <Word
          name={t("Sees", "Ver")}
          meaning={t(
            "A unit is a row, a column or a box. A cell sees every other cell of its three units, and none of those can hold its digit.",
            "Una unidad es una fila, una columna o una caja. Una casilla ve todas las demás de sus tres unidades, y ninguna de ellas puede llevar su cifra.",
          )}
        >
          <path class="unit" d="M0 4h9v1H0zM6 0h1v9H6zM6 3h3v3H6z" />
          {cell}
        </Word>
        <Word
          name={t("Strong link", "Enlace fuerte")}
          meaning={t(
            "At least one of its two ends is true: the only two places for a digit in a unit, or the only two marks of a cell. It is drawn as a solid line.",
            "Al menos uno de sus dos extremos es cierto: los dos únicos sitios de una cifra en una unidad, o las dos únicas marcas de una casilla. Se dibuja con línea continua.",
          )}
        >
          <Linked cols={[2, 7]} />
        </Word>
        <Word
          name={t("Weak link", "Enlace débil")}
          meaning={t(
            "At most one of its two ends is true: one digit in two cells that see each other, or two marks of one cell. It is drawn as a dashed line.",
            "Como mucho uno de sus dos extremos es cierto: una cifra en dos casillas que se ven, o dos marcas de una casilla. Se dibuja con línea discontinua.",
          )}
        >
          <Linked weak cols={[2, 7, 4, 9]} />
        </Word>
      </ul>
    </Section>
  );
}
