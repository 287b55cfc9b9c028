//! The rungs of the ladder, in order. Each further variant brings one of its own name.

use crate::Variant;
use crate::model::variants::further_variants;
use cacumen_core::named_enum;

macro_rules! declare {
    (
        seeing { $($(#[$seeing_doc:meta])* $seeing:ident = $seeing_name:literal in $_a:ident,)+ }
        narrowing { $($(#[$narrowing_doc:meta])* $narrowing:ident = $narrowing_name:literal in $_b:ident,)+ }
    ) => {
        named_enum! {
            /// A rung of the ladder of techniques. They are ordered as they are tried, from the easiest.
            ///
            /// The order through the level [`Master`](Level::Master) is fixed for good. Later releases may
            /// add the rungs of new rules, and add rungs after it or reorder those.
            pub enum Technique: "technique" {
                /// A cell has one candidate left.
                NakedSingle = "naked-single",
                /// A cage has one empty cell, which takes what is left of its sum.
                CageRemainder = "cage-remainder",
                /// A further rule and the digits written in leave a cell one digit that it does not see.
                RuleSingle = "rule-single",
                /// A digit has one place left in a unit.
                HiddenSingle = "hidden-single",
                /// No set of digits that makes a cage's sum has some candidate in its cell.
                CageCombinations = "cage-combinations",
                /// The cages that cover some units leave one cell, whose digit follows from the totals.
                RuleOf45 = "rule-of-45",
                $($(#[$narrowing_doc])* $narrowing = $narrowing_name,)+
                /// A digit's places in one unit all lie in a second unit.
                LockedCandidates = "locked-candidates",
                /// Every set of digits that makes a cage's sum has the same digit.
                CageMustHold = "cage-must-hold",
                $($(#[$seeing_doc])* $seeing = $seeing_name,)+
                /// Two cells of a unit have two candidates between them.
                NakedPair = "naked-pair",
                /// Two digits have two places between them in a unit.
                HiddenPair = "hidden-pair",
                /// No way to fill the cells of a line, a dot or another such clue uses some candidate.
                RuleCombinations = "rule-combinations",
                /// Every way to fill them has the same digit in one of some cells.
                RuleMustHold = "rule-must-hold",
                /// Three cells of a unit have three candidates between them.
                NakedTriple = "naked-triple",
                /// Three digits have three places between them in a unit.
                HiddenTriple = "hidden-triple",
                /// Four cells of a unit have four candidates between them.
                NakedQuad = "naked-quad",
                /// Four digits have four places between them in a unit.
                HiddenQuad = "hidden-quad",
                /// The rule of 45 gives the total of up to three cells, inside some units or outside them.
                InniesOuties = "innies-outies",
                /// Through the rules on its cell, a candidate would leave a cell, a unit or a clue with nothing.
                RuleConflict = "rule-conflict",
                /// A digit's places in two lines lie in two crossing lines.
                XWing = "x-wing",
                /// A digit's places in three lines lie in three crossing lines.
                Swordfish = "swordfish",
                /// Two strong links on one digit, with an end of one seeing an end of the other.
                TurbotFish = "turbot-fish",
                /// A cell with two candidates, either of which forces the same digit nearby.
                XyWing = "xy-wing",
                /// The same with three candidates in the pivot.
                XyzWing = "xyz-wing",
                /// A digit's places in four lines lie in four crossing lines.
                Jellyfish = "jellyfish",
                /// One of a cage's combinations would leave a cell or another cage with nothing.
                CageConflict = "cage-conflict",
                /// The rule of 45 compares cells inside some units with cells outside, or totals up to five.
                InnieOutieDifference = "innie-outie-difference",
                /// In a jigsaw, what some lines have beyond some regions equals what those have beyond them.
                LawOfLeftovers = "law-of-leftovers",
                /// Several sums are added up, and their cells compete for the digits of each box.
                RuleTotals = "rule-totals",
                /// A candidate, followed from one line, dot or other such clue to the next, ends in a clash.
                RuleKnockOn = "rule-knock-on",
                /// A chain of cells with the same two candidates.
                RemotePair = "remote-pair",
                /// Every cell but one has two candidates. It relies on the solution being unique.
                BugPlusOne = "bug-plus-one",
                /// Two cells with the same two candidates, joined by a strong link.
                WWing = "w-wing",
                /// A digit's places in a box form a cross, which meets a strong link.
                EmptyRectangle = "empty-rectangle",
                /// Four cells must not be left with two digits. It relies on the solution being unique.
                UniqueRectangle = "unique-rectangle",
                /// A unique rectangle that shows only through strong links.
                HiddenRectangle = "hidden-rectangle",
                /// A fish with extra places in one box.
                FinnedFish = "finned-fish",
                /// One digit's strong links, painted in two colours.
                SimpleColoring = "simple-coloring",
                /// A chain on one digit.
                XChain = "x-chain",
                /// A chain of cells with two candidates.
                XyChain = "xy-chain",
                /// Cells where a box and a line cross share out their digits between the two.
                SueDeCoq = "sue-de-coq",
                /// Two almost locked sets that share a restricted digit.
                AlsXz = "als-xz",
                /// Two almost locked sets joined through a third.
                AlsXyWing = "als-xy-wing",
                /// An alternating inference chain or loop, with groups and almost locked sets as nodes.
                Aic = "aic",
                /// A candidate leads to a contradiction, through nested suppositions if need be.
                ForcingChain = "forcing-chain",
            }
        }

        impl Technique {
            /// Whether it is the rung of a variant that makes more cells see each other.
            pub(crate) fn is_seeing(self) -> bool {
                matches!(self, $(Self::$seeing)|+)
            }

            /// Whether it is the rung of a variant that has constraints.
            pub(crate) fn is_narrowing(self) -> bool {
                matches!(self, $(Self::$narrowing)|+)
            }

            /// The variant whose name it has.
            pub(crate) fn namesake(self) -> Option<Variant> {
                match self {
                    $(Self::$seeing => Some(Variant::$seeing),)+
                    $(Self::$narrowing => Some(Variant::$narrowing),)+
                    _ => None,
                }
            }
        }
    };
}
further_variants!(declare);

impl Variant {
    /// The rung of its own name.
    pub(crate) fn rung(self) -> Option<Technique> {
        Technique::ALL.iter().copied().find(|rung| rung.namesake() == Some(self))
    }
}
