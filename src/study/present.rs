//! A study on the board.

use bevy::prelude::*;
use hex_coach::{Reason, Trial};
use hex_core::{Cell, Color, Move, Position, Swap};
use hex_engine::Verdict;
use hex_records::{arrows_of, marks_of, selected_of};

use super::ask_card;
use super::state::{Mode, ShownLine, Study};
use super::tool::Tool;
use crate::base::screens::Active;
use crate::base::settings::Settings;
use crate::base::words::short_chance;
use crate::board::{BoardView, Figure, Ink};
use crate::coach::{Coach, ladder_figures, line_stones, overlay_figures, reason_figures};
use crate::library::{Library, ShownGame};

const MOST_BEST_MOVES: usize = 5;
/// In the network's first sight, a cell with a smaller chance gets no colour, and no number.
const LEAST_HEAT: f32 = 0.002;
const LEAST_NUMBERED: f32 = 0.02;

impl Study {
    /// A better line starts from before the move.
    pub fn position_shown(&self) -> Position {
        match self.judged() {
            Some((_, judged)) if self.shown_line == ShownLine::BetterLine => *judged.turn.moment.position(),
            _ => self.trial().map_or(*self.moment().position(), Trial::position),
        }
    }
}

fn review_line(study: &Study) -> Option<&[Move]> {
    let judgement = study.judged()?.1.judgement.as_ref()?;
    match study.shown_line {
        ShownLine::BetterLine => Some(&judgement.best.line),
        ShownLine::Refutation => judgement.played.line.get(1..),
        ShownLine::Neither => None,
    }
}

fn review_figures(study: &Study, position: &Position) -> Option<Vec<Figure>> {
    let judgement = study.judged()?.1.judgement.as_ref()?;
    let is_about_the_better_move = matches!(judgement.reason, Some(Reason::Missed(..)));
    let is_a_shape = judgement.reason.is_some_and(|reason| reason.shape_lesson().is_some());
    // The words for a shape are hard to follow without its picture.
    let shape = || if is_a_shape { reason_figures(judgement.reason, position) } else { vec![] };
    Some(match study.shown_line {
        ShownLine::BetterLine if is_about_the_better_move => shape(),
        ShownLine::BetterLine => vec![],
        ShownLine::Refutation if is_about_the_better_move && is_a_shape => vec![],
        ShownLine::Refutation => reason_figures(judgement.reason, position),
        ShownLine::Neither => {
            let mut figures = shape();
            let choice = judgement.best.best().and_then(Move::cell);
            if let Some(choice) = choice.filter(|&cell| position.empty_cells().contains(cell)) {
                let label = short_chance(judgement.best.chance, judgement.best.verdict);
                let strength = if judgement.grade.is_some() { 1.0 } else { 0.5 };
                figures.push(Figure::Badge(choice, label, Ink::Accent, strength));
            }
            figures
        }
    })
}

fn heat_figures(chances: &[(Cell, f32)]) -> Vec<Figure> {
    let top = chances.iter().map(|&(_, chance)| chance).fold(0.0, f32::max);
    let heat = |&(cell, chance): &(Cell, f32)| {
        let label = if chance >= LEAST_NUMBERED { format!("{:.0}", 100.0 * chance) } else { String::new() };
        // The root lets the unlikely cells show beside one that takes nearly all.
        Figure::Badge(cell, label, Ink::Accent, (chance / top).powf(0.4))
    };
    chances.iter().filter(|&&(_, chance)| chance >= LEAST_HEAT).map(heat).collect()
}

