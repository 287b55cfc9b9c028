//! Several totals added up: their cells compete for the digits of each box, which leaves less to spare.

use crate::model::digits::Digits;
use crate::model::geometry::pools::Pool;
use crate::model::index::CellId;
use crate::model::position::{Group, Mark, Position};
use crate::model::sets::Cells;
use crate::model::ways::values::{End, Values};
use crate::technique::deduction::{Deduction, Flow, GO_ON, Search};
use crate::technique::telling::{Telling, tell};

/// A pool whose cells are pushed to one end.
struct Pushed {
    end: End,
    /// Each clique, with its values and what they add up to.
    cliques: Vec<(Cells, Values, i32)>,
    spare: i32,
}

impl Pushed {
    fn new(pool: &Pool, end: End, position: &Position) -> Self {
        let pushed = |cells: Cells| {
            let mut values = Values::default();
            let sum = cells.iter().map(|cell| values.take(end, position.options(cell))).sum();
            (cells, values, sum)
        };
        let cliques = Vec::from_iter(pool.cliques(position.geometry).map(pushed));
        let above = pool.total - cliques.iter().map(|clique| clique.2).sum::<i32>();
        Self { end, cliques, spare: if end == End::Least { above } else { -above } }
    }

    /// The candidates of a cell that cost more than there is to spare, in all of its cliques together.
    fn too_dear(&self, cell: CellId, position: &Position) -> Digits {
        let candidates = position.candidates(cell);
        let cost = |digit| -> i32 {
            let step = self.end.step(Digits::only(digit));
            let own = self.cliques.iter().filter(|clique| clique.0.has(cell));
            own.map(|clique| (step - clique.1.free_step(self.end, candidates)).max(0)).sum()
        };
        candidates.iter().filter(|&digit| cost(digit) > self.spare).collect()
    }

    /// The digits that a clique cannot go without, each with its places there.
    fn needed(&self, position: &Position) -> Vec<Group> {
        let mut groups = Vec::new();
        for &(cells, values, _) in &self.cliques {
            for digit in
                (values.needed(self.end, self.spare) & position.candidates_in(cells)).iter()
            {
                groups.push(Group { digit, cells: cells & position.holders(digit) });
            }
        }
        groups
    }
}

fn watching(position: &Position, Group { digit, cells }: Group) -> Vec<Mark> {
    position.marks(position.geometry.seeing_all(cells), Digits::only(digit))
}

pub(crate) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    for (index, pool) in position.geometry.pools().iter().enumerate() {
        for end in End::BOTH {
            let pushed = Pushed::new(pool, end, position);
            let cells = pool.cells();
            let dear = |cell| position.marks(Cells::only(cell), pushed.too_dear(cell, position));
            let dear = Vec::from_iter(cells.iter().flat_map(dear));
            let mut needed = pushed.needed(position);
            needed.retain(|&group| dear.is_empty() && !watching(position, group).is_empty());
            let watchers = needed.iter().flat_map(|&group| watching(position, group));
            let eliminations = Vec::from_iter(dear.into_iter().chain(watchers));
            if eliminations.is_empty() {
                continue;
            }
            let pattern = position.marks(cells, Digits::EVERY);
            let deduction =
                Deduction::new(pattern, move |telling| tell(index, &pushed, &needed, telling));
            let deduction = deduction.with_sets([cells]).resting_on_sets_and([]);
            search.offer(deduction.eliminates(eliminations).of_length(cells.len()))?;
        }
    }
    GO_ON
}

fn tell(index: usize, pushed: &Pushed, needed: &[Group], telling: &mut Telling<'_>) {
    let words = telling.words;
    let pool = &telling.position.geometry.pools()[index];
    let total = pool.total;
    let terms = |terms: &mut dyn Iterator<Item = i32>| {
        Vec::from_iter(terms.map(|it| it.to_string())).join("+")
    };
    telling.notation = format!("{}={total}", telling.eureka.cells(pool.cells()));
    let names = words.lang.and(pool.parts.iter().map(|part| part.name(words)));
    let sums = terms(&mut pool.parts.iter().filter_map(|part| Some(part.number()? as i32)));
    tell!(telling, "Add up {names}: {sums} = {total}.", "Suma {names}: {sums} = {total}.");
    if pool.has_overlap() {
        tell!(
            telling,
            "A cell that is in two of them counts twice.",
            "Una casilla que está en dos de ellas cuenta dos veces."
        );
    }
    let is_least = pushed.end == End::Least;
    let bound = if is_least { ["at least", "al menos"] } else { ["at most", "como mucho"] };
    let bound = words.lang.pick(bound[0], bound[1]);
    let made = terms(&mut pushed.cliques.iter().map(|clique| clique.2));
    let spare = pushed.spare;
    let reached = if is_least { total - spare } else { total + spare };
    tell!(
        telling,
        "The digits of a box differ, so box by box those cells make {bound} {made} = {reached}.",
        "Las cifras de una caja son distintas, así que caja por caja esas casillas suman {bound} {made} = {reached}."
    );
    tell!(telling, "That leaves {spare} to spare.", "Eso deja un margen de {spare}.");
    if needed.is_empty() {
        let beyond = if is_least { ["higher", "más alta"] } else { ["lower", "más baja"] };
        let beyond = words.lang.pick(beyond[0], beyond[1]);
        tell!(
            telling,
            "So no cell can take a {beyond} digit that would use up more than that.",
            "Así que ninguna casilla admite una cifra {beyond} que gaste más que eso."
        );
    }
    for &group in needed {
        let digit = words.digit(group.digit);
        let cells = words.any_cell(group.cells);
        tell!(
            telling,
            "Going without the {digit} of {cells} would use up more than that.",
            "Prescindir del {digit} de {cells} gastaría más que eso."
        );
        telling.one_of(group);
    }
}
