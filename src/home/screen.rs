//! The first screen: one main action, what waits for the player, and the ways to all else.

use bevy::prelude::{AppExit, Res, Single, With};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_library::Opponent;

use super::demo::Demo;
use super::starts::{invitation, quick_start};
use super::waiting::{HomeRow, Picture, daily_puzzle, game_rows, next_stop, remote_rows};
use crate::base::dialogs::{About, Options};
use crate::base::navigation::{Go, OpenForm};
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::kit::button::Button;
use crate::kit::icons;
use crate::kit::layout::{centered, take_bottom, take_left, take_right, take_top};
use crate::kit::medals::stop_medal;
use crate::kit::page::list_row;
use crate::kit::screen_layout::draw_more;
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::{CONTROL, GAP, TOOL, display, regular, theme};
use crate::kit::thumbnail::thumbnail;
use crate::kit::viewport::Places;
use crate::kit::widgets::text;
use crate::library::{Library, profile_name};
use crate::online::RoomSummaries;

const ROW: f32 = 58.0;

pub fn draw(
    _: Single<&Demo, With<Active>>,
    mut shell: Shell,
    library: Res<Library>,
    summaries: Res<RoomSummaries>,
) {
    let ui = &shell.screen("home");
    let window = shell.viewport.window;
    let beside = shell.viewport.is_landscape && window.width() >= 600.0;
    let is_low = beside && window.height() < 520.0;
    let progress = library.progress();
    let mut rows = game_rows(&library);
    let is_newcomer =
        rows.is_empty() && summaries.0.is_empty() && !shell.settings.is_welcomed && progress.is_blank();
    let is_tall = window.height() >= if beside { 640.0 } else { 800.0 };
    let (title_height, main_height) =
        if is_tall { (116.0, 60.0) } else { (if is_low { 72.0 } else { 84.0 }, 52.0) };
    let extra_rows = [(is_newcomer, main_height + GAP), (is_tall, CONTROL + GAP)];
    let extra_height: f32 = extra_rows.into_iter().filter_map(|(is_there, it)| is_there.then_some(it)).sum();
    let starts_height = main_height + GAP + CONTROL + 4.0 + extra_height;
    let spare = window.height() - title_height - starts_height - TOOL - if beside { 100.0 } else { 280.0 };
    let room = ((spare / (ROW + GAP)) as usize).max(if is_newcomer { 1 } else { 2 });
    let remote = remote_rows(&summaries, room.saturating_sub(1 + rows.len().min(1)).max(1));
    rows.truncate(room.saturating_sub(2 + remote.len()).max(1));
    rows.splice(..0, remote);
    if rows.len() + 1 < room {
        rows.extend(next_stop(library.profile()));
    }
    if rows.len() < room {
        rows.extend(daily_puzzle(library.profile()));
    }
    let rows_height = rows.len() as f32 * (ROW + GAP) - GAP;

    let margin = if beside {
        (0.06 * window.width()).min(88.0 + (window.width() - 1280.0).max(0.0) * 0.3)
    } else {
        16.0
    };
    let mut board_area = window.shrink2(vec2(margin, 12.0));
    let menu_height = starts_height + GAP + TOOL + if is_low { 0.0 } else { rows_height + 3.0 * GAP };
    let (title, mut column) = if beside {
        let strip = take_left(&mut board_area, (0.44 * window.width()).min(360.0));
        let mut column =
            Rect::from_center_size(strip.center(), vec2(strip.width(), title_height + GAP + menu_height));
        board_area.min.x += 0.4 * margin;
        board_area.max.x += 0.5 * margin;
        (take_top(&mut column, title_height), column)
    } else {
        (take_top(&mut board_area, title_height), centered(take_bottom(&mut board_area, menu_height), 440.0))
    };

    let theme = theme(ui);
    let align = if beside { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
    let (name, tagline) =
        title.with_max_y(title.bottom() - 0.1 * title_height).split_top_bottom_at_fraction(0.75);
    text(ui, name, align, &tr!("title"), display(0.64 * title_height), theme.text);
    let is_shared = progress.ids().len() > 1;
    let line = if is_shared {
        tr!("profiles-as", name = profile_name(progress, progress.active_id()))
    } else {
        tr!("home-tagline")
    };
    text(ui, tagline, align, &line, regular((title.width() / 21.8).min(15.5)), theme.muted);

    draw_starts(ui, &mut shell, progress, take_top(&mut column, starts_height), main_height, is_newcomer);
    let tools = take_bottom(&mut column, TOOL);
    let list = if is_low {
        centered(take_bottom(&mut board_area, rows_height), 360.0)
    } else {
        column.shrink2(vec2(0.0, GAP))
    };
    draw_rows(ui, &mut shell, list, rows);
    draw_tools(ui, &mut shell, tools);
    let more = Align2::RIGHT_TOP.align_size_within_rect(vec2(CONTROL, CONTROL), window.shrink(GAP));
    let own = more.translate(vec2(-CONTROL, 0.0));
    shell.offer(
        ui,
        own,
        vec![(Button::new(tr!("progress-title")).icon(icons::PERSON).bare(), Go::Progress.into())],
    );
    draw_more(ui, &mut shell, more);

    let menu = more.translate(vec2(0.0, CONTROL + GAP)).with_min_x(if beside { tools.left() } else { 0.0 });
    *shell.places = Places {
        toasts: centered(window.shrink(12.0), 520.0),
        corners: vec![more.union(own)],
        ..Places::new(board_area, menu)
    };
    shell.menu(draw_menu);
}

fn draw_tools(ui: &Ui, shell: &mut Shell, strip: Rect) {
    let tools = vec![
        (Button::tool(tr!("journey-tool"), icons::JOURNEY), Go::Journey.into()),
        (Button::tool(tr!("course-title"), icons::BOOK), Go::Course.into()),
        (Button::tool(tr!("puzzles-title"), icons::PUZZLE), Go::Puzzles.into()),
        (Button::tool(tr!("library-title"), icons::LIBRARY), Go::Games.into()),
        (Button::tool(tr!("home-settings"), icons::OPTIONS), Effect::open(Options)),
    ];
    shell.tools(ui, strip, tools);
}

fn draw_starts(
    ui: &Ui,
    shell: &mut Shell,
    progress: &hex_library::Progress,
    mut column: Rect,
    main_height: f32,
    is_newcomer: bool,
) {
    if is_newcomer {
        let mut place = take_top(&mut column, main_height);
        let skip = take_right(&mut place, CONTROL);
        shell.offer(ui, place, vec![(Button::new(tr!("home-guided")).main(), Go::GuidedGame.into())]);
        shell.settings.is_welcomed = Button::new(tr!("home-skip")).icon(icons::CLOSE).quiet().at(ui, skip);
    }
    let (computer, effect) = quick_start(&shell.settings, progress, Opponent::Ai);
    shell.offer(ui, take_top(&mut column, main_height), vec![(computer.main_if(!is_newcomer), effect)]);
    let mut others = vec![quick_start(&shell.settings, progress, Opponent::Human), invitation()];
    let button = Button::new(tr!("home-new-game"));
    let effect = OpenForm::NewGame.into();
    if column.height() > 2.0 * CONTROL {
        shell.offer(ui, take_bottom(&mut column, CONTROL), vec![(button, effect)]);
    } else {
        others.push((button.icon(icons::PLUS), effect));
    }
    shell.offer(ui, column, others);
}

fn draw_rows(ui: &Ui, shell: &mut Shell, mut list: Rect, rows: Vec<HomeRow>) {
    for HomeRow { name, title, detail, picture, go } in rows {
        let rect = take_top(&mut list, ROW);
        if list_row(ui, rect, &name, &title, &detail, 88.0) {
            shell.send(go);
        }
        let place = rect.with_max_x(rect.left() + 88.0).shrink(9.0);
        match picture {
            Picture::Board(position) => thumbnail(ui, place, &position),
            Picture::Stop(stop) => stop_medal(ui, place.center(), 22.0, stop, true),
        }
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
