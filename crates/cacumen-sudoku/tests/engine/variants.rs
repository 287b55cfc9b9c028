//! Killer, jigsaw, diagonal and windoku, against their plain twin and the public corpus.

use crate::support::*;
use crate::twin::Twin;
use Variant::*;
use cacumen_sudoku::*;

const KILLER: &str = "................+cages=9:r1c1r1c2r2c1/8:r1c3r2c3r3c3/3:r1c4r2c4/7:r2c2r3c2r4c2/4:r3c1r4c1/9:r3c4r4c3r4c4";
const MIXES: [&[Variant]; 4] =
    [&[Diagonal, Killer], &[Diagonal, Windoku], &[Jigsaw, Killer], &[Diagonal, Jigsaw]];

fn of(variant: &[Variant]) -> GenerateOptions {
    GenerateOptions::new().variant(variant)
}

fn line(puzzle: &Puzzle) -> String {
    puzzle.clues().to_string()
}

fn refusal(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}

fn assert_as_labelled(options: &GenerateOptions, level: Level, n: u64) {
    for made in made(&options.clone().level(level), "labelled", n) {
        let text = line(made.puzzle());
        let twin = Twin::new(&line(made.puzzle()));
        let (found, left) = twin.level();
        assert_eq!((found, made.level()), (level, level), "{text}");
        assert_eq!(twin.solutions(left), [made.solution().to_string()], "{text}");
        assert!(
            level == Level::Easy || !text.contains("+cages") || made.puzzle().clues().filled() == 0
        );
    }
}

fn assert_each_variant_and_level(n: u64) {
    for variant in FIRST {
        for &level in Level::ALL {
            let started = std::time::Instant::now();
            assert_as_labelled(&of(&[variant]), level, n);
            println!("{variant}, {level}: {:?}", started.elapsed());
        }
    }
}

#[test]
fn generated_puzzles_are_unique_and_as_labelled() {
    assert_each_variant_and_level(3);
    MIXES.iter().for_each(|mix| assert_as_labelled(&of(mix), Level::Medium, 2));
    for (variant, side) in
        [(Killer, 4), (Killer, 6), (Jigsaw, 4), (Jigsaw, 6), (Jigsaw, 8), (Diagonal, 6)]
    {
        assert_as_labelled(&of(&[variant]).size(Size::new(side).unwrap()), Level::Easy, 3);
    }
}

#[test]
#[ignore = "takes minutes; run it in a release build"]
fn slow_two_hundred_of_each_variant_and_level_are_as_labelled() {
    assert_each_variant_and_level(200);
}

#[test]
fn counts_agree_with_the_twin() {
    let blank = ".".repeat(16);
    for rules in [
        "+diagonal",
        "+regions=1112122233443344",
        "+cages=5:r1c1r2c3/7:r3c3r4c4r4c1",
        "+diagonal+cages=3:r1c1r1c2",
    ] {
        let text = format!("{blank}{rules}");
        let found = count(&text.parse().unwrap(), &CountOptions::new(), &Control::new()).unwrap();
        assert_eq!(found.count, Twin::new(&text).all_solutions().len() as u64, "{text}");
    }
}

#[test]
fn steps_and_hints_finish_every_variant() {
    for variant in FIRST.chunks(1).chain(MIXES) {
        for made in made(&of(variant).level(Level::Extreme), "steps", 2) {
            assert_finished_by_logic(made.puzzle());
            hinted(made.puzzle(), &HintOptions::new())
                .steps
                .iter()
                .for_each(|step| assert_sound(step, made.solution()));
            for &technique in Technique::ALL
                .iter()
                .filter(|&&rung| !(Technique::AlsXyWing..=Technique::ForcingChain).contains(&rung))
            {
                let all =
                    hinted(made.puzzle(), &HintOptions::new().technique(technique).all(true)).steps;
                all.iter().for_each(|step| assert_sound(step, made.solution()));
            }
        }
    }
}

