//! The languages of prose.

crate::named_enum! {
    /// The language of sentences. It never changes keys, identifiers or puzzles.
    #[derive(Default)]
    pub enum Lang: "language" {
        /// English.
        #[default]
        En = "en",
        /// Spanish.
        Es = "es",
    }
}

impl Lang {
    /// Chooses between the two wordings of one sentence.
    #[doc(hidden)]
    pub fn pick<T>(self, en: T, es: T) -> T {
        match self {
            Self::En => en,
            Self::Es => es,
        }
    }
}

/// The name of the `rank`th level, from easy, as a heading. The three puzzles name theirs alike.
pub fn level_title(rank: usize, lang: Lang) -> &'static str {
    let english = ["Easy", "Medium", "Hard", "Master", "Extreme"];
    lang.pick(english, ["Fácil", "Medio", "Difícil", "Maestro", "Extremo"])[rank]
}

/// Formats one sentence in the given language: `say!(lang, "{n} moves", "{n} movimientos")`.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($lang:expr, $en:literal, $es:literal $(, $($argument:tt)*)?) => {
        if $lang == $crate::Lang::Es {
            format!($es $(, $($argument)*)?)
        } else {
            format!($en $(, $($argument)*)?)
        }
    };
}
