//! Frozen: a campaign, whose puzzles are spread over a range of moves.

use cacumen_core::{Control, ErrorKind, Result, Seed};

use super::draws::Draws;
use super::puzzle::Puzzle;
use super::request::Request;
use super::supply::Supply;
use crate::generate::generated::Generated;

/// How many of `n` things each place gets, as evenly as their `rooms` allow. What does not divide
/// goes to places that lie evenly apart, the first and the last among them.
pub(super) fn spread(n: u64, rooms: &[u64]) -> Vec<u64> {
    let mut shares = vec![0; rooms.len()];
    let mut left = n;
    loop {
        let open: Vec<usize> = (0..rooms.len()).filter(|&at| shares[at] < rooms[at]).collect();
        let count = open.len() as u64;
        if count == 0 {
            return shares;
        }
        if left < count {
            for nth in 0..left {
                let gaps = (left - 1).max(1);
                shares[open[((nth * (count - 1) + gaps / 2) / gaps) as usize]] += 1;
            }
            return shares;
        }
        let each = left / count;
        for at in open {
            let more = each.min(rooms[at] - shares[at]);
            shares[at] += more;
            left -= more;
        }
    }
}

/// The puzzles of one length.
struct Rung {
    draws: Draws,
    drawn: Vec<Puzzle>,
    /// How many there are, as far as is known.
    room: u64,
}

impl Rung {
    /// Draws until there are `count`, and says whether there were enough.
    fn fill(&mut self, count: u64) -> Result<bool> {
        while (self.drawn.len() as u64) < count {
            match self.draws.next() {
                Ok(Some(puzzle)) => self.drawn.push(puzzle),
                Err(error) if error.kind() != ErrorKind::NoAnswer => return Err(error),
                _ => {
                    self.room = self.drawn.len() as u64;
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

/// `n` puzzles, shortest first, and the more obvious first at each length.
pub(super) fn campaign(
    request: &Request,
    seed: &Seed,
    n: u64,
    control: &Control,
) -> Result<Vec<Generated>> {
    let least = *request.moves.start();
    let reach = match request.catalogue() {
        Some(catalogue) if catalogue.is_of_census() => catalogue.longest(),
        Some(catalogue) => catalogue.longest() - 1,
        None => request.for_search()?.easy_reach().max(least),
    };
    let rung = |moves: u32| {
        let mut one = request.clone();
        one.moves = moves..=moves;
        let draws = Draws::new(Supply::new(one, &seed.derive("length", moves.into())), control);
        Rung { room: draws.most().unwrap_or(u64::MAX), draws, drawn: Vec::new() }
    };
    let mut rungs: Vec<Rung> = (least..=reach.min(*request.moves.end())).map(rung).collect();
    let is_known = rungs.iter().all(|rung| rung.draws.most().is_some());
    let shares = loop {
        let shares = spread(n, &rungs.iter().map(|rung| rung.room).collect::<Vec<_>>());
        let count = shares.iter().sum();
        if count < n {
            return Err(if is_known { request.too_few(count, n) } else { request.used_up(count) });
        }
        let mut is_filled = true;
        for (rung, &share) in rungs.iter_mut().zip(&shares) {
            is_filled &= rung.fill(share)?;
        }
        if is_filled {
            break shares;
        }
    };
    let mut all = Vec::new();
    for (rung, share) in rungs.iter().zip(shares) {
        let mut puzzles = Vec::new();
        for puzzle in &rung.drawn[..share as usize] {
            control.check()?;
            puzzles.push(puzzle.measured(request.size));
        }
        puzzles.sort_by_key(Puzzle::points);
        all.extend(puzzles.iter().map(|puzzle| request.generated(puzzle)));
    }
    Ok(all)
}

#[cfg(test)]
mod tests {
    use super::spread;

    #[test]
    fn things_are_spread_as_evenly_as_there_is_room() {
        assert_eq!(spread(3, &[9; 5]), [1, 0, 1, 0, 1]);
        assert_eq!(spread(1, &[0, 9, 9]), [0, 1, 0]);
        assert_eq!(spread(12, &[1, 9, 9, 0, 9]), [1, 4, 3, 0, 4]);
        assert_eq!(spread(30, &[1, 2, 3]), [1, 2, 3]);
        assert_eq!(spread(u64::MAX, &[u64::MAX; 3]), [u64::MAX / 3; 3]);
    }
}
