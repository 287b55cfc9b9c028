//! The vector solver, on every path that this processor can run, against Dancing Links.
//! The integration tests hold both to a plain reference.

use super::*;
use cacumen_core::Seed;
use fearless_simd::Level;

fn every_path() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let narrower = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let narrower = [None];
    narrower.into_iter().flatten().chain([Level::fallback(), best]).collect()
}

#[test]
fn every_vector_path_counts_as_dancing_links_does() {
    let control = Control::new();
    let mut stream = Seed::from_text("paths").stream();
    let options = crate::GenerateOptions::new().level(crate::LevelChoice::Any);
    let damage = |made: Result<crate::Generated>| {
        let mut grid = made.unwrap().puzzle().clues().clone();
        for _ in 0..stream.below(4) {
            grid.digits_mut()[stream.below(81) as usize] =
                stream.below(20).saturating_sub(10) as u8;
        }
        grid
    };
    let grids: Vec<Grid> =
        crate::generate(&options, "paths", 400, &control).unwrap().map(damage).collect();
    let bands: Vec<Bands> = grids.iter().map(Bands::new).collect();
    let by_links = |grid: &Grid| {
        dlx::search(grid.size(), &Puzzle::from(grid.clone()).allowed(), 50, &control).unwrap()
    };
    let expected: Vec<Outcome> = grids.iter().map(by_links).collect();
    assert!([0, 1, 2].iter().all(|&count| expected.iter().any(|outcome| outcome.count == count)));
    for level in every_path() {
        let together = lanes::search(level, &bands, 50, true, &control).unwrap();
        for (index, expected) in expected.iter().enumerate() {
            let alone = lanes::search_one(level, &bands[index], 50, &control).unwrap();
            for found in [&together[index], &alone] {
                assert_eq!(found.count, expected.count, "{level:?} {}", grids[index]);
                assert!(found.count != 1 || found.solution == expected.solution);
            }
        }
    }
}
