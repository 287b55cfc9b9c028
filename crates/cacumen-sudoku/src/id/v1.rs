//! Frozen: the payload of an `s1-` ID. It is one byte for the size, then one number.
//!
//! The number is written low byte first. Read from its least significant end, it has a binary
//! place for each cell in turn, 1 for a clue, and after each 1 a place in base `side` for the digit.

use crate::{Grid, Size};

pub(super) fn push_place(number: &mut Vec<u8>, base: usize, value: usize) {
    let mut carry = value;
    for byte in number.iter_mut() {
        carry += usize::from(*byte) * base;
        *byte = carry as u8;
        carry >>= 8;
    }
    if carry > 0 {
        number.push(carry as u8);
    }
}

pub(super) fn pop_place(number: &mut [u8], base: usize) -> usize {
    number.iter_mut().rev().fold(0, |rest, byte| {
        let value = rest << 8 | usize::from(*byte);
        *byte = (value / base) as u8;
        value % base
    })
}

pub(super) fn write(clues: &Grid) -> Vec<u8> {
    let side = clues.size().side();
    let mut number = Vec::new();
    for &digit in clues.digits().iter().rev() {
        if digit != 0 {
            push_place(&mut number, side, usize::from(digit) - 1);
        }
        push_place(&mut number, 2, usize::from(digit != 0));
    }
    number.insert(0, side as u8);
    number
}

pub(super) fn read(payload: &[u8]) -> Option<Grid> {
    let (&side, number) = payload.split_first()?;
    let size = Size::with_side(side.into())?;
    let mut number = number.to_vec();
    let mut grid = Grid::blank(size);
    for digit in grid.digits_mut() {
        if pop_place(&mut number, 2) == 1 {
            *digit = pop_place(&mut number, size.side()) as u8 + 1;
        }
    }
    number.iter().all(|&byte| byte == 0).then_some(grid)
}
