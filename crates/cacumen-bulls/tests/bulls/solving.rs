use crate::reference::{Clue, Game, game, lines, pick};
use cacumen_bulls::{
    Change, Control, Method, RateOptions, RulesOptions, SecretOptions, Solution, SolveOptions,
};
use cacumen_core::{Seed, Stream};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

fn solve(game: Game, clues: &[Clue], options: SolveOptions) -> Solution {
    cacumen_bulls::solve(&lines(clues), &options.rules(game.options()), &Control::new()).unwrap()
}

fn any_code(game: Game, stream: &mut Stream) -> String {
    (0..game.length).map(|_| char::from(pick(game.symbols.as_bytes(), stream))).collect()
}

fn true_clue(game: Game, secret: &str, stream: &mut Stream) -> Clue {
    let guess = any_code(game, stream);
    let (bulls, cows) = game.score(secret, &guess);
    (guess, Some(bulls), Some(cows))
}

#[test]
fn candidates_suspects_and_next_guesses_agree_with_brute_force() {
    type Cost = fn(&[usize]) -> i64;
    let methods: [(Method, Cost); 3] = [
        (Method::Knuth, |sizes| *sizes.iter().max().unwrap() as i64),
        (Method::Parts, |sizes| -(sizes.len() as i64)),
        (Method::Expected, |sizes| sizes.iter().map(|size| (size * size) as i64).sum()),
    ];
    let mut stream = Seed::from_text("solve").stream();
    for round in 0..400 {
        let game = Game::random(&mut stream, &["01", "0123", "01234"], 4);
        let secret = pick(&game.codes(), &mut stream);
        let mut clues = Vec::new();
        for _ in 0..if round % 50 == 0 { 40 } else { stream.below(5) } {
            let lied_about =
                if stream.below(6) == 0 { any_code(game, &mut stream) } else { secret.clone() };
            let (guess, bulls, cows) = true_clue(game, &lied_about, &mut stream);
            let guess: String = guess
                .chars()
                .map(|symbol| if stream.below(8) == 0 { '?' } else { symbol })
                .collect();
            clues.push((
                guess,
                bulls.filter(|_| stream.below(5) > 0),
                cows.filter(|_| stream.below(5) > 0),
            ));
        }
        let (method, cost) = methods[round % 3];
        let expected = game.candidates(&clues);
        let found = solve(game, &clues, SolveOptions::new().all(true).method(method));
        assert_eq!((&found.candidates, found.exact), (&expected, true), "{game:?} {clues:?}");
        if let Some(diagnosis) = found.diagnosis {
            let fixes = |line: &usize| {
                !game.candidates(&[&clues[..line - 1], &clues[*line..]].concat()).is_empty()
            };
            let suspects: Vec<u64> =
                (1..=clues.len()).filter(fixes).map(|line| line as u64).collect();
            assert_eq!(diagnosis.suspects, suspects, "{game:?} {clues:?}");
            let repeats =
                found.alternatives.iter().flatten().find(|other| other.change == Change::Repeats);
            assert_eq!(
                repeats.map_or(0, |other| other.count),
                Game { repeats: true, ..game }.candidates(&clues).len() as u64
            );
        } else {
            assert_eq!(found.next, Some(game.one_step(&expected, cost)), "{game:?} {clues:?}");
        }
    }
}

#[test]
fn ten_letters_with_a_dozen_clues_are_counted_exactly() {
    let game = game(10, LETTERS, true);
    let mut stream = Seed::from_text("large").stream();
    let secret = any_code(game, &mut stream);
    let clues: Vec<Clue> = (0..12).map(|_| true_clue(game, &secret, &mut stream)).collect();
    let found = solve(game, &clues, SolveOptions::new().all(true));
    assert!(found.exact && found.candidates.contains(&secret));
    assert!(found.candidates.iter().all(|code| clues.iter().all(|clue| game.holds(code, clue))));
}

#[test]
fn sets_too_large_to_list_are_counted_and_begun_in_order() {
    let found = solve(
        game(10, LETTERS, true),
        &[("aaaaabbbbb".into(), Some(0), Some(0))],
        SolveOptions::new(),
    );
    assert_eq!((found.count, found.exact, found.sampled), (24u64.pow(10), true, true));
    assert_eq!((&*found.candidates[0], &*found.candidates[99]), ("cccccccccc", "ccccccccgf"));
    assert!(found.positions.iter().all(|symbols| symbols.len() == 24));
    let found = solve(game(20, LETTERS, false), &[], SolveOptions::new());
    assert_eq!((found.count, found.exact), ((1 << 53) - 1, false));
}

#[test]
fn words_fold_case_and_accents_but_keep_the_tilde() {
    let words =
        cacumen_bulls::read_words("CAÑÓN\ncanon\nCanón\nárbol\nit's\nsol\n".as_bytes()).unwrap();
    let options = SolveOptions::new().rules(RulesOptions::new().words(words));
    let candidates =
        |text| cacumen_bulls::solve(text, &options, &Control::new()).unwrap().candidates;
    assert_eq!(candidates(""), ["arbol", "canon", "cañon"]);
    assert_eq!(candidates("CANÓN 4 0"), ["cañon"]);
}

#[test]
fn hard_secrets_rate_high() {
    let rules = game(4, "123456", true).options();
    let rate =
        |code: &str| cacumen_bulls::rate(code, &RateOptions::new().rules(rules.clone())).unwrap();
    assert_eq!(
        (rate("1234").heuristic, rate("5656").heuristic, rate("5656").reasons.len()),
        (3, 92, 3)
    );
    let hard = cacumen_bulls::secret(&SecretOptions::new().rules(rules.clone()).hard(true), "a");
    assert!(rate(&hard.unwrap()).heuristic > 60);
}

#[test]
fn options_take_the_names_of_the_flags_and_no_others() {
    let options =
        serde_json::from_str(r#"{"preset":"mastermind","no_repeats":true,"all":true}"#).unwrap();
    assert_eq!(cacumen_bulls::solve("", &options, &Control::new()).unwrap().candidates.len(), 360);
    assert!(serde_json::from_str::<SolveOptions>(r#"{"lenght":3}"#).is_err());
}
