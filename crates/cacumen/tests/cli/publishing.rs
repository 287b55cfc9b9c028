//! Books for sale: the print shops' rules, measured on the PDF, and covers and mixed books.

use crate::pdf::{Raster, info, line_widths, pages, poppler, refused, run_in, succeed, texts};
use std::fs;

const HALF_AN_INCH: usize = 36;
const BLEED: f32 = 9.0;

#[test]
fn each_shops_rules_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let puzzles =
        "book mixed --puzzles sudoku,diagonal,rush,bulls --level easy:18,medium:8 --seed s";
    succeed(folder, &format!("{puzzles} -o list.pdf"));
    for (shop, least, spine) in [
        ("kdp", 24.0, (|pages| pages * 0.002252) as fn(f32) -> f32),
        ("lulu", 32.0, |pages| pages / 444.0 + 0.06),
        ("ingram", 18.0, |pages| pages * 0.002252),
    ] {
        let run = run_in(
            folder,
            &format!(
                "book mixed --from list.ids.txt -o b.pdf --cover c.pdf --paper 6x9 --per-page 1 \
                 --print-shop {shop} --author A --qr https://example.org/"
            ),
        );
        assert_eq!(
            (run.status, run.stderr.contains("not PDF/X")),
            (0, shop == "ingram"),
            "{}",
            run.stderr
        );
        let count = info(folder, "b.pdf", "Pages:")[0];
        assert!(count >= least && count % 2.0 == 0.0, "{shop}: {count}");
        assert_eq!(info(folder, "b.pdf", "TrimBox:"), [0.0, 0.0, 432.0, 648.0]);
        for file in ["b.pdf", "c.pdf"] {
            let widths = line_widths(folder, file);
            assert!(widths.len() > 3 && widths.iter().all(|&width| width >= 0.75), "{widths:?}");
            let bytes = String::from_utf8_lossy(&fs::read(folder.join(file)).unwrap()).into_owned();
            for key in ["/Outlines", "/Metadata", "/Info"] {
                let is_due = shop != "kdp" && (file, key) != ("c.pdf", "/Outlines");
                assert_eq!(bytes.contains(key), is_due, "{shop} {file} {key}");
            }
        }
        for page in 1..=count as usize {
            let raster = Raster::of(folder, "b.pdf", page);
            assert!(
                raster
                    .pixels
                    .iter()
                    .all(|[red, green, blue]| red.abs_diff(*blue).max(red.abs_diff(*green)) < 8)
            );
            let margins = raster.margins();
            assert!(
                margins.iter().flatten().all(|&it| it >= HALF_AN_INCH),
                "{shop} {page}: {margins:?}"
            );
            assert!(shop != "ingram" || page < count as usize || margins.is_none());
        }

        let width = 2.0 * (432.0 + BLEED) + 72.0 * spine(count);
        let (media, trim) = (info(folder, "c.pdf", "MediaBox:"), info(folder, "c.pdf", "TrimBox:"));
        let expected = [0.0, 0.0, width, 648.0 + 2.0 * BLEED, BLEED, BLEED, width - BLEED, 657.0];
        assert!(
            media.iter().chain(&trim).zip(expected).all(|(a, b)| (a - b).abs() < 0.02),
            "{media:?} {trim:?}"
        );
        let cover = Raster::of(folder, "c.pdf", 1);
        assert_eq!(cover.margins().unwrap()[..2], [0, 0]);
        // The barcode takes 2 × 1.2 in, a quarter of an inch from the fold and from the foot.
        let is_white = |x: u16, y: u16| cover.at(f32::from(x), f32::from(y)) == [255; 3];
        assert!((280..422).all(|x| (554..638).all(|y| is_white(x, y))));
    }
}

