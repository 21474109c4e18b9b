//! What every screen reads and changes, and what its buttons do.

use std::any::Any;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, Message, Res, ResMut, World};
use bevy_egui::egui::{Context, Id, Rect, Ui, UiBuilder};
use hex_core::Tree;
use hex_records::{HEXWORLD, WriteError};

use super::Egui;
use super::button::Button;
use super::easing::arrival;
use super::layout::{centered, columns, row, take_left};
use super::style::{CONTROL, GAP};
use super::viewport::{Places, Viewport};
use crate::base::calendar::Today;
use crate::base::causes::write_cause;
use crate::base::dialogs::OpenDialog;
use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::base::theme::Theme;
use crate::platform;

#[derive(SystemParam)]
pub struct Shell<'w, 's> {
    egui: Res<'w, Egui>,
    pub theme: Res<'w, Theme>,
    pub today: Res<'w, Today>,
    pub viewport: Res<'w, Viewport>,
    pub places: ResMut<'w, Places>,
    pub settings: ResMut<'w, Settings>,
    pub dialog: ResMut<'w, OpenDialog>,
    pub notices: ResMut<'w, Notices>,
    pace: ResMut<'w, Pace>,
    commands: Commands<'w, 's>,
}

/// What a button does: it sends a message or a command, or opens a dialog.
pub struct Effect(Box<dyn FnOnce(&mut World) + Send>);

pub type Offers = Vec<(Button, Effect)>;

impl Effect {
    pub fn new(effect: impl FnOnce(&mut World) + Send + 'static) -> Self {
        Self(Box::new(effect))
    }

    pub fn open(dialog: impl Any + Send + Sync) -> Self {
        Self(Box::new(|world| world.resource_mut::<OpenDialog>().open(dialog)))
    }

    pub fn set(change: impl FnOnce(&mut Settings) + Send + 'static) -> Self {
        Self(Box::new(|world| change(&mut world.resource_mut())))
    }
}

impl<M: Message> From<M> for Effect {
    fn from(message: M) -> Self {
        Self(Box::new(|world| {
            world.write_message(message);
        }))
    }
}

impl Shell<'_, '_> {
    pub fn context(&self) -> &Context {
        &self.egui.0
    }

    /// The whole window, for the screen of that name to draw in.
    pub fn screen(&self, name: &str) -> Ui {
        let id = Id::new(("screen", name));
        let mut ui = Ui::new(self.context().clone(), id, UiBuilder::new().max_rect(self.viewport.window));
        ui.set_opacity(arrival(self.context(), id));
        ui
    }

    pub fn send(&mut self, effect: impl Into<Effect>) {
        self.commands.queue(effect.into().0);
        self.pace.animate();
    }

    /// The same, and closes the dialog that it came from.
    pub fn act(&mut self, effect: impl Into<Effect>) {
        self.dialog.close();
        self.send(effect);
    }

    pub fn open(&mut self, dialog: impl Any + Send + Sync) {
        self.dialog.open(dialog);
        self.pace.animate();
    }

    /// Buttons side by side. Among words, an icon takes only a square.
    pub fn offer(&mut self, ui: &Ui, mut strip: Rect, offers: Offers) {
        let gap = if strip.width() < 400.0 && offers.len() > 4 { 4.0 } else { GAP };
        let icons = offers.iter().filter(|(button, _)| button.is_icon()).count() % offers.len().max(1);
        let spare = strip.width() + gap - icons as f32 * (CONTROL + gap);
        let share = spare / (offers.len() - icons).max(1) as f32 - gap;
        for (button, effect) in offers {
            let rect = take_left(&mut strip, if icons > 0 && button.is_icon() { CONTROL } else { share });
            strip.min.x += gap - GAP;
            if button.at(ui, rect) {
                self.act(effect);
            }
        }
    }

    /// The same, across the next row of a column.
    pub fn offer_in(&mut self, ui: &mut Ui, offers: Offers) {
        if !offers.is_empty() {
            let strip = row(ui, CONTROL);
            self.offer(ui, strip, offers);
        }
    }

    /// A row of tools.
    pub fn tools(&mut self, ui: &Ui, strip: Rect, tools: Offers) {
        let places = columns(centered(strip, 96.0 * tools.len() as f32), tools.len(), 1.0);
        for ((button, effect), rect) in tools.into_iter().zip(places) {
            if button.at(ui, rect) {
                self.act(effect);
            }
        }
    }

    /// Whether a part of the screen has been unfolded.
    pub fn is_unfolded(&self, name: &str) -> bool {
        self.context().data(|data| data.get_temp(Id::new(("fold", name)))).unwrap_or(false)
    }

    /// Unfolds it, or folds it away again.
    pub fn flip_fold(&self, name: &str) -> Effect {
        let context = self.context().clone();
        let id = Id::new(("fold", name));
        let is_unfolded = self.is_unfolded(name);
        Effect(Box::new(move |_| {
            context.data_mut(|data| {
                data.insert_temp(id, !is_unfolded);
            })
        }))
    }

    /// Returns what was written, or warns the player that it could not be exported.
    pub fn exportable<T>(&mut self, written: Result<T, WriteError>) -> Option<T> {
        if let Err(error) = written {
            self.notices.warn(tr!("error-export", cause = write_cause(error)));
        }
        written.ok()
    }

    pub fn copy(&mut self, text: Result<String, WriteError>) {
        if let Some(text) = self.exportable(text)
            && let Some(remark) = platform::copy(self.context(), text, tr!("notice-copied"))
        {
            self.notices.remark(remark);
        }
    }

    /// The end of a link. It has the board's orientation, if the player has chosen one.
    pub fn fragment(&self, tree: &Tree) -> Result<String, WriteError> {
        match self.settings.orientation {
            Some(orientation) => hex_records::write_oriented_fragment(tree, orientation),
            None => hex_records::write_fragment(tree),
        }
    }

    pub fn copy_link(&mut self, tree: &Tree) {
        // The desktop has no address of its own.
        let page = self.settings.site_for_others().map_or(HEXWORLD.into(), |site| format!("{site}/"));
        self.copy(self.fragment(tree).map(|fragment| page + &fragment));
    }
}
