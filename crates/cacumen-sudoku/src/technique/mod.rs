//! The ladder of human techniques, one family a file.
//!
//! A finder reads a [`Position`] and reports each [`Deduction`] that it sees. It never changes
//! the position and never knows the solution.
//!
//! Frozen: the rungs through the level master, with their names, their order, their levels and
//! what each can deduce. The generators grade puzzles by them.

mod almost_locked;
mod cage;
mod causes;
mod chain;
mod chain_graph;
mod chain_telling;
mod coloring;
mod deduction;
mod eureka;
mod fish;
mod forcing;
mod innies;
pub(crate) mod ladder;
mod leftovers;
mod locked;
mod rule;
mod rungs;
mod single;
mod single_digit;
mod subset;
mod sue_de_coq;
mod telling;
mod uniqueness;
mod wing;
pub(crate) mod words;

pub(crate) use deduction::{Deduction, Search};
pub use rungs::Technique;
pub(crate) use single::easiest_single;
pub(crate) use telling::Telling;

use crate::model::geometry::Geometry;
use crate::model::position::Position;
use crate::{Size, Variant};
use cacumen_core::{Control, Lang, named_enum};
use deduction::{Flow, Want};

named_enum! {
    /// How hard a puzzle is: the level of the hardest technique that it needs.
    pub enum Level: "level" {
        /// Naked singles are enough.
        Easy = "easy",
        /// It needs hidden singles.
        Medium = "medium",
        /// It needs locked candidates or subsets.
        Hard = "hard",
        /// It needs fish or wings.
        Master = "master",
        /// It needs more than that.
        Extreme = "extreme",
    }
}

impl Level {
    /// The level's name as a heading, in `lang`.
    pub fn title(self, lang: Lang) -> &'static str {
        cacumen_core::level_title(self as usize, lang)
    }

    /// The levels that puzzles of this size can have.
    #[doc(hidden)]
    pub fn for_size(size: Size) -> &'static [Self] {
        if size.side() == 4 { &[Self::Easy] } else { Self::ALL }
    }

    /// The last rung of this level.
    pub(crate) fn last_rung(self) -> Technique {
        Technique::ladder().rfind(|rung| rung.level() <= self).unwrap_or(Technique::NakedSingle)
    }

    /// The same among those of plain Sudoku.
    pub(crate) fn last_plain_rung(self) -> Technique {
        let is_within = |rung: &Technique| rung.level() <= self && rung.variant().is_none();
        Technique::ladder().rfind(is_within).unwrap_or(Technique::NakedSingle)
    }
}

