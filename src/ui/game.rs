//! What the screens read and change, and what their buttons do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Query, Real, Res, ResMut, Time};
use bevy_egui::egui::{Rect, Ui};
use hex_core::Color;

use super::layout::{row, take_left};
use super::style::{CONTROL, GAP};
use super::widgets::Button;
use super::{Dialog, OpenDialog};
use crate::board::{Frame, Keys};
use crate::coach::Coach;
use crate::inbox::Inbox;
use crate::notices::Notices;
use crate::platform::Exchange;
use crate::screens::Screen;
use crate::session::{Intent, Intents, Purpose, Session};
use crate::settings::Settings;
use crate::storage::{Library, Progress, SavedGame, Storage};
use crate::study::{self, Study};
use crate::theme::Theme;
use crate::words::Voice;

#[derive(SystemParam)]
pub struct Game<'w, 's> {
    pub theme: Res<'w, Theme>,
    pub frame: Res<'w, Frame>,
    pub keys: Res<'w, Keys>,
    pub coach: Res<'w, Coach>,
    pub progress: Res<'w, Progress>,
    pub inbox: Res<'w, Inbox>,
    pub time: Res<'w, Time<Real>>,
    sessions: Query<'w, 's, &'static Session>,
    pub studies: Query<'w, 's, &'static Study>,
    pub settings: ResMut<'w, Settings>,
    pub intents: ResMut<'w, Intents>,
    pub dialog: ResMut<'w, OpenDialog>,
    pub notices: ResMut<'w, Notices>,
    pub storage: ResMut<'w, Storage>,
    pub library: ResMut<'w, Library>,
    pub exchange: ResMut<'w, Exchange>,
}

pub enum Action {
    Intend(Intent),
    Open(Dialog),
    /// Reviews the game in progress.
    Review,
}

impl From<Intent> for Action {
    fn from(intent: Intent) -> Self {
        Self::Intend(intent)
    }
}

impl From<Dialog> for Action {
    fn from(dialog: Dialog) -> Self {
        Self::Open(dialog)
    }
}

impl From<Screen> for Action {
    fn from(screen: Screen) -> Self {
        Intent::Show(screen).into()
    }
}

impl From<study::Step> for Action {
    fn from(step: study::Step) -> Self {
        Intent::Study(step).into()
    }
}

impl Game<'_, '_> {
    pub fn open(&mut self, dialog: Dialog) {
        self.dialog.0 = Some(dialog);
    }

    pub fn new_game_dialog(&self) -> Dialog {
        Dialog::NewGame(self.settings.new_game.clone())
    }

    pub fn in_progress(&self) -> Option<&Session> {
        self.sessions.iter().find(|session| session.purpose == Purpose::Play && !session.table.abandoned)
    }

    pub fn voice(&self, mover: Color) -> Voice {
        Voice { mover, palette: self.theme.palette, layout: self.frame.layout }
    }

    /// Any action closes the dialog that it came from.
    pub fn act(&mut self, action: impl Into<Action>) {
        self.dialog.0 = None;
        match action.into() {
            Action::Intend(intent) => self.intents.push(intent),
            Action::Open(dialog) => self.open(dialog),
            Action::Review => {
                if let Some(game) = self.in_progress().map(SavedGame::of) {
                    self.intents.push(Intent::Show(Screen::Study(Study::review(game))));
                }
            }
        }
    }

    /// Buttons side by side. Among words, an icon takes only a square.
    pub fn offer(&mut self, ui: &Ui, mut strip: Rect, offers: Vec<(Button, Action)>) {
        let gap = if strip.width() < 400.0 && offers.len() > 4 { 4.0 } else { GAP };
        let icons = offers.iter().filter(|(button, _)| button.is_icon()).count() % offers.len().max(1);
        let spare = strip.width() + gap - icons as f32 * (CONTROL + gap);
        let share = spare / (offers.len() - icons).max(1) as f32 - gap;
        for (button, action) in offers {
            let rect = take_left(&mut strip, if icons > 0 && button.is_icon() { CONTROL } else { share });
            strip.min.x += gap - GAP;
            if button.at(ui, rect) {
                self.act(action);
            }
        }
    }

    /// The same, across the next row of a column.
    pub fn offer_in(&mut self, ui: &mut Ui, offers: Vec<(Button, Action)>) {
        if !offers.is_empty() {
            let strip = row(ui, CONTROL);
            self.offer(ui, strip, offers);
        }
    }
}
