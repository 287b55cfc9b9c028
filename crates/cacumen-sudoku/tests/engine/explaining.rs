//! Steps and hints.

use crate::support::*;
use cacumen_sudoku::*;

const PUZZLE: &str =
    ".8......6......5...5...4..33.....9...4.8.1.3.5.937.8..........8....3.7..7.6...149";

fn with_digit(text: &str, cell: usize, digit: &str) -> Grid {
    format!("{}{digit}{}", &text[..cell], &text[cell + 1..]).parse().unwrap()
}

fn places(cells: &[Cell]) -> Vec<(u8, u8)> {
    cells.iter().map(|cell| (cell.row, cell.col)).collect()
}

#[test]
fn steps_finish_every_size_and_agree_with_the_rating() {
    for (side, n) in [(4, 10), (6, 100), (8, 50), (9, 300), (12, 2), (16, 1)] {
        for made in made(&any_of_size(side), "steps", n) {
            let hardest = assert_finished_by_logic(made.puzzle()).unwrap();
            assert!(
                hardest == made.hardest() || hardest.min(made.hardest()).level() == Level::Extreme
            );
        }
    }
}

#[test]
fn every_technique_is_sound_even_when_simpler_steps_exist() {
    for (side, n) in [(6, 15), (8, 3), (9, 6)] {
        for made in made(&any_of_size(side), "sound", n) {
            for &technique in Technique::ALL {
                let options = HintOptions::new()
                    .technique(technique)
                    .all(technique != Technique::Aic)
                    .lang(Lang::Es);
                hinted(made.puzzle(), &options)
                    .steps
                    .iter()
                    .for_each(|step| assert_sound(step, made.solution()));
            }
        }
    }
}

#[test]
fn following_hints_finishes_a_puzzle_without_pencil_marks() {
    let made = &made(&GenerateOptions::new().level(Level::Extreme), "follow", 1)[0];
    let mut digits = made.puzzle().clues().digits().to_vec();
    while digits.contains(&0) {
        let help = hinted(
            made.puzzle(),
            &HintOptions::new().position(Grid::from_digits(&digits).unwrap()),
        );
        let placed = help.steps.last().unwrap().placements[0];
        digits[index(Size::CLASSIC, placed.row, placed.col)] = placed.digit;
    }
    assert_eq!(digits, made.solution().digits());
}

#[test]
fn a_hint_reveals_by_degrees() {
    let at = |reveal| {
        hinted(&PUZZLE.parse().unwrap(), &HintOptions::new().reveal(reveal)).steps.remove(0)
    };
    let [region, technique, reason, all] =
        [Reveal::Region, Reveal::Technique, Reveal::Reason, Reveal::Move].map(at);
    assert_eq!((region.technique, technique.technique), (None, Some(Technique::HiddenSingle)));
    assert!([&region, &technique, &reason].iter().all(|step| step.placements.is_empty()
        && step.cells.is_empty()
        && step.units == all.units));
    assert!(all.text.starts_with(&reason.text) && all.placements.len() == 1);
}

#[test]
fn mistakes_come_first() {
    let puzzle: Puzzle = PUZZLE.parse().unwrap();
    // The solution starts 9, 8, 2.
    let mut marks = puzzle.candidates();
    marks[2] &= !0b10;
    let played =
        puzzle.with_position(&with_digit(PUZZLE, 0, "1")).unwrap().with_marks(&marks).unwrap();
    let help = hinted(&played, &HintOptions::new());
    assert_eq!((places(&help.mistakes), help.steps.len()), (vec![(1, 1), (1, 3)], 0));
    assert_eq!(
        help.text,
        "There is a wrong digit in r1c1. The true digit is missing from the pencil marks of r1c3."
    );
}

#[test]
fn a_bad_grid_is_diagnosed() {
    let help = |grid: Grid| hinted(&grid.into(), &HintOptions::new());
    assert_eq!(places(&help(with_digit(PUZZLE, 0, "6")).clashes), [(1, 1), (1, 9)]);

    let broken = with_digit(PUZZLE, 0, "1");
    let mut core = [0; 81];
    for cell in
        help(broken.clone()).clashes.iter().map(|cell| index(Size::CLASSIC, cell.row, cell.col))
    {
        core[cell] = broken.digits()[cell];
    }
    assert!(
        core[0] == 1 && solved(&Grid::from_digits(&core).unwrap().into()).status == Status::None
    );

    let loose = help(with_digit(PUZZLE, 1, "."));
    let [first, second] = &loose.solutions[..] else { panic!("{loose:?}") };
    let differing = (0..81).filter(|&cell| first.digits()[cell] != second.digits()[cell]).count();
    assert!(differing >= 4 && differing == loose.differences.len());
}