#[test]
fn a_thick_book_has_a_wider_gutter_and_its_title_on_the_spine() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let book = "book sudoku -o b.pdf --size 4 -n 160 --per-page 1 --paper 170x240mm --seed s --cover c.pdf";
    succeed(folder, &format!("{book} --title Spinal --author Backbone"));
    assert_eq!(
        info(folder, "b.pdf", "Page size:").iter().map(|it| it.round()).sum::<f32>(),
        482.0 + 680.0
    );
    assert!(Raster::of(folder, "b.pdf", 5).margins().unwrap()[0] >= 54);
    let (width, spine) =
        (info(folder, "c.pdf", "MediaBox:")[2], info(folder, "b.pdf", "Pages:")[0] * 0.162);
    let words = pages(folder, "c.pdf").remove(0);
    let is_on_spine = |edges: [f32; 4]| {
        [edges[0], edges[2]].iter().all(|x| (x - width / 2.0).abs() < spine / 2.0 - 4.0)
    };
    let on_spine: Vec<_> =
        words.iter().filter(|word| is_on_spine(word.edges)).map(|word| &word.text).collect();
    assert_eq!(on_spine, ["Spinal", "Backbone"]);
    refused(&format!("{book} --title {}", "WORDY~".repeat(24)), &["--title", "spine"]);
}

#[test]
fn a_publishers_picture_is_on_the_front() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    succeed(folder, "sudoku generate --seed s -o p.png");
    let book = "book rush -o b.pdf -n 2 --seed s --cover c.pdf --cover-image";
    let run = run_in(folder, &format!("{book} p.png"));
    assert!(run.status == 0 && run.stderr.contains("dpi"), "{}", run.stderr);
    assert!(poppler(folder, "pdfimages -list c.pdf").contains("1230  1230"));
    let png = fs::read(folder.join("p.png")).unwrap();
    for bytes in [&png[..png.len() / 2], &png[..12], b"\xff\xd8\xff", b""] {
        fs::write(folder.join("bad.png"), bytes).unwrap();
        let run = run_in(folder, &format!("{book} bad.png"));
        assert!(run.status == 2 && run.stderr.contains("JPEG or PNG"), "{}", run.stderr);
    }
}

#[test]
fn the_front_matter_names_the_publisher_and_need_not_name_us() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let book = "book sudoku -o b.pdf -n 2 --seed hush-hush --subtitle Vol.~1 --author Ana~Ruiz --isbn 978-0-306-40615-7";
    succeed(folder, book);
    let text = texts(folder, "b.pdf");
    assert!(text[0].contains("Vol. 1") && text[0].contains("Ana Ruiz"));
    assert!(
        text[1].contains("© Ana Ruiz. All rights reserved. ISBN 978-0-306-40615-7"),
        "{text:?}"
    );
    assert!(text[1].contains("Made with cacumen."));
    succeed(folder, &format!("{book} --no-colophon --copyright Free~to~copy --cover c.pdf"));
    assert!(texts(folder, "b.pdf")[1].contains("Free to copy"));
    for file in ["b.pdf", "c.pdf"] {
        let raw = String::from_utf8_lossy(&fs::read(folder.join(file)).unwrap()).into_owned();
        let all = (texts(folder, file).concat() + &raw).to_lowercase();
        assert!(!all.contains("cacumen") && !all.contains("hush-hush"));
    }
}

#[test]
fn what_cannot_be_published_says_what_to_change() {
    for (args, causes) in [
        ("--isbn 978-0-306-40615-8", &["--isbn", "check digit"][..]),
        ("--print-shop kdp", &["at least 24 pages", "-n"]),
        ("--print-shop lulu --cover c.pdf", &["at least 32 pages"]),
        ("--print-shop kdp --paper 11x14", &["--paper"]),
        ("--print-shop lulu --paper 6x8", &["--paper", "6x9"]),
        ("--print-shop ingram --paper 9x9", &["--paper", "6x9"]),
        ("--print-shop kdp --worksheet", &["--print-shop", "--worksheet"]),
        ("--cover c.pdf --copies 2", &["--cover", "--copies"]),
        ("--cover b.pdf", &["same file"]),
        ("--paper 170x240", &["170x240mm"]),
        ("--level easy:3,hard:2 -n 6", &["add up to 5"]),
        ("--level easy:3,hard", &["-n"]),
        ("--level easy:many", &["easy:50"]),
        ("--level easy:4000000000,hard:4000000000", &["at most"]),
        ("--qr example.org", &["https://"]),
        ("--shapes", &["--size"]),
    ] {
        refused(&format!("book sudoku -o b.pdf --seed s {args}"), causes);
    }
}

