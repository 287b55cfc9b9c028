//! Frozen: draws a jigsaw's regions, by trading cells between neighbouring boxes.

use crate::model::index::{CellId, Numbered, Span};
use crate::model::rule::{boxes, groups};
use crate::model::sets::Cells;
use crate::{Size, Symmetry};
use cacumen_core::Stream;

/// The cells beside, above and below a cell.
pub(super) fn neighbours(side: usize, cell: CellId) -> impl Iterator<Item = CellId> {
    let (row, col) = cell.row_and_col(side);
    let steps =
        [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)];
    let inside = steps.into_iter().filter(move |&(row, col)| row < side && col < side);
    inside.map(move |(row, col)| CellId::at(row, col, side))
}

fn is_connected(side: usize, cells: Cells) -> bool {
    let mut frontier = Vec::from_iter(cells.first());
    let mut rest = cells - Cells::from_iter(cells.first());
    while let Some(cell) = frontier.pop() {
        for next in neighbours(side, cell) {
            if rest.has(next) {
                rest.remove(next);
                frontier.push(next);
            }
        }
    }
    rest.is_empty()
}

/// Each cell's region. The more `misses`, where regions allowed no solution, the fewer trades.
pub(super) fn draw(size: Size, symmetry: Symmetry, misses: u64, stream: &mut Stream) -> Vec<u8> {
    let side = size.side();
    let usual = boxes(size);
    let trades = (3 * side as u64 * 8 / (8 + misses)).max(2);
    // Oblong boxes have neither a quarter turn nor a diagonal, and in a mirror the boxes on its
    // axis can hardly trade.
    let keeps = |symmetry| is_symmetric(side, &groups(&usual), symmetry);
    let kinds = [symmetry, Symmetry::Rotate180, Symmetry::None]
        .into_iter()
        .filter(|&symmetry| keeps(symmetry));
    let mut layouts = kinds
        .skip(usize::from(misses > 200))
        .map(|symmetry| trade(side, usual.clone(), symmetry, trades, stream));
    layouts.find(|regions| *regions != usual).unwrap_or_else(|| usual.clone())
}

fn is_symmetric(side: usize, regions: &[Cells], symmetry: Symmetry) -> bool {
    regions.iter().all(|region| {
        regions.contains(&region.iter().map(|cell| symmetry.image(side, cell)).collect())
    })
}

/// Swaps the regions of two cells and of their images, so many times that all stay in one piece.
fn trade(
    side: usize,
    mut labels: Vec<u8>,
    symmetry: Symmetry,
    mut trades: u64,
    stream: &mut Stream,
) -> Vec<u8> {
    let cells = labels.len() as u32;
    for _ in 0..trades * 60 {
        let [mut a, mut b] = [(); 2].map(|()| CellId::new(stream.below(cells) as usize));
        let touches = |cell: CellId, other: CellId| {
            neighbours(side, cell).any(|next| next != other && labels[next] == labels[other])
        };
        if trades == 0 || labels[a] == labels[b] || !touches(a, b) || !touches(b, a) {
            continue;
        }
        let mut traded = labels.clone();
        let first = [a, b];
        loop {
            traded.swap(a.index(), b.index());
            a = symmetry.image(side, a);
            b = symmetry.image(side, b);
            if first == [a, b] || first == [b, a] {
                break;
            }
        }
        let regions: Vec<Cells> = (0..side as u8)
            .map(|label| {
                Span::<CellId>::new(0..traded.len()).filter(|&cell| traded[cell] == label).collect()
            })
            .collect();
        if regions.iter().all(|&region| is_connected(side, region))
            && is_symmetric(side, &regions, symmetry)
        {
            labels = traded;
            trades -= 1;
        }
    }
    labels
}
