//! The canonical form of a 9×9 grid, a row at a time.
//!
//! All the disguises that share the least first rows are kept side by side, and each is tried with
//! every row that may come next. Two things keep them few:
//!
//! - Columns that are blank so far stay in no order, and so do whole stacks. Blanks sort first, so
//!   those are the first of their stack, or the first stacks. The next row simply sorts them.
//! - A digit with no name yet counts as [`NEW`]. Only where two such digits tie does a disguise
//!   split, since their order decides their names.

const SIDE: usize = 9;
/// Stands for any digit that has no name yet. It sorts after all that have.
const NEW: u8 = 15;
/// The orders of three things. The first two leave the last in its place.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 0, 1], [1, 2, 0], [2, 1, 0]];

/// The rows of a grid, and then its columns as rows.
type Lines = [[u8; 16]; 2 * SIDE];
/// The names in a row, by stack.
type Row = [[u8; 3]; 3];

/// A disguise whose first rows are chosen.
#[derive(Clone, Copy)]
struct Disguise {
    /// For each digit, its name. A blank stays 0.
    names: [u8; 16],
    columns: Row,
    /// The lines that are still to be placed, and those that may come next.
    left: u32,
    next: u32,
}

/// How many of the first stacks, and of the first columns of each stack, are blank so far.
struct Ties {
    stacks: usize,
    columns: [usize; 3],
}

/// Sorts the first `tied` of three things.
#[inline(always)]
fn sorted<T: Copy + Ord>([a, b, c]: [T; 3], tied: usize) -> [T; 3] {
    let low = a.min(b);
    let high = a.max(b);
    match tied {
        3 => [low.min(c), low.max(c).min(high), high.max(c)],
        2 => [low, high, c],
        _ => [a, b, c],
    }
}

/// A bit for each of the [`ORDERS`] that sorts the first `tied` keys. Blanks keep their own order.
#[inline(always)]
fn sortings(keys: [u16; 3], tied: usize) -> u8 {
    if tied < 2 || keys[..tied].iter().all(|&key| key == 0) {
        return 1;
    }
    let may_lead =
        |a: usize, b: usize| keys[a] < keys[b] || keys[a] == keys[b] && (keys[a] != 0 || a < b);
    if tied == 2 {
        return u8::from(may_lead(0, 1)) | u8::from(may_lead(1, 0)) << 1;
    }
    let sorts = |&[a, b, c]: &[usize; 3]| may_lead(a, b) & may_lead(b, c);
    ORDERS.iter().rfold(0, |all, order| 2 * all + u8::from(sorts(order)))
}

