//! The verbs `book` and `book_files`.

use crate::verb::Speech;
use cacumen_core::arguments::FromJson;
use cacumen_core::{Control, ErrorCode, Result, options, schema};
use cacumen_print::Bytes;
use cacumen_print::request::{BookKind, Edition, Extras, List, Lists, Request};
use serde_json::Value;
use std::io::Cursor;

inputs!(
    pub(super) struct GivenKind {
        #[expect(dead_code, reason = "the request reads it, with the options that depend on it")]
        kind: BookKind,
    }
);

/// The text of one or more puzzles, or the bytes of a file.
#[derive(Clone, Debug, serde::Deserialize)]
pub(super) struct Item(pub Vec<u8>);

schema!(Item, { "anyOf": [{ "type": "string" }, { "type": "string", "contentEncoding": "base64" }] });

impl FromJson for Item {
    fn from_json(value: &Value) -> Result<Self> {
        match value {
            Value::Object(_) => Bytes::from_json(value).map(|file| Self(file.0)),
            _ => String::from_json(value).map(|text| Self(text.into_bytes())),
        }
    }
}

options! {
    /// The puzzles that a caller names.
    pub(super) struct Texts {
        /// The puzzles, in place of new ones. An item is an ID, a text or a file's bytes, and may
        /// hold several.
        from: Option<Vec<Item>> = None,
        /// Puzzles to keep out, as for `from`: such as the `ids`, the `listing` or the PDF of an
        /// earlier book.
        exclude: Vec<Item> = Vec::new(),
    }
}

/// The answer of `book`: its bytes, and what a binding is to warn of.
#[derive(serde::Serialize)]
pub(super) struct Warned {
    #[serde(flatten)]
    pdf: Bytes,
    warnings: Vec<String>,
}

schema!(Warned, { "type": "string", "contentEncoding": "base64" });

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
    /// The text of the list of IDs, whose comments give the seed and the generators.
    listing: String,
    /// What the publisher should know, though nothing has failed.
    notes: Vec<String>,
    /// Some pages as SVG, after the cover if there is one.
    preview: Vec<String>,
}

pub(super) fn lists(option: &str, items: &[Item], speech: &Speech) -> Vec<List> {
    let list = |(index, Item(bytes)): (usize, &Item)| List {
        name: speech.item(option, index),
        bytes: Box::new(Cursor::new(bytes.clone())),
    };
    items.iter().enumerate().map(list).collect()
}

fn make(
    request: &Request,
    texts: &Texts,
    speech: &Speech,
    extras: &Extras,
    control: &Control,
) -> Result<Edition> {
    let from = texts.from.as_ref().map(|items| lists("from", items, speech));
    let exclude = lists("exclude", &texts.exclude, speech);
    request.make(Lists { from: vec![from], exclude }, extras, control)
}

pub(super) fn book(
    _: &GivenKind,
    (request, texts, speech): &(Request, Texts, Speech),
    control: &Control,
) -> Result<Warned> {
    let edition = make(request, texts, speech, &Extras::new(), control)?;
    let losses = edition.notes.iter().filter(|note| note.code() == ErrorCode::PassedOver);
    Ok(Warned { pdf: edition.pdf.into(), warnings: losses.map(|note| speech.tell(note)).collect() })
}

pub(super) fn files(
    _: &GivenKind,
    (request, texts, extras, speech): &(Request, Texts, Extras, Speech),
    control: &Control,
) -> Result<BookFiles> {
    Ok(files_of(make(request, texts, speech, extras, control)?, speech))
}

pub(super) fn files_of(edition: Edition, speech: &Speech) -> BookFiles {
    BookFiles {
        pdf: edition.pdf.into(),
        pages: edition.pages,
        cover: edition.cover.map(Bytes),
        key: edition.key.map(Bytes),
        ids: edition.book.listed().iter().map(|it| it.entry.id().to_owned()).collect(),
        listing: edition.book.list(),
        notes: edition.notes.iter().map(|note| speech.tell(note)).collect(),
        preview: edition.preview,
    }
}
