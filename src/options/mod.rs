//! The options, which work during a game.

mod board_size;

use bevy::prelude::{App, IntoScheduleConfigs, Query, Res, ResMut, State, Update, resource_exists};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Stroke, StrokeKind, Ui, vec2};
use board_size::{OldGame, offer_old_game, return_to_old_game, withdraw_offer};
use hex_core::{Color, Orientation};
use hex_library::{BoardStyle, LibraryGame, Material, Palette, SCALES};

use crate::base::alerts::{self, AskForNotifications};
use crate::base::day_words::material_name;
use crate::base::dialogs::{Options, ProgramList};
use crate::base::language::{LANGUAGES, Language};
use crate::base::navigation::{Go, OpenForm};
use crate::base::screens::Screen;
use crate::base::step::Step;
use crate::base::text::tr;
use crate::base::theme::{Surface, Theme};
use crate::base::words::color_name;
use crate::board::Frame;
use crate::kit::button::Button;
use crate::kit::cards::note;
use crate::kit::controls::{
    captioned_row, choice, percent_slider, segments, stepper_showing, switch, text_field,
};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::take_right;
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP, display, largest_scale, strong, theme};
use crate::kit::widgets::{paragraph, text};
use crate::kit::{Layer, icons};
use crate::library::{Library, ShownGame};
use crate::session::Intent;

pub fn plugin(app: &mut App) {
    let has_old_game = resource_exists::<OldGame>;
    app.add_systems(Update, (offer_old_game, return_to_old_game.run_if(has_old_game)).in_set(Step::Pick))
        .add_systems(Update, withdraw_offer.in_set(Step::React).run_if(has_old_game))
        .add_systems(EguiPrimaryContextPass, (draw, draw_languages).in_set(Layer::Dialogs));
}

fn draw(
    mut shell: Shell,
    screen: Res<State<Screen>>,
    frame: Res<Frame>,
    shown: Query<&ShownGame>,
    library: Res<Library>,
) {
    let Some(Options) = shell.dialog.claim() else { return };
    let placement = match **screen {
        Screen::Home if shell.viewport.is_landscape => Placement::Left,
        _ if shell.viewport.is_landscape => Placement::Panel,
        _ => Placement::Bottom,
    };
    let in_a_room = shown.iter().find(|game| game.stored_id().is_none()).and_then(|game| library.game(game));
    let game = in_a_room.or(library.current_game());
    shell.modal(placement, |ui, shell| draw_options(ui, shell, **screen, game, frame.orientation));
}

fn draw_options(
    ui: &mut Ui,
    shell: &mut Shell,
    screen: Screen,
    game: Option<&LibraryGame>,
    shown: Orientation,
) {
    shell.title(ui, &tr!("options-title"));
    dialog_body(ui, 0.0, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        language(ui, shell);
        look(ui, shell, shown);
        section(ui, tr!("options-section-sound"));
        sound(ui, &mut shell.settings);
        section(ui, tr!("options-section-play"));
        play(ui, shell, game);
        notifications(ui, shell);
        let is_remote = game.is_some_and(|game| game.table().is_remote());
        if matches!(screen, Screen::Home | Screen::Game | Screen::Replay) && !is_remote {
            ui.add_space(GAP);
            board_size::draw(ui, shell, game);
        }
        ui.add_space(GAP);
        shell.offer_in(ui, vec![(Button::new(tr!("backup-menu")), OpenForm::Backup.into())]);
        if cfg!(not(target_family = "wasm")) && Button::new(tr!("programs-menu")).show(ui) {
            shell.open(ProgramList);
        }
        if screen == Screen::Home {
            server(ui, &mut shell.settings.server);
        }
    });
}

fn section(ui: &mut Ui, title: String) {
    ui.add_space(2.0 * GAP);
    paragraph(ui, title, display(18.0), theme(ui).text);
}

fn look(ui: &mut Ui, shell: &mut Shell, shown: Orientation) {
    board_style(ui, shell);
    let themes = [(false, tr!("options-dark")), (true, tr!("options-light"))];
    choice(ui, &tr!("options-theme"), &mut shell.settings.light_theme, &themes);
    palette(ui, shell);
    orientation(ui, shell, shown);
    ui.add_space(GAP);
    let settings = &mut shell.settings.values;
    interface_size(ui, &mut settings.scale);
    switch(ui, &tr!("options-color-blind"), "", &mut settings.color_blind);
    switch(ui, &tr!("options-numbers"), "", &mut settings.move_numbers);
    switch(ui, &tr!("options-shading"), "", &mut settings.cell_shading);
    switch(ui, &tr!("options-reduced-motion"), "", &mut settings.reduced_motion);
    if cfg!(not(target_family = "wasm")) {
        switch(ui, &tr!("menu-full-screen"), "", &mut settings.window.is_full_screen);
    }
}

