//! The rules of a puzzle, in words.

use crate::{Size, Variant};
use cacumen_core::{Lang, say};

/// What a variant adds to the rule of rows, columns and boxes.
fn further(variant: Variant, lang: Lang) -> &'static str {
    match variant {
        Variant::Diagonal => {
            lang.pick(" So does each long diagonal.", " Cada diagonal larga, también.")
        }
        Variant::Windoku => {
            lang.pick(" So does each shaded window.", " Cada ventana sombreada, también.")
        }
        Variant::Jigsaw => "",
        Variant::Killer => lang.pick(
            " The digits of a dashed cage differ, and add up to its number.",
            " Las cifras de una jaula de trazos son distintas y suman su número.",
        ),
    }
}

fn digits(size: Size, lang: Lang) -> String {
    match size.side() {
        12 => say!(lang, "1 to 9 and A to C", "del 1 al 9 y de la A a la C"),
        16 => say!(lang, "1 to 9 and A to G", "del 1 al 9 y de la A a la G"),
        side => say!(lang, "1 to {side}", "las cifras del 1 al {side}"),
    }
}

/// What a player must know to begin. `symbols` names what the cells hold, if that is not digits.
pub fn task(size: Size, variant: &[Variant], symbols: Option<&str>, lang: Lang) -> String {
    let symbols = symbols.map_or_else(|| digits(size, lang), str::to_owned);
    let block = if variant.contains(&Variant::Jigsaw) {
        lang.pick("outlined region", "región marcada")
    } else {
        lang.pick("box", "caja")
    };
    let more: String = variant.iter().map(|&variant| further(variant, lang)).collect();
    say!(
        lang,
        "Each row, column and {block} holds {symbols}, once each.{more}",
        "Cada fila, columna y {block} lleva {symbols}, sin repetir.{more}"
    )
}
