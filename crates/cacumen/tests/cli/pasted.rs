//! Each kind of paste and export, in more shapes than the sample files show.

use cacumen_core::Result;

const A: &str = ".8......6......5...5...4..33.....9...4.8.1.3.5.937.8..........8....3.7..7.6...149";
const SOLVED: &str =
    "982513476473629581651784293318465927247891635569372814125947368894136752736258149";
const BOARD: &str = "CCoooHBooDoHBAADoHBooDooFoooGGFoEEEo";

fn joined(records: impl Iterator<Item = Result<String>>) -> String {
    records
        .map(|record| record.unwrap_or_else(|error| format!("error: {error}")))
        .collect::<Vec<_>>()
        .join("\n")
}

fn sudoku(text: &str) -> String {
    let records = cacumen_sudoku::read(text.as_bytes(), &cacumen_sudoku::ReadOptions::new());
    joined(records.map(|record| Ok(record?.value.clues().to_string())))
}

fn rush(text: &str) -> String {
    let records = cacumen_rush::read(text.as_bytes(), &cacumen_rush::ReadOptions::new());
    joined(records.map(|record| Ok(record?.value.to_string())))
}

fn bulls(text: &str) -> String {
    let records = cacumen_bulls::read(text.as_bytes(), &cacumen_bulls::SolveOptions::new());
    joined(records.map(|record| Ok(record?.value.clues().join(" / "))))
}

