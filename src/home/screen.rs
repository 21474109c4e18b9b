//! The first screen: one main action, what waits for the player, and the ways to all else.

use bevy::prelude::{AppExit, Query, Res, Single, With};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::demo::Demo;
use super::starts::quick_start;
use super::waiting::{Row, Waiting, daily_puzzle};
use crate::base::dialogs::{About, Options};
use crate::base::navigation::Go;
use crate::base::settings::Opponent;
use crate::base::text::tr;
use crate::base::trail::Active;
use crate::kit::button::Button;
use crate::kit::form::Places;
use crate::kit::icons;
use crate::kit::layout::{centered, take_bottom, take_left, take_right, take_top};
use crate::kit::page::list_row;
use crate::kit::shell::{Effect, Shell};
use crate::kit::stage::draw_more;
use crate::kit::style::{CONTROL, GAP, TOOL, display, regular, theme};
use crate::kit::thumbnail::thumbnail;
use crate::kit::widgets::text;
use crate::session::Session;
use crate::store::Progress;

const ROW: f32 = 58.0;

pub fn draw(
    _: Single<&Demo, With<Active>>,
    mut shell: Shell,
    sessions: Query<&Session>,
    (progress, waiting): (Res<Progress>, Res<Waiting>),
) {
    let (ui, window) = (&shell.screen("home"), shell.form.window);
    let beside = shell.form.is_landscape && window.width() >= 600.0;
    let is_low = beside && window.height() < 520.0;
    let mut rows = waiting.rows(sessions.iter().find(|session| session.is_in_progress()));
    let is_newcomer = rows.is_empty() && !shell.settings.is_welcomed && progress.is_blank();
    let is_tall = window.height() >= if beside { 640.0 } else { 800.0 };
    let (title_height, main_height) =
        if is_tall { (116.0, 60.0) } else { (if is_low { 72.0 } else { 84.0 }, 52.0) };
    let starts_height = main_height + GAP + CONTROL + 4.0 + if is_newcomer { main_height + GAP } else { 0.0 };
    let spare = window.height() - title_height - starts_height - TOOL - if beside { 100.0 } else { 280.0 };
    rows.truncate(((spare / (ROW + GAP)) as usize).max(2) - 1);
    rows.extend(daily_puzzle(&progress));
    let rows_height = rows.len() as f32 * (ROW + GAP) - GAP;

    let margin = if beside {
        (0.06 * window.width()).min(88.0 + (window.width() - 1280.0).max(0.0) * 0.3)
    } else {
        16.0
    };
    let mut stage = window.shrink2(vec2(margin, 12.0));
    let menu_height = starts_height + GAP + TOOL + if is_low { 0.0 } else { rows_height + 3.0 * GAP };
    let (title, mut column) = if beside {
        let strip = take_left(&mut stage, (0.44 * window.width()).min(360.0));
        let mut column =
            Rect::from_center_size(strip.center(), vec2(strip.width(), title_height + GAP + menu_height));
        (stage.min.x, stage.max.x) = (stage.min.x + 0.4 * margin, stage.max.x + 0.5 * margin);
        (take_top(&mut column, title_height), column)
    } else {
        (take_top(&mut stage, title_height), centered(take_bottom(&mut stage, menu_height), 440.0))
    };

    let theme = theme(ui);
    let align = if beside { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
    let (name, tagline) =
        title.with_max_y(title.bottom() - 0.1 * title_height).split_top_bottom_at_fraction(0.75);
    text(ui, name, align, &tr!("title"), display(0.64 * title_height), theme.text);
    text(ui, tagline, align, &tr!("home-tagline"), regular((title.width() / 21.8).min(15.5)), theme.muted);

    draw_starts(ui, &mut shell, take_top(&mut column, starts_height), main_height, is_newcomer);
    let tools = take_bottom(&mut column, TOOL);
    let list = if is_low {
        centered(take_bottom(&mut stage, rows_height), 360.0)
    } else {
        column.shrink2(vec2(0.0, GAP))
    };
    draw_rows(ui, &mut shell, list, rows);
    shell.tools(
        ui,
        tools,
        vec![
            (Button::tool(tr!("course-title"), icons::BOOK), Go::Course.into()),
            (Button::tool(tr!("puzzles-title"), icons::PUZZLE), Go::Puzzles.into()),
            (Button::tool(tr!("library-title"), icons::LIBRARY), Go::Library.into()),
            (Button::tool(tr!("home-settings"), icons::OPTIONS), Effect::open(Options)),
        ],
    );
    let more = Align2::RIGHT_TOP.align_size_within_rect(vec2(CONTROL, CONTROL), window.shrink(GAP));
    draw_more(ui, &mut shell, more);

    let menu = more.translate(vec2(0.0, CONTROL + GAP)).with_min_x(if beside { tools.left() } else { 0.0 });
    *shell.places = Places {
        toasts: centered(window.shrink(12.0), 520.0),
        corners: vec![more],
        ..Places::new(stage, menu)
    };
    shell.menu(draw_menu);
}

fn draw_starts(ui: &Ui, shell: &mut Shell, mut column: Rect, main_height: f32, is_newcomer: bool) {
    if is_newcomer {
        let mut place = take_top(&mut column, main_height);
        let skip = take_right(&mut place, CONTROL);
        shell.offer(ui, place, vec![(Button::new(tr!("home-guided")).main(), Go::GuidedGame.into())]);
        shell.settings.is_welcomed = Button::new(tr!("home-skip")).icon(icons::CLOSE).quiet().at(ui, skip);
    }
    let (computer, effect) = quick_start(&shell.settings, Opponent::Ai);
    shell.offer(ui, take_top(&mut column, main_height), vec![(computer.main_if(!is_newcomer), effect)]);
    let others = vec![
        quick_start(&shell.settings, Opponent::Human),
        (Button::new(tr!("home-new-game")), shell.new_game_form()),
    ];
    shell.offer(ui, column, others);
}

fn draw_rows(ui: &Ui, shell: &mut Shell, mut list: Rect, rows: Vec<Row>) {
    for Row { name, title, detail, position, go } in rows {
        let rect = take_top(&mut list, ROW);
        if list_row(ui, rect, &name, [&title, &detail], [88.0, GAP]) {
            shell.send(go);
        }
        thumbnail(ui, rect.with_max_x(rect.left() + 88.0).shrink(9.0), &position);
    }
}

fn draw_menu(ui: &mut Ui, shell: &mut Shell) {
    shell.item(ui, tr!("about-title"), true, Effect::open(About));
    if cfg!(not(target_family = "wasm")) {
        let label =
            if shell.settings.window.is_full_screen { tr!("menu-windowed") } else { tr!("menu-full-screen") };
        shell.item(ui, label, true, Effect::set(|settings| settings.window.is_full_screen ^= true));
        shell.item(ui, tr!("menu-quit"), true, AppExit::Success);
    }
}
