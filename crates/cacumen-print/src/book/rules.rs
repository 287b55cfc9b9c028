//! The name and the rules of each puzzle, as a book tells them.

use super::entry::{Content, Entry, Kind};
use cacumen_bulls::Scoring;
use cacumen_core::{Lang, say};
use cacumen_sudoku::{Grid, Variant};

/// What a variant adds to the rule of rows, columns and outlined boxes.
fn variant_rule(variant: Variant, lang: Lang) -> &'static str {
    match variant {
        Variant::Diagonal => lang.pick(" So does each of the two diagonals.", " Lo mismo vale para cada una de las dos diagonales."),
        Variant::Windoku => lang.pick(" So does each shaded window.", " Lo mismo vale para cada ventana sombreada."),
        Variant::Killer => lang.pick(
            " The digits of a dashed cage all differ, and add up to the number in its corner.",
            " Las cifras de una jaula de puntos son todas distintas, y suman el número de su esquina.",
        ),
        _ => "",
    }
}

impl Kind {
    pub(super) fn name(&self, lang: Lang) -> String {
        let (rules, side) = match self {
            Self::Sudoku(rules, side) => (rules, side),
            Self::Rush => return say!(lang, "Traffic Jams", "Atascos"),
            Self::Riddle => return say!(lang, "Crack the Lock", "Abre el candado"),
        };
        let adjective = |rule: &Variant| match rule {
            Variant::Diagonal => lang.pick("Diagonal ", " diagonal"),
            Variant::Jigsaw => lang.pick("Jigsaw ", " irregular"),
            Variant::Killer => lang.pick("Killer ", " killer"),
            _ => "",
        };
        let adjectives: String = rules.iter().map(adjective).collect();
        let noun = if rules.contains(&Variant::Windoku) { "Windoku" } else { "Sudoku" };
        let size = if *side == 9 { String::new() } else { format!(" {side}×{side}") };
        say!(lang, "{adjectives}{noun}{size}", "{noun}{adjectives}{size}")
    }
}

/// The rule of a Sudoku whose units hold `symbols`.
fn grid_rule(clues: &Grid, symbols: &str, lang: Lang) -> String {
    let variants = clues.variant();
    let block = match variants.contains(&Variant::Jigsaw) {
        true => lang.pick("region", "región"),
        false => lang.pick("box", "caja"),
    };
    let more: String = variants.iter().map(|&variant| variant_rule(variant, lang)).collect();
    say!(
        lang,
        "Fill the grid so that every row, every column and every outlined {block} holds {symbols}, once each.{more}",
        "Rellena la cuadrícula para que cada fila, cada columna y cada {block} tenga {symbols}, sin repetir.{more}"
    )
}

impl Entry {
    /// The task in brief, with shapes for digits or not.
    pub(super) fn task(&self, has_shapes: bool, lang: Lang) -> String {
        match self.clues().filter(|_| has_shapes) {
            Some(clues) => grid_rule(clues, lang.pick("these shapes", "estas figuras"), lang),
            None => self.rules(lang)[0].clone(),
        }
    }

    /// The task in brief, and more for a book's page of rules.
    pub(super) fn rules(&self, lang: Lang) -> [String; 2] {
        match &self.content {
            Content::Sudoku(grids) => {
                let digits = match grids[0].size().side() {
                    12 => {
                        say!(lang, "1 to 9 and A to C", "los símbolos del 1 al 9 y de la A a la C")
                    }
                    16 => {
                        say!(lang, "1 to 9 and A to G", "los símbolos del 1 al 9 y de la A a la G")
                    }
                    side => say!(lang, "1 to {side}", "las cifras del 1 al {side}"),
                };
                [
                    grid_rule(&grids[0], &digits, lang),
                    say!(
                        lang,
                        "Each puzzle has one solution, and logic alone reaches it. Look for a cell where only one digit fits, \
                         or a digit with only one place left in a box. In the harder levels, note each cell's options in pencil.",
                        "Cada sudoku tiene una sola solución, y se llega a ella solo con lógica. Busca una casilla donde quepa una \
                         sola cifra, o una cifra con un solo sitio en una caja. En los niveles altos, anota a lápiz las opciones."
                    ),
                ]
            }
            Content::Position(step) => {
                let name = step.technique.map_or("", |technique| technique.title(lang));
                let task = match step.technique.is_some_and(|technique| technique.is_single()) {
                    true => say!(
                        lang,
                        "In each grid, use this technique ({name}) to write in a digit.",
                        "En cada cuadrícula, usa esta técnica ({name}) para escribir una cifra."
                    ),
                    false => say!(
                        lang,
                        "Each grid hides this pattern: {name}. Ring the marks that make it, and strike out those that it rules out.",
                        "Cada cuadrícula esconde este patrón: {name}. Rodea las marcas que lo forman y tacha las que descarta."
                    ),
                };
                [task, String::new()]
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
            Content::Riddle(riddle) if riddle.rules.scoring() == Scoring::Wordle => {
                let rules = riddle.rules.describe(lang);
                [
                    say!(
                        lang,
                        "Find the code: {rules}. Each row is a guess. A symbol on black is in the right place, and a ringed \
                         one is in the code but elsewhere. The code has no copy left for a symbol on grey.",
                        "Encuentra el código: {rules}. Cada fila es un intento. Un símbolo sobre negro está en su lugar, y uno \
                         en un círculo está en el código, pero en otro sitio. De uno sobre gris no quedan más en el código."
                    ),
                    say!(
                        lang,
                        "Exactly one code fits all the rows. Write in what is in place, and cross off what cannot be.",
                        "Solo un código encaja con todas las filas. Anota lo que está en su lugar, y tacha lo imposible."
                    ),
                ]
            }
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
