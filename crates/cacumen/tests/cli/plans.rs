//! Books from plans.

use crate::pdf::{Raster, info, line_widths, pages, run_in, succeed, texts};
use crate::support::workspace;
use std::fs;

const CHAPTER: &str = "[[chapter]]\ntitle = \"One\"\npuzzle = \"sudoku\"\n";

#[test]
fn the_shipped_plans_keep_each_shops_rules() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (plan, smallest) in [("children", 7.0), ("large-print", 16.0), ("curso", 7.0)] {
        fs::copy(workspace().join(format!("plans/{plan}.toml")), folder.join("plan.toml")).unwrap();
        for shop in ["kdp", "lulu", "ingram"] {
            succeed(
                folder,
                &format!("book plan plan.toml -o b.pdf --cover c.pdf --print-shop {shop}"),
            );
            let count = info(folder, "b.pdf", "Pages:")[0] as usize;
            assert!(count >= 32 && count.is_multiple_of(2), "{plan} {shop}: {count}");
            assert!(line_widths(folder, "b.pdf").iter().all(|&width| width >= 0.75));
        }
        let size = info(folder, "b.pdf", "Page size:");
        let words = pages(folder, "b.pdf");
        for [left, top, right, bottom] in words.iter().flatten().map(|word| word.edges) {
            assert!(left.min(top).min(size[0] - right).min(size[1] - bottom) >= 36.0, "{plan}");
            assert!(bottom - top >= smallest * 1.2, "{plan}");
        }
        assert_eq!(Raster::of(folder, "b.pdf", words.len()).margins(), None, "{plan}");
    }
}

#[test]
fn chapters_keep_their_order_and_their_paths_start_at_the_plan() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::create_dir(folder.join("plans")).unwrap();
    let made = |level| succeed(folder, &format!("sudoku generate --seed s --level {level}"));
    let own = ["hard", "easy", "hard --size 8"].map(made).concat();
    fs::write(folder.join("plans/own.txt"), &own).unwrap();
    let plan = "\u{feff}title = 2027\r\nlang = \"es\"\r\nseed = 7\r\ncover = \"c.pdf\"\r\n\
        [[chapter]]\ntitle = \"Locks\"\npuzzle = \"bulls\"\nlength = 3\nn = 1\n\
        [[chapter]]\ntitle = \"<Words>\"\ntext = \"Mine & yours.\"\n\
        [[chapter]]\ntitle = \"Own\"\nfrom = \"own.txt\"\n\
        [[chapter]]\ntitle = \"Cars\"\nlesson = \"blockers\"\nn = 1\n\
        [[chapter]]\ntitle = \"Small\"\npuzzle = \"sudoku\"\nsize = 4\npictures = true\nper-page = 6\nn = 1\n";
    fs::write(folder.join("plans/plan.toml"), plan).unwrap();
    let ids = succeed(folder, "book plan plans/plan.toml -o b.pdf");
    let ids: Vec<&str> = ids.lines().collect();
    assert!(ids.iter().map(|id| &id[..1]).eq(["b", "s", "s", "s", "r", "s"]));
    assert_eq!(succeed(folder, &format!("sudoku convert --to line {}", ids[1..4].join(" "))), own);
    let text = texts(folder, "b.pdf");
    let parts = [
        "Locks (1)",
        "&lt;Words&gt;",
        "Own (2–4)",
        "Cars (5)",
        "Small (6)",
        "Soluciones",
        "recortar",
    ];
    let places =
        parts.map(|part| text[1].find(part).unwrap_or_else(|| panic!("{part}: {}", text[1])));
    assert!(places.is_sorted() && text.concat().contains("Mine &amp; yours."));
    assert!(folder.join("plans/c.pdf").is_file());
    succeed(folder, "book plan plans/plan.toml -o b.pdf --lang en --title Other");
    assert!(texts(folder, "b.pdf")[..2].concat().contains("Contents"));
}