/// The places of the bits that are set.
fn each(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

#[inline(always)]
fn reordered<T: Copy>(things: [T; 3], order: usize) -> [T; 3] {
    let [a, b, c] = ORDERS[order];
    [things[a], things[b], things[c]]
}

impl Ties {
    /// For each stack of a row, its least order as one number, four bits for a name.
    #[inline(always)]
    fn stack_keys(&self, row: &Row) -> [u16; 3] {
        let key = |stack: usize| {
            let [a, b, c] = sorted(row[stack], self.columns[stack]);
            u16::from(a) << 8 | u16::from(b) << 4 | u16::from(c)
        };
        [key(0), key(1), key(2)]
    }

    /// The least order of a row, as one number.
    #[inline(always)]
    fn key(&self, row: &Row) -> u64 {
        let [a, b, c] = sorted(self.stack_keys(row), self.stacks);
        u64::from(a) << 24 | u64::from(b) << 12 | u64::from(c)
    }

    /// The ties that are left below a row with these names.
    fn narrow(&mut self, row: &[u8]) {
        for (tied, stack) in self.columns.iter_mut().zip(row.chunks(3)) {
            *tied = stack[..*tied].iter().take_while(|&&name| name == 0).count();
        }
        self.stacks = self.columns.iter().take_while(|&&tied| tied == 3).count();
    }
}

impl Disguise {
    #[inline(always)]
    fn row(&self, line: &[u8; 16]) -> Row {
        // The remainders change nothing, and spare the bounds checks.
        let name = |column: u8| self.names[usize::from(line[usize::from(column) % 16]) % 16];
        let stack = |[a, b, c]: [u8; 3]| [name(a), name(b), name(c)];
        [stack(self.columns[0]), stack(self.columns[1]), stack(self.columns[2])]
    }

    /// Adds to `all` each way to go on with line `at` in its least order. `named` digits have names.
    fn extend(&self, lines: &Lines, at: usize, ties: &Ties, named: u8, all: &mut Vec<Self>) {
        let row = self.row(&lines[at]);
        let first = all.len();
        let own_half = if at < SIDE { (1 << SIDE) - 1 } else { u32::MAX << SIDE };
        let left = self.left & own_half & !(1 << at);
        let in_band = left & 0b111 << (at / 3 * 3);
        all.push(Self { left, next: if in_band != 0 { in_band } else { left }, ..*self });
        let mut split = |orders: u8, reorder: &dyn Fn(&mut Row, usize)| {
            if orders == 1 {
                return;
            }
            let mut orders = each(orders.into());
            let own = orders.next().expect("some order sorts them");
            let end = all.len();
            for order in orders {
                for place in first..end {
                    let mut other = all[place];
                    reorder(&mut other.columns, order);
                    all.push(other);
                }
            }
            all[first..end].iter_mut().for_each(|disguise| reorder(&mut disguise.columns, own));
        };
        for stack in 0..3 {
            let orders = sortings(row[stack].map(u16::from), ties.columns[stack]);
            split(orders, &|columns, order| columns[stack] = reordered(columns[stack], order));
        }
        if ties.stacks > 1 {
            let orders = sortings(ties.stack_keys(&row), ties.stacks);
            split(orders, &|columns, order| *columns = reordered(*columns, order));
        }
        for disguise in &mut all[first..] {
            let mut named = named;
            for &column in disguise.columns.as_flattened() {
                let name =
                    &mut disguise.names[usize::from(lines[at][usize::from(column) % 16]) % 16];
                let is_new = *name == NEW;
                named += u8::from(is_new);
                *name = if is_new { named } else { *name };
            }
        }
    }
}

/// The rows and columns of 81 digits, unless one has a digit twice.
fn lines(digits: &[u8]) -> Option<Lines> {
    let mut lines = [[0; 16]; 2 * SIDE];
    let mut in_columns = [0u16; SIDE];
    let mut twice = 0;
    for (row, digits) in digits.as_chunks::<SIDE>().0.iter().enumerate().take(SIDE) {
        let mut in_row = 0;
        for (column, &digit) in digits.iter().enumerate() {
            lines[row][column] = digit;
            lines[SIDE + column][row] = digit;
            let bit = 1 << digit;
            twice |= (in_row | in_columns[column]) & bit;
            in_row |= bit;
            in_columns[column] |= bit;
        }
    }
    (twice <= 1).then_some(lines)
}

/// Turns 81 digits into their canonical form, and says so. It cannot if a line has a digit twice.
pub(super) fn canonicalise(digits: &mut [u8]) -> bool {
    let Some(lines) = lines(digits) else { return false };
    let mut names = [NEW; 16];
    names[0] = 0;
    let every_line = (1 << (2 * SIDE)) - 1;
    let columns = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    let mut disguises = Vec::with_capacity(24);
    disguises.push(Disguise { names, columns, left: every_line, next: every_line });
    let mut extended = Vec::with_capacity(24);
    let mut leaders: Vec<(usize, usize)> = Vec::with_capacity(24);
    let mut ties = Ties { stacks: 3, columns: [3; 3] };
    let mut named = 0;
    for row in digits.as_chunks_mut::<SIDE>().0 {
        let mut least = u64::MAX;
        for (place, disguise) in disguises.iter().enumerate() {
            for at in each(disguise.next) {
                let key = ties.key(&disguise.row(&lines[at]));
                if key < least {
                    least = key;
                    leaders.clear();
                }
                if key == least {
                    leaders.push((place, at));
                }
            }
        }
        for &(place, at) in &leaders {
            disguises[place].extend(&lines, at, &ties, named, &mut extended);
        }
        std::mem::swap(&mut disguises, &mut extended);
        extended.clear();
        for (digit, shift) in row.iter_mut().zip((0..SIDE).rev()) {
            let name = (least >> (4 * shift)) as u8 % 16;
            named += u8::from(name == NEW);
            *digit = if name == NEW { named } else { name };
        }
        ties.narrow(row);
    }
    true
}
