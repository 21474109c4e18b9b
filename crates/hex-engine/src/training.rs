//! What the self-play workers need.

pub use crate::network::batch::BatchEvaluator;
pub use crate::network::features::{NetworkInput, PLANES};
pub use crate::network::forward::NetworkOutput;
pub use crate::search::{GumbelResult, GumbelSearch, SearchedMove};
