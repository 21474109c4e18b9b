//! The first of the three things: the games that wait, and the ways to start one.

use bevy_egui::egui::{Rect, Ui};
use hex_library::{Library, Opponent, Progress};

use super::waiting::WaitingGame;
use crate::base::navigation::{Go, OpenForm};
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::kit::button::Button;
use crate::kit::icons;
use crate::kit::layout::{take_right, take_top};
use crate::kit::page::list_row;
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::{CONTROL, GAP};
use crate::kit::thumbnail::game_thumbnail;
use crate::kit::widgets::plate;
use crate::library::starting_terms;

/// The height of a game that waits, and of the guided game's button.
pub const ROW: f32 = 52.0;
/// Of a button that starts a game, with two lines for its terms.
const START: f32 = 60.0;
/// The width of the tool at a card's right.
pub const SIDE_TOOL: f32 = 78.0;
/// The width of "I already play".
const PLACEMENT: f32 = 112.0;

pub struct PlayCard {
    pub is_for_newcomer: bool,
    pub waiting: Vec<WaitingGame>,
}

impl PlayCard {
    pub fn height(&self) -> f32 {
        let rows = self.waiting.len() + usize::from(self.is_for_newcomer);
        GAP + rows as f32 * (ROW + GAP) + 2.0 * (START + GAP)
    }

    pub fn draw(self, ui: &Ui, shell: &mut Shell, library: &Library, card: Rect) {
        let progress = library.progress();
        plate(ui, card);
        let mut column = card.shrink(GAP);
        if self.is_for_newcomer {
            draw_welcome(ui, shell, take_top(&mut column, ROW));
        }
        for game in self.waiting {
            let rect = take_top(&mut column, ROW);
            if list_row(ui, rect, &game.name, &game.title, &game.detail, 80.0) {
                shell.send(game.go);
            }
            game_thumbnail(ui, rect.with_max_x(rect.left() + 80.0).shrink(GAP), &game.position, game.preset);
        }

        let mut place = take_top(&mut column, START);
        let form_place = take_right(&mut place, SIDE_TOOL);
        let (computer, effect) = quick_start(tr!("home-computer"), &shell.settings, progress, Opponent::Ai);
        shell.offer(ui, place, vec![(computer.main_if(!self.is_for_newcomer), effect)]);
        let form = Button::tool(tr!("home-new-game"), icons::PLUS);
        shell.offer(ui, form_place, vec![(form, OpenForm::NewGame.into())]);
        let same_device = quick_start(tr!("start-same-device"), &shell.settings, progress, Opponent::Human);
        let online = invitation(&shell.settings, progress);
        let clubs_place = take_right(&mut column, SIDE_TOOL);
        shell.offer(ui, column, vec![same_device, online]);
        shell.offer(ui, clubs_place, vec![clubs(library)]);
    }
}

/// Whoever is in one club goes straight there.
fn clubs(library: &Library) -> (Button, Effect) {
    let (label, go) = match library.memberships().collect::<Vec<_>>()[..] {
        [only] => (tr!("home-club"), Go::Club(only.club.clone())),
        _ => (tr!("clubs-title"), Go::Clubs),
    };
    (Button::tool(label, icons::PEOPLE), go.into())
}

fn draw_welcome(ui: &Ui, shell: &mut Shell, mut place: Rect) {
    let skip = take_right(&mut place, CONTROL);
    let placement = take_right(&mut place, PLACEMENT);
    shell.offer(ui, place, vec![(Button::new(tr!("home-guided")).main(), Go::GuidedGame.into())]);
    shell.offer(ui, placement, vec![(Button::new(tr!("placement-offer")), Go::Placement.into())]);
    shell.settings.is_welcomed = Button::new(tr!("home-skip")).icon(icons::CLOSE).bare().at(ui, skip);
}

fn quick_start(
    label: String,
    settings: &Settings,
    progress: &Progress,
    opponent: Opponent,
) -> (Button, Effect) {
    let mut options = settings.new_game.against(opponent);
    options.first = settings.first_by_flag.unwrap_or(options.first);
    (Button::new(label).detail(starting_terms(&options, progress)), Go::NewGame(options).into())
}

fn invitation(settings: &Settings, progress: &Progress) -> (Button, Effect) {
    let options = settings.new_game.against(Opponent::Human).far_away(settings.server().is_some());
    let button = Button::new(tr!("start-online")).detail(starting_terms(&options, progress));
    (button, OpenForm::Invitation.into())
}
