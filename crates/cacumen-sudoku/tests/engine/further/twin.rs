//! Every rule of a line, as plainly as it can be defined, and a search that tries each digit.

/// Cells, and what their digits must do once all are written.
type Demand = (Vec<usize>, Box<dyn Fn(&[i32]) -> bool>);

pub struct Twin {
    side: usize,
    clues: Vec<i32>,
    demands: Vec<Demand>,
    /// The pairs of cells that simply differ.
    pub apart: Vec<[usize; 2]>,
}

/// The sum, digits or difference before an item's colon, and what follows it.
fn parts(item: &str) -> (&str, &str) {
    item.split_once(':').unwrap_or(("", item))
}

impl Twin {
    pub fn new(line: &str) -> Self {
        let mut parts = line.split('+');
        let clues = parts.next().unwrap().chars().map(|it| it.to_digit(10).unwrap_or(0) as i32);
        let clues = Vec::from_iter(clues);
        let rules = Vec::from_iter(parts.map(|rule| rule.split_once('=').unwrap_or((rule, ""))));
        let side = clues.len().isqrt();
        let mut twin = Self { side, clues, demands: Vec::new(), apart: Vec::new() };
        let regions = rules.iter().find(|rule| rule.0 == "regions").map(|rule| rule.1.as_bytes());
        let height = side.isqrt();
        let block = |[row, col]: [usize; 2]| match regions {
            Some(regions) => usize::from(regions[row * side + col]),
            None => row / height * height + col / (side / height),
        };
        twin.differ(|a, b| a[0] == b[0] || a[1] == b[1] || block(a) == block(b));
        for &(name, items) in &rules {
            items.split('/').for_each(|item| twin.add(name, item, &rules));
        }
        twin
    }

    fn cells(&self, text: &str) -> Vec<usize> {
        let cell =
            |name: &[u8]| usize::from(name[1] - b'1') * self.side + usize::from(name[3] - b'1');
        text.as_bytes().chunks(4).map(cell).collect()
    }

