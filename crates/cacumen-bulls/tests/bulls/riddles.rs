use crate::reference::{Clue, Game, game};
use cacumen_bulls::{
    Control, ErrorCode, ErrorKind, GenerateOptions, Lang, Level, Riddle, RulesOptions,
    SolveOptions, generate, read,
};

/// Whether steps of up to two clues (`pairs`) or of one leave a single code.
fn cracks(game: Game, clues: &[Clue], pairs: bool) -> bool {
    let facts = |code: &String| -> Vec<(usize, char)> {
        let counts =
            game.symbols.chars().map(|symbol| (game.length + code.matches(symbol).count(), symbol));
        code.chars().enumerate().chain(counts).collect()
    };
    let mut open = game.codes();
    loop {
        let before = open.len();
        for first in clues {
            for second in clues.iter().filter(|second| pairs || *second == first) {
                let fitting =
                    open.iter().filter(|code| game.holds(code, first) && game.holds(code, second));
                let possible: std::collections::HashSet<_> = fitting.flat_map(facts).collect();
                open.retain(|code| facts(code).iter().all(|fact| possible.contains(fact)));
            }
        }
        if open.len() == before {
            return before == 1;
        }
    }
}

#[test]
fn riddles_are_unique_minimal_graded_and_reopen() {
    let odd = Game { per_slot: true, no_leading_zero: true, ..game(4, "01234", true) };
    for game in [game(3, "0123456789", false), game(4, "abcdef", true), odd] {
        for (&level, lang) in Level::ALL.iter().zip([Lang::En, Lang::Es, Lang::En]) {
            let options = GenerateOptions::new().rules(game.options()).level(level).lang(lang);
            for riddle in
                generate(&options, "test", 8, &Control::new()).unwrap().map(Result::unwrap)
            {
                let rows = riddle
                    .rows
                    .iter()
                    .map(|row| (row.guess.concat(), Some(row.bulls.into()), Some(row.cows.into())));
                let clues: Vec<Clue> = rows.collect();
                assert_eq!(game.candidates(&clues), [riddle.answer.as_str()]);
                for spare in 0..clues.len() {
                    assert!(
                        game.candidates(&[&clues[..spare], &clues[spare + 1..]].concat()).len() > 1
                    );
                }
                assert_eq!(
                    (cracks(game, &clues, false), cracks(game, &clues, true)),
                    (level == Level::Easy, level != Level::Hard)
                );

                let opened = Riddle::from_id(&riddle.id, lang).unwrap();
                assert_eq!(
                    (&opened.rows, &opened.rules, opened.level),
                    (&riddle.rows, &riddle.rules, level)
                );
                let worded: String = riddle
                    .rows
                    .iter()
                    .map(|row| format!("{} {}\r\n", row.guess.join(" "), row.text))
                    .collect();
                let utf16: Vec<u8> = format!("\u{feff}My riddle\r\n{}", worded.to_uppercase())
                    .encode_utf16()
                    .flat_map(u16::to_le_bytes)
                    .collect();
                for bytes in [
                    worded.as_bytes(),
                    &utf16,
                    riddle.id.as_bytes(),
                    riddle.clues.join(" / ").as_bytes(),
                ] {
                    let record =
                        read(bytes, &SolveOptions::new().rules(game.options())).next().unwrap();
                    assert_eq!(record.unwrap().value.clues(), riddle.clues);
                }
            }
        }
    }
}

#[test]
fn a_word_riddle_opens_without_its_list() {
    let words = "bat cat cot dog god dot tab tag bog cab".split(' ').map(String::from).collect();
    let options = GenerateOptions::new().rules(RulesOptions::new().words(words)).level(Level::Easy);
    let riddle = generate(&options, "w", 1, &Control::new()).unwrap().next().unwrap().unwrap();
    assert_eq!(Riddle::from_id(&riddle.id, Lang::En).unwrap().answer, riddle.answer);
}

#[test]
fn an_impossible_level_is_reported() {
    let options = GenerateOptions::new().rules(game(1, "012", true).options()).level(Level::Hard);
    let outcomes = generate(&options, "x", 5, &Control::new()).unwrap();
    assert_eq!(
        outcomes.map(|made| made.unwrap_err().kind()).collect::<Vec<_>>(),
        [ErrorKind::NoAnswer]
    );
}

#[test]
fn only_known_versions_are_served() {
    let first = |options| generate(&options, "v", 1, &Control::new())?.next().unwrap();
    let riddle = first(GenerateOptions::new()).unwrap();
    assert_eq!(riddle.generator, Some(1));
    assert_eq!(first(GenerateOptions::new().generator(1)).unwrap(), riddle);
    assert_eq!(
        first(GenerateOptions::new().generator(2)).unwrap_err().code(),
        ErrorCode::UnknownVersion
    );
    let later = riddle.id.replacen("b1-", "b9-", 1);
    assert_eq!(Riddle::from_id(&later, Lang::En).unwrap_err().code(), ErrorCode::UnknownVersion);
}
