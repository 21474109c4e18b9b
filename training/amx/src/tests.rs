//! Compares the crate with the network's definition in `f64`. Only a processor with the unit can.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

const BLOCKS: usize = 3;
const VALUE_WEIGHT: f32 = 3.0;

struct TestPosition {
    side: usize,
    planes: Vec<[u8; PLANES]>,
    policy: Vec<f32>,
    value: f32,
}

impl TestPosition {
    fn random(side: usize, rng: &mut Xoshiro256PlusPlus) -> Self {
        let mut planes: Vec<[u8; PLANES]> = (0..(side + 2) * (side + 2)).map(|_| rng.random()).collect();
        // The first cell is taken, and the others are empty.
        for planes in &mut planes {
            planes[8] = 255;
        }
        planes[side + 3][8] = 0;
        let mut policy = vec![0.0; side * side];
        for _ in 0..4 {
            policy[rng.random_range(1..side * side)] += 0.25;
        }
        Self { side, planes, policy, value: rng.random_range(-1.0..1.0) }
    }
}

/// Each layer's inputs and outputs.
fn shapes() -> Vec<(usize, usize)> {
    let block = |block| [Some((224, 32)), (block == 2).then_some((64, 32)), Some((224, 32))];
    let blocks = (0..BLOCKS).flat_map(block).flatten();
    [(112, 32)].into_iter().chain(blocks).chain([(32, 1), (64, 64), (64, 1)]).collect()
}

/// Where each layer's weights are among the parameters, and where its biases.
fn sections() -> Vec<[Range<usize>; 2]> {
    let mut end = 0;
    let mut next = |count| {
        end += count;
        end - count..end
    };
    shapes().into_iter().map(|(inputs, outputs)| [next(inputs * outputs), next(outputs)]).collect()
}

fn random_parameters(rng: &mut Xoshiro256PlusPlus) -> Vec<f32> {
    let limits = shapes().into_iter().flat_map(|(inputs, outputs)| vec![inputs; (inputs + 1) * outputs]);
    limits.map(|inputs| rng.random_range(-2.0..2.0) / (inputs as f32).sqrt()).collect()
}

fn outputs(parameters: &[f64], TestPosition { side, planes, .. }: &TestPosition) -> (Vec<f64>, f64) {
    let mut layers = sections().into_iter().map(|[weights, biases]| {
        move |input: &[f64]| -> Vec<f64> {
            let rows = parameters[weights.clone()].chunks(input.len()).zip(&parameters[biases.clone()]);
            rows.map(|(row, bias)| bias + row.iter().zip(input).map(|(a, b)| a * b).sum::<f64>()).collect()
        }
    });
    let mut next = || layers.next().unwrap();
    let stride = side + 2;
    let cells = || (1..=*side).flat_map(|row| row * stride + 1..=row * stride + side);
    let convolve =
        |layer: &dyn Fn(&[f64]) -> Vec<f64>, input: &[Vec<f64>], skip: &dyn Fn(usize, usize) -> f64| {
            let mut output = vec![vec![0.0; 32]; input.len()];
            for at in cells() {
                let taps = [at - stride, at - stride + 1, at - 1, at, at + 1, at + stride - 1, at + stride];
                let sums = layer(&taps.map(|tap| &input[tap][..]).concat()).into_iter().enumerate();
                output[at] = sums.map(|(channel, sum)| (sum + skip(at, channel)).max(0.0)).collect();
            }
            output
        };
    let pool = |plane: &[Vec<f64>]| -> Vec<f64> {
        let means = (0..32).map(|at| plane.iter().map(|row| row[at]).sum::<f64>() / (side * side) as f64);
        means.chain((0..32).map(|at| plane.iter().map(|row| row[at]).fold(0.0, f64::max))).collect()
    };
    let input: Vec<_> = planes.iter().map(|row| row.map(|byte| f64::from(byte) / 256.0).to_vec()).collect();
    let mut trunk = convolve(&next(), &input, &|_, _| 0.0);
    for block in 0..BLOCKS {
        let inner = convolve(&next(), &trunk, &|_, _| 0.0);
        let bias = if block == 2 { next()(&pool(&inner)) } else { vec![0.0; 32] };
        trunk = convolve(&next(), &inner, &|at, channel| trunk[at][channel] + bias[channel]);
    }
    let policy = next();
    let hidden: Vec<f64> = next()(&pool(&trunk)).into_iter().map(|sum| sum.max(0.0)).collect();
    (cells().map(|at| policy(&trunk[at])[0]).collect(), next()(&hidden)[0])
}

fn loss(parameters: &[f64], boards: &[TestPosition]) -> f64 {
    let losses = boards.iter().map(|board| {
        let (logits, value) = outputs(parameters, board);
        let total: f64 = logits[1..].iter().map(|logit| logit.exp()).sum();
        let hits: f64 =
            logits.iter().zip(&board.policy).map(|(logit, &share)| logit * f64::from(share)).sum();
        let [chance, target] = [value.tanh(), f64::from(board.value)].map(|value| (value + 1.0) / 2.0);
        let grad_value = -target * chance.ln() - (1.0 - target) * (1.0 - chance).ln();
        total.ln() - hits + f64::from(VALUE_WEIGHT) * grad_value
    });
    losses.sum::<f64>() / boards.len() as f64
}

#[test]
fn each_layers_gradient_is_the_slope_of_the_loss() {
    if !is_available() {
        return;
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let parameters = random_parameters(&mut rng);
    let boards = [3, 3, 6, 6, 6, 6].map(|side| TestPosition::random(side, &mut rng));
    let joined = [&boards[..2], &boards[2..]].map(|boards| {
        let planes: Vec<_> = boards.iter().flat_map(|board| board.planes.clone()).collect();
        let policy: Vec<_> = boards.iter().flat_map(|board| board.policy.clone()).collect();
        (boards[0].side, planes, policy, boards.iter().map(|board| board.value).collect::<Vec<_>>())
    });
    let batches = joined.each_ref().map(|(side, planes, policy, value)| TrainingBatch {
        boards: value.len(),
        side: *side,
        planes: planes.as_ptr(),
        policy: policy.as_ptr(),
        value: value.as_ptr(),
    });
    let mut gradient = vec![0.0; parameters.len()];
    let mut losses = [0.0; 2];
    let from = parameters.as_ptr();
    let to = gradient.as_mut_ptr();
    // SAFETY: the buffers were made for these sizes.
    unsafe { learn(from, to, parameters.len(), batches.as_ptr(), 2, VALUE_WEIGHT, &mut losses) };

    let exact: Vec<f64> = parameters.iter().copied().map(f64::from).collect();
    let before = loss(&exact, &boards);
    assert!((f64::from(losses[0] + VALUE_WEIGHT * losses[1]) / before - 1.0).abs() < 0.01);
    for section in sections().into_iter().flatten() {
        let norm = gradient[section.clone()].iter().map(|&part| f64::from(part).powi(2)).sum::<f64>().sqrt();
        for _ in 0..2 {
            const STEP: f64 = 1e-8;
            let mut moved = exact.clone();
            let mut predicted = 0.0;
            for at in section.clone() {
                let direction = rng.random_range(-1.0..1.0);
                moved[at] += STEP * direction;
                predicted += f64::from(gradient[at]) * direction;
            }
            let slope = (loss(&moved, &boards) - before) / STEP;
            assert!((slope - predicted).abs() < 0.2 * norm + 1e-5, "{section:?}: {predicted}, not {slope}");
        }
    }
}
