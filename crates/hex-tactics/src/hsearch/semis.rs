//! Semi-connections. They are not stored, but worked out for two ends when they are needed.

use crate::bits::Bits;

#[derive(Clone, Copy)]
pub struct Semi<const W: usize> {
    /// With the key.
    pub carrier: Bits<W>,
    /// The derivations of the fulls on either side of the key.
    pub parts: [u32; 2],
    /// The cell that must be played first.
    pub key: u16,
    /// The number of cells in the carrier.
    pub size: u16,
}

/// Puts into `chosen` a few of `semis` that avoid `avoided`, and have no more cells in common than all
/// such do. Returns those cells. The earlier ones are preferred.
pub fn choose<const W: usize>(semis: &[Semi<W>], avoided: Bits<W>, chosen: &mut Vec<Semi<W>>) -> Bits<W> {
    chosen.clear();
    let mut common = Bits::ALL;
    for semi in semis.iter().filter(|semi| !semi.carrier.intersects(avoided)) {
        if !common.is_subset(semi.carrier) {
            common &= semi.carrier;
            chosen.push(*semi);
            if common.is_empty() {
                break;
            }
        }
    }
    // A later choice may have made an earlier one needless.
    for index in (0..chosen.len().saturating_sub(1)).rev() {
        let others = chosen.iter().enumerate().filter(|(other, _)| *other != index);
        if others.fold(Bits::ALL, |all, (_, semi)| all & semi.carrier) == common {
            chosen.remove(index);
        }
    }
    common
}

/// The cells that all of `semis` need, of those that avoid `avoided`.
#[inline]
pub fn common<const W: usize>(semis: &[Semi<W>], avoided: Bits<W>) -> Bits<W> {
    let avoiding = semis.iter().filter(|semi| !semi.carrier.intersects(avoided));
    avoiding.fold(Bits::ALL, |common, semi| common & semi.carrier)
}

pub fn union<const W: usize>(semis: &[Semi<W>]) -> Bits<W> {
    semis.iter().map(|semi| semi.carrier).collect()
}

/// Sorts the smallest first, and drops each that needs all the cells of another. Beyond `limit`, one must
/// also avoid a cell that all those before it need.
pub fn keep_best<const W: usize>(semis: &mut Vec<Semi<W>>, limit: usize) {
    semis.sort_by_key(|semi| semi.size);
    let mut kept = 0;
    let mut common = Bits::ALL;
    for index in 0..semis.len() {
        let semi = semis[index];
        let is_new = || !semis[..kept].iter().any(|other| other.carrier.is_subset(semi.carrier));
        if !common.is_subset(semi.carrier) || kept < limit && is_new() {
            common &= semi.carrier;
            semis[kept] = semi;
            kept += 1;
        }
    }
    semis.truncate(kept);
}
