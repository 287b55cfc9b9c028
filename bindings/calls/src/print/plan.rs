//! The verb `book_plan`.

use super::book::{BookFiles, Item, files_of, lists};
use crate::verb::Speech;
use cacumen_core::arguments::Arguments;
use cacumen_core::text::excerpt;
use cacumen_core::{Control, Result, bad_input, options};
use cacumen_print::request::{Files, List, Plan};
use std::collections::BTreeMap;
use std::io::Cursor;

inputs!(
    pub(super) struct GivenPlan {
        plan: String,
    }
);

options! {
    /// What goes with a plan.
    pub(super) struct Beside {
        /// The text or the bytes of each file that the plan names, by that name.
        files: Option<BTreeMap<String, Item>> = None,
        /// More puzzles to keep out, as for `book`.
        exclude: Vec<Item> = Vec::new(),
        /// Also makes the cover, as it does if the plan names one.
        cover: bool = false,
        /// How many pages to draw for a preview: the first ones, and one near the end.
        preview: u32 = 0,
    }
}

impl Files for Beside {
    fn bytes(&self, name: &str) -> Result<Vec<u8>> {
        let file = self.files.as_ref().and_then(|files| files.get(name));
        file.map(|Item(bytes)| bytes.clone()).ok_or_else(|| {
            let name = excerpt(name);
            bad_input!(
                MissingOption,
                "the file \"{name}\" is not among ‹files›",
                "el archivo \"{name}\" no está en ‹files›"
            )
        })
    }

    fn words(&self, name: &str) -> Result<Vec<String>> {
        cacumen_bulls::read_words(&self.bytes(name)?[..]).map_err(|error| error.about(name))
    }

    fn list(&self, name: &str) -> Result<List> {
        Ok(List { name: name.to_owned(), bytes: Box::new(Cursor::new(self.bytes(name)?)) })
    }

    fn text(&self, name: &str) -> Result<String> {
        Ok(self
            .bytes(name)
            .map_or(name.to_owned(), |file| String::from_utf8_lossy(&file).into_owned()))
    }
}

pub(super) fn book(
    given: &GivenPlan,
    (beside, speech): &(Beside, Speech),
    control: &Control,
) -> Result<BookFiles> {
    let plan = Plan::read(&given.plan)?;
    let mut arguments = Arguments::only("preview", beside.preview.into());
    arguments.set("cover", beside.cover || plan.cover.is_some());
    arguments.set("key", plan.key.is_some());
    if !plan.has("lang") {
        arguments.set("lang", speech.lang.name());
    }
    Ok(files_of(
        plan.make(arguments, lists("exclude", &beside.exclude, speech), beside, control)?,
        speech,
    ))
}
