//! A variant's rules, its solutions and its level, written as plainly as possible from its line.

use crate::set::Set;
use cacumen_sudoku::Level;
use std::collections::BTreeSet;

/// The digits that each cell may hold.
type Options = Vec<Set>;

/// Cells, each with its sign, and what they add up to.
type Total = (Vec<(usize, i32)>, i32);

pub struct Twin {
    side: usize,
    start: Options,
    /// Rows, columns, boxes or regions, and then any others.
    units: Vec<Set>,
    cages: Vec<Total>,
    sees: Vec<Set>,
}

/// Takes digits from some cells, and says whether any went.
fn remove(options: &mut Options, cells: Set, digits: Set) -> bool {
    let mut changed = false;
    for cell in cells.iter() {
        changed |= options[cell] - digits != options[cell];
        options[cell] = options[cell] - digits;
    }
    changed
}

fn places(options: &Options, cells: Set, digit: usize) -> Set {
    cells.filter(|cell| options[cell].has(digit))
}

fn open(options: &Options, cells: Set) -> Set {
    cells.filter(|cell| options[cell].len() > 1)
}

fn cells_of(total: &Total) -> Set {
    total.0.iter().map(|cell| cell.0).collect()
}

impl Twin {
    pub fn new(line: &str) -> Self {
        let (cells, rules) = line.split_at(line.find('+').unwrap_or(line.len()));
        let side = cells.len().isqrt();
        let all = Set::from_iter(0..cells.len());
        let value = |name: &str| rules.split('+').find_map(|rule| rule.strip_prefix(name));
        let height = side.isqrt();
        let width = side / side.isqrt();
        let block = |cell: usize| match value("regions=") {
            Some(regions) => usize::from(regions.as_bytes()[cell] - b'1'),
            None => cell / side / height * height + cell % side / width,
        };
        let unit = |unit: usize| {
            all.filter(|cell| [cell / side, cell % side, block(cell)][unit / side] == unit % side)
        };
        let mut units: Vec<Set> = (0..3 * side).map(unit).collect();
        if value("diagonal").is_some() {
            units.push(all.filter(|cell| cell / side == cell % side));
            units.push(all.filter(|cell| cell / side + cell % side == side - 1));
        }
        if value("windoku").is_some() {
            for (rows, cols) in [(1..4, 1..4), (1..4, 5..8), (5..8, 1..4), (5..8, 5..8)] {
                units.push(
                    all.filter(|cell| rows.contains(&(cell / 9)) && cols.contains(&(cell % 9))),
                );
            }
        }
        let cage = |text: &str| {
            let (sum, names) = text.split_once(':').unwrap();
            let cell =
                |name: &[u8]| (usize::from(name[1] - b'1') * side + usize::from(name[3] - b'1'), 1);
            (names.as_bytes().chunks(4).map(cell).collect(), sum.parse().unwrap())
        };
        let cages: Vec<Total> =
            value("cages=").into_iter().flat_map(|cages| cages.split('/')).map(cage).collect();
        let groups = Vec::from_iter(units.iter().copied().chain(cages.iter().map(cells_of)));
        let share = |a, b| a != b && groups.iter().any(|cells| cells.has(a) && cells.has(b));
        let sees = all.iter().map(|a| all.filter(|b| share(a, b))).collect();
        let start = cells
            .chars()
            .map(|c| c.to_digit(10).map_or((1..=side).collect(), |digit| Set::of(digit as usize)))
            .collect();
        Self { side, start, units, cages, sees }
    }

    fn digits(&self) -> Set {
        (1..=self.side).collect()
    }

    fn cells(&self) -> Set {
        (0..self.side * self.side).collect()
    }

    /// Calls `visit` with every way to fill some cells that makes their total and starts with `chosen`.
    fn fill(
        &self,
        options: &Options,
        total: &Total,
        chosen: &mut Vec<usize>,
        visit: &mut dyn FnMut(&[usize]),
    ) {
        let so_far = || chosen.iter().zip(&total.0);
        let Some(&(cell, _)) = total.0.get(chosen.len()) else {
            if so_far().map(|(&digit, cell)| digit as i32 * cell.1).sum::<i32>() == total.1 {
                visit(chosen);
            }
            return;
        };
        let seen: Set =
            so_far().filter(|(_, at)| self.sees[cell].has(at.0)).map(|seen| *seen.0).collect();
        for digit in (options[cell] - seen).iter() {
            chosen.push(digit);
            self.fill(options, total, chosen, visit);
            chosen.pop();
        }
    }

    fn fillings(&self, options: &Options, total: &Total) -> Vec<Vec<usize>> {
        let mut found = Vec::new();
        self.fill(options, total, &mut Vec::new(), &mut |digits| found.push(digits.to_vec()));
        found
    }

