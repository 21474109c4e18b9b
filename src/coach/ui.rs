//! What a screen with a board and a coach draws from.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Deref, DerefMut, Real, Res, Time};
use hex_core::Color;
use hex_progress::{Profile, Vocabulary};

use super::{Coach, Voice};
use crate::base::settings::Settings;
use crate::board::{Frame, Keys};
use crate::kit::shell::Shell;
use crate::library::Library;

#[derive(SystemParam, Deref, DerefMut)]
pub struct CoachUi<'w, 's> {
    #[deref]
    shell: Shell<'w, 's>,
    pub frame: Res<'w, Frame>,
    pub keys: Res<'w, Keys>,
    pub coach: Res<'w, Coach>,
    library: Res<'w, Library>,
    pub time: Res<'w, Time<Real>>,
}

pub fn known_terms(settings: &Settings, profile: &Profile) -> Vocabulary {
    if settings.all_terms { Vocabulary::WHOLE } else { profile.vocabulary() }
}

impl<'w> CoachUi<'w, '_> {
    /// It can be held while the screen is drawn.
    pub fn library(&self) -> &'w Library {
        Res::clone(&self.library).into_inner()
    }

    /// The profile in use.
    pub fn profile(&self) -> &'w Profile {
        self.library().profile()
    }

    pub fn voice(&self, mover: Color) -> Voice {
        let known = known_terms(&self.settings, self.profile());
        Voice { mover, palette: self.theme.palette, layout: self.frame.layout, known }
    }
}
