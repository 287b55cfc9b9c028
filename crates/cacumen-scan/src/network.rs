//! The convolutional networks that read one cell. `training/` makes their weights.

use crate::tiles::{TILE, Tile};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};
use std::sync::LazyLock;

const LANES: usize = 16;
/// Ten for no digit and the digits, then three flags, then the digit's place and size.
pub(crate) type Outputs = [f32; LANES];
pub(crate) const WRITTEN: usize = 10;
pub(crate) const TURNED: usize = 11;
pub(crate) const CAGED: usize = 12;
pub(crate) const BOX: usize = 13;
/// The pixels that are worked out together, so that each weight is loaded once for them all.
const GROUP: usize = 5;

/// Reads any cell, whole or from close.
pub(crate) static CELL: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("../weights/cell.bin")));
/// Knows only close-ups of handwriting, and tells only their digit.
pub(crate) static HAND: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("../weights/hand.bin")));

pub(crate) struct Network(Vec<Layer>);

struct Layer {
    kernel: usize,
    stride: usize,
    padding: usize,
    inputs: usize,
    outputs: usize,
    biases: Vec<f32>,
    /// By vector of outputs, then by the kernel's row, its column and the input.
    weights: Vec<[f32; LANES]>,
}

/// A square of pixels, each with its channels together.
struct Features {
    side: usize,
    values: Vec<f32>,
}

impl Layer {
    /// Reads a layer as `training/network.py` writes it.
    fn take(file: &mut &[u8]) -> Option<Self> {
        let shape: [u8; 5] = file.split_off(..5)?.try_into().ok()?;
        let [kernel, stride, padding, inputs, outputs] = shape.map(usize::from);
        let mut floats = || {
            let (words, _) = file.split_off(..4 * outputs)?.as_chunks();
            Some(words.iter().map(|&word| f32::from_le_bytes(word)).collect::<Vec<_>>())
        };
        let scales = floats()?;
        let biases = floats()?;
        let bytes = file.split_off(..kernel * kernel * inputs * outputs)?;
        let mut weights = Vec::new();
        for first in (0..outputs).step_by(LANES) {
            let weight = |row: &[u8], output: usize| f32::from(row[output] as i8) * scales[output];
            let vector = |row| std::array::from_fn(|lane| weight(row, first + lane));
            weights.extend(bytes.chunks_exact(outputs).map(vector));
        }
        Some(Self { kernel, stride, padding, inputs, outputs, biases, weights })
    }

    fn padded(&self, input: &Features) -> Features {
        let side = input.side + 2 * self.padding;
        let mut values = vec![0.0; side * side * self.inputs];
        for (y, row) in input.values.chunks_exact(input.side * self.inputs).enumerate() {
            let start = ((y + self.padding) * side + self.padding) * self.inputs;
            values[start..][..row.len()].copy_from_slice(row);
        }
        Features { side, values }
    }

    /// Products and sums are rounded apart and in one order, so every processor gives the same.
    #[inline(always)]
    fn convolve<S: Simd>(&self, simd: S, input: &Features) -> Features {
        let input = self.padded(input);
        let side = (input.side - self.kernel) / self.stride + 1;
        let pixels = side * side;
        let span = self.kernel * self.inputs;
        let mut values = vec![0.0; pixels * self.outputs];
        for (vector, weights) in self.weights.chunks_exact(self.kernel * span).enumerate() {
            let first = vector * LANES;
            for group in (0..pixels).step_by(GROUP) {
                let members: [usize; GROUP] =
                    std::array::from_fn(|at| (group + at).min(pixels - 1));
                let mut sums = [f32x16::from_slice(simd, &self.biases[first..][..LANES]); GROUP];
                for (y, weights) in weights.chunks_exact(span).enumerate() {
                    let rows = members.map(|pixel| {
                        let corner = (pixel / side * input.side + pixel % side) * self.stride;
                        &input.values[(corner + y * input.side) * self.inputs..][..span]
                    });
                    for at in 0..span {
                        let weight = f32x16::from_slice(simd, &weights[at]);
                        for member in 0..GROUP {
                            sums[member] += weight * rows[member][at];
                        }
                    }
                }
                for (pixel, sum) in members.into_iter().zip(sums) {
                    values[pixel * self.outputs + first..][..LANES].copy_from_slice(sum.as_slice());
                }
            }
        }
        Features { side, values }
    }
}

impl Network {
    fn new(mut file: &[u8]) -> Self {
        Self(std::iter::from_fn(|| Layer::take(&mut file)).collect())
    }

    /// What the network makes of a tile, as logits.
    pub fn run(&self, tile: &Tile) -> Outputs {
        let level = Level::new();
        let mut features = Features { side: TILE, values: tile.standardised() };
        for (depth, layer) in self.0.iter().enumerate() {
            if depth > 0 {
                features.values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            features = dispatch!(level, simd => layer.convolve(simd, &features));
        }
        features.values.try_into().expect("the last layer leaves one pixel")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One output of a layer, from the definition of a convolution.
    fn plainly(layer: &Layer, input: &Features, [y, x, output]: [usize; 3]) -> f32 {
        let taps = layer.kernel * layer.kernel * layer.inputs;
        let term = |tap: usize| {
            let place = tap / layer.inputs;
            let row = (y * layer.stride + place / layer.kernel).checked_sub(layer.padding)?;
            let col = (x * layer.stride + place % layer.kernel).checked_sub(layer.padding)?;
            let at = (row * input.side + col) * layer.inputs + tap % layer.inputs;
            let weight = layer.weights[output / LANES * taps + tap][output % LANES];
            (row < input.side && col < input.side).then(|| weight * input.values[at])
        };
        (0..taps).filter_map(term).fold(layer.biases[output], |sum, term| sum + term)
    }

    #[test]
    fn each_layer_gives_exactly_what_its_plain_twin_gives() {
        compare(&CELL);
        compare(&HAND);
    }

    fn compare(network: &Network) {
        let values = (0..TILE * TILE).map(|at| (at * 37 % 101) as f32 / 50.0 - 1.0).collect();
        let mut input = Features { side: TILE, values };
        for layer in &network.0 {
            let output = dispatch!(Level::new(), simd => layer.convolve(simd, &input));
            for (at, &value) in output.values.iter().enumerate() {
                let pixel = at / layer.outputs;
                let place = [pixel / output.side, pixel % output.side, at % layer.outputs];
                assert_eq!(value, plainly(layer, &input, place));
            }
            input = output;
        }
        assert_eq!(input.values.len(), LANES);
    }
}
