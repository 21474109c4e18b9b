//! The game that a controller has set up, with what `undo` needs.

use anyhow::{Context, Result, ensure};
use hex_core::{Action, Color, Move, Position, Size, Swap};

/// A resignation and a swap of sides leave the stones alone, and are no steps here: HexGui takes them
/// back without a word, so its next `undo` means the stone before.
pub struct HtpBoard {
    size: Size,
    /// The position after each step.
    steps: Vec<Position>,
    opened_by_black: bool,
    /// The number of steps that there were once the swap was made.
    swapped_at: Option<usize>,
    conceded_to: Option<Color>,
}

impl HtpBoard {
    pub const fn new(size: Size) -> Self {
        Self { size, steps: vec![], opened_by_black: false, swapped_at: None, conceded_to: None }
    }

    pub fn position(&self) -> Position {
        self.steps.last().copied().unwrap_or_else(|| Position::new(self.size))
    }

    pub fn winner(&self) -> Option<Color> {
        self.position().winner().or(self.conceded_to)
    }

    /// Whether `color` makes the first stone, or answers it. HexGui sends a swap of pieces as a lone
    /// white stone, which must not be swapped again.
    pub fn is_opening_for(&self, color: Color) -> bool {
        match color {
            Color::Black => self.steps.is_empty(),
            Color::White => self.steps.len() == 1 && self.opened_by_black && self.swapped_at.is_none(),
        }
    }

    pub fn play(&mut self, color: Color, mv: Move) -> Result<()> {
        let is_second_swap = matches!(mv, Move::Swap(_)) && self.swapped_at.is_some();
        ensure!(!is_second_swap, "illegal move: a game has only one swap");
        self.apply(&Action::Move(color, mv)).context("illegal move")
    }

    pub fn apply(&mut self, action: &Action) -> Result<()> {
        let mut position = self.position();
        action.apply(&mut position)?;
        let mv = action.as_move().map(|(_, mv)| mv);
        if let Some(outcome) = action.as_move().and_then(|(color, mv)| mv.concession(color)) {
            self.conceded_to.get_or_insert(outcome.winner);
            return Ok(());
        }
        self.conceded_to = None;
        if self.steps.is_empty() {
            self.opened_by_black = matches!(action, Action::Move(Color::Black, Move::Place(_)));
        }
        if mv == Some(Move::Swap(Swap::Sides)) {
            self.steps.pop();
        }
        self.steps.push(position);
        if matches!(mv, Some(Move::Swap(_))) {
            self.swapped_at = Some(self.steps.len());
        }
        Ok(())
    }

    pub fn undo(&mut self) -> Result<()> {
        let step = self.steps.pop();
        let concession = self.conceded_to.take();
        ensure!(step.is_some() || concession.is_some(), "cannot undo: no move has been played");
        self.swapped_at = self.swapped_at.filter(|&steps| steps <= self.steps.len());
        Ok(())
    }
}
