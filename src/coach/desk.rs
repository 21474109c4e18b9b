//! What a screen with a board and a coach draws from.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Deref, DerefMut, Real, Res, Time};
use hex_core::Color;

use super::{Coach, Voice};
use crate::board::{Frame, Keys};
use crate::kit::shell::Shell;
use crate::store::Progress;

#[derive(SystemParam, Deref, DerefMut)]
pub struct Desk<'w, 's> {
    #[deref]
    shell: Shell<'w, 's>,
    pub frame: Res<'w, Frame>,
    pub keys: Res<'w, Keys>,
    pub coach: Res<'w, Coach>,
    pub progress: Res<'w, Progress>,
    pub time: Res<'w, Time<Real>>,
}

impl Desk<'_, '_> {
    pub fn voice(&self, mover: Color) -> Voice {
        Voice { mover, palette: self.theme.palette, layout: self.frame.layout }
    }
}