/// Shows the size that is in force, and offers no more than the window can hold.
fn interface_size(ui: &mut Ui, percent: &mut u8) {
    let largest = largest_scale(ui.ctx()).clamp(*SCALES.start(), *SCALES.end());
    let sizes: Vec<_> = (*SCALES.start()..largest).step_by(10).chain([largest]).collect();
    let in_force = largest.min(*percent);
    let step = sizes.partition_point(|&size| size < in_force) as u8;
    let is_limited = in_force == largest && largest < *SCALES.end();
    let detail = if is_limited { tr!("options-scale-largest") } else { String::new() };
    let shown = tr!("chance-percent", number = in_force);
    let steps = 0..=sizes.len() as u8 - 1;
    if let Some(step) = stepper_showing(ui, &tr!("options-scale"), &detail, step, steps, &shown) {
        *percent = sizes[usize::from(step)];
    }
}

fn sound(ui: &mut Ui, settings: &mut hex_library::Settings) {
    let mut sounds = !settings.muted;
    switch(ui, &tr!("options-sound"), "", &mut sounds);
    settings.muted = !sounds;
    switch(ui, &tr!("options-ambience"), &tr!("options-ambience-detail"), &mut settings.ambience);
    percent_slider(ui, &tr!("options-volume"), &mut settings.volume);
    if cfg!(target_family = "wasm") && ui.input(|input| input.has_touch_screen()) {
        switch(ui, &tr!("options-vibration"), "", &mut settings.vibration);
    }
}

fn play(ui: &mut Ui, shell: &mut Shell, game: Option<&LibraryGame>) {
    let preset = game.map_or(shell.settings.new_game.preset, |game| game.info.preset);
    let usual = preset.confirms_moves() || ui.input(|input| input.has_touch_screen());
    let mut confirms = shell.settings.confirm_moves.unwrap_or(usual);
    if switch(ui, &tr!("options-confirm"), "", &mut confirms) {
        shell.settings.confirm_moves = (confirms != usual).then_some(confirms);
        shell.send(Intent::Cancel);
    }
    let settings = &mut shell.settings.values;
    switch(ui, &tr!("options-remarks"), "", &mut settings.remarks);
    switch(ui, &tr!("options-all-terms"), &tr!("options-all-terms-detail"), &mut settings.all_terms);
    let mut asks = !settings.accepts_cost_of_help;
    switch(ui, &tr!("options-ask-star"), "", &mut asks);
    settings.accepts_cost_of_help = !asks;
    switch(ui, &tr!("options-face-to-face"), &tr!("options-face-to-face-detail"), &mut settings.face_to_face);
}

fn notifications(ui: &mut Ui, shell: &mut Shell) {
    let usual =
        if cfg!(target_family = "wasm") { tr!("notifications-web") } else { tr!("notifications-desktop") };
    let obstacle = alerts::obstacle();
    let mut is_on = alerts::are_on(&shell.settings);
    if switch(ui, &tr!("notifications-switch"), obstacle.as_ref().unwrap_or(&usual), &mut is_on) {
        if is_on {
            shell.send(AskForNotifications);
        } else {
            shell.settings.notifies = false;
        }
    }
}

#[derive(Clone)]
struct LanguageList;

/// Its icon shows the way to someone who cannot read the rest.
fn language(ui: &mut Ui, shell: &mut Shell) {
    let label = tr!("control-value", name = tr!("language-title"), value = tr!("language-name"));
    if Button::new(label).with_icon(icons::LANGUAGES).show(ui) {
        shell.open(LanguageList);
    }
}

