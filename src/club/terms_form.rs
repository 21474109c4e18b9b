//! Choosing the terms of a club's games.

use bevy_egui::egui::Ui;
use hex_core::Rules;
use hex_online::club::ClubTerms;

use super::wording::rules_words;
use crate::base::text::tr;
use crate::kit::clock_picker::choose_clock;
use crate::kit::controls::{choice, stepper, switch};

pub fn draw(ui: &mut Ui, terms: &mut ClubTerms, may_be_rated: bool) {
    terms.size = stepper(ui, &tr!("new-board"), "", terms.size, hex_library::SIDES).unwrap_or(terms.size);
    choose_clock(ui, &mut terms.clock, true);
    let rules =
        [Rules::CLASSIC, Rules::ARENA, Rules::new(None, false)].map(|rules| (rules, rules_words(rules)));
    choice(ui, &tr!("new-rules"), &mut terms.rules, &rules);
    if may_be_rated {
        switch(ui, &tr!("club-rated"), &tr!("club-rated-detail"), &mut terms.rated);
    }
}
