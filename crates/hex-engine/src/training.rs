//! What the self-play workers and the fitting of the levels need.

pub use crate::level::LevelSettings;
pub use crate::network::batch::BatchEvaluator;
pub use crate::network::features::{NetworkInput, PLANES};
pub use crate::network::forward::NetworkOutput;
pub use crate::search::{GumbelResult, GumbelSearch};
