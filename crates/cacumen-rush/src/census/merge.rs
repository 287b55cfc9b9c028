//! Joins the shards of a census, and refuses a set that is not exactly the whole.

use std::collections::BTreeMap;

use cacumen_core::{Error, Result, bad_input, say};

use super::{Database, Plan};

/// How many faults of a kind a message names.
const NAMED: usize = 10;

/// The first few of `count` things.
fn some(things: impl Iterator<Item = String>, count: u64) -> String {
    let named = things.take(NAMED).collect::<Vec<_>>().join(", ");
    if count > NAMED as u64 { format!("{named}, … ({count})") } else { named }
}

/// Joins shards into the database of the whole census.
///
/// Each shard comes with the name of its place, for messages. `read(shard, unit)` gives the
/// bytes of a unit of `shards[shard]`, or `None` if it has not been run. The error names the
/// shards that are mismatched, repeated, missing, unfinished or damaged. The lines have their
/// distances if any shard asked for them.
pub fn merge(
    shards: &[(String, Plan)],
    mut read: impl FnMut(usize, u64) -> Result<Option<Vec<u8>>>,
) -> Result<Database> {
    let mut faults = check_set(shards)?;
    let mut whole =
        Database::default().distances(shards.iter().any(|(_, plan)| plan.options.distances));
    for (at, (place, plan)) in shards.iter().enumerate() {
        let shard = plan.options.shard;
        let mut absent = Vec::new();
        let mut bad = Vec::new();
        // A shard that has hardly begun can lack billions of units.
        for unit in 1..=plan.units() {
            match read(at, unit)?.as_deref().map(|bytes| plan.open_unit(unit, bytes)) {
                None if absent.len() > NAMED => break,
                None => absent.push(unit.to_string()),
                Some(Err(error)) => bad.push((unit, error)),
                Some(Ok((totals, lines))) => {
                    whole.absorb(Database {
                        lines: lines.map(str::to_owned).collect(),
                        totals,
                        distances: true,
                    });
                }
            }
        }
        if !absent.is_empty() {
            let more = if absent.len() > NAMED { ", …" } else { "" };
            let units = some(absent.into_iter(), 0);
            let settings = plan.settings();
            faults.push(bad_input!(
                Incomplete,
                "shard {shard} in {place} is unfinished, missing unit {units}{more}: resume it with enumerate {settings}",
                "el fragmento {shard} de {place} está incompleto, falta la unidad {units}{more}: reanúdalo con enumerate {settings}"
            )
            .naming(Plan::OPTIONS));
        }
        for (unit, error) in bad.iter().take(NAMED) {
            let file = plan.unit_name(*unit);
            let settings = plan.settings();
            faults.push(error.clone().naming(Plan::OPTIONS).reworded(|lang, cause| {
                say!(
                    lang,
                    "shard {shard} in {place}, {file}: {cause}; enumerate {settings} will redo it",
                    "fragmento {shard} de {place}, {file}: {cause}; enumerate {settings} lo rehará"
                )
            }));
        }
    }
    if let Some(all) = Error::join(&faults) {
        return Err(all);
    }
    whole.sort();
    Ok(whole)
}

/// The repeated and the missing shards. Shards of different censuses are an error at once.
fn check_set(shards: &[(String, Plan)]) -> Result<Vec<Error>> {
    let (first_place, first) = shards.first().ok_or_else(|| {
        bad_input!(MissingOption, "there is no shard to merge", "no hay fragmentos que unir")
    })?;
    let mut places = BTreeMap::new();
    let mut faults = Vec::new();
    for (place, plan) in shards {
        let shard = plan.options.shard;
        if !plan.matches(first) {
            let one = first.settings();
            let other = plan.settings();
            return Err(bad_input!(
                Mismatch,
                "mismatched shards: {first_place} has {one}, but {place} has {other}",
                "los fragmentos no casan: {first_place} tiene {one}, pero {place} tiene {other}"
            )
            .naming(Plan::OPTIONS));
        }
        if let Some(earlier) = places.insert(shard.index, place) {
            faults.push(bad_input!(
                Mismatch,
                "shard {shard} is repeated: it is in {earlier} and in {place}",
                "el fragmento {shard} está repetido: está en {earlier} y en {place}"
            ));
        }
    }
    let count = first.options.shard.count;
    if count > places.len() as u64 {
        let missing = (1..=count).filter(|index| !places.contains_key(index));
        let missing =
            some(missing.map(|index| format!("{index}/{count}")), count - places.len() as u64);
        faults.push(bad_input!(
            Incomplete,
            "missing shard {missing}",
            "falta el fragmento {missing}"
        ));
    }
    Ok(faults)
}

impl Plan {
    /// The name of a unit's file.
    pub(super) fn unit_name(&self, unit: u64) -> String {
        format!("shard-{}-unit-{unit}.txt", self.options.shard.index)
    }
}
