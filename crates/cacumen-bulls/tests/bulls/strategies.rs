use crate::reference::{Game, game};
use cacumen_bulls::{
    Control, ErrorKind, Method, Rules, Strategy, StrategyOptions, Tree, identify, strategy,
};
use cacumen_core::Seed;
use std::collections::HashMap;

const DIGITS: &str = "0123456789";

fn mastermind() -> Game {
    game(4, "123456", true)
}

/// Runs a strategy, and replays its exported tree against every secret.
fn replayed(game: Game, options: StrategyOptions, control: &Control) -> Strategy {
    let found = strategy(&options.rules(game.options()).tree(true), control).unwrap();
    let tree = serde_json::to_value(&found.tree).unwrap();
    let guesses = |secret: &String| {
        let path = std::iter::successors(Some(&tree), |node| {
            let (bulls, cows) = game.score(secret, node["guess"].as_str().unwrap());
            (bulls < game.length).then(|| &node["next"][format!("{bulls},{cows}")])
        });
        path.count() as u64
    };
    let guesses: Vec<u64> = game.codes().iter().map(guesses).collect();
    assert_eq!(
        (guesses.iter().sum(), guesses.iter().max()),
        (found.total, Some(&found.worst.into()))
    );
    found
}

fn by(game: Game, method: Method) -> Strategy {
    replayed(game, StrategyOptions::new().method(method), &Control::new())
}

#[test]
fn one_step_methods_give_the_published_totals() {
    let methods = [Method::Knuth, Method::Parts, Method::Expected, Method::Simple];
    assert_eq!(methods.map(|method| by(mastermind(), method).total), [5801, 5668, 5696, 7471]);
    assert_eq!(
        methods.map(|method| by(game(4, DIGITS, false), method).total),
        [27139, 26751, 26551, 28024]
    );
    assert_eq!(by(mastermind(), Method::Knuth).distribution, [1, 6, 62, 533, 694]);
    assert_eq!(by(mastermind(), Method::Entropy).total, 5722);
    assert_eq!(by(game(4, "1234567", true), Method::Knuth).total, 11613);
    assert_eq!(by(game(4, DIGITS, true), Method::Knuth).total, 58103);
}

#[test]
#[ignore = "takes a minute without optimisation"]
fn slow_large_games_give_the_published_totals() {
    // The published figures for these two fix an opening that is not the minimax one.
    for (game, first, total) in
        [(game(5, "12345678", true), "11223", 183775), (game(6, "123456", true), "111234", 248146)]
    {
        let found = replayed(game, StrategyOptions::new().first(first), &Control::new());
        assert_eq!((found.total, found.worst), (total, 7));
    }
    assert_eq!(by(game(5, "12345678", true), Method::Knuth).total, 183966);
    assert_eq!(by(game(4, "1234567", true), Method::Optimal).total, 11228);
    assert_eq!(by(game(4, "12345678", false), Method::Optimal).total, 7817);
    assert_eq!(by(game(4, DIGITS, false), Method::Optimal).total, 26274);
}

#[test]
#[ignore = "takes a minute; run it in a release build"]
fn slow_larger_games_keep_their_totals() {
    let games = [(5, "12345"), (6, "1234"), (4, "12345678"), (4, "123456789")];
    let totals =
        games.map(|(length, symbols)| by(game(length, symbols, true), Method::Optimal).total);
    assert_eq!(totals, [13496, 17281, 20471, 34666]);
}

#[test]
fn the_exact_search_proves_the_published_totals() {
    let games = [
        (3, "123456", true),
        (4, "12345", true),
        (5, "1234", true),
        (3, DIGITS, false),
        (4, "123456", false),
        (4, "123456", true),
    ];
    let found =
        games.map(|(length, symbols, repeats)| by(game(length, symbols, repeats), Method::Optimal));
    assert!(found.iter().all(|found| found.proven));
    assert_eq!(found.map(|found| found.total), [854, 2463, 3954, 3575, 1446, 5625]);
    let within = |most| StrategyOptions::new().method(Method::Optimal).max_guesses(most);
    let five = replayed(mastermind(), within(5), &Control::new());
    assert_eq!((five.total, five.worst), (5626, 5));
    let four = strategy(&within(4).rules(mastermind().options()), &Control::new());
    assert_eq!(four.unwrap_err().kind(), ErrorKind::NoAnswer);
}

/// The least total by trying every guess, with no pruning.
fn least(
    game: Game,
    set: &[String],
    left: u32,
    memo: &mut HashMap<(Vec<String>, u32), Option<u64>>,
) -> Option<u64> {
    if let Some(&known) = memo.get(&(set.to_vec(), left)) {
        return known;
    }
    let total = |guess: &String| {
        let mut classes = game.classes(set, guess);
        classes.retain(|class| class != std::slice::from_ref(guess));
        (left > 0 && classes.iter().all(|class| class.len() < set.len())).then_some(())?;
        let rest: Option<u64> =
            classes.iter().map(|class| least(game, class, left - 1, memo)).sum();
        Some(set.len() as u64 + rest?)
    };
    let best = game.codes().iter().filter_map(total).min();
    memo.insert((set.to_vec(), left), best);
    best
}

