//! The census and `query`.

use cacumen_rush::census::{self, Database, EnumerateOptions, Plan, Shard};
use cacumen_rush::{Control, Entry, QueryOptions, query};

use crate::reference::{Game, histogram};
use crate::support::corpus;

fn options(size: u32, walls: u32) -> EnumerateOptions {
    EnumerateOptions::new().size(size).walls(walls).distances(true)
}

fn part(size: u32, walls: u32, index: u64, count: u64) -> EnumerateOptions {
    options(size, walls).shard(Shard::new(index, count).unwrap())
}

fn text(database: &Database) -> String {
    database.lines().flat_map(|line| [line, "\n"]).collect()
}

fn run(options: &EnumerateOptions) -> String {
    text(&census::enumerate(options, &Control::new()).unwrap())
}

#[test]
fn small_censuses_have_the_published_sizes() {
    assert_eq!(
        (run(&options(4, 2)).lines().count(), run(&options(5, 0)).lines().count()),
        (32, 1730)
    );
}

#[test]
#[ignore = "needs the corpora"]
fn small_censuses_equal_the_published_ones() {
    for (size, walls) in [(4, 2), (5, 0), (5, 1)] {
        let expected = corpus(&format!("census-{size}x{size}-walls-{walls}.txt"));
        assert!(run(&options(size, walls)) == expected, "{size}, {walls}");
    }
}

#[test]
fn positions_are_counted() {
    let count = |walls| census::count(&options(6, walls), &Control::new()).unwrap().positions;
    assert_eq!((count(0), count(1)), (27_103_652_326, 314_695_692_010));
}

fn check_rows(options: &EnumerateOptions, most: usize) {
    let rows = run(options);
    let rows: Vec<Entry> = rows.lines().map(|row| row.parse().unwrap()).collect();
    let sample: Vec<&Entry> = rows.iter().filter(|row| row.states < 5000).collect();
    assert!(!sample.is_empty());
    for row in sample.iter().step_by(sample.len().div_ceil(most)) {
        let game = Game::new(&row.board);
        let (states, distance) = game.cluster();
        let hardest =
            distance.iter().min_by_key(|&(state, &moves)| (!moves, game.tie_break(state)));
        assert_eq!(hardest, Some((&game.start, &row.moves)), "{row}");
        assert_eq!((states as u64, &histogram(&distance)), (row.states, &row.distances), "{row}");
        assert!(game.is_minimal(), "{row}");
    }
}

#[test]
fn rows_of_shards_with_walls_pass_the_reference() {
    check_rows(&part(6, 1, 3, 20_000), 8);
    check_rows(&part(6, 2, 5, 100_000), 8);
}

#[test]
#[ignore = "takes about a minute"]
fn slow_more_rows_and_rows_of_7x7_pass_the_reference() {
    check_rows(&part(6, 1, 7, 4000), 30);
    check_rows(&part(6, 2, 7, 20_000), 30);
    check_rows(&part(7, 0, 4, 2_000_000), 3);
}

type Shards = Vec<(String, Plan)>;

fn shards(count: u64) -> Shards {
    (1..=count).map(|i| (format!("d{i}"), Plan::new(&part(4, 2, i, count)).unwrap())).collect()
}

/// Merges shards whose units pass through `spoil`.
fn merged(
    shards: &Shards,
    spoil: impl Fn(usize, u64, Vec<u8>) -> Option<Vec<u8>>,
) -> Result<String, String> {
    let read = |at: usize, unit| Ok(spoil(at, unit, shards[at].1.run_unit(unit, &Control::new())?));
    census::merge(shards, read).map(|database| text(&database)).map_err(|error| error.to_string())
}

#[test]
fn shards_merge_into_the_whole() {
    // With 9,000 shards, some are empty.
    for count in [1, 3, 16, 9000] {
        assert_eq!(merged(&shards(count), |_, _, bytes| Some(bytes)), Ok(run(&options(4, 2))));
    }
}

#[test]
fn merge_names_what_it_refuses() {
    let refusal = |shards: &Shards| merged(shards, |_, _, bytes| Some(bytes)).unwrap_err();
    let three = shards(3);
    assert_eq!(refusal(&three[1..2].to_vec()), "missing shard 1/3, 3/3");
    assert!(refusal(&[&three[..], &three[..1]].concat()).contains("shard 1/3 is repeated"));
    assert!(refusal(&[&three[..], &shards(2)[1..]].concat()).contains("mismatched shards: d1"));
    let spoilt = |spoil: fn(Vec<u8>) -> Option<Vec<u8>>| {
        merged(
            &three,
            |at, unit, bytes| if (at, unit) == (1, 5) { spoil(bytes) } else { Some(bytes) },
        )
        .unwrap_err()
    };
    assert!(spoilt(|_| None).contains("shard 2/3 in d2 is unfinished, missing unit 5:"));
    assert!(
        spoilt(|bytes| Some(bytes[..40].to_vec())).contains("shard-2-unit-5.txt: it is damaged")
    );
    assert!(
        spoilt(|_| shards(3)[1].1.run_unit(6, &Control::new()).ok()).contains("belongs to another")
    );
}

