//! Wordle's scoring, against a plain scorer.

use crate::reference::{game, pick};
use cacumen_bulls::*;
use cacumen_core::{Seed, Stream};
use std::collections::{BTreeMap, HashMap};

/// A guess and its pattern.
type Marked = (String, String);

fn mark(secret: &str, guess: &str) -> String {
    let pairs = || secret.bytes().zip(guess.bytes());
    let mut spare: Vec<u8> = pairs().filter(|(a, b)| a != b).map(|pair| pair.0).collect();
    let digit = |(wanted, symbol)| match spare.iter().position(|&other| other == symbol) {
        _ if wanted == symbol => '2',
        Some(index) => {
            spare.remove(index);
            '1'
        }
        None => '0',
    };
    pairs().map(digit).collect()
}

fn is_hard(guess: &str, earlier: &[Marked]) -> bool {
    earlier.iter().all(|(old, pattern)| {
        let shown = |symbol| {
            old.chars()
                .zip(pattern.chars())
                .filter(move |&(own, mark)| own == symbol && mark != '0')
        };
        let mut places = old.chars().zip(pattern.chars()).zip(guess.chars());
        places.all(|((old, mark), new)| mark != '2' || old == new)
            && old.chars().all(|symbol| guess.matches(symbol).count() >= shown(symbol).count())
    })
}

fn lines(clues: &[Marked]) -> String {
    clues.iter().map(|(guess, pattern)| format!("{guess} {pattern}\n")).collect()
}

fn fitting(codes: &[String], clues: &[Marked]) -> Vec<String> {
    let fits = |code: &&String| clues.iter().all(|(guess, pattern)| mark(code, guess) == *pattern);
    codes.iter().filter(fits).cloned().collect()
}

fn wordle() -> RulesOptions {
    RulesOptions::new().scoring(Scoring::Wordle)
}

/// Some of the codes of a small game, as its secrets, and more as its other guesses.
fn lists(stream: &mut Stream, length: usize, secrets: usize) -> (Vec<String>, Vec<String>) {
    let mut words = game(length, if length > 4 { "abc" } else { "abcd" }, true).codes();
    stream.shuffle(&mut words);
    words.truncate(2 * secrets);
    (words[..secrets].to_vec(), words)
}

/// Runs a strategy, and replays its tree against every secret.
fn replayed(
    secrets: &[String],
    guesses: &[String],
    options: StrategyOptions,
    hard: bool,
) -> Result<Strategy> {
    let rules = wordle().words(secrets.to_vec()).guesses(guesses.to_vec());
    let found = strategy(&options.rules(rules).hard_mode(hard).tree(true), &Control::new())?;
    let play = |secret: &String| {
        let mut tree = found.tree.as_ref().unwrap();
        let mut earlier = Vec::new();
        loop {
            let guess = tree.guess().to_owned();
            assert!(guesses.contains(&guess) && (!hard || is_hard(&guess, &earlier)));
            if guess == *secret {
                return earlier.len() as u64 + 1;
            }
            tree = tree.after_pattern(&mark(secret, &guess)).unwrap();
            earlier.push((guess.clone(), mark(secret, &guess)));
        }
    };
    let turns: Vec<u64> = secrets.iter().map(play).collect();
    assert_eq!((turns.iter().sum(), turns.iter().max()), (found.total, Some(&found.worst.into())));
    found.tree.as_ref().unwrap().check(&found.rules).unwrap();
    Ok(found)
}

#[test]
fn every_pair_of_a_small_game_is_marked_like_the_plain_scorer() {
    let game = game(4, "abcd", true);
    let rules = Rules::new(&game.options().scoring(Scoring::Wordle)).unwrap();
    let codes = game.codes();
    for (secret, guess) in codes.iter().flat_map(|a| codes.iter().map(move |b| (a, b))) {
        let score = rules.score(secret, guess).unwrap();
        assert_eq!(score.pattern, Some(mark(secret, guess)));
        assert_eq!((score.bulls.into(), score.cows.into()), game.score(secret, guess));
    }
}

