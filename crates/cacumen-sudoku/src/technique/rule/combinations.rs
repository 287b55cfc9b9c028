//! A candidate goes if no way to fill the cells of a constraint uses it.

use super::{deduce, lost, open, options};
use crate::model::digits::Digits;
use crate::model::position::{Mark, Position};
use crate::model::rule::{Account, Constraint};
use crate::model::sets::bits;
use crate::model::ways::Options;
use crate::technique::deduction::{Flow, GO_ON, Search};
use cacumen_core::say;
use std::ops::ControlFlow;

/// The most ways that a line lists.
const LISTED: usize = 8;
/// The most candidates that are each tried in a line of their own.
const TRIED: usize = 6;

/// A cell that is paired with several is tried against them all, and they are left to their own turn.
fn supported(constraint: &Constraint, before: &Options) -> Option<Options> {
    let mut after = constraint.supported(before)?;
    if constraint.is_one_way() {
        after[1..].copy_from_slice(&before[1..]);
    }
    Some(after)
}

pub(super) fn eliminations(constraint: &Constraint, position: &Position) -> Vec<Mark> {
    let supported = supported(constraint, &options(constraint, position));
    supported.map_or(Vec::new(), |supported| lost(constraint, position, &supported))
}

pub(crate) fn find(position: &Position, search: &mut Search<'_>) -> Flow {
    for (index, constraint) in open(position, search) {
        let before = options(constraint, position);
        let length = before.iter().map(|own| own.len()).sum();
        if !search.could_use(length) {
            continue;
        }
        let Some(after) = supported(constraint, &before).filter(|after| *after != before) else {
            continue;
        };
        let change = [before, after];
        let deduction = deduce(index, position, move |constraint, telling| {
            tell(constraint, before, &mut telling.account(constraint, &change));
        });
        search.offer(deduction.eliminates(lost(constraint, position, &after)).of_length(length))?;
    }
    GO_ON
}

fn tell(constraint: &Constraint, before: Options, account: &mut Account<'_>) {
    if constraint.mechanism.tell_ways(account) || tell_ways(constraint, before, account) {
        return account.tell_results();
    }
    let losers = account.losers();
    let tried = losers.iter().flat_map(|&at| account.lost(at).iter().map(move |digit| (at, digit)));
    let tried = Vec::from_iter(tried);
    if tried.len() > TRIED {
        account.say(say!(
            account.words.lang,
            "Try each candidate in turn. With some, the other cells cannot be filled, since those that see each other differ.",
            "Prueba cada candidato. Con algunos no se pueden rellenar las demás casillas, pues las que se ven son distintas."
        ));
        return account.tell_results();
    }
    for (at, digit) in tried {
        let mut chosen = before;
        chosen[at] = Digits::only(digit);
        bits(constraint.rivals[at]).for_each(|rival| chosen[rival] = chosen[rival].without(digit));
        tell_failure(constraint, at, chosen, account);
    }
}

/// Lists the ways to fill the open cells, and says if they were few enough for that.
pub(super) fn tell_ways(
    constraint: &Constraint,
    options: Options,
    account: &mut Account<'_>,
) -> bool {
    let words = account.words;
    let open = constraint.open(&options);
    let mut ways = Vec::new();
    let listing = constraint.each_way(options, &mut |way| {
        ways.push(Vec::from_iter(bits(open).map(|at| words.digits(way[at]))).join("-"));
        if ways.len() > LISTED { ControlFlow::Break(()) } else { GO_ON }
    });
    if listing.is_break() {
        return false;
    }
    let cells = words.cells_in_order(&Vec::from_iter(bits(open).map(|at| constraint.cells()[at])));
    let ways = words.lang.or(ways);
    account.say(say!(
        words.lang,
        "With the candidates that are left, the only digits that fit {cells} are {ways}.",
        "Con los candidatos que quedan, en {cells} solo encaja {ways}."
    ));
    true
}

/// Says why the cells cannot be filled, once the one at an index has been chosen.
fn tell_failure(constraint: &Constraint, at: usize, chosen: Options, account: &mut Account<'_>) {
    let words = account.words;
    let cell = account.cell(at);
    let digit = words.digits(chosen[at]);
    let left = constraint.limited(chosen);
    let others = bits(constraint.open(&chosen)).filter(|&other| left[other] != chosen[other]);
    let with_digits = |other: usize| {
        let cell = account.cell(other);
        let digits = words.any_digit(left[other]);
        say!(words.lang, "{digits} for {cell}", "{digits} para {cell}")
    };
    let leaves = Vec::from_iter(others.map(with_digits)).join("; ");
    account.say(if constraint.is_unmet(&left) || leaves.is_empty() {
        say!(
            words.lang,
            "With {digit} in {cell}, the candidates of the other cells cannot meet that.",
            "Con {digit} en {cell}, los candidatos de las demás casillas no pueden cumplirlo."
        )
    } else {
        say!(
            words.lang,
            "With {digit} in {cell}, that leaves {leaves}. No choice of those fits, as cells that see each other differ.",
            "Con {digit} en {cell}, queda {leaves}. Ninguna elección encaja, pues las casillas que se ven son distintas."
        )
    });
}
