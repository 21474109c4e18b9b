//! Who plays whom. A player is their place in the list of entrants, which begins with the highest rating.

pub mod round_robin;
pub mod swiss;

use mwmatching::{Edge, Matching, SENTINEL};

/// Two players, the opener first.
pub type Pair = [usize; 2];

/// As many pairs as the edges allow, and of all such sets the one of the greatest weight.
fn best_matching(edges: Vec<Edge>) -> Vec<[usize; 2]> {
    let mates = Matching::new(edges).max_cardinality().solve();
    let pairs = mates.into_iter().enumerate().filter(|&(vertex, mate)| mate != SENTINEL && vertex < mate);
    pairs.map(Into::into).collect()
}