    fn keep(options: &mut Options, total: &Total, fillings: &[Vec<usize>]) -> bool {
        let mut changed = false;
        for (index, &(cell, _)) in total.0.iter().enumerate() {
            let used = fillings.iter().map(|filling| filling[index]).collect();
            changed |= remove(options, Set::of(cell), options[cell] - used);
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
            if open(options, cells_of(total)).len() <= most(total) {
                changed |= Self::keep(options, total, &self.fillings(options, total));
            }
        }
        changed
    }

    /// What the rule of 45 gives, for up to eight cells.
    fn totals_by_45(&self) -> Vec<Total> {
        let side = self.side;
        let mut groups: Vec<Set> = (3 * side..self.units.len()).map(Set::of).collect();
        groups.extend((1..=4).flat_map(|size| Set::from_iter(2 * side..3 * side).subsets(size)));
        for last in 0..2 * side {
            groups.extend((last / side * side..=last).map(|first| Set::from_iter(first..=last)));
        }
        let mut totals = BTreeSet::new();
        for group in groups.into_iter().filter(|_| !self.cages.is_empty()) {
            let area = group.gather(|unit| self.units[unit]);
            for way in 0..3 {
                let mut signs =
                    Vec::from_iter((0..side * side).map(|cell| i32::from(area.has(cell))));
                let mut total = (group.len() * side * (side + 1) / 2) as i32;
                for cage in &self.cages {
                    let inside = (cells_of(cage) & area).len();
                    let size = cage.0.len();
                    if [inside == size, 2 * inside > size, inside > 0][way] {
                        cage.0.iter().for_each(|cell| signs[cell.0] -= 1);
                        total -= cage.1;
                    }
                }
                let cells =
                    Vec::from_iter(signs.into_iter().enumerate().filter(|cell| cell.1 != 0));
                totals.extend((1..=8).contains(&cells.len()).then_some((cells, total)));
            }
        }
        totals.into_iter().collect()
    }

    fn naked_singles(&self, options: &mut Options) -> bool {
        let mut changed = false;
        for cell in 0..options.len() {
            changed |= options[cell].len() == 1 && remove(options, self.sees[cell], options[cell]);
        }
        changed
    }

    /// Naked and hidden sets of one size. Those of size 1 are the singles.
    fn sets(&self, options: &mut Options, size: usize) -> bool {
        let mut changed = false;
        for &unit in &self.units {
            let open = open(options, unit);
            for cells in open.subsets(size) {
                let digits = cells.gather(|cell| options[cell]);
                changed |= digits.len() == size && remove(options, unit - cells, digits);
            }
            for digits in open.gather(|cell| options[cell]).subsets(size) {
                let cells = digits.gather(|digit| places(options, unit, digit));
                changed |= cells.len() == size && remove(options, cells, self.digits() - digits);
            }
        }
        changed
    }

    fn seeing_all(&self, cells: Set) -> Set {
        cells.iter().fold(self.cells(), |all, cell| all & self.sees[cell])
    }

    /// One of some cells has the digit, so no cell that sees them all does.
    fn one_of(&self, options: &mut Options, cells: Set, digit: usize) -> bool {
        remove(options, self.seeing_all(cells), Set::of(digit))
    }

    fn locked(&self, options: &mut Options) -> bool {
        let mut changed = false;
        for digit in self.digits().iter() {
            for &base in &self.units {
                let cells = places(options, base, digit);
                for &cover in self.units.iter().filter(|&&cover| cells.within(cover)) {
                    changed |= remove(options, cover - base, Set::of(digit));
                }
            }
        }
        for cage in &self.cages {
            let fillings = self.fillings(options, cage);
            let is_needed = |digit| fillings.iter().all(|filling| filling.contains(&digit));
            for digit in self.digits().filter(is_needed).iter() {
                changed |= self.one_of(options, places(options, cells_of(cage), digit), digit);
            }
        }
        changed
    }

    fn fish(&self, options: &mut Options, digit: usize) -> bool {
        let side = self.side;
        let mut changed = false;
        let [rows, columns] = [0..side, side..2 * side].map(Set::from_iter);
        let cells = |lines: Set| lines.gather(|line| self.units[line]);
        for (lines, across) in [(rows, columns), (columns, rows)] {
            let open = lines.filter(|line| places(options, self.units[line], digit).len() > 1);
            for base in (2..=4).flat_map(|size| open.subsets(size)) {
                let body = places(options, cells(base), digit);
                let cover = across.filter(|line| body - self.units[line] != body);
                changed |= cover.len() == base.len()
                    && remove(options, cells(cover) - cells(base), Set::of(digit));
            }
        }
        let pairs =
            self.units.iter().map(|&unit| Vec::from_iter(places(options, unit, digit).iter()));
        let links: Vec<[usize; 2]> = pairs
            .filter(|cells| cells.len() == 2)
            .flat_map(|cells| [[cells[0], cells[1]], [cells[1], cells[0]]])
            .collect();
        for &[a, b] in &links {
            for &[c, d] in &links {
                changed |= self.sees[b].has(c)
                    && Set::from_iter([a, b, c, d]).len() == 4
                    && self.one_of(options, Set::from_iter([a, d]), digit);
            }
        }
        changed
    }

