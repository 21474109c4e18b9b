//! A program's estimates, from `kata-analyze` or `lz-analyze`. Either writes a line of `info move …` entries
//! again and again, until it is sent anything else.

use std::time::Duration;

use hex_core::Move;
use hex_engine::{PrincipalVariation, Question, Verdict};

use crate::error::quotable;
use crate::program::{Running, unless_refused};
use crate::{Observer, Program, ProgramError};

const LONGEST_LINE: usize = 8;
/// Only a proof reaches either end.
const LEAST_CHANCE: f32 = 0.01;
/// The time between a program's reports, in hundredths of a second.
const INTERVALS: (u128, u128) = (2, 25);

impl Program {
    /// The best moves of an unfinished position, best first. It thinks for `time`, or until it has any
    /// estimate if that is later, and each report on the way goes to `on_report`. There are none only if the
    /// observer has stopped waiting.
    pub fn analyse(
        &mut self,
        question: &Question,
        time: Duration,
        observer: &dyn Observer,
        on_report: &mut dyn FnMut(&[PrincipalVariation]),
    ) -> Result<Vec<PrincipalVariation>, ProgramError> {
        let was_running = self.is_running();
        let mut work = |running: &mut Running| running.analyse(question, time, observer, on_report);
        match self.attempt(observer, &mut work) {
            // It has worked before, so it is worth another start.
            Err(ProgramError::Ended(_)) if was_running => self.attempt(observer, work),
            outcome => outcome,
        }
    }
}

impl Running {
    pub fn analyse(
        &mut self,
        question: &Question,
        time: Duration,
        observer: &dyn Observer,
        on_report: &mut dyn FnMut(&[PrincipalVariation]),
    ) -> Result<Vec<PrincipalVariation>, ProgramError> {
        let name = self.identity.analysis_command().ok_or(ProgramError::CannotAnalyse)?;
        let certainty = if name == "lz-analyze" { 10_000.0 } else { 1.0 };
        self.show(question.position(), observer)?;
        // The swap is weighed here, alike for every program.
        self.offer("param_game allow_swap 0")?;
        let interval = (time.as_millis() / 40).clamp(INTERVALS.0, INTERVALS.1);
        let command = format!("{name} {} {interval}", question.position().to_move());
        let limit = self.patience.for_thinking(time);
        let mut wait = self.connection.send(&command, limit);
        let mut next =
            Some(self.connection.answer_start(&mut wait, &|| true)?).filter(|it| !it.trim().is_empty());
        let mut lines = vec![];
        let mut stopping = None;
        loop {
            match next.as_deref().map(str::trim) {
                Some("") => break,
                Some(report) if report.starts_with("info ") => {
                    let nonsense = || ProgramError::Nonsense(command.clone(), quotable(report));
                    lines = with_swap(parse(report, question, certainty).ok_or_else(nonsense)?, question);
                    wait.bytes = 0;
                    on_report(&lines);
                }
                _ => {}
            }
            let has_enough = !lines.is_empty() && wait.elapsed() >= time;
            if stopping.is_none() && (has_enough || !observer.is_waiting()) {
                stopping = Some(self.connection.send("name", self.patience.answer));
            }
            next = self.connection.poll(&mut wait)?;
        }
        if let Some(mut stopping) = stopping {
            unless_refused(self.connection.answer(&mut stopping, &|| true))?;
        }
        if lines.is_empty() && observer.is_waiting() {
            return Err(ProgramError::Nonsense(command, String::new()));
        }
        Ok(lines)
    }
}

/// None if any entry names no legal move or no chance. `certainty` is the `winrate` of a sure win.
fn parse(report: &str, question: &Question, certainty: f32) -> Option<Vec<PrincipalVariation>> {
    let words: Vec<_> = report.split_whitespace().collect();
    let mut entries = vec![];
    for entry in words.split(|&word| word == "info").skip(1) {
        let after = |key| entry.iter().skip_while(move |&&word| word != key).skip(1);
        let number = |key| after(key).next()?.parse::<f32>().ok();
        let chance = number("winrate")? / certainty;
        let first: Move = after("move").next()?.parse().ok()?;
        let mut moves = vec![first];
        let mut reached = question.after(first).ok()?;
        if !(0.0..=1.0).contains(&chance) || first.cell().is_none() && first != Move::Pass {
            return None;
        }
        for cell in after("pv").skip(1).take(LONGEST_LINE - 1).map_while(|word| word.parse().ok()) {
            match reached.after(Move::Place(cell)) {
                Ok(next) if reached.position().winner().is_none() => reached = next,
                _ => break,
            }
            moves.push(Move::Place(cell));
        }
        let win_chance = chance.clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
        let visits = number("visits").unwrap_or(0.0) as u32;
        let line = PrincipalVariation { moves, win_chance, verdict: None, visits };
        entries.push((number("order").unwrap_or(0.0) as u32, line));
    }
    // A stone never harms its owner, so a pass is no move to recommend.
    if entries.iter().any(|(_, line)| line.moves[0] != Move::Pass) {
        entries.retain(|(_, line)| line.moves[0] != Move::Pass);
    }
    entries.sort_by_key(|&(order, _)| order);
    (!entries.is_empty()).then(|| entries.into_iter().map(|(_, line)| line).collect())
}

