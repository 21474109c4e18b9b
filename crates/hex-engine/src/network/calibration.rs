//! From the search's value to the chance that is shown.
//!
//! The network learns the results of fast games, in which a lead decides less than it does in a strong
//! one. Its log-odds are therefore stretched, by a factor that `measure calibration` fits.

use std::sync::LazyLock;

use hex_core::Position;

/// The weights, in the factor's logarithm, of 1, the share of empty cells, and the side beyond 11.
static WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    include_str!("../../calibration.txt").split_whitespace().map(|it| it.parse().expect("a number")).collect()
});

/// The sides that it was fitted on. Other boards count as the nearest of those.
const FITTED: (f32, f32) = (7.0, 15.0);

pub(crate) fn calibrated(chance: f32, position: &Position) -> f32 {
    let area = position.size().area() as f32;
    let features =
        [1.0, position.empty_cells().len() as f32 / area, area.sqrt().clamp(FITTED.0, FITTED.1) - 11.0];
    let factor = libm::expf(WEIGHTS.iter().zip(features).map(|(weight, feature)| weight * feature).sum());
    let [won, lost] = [chance, 1.0 - chance].map(|share| libm::powf(share.max(0.0), factor));
    // Only a proof is certain.
    (won / (won + lost)).clamp(0.001, 0.999)
}
