//! A book's plan: its options, and its chapters in the publisher's order.

use super::tables::{self, Table};
use super::wanted::{Amount, Wanted, flags_of};
use super::{BookKind, Edition, Extras, List, Lists, Request, Whole};
use crate::book::Chapter;
use crate::{Answers, BookOptions, Bytes, Skill};
use cacumen_core::arguments::{Arguments, Flag, Form, Options};
use cacumen_core::{Control, Error, Result, bad_input, options};
use serde_json::Value;

const MOST_CHAPTERS: usize = 500;

/// The files that a plan names, which each front end finds in its own way.
pub trait Files {
    fn bytes(&self, name: &str) -> Result<Vec<u8>>;

    fn words(&self, name: &str) -> Result<Vec<String>>;

    fn list(&self, name: &str) -> Result<List>;

    /// The text of a file, or the name itself if it is no file's.
    fn text(&self, name: &str) -> Result<String>;
}

options! {
    /// The keys of a chapter, beside those of its puzzle.
    struct Own {
        /// Its title.
        title: Option<String> = None,
        /// The publisher's own words.
        text: Option<String> = None,
        /// Which puzzle it has.
        puzzle: Option<BookKind> = None,
        /// Its own seed.
        seed: Option<String> = None,
    }
}

/// A plan whose TOML has been read.
pub struct Plan {
    top: Table,
    chapters: Vec<Table>,
    exclude: Vec<String>,
    /// The name that it gives to the file of the cover.
    pub cover: Option<String>,
    /// The name that it gives to a file of the answers.
    pub key: Option<String>,
}

fn value_of(files: &dyn Files, form: Form, name: &str) -> Result<Value> {
    Ok(match form {
        Form::Words => files.words(name)?.into(),
        Form::File => serde_json::json!(Bytes(files.bytes(name)?)),
        _ => files.text(name)?.into(),
    })
}

fn top_flags() -> Vec<Flag> {
    <(Whole, BookOptions, Extras)>::flags()
}

/// The puzzle of a chapter. That of a lesson goes without saying.
fn kind_of(table: &Table) -> Result<Option<BookKind>> {
    let given = table.values.get("puzzle").cloned().unwrap_or_default();
    let of_lesson = |name: &Value| match name.as_str().and_then(|name| name.parse::<Skill>().ok()) {
        Some(skill) if skill.is_of_boards() => BookKind::Rush,
        Some(_) => BookKind::Bulls,
        None => BookKind::Sudoku,
    };
    Ok(Arguments::only("puzzle", given)
        .optional("puzzle")?
        .or(table.values.get("lesson").map(of_lesson)))
}

fn chapter(
    table: &mut Table,
    book: &BookOptions,
    files: &dyn Files,
) -> Result<(Wanted, Option<Vec<List>>)> {
    let from = table.names("from")?;
    let kind = kind_of(table)?;
    let flags = [<(Own, Amount)>::flags(), kind.map(flags_of).unwrap_or_default()].concat();
    let mut arguments = table.arguments(&flags, |form, name| value_of(files, form, name))?;
    let Own { title, text, seed, .. } = Own::take(&mut arguments)?;
    let has_content = kind.is_some()
        || from.is_some()
        || text.is_some() && !arguments.has("n") && !arguments.has("level");
    let usual = Chapter::of(book);
    let chapter = Chapter {
        title: title.filter(|title| !title.trim().is_empty()),
        text,
        order: arguments.optional("order")?.or(usual.order),
        per_page: arguments.optional("per_page")?.or(usual.per_page),
        shapes: arguments.optional("shapes")?.unwrap_or(usual.shapes),
        pictures: arguments.optional("pictures")?.unwrap_or(usual.pictures),
        explain: arguments.optional("explain")?.unwrap_or(usual.explain),
        line: Some(table.line),
        ..usual
    };
    // A generator of riddles would read it, but the book has one language.
    table.check_read(&Arguments::only("lang", true.into()), &top_flags())?;
    let wanted = Wanted::take(kind, chapter, &mut arguments)?;
    if !has_content {
        return Err(bad_input!(
            MissingOption,
            "a chapter needs a \"puzzle\", a \"lesson\", \"from\", or just \"text\"",
            "un capítulo necesita \"puzzle\", \"lesson\", \"from\", o solo \"text\""
        ));
    }
    table.check_read(&arguments, &top_flags())?;
    if wanted.chapter.title.is_none() {
        return Err(bad_input!(
            MissingOption,
            "this chapter has no \"title\"",
            "a este capítulo le falta \"title\""
        ));
    }
    let open = |name: &String| files.list(name).map_err(|error| error.naming(["from"]));
    let lists = from.map(|names| names.iter().map(open).collect()).transpose()?;
    Ok((Wanted { seed, lines: table.lines.clone(), ..wanted }, lists))
}