/// Whoever may swap takes the better side.
fn with_swap(mut lines: Vec<PrincipalVariation>, question: &Question) -> Vec<PrincipalVariation> {
    if let Some(kind) = question.swap_on_offer() {
        let win_chance = 1.0 - lines[0].win_chance;
        let swap = PrincipalVariation { moves: vec![Move::Swap(kind)], win_chance, ..lines[0] };
        lines.insert(usize::from(win_chance <= 0.5), swap);
    } else if question.swap_pending() {
        for line in &mut lines {
            line.moves.truncate(1);
            line.win_chance = line.win_chance.min(1.0 - line.win_chance);
        }
        lines.sort_by(|one, other| other.win_chance.total_cmp(&one.win_chance));
    }
    lines
}

/// A program's lines, with what our own search of that position has proven in place of their estimates.
/// A proven win comes first, and a proven loss last.
pub fn lay_proofs_over(judged: &[PrincipalVariation], own: &[PrincipalVariation]) -> Vec<PrincipalVariation> {
    let is_lost = own.first().is_some_and(|best| best.verdict == Some(Verdict::Loss));
    let mut lines = judged.to_vec();
    for proven in own.iter().filter(|line| line.verdict.is_some()) {
        match lines.iter_mut().find(|line| line.moves[0] == proven.moves[0]) {
            Some(line) => *line = PrincipalVariation { visits: line.visits, ..proven.clone() },
            None if proven.verdict == Some(Verdict::Win) || is_lost => {
                lines.push(PrincipalVariation { visits: 0, ..proven.clone() });
            }
            None => {}
        }
    }
    if is_lost {
        for line in &mut lines {
            line.verdict = Some(Verdict::Loss);
            line.win_chance = 0.0;
        }
    }
    lines.sort_by_key(|line| match line.verdict {
        Some(Verdict::Win) => 0,
        None => 1,
        Some(Verdict::Loss) => 2,
    });
    lines
}

#[cfg(test)]
mod tests {
    use hex_core::{Color, Position, Size, Swap};

    use super::*;

    fn after_c3(swap: Option<Swap>) -> Question {
        let mut position = Position::new(Size::STANDARD);
        position.play(Color::Black, "c3".parse().unwrap()).unwrap();
        Question::new(position, swap)
    }

    fn in_brief(lines: &[PrincipalVariation]) -> Vec<String> {
        let brief = |line: &PrincipalVariation| {
            let moves: Vec<_> = line.moves.iter().map(Move::to_string).collect();
            format!("{:.2} {} {}", line.win_chance, line.visits, moves.join(" "))
        };
        lines.iter().map(brief).collect()
    }

    #[test]
    fn either_form_is_read_in_its_order_and_a_line_ends_where_it_stops_making_sense() {
        let kata = "info move pass visits 1 winrate 0 order 2 pv pass \
            info move I9 visits 4 utility -0.2 winrate 1e-05 scoreMean 0 order 1 pv I9 a1 c3 b1 \
            info move k11 visits 80 winrate 0.625 lcb 0.5 order 0 pv k11 e5 pvVisits 80 7 ownership 0.1";
        assert_eq!(in_brief(&parse(kata, &after_c3(None), 1.0).unwrap()), ["0.62 80 k11 e5", "0.01 4 i9 a1"]);
        let lz = "info move e5 visits 9 winrate 4300 prior 100 pv e5";
        assert_eq!(in_brief(&parse(lz, &after_c3(None), 10_000.0).unwrap()), ["0.43 9 e5"]);
    }

    #[test]
    fn a_taken_cell_a_cell_off_the_board_and_a_chance_out_of_range_are_nonsense() {
        for entry in [
            "c3 winrate 0.5",
            "z9 winrate 0.5",
            "resign winrate 0.5",
            "e5 winrate 43",
            "e5 winrate nan",
            "e5",
        ] {
            assert_eq!(parse(&format!("info move {entry}"), &after_c3(None), 1.0), None, "{entry}");
        }
    }

    #[test]
    fn the_swap_is_best_when_the_program_would_rather_have_the_other_side() {
        let question = after_c3(Some(Swap::Sides));
        let lines = |chance| {
            let report = format!("info move e5 visits 2 winrate {chance}");
            in_brief(&with_swap(parse(&report, &question, 1.0).unwrap(), &question))
        };
        assert_eq!(lines(0.3), ["0.70 2 swap-sides", "0.30 2 e5"]);
        assert_eq!(lines(0.6), ["0.60 2 e5", "0.40 2 swap-sides"]);
    }

    #[test]
    fn proofs_overrule_estimates() {
        let line = |mv: &str, win_chance, verdict| PrincipalVariation {
            moves: vec![mv.parse().unwrap()],
            win_chance,
            verdict,
            visits: 5,
        };
        let judged = [line("a1", 0.8, None), line("b1", 0.4, None)];
        let own = [
            line("c1", 1.0, Some(Verdict::Win)),
            line("b1", 0.9, None),
            line("a1", 0.0, Some(Verdict::Loss)),
        ];
        assert_eq!(in_brief(&lay_proofs_over(&judged, &own)), ["1.00 0 c1", "0.40 5 b1", "0.00 5 a1"]);
        assert_eq!(in_brief(&lay_proofs_over(&judged, &own[2..])), ["0.00 5 a1", "0.00 5 b1"]);
    }
}
