//! A short solution without a proof.
//!
//! Best-first search drowns on a large board, where countless states differ only in idle cars,
//! but random play gets out in some thousands of moves, nearly all of which can be dropped. So
//! this plays many games from a fixed seed and prunes each. Half of them take over from a point
//! of the best one so far.

use cacumen_core::{Control, Result, Seed};

use super::Slide;
use super::lot::{EMPTY, Grid, Lot, State};
use crate::Metric;

/// The slides tried in all, playing and pruning: with a solution in hand, and with none.
const BUDGET: u64 = 30_000_000;
const PATIENCE: u64 = 200_000_000;
const TURNS_PER_GAME: u64 = 2_000_000;

/// The best solution of many games, if any was won.
pub(crate) fn short(lot: &Lot, metric: Metric, control: &Control) -> Result<Option<Vec<Slide>>> {
    let mut stream = Seed::from_text("fast").stream();
    let mut best = None::<Vec<Slide>>;
    let mut work = 0;
    while work < if best.is_some() { BUDGET } else { PATIENCE } {
        control.report(work, 0)?;
        let mut game = Game::new(lot);
        if let Some(best) = best.as_ref().filter(|_| stream.below(2) == 0) {
            best[..stream.below(best.len() as u32) as usize]
                .iter()
                .for_each(|&slide| game.try_slide(slide));
        }
        let end = work + TURNS_PER_GAME;
        while work < end && !lot.is_goal(&game.state) {
            let car = stream.below(lot.cars() as u32) as usize;
            let (first, last) = lot.reach(&game.grid, car, game.state.place(car)).into_inner();
            if first < last {
                game.try_slide((car, first + stream.below((last - first + 1).into()) as u8));
                game.try_slide((0, lot.goal));
            }
            work += 1;
        }
        if lot.is_goal(&game.state) {
            let slides = prune(lot, game.slides, &mut work);
            if best
                .as_ref()
                .is_none_or(|best| length(lot, metric, &slides) <= length(lot, metric, best))
            {
                best = Some(slides);
            }
        }
    }
    Ok(best)
}

struct Game<'a> {
    lot: &'a Lot,
    state: State,
    grid: Grid,
    slides: Vec<Slide>,
}

impl<'a> Game<'a> {
    fn new(lot: &'a Lot) -> Self {
        Self { lot, state: lot.start, grid: lot.grid(&lot.start), slides: Vec::new() }
    }

    /// Plays a slide if it is legal and the game is not over.
    fn try_slide(&mut self, (car, to): Slide) {
        let lot = self.lot;
        let from = self.state.place(car);
        if to != from && !lot.is_goal(&self.state) && lot.reach(&self.grid, car, from).contains(&to)
        {
            lot.paint(&mut self.grid, car, from, EMPTY);
            lot.paint(&mut self.grid, car, to, car as u8);
            self.state = self.state.with(car, to);
            self.slides.push((car, to));
        }
    }
}

fn length(lot: &Lot, metric: Metric, slides: &[Slide]) -> usize {
    let mut state = lot.start;
    let cost = |&(car, to): &Slide| {
        let steps = state.place(car).abs_diff(to);
        state = state.with(car, to);
        if metric == Metric::Steps { steps.into() } else { 1 }
    };
    slides.iter().map(cost).sum()
}

/// Drops runs of slides, long ones first, with all that they made possible, while the rest
/// still solves the board.
fn prune(lot: &Lot, mut slides: Vec<Slide>, work: &mut u64) -> Vec<Slide> {
    let mut run = slides.len().div_ceil(4);
    loop {
        let before = slides.len();
        for start in (0..before).step_by(run).rev() {
            let mut game = Game::new(lot);
            let rest = slides.iter().take(start).chain(slides.iter().skip(start + run));
            rest.for_each(|&slide| game.try_slide(slide));
            *work += slides.len() as u64;
            if lot.is_goal(&game.state) && game.slides.len() < slides.len() {
                slides = game.slides;
            }
        }
        if run == 1 && slides.len() == before {
            return slides;
        }
        run = run.div_ceil(2);
    }
}