#[test]
fn levels_have_their_counts_and_rise_within_a_section() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let ratings = |ids: &str| {
        let rated =
            run_in(folder, &format!("sudoku rate --json {}", ids.trim().replace('\n', " ")));
        let pair = |it: &serde_json::Value| (it["level"].to_string(), it["effort"].as_u64());
        rated.json().iter().map(pair).collect::<Vec<_>>()
    };
    let book = "book sudoku -o b.pdf --level hard:7,easy:5 --seed s";
    let [mut drawn, rising] =
        ["", " --order rising"].map(|it| ratings(&succeed(folder, &format!("{book}{it}"))));
    assert_eq!(drawn.iter().filter(|it| it.0.contains("easy")).count(), 5);
    assert_ne!(drawn, rising);
    drawn.sort();
    assert_eq!((drawn.len(), drawn), (12, rising));
    let efforts = ratings(&succeed(folder, "sudoku generate -n 9 --seed s --order rising"));
    assert!(efforts.len() == 9 && efforts.is_sorted());
}

#[test]
fn a_list_beside_the_book_serves_when_the_pdf_has_no_metadata() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let first =
        succeed(folder, "book mixed -o one.pdf -n 21 --per-page 1 --seed s --print-shop kdp");
    let list = fs::read_to_string(folder.join("one.ids.txt")).unwrap();
    assert!(list.lines().filter(|line| !line.starts_with('#')).eq(first.lines()));
    for request in [
        "book mixed -o two.pdf",
        "book bulls -o two.pdf",
        "sudoku generate --json",
        "bulls generate --json",
    ] {
        let made = succeed(folder, &format!("{request} -n 3 --seed s --exclude one.pdf"));
        assert!(
            made.lines().count() == 3 && first.lines().all(|id| !made.contains(id)),
            "{request}"
        );
    }
    // The eighth of the seed follows the seven that the book took.
    let eighth = succeed(folder, "sudoku generate -n 8 --seed s");
    assert!(eighth.ends_with(&succeed(folder, "sudoku generate --seed s --exclude one.ids.txt")));
    fs::remove_file(folder.join("one.ids.txt")).unwrap();
    assert!(
        run_in(folder, "book mixed -o two.pdf --exclude one.pdf").stderr.contains("one.ids.txt")
    );
}

#[test]
fn a_mixed_book_has_one_numbering_and_one_set_of_answers() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let book = "book mixed -o b.pdf --puzzles bulls,rush,killer,sudoku --level easy:6,hard:2 --lang es --seed s";
    let ids = succeed(folder, &format!("{book} --explain"));
    let kinds: Vec<&str> = ids.lines().map(|id| &id[..2]).collect();
    assert_eq!(kinds, ["s1", "s1", "s2", "s2", "r1", "r1", "b1", "b1"]);
    let text = texts(folder, "b.pdf").join(" ");
    for part in [
        "Sudoku killer · Fácil (3)",
        "Abre el candado · Fácil (7–8)",
        "1 · El paso clave",
        "El código es",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
    let answer = run_in(folder, &format!("show --json {}", ids.lines().last().unwrap())).json();
    assert!(text.contains(&format!("8 {}", answer[0]["answer"].as_str().unwrap())));
    fs::write(
        folder.join("list"),
        ids.lines().rev().collect::<Vec<_>>().join("\r\n") + "\r\nno ID",
    )
    .unwrap();
    assert!(run_in(folder, "book mixed -o c.pdf --from list").stderr.contains("line 9"));
}

#[test]
fn large_print_answers_are_black_and_large() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    succeed(
        folder,
        "book sudoku -o b.pdf -n 2 --seed s --large-print --paper letter --answers k.pdf",
    );
    assert!(
        pages(folder, "k.pdf")[0].iter().all(|word| word.edges[3] - word.edges[1] >= 16.0 * 1.2)
    );
    let drawing = poppler(folder, "pdftocairo -svg k.pdf -");
    let colours: Vec<&str> =
        drawing.split("rgb(").skip(1).filter_map(|it| it.split(')').next()).collect();
    assert!(
        colours.len() > 50 && colours.iter().all(|&colour| colour.replace(' ', "") == "0%,0%,0%"),
        "{colours:?}"
    );
}
