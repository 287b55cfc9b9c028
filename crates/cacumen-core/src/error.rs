//! The one error type of every engine.
//!
//! A message is written at its site, in each language. It names an option as `‹max_memory›`, and
//! each front end spells that in its own way. What follows a `‖` is advice, which a screen leaves out
//! if it has no control for an option that the advice names.

use crate::{ErrorCode, Lang, say};
use std::{fmt, io};

/// The result of anything that can fail in cacumen.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input or the options are malformed, contradictory or past a documented limit.
    Input,
    /// The request is well formed but has no answer, or none within the work allowed.
    NoAnswer,
    /// The caller's [`Control`](crate::Control) stopped the work.
    Cancelled,
    /// Reading or writing failed.
    Io,
}

/// A failure, with its cause and, for text, its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    code: ErrorCode,
    /// The cause in each of [`Lang::ALL`], with its options not yet spelt.
    causes: Vec<String>,
    /// What follows each of those.
    advice: Vec<String>,
    options: Vec<&'static str>,
    line: Option<u64>,
    column: Option<u32>,
    is_note: bool,
}

impl Error {
    /// Why the call failed.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What went wrong. Unlike a message, it never changes.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// The options that the message names, such as `max_memory`.
    pub fn options(&self) -> &[&'static str] {
        &self.0.options
    }

    /// The line of the input that is at fault, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The character of that line that is at fault, counted from 1.
    pub fn column(&self) -> Option<u32> {
        self.0.column
    }

    /// The place and the cause, in `lang`. An option is written as `` `max_memory` ``.
    pub fn message(&self, lang: Lang) -> String {
        let mut message = self.unspelt(lang);
        // An option that is the subject of the message needs no marks.
        for option in &self.0.options {
            if let Some(rest) = message.strip_prefix(&format!("‹{option}›:")) {
                message = format!("{option}:{rest}");
            }
        }
        self.spelt(message, |option| format!("`{option}`"))
    }

    /// Like [`message`](Self::message), with each option as `spell` gives it: a flag, or the
    /// label of a control.
    pub fn message_with(&self, lang: Lang, spell: impl Fn(&str) -> String) -> String {
        self.spelt(self.unspelt(lang), spell)
    }

    /// The message as a sentence for a screen, where `label` gives the name of an option's control.
    /// Advice about an option that has none is left out, and so is a place on the first line.
    pub fn on_screen(&self, lang: Lang, label: impl Fn(&str) -> Option<String>) -> String {
        let is_first = self.0.line == Some(1);
        let mut text =
            if is_first { self.0.causes[lang as usize].clone() } else { self.placed(lang) };
        let advice = &self.0.advice[lang as usize];
        let is_useless =
            |option: &&str| label(option).is_none() && advice.contains(&format!("‹{option}›"));
        if !self.0.options.iter().any(is_useless) {
            text += advice;
        }
        let control = |option: &str| format!("`{}`", label(option).unwrap_or(option.to_owned()));
        sentence(&self.spelt(text, control), lang)
    }

    fn spelt(&self, mut message: String, spell: impl Fn(&str) -> String) -> String {
        for option in &self.0.options {
            message = message.replace(&format!("‹{option}›"), &spell(option));
        }
        message
    }

    fn unspelt(&self, lang: Lang) -> String {
        self.placed(lang) + &self.0.advice[lang as usize]
    }

    fn placed(&self, lang: Lang) -> String {
        let cause = &self.0.causes[lang as usize];
        match (self.0.line, self.0.column) {
            (Some(line), Some(column)) => say!(
                lang,
                "line {line}, column {column}: {cause}",
                "línea {line}, columna {column}: {cause}"
            ),
            (Some(line), None) => say!(lang, "line {line}: {cause}", "línea {line}: {cause}"),
            (None, _) => cause.clone(),
        }
    }
}

/// A message with a capital, a full stop, and the language's quotation marks for its backticks.
fn sentence(message: &str, lang: Lang) -> String {
    let mut marks = lang.pick("“”", "«»").chars().cycle();
    let mut signs =
        message.chars().filter_map(|sign| if sign == '`' { marks.next() } else { Some(sign) });
    let mut text: String = signs.next().into_iter().flat_map(char::to_uppercase).collect();
    text.extend(signs);
    if !text.ends_with(['.', '?', '!']) {
        text.push('.');
    }
    text
}

