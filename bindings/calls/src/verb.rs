//! One row of a table of verbs, and how it is called.

use crate::inputs::Inputs;
use crate::schema::{Described, Signature};
use cacumen_core::arguments::{Arguments, Options};
use cacumen_core::{Control, Error, Lang, Result, bad_input, options};
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::Read;
use std::ops::Range;

/// The most puzzles in one answer, which is held in memory whole.
const MOST_PUZZLES: u64 = 1_000_000;

/// The JSON of some answers, or the errors that stand in their places.
pub type Answers = Box<dyn Iterator<Item = Result<String>> + Send>;

type AnswerGroup = dyn Fn(&mut [Arguments], &Control) -> Vec<Result<String>> + Send + Sync;
type MakePart = dyn Fn(Range<u64>, &Control) -> Result<Answers> + Send + Sync;
type ReadFile = dyn FnOnce(Box<dyn Read + Send>, &str) -> Answers + Send + Sync;
type Prepare = dyn Fn(&mut Arguments) -> Result<Job> + Send + Sync;

/// A verb whose options have been read.
pub enum Job {
    /// Answers each of a group of inputs.
    Each(Box<AnswerGroup>),
    /// Makes puzzles.
    Batch {
        /// How many were asked for.
        count: u64,
        /// Whether a later part costs no more than the first, so that threads can share the batch.
        is_divisible: bool,
        /// Makes a part of them.
        make: Box<MakePart>,
    },
    /// Gives the records of a file, from its bytes and its name.
    File(Box<ReadFile>),
}

/// A function of the JavaScript and Python packages.
pub struct Verb {
    /// The function's name.
    pub name: &'static str,
    /// The names of its positional arguments.
    pub inputs: &'static [&'static str],
    /// Whether one call can use several threads.
    pub is_threaded: bool,
    pub(crate) signature: Signature,
    prepare: Box<Prepare>,
}

options! {
    /// What every verb takes.
    pub struct Speech {
        /// The language of sentences and of error messages.
        lang: Lang = Lang::En,
        /// What your screen calls each option, by its name in snake_case. Errors and a book's notes
        /// are then whole sentences in those words, with no advice about any other option.
        labels: Option<BTreeMap<String, String>> = None,
    }
}

impl Speech {
    /// An error's message, as the caller has asked to hear it.
    pub fn tell(&self, error: &Error) -> String {
        match &self.labels {
            Some(labels) => error.on_screen(self.lang, |option| labels.get(option).cloned()),
            None => error.message(self.lang),
        }
    }

    /// What messages call one item of an option's list: as a program counts, or as a person does.
    #[must_use]
    pub fn item(&self, option: &str, index: usize) -> String {
        match self.labels.as_ref().and_then(|labels| labels.get(option)) {
            Some(label) => format!("{label} ({})", index + 1),
            None => format!("{option}[{index}]"),
        }
    }
}

/// The JSON of a result.
pub fn to_json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("every map has text keys")
}

/// Lazy results as lazy JSON.
pub(crate) fn answers<R: Serialize>(
    results: impl Iterator<Item = Result<R>> + Send + 'static,
) -> Answers {
    Box::new(results.map(|result| Ok(to_json(&result?))))
}

/// The verb of a table that has this name.
pub fn find(table: &'static [Verb], name: &str) -> Result<&'static Verb> {
    table.iter().find(|verb| verb.name == name).ok_or_else(|| {
        let name = cacumen_core::text::excerpt(name);
        bad_input!(Unsupported, "there is no verb \"{name}\"", "no existe el verbo \"{name}\"")
    })
}

/// Refuses an answer that would hold too many puzzles. `option` is what asked for them.
pub(crate) fn check_count(option: &'static str, count: u64) -> Result<()> {
    if count <= MOST_PUZZLES {
        return Ok(());
    }
    let error = bad_input!(
        TooLarge,
        "one call makes at most {MOST_PUZZLES} puzzles",
        "una llamada crea como mucho {MOST_PUZZLES} puzles"
    );
    Err(error.about_option(option))
}

impl Verb {
    /// A verb with inputs `I`, options `O` and result `R`, which `start` turns into a job.
    pub(crate) fn new<I: Inputs + Described, O: Options + Described, R: Described>(
        name: &'static str,
        start: impl Fn(O) -> Result<Job> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name,
            inputs: I::NAMES,
            is_threaded: false,
            signature: Signature::of::<I, (O, Speech), R>(),
            prepare: Box::new(move |arguments| {
                let (options, _) = <(O, Speech)>::take(arguments)?;
                arguments.check_known(I::NAMES)?;
                start(options)
            }),
        }
    }

    /// A verb that answers its inputs with one result.
    pub(crate) fn each<I, O, R>(
        name: &'static str,
        answer: impl Fn(&I, &O, &Control) -> Result<R> + Copy + Send + Sync + 'static,
    ) -> Self
    where
        I: Inputs + Described,
        O: Options + Described + Send + Sync + 'static,
        R: Serialize + Described,
    {
        Self::in_groups(name, move |group: Vec<Result<I>>, options: &O, control| {
            let one = |inputs: Result<I>| {
                control.check()?;
                answer(&inputs?, options, control)
            };
            group.into_iter().map(one).collect()
        })
    }

    /// Like [`each`](Self::each), for an engine that is faster on several inputs at once.
    pub(crate) fn in_groups<I, O, R>(
        name: &'static str,
        answer: impl Fn(Vec<Result<I>>, &O, &Control) -> Vec<Result<R>> + Copy + Send + Sync + 'static,
    ) -> Self
    where
        I: Inputs + Described,
        O: Options + Described + Send + Sync + 'static,
        R: Serialize + Described,
    {
        Self::new::<I, O, R>(name, move |options| {
            Ok(Job::Each(Box::new(move |group, control| {
                let results = answer(group.iter_mut().map(I::take).collect(), &options, control);
                results.into_iter().map(|result| Ok(to_json(&result?))).collect()
            })))
        })
    }

    /// Says what the verb does, for the packages' documentation.
    pub(crate) fn doc(mut self, doc: &'static str) -> Self {
        // Only the generator reads it, so the builds that we ship leave the text out.
        if cfg!(feature = "schema") {
            self.signature.doc = doc;
        }
        self
    }

    /// Gives Python a twin for batches, `NAME_many`, whose first argument has this name.
    pub(crate) fn many(mut self, inputs: &'static str) -> Self {
        if cfg!(feature = "schema") {
            self.signature.many = Some(inputs);
        }
        self
    }

    /// Marks a verb that can use several threads for one call.
    pub(crate) fn threaded(self) -> Self {
        Self { is_threaded: true, ..self }
    }

    /// Reads the options, and refuses any that the verb does not take.
    pub fn prepare(&self, arguments: &mut Arguments) -> Result<Job> {
        (self.prepare)(arguments)
    }

    /// The JSON of the whole answer, which is a list for a batch.
    pub fn call(&self, mut arguments: Arguments, control: &Control) -> Result<String> {
        match self.prepare(&mut arguments)? {
            Job::Each(answer) => answer(&mut [arguments], control).remove(0),
            Job::Batch { count, make, .. } => {
                check_count("n", count)?;
                let puzzles = make(0..count, control)?.collect::<Result<Vec<_>>>()?;
                Ok(format!("[{}]", puzzles.join(",")))
            }
            Job::File(_) => Err(cacumen_core::arguments::missing("path")),
        }
    }
}
