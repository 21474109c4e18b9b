//! A new game: the opponent and the size, and the rest one fold away.

mod terms;

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};
use hex_engine::Level;

use crate::base::dialogs::NewGameForm;
use crate::base::navigation::Go;
use crate::base::settings::{LONGEST_NAME, NewGame, Opponent, SIDES};
use crate::base::text::tr;
use crate::base::words::terms_in_brief;
use crate::kit::access::{Role, describe_detail};
use crate::kit::button::Button;
use crate::kit::controls::{captioned_row, segments, stepper, text_field};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::double_click::is_pressed;
use crate::kit::icons;
use crate::kit::layout::{columns, row, take_right};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP, display, regular, strong, theme};
use crate::kit::widgets::{icon, medal, surface_as, text};

pub fn draw(mut shell: Shell) {
    if let Some(form @ NewGameForm { is_unfolded, .. }) = shell.dialog.claim() {
        let (window, is_low) = (shell.form.window, shell.form.is_landscape && !shell.form.is_wide);
        let width = if (is_unfolded || is_low) && window.width() >= 680.0 { 760.0 } else { 460.0 };
        shell.modal(Placement::Middle(width), |ui, shell| draw_form(ui, shell, form));
    }
}

fn draw_form(ui: &mut Ui, shell: &mut Shell, mut form: NewGameForm) {
    shell.title(ui, &tr!("new-title"));
    dialog_body(ui, CONTROL + 2.0 * GAP, |ui| {
        if ui.available_width() < 600.0 {
            choose_opponent(ui, &mut form.draft);
            choose_size(ui, &mut form);
        } else {
            ui.spacing_mut().item_spacing.x = 32.0;
            ui.columns_const(|[left, right]| {
                choose_opponent(left, &mut form.draft);
                choose_size(right, &mut form);
            });
        }
        if form.is_unfolded {
            ui.spacing_mut().item_spacing.y = 4.0;
            terms::draw(ui, &mut form.draft);
        }
    });
    ui.add_space(GAP / 2.0);
    if Button::new(tr!("button-start")).main().show(ui) {
        shell.act(Go::NewGame(form.draft));
    } else {
        shell.dialog.update(form);
    }
}

fn choose_opponent(ui: &mut Ui, draft: &mut NewGame) {
    let opponents = [
        (Opponent::Ai, tr!("new-computer")),
        (Opponent::Human, tr!("new-friend")),
        (Opponent::Watch, tr!("new-watch")),
    ];
    let rect = row(ui, CONTROL);
    segments(ui, rect, &tr!("new-opponent"), &mut draft.opponent, &opponents, |_, _| false);
    if draft.opponent == Opponent::Human {
        let places = columns(captioned_row(ui, &tr!("new-names")), 2, GAP);
        for ((number, name), rect) in (1_usize..).zip(&mut draft.names).zip(places) {
            text_field(ui, rect, &tr!("name-player", number = number), name, LONGEST_NAME);
        }
        return;
    }
    choose_level(ui, &mut draft.level);
    if draft.opponent == Opponent::Watch {
        let (level, levels) = (draft.watched_level, 1..=Level::TOP.number());
        let number = stepper(ui, &tr!("new-watched-level"), &level_detail(level), level.number(), levels);
        draft.watched_level = number.and_then(|number| Level::new(number).ok()).unwrap_or(level);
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

fn choose_level(ui: &mut Ui, chosen: &mut Level) {
    let theme = theme(ui);
    let (upper, lower) = row(ui, 108.0).split_top_bottom_at_fraction(0.5);
    let levels = (1..).map_while(|number| Level::new(number).ok());
    for (level, rect) in levels.zip(columns(upper, 5, 0.0).chain(columns(lower, 5, 0.0))) {
        let (name, is_on) = (tr!("name-level", level = level), level == *chosen);
        if is_pressed(&surface_as(ui, rect, Role::Switch { is_on }, &name, true, Color32::TRANSPARENT), &name)
        {
            *chosen = level;
        }
        let heat = theme
            .muted
            .lerp_to_gamma(theme.accent, f32::from(level.number() - 1) / 9.0)
            .lerp_to_gamma(theme.panel, 0.35);
        let [fill, rim, ink] =
            if is_on { [theme.gold, theme.gold, theme.on_gold] } else { [theme.raised, heat, theme.text] };
        medal(ui, rect.center(), 23.0, fill, rim);
        text(ui, rect, Align2::CENTER_CENTER, &level.to_string(), display(19.0), ink);
    }
    let line = tr!("new-level-line", level = *chosen, detail = level_detail(*chosen));
    let rect = row(ui, 20.0);
    text(ui, rect, Align2::CENTER_CENTER, &line, regular(14.0), theme.muted);
}

fn choose_size(ui: &mut Ui, form: &mut NewGameForm) {
    let (draft, caption) = (&mut form.draft, tr!("new-board"));
    let usual = draft.preset.sides_offered_first(draft.training);
    let mut rect = captioned_row(ui, &caption);
    let other = take_right(&mut rect, CONTROL);
    let sides: Vec<_> = usual.iter().map(|&side| (side, side.to_string())).collect();
    segments(ui, rect, &caption, &mut draft.side, &sides, |_, _| false);
    form.shows_any_size |= !usual.contains(&draft.side);
    form.shows_any_size ^=
        Button::new(tr!("new-other-sizes")).icon(icons::MORE).lit(form.shows_any_size).at(ui, other);
    if form.shows_any_size || !usual.contains(&draft.side) {
        let detail = tr!("new-any-size-detail", least = SIDES.start(), most = SIDES.end());
        draft.side = stepper(ui, &tr!("new-any-size"), &detail, draft.side, SIDES).unwrap_or(draft.side);
    }
    ui.add_space(GAP / 2.0);
    let rect = row(ui, CONTROL + 4.0);
    form.is_unfolded ^= draw_fold(ui, rect, &terms_in_brief(draft), form.is_unfolded);
}

/// Says whether it was pressed.
fn draw_fold(ui: &Ui, mut rect: Rect, summary: &str, is_on: bool) -> bool {
    let (theme, name) = (theme(ui), tr!("new-fold"));
    let response = surface_as(ui, rect, Role::Switch { is_on }, &name, true, theme.raised);
    describe_detail(ui, &response, summary);
    icon(ui, take_right(&mut rect, CONTROL), if is_on { icons::UP } else { icons::DOWN }, theme.text);
    text(
        ui,
        rect.translate(vec2(14.0, 0.0)).shrink2(vec2(0.0, 6.0)),
        Align2::LEFT_CENTER,
        summary,
        strong(14.0),
        theme.text,
    );
    is_pressed(&response, &name)
}
