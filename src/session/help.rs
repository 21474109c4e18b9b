//! Hints and the coach in a game, and the question that comes before help costs a star.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use hex_library::{GameId, LibraryGame};

use super::{FreshMove, Intent, IntentEvent, SessionCommands};
use crate::base::dialogs::OpenDialog;
use crate::base::navigation::Go;
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::kit::shell::Shell;

/// The idea, the area, the move.
pub const HINT_STEPS: u8 = hex_progress::Stake::HINT_STEPS;

/// How many steps of a hint have been asked for, in a game or an exercise.
#[derive(Component, Clone, Copy)]
pub struct Hint(pub u8);

impl Hint {
    pub fn steps(hint: Option<&Self>) -> u8 {
        hint.map_or(0, |hint| hint.0)
    }
}

/// What the player asked for, to be asked for again once they have agreed to its cost.
#[derive(Clone)]
pub enum HelpRequest {
    Intent(Intent),
    Screen(Box<Go>),
}

#[derive(Clone)]
struct HelpQuestion(GameId, HelpRequest);

/// The game in which the player has agreed to lose a star.
#[derive(Resource, Default)]
pub(super) struct AgreedHelp(Option<GameId>);

/// Every way to the engine's opinion of a game passes here.
#[derive(SystemParam)]
pub struct HelpGate<'w> {
    pub settings: ResMut<'w, Settings>,
    pub dialog: ResMut<'w, OpenDialog>,
    agreed: Res<'w, AgreedHelp>,
}

impl HelpGate<'_> {
    pub fn must_ask(&self, game: &LibraryGame) -> bool {
        let is_agreed = self.settings.accepts_cost_of_help || self.agreed.0.as_ref() == Some(&game.info.id);
        game.help_costs_a_star() && !is_agreed
    }

    /// Says whether help may be given now. If not, the player is asked.
    pub fn allows(&mut self, game: &LibraryGame, request: HelpRequest) -> bool {
        let must_ask = self.must_ask(game);
        if must_ask {
            self.dialog.open(HelpQuestion(game.info.id.clone(), request));
        }
        !must_ask
    }
}

pub(super) fn give_help(event: On<IntentEvent>, mut sessions: SessionCommands, mut gate: HelpGate) {
    let IntentEvent { entity, intent } = *event;
    let Some(session) = sessions.session(entity) else { return };
    let mut is_allowed = || gate.allows(session.library_game, HelpRequest::Intent(intent));
    match intent {
        Intent::AskHint if session.may_hint() && is_allowed() => {
            let hint = Hint(HINT_STEPS.min(session.hint_steps + 1));
            sessions.commands.entity(entity).insert(hint).remove::<FreshMove>();
        }
        Intent::Coach(is_on) if session.may_coach() && (!is_on || is_allowed()) => {
            let id = session.info.id.clone();
            sessions.library.set_coach(&id, is_on).ok();
            gate.settings.new_game.coach = is_on;
            sessions.commands.entity(entity).remove::<FreshMove>();
        }
        Intent::ShowLine(shows_line) => {
            let mut screen = sessions.commands.entity(entity);
            screen.entry::<FreshMove>().and_modify(move |mut fresh| fresh.shows_line = shows_line);
        }
        Intent::KeepMove => {
            sessions.commands.entity(entity).remove::<FreshMove>();
        }
        _ => {}
    }
}

pub(super) fn ask(mut shell: Shell, mut agreed: ResMut<AgreedHelp>) {
    let Some(HelpQuestion(game, request)) = shell.dialog.claim() else { return };
    let answers = vec![
        (tr!("star-help-once"), Some(false)),
        (tr!("star-help-always"), Some(true)),
        (tr!("star-keep"), None),
    ];
    let Some(is_for_good) = shell.ask([tr!("star-question"), tr!("star-detail")], answers) else { return };
    shell.settings.accepts_cost_of_help = is_for_good;
    agreed.0 = Some(game);
    match request {
        HelpRequest::Intent(intent) => shell.send(intent),
        HelpRequest::Screen(go) => shell.send(*go),
    }
}
