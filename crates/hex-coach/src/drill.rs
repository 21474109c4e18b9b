//! Edge templates to defend and to break.
//!
//! Each is walled in by White and tied to the top edge, so Black wins its board just if the template holds.

use std::sync::LazyLock;

use hex_core::{Cell, CellSet, Color, Position, Setup, Size};
use hex_engine::Question;
use serde::{Deserialize, Serialize};

use crate::Moment;
use crate::moment::with_stone;

/// A template above the bottom edge, and its tasks.
///
/// ```
/// use hex_coach::{DrillTask, drills};
///
/// let ziggurat = drills().iter().find(|drill| drill.id() == "..Xo/.ooo/oooo").unwrap();
/// assert_eq!((ziggurat.row(), ziggurat.carrier.len()), (3, 8));
/// assert!(matches!(ziggurat.tasks(0)[..], [DrillTask::Defend(_), .., DrillTask::Break(_)]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    /// The board, which has one row above the template.
    pub size: Size,
    /// The template's stones. The first is the one that reaches the edge.
    pub stones: CellSet,
    /// The empty cells that it needs.
    pub carrier: CellSet,
    /// The intrusions that the solver finds hardest to answer, the hardest last.
    pub intrusions: Vec<Cell>,
    /// The cells without which it finds the template hardest to break.
    pub gaps: Vec<Cell>,
}

/// One board of a [`Drill`], which the mover wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillTask {
    /// Black answers an intrusion on this cell.
    Defend(Cell),
    /// White has this cell already, and moves.
    Break(Cell),
}

/// The drills that ship with the game, the smallest first.
pub fn drills() -> &'static [Drill] {
    static DRILLS: LazyLock<Vec<Drill>> = LazyLock::new(|| {
        ron::from_str(include_str!("../data/drills.ron")).expect("the drills are well formed")
    });
    &DRILLS
}

impl Drill {
    /// Names the template for good, by drawing it: `X` is a stone, `o` a cell that it needs, and `/` ends a row.
    pub fn id(&self) -> String {
        let mut id = String::new();
        for cell in self.size.cells().iter().filter(|cell| cell.row() > 0) {
            if cell.col() == 0 && cell.row() > 1 {
                id.push('/');
            }
            id.push(match cell {
                _ if self.stones.contains(cell) => 'X',
                _ if self.carrier.contains(cell) => 'o',
                _ => '.',
            });
        }
        id
    }

    /// The row of its first stone, counted from 1 on the edge.
    pub fn row(&self) -> usize {
        self.stones.iter().next().map_or(0, |stone| self.size.height() - stone.row())
    }

    /// The whole template in its walls, with White to move.
    pub fn position(&self) -> Position {
        let above = |stone: &Cell| stone.offset(0, -1);
        let tie: CellSet = std::iter::successors(self.stones.iter().next(), above).collect();
        let mut setup = Setup::default();
        setup.stones[Color::Black] = self.stones | tie;
        setup.stones[Color::White] = self.size.cells() - self.stones - tie - self.carrier;
        let mut position = Position::new(self.size);
        position.set_up(&setup).expect("its stones are on its board");
        position.with_turn(Color::White)
    }

    /// Every intrusion, and then one gap, which is another in each round.
    pub fn tasks(&self, round: usize) -> Vec<DrillTask> {
        let gap = self.gaps.iter().cycle().nth(round % self.gaps.len().max(1));
        let defences = self.intrusions.iter().map(|&cell| DrillTask::Defend(cell));
        defences.chain(gap.map(|&cell| DrillTask::Break(cell))).collect()
    }

    /// What the learner faces.
    pub fn moment(&self, task: DrillTask) -> Moment {
        let (DrillTask::Defend(cell) | DrillTask::Break(cell)) = task;
        let position = with_stone(&self.position(), Color::White, cell);
        match task {
            DrillTask::Defend(_) => Moment::new(Question::new(position, None), Some(cell)),
            DrillTask::Break(_) => Moment::new(Question::new(position.with_turn(Color::White), None), None),
        }
    }
}
