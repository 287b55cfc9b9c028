//! The list of the rules. Each has a file here, and a rung of its own name on the ladder.

mod anti_king;
mod anti_knight;
mod arrow;
pub(crate) mod diagonal;
mod disjoint;
pub(crate) mod greater;
pub(crate) mod jigsaw;
pub(crate) mod killer;
mod kropki;
mod little_killer;
mod non_consecutive;
mod odd_even;
mod palindrome;
mod quad;
mod renban;
mod sandwich;
pub(crate) mod thermo;
mod whisper;
pub(crate) mod windoku;
mod xv;

use crate::Size;
use crate::model::rule::{Family, Place, Rule};
use cacumen_core::{Lang, named_enum};

/// Hands the further variants to a macro: first those that make more cells see each other, and then
/// those that narrow candidates. Frozen: a new one goes at the end.
macro_rules! further_variants {
    ($then:ident) => {
        $then! {
            seeing {
                /// The cells at the same place in each box are a unit.
                Disjoint = "disjoint" in disjoint,
                /// Cells a knight's move apart differ.
                AntiKnight = "anti-knight" in anti_knight,
                /// Cells a king's move apart differ.
                AntiKing = "anti-king" in anti_king,
            }
            narrowing {
                /// Marked cells are odd, or even.
                OddEven = "odd-even" in odd_even,
                /// Digits across a white dot differ by 1, and across a black one, one is twice the other.
                Kropki = "kropki" in kropki,
                /// Neighbours with no dot between them do not differ by 1.
                NonConsecutive = "non-consecutive" in non_consecutive,
                /// Digits across an X add up to 10, and across a V to 5.
                Xv = "xv" in xv,
                /// A sign says which of two neighbours is the greater.
                Greater = "greater" in greater,
                /// Digits rise from the bulb of a thermometer.
                Thermo = "thermo" in thermo,
                /// The digits on an arrow add up to that in its circle.
                Arrow = "arrow" in arrow,
                /// Neighbours on a line differ by much.
                Whisper = "whisper" in whisper,
                /// The digits on a line are consecutive, in any order.
                Renban = "renban" in renban,
                /// A line reads alike from both ends.
                Palindrome = "palindrome" in palindrome,
                /// The four cells round a circle hold its digits.
                Quad = "quad" in quad,
                /// The digits between the 1 and the largest of a row or column have a given sum.
                Sandwich = "sandwich" in sandwich,
                /// The digits along a diagonal have a given sum.
                LittleKiller = "little-killer" in little_killer,
            }
        }
    };
}
pub(crate) use further_variants;

/// Every rule, in the order in which they are written. Frozen: an ID holds a rule's index here, so
/// a new one goes at the end.
pub(crate) static RULES: &[(Variant, &Rule)] = &[
    (Variant::Diagonal, &diagonal::DIAGONAL),
    (Variant::Windoku, &windoku::WINDOKU),
    (Variant::Jigsaw, &jigsaw::REGIONS),
    (Variant::Killer, &killer::CAGES),
    (Variant::Disjoint, &disjoint::DISJOINT),
    (Variant::AntiKnight, &anti_knight::ANTI_KNIGHT),
    (Variant::AntiKing, &anti_king::ANTI_KING),
    (Variant::OddEven, &odd_even::ODD),
    (Variant::OddEven, &odd_even::EVEN),
    (Variant::Kropki, &kropki::WHITE),
    (Variant::Kropki, &kropki::BLACK),
    (Variant::NonConsecutive, &non_consecutive::NON_CONSECUTIVE),
    (Variant::Kropki, &kropki::NON_DOUBLE),
    (Variant::Xv, &xv::X),
    (Variant::Xv, &xv::V),
    (Variant::Xv, &xv::NON_XV),
    (Variant::Greater, &greater::GREATER),
    (Variant::Thermo, &thermo::THERMO),
    (Variant::Arrow, &arrow::ARROW),
    (Variant::Whisper, &whisper::WHISPER),
    (Variant::Renban, &renban::RENBAN),
    (Variant::Palindrome, &palindrome::PALINDROME),
    (Variant::Quad, &quad::QUAD),
    (Variant::Sandwich, &sandwich::SANDWICH),
    (Variant::LittleKiller, &little_killer::LITTLE_KILLER),
];

macro_rules! declare {
    ($($group:ident { $($(#[$doc:meta])* $variant:ident = $name:literal in $file:ident,)+ })+) => {
        named_enum! {
            /// A rule beyond rows, columns and boxes. They combine.
            pub enum Variant: "variant" {
                /// Both long diagonals are units.
                Diagonal = "diagonal",
                /// Four 3×3 windows are units, in a 9×9.
                Windoku = "windoku",
                /// Regions of any shape replace the boxes.
                Jigsaw = "jigsaw",
                /// A cage's digits differ, and add up to its sum.
                Killer = "killer",
                $($($(#[$doc])* $variant = $name,)+)+
            }
        }

        impl Variant {
            pub(crate) fn family(self) -> &'static Family {
                match self {
                    Self::Diagonal => &diagonal::FAMILY,
                    Self::Windoku => &windoku::FAMILY,
                    Self::Jigsaw => &jigsaw::FAMILY,
                    Self::Killer => &killer::FAMILY,
                    $($(Self::$variant => &$file::FAMILY,)+)+
                }
            }
        }
    };
}
further_variants!(declare);

/// A rule's index in [`RULES`].
pub(crate) fn rank(rule: &Rule) -> usize {
    RULES.iter().position(|entry| entry.1 == rule).expect("every rule is listed")
}

impl Variant {
    /// Whether a grid of this size can have the rule.
    pub fn fits(self, size: Size) -> bool {
        (self.family().fits)(size)
    }

    /// Its name as a heading, in `lang`.
    pub fn title(self, lang: Lang) -> &'static str {
        let [english, spanish] = self.family().title;
        lang.pick(english, spanish)
    }

    pub(crate) fn of(rule: &Rule) -> Self {
        RULES[rank(rule)].0
    }

    pub(crate) fn rules(self) -> impl Iterator<Item = &'static Rule> {
        RULES.iter().filter(move |entry| entry.0 == self).map(|entry| entry.1)
    }

    /// Its rule, if the variant is one that names no cells.
    pub(crate) fn flag(self) -> Option<&'static Rule> {
        self.rules().next().filter(|rule| rule.place == Place::Everywhere)
    }

    /// Whether it is past the four that have an ID and a way of generating of their own.
    pub(crate) fn is_further(self) -> bool {
        self > Self::Killer
    }
}
