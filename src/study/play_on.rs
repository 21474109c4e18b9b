//! Playing on against a rival, from the position on the analysis board.

use hex_core::{Action, ByColor, Move, Setup, Tree};
use hex_engine::Level;
use hex_library::{LibraryGame, NewGame, Opponent};
use hex_progress::Computer;

use super::state::StudyView;
use crate::base::navigation::Go;
use crate::base::text::tr;
use crate::base::words::rival_name;
use crate::coach::CoachUi;
use crate::kit::button::Button;
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::rivals;
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP};
use crate::library::library_command;

#[derive(Clone)]
pub struct RivalChoice(pub Level);

pub fn draw(coach_ui: &mut CoachUi, study: &StudyView) {
    let Some(RivalChoice(mut level)) = coach_ui.dialog.claim() else { return };
    let profile = coach_ui.profile();
    coach_ui.modal(Placement::Middle(440.0), |ui, shell| {
        shell.title(ui, &tr!("play-on-title"));
        dialog_body(ui, CONTROL + GAP, |ui| {
            let evaluator = shell.settings.new_game.evaluator;
            rivals::choose(ui, &mut level, evaluator, profile, false);
            rivals::introduce(ui, Computer { level, evaluator }, profile, false);
        });
        shell.dialog.update(RivalChoice(level));
        if Button::new(tr!("progress-play", rival = rival_name(level))).main().show(ui) {
            play_from_here(shell, study, level);
        }
    });
}

/// A new game, so that the studied one stays as it is.
fn play_from_here(shell: &mut Shell, study: &StudyView, level: Level) {
    let position = study.moment().position();
    let mut tree = Tree::new(study.tree().size());
    if study.moment().question.swap_pending() {
        for cell in position.occupied().iter() {
            tree.add(Tree::ROOT, Action::Move(position.to_move().opponent(), Move::Place(cell)));
        }
    } else {
        let stones = ByColor::from_fn(|color| position.stones(color));
        let setup = Setup { stones, to_move: Some(position.to_move()), ..Setup::default() };
        tree.add(Tree::ROOT, Action::Setup(Box::new(setup)));
    }
    let options = NewGame {
        opponent: Opponent::Ai,
        level,
        preset: study.info.preset,
        rules: study.game.table().terms().rules,
        ..shell.settings.new_game.clone()
    };
    if let Ok(game) = LibraryGame::from_record(tree.into(), &options) {
        shell.send(library_command(|library| {
            library.begin(game);
        }));
        shell.act(Go::Continue);
    }
}
