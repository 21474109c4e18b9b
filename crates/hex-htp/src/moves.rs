//! Asking a program for a move, with the swap, and with what MoHex needs near the end of a game.

use std::time::Duration;

use hex_core::{Color, Move};
use hex_engine::{Budget, Engine, EvaluatorKind, Level, Question};

use crate::program::{Running, unless_refused};
use crate::{Observer, Program, ProgramError};

/// A solver that already knows the result answers well within this.
const SOLVING_TIME: Duration = Duration::from_secs(5);

/// A turn of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveRequest {
    /// An unfinished position, and the swap that is still open.
    pub question: Question,
    /// How long to think.
    pub time: Duration,
    /// Whether the rules allow a pass here.
    pub may_pass: bool,
    /// Decides between fair openings.
    pub seed: u64,
}

/// What a program has made of its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A legal move, or its resignation.
    Move(Move),
    /// It has proven that it wins, and fails to name a move.
    HasWon,
}

impl Program {
    /// MoHex crashes or refuses to move once it has proven the result, won or lost. So a program that does
    /// either is started again, and its solver is asked. If that names no winner, it gets one more try.
    pub fn choose(&mut self, request: &MoveRequest, observer: &dyn Observer) -> Result<Choice, ProgramError> {
        self.identify(observer)?;
        match self.attempt(observer, |running| running.generate(request, observer)) {
            Err(ProgramError::Ended(_)) if observer.is_waiting() => {}
            // A board that it refuses, it would refuse again.
            Err(ProgramError::Refused(command, _))
                if command.starts_with("genmove") && observer.is_waiting() => {}
            outcome => return outcome.map(Choice::Move),
        }
        let mover = request.question.position().to_move();
        match self.attempt(observer, |running| running.solve(&request.question, observer)) {
            Ok(Some(winner)) if winner == mover => Ok(Choice::HasWon),
            Ok(Some(_)) => Ok(Choice::Move(Move::Resign)),
            Err(ProgramError::Stopped) => Err(ProgramError::Stopped),
            _ => self.attempt(observer, |running| running.generate(request, observer)).map(Choice::Move),
        }
    }
}

impl Running {
    fn generate(&mut self, request: &MoveRequest, observer: &dyn Observer) -> Result<Move, ProgramError> {
        let MoveRequest { question, time, may_pass, .. } = *request;
        let position = question.position();
        self.show(position, observer)?;
        let knows_swap =
            self.offer(&format!("param_game allow_swap {}", u8::from(question.swap_pending())))?;
        if question.swap_pending()
            && !knows_swap
            && let Some(mv) = self.decide_swap(request, observer)?
        {
            return Ok(mv);
        }
        self.limit_time(time)?;
        let limit = self.patience.for_thinking(time);
        let mv = self.connection.generate_move(position.to_move(), limit, &|| observer.is_waiting())?;
        let nonsense = || ProgramError::Nonsense(format!("genmove {}", position.to_move()), mv.to_string());
        match mv {
            // The two kinds of swap come to the same, so the game's own is played.
            Move::Swap(_) => question.swap_on_offer().map(Move::Swap).ok_or_else(nonsense),
            Move::Pass if !may_pass => Err(nonsense()),
            Move::Forfeit => Ok(Move::Resign),
            _ => Ok(mv),
        }
    }

    fn limit_time(&mut self, time: Duration) -> Result<(), ProgramError> {
        let seconds = time.as_secs_f32().max(0.1);
        // Benzene's programs take their limit as a parameter. In GTP it is whole seconds of overtime.
        self.offer(&format!("param_mohex max_time {seconds:.1}"))?;
        self.offer(&format!("param_wolve max_time {seconds:.1}"))?;
        self.offer(&format!("time_settings 0 {} 1", time.as_secs().max(1)))?;
        Ok(())
    }

    /// For a program that knows no swap, such as KataHex. Its own estimate decides whether it swaps. Our
    /// map of openings does that for one that has none, and gives either a fair first move.
    fn decide_swap(
        &mut self,
        request: &MoveRequest,
        observer: &dyn Observer,
    ) -> Result<Option<Move>, ProgramError> {
        let MoveRequest { question, time, seed, .. } = *request;
        let on_offer = question.swap_on_offer();
        if on_offer.is_some() && self.identity.can_analyse() {
            let lines = self.analyse(&question, time, observer, &mut |_| {})?;
            return Ok(lines.first().map(|best| best.moves[0]).filter(|&mv| mv != Move::Pass));
        }
        let mut budget = Budget::of(Level::TOP);
        budget.simulations = Some(1);
        budget.without_solver = true;
        let ours = Engine::new(EvaluatorKind::Network).decide(question, budget, seed).ok();
        Ok(ours.map(|it| it.mv).filter(|mv| on_offer.is_none() || matches!(mv, Move::Swap(_))))
    }

    fn solve(&mut self, question: &Question, observer: &dyn Observer) -> Result<Option<Color>, ProgramError> {
        // A solver knows nothing of the swap.
        if !self.identity.knows("dfpn-solve-state") || question.swap_pending() {
            return Ok(None);
        }
        self.show(question.position(), observer)?;
        let winner = self.connection.solve(question.position().to_move(), SOLVING_TIME);
        Ok(unless_refused(winner)?.flatten())
    }
}
