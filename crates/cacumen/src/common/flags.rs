//! Flags that come from the declaration of an engine's options.

use super::{Context, Source, files, words};
use cacumen_core::arguments::{Arguments, Flag, Form, FromJson, Options, spell};
use cacumen_core::{Result, bad_input};
use cacumen_print::Bytes;
use clap::builder::{PossibleValue, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command};
use serde_json::Value;
use std::ffi::OsStr;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

/// Names the options that a verb has no use for.
pub trait Omitted {
    const NAMES: &[&str];
}

impl Omitted for () {
    const NAMES: &[&str] = &[];
}

/// Declares a type that is [`Omitted`].
macro_rules! omitted {
    ($name:ident: $($option:ident),+) => {
        pub struct $name;

        impl $crate::common::Omitted for $name {
            const NAMES: &[&str] = &[$(stringify!($option)),+];
        }
    };
}
pub(crate) use omitted;

/// A flag for each of the options `O`, but for those that `Less` names and those that the verb
/// has already. The first flag of a name serves every option of that name.
pub struct Flags<O, Less = ()> {
    given: Vec<(Flag, Given)>,
    options: PhantomData<(O, Less)>,
}

/// What followed a flag.
#[derive(Clone)]
enum Given {
    Value(Value),
    /// Files are read only once the whole line is known to be sound.
    Path(PathBuf),
}

#[derive(Clone)]
struct Parser(Flag);

impl Parser {
    fn value(&self, text: &str) -> Result<Value> {
        let value = match self.0.form {
            Form::Switch => Value::Bool(true),
            Form::Number => text.parse::<u64>().map_or_else(|_| text.into(), Value::from),
            Form::List([]) => {
                text.split([',', ' ', '\n', '\t']).filter(|it| !it.is_empty()).collect()
            }
            Form::List(_) => text.split(',').collect(),
            Form::Word([_, ..]) if text.contains(',') => {
                return Err(bad_input!(BadOption, "give just one", "indica solo uno"));
            }
            _ => text.into(),
        };
        (self.0.check)(&value)?;
        Ok(value)
    }
}

impl TypedValueParser for Parser {
    type Value = Given;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        text: &OsStr,
    ) -> Result<Given, clap::Error> {
        if matches!(self.0.form, Form::TextOrFile | Form::File | Form::Words) {
            return Ok(Given::Path(text.into()));
        }
        let parser = self.clone();
        let parse = move |text: &str| parser.value(text).map(Given::Value);
        parse.parse_ref(command, flag, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        match self.0.form {
            Form::Word(names) | Form::List(names) if !names.is_empty() => {
                Some(Box::new(names.iter().map(PossibleValue::new)))
            }
            _ => None,
        }
    }
}

fn value_name(flag: &Flag) -> String {
    match (flag.value_name, flag.form) {
        ("", Form::Text) => "TEXT".to_owned(),
        ("", Form::Words) => "FILE|en|es".to_owned(),
        ("", _) => flag.name.to_uppercase(),
        (name, _) => name.to_owned(),
    }
}

fn argument(flag: &Flag, all: &[Flag]) -> Arg {
    let mut argument = Arg::new(flag.name).help(flag.help(all)).value_parser(Parser(flag.clone()));
    argument = match flag.name {
        "n" => argument.short('n'),
        name => argument.long(name.replace('_', "-")).short(flag.letter),
    };
    if let Some(heading) = flag.heading {
        argument = argument.help_heading(heading);
    }
    if let Some(other) = flag.needed {
        argument = argument.requires(other);
    }
    if flag.form == Form::Switch {
        return argument.action(ArgAction::SetTrue);
    }
    if let Some(default) = &flag.default {
        argument = argument.default_value(default);
    }
    argument
        .value_name(value_name(flag))
        .allow_hyphen_values(matches!(flag.form, Form::Text | Form::TextOrFile))
        .action(if matches!(flag.form, Form::List(_)) { ArgAction::Append } else { ArgAction::Set })
}

/// What was given for one of our flags. The uses of a flag that takes a list make one list.
fn given(matches: &ArgMatches, flag: &Flag) -> Option<Given> {
    // A verb's own flag of that name has values of another type.
    let mut uses = matches.try_get_many::<Given>(flag.name).ok()??.cloned();
    // The engine knows its own default, but not one that the command adds.
    if flag.default.is_some() || flag.form == Form::Switch {
        matches.value_source(flag.name).filter(|&source| source == ValueSource::CommandLine)?;
    }
    let mut first = uses.next()?;
    for later in uses {
        if let (Given::Value(Value::Array(all)), Given::Value(Value::Array(more))) =
            (&mut first, later)
        {
            all.extend(more);
        }
    }
    Some(first)
}

impl<O: Options, Less: Omitted> clap::Args for Flags<O, Less> {
    fn augment_args(mut command: Command) -> Command {
        let mut flags = O::flags();
        // `--lang` belongs to every command.
        flags.retain(|flag| flag.form != Form::Absent && flag.name != "lang");
        flags.retain(|flag| !Less::NAMES.contains(&flag.name));
        for flag in &flags {
            if command.get_arguments().all(|known| known.get_id() != flag.name) {
                command = command.arg(argument(flag, &flags));
            }
        }
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<O: Options, Less> clap::FromArgMatches for Flags<O, Less> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let with_value = |flag: Flag| given(matches, &flag).map(|value| (flag, value));
        let given = O::flags().into_iter().filter_map(with_value).collect();
        Ok(Self { given, options: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// The value that a file, or a flag that may name one, gives to an option.
fn read(flag: &Flag, path: &Path, context: &Context) -> Result<Value> {
    match flag.form {
        Form::Words => words::list(path, context).map(Value::from),
        Form::File => Ok(serde_json::json!(Bytes(files::read(path)?))),
        _ => Source::new(path).text().map(Value::from).map_err(|it| it.about(spell(flag.name))),
    }
}

impl<O: Options, Less> Flags<O, Less> {
    /// The flags that were given, as a call of the packages would have them.
    pub fn arguments(&self, context: &Context) -> Result<Arguments> {
        let mut arguments = Arguments::only("lang", context.lang.name().into());
        for (flag, given) in &self.given {
            match given {
                Given::Value(value) => arguments.set(flag.name, value.clone()),
                Given::Path(path) => arguments.set(flag.name, read(flag, path, context)?),
            }
        }
        Ok(arguments)
    }

    pub fn options(&self, context: &Context) -> Result<O> {
        O::take(&mut self.arguments(context)?)
    }

    /// The value of one flag, if it was given and names no file.
    pub fn get<T: FromJson>(&self, name: &str) -> Option<T> {
        match self.given.iter().find(|(flag, _)| flag.name == name)? {
            (_, Given::Value(value)) => T::from_json(value).ok(),
            (_, Given::Path(_)) => None,
        }
    }
}
