//! Short messages for the player, about things that the board does not show.

use std::collections::HashSet;
use std::io::Write;
use std::time::Duration;

use bevy::prelude::*;

use super::dialogs::OpenDialog;
use super::pace::Pace;
use super::sight::Sight;
use super::step::Step;

const REMARK_TIME: Duration = Duration::from_secs(4);

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_message::<StopWork>()
        .add_message::<OfferTaken>()
        .add_systems(Update, expire_remark.in_set(Step::Animate));
}

#[derive(Resource, Default)]
pub struct Notices {
    /// These stay until they are dismissed.
    pub warnings: Vec<String>,
    warned_once: HashSet<String>,
    /// This goes by itself, or when the next one comes.
    pub remark: Option<String>,
    remark_since: Option<Duration>,
    /// Long work that is under way, and how much of it is done, from 0 to 1.
    pub work: Option<(String, f32)>,
    /// This stays until it is taken, dismissed or withdrawn.
    pub offer: Option<Offer>,
}

/// A notice with a button.
#[derive(Clone)]
pub struct Offer {
    pub text: String,
    pub button: String,
}

#[derive(Message)]
pub struct OfferTaken;

/// The player has had enough of the long work.
#[derive(Message)]
pub struct StopWork;

impl Notices {
    pub fn remark(&mut self, text: String) {
        self.remark = Some(text);
        self.remark_since = None;
    }

    pub fn warn(&mut self, text: String) {
        if !self.warnings.contains(&text) {
            log(&text);
            self.warnings.push(text);
        }
    }

    /// For a lasting state of things, which each new connection would report again.
    pub fn warn_once(&mut self, text: String) {
        if self.warned_once.insert(text.clone()) {
            self.warn(text);
        }
    }

    /// Takes away a notice that is no longer true.
    pub fn withdraw(&mut self, text: &str) {
        self.warnings.retain(|warning| warning != text);
        self.remark.take_if(|remark| remark == text);
    }
}

/// Unlike `eprintln`, it does not panic when standard error is closed.
pub fn log(text: &str) {
    writeln!(std::io::stderr(), "hex: {text}").ok();
}

fn expire_remark(
    mut notices: ResMut<Notices>,
    time: Res<Time<Real>>,
    dialog: Res<OpenDialog>,
    sight: Res<Sight>,
    mut pace: ResMut<Pace>,
) {
    // A dialog hides it, so its time begins once it can be read.
    let can_be_read = !dialog.is_open() && *sight != Sight::Hidden;
    if notices.remark.is_some() && (notices.remark_since.is_some() || can_be_read) {
        let age = time.elapsed() - *notices.remark_since.get_or_insert(time.elapsed());
        match REMARK_TIME.checked_sub(age) {
            Some(left) => pace.wake_in(left),
            None => notices.remark = None,
        }
    }
}