impl Plan {
    pub fn read(text: &str) -> Result<Self> {
        let (top, chapters) = tables::read(text)?;
        if chapters.is_empty() {
            return Err(bad_input!(
                NoPuzzle,
                "the plan has no [[chapter]]",
                "el plan no tiene ningún [[chapter]]"
            ));
        }
        if let Some(extra) = chapters.get(MOST_CHAPTERS) {
            let error = bad_input!(
                TooLarge,
                "a plan has at most {MOST_CHAPTERS} chapters",
                "un plan tiene como mucho {MOST_CHAPTERS} capítulos"
            );
            return Err(error.at_line(extra.line));
        }
        let mut plan = Self { top, chapters, exclude: Vec::new(), cover: None, key: None };
        plan.take_files().map_err(|error| plan.top.placed(error))?;
        Ok(plan)
    }

    /// Takes out the keys that name the book's other files.
    fn take_files(&mut self) -> Result<()> {
        let top = &mut self.top;
        self.exclude = top.names("exclude")?.unwrap_or_default();
        self.cover = top.names("cover")?.and_then(|mut names| names.pop());
        let answers = top.values.get("answers").and_then(Value::as_str);
        self.key = answers.filter(|word| word.parse::<Answers>().is_err()).map(str::to_owned);
        if self.key.is_some() {
            top.values.insert("answers".to_owned(), Answers::None.name().into());
        }
        Ok(())
    }

    /// Whether it gives an option of the whole book.
    pub fn has(&self, option: &str) -> bool {
        self.top.values.contains_key(option)
    }

    /// Whether some chapter has new puzzles, and neither it nor the plan has a seed.
    pub fn needs_seed(&self) -> bool {
        let has =
            |table: &Table, keys: [&str; 2]| keys.iter().any(|key| table.values.contains_key(*key));
        let needs = |it: &Table| has(it, ["puzzle", "lesson"]) && !has(it, ["from", "seed"]);
        !self.has("seed") && self.chapters.iter().any(needs)
    }

    /// Makes every file, or none. The arguments that are `given` take the place of the plan's own.
    pub fn make(
        mut self,
        given: Arguments,
        exclude: Vec<List>,
        files: &dyn Files,
        control: &Control,
    ) -> Result<Edition> {
        self.top.values.retain(|name, _| !given.has(name));
        self.top.lines.retain(|name, _| !given.has(name));
        let top = &self.top;
        let placed = |error: Error| tables::placed(error, &top.lines);
        let mut arguments =
            top.arguments(&top_flags(), |form, name| value_of(files, form, name))?;
        arguments.extend(given);
        let (whole, options, extras) =
            <(Whole, BookOptions, Extras)>::take(&mut arguments).map_err(placed)?;
        top.check_read(&arguments, &[])?;
        let mut lists = Lists { from: Vec::new(), exclude };
        for name in &self.exclude {
            lists
                .exclude
                .push(files.list(name).map_err(|error| placed(error.naming(["exclude"])))?);
        }
        let mut request = Request { whole, options, chapters: Vec::new() };
        for table in &mut self.chapters {
            let (wanted, from) =
                chapter(table, &request.options, files).map_err(|it| table.placed(it))?;
            request.chapters.push(wanted);
            lists.from.push(from);
        }
        request.make(lists, &extras, control).map_err(placed)
    }
}
