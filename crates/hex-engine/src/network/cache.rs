//! Recent evaluations. Moves in Hex commute, so a search meets many positions more than once.

use std::hash::{DefaultHasher, Hasher};
use std::sync::{Arc, Mutex};

use hex_core::{Color, Position};

use super::forward::NetworkOutput;

/// At most 26 MB, on the largest board.
const SLOTS: usize = 1 << 15;

type Slot = Mutex<Option<(u64, Arc<NetworkOutput>)>>;

pub(super) struct Cache(Vec<Slot>);

/// Hashes bytes rather than the position itself, whose lengths hash differently on 32-bit targets.
pub(super) fn key(position: &Position) -> u64 {
    let size = position.size();
    let mut bytes = [0_u8; 3 + 2 * 46];
    bytes[..3].copy_from_slice(&[size.width() as u8, size.height() as u8, position.to_move() as u8]);
    for (color, bits) in Color::BOTH.into_iter().zip(bytes[3..].chunks_mut(46)) {
        for index in position.stones(color).iter().map(|cell| cell.row() * size.width() + cell.col()) {
            bits[index / 8] |= 1 << (index % 8);
        }
    }
    let mut hasher = DefaultHasher::new();
    hasher.write(&bytes);
    hasher.finish()
}

impl Cache {
    pub fn new() -> Self {
        Self((0..SLOTS).map(|_| Slot::default()).collect())
    }

    pub fn get_or_insert(&self, key: u64, evaluate: impl FnOnce() -> NetworkOutput) -> Arc<NetworkOutput> {
        let slot = || self.0[key as usize % SLOTS].lock().expect("no search thread panics");
        if let Some((stored, output)) = &*slot()
            && *stored == key
        {
            return output.clone();
        }
        let output = Arc::new(evaluate());
        *slot() = Some((key, output.clone()));
        output
    }
}
