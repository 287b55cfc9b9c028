//! Steps and hints, against brute force.

use crate::reference::{Clue, Game, game, lines, pick};
use cacumen_bulls::*;
use cacumen_core::Seed;

const LOCK: &str = "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1";

fn agrees(code: &str, step: &Step) -> bool {
    let fits = |(symbol, allowed): (char, &Vec<String>)| {
        allowed.iter().any(|name| name.starts_with(symbol))
    };
    code.chars().zip(&step.positions).all(fits)
        && step.present.iter().all(|symbol| code.contains(symbol))
}

/// Fails unless each step follows from its clues and the notes before it, and from no fewer, and
/// the last leaves the answer. Gives the steps.
fn checked_steps(game: Game, codes: &[String], clues: &[Clue]) -> Vec<Step> {
    let found =
        steps(&lines(clues), &StepsOptions::new().rules(game.options()), &Control::new()).unwrap();
    let fitted =
        |code: &String| clues.iter().map(|clue| game.holds(code, clue)).collect::<Vec<_>>();
    let mut open: Vec<(&String, Vec<bool>)> =
        codes.iter().map(|code| (code, fitted(code))).collect();
    for step in &found.steps {
        let follows = |spared: usize| {
            let used =
                |fits: &[bool]| step.clues.iter().all(|&clue| clue == spared || fits[clue - 1]);
            open.iter().all(|(code, fits)| !used(fits) || agrees(code, step))
        };
        assert!(
            follows(0) && !step.clues.iter().any(|&clue| follows(clue)),
            "{clues:?}\n{}",
            step.text
        );
        assert!(!step.clues.is_empty() && step.lines[0].depth == 0);
        open.retain(|(code, _)| agrees(code, step));
    }
    assert_eq!(open.iter().map(|entry| entry.0).collect::<Vec<_>>(), [&found.answer.unwrap()]);
    found.steps
}

fn explain_riddles(level: Level, widest: std::ops::RangeInclusive<usize>) {
    let game = game(4, "0123456789", false);
    let codes = game.codes();
    for riddle in
        generate(&GenerateOptions::new().level(level), "explained", 1000, &Control::new()).unwrap()
    {
        let clue = |row: &Row| (row.guess.concat(), Some(row.bulls.into()), Some(row.cows.into()));
        let clues: Vec<Clue> = riddle.unwrap().rows.iter().map(clue).collect();
        let steps = checked_steps(game, &codes, &clues);
        assert!(
            widest.contains(&steps.iter().map(|step| step.clues.len()).max().unwrap()),
            "{clues:?}"
        );
        for step in &steps {
            assert!(!step.text.contains("Only these codes"), "no argument for {clues:?}");
            let named = |clue: &usize| step.text.contains(&format!("lue {clue} "));
            assert!(step.clues.iter().all(named), "{}", step.text);
        }
    }
}

#[test]
fn easy_riddles_take_one_clue_at_a_time() {
    explain_riddles(Level::Easy, 1..=1);
}

#[test]
fn easy_riddles_are_told_briefly_and_with_no_supposition() {
    for (length, count) in [(2, 200), (3, 1000), (4, 300), (5, 30)] {
        let options =
            GenerateOptions::new().level(Level::Easy).rules(RulesOptions::new().length(length));
        for riddle in generate(&options, "direct", count, &Control::new()).unwrap() {
            let riddle = riddle.unwrap();
            let steps = riddle.steps(&StepsOptions::new(), &Control::new()).unwrap().steps;
            let lines: Vec<&Line> = steps.iter().flat_map(|step| &step.lines).collect();
            let is_direct = lines.iter().all(|line| line.depth == 0);
            assert!(is_direct && lines.len() <= 30, "{:?}", riddle.clues);
        }
    }
}

#[test]
fn a_clue_with_too_many_ways_is_told_by_its_digits_alone() {
    let clues = "78601 0 3\n60824 0 3\n53179 2 0\n07453 0 1\n83257 0 1";
    let steps = steps(clues, &StepsOptions::new(), &Control::new()).unwrap().steps;
    assert!(steps.iter().any(|step| step.text.contains("in some order")));
    assert!(steps.iter().flat_map(|step| &step.lines).all(|line| line.depth == 0));
}

#[test]
fn medium_riddles_take_two() {
    explain_riddles(Level::Medium, 2..=2);
}

#[test]
fn hard_riddles_take_more() {
    explain_riddles(Level::Hard, 3..=usize::MAX);
}

#[test]
fn every_kind_of_game_is_explained() {
    let mut stream = Seed::from_text("any game").stream();
    for _ in 0..300 {
        let game = Game::random(&mut stream, &["012", "01234", "abcdef"], 4);
        let codes = game.codes();
        let mut clues = Vec::new();
        let secret = pick(&codes, &mut stream);
        while game.candidates(&clues).len() > 1 || clues.is_empty() {
            let guess = pick(&Game { repeats: true, ..game }.codes(), &mut stream);
            let (bulls, cows) = game.score(&secret, &guess);
            clues.push((guess, Some(bulls), Some(cows).filter(|_| stream.below(5) > 0)));
        }
        checked_steps(game, &codes, &clues);
    }
}

#[test]
fn a_word_game_is_explained_by_its_list() {
    let words = ["casa", "cosa", "masa", "mesa", "misa", "rosa", "risa"].map(String::from).to_vec();
    let options = StepsOptions::new().rules(RulesOptions::new().words(words));
    let found = steps("casa 2 0\nmesa 2 0\nrisa 3 0", &options, &Control::new()).unwrap();
    assert_eq!(found.answer.as_deref(), Some("rosa"));
    assert!(found.steps.last().unwrap().text.ends_with("The code is rosa."));
}

#[test]
fn a_hint_reveals_any_step_by_degrees() {
    let all = steps(LOCK, &StepsOptions::new(), &Control::new()).unwrap().steps;
    let at =
        |step, reveal| hint(LOCK, &HintOptions::new().step(step).reveal(reveal), &Control::new());
    for (step, number) in all.iter().zip(1..) {
        let [clues, reason, whole] = [Reveal::Clues, Reveal::Reason, Reveal::Move]
            .map(|reveal| at(number, reveal).unwrap().steps.remove(0));
        assert_eq!((&whole, &clues.clues, &reason.clues), (step, &step.clues, &step.clues));
        assert!(
            whole.text.starts_with(&reason.text)
                && reason.positions.is_empty()
                && clues.text.starts_with("Look at")
        );
    }
    assert_eq!(at(all.len() as u32 + 1, Reveal::Move).unwrap_err().code(), ErrorCode::BadOption);
}

#[test]
fn with_several_codes_a_hint_says_what_is_certain() {
    let found = hint("738 0 0\n123 0 2", &HintOptions::new(), &Control::new()).unwrap();
    assert_eq!(
        (found.count, found.present, found.steps.len()),
        (15, vec!["1".to_owned(), "2".to_owned()], 0)
    );
    assert!(
        found.text.contains("1 and 2 are in the code, and 3, 7 and 8 are not in the code"),
        "{}",
        found.text
    );
}

#[test]
fn a_guess_is_weighed() {
    let options = SolveOptions::new().rules(RulesOptions::new().preset(Preset::Mastermind));
    let merit = Puzzle::parse("", &options).unwrap().merit("1122", Lang::En, &Control::new());
    assert!(
        merit
            .unwrap()
            .unwrap()
            .starts_with("1122 splits the 1296 codes among 13 replies, and leaves at most 256")
    );
}
