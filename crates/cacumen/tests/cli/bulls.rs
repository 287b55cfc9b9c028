//! `cacumen bulls`, through pipes.

use crate::support::{Run, cacumen, command};
use serde_json::{Value, json};

fn bulls(args: &str, stdin: &str) -> Run {
    cacumen(&["bulls"].into_iter().chain(args.split(' ')).collect::<Vec<_>>(), stdin)
}

#[test]
fn threads_change_no_result() {
    let folder = tempfile::tempdir().unwrap();
    let outputs = ["1", "2"].map(|threads| {
        let path = folder.path().join(threads);
        let optimal = format!("--preset mastermind --method optimal --tree {}", path.display());
        assert_eq!(bulls(&format!("strategy {optimal} --threads {threads}"), "").status, 0);
        (
            std::fs::read(path).unwrap(),
            bulls(&format!("generate -n 20 --seed t --threads {threads}"), "").stdout,
        )
    });
    assert!(outputs[0] == outputs[1]);
}

#[test]
fn generated_riddles_solve_and_show() {
    let riddles = bulls("riddle -n 3 --seed pipe --json", "");
    let answers: Vec<Value> =
        riddles.json().iter().map(|riddle| riddle["answer"].clone()).collect();
    for text in [&riddles.stdout, &bulls("riddle -n 3 --seed pipe", "").stdout] {
        let solved: Vec<Value> =
            bulls("solve --json", text).json().iter().map(|found| found["next"].clone()).collect();
        assert_eq!(solved, answers);
    }
    let shown = cacumen(&["show", "--json", riddles.json()[0]["id"].as_str().unwrap()], "");
    assert_eq!(shown.json()[0]["answer"], answers[0]);
}

#[test]
fn a_mistyped_clue_is_named() {
    let run = bulls("solve 0123 1 1 4567 0 1 8901 0 1 2345 0 0 3628 3 0 7382 0 4", "");
    assert_eq!(run.status, 1);
    assert!(
        run.stdout.starts_with("count 0; suspects 4;") && run.stderr.contains("`2345 0 2`"),
        "{}",
        run.stderr
    );
}

#[test]
fn assist_follows_a_tree_and_takes_corrections() {
    let folder = tempfile::tempdir().unwrap();
    let tree = folder.path().join("tree.json");
    bulls(&format!("strategy --preset mastermind --first 6543 --tree {}", tree.display()), "");
    let run = bulls(
        &format!("assist --preset mastermind --tree {}", tree.display()),
        "0 0\nundo\n3 1\nfix 1 4 0\n",
    );
    let lines: Vec<&str> = run.stdout.lines().collect();
    assert_eq!((run.status, lines[0], lines[2]), (0, "6543", "6543"));
    assert!(
        lines[3].starts_with("count 0; suspects 1")
            && lines[4].starts_with("won; guesses 1; secret 6543")
    );
    assert_eq!(bulls(&format!("assist --tree {}", tree.display()), "").status, 2);
}

#[test]
fn play_scores_guesses_and_reviews_them() {
    let run = bulls("play --secret 4271 --json", "1234\n1123\nhint\n4271\n");
    let events = run.json();
    assert_eq!(
        (&events[0]["bulls"], &events[0]["cows"], &events[1]["count"]),
        (&json!(1), &json!(2), &json!(216))
    );
    assert_eq!((run.status, &events[3]["review"][0]["bits"]), (0, &json!(4.54)));
    assert!(run.stderr.contains("1123"));
    assert_eq!(bulls("play --seed a", "").status, 1);
}

#[test]
fn limits_and_missing_dictionaries_are_explained() {
    for args in [
        "strategy --symbols a-z0-3",
        "strategy --length 30 --symbols a-z --repeats",
        "score 1234 123",
    ] {
        assert_eq!(bulls(args, "").status, 2, "{args}");
    }
    let folder = tempfile::tempdir().unwrap();
    let output = command()
        .env("CACUMEN_DICT", folder.path())
        .args(["bulls", "play", "--words", "es"])
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("apt install wspanish"));
}

