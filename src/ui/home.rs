//! The first screen.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_coach::course;

use super::layout::{columns, take_bottom, take_left, take_right, take_top};
use super::style::{CONTROL, GAP, display, regular, strong, theme};
use super::widgets::{Button, surface, text};
use super::{Action, Dialog, Game, Places, icons};
use crate::screens::{Page, Screen};
use crate::session::{Intent, Seat, Session};
use crate::settings::{NewGame, Opponent};
use crate::words::{preset_name, seat_name, tr};

const MENU_WIDTH: f32 = 340.0;

/// The heights of the menu's parts.
struct Heights {
    title: f32,
    button: f32,
    tile: f32,
    small_tile: f32,
    gap: f32,
}

impl Heights {
    const fn of_actions(&self) -> f32 {
        2.0 * (self.button + self.small_tile) + self.tile + 5.0 * self.gap
    }
}

pub fn draw(ui: &mut Ui, game: &mut Game) -> Places {
    let window = ui.max_rect();
    let beside = window.width() > 1.15 * window.height() && window.width() >= 600.0;
    let heights = match window.height() >= if beside { 600.0 } else { 800.0 } {
        true => Heights { title: 112.0, button: 56.0, tile: 64.0, small_tile: 64.0, gap: 12.0 },
        false if window.height() < 440.0 => {
            Heights { title: 68.0, button: CONTROL, tile: CONTROL, small_tile: CONTROL, gap: 6.0 }
        }
        false => Heights { title: 84.0, button: CONTROL, tile: 56.0, small_tile: CONTROL, gap: GAP },
    };
    let resume = game.in_progress().map(continue_label);
    let is_newcomer = resume.is_none() && !game.settings.is_welcomed && game.progress.is_blank();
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

    if resume.is_some() || is_newcomer {
        // Beside the menu, the button keeps close under the board.
        stage = Rect::from_center_size(
            stage.center(),
            vec2(stage.width(), stage.height().min(0.62 * stage.width() + 80.0)),
        );
        let strip = take_bottom(&mut stage, CONTROL);
        let mut place = if beside {
            Rect::from_center_size(strip.center(), vec2(strip.width().min(MENU_WIDTH), CONTROL))
        } else {
            actions.with_min_y(actions.top() - heights.gap - CONTROL).with_max_y(actions.top() - heights.gap)
        };
        stage.max.y -= heights.gap;
        if is_newcomer {
            game.settings.is_welcomed =
                Button::new(tr!("home.skip")).icon(icons::CLOSE).at(ui, take_right(&mut place, CONTROL));
        }
        let (label, intent) =
            resume.map_or((tr!("home.guided"), Intent::GuidedGame), |label| (label, Intent::Continue));
        if Button::new(label).main_if(is_newcomer).at(ui, place) {
            game.intents.push(intent);
        }
    }
    draw_actions(ui, game, actions, &heights, is_newcomer);
    let toasts = Rect::from_center_size(
        window.center(),
        vec2((window.width() - 24.0).min(520.0), window.height() - 24.0),
    );
    let menu = if beside { window.with_min_x(actions.left()) } else { window };
    Places { board: stage, toasts, menu, shows_remark: false }
}

fn draw_actions(ui: &Ui, game: &mut Game, mut column: Rect, heights: &Heights, is_newcomer: bool) {
    let mut next = |height: f32, gaps: f32| {
        let rect = take_top(&mut column, height);
        column.min.y += gaps * heights.gap - GAP;
        rect
    };
    let options = game.settings.new_game.clone();
    let quick_starts = [
        (Button::new(tr!("home.computer")).main_if(!is_newcomer), Opponent::Ai, next(heights.button, 1.0)),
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
    let extras = [
        options.clock.map(|clock| tr!("home.clock", minutes = clock.minutes, increment = clock.increment)),
        (options.handicap > 0).then(|| tr!("home.handicap", stones = options.handicap)),
    ];
    let summary = summary + &extras.into_iter().flatten().collect::<String>();
    if tile(ui, next(heights.tile, 1.0), &tr!("home.new-game"), &summary) {
        game.act(game.new_game_dialog());
    }
    let finished = course().iter().filter(|lesson| game.progress.lessons.contains(&lesson.id)).count();
    let rows: [[(_, _, Action); 2]; 2] = [
        [
            (
                tr!("course.title"),
                tr!("home.course-detail", done = finished, all = course().len()),
                Screen::Page(Page::Course).into(),
            ),
            (
                tr!("puzzles.title"),
                tr!("home.puzzles-detail", rating = game.progress.puzzles.rating),
                Screen::Page(Page::Puzzles).into(),
            ),
        ],
        [
            (tr!("library.title"), tr!("home.library-detail"), Screen::Page(Page::Library).into()),
            (tr!("home.settings"), tr!("home.settings-detail"), Dialog::Options.into()),
        ],
    ];
    for tiles in rows {
        for ((title, detail, action), rect) in
            tiles.into_iter().zip(columns(next(heights.small_tile, 1.0), 2, heights.gap))
        {
            if tile(ui, rect, &title, &detail) {
                game.act(action);
            }
        }
    }
}

/// A low one has no room for its detail.
fn tile(ui: &Ui, rect: Rect, title: &str, detail: &str) -> bool {
    let theme = theme(ui);
    let response = surface(ui, rect, title, true, theme.panel);
    let words = Rect::from_center_size(rect.center(), vec2(rect.width() - 32.0, 44.0));
    let (upper, lower) = words.split_top_bottom_at_fraction(0.55);
    let has_detail = rect.height() > CONTROL;
    text(ui, if has_detail { upper } else { words }, Align2::LEFT_CENTER, title, strong(16.0), theme.text);
    if has_detail {
        text(ui, lower, Align2::LEFT_CENTER, detail, regular(13.0), theme.muted);
    }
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
