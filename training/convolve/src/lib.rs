//! For this workspace's trainer alone: a residual layer and its gradients, as a C library.
//!
//! PyTorch takes nine products a cell for a hex convolution, and this takes three and a half.
//! Activations lie channels last, and weights output by output, then tap by tap.

#![allow(unsafe_code, reason = "the kernel works on PyTorch's buffers")]

mod layer;
mod product;
mod winograd;

use std::slice::{from_raw_parts, from_raw_parts_mut};

use layer::{Gradients, ResidualLayer};
use winograd::TAPS;

/// A layer, and the batch of square boards that it is applied to.
#[repr(C)]
pub struct LayerCall {
    boards: usize,
    side: usize,
    channels: usize,
    weights: *const f32,
    input: *const f32,
    output: *mut f32,
}

impl LayerCall {
    const fn cells(&self) -> usize {
        self.boards * self.side * self.side
    }

    /// # Safety
    /// `weights` must hold a layer of `C` channels.
    unsafe fn layer<const C: usize>(&self) -> ResidualLayer<C> {
        // SAFETY: this function's contract.
        ResidualLayer::new(self.side, unsafe { from_raw_parts(self.weights.cast(), C * TAPS) })
    }
}

macro_rules! with_channels {
    ($call:ident, $channels:ident => $body:expr) => {
        match $call.channels {
            32 => {
                const $channels: usize = 32;
                $body
            }
            64 => {
                const $channels: usize = 64;
                $body
            }
            other => panic!("no kernel for {other} channels"),
        }
    };
}

/// Writes the ReLU of the convolution, the bias and `skip`, which may be null.
///
/// # Safety
/// Each pointer must lead to a buffer of the size that `call` gives it, and none may overlap the output.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn forward(call: &LayerCall, bias: *const f32, skip: *const f32) {
    let cells = call.cells();
    // SAFETY: this function's contract.
    unsafe {
        with_channels!(call, C => call.layer::<C>().forward(
            from_raw_parts(call.input.cast(), cells),
            &*bias.cast(),
            (!skip.is_null()).then(|| from_raw_parts(skip.cast(), cells)),
            from_raw_parts_mut(call.output.cast(), cells),
        ));
    }
}

/// Writes the gradients of all that [`forward`] read, given that of its output.
///
/// # Safety
/// As for [`forward`]. Each gradient has the size of what it belongs to, and overlaps nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn backward(
    call: &LayerCall,
    grad_output: *const f32,
    grad_input: *mut f32,
    grad_weights: *mut f32,
    grad_bias: *mut f32,
    grad_skip: *mut f32,
) {
    let cells = call.cells();
    // SAFETY: this function's contract.
    unsafe {
        with_channels!(call, C => call.layer::<C>().backward(
            from_raw_parts(call.input.cast(), cells),
            from_raw_parts(call.output.cast(), cells),
            from_raw_parts(grad_output.cast(), cells),
            Gradients {
                input: from_raw_parts_mut(grad_input.cast(), cells),
                weights: from_raw_parts_mut(grad_weights.cast(), C * TAPS),
                bias: &mut *grad_bias.cast(),
                skip: from_raw_parts_mut(grad_skip.cast(), cells),
            },
        ));
    }
}
