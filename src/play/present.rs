//! A game on the board, and what it wants of the coach.

use std::time::Duration;

use bevy::prelude::*;
use hex_coach::{Topic, promised_chain};
use hex_core::{Cell, Color, Game, Move, Swap};
use hex_library::{GameKey, Overlays};
use hex_progress::Vocabulary;
use hex_table::Action;

use super::coach_card::needed_cells;
use super::guide::Guidance;
use super::view::{ActiveGame, GameView};
use super::{first_swap, unconfirmed};
use crate::base::navigation::{Bookmark, Go, Purpose};
use crate::base::screens::Active;
use crate::base::settings::Settings;
use crate::board::{BoardView, Figure, Ink};
use crate::coach::{
    Coach, Wanted, bridge_figures, decided_figures, dotted_cells, hint_figures, known_terms, line_stones,
    marked_cells, overlay_figures, reason_figures, warning_figures,
};
use crate::session::{PositionId, SessionCommands};

/// The computer waits this long at most for the coach's look at a move.
const JUDGING_TIME: Duration = Duration::from_millis(900);

pub(super) fn ask_coach(game: ActiveGame, mut coach: ResMut<Coach>) {
    let Some(session) = game.view().filter(|session| !session.is_finishing) else { return };
    let turn = if session.has_coach() { session.fresh_move.map(|fresh| fresh.turn.clone()) } else { None };
    coach.wanted = Wanted {
        survey: (session.has_coach() && session.helps_the_mover()).then(|| Topic::Survey(session.moment())),
        hint: (session.hint_steps > 0).then(|| Topic::Hint(session.moment(), None)),
        judgement: turn.map(|turn| Topic::Review(vec![turn], JUDGING_TIME)),
    };
}

pub(super) fn wait_for_coach(
    screen: Single<Entity, With<Active>>,
    mut sessions: SessionCommands,
    coach: Res<Coach>,
    program: Res<super::program::ProgramTurn>,
) {
    let holds = coach.holds_the_game() || program.holds_the_clock();
    if sessions.session(*screen).is_some_and(|session| session.is_held() != holds) {
        sessions.ask(*screen, Action::Hold(holds));
    }
}

/// Keeps each mistake that the coach speaks of with its move, once.
pub(super) fn store_mistake(
    screen: Single<Entity, With<Active>>,
    mut sessions: SessionCommands,
    coach: Res<Coach>,
    mut stored_at: Local<Option<PositionId>>,
) {
    let Some(mistake) = coach.mistake() else { return };
    let Some(session) = sessions.session(*screen) else { return };
    let Some(fresh) = session.fresh_move else { return };
    if *stored_at != Some(session.position_id()) {
        *stored_at = Some(session.position_id());
        let id = session.info.id.clone();
        let turn = fresh.turn.clone();
        sessions.library.store_coachs_judgement(&id, &turn, mistake).ok();
    }
}

pub(super) fn show_on_board(
    mut bookmark: Single<&mut Bookmark, With<Active>>,
    game: ActiveGame,
    settings: Res<Settings>,
    coach: Res<Coach>,
    mut view: ResMut<BoardView>,
) {
    let Some(session) = &game.view() else { return };
    if let GameKey::Stored(id) = session.key {
        let purpose = if session.is_replay() { Purpose::Replay } else { Purpose::Play };
        bookmark.set_if_neq(Bookmark(Some(Go::Stored(id.clone(), purpose))));
    }
    let game = session.game();
    let position = *game.position();
    let numbers = settings.move_numbers.then(|| game.tree().move_numbers(game.cursor()));
    let offer = if session.awaits_person() { game.swap_on_offer() } else { None };
    let shows_line = session.fresh_move.is_some_and(|fresh| fresh.shows_line);
    let refutation =
        if shows_line { coach.mistake().and_then(|mistake| mistake.played.line.get(1..)) } else { None };
    view.set_if_neq(BoardView {
        subject: Some(session.screen),
        position,
        last: last_stone(game),
        numbers,
        playable_color: playable_color(session),
        pending: session.pending.and_then(Move::cell),
        figures: [figures(&coach, session, &settings), unconfirmed::figures(session)].concat(),
        conceded: conceded_chain(session).unwrap_or_default(),
        line: line_stones(&position, refutation.unwrap_or_default()),
        browses: false,
        swap: offer.zip(position.swappable_stone(position.to_move())),
        orientation: settings.orientation,
        coordinates: true,
    });
}