#[test]
fn the_reader_refuses_a_variants_step_with_a_wrong_number() {
    for &technique in
        Technique::ALL.iter().filter(|rung| rung.variant().is_some_and(|it| FIRST.contains(&it)))
    {
        let options = PracticeOptions::new().technique(technique);
        let mut made = practice(&options, "variants", 1, &Control::new()).unwrap();
        let mut step = made.next().unwrap().unwrap().step;
        let (start, last) = step.lines[1].text.trim_end_matches('.').rsplit_once(' ').unwrap();
        step.lines[1].text = format!("{start} {}.", last.parse::<u32>().unwrap() + 1);
        let check = std::panic::AssertUnwindSafe(|| crate::reader::check(&step));
        assert!(std::panic::catch_unwind(check).is_err(), "{}", step.lines[1].text);
    }
}

#[test]
fn each_technique_of_a_variant_can_be_practised() {
    for &technique in Technique::ALL.iter().filter(|rung| rung.variant().is_some()) {
        let options = PracticeOptions::new().technique(technique);
        let made =
            practice(&options, "variants", 1, &Control::new()).unwrap().next().unwrap().unwrap();
        if made.puzzle.variant().iter().all(|it| FIRST.contains(it)) {
            crate::reader::check(&made.step);
            assert_short_lines(&made.step);
        }
        // As a pipe carries it: the marks, then the rules.
        let line = made.puzzle.to_string();
        let piped = made.marks.clone() + &line[line.find('+').unwrap()..];
        assert_eq!(
            hinted(&piped.parse().unwrap(), &HintOptions::new()).steps[0].text,
            made.step.text
        );
        let again =
            HintOptions::new().position(made.position).marks(made.marks.parse::<Puzzle>().unwrap());
        assert_eq!(hinted(&made.puzzle.into(), &again).steps[0].text, made.step.text);
        assert_eq!(made.step.technique, Some(technique));
    }
}

#[test]
fn a_transposed_killer_rates_alike() {
    for made in made(&of(&[Killer]).level(LevelChoice::Any), "turned", 20) {
        let text = line(made.puzzle());
        let mut turned = text.clone().into_bytes();
        text.match_indices('r').for_each(|(at, _)| turned.swap(at + 1, at + 3));
        assert_eq!(
            rated(&String::from_utf8(turned).unwrap().parse().unwrap()).level,
            Some(made.level()),
            "{text}"
        );
    }
}

#[test]
fn every_format_keeps_the_rules_or_says_that_it_cannot() {
    let generated = FIRST
        .chunks(1)
        .chain(MIXES)
        .map(|variant| made(&of(variant), "formats", 1)[0].puzzle().clone());
    let odd = "1...............+cages=r1c1r3c3/7:r2c2r4c1r4c4".parse().unwrap();
    for puzzle in generated.chain([odd]) {
        for &format in Format::ALL {
            match text_in(&puzzle, format) {
                Ok(text) => assert_eq!(text.parse::<Puzzle>().unwrap(), puzzle, "{format}"),
                Err(error) => assert!(
                    error.code() == ErrorCode::Unsupported
                        && ![Format::Line, Format::Id, Format::FPuzzles].contains(&format)
                ),
            }
        }
        assert!(canon(puzzle.clues()).is_err() && puzzle.id().starts_with("s2-"));
    }
}

#[test]
fn a_broken_variant_gets_its_place_and_cause() {
    let blank = ".".repeat(16);
    let cases = [
        ("+cages=2:r1c1r1c2", "the cage at r1c1 cannot add up to 2"),
        ("+cages=3:r1c1r1c2/4:r1c2r2c2", "r1c2 lies in two cages"),
        ("+cages=3:r1c1r1c5", "\"3:r1c1r1c5\" does not fit +cages"),
        ("+cages=3:r1c1r1c2 /4:r2c1r2c2", "stands apart"),
        ("+regions=1111122233443344", "the region at r1c1 has 5 cells"),
        ("+regions=1112", "the regions list 4 cells"),
        ("+windoku", "a windoku is 9×9"),
        ("+antiqueen", "(antiqueen)"),
        ("+diagonal+clone=r1c1r1c2", "(clone)"),
    ];
    for (rules, cause) in cases {
        let message = refusal(&format!("{blank}{rules}"));
        assert!(message.contains(cause), "{message}");
    }
    assert!(refusal(&KILLER.replace("9:r1c1", "8:r1c1")).contains("the cages add up to 39"));
}

