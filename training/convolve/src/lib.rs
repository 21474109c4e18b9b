//! For this workspace's trainer alone: a residual layer, the pooling and their gradients, as a C library.
//!
//! PyTorch takes nine products a cell for a hex convolution, and this takes three and a half.
//! Activations and their gradients are in bfloat16, channels last, and channels come in multiples of 32.
//! All else is in `f32`. Weights run output by output, then tap by tap.

#![allow(unsafe_code, reason = "the kernel works on PyTorch's buffers")]

mod convolution;
mod layer;
mod pooling;
mod product;
mod tiles;
mod vector;
mod winograd;

use std::slice::{from_raw_parts, from_raw_parts_mut};

use layer::{Gradients, ResidualLayer};
use pooling::Pooling;
use vector::{GROUP, Group};
use winograd::TAPS;

/// A batch of square boards.
#[repr(C)]
pub struct Activations {
    boards: usize,
    side: usize,
    channels: usize,
    cells: *mut Group,
}

impl Activations {
    const fn groups(&self) -> usize {
        assert!(self.channels.is_multiple_of(GROUP), "the channels must be a multiple of 32");
        self.channels / GROUP
    }

    const fn len(&self) -> usize {
        self.boards * self.side * self.side * self.groups()
    }

    /// # Safety
    /// `cells` must lead to a batch of this shape, which nothing writes to meanwhile.
    const unsafe fn read<'a>(&self) -> &'a [Group] {
        // SAFETY: this function's contract.
        unsafe { from_raw_parts(self.cells, self.len()) }
    }

    /// # Safety
    /// `cells` must lead to a batch of this shape, which nothing else uses meanwhile.
    const unsafe fn write<'a>(&self) -> &'a mut [Group] {
        // SAFETY: this function's contract.
        unsafe { from_raw_parts_mut(self.cells, self.len()) }
    }

    const fn pooling(&self) -> Pooling {
        Pooling { area: self.side * self.side, groups: self.groups() }
    }

    /// # Safety
    /// `weights` must hold a layer from this batch's channels to those of `output`.
    const unsafe fn layer_to<'a>(&self, output: &Self, weights: *const f32) -> ResidualLayer<'a> {
        // SAFETY: this function's contract.
        let weights = unsafe { from_raw_parts(weights, output.channels * TAPS * self.channels) };
        ResidualLayer {
            boards: self.boards,
            side: self.side,
            inputs: self.groups(),
            outputs: output.groups(),
            weights,
        }
    }
}

/// Writes the ReLU of the convolution, each board's biases and `skip`.
///
/// # Safety
/// Each pointer must lead to a buffer of the size that the shapes give it, and one that is written to may
/// overlap no other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn layer_forward(
    input: &Activations,
    weights: *const f32,
    biases: *const f32,
    skip: Option<&Activations>,
    output: &Activations,
) {
    // SAFETY: this function's contract.
    unsafe {
        let biases = from_raw_parts(biases.cast(), output.boards * output.groups());
        input.layer_to(output, weights).forward(
            input.read(),
            biases,
            skip.map(|skip| skip.read()),
            output.write(),
        );
    }
}

/// Writes the gradients of all that [`layer_forward`] read, given that of its output.
///
/// # Safety
/// As for [`layer_forward`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn layer_backward(
    input: &Activations,
    weights: *const f32,
    output: &Activations,
    grad_output: &Activations,
    grad_input: &Activations,
    grad_weights: *mut f32,
    grad_biases: *mut f32,
    grad_skip: &Activations,
) {
    // SAFETY: this function's contract.
    unsafe {
        let layer = input.layer_to(output, weights);
        let gradients = Gradients {
            input: grad_input.write(),
            weights: from_raw_parts_mut(grad_weights.cast(), layer.weights.len() / GROUP),
            biases: from_raw_parts_mut(grad_biases.cast(), output.boards * output.groups()),
            skip: grad_skip.write(),
        };
        layer.backward(input.read(), output.read(), grad_output.read(), gradients);
    }
}

/// Writes each board's means, and then its maxima.
///
/// # Safety
/// As for [`layer_forward`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pool_forward(input: &Activations, pooled: *mut f32) {
    let groups = 2 * input.boards * input.groups();
    // SAFETY: this function's contract.
    unsafe { input.pooling().forward(input.read(), from_raw_parts_mut(pooled.cast(), groups)) }
}

/// Writes the gradient of what [`pool_forward`] read.
///
/// # Safety
/// As for [`layer_forward`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pool_backward(
    input: &Activations,
    pooled: *const f32,
    grad_pooled: *const f32,
    grad_input: &Activations,
) {
    let groups = 2 * input.boards * input.groups();
    // SAFETY: this function's contract.
    unsafe {
        let [pooled, grad_pooled] =
            [pooled, grad_pooled].map(|numbers| from_raw_parts(numbers.cast(), groups));
        input.pooling().backward(input.read(), pooled, grad_pooled, grad_input.write());
    }
}
