//! The switches for what the coach draws, each with its key.

use bevy_egui::egui::{Ui, vec2};
use hex_coach::Survey;
use hex_core::Color;
use hex_library::Overlays;

use super::CoachUi;
use crate::base::text::tr;
use crate::base::words::color_name;
use crate::kit::cards::note;
use crate::kit::controls::chip;

/// Returns the switches as they are afterwards.
pub fn overlay_switches(ui: &mut Ui, coach_ui: &CoachUi, mut overlays: Overlays) -> Overlays {
    let survey = coach_ui.coach.survey();
    let palette = coach_ui.theme.palette;
    let route = |color| survey.and_then(|survey| survey.routes[color].as_ref());
    let [black, white] = Color::BOTH.map(|color| color_name(color, palette));
    let needs = Color::BOTH.map(|color| route(color).map_or("–".into(), |route| route.needs.to_string()));
    let thin = Color::BOTH
        .map(|color| route(color).and_then(|route| route.thinnest).map_or(tr!("overlay-none"), String::from));
    let must_play = match survey.and_then(|survey: &Survey| survey.must_play) {
        None => tr!("overlay-must-play-none"),
        Some(region) if region.is_empty() => tr!("overlay-must-play-late"),
        Some(_) => tr!("overlay-must-play-key"),
    };
    let mut switches = [
        (&mut overlays.links, tr!("overlay-links"), tr!("overlay-links-key")),
        (
            &mut overlays.routes,
            tr!("overlay-routes"),
            tr!("overlay-routes-key", black = black, white = white, one = needs[0], two = needs[1]),
        ),
        (&mut overlays.must_play, tr!("overlay-must-play"), must_play),
        (
            &mut overlays.thinnest,
            tr!("overlay-thinnest"),
            tr!("overlay-thinnest-key", black = black, white = white, one = thin[0], two = thin[1]),
        ),
        (&mut overlays.dead, tr!("overlay-dead"), tr!("overlay-dead-key")),
    ];
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        for (is_on, label, _) in &mut switches {
            **is_on ^= chip(ui, label, **is_on);
        }
    });
    ui.spacing_mut().item_spacing.y = 2.0;
    for (is_on, _, key) in switches {
        if *is_on {
            note(ui, key);
        }
    }
    overlays
}