    fn wings(&self, options: &mut Options) -> bool {
        let mut changed = false;
        for pivot in 0..options.len() {
            for wings in self.sees[pivot].filter(|cell| options[cell].len() == 2).subsets(2) {
                let either = wings.gather(|cell| options[cell]);
                let shared = either.filter(|digit| places(options, wings, digit) == wings);
                if either.len() == 3 && shared.len() == 1 && options[pivot] | shared == either {
                    for digit in shared.iter() {
                        let ends = places(options, wings | Set::of(pivot), digit);
                        changed |= self.one_of(options, ends, digit);
                    }
                }
            }
        }
        changed
    }

    /// Drops a cage's fillings that leave nothing for a cell or a cage that sees all its open cells.
    fn conflicts(&self, options: &mut Options) -> bool {
        let before = &options.clone();
        let in_open_cells = |cage: &Total, filling: &[usize]| -> Set {
            let is_open = |(_, cell): &(_, &(usize, i32))| before[cell.0].len() > 1;
            filling.iter().zip(&cage.0).filter(is_open).map(|(&digit, _)| digit).collect()
        };
        let of_cell = |cell: usize| (Set::of(cell), before[cell].subsets(1));
        let of_cage = |cage: &Total| {
            let fillings = self.fillings(before, cage);
            let choices = fillings.iter().map(|filling| in_open_cells(cage, filling));
            (open(before, cells_of(cage)), choices.collect())
        };
        let rivals: Vec<(Set, Vec<Set>)> =
            self.cells().iter().map(of_cell).chain(self.cages.iter().map(of_cage)).collect();
        self.cages.iter().any(|cage| {
            let watchers = self.seeing_all(open(before, cells_of(cage)));
            let mut fillings = self.fillings(before, cage);
            for (_, choices) in rivals.iter().filter(|rival| rival.0.within(watchers)) {
                fillings.retain(|filling| {
                    let taken = in_open_cells(cage, filling);
                    choices.iter().any(|&choice| choice - taken == choice)
                });
            }
            Self::keep(options, cage, &fillings)
        })
    }

    /// The lowest level whose rungs fill the grid, which proves its solution unique; or else
    /// `Extreme`. With it, what those rungs leave of each cell.
    pub fn level(&self) -> (Level, Options) {
        let mut options = self.start.clone();
        let cages = &self.cages;
        let by_45 = self.totals_by_45();
        let is_total = |total: &Total| total.0.iter().all(|cell| cell.1 == total.0[0].1);
        let rung = |level: Level, options: &mut Options| match level {
            Level::Easy => self.naked_singles(options) || self.narrow(options, cages, |_| 1),
            Level::Medium => {
                self.sets(options, 1)
                    || self.narrow(options, cages, |_| 9)
                    || self.narrow(options, &by_45, |total| usize::from(is_total(total)))
            }
            Level::Hard => {
                self.locked(options)
                    || (2..=4).any(|size| self.sets(options, size))
                    || self.narrow(options, &by_45, |total| if is_total(total) { 3 } else { 0 })
            }
            _ => {
                self.digits().iter().any(|digit| self.fish(options, digit))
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
    pub fn solutions(&self, options: Options) -> Vec<String> {
        self.search(options, &self.totals_by_45())
    }

    fn search(&self, mut options: Options, by_45: &[Total]) -> Vec<String> {
        while self.naked_singles(&mut options)
            || self.sets(&mut options, 1)
            || self.narrow(&mut options, &self.cages, |_| 9)
            || self.narrow(&mut options, by_45, |_| 2)
        {
            if options.contains(&Set::default()) {
                return Vec::new();
            }
        }
        let unsettled = self.cells().filter(|cell| options[cell].len() != 1);
        let Some(cell) = unsettled.iter().min_by_key(|&cell| options[cell].len()) else {
            return vec![
                options.iter().flat_map(|own| own.iter()).map(|digit| digit.to_string()).collect(),
            ];
        };
        let with = |digit| {
            let mut trial = options.clone();
            trial[cell] = Set::of(digit);
            self.search(trial, by_45)
        };
        options[cell].iter().flat_map(with).collect()
    }

    pub fn all_solutions(&self) -> Vec<String> {
        self.solutions(self.start.clone())
    }
}