#[test]
fn every_notation_reads_alike() {
    let read = |text, rules| {
        Puzzle::parse(text, &SolveOptions::new().rules(rules)).map(|game| game.clues())
    };
    for text in [
        "crane 00102",
        "CRANE: ..y.g",
        "1. crane bbybg",
        "crane --Y-G",
        "crane,00102",
        "guess,pattern\ncrane,00102",
        "My game of the day\ncrane 00102 # first",
    ] {
        assert_eq!(read(text, wordle()).unwrap(), ["crane 00102"], "{text}");
    }
    for text in ["crane ⬛⬛🟨⬛🟩", "crane⬜️⬜️🟦⬜️🟧", "crane ⬛ ⬛ 🟨 ⬛ 🟩"]
    {
        assert_eq!(read(text, RulesOptions::new()).unwrap(), ["crane 00102"], "{text}");
    }
    assert_eq!(
        read("guess 00102 / round .....", wordle()).unwrap(),
        ["guess 00102", "round 00000"]
    );
    for text in [
        "crane 0010",
        "crane 1 2",
        "crane ..y.z",
        "crane 00103",
        "cr?ne 00102",
        "crane",
        "⬛⬛🟨⬛🟩",
    ] {
        let text = format!("spilt 00000\n{text}");
        let error = Puzzle::parse(&text, &SolveOptions::new().rules(wordle())).unwrap_err();
        assert!(error.to_string().contains("line 2"), "{text}: {error}");
    }
}

#[test]
fn clues_are_solved_and_explained_like_brute_force() {
    let mut stream = Seed::from_text("marked").stream();
    let control = Control::new();
    for round in 0..150 {
        let game = game(3 + round % 2, "01234", round % 3 > 0);
        let rules = game.options().scoring(Scoring::Wordle);
        let codes = game.codes();
        let options = SolveOptions::new().rules(rules.clone()).all(true).hard_mode(true);
        let secret = pick(&codes, &mut stream);
        let mut clues = Vec::new();
        while fitting(&codes, &clues).len() > 1 {
            let guess = pick(&codes, &mut stream);
            clues.push((guess.clone(), mark(&secret, &guess)));
            let found = solve(&lines(&clues), &options, &control).unwrap();
            assert_eq!(found.candidates, fitting(&codes, &clues));
            assert!(is_hard(&found.next.unwrap(), &clues));
        }
        let found = steps(&lines(&clues), &StepsOptions::new().rules(rules), &control).unwrap();
        let mut open = codes;
        for step in &found.steps {
            let agrees = |code: &String| {
                code.chars().zip(&step.positions).all(|(symbol, all)| all.contains(&symbol.into()))
                    && step.present.iter().all(|symbol| code.contains(symbol))
            };
            let used: Vec<Marked> = step.clues.iter().map(|clue| clues[clue - 1].clone()).collect();
            assert!(fitting(&open, &used).iter().all(agrees), "{clues:?}: {}", step.text);
            assert!(!step.text.contains("Only these"), "no argument for {clues:?}");
            open.retain(agrees);
        }
        assert_eq!(open, [secret]);
    }
}

#[test]
fn a_mistyped_pattern_is_named() {
    let words = ["crane", "crate", "trace", "react", "cater"].map(String::from).to_vec();
    let options = SolveOptions::new().rules(wordle().words(words));
    let found = solve("salet 01011\ncrane 22202\ntrace 12202", &options, &Control::new()).unwrap();
    let diagnosis = found.diagnosis.unwrap();
    assert_eq!((diagnosis.suspects, &*diagnosis.corrections[0].clue), (vec![3], "trace 12212"));
}

/// The least total by trying every guess, with no pruning.
fn least(
    set: &[String],
    guesses: &[String],
    hard: bool,
    left: u32,
    memo: &mut HashMap<String, Option<u64>>,
) -> Option<u64> {
    let key = format!("{set:?}{guesses:?}{left}");
    if left == 0 || set.len() == 1 {
        return (left > 0).then_some(1);
    }
    if let Some(&known) = memo.get(&key) {
        return known;
    }
    let total = |guess: &String| {
        let mut classes = BTreeMap::<String, Vec<String>>::new();
        for secret in set.iter().filter(|&secret| secret != guess) {
            classes.entry(mark(secret, guess)).or_default().push(secret.clone());
        }
        let rest = classes.into_iter().map(|(pattern, class)| {
            let mut allowed = guesses.to_vec();
            let reply = [(guess.clone(), pattern)];
            allowed.retain(|next| !hard || is_hard(next, &reply));
            (class.len() < set.len()).then(|| least(&class, &allowed, hard, left - 1, memo))?
        });
        Some(set.len() as u64 + rest.sum::<Option<u64>>()?)
    };
    let best = guesses.iter().filter_map(total).min();
    memo.insert(key, best);
    best
}

