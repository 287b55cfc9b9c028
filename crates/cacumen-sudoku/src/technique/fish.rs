//! X-Wing, Swordfish and Jellyfish, plain and finned.

use super::deduction::{Deduction, Flow, GO_ON, Search};
use crate::position::Position;
use crate::sets::{Cells, bits, count, narrow_unions};
use cacumen_core::say;

/// One digit's places, seen by rows or by columns.
struct Net<'a> {
    position: &'a Position,
    digit: usize,
    /// The first unit of the base lines, and of the lines that cross them.
    base: usize,
    cover: usize,
    places: [u16; 16],
    /// How many crossing lines share a box.
    box_span: usize,
}

fn nets(position: &Position) -> impl Iterator<Item = Net<'_>> {
    let (size, side) = (position.geometry.size, position.geometry.side);
    let ways = [(0, side, size.box_width()), (side, 0, size.box_height())];
    position.digits().filter(|&digit| !position.holders(digit).is_empty()).flat_map(move |digit| {
        ways.map(|(base, cover, box_span)| {
            let places = std::array::from_fn(|line| match line < side {
                true => position.places(base + line)[digit],
                false => 0,
            });
            Net { position, digit, base, cover, places, box_span }
        })
    })
}

impl Net<'_> {
    fn holders(&self, first_unit: usize, lines: u16) -> Cells {
        let cells = |all, line| all | self.position.geometry.unit_cells[first_unit + line];
        bits(lines).fold(Cells::NONE, cells) & self.position.holders(self.digit)
    }

    fn offer(&self, base: u16, cover: u16, search: &mut Search<'_>) -> Flow {
        let (position, digit) = (self.position, self.digit);
        let (body, covered) = (self.holders(self.base, base), self.holders(self.cover, cover));
        let fins = body - covered;
        let victims =
            fins.iter().fold(covered - body, |left, fin| left & position.geometry.peers[fin]);
        if victims.is_empty() {
            return GO_ON;
        }
        let base: Vec<usize> = bits(base).map(|line| self.base + line).collect();
        let cover: Vec<usize> = bits(cover).map(|line| self.cover + line).collect();
        let units = [&base[..], &cover].concat();
        let deduction = Deduction::new(position.marks(body, 1 << digit), move |words| {
            let (base, cover, digit) =
                (words.units(&base), words.units(&cover), words.digit(digit));
            if fins.is_empty() {
                return say!(
                    words.lang,
                    "In {base}, the digit {digit} fits only in {cover}, so those get their {digit} there and nowhere else.",
                    "En {base}, el {digit} solo cabe en {cover}, que por tanto lo reciben ahí y en ningún otro sitio."
                );
            }
            let fins = words.any_cell(fins);
            say!(
                words.lang,
                "In {base}, either the {digit} is in the fin ({fins}) or it uses up {cover}. \
                 Both ways, any other cell there that sees the whole fin loses it.",
                "En {base}, o el {digit} está en la aleta ({fins}) o agota {cover}. \
                 En ambos casos, no cabe en otra casilla de ahí que vea toda la aleta."
            )
        });
        search.offer(deduction.eliminates(position.marks(victims, 1 << digit)).in_units(units))
    }
}

pub(super) fn basic(position: &Position, size: usize, search: &mut Search<'_>) -> Flow {
    nets(position).try_for_each(|net| {
        narrow_unions(&net.places, u16::MAX, size, size, &mut |base, cover| {
            net.offer(base, cover, search)
        })
    })
}

pub(super) fn finned(position: &Position, search: &mut Search<'_>) -> Flow {
    for (size, net) in (2..=4).flat_map(|size| nets(position).map(move |net| (size, net))) {
        let widest = size + net.box_span - 1;
        narrow_unions(&net.places, u16::MAX, size, widest, &mut |base, reach| {
            // The lines that hold the fins share a box with one of the cover lines.
            let spare = count(reach).saturating_sub(size);
            for first in (0..position.geometry.side).step_by(net.box_span) {
                for fins in (1..1u16 << net.box_span).map(|lines| lines << first) {
                    let cover = reach & !fins;
                    if fins & !reach == 0
                        && count(fins) == spare
                        && bits(base).all(|line| net.places[line] & cover != 0)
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
