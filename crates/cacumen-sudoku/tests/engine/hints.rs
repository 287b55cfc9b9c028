//! A hint is one path, revealed by degrees; and positions to practise on.

use crate::support::*;
use cacumen_sudoku::*;

const DEGREES: [Reveal; 4] = [Reveal::Region, Reveal::Technique, Reveal::Reason, Reveal::Move];

/// The hint with its move, once each lesser degree is seen to be part of it.
fn agreed_hint(played: &Puzzle) -> Hint {
    let [region, technique, reason, whole] =
        DEGREES.map(|reveal| hinted(played, &HintOptions::new().reveal(reveal)));
    let first = &whole.steps[0];
    assert_eq!((region.key, technique.key, reason.key), (None, whole.key, whole.key));
    assert!(whole.steps.iter().all(|step| step.technique <= whole.key));
    assert_eq!(region.steps[0].units, technique.steps[0].units);
    assert!(first.units.is_empty() || first.units[0] == region.steps[0].units[0]);
    assert_eq!([technique.steps[0].technique, reason.steps[0].technique], [first.technique; 2]);
    assert!(first.lines.starts_with(&reason.steps[0].lines) && reason.steps[0].lines.len() > 1);
    whole
}

/// Follows the hints of 100 puzzles of a level to their end.
fn follow(level: Level, has_marks: bool) {
    for made in made(&GenerateOptions::new().level(level), "degrees", 100) {
        let mut played = made.puzzle().clone();
        if has_marks {
            played = played.clone().with_marks(&played.candidates()).unwrap();
        }
        while played.position() != made.solution() {
            let hint = agreed_hint(&played);
            let step = hint.steps.last().unwrap();
            assert!(
                has_marks
                    || hint.key == hint.steps.iter().map(|step| step.technique).max().unwrap()
            );
            let mut digits = played.position().digits().to_vec();
            let mut marks = played.candidates();
            step.placements
                .iter()
                .for_each(|c| digits[index(Size::CLASSIC, c.row, c.col)] = c.digit);
            step.eliminations
                .iter()
                .for_each(|c| marks[index(Size::CLASSIC, c.row, c.col)] &= !(1 << (c.digit - 1)));
            played = played.with_position(&Grid::from_digits(&digits).unwrap()).unwrap();
            if has_marks {
                played = played.with_marks(&marks).unwrap();
            }
        }
    }
}

#[test]
fn every_degree_agrees_without_marks() {
    Level::ALL.iter().for_each(|&level| follow(level, false));
}

#[test]
fn every_degree_agrees_with_marks() {
    Level::ALL.iter().for_each(|&level| follow(level, true));
}

#[test]
fn a_detour_is_cut_at_every_degree() {
    let puzzle =
        ".81..6..5.64785.197953...8.526138....17.52..8.386.75211795638428532..1..6428...53";
    assert_eq!(agreed_hint(&puzzle.parse().unwrap()).steps[0].technique, Some(Technique::WWing));
}

#[test]
fn a_long_hint_is_taken_one_step_at_a_time() {
    let puzzle: Puzzle =
        "........9...9.7.1.793...658..7..349..68...52...42..8..581..4962.3.6.5....7......5"
            .parse()
            .unwrap();
    let whole = hinted(&puzzle, &HintOptions::new());
    assert!(whole.steps.len() > 1 && whole.step_count == Some(whole.steps.len()));
    for (step, number) in whole.steps.iter().zip(1..) {
        let alone = hinted(&puzzle, &HintOptions::new().step(number)).steps.remove(0);
        assert_eq!(alone.lines, step.lines);
        crate::reader::check(&alone);
    }
    for number in [0, whole.steps.len() as u32 + 1] {
        let refused = hint(&puzzle, &HintOptions::new().step(number), &Control::new());
        assert_eq!(refused.unwrap_err().code(), ErrorCode::BadOption);
    }
}

fn hint_from(puzzle: &Grid, position: &Grid, marks: &str) -> Step {
    let options =
        HintOptions::new().position(position.clone()).marks(marks.parse::<Puzzle>().unwrap());
    hinted(&puzzle.clone().into(), &options).steps.remove(0)
}