#[test]
fn the_exact_search_agrees_with_brute_force() {
    let mut stream = Seed::from_text("optimal words").stream();
    for round in 0..60 {
        let (secrets, guesses) = lists(&mut stream, [3, 3, 3, 4, 6][round % 5], 12 + round / 4);
        let hard = round % 2 == 0;
        let most = 2 + stream.below(4);
        let options = StrategyOptions::new().method(Method::Optimal).max_guesses(most);
        let total = replayed(&secrets, &guesses, options, hard).ok().map(|found| found.total);
        assert_eq!(total, least(&secrets, &guesses, hard, most, &mut HashMap::new()), "{round}");
    }
}

#[test]
fn every_method_gives_a_whole_tree() {
    let (secrets, guesses) = lists(&mut Seed::from_text("methods").stream(), 6, 250);
    for hard in [false, true] {
        let total = |&method| {
            replayed(&secrets, &guesses, StrategyOptions::new().method(method), hard).unwrap().total
        };
        let totals: Vec<u64> = Method::ALL.iter().map(total).collect();
        assert_eq!(totals.iter().min(), totals.last());
    }
}

#[test]
#[ignore = "needs the corpora, and is slow without optimisation"]
fn slow_the_original_lists_give_the_published_totals() {
    let folder = std::env::var_os("CACUMEN_CORPUS").unwrap_or("../shared/data".into());
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let [secrets, guesses] = ["wordle-answers.txt", "wordle-guesses.txt"].map(|name| {
        let file = std::fs::File::open(folder.join("words").join(name));
        read_words(file.expect("CACUMEN_CORPUS should name the corpora")).unwrap()
    });
    for (hard, total) in [(false, 7920), (true, 8122)] {
        let options = StrategyOptions::new().method(Method::Optimal).first("salet").max_guesses(6);
        let found = replayed(&secrets, &guesses, options, hard).unwrap();
        assert_eq!((found.total, found.proven), (total, true));
    }
}

#[test]
fn riddles_have_their_level_one_answer_and_an_id() {
    let game = game(4, "0123456789", false);
    let codes = game.codes();
    let control = Control::new();
    for (&level, hidden) in Level::ALL.iter().zip([0..=1, 2..=2, 3..=4]) {
        let options = GenerateOptions::new().rules(wordle()).level(level);
        for riddle in generate(&options, "marked", 10, &control).unwrap().map(Result::unwrap) {
            let clues: Vec<Marked> = riddle
                .rows
                .iter()
                .map(|row| (row.guess.concat(), row.pattern.clone().unwrap()))
                .collect();
            assert_eq!(fitting(&codes, &clues), std::slice::from_ref(&riddle.answer));
            for spared in 0..clues.len() {
                assert!(
                    fitting(&codes, &[&clues[..spared], &clues[spared + 1..]].concat()).len() > 1
                );
            }
            let is_hidden = |&at: &usize| clues.iter().all(|clue| clue.1.as_bytes()[at] != b'2');
            assert!(hidden.contains(&(0..4).filter(is_hidden).count()));
            assert!(riddle.id.starts_with("b2-") && riddle.generator == Some(2));
            let opened = show(&riddle.id, Lang::En).unwrap();
            assert_eq!(
                (opened.rows, opened.level, opened.answer),
                (riddle.rows, level, riddle.answer)
            );
        }
    }
    assert!(
        generate(&GenerateOptions::new().rules(wordle()).generator(1), "", 1, &control).is_err()
    );
}

#[test]
fn hard_mode_says_what_a_guess_gives_up() {
    let game = Puzzle::parse("geese 01102", &SolveOptions::new().rules(wordle())).unwrap();
    let refusal = |guess| game.check_guess(guess, true).unwrap_err().to_string();
    assert!(refusal("steel").contains("e must stay in position 5"));
    assert!(refusal("elope").contains("must hold e ×3"));
    assert_eq!(game.check_guess("EEEEE", true).unwrap(), "eeeee");
}

#[test]
fn a_word_needs_no_list() {
    assert_eq!(score("sueño", "niños", &wordle()).unwrap().pattern.unwrap(), "00111");
    assert_eq!(score("casas", "añejo", &wordle()).unwrap().pattern.unwrap(), "10000");
    let rating = rate("Fuzzy", &RateOptions::new().rules(wordle())).unwrap();
    assert_eq!((rating.secret.as_str(), rating.rules.symbols().len()), ("fuzzy", 26));

    let options = StepsOptions::new().rules(wordle());
    let refusal = |text| steps(text, &options, &Control::new()).unwrap_err().to_string();
    assert!(refusal("trace 12212").contains("give the words that may be the secret"));
    assert!(refusal("casas 00000\nsueño 02000").contains("a-nño-z"));
    assert!(refusal("casas 00000\ncrane 1 2").contains("not a guess with a mark for each"));
}
