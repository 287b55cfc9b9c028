//! A Sudoku's ID. Version 1 of the payload is one byte for the size, then one number.
//!
//! The number is written low byte first. Read from its least significant end, it has a binary
//! place for each cell in turn, 1 for a clue, and after each 1 a place in base `side` for the digit.

use crate::{Grid, Puzzle, Size};
use cacumen_core::id::{self, Kind};
use cacumen_core::{Result, bad_input};

fn push_place(number: &mut Vec<u8>, base: usize, value: usize) {
    let mut carry = value;
    for byte in number.iter_mut() {
        carry += usize::from(*byte) * base;
        (*byte, carry) = (carry as u8, carry >> 8);
    }
    if carry > 0 {
        number.push(carry as u8);
    }
}

fn pop_place(number: &mut [u8], base: usize) -> usize {
    number.iter_mut().rev().fold(0, |rest, byte| {
        let value = rest << 8 | usize::from(*byte);
        *byte = (value / base) as u8;
        value % base
    })
}

impl Puzzle {
    /// A short, URL-safe text that holds the clues, and opens in every later release.
    pub fn id(&self) -> String {
        let side = self.size().side();
        let mut number = Vec::new();
        for &digit in self.clues().digits().iter().rev() {
            if digit != 0 {
                push_place(&mut number, side, usize::from(digit) - 1);
            }
            push_place(&mut number, 2, usize::from(digit != 0));
        }
        number.insert(0, side as u8);
        id::encode(Kind::Sudoku, &number)
    }

    /// The puzzle that an ID holds.
    pub fn from_id(id: &str) -> Result<Self> {
        let malformed =
            || bad_input!(BadId, "this ID holds no Sudoku", "este ID no contiene un sudoku");
        let mut payload = id::decode(Kind::Sudoku, id)?;
        let (side, number) = payload.split_first_mut().ok_or_else(malformed)?;
        let size = Size::with_side(usize::from(*side)).ok_or_else(malformed)?;
        let mut grid = Grid::blank(size);
        for digit in grid.digits_mut() {
            if pop_place(number, 2) == 1 {
                *digit = pop_place(number, size.side()) as u8 + 1;
            }
        }
        number.iter().all(|&byte| byte == 0).then(|| grid.into()).ok_or_else(malformed)
    }
}
