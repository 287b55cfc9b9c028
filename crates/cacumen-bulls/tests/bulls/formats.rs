use cacumen_bulls::{Error, Format, RulesOptions, SolveOptions, read};

fn clues(text: &str, options: &SolveOptions) -> Result<Vec<String>, Error> {
    Ok(read(text.as_bytes(), options).next().unwrap()?.value.clues())
}

fn with(rules: RulesOptions) -> SolveOptions {
    SolveOptions::new().rules(rules)
}

#[test]
fn every_notation_gives_the_same_clues() {
    let texts = [
        "1234 0A2B\n5612 1a1b",
        "1234 2B\n5612 1A 1B",
        "1234: 2C\n5612 -> 1 bull, 1 cow",
        "1234 -2\n5612+1-1",
        "1234 02\n5612 1-1",
        "1234 dos vacas\n5612 1 toro y 1 vaca",
        "1234 2 heridos\n5612 1M 1H",
        "1234 ○○\n5612 ⚫⚪",
        "1234 WW\n5612 1 black 1 white",
        "1234 bulls: 0, cows: 2\n5612 cows=1 bulls=1",
        "Game 12\n\n# first try\n1. 1234 0 2\n2) 5612 - 1 bull 1 cow # lucky",
        "Guess 1: 1234 (0, 2)\n#2 5612 [1/1]",
        "Bulls and Cows\nn;COWS;Guess;Bulls;note\n1;2;1234;0;hm\n;;;;\n2;1;5612;1;",
        "| guess | A | B |\n|---|---|---|\n| 1234 | 0 | 2 |\n| 5612 | 1 | 1 |",
        "guess cows bulls\n1234 2 0\n5612 1 1",
        "1,1234,0,2\r\n2,\"5612\",1.0,1.0\r\n",
        "\u{feff}１２３４　０　２\n5\t6\t1\t2\t1\t1",
        "1234 0 2 / 5612 1 1",
        "1234 Two numbers are correct but wrongly placed\n5612 one well placed, one misplaced",
    ];
    for text in texts {
        assert_eq!(
            clues(text, &SolveOptions::new()),
            Ok(vec!["1234 0 2".into(), "5612 1 1".into()]),
            "{text}"
        );
    }
}

#[test]
fn symbols_may_be_letters_names_numbers_or_emoji() {
    let cases = [
        ("0-9A-F", "1a2b 1A2B", "1A2B 1 2"),
        ("0–9A—F", "1a2b 1A2B", "1A2B 1 2"),
        ("RGBW", "b w r g BW", "BWRG 1 1"),
        ("red,black,white", "Red, WHITE, black 1 black 2 white", "red white black 1 2"),
        ("red,green,blue", "rg? 1 -", "red green ? 1 ?"),
        ("1-12", "10 2 12 1 0", "10 2 12 1 0"),
        ("🔴🟢❤️👍🏽", "👍🏽❤🔴 1 1", "👍🏽❤️🔴 1 1"),
        ("aAbB", "AbB 0 1", "AbB 0 1"),
    ];
    for (symbols, text, clue) in cases {
        assert_eq!(clues(text, &with(RulesOptions::new().symbols(symbols))), Ok(vec![clue.into()]));
    }
    assert_eq!(clues("1.2. 1 0", &with(RulesOptions::new().blanks(true))).unwrap(), ["1.2. 1 0"]);
    assert_eq!(clues("123402", &with(RulesOptions::new().length(4))).unwrap(), ["1234 0 2"]);
    assert_eq!(
        clues("1234 2B", &SolveOptions::new().from_format(Format::Bc)).unwrap(),
        ["1234 2 0"]
    );
}

#[test]
fn doubtful_lines_are_refused_with_their_place() {
    let cases = [
        ("1234 2B", 1, "`from_format`"),
        ("123402", 1, "`length`"),
        ("1234 0\n5678 1 1", 1, "bulls and cows"),
        ("1234 1 bul\n5678 1 1", 1, "bulls and cows"),
        ("Guess 1234 one bul\n5678 1 1", 1, "bulls and cows"),
        ("12O4 1 0\n5678 1 1", 1, "`symbols`"),
        ("123 1 0\n5678 1 1\n9012 0 1", 1, "3 positions"),
        ("1234 0 1\n5678 3 2", 2, "5678"),
        ("guess,bulls,cows\n1234,,2", 2, "empty"),
        ("1,5,6,7,0,1\n2,8,9,0,1,1\n3,4,5,6,0,0", 1, "`length`"),
    ];
    for (text, line, cause) in cases {
        let error = clues(text, &SolveOptions::new()).expect_err(text);
        assert!(error.line() == Some(line) && error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn scrambled_text_never_panics() {
    let pieces = [
        "1", "23", "4567", " ", " ", ",", "\n", "#", "-", "?", "+", ".", ":", "/", "\"", "B", "a",
        "ñ", "●", "guess", "bulls", "cows", "no", "99",
    ];
    let mut stream = cacumen_core::Seed::from_text("scramble").stream();
    let options =
        [SolveOptions::new(), with(RulesOptions::new().symbols("0-9a-z").length(4).blanks(true))];
    let mut accepted = 0;
    for round in 0..20_000 {
        let text: String =
            (0..stream.below(12)).map(|_| crate::reference::pick(&pieces, &mut stream)).collect();
        accepted += read(text.as_bytes(), &options[round % 2]).flatten().count();
    }
    assert!(accepted > 100);
}
