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

    /// "a, b and c".
    #[doc(hidden)]
    pub fn and(self, items: impl IntoIterator<Item = String>) -> String {
        list(items.into_iter().collect(), self.pick("and", "y"))
    }

    /// "a, b or c".
    #[doc(hidden)]
    pub fn or(self, items: impl IntoIterator<Item = String>) -> String {
        let items: Vec<String> = items.into_iter().collect();
        // Spanish says "u" before the sound "o", as in "7 u 8".
        let sounds_o = |last: &String| last.starts_with(['8', 'o', 'O']) || last == "11";
        let spanish = if items.last().is_some_and(sounds_o) { "u" } else { "o" };
        list(items, self.pick("or", spanish))
    }
}

fn list(mut items: Vec<String>, last_word: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_word} {last}", items.join(", ")) }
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
