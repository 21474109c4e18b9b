//! How the library's games went on from the position on the analysis board.

use bevy::ecs::change_detection::DetectChanges;
use bevy::prelude::{Ref, ResMut, Single, With};
use bevy_egui::egui::{Color32, Ui};
use hex_library::{Branch, Edit, explore};

use super::commands::StudyCommand;
use super::state::{Mode, Study, StudyView};
use crate::base::navigation::{Go, Purpose};
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::{facts, move_name, percent, short_chance};
use crate::coach::CoachUi;
use crate::kit::button::Button;
use crate::kit::cards::{card, heading, note};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::row;
use crate::kit::page::list_row;
use crate::kit::plot::bar;
use crate::kit::shell::Effect;
use crate::kit::style::{CONTROL, GAP};
use crate::kit::widgets::surface;
use crate::library::{Library, entry_detail, entry_title};

const BRANCHES_LISTED: usize = 6;
const GAMES_LISTED: usize = 50;

#[derive(Clone)]
struct GameList;

pub(super) fn follow(active: Single<(&mut Study, Ref<Active>), With<Active>>, mut library: ResMut<Library>) {
    let (mut study, active) = active.into_inner();
    if active.is_added() {
        study.explored_for = None;
    }
    if study.mode != Mode::Analysis {
        return;
    }
    let wanted = (study.moment().question, library.index_edition());
    match study.explored_for {
        Some(known) if known == wanted => return,
        Some(_) => {}
        None => library.list(),
    }
    study.explored_for = Some(wanted);
    study.explored = explore(library.index().unwrap_or_default(), &wanted.0);
}

pub fn draw(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView) {
    let explored = &study.explored;
    card(ui, "explorer", |ui| {
        heading(ui, tr!("explorer-heading"));
        if explored.games.is_empty() {
            return note(ui, tr!("explorer-none"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for branch in explored.branches.iter().take(BRANCHES_LISTED) {
            if draw_branch(ui, study, branch) {
                coach_ui.act(StudyCommand::Edit(Edit::Play(vec![branch.mv])));
            }
        }
        note(ui, tr!("explorer-key"));
        ui.add_space(GAP);
        let games = Button::new(tr!("filter-show", count = explored.games.len()));
        coach_ui.offer_in(ui, vec![(games, Effect::open(GameList))]);
    });
}

/// Says whether it was pressed.
fn draw_branch(ui: &mut Ui, study: &StudyView, &Branch { mv, games, wins, losses }: &Branch) -> bool {
    let share = (wins + losses > 0).then(|| wins as f32 / (wins + losses) as f32);
    let line = study.lines().iter().find(|line| line.moves.first() == Some(&mv));
    let rect = row(ui, CONTROL);
    let name = move_name(mv);
    let games = tr!("library-games", count = games);
    let won = share.map(|share| tr!("explorer-won", share = percent(share)));
    let is_pressed = surface(
        ui,
        rect,
        &facts([name.clone(), games.clone()].into_iter().chain(won.clone())),
        true,
        Color32::TRANSPARENT,
    );
    let engine =
        line.map(|line| tr!("explorer-engine", chance = short_chance(line.win_chance, line.verdict)));
    let figures = won.into_iter().chain(engine).collect::<Vec<_>>().join("\n");
    bar(ui, rect, [&format!("{name}\n{games}"), &figures], share);
    is_pressed
}

pub fn draw_games(coach_ui: &mut CoachUi, study: &StudyView) {
    let Some((GameList, entries)) = coach_ui.dialog.claim().zip(study.library.index()) else { return };
    let games = &study.explored.games;
    let progress = study.library.progress();
    coach_ui.modal(Placement::Middle(520.0), |ui, shell| {
        shell.title(ui, &tr!("library-games", count = games.len()));
        dialog_body(ui, 0.0, |ui| {
            let listed = games
                .iter()
                .take(GAMES_LISTED)
                .filter_map(|&(place, moves)| Some((entries.get(place)?, moves)));
            for (number, (entry, moves)) in (1_usize..).zip(listed) {
                let rect = row(ui, 56.0);
                let title = entry_title(entry, progress);
                let detail = entry_detail(entry, progress, shell.theme.palette_for(entry.info.preset));
                let name = tr!("library-row", number = number, title = title, detail = detail);
                if list_row(ui, rect, &name, &title, &detail, 14.0) {
                    shell.act(Go::Stored(entry.info.id.clone(), Purpose::ReviewAt(moves)));
                }
            }
            if games.len() > GAMES_LISTED {
                note(ui, tr!("explorer-more", count = GAMES_LISTED));
            }
        });
    });
}
