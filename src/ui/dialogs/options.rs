//! The options, which work during a game.

use bevy_egui::egui::{Stroke, Ui, vec2};
use hex_core::{Color, Orientation};

use super::{body, title};
use crate::session::Intent;
use crate::settings::{Palette, SCALES, SIDES};
use crate::theme::Theme;
use crate::ui::controls::{
    captioned_row, choice, percent_slider, segments, stepper, stepper_showing, switch,
};
use crate::ui::layout::take_right;
use crate::ui::style::{CONTROL, GAP};
use crate::ui::widgets::Button;
use crate::ui::{Game, Shown, icons};
use crate::words::{color_name, tr};

pub fn draw(ui: &mut Ui, game: &mut Game, shown: Shown) {
    title(ui, game, &if matches!(shown, Shown::Home) { tr!("home.settings") } else { tr!("options.title") });
    body(ui, 0.0, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        choice(
            ui,
            &tr!("options.theme"),
            &mut game.settings.light_theme,
            &[(false, tr!("options.dark")), (true, tr!("options.light"))],
        );
        palette(ui, game);
        orientation(ui, game);
        ui.add_space(GAP);

        let preset = game.in_progress().map_or(game.settings.new_game.preset, |session| session.table.preset);
        let settings = &mut *game.settings;
        switch(ui, &tr!("options.color-blind"), "", &mut settings.color_blind);
        let usual = preset.confirms_moves() || ui.input(|input| input.has_touch_screen());
        let mut confirms = settings.confirm_moves.unwrap_or(usual);
        if switch(ui, &tr!("options.confirm"), "", &mut confirms) {
            settings.confirm_moves = Some(confirms).filter(|&confirms| confirms != usual);
            game.intents.push(Intent::Cancel);
        }
        switch(ui, &tr!("options.numbers"), "", &mut settings.move_numbers);
        switch(ui, &tr!("options.shading"), "", &mut settings.cell_shading);
        switch(ui, &tr!("options.reduced-motion"), "", &mut settings.reduced_motion);
        let mut sounds = !settings.muted;
        switch(ui, &tr!("options.sound"), "", &mut sounds);
        settings.muted = !sounds;
        percent_slider(ui, &tr!("options.volume"), &mut settings.volume);

        if matches!(shown, Shown::Home | Shown::Play(_)) {
            board_size(ui, game);
        }
        let (tens, percent) = (SCALES.start() / 10..=SCALES.end() / 10, game.settings.scale);
        let scale = stepper_showing(
            ui,
            &tr!("options.scale"),
            "",
            percent / 10,
            tens,
            &tr!("chance.percent", number = percent),
        );
        game.settings.scale = scale.map_or(percent, |tens| 10 * tens);
    });
}

fn board_size(ui: &mut Ui, game: &mut Game) {
    let side = game
        .in_progress()
        .map_or(game.settings.new_game.side, |session| session.game().position().size().width() as u8);
    if let Some(side) = stepper(ui, &tr!("options.size"), &tr!("options.size-detail"), side, SIDES) {
        game.intents.push(Intent::Resize(side));
    }
}

/// Each palette shows as its two stones.
fn palette(ui: &mut Ui, game: &mut Game) {
    let caption = tr!("options.palette");
    let rect = captioned_row(ui, &caption);
    let palettes = [Palette::BlueVermilion, Palette::RedBlue, Palette::BlackWhite];
    let name = |palette| {
        tr!(
            "options.pair",
            first = color_name(Color::Black, palette),
            second = color_name(Color::White, palette)
        )
    };
    let options: Vec<_> = [(None, tr!("options.auto"))]
        .into_iter()
        .chain(palettes.map(|palette| (Some(palette), name(palette))))
        .collect();
    let theme = *game.theme;
    segments(ui, rect, &caption, &mut game.settings.palette, &options, |option, rect| {
        let stones = option.map(|palette| Theme::stones_of(palette, theme.is_dark));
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

fn orientation(ui: &mut Ui, game: &mut Game) {
    let caption = tr!("options.orientation");
    let mut rect = captioned_row(ui, &caption);
    let [mirror, right, left] = [(); 3].map(|()| take_right(&mut rect, CONTROL));
    let mut chosen = game.settings.orientation;
    segments(ui, rect, &caption, &mut chosen, &[(None, tr!("options.fit"))], |_, _| false);
    let Orientation { turns, mirrored } = chosen.unwrap_or(game.frame.orientation);
    let steps = [
        (
            tr!("options.turn-left"),
            icons::TURN_LEFT,
            left,
            Orientation { turns: (turns + 11) % 12, mirrored },
        ),
        (
            tr!("options.turn-right"),
            icons::TURN_RIGHT,
            right,
            Orientation { turns: (turns + 1) % 12, mirrored },
        ),
        (
            tr!("options.mirror"),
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
    game.settings.orientation = chosen;
}
