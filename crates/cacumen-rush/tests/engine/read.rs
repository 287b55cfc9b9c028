//! The readers, and IDs.

use cacumen_core::Seed;
use cacumen_core::id::{self, Kind};
use cacumen_rush::*;

use crate::support::{HARDEST, boards};

fn all(bytes: &[u8], options: &ReadOptions) -> Vec<Result<Board, String>> {
    read(bytes, options).map(|record| record.map(|r| r.value).map_err(|e| e.to_string())).collect()
}

/// The pieces of a board, whatever their labels.
fn shape(board: &Board) -> String {
    let cars: Vec<_> =
        board.cars().iter().map(|car| (car.row, car.col, car.length, car.orientation)).collect();
    format!("{} {} {} {cars:?} {:?}", board.width(), board.height(), board.exit(), board.walls())
}

fn shapes(bytes: &[u8]) -> Vec<Result<String, String>> {
    all(bytes, &ReadOptions::new())
        .into_iter()
        .map(|board| board.map(|board| shape(&board)))
        .collect()
}

#[test]
fn any_board_survives_its_line_and_its_id() {
    for board in boards(12).take(300) {
        assert_eq!(board.to_string().parse().as_ref(), Ok(&board), "{board}");
        assert_eq!(board.id().parse().as_ref(), Ok(&board), "{board}");
        #[cfg(feature = "serde")]
        assert_eq!(serde_json::to_string(&board).unwrap().parse().as_ref(), Ok(&board), "{board}");
    }
}

#[test]
fn ids_stay_as_released() {
    assert_eq!(HARDEST.parse::<Board>().unwrap().id(), "r1-crthhk3aar6940r0j170");
}

fn grid(board: &Board, between: &str) -> String {
    let cells: Vec<String> = board.to_string().chars().map(String::from).collect();
    cells.chunks(board.width().into()).map(|row| row.join(between) + "\n").collect()
}

fn car_list(board: &Board) -> String {
    let mut text = "car,orientation,col,row,length\n".to_owned();
    for car in board.cars() {
        text += &format!(
            "{},{},{},{},{}\n",
            car.label,
            car.orientation.name()[..1].to_uppercase(),
            car.col,
            car.row,
            car.length
        );
    }
    text + &board
        .walls()
        .iter()
        .map(|(row, col)| format!("wall,H,{col},{row},1\n"))
        .collect::<String>()
}

fn jam(board: &Board) -> String {
    let car = |car: &Car| {
        format!("{} {} {} {}\n", car.col - 1, car.row - 1, &car.orientation.name()[..1], car.length)
    };
    format!("Jam-1\n6\n{}.\n", board.cars().iter().map(car).collect::<String>())
}

/// Each way that people write a board.
fn writings(board: &Board) -> Vec<String> {
    let line = board.to_string();
    let framed: String =
        grid(board, "").lines().map(|row| format!("|{}|\n", row.replace('o', "."))).collect();
    let mut texts = vec![
        format!("{line}\n"),
        format!("{}\n", board.id()),
        format!("12 {line} 4780\n"),
        format!("3. \"{}\",hard\n", line.replace('o', ".")),
        format!("https://example.org/rush/#{line}/51\n"),
        grid(board, "").replace('\n', " ") + "\n",
        grid(board, ""),
        grid(board, "").replace('o', ".").replace('A', "X").replace('x', "#"),
        grid(board, " ").replace('o', "-").replace('x', "#"),
        grid(board, "").replace('o', "_").replace('A', "*"),
        grid(board, " ").replace('o', "0").replace('A', "R"),
        grid(board, ",").replace('o', ""),
        grid(board, "\t").replace('o', ""),
        format!("+------+\n{framed}+------+\n"),
        car_list(board),
        car_list(board).replace(',', "\t").replacen('\n', "\n\t\t\t\t\n", 3),
    ];
    texts.extend(board.walls().is_empty().then(|| jam(board)));
    texts
}

