//! The convolution and the gradient of its weights, a few tiles at a time, so that their points stay in the
//! cache.

use std::array::from_fn;

use crate::product::{Pairs, ROWS, add_step};
use crate::tiles::{Tile, Tiling};
use crate::vector::{GROUP, Group, Halves, LANES, Lanes, channels_of, halves_of};
use crate::winograd::{POINTS, TAPS, gradient_points, input_points, tap_coefficients, tile_sums};

/// All cells of a batch, and the number of groups that each has.
pub type Cells<'a> = (&'a [Group], usize);

/// The pairs of tiles that the weights' gradient takes in one go.
const TILE_PAIRS: usize = 8;

/// The weights from one group to another at one point: for each pair of inputs, to both halves.
type WeightBlock = [[Pairs; 2]; LANES];

fn weighted_sum(terms: impl IntoIterator<Item = (f32, Halves)>) -> Halves {
    let add = |sum: Halves, (factor, term): (f32, Halves)| {
        from_fn(|half| term[half].mul_add(Lanes::splat(factor), sum[half]))
    };
    terms.into_iter().fold(Halves::default(), add)
}

/// By group of outputs, then point, then group of inputs.
fn weight_points(
    inputs: usize,
    outputs: usize,
    weight: impl Fn(usize, usize, usize) -> f32,
) -> Vec<WeightBlock> {
    let mut blocks = vec![WeightBlock::default(); outputs * POINTS * inputs];
    let coefficients = tap_coefficients();
    for (to, pair) in (0..outputs).flat_map(|to| (0..inputs * LANES).map(move |pair| (to, pair))) {
        let taps: [[Halves; TAPS]; 2] = from_fn(|half| {
            from_fn(|tap| halves_of(|output| weight(to * GROUP + output, tap, 2 * pair + half)))
        });
        for (point, coefficients) in coefficients.into_iter().enumerate() {
            let [first, second] = taps.map(|taps| weighted_sum(coefficients.into_iter().zip(taps)));
            blocks[(to * POINTS + point) * inputs + pair / LANES][pair % LANES] =
                from_fn(|half| Pairs::new([first[half], second[half]]));
        }
    }
    blocks
}

/// Hands `finish` each cell's sums, with its board, the cell and the group. `weight` takes an output, a tap
/// and an input.
#[inline(always)]
pub fn convolve(
    tiling: &Tiling,
    input: Cells,
    outputs: usize,
    weight: impl Fn(usize, usize, usize) -> f32,
    mut finish: impl FnMut(usize, usize, usize, Halves),
) {
    let inputs = input.1;
    let weights = weight_points(inputs, outputs, weight);
    let mut points = vec![[[Pairs::default(); POINTS]; ROWS]; inputs];
    let mut products = [[[Lanes::default(); POINTS]; 2]; ROWS];
    tiling.for_each_batch::<ROWS>(
        #[inline(always)]
        |tiles| {
            for (group, points) in points.iter_mut().enumerate() {
                for (tile, points) in tiles.iter().zip(points) {
                    pair_channels(tile, input, group, points);
                }
            }
            for (group, weights) in weights.chunks(POINTS * inputs).enumerate() {
                multiply(&points, weights, &mut products);
                for (tile, [even, odd]) in tiles.iter().zip(&products) {
                    let even = tile_sums(*even);
                    let odd = tile_sums(*odd);
                    for (row, col) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                        if let Some(cell) = tile.cell(row, col) {
                            finish(tile.board, cell, group, [even[row][col], odd[row][col]]);
                        }
                    }
                }
            }
        },
    );
}

/// A tile's points, with neighbouring channels in pairs.
#[inline(never)]
fn pair_channels(tile: &Tile, input: Cells, group: usize, points: &mut [Pairs; POINTS]) {
    let even = input_points(tile.read(input, group, 0));
    let odd = input_points(tile.read(input, group, 1));
    for (point, pairs) in points.iter_mut().enumerate() {
        *pairs = Pairs::new([even[point], odd[point]]);
    }
}

