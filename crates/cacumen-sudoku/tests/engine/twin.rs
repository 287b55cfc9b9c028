//! A variant's rules, its solutions and its level, written as plainly as possible from its line.

use cacumen_sudoku::Level;
use std::collections::BTreeSet;

/// The digits that each cell may hold.
type Options = Vec<Vec<i32>>;

/// Cells, each with its sign, and what they add up to.
type Total = (Vec<(usize, i32)>, i32);

pub struct Twin {
    side: usize,
    start: Options,
    /// Rows, columns, boxes or regions, and then any others.
    units: Vec<Vec<usize>>,
    cages: Vec<(Vec<usize>, i32)>,
    sees: Vec<Vec<bool>>,
}

fn subsets<T: Copy>(items: &[T], size: usize) -> Vec<Vec<T>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let with_last = |last: usize| {
        subsets(&items[..last], size - 1)
            .into_iter()
            .map(move |rest| [rest, vec![items[last]]].concat())
    };
    (0..items.len()).flat_map(with_last).collect()
}

/// Takes digits from the cells that `is_hit` picks, and says whether any went.
fn remove(options: &mut Options, is_hit: impl Fn(usize) -> bool, digits: &[i32]) -> bool {
    let before: usize = options.iter().map(Vec::len).sum();
    for (_, own) in options.iter_mut().enumerate().filter(|(cell, _)| is_hit(*cell)) {
        own.retain(|digit| !digits.contains(digit));
    }
    options.iter().map(Vec::len).sum::<usize>() < before
}

fn places(options: &Options, cells: &[usize], digit: i32) -> Vec<usize> {
    cells.iter().copied().filter(|&cell| options[cell].contains(&digit)).collect()
}

impl Twin {
    pub fn new(line: &str) -> Self {
        let (cells, rules) = line.split_at(line.find('+').unwrap_or(line.len()));
        let (side, all) = (cells.len().isqrt(), 0..cells.len());
        let value = |name: &str| rules.split('+').find_map(|rule| rule.strip_prefix(name));
        let (height, width) = (side.isqrt(), side / side.isqrt());
        let block = |cell: usize| match value("regions=") {
            Some(regions) => usize::from(regions.as_bytes()[cell] - b'1'),
            None => cell / side / height * height + cell % side / width,
        };
        let those = |test: &dyn Fn(usize) -> bool| {
            all.clone().filter(|&cell| test(cell)).collect::<Vec<_>>()
        };
        let mut units: Vec<Vec<usize>> = (0..3 * side)
            .map(|unit| {
                those(&|cell| [cell / side, cell % side, block(cell)][unit / side] == unit % side)
            })
            .collect();
        if value("diagonal").is_some() {
            units.extend([
                those(&|cell| cell / side == cell % side),
                those(&|cell| cell / side + cell % side == side - 1),
            ]);
        }
        for (top, left) in
            [(1, 1), (1, 5), (5, 1), (5, 5)].into_iter().filter(|_| value("windoku").is_some())
        {
            units.push(those(&|cell| {
                (top..top + 3).contains(&(cell / 9)) && (left..left + 3).contains(&(cell % 9))
            }));
        }
        let cage = |text: &str| {
            let (sum, names) = text.split_once(':').unwrap();
            let cell =
                |name: &[u8]| usize::from(name[1] - b'1') * side + usize::from(name[3] - b'1');
            (names.as_bytes().chunks(4).map(cell).collect::<Vec<_>>(), sum.parse().unwrap())
        };
        let cages: Vec<_> =
            value("cages=").into_iter().flat_map(|cages| cages.split('/')).map(cage).collect();
        let share = |a, b| {
            a != b
                && units
                    .iter()
                    .chain(cages.iter().map(|cage| &cage.0))
                    .any(|cells| cells.contains(&a) && cells.contains(&b))
        };
        let sees = all.clone().map(|a| all.clone().map(|b| share(a, b)).collect()).collect();
        let start = cells
            .chars()
            .map(|c| c.to_digit(10).map_or((1..=side as i32).collect(), |digit| vec![digit as i32]))
            .collect();
        Self { side, start, units, cages, sees }
    }

    fn digits(&self) -> Vec<i32> {
        (1..=self.side as i32).collect()
    }

