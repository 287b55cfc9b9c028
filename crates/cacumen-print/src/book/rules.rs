//! The name and the rules of each puzzle, as a book tells them.

use super::entry::{Content, Entry, Kind};
use crate::figure::shapes::Symbols;
use cacumen_bulls::Scoring;
use cacumen_core::{Lang, say};
use cacumen_sudoku::{Grid, Variant, layout};

impl Kind {
    pub(super) fn name(&self, lang: Lang) -> String {
        let (rules, side) = match self {
            Self::Sudoku(rules, side) => (rules, side),
            Self::Rush => return say!(lang, "Traffic Jams", "Atascos"),
            Self::Riddle => return say!(lang, "Crack the Lock", "Abre el candado"),
        };
        let adjective = |rule: &Variant| match rule {
            Variant::Diagonal => Some(lang.pick("Diagonal ", " diagonal")),
            Variant::Windoku => Some(""),
            Variant::Jigsaw => Some(lang.pick("Jigsaw ", " irregular")),
            Variant::Killer => Some(lang.pick("Killer ", " killer")),
            _ => None,
        };
        let adjectives: String = rules.iter().filter_map(adjective).collect();
        let noun = if rules.contains(&Variant::Windoku) { "Windoku" } else { "Sudoku" };
        let size = if *side == 9 { String::new() } else { format!(" {side}×{side}") };
        let name = say!(lang, "{adjectives}{noun}", "{noun}{adjectives}");
        let further = rules.iter().filter(|rule| adjective(rule).is_none());
        let titles = Vec::from_iter(further.map(|rule| rule.title(lang))).join(" + ");
        if titles.is_empty() { name + &size } else { format!("{name}: {titles}{size}") }
    }
}

/// The rule of a Sudoku, less its further rules. `symbols` names what its cells hold, if not digits.
fn grid_rule(clues: &Grid, symbols: Option<&str>, lang: Lang) -> String {
    let rule = layout(&clues.clone().into()).basic_task(symbols, lang);
    say!(lang, "Fill the grid. {rule}", "Rellena la cuadrícula. {rule}")
}

impl Entry {
    /// A Sudoku's further rules, if it has any. They stand under each grid, since some have no
    /// marks, and two puzzles of one kind may differ in them.
    pub(super) fn further_rules(&self, lang: Lang) -> String {
        let of_variant = self.clues().filter(|clues| !clues.variant().is_empty());
        of_variant.map(|it| layout(&it.clone().into()).further_task(lang)).unwrap_or_default()
    }

    /// The task in brief.
    pub(super) fn task(&self, lang: Lang) -> String {
        match self.clues().zip(self.symbols) {
            Some((clues, Symbols::Shapes)) => {
                grid_rule(clues, Some(lang.pick("these shapes", "estas figuras")), lang)
            }
            Some((clues, Symbols::Pictures)) => {
                grid_rule(clues, Some(lang.pick("these pictures", "estos dibujos")), lang)
            }
            None => self.rules(lang)[0].clone(),
        }
    }

    /// The task in brief, and more for a book's page of rules.
    pub(super) fn rules(&self, lang: Lang) -> [String; 2] {
        match &self.content {
            Content::Sudoku(grids) => [
                grid_rule(&grids[0], None, lang),
                say!(
                    lang,
                    "Each puzzle has one solution, and logic alone reaches it. Look for a cell where only one digit fits, \
                         or a digit with only one place left in a box. In the harder levels, note each cell's options in pencil.",
                    "Cada sudoku tiene una sola solución, y se llega a ella solo con lógica. Busca una casilla donde quepa una \
                         sola cifra, o una cifra con un solo sitio en una caja. En los niveles altos, anota a lápiz las opciones."
                ),
            ],
            Content::Position(step) => {
                let name = step.technique.map_or("", |technique| technique.title(lang));
                let task = if step.technique.is_some_and(|technique| technique.is_single()) {
                    say!(
                        lang,
                        "In each grid, use this technique ({name}) to write in a digit.",
                        "En cada cuadrícula, usa esta técnica ({name}) para escribir una cifra."
                    )
                } else {
                    say!(
                        lang,
                        "Each grid hides this pattern: {name}. Ring the marks that make it, and strike out those that it rules out.",
                        "Cada cuadrícula esconde este patrón: {name}. Rodea las marcas que lo forman y tacha las que descarta."
                    )
                };
                [task, String::new()]
            }
            Content::Rush(..) => [
                say!(
                    lang,
                    "Slide the cars until the red one, printed in black, reaches the exit at the arrow. A car moves only forwards and \
                     backwards, and cannot pass another car or a crossed wall.",
                    "Desliza los coches hasta que el rojo, que aquí sale en negro, llegue a la salida de la flecha. Un coche solo avanza o \
                     retrocede, y no atraviesa otro coche ni un muro con aspa."
                ),
                say!(
                    lang,
                    "A move slides one car any distance. Each puzzle shows the fewest moves that solve it, the red car's last \
                     one included. In the answers, B→2 means that car B goes two cells to the right.",
                    "Un movimiento desliza un coche cualquier distancia. Cada puzle indica el mínimo de movimientos, incluido el \
                     último del coche rojo. En las soluciones, B→2 significa que el coche B va dos casillas a la derecha."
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
