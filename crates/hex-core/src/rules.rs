use serde::{Deserialize, Serialize};

/// The two ways to take over the first move. They give mirror images of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Swap {
    /// The stone stays and the players exchange colours, so the same colour is to move again.
    Sides,
    /// The stone is mirrored in the long diagonal and changes colour; the players keep theirs.
    Pieces,
}

/// The options that decide which moves are legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// How the second player may swap, if at all.
    pub swap: Option<Swap>,
    /// Whether a player may pass. A third pass in a row is refused either way.
    pub pass: bool,
}

impl Rules {
    /// Swap sides, no passing.
    pub const CLASSIC: Self = Self::new(Some(Swap::Sides), false);
    /// Swap pieces, passing allowed.
    pub const ARENA: Self = Self::new(Some(Swap::Pieces), true);

    /// Any mix of the options.
    pub const fn new(swap: Option<Swap>, pass: bool) -> Self {
        Self { swap, pass }
    }
}