    /// Every way to fill some cells that makes their total.
    fn fillings(&self, options: &Options, (cells, total): &Total) -> Vec<Vec<i32>> {
        let mut found = vec![Vec::new()];
        for &(cell, _) in cells {
            let longer = |start: &Vec<i32>| {
                let is_free = |digit: &&i32| {
                    start
                        .iter()
                        .zip(cells)
                        .all(|(other, at)| other != *digit || !self.sees[cell][at.0])
                };
                options[cell]
                    .iter()
                    .filter(is_free)
                    .map(|&digit| [start.clone(), vec![digit]].concat())
                    .collect::<Vec<_>>()
            };
            found = found.iter().flat_map(longer).collect();
        }
        found.retain(|digits| {
            digits.iter().zip(cells).map(|(digit, cell)| digit * cell.1).sum::<i32>() == *total
        });
        found
    }

    fn keep(options: &mut Options, cells: &[(usize, i32)], fillings: &[Vec<i32>]) -> bool {
        let mut changed = false;
        for (index, &(cell, _)) in cells.iter().enumerate() {
            let before = options[cell].len();
            options[cell].retain(|&digit| fillings.iter().any(|filling| filling[index] == digit));
            changed |= options[cell].len() < before;
        }
        changed
    }

    /// Narrows each total that has at most `most` open cells.
    fn narrow(
        &self,
        options: &mut Options,
        totals: &[Total],
        most: impl Fn(&Total) -> usize,
    ) -> bool {
        let mut changed = false;
        for total in totals {
            if total.0.iter().filter(|cell| options[cell.0].len() > 1).count() <= most(total) {
                let fillings = self.fillings(options, total);
                changed |= Self::keep(options, &total.0, &fillings);
            }
        }
        changed
    }

    fn cage_totals(&self) -> Vec<Total> {
        self.cages
            .iter()
            .map(|(cells, sum)| (cells.iter().map(|&cell| (cell, 1)).collect(), *sum))
            .collect()
    }

    /// What the rule of 45 gives, for up to eight cells.
    fn totals_by_45(&self) -> Vec<Total> {
        let side = self.side;
        let mut groups: Vec<Vec<usize>> =
            (3 * side..self.units.len()).map(|unit| vec![unit]).collect();
        groups.extend((1..=4).flat_map(|size| subsets(&Vec::from_iter(2 * side..3 * side), size)));
        for (first, last) in (0..2 * side)
            .flat_map(|last| (last / side * side..=last).map(move |first| (first, last)))
        {
            groups.push((first..=last).collect());
        }
        let mut totals = BTreeSet::new();
        for (group, way) in groups
            .iter()
            .filter(|_| !self.cages.is_empty())
            .flat_map(|group| (0..3).map(move |way| (group, way)))
        {
            let mut signs = vec![0; side * side];
            group.iter().flat_map(|&unit| &self.units[unit]).for_each(|&cell| signs[cell] = 1);
            let mut total = (group.len() * side * (side + 1) / 2) as i32;
            for (cells, sum) in &self.cages {
                let inside = cells.iter().filter(|&&cell| signs[cell] == 1).count();
                if [inside == cells.len(), 2 * inside > cells.len(), inside > 0][way] {
                    cells.iter().for_each(|&cell| signs[cell] -= 1);
                    total -= sum;
                }
            }
            let cells: Vec<(usize, i32)> =
                signs.into_iter().enumerate().filter(|cell| cell.1 != 0).collect();
            totals.extend((1..=8).contains(&cells.len()).then_some((cells, total)));
        }
        totals.into_iter().collect()
    }

    fn naked_singles(&self, options: &mut Options) -> bool {
        let mut changed = false;
        for cell in 0..options.len() {
            if let [digit] = options[cell][..] {
                changed |= remove(options, |other| self.sees[cell][other], &[digit]);
            }
        }
        changed
    }

