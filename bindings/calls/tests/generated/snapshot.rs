//! Every argument, result and field, one a line, so that a review shows what a change adds.

use crate::model::{Body, Game};
use crate::text::NOTICE;
use crate::typescript::spell;

pub fn write(games: &[Game]) -> String {
    let mut lines = vec![format!("# {NOTICE}")];
    for game in games {
        for verb in &game.verbs {
            let place = format!("{} {}", game.name, verb.name);
            lines.push(format!("{place} gives {}", spell(&verb.result, "")));
            for field in verb.inputs.iter().chain(&verb.options) {
                let kind = spell(&field.kind.without_null(), "");
                let default = field.default.iter().map(|value| format!(" = {value}"));
                lines.push(format!(
                    "{place} takes {}: {kind}{}",
                    field.name,
                    String::from_iter(default)
                ));
            }
        }
        for definition in game.needed(game.verbs.iter(), &[]) {
            let place = format!("{} {}", game.name, definition.name);
            match &definition.body {
                Body::Alias(kind) => {
                    lines.extend(
                        kind.parts().iter().map(|part| format!("{place} is {}", spell(part, ""))),
                    );
                }
                Body::Object(fields) => lines.extend(fields.iter().map(|field| {
                    let mark = if field.is_required { "" } else { "?" };
                    format!("{place} has {}{mark}: {}", field.name, spell(&field.kind, ""))
                })),
            }
        }
    }
    lines.join("\n") + "\n"
}
