//! Clues that give only the bulls, or only the total.

use crate::reference::{Game, pick};
use cacumen_bulls::*;
use cacumen_core::{Seed, Stream};

fn bulls(secret: &[u8], guess: &[u8]) -> usize {
    secret.iter().zip(guess).filter(|(a, b)| a == b).count()
}

/// A secret of the first `symbols` digits, and random guesses with their bulls.
fn puzzle(
    stream: &mut Stream,
    length: usize,
    symbols: u32,
    clues: usize,
) -> (String, Vec<(String, usize)>) {
    let mut draw = || (0..length).map(|_| stream.below(symbols).to_string()).collect::<String>();
    let secret = draw();
    let guesses = (0..clues).map(|_| draw());
    let clues =
        guesses.map(|guess| (guess.clone(), bulls(secret.as_bytes(), guess.as_bytes()))).collect();
    (secret, clues)
}

fn solved(clues: &[(String, usize)], symbols: &str) -> Solution {
    let text: String = clues.iter().map(|(guess, bulls)| format!("{guess} {bulls} ?\n")).collect();
    let options = SolveOptions::new().rules(RulesOptions::new().symbols(symbols).repeats(true));
    solve(&text, &options.all(true).method(Method::Simple), &Control::new()).unwrap()
}

#[test]
fn twenty_long_codes_are_solved_from_bulls_alone() {
    let mut stream = Seed::from_text("number mind").stream();
    for _ in 0..20 {
        let (secret, clues) = puzzle(&mut stream, 16, 10, 24);
        let found = solved(&clues, "0-9");
        assert!(found.exact && found.candidates.contains(&secret));
        for code in &found.candidates {
            assert!(
                clues
                    .iter()
                    .all(|(guess, count)| bulls(code.as_bytes(), guess.as_bytes()) == *count)
            );
        }
    }
}

/// A clue that says nothing hands the same puzzle to the search by running counts.
#[test]
fn both_searches_find_the_same_codes() {
    let mut stream = Seed::from_text("bulls alone").stream();
    for round in 0..40 {
        let (length, symbols, digits) = [(7, 10, "0-9"), (11, 4, "0-3"), (14, 3, "0-2")][round % 3];
        let (secret, clues) = puzzle(&mut stream, length, symbols, 8 + round / 3);
        let text: String =
            clues.iter().map(|(guess, bulls)| format!("{guess} {bulls} ?\n")).collect();
        let options = SolveOptions::new().rules(RulesOptions::new().symbols(digits).repeats(true));
        let options = options.all(true).method(Method::Simple);
        let counted = solve(&format!("{text}{secret} ? ?"), &options, &Control::new()).unwrap();
        assert_eq!(solved(&clues, digits).candidates, counted.candidates);
    }
}

#[test]
fn totals_are_solved_like_brute_force() {
    let mut stream = Seed::from_text("jotto").stream();
    let control = Control::new();
    for _ in 0..200 {
        let game = Game::random(&mut stream, &["012", "01234", "abcdef"], 4);
        let mut left = game.codes();
        let mut text = String::new();
        let secret = pick(&left, &mut stream);
        for notation in ["total N", "N in common", "N en total"] {
            let guess = pick(&Game { repeats: true, ..game }.codes(), &mut stream);
            let total = |code: &str| game.score(code, &guess).0 + game.score(code, &guess).1;
            left.retain(|code| total(code) == total(&secret));
            text += &format!("{guess} {}\n", notation.replace('N', &total(&secret).to_string()));
        }
        let options = SolveOptions::new().rules(game.options()).all(true);
        assert_eq!(solve(&text, &options, &control).unwrap().candidates, left, "{game:?} {text}");
    }
}

#[test]
fn a_mistyped_total_is_corrected_to_a_total() {
    let found = solve("123 3 0\n345 total 2", &SolveOptions::new(), &Control::new()).unwrap();
    assert!(found.diagnosis.unwrap().corrections.iter().any(|fix| fix.clue == "345 total 1"));
}
