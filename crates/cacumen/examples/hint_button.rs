//! A hint button: each press gives away a little more, in the player's language.

use cacumen_sudoku::{Control, Grid, HintOptions, Lang, Puzzle, Result, Reveal, hint};

fn main() -> Result<()> {
    let puzzle: Puzzle =
        ".8......6......5...5...4..33.....9...4.8.1.3.5.937.8..........8....3.7..7.6...149"
            .parse()?;
    let mut digits = puzzle.clues().digits().to_vec();
    digits[0] = 9;
    let options = HintOptions::new().position(Grid::from_digits(&digits)?).lang(Lang::Es);
    for &reveal in Reveal::ALL {
        let help = hint(&puzzle, &options.clone().reveal(reveal), &Control::new())?;
        println!("{reveal}: {}", help.text);
    }
    Ok(())
}
