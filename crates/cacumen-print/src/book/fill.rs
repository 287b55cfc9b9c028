//! Fills a book with new puzzles.

use super::entry::Content;
use super::{Book, Entry, Recipe};
use cacumen_core::{Control, Result, bad_input, no_answer};
use std::cell::Cell;

/// The puzzles of a book, a deck and a lesson that do not say how many.
const USUAL_COUNT: u32 = 24;
const USUAL_CARDS: u32 = 36;
const USUAL_EXERCISES: u32 = 4;
const MOST_PUZZLES: u64 = 10_000;

impl Book {
    fn usual_count(&self, recipes: &[Recipe], seed: &str, control: &Control) -> Result<u32> {
        let options = &self.options;
        Ok(match recipes.first() {
            Some(first) if first.topic.is_some() => USUAL_EXERCISES,
            _ if options.cards => USUAL_CARDS,
            Some(_) if options.loose().is_some() => {
                let is_varied = self.last_chapter().by_kind || options.copies.is_some();
                let mut samples = Vec::new();
                for recipe in &recipes[..if is_varied { recipes.len() } else { 1 }] {
                    samples.extend(recipe.make(seed, 0..1, options, control, &|| Ok(()))?);
                }
                // Whole pages, with every recipe on them.
                samples.len().next_multiple_of(self.per_page_of(self.last_chapter(), &samples))
                    as u32
            }
            _ => USUAL_COUNT,
        })
    }

    /// How many puzzles each recipe gives to the book, or to each of its copies.
    fn shares(
        &self,
        recipes: &[Recipe],
        count: Option<u32>,
        seed: &str,
        control: &Control,
    ) -> Result<Vec<u64>> {
        let named: u64 = recipes.iter().filter_map(|recipe| recipe.count).map(u64::from).sum();
        let open = recipes.iter().filter(|recipe| recipe.count.is_none()).count() as u64;
        let total = match count {
            Some(count) => count.into(),
            None if open == recipes.len() as u64 => {
                self.usual_count(recipes, seed, control)?.into()
            }
            None if open == 0 => named,
            None => {
                return Err(bad_input!(
                    MissingOption,
                    "give each ‹level› a count, or give ‹n› for the others to share what is left",
                    "indica la cantidad de cada ‹level›, o da ‹n› para que los demás se repartan el resto"
                ));
            }
        };
        if named > total || open == 0 && named != total && !recipes.is_empty() {
            return Err(bad_input!(
                Conflict,
                "the counts of ‹level› add up to {named}, but ‹n› is {total}: make them agree, or leave ‹n› out",
                "las cantidades de ‹level› suman {named}, pero ‹n› es {total}: haz que coincidan o quita ‹n›"
            ));
        }
        let mut rest = (0..open).map(|index| (total - named).saturating_sub(index).div_ceil(open));
        let share = |recipe: &Recipe| recipe.count.map(u64::from).or_else(|| rest.next());
        Ok(recipes.iter().filter_map(share).collect())
    }

    /// Whether a generated puzzle is worth adding. Cards pass over a board with too many pieces,
    /// but keep one of a kind that the box never builds, so that it is refused by name.
    fn suits(&self, entry: &Entry) -> bool {
        match &entry.content {
            Content::Rush(board, _) if self.options.cards => {
                board.is_boxed() || board.width() != 6 || !board.walls().is_empty()
            }
            _ => true,
        }
    }

    /// Adds `count` puzzles of `seed`, and draws more in the place of any that are repeated or
    /// excluded. Recipes that have no count of their own share them evenly.
    ///
    /// Without a count it adds 24, or 36 cards, 4 positions of a lesson, or one page of a
    /// worksheet. With copies, the counts are those of each. Progress is counted in puzzles.
    pub fn fill(
        &mut self,
        recipes: &[Recipe],
        count: Option<u32>,
        seed: &str,
        control: &Control,
    ) -> Result<()> {
        let quiet = control.without_progress();
        let copies = self.options.copies.unwrap_or(1);
        let mut shares = self.shares(recipes, count, seed, &quiet)?;
        shares.iter_mut().for_each(|share| *share *= u64::from(copies));
        let wanted = shares.iter().sum::<u64>() + self.entries.len() as u64;
        if wanted > MOST_PUZZLES {
            return Err(bad_input!(
                TooLarge,
                "a book has at most {MOST_PUZZLES} puzzles, and this one would have {wanted}",
                "un libro tiene como mucho {MOST_PUZZLES} puzles, y este tendría {wanted}"
            ));
        }
        // A class set draws twice what it needs, and leaves out the easiest and the hardest.
        let spare =
            |recipe: &Recipe, share| if copies > 1 && recipe.is_endless() { share } else { 0 };
        let total = recipes.iter().zip(&shares).map(|(it, &share)| share + spare(it, share)).sum();
        let made = Cell::new(0);
        let tick = || {
            made.set(made.get() + 1);
            control.report(made.get().min(total), total)
        };
        let last = self.chapters.len() - 1;
        self.chapters[last].lesson = recipes.first().and_then(|recipe| recipe.topic);
        let excluded = (self.earlier.ids.len() + self.entries.len()) as u64;
        for (recipe, share) in recipes.iter().zip(shares) {
            let mut found = 0;
            let mut drawn = 0;
            while found < share {
                if drawn > 4 * (share + excluded) + 100 {
                    return Err(no_answer!(
                        TooRare,
                        "only {found} different puzzles came of these options, and {share} are needed",
                        "con estas opciones solo salen {found} puzles distintos, y hacen falta {share}"
                    ));
                }
                let missing = share - found;
                let indices = drawn..drawn + missing + spare(recipe, missing);
                drawn = indices.end;
                let present = self.entries.iter().map(Entry::id);
                let taken = self.earlier.ids.iter().map(String::as_str).chain(present);
                let mut entries = if self.last_chapter().order.is_some() && recipe.is_of_boards() {
                    recipe.campaign(seed, missing, taken, &self.options, &quiet, &tick)?
                } else {
                    recipe.make(seed, indices, &self.options, &quiet, &tick)?
                };
                if entries.len() as u64 > missing {
                    entries = middle(entries, missing as usize);
                }
                entries.retain(|entry| self.suits(entry));
                found += entries.into_iter().map(|entry| u64::from(self.add(entry))).sum::<u64>();
            }
        }
        Ok(())
    }
}

/// The `count` puzzles that are neither the easiest nor the hardest.
fn middle(mut entries: Vec<Entry>, count: usize) -> Vec<Entry> {
    entries.iter_mut().for_each(Entry::weigh);
    entries.sort_by_key(|entry| (entry.level, entry.weight));
    let easiest = (entries.len() - count) / 2;
    entries.into_iter().skip(easiest).take(count).collect()
}