    fn pairs(&self, are_joined: impl Fn([usize; 2], [usize; 2]) -> bool) -> Vec<[usize; 2]> {
        let place = |cell: usize| [cell / self.side, cell % self.side];
        let all = (0..self.clues.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        all.filter(|&[a, b]| are_joined(place(a), place(b))).collect()
    }

    fn differ(&mut self, are_joined: impl Fn([usize; 2], [usize; 2]) -> bool) {
        self.apart.extend(self.pairs(are_joined));
    }

    fn all_differ(&mut self, cells: &[usize]) {
        let side = self.side;
        self.differ(|a, b| [a, b].iter().all(|[row, col]| cells.contains(&(row * side + col))));
    }

    fn demand(&mut self, cells: &[usize], holds: impl Fn(&[i32]) -> bool + 'static) {
        self.demands.push((cells.to_vec(), Box::new(holds)));
    }

    /// Forbids something between the neighbours that none of some marks joins.
    fn forbid(
        &mut self,
        marks: [&str; 2],
        rules: &[(&str, &str)],
        is_barred: fn(i32, i32) -> bool,
    ) {
        let marked = rules.iter().filter(|rule| marks.contains(&rule.0));
        let marked =
            Vec::from_iter(marked.flat_map(|rule| rule.1.split('/')).map(|it| self.cells(it)));
        for pair in self.pairs(|a, b| a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]) == 1) {
            if !marked.iter().any(|cells| pair.iter().all(|cell| cells.contains(cell))) {
                self.demand(&pair, move |d| !is_barred(d[0], d[1]));
            }
        }
    }

    fn add(&mut self, name: &str, item: &str, rules: &[(&str, &str)]) {
        let side = self.side;
        let height = side.isqrt();
        let (before, place) = parts(item);
        let number = before.parse::<i32>().ok();
        let cells =
            if ["regions", "sandwich"].contains(&name) { Vec::new() } else { self.cells(place) };
        let gaps = |a: [usize; 2], b: [usize; 2]| [a[0].abs_diff(b[0]), a[1].abs_diff(b[1])];
        match name {
            "regions" => {}
            "diagonal" => self.differ(|a, b| {
                [a, b].iter().all(|it| it[0] == it[1])
                    || [a, b].iter().all(|it| it[0] + it[1] == side - 1)
            }),
            "windoku" => self.differ(|a, b| {
                (0..2)
                    .all(|axis| a[axis] % 4 != 0 && b[axis] % 4 != 0 && a[axis] / 4 == b[axis] / 4)
            }),
            "disjoint" => self
                .differ(|a, b| gaps(a, b)[0] % height == 0 && gaps(a, b)[1] % (side / height) == 0),
            "anti-knight" => self.differ(|a, b| [[1, 2], [2, 1]].contains(&gaps(a, b))),
            "anti-king" => self.differ(|a, b| gaps(a, b) == [1, 1]),
            "odd" => cells.chunks(1).for_each(|cell| self.demand(cell, |d| d[0] % 2 == 1)),
            "even" => cells.chunks(1).for_each(|cell| self.demand(cell, |d| d[0] % 2 == 0)),
            "white" => self.demand(&cells, |d| (d[0] - d[1]).abs() == 1),
            "black" => self.demand(&cells, |d| d[0] == 2 * d[1] || d[1] == 2 * d[0]),
            "x" => self.demand(&cells, |d| d[0] + d[1] == 10),
            "v" => self.demand(&cells, |d| d[0] + d[1] == 5),
            "greater" => self.demand(&cells, |d| d[0] > d[1]),
            "non-consecutive" => self.forbid(["white", "black"], rules, |a, b| (a - b).abs() == 1),
            "non-double" => self.forbid(["white", "black"], rules, |a, b| a == 2 * b || b == 2 * a),
            "non-xv" => self.forbid(["x", "v"], rules, |a, b| [5, 10].contains(&(a + b))),
            "thermo" => {
                self.all_differ(&cells);
                cells.windows(2).for_each(|pair| self.demand(pair, |d| d[0] < d[1]));
            }
            "whisper" => {
                let gap = number.unwrap_or(side.div_ceil(2) as i32);
                let is_far = move |d: &[i32]| (d[0] - d[1]).abs() >= gap;
                cells.windows(2).for_each(|pair| self.demand(pair, is_far));
            }
            "arrow" => self.demand(&cells, |d| d[0] == d[1..].iter().sum::<i32>()),
            "renban" => {
                self.all_differ(&cells);
                self.demand(&cells, |d| {
                    d.iter().max().unwrap() - d.iter().min().unwrap() < d.len() as i32
                });
            }
            "palindrome" => self.demand(&cells, |d| d.iter().eq(d.iter().rev())),
            "quad" => {
                let wanted = Vec::from_iter(before.bytes().map(|it| i32::from(it - b'0')));
                let copies =
                    |digits: &[i32], digit: &i32| digits.iter().filter(|&it| it == digit).count();
                let square = [0, 1, side, side + 1].map(|offset| cells[0] + offset);
                self.demand(&square, move |d| {
                    wanted.iter().all(|it| copies(d, it) >= copies(&wanted, it))
                });
            }
            "sandwich" => {
                let line = place[1..].parse::<usize>().unwrap() - 1;
                let cell =
                    |at| if place.starts_with('r') { line * side + at } else { at * side + line };
                self.demand(&Vec::from_iter((0..side).map(cell)), move |d| {
                    let ends =
                        [1, side as i32].map(|end| d.iter().position(|&it| it == end).unwrap());
                    Some(d[ends[0].min(ends[1]) + 1..ends[0].max(ends[1])].iter().sum()) == number
                });
            }
            "little-killer" => self.demand(&cells, move |d| Some(d.iter().sum()) == number),
            "cages" => {
                self.all_differ(&cells);
                self.demand(&cells, move |d| number.is_none_or(|sum| d.iter().sum::<i32>() == sum));
            }
            _ => panic!("the twin has no rule {name}"),
        }
    }

    /// Whether the last of some digits keeps the clues, and each rule whose last cell it is.
    fn allows(&self, digits: &[i32]) -> bool {
        let cell = digits.len() - 1;
        let holds = |(cells, holds): &Demand| {
            cells.iter().max() != Some(&cell)
                || holds(&Vec::from_iter(cells.iter().map(|&it| digits[it])))
        };
        let differs = |&[a, b]: &[usize; 2]| match cell {
            _ if b == cell => digits[a] != digits[b],
            _ if a == cell => digits[a] != self.clues[b],
            _ => true,
        };
        [0, digits[cell]].contains(&self.clues[cell])
            && self.apart.iter().all(differs)
            && self.demands.iter().all(holds)
    }

    pub fn is_solved_by(&self, solution: &str) -> bool {
        let digits = Vec::from_iter(solution.bytes().map(|it| i32::from(it - b'0')));
        (1..=self.clues.len()).all(|count| self.allows(&digits[..count]))
    }

    pub fn solutions(&self) -> Vec<String> {
        let mut found = Vec::new();
        self.extend(&mut Vec::new(), &mut found);
        found
    }

    fn extend(&self, digits: &mut Vec<i32>, found: &mut Vec<String>) {
        if digits.len() == self.clues.len() {
            return found.push(digits.iter().map(i32::to_string).collect());
        }
        for digit in 1..=self.side as i32 {
            digits.push(digit);
            if self.allows(digits) {
                self.extend(digits, found);
            }
            digits.pop();
        }
    }
}
