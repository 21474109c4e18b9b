//! The connections of one kind between two ends.

use crate::bits::Bits;

#[derive(Clone, Copy)]
pub struct CarrierEntry<const W: usize> {
    pub carrier: Bits<W>,
    /// An index into the search's derivations.
    pub derivation: u32,
    /// The number of cells in the carrier.
    pub size: u32,
}

/// No carrier in it is a superset of another, and the smallest come first.
pub struct CarrierList<const W: usize> {
    /// The cells that are in every carrier.
    pub common: Bits<W>,
    pub entries: Vec<CarrierEntry<W>>,
}

impl<const W: usize> CarrierList<W> {
    pub const fn new() -> Self {
        Self { common: Bits::ALL, entries: vec![] }
    }

    pub fn clear(&mut self) {
        self.common = Bits::ALL;
        self.entries.clear();
    }

    /// Beyond `soft_limit` entries, a carrier must be a subset of one of them, or avoid a cell that all
    /// of them need.
    #[inline]
    pub fn accepts(&self, carrier: Bits<W>, soft_limit: usize) -> bool {
        if !self.common.is_subset(carrier) {
            return true;
        }
        let mut improves = false;
        for entry in &self.entries {
            if entry.carrier.is_subset(carrier) {
                return false;
            }
            improves |= carrier.is_subset(entry.carrier);
        }
        improves || self.entries.len() < soft_limit
    }

    pub fn add(&mut self, carrier: Bits<W>, derivation: u32) {
        let size = carrier.len() as u32;
        self.entries.retain(|entry| !carrier.is_subset(entry.carrier));
        let index = self.entries.iter().position(|entry| entry.size > size).unwrap_or(self.entries.len());
        self.entries.insert(index, CarrierEntry { carrier, derivation, size });
        self.common &= carrier;
    }

    /// Puts into `chosen` a few entries that avoid `avoided`, and have no more cells in common than all
    /// such entries do. Returns those cells.
    pub fn choose(&self, avoided: Bits<W>, chosen: &mut Vec<CarrierEntry<W>>) -> Bits<W> {
        chosen.clear();
        let mut common = Bits::ALL;
        for entry in self.entries.iter().filter(|entry| !entry.carrier.intersects(avoided)) {
            if !common.is_subset(entry.carrier) {
                common &= entry.carrier;
                chosen.push(*entry);
                if common.is_empty() {
                    break;
                }
            }
        }
        // A later choice may have made an earlier one needless.
        for index in (0..chosen.len().saturating_sub(1)).rev() {
            let others = chosen.iter().enumerate().filter(|(other, _)| *other != index);
            if others.fold(Bits::ALL, |all, (_, entry)| all & entry.carrier) == common {
                chosen.remove(index);
            }
        }
        common
    }
}

pub fn union<const W: usize>(entries: &[CarrierEntry<W>]) -> Bits<W> {
    entries.iter().fold(Bits::EMPTY, |union, entry| union | entry.carrier)
}
