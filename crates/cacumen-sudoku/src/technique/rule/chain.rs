//! A chain whose links may go through the constraints.
//!
//! Each digit of the chain rules out one candidate: in its cell, in a cell that it sees, or by a
//! constraint. That leaves one way to fill a cell or to place a digit in a unit, which is the next
//! digit. If the last rules out the first, the first is false. Unlike a forcing chain it never
//! branches, and no link needs more than the one before it.

use crate::model::digits::Digits;
use crate::model::index::Numbered;
use crate::model::position::{Mark, Need, Position};
use crate::model::sets::{Cells, count};
use crate::technique::deduction::{Deduction, Flow, GO_ON, Search};
use crate::technique::telling::{Telling, tell};

/// A candidate that a digit rules out, with the index of the constraint that does it, if one does.
#[derive(Clone, Copy)]
struct Exclusion {
    mark: Mark,
    by: Option<usize>,
}

/// An exclusion, and the need that it leaves with one way.
#[derive(Clone, Copy)]
struct Link {
    from: Mark,
    excluded: Exclusion,
    need: Need,
    to: Mark,
}

const MARKS: usize = 256 * 16;

fn index(mark: Mark) -> usize {
    mark.cell.index() * 16 + mark.digit.index()
}

fn exclusions(position: &Position, Mark { cell, digit }: Mark) -> Vec<Exclusion> {
    let geometry = position.geometry;
    let mut plain = position.marks(Cells::only(cell), !Digits::only(digit));
    plain.extend(position.marks(geometry.peers[cell], Digits::only(digit)));
    let mut found = Vec::from_iter(plain.into_iter().map(|mark| Exclusion { mark, by: None }));
    for (by, constraint) in geometry.constraints.iter().enumerate().filter(|it| it.1.all.has(cell))
    {
        let before = constraint.options(|other| match other {
            _ if other == cell => Digits::only(digit),
            _ if geometry.peers[cell].has(other) => position.options(other).without(digit),
            _ => position.options(other),
        });
        let after = constraint.narrowed(before);
        for (at, &other) in constraint.cells().iter().enumerate().filter(|it| *it.1 != cell) {
            let lost = position.marks(Cells::only(other), before[at] - after[at]);
            found.extend(lost.into_iter().map(|mark| Exclusion { mark, by: Some(by) }));
        }
    }
    found
}

/// The needs that have one way besides a mark, each with that way.
fn other_ways(position: &Position, Mark { cell, digit }: Mark) -> Vec<(Need, Mark)> {
    let geometry = position.geometry;
    let in_cell = position.candidates(cell).without(digit).sole();
    let mut ways = Vec::from_iter(in_cell.map(|digit| (Need::Cell(cell), Mark { cell, digit })));
    for (unit, _) in
        geometry.all_homes(cell).filter(|&(unit, _)| count(position.places(unit)[digit]) == 2)
    {
        let others = geometry.cells_at(unit, position.places(unit)[digit]) - Cells::only(cell);
        ways.extend(others.iter().map(|cell| (Need::Unit { unit, digit }, Mark { cell, digit })));
    }
    ways
}

struct Graph {
    exclusions: Vec<Vec<Exclusion>>,
    links: Vec<Vec<Link>>,
}

impl Graph {
    fn new(position: &Position, marks: &[Mark]) -> Self {
        let mut graph =
            Self { exclusions: vec![Vec::new(); MARKS], links: vec![Vec::new(); MARKS] };
        let mut ways = vec![Vec::new(); MARKS];
        marks.iter().for_each(|&mark| ways[index(mark)] = other_ways(position, mark));
        for &from in marks {
            let exclusions = exclusions(position, from);
            for &excluded in &exclusions {
                let link = |&(need, to): &(Need, Mark)| Link { from, excluded, need, to };
                graph.links[index(from)].extend(ways[index(excluded.mark)].iter().map(link));
            }
            graph.exclusions[index(from)] = exclusions;
        }
        graph
    }

    /// A shortest chain from a mark to a digit that rules it out, with that last exclusion.
    fn refute(&self, start: Mark) -> Option<(Vec<Link>, Exclusion)> {
        let mut is_reached = vec![false; MARKS];
        is_reached[index(start)] = true;
        // Each link, with the place here of the one before it.
        let mut queue: Vec<(Link, Option<usize>)> = Vec::new();
        let mut taken = None;
        loop {
            let from = taken.map_or(start, |at: usize| queue[at].0.to);
            if let Some(&last) = self.exclusions[index(from)].iter().find(|it| it.mark == start) {
                let places = std::iter::successors(taken, |&at| queue[at].1);
                let mut chain = Vec::from_iter(places.map(|at| queue[at].0));
                chain.reverse();
                return Some((chain, last));
            }
            for &link in &self.links[index(from)] {
                if !std::mem::replace(&mut is_reached[index(link.to)], true) {
                    queue.push((link, taken));
                }
            }
            taken = Some(Some(taken.map_or(0, |at| at + 1)).filter(|&next| next < queue.len())?);
        }
    }
}

pub(crate) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    let marks = position.marks(position.empty(), Digits::EVERY);
    let graph = Graph::new(position, &marks);
    for start in marks {
        let Some((chain, last)) = graph.refute(start) else { continue };
        let length = chain.len();
        let nodes = Vec::from_iter(chain.iter().flat_map(|link| [link.excluded.mark, link.to]));
        let deduction =
            Deduction::new(nodes.clone(), move |telling| tell(start, &chain, last, telling));
        search.offer(deduction.along(nodes).eliminates(vec![start]).of_length(length))?;
    }
    GO_ON
}

fn tell(start: Mark, chain: &[Link], last: Exclusion, telling: &mut Telling<'_>) {
    let words = telling.words;
    let nodes = Vec::from_iter(chain.iter().flat_map(|link| [link.excluded.mark, link.to]));
    telling.notation = telling.eureka.chain(&nodes);
    let [supposed, refuted] = [true, false].map(|holds| words.claim(start, holds));
    tell!(
        telling,
        "Suppose that {supposed}. Then, link by link, {refuted} after all.",
        "Supón que {supposed}. Entonces, eslabón a eslabón, resulta que {refuted}."
    );
    telling.reasoning.open();
    for link in chain {
        tell_exclusion(link.from, link.excluded, telling);
        let way = words.last_way(link.to, link.need);
        tell!(telling, "So {way}.", "Por tanto, {way}.");
    }
    tell_exclusion(chain.last().map_or(start, |link| link.to), last, telling);
    telling.reasoning.close();
}

fn tell_exclusion(from: Mark, Exclusion { mark, by }: Exclusion, telling: &mut Telling<'_>) {
    let words = telling.words;
    let claim = words.claim(mark, false);
    let cause = words.mark(from);
    match by.map(|by| telling.position.geometry.constraints[by].item.name(words)) {
        Some(name) => tell!(
            telling,
            "With {cause}, {name} means that {claim}.",
            "Con {cause}, {name} implica que {claim}."
        ),
        None if mark.cell == from.cell => tell!(telling, "Then {claim}.", "Entonces {claim}."),
        None => tell!(
            telling,
            "Then {claim}, since it sees {cause}.",
            "Entonces {claim}, porque ve {cause}."
        ),
    }
}
