//! Levels of difficulty.

use cacumen_core::Lang;

use crate::clue::Clue;
use crate::pattern::Mark;
use crate::rules::Rules;

cacumen_core::named_enum! {
    /// How many clues must be combined at once, by a solver who notes only which symbols each
    /// position may hold and how often each symbol may occur. Under Wordle's scoring, how many
    /// positions no clue marks as right: up to a third, up to two thirds, or more.
    #[derive(Default)]
    pub enum Level: "level" {
        /// One clue at a time is enough.
        Easy = "easy",
        /// Some step needs two clues together.
        #[default]
        Medium = "medium",
        /// Some step needs three or more.
        Hard = "hard",
    }
}

impl Level {
    /// Frozen: the level of clues with patterns. One at a time is always enough for those, so it
    /// goes by the positions that none of them gives away.
    pub(crate) fn of_marks(rules: &Rules, clues: &[Clue]) -> Self {
        let marks = clues.iter().filter_map(|clue| clue.pattern).flat_map(|p| p.marks().zip(0..));
        let shown = marks.fold(0u32, |set, (mark, at)| set | u32::from(mark == Mark::Right) << at);
        match 3 * (rules.length - shown.count_ones() as usize) {
            hidden if hidden <= rules.length => Self::Easy,
            hidden if hidden <= 2 * rules.length => Self::Medium,
            _ => Self::Hard,
        }
    }

    /// The level's name as a heading, in `lang`.
    pub fn title(self, lang: Lang) -> &'static str {
        cacumen_core::level_title(self as usize, lang)
    }
}
