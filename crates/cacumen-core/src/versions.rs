//! Chooses among the versions of one engine's generator.

use crate::{Result, bad_input};

/// One version of a generator: it accepts the options `O` and gives a `G` that makes such
/// puzzles, or it says why it cannot.
///
/// A released version must go on accepting and refusing the same requests, or a request that
/// names no version would pass to another one, and get other puzzles.
pub type Version<O, G> = fn(&O) -> Result<G>;

/// The generator for a request: the version `asked` for, which may be an engine's default, or else the lowest that accepts
/// `options`. The list starts at version 1.
///
/// If all refuse, the error is that of the newest, which knows the most options.
pub fn choose<O, G>(versions: &[Version<O, G>], asked: Option<u32>, options: &O) -> Result<G> {
    let (newest, older) = versions.split_last().expect("every engine has a generator");
    let Some(asked) = asked else {
        let accepted = older.iter().find_map(|accept| accept(options).ok());
        return accepted.map_or_else(|| newest(options), Ok);
    };
    match (asked.checked_sub(1).and_then(|index| versions.get(index as usize)), versions.len()) {
        (Some(accept), _) => accept(options),
        (None, 1) => Err(bad_input!(
            UnknownVersion,
            "there is no generator {asked}: this release has only generator 1",
            "no existe el generador {asked}: esta versión solo tiene el generador 1"
        )),
        (None, count) => Err(bad_input!(
            UnknownVersion,
            "there is no generator {asked}: this release has generators 1 to {count}",
            "no existe el generador {asked}: esta versión tiene los generadores del 1 al {count}"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Version `N` takes sizes up to `10 * N`, and gives its own number.
    fn accept<const N: u32>(&size: &u32) -> Result<u32> {
        if size > 10 * N {
            return Err(bad_input!(TooLarge, "too large for {N}", "demasiado grande para {N}"));
        }
        Ok(N)
    }

    const VERSIONS: &[Version<u32, u32>] = &[accept::<1>, accept::<2>, accept::<3>];

    fn refusal(asked: Option<u32>, size: u32) -> String {
        choose(VERSIONS, asked, &size).unwrap_err().to_string()
    }

    #[test]
    fn a_request_gets_the_lowest_version_that_accepts_it() {
        let chosen = [5, 15, 25].map(|size| choose(VERSIONS, None, &size).unwrap());
        assert_eq!(chosen, [1, 2, 3]);
        assert_eq!(refusal(None, 35), "too large for 3");
    }

    #[test]
    fn a_version_that_is_named_never_gives_way_to_another() {
        assert_eq!(choose(VERSIONS, Some(2), &5).unwrap(), 2);
        assert_eq!(refusal(Some(1), 15), "too large for 1");
        for unknown in [0, 4] {
            assert!(refusal(Some(unknown), 5).ends_with("has generators 1 to 3"));
        }
    }
}