/// Each way that a file gets saved again.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let wide =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    let texts = [
        text.to_owned(),
        text.trim_end_matches('\n').to_owned(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\n\n"),
        text.replace('\n', "  \n"),
        text.replacen('\n', "\n\n", 3),
        text.replace(',', ";"),
        text.to_lowercase(),
        text.to_uppercase(),
        text.chars().map(wide).collect(),
        format!("\u{feff}{text}"),
        format!("My cards, 2027\n\n# from a friend\n{text}\n# the end\n"),
        format!("Puzzle\n{text}"),
        format!("Card 12\n------\n{text}"),
        format!("1.\n{text}"),
        format!("```text\n{text}```\n"),
    ];
    let mut all: Vec<Vec<u8>> = texts.map(String::into_bytes).into();
    all.push([b"Versi\xf3n f\xe1cil\n", text.as_bytes()].concat());
    all.push(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect());
    all
}

#[test]
fn generated_puzzles_survive_every_writing_and_saving() {
    let batch = |options: GenerateOptions| {
        generate(&options, "read", 6, &Control::new()).unwrap().map(|p| p.unwrap().board)
    };
    let new = GenerateOptions::new;
    let mut misread = Vec::new();
    for board in batch(new().moves(8..=12))
        .chain([HARDEST.parse().unwrap()])
        .chain(batch(new().moves(3..=6)))
        .chain(batch(new().moves(4..=6).walls(1)))
    {
        for text in writings(&board) {
            let reaches = |far| {
                board.cars().iter().flat_map(Car::cells).any(|(row, col)| row.max(col) == far)
            };
            if text.starts_with("car") && !reaches(6) {
                continue;
            }
            let twice = ["", "\n", "\nCard 2\n"]
                .map(|between| ([&*text, &text].join(between).into_bytes(), 2));
            for (bytes, count) in savings(&text).into_iter().map(|bytes| (bytes, 1)).chain(twice) {
                let found = shapes(&bytes);
                if found != vec![Ok(shape(&board)); count] {
                    misread.push((String::from_utf8_lossy(&bytes).into_owned(), found));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn other_shapes_and_exits() {
    for (text, expected) in [
        ("..B..\nAAB..\n.....", "ooBoo/AABoo/ooooo"),
        ("..B\nAAB\n...\n...\n...", "ooB/AAB/ooo/ooo/ooo"),
        ("exit: left\n.B..\n.BAA\n....\n....", "oBoooBAAoooooooo exit=left"),
        (".B..\n.BAA\n....\n....\nExit = west", "oBoooBAAoooooooo exit=left"),
        (" .B..\n<.BAA\n ....\n ....", "oBoooBAAoooooooo exit=left"),
        (".X..\n.X..\nAA..\n....\n v", "oXoooXooAAoooooo exit=bottom"),
        ("..B.\nAAB. <-- exit\n....\n....", "ooBoAABooooooooo"),
        ("######\n#.B..#\n..BAA#\n#....#\n#....#\n######", "oBoooBAAoooooooo exit=left"),
        ("OOoo\nAAbo\noobo\nooox", "OOooAAboooboooox"),
        ("[[0,0,2,0],\n[1,1,2,0],\n[0,0,0,0],\n[0,0,0,0]]\nred: 1", "oo2o112ooooooooo red=1"),
        ("ROW;COL;CAR;LENGTH;DIR\n2;1;X;2;h\n3;4;B;2;v", "ooooXXoooooBoooB"),
        (
            "car,dir,x,y,len\n,,cell,cell,cells\nX,H,1,2,2\nB,V,4,3,2\nTotal,,5,5,4",
            "ooooXXoooooBoooB",
        ),
        ("Tall\n4\n1 0 v 2\n.", "oAoooAoooooooooo exit=bottom"),
    ] {
        assert_eq!(
            text.parse::<Board>().map(|board| board.to_string()),
            Ok(expected.to_owned()),
            "{text}"
        );
    }
}

#[test]
fn faults_name_their_line_and_cause() {
    let huge = "o".repeat(1000);
    for (text, line, cause) in [
        (&HARDEST[1..], 1, "35 cells"),
        ("QQ..\n.Q..\nAA..\n....", 1, "car Q"),
        ("..B.\nAA..\n....\n....", 1, "B at row 1, column 3"),
        ("BB....\n......\nAA...\n......\n......\n......", 3, "row 3 has 5 cells"),
        ("BB...\n......\nAA....\n......\n......\n......", 1, "row 1 has 5 cells"),
        ("....\nBB..\n....\n....", 1, "`red`"),
        ("AA..\nRR..\n....\n....", 1, "`red`"),
        (".A..\n.A..\n....\n....", 1, "`exit`"),
        ("??..\nAA..\n....\n....", 1, "cannot name a car"),
        ("car,orientation,col,row,length\nX,H,1,3,2\nB,D,1,1,2", 3, "H or V"),
        ("car,orientation,col,row,length\nX,H,1,3,2\nB,V,2,2,2", 1, "overlap at row 3, column 2"),
        ("car,orientation,col,row,length\nX,H,1,3,2\nB,V,5,4,2", 1, "`size`"),
        ("Jam\n6\n0 2 h 2\n5 5 v 2\n.", 2, "outside"),
        ("Jam\n1000\n0 2 h 2\n.", 2, "3 to 12"),
        (&huge, 1, "12×12"),
    ] {
        let error = text.parse::<Board>().unwrap_err();
        assert!(error.line() == Some(line) && error.to_string().contains(cause), "{text}\n{error}");
    }
}

#[test]
fn options_settle_doubts() {
    let parse = |text: &str, options: ReadOptions| {
        Board::parse(text, &options).map(|board| board.to_string())
    };
    assert_eq!(
        parse("AA..\nRR..\n....\n....", ReadOptions::new().red("r")).unwrap(),
        "AAooRRoooooooooo red=R"
    );
    let list = "X,H,1,3,2\nB,V,5,4,2";
    assert_eq!(parse(list, ReadOptions::new().file_name("Rushhour9x9_4.csv")).unwrap().len(), 81);
    assert_eq!(
        parse(list, ReadOptions::new().size("5x6".parse().unwrap())).unwrap().matches('/').count(),
        5
    );
    assert!(parse(HARDEST, ReadOptions::new().from_format(Format::Grid)).is_err());
}

#[test]
fn a_batch_goes_on_past_a_bad_board() {
    let text = format!("51 {HARDEST} 4780\n{}\nrubbish\n{HARDEST}\n", &HARDEST[2..]);
    let records: Vec<_> = read(text.as_bytes(), &ReadOptions::new())
        .map(|r| r.map(|r| (r.line, r.extra)).map_err(|e| e.line()))
        .collect();
    assert_eq!(
        records,
        [Ok((1, "51 4780".to_owned())), Err(Some(2)), Err(Some(3)), Ok((4, String::new()))]
    );
}

#[test]
fn mangled_input_gives_errors_or_valid_boards() {
    let mut stream = Seed::from_text("mangle").stream();
    let mut valid = 0;
    let board: Board = HARDEST.parse().unwrap();
    let marks: Vec<char> = "\n\n ,.-#/|oxXA0912é→:=\t\"".chars().collect();
    for text in writings(&board).iter().cycle().take(20_000) {
        let mut chars: Vec<char> = text.chars().collect();
        for _ in 0..=stream.below(4) {
            let at = stream.below(chars.len() as u32) as usize;
            let mark = marks[stream.below(marks.len() as u32) as usize];
            chars.splice(
                at..at + stream.below(2) as usize,
                std::iter::repeat_n(mark, stream.below(3) as usize),
            );
        }
        let payload: Vec<u8> = [0x44]
            .into_iter()
            .chain(stream.next_u64().to_le_bytes())
            .take(4 + stream.below(5) as usize)
            .collect();
        let text = format!("{}\n{}", String::from_iter(chars), id::encode(Kind::Rush, 1, &payload));
        for board in all(text.as_bytes(), &ReadOptions::new()).into_iter().flatten() {
            assert_eq!(board.to_string().parse().as_ref(), Ok(&board), "{text}");
            valid += 1;
        }
    }
    assert!(valid > 1000);
}
