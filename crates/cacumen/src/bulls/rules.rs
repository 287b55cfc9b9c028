//! The flags that choose a game, and the word lists that they name.

use crate::common::{Source, choice};
use cacumen_bulls::{Preset, RulesOptions, Scoring, read_words};
use cacumen_core::{Result, bad_input};
use std::path::{Path, PathBuf};

const DICTIONARIES: &str = "/usr/share/dict";

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// classic (4 of 0-9, no repeats), mastermind (4 of 1-6) or super (5 of 1-8) [default: classic]
    #[arg(long, value_parser = choice::<Preset>())]
    preset: Option<Preset>,
    /// The number of positions, up to 20
    #[arg(long, value_name = "N")]
    length: Option<u32>,
    /// Up to 64 symbols, in order: 0-9, A-F, RGBY, red,green,blue, or colours (colores in Spanish)
    #[arg(long)]
    symbols: Option<String>,
    /// N symbols: 1 to N up to 9, 0-9 for 10, and A onward beyond
    #[arg(long, value_name = "N")]
    symbol_count: Option<u32>,
    /// A symbol may stand more than once in a code
    #[arg(long, conflicts_with = "no_repeats")]
    repeats: bool,
    /// The symbols of a code all differ
    #[arg(long)]
    no_repeats: bool,
    /// No code starts with 0
    #[arg(long)]
    no_leading_zero: bool,
    /// An empty position, typed `.`, is one more symbol
    #[arg(long)]
    blanks: bool,
    /// Play with the words of a file, or of the system's English or Spanish dictionary
    #[arg(long, value_name = "FILE|en|es")]
    words: Option<PathBuf>,
    /// More words, which may be played but are never the secret
    #[arg(long = "guesses", value_name = "FILE|en|es")]
    other_words: Option<PathBuf>,
    /// standard; per-slot: a cow for each misplaced symbol that is anywhere in the secret; wordle: a mark for each position
    #[arg(long, default_value_t, value_parser = choice::<Scoring>())]
    scoring: Scoring,
}

impl RulesArgs {
    pub fn options(&self) -> Result<RulesOptions> {
        let mut options = RulesOptions::new()
            .no_leading_zero(self.no_leading_zero)
            .blanks(self.blanks)
            .scoring(self.scoring);
        if let Some(preset) = self.preset {
            options = options.preset(preset);
        }
        if let Some(length) = self.length {
            options = options.length(length);
        }
        if let Some(symbols) = &self.symbols {
            options = options.symbols(symbols);
        }
        if self.repeats || self.no_repeats {
            options = options.repeats(self.repeats);
        }
        if let Some(count) = self.symbol_count {
            options = options.symbol_count(count);
        }
        if let Some(name) = &self.words {
            options = options.words(list(name)?);
        }
        if let Some(name) = &self.other_words {
            options = options.guesses(list(name)?);
        }
        Ok(options)
    }
}

#[derive(clap::Args)]
pub struct HardModeArgs {
    /// With --scoring wordle, each guess keeps every 2 in place and holds every symbol shown
    #[arg(long)]
    pub hard_mode: bool,
}

/// The words of a file, or of the dictionary of a language.
fn list(name: &Path) -> Result<Vec<String>> {
    match name.to_str() {
        Some("en") => dictionary(&["american-english", "british-english", "web2"], "wamerican"),
        Some("es") => dictionary(&["spanish"], "wspanish"),
        _ => words(name),
    }
}

fn words(path: &Path) -> Result<Vec<String>> {
    Source::File(path.to_owned())
        .open()
        .and_then(read_words)
        .map_err(|error| error.about(path.display()))
}

/// The first of the system's lists that is installed, without its proper names.
fn dictionary(names: &[&str], package: &str) -> Result<Vec<String>> {
    let folder = PathBuf::from(std::env::var_os("CACUMEN_DICT").unwrap_or(DICTIONARIES.into()));
    let Some(path) = names.iter().map(|name| folder.join(name)).find(|path| path.is_file()) else {
        let path = folder.join(names[0]);
        let path = path.display();
        return Err(bad_input!(
            Io,
            "there is no dictionary at {path}; on Debian or Ubuntu run `sudo apt install {package}`, or give ‹words› a file of words",
            "no hay diccionario en {path}; en Debian o Ubuntu ejecuta `sudo apt install {package}`, o da a ‹words› un archivo de palabras"
        ));
    };
    let mut words = words(&path)?;
    words.retain(|word| !word.contains(char::is_uppercase));
    Ok(words)
}