#[doc(hidden)]
impl Error {
    /// `template` is the English message before its values are filled in. Options are looked for
    /// only there, so that a user's text is never taken for one.
    pub fn new(
        kind: ErrorKind,
        code: ErrorCode,
        template: &'static str,
        cause: impl Fn(Lang) -> String,
    ) -> Self {
        let parted = |&lang: &Lang| {
            let whole = cause(lang);
            match whole.rsplit_once('‖').filter(|_| template.contains('‖')) {
                Some((cause, advice)) => (cause.to_owned(), advice.to_owned()),
                None => (whole, String::new()),
            }
        };
        let (causes, advice) = Lang::ALL.iter().map(parted).unzip();
        let options = Vec::new();
        let details = Details {
            kind,
            code,
            causes,
            advice,
            options,
            line: None,
            column: None,
            is_note: false,
        };
        let named = template.split('‹').skip(1).filter_map(|rest| rest.split('›').next());
        Self(Box::new(details)).naming(named)
    }

    /// A failure of the system, in our own words: its text is English, or in its own language.
    pub fn io(cause: &io::Error) -> Self {
        Self::new(ErrorKind::Io, ErrorCode::Io, "", |lang| describe_io(cause, lang))
    }

    pub fn cancelled() -> Self {
        let cause = |lang| say!(lang, "cancelled", "cancelado");
        Self::new(ErrorKind::Cancelled, ErrorCode::Cancelled, "", cause)
    }

    /// Several errors as one, with a line for each and the code of the first.
    pub fn join(errors: &[Self]) -> Option<Self> {
        let first = errors.first()?;
        let lines = |lang| errors.iter().map(|error| error.unspelt(lang)).collect::<Vec<_>>();
        let joined = Self::new(first.kind(), first.0.code, "", |lang| lines(lang).join("\n"));
        Some(joined.naming(errors.iter().flat_map(|error| error.0.options.clone())))
    }

    /// The same failure with more words before its cause, which now holds its place.
    #[must_use]
    pub fn reworded(mut self, reword: impl Fn(Lang, &str) -> String) -> Self {
        self.0.causes = Lang::ALL.iter().map(|&lang| reword(lang, &self.placed(lang))).collect();
        self.unplaced()
    }

    /// Puts the name of a file or an option before the message.
    #[must_use]
    pub fn about(self, subject: impl fmt::Display) -> Self {
        self.reworded(|_, message| format!("{subject}: {message}"))
    }

    /// Puts an option's name before the message, for each front end to spell.
    #[must_use]
    pub fn about_option(self, option: &'static str) -> Self {
        self.about(format_args!("‹{option}›")).naming([option])
    }

    /// Records options that the message names outside its template.
    #[must_use]
    pub fn naming(mut self, options: impl IntoIterator<Item = &'static str>) -> Self {
        for option in options {
            if !self.0.options.contains(&option) {
                self.0.options.push(option);
            }
        }
        self
    }

    /// The same message, as a failure of another kind.
    #[must_use]
    pub fn of_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// The same message, as a reader's remark that stands for no record and fails nothing.
    #[must_use]
    pub fn into_note(mut self) -> Self {
        self.0.is_note = true;
        self
    }

    pub fn is_note(&self) -> bool {
        self.0.is_note
    }

    /// What `check` says of an answer that this error kept it from reading.
    #[doc(hidden)]
    pub fn as_verdict(&self, lang: Lang) -> String {
        let cause = self.on_screen(lang, |_| None);
        let mut letters = cause.chars();
        let cause: String =
            letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
        say!(lang, "The answer cannot be read: {cause}", "No se entiende la respuesta: {cause}")
    }

    /// Forgets a place that was counted within one field of the input.
    #[must_use]
    pub fn unplaced(mut self) -> Self {
        (self.0.line, self.0.column) = (None, None);
        self
    }

