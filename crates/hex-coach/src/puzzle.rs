//! Positions with few winning moves, all of them proven.

use std::sync::LazyLock;

use hex_core::{Cell, CellSet, Color, Move, Position, Setup, Size};
use hex_engine::{Level, Question};
use hex_tactics::{End, winning_cells};
use serde::{Deserialize, Serialize};

use crate::habits::next_rung;
use crate::links::ColorLinks;
use crate::moment::with_stone;
use crate::shape::escape;
use crate::{Idea, Link, Moment, Shape};

/// What a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Motif {
    /// A link is under attack.
    Intrusion,
    /// One move makes a connection that nothing can break.
    Connection,
    /// The opponent threatens to win, and few moves stop it.
    Defence,
    /// One stone joins two groups.
    Link,
    /// One stone parts the opponent's groups.
    Cut,
    /// No single threat shows the way.
    Quiet,
    /// One stone completes the chain.
    Finish,
    /// One stone is tied to an edge from the third row, or further.
    Template,
    /// A ladder is under way.
    Ladder,
    /// A ladder's escape decides: the move makes it, uses it or stops it.
    Escape,
    /// One stone makes two threats.
    Fork,
}

/// A position in which Black is to move and win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The stones.
    pub position: Position,
    /// White's latest stone.
    pub last: Option<Cell>,
    /// Every winning move.
    pub solutions: CellSet,
    /// What it is about.
    pub motif: Motif,
    /// The lowest level that solves it; none for a puzzle that was not measured.
    pub level: Option<Level>,
}

fn read(text: &str) -> Vec<Puzzle> {
    ron::from_str(text).expect("the puzzles are well formed")
}

/// The puzzles for every player. The days, the journey and the runs choose among these, so adding one
/// changes their choice.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read(include_str!("../data/puzzles.ron")));
    &PUZZLES
}

/// The puzzles for strong players, on 11×11 and 13×13.
pub fn hard_puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read(include_str!("../data/hard-puzzles.ron")));
    &PUZZLES
}

/// Every puzzle that ships with the game.
pub fn all_puzzles<'a>() -> impl Iterator<Item = &'a Puzzle> {
    puzzles().iter().chain(hard_puzzles())
}

/// Whether both sides have laid two rungs.
fn is_in_a_ladder(moment: &Moment) -> bool {
    let Some(next) = next_rung(moment) else { return false };
    let &[_, own, _, earlier, ..] = &moment.recent[..] else { return false };
    [Cell::col, Cell::row].iter().all(|axis| axis(next) + axis(earlier) == 2 * axis(own))
}

impl Motif {
    /// What the winning move on `cell` is about.
    pub fn of(moment: &Moment, cell: Cell) -> Self {
        let position = moment.position();
        let mover = position.to_move();
        if !winning_cells(position, mover).is_empty() {
            return Self::Finish;
        }
        let is_to_edge = |link: &Link| matches!(link.ends[1], End::Edge(_)) && !link.is_bridge();
        let has_template = || {
            let links = ColorLinks::of(&with_stone(position, mover, cell), mover).needed_links();
            links.iter().any(|link| link.ends[0] == End::Cell(cell) && is_to_edge(link))
        };
        let plain = Idea::plain(moment, Move::Place(cell));
        if matches!(plain, Idea::Keeps(intrusion) if intrusion.link.is_bridge()) {
            return Self::Intrusion;
        }
        let links = ColorLinks::of(position, mover);
        if escape(&links, cell).is_some() {
            return Self::Escape;
        }
        match (plain, Shape::of(&links, cell, plain)) {
            (_, Some(Shape::Push(_) | Shape::StopsLadder(_))) => Self::Escape,
            (_, Some(Shape::LeavesLadder(_))) => Self::Ladder,
            _ if is_in_a_ladder(moment) => Self::Ladder,
            (Idea::Keeps(intrusion), _) if is_to_edge(&intrusion.link) => Self::Template,
            (Idea::Keeps(_), _) => Self::Intrusion,
            (_, Some(Shape::Fork(_))) => Self::Fork,
            _ if has_template() => Self::Template,
            (Idea::Secures(_), _) => Self::Connection,
            (Idea::Blocks | Idea::Parries(_), _) => Self::Defence,
            (Idea::Joins(_), _) => Self::Link,
            (Idea::Cuts(_), _) => Self::Cut,
            _ => Self::Quiet,
        }
    }
}

impl Puzzle {
    /// A position with more winning moves is no puzzle.
    const MOST_SOLUTIONS: usize = 3;

    /// The puzzle at a moment with these winning moves, mirrored if White is to move.
    pub fn new(moment: &Moment, solutions: CellSet) -> Option<Self> {
        let original = moment.position();
        let mover = original.to_move();
        let size = original.size();
        let turned = |cell: Cell| if mover == Color::Black { cell } else { cell.transposed() };
        let size = if mover == Color::Black { size } else { Size::new(size.height(), size.width()).ok()? };
        let mut position = Position::new(size);
        let mut setup = Setup::default();
        setup.stones[Color::Black] = original.stones(mover).iter().map(turned).collect();
        setup.stones[Color::White] = original.stones(mover.opponent()).iter().map(turned).collect();
        position.set_up(&setup).ok()?;

        if solutions.len() > Self::MOST_SOLUTIONS {
            return None;
        }
        let motif = solutions.iter().map(|cell| Motif::of(moment, cell)).min()?;
        let last = moment.last().map(turned);
        Some(Self { position, last, solutions: solutions.iter().map(turned).collect(), motif, level: None })
    }

    /// What the solver of the puzzle faces.
    pub fn moment(&self) -> Moment {
        Moment::new(Question::new(self.position, None), self.last)
    }

    /// Its place in an order that each seed shuffles in another way.
    pub fn shuffled(&self, seed: u32) -> u64 {
        self.key().wrapping_mul(2 * u64::from(seed) + 1)
    }

    /// Names the position for good. It is the same for the board turned half round.
    pub fn key(&self) -> u64 {
        let size = self.position.size();
        let stones =
            size.cells().iter().map(|cell| self.position.stone_at(cell).map_or(0, |color| 1 + color as u8));
        let stones: Vec<u8> = stones.collect();
        // FNV-1a is written out here because keys are stored, and the standard hasher may change.
        let hash = |stones: &mut dyn Iterator<Item = &u8>| {
            let start = 0xcbf2_9ce4_8422_2325 ^ size.width() as u64;
            stones.fold(start, |hash, &stone| (hash ^ u64::from(stone)).wrapping_mul(0x100_0000_01b3))
        };
        hash(&mut stones.iter()).min(hash(&mut stones.iter().rev()))
    }
}
