//! What is said of a command line that cannot be parsed.

use super::Status;
use super::context::locale_lang;
use super::style::{BAD, paint};
use cacumen_core::output::{message, printable};
use cacumen_core::{Error, Lang};
use clap::error::{ContextKind, ErrorKind};
use std::error::Error as _;

/// The language that a command line asks for, though the rest of it cannot be parsed.
fn lang_asked() -> Lang {
    let words: Vec<String> = std::env::args_os().map(|w| w.to_string_lossy().into()).collect();
    let mut words = words.iter().flat_map(|word| word.splitn(2, '='));
    words.find(|&word| word == "--lang");
    words.next().and_then(|name| name.parse().ok()).unwrap_or_else(locale_lang)
}

fn has_control_characters() -> bool {
    std::env::args_os().any(|word| word.to_string_lossy().contains(char::is_control))
}

/// Ends the program with the help that was asked for, or with what is wrong in its arguments.
pub fn refuse(error: &clap::Error) -> ! {
    match in_spanish(error).filter(|_| lang_asked() == Lang::Es) {
        Some(text) => {
            anstream::eprintln!(
                "{} {}\n\nHay más información en --help.",
                paint(BAD, "error:"),
                printable(&text)
            );
            std::process::exit(Status::BadInput as i32)
        }
        // Its styles and the escape codes of an argument cannot be told apart, so both go.
        None if error.use_stderr() && has_control_characters() => {
            eprint!("{}", printable(&error.render().to_string()));
            std::process::exit(Status::BadInput as i32)
        }
        None => error.exit(),
    }
}

/// `None` for help and the version, which are no errors.
fn in_spanish(error: &clap::Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let flag = part(ContextKind::InvalidArg);
    let value = part(ContextKind::InvalidValue);
    let ours = error.source().and_then(|cause| cause.downcast_ref::<Error>());
    let mut text = match (error.kind(), ours) {
        (_, Some(cause)) => format!("{flag}: {}", message(cause, Lang::Es)),
        (
            ErrorKind::DisplayHelp
            | ErrorKind::DisplayVersion
            | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand,
            _,
        ) => return None,
        (ErrorKind::InvalidValue, _) if value.is_empty() => format!("falta el valor de {flag}"),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues, _) => {
            format!("{flag} no admite el valor '{value}'")
        }
        (ErrorKind::UnknownArgument, _) => format!("no se esperaba '{flag}'"),
        (ErrorKind::InvalidSubcommand, _) => {
            format!("no existe la orden '{}'", part(ContextKind::InvalidSubcommand))
        }
        (ErrorKind::MissingSubcommand, _) => "falta la orden".to_owned(),
        (ErrorKind::MissingRequiredArgument, _) => format!("falta {flag}"),
        (ErrorKind::ArgumentConflict, _) => match part(ContextKind::PriorArg) {
            prior if prior == flag => format!("{flag} está repetido"),
            prior => format!("{flag} no se puede usar con {prior}"),
        },
        _ => "no se entienden los argumentos".to_owned(),
    };
    let suggestion = part(ContextKind::SuggestedArg) + &part(ContextKind::SuggestedSubcommand);
    if !suggestion.is_empty() {
        text += &format!(". ¿Querías decir {suggestion}?");
    }
    Some(text)
}
