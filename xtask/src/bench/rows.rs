//! The work that is timed, and how each side's answer is checked.

/// What is run on our side.
pub enum Program {
    /// The command, with these arguments. `{corpus}` stands for the folder of the corpus.
    Command(&'static str),
    /// The example that calls `solve` once for each Sudoku.
    OneByOne,
}

pub struct Row {
    pub name: &'static str,
    pub program: Program,
    /// A file of the corpus, and how many of its records to use, going round again if need be.
    pub input: Option<(&'static str, usize)>,
    /// Given the input and our output.
    pub is_right: fn(&str, &str) -> bool,
    pub peer_prints: &'static str,
    /// Given our output and the peer's.
    pub peer_agrees: fn(&str, &str) -> bool,
    /// How many times the peer's work ours is, where the peer is too slow to do it all.
    pub peer_scale: f64,
    pub target: f64,
}

fn each_line(a: &str, b: &str, agree: impl Fn(&str, &str) -> bool) -> bool {
    a.lines().count() == b.lines().count() && a.lines().zip(b.lines()).all(|(a, b)| agree(a, b))
}

fn solves(puzzle: &str, solution: &str) -> bool {
    let unit_is_full = |cell: &dyn Fn(usize) -> usize| {
        (0..9).fold(0u64, |seen, k| seen | 1 << (solution.as_bytes()[cell(k)] & 63)) == 0x1ff << 49
    };
    solution.len() == 81
        && puzzle.bytes().zip(solution.bytes()).all(|(clue, digit)| clue == b'.' || clue == digit)
        && (0..9).all(|n| {
            unit_is_full(&|k| n * 9 + k)
                && unit_is_full(&|k| k * 9 + n)
                && unit_is_full(&|k| n / 3 * 27 + n % 3 * 3 + k / 3 * 9 + k % 3)
        })
}

fn has_puzzles(output: &str, count: usize) -> bool {
    output.lines().filter(|line| line.len() == 81 && line.contains('.')).count() == count
}

fn has_number(text: &str, number: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit()).any(|word| {
        !word.is_empty() && word.trim_start_matches('0') == number.trim_start_matches('0')
    })
}

fn field(json: &str, name: &str) -> String {
    serde_json::from_str::<serde_json::Value>(json)
        .map(|value| value[name].to_string())
        .unwrap_or_default()
}

const fn solve(name: &'static str, file: &'static str, lines: usize) -> Row {
    Row {
        name,
        program: Program::Command("sudoku solve"),
        input: Some((file, lines)),
        is_right: |input, ours| each_line(input, ours, solves),
        peer_prints: "each puzzle's solution, or `unique`, on a line",
        peer_agrees: |ours, peer| {
            each_line(ours, peer, |ours, peer| peer.contains(ours) || peer == "unique")
        },
        peer_scale: 1.0,
        target: 3.0,
    }
}

const fn solve_singly(name: &'static str, file: &'static str, lines: usize) -> Row {
    Row { program: Program::OneByOne, target: 1.3, ..solve(name, file, lines) }
}

/// Each record of these files ends in its solution.
const fn solve_killers(name: &'static str, file: &'static str, lines: usize, target: f64) -> Row {
    Row {
        is_right: |input, ours| {
            each_line(input, ours, |record, ours| ours.get(..81) == record.split(' ').next_back())
        },
        peer_prints: "each killer's solution on a line, proven unique",
        peer_agrees: |ours, peer| each_line(ours, peer, |ours, peer| ours.get(..81) == Some(peer)),
        target,
        ..solve(name, file, lines)
    }
}

/// Our 1,000 puzzles of a variant, beside a peer's 100.
const fn generate_variant(name: &'static str, arguments: &'static str, target: f64) -> Row {
    Row {
        name,
        program: Program::Command(arguments),
        input: None,
        is_right: |_, ours| ours.lines().filter(|line| line.find('+') == Some(81)).count() == 1000,
        peer_prints: "100 puzzles, one on a line (its time is multiplied by 10)",
        peer_agrees: |_, peer| peer.lines().count() == 100,
        peer_scale: 10.0,
        target,
    }
}

const fn strategy(
    name: &'static str,
    arguments: &'static str,
    is_right: fn(&str, &str) -> bool,
    target: f64,
) -> Row {
    Row {
        name,
        program: Program::Command(arguments),
        input: None,
        is_right,
        peer_prints: "the total of guesses, or their mean to four places",
        peer_agrees: |ours, peer| {
            let secrets: f64 = field(ours, "distribution")
                .split(['[', ',', ']'])
                .filter_map(|n| n.parse::<f64>().ok())
                .sum();
            let mean = field(ours, "total").parse().unwrap_or(0.0) / secrets;
            has_number(peer, &field(ours, "total")) || peer.contains(&format!("{mean:.4}"))
        },
        peer_scale: 1.0,
        target,
    }
}

pub const ROWS: &[Row] = &[
    solve("solve-17", "sudoku/17-clue.txt", 491_580),
    solve("solve-top1465", "sudoku/top1465.txt", 73_250),
    solve("solve-hardest", "sudoku/hardest-1106.txt", 7_500),
    solve_singly("single-17", "sudoku/17-clue.txt", 491_580),
    solve_singly("single-top1465", "sudoku/top1465.txt", 73_250),
    Row {
        name: "canon",
        program: Program::Command("sudoku canon"),
        input: Some(("sudoku/17-clue.txt", 491_580)),
        is_right: |input, ours| each_line(input, ours, |_, ours| ours.matches('.').count() == 64),
        peer_prints: "each puzzle's least form in dictionary order, on a line",
        peer_agrees: |ours, peer| {
            each_line(ours, peer, |ours, peer| peer.replace('0', ".") == ours)
        },
        peer_scale: 1.0,
        target: 1.5,
    },
    Row {
        name: "generate-minimal",
        program: Program::Command(
            "sudoku generate -n 20000 --level any --minimal --symmetry none --seed bench",
        ),
        input: None,
        is_right: |_, ours| has_puzzles(ours, 20_000),
        peer_prints: "20,000 minimal puzzles, one on a line",
        peer_agrees: |_, peer| has_puzzles(peer, 20_000),
        peer_scale: 1.0,
        target: 6.0,
    },
    Row {
        name: "generate-hard",
        program: Program::Command("sudoku generate -n 5000 --level hard --seed bench"),
        input: None,
        is_right: |_, ours| has_puzzles(ours, 5000),
        peer_prints: "100 puzzles, one on a line (its time is multiplied by 50)",
        peer_agrees: |_, peer| has_puzzles(peer, 100),
        peer_scale: 50.0,
        target: 100.0,
    },
    solve_killers("solve-killer-hardest", "sudoku/variants/killer-hardest.txt", 126, 3.0),
    solve_killers("solve-killer", "sudoku/variants/killer.txt", 3550, 10.0),
    generate_variant(
        "generate-killer",
        "sudoku generate -n 1000 --variant killer --level hard --seed bench",
        1.0,
    ),
    generate_variant(
        "generate-jigsaw",
        "sudoku generate -n 1000 --variant jigsaw --level master --seed bench",
        10.0,
    ),
    generate_variant(
        "generate-diagonal",
        "sudoku generate -n 1000 --variant diagonal --level master --seed bench",
        10.0,
    ),
    Row {
        name: "rate-se",
        program: Program::Command("sudoku rate --se"),
        input: Some(("sudoku/rated.txt", 1000)),
        is_right: |input, ours| agreeing_ratings(input, ours) >= 990,
        peer_prints: "each puzzle on a line, ending in its rating",
        peer_agrees: |ours, peer| agreeing_ratings(ours, peer) >= 900,
        peer_scale: 1.0,
        target: 6.0,
    },
    Row {
        name: "book-500",
        program: Program::Command(
            "book sudoku -n 500 --level easy,medium,hard,master --seed bench -o target/bench-book.pdf",
        ),
        input: None,
        is_right: |_, ours| ours.lines().count() == 500,
        peer_prints: "nothing: this row has no peer",
        peer_agrees: |_, _| false,
        peer_scale: 1.0,
        target: 1.0,
    },
    Row {
        name: "rush-solve",
        program: Program::Command("rush solve --json"),
        input: Some(("rush/random-1000.txt", 1000)),
        is_right: |input, ours| {
            each_line(input, ours, |row, ours| has_number(&row[..2], &field(ours, "moves")))
        },
        peer_prints: "each board's number of moves, on a line",
        peer_agrees: |ours, peer| {
            each_line(ours, peer, |ours, peer| has_number(peer, &field(ours, "moves")))
        },
        peer_scale: 1.0,
        target: 10.0,
    },
    Row {
        name: "census-5x5",
        program: Program::Command("rush enumerate --size 5 --walls 1"),
        input: None,
        is_right: |_, ours| ours.lines().count() == 6041,
        peer_prints: "each puzzle of the census on a line",
        peer_agrees: |ours, peer| boards(ours) == boards(peer),
        peer_scale: 1.0,
        target: 25.0,
    },
    Row {
        name: "census-6x6",
        program: Program::Command("rush enumerate --size 6 --shard 1/100"),
        input: None,
        is_right: |_, ours| ours.lines().count() == 4286,
        peer_prints: "the same shard, as another build of cacumen does",
        peer_agrees: |ours, peer| ours == peer,
        peer_scale: 1.0,
        target: 1.0,
    },
    strategy(
        "knuth-5x8",
        "bulls strategy --json --preset super --first 11223",
        |_, ours| field(ours, "total") == "183775",
        3.0,
    ),
    strategy(
        "optimal-4x6",
        "bulls strategy --json --preset mastermind --method optimal",
        |_, ours| field(ours, "total") == "5625",
        2.0,
    ),
    strategy(
        "optimal-4x7",
        "bulls strategy --json --symbols 1-7 --repeats --method optimal",
        |_, ours| field(ours, "total") == "11228",
        3.0,
    ),
    strategy(
        "optimal-4x9",
        "bulls strategy --json --symbols 1-9 --repeats --method optimal",
        |_, ours| field(ours, "total") == "34666",
        2.0,
    ),
    strategy(
        "optimal-classic",
        "bulls strategy --json --method optimal",
        |_, ours| field(ours, "total") == "26274",
        3.0,
    ),
    strategy(
        "wordle",
        "bulls strategy --json --scoring wordle --method optimal --first salet --max-guesses 6 \
         --words {corpus}/words/wordle-answers.txt --guesses {corpus}/words/wordle-guesses.txt",
        |_, ours| field(ours, "total") == "7920" && field(ours, "proven") == "true",
        1.5,
    ),
    strategy(
        "wordle-hard",
        "bulls strategy --json --scoring wordle --method optimal --first salet --max-guesses 6 \
         --words {corpus}/words/wordle-answers.txt --guesses {corpus}/words/wordle-guesses.txt \
         --hard-mode",
        |_, ours| field(ours, "total") == "8122" && field(ours, "proven") == "true",
        1.5,
    ),
    Row {
        name: "number-mind",
        program: Program::Command("bulls solve --json"),
        input: Some(("number-mind.txt", 22)),
        is_right: |_, ours| {
            field(ours, "candidates") == r#"["4640261571849533"]"# && field(ours, "exact") == "true"
        },
        peer_prints: "the code, once it has proven that there is no other",
        peer_agrees: |_, peer| has_number(peer, "4640261571849533"),
        peer_scale: 1.0,
        target: 1.0,
    },
];

/// How many lines end in the same rating on both sides.
fn agreeing_ratings(a: &str, b: &str) -> usize {
    a.lines()
        .zip(b.lines())
        .filter(|(a, b)| a.split_whitespace().last() == b.split_whitespace().last())
        .count()
}

/// The 5×5 boards in a text, sorted.
fn boards(text: &str) -> Vec<String> {
    let mut boards: Vec<String> = text
        .split_whitespace()
        .filter(|word| word.len() == 25 && word.contains("AA"))
        .map(|word| word.replace('.', "o"))
        .collect();
    boards.sort();
    boards
}