fn analysis_figures(study: &Study) -> Vec<Figure> {
    if let Some(ladder) = study.shown_ladder() {
        return ladder_figures(ladder, study.moment().position());
    }
    if let Some(ask) = &study.ask {
        return ask_card::figures(ask);
    }
    if study.shows_first_sight {
        return heat_figures(study.first_sight());
    }
    if let Some(cell) = study.solution().0.cell {
        return vec![Figure::Badge(cell, short_chance(1.0, Some(Verdict::Win)), Ink::Accent, 1.0)];
    }
    let are_solved = study.are_openings_solved();
    let openings = study.openings().into_iter().map(|(cell, chance)| {
        let ink = if chance > 0.5 { Ink::Accent } else { Ink::Muted };
        let label = if are_solved {
            short_chance(chance, Some(if chance > 0.5 { Verdict::Win } else { Verdict::Loss }))
        } else {
            format!("{:.0}", (100.0 * chance).clamp(1.0, 99.0))
        };
        Figure::Badge(cell, label, ink, if chance > 0.5 { 0.3 + 1.4 * (chance - 0.5) } else { 0.0 })
    });
    let lines = study.lines().iter().take(MOST_BEST_MOVES).enumerate().filter_map(|(rank, line)| {
        let label = short_chance(line.win_chance, line.verdict);
        Some(Figure::Badge(
            line.moves.first()?.cell()?,
            label,
            Ink::Accent,
            if rank == 0 { 1.0 } else { 0.5 },
        ))
    });
    openings.chain(lines).collect()
}

pub(super) fn show_on_board(
    active: Single<(Entity, &Study, &ShownGame), With<Active>>,
    library: Res<Library>,
    coach: Res<Coach>,
    settings: Res<Settings>,
    mut view: ResMut<BoardView>,
) {
    let (entity, study, shown) = *active;
    let Some(record) = library.game(shown).map(hex_library::LibraryGame::record) else { return };
    let node = &record[study.cursor()];
    let position = study.position_shown();
    let own_figures = match study.mode {
        Mode::Review => review_figures(study, &position).unwrap_or_default(),
        Mode::Analysis => analysis_figures(study),
    };
    let survey =
        if study.shown_line == ShownLine::Neither && !study.is_local() { coach.survey() } else { None };
    let marks = marks_of(node).into_iter().filter(|(cell, _)| position.size().contains(*cell));
    let mut figures = [overlay_figures(survey, settings.study_overlays), own_figures].concat();
    let selected = selected_of(node) & position.size().cells();
    if !selected.is_empty() {
        figures.extend([Figure::Tint(selected, Ink::Accent), Figure::Outline(selected, Ink::Accent)]);
    }
    for (cell, mark) in marks {
        figures.retain(|figure| !matches!(figure, Figure::Badge(at, ..) if *at == cell));
        figures.push(Figure::Mark(cell, mark));
    }
    let is_on_board =
        |&(tail, head): &(Cell, Cell)| position.size().contains(tail) && position.size().contains(head);
    figures.extend(
        arrows_of(node).into_iter().filter(is_on_board).map(|(tail, head)| Figure::Arrow(tail, head)),
    );
    if let Tool::Arrow(Some(tail)) = study.tool {
        figures.push(Figure::Outline(tail.into(), Ink::Accent));
    }
    let tried = study.trial().and_then(|trial| trial.stones().pop());
    let last = match node.action().as_move() {
        _ if tried.is_some() => tried.map(|(cell, _)| cell),
        Some((_, Move::Swap(Swap::Sides | Swap::Pieces))) => position.occupied().iter().next(),
        _ => study.moment().last(),
    };
    let playable_color: Option<Color> = match (study.trial(), study.tool) {
        (Some(trial), _) => trial.takes_a_move().then_some(trial.player()),
        (_, Tool::Play) => position.winner().is_none().then_some(position.to_move()),
        (_, Tool::Stone(color)) => Some(color),
        _ => None,
    };
    let line = match study.shown_ladder() {
        Some(ladder) => ladder.stones_to_come(&position),
        None => line_stones(&position, review_line(study).unwrap_or_default()),
    };
    view.set_if_neq(BoardView {
        subject: Some(entity),
        position,
        last: last.filter(|&cell| position.stone_at(cell).is_some()),
        numbers: settings.move_numbers.then(|| record.move_numbers(study.cursor())),
        playable_color,
        figures,
        line,
        orientation: settings.orientation,
        coordinates: true,
        browses: true,
        ..default()
    });
}
