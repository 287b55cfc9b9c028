//! The generator, on each further variant and on mixes.

use super::twin::Twin;
use super::variants;
use crate::support::*;
use Variant::*;
use cacumen_sudoku::*;

/// How many of each level make a hundred.
const SHARES: [(Level, u64); 4] =
    [(Level::Easy, 40), (Level::Medium, 35), (Level::Hard, 22), (Level::Master, 3)];

fn assert_as_asked(made: &Generated, variant: &[Variant], level: Level) {
    let clues = made.puzzle().clues();
    let line = clues.to_string();
    assert_eq!(solved(made.puzzle()).solution.as_ref(), Some(made.solution()), "{line}");
    assert!(Twin::new(&line).is_solved_by(&made.solution().to_string()), "{line}");
    assert_eq!((made.level(), &clues.variant()[..]), (level, variant), "{line}");
    assert!(level == Level::Easy || clues.filled() * 3 < clues.size().cells() + 9, "{line}");
    if !variant.contains(&Jigsaw) {
        let plain = Grid::from_digits(clues.digits()).unwrap();
        assert_eq!(solved(&plain.into()).status, Status::Multiple, "{line}");
    }
}

/// The steps come from the finders, and the level from the sweeps.
fn assert_each_variant(stepped: usize) {
    for variant in variants() {
        for (level, count) in SHARES {
            let all =
                made(&GenerateOptions::new().variant([variant]).level(level), "labelled", count);
            all.iter().for_each(|made| assert_as_asked(made, &[variant], level));
            for made in all.iter().take(stepped) {
                assert_eq!(assert_finished_by_logic(made.puzzle()), Some(made.hardest()), "{made}");
            }
        }
    }
}

#[test]
fn a_hundred_of_each_variant_are_unique_and_as_labelled() {
    assert_each_variant(1);
}

#[test]
#[ignore = "takes a minute; run it in a release build"]
fn slow_the_steps_of_each_of_those_agree_with_its_level() {
    assert_each_variant(usize::MAX);
}

#[test]
fn the_twin_finds_a_small_one_unique_too() {
    for variant in variants() {
        for made in made(&any_of_size(6).variant([variant]).level(Level::Easy), "small", 3) {
            assert_eq!(Twin::new(&made.to_string()).solutions(), [made.solution().to_string()]);
        }
    }
}

#[test]
fn variants_combine() {
    let mixes: [&[Variant]; 6] = [
        &[Kropki, Thermo],
        &[Killer, Arrow],
        &[Jigsaw, Whisper],
        &[Diagonal, Disjoint],
        &[AntiKnight, NonConsecutive],
        &[Quad, Sandwich, LittleKiller],
    ];
    for mix in mixes {
        for level in [Level::Easy, Level::Hard, Level::Extreme] {
            let options = GenerateOptions::new().variant(mix).level(level);
            assert_as_asked(&made(&options, "mixes", 1)[0], mix, level);
        }
    }
}

#[test]
fn lines_neither_share_a_cell_nor_cross() {
    let options = GenerateOptions::new().variant([Thermo, Arrow, Whisper, Renban, Palindrome]);
    for made in made(&options, "lines", 5) {
        let figures = layout(made.puzzle()).figures;
        let cells = figures.iter().flat_map(|it| &it.cells).map(|it| [2 * it.row, 2 * it.col]);
        let steps = figures.iter().flat_map(|it| it.cells.windows(2));
        let middles = steps.map(|step| [step[0].row + step[1].row, step[0].col + step[1].col]);
        let mut points = Vec::from_iter(cells.chain(middles));
        points.sort_unstable();
        assert!(points.is_sorted_by(|a, b| a < b), "{made}");
    }
}

#[test]
fn other_options_hold_too() {
    let thermo = GenerateOptions::new().variant([Thermo]);
    let counted = &made(&thermo.clone().clues("20..22".parse::<Range>().unwrap()), "options", 1)[0];
    assert!((20..=22).contains(&counted.puzzle().clues().filled()));
    let minimal = &made(
        &any_of_size(6).variant([Thermo]).minimal(true).symmetry(Symmetry::None),
        "options",
        1,
    )[0];
    assert_eq!(
        analyze(minimal.puzzle(), &AnalyzeOptions::new(), &Control::new()).unwrap().redundant,
        []
    );
    let refusal = |options: GenerateOptions| {
        generate(&options, "", 1, &Control::new())
            .and_then(|mut it| it.next().unwrap())
            .unwrap_err()
            .code()
    };
    assert_eq!(refusal(thermo.size(Size::new(12).unwrap())), ErrorCode::Unsupported);
    assert_eq!(refusal(any_of_size(4).variant([AntiKing])), ErrorCode::TooRare);
}
