//! The switches for what the coach draws, each with its key.

use bevy_egui::egui::{Ui, vec2};
use hex_coach::Survey;
use hex_core::Color;
use hex_library::{Overlays, Palette};

use super::CoachUi;
use crate::base::text::tr;
use crate::base::words::color_name;
use crate::kit::cards::note;
use crate::kit::controls::chip;

/// What each overlay's signs mean, in the order of the switches. None for one that draws nothing.
fn keys(survey: &Survey, palette: Palette) -> [Option<String>; 5] {
    let route = |color| survey.routes[color].as_ref();
    let [black, white] = Color::BOTH.map(|color| color_name(color, palette));
    let needs = Color::BOTH.map(|color| route(color).map(|route| route.needs.to_string()));
    let routes = needs.iter().any(Option::is_some).then(|| {
        let [one, two] = needs.map(|needs| needs.unwrap_or("–".into()));
        tr!("overlay-routes-key", black = black, white = white, one = one, two = two)
    });
    let cells = Color::BOTH.map(|color| route(color).and_then(|route| route.thinnest));
    let thinnest = cells.iter().any(Option::is_some).then(|| {
        let [one, two] = cells.map(|cell| cell.map_or(tr!("overlay-none"), String::from));
        tr!("overlay-thinnest-key", black = black, white = white, one = one, two = two)
    });
    let must_play = match survey.must_play {
        None => tr!("overlay-must-play-none"),
        Some(region) if region.is_empty() => tr!("overlay-must-play-late"),
        Some(_) => tr!("overlay-must-play-key"),
    };
    [
        (!survey.links.is_empty()).then(|| tr!("overlay-links-key")),
        routes,
        Some(must_play),
        thinnest,
        (!survey.dead.is_empty()).then(|| tr!("overlay-dead-key")),
    ]
}

/// Returns the switches as they are afterwards.
pub fn overlay_switches(ui: &mut Ui, coach_ui: &CoachUi, mut overlays: Overlays) -> Overlays {
    let mut switches = [
        (&mut overlays.links, tr!("overlay-links")),
        (&mut overlays.routes, tr!("overlay-routes")),
        (&mut overlays.must_play, tr!("overlay-must-play")),
        (&mut overlays.thinnest, tr!("overlay-thinnest")),
        (&mut overlays.dead, tr!("overlay-dead")),
    ];
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        for (is_on, label) in &mut switches {
            **is_on ^= chip(ui, label, **is_on);
        }
    });
    ui.spacing_mut().item_spacing.y = 2.0;
    let Some(survey) = coach_ui.coach.survey() else { return overlays };
    for ((is_on, label), key) in switches.into_iter().zip(keys(survey, coach_ui.theme.palette)) {
        if *is_on {
            note(ui, key.unwrap_or_else(|| tr!("overlay-empty", name = label)));
        }
    }
    overlays
}

#[cfg(test)]
mod tests {
    use hex_coach::Moment;

    use super::*;

    #[test]
    fn only_an_overlay_that_draws_something_has_a_key() {
        let has_keys = |link: &str| {
            let tree = hex_records::read(link.as_bytes(), None).unwrap().tree;
            let [links, routes, _, _, dead] =
                keys(&Survey::of(&Moment::at(&tree, tree.end(), None)), Palette::RedBlue);
            [links, routes, dead].map(|key| key.is_some())
        };
        assert_eq!(has_keys("#9,"), [false, true, false]);
        assert_eq!(has_keys("#9,e4a5d6")[..2], [true, true]);
        assert_eq!(has_keys("#2,a1b1a2"), [false; 3]);
    }
}
