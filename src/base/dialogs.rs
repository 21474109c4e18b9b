//! Which dialog is open. A dialog is a value of any type, and the feature that knows the type draws
//! it. The ones that hold nothing, and that several features open, are here.

use std::any::{Any, TypeId};

use bevy::prelude::*;

/// The "…" menu of whichever screen is on show.
#[derive(Clone)]
pub struct Menu;

#[derive(Clone)]
pub struct Options;

/// The other Hex programs. Only the desktop has it.
#[derive(Clone)]
pub struct ProgramList;

#[derive(Clone)]
pub struct RulesHelp;

#[derive(Clone)]
pub struct KeysHelp;

#[derive(Clone)]
pub struct About;

#[derive(Clone)]
pub struct Glossary(pub Vec<hex_progress::Term>);

#[derive(Resource, Default)]
pub struct OpenDialog {
    dialog: Option<Box<dyn Any + Send + Sync>>,
    /// Whether it was opened in this frame, and whether any was drawn.
    is_new: bool,
    is_drawn: bool,
}

impl OpenDialog {
    pub fn open(&mut self, dialog: impl Any + Send + Sync) {
        self.dialog = Some(Box::new(dialog));
        self.is_new = true;
    }

    /// Says whether one was open.
    pub fn close(&mut self) -> bool {
        self.dialog.take().is_some()
    }

    pub const fn is_open(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn is<T: Any>(&self) -> bool {
        self.kind() == Some(TypeId::of::<T>())
    }

    pub fn kind(&self) -> Option<TypeId> {
        self.dialog.as_deref().map(|dialog| dialog.type_id())
    }

    /// Closes the open dialog and gives it, if it is a `T`.
    pub fn take<T: Any>(&mut self) -> Option<T> {
        Some(*self.dialog.take_if(|dialog| dialog.is::<T>())?.downcast().ok()?)
    }

    /// The open dialog, if it is a `T`, for the caller to draw.
    pub fn claim<T: Any + Clone>(&mut self) -> Option<T> {
        if self.is_drawn {
            return None;
        }
        let dialog = self.dialog.as_ref()?.downcast_ref().cloned()?;
        self.is_drawn = true;
        Some(dialog)
    }

    /// Keeps what has been entered, unless the dialog has been closed meanwhile.
    pub fn update<T: Any>(&mut self, entered: T) {
        if let Some(dialog) = self.dialog.as_mut().and_then(|dialog| dialog.downcast_mut()) {
            *dialog = entered;
        }
    }

    /// Closes a dialog that nobody has drawn, so that none outlives its subject.
    pub fn end_frame(&mut self) {
        let is_alive = std::mem::take(&mut self.is_new) | std::mem::take(&mut self.is_drawn);
        if !is_alive {
            self.dialog = None;
        }
    }
}