    /// Naked and hidden sets of one size. Those of size 1 are the singles.
    fn sets(&self, options: &mut Options, size: usize) -> bool {
        let mut changed = false;
        for unit in &self.units {
            let open: Vec<usize> =
                unit.iter().copied().filter(|&cell| options[cell].len() > 1).collect();
            let missing = Vec::from_iter(
                open.iter().flat_map(|&cell| options[cell].clone()).collect::<BTreeSet<_>>(),
            );
            for cells in subsets(&open, size) {
                let digits = Vec::from_iter(
                    cells.iter().flat_map(|&cell| options[cell].clone()).collect::<BTreeSet<_>>(),
                );
                changed |= digits.len() == size
                    && remove(
                        options,
                        |cell| unit.contains(&cell) && !cells.contains(&cell),
                        &digits,
                    );
            }
            for digits in subsets(&missing, size) {
                let cells: BTreeSet<usize> =
                    digits.iter().flat_map(|&digit| places(options, unit, digit)).collect();
                let others: Vec<i32> =
                    self.digits().into_iter().filter(|digit| !digits.contains(digit)).collect();
                changed |=
                    cells.len() == size && remove(options, |cell| cells.contains(&cell), &others);
            }
        }
        changed
    }

    /// One of some cells has the digit, so no cell that sees them all does.
    fn one_of(&self, options: &mut Options, cells: &[usize], digit: i32) -> bool {
        remove(options, |other| cells.iter().all(|&cell| self.sees[cell][other]), &[digit])
    }

    fn locked(&self, options: &mut Options) -> bool {
        let mut changed = false;
        for (base, digit) in self
            .units
            .iter()
            .flat_map(|unit| self.digits().into_iter().map(move |digit| (unit, digit)))
        {
            let cells = places(options, base, digit);
            for cover in
                self.units.iter().filter(|cover| cells.iter().all(|cell| cover.contains(cell)))
            {
                changed |= remove(
                    options,
                    |cell| cover.contains(&cell) && !base.contains(&cell),
                    &[digit],
                );
            }
        }
        for total in self.cage_totals() {
            let (fillings, cells) =
                (self.fillings(options, &total), Vec::from_iter(total.0.iter().map(|cell| cell.0)));
            for digit in self
                .digits()
                .into_iter()
                .filter(|digit| fillings.iter().all(|filling| filling.contains(digit)))
            {
                changed |= self.one_of(options, &places(options, &cells, digit), digit);
            }
        }
        changed
    }

    fn fish(&self, options: &mut Options, digit: i32) -> bool {
        let (side, mut changed) = (self.side, false);
        for (kind, size) in
            [0, 1].into_iter().flat_map(|kind| (2..=4).map(move |size| (kind, size)))
        {
            let line = |cell: usize, kind: usize| [cell / side, cell % side][kind];
            let open =
                Vec::from_iter((0..side).filter(|line| {
                    places(options, &self.units[kind * side + line], digit).len() > 1
                }));
            for base in subsets(&open, size) {
                let cells = base
                    .iter()
                    .flat_map(|line| places(options, &self.units[kind * side + line], digit));
                let cover: BTreeSet<usize> = cells.map(|cell| line(cell, 1 - kind)).collect();
                changed |= cover.len() == size
                    && remove(
                        options,
                        |cell| {
                            cover.contains(&line(cell, 1 - kind))
                                && !base.contains(&line(cell, kind))
                        },
                        &[digit],
                    );
            }
        }
        let pairs = self
            .units
            .iter()
            .map(|unit| places(options, unit, digit))
            .filter(|cells| cells.len() == 2);
        let links: Vec<[usize; 2]> =
            pairs.flat_map(|cells| [[cells[0], cells[1]], [cells[1], cells[0]]]).collect();
        for ([a, b], [c, d]) in
            links.iter().flat_map(|&first| links.iter().map(move |&second| (first, second)))
        {
            changed |= self.sees[b][c]
                && BTreeSet::from([a, b, c, d]).len() == 4
                && self.one_of(options, &[a, d], digit);
        }
        changed
    }

    fn wings(&self, options: &mut Options) -> bool {
        let mut changed = false;
        for pivot in 0..options.len() {
            let wings = Vec::from_iter(
                (0..options.len())
                    .filter(|&cell| self.sees[pivot][cell] && options[cell].len() == 2),
            );
            for pair in subsets(&wings, 2) {
                let [own, a, b] = [pivot, pair[0], pair[1]]
                    .map(|cell| BTreeSet::from_iter(options[cell].clone()));
                if let [shared] = Vec::from_iter(&a & &b)[..]
                    && (&a | &b).len() == 3
                    && &own | &BTreeSet::from([shared]) == &a | &b
                {
                    changed |= self.one_of(
                        options,
                        &places(options, &[pivot, pair[0], pair[1]], shared),
                        shared,
                    );
                }
            }
        }
        changed
    }

