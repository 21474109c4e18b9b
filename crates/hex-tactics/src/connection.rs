//! Virtual connections as a player or a coach uses them: a carrier, and an answer to each intrusion.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use hex_core::{Cell, CellSet, Color, Position};
use serde::{Deserialize, Serialize};

use crate::bits::{Bits, MAX_WORDS};
use crate::graph::{Numbering, chains};
use crate::hsearch::semis::{self, union};
use crate::hsearch::{Derivation, HSearch, Semi, StopAt};

/// How many threats are kept, besides those that narrow the must-play region.
const THREATS: usize = 12;

/// One end of a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// An edge with the stones that are joined to it: 0 or 1, in [`hex_core::Size::edges`]' order.
    Edge(usize),
    /// A stone with its whole chain, or an empty cell once it has a stone.
    Cell(Cell),
}

/// A finished H-search, which the connections that came from it share.
struct SharedSearch {
    numbering: Numbering<MAX_WORDS>,
    chains: Vec<CellSet>,
    search: HSearch<MAX_WORDS>,
    threats: Vec<Semi<MAX_WORDS>>,
}

/// The virtual connections of one colour. Each one holds; some that hold are not found.
///
/// ```
/// use hex_core::{Color, Position, Size};
///
/// let mut position = Position::new(Size::square(3)?);
/// position.play(Color::Black, "b2".parse()?)?;
/// let across = hex_tactics::Connections::of(&position, Color::Black).across().unwrap();
/// // Two cells to each edge.
/// assert_eq!(across.carrier().len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Connections(Arc<SharedSearch>);

impl Connections {
    /// Finds them by H-search.
    pub fn of(position: &Position, color: Color) -> Self {
        let numbering = Numbering::of(position);
        let mut search = HSearch::default();
        let empty = numbering.bits(position.empty_cells());
        let liberties = numbering.liberties(position, color);
        search.set_up(empty, &liberties, &numbering.neighbors);
        search.run(StopAt::Exhaustion);
        let threats = search.semis_between([0, 1], Bits::ALL, THREATS).to_vec();
        Self(Arc::new(SharedSearch { numbering, chains: chains(position, color), search, threats }))
    }

    /// The smallest connection between two ends that holds even if the opponent moves first.
    pub fn between(&self, one: End, other: End) -> Option<Connection> {
        self.smallest_full([self.number_of(one)?, self.number_of(other)?])
    }

    /// The same from edge to edge, which decides the game.
    pub fn across(&self) -> Option<Connection> {
        self.between(End::Edge(0), End::Edge(1))
    }

    /// The connections from edge to edge that one more stone completes, the smallest first.
    pub fn threats(&self) -> impl Iterator<Item = Connection> {
        self.0.threats.iter().map(|threat| {
            let key = self.0.numbering.cell(threat.key.into());
            self.connection(Some(key), &threat.parts)
        })
    }

    /// Where the opponent has to play to stop every threat. There is no such region without a
    /// threat, and it is empty when it is too late.
    pub fn must_play(&self) -> Option<CellSet> {
        let threats = &self.0.threats;
        (!threats.is_empty()).then(|| self.0.numbering.cell_set(semis::common(threats, Bits::EMPTY)))
    }

    /// The bridges and templates: connections between chains and edges that are all of one piece.
    pub fn links(&self) -> impl Iterator<Item = ([End; 2], Connection)> {
        self.0.search.fulls.pairs().filter_map(|pair| {
            let [one, other] = pair.map(|end| self.chain_end(end));
            Some(([one?, other?], self.smallest_full(pair).filter(|link| link.pieces.len() == 1)?))
        })
    }

    fn number_of(&self, end: End) -> Option<usize> {
        let chain = match end {
            End::Edge(edge @ (0 | 1)) => edge,
            End::Edge(_) => return None,
            End::Cell(cell) => match self.0.numbering.index(cell) {
                Some(index) => return Some(index),
                None => self.0.chains.iter().position(|chain| chain.contains(cell))?,
            },
        };
        Some(self.0.numbering.neighbors.len() + chain)
    }

    fn chain_end(&self, number: usize) -> Option<End> {
        match number.checked_sub(self.0.numbering.neighbors.len())? {
            edge @ (0 | 1) => Some(End::Edge(edge)),
            chain => self.0.chains[chain].iter().next().map(End::Cell),
        }
    }

    fn smallest_full(&self, [one, other]: [usize; 2]) -> Option<Connection> {
        self.0.search.fulls.smallest(one, other).map(|full| self.connection(None, &[full.derivation]))
    }

    fn connection(&self, key: Option<Cell>, derivations: &[u32]) -> Connection {
        let mut connection = Connection { shared: self.0.clone(), key, pieces: vec![] };
        connection.add_derivations(derivations);
        connection
    }
}

/// A way to join two ends against any defence.
#[derive(Clone)]
pub struct Connection {
    shared: Arc<SharedSearch>,
    key: Option<Cell>,
    /// Stretches with separate carriers. Each is a choice of semi-connections.
    pieces: Vec<Range<u32>>,
}

impl Connection {
    /// The cell that must be played first, if this is only a semi-connection.
    pub const fn key(&self) -> Option<Cell> {
        self.key
    }

    /// The empty cells that it needs, the key among them.
    pub fn carrier(&self) -> CellSet {
        self.pieces().fold(self.key.into_iter().collect(), |carrier, piece| carrier | piece)
    }

    /// The carriers of its separate stretches. An intrusion into one leaves the others alone.
    fn pieces(&self) -> impl Iterator<Item = CellSet> {
        self.pieces.iter().map(|piece| self.shared.numbering.cell_set(union(self.choices(piece))))
    }

    /// With any key played: the reply to an opponent's stone in the carrier, and the connection that
    /// stands after it. A stone elsewhere needs no reply.
    pub fn answer(&self, intrusion: Cell) -> Option<(Cell, Self)> {
        let index = self.shared.numbering.index(intrusion)?;
        let piece = self.pieces.iter().position(|piece| union(self.choices(piece)).contains(index))?;
        let mut rest = self.clone();
        let piece = rest.pieces.swap_remove(piece);
        let choice = self.choices(&piece).iter().find(|choice| !choice.carrier.contains(index))?;
        rest.key = None;
        rest.add_derivations(&choice.parts);
        Some((self.shared.numbering.cell(choice.key.into()), rest))
    }

    fn choices(&self, piece: &Range<u32>) -> &[Semi<MAX_WORDS>] {
        &self.shared.search.alternatives[piece.start as usize..piece.end as usize]
    }

    /// Follows derivations down to their OR rules, each of which becomes a piece.
    fn add_derivations(&mut self, derivations: &[u32]) {
        let mut stack = derivations.to_vec();
        while let Some(derivation) = stack.pop() {
            match &self.shared.search.derivations[derivation as usize] {
                Derivation::Given => {}
                Derivation::And(parts) => stack.extend(parts),
                Derivation::Or(choices) => self.pieces.push(choices.clone()),
            }
        }
    }
}

impl fmt::Debug for Connection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Connection").field("key", &self.key).field("carrier", &self.carrier()).finish()
    }
}
