//! The order of a frame. The screens are drawn after all of it, and their messages wait for the next.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Pointer and keys pick cells, and the library's and the engine's news is read.
    Pick,
    /// Picks become intents, which observers carry out at once, and the computer's answer is played.
    Collect,
    /// Screens are opened and left.
    Navigate,
    /// Clocks run out.
    Apply,
    /// The engine is asked for what the screen now needs, and its answers are taken in.
    Consult,
    /// The board's view follows what happened.
    React,
    /// The cell entities move towards the view.
    Animate,
    /// The cell entities become shapes.
    Paint,
}

impl Step {
    pub const ALL: [Self; 8] = [
        Self::Pick,
        Self::Collect,
        Self::Navigate,
        Self::Apply,
        Self::Consult,
        Self::React,
        Self::Animate,
        Self::Paint,
    ];
}

/// What runs after this set sees all that the screens did in this frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Drawn;

pub fn plugin(app: &mut App) {
    for [step, next] in Step::ALL.array_windows().copied() {
        app.configure_sets(Update, step.before(next));
    }
    app.configure_sets(PostUpdate, Drawn.after(bevy_egui::EguiPostUpdateSet::EndPass));
    // The systems take microseconds, less than it costs to hand one to another thread. The language is
    // this thread's too.
    let screens = bevy_egui::EguiPrimaryContextPass.intern();
    for label in
        [First.intern(), PreUpdate.intern(), Update.intern(), PostUpdate.intern(), Last.intern(), screens]
    {
        app.edit_schedule(label, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
}