#[inline(never)]
fn multiply(
    points: &[[[Pairs; POINTS]; ROWS]],
    weights: &[WeightBlock],
    products: &mut [[[Lanes; POINTS]; 2]; ROWS],
) {
    for (point, weights) in (0..POINTS).zip(weights.chunks(points.len())) {
        let mut sums = [Halves::default(); ROWS];
        for (points, block) in points.iter().zip(weights) {
            for (pair, weights) in block.iter().enumerate() {
                add_step(&mut sums, weights, |tile| (&points[tile][point], pair));
            }
        }
        for (products, [even, odd]) in products.iter_mut().zip(sums) {
            products[0][point] = even;
            products[1][point] = odd;
        }
    }
}

/// One group's points, with neighbouring tiles in pairs: by pair, then point, then half.
type TilePairs = [[[Pairs; 2]; POINTS]; TILE_PAIRS];
/// From one group to another: by point, then output, the even ones first.
type GradientBlock = [[Halves; GROUP]; POINTS];

/// Writes the gradient of the weights, given that of the sums.
pub fn weight_gradient(tiling: &Tiling, input: Cells, grad_sums: Cells, gradient: &mut [[f32; GROUP]]) {
    let inputs = input.1;
    let mut sums = vec![GradientBlock::default(); grad_sums.1 * inputs];
    let mut input_pairs = vec![TilePairs::default(); inputs];
    let mut gradient_pairs = TilePairs::default();
    tiling.for_each_batch(|tiles| {
        for (group, pairs) in input_pairs.iter_mut().enumerate() {
            pair_tiles(
                tiles,
                pairs,
                #[inline(always)]
                |tile, half| input_points(tile.read(input, group, half)),
            );
        }
        for (group, sums) in sums.chunks_mut(inputs).enumerate() {
            pair_tiles(
                tiles,
                &mut gradient_pairs,
                #[inline(always)]
                |tile, half| gradient_points(tile.read(grad_sums, group, half)),
            );
            for (input_pairs, sums) in input_pairs.iter().zip(sums) {
                add_outer_products(&gradient_pairs, input_pairs, sums);
            }
        }
    });
    let coefficients = tap_coefficients();
    for (at, gradient) in gradient.iter_mut().enumerate() {
        let output = at / (TAPS * inputs);
        let tap = at / inputs % TAPS;
        let block = &sums[output / GROUP * inputs + at % inputs];
        let row = output % 2 * LANES + output % GROUP / 2;
        *gradient = channels_of(&weighted_sum(
            (0..POINTS).map(|point| (coefficients[point][tap], block[point][row])),
        ));
    }
}

#[inline(never)]
fn pair_tiles(
    tiles: &[Tile; 2 * TILE_PAIRS],
    pairs: &mut TilePairs,
    points_of: impl Fn(&Tile, usize) -> [Lanes; POINTS],
) {
    for ([first, second], pairs) in tiles.as_chunks().0.iter().zip(pairs) {
        for half in 0..2 {
            let first = points_of(first, half);
            let second = points_of(second, half);
            for (point, pairs) in pairs.iter_mut().enumerate() {
                pairs[half] = Pairs::new([first[point], second[point]]);
            }
        }
    }
}

#[inline(never)]
fn add_outer_products(gradients: &TilePairs, inputs: &TilePairs, sums: &mut GradientBlock) {
    for (point, sums) in sums.iter_mut().enumerate() {
        for (block, stored) in sums.as_chunks_mut::<ROWS>().0.iter_mut().enumerate() {
            let half = block * ROWS / LANES;
            let first = block * ROWS % LANES;
            let mut sums = *stored;
            for (gradients, inputs) in gradients.iter().zip(inputs) {
                add_step(&mut sums, &inputs[point], |row| (&gradients[point][half], first + row));
            }
            *stored = sums;
        }
    }
}
