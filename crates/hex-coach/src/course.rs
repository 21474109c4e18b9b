//! The lessons, which are in `data/course.ron`.

use std::sync::LazyLock;

use hex_core::{Cell, CellSet, Color, Position, Setup, Size, Swap};
use hex_engine::Question;
use hex_tactics::End;
use serde::Deserialize;

use crate::{Goal, Moment};

/// A few tasks on one subject. In its texts, `{you}` and `{them}` stand for the colours' names, and
/// `{your_way}` and `{their_way}` for their directions.
#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Lesson {
    /// Names it in a player's progress, for good.
    pub id: String,
    /// The heading that it is listed under.
    pub chapter: String,
    /// Its name.
    pub title: String,
    /// Its tasks, in order.
    pub stages: Vec<Stage>,
}

/// Something that a stage's texts assert, for a test to prove.
#[derive(Clone, Copy, Debug, Deserialize)]
#[non_exhaustive]
pub enum Claim {
    /// This move wins.
    Wins(Cell),
    /// After any right move, the learner's stone is joined to this end.
    Reaches(End),
    /// This move loses.
    Loses(Cell),
    /// Before the opponent's latest stone, the learner would have won against any move.
    WasSafe,
    /// This colour's shortest route needs this many stones.
    Needs(Color, usize),
    /// This cell is dead.
    Dead(Cell),
}

/// One task, on one board. The learner has Black, unless the task is about the swap.
#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Stage {
    /// The rows: `x` for Black, `o` for White, a capital for the latest stone, `*` for an empty
    /// cell to draw the eye to, and `.` for any other.
    board: Vec<String>,
    /// What to do.
    pub goal: Goal,
    /// The explanation and the task.
    pub text: String,
    /// What is said once it is done.
    pub done: String,
    /// What is said to a wrong move that the coach cannot explain.
    #[serde(default)]
    pub miss: String,
    /// What is said to particular wrong moves.
    #[serde(default)]
    pub tries: Vec<(CellSet, String)>,
    /// Whether the bridges are drawn.
    #[serde(default)]
    pub shows_links: bool,
    /// Whether both routes are drawn.
    #[serde(default)]
    pub shows_routes: bool,
    /// What the texts assert.
    #[serde(default)]
    pub claims: Vec<Claim>,
}

/// Every lesson, in order.
pub fn course() -> &'static [Lesson] {
    static COURSE: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        ron::from_str(include_str!("../data/course.ron")).expect("the course is well formed")
    });
    &COURSE
}

impl Stage {
    fn cells_drawn_as(&self, signs: &[&str]) -> CellSet {
        let cells = self.board.iter().enumerate().flat_map(|(row, text)| {
            let drawn = text.split_whitespace().enumerate().filter(|(_, sign)| signs.contains(sign));
            drawn.filter_map(move |(col, _)| Cell::new(col, row))
        });
        cells.collect()
    }

    /// Where the task begins.
    pub fn moment(&self) -> Moment {
        let size = Size::new(self.board[0].split_whitespace().count(), self.board.len());
        let (mut position, mut setup) =
            (Position::new(size.expect("a lesson's board is a legal size")), Setup::default());
        setup.stones[Color::Black] = self.cells_drawn_as(&["x", "X"]);
        setup.stones[Color::White] = self.cells_drawn_as(&["o", "O"]);
        let swap = matches!(self.goal, Goal::Swap(_)).then_some(Swap::Sides);
        setup.to_move = swap.map(|_| Color::White);
        position.set_up(&setup).expect("a lesson's rows are equally long");
        Moment::new(Question::new(position, swap), self.cells_drawn_as(&["X", "O"]).iter().next())
    }

    /// The cells to draw the eye to.
    pub fn highlighted(&self) -> CellSet {
        self.cells_drawn_as(&["*"])
    }
}
