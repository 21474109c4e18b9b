//! `bevy_egui`, and what it takes to make it sleep.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPreUpdateSet, EguiZoomFactor,
    PrimaryEguiContext, egui,
};

use crate::base::pace::Pace;
use crate::kit::Egui;

pub fn plugin(app: &mut App) {
    let before_the_pass = (share_context, drop_unchanged_modifiers, follow_resize)
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
    app.add_plugins(EguiPlugin::default())
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .add_systems(PreUpdate, before_the_pass);
}

fn share_context(mut commands: Commands, mut context: Single<&mut EguiContext, Added<PrimaryEguiContext>>) {
    commands.insert_resource(Egui::new(context.get_mut().clone()));
}

/// `bevy_egui` reports the modifier keys every frame, and egui redraws after every report.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, *now) != *now,
        _ => true,
    });
}

/// egui learns a new scale a frame late, and the app must not sleep before that.
fn follow_resize(
    egui: Single<(&EguiInput, &EguiZoomFactor)>,
    window: Single<&Window>,
    mut pace: ResMut<Pace>,
) {
    let (input, zoom) = *egui;
    let size = window.size() / zoom.zoom_factor;
    let lags = |rect: egui::Rect| !size.abs_diff_eq(Vec2::new(rect.width(), rect.height()), 2.0);
    if size.min_element() >= 1.0 && input.screen_rect.is_some_and(lags) {
        pace.animate();
    }
}