fn draw_languages(mut shell: Shell, mut language: ResMut<Language>) {
    let Some(LanguageList) = shell.dialog.claim() else { return };
    shell.modal(Placement::QUESTION, |ui, shell| {
        shell.title(ui, &tr!("language-title"));
        dialog_body(ui, 0.0, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let named = LANGUAGES.iter().map(|&(code, name)| (Some(code), name.into()));
            for (code, name) in [(None, tr!("language-automatic"))].into_iter().chain(named) {
                if Button::new(name).lit(shell.settings.language.as_deref() == code).show(ui) {
                    shell.settings.language = code.map(String::from);
                    language.failed = None;
                    shell.open(Options);
                }
            }
            ui.add_space(GAP);
            note(ui, tr!("language-note"));
        });
    });
}

fn server(ui: &mut Ui, typed: &mut String) {
    let rect = captioned_row(ui, &tr!("options-server"));
    text_field(ui, rect, &tr!("options-server-field"), typed, 200);
    if !typed.trim().is_empty() && typed.parse::<hex_online::ServerAddress>().is_err() {
        note(ui, tr!("options-server-bad"));
    }
}

/// Each style shows as a piece of its material.
fn board_style(ui: &mut Ui, shell: &mut Shell) {
    let caption = tr!("options-board");
    let is_dark = shell.theme.is_dark;
    let name = |style| material_name(Material::Board(style));
    let rect = captioned_row(ui, &caption);
    let options = BoardStyle::FREE.map(|style| (style, name(style)));
    let mut chosen = shell.theme.board.style;
    let is_pressed = segments(ui, rect, &caption, &mut chosen, &options, |style, rect| {
        let surface = Surface::of(style, is_dark, false);
        ui.painter().rect(rect.shrink(7.0), 6.0, surface.face, (1.0, surface.line), StrokeKind::Inside);
        text(ui, rect.shrink(7.0), Align2::CENTER_CENTER, &name(style), strong(13.0), surface.ink);
        true
    });
    if is_pressed {
        shell.settings.board_style = chosen;
    }
    ui.add_space(2.0);
    shell.offer_in(
        ui,
        vec![(Button::new(tr!("collection-more")).with_icon(icons::BETTER), Go::Collection.into())],
    );
}

/// Each palette shows as its two stones.
fn palette(ui: &mut Ui, shell: &mut Shell) {
    let caption = tr!("options-palette");
    let rect = captioned_row(ui, &caption);
    let palettes = [Palette::BlueVermilion, Palette::RedBlue, Palette::BlackWhite];
    let name = |palette| {
        tr!(
            "options-pair",
            first = color_name(Color::Black, palette),
            second = color_name(Color::White, palette)
        )
    };
    let options: Vec<_> = [(None, tr!("options-auto"))]
        .into_iter()
        .chain(palettes.map(|palette| (Some(palette), name(palette))))
        .collect();
    let theme = theme(ui);
    segments(ui, rect, &caption, &mut shell.settings.palette, &options, |option, rect| {
        let stones = option.map(|palette| Theme::stones_of(palette, theme.board.is_dark));
        for (color, shift) in
            stones.iter().flat_map(|stones| [(stones[Color::Black], -10.0), (stones[Color::White], 10.0)])
        {
            ui.painter().circle(
                rect.center() + vec2(shift, 0.0),
                8.5,
                color,
                Stroke::new(1.0, theme.muted.gamma_multiply(0.5)),
            );
        }
        stones.is_some()
    });
}

fn orientation(ui: &mut Ui, shell: &mut Shell, shown: Orientation) {
    let caption = tr!("options-orientation");
    let mut rect = captioned_row(ui, &caption);
    let [mirror, right, left] = [(); 3].map(|()| take_right(&mut rect, CONTROL));
    let mut chosen = shell.settings.orientation;
    segments(ui, rect, &caption, &mut chosen, &[(None, tr!("options-fit"))], |_, _| false);
    let Orientation { turns, mirrored } = chosen.unwrap_or(shown);
    let steps = [
        (
            tr!("options-turn-left"),
            icons::TURN_LEFT,
            left,
            Orientation { turns: (turns + 11) % 12, mirrored },
        ),
        (
            tr!("options-turn-right"),
            icons::TURN_RIGHT,
            right,
            Orientation { turns: (turns + 1) % 12, mirrored },
        ),
        (
            tr!("options-mirror"),
            icons::MIRROR,
            mirror,
            Orientation { turns: (12 - turns) % 12, mirrored: !mirrored },
        ),
    ];
    for (label, icon, rect, turned) in steps {
        if Button::new(label).icon(icon).at(ui, rect) {
            chosen = Some(turned);
        }
    }
    shell.settings.orientation = chosen;
}
