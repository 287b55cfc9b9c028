//! What hints and verdicts say of the further rules.

use super::{blank, variants};
use crate::support::*;
use cacumen_sudoku::*;

fn first_step(line: &str, technique: Technique, lang: Lang) -> String {
    let options = HintOptions::new().technique(technique).lang(lang);
    hinted(&line.parse().unwrap(), &options).steps[0].text.clone()
}

const THERMOS: &str = ".4.....1.2.......6.............................................9.......2.1.....9.+thermo=r9c4r8c3r7c2r6c1r5c2r4c3/r4c1r3c2r2c3r1c4r2c5r3c6/r1c6r2c7r3c8r4c9r5c8r6c7/r6c9r7c8r8c7r9c6r8c5r7c4";
const WHISPERS: &str = "....1.....5.........................6.......9...........3.............3.5...3....+whisper=r8c1r7c1r7c2r8c3r9c3r9c2/r9c6r8c7r7c7r7c8r6c9r5c8/r6c3r5c2r4c3r3c4r2c5r1c6r1c7r2c8r3c8r4c7r5c6r6c6r7c6r8c5r7c4/r4c5r4c6r3c7";

#[test]
fn reasons_are_those_that_people_give() {
    assert!(
        first_step(THERMOS, Technique::Thermo, Lang::En)
            .contains("r2c3 is at most 6, since 3 cells must rise after it.")
    );
    assert!(
        first_step(WHISPERS, Technique::Whisper, Lang::En).contains("so the line never holds 5.")
    );
    assert!(first_step(WHISPERS, Technique::Whisper, Lang::Es).contains("la línea nunca lleva 5."));
}

#[test]
fn every_instance_of_every_technique_is_sound_on_the_way() {
    let is_dear =
        |rung: &Technique| (Technique::AlsXyWing..=Technique::ForcingChain).contains(rung);
    for variant in variants() {
        let made =
            &made(&GenerateOptions::new().variant([variant]).level(Level::Hard), "sound", 1)[0];
        let steps =
            steps(made.puzzle(), &StepsOptions::new().positions(true), &Control::new()).unwrap();
        for step in steps.steps.iter().step_by(40) {
            for &technique in Technique::ALL.iter().filter(|rung| !is_dear(rung)) {
                let options = HintOptions::new().technique(technique).all(true).lang(Lang::Es);
                for found in hinted(step.before().unwrap(), &options).steps {
                    assert_sound(&found, made.solution());
                    assert!(found.lines.len() > 2, "{}", found.text);
                }
            }
        }
    }
}

#[test]
fn a_player_without_marks_is_led_to_a_digit() {
    for variant in variants() {
        let made =
            &made(&GenerateOptions::new().variant([variant]).level(Level::Hard), "led", 1)[0];
        let steps = hinted(made.puzzle(), &HintOptions::new()).steps;
        steps.iter().for_each(|step| assert_sound(step, made.solution()));
        assert_eq!(steps[steps.len() - 1].placements.len(), 1);
    }
}

#[test]
fn a_verdict_names_the_rule_that_an_answer_breaks() {
    let verdict = |rules: &str| {
        let puzzle = blank(4, rules).parse().unwrap();
        check(&puzzle, "1234341221434321", &CheckOptions::new(), &Control::new()).unwrap().text
    };
    assert_eq!(
        verdict("+anti-knight"),
        "Cells a knight's move apart differ. But the digit 1 is in r1c1 and r2c3."
    );
    assert_eq!(
        verdict("+white=r2c2r2c3"),
        "Across a white dot, r2c2 differs by 1 from r2c3. That fails with 4 in r2c2 and 1 in r2c3."
    );
}

#[test]
fn a_conflict_marks_only_the_digits_that_break_the_rule() {
    let conflicts = |line: &str| {
        Vec::from_iter(layout(&line.parse().unwrap()).conflicts.iter().map(|it| (it.row, it.col)))
    };
    assert_eq!(conflicts("3...............+thermo=r1c1r1c2r1c3"), [(1, 1)]);
    assert_eq!(conflicts("1234............+odd=r1c1r1c2r1c3r1c4"), [(1, 2), (1, 4)]);
    assert_eq!(conflicts("231.............+greater=r1c1r1c2/r1c2r1c3"), [(1, 1), (1, 2)]);
}
