//! X-Wing, Swordfish and Jellyfish, plain and finned.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use super::telling::{Telling, tell};
use crate::model::digits::Digits;
use crate::model::index::{Digit, Span, UnitId};
use crate::model::position::Position;
use crate::model::sets::{Cells, bits, count, lowest, narrow_unions, those};
use crate::technique::eureka::Eureka;

/// One digit's places, seen by rows or by columns.
struct Net<'a> {
    position: &'a Position<'a>,
    digit: Digit,
    /// The lines that may be its base, and those that cross them.
    base: Span<UnitId>,
    cover: Span<UnitId>,
    places: [u16; 16],
    /// How many crossing lines share a box.
    box_span: usize,
}

fn nets<'a>(position: &'a Position<'a>) -> impl Iterator<Item = Net<'a>> {
    let geometry = position.geometry;
    position.digits().filter(|&digit| !position.holders(digit).is_empty()).flat_map(move |digit| {
        let ways = [
            (geometry.rows(), geometry.columns(), geometry.size.box_width()),
            (geometry.columns(), geometry.rows(), geometry.size.box_height()),
        ];
        ways.map(|(base, cover, box_span)| {
            let places = std::array::from_fn(|line| {
                if line < geometry.side { position.places(base.at(line))[digit] } else { 0 }
            });
            Net { position, digit, base, cover, places, box_span }
        })
    })
}

impl Net<'_> {
    fn holders(&self, among: &Span<UnitId>, lines: u16) -> Cells {
        let cells = |all, line| all | self.position.geometry.unit_cells[among.at(line)];
        bits(lines).fold(Cells::NONE, cells) & self.position.holders(self.digit)
    }

    /// The lines whose places meet `crossing`.
    fn lines_meeting(&self, crossing: u16) -> u16 {
        those(|line| self.places[line] & crossing != 0)
    }

    /// Whether a fish of this size leaves out enough lines to be worth seeking.
    fn has_room(&self, size: usize, search: &Search<'_>) -> bool {
        count(self.lines_meeting(u16::MAX)) >= size + search.least_rest(size)
    }

    /// In a plain grid a victim shares a box with every fin, which spares most fish a closer look.
    fn may_have_victims(&self, base: u16, fins: u16, cover_in_box: u16) -> bool {
        let geometry = self.position.geometry;
        let finned = self.lines_meeting(fins) & base;
        let span = geometry.side / self.box_span;
        let in_box = (((1u32 << span) - 1) << (lowest(finned) / span * span)) as u16;
        finned & !in_box == 0 && self.lines_meeting(cover_in_box) & in_box & !base != 0
    }

    fn offer(&self, base: u16, cover: u16, search: &mut Search<'_>) -> Flow {
        let position = self.position;
        let digit = self.digit;
        let body = self.holders(&self.base, base);
        let covered = self.holders(&self.cover, cover);
        let fins = body - covered;
        let victims =
            fins.iter().fold(covered - body, |left, fin| left & position.geometry.peers[fin]);
        if victims.is_empty() {
            return GO_ON;
        }
        let base: Vec<UnitId> = bits(base).map(|line| self.base.at(line)).collect();
        let cover: Vec<UnitId> = bits(cover).map(|line| self.cover.at(line)).collect();
        let units = [&base[..], &cover].concat();
        let fish = Fish { digit, base, cover, fins, victims };
        let deduction = Deduction::new(position.marks(body, Digits::only(digit)), move |telling| {
            fish.tell(telling)
        });
        search.offer(
            deduction.eliminates(position.marks(victims, Digits::only(digit))).in_units(units),
        )
    }
}

/// A fish that has been found: in the `base` lines its digit fits only in `cover` or in the fins.
struct Fish {
    digit: Digit,
    base: Vec<UnitId>,
    cover: Vec<UnitId>,
    fins: Cells,
    victims: Cells,
}

/// `(5)r15\c67`: the digit, its base units and their cover.
pub(super) fn notation(eureka: Eureka, digit: Digit, base: &[UnitId], cover: &[UnitId]) -> String {
    format!(
        "({}){}\\{}",
        eureka.digits(Digits::only(digit)),
        eureka.units(base),
        eureka.units(cover)
    )
}

impl Fish {
    fn tell(&self, telling: &mut Telling<'_>) {
        telling.notation = notation(telling.eureka, self.digit, &self.base, &self.cover);
        let words = telling.words;
        let base = words.units(&self.base);
        let cover = words.units(&self.cover);
        let digit = words.digit(self.digit);
        if self.fins.is_empty() {
            tell!(
                telling,
                "In {base}, the digit {digit} fits only in {cover}.",
                "En {base}, el {digit} solo cabe en {cover}."
            );
            return tell!(
                telling,
                "Each needs its own {digit}, so they use up the {digit}s of {cover}, which can have it nowhere else.",
                "Cada una necesita su {digit}, así que agotan los de {cover}, que no pueden tenerlo en ningún otro sitio."
            );
        }
        telling.notation += &format!(" f{}", telling.eureka.cells(self.fins));
        let fins = words.cells(self.fins);
        let victims = words.cells(self.victims);
        tell!(
            telling,
            "In {base}, the digit {digit} fits only in {cover}, and in the fin: {fins}.",
            "En {base}, el {digit} solo cabe en {cover}, y en la aleta: {fins}."
        );
        tell!(
            telling,
            "If the fin has no {digit}, {base} use up the {digit}s of {cover}, which rules it out of {victims}.",
            "Si la aleta no tiene el {digit}, {base} agotan los de {cover}, y no cabe en {victims}."
        );
        tell!(
            telling,
            "If the fin has the {digit}, that too rules it out of {victims}, in sight of it.",
            "Si la aleta tiene el {digit}, tampoco cabe en {victims}, a la vista de ella."
        );
    }
}

pub(super) fn basic(position: &Position, size: usize, search: &mut Search<'_>) -> Flow {
    nets(position).try_for_each(|net| {
        if !net.has_room(size, search) {
            return GO_ON;
        }
        narrow_unions(&net.places, u16::MAX, size, size, &mut |base, cover| {
            if net.lines_meeting(cover) == base { GO_ON } else { net.offer(base, cover, search) }
        })
    })
}

pub(super) fn finned(position: &Position, search: &mut Search<'_>) -> Flow {
    let has_only_boxes = position.geometry.has_only_boxes();
    for (size, net) in (2..=4).flat_map(|size| nets(position).map(move |net| (size, net))) {
        // With further peers, the opposite fish may be too small to be a fish.
        if has_only_boxes && !net.has_room(size, search) {
            continue;
        }
        let widest = size + net.box_span - 1;
        narrow_unions(&net.places, u16::MAX, size, widest, &mut |base, reach| {
            // The lines that hold the fins share a box with one of the cover lines.
            let spare = count(reach).saturating_sub(size);
            for first in (0..position.geometry.side).step_by(net.box_span) {
                let in_box = reach & ((1 << net.box_span) - 1) << first;
                if spare == 0 || count(in_box) < spare + usize::from(has_only_boxes) {
                    continue;
                }
                for fins in (1..1u16 << net.box_span).map(|lines| lines << first) {
                    let cover = reach & !fins;
                    if fins & !reach == 0
                        && count(fins) == spare
                        && base & !net.lines_meeting(cover) == 0
                        && (!has_only_boxes || net.may_have_victims(base, fins, cover & in_box))
                    {
                        net.offer(base, cover, search)?;
                    }
                }
            }
            GO_ON
        })?;
    }
    GO_ON
}
