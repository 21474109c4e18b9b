//! The first screen's title and menu.

use bevy::prelude::{Query, Res, Single, With};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_coach::course;
use hex_table::Seat;

use super::demo::Demo;
use crate::base::dialogs::Options;
use crate::base::navigation::Go;
use crate::base::settings::{First, NewGame, Opponent};
use crate::base::text::tr;
use crate::base::trail::Active;
use crate::base::words::{facts, preset_name, size_name};
use crate::kit::form::Places;
use crate::kit::icons;
use crate::kit::layout::{columns, take_bottom, take_left, take_right, take_top};
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::{CONTROL, GAP, display, regular, strong, theme};
use crate::kit::widgets::{Button, surface, text};
use crate::session::Session;
use crate::store::{Players, Progress};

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

pub fn draw(
    _: Single<&Demo, With<Active>>,
    mut shell: Shell,
    sessions: Query<&Session>,
    progress: Res<Progress>,
) {
    let (ui, window) = (&shell.screen("home"), shell.form.window);
    let beside = shell.form.is_landscape && window.width() >= 600.0;
    let heights = match window.height() >= if beside { 600.0 } else { 800.0 } {
        true => Heights { title: 112.0, button: 56.0, tile: 64.0, small_tile: 64.0, gap: 12.0 },
        false if window.height() < 440.0 => {
            Heights { title: 68.0, button: CONTROL, tile: CONTROL, small_tile: CONTROL, gap: 6.0 }
        }
        false => Heights { title: 84.0, button: CONTROL, tile: 56.0, small_tile: CONTROL, gap: GAP },
    };
    let resume = sessions.iter().find(|session| session.is_in_progress()).map(continue_label);
    let is_newcomer = resume.is_none() && !shell.settings.is_welcomed && progress.is_blank();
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
    text(ui, tagline, align, &tr!("home-tagline"), regular((title.width() / 21.8).min(15.5)), theme.muted);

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
            shell.settings.is_welcomed =
                Button::new(tr!("home-skip")).icon(icons::CLOSE).at(ui, take_right(&mut place, CONTROL));
        }
        let (label, request) =
            resume.map_or((tr!("home-guided"), Go::GuidedGame), |label| (label, Go::Continue));
        if Button::new(label).main_if(is_newcomer).at(ui, place) {
            shell.send(request);
        }
    }
    draw_actions(ui, &mut shell, &progress, actions, &heights, is_newcomer);
    let toasts = Rect::from_center_size(
        window.center(),
        vec2((window.width() - 24.0).min(520.0), window.height() - 24.0),
    );
    let menu = if beside { window.with_min_x(actions.left()) } else { window };
    *shell.places = Places { toasts, ..Places::new(stage, menu) };
}

fn draw_actions(
    ui: &Ui,
    shell: &mut Shell,
    progress: &Progress,
    mut column: Rect,
    heights: &Heights,
    is_newcomer: bool,
) {
    let mut next = |height: f32, gaps: f32| {
        let rect = take_top(&mut column, height);
        column.min.y += gaps * heights.gap - GAP;
        rect
    };
    let options = shell.settings.new_game.clone();
    let quick_starts = [
        (Button::new(tr!("home-computer")).main_if(!is_newcomer), Opponent::Ai, next(heights.button, 1.0)),
        (Button::new(tr!("home-friend")), Opponent::Human, next(heights.button, 2.0)),
    ];
    for (button, opponent, rect) in quick_starts {
        let mut options = options.against(opponent);
        options.first = shell.settings.first_by_flag.unwrap_or(options.first);
        if button.detail(unusual_terms(&options)).at(ui, rect) {
            shell.send(Go::NewGame(options));
        }
    }
    if tile(ui, next(heights.tile, 1.0), &tr!("home-new-game"), &summary(&options)) {
        shell.act(shell.new_game_form());
    }
    let finished = course().iter().filter(|lesson| progress.lessons.contains(&lesson.id)).count();
    let rows: [[(_, _, Effect); 2]; 2] = [
        [
            (
                tr!("course-title"),
                tr!("home-course-detail", done = finished, all = course().len()),
                Go::Course.into(),
            ),
            (
                tr!("puzzles-title"),
                tr!("home-puzzles-detail", rating = progress.puzzles.rating),
                Go::Puzzles.into(),
            ),
        ],
        [
            (tr!("library-title"), tr!("home-library-detail"), Go::Library.into()),
            (tr!("home-settings"), tr!("home-settings-detail"), Effect::open(Options)),
        ],
    ];
    for tiles in rows {
        for ((title, detail, effect), rect) in
            tiles.into_iter().zip(columns(next(heights.small_tile, 1.0), 2, heights.gap))
        {
            if tile(ui, rect, &title, &detail) {
                shell.act(effect);
            }
        }
    }
}

/// What both quick starts have in common.
fn summary(options: &NewGame) -> String {
    let terms = options.terms();
    let usual =
        [tr!("name-level", level = options.level), size_name(options.size()), preset_name(options.preset)];
    let extras = [
        (terms.best_of > 1).then(|| tr!("seat-best-of", games = terms.best_of)),
        terms.clock.map(|clock| tr!("home-clock", minutes = clock.minutes, increment = clock.increment)),
        (terms.handicap > 0).then(|| tr!("home-handicap", stones = terms.handicap)),
    ];
    facts(usual.into_iter().chain(extras.into_iter().flatten()))
}

/// What a quick start would do that the summary does not say.
fn unusual_terms(options: &NewGame) -> String {
    let opener = match options.first {
        First::Me => None,
        First::Opponent if options.opponent == Opponent::Ai => Some(tr!("home-computer-opens")),
        First::Opponent => Some(tr!("home-other-opens", name = Players::of(options).name(Seat::Two))),
        First::Random => Some(tr!("home-lot-opens")),
    };
    let modes = [
        options.training.then(|| tr!("moves-training")),
        options.terms().strict.then(|| tr!("moves-strict")),
    ];
    facts(modes.into_iter().chain([opener]).flatten())
}

/// A low one has no room for its detail.
fn tile(ui: &Ui, rect: Rect, title: &str, detail: &str) -> bool {
    let theme = theme(ui);
    let is_pressed = surface(ui, rect, title, true, theme.panel);
    let words = Rect::from_center_size(rect.center(), vec2(rect.width() - 32.0, 44.0));
    let (upper, lower) = words.split_top_bottom_at_fraction(0.55);
    let has_detail = rect.height() > CONTROL;
    text(ui, if has_detail { upper } else { words }, Align2::LEFT_CENTER, title, strong(16.0), theme.text);
    if has_detail {
        text(ui, lower, Align2::LEFT_CENTER, detail, regular(13.0), theme.muted);
    }
    is_pressed
}

fn continue_label(session: &Session) -> String {
    let number = session.game().moves().len() + 1;
    match session.winner() {
        Some(_) if session.match_winner().is_some() => tr!("home-last-game"),
        Some(_) => tr!("home-continue-match", one = session.score(Seat::One), two = session.score(Seat::Two)),
        None if session.sheet.players.you() == Some(Seat::One) => {
            tr!("home-continue-against", number = number, name = session.sheet.players.name(Seat::Two))
        }
        None => tr!("home-continue", number = number),
    }
}
