//! The screen of a review, and of the analysis board.

use bevy::prelude::{Single, With};
use hex_library::{LONGEST_TITLE, Origin, Palette};
use hex_table::Seat;

use super::controls::mode_name;
use super::state::{Mode, Study, StudyView};
use super::{column, dialogs, dock, explorer, play_on};
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::{color_name, facts, size_name};
use crate::coach::CoachUi;
use crate::kit::screen_layout::ScreenLayout;
use crate::library::{ShownGame, distinct_name};

pub fn draw(active: Single<(&Study, &ShownGame), With<Active>>, mut coach_ui: CoachUi) {
    let (study, shown) = *active;
    let library = coach_ui.library();
    let Some(game) = library.game(shown) else { return };
    let study = StudyView::new(study, game, library);
    let mut ui = coach_ui.screen("study");
    let mut layout = match study.mode {
        Mode::Review => ScreenLayout::of(*coach_ui.viewport),
        Mode::Analysis => ScreenLayout::for_editing(*coach_ui.viewport),
    };
    layout.draw_exits(&ui, &mut coach_ui);
    layout.draw_titles(&ui, [&mode_name(study.mode), &subtitle(&study, coach_ui.theme.palette)]);
    if layout.is_docked() {
        dock::draw(&mut ui, &mut coach_ui, &study, &layout);
    } else {
        column::draw(&mut ui, &mut coach_ui, &study, layout);
    }
    dialogs::draw(&mut coach_ui, &study);
    explorer::draw_games(&mut coach_ui, &study);
    play_on::draw(&mut coach_ui, &study);
}

fn subtitle(study: &StudyView, palette: Palette) -> String {
    facts([study.game.title().chars().take(LONGEST_TITLE).collect(), players_and_result(study, palette)])
}

fn players_and_result(study: &StudyView, palette: Palette) -> String {
    let tree = study.tree();
    if study.info.origin == Origin::Analysis && !study.info.players.has_names() {
        return size_name(tree.size());
    }
    let [one, two] = Seat::BOTH.map(|seat| study.player_name(seat));
    let winner = tree.outcome_at(tree.end()).map(|outcome| {
        let seat = if study.color_of(Seat::One) == outcome.winner { Seat::One } else { Seat::Two };
        distinct_name(study.info, seat, study.library.progress(), color_name(outcome.winner, palette))
    });
    match winner {
        Some(winner) => {
            tr!("review-subtitle", one = one, two = two, winner = winner, moves = study.game.move_count())
        }
        None if study.info.origin == Origin::Analysis => tr!("library-players", black = one, white = two),
        None => tr!("review-unfinished", one = one, two = two),
    }
}
