//! A layer's parameters, and what a fully connected one does with them.

use std::arch::x86_64::*;

use bytemuck::cast;

#[derive(Clone)]
pub struct Dense {
    /// Output by output.
    pub weights: Vec<f32>,
    pub biases: Vec<f32>,
}

impl Dense {
    /// Takes a layer off the front of the parameters.
    pub fn take(parameters: &mut &[f32], inputs: usize, outputs: usize) -> Option<Self> {
        let weights = parameters.split_off(..inputs * outputs)?.to_vec();
        Some(Self { weights, biases: parameters.split_off(..outputs)?.to_vec() })
    }

    pub fn zeroed(&self) -> Self {
        Self { weights: vec![0.0; self.weights.len()], biases: vec![0.0; self.biases.len()] }
    }

    #[target_feature(enable = "avx512bf16")]
    pub fn apply<const I: usize, const O: usize>(&self, input: &[f32; I]) -> [f32; O] {
        let mut output = [0.0; O];
        for ((output, row), bias) in output.iter_mut().zip(self.weights.as_chunks::<I>().0).zip(&self.biases)
        {
            let mut sums = _mm512_setzero_ps();
            for (&weights, &inputs) in row.as_chunks::<16>().0.iter().zip(input.as_chunks::<16>().0) {
                sums = _mm512_fmadd_ps(cast(weights), cast(inputs), sums);
            }
            *output = bias + _mm512_reduce_add_ps(sums);
        }
        output
    }

    /// Adds the layer's own gradient to `sum`, and returns that of its input.
    #[target_feature(enable = "avx512bf16")]
    pub fn backward<const I: usize>(
        &self,
        input: &[f32; I],
        grad_output: &[f32],
        sum: &mut Self,
    ) -> [f32; I] {
        let mut grad_input = [0.0; I];
        let rows = self.weights.as_chunks::<I>().0.iter().zip(sum.weights.as_chunks_mut::<I>().0);
        for (((row, grad_row), grad_bias), grad_output) in rows.zip(&mut sum.biases).zip(grad_output) {
            *grad_bias += grad_output;
            for at in 0..I {
                grad_row[at] += grad_output * input[at];
                grad_input[at] += grad_output * row[at];
            }
        }
        grad_input
    }
}
