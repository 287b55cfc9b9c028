//! Levels of difficulty.

use std::ops::RangeInclusive;

use cacumen_core::{Lang, named_enum};

named_enum! {
    /// A band of shortest-solution lengths.
    pub enum Level: "level" {
        /// Up to 9 moves.
        Easy = "easy",
        /// 10 to 17 moves.
        Medium = "medium",
        /// 18 to 25 moves.
        Hard = "hard",
        /// 26 to 35 moves.
        Master = "master",
        /// 36 moves or more.
        Extreme = "extreme",
    }
}

impl Level {
    /// The level of a puzzle whose shortest solution has this many moves.
    pub fn of(moves: u32) -> Self {
        *Self::ALL.iter().find(|level| level.moves().contains(&moves)).unwrap_or(&Self::Extreme)
    }

    /// The level's name as a heading, in `lang`.
    pub fn title(self, lang: Lang) -> &'static str {
        cacumen_core::level_title(self as usize, lang)
    }

    /// The levels that generation serves in seconds at most, on a board with this side and no
    /// wall. There are none for a side that it does not take.
    #[doc(hidden)]
    pub fn for_size(side: u32) -> &'static [Self] {
        let count = match side {
            4 => 1,
            5 => 3,
            6 | 7 => 5,
            _ => 0,
        };
        &Self::ALL[..count]
    }

    /// Frozen: these bands are what a level asks of generator 1.
    pub(crate) fn moves(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 0..=9,
            Self::Medium => 10..=17,
            Self::Hard => 18..=25,
            Self::Master => 26..=35,
            Self::Extreme => 36..=u32::MAX,
        }
    }
}