#[test]
fn options_add_rules_to_a_plain_grid() {
    let read = |options: ReadOptions| {
        Puzzle::parse(&".".repeat(36), &options).map(|puzzle| line(&puzzle)[36..].to_owned())
    };
    assert_eq!(read(ReadOptions::new().variant([Diagonal])).unwrap(), "+diagonal");
    assert_eq!(
        read(ReadOptions::new().boxes("3x2")).unwrap(),
        "+regions=112233112233112233445566445566445566"
    );
    assert_eq!(read(ReadOptions::new().boxes("2x3")).unwrap(), "");
    assert!(
        read(ReadOptions::new().boxes("3x3")).is_err()
            && read(ReadOptions::new().variant([Killer])).is_err()
    );
}

#[test]
fn a_pattern_gets_exactly_its_clues() {
    let heart =
        ".xx...xx. x..x.x..x x...x...x x..x.x..x x...x...x .x.....x. ..x.x.x.. ...x.x... ....x....";
    let mask =
        |text: &str| text.chars().filter(|&c| c != ' ').map(|c| c == '.').collect::<Vec<_>>();
    let made = &made(&GenerateOptions::new().pattern(heart), "heart", 1)[0];
    assert_eq!(mask(&line(made.puzzle())), mask(heart));
    assert_eq!(Twin::new(&line(made.puzzle())).all_solutions(), [made.solution().to_string()]);
    let two_empty_rows = GenerateOptions::new().pattern("........xxxxxxxx");
    assert_eq!(
        generate(&two_empty_rows, "", 1, &Control::new())
            .unwrap()
            .next()
            .unwrap()
            .unwrap_err()
            .code(),
        ErrorCode::TooRare
    );
}

const CORPUS: [&str; 6] = ["diagonal", "jigsaw", "windoku", "solo-ids", "jsudoku-codes", "killer"];

#[test]
#[ignore = "needs the corpora"]
fn the_corpus_gets_its_solutions() {
    for record in CORPUS
        .iter()
        .chain(&["killer-hardest"])
        .flat_map(|name| corpus(&format!("variants/{name}.txt")))
    {
        assert_eq!(
            solved(&record.value).solution.unwrap().to_string(),
            record.extra,
            "{}",
            line(&record.value)
        );
    }
}

#[test]
#[ignore = "needs the corpora"]
fn newspaper_killers_spread_over_the_levels() {
    let large = corpus("variants/killer.txt")
        .into_iter()
        .filter(|record| record.value.size() == Size::CLASSIC);
    let hardest: Vec<Technique> =
        large.map(|record| rated(&record.value).hardest.unwrap()).collect();
    let levels: std::collections::BTreeSet<Level> =
        hardest.iter().map(|rung| rung.level()).collect();
    let forcing = hardest.iter().filter(|&&rung| rung == Technique::ForcingChain).count();
    assert!(levels.len() >= 3 && forcing * 10 < hardest.len());
}

#[test]
#[ignore = "needs the corpora"]
fn logic_finishes_a_sample_of_the_corpus() {
    for name in ["diagonal", "jigsaw", "windoku", "killer"] {
        for record in corpus(&format!("variants/{name}.txt")).iter().step_by(10) {
            assert_finished_by_logic(&record.value);
        }
    }
}

#[test]
#[ignore = "needs the corpora"]
fn one_of_the_hardest_killers_is_split_into_cases() {
    let record = &corpus("variants/killer-hardest.txt")[8];
    let solution = solved(&record.value).solution.unwrap();
    let steps =
        steps(&record.value, &StepsOptions::new().positions(true), &Control::new()).unwrap().steps;
    steps.iter().for_each(crate::reader::check);
    steps.iter().for_each(|step| assert_sound(step, &solution));
    let mut lines = steps.iter().flat_map(|step| &step.lines);
    assert!(lines.any(|line| line.depth > 2 && line.text.starts_with("Now the difference r")));
}

#[test]
#[ignore = "needs the corpora, and takes minutes; run it in a release build"]
fn slow_logic_finishes_the_corpus() {
    for name in CORPUS.iter().chain(&["killer-hardest"]) {
        let timed = |record: Record<Puzzle>| {
            let started = std::time::Instant::now();
            assert_finished_by_logic(&record.value);
            started.elapsed()
        };
        let mut times =
            Vec::from_iter(corpus(&format!("variants/{name}.txt")).into_iter().map(timed));
        times.sort();
        println!("{name}: median {:?}, longest {:?}", times.get(times.len() / 2), times.last());
    }
}