#[test]
fn a_chapter_has_the_puzzles_of_the_verb_and_no_later_one_repeats_them() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let chapter = format!("{CHAPTER}variant = \"diagonal\"\nn = 3\n");
    fs::write(folder.join("p.toml"), chapter.repeat(2)).unwrap();
    let verb = succeed(folder, "book sudoku -o v.pdf --variant diagonal -n 6 --seed s");
    assert_eq!(succeed(folder, "book plan p.toml -o b.pdf --seed s"), verb);
}

#[test]
fn a_mistake_in_a_plan_gets_its_line_and_cause() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (plan, line, cause) in [
        (format!("title = “Mine”\n{CHAPTER}"), 1, "curly"),
        (format!("\npaper = \"huge\"\n{CHAPTER}"), 2, "--paper"),
        (format!("titel = \"Mine\"\n{CHAPTER}"), 1, "titel"),
        (format!("\nfont = \"none.ttf\"\n{CHAPTER}"), 2, "none.ttf"),
        (format!("\nisbn = \"978-0-306-40615-8\"\n{CHAPTER}"), 2, "check digit"),
        (format!("{CHAPTER}level = \"tough\""), 4, "tough"),
        (format!("{CHAPTER}n = 1\nwalls = 1"), 5, "walls"),
        (format!("{CHAPTER}paper = \"a5\""), 4, "above the first"),
        (format!("{CHAPTER}lang = \"es\""), 4, "above the first"),
        (format!("{CHAPTER}n = 0"), 4, "from 1"),
        (format!("{CHAPTER}n = 1\nn = 2"), 5, "duplicate"),
        (format!("{CHAPTER}from = \"none.txt\""), 4, "none.txt"),
        (
            format!("{CHAPTER}n = 1\n{CHAPTER}size = 16\nlevel = \"easy\"\nn = 1\nper-page = 6"),
            5,
            "too small",
        ),
        (format!("{CHAPTER}n = 1\npictures = true"), 1, "4 or 6"),
        ("[chapter]\ntitle = \"One\"".to_owned(), 1, "double brackets"),
        ("\n[[chapter]]\ntitle = \"One\"".to_owned(), 2, "needs a"),
        ("[[chapter]]\npuzzle = \"rush\"".to_owned(), 1, "title"),
    ] {
        fs::write(folder.join("p.toml"), &plan).unwrap();
        let run = run_in(folder, "book plan p.toml -o b.pdf --seed s");
        let is_named =
            run.stderr.contains(&format!("p.toml: line {line}: ")) && run.stderr.contains(cause);
        assert!(run.status == 2 && is_named, "{plan}: {}", run.stderr);
        assert!(!folder.join("b.pdf").exists());
    }
}

#[test]
fn boards_and_riddles_have_lessons_and_reasons() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (args, words) in [
        ("rush --lesson backing-up", "A worked example Start"),
        ("bulls --lesson crossing-off", "The code is"),
        ("rush -n 2 --explain", "so that"),
        ("rush -n 2", "Cut out the cars"),
        ("bulls -n 1 --preset mastermind", "For example"),
        (
            "sudoku --variant killer --large-print --paper 8.5x11 --print-shop kdp -n 24",
            "shaded cage",
        ),
    ] {
        succeed(folder, &format!("book {args} -o b.pdf --seed s"));
        assert!(texts(folder, "b.pdf").join(" ").contains(words), "{args}");
    }
    succeed(folder, "book mixed -o b.pdf --worksheet --seed s");
    assert_eq!(texts(folder, "b.pdf").len(), 1);
}

#[test]
fn a_cover_takes_any_colour_in_each_design() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (design, colour, pixel, words) in [
        ("cards", "teal", [0, 128, 128], "quiet moment"),
        ("classic", "#fe0", [255, 238, 0], "take your time"),
        ("playful", "red", [140, 26, 36], "Grab a pencil"),
    ] {
        let cover = format!("--cover c.pdf --cover-design {design} --cover-colour {colour}");
        succeed(folder, &format!("book sudoku -o b.pdf -n 1 --seed s {cover}"));
        assert_eq!(Raster::of(folder, "c.pdf", 1).at(2.0, 2.0), pixel);
        assert!(texts(folder, "c.pdf")[0].contains(words));
    }
}
