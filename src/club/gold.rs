//! A page has one gold button, though several of its cards may have a main action.

use crate::kit::button::Button;

#[derive(Default)]
pub struct Gold {
    is_spent: bool,
}

impl Gold {
    /// Only the first button that asks gets it.
    pub fn gild(&mut self, button: Button) -> Button {
        button.main_if(!std::mem::replace(&mut self.is_spent, true))
    }

    pub const fn spend(&mut self) {
        self.is_spent = true;
    }
}
