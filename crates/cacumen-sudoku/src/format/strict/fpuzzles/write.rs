//! Writes a link of f-puzzles.

use super::drawings::{LINE, TEXT};
use super::items::{DIAGONALS, EXTRA_REGION, NEGATIVE};
use crate::format::strict::payload::Document;
use crate::model::index::CellId;
use crate::model::rule::{Item, Link};
use crate::model::variants::diagonal::DIAGONAL;
use crate::model::variants::greater::GREATER;
use crate::model::variants::thermo::THERMO;
use crate::model::variants::windoku::{WINDOKU, windows};
use crate::{Lang, Puzzle, layout};
use serde_json::{Value, json};

struct Writer {
    document: Document,
    side: usize,
}

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let rules = puzzle.clues().rules();
    let regions = rules.regions();
    let side = puzzle.size().side();
    let cell = |index: usize| {
        let mut cell = Document::new();
        if let digit @ 1.. = puzzle.position().digits()[index] {
            cell.insert("value".into(), digit.into());
            cell.insert("given".into(), (puzzle.clues().digits()[index] != 0).into());
        }
        cell.extend(regions.get(index).map(|&region| ("region".into(), region.into())));
        Value::Object(cell)
    };
    let row = |row: usize| (row * side..(row + 1) * side).map(cell).collect::<Value>();
    let mut writer = Writer { document: Document::new(), side };
    writer.set("size", side.into());
    writer.set("grid", (0..side).map(row).collect());
    rules.items().iter().for_each(|item| writer.item(item));
    // A player cannot tell these rules from the grid alone.
    if rules.variants().iter().any(|variant| variant.is_further()) {
        writer.set("ruleset", layout(puzzle).task(None, Lang::En).into());
    }
    let text = Value::Object(writer.document).to_string();
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(text.as_str()))
}

impl Writer {
    fn set(&mut self, key: &str, value: Value) {
        self.document.insert(key.into(), value);
    }

    /// Adds an entry to a list, without those of its fields that are null.
    fn add(&mut self, key: &str, mut entry: Value) {
        entry.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, it| !it.is_null()));
        let list = self.document.entry(key).or_insert(json!([]));
        list.as_array_mut().expect("only lists are added to").push(entry);
    }

    /// The name of the cell so far from one, which may lie outside the grid.
    fn name_from(&self, cell: CellId, [down, across]: [isize; 2]) -> String {
        let (row, col) = cell.row_and_col(self.side);
        format!("R{}C{}", row as isize + 1 + down, col as isize + 1 + across)
    }

    fn names(&self, cells: &[CellId]) -> Value {
        cells.iter().map(|&cell| self.name_from(cell, [0, 0])).collect()
    }

    fn item(&mut self, item: &Item) {
        let cells = self.names(&item.cells);
        let value = item.number().map(|number| number.to_string());
        match item.rule.link {
            Link::None => self.keyless(item),
            Link::Flag(key) => self.set(key, true.into()),
            Link::Negative(word) => self.add(NEGATIVE, word.into()),
            Link::EachCell(key) => {
                for &cell in &item.cells {
                    self.add(key, json!({ "cell": self.name_from(cell, [0, 0]) }));
                }
            }
            Link::Cells(key) => {
                self.add(key, json!({ "cells": cells, "value": value.unwrap_or_default() }))
            }
            Link::Pair(key, own) => {
                let value = own.parse::<u32>().is_err().then_some(own);
                self.add(key, json!({ "cells": cells, "value": value }));
            }
            Link::Digits(key) => self.add(key, json!({ "cells": cells, "values": item.numbers })),
            Link::Lines(key, colour) => {
                self.add(key, json!({ "lines": [cells], "value": value }));
                if let Some(colour) = colour {
                    let line = json!({ "lines": [cells], "outlineC": colour, "width": 0.3, "isNewConstraint": true });
                    self.add(LINE, line);
                }
            }
            Link::Circled(key) => self.add(key, json!({ "cells": [cells[0]], "lines": [cells] })),
            Link::Outside(key) => {
                let back = item.cells[1].offset_to(item.cells[0], self.side);
                self.add(
                    key,
                    json!({ "cell": self.name_from(item.cells[0], back), "value": value }),
                );
            }
            Link::Diagonal(key) => {
                let [down, across] = item.heading(self.side).unwrap_or([1, 1]);
                let direction =
                    [if down > 0 { "D" } else { "U" }, if across > 0 { "R" } else { "L" }];
                let cell = self.name_from(item.cells[0], [-down, -across]);
                self.add(key, json!({ "cell": cell, "cells": cells, "direction": direction.concat(), "value": value }));
            }
        }
    }

    /// Writes a rule that has no key of its own. Regions are in the grid.
    fn keyless(&mut self, item: &Item) {
        if item.rule == &DIAGONAL {
            DIAGONALS.into_iter().for_each(|key| self.set(key, true.into()));
        } else if item.rule == &WINDOKU {
            for window in windows() {
                self.add(EXTRA_REGION, json!({ "cells": self.names(&window.to_vec()) }));
            }
        } else if item.rule == &GREATER {
            let [greater, smaller] = [item.cells[0], item.cells[1]];
            self.item(&Item::new(&THERMO, [smaller, greater]));
            let [down, across] = greater.offset_to(smaller, self.side);
            let sign = if down + across > 0 { ">" } else { "<" };
            let cells = self.names(&item.cells);
            let angle = 90 * down.abs();
            self.add(TEXT, json!({ "cells": cells, "value": sign, "fontC": "#000000", "size": 0.5, "angle": angle }));
        }
    }
}