pub fn last_stone(game: &Game) -> Option<Cell> {
    let last = game.moves().iter().fold(None, |last, (_, mv)| match mv {
        Move::Swap(Swap::Pieces) => last.map(Cell::transposed),
        mv => mv.cell().or(last),
    });
    last.filter(|&cell| game.position().stone_at(cell).is_some())
}

fn playable_color(session: &GameView) -> Option<Color> {
    if session.awaits_person() && !session.is_finishing {
        Some(session.game().position().to_move())
    } else {
        // A stone under the pointer would say that it is the player's turn.
        session.premove_color().filter(|_| session.pending.is_some())
    }
}

/// The light runs for a rival's resignation too, through the gaps that were left.
fn conceded_chain(session: &GameView) -> Option<Vec<Cell>> {
    let winner = session.game().outcome().filter(|_| session.computer_resigned())?.winner;
    promised_chain(session.game().position(), winner)
}

fn figures(coach: &Coach, session: &GameView, settings: &Settings) -> Vec<Figure> {
    if let Some(to_learn) = session.to_learn {
        vec![Figure::Outline(to_learn.cells(), Ink::Accent)]
    } else if first_swap::taken_stone(session, settings).is_some() && session.hint_steps == 0 {
        first_swap::figures(session)
    } else {
        figures_in_play(coach, session, settings.overlays, known_terms(settings, session.progress.active()))
    }
}

fn figures_in_play(coach: &Coach, session: &GameView, overlays: Overlays, known: Vocabulary) -> Vec<Figure> {
    let position = session.game().position();
    if let Some(mistake) = coach.mistake() {
        return reason_figures(mistake.reason, position);
    }
    let guidance = if session.has_coach() && session.hint_steps == 0 {
        Guidance::of(session, coach.survey())
    } else {
        None
    };
    // A hint or a tip has the board to itself.
    let spoken_of = if session.hint_steps == 0 && guidance.is_none() { coach.survey() } else { None };
    if let Some(needed) = spoken_of.and_then(|survey| needed_cells(session, survey)) {
        let overlays =
            if session.info.is_guided { Overlays::default() } else { Overlays { links: false, ..overlays } };
        let answer = needed.answer.map_or(vec![], |cell| marked_cells(cell.into()));
        return [dotted_cells(needed.cells, needed.color), answer, overlay_figures(coach.survey(), overlays)]
            .concat();
    }
    let decided = spoken_of.and_then(|survey| survey.decided);
    let warned_of = if decided.is_none() && session.awaits_person() { spoken_of } else { None };
    let offers_bridges = matches!(guidance, Some(Guidance::Bridge(cells)) if !cells.is_empty());
    // A newcomer has no switches, and is shown what the tips speak of.
    let shows_bridges = session.info.is_guided && decided.is_none() && !offers_bridges;
    let overlays = if session.info.is_guided {
        Overlays::default()
    } else {
        Overlays { links: overlays.links && decided.is_none(), ..overlays }
    };
    [
        decided_figures(decided),
        warned_of.map_or(vec![], |survey| warning_figures(survey, position.to_move(), known)),
        guidance.map_or(vec![], |guidance| marked_cells(guidance.cells())),
        if shows_bridges { bridge_figures(coach.survey()) } else { vec![] },
        overlay_figures(coach.survey(), overlays),
        hint_figures(coach.advice(), session.hint_steps, position),
    ]
    .concat()
}
