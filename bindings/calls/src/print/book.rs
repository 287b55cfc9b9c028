//! The verbs `book` and `book_files`.

use crate::verb::Speech;
use cacumen_core::{Control, Result, id, options};
use cacumen_print::request::{BookKind, Edition, Extras, Lists, Request};
use cacumen_print::{Bytes, Entry};

inputs!(
    pub(super) struct GivenKind {
        #[expect(dead_code, reason = "the request reads it, with the options that depend on it")]
        kind: BookKind,
    }
);

options! {
    /// The puzzles that a caller names.
    pub(super) struct Texts {
        /// The puzzles, in place of new ones: IDs, or any text of the book's one kind.
        from: Option<Vec<String>> = None,
        /// Puzzles to keep out, such as the `ids` of an earlier book.
        exclude: Vec<String> = Vec::new(),
    }
}

/// The answer of `book_files`.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct BookFiles {
    /// The book, as `book` gives it.
    pdf: Bytes,
    /// How many pages it has.
    pages: usize,
    /// The PDF of the cover, if it was asked for.
    cover: Option<Bytes>,
    /// The PDF of the answers, if it was asked for.
    key: Option<Bytes>,
    /// The ID of each puzzle, in the book's order.
    ids: Vec<String>,
    /// What the publisher should know, though nothing has failed.
    notes: Vec<String>,
    /// Some pages as SVG, after the cover if there is one.
    preview: Vec<String>,
}

fn entry(request: &Request, text: &str, control: &Control) -> Result<Entry> {
    let lang = request.lang();
    match request.kind() {
        BookKind::Sudoku => Entry::sudoku(&text.parse()?, control),
        BookKind::Rush => Entry::rush(&text.parse()?, control),
        BookKind::Bulls => {
            let options = cacumen_bulls::SolveOptions::new().rules(request.rules().clone());
            let puzzle = cacumen_bulls::Puzzle::parse(text, &options)?;
            Entry::riddle(&cacumen_bulls::Riddle::from_puzzle(&puzzle, lang)?)
        }
        _ => Entry::from_id(text, lang, control),
    }
}

/// The puzzles of an option that lists some.
fn entries(
    request: &Request,
    option: &'static str,
    texts: &[String],
    control: &Control,
) -> Result<Vec<Entry>> {
    let quiet = &control.without_progress();
    let read = |(index, text): (usize, &String)| {
        control.report(index as u64, texts.len() as u64)?;
        let read = match id::kind_of(text) {
            Some(_) => Entry::from_id(text, request.lang(), quiet),
            None => entry(request, text, quiet),
        };
        read.map_err(|error| error.about(format_args!("{option}[{index}]")).naming([option]))
    };
    texts.iter().enumerate().map(read).collect()
}

fn make(request: &Request, texts: &Texts, extras: &Extras, control: &Control) -> Result<Edition> {
    let exclude = entries(request, "exclude", &texts.exclude, &control.without_progress())?;
    let wanted = texts.from.as_ref().map(|texts| &texts[..request.room().min(texts.len())]);
    let from = wanted.map(|texts| entries(request, "from", texts, control)).transpose()?;
    request.make(Lists { from, exclude }, extras, control)
}

pub(super) fn book(
    _: &GivenKind,
    (request, texts): &(Request, Texts),
    control: &Control,
) -> Result<Bytes> {
    Ok(make(request, texts, &Extras::new(), control)?.pdf.into())
}

pub(super) fn files(
    _: &GivenKind,
    (request, texts, extras, speech): &(Request, Texts, Extras, Speech),
    control: &Control,
) -> Result<BookFiles> {
    let edition = make(request, texts, extras, control)?;
    Ok(BookFiles {
        pdf: edition.pdf.into(),
        pages: edition.pages,
        cover: edition.cover.map(Bytes),
        key: edition.key.map(Bytes),
        ids: edition.book.listed().iter().map(|it| it.entry.id().to_owned()).collect(),
        notes: edition.notes.iter().map(|note| speech.tell(note)).collect(),
        preview: edition.preview,
    })
}