/// A result is whole, but an error, marked `!`, need only hold the words given.
fn check(read: fn(&str) -> String, cases: impl IntoIterator<Item = (String, String)>) {
    let is_right = |found: &str, wanted: &str| {
        let line = |(found, wanted): (&str, &str)| match wanted.strip_prefix('!') {
            Some(cause) => found.starts_with("error") && found.contains(cause),
            None => found == wanted,
        };
        found.lines().count() == wanted.lines().count()
            && found.lines().zip(wanted.lines()).all(line)
    };
    let wrong = cases.into_iter().filter(|(text, wanted)| !is_right(&read(text), wanted));
    let wrong: Vec<String> =
        wrong.map(|(text, _)| format!("{text:?}\n=> {}", read(&text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The cells in rows, with `blank` for a dot. Each row is put in the place of `{}` in `shape`.
fn rows(cells: &str, blank: &str, gap: &str, shape: &str, between: &str) -> String {
    let cells: Vec<String> =
        cells.chars().map(|c| if c == '.' { blank.into() } else { c.into() }).collect();
    let row = |(row, number): (&[String], usize)| {
        shape.replace("{}", &row.join(gap)).replace("{n}", &number.to_string())
    };
    cells.chunks(cells.len().isqrt()).zip(1..).map(row).collect::<Vec<_>>().join(between)
}

#[test]
fn sudoku_as_programs_and_people_print_it() {
    let of = |blank, gap, shape, between| rows(A, blank, gap, shape, between);
    let texts = [
        format!("array([{}], dtype=int8)", of("0", ", ", "[{}]", ",\n       ")),
        format!("grid = np.array([{}])", of("0", ",", "[{}]", ",\n    ")),
        format!("grid = np.array([{}])", of("0", ",", "[{}]", ",")),
        format!("tensor([{}])", of("0", ", ", "[{}]", ",\n        ")),
        format!("[{}]", of("0", ". ", "[{}.]", "\n ")),
        format!("[{}]", of("-1", " ", "[{}]", "\n ")),
        format!("[{}]", of("None", ", ", "[{}]", ", ")),
        format!("[{}]", of("None", ", ", "[{}]", ",\n ")),
        format!("({})", of("0", ", ", "({})", ", ")),
        format!("int[][] board = {{\n{}\n}};", of("0", ", ", "    {{}}", ",\n")),
        format!("int grid[9][9] = {{{}}};", of("0", ", ", "{{}}", ",\n  ")),
        format!("int grid[9][9] = {{{}}};", of("0", ",", "{{}}", ",")),
        format!("char[][] board = {{\n{}\n}};", of(".", "','", "{'{}'}", ",\n")),
        format!("const board = [\n{}\n];", of("", "\", \"", "  [\"{}\"],", "\n")),
        format!("board = \n[{}]\nOutput: true", of(".", "\",\"", "[\"{}\"]", "\n,")),
        format!("[\n{}\n]", of("0", ", ", "  [{}],  # row {n}", "\n")),
        format!("[{}]", of(".", "", "'{}'", ", ")),
        format!("[{}]", of(".", "", "\"{}\"", ",\n ")),
        format!("A = [{}];", of("0", " ", "{}", ";\n     ")),
        format!("A = [{}];", of("0", " ", "{}", "; ")),
        of("0", ", ", "[{}]", "\n"),
        of("-1", ",", "{}", "\n"),
        of("-1", " ", "{}", "\n"),
        of("-1", ",", "{}", ","),
        of(".", " ", "Row {n}: {}", "\n"),
        of(".", "", "> {}", "\n"),
        of(" ", " & ", "{} \\\\ \\hline", "\n"),
        format!(
            "| A | B | C | D | E | F | G | H | I |\n|{}\n{}",
            ":-:|".repeat(9),
            of(" ", " | ", "| {} |", "\n")
        ),
        format!(
            "| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|{}\n{}",
            " --- |".repeat(10),
            of(" ", " | ", "| **{n}** | {} |", "\n")
        ),
        format!(
            "| C1 | C2 | C3 | C4 | C5 | C6 | C7 | C8 | C9 |\n|{}\n{}",
            "---|".repeat(9),
            of(".", " | ", "| {} |", "\n")
        ),
        of("", "|", "|{}|", "\n").replacen('\n', &format!("\n|{}\n", "-|".repeat(9)), 1),
        format!("| id | puzzle |\n|---|---|\n| 1 | {A} |"),
        format!("Puzzle ID,Start,End\n7,{A},{SOLVED}"),
        format!("solution\tpuzzle\n{SOLVED}\t{A}"),
        format!("{{\"solution\": \"{SOLVED}\", \"start\": \"{A}\", \"note\": \"he said “hi”\"}}"),
        format!(
            "{{\"newboard\": {{\"grids\": [{{\"value\": [{}]}}]}}}}",
            of("0", ",", "[{}]", ",")
        ),
        format!("{{'puzzle': '{A}', 'solution': '{SOLVED}'}}"),
        format!("{A}\nAn easy one, from page 3."),
    ];
    check(sudoku, texts.map(|text| (text, A.to_owned())));
}

#[test]
fn sudoku_in_other_symbols_and_shapes() {
    let spelt = |letters: &str| -> String {
        A.chars()
            .map(|c| {
                c.to_digit(10).map_or(c, |digit| letters.as_bytes()[digit as usize - 1].into())
            })
            .collect()
    };
    let (letters, word) = (spelt("ABCDEFGHI"), spelt("WORDPLAYS").replacen("Y.", "YO", 1));
    let tall = "1.6....2...1.3..6..4..2.2...1....4.6";
    let upright = format!("{tall}+regions=112233112233112233445566445566445566");
    let hex = format!("0123456789ABCDEF{}", ".".repeat(240));
    check(
        sudoku,
        [
            (letters.clone(), letters.clone()),
            (letters.to_lowercase(), letters.to_lowercase()),
            (rows(&letters, "", ",", "{}", "\n"), letters.clone()),
            (rows(&letters, "-", " ", "{}", "\n"), letters.clone()),
            (rows(&word, ".", " ", "{}", "\n"), word.clone()),
            (hex.clone(), hex.clone()),
            (upright.clone(), upright.clone()),
            ("1.|6.|..\n.2|..|.1\n.3|..|6.\n.4|..|2.\n2.|..|1.\n..|.4|.6".into(), upright.clone()),
            (format!("{A}+diagonal"), format!("{A}+diagonal")),
            (format!("{A}+entropy {SOLVED}"), "!entropy".into()),
            (format!("puzzle,level\n{A}+windoku,easy"), format!("{A}+windoku")),
            (format!("{{\"puzzle\": \"{A}\", \"cages\": [1]}}"), "!not a cage".into()),
            (
                format!("https://www.sudokuwiki.org/sudokux.aspx?bd={}", A.replace('.', "0")),
                format!("{A}+diagonal"),
            ),
            ("3x3::k:6150:6150:6401".into(), "!JSudoku".into()),
            (".".repeat(600) + "ABCDEFGHIJKLMNOPQRSTUVWXY", "!25×25".into()),
            (rows(&"AB.Y.".repeat(125), ".", " ", "{}", "\n"), "!25×25".into()),
            (format!("[{}]", rows(&".".repeat(625), "0", ",", "[{}]", ",")), "!25×25".into()),
            (rows(&"12...".repeat(5), ".", " ", "{}", "\n"), "!5×5".into()),
            (format!("a,b\n{A},{A}"), "!unclear which column".into()),
            (
                format!("id,puzzle\n1,\n2,{A}\n3\n,,\n4,\"{A}\n5,{A}"),
                format!("!empty\n{A}\n!columns\n!quote\n{A}"),
            ),
            (format!("{A}\n#N/A\nNULL\n{A}"), format!("{A}\n!line 2\n!line 3\n{A}")),
            (format!("['{A}', '{A}']"), format!("{A}\n{A}")),
            (format!("[\n\"{A}\",\n\"{},\n\"{A}\"\n]", &A[..50]), format!("{A}\n!line 3\n{A}")),
        ],
    );
}

#[test]
fn a_format_that_is_named_is_the_only_one_read() {
    use cacumen_sudoku::{Format, Puzzle, ReadOptions, convert};
    let puzzle: Puzzle = A.parse().unwrap();
    let families = ["line sdm", "grid sdk ss marks csv"];
    for (&written, &named) in
        Format::ALL.iter().flat_map(|a| Format::ALL.iter().map(move |b| (a, b)))
    {
        let read = Puzzle::parse(
            &convert(&puzzle, &cacumen_sudoku::ConvertOptions::new().to(written)).unwrap().text,
            &ReadOptions::new().from_format(named),
        );
        let are_akin = named == Format::Line
            || families.iter().any(|family| {
                [written, named]
                    .iter()
                    .all(|format| family.split(' ').any(|name| name == format.name()))
            });
        assert!(
            read.is_ok() == (written == named)
                || written != named
                    && (are_akin || written == Format::Sukaku || named == Format::Grid),
            "{written} as {named}"
        );
    }
}

#[test]
fn extra_comes_back_as_it_was_written() {
    let extra = |text: String| {
        let mut records =
            cacumen_sudoku::read(text.as_bytes(), &cacumen_sudoku::ReadOptions::new());
        records.next().unwrap().unwrap().extra
    };
    let note = "“día”\u{a0}– １";
    assert_eq!(extra(format!("{A} {note}")), note);
    assert_eq!(extra(format!("{note} {}", A.replace('8', "８"))), note);
    assert_eq!(extra(format!("id,puzzle,note\n1,{A},\"a, {note}\"")), format!("1,\"a, {note}\""));
    let text = format!("{BOARD} {note}");
    assert_eq!(
        cacumen_rush::read(text.as_bytes(), &Default::default()).next().unwrap().unwrap().extra,
        note
    );
}

#[test]
fn rush_hour_as_programs_and_people_print_it() {
    let dotted = BOARD.replace('o', ".");
    let of = |blank, gap, shape, between| rows(&dotted, blank, gap, shape, between);
    let grid = of(".", "", "{}", "\n");
    let texts = [
        of(".", "", "Row {n}: {}", "\n"),
        of(".", "", "{n}. {}", "\n"),
        of(".", "", "{n} {}", "\n"),
        format!("  1 2 3 4 5 6\n{}", of(".", " ", "{n} {}", "\n")),
        of(".", " ", "{}   // row {n}", "\n"),
        of(".", " ", "{}  # row {n}", "\n"),
        of("o", "", "{}  (row {n})", "\n"),
        of(".", "", "- {}", "\n"),
        of(" ", "", "|{}|", "\n"),
        grid.replace("BAAD.H", "BAAD.H  <- the red car"),
        grid.replace("BAAD.H", "BAAD.H => exit"),
        grid.replace("BAAD.H", "BAAD.H\n# halfway"),
        format!("Puzzle 1: {grid}"),
        format!("Start {grid}"),
        format!("Difficulty: Easy\n{grid}\nMoves: 8"),
        format!("board = \"\"\"\n{grid}\n\"\"\""),
        format!("[{}]", of(".", "", "\"{}\"", ", ")),
        format!("[{}]", of(".", "", "'{}'", ", ")),
        format!("board = [{}]", of(".", "", "'{}'", ", ")),
        format!("[\n{}\n]", of(".", "", "  \"{}\"", ",\n")),
        format!("[{}]", of(".", "', '", "['{}']", ",\n ")),
        format!("[{}]", of(".", "', '", "['{}']", ", ")),
        format!("[{}]", of("", "\",\"", "[\"{}\"]", ",")),
        format!("{{\"name\": \"one\", \"grid\": [{}]}}", of(".", "", "\"{}\"", ",")),
        format!("{{\"puzzles\": [{{\"desc\": \"{BOARD}\", \"moves\": 8}}]}}"),
        format!(
            "|   |   |   |   |   |   |\n|---|---|---|---|---|---|\n{}",
            of(" ", " | ", "| {} |", "\n")
        ),
        format!("id;Board;note\n1;{BOARD};\"two\nlines\""),
        format!("6 6\n7\n{}", grid.replace("AAD.H", "AAD.HK")),
    ];
    check(rush, texts.map(|text| (text, BOARD.to_owned())));
    let left = "oBoooBAAoooooooo exit=left";
    check(rush, [
        ("4 4\n1\n .B..\nK.BPP\n ....\n ....".into(), "oBoooBPPoooooooo red=P exit=left".into()),
        (" K\n.BB.\n.P..\n.P..\n....".into(), "oBBooPoooPoooooo red=P exit=top".into()),
        (".B..K\n.BPP\n....\n....".into(), "!lane".into()),
        ("exit: left\n\n.B..\n.BAA\n....\n....\n\n.B..\n.BAA\n....\n....".into(), format!("{left}\n{left}")),
        (format!("exit: left\noBoooBAAoooooooo\n{BOARD} exit=right\noBoooBAAoooooooo"), format!("{left}\n{BOARD}\n{left}")),
        ("board,exit\noBoooBAAoooooooo,left".into(), left.into()),
        (format!("['{BOARD}', '{BOARD}']"), format!("{BOARD}\n{BOARD}")),
        (grid.replace("CC...H", "Board CC.. .H?"), "!line 1".into()),
        ("6 6\n7\nCC...H\nB..D.H\nBAAD.H\nB..D..\n....GG".into(), "!declared".into()),
        ("car,way,col,row,length\nX,H,1,3,2".into(), "!orientation".into()),
        ("{\"size\": 4, \"cars\": [{\"name\": \"X\", \"row\": 1, \"col\": 0, \"len\": 2, \"horizontal\": true}]}".into(), "ooooXXoooooooooo".into()),
    ]);
}

#[test]
fn a_sentence_is_read_for_its_meaning() {
    let meanings = [
        (
            "0 0",
            "Nothing is correct|Nothing|None of the numbers are correct|No digits are correct|All numbers are wrong|All three digits are incorrect|Nothing is right at all|No number is correct!|All wrong|Nada es correcto|Ningún número es correcto|No hay ningún número correcto|No hay números correctos|Todos los números son incorrectos|Sin aciertos|Ninguna cifra es correcta",
        ),
        (
            "1 0",
            "One number is correct and well placed|One digit is right and in its place|1 number is correct and in the correct position|One correct number, correctly placed|Only one digit is right, and it's in the right spot|One number is correct and in place|One is well placed and the others are wrong|Un número es correcto y está en su lugar|Un dígito correcto en la posición correcta|Una cifra es correcta y está bien colocada|Hay un número correcto y bien ubicado",
        ),
        (
            "0 1",
            "One number is correct but wrongly placed|One number is correct but wrong place|One digit is right but isn't in the right place|A number is correct but in a wrong position|One right number in the wrong place|One digit is correct, but it is misplaced|One is correct but out of place|One number is correct but not well placed|Un número es correcto pero está en otro lugar|Un número correcto pero mal colocado|Un número es correcto pero no está en la posición correcta|Un n\u{fffd}mero es correcto pero est\u{fffd} en la posici\u{fffd}n incorrecta",
        ),
        (
            "0 2",
            "Two numbers are correct but wrongly placed|Two digits are right, but both are in the wrong place|Two are correct but neither is in the right place|Two digits are correct, but they are in the wrong positions|2 correct numbers, both misplaced|Two digits are right but none of them is well placed|Dos números son correctos pero ninguno está en su lugar|Dos cifras correctas, pero ambas mal colocadas|Dos números son correctos, pero los dos están fuera de lugar|Dos son correctos pero no están en su sitio",
        ),
        (
            "1 1",
            "One digit is right and well placed. Another is right but wrongly placed|Two digits are correct, but only one is in the right place|Two numbers are correct: one is well placed and the other is wrongly placed|Two are right, one of them in the right place|Two are correct but one is misplaced|1 correct, 1 misplaced|One is well placed and another one is misplaced|Dos números son correctos, pero solo uno está en su lugar|Dos correctos: uno bien colocado y el otro mal colocado|Uno está en su lugar y otro está en otra posición",
        ),
        (
            "0 3",
            "All digits are correct but wrongly placed|All three are right but none is in its place|Todos son correctos pero están mal colocados",
        ),
        ("2 0", "Two digits are right and both are well placed"),
        (
            "!does not settle",
            "One number is correct|Two are correct and one is misplaced|One is wrong|One is right and another is misplaced",
        ),
        (
            "!because of the word",
            "One number is probably correct and well placed|At least one digit is right and well placed|The first digit is right",
        ),
    ];
    let cases = meanings.into_iter().flat_map(|(counts, sentences)| {
        let wanted =
            if counts.starts_with('!') { counts.to_owned() } else { format!("682 {counts}") };
        sentences.split('|').map(move |sentence| (format!("682: {sentence}"), wanted.clone()))
    });
    check(bulls, cases);
}

#[test]
fn a_riddle_is_read_however_it_is_laid_out() {
    let shapes = [
        "{a}{b}{c} - {s}",
        "{a} {b} {c} - {s}",
        "{a}{b}{c}—{s}",
        "{a} {b} {c} — {s}",
        "{a}{b}{c}- {s}",
        "{a}{b}{c} -- {s}",
        "{a}-{b}-{c}: {s}",
        "{a} - {b} - {c} - {s}",
        "{a}, {b}, {c} → {s}",
        "[{a}] [{b}] [{c}] {s}",
        "{a}{b}{c}. {s}",
        "{a}{b}{c} ({s})",
        "{a}{b}{c} = \"{s}\"",
        "* **{a}{b}{c}**: {s}",
        "• {a} {b} {c} – {s}",
        "- {a} {b} {c} {s}",
        "{n}. **{a} {b} {c}** - {s}",
        "{n}) `{a}{b}{c}` {s}",
        "Clue {n}: {a}{b}{c} - {s}",
        "Clue #{n} - {a}{b}{c} - {s}",
        "**Hint {n}:** {a}{b}{c} – {s}",
        "Pista {n}: {a} {b} {c}, {s}",
        "*{a}{b}{c}* {s}",
        "{a}{b}{c} **{s}**",
        "{a}{b}{c} - *{s}*",
        "🔒 {a}{b}{c} 👉 {s}",
        "{a} {b} {c}\n{s}\n",
        "Hint {n}: {a}{b}{c}\n  - {s}",
        "{a}{b}{c}:\n\n{s}\n",
        "Clue {n}\n{a}{b}{c}\n{s}\n",
        "| {a}{b}{c} | {s} |",
        "{a}\t{b}\t{c}\t{s}",
        "{a}\u{fe0f}\u{20e3}{b}\u{fe0f}\u{20e3}{c}\u{fe0f}\u{20e3} {s}",
    ];
    let clues = [
        ("682", "One number is correct and well placed"),
        ("206", "Two numbers are correct, but wrongly placed."),
        ("738", "Nothing is correct"),
    ];
    let riddle = |shape: &str| {
        let line = |((guess, sentence), number): ((&str, &str), u8)| {
            let line = shape
                .replace("{a}", &guess[..1])
                .replace("{b}", &guess[1..2])
                .replace("{c}", &guess[2..]);
            line.replace("{s}", sentence).replace("{n}", &number.to_string())
        };
        let lines: Vec<String> = clues.into_iter().zip(1..).map(line).collect();
        format!(
            "Can you crack the 3-digit code?\nHints:\n{}\nWhat is the code?\nCODE: ? ? ?",
            lines.join("\n")
        )
    };
    check(bulls, shapes.map(|shape| (riddle(shape), "682 1 0 / 206 0 2 / 738 0 0".to_owned())));
    let cases = [
        ("6 3 1 - 1 0\n7 3 0 - 0 1", "631 1 0 / 730 0 1"),
        ("12-4 1 0\n567- 0 1", "12?4 1 0 / 567? 0 1"),
        ("1234 Nothing is correct\n567- One digit is right and well placed", "1234 0 0 / 567? 1 0"),
        ("682 One digit is right\nbut wrongly placed", "682 0 1"),
        ("guess,hint\n682,\"One digit is right, but wrongly placed\"", "682 0 1"),
        ("guess,correct digits,correct positions\n682,2,1", "682 1 1"),
        ("682 - Correct number, wrong place", "!line 1"),
        ("682: One digit is in the code but in the wrong position", "682 0 1"),
        ("123 1 0\nHere 456 was all wrong", "!not understood"),
        ("guess,bulls,cows\n1234.0,1.0,2.0", "1234 1 2"),
        ("guess,x,y\n682,1,0", "!not understood"),
        ("First I tried 682 and got lucky\n206 0 2", "!line 1"),
        ("682 1 0\nsomething else\n206 0 2", "!line 2"),
        ("1234 00102", "!line 1"),
        ("1234 0012", "!Wordle"),
        ("crane ..y.g", "!Wordle"),
    ];
    check(bulls, cases.map(|(text, wanted)| (text.to_owned(), wanted.to_owned())));
}