type Finder = fn(&Position, &mut Search<'_>) -> Flow;

impl Technique {
    /// The level of a puzzle whose hardest technique this is.
    pub fn level(self) -> Level {
        match self {
            rung if rung <= Self::RuleSingle => Level::Easy,
            rung if rung < Self::LockedCandidates => Level::Medium,
            rung if rung <= Self::InniesOuties => Level::Hard,
            rung if rung <= Self::InnieOutieDifference => Level::Master,
            _ => Level::Extreme,
        }
    }

    /// The technique's name as players know it, in `lang`.
    pub fn title(self, lang: Lang) -> &'static str {
        if let Some(variant) = self.namesake() {
            return variant.title(lang);
        }
        let (english, spanish, _) = self.entry();
        lang.pick(english, spanish)
    }

    /// Every rung, from the easiest.
    pub(crate) fn ladder() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    /// The rung of plain Sudoku just below this one.
    pub(crate) fn plain_below(self) -> Option<Self> {
        Self::ladder().rfind(|&rung| rung < self && rung.variant().is_none())
    }

    /// Whether it is seen from the digits in the grid, with no need of candidates.
    #[doc(hidden)]
    pub fn is_single(self) -> bool {
        self <= Self::HiddenSingle
    }

    /// Whether a player needs pencil marks to follow it.
    pub fn needs_marks(self) -> bool {
        !self.is_single() && self != Self::CageRemainder
    }

    /// The variant that it belongs to. One that serves several has the variant that shows it best.
    pub fn variant(self) -> Option<Variant> {
        use Technique::*;
        match self {
            CageRemainder | CageCombinations | RuleOf45 | CageMustHold | InniesOuties
            | CageConflict | InnieOutieDifference => Some(Variant::Killer),
            LawOfLeftovers => Some(Variant::Jigsaw),
            RuleSingle => Some(Variant::Kropki),
            RuleCombinations => Some(Variant::Arrow),
            RuleMustHold => Some(Variant::Renban),
            RuleConflict => Some(Variant::NonConsecutive),
            RuleTotals => Some(Variant::LittleKiller),
            RuleKnockOn => Some(Variant::Kropki),
            _ => self.namesake(),
        }
    }

    /// Whether it reads the constraints of any rule.
    fn is_for_any_constraint(self) -> bool {
        use Technique::*;
        matches!(self, RuleSingle | RuleCombinations | RuleMustHold | RuleConflict | RuleKnockOn)
    }

    /// The variant that a puzzle with these must also have, for the technique to be of use.
    pub(crate) fn variant_beyond(self, variants: &[Variant]) -> Option<Variant> {
        let narrows = |variant: &Variant| variant.rung().is_some_and(Self::is_narrowing);
        self.variant().filter(|_| !(self.is_for_any_constraint() && variants.iter().any(narrows)))
    }

    /// Whether a step of it narrows the cells of one sum or one constraint.
    pub(crate) fn narrows_a_set(self) -> bool {
        self.variant().is_some_and(|variant| variant != Variant::Jigsaw) && !self.is_seeing()
    }

    /// Whether what the technique assumes is true of a grid.
    pub(crate) fn suits(self, geometry: &Geometry) -> bool {
        match self {
            // Any further rule might forbid the swap that would give a second solution.
            Self::BugPlusOne | Self::UniqueRectangle | Self::HiddenRectangle => {
                geometry.has_only_boxes()
            }
            // Its fins are sought in the lines of one box.
            Self::FinnedFish => !geometry.has_regions(),
            _ if self.is_for_any_constraint() => !geometry.constraints.is_empty(),
            _ => self.variant().is_none_or(|variant| geometry.variants.contains(&variant)),
        }
    }

    fn entry(self) -> (&'static str, &'static str, Finder) {
        match self {
            Self::NakedSingle => ("Naked single", "Único desnudo", single::naked),
            Self::HiddenSingle => ("Hidden single", "Único oculto", single::hidden),
            Self::LockedCandidates => ("Locked candidates", "Candidatos bloqueados", locked::find),
            Self::NakedPair => ("Naked pair", "Par desnudo", |p, s| subset::naked(p, 2, s)),
            Self::HiddenPair => ("Hidden pair", "Par oculto", |p, s| subset::hidden(p, 2, s)),
            Self::NakedTriple => ("Naked triple", "Trío desnudo", |p, s| subset::naked(p, 3, s)),
            Self::HiddenTriple => ("Hidden triple", "Trío oculto", |p, s| subset::hidden(p, 3, s)),
            Self::NakedQuad => ("Naked quad", "Cuarteto desnudo", |p, s| subset::naked(p, 4, s)),
            Self::HiddenQuad => ("Hidden quad", "Cuarteto oculto", |p, s| subset::hidden(p, 4, s)),
            Self::XWing => ("X-Wing", "X-Wing", |p, s| fish::basic(p, 2, s)),
            Self::Swordfish => ("Swordfish", "Pez espada", |p, s| fish::basic(p, 3, s)),
            Self::TurbotFish => ("Turbot fish", "Rodaballo", single_digit::turbot_fish),
            Self::XyWing => ("XY-Wing", "XY-Wing", |p, s| wing::pivoted(p, 2, s)),
            Self::XyzWing => ("XYZ-Wing", "XYZ-Wing", |p, s| wing::pivoted(p, 3, s)),
            Self::Jellyfish => ("Jellyfish", "Medusa", |p, s| fish::basic(p, 4, s)),
            Self::RemotePair => ("Remote pair", "Par remoto", coloring::remote_pair),
            Self::BugPlusOne => ("BUG+1", "BUG+1", uniqueness::bug_plus_one),
            Self::WWing => ("W-Wing", "W-Wing", wing::w_wing),
            Self::EmptyRectangle => {
                ("Empty rectangle", "Rectángulo vacío", single_digit::empty_rectangle)
            }
            Self::UniqueRectangle => {
                ("Unique rectangle", "Rectángulo único", uniqueness::unique_rectangle)
            }
            Self::HiddenRectangle => {
                ("Hidden rectangle", "Rectángulo oculto", uniqueness::hidden_rectangle)
            }
            Self::FinnedFish => ("Finned fish", "Pez con aleta", fish::finned),
            Self::SimpleColoring => ("Simple colouring", "Coloreado simple", coloring::simple),
            Self::XChain => ("X-Chain", "Cadena X", chain::x_chain),
            Self::XyChain => ("XY-Chain", "Cadena XY", chain::xy_chain),
            Self::SueDeCoq => ("Sue de Coq", "Sue de Coq", sue_de_coq::find),
            Self::AlsXz => ("ALS-XZ", "ALS-XZ", almost_locked::xz),
            Self::AlsXyWing => ("ALS-XY-Wing", "ALS-XY-Wing", almost_locked::xy_wing),
            Self::Aic => {
                ("Alternating inference chain", "Cadena de inferencias alternas", chain::aic)
            }
            Self::CageRemainder => ("Cage remainder", "Resto de la jaula", cage::remainder),
            Self::CageCombinations => {
                ("Cage combinations", "Combinaciones de la jaula", cage::combinations)
            }
            Self::CageMustHold => {
                ("Digit that a cage needs", "Cifra obligada de la jaula", cage::must_hold)
            }
            Self::CageConflict => ("Cage conflict", "Conflicto de jaulas", cage::conflict),
            Self::RuleOf45 => ("Rule of 45", "Regla del 45", innies::single),
            Self::InniesOuties => ("Innies and outies", "Internas y externas", innies::few),
            Self::InnieOutieDifference => {
                ("Innie-outie difference", "Diferencia de internas y externas", innies::difference)
            }
            Self::LawOfLeftovers => ("Law of leftovers", "Ley de los sobrantes", leftovers::find),
            Self::ForcingChain => ("Forcing chain", "Cadena forzada", forcing::find),
            Self::RuleSingle => ("Single by a rule", "Único por una regla", rule::single),
            Self::RuleCombinations => {
                ("Combinations of a rule", "Combinaciones de una regla", rule::combinations)
            }
            Self::RuleMustHold => {
                ("Digit that a rule needs", "Cifra obligada de una regla", rule::must_hold)
            }
            Self::RuleConflict => {
                ("Conflict with a rule", "Conflicto con una regla", rule::conflict)
            }
            Self::RuleTotals => ("Sums added up", "Sumas reunidas", rule::totals),
            Self::RuleKnockOn => ("Knock-on conflict", "Conflicto en cascada", rule::knock_on),
            // The others have their variant's name.
            _ if self.is_seeing() => ("", "", rule::seeing),
            _ => ("", "", rule::own),
        }
    }

    fn search(self, position: &Position, want: Want, control: &Control) -> Vec<Deduction> {
        if !self.suits(position.geometry) {
            return Vec::new();
        }
        let mut search = Search::new(self, want, control);
        let _stopped_early = self.entry().2(position, &mut search);
        search.finish()
    }

    /// Whichever instance is met first. A subset or a basic fish may be missed unless the singles,
    /// the locked candidates and the lower rungs of its own family have nothing.
    pub(crate) fn first(self, position: &Position, control: &Control) -> Option<Deduction> {
        self.search(position, Want::First, control).pop()
    }

    /// The instance that is easiest to follow.
    pub(crate) fn shortest(self, position: &Position, control: &Control) -> Option<Deduction> {
        self.search(position, Want::Shortest, control).pop()
    }

    /// The instance that makes for the least to follow, over the whole solution.
    pub(crate) fn most_useful(self, position: &Position, control: &Control) -> Option<Deduction> {
        self.search(position, Want::MostUseful, control).pop()
    }

    /// Every conclusion like that of a deduction from another position, and perhaps others.
    pub(crate) fn like(
        self,
        other: &Deduction,
        position: &Position,
        control: &Control,
    ) -> Vec<Deduction> {
        let mut search = Search::new(self, Want::All, control);
        search.like = Some(other);
        let _stopped_early = self.entry().2(position, &mut search);
        search.finish()
    }

    /// Every distinct conclusion, each with a shortest instance, from the shortest.
    pub(crate) fn all(self, position: &Position, control: &Control) -> Vec<Deduction> {
        self.search(position, Want::All, control)
    }
}
