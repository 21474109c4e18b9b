//! The choices for a new game.

use bevy_egui::egui::Ui;
use hex_core::Swap;
use hex_engine::{EvaluatorKind, Level};
use hex_table::Clock;

use crate::base::dialogs::NewGameForm;
use crate::base::navigation::Go;
use crate::base::settings::{
    First, HANDICAPS, LONGEST_NAME, MATCH_LENGTHS, NewGame, Opponent, Preset, SIDES,
};
use crate::base::text::tr;
use crate::base::words::preset_name;
use crate::kit::controls::{captioned_row, choice, stepper, stepper_showing, switch, text_field};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::columns;
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP};
use crate::kit::widgets::Button;

pub fn draw(mut shell: Shell) {
    if let Some(NewGameForm(draft)) = shell.dialog.claim() {
        let width = if shell.form.window.width() >= 808.0 { 760.0 } else { 420.0 };
        shell.modal(Placement::Middle(width), |ui, shell| draw_form(ui, shell, draft));
    }
}

fn draw_form(ui: &mut Ui, shell: &mut Shell, mut draft: NewGame) {
    shell.title(ui, &tr!("new-title"));
    dialog_body(ui, CONTROL + 2.0 * GAP, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if ui.available_width() < 600.0 {
            players(ui, &mut draft);
            handicap(ui, &mut draft);
            rules(ui, &mut draft);
            clock(ui, &mut draft);
            return;
        }
        ui.spacing_mut().item_spacing.x = 32.0;
        ui.columns_const(|[left, right]| {
            players(left, &mut draft);
            handicap(left, &mut draft);
            rules(right, &mut draft);
            clock(right, &mut draft);
        });
    });
    ui.add_space(GAP);
    if Button::new(tr!("button-start")).main().show(ui) {
        shell.act(Go::NewGame(draft));
    } else {
        shell.dialog.update(NewGameForm(draft));
    }
}

fn level_detail(level: Level) -> String {
    match level.number() {
        1 => tr!("level-first"),
        2 | 3 => tr!("level-gentle"),
        4 | 5 => tr!("level-casual"),
        6 | 7 => tr!("level-sharp"),
        8 | 9 => tr!("level-hard"),
        _ => tr!("level-top"),
    }
}

fn choose_level(ui: &mut Ui, label: &str, level: &mut Level) {
    let number = stepper(ui, label, &level_detail(*level), level.number(), 1..=Level::TOP.number());
    *level = number.and_then(|number| Level::new(number).ok()).unwrap_or(*level);
}

fn players(ui: &mut Ui, draft: &mut NewGame) {
    let opponents = [
        (Opponent::Ai, tr!("new-computer")),
        (Opponent::Human, tr!("new-friend")),
        (Opponent::Watch, tr!("new-watch")),
    ];
    choice(ui, &tr!("new-opponent"), &mut draft.opponent, &opponents);
    if draft.opponent == Opponent::Watch {
        choose_level(ui, &tr!("new-watched-level"), &mut draft.watched_level);
    }
    if draft.opponent != Opponent::Human {
        choose_level(ui, &tr!("new-level"), &mut draft.level);
        let styles =
            [(EvaluatorKind::Network, tr!("new-network")), (EvaluatorKind::Distance, tr!("new-distance"))];
        choice(ui, &tr!("new-evaluator"), &mut draft.evaluator, &styles);
    }
    let placeholders = match draft.opponent {
        Opponent::Watch => return,
        Opponent::Ai => vec![tr!("name-you")],
        Opponent::Human => vec![tr!("name-player", number = 1), tr!("name-player", number = 2)],
    };
    let names = captioned_row(ui, &if placeholders.len() == 1 { tr!("new-name") } else { tr!("new-names") });
    for ((placeholder, name), rect) in
        placeholders.iter().zip(&mut draft.names).zip(columns(names, placeholders.len(), GAP))
    {
        text_field(ui, rect, placeholder, name, LONGEST_NAME);
    }
    let distinct = draft.names[0].trim() != draft.names[1].trim();
    let name = |seat: usize| match (placeholders.get(seat), draft.names[seat].trim()) {
        (None, _) => tr!("new-computer"),
        (Some(_), typed) if distinct && !typed.is_empty() => typed.to_owned(),
        (Some(placeholder), _) => placeholder.clone(),
    };
    let openers = [(First::Me, name(0)), (First::Opponent, name(1)), (First::Random, tr!("new-random"))];
    choice(ui, &tr!("new-first"), &mut draft.first, &openers);
    switch(ui, &tr!("new-training"), &tr!("new-training-detail"), &mut draft.training);
    if !draft.training {
        switch(ui, &tr!("new-strict"), &tr!("new-strict-detail"), &mut draft.strict);
    }
}

fn clock(ui: &mut Ui, draft: &mut NewGame) {
    const MINUTES: [u8; 11] = [1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60];
    const INCREMENTS: [u8; 8] = [0, 1, 2, 3, 5, 10, 20, 30];
    let mut has_clock = draft.clock.is_some();
    switch(ui, &tr!("new-clock"), "", &mut has_clock);
    draft.clock = has_clock.then(|| draft.clock.unwrap_or(Clock { minutes: 5, increment: 5 }));
    let Some(Clock { minutes, increment }) = &mut draft.clock else { return };
    let kind = if *increment == 0 { tr!("new-sudden-death") } else { tr!("new-fischer") };
    for (label, detail, value, steps) in [
        (tr!("new-minutes"), String::new(), minutes, &MINUTES[..]),
        (tr!("new-increment"), kind, increment, &INCREMENTS),
    ] {
        let last = steps.len() as u8 - 1;
        let place = last.min(steps.partition_point(|step| step < value) as u8);
        *value = stepper_showing(ui, &label, &detail, place, 0..=last, &value.to_string())
            .map_or(*value, |place| steps[usize::from(place)]);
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
    let sides: Vec<_> =
        preset.sides_offered_first(draft.training).iter().map(|&side| (side, side.to_string())).collect();
    choice(ui, &tr!("new-board"), &mut draft.side, &sides);
    let detail = tr!("new-any-size-detail", least = SIDES.start(), most = SIDES.end());
    draft.side = stepper(ui, &tr!("new-any-size"), &detail, draft.side, SIDES).unwrap_or(draft.side);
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