    /// Sets the line, unless a more exact one is known already.
    #[must_use]
    pub fn at_line(mut self, line: u64) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    #[must_use]
    pub fn at_column(mut self, column: u32) -> Self {
        self.0.column = Some(column);
        self
    }
}

fn describe_io(cause: &io::Error, lang: Lang) -> String {
    use io::ErrorKind as Kind;
    if lang == Lang::En {
        return cause.to_string();
    }
    let spanish = match cause.kind() {
        Kind::NotFound => "no existe ese archivo o carpeta",
        Kind::PermissionDenied => "no hay permiso",
        Kind::AlreadyExists => "ya existe",
        Kind::IsADirectory => "es una carpeta",
        Kind::NotADirectory => "parte de la ruta no es una carpeta",
        Kind::InvalidFilename => "el nombre no es válido o es demasiado largo",
        Kind::ReadOnlyFilesystem => "el disco es de solo lectura",
        Kind::StorageFull | Kind::QuotaExceeded => "no queda espacio en el disco",
        Kind::FileTooLarge => "el archivo es demasiado grande",
        Kind::OutOfMemory => "no queda memoria",
        Kind::UnexpectedEof => "los datos están cortados",
        Kind::InvalidData | Kind::InvalidInput => "los datos están dañados",
        _ => "fallo del sistema",
    };
    match cause.raw_os_error() {
        Some(number) => format!("{spanish} (error {number} del sistema)"),
        None => spanish.to_owned(),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Error {}

/// An input error in both languages: `bad_input!(IllegalMove, "no car {c}", "no hay coche {c}")`.
///
/// Values that have a language of their own take it from a name before the sentences:
/// `bad_input!(BadOption, lang => "not {}", "no {}", level.title(lang))`.
#[doc(hidden)]
#[macro_export]
macro_rules! bad_input {
    ($code:ident, $lang:ident => $en:literal, $($rest:tt)+) => {
        $crate::Error::new($crate::ErrorKind::Input, $crate::ErrorCode::$code, $en, |$lang| {
            $crate::say!($lang, $en, $($rest)+)
        })
    };
    ($code:ident, $($sentences:tt)+) => {
        $crate::bad_input!($code, lang => $($sentences)+)
    };
}

/// Like [`bad_input`], for a well-formed request that has no answer.
#[doc(hidden)]
#[macro_export]
macro_rules! no_answer {
    ($($all:tt)+) => {
        $crate::bad_input!($($all)+).of_kind($crate::ErrorKind::NoAnswer)
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_front_end_spells_an_option_but_not_a_users_text() {
        let text = "‹size›";
        let error = no_answer!(OutOfMemory, "{text}: raise ‹max_memory›", "{text}: ‹max_memory›");
        let error = error.at_line(3).about("a.txt");
        assert_eq!((error.code(), error.options()), (ErrorCode::OutOfMemory, &["max_memory"][..]));
        assert_eq!(error.to_string(), "a.txt: line 3: ‹size›: raise `max_memory`");
        let spanish = error.message_with(Lang::Es, |_| "«Memoria»".into());
        assert_eq!(spanish, "a.txt: línea 3: ‹size›: «Memoria»");
    }

    #[test]
    fn a_screen_gets_a_sentence_with_only_the_advice_that_it_can_follow() {
        let error =
            bad_input!(Conflict, "`ab` is short‖: raise ‹length›", "`ab` es corto‖: sube ‹length›");
        let labelled = |_: &str| Some("Longitud".to_owned());
        assert_eq!(error.to_string(), "`ab` is short: raise `length`");
        assert_eq!(error.on_screen(Lang::Es, labelled), "«ab» es corto: sube «Longitud».");
        assert_eq!(error.clone().at_line(1).on_screen(Lang::En, |_| None), "“ab” is short.");
        assert_eq!(error.at_line(2).on_screen(Lang::En, |_| None), "Line 2: “ab” is short.");
    }

    #[test]
    fn the_systems_text_stays_out_of_spanish() {
        let error = Error::io(&io::Error::new(io::ErrorKind::InvalidInput, "corrupt gzip stream"));
        assert_eq!(error.message(Lang::En), "corrupt gzip stream");
        assert_eq!(error.message(Lang::Es), "los datos están dañados");
    }
}