#[test]
fn the_position_and_marks_of_a_step_give_it_again() {
    for side in [4, 6, 9, 12] {
        let made = &made(&any_of_size(side), "again", 1)[0];
        for step in steps(made.puzzle(), &StepsOptions::new().positions(true), &Control::new())
            .unwrap()
            .steps
        {
            let position = step.position.as_ref().unwrap();
            let marks = step.marks.as_ref().unwrap();
            assert_eq!(hint_from(made.puzzle().clues(), position, marks).text, step.text);
        }
    }
}

#[test]
fn each_position_to_practise_needs_its_technique_and_reads_true() {
    for &technique in Technique::ALL.iter().filter(|rung| rung.variant().is_none()) {
        let batch = |lang| {
            let options = PracticeOptions::new().technique(technique).lang(lang);
            practice(&options, "all", 12, &Control::new()).unwrap().map(Result::unwrap)
        };
        for made in batch(Lang::En) {
            assert_eq!(made.step.technique, Some(technique));
            assert_eq!(hint_from(&made.puzzle, &made.position, &made.marks).text, made.step.text);
            crate::reader::check(&made.step);
        }
        batch(Lang::En).chain(batch(Lang::Es)).for_each(|made| assert_short_lines(&made.step));
    }
}

#[test]
fn notation_is_what_forums_write() {
    let cases = [
        (
            Technique::XyWing,
            "....1.9...78629.1419.5.327.8659314279.7.....1.13..5869.3219.7.5781452693..93..1.2",
            "(7=8)r1c4-(8=4)r3c5-(4=7)r6c5 => r6c4<>7",
        ),
        (
            Technique::AlsXz,
            "...1...4..4..7.1....8.4..76426783..17315964285894217638.4...23...5.3..14.9...4...",
            "(2=3)r2c3-(3=2)r128c1 => r3c1<>2",
        ),
        (
            Technique::XWing,
            "....8..67756.238.1184..62.356123478984..6..32...8..6.4613547928498612375275398..6",
            "(5)r15\\c67 => r6c6<>5",
        ),
    ];
    for (technique, puzzle, notation) in cases {
        let hint = hinted(&puzzle.parse().unwrap(), &HintOptions::new().technique(technique));
        assert_eq!(hint.steps[0].notation.as_deref(), Some(notation));
    }
}

#[test]
fn a_killers_hint_has_no_step_that_its_digit_does_not_need() {
    // The cage of 30 at r5c6 is the easiest step, but r5c7 follows without it.
    let cages = "21:r1c1r1c2r1c3r2c1/15:r1c4r1c5r2c3r2c4/30:r1c6r2c5r2c6r3c5r3c6/11:r1c7r2c7/\
        11:r1c8r1c9/11:r2c2r3c2/16:r2c8r3c7r3c8r4c7/21:r2c9r3c9r4c8r4c9/13:r3c1r4c1/\
        16:r3c3r4c2r4c3/20:r3c4r4c4r5c3r5c4/23:r4c5r4c6r5c5r6c4r6c5/7:r5c1r5c2/\
        30:r5c6r5c7r6c6r7c6/8:r5c8r5c9/17:r6c1r6c2r7c1r8c1/14:r6c3r7c2r7c3r8c2/10:r6c7r6c8r7c7/\
        14:r6c9r7c9/30:r7c4r7c5r8c4r8c5r9c4/8:r7c8r8c8/17:r8c3r9c3/14:r8c6r8c7r9c5r9c6/\
        20:r8c9r9c7r9c8r9c9/8:r9c1r9c2";
    let puzzle: Puzzle = format!("{}+cages={cages}", ".".repeat(81)).parse().unwrap();
    let hint = hinted(&puzzle, &HintOptions::new());
    assert!(hint.step_count == Some(3) && !hint.text.contains("adds up to 30"), "{}", hint.text);
    for number in 1..=3 {
        crate::reader::check(&hinted(&puzzle, &HintOptions::new().step(number)).steps[0]);
    }
}