#[test]
fn every_changed_byte_is_noticed() {
    let plan = Plan::new(&options(5, 0)).unwrap();
    let unit = plan.run_unit(1, &Control::new()).unwrap();
    let manifest = plan.manifest();
    let flipped =
        |bytes: &[u8], at: usize| [&bytes[..at], &[bytes[at] ^ 2], &bytes[at + 1..]].concat();
    assert!((0..unit.len()).all(|at| plan.check_unit(1, &flipped(&unit, at)).is_err()));
    assert!((0..manifest.len()).all(|at| Plan::from_manifest(&flipped(&manifest, at)).is_err()));
    assert_eq!(Plan::from_manifest(&manifest), Ok(plan));
    let error = Plan::from_manifest(b"cacumen-census 2\n").unwrap_err();
    assert!(error.to_string().contains("format version 2"));
}

#[test]
fn a_cancelled_census_stops() {
    let control = Control::new();
    control.cancel();
    let error = census::enumerate(&options(7, 8), &control).unwrap_err();
    assert_eq!(error.kind(), cacumen_rush::ErrorKind::Cancelled);
}

/// The sample was written by format version 1, and must stay readable and reproducible.
#[cfg(feature = "folder")]
#[test]
fn the_sample_folder_resumes_to_the_same_bytes() {
    use std::fs;
    let sample = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/census-v1");
    let copy = tempfile::tempdir().unwrap();
    let names: Vec<_> =
        fs::read_dir(&sample).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    for name in &names {
        fs::copy(sample.join(name), copy.path().join(name)).unwrap();
    }
    fs::remove_file(copy.path().join("shard-7-unit-1.txt")).unwrap();
    fs::write(copy.path().join("shard-7-unit-3.txt"), "torn").unwrap();
    let folder = census::Folder::open(copy.path(), &part(5, 1, 7, 5010)).unwrap();
    assert_eq!(folder.missing().unwrap().collect::<Vec<_>>(), [1, 3]);
    assert!(folder.store(1, &fs::read(sample.join("shard-7-unit-2.txt")).unwrap()).is_err());
    assert!(folder.run(&Control::new()).unwrap().puzzles > 0);
    for name in &names {
        assert_eq!(fs::read(copy.path().join(name)).unwrap(), fs::read(sample.join(name)).unwrap());
    }
    assert!(census::Folder::open(copy.path(), &part(5, 0, 7, 5010)).is_err());
}

const DATABASE: &str = "moves,board,states
60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332
51,GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo,4780
07 BBBFEAAFEoCCEDDD 8 1,1,1,1,1,1,1,1
02 ooBoooooBoooAABooooooooooooooooooooo 14
";

#[test]
fn queries_filter_rows() {
    let moves = |options: QueryOptions| {
        query(DATABASE.as_bytes(), &options).map(|row| row.unwrap().moves).collect::<Vec<_>>()
    };
    let all = QueryOptions::new;
    assert_eq!(moves(all()), [60, 51, 7, 2]);
    assert_eq!(moves(all().moves(7..=51)), [51, 7]);
    assert_eq!(moves(all().walls(1)), [60]);
    assert_eq!(moves(all().pieces(13..)), [51]);
    assert_eq!(moves(all().states(0..=100)), [7, 2]);
    assert_eq!(moves(all().boxed(true)), [51, 2]);
    assert_eq!(moves(all().sample(9, "s")), [60, 51, 7, 2]);
    let samples: Vec<_> = (0..400).map(|seed| moves(all().sample(2, &seed.to_string()))).collect();
    assert!(samples.iter().all(|sample| sample.len() == 2 && sample[0] > sample[1]));
    for row in [60, 51, 7, 2] {
        assert!(
            (160..240).contains(&samples.iter().filter(|sample| sample.contains(&row)).count())
        );
    }
    let torn = format!("{DATABASE}51 GBBoLoGHIo");
    assert_eq!(query(torn.as_bytes(), &all()).last().unwrap().unwrap_err().line(), Some(6));
}

#[test]
fn query_takes_boards_alone() {
    let boards = r#"GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo
{"id":"r1-crsbb9k430450c0ysr","board":"EBBBIJEoFGIJAAFGIJoooHoooooHCCooDDDo","moves":26,"level":"master","generator":1}
ooBoAABoooCoooCo
"#;
    let rows = |options| query(boards.as_bytes(), &options).collect::<Vec<_>>();
    let all = rows(QueryOptions::new());
    assert_eq!(
        all[0].as_ref().unwrap().to_string(),
        "51 GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo 4780"
    );
    assert_eq!(all[1].as_ref().unwrap().moves, 26);
    assert_eq!(all[2].as_ref().unwrap_err().line(), Some(3));
    assert_eq!(rows(QueryOptions::new().moves(0..=30))[0], all[1]);
}
