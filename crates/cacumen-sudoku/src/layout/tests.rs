use super::*;
use cacumen_core::Lang;

fn blank(rules: &str) -> Puzzle {
    format!("{}{rules}", ".".repeat(81)).parse().unwrap()
}

#[test]
fn a_caption_says_what_a_figure_shows() {
    let rules = "+odd=r1c1r5c5r9c9+greater=r1c2r1c1+thermo=r3c3r3c2r4c1+quad=12:r7c7+sandwich=5:c2";
    let drawn = layout(&blank(rules));
    let captions = Vec::from_iter(drawn.figures.iter().map(|it| it.caption(Lang::En)));
    let expected = [
        "the odd mark: r1c1 r5c5 r9c9",
        "r1c2 is marked as greater than r1c1.",
        "the thermometer: r3c3 r3c2 r4c1",
        "the quadruple (1 2): r7c7 r7c8 r8c7 r8c8",
        "the sandwich of column 2: 5",
    ];
    assert_eq!(captions, expected);
    assert!(drawn.margins[0] > 0 && drawn.margins[1..] == [0, 0, 0]);
}

#[test]
fn a_rule_with_no_marks_ties_a_cell_to_others() {
    let tied = |rules| {
        let cells = layout(&blank(rules)).tied_to(Cell { row: 1, col: 1 });
        Vec::from_iter(cells.iter().map(|cell| (cell.row, cell.col)))
    };
    assert_eq!(tied("+anti-knight"), [(2, 3), (3, 2)]);
    assert_eq!(tied("+non-consecutive"), [(1, 2), (2, 1)]);
    assert_eq!(tied(""), []);
}

#[test]
fn a_sketch_keeps_the_figures_of_the_variants_that_it_is_given() {
    let puzzle = blank("+cages=3:r1c1r1c2+anti-king+non-xv+thermo=r3c3r3c2+arrow=r5c5r5c6r5c7");
    let wanted = [Variant::Killer, Variant::AntiKing, Variant::Xv, Variant::Thermo];
    let options = SketchOptions::new().variant(wanted).cages([vec![4, 0, 1]]);
    let drawn = options.over(puzzle.clues()).unwrap();
    assert_eq!(drawn.rules, "+cages=4:r1c1r1c2+anti-king+non-xv+thermo=r3c3r3c2");
    assert!(options.size(Size::new(6).unwrap()).over(puzzle.clues()).is_err());
}