#[test]
fn the_exact_search_agrees_with_brute_force() {
    let mut stream = Seed::from_text("optimal").stream();
    for _ in 0..40 {
        let game = Game::random(&mut stream, &["01", "012", "0123"], 3);
        let most = 2 + stream.below(5);
        let options =
            StrategyOptions::new().rules(game.options()).method(Method::Optimal).max_guesses(most);
        let total = strategy(&options, &Control::new()).ok().map(|found| found.total);
        assert_eq!(
            total,
            least(game, &game.codes(), most, &mut HashMap::new()),
            "{game:?} within {most}"
        );
    }
}

#[test]
fn a_stopped_search_gives_a_whole_tree_that_is_not_proven() {
    let control = Control::new();
    let stopper = control.clone();
    let control = control.on_progress(move |done, _| {
        if done > 1000 {
            stopper.cancel();
        }
    });
    let found = replayed(mastermind(), StrategyOptions::new().method(Method::Optimal), &control);
    assert!(!found.proven && (5625..=5668).contains(&found.total));
}

#[test]
fn six_guesses_identify_every_code() {
    let codes = ["1221", "2354", "3311", "4524", "5656", "6643"];
    let traced = |code| {
        strategy(&StrategyOptions::new().rules(mastermind().options()).trace(code), &Control::new())
    };
    assert_eq!(codes.map(|code| traced(code).unwrap().guesses.unwrap().len()), [3, 5, 4, 3, 4, 5]);
    let blind = |codes: &[&str]| identify(codes, &mastermind().options(), &Control::new()).unwrap();
    assert_eq!((blind(&codes).identifies, blind(&codes).identified), (true, 1296));
    assert!(!blind(&codes[1..]).identifies);
}

#[test]
fn a_saved_tree_still_opens() {
    let saved = r#"{"guess":"11","next":{"0,0":{"guess":"22","next":{}},"1,0":{"guess":"12","next":{"0,2":{"guess":"21","next":{}}}}}}"#;
    let tree: Tree = serde_json::from_str(saved).unwrap();
    tree.check(&Rules::new(&game(2, "12", true).options()).unwrap()).unwrap();
    assert!(tree.check(&Rules::new(&game(2, "123", true).options()).unwrap()).is_err());
    assert_eq!(serde_json::to_string(&by(game(2, "12", true), Method::Knuth).tree).unwrap(), saved);
}

#[test]
fn with_only_candidates_the_totals_are_the_published_ones() {
    let hard = |method| StrategyOptions::new().method(method).hard_mode(true);
    let total = |game| replayed(game, hard(Method::Optimal), &Control::new()).total;
    assert_eq!([game(3, "12345", true), mastermind()].map(total), [455, 5660]);

    let game = game(3, "1234", true);
    for method in [Method::Knuth, Method::Optimal] {
        let tree = replayed(game, hard(method), &Control::new()).tree.unwrap();
        let mut nodes = vec![(&tree, game.codes())];
        while let Some((node, set)) = nodes.pop() {
            assert!(set.iter().any(|code| code == node.guess()), "{method}");
            for reply in set.iter().map(|secret| game.score(secret, node.guess())) {
                let class = set.iter().filter(|secret| game.score(secret, node.guess()) == reply);
                let next = node.after(reply.0 as u8, reply.1 as u8);
                nodes.extend(next.zip(Some(class.cloned().collect())));
            }
        }
    }
}

/// A control that stops a search at one of its reports.
fn stopping_at(report: u64) -> Control {
    let control = Control::new();
    let stopper = control.clone();
    let reports = std::sync::atomic::AtomicU64::new(0);
    control.on_progress(move |_, _| {
        if reports.fetch_add(1, std::sync::atomic::Ordering::Relaxed) == report {
            stopper.cancel();
        }
    })
}

#[test]
fn a_stopped_search_has_bounds_and_goes_on_to_the_same_proof() {
    let resumed = |state: &str| StrategyOptions::new().method(Method::Optimal).resume(state);
    let mut state = String::new();
    // The best of the one-step methods has this total.
    let mut bounds = 0..=5668;
    for report in [0, 6, 20] {
        let found = replayed(mastermind(), resumed(&state), &stopping_at(report));
        let own = found.lower_bound.unwrap()..=found.total;
        assert!(!found.proven && own.contains(&5625));
        assert!(bounds.contains(own.start()) && bounds.contains(own.end()), "{own:?} {bounds:?}");
        bounds = own;
        state = found.state.unwrap();
    }
    let finished = replayed(mastermind(), resumed(&state.replace('\n', "\r\n")), &Control::new());
    assert_eq!(finished, by(mastermind(), Method::Optimal));

    let refusal = |game: Game, state: &str| {
        strategy(&resumed(state).rules(game.options()), &Control::new()).unwrap_err().code().name()
    };
    assert_eq!(refusal(game(4, "12345", true), &state), "mismatch");
    assert_eq!(refusal(mastermind(), &state.replacen("\np 255 ", "\np 255 1", 1)), "damaged");
    assert_eq!(refusal(mastermind(), &state[..state.len() / 2]), "damaged");
}

#[test]
fn trials_beat_every_one_step_method_on_a_game_too_large_to_prove() {
    let game = game(4, DIGITS, true);
    let options = StrategyOptions::new().method(Method::Optimal);
    let [short, long] = [0, 3].map(|rounds| replayed(game, options.clone(), &stopping_at(rounds)));
    assert!(long.total < short.total && short.total <= by(game, Method::Entropy).total);
    assert!(!long.proven && long.lower_bound < Some(long.total));
}
