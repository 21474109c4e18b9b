//! The first screen has three things: play, the journey, and today. A few tools stand above them.

use bevy::prelude::{AppExit, Res, Single, With};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_library::Progress;

use super::demo::Demo;
use super::link_cards::{draw_journey, draw_today};
use super::play_card::{PlayCard, ROW};
use super::waiting::{game_rows, remote_rows};
use crate::base::dialogs::{About, Menu, Options};
use crate::base::navigation::{Go, OpenForm};
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::kit::button::Button;
use crate::kit::icons;
use crate::kit::layout::{centered, take_bottom, take_left, take_right, take_top};
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::{GAP, TOOL, display, regular, theme};
use crate::kit::viewport::{Places, Viewport};
use crate::kit::widgets::text;
use crate::library::{Library, profile_name};
use crate::online::RoomSummaries;

/// The width of two tools side by side.
const TOOL_PAIR: f32 = 128.0;
/// The height of the journey's card, and of today's.
const LINK_CARD: f32 = 76.0;
const LINK_CARDS: f32 = 2.0 * LINK_CARD + GAP;
/// The heights of the name above the cards, where they stand beside the board, and of the line under it.
const LARGE_NAME: f32 = 84.0;
const TAGLINE: f32 = 22.0;
/// More games that wait are listed only while the board keeps this height.
const LEAST_BOARD: f32 = 200.0;

struct HomeLayout {
    name: Rect,
    tagline: Rect,
    align: Align2,
    tools: [Rect; 2],
    board: Rect,
    play: Rect,
    links: Rect,
}

impl HomeLayout {
    fn of(viewport: Viewport, play_height: f32) -> Self {
        let window = viewport.window;
        if viewport.is_wide {
            return Self::beside(window, play_height);
        }
        let mut board = window.shrink2(vec2(12.0, GAP));
        let mut name = take_top(&mut board, TOOL).expand2(vec2(GAP, 0.0));
        let tools = [take_left(&mut name, TOOL_PAIR), take_right(&mut name, TOOL_PAIR)];
        let tagline;
        let play;
        let links;
        if viewport.is_landscape {
            let strip = take_left(&mut board, (0.5 * window.width()).min(400.0));
            play = Rect::from_center_size(strip.center(), vec2(strip.width(), play_height));
            links = take_bottom(&mut board, LINK_CARDS);
            tagline = take_top(&mut board, TAGLINE - GAP);
        } else {
            board.max.y -= 4.0;
            tagline = take_top(&mut board, TAGLINE);
            links = centered(take_bottom(&mut board, LINK_CARDS), 460.0);
            play = centered(take_bottom(&mut board, play_height), 460.0);
        }
        Self { name, tagline, align: Align2::CENTER_CENTER, tools, board, play, links }
    }

    fn beside(window: Rect, play_height: f32) -> Self {
        let margin = (0.06 * window.width()).min(88.0 + (window.width() - 1280.0).max(0.0) * 0.3);
        let mut board = window.shrink2(vec2(margin, 12.0));
        let strip = take_left(&mut board, (0.44 * window.width()).min(400.0));
        board.min.x += 0.4 * margin;
        board.max.x += 0.5 * margin;
        let below_name = TAGLINE + play_height + LINK_CARDS + 3.0 * GAP;
        let name_height = (strip.height() - below_name).clamp(32.0, LARGE_NAME);
        let mut column =
            Rect::from_center_size(strip.center(), vec2(strip.width(), name_height + below_name));
        let name = take_top(&mut column, name_height);
        let tagline = take_top(&mut column, TAGLINE).translate(vec2(2.0, -GAP));
        let play = take_top(&mut column, play_height);
        let mut bar = window.shrink(GAP).with_max_y(window.top() + GAP + TOOL);
        let right = take_right(&mut bar, TOOL_PAIR);
        let tools = [take_right(&mut bar, TOOL_PAIR), right];
        Self { name, tagline, align: Align2::LEFT_CENTER, tools, board, play, links: column }
    }
}

/// How many games that wait the window has room for.
fn room_for_games(viewport: Viewport) -> usize {
    let others = if viewport.is_wide {
        LARGE_NAME + TAGLINE + LINK_CARDS
    } else if viewport.is_landscape {
        TOOL
    } else {
        TOOL + TAGLINE + LINK_CARDS + LEAST_BOARD
    };
    let starts = PlayCard { is_for_newcomer: false, waiting: vec![] }.height();
    let spare = viewport.window.height() - others - starts - 6.0 * GAP;
    ((spare / (ROW + GAP)) as usize).max(2)
}

pub fn draw(
    _: Single<&Demo, With<Active>>,
    mut shell: Shell,
    library: Res<Library>,
    summaries: Res<RoomSummaries>,
) {
    let ui = &shell.screen("home");
    let progress = library.progress();
    let room = room_for_games(*shell.viewport);
    let games = game_rows(&library);
    let mut waiting = remote_rows(&summaries, room - games.len().min(1));
    waiting.extend(games);
    waiting.truncate(room);
    let is_for_newcomer = waiting.is_empty() && !shell.settings.is_welcomed && progress.is_blank();
    let play = PlayCard { is_for_newcomer, waiting };
    let mut layout = HomeLayout::of(*shell.viewport, play.height());

    draw_name(ui, &layout, progress);
    play.draw(ui, &mut shell, &library, layout.play);
    draw_journey(ui, &mut shell, library.profile(), take_top(&mut layout.links, LINK_CARD));
    draw_today(ui, &mut shell, library.profile(), layout.links);
    draw_tools(ui, &mut shell, layout.tools);

    let menu = layout.tools[1].translate(vec2(0.0, TOOL + GAP)).with_min_x(layout.play.left());
    *shell.places = Places { corners: layout.tools.into(), ..Places::new(layout.board, menu) };
    shell.menu(draw_menu);
}

fn draw_name(ui: &Ui, layout: &HomeLayout, progress: &Progress) {
    let theme = theme(ui);
    text(ui, layout.name, layout.align, &tr!("title"), display(0.8 * layout.name.height()), theme.text);
    let line = if progress.ids().len() > 1 {
        tr!("profiles-as", name = profile_name(progress, progress.active_id()))
    } else {
        tr!("home-tagline")
    };
    text(ui, layout.tagline, layout.align, &line, regular(14.0), theme.muted);
}

fn draw_tools(ui: &Ui, shell: &mut Shell, [left, right]: [Rect; 2]) {
    let progress = Button::tool(tr!("progress-title"), icons::PERSON).caption(tr!("home-progress"));
    let games = Button::tool(tr!("library-title"), icons::LIBRARY);
    shell.tools(ui, left, vec![(progress, Go::Progress.into()), (games, Go::Games.into())]);
    let options = Button::tool(tr!("options-title"), icons::OPTIONS);
    let more = Button::tool(tr!("button-more"), icons::MORE);
    shell.tools(ui, right, vec![(options, Effect::open(Options)), (more, Effect::open(Menu))]);
}

fn draw_menu(ui: &mut Ui, shell: &mut Shell) {
    let side = shell.settings.new_game.side;
    shell.item(ui, tr!("menu-analysis"), true, OpenForm::Analysis(side));
    shell.item(ui, tr!("about-title"), true, Effect::open(About));
    if cfg!(not(target_family = "wasm")) {
        let label =
            if shell.settings.window.is_full_screen { tr!("menu-windowed") } else { tr!("menu-full-screen") };
        shell.item(ui, label, true, Effect::set(|settings| settings.window.is_full_screen ^= true));
        shell.item(ui, tr!("menu-quit"), true, AppExit::Success);
    }
}