    /// Drops a cage's fillings that leave nothing for a cell or a cage that sees all its open cells.
    fn conflicts(&self, options: &mut Options) -> bool {
        let open = |total: &Total, options: &Options| {
            Vec::from_iter(
                total.0.iter().map(|cell| cell.0).filter(|&cell| options[cell].len() > 1),
            )
        };
        let of_open = |total: &Total, filling: &[i32], options: &Options| {
            Vec::from_iter(
                filling
                    .iter()
                    .zip(&total.0)
                    .filter(|(_, cell)| options[cell.0].len() > 1)
                    .map(|(&digit, _)| digit),
            )
        };
        let cages = self.cage_totals();
        let mut rivals: Vec<(Vec<usize>, Vec<Vec<i32>>)> =
            options.iter().enumerate().map(|(cell, own)| (vec![cell], subsets(own, 1))).collect();
        rivals.extend(cages.iter().map(|cage| {
            (
                open(cage, options),
                self.fillings(options, cage)
                    .iter()
                    .map(|filling| of_open(cage, filling, options))
                    .collect(),
            )
        }));
        cages.iter().any(|cage| {
            let (own, mut fillings) = (open(cage, options), self.fillings(options, cage));
            let watchers = Vec::from_iter(
                rivals
                    .iter()
                    .filter(|rival| rival.0.iter().all(|&a| own.iter().all(|&b| self.sees[a][b]))),
            );
            fillings.retain(|filling| {
                let taken = of_open(cage, filling, options);
                watchers.iter().all(|rival| {
                    rival.1.iter().any(|choice| choice.iter().all(|digit| !taken.contains(digit)))
                })
            });
            Self::keep(options, &cage.0, &fillings)
        })
    }

    /// The lowest level whose rungs fill the grid, which proves its solution unique; or else
    /// `Extreme`. With it, what those rungs leave of each cell.
    pub fn level(&self) -> (Level, Options) {
        let (mut options, cages, by_45) =
            (self.start.clone(), self.cage_totals(), self.totals_by_45());
        let is_total = |total: &Total| total.0.iter().all(|cell| cell.1 == total.0[0].1);
        let rung = |level: Level, options: &mut Options| match level {
            Level::Easy => self.naked_singles(options) || self.narrow(options, &cages, |_| 1),
            Level::Medium => {
                self.sets(options, 1)
                    || self.narrow(options, &cages, |_| 9)
                    || self.narrow(options, &by_45, |total| usize::from(is_total(total)))
            }
            Level::Hard => {
                self.locked(options)
                    || (2..=4).any(|size| self.sets(options, size))
                    || self.narrow(options, &by_45, |total| if is_total(total) { 3 } else { 0 })
            }
            _ => {
                self.digits().into_iter().any(|digit| self.fish(options, digit))
                    || self.wings(options)
                    || self.conflicts(options)
                    || self.narrow(options, &by_45, |total| if is_total(total) { 5 } else { 4 })
            }
        };
        for top in 1..=4 {
            while Level::ALL[..top].iter().any(|&level| rung(level, &mut options)) {}
            if options.iter().all(|own| own.len() == 1) {
                return (Level::ALL[top - 1], options);
            }
        }
        (Level::Extreme, options)
    }

    /// Every solution within some options, by trial.
    pub fn solutions(&self, mut options: Options) -> Vec<String> {
        let cages = self.cage_totals();
        while self.naked_singles(&mut options)
            || self.sets(&mut options, 1)
            || self.narrow(&mut options, &cages, |_| 9)
        {}
        match (0..options.len())
            .filter(|&cell| options[cell].len() != 1)
            .min_by_key(|&cell| options[cell].len())
        {
            None => vec![options.iter().map(|own| own[0].to_string()).collect()],
            Some(cell) => {
                let with = |&digit: &i32| {
                    let mut trial = options.clone();
                    trial[cell] = vec![digit];
                    self.solutions(trial)
                };
                options[cell].iter().flat_map(with).collect()
            }
        }
    }

    pub fn all_solutions(&self) -> Vec<String> {
        self.solutions(self.start.clone())
    }
}
