//! What narrows candidates in a proof, apart from singles: a sum, or a rule's constraint.

use crate::model::digits::Digits;
use crate::model::geometry::Geometry;
use crate::model::index::CellId;
use crate::model::ways::Options;
use crate::model::words::Words;
use crate::technique::innies::sum_name;
use cacumen_core::say;

/// Each holds its index among the geometry's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Narrower {
    Sum(usize),
    Constraint(usize),
}

impl Narrower {
    pub fn cells(self, geometry: &Geometry) -> &[CellId] {
        match self {
            Self::Sum(index) => &geometry.sums()[index].cells,
            Self::Constraint(index) => geometry.constraints[index].cells(),
        }
    }

    /// Whether it only follows from its first cell to the others, which is quick to do and to read.
    pub fn is_one_way(self, geometry: &Geometry) -> bool {
        let Self::Constraint(index) = self else { return false };
        geometry.constraints[index].is_one_way()
    }

    /// The cells on whose candidates its narrowing rests.
    pub fn sources(self, geometry: &Geometry) -> &[CellId] {
        let cells = self.cells(geometry);
        if self.is_one_way(geometry) { &cells[..1] } else { cells }
    }

    /// What it leaves of its cells' options.
    pub fn narrowed(self, geometry: &Geometry, options: Options) -> Options {
        match self {
            Self::Sum(index) => geometry.sums()[index].supported(&options),
            Self::Constraint(index) if self.is_one_way(geometry) => {
                geometry.constraints[index].limited(options)
            }
            Self::Constraint(index) => geometry.constraints[index].narrowed(options),
        }
    }

    /// The line that says that it leaves a cell only some digits, having taken others.
    pub fn tell(
        self,
        geometry: &Geometry,
        cell: CellId,
        [kept, lost]: [Digits; 2],
        words: Words,
    ) -> String {
        let lang = words.lang;
        let cell = words.cell(cell);
        let name = match self {
            Self::Sum(index) => sum_name(words, &geometry.sums()[index]),
            Self::Constraint(index) => geometry.constraints[index].item.name(words),
        };
        match self {
            Self::Sum(_) if kept.is_empty() => say!(
                lang,
                "Now there is no way to make {name}.",
                "Ya no hay forma de completar {name}."
            ),
            Self::Constraint(_) if kept.is_empty() => {
                say!(lang, "Now {name} cannot be met.", "Ya no se puede cumplir {name}.")
            }
            Self::Constraint(_) if lost.len() < kept.len() => {
                let lost = words.digits(lost);
                say!(
                    lang,
                    "Now {name} rules out {lost} in {cell}.",
                    "Ahora {name} descarta {lost} en {cell}."
                )
            }
            _ => {
                let kept = words.any_digit(kept);
                say!(
                    lang,
                    "Now {name} needs {kept} in {cell}.",
                    "Ahora {name} exige {kept} en {cell}."
                )
            }
        }
    }
}
