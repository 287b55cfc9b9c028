//! Facts that an app needs before it has loaded an engine, such as those of its menus.

use cacumen_core::{Control, Lang};
use cacumen_sudoku::{GenerateOptions, Grid, LevelChoice, Size, Technique, Variant};
use serde_json::{Value, json};

fn constant(name: &str, doc: &str, kind: &str, value: Value) -> Value {
    json!({ "name": name, "doc": doc, "type": kind, "value": value })
}

/// For each variant, the sizes that pass `test`.
fn sizes_by_variant(test: impl Fn(Variant, Size) -> bool) -> Value {
    let sizes = |variant| Vec::from_iter(Size::ALL.iter().filter(|&&size| test(variant, size)));
    Variant::ALL.iter().map(|&variant| (variant.name(), json!(sizes(variant)))).collect()
}

fn titles() -> Value {
    let in_each = |variant: Variant| -> Value {
        Lang::ALL.iter().map(|&lang| (lang.name(), variant.title(lang))).collect()
    };
    Variant::ALL.iter().map(|&variant| (variant.name(), in_each(variant))).collect()
}

fn variants_that(test: fn(Variant) -> bool) -> Value {
    json!(Vec::from_iter(Variant::ALL.iter().filter(|&&variant| test(variant))))
}

fn is_generated(variant: Variant, size: Size) -> bool {
    let options = GenerateOptions::new().variant([variant]).size(size).level(LevelChoice::Any);
    // Some rules leave a small grid no solution at all, which only trying shows.
    let tries = u64::from(size.side() <= 6);
    let made = cacumen_sudoku::generate(&options, "", tries, &Control::new());
    made.is_ok_and(|mut puzzles| puzzles.all(|puzzle| puzzle.is_ok()))
}

/// The constants of `cacumen/sudoku`, each with its type in TypeScript.
pub(crate) fn sudoku() -> Value {
    let largest = Grid::from_digits(&[0; 256]).expect("a 16×16 may be empty");
    let symbols: String = (0..=16).map(|digit| largest.symbol(digit)).collect();
    let unmarked = Vec::from_iter(Technique::ALL.iter().filter(|it| !it.needs_marks()));
    let by_variant = "Readonly<Record<Variant, readonly Size[]>>";
    json!([
        constant("SIZES", "The sizes of grid.", "readonly Size[]", json!(Size::ALL)),
        constant("SYMBOLS", "How a line writes a blank, and each digit.", "string", json!(symbols)),
        constant("VARIANTS", "The further rules.", "readonly Variant[]", json!(Variant::ALL)),
        constant(
            "VARIANT_TITLES",
            "The name of each rule as a heading, in each language.",
            "Readonly<Record<Variant, Readonly<Record<Lang, string>>>>",
            titles(),
        ),
        constant(
            "VARIANTS_EVERYWHERE",
            "The rules that hold all over a grid, so that their names say all of them.",
            "readonly Variant[]",
            variants_that(Variant::holds_everywhere),
        ),
        constant(
            "VARIANTS_OF_NUMBERS",
            "The rules that ask how large digits are, so that shapes cannot stand for those.",
            "readonly Variant[]",
            variants_that(Variant::needs_numbers),
        ),
        constant(
            "VARIANT_SIZES",
            "The sizes that can have each rule.",
            by_variant,
            sizes_by_variant(Variant::fits),
        ),
        constant(
            "GENERATED_SIZES",
            "The sizes at which each rule is generated.",
            by_variant,
            sizes_by_variant(is_generated),
        ),
        constant(
            "TECHNIQUES_WITHOUT_MARKS",
            "The techniques that can be followed with no pencil marks.",
            "readonly Technique[]",
            json!(unmarked),
        ),
    ])
}
