//! The name and the rules of each puzzle, as a book tells them.

use super::entry::{Content, Entry};
use cacumen_core::{Lang, say};

impl Entry {
    pub(super) fn puzzle_name(&self, lang: Lang) -> &'static str {
        match self.content {
            Content::Sudoku(_) => "Sudoku",
            Content::Rush(..) => lang.pick("Traffic Jams", "Atascos"),
            Content::Riddle(_) => lang.pick("Crack the Lock", "Abre el candado"),
        }
    }

    /// The task in brief, and more for a book's page of rules.
    pub(super) fn rules(&self, lang: Lang) -> [String; 2] {
        match &self.content {
            Content::Sudoku(grids) => {
                let digits = match grids[0].size().side() {
                    12 => say!(lang, "1 to 9 and A to C", "del 1 al 9 y de la A a la C"),
                    16 => say!(lang, "1 to 9 and A to G", "del 1 al 9 y de la A a la G"),
                    side => say!(lang, "1 to {side}", "del 1 al {side}"),
                };
                [
                    say!(
                        lang,
                        "Fill the grid so that every row, every column and every outlined box holds {digits}, once each.",
                        "Rellena la cuadrícula para que cada fila, cada columna y cada caja tenga los símbolos {digits}, sin repetir."
                    ),
                    say!(
                        lang,
                        "Each puzzle has one solution, and logic alone reaches it. Look for a cell where only one digit fits, \
                         or a digit with only one place left in a box. In the harder levels, note each cell's options in pencil.",
                        "Cada sudoku tiene una sola solución, y se llega a ella solo con lógica. Busca una casilla donde quepa una \
                         sola cifra, o una cifra con un solo sitio en una caja. En los niveles altos, anota a lápiz las opciones."
                    ),
                ]
            }
            Content::Rush(..) => [
                say!(
                    lang,
                    "Slide the cars until the black one reaches the exit, marked by the arrow. A car moves only forwards and \
                     backwards, and cannot pass another car or a crossed wall.",
                    "Desliza los coches hasta que el negro llegue a la salida, que marca la flecha. Un coche solo avanza o \
                     retrocede, y no atraviesa otro coche ni un muro con aspa."
                ),
                say!(
                    lang,
                    "A move slides one car any distance. Each puzzle shows the fewest moves that solve it, the black car's last \
                     one included. In the answers, B→2 means that car B goes two cells to the right.",
                    "Un movimiento desliza un coche cualquier distancia. Cada puzle indica el mínimo de movimientos, incluido el \
                     último del coche negro. En las soluciones, B→2 significa que el coche B va dos casillas a la derecha."
                ),
            ],
            Content::Riddle(riddle) => {
                let rules = riddle.rules.describe(lang);
                [
                    say!(
                        lang,
                        "Find the code: {rules}. Each row is a guess and its result. Where pegs are shown, ● is a right symbol in \
                         the right place, and ○ a right symbol in the wrong place.",
                        "Encuentra el código: {rules}. Cada fila es un intento y su resultado. Donde hay marcas, ● es un símbolo \
                         correcto en su lugar, y ○ uno correcto pero mal colocado."
                    ),
                    say!(
                        lang,
                        "Exactly one code fits all the rows. A result never says which symbols it counts. Start with the rows \
                         that rule out most, and cross off what cannot be.",
                        "Solo un código encaja con todas las filas. Un resultado nunca dice qué símbolos cuenta. Empieza por las \
                         filas que más descartan, y tacha lo imposible."
                    ),
                ]
            }
        }
    }
}
