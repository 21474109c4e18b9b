//! Short messages for the player, about things that the board does not show.

use std::time::Duration;

use bevy::prelude::*;

use crate::Step;
use crate::pace::Pace;

const REMARK_TIME: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire_remarks.in_set(Step::Animate));
}

pub struct Notice {
    pub text: String,
    /// A warning stays until it is dismissed; a remark goes by itself.
    pub is_warning: bool,
    shown_at: Option<Duration>,
}

#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>);

impl Notices {
    pub fn remark(&mut self, text: String) {
        self.0.retain(|notice| notice.is_warning);
        self.0.push(Notice { text, is_warning: false, shown_at: None });
    }

    pub fn warn(&mut self, text: String) {
        if self.0.iter().all(|notice| notice.text != text) {
            self.0.push(Notice { text, is_warning: true, shown_at: None });
        }
    }
}

fn expire_remarks(mut notices: ResMut<Notices>, time: Res<Time<Real>>, mut pace: ResMut<Pace>) {
    let now = time.elapsed();
    notices.0.retain_mut(|notice| {
        let left = REMARK_TIME.checked_sub(now - *notice.shown_at.get_or_insert(now));
        notice.is_warning || left.inspect(|&left| pace.wake_in(left)).is_some()
    });
}
