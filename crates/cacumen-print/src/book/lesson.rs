//! A lesson: an idea, and a worked example, before the puzzles to practise on.

use super::entry::Content;
use super::explanations::Reasoning;
use super::pages::{Flow, Pages};
use super::topic::Topic;
use super::{Book, Entry, Recipe};
use crate::canvas::Area;
use crate::figure::riddle::Clues;
use cacumen_core::{Control, Lang, Result};
use cacumen_sudoku::{Step, Technique};
use serde_json::Value;

/// Each technique's level, and its name and idea in each language. The web app reads it too.
const LESSONS: &str = include_str!("../../lessons.json");
/// How many positions are looked at for the example.
const CANDIDATES: u64 = 6;

fn idea(technique: Technique, lang: Lang) -> String {
    let lessons: Value = serde_json::from_str(LESSONS).unwrap_or_default();
    lessons[technique.name()][lang.name()]["idea"].as_str().unwrap_or_default().to_owned()
}

/// The words and signs that an example uses.
fn glossary(step: &Step, lang: Lang) -> Vec<String> {
    let mut sentences = vec![lang.pick(
        "r2c3 is the cell in row 2, column 3. A unit is a row, a column or a box, and two cells of one unit see each other.",
        "f2c3 es la casilla de la fila 2, columna 3. Una unidad es una fila, una columna o una caja, y dos casillas de una misma unidad se ven.",
    )];
    if step.technique.is_some_and(|technique| !technique.is_single()) {
        sentences.push(lang.pick(
            "The small digits are pencil marks: what each cell can still hold. The ringed ones make the pattern, and a struck one can be rubbed out.",
            "Las cifras pequeñas son marcas a lápiz: lo que aún cabe en cada casilla. Las rodeadas forman el patrón, y las tachadas se pueden borrar.",
        ));
    }
    if !step.causes.is_empty() {
        sentences.push(lang.pick(
            "The ringed digits are the ones to look at.",
            "Las cifras rodeadas son las que hay que mirar.",
        ));
    }
    if step.technique != Some(Technique::ForcingChain) && !step.links.is_empty() {
        sentences.push(lang.pick(
            "A solid line is a strong link: at least one of its ends is true. A dashed line is a weak link: at most one is.",
            "Una línea continua es un enlace fuerte: al menos un extremo es cierto. Una discontinua es un enlace débil: como mucho lo es uno.",
        ));
    }
    let rules = step.before().map(|played| cacumen_sudoku::layout(played).further_task(lang));
    let more = total(step, lang).into_iter().chain(rules.filter(|rules| !rules.is_empty()));
    sentences.into_iter().map(str::to_owned).chain(more).collect()
}

/// What stands for 45 in a killer of another size.
fn total(step: &Step, lang: Lang) -> Option<String> {
    step.technique?.variant().filter(|&variant| variant == cacumen_sudoku::Variant::Killer)?;
    let side = step.before().map(|played| played.size().side()).filter(|&side| side != 9)?;
    let total = side * (side + 1) / 2;
    Some(cacumen_core::say!(
        lang,
        "In a {side}×{side}, each row, column and box adds up to {total}.",
        "En un sudoku de {side}×{side}, cada fila, columna y caja suma {total}."
    ))
}

/// What opens a lesson.
pub(super) struct Lesson {
    pub topic: Topic,
    example: Entry,
    reasoning: Reasoning,
}

impl Book {
    /// The lesson of a chapter, if it is one. Its example is the shortest of a few that the book lacks.
    pub(super) fn lesson_of(&self, chapter: usize) -> Result<Option<Lesson>> {
        let first = self.entries.iter().find(|entry| entry.chapter == chapter);
        let Some((topic, first)) = self.chapters[chapter].lesson.zip(first) else {
            return Ok(None);
        };
        let recipe = match (topic, first.clues()) {
            (Topic::Technique(technique), Some(clues)) => {
                Recipe::lesson(technique, clues.size(), &clues.variant())
            }
            (Topic::Skill(skill), _) => Recipe::of_skill(skill),
            _ => return Ok(None),
        };
        let seed = format!("an example for {}", first.id());
        let mut made =
            recipe.make(&seed, 0..CANDIDATES, &self.options, &Control::new(), &|| Ok(()))?;
        made.retain(|entry| !self.taken.contains(&entry.key));
        made.iter_mut().for_each(Entry::weigh);
        let Some(example) = made.into_iter().min_by_key(|entry| entry.weight) else {
            return Ok(None);
        };
        Ok(example.reasoning(self.options.lang)?.map(|reasoning| Lesson {
            topic,
            example,
            reasoning,
        }))
    }
}

impl Pages<'_> {
    pub fn lesson(&mut self, flow: &mut Flow<'_>, lesson: &Lesson) -> Result<()> {
        let lang = self.options.lang;
        let body = self.body();
        let idea = match lesson.topic {
            Topic::Technique(technique) => idea(technique, lang),
            Topic::Skill(skill) => skill.idea(lang).to_owned(),
        };
        self.write(flow, &idea, 0.0, body);
        flow.area = flow.area.below(body.size * 0.6);
        let label = lang.pick("A worked example", "Un ejemplo resuelto");
        let steps = match &lesson.reasoning {
            Reasoning::Sudoku(step) => return self.worked_step(flow, label, step),
            Reasoning::Words(steps) => steps,
        };
        self.subheading(flow, label, 10.0 * body.size);
        match &lesson.example.content {
            Content::Rush(board, moves) => self.film(flow, board, moves)?,
            Content::Riddle(riddle) => self.riddle(flow, Clues::of(riddle)),
            _ => {}
        }
        self.steps_in_words(flow, steps);
        Ok(())
    }

    fn worked_step(&mut self, flow: &mut Flow<'_>, label: &str, example: &Step) -> Result<()> {
        let lang = self.options.lang;
        let body = self.body();
        let prose = self.prose();
        let page = Area { height: self.options.paper.height * 0.8, ..flow.area };
        self.write(flow, &glossary(example, lang).join(" "), 0.0, prose);
        flow.area = flow.area.below(body.size * 1.4);
        // The grid is as large as leaves room for the reasoning below it.
        let reasoning = self.scratch().reasoning(&example.lines, page, prose);
        let room = Area { height: flow.area.height - reasoning - 6.0 * prose.size, ..page };
        let cells = example.before().map_or(9, |played| played.size().side()) as f32;
        let roomy =
            (room.width - 2.0 * self.smallest()).min(room.height).min((cells * 48.0).max(330.0));
        let side = self.step_side(example, page)?.max(roomy);
        self.step(flow, label, example, side);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_its_level_and_its_idea() {
        let lessons: Value = serde_json::from_str(LESSONS).unwrap();
        for &technique in Technique::ALL {
            assert_eq!(lessons[technique.name()]["level"], technique.level().name());
            assert!(Lang::ALL.iter().all(|&lang| idea(technique, lang).ends_with('.')));
        }
    }
}
