//! The further rules of Sudoku, in pictures and in books.

use crate::pdf::{run_in, succeed, texts};
use std::fs;

const KNIGHT: &str = "move apart differ.";
const THERMO: &str = "The digits of a thermometer rise from its bulb.";

#[test]
fn a_picture_has_a_variants_figures_and_its_rules_in_either_language() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |rules: &str, lang: &str| {
        fs::write(folder.path().join("in.txt"), ".".repeat(36) + rules).unwrap();
        succeed(folder.path(), &format!("sudoku draw in.txt -o out.svg --lang {lang}"));
        fs::read_to_string(folder.path().join("out.svg")).unwrap()
    };
    let rules = "+anti-knight+thermo=r1c1r1c2+sandwich=14:r2";
    let picture = draw(rules, "en");
    assert_eq!(picture.matches("stroke-linecap=\"round\"").count(), 1);
    assert!(picture.contains(">14<") && picture.contains("knight"));
    assert!(draw(rules, "es").contains("caballo"));
    assert!(!draw("", "en").contains("Each row"));
}

#[test]
fn a_book_has_each_puzzles_further_rules_below_it() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let make = |variant: &str| {
        succeed(folder, &format!("sudoku generate --size 6 --level easy --seed a{variant}"))
    };
    let list = ["", " --variant anti-knight", " --variant thermo"].map(make).concat();
    fs::write(folder.join("list.txt"), list).unwrap();
    for form in ["", " --worksheet"] {
        succeed(folder, &format!("book sudoku --from list.txt --per-page 4 -o book.pdf{form}"));
        let pages = texts(folder, "book.pdf");
        let puzzles = pages.iter().rfind(|page| page.contains(KNIGHT)).unwrap();
        assert_eq!([KNIGHT, THERMO].map(|rule| puzzles.matches(rule).count()), [1, 1]);
        assert!(!puzzles.contains("How to play"), "{puzzles}");
    }
}

#[test]
fn a_mixed_book_names_and_teaches_any_variant() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    succeed(folder, "book mixed --puzzles anti-knight,thermo -n 2 --level easy --seed a -o b.pdf");
    let text = texts(folder, "b.pdf").join(" ");
    for words in ["Sudoku: Anti-knight", "to which the rule ties it", "Look at the thermometer"] {
        assert!(text.contains(words), "{words}");
    }
}

#[test]
fn shapes_stand_for_digits_unless_a_rule_needs_numbers() {
    let folder = tempfile::tempdir().unwrap();
    let status = |variant: &str| {
        let args = format!("book sudoku --size 6 -n 1 --level easy --shapes --variant {variant}");
        run_in(folder.path(), &format!("{args} --seed a -o {variant}.pdf")).status
    };
    assert_eq!(["anti-king", "thermo"].map(status), [0, 2]);
}
