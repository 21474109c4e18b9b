//! The choices for a new game that are folded away.

use bevy_egui::egui::Ui;
use hex_core::Swap;
use hex_engine::EvaluatorKind;
use hex_library::{First, HANDICAPS, LONGEST_NAME, MATCH_LENGTHS, NewGame, Opponent, Preset, Progress};
use hex_table::Seat;

use super::NewGameForm;
use crate::base::text::tr;
use crate::base::words::preset_name;
use crate::kit::clock_picker::choose_clock_or_none;
use crate::kit::controls::{captioned_row, choice, stepper, switch, text_field};
use crate::library::seat_name;

/// In two columns where there is room.
pub fn draw(ui: &mut Ui, form: &mut NewGameForm, progress: &Progress) {
    let draft = &mut form.draft;
    let first = |ui: &mut Ui, draft: &mut NewGame| {
        if form.is_invitation {
            friends(ui, draft, !form.prefers_links)
        } else {
            players(ui, draft, progress)
        }
    };
    let others = |ui: &mut Ui, draft: &mut NewGame| {
        rules(ui, draft);
        if !form.is_invitation {
            choose_clock_or_none(ui, &mut draft.clock, false);
        }
        handicap(ui, draft);
    };
    if ui.available_width() < 600.0 {
        first(ui, draft);
        return others(ui, draft);
    }
    ui.spacing_mut().item_spacing.x = 32.0;
    ui.columns_const(|[left, right]| {
        first(left, draft);
        others(right, draft);
    });
}

fn friends(ui: &mut Ui, draft: &mut NewGame, has_server: bool) {
    if has_server {
        choose_clock_or_none(ui, &mut draft.clock, true);
    }
    let openers = [
        (First::Me, tr!("name-you")),
        (First::Opponent, tr!("name-friend")),
        (First::Random, tr!("new-random")),
    ];
    choice(ui, &tr!("new-first"), &mut draft.first, &openers);
    // Training has no matches, and its switch is not here.
    draft.training = false;
}

fn players(ui: &mut Ui, draft: &mut NewGame, progress: &Progress) {
    if draft.opponent != Opponent::Watch {
        people(ui, draft, progress);
    }
    if draft.opponent != Opponent::Human && !super::programs::replaces_the_rival(draft) {
        let styles =
            [(EvaluatorKind::Network, tr!("new-network")), (EvaluatorKind::Distance, tr!("new-distance"))];
        choice(ui, &tr!("new-evaluator"), &mut draft.evaluator, &styles);
    }
}

fn people(ui: &mut Ui, draft: &mut NewGame, progress: &Progress) {
    let is_alone = draft.opponent == Opponent::Ai;
    if is_alone {
        let rect = captioned_row(ui, &tr!("new-name"));
        text_field(ui, rect, &tr!("name-you"), &mut draft.names[0], LONGEST_NAME);
    }
    let [mut one, mut two] = Seat::BOTH.map(|seat| seat_name(draft, seat, progress));
    if is_alone {
        let typed = draft.names[0].trim();
        one = if typed.is_empty() { tr!("name-you") } else { typed.into() };
        two = tr!("new-computer");
    } else if one == two {
        one = tr!("name-player", number = 1_usize);
        two = tr!("name-player", number = 2_usize);
    }
    let openers =
        [(First::Me, one.clone()), (First::Opponent, two.clone()), (First::Random, tr!("new-random"))];
    choice(ui, &tr!("new-first"), &mut draft.first, &openers);
    switch(ui, &tr!("new-training"), &tr!("new-training-detail"), &mut draft.training);
    if !draft.training {
        switch(ui, &tr!("new-strict"), &tr!("new-strict-detail"), &mut draft.strict);
    }
    if !is_alone && !draft.terms().strict {
        let seats = [(None, tr!("new-helped-both")), (Some(Seat::One), one), (Some(Seat::Two), two)];
        choice(ui, &tr!("new-helped"), &mut draft.helped, &seats);
    }
}

fn rules(ui: &mut Ui, draft: &mut NewGame) {
    let mut preset = draft.preset;
    if choice(
        ui,
        &tr!("new-rules"),
        &mut preset,
        &[Preset::Classic, Preset::Arena].map(|preset| (preset, preset_name(preset))),
    ) {
        draft.choose_preset(preset);
    }
    let swaps = [
        (Some(Swap::Sides), tr!("new-swap-sides")),
        (Some(Swap::Pieces), tr!("new-swap-pieces")),
        (None, tr!("new-no-swap")),
    ];
    choice(ui, &tr!("new-swap"), &mut draft.rules.swap, &swaps);
    switch(ui, &tr!("new-pass"), "", &mut draft.rules.pass);
    if !draft.training {
        choice(
            ui,
            &tr!("new-match"),
            &mut draft.best_of,
            &MATCH_LENGTHS.map(|games| (games, games.to_string())),
        );
    }
}

fn handicap(ui: &mut Ui, draft: &mut NewGame) {
    let handicap = stepper(ui, &tr!("new-handicap"), &tr!("new-handicap-detail"), draft.handicap, HANDICAPS);
    draft.handicap = handicap.unwrap_or(draft.handicap);
}
