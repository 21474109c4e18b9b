//! The first screen.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::style::{CONTROL, GAP, display, regular, strong, theme};
use super::widgets::{Button, columns, surface, take_bottom, take_left, take_top, text};
use super::{Dialog, Game, Places};
use crate::session::{Intent, Seat, Session};
use crate::settings::{NewGame, Opponent};
use crate::words::{preset_name, seat_name, tr};

const MENU_WIDTH: f32 = 340.0;

/// The heights of the menu's parts.
struct Heights {
    title: f32,
    button: f32,
    tile: f32,
    gap: f32,
}

impl Heights {
    const fn of_actions(&self) -> f32 {
        2.0 * (self.button + self.tile) + 4.0 * self.gap
    }
}

pub fn draw(ui: &mut Ui, game: &mut Game) -> Places {
    let window = ui.max_rect();
    let beside = window.width() > 1.15 * window.height() && window.width() >= 600.0;
    let heights = match window.height() >= if beside { 600.0 } else { 800.0 } {
        true => Heights { title: 124.0, button: 56.0, tile: 76.0, gap: 12.0 },
        false => Heights { title: 84.0, button: CONTROL, tile: 56.0, gap: GAP },
    };
    let resume = game.in_progress().map(continue_label);
    let (title, actions, mut stage) = if beside {
        let margin = (0.069 * window.width()).min(88.0 + (window.width() - 1280.0).max(0.0) * 0.3);
        let mut stage = window
            .shrink2(vec2(0.0, 0.08 * window.height()))
            .with_min_x(margin)
            .with_max_x(window.right() - 0.65 * margin);
        let column = take_left(&mut stage, MENU_WIDTH.min(0.42 * window.width()));
        let height = heights.title + heights.gap + GAP + heights.of_actions();
        let mut column = Rect::from_center_size(column.center(), vec2(column.width(), height));
        let title = take_top(&mut column, heights.title);
        (title, column.with_min_y(column.top() + heights.gap), stage.with_min_x(stage.left() + 0.6 * margin))
    } else {
        let mut stage = window.shrink2(vec2(16.0, (0.03 * window.height()).max(12.0)));
        let narrowed =
            |rect: Rect| Rect::from_center_size(rect.center(), vec2(rect.width().min(420.0), rect.height()));
        (
            narrowed(take_top(&mut stage, heights.title)),
            narrowed(take_bottom(&mut stage, heights.of_actions())),
            stage,
        )
    };

    let theme = theme(ui);
    let align = if beside { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
    let (name, tagline) = title.split_top_bottom_at_fraction(0.73);
    text(ui, name, align, &tr!("title"), display(0.62 * heights.title), theme.text);
    text(ui, tagline, align, &tr!("home.tagline"), regular((title.width() / 21.8).min(15.5)), theme.muted);

    if let Some(label) = resume {
        // Beside the menu, the button keeps close under the board.
        stage = Rect::from_center_size(
            stage.center(),
            vec2(stage.width(), stage.height().min(0.62 * stage.width() + 80.0)),
        );
        let strip = take_bottom(&mut stage, CONTROL);
        let place = if beside {
            Rect::from_center_size(strip.center(), vec2(strip.width().min(MENU_WIDTH), CONTROL))
        } else {
            actions.with_min_y(actions.top() - heights.gap - CONTROL).with_max_y(actions.top() - heights.gap)
        };
        stage.max.y -= heights.gap;
        if Button::new(label).at(ui, place) {
            game.intents.push(Intent::Continue);
        }
    }
    draw_actions(ui, game, actions, &heights);
    let toasts = Rect::from_center_size(
        window.center(),
        vec2((window.width() - 24.0).min(520.0), window.height() - 24.0),
    );
    Places { board: stage, toasts, menu: window, shows_remark: false }
}

fn draw_actions(ui: &Ui, game: &mut Game, mut column: Rect, heights: &Heights) {
    let mut next = |height: f32, gaps: f32| {
        let rect = take_top(&mut column, height);
        column.min.y += gaps * heights.gap - GAP;
        rect
    };
    let options = game.settings.new_game.clone();
    let quick_starts = [
        (Button::new(tr!("home.computer")).main(), Opponent::Ai, next(heights.button, 1.0)),
        (Button::new(tr!("home.friend")), Opponent::Human, next(heights.button, 2.0)),
    ];
    for (button, opponent, rect) in quick_starts {
        if button.at(ui, rect) {
            game.intents.push(Intent::NewGame(NewGame { opponent, ..options.clone() }));
        }
    }
    let summary =
        tr!("home.summary", level = options.level, side = options.side, rules = preset_name(options.preset));
    let is_match = options.best_of > 1 && !options.training;
    let summary =
        if is_match { tr!("home.summary-match", terms = summary, games = options.best_of) } else { summary };
    if tile(ui, next(heights.tile, 1.0), &tr!("home.new-game"), &summary) {
        game.open_new_game();
    }
    let tiles = [
        (tr!("help.title"), tr!("home.help-detail"), Dialog::Help),
        (tr!("home.settings"), tr!("home.settings-detail"), Dialog::Options),
    ];
    for ((title, detail, dialog), rect) in
        tiles.into_iter().zip(columns(next(heights.tile, 1.0), 2, heights.gap))
    {
        if tile(ui, rect, &title, &detail) {
            game.open(dialog);
        }
    }
}

fn tile(ui: &Ui, rect: Rect, title: &str, detail: &str) -> bool {
    let theme = theme(ui);
    let response = surface(ui, rect, title, true, theme.panel);
    let (upper, lower) = Rect::from_center_size(rect.center(), vec2(rect.width() - 32.0, 44.0))
        .split_top_bottom_at_fraction(0.55);
    text(ui, upper, Align2::LEFT_CENTER, title, strong(16.0), theme.text);
    text(ui, lower, Align2::LEFT_CENTER, detail, regular(13.0), theme.muted);
    response.clicked()
}

fn continue_label(session: &Session) -> String {
    let number = session.game().moves().len() + 1;
    match session.winner() {
        Some(_) if session.match_winner().is_some() => tr!("home.last-game"),
        Some(_) => tr!("home.continue-match", one = session.score(Seat::One), two = session.score(Seat::Two)),
        None if session.table.is_you(Seat::One) => {
            tr!("home.continue-against", number = number, name = seat_name(&session.table, Seat::Two))
        }
        None => tr!("home.continue", number = number),
    }
}
