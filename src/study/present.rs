//! A study on the board.

use bevy::prelude::*;
use hex_core::{Color, Move, Position, Swap};
use hex_records::marks_of;

use super::{Mode, Showing, Study, Tool};
use crate::board::{BoardView, Figure, Ink};
use crate::coach::{self, Coach};
use crate::screens::Active;
use crate::settings::Settings;
use crate::words::short_chance;

const MOST_BEST_MOVES: usize = 5;

/// The position to show, which for a better line is the one before the move, and what to draw on it.
fn review_figures(study: &Study) -> Option<(Position, Vec<Figure>)> {
    let (_, judged) = study.judged().filter(|(_, judged)| judged.grade().is_some())?;
    let (judgement, before, after) =
        (judged.judgement.as_ref()?, judged.turn.moment.position(), study.moment().position());
    Some(match study.showing {
        Showing::BetterLine => (*before, coach::line_figures(before, &judgement.best.line)),
        Showing::Refutation => {
            let line = coach::line_figures(after, judgement.played.line.get(1..)?);
            (*after, [coach::reason_figures(judgement.reason), line].concat())
        }
        Showing::Neither => {
            let better =
                judgement.better().and_then(Move::cell).filter(|&cell| after.stone_at(cell).is_none());
            let label = short_chance(judgement.best.chance, judgement.best.verdict);
            (*after, better.map(|cell| Figure::Badge(cell, label, Ink::Accent, 1.0)).into_iter().collect())
        }
    })
}

fn analysis_figures(study: &Study) -> Vec<Figure> {
    if let Some(cell) = study.solution().0.cell {
        return vec![Figure::Badge(
            cell,
            short_chance(1.0, Some(hex_engine::Verdict::Win)),
            Ink::Accent,
            1.0,
        )];
    }
    let openings = study.openings().into_iter().map(|(cell, chance)| {
        let ink = if chance > 0.5 { Ink::Accent } else { Ink::Muted };
        Figure::Badge(
            cell,
            format!("{:.0}", (100.0 * chance).clamp(1.0, 99.0)),
            ink,
            if chance > 0.5 { 0.3 + 1.4 * (chance - 0.5) } else { 0.0 },
        )
    });
    let lines = study.lines().iter().take(MOST_BEST_MOVES).enumerate().filter_map(|(rank, line)| {
        let label = short_chance(line.win_chance, line.verdict);
        Some(Figure::Badge(
            line.moves.first()?.cell()?,
            label,
            Ink::Accent,
            if rank == 0 { 1.0 } else { 0.25 },
        ))
    });
    openings.chain(lines).collect()
}

pub(super) fn show_on_board(
    active: Single<(Entity, &Study), With<Active>>,
    (coach, settings): (Res<Coach>, Res<Settings>),
    mut view: ResMut<BoardView>,
) {
    let (entity, study) = *active;
    let (node, here) = (&study.tree()[study.cursor()], *study.moment().position());
    let (position, own_figures) = match study.mode {
        Mode::Review => review_figures(study).unwrap_or((here, vec![])),
        Mode::Analysis => (here, analysis_figures(study)),
    };
    let survey = coach.survey().filter(|_| study.showing == Showing::Neither);
    let marks = marks_of(node).into_iter().filter(|(cell, _)| position.size().contains(*cell));
    let mut figures = [coach::overlay_figures(survey, settings.overlays), own_figures].concat();
    for (cell, mark) in marks {
        figures.retain(|figure| !matches!(figure, Figure::Badge(at, ..) if *at == cell));
        figures.push(Figure::Mark(cell, mark));
    }
    let last = match node.action().as_move() {
        Some((_, Move::Swap(Swap::Sides | Swap::Pieces))) => position.occupied().iter().next(),
        _ => study.moment().last(),
    };
    let invites: Option<Color> = match study.tool {
        Tool::Play => position.winner().is_none().then_some(position.to_move()),
        Tool::Stone(color) => Some(color),
        _ => None,
    };
    view.set_if_neq(BoardView {
        subject: Some(entity),
        position,
        last: last.filter(|&cell| position.stone_at(cell).is_some()),
        numbers: settings.move_numbers.then(|| study.tree().move_numbers(study.cursor())),
        invites,
        figures,
        chain: position.winning_chain().unwrap_or_default(),
        orientation: settings.orientation,
        coordinates: true,
        browses: true,
        ..default()
    });
}
