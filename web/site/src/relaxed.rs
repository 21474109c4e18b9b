//! A browser that lacks relaxed SIMD refuses a whole module for one such instruction. Its copy is made
//! here, which saves a second build. The engine notices that the dot product is gone, and does without.

use anyhow::{Context, Result};
use wasmparser::{Operator, Parser, Payload, Validator, WasmFeatures};

/// `v128.bitselect` and `nop`, which have the dot product's type and length.
const STAND_IN: [u8; 3] = [0xfd, 0x52, 0x01];

/// The module without its relaxed dot products. It must have no other relaxed instruction, since the
/// results of those differ between machines.
pub fn without_relaxed_simd(module: &[u8]) -> Result<Vec<u8>> {
    let mut copy = module.to_vec();
    for payload in Parser::new(0).parse_all(module) {
        let Payload::CodeSectionEntry(body) = payload? else { continue };
        for entry in body.get_operators_reader()?.into_iter_with_offsets() {
            if let (Operator::I32x4RelaxedDotI8x16I7x16AddS, offset) = entry? {
                copy[offset..][..STAND_IN.len()].copy_from_slice(&STAND_IN);
            }
        }
    }
    Validator::new_with_features(WasmFeatures::default() - WasmFeatures::RELAXED_SIMD)
        .validate_all(&copy)
        .context("a module would not load in a browser without relaxed SIMD")?;
    Ok(copy)
}