#[test]
fn a_word_game_is_played_by_patterns() {
    let folder = tempfile::tempdir().unwrap();
    let [words, more, tree] = ["words", "more", "tree"].map(|name| folder.path().join(name));
    std::fs::write(&words, "crane crate trace react").unwrap();
    std::fs::write(&more, "salet").unwrap();
    let [words, more, tree] = [words.display(), more.display(), tree.display()];
    let rules = format!("--scoring wordle --hard-mode --words {words} --guesses {more}");
    let played = bulls(&format!("play {rules} --secret crate"), "zzzzz\nsalet\ncrane\ncrate\n");
    assert_eq!(played.stdout, "01011\n22222\nwon; guesses 2; secret crate; left 2, 1\n");
    assert!(
        played.stderr.contains("not in the word list") && played.stderr.contains("must hold t")
    );
    assert_eq!(bulls(&format!("strategy {rules} --first salet --tree {tree}"), "").status, 0);
    let helped = bulls(&format!("assist {rules} --tree {tree}"), ".y.yy\n🟨🟩🟩🟨🟩\n22222\n");
    assert_eq!(helped.stdout, "salet\ncrate\ntrace\nwon; guesses 3; secret trace; left 2, 1, 1\n");
}

#[test]
fn a_refusal_offers_the_symbols_that_read_the_clue() {
    let clues = [
        ("ABCD 1 1", "A-F"),
        ("RGBY 1 1", "RGBYOP"),
        ("red green blue yellow 1 1", "colours"),
        ("rojo verde azul amarillo 1 1", "colores"),
    ];
    for (clue, symbols) in clues {
        assert!(
            bulls("solve", clue).stderr.contains(&format!("add --symbols {symbols},")),
            "{clue}"
        );
        let found = bulls(&format!("solve --json --preset mastermind --symbols {symbols}"), clue);
        assert_eq!(found.json()[0]["count"], 252, "{clue}");
    }
}

#[test]
fn symbols_may_be_counted() {
    for (count, first) in [("8", "1234"), ("10", "0123"), ("12", "ABCD")] {
        let found = bulls(&format!("score {first} {first} --json --symbol-count {count}"), "");
        assert_eq!(
            found.json()[0]["rules"]["symbols"].as_array().unwrap().len().to_string(),
            count
        );
    }
}

#[test]
fn the_name_mastermind_makes_its_preset_the_default() {
    let rules = |args: &[&str]| {
        let run = cacumen(&[&["mastermind", "solve", "1234 0 1", "--json"], args].concat(), "");
        run.json()[0]["rules"].clone()
    };
    assert_eq!(
        rules(&[]),
        bulls("solve --json --preset mastermind", "1234 0 1").json()[0]["rules"]
    );
    assert_eq!(rules(&["--preset", "classic"])["repeats"], false);
    let folder = tempfile::tempdir().unwrap();
    let book = folder.path().join("book.pdf");
    cacumen(&["book", "mastermind", "-n", "1", "-o", book.to_str().unwrap()], "");
    let ids = std::fs::read(folder.path().join("book.ids.txt")).unwrap();
    assert_eq!(cacumen(&["bulls", "solve", "--json"], ids).json()[0]["rules"], rules(&[]));
}

#[test]
fn a_repeat_in_an_opening_or_a_secret_allows_repeats() {
    let knuth = "strategy --json --length 4 --symbol-count 6 --first 1122";
    assert_eq!(bulls(knuth, "").json()[0]["total"], 5801);
    assert_eq!(bulls(&format!("{knuth} --no-repeats"), "").status, 2);
    assert_eq!(bulls("play --secret 7707", "7707\n").status, 0);
}

#[test]
fn repeats_that_were_only_assumed_away_are_reported() {
    let clues = "123 2 0\n456 0 0\n789 0 0\n145 1 0\n425 1 0";
    let assumed = &bulls("solve --json", clues).json()[0];
    let allowed = &bulls("solve --json --repeats", clues).json()[0];
    assert_eq!(assumed["count"], 1);
    assert_eq!(assumed["alternatives"], json!([{"change": "repeats", "count": allowed["count"]}]));
    assert!(assumed["notes"][0].as_str().unwrap().contains("assumed"));
    let stated = &bulls("solve --json --no-repeats", clues).json()[0];
    assert!(stated["alternatives"].is_null() && stated["notes"] == json!([]));
}

#[test]
fn an_answer_among_the_guesses_is_a_candidate() {
    let folder = tempfile::tempdir().unwrap();
    let [words, more] = ["words", "more"].map(|name| folder.path().join(name));
    std::fs::write(&words, "crane\ntrace\n").unwrap();
    std::fs::write(&more, "crake\nsalet\n").unwrap();
    let rules =
        format!("--json --scoring wordle --words {} --guesses {}", words.display(), more.display());
    let run = bulls(&format!("solve {rules}"), "crane 22202");
    let found = &run.json()[0];
    assert_eq!(run.status, 0);
    assert_eq!(found["candidates"], json!(["crake"]));
    assert!(found["notes"][0].as_str().unwrap().contains("list of guesses"));
    assert_eq!(bulls(&format!("steps {rules}"), "crane 22202").json()[0]["answer"], "crake");
}
