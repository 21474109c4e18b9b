//! The connections of one kind between two ends.

use crate::bits::Bits;

#[derive(Clone, Copy)]
pub struct Link<const W: usize> {
    pub carrier: Bits<W>,
    /// Its place among the search's origins.
    pub origin: u32,
    /// The number of cells in the carrier.
    pub size: u32,
}

/// No carrier in it holds another, and the smallest come first.
pub struct List<const W: usize> {
    /// The cells that are in every carrier.
    pub common: Bits<W>,
    pub links: Vec<Link<W>>,
}

impl<const W: usize> List<W> {
    pub const fn new() -> Self {
        Self { common: Bits::ALL, links: vec![] }
    }

    pub fn clear(&mut self) {
        self.common = Bits::ALL;
        self.links.clear();
    }

    /// Past `room` links, a carrier must improve on one or avoid a cell that all of them need.
    #[inline]
    pub fn wants(&self, carrier: Bits<W>, room: usize) -> bool {
        if !self.common.is_within(carrier) {
            return true;
        }
        let mut improves = false;
        for link in &self.links {
            if link.carrier.is_within(carrier) {
                return false;
            }
            improves |= carrier.is_within(link.carrier);
        }
        improves || self.links.len() < room
    }

    pub fn add(&mut self, carrier: Bits<W>, origin: u32) {
        let size = carrier.len() as u32;
        self.links.retain(|link| !carrier.is_within(link.carrier));
        let place = self.links.iter().position(|link| link.size > size).unwrap_or(self.links.len());
        self.links.insert(place, Link { carrier, origin, size });
        self.common &= carrier;
    }

    /// Puts into `chosen` a few links that avoid `avoided`, and have no more cells in common than all
    /// such links do. Returns those cells.
    pub fn choose(&self, avoided: Bits<W>, chosen: &mut Vec<Link<W>>) -> Bits<W> {
        chosen.clear();
        let mut common = Bits::ALL;
        for link in self.links.iter().filter(|link| !link.carrier.meets(avoided)) {
            if !common.is_within(link.carrier) {
                common &= link.carrier;
                chosen.push(*link);
                if common.is_empty() {
                    break;
                }
            }
        }
        // A later choice may have made an earlier one needless.
        for index in (0..chosen.len().saturating_sub(1)).rev() {
            let others = chosen.iter().enumerate().filter(|(other, _)| *other != index);
            if others.fold(Bits::ALL, |all, (_, link)| all & link.carrier) == common {
                chosen.remove(index);
            }
        }
        common
    }
}

pub fn union<const W: usize>(links: &[Link<W>]) -> Bits<W> {
    links.iter().fold(Bits::NONE, |union, link| union | link.carrier)
}
