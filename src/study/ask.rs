//! A question to the analysis board: whether a group reaches an edge or another group.

use std::time::Duration;

use hex_coach::{Finding, Inquiry, Reading, Topic, Trial};
use hex_core::{Cell, CellSet, Color, Position};
use hex_tactics::{End, Side, Target};

use crate::engine::{Engine, EngineQuery};

const READING_TIME: Duration = Duration::from_secs(20);
const COUNTER_TIME: Duration = Duration::from_secs(8);

/// It stays while the position changes, for as long as its stones do.
pub struct Ask {
    position: Position,
    pub owner: Color,
    pub from: Cell,
    pub to: Option<End>,
    pub trial: Option<Trial>,
    reading: EngineQuery,
    counter: EngineQuery,
}

impl Ask {
    /// About the group on `from`, if a stone is there.
    pub fn new(position: &Position, from: Cell) -> Option<Self> {
        Some(Self {
            position: *position,
            owner: position.stone_at(from)?,
            from,
            to: None,
            trial: None,
            reading: EngineQuery::default(),
            counter: EngineQuery::default(),
        })
    }

    /// The same question in another position.
    pub fn moved_to(self, position: &Position) -> Option<Self> {
        let is_own = |cell| position.stone_at(cell) == Some(self.owner);
        let to = self.to.filter(|&to| !matches!(to, End::Cell(cell) if !is_own(cell)));
        is_own(self.from).then_some(Self { position: *position, to, trial: None, ..self })
    }

    /// What a click on `cell` makes of it. One on its own group ends it, and one on any stone that cannot be
    /// its target begins another.
    pub fn clicked(self, cell: Cell) -> Option<Self> {
        let stone = self.position.stone_at(cell);
        let edge = self.position.size().edges(self.owner).iter().position(|edge| edge.contains(cell));
        let to = match (stone, edge) {
            _ if self.group().contains(cell) => return None,
            (Some(color), _) if color == self.owner && self.to.is_none() => End::Cell(cell),
            (Some(_), _) => return Self::new(&self.position, cell),
            (None, Some(edge)) => End::Edge(edge),
            (None, None) => return Some(self),
        };
        Some(Self { to: Some(to), ..self })
    }

    pub fn group(&self) -> CellSet {
        self.group_on(self.from)
    }

    fn group_on(&self, stone: Cell) -> CellSet {
        CellSet::from(stone).flooded(&self.position.stones(self.owner))
    }

    /// The cells of its target.
    pub fn goal(&self) -> CellSet {
        match self.to {
            Some(End::Cell(stone)) => self.group_on(stone),
            Some(End::Edge(edge)) => self.position.size().edges(self.owner)[edge],
            None => CellSet::EMPTY,
        }
    }

    pub fn inquiry(&self) -> Option<Inquiry> {
        let to = match self.to? {
            End::Cell(stone) => Target::Stone(stone),
            End::Edge(edge) => Target::Side(Side::of(self.owner)[edge]),
        };
        Inquiry::new(self.position, self.from, to).ok()
    }

    pub fn reading(&self) -> Reading {
        if let [Finding::Connects(reading)] = self.reading.findings() { *reading } else { Reading::default() }
    }

    pub const fn is_working(&self) -> bool {
        self.reading.is_working()
    }

    pub fn begin_trial(&mut self, player: Color) {
        self.trial = self.inquiry().map(|inquiry| Trial::new(inquiry, &self.reading(), player));
    }

    /// Asks the engine what is open. Returns the stone with which it has just answered in the trial.
    pub fn consult(&mut self, engine: &mut Engine) -> Option<Cell> {
        self.reading.follow(engine, self.inquiry().map(|inquiry| Topic::Connects(inquiry, READING_TIME)));
        let open = self.trial.as_ref().and_then(Trial::open_question);
        self.counter
            .follow(engine, open.map(|(inquiry, cells)| Topic::Counter(inquiry, cells, COUNTER_TIME)));
        let [Finding::Counter(counter)] = *self.counter.findings() else { return None };
        self.counter = EngineQuery::default();
        self.trial.as_mut()?.answer(counter);
        counter.cell
    }
}
