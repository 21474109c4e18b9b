//! The screen of a challenge: the rival with its line, the board, the twist, and the buttons.

use bevy::prelude::{Has, Single, With};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_core::{Cell, Color, Move};
use hex_progress::{Challenge, ChallengeEnd, ChallengeGame, ClassTask, Profile};

use super::{ChallengeScreen, challenge_star_goals, wording};
use crate::base::dialogs::Options;
use crate::base::navigation::Go;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::{challenge_name, facts, rival_name};
use crate::coach::CoachUi;
use crate::kit::access;
use crate::kit::bubble::Bubble;
use crate::kit::button::Button;
use crate::kit::cards::{card, note, panel};
use crate::kit::easing::age;
use crate::kit::layout::{centered, row, take_left, take_top};
use crate::kit::medals::{arriving_stars, rival_ink, star_legend};
use crate::kit::portrait::{Mood, Portrait};
use crate::kit::screen_layout::{Arrangement, ScreenLayout, header};
use crate::kit::shell::{Effect, Offers};
use crate::kit::style::theme;
use crate::kit::viewport::Places;
use crate::online::ShareTask;
use crate::session::{Hint, Intent, PendingMove};

/// With this few stones still to play, the player worries the rival.
const NEARLY_ACROSS: usize = 2;
/// In seconds.
const STARS_ARRIVE: f32 = 1.0;

pub fn draw(
    active: Single<(&ChallengeScreen, Option<&PendingMove>, Has<Hint>), With<Active>>,
    mut coach_ui: CoachUi,
) {
    let (screen, pending, has_hint) = *active;
    let game = &screen.game;
    let ui = &mut coach_ui.screen("challenge");
    let (layout, seat) = draw_frame(ui, &mut coach_ui, game.challenge);
    draw_rival(ui, seat, game);

    let state = wording::state(game, coach_ui.voice(Color::Black));
    panel(ui, layout.panel, (game.end().is_some(), has_hint), |ui| {
        if has_hint {
            card(ui, "hint", |ui| wording::hint(screen.hint()).show_tightly(ui));
        }
        card(ui, "task", |ui| {
            state.show_tightly(ui);
            let walls = wording::walls_by_name(game.challenge);
            if game.end().is_none() && !walls.is_empty() {
                note(ui, walls);
            }
            if game.end() == Some(ChallengeEnd::Won) {
                draw_stars(ui, game.merit.stars());
            }
            let line = row(ui, 16.0);
            let is_lost = game.end().is_some_and(|end| end != ChallengeEnd::Won);
            star_legend(ui, line, challenge_star_goals(), game.merit.earned().map(|it| it && !is_lost));
        });
    });
    let offers = offers(game, coach_ui.profile(), pending.and_then(|pending| pending.0.cell()), has_hint);
    coach_ui.offer(ui, layout.tools.shrink2(vec2(0.0, 2.0)), offers);
    coach_ui.menu(|ui, shell| {
        ShareTask::menu_item(ui, shell, ClassTask::Challenge(game.challenge));
        shell.item(ui, tr!("options-title"), true, Effect::open(Options));
    });
}

/// Draws the titles and the exits. Returns the layout that is left, and the rival's place.
fn draw_frame(ui: &Ui, coach_ui: &mut CoachUi, challenge: &Challenge) -> (ScreenLayout, Rect) {
    let mut layout = ScreenLayout::for_reading(*coach_ui.viewport);
    let title = challenge_name(challenge);
    let subtitle = facts([tr!("challenges-kicker"), rival_name(challenge.level)]);
    if layout.is_docked() {
        let mut area = coach_ui.viewport.area.with_max_y(layout.board.bottom());
        let menu = header(ui, coach_ui, &mut area, [&title, &subtitle], true);
        let height = (0.2 * area.height()).clamp(72.0, 112.0);
        let seat = centered(take_top(&mut area, height), 520.0);
        *coach_ui.places =
            Places { toasts: layout.panel, ..Places::new(layout.board.with_min_y(area.top()), menu) };
        return (layout, seat);
    }
    layout.draw_exits(ui, coach_ui);
    layout.draw_titles(ui, [&title, &subtitle]);
    *coach_ui.places = layout.places();
    let height = if layout.arrangement == Arrangement::Column { 96.0 } else { 64.0 };
    let seat = take_top(&mut layout.panel, height);
    (layout, seat)
}

fn mood(game: &ChallengeGame) -> Mood {
    match game.end() {
        Some(ChallengeEnd::Won) => Mood::Loses,
        Some(_) => Mood::Wins,
        None if game.to_move() == Some(Color::White) => Mood::Thinks,
        None if game.last().is_none() => Mood::Pleased,
        None if game.stones_needed().is_some_and(|needed| needed <= NEARLY_ACROSS) => Mood::Worried,
        None => Mood::Rest,
    }
}

fn draw_rival(ui: &mut Ui, mut seat: Rect, game: &ChallengeGame) {
    let level = game.challenge.level;
    let line = wording::rivals_line(game);
    let side = seat.height();
    let face = take_left(&mut seat, side).center();
    let portrait = Portrait { level, mood: mood(game), rim: rival_ink(level) };
    portrait.animate(ui, ui.id().with("face"), face, 0.46 * side, Some(&line));
    let bubble = Bubble { words: &line, font_size: if side < 90.0 { 13.0 } else { 15.0 } };
    let size = bubble.size(ui, seat.width()).min(seat.size());
    bubble.draw(ui, Align2::LEFT_CENTER.align_size_within_rect(size, seat), face);
    access::say(ui, &tr!("remark-by", name = rival_name(level), words = line));
}

fn draw_stars(ui: &mut Ui, earned: u8) {
    let time = age(ui.ctx(), ui.id().with("stars"), STARS_ARRIVE);
    let share = if theme(ui).reduced_motion { 1.0 } else { time / STARS_ARRIVE };
    let place = row(ui, 44.0);
    arriving_stars(ui, place.center(), 20.0, earned, share);
}

fn offers(game: &ChallengeGame, profile: &Profile, pending: Option<Cell>, has_hint: bool) -> Offers {
    let begin = |challenge: &Challenge| Effect::from(Go::Challenge(challenge.beginning()));
    let undo = (Button::new(tr!("button-undo")).enabled(game.may_undo()), Intent::Undo.into());
    match (game.end(), pending) {
        (Some(ChallengeEnd::Won), _) => {
            let next = profile.challenge_to_try(game.challenge.level);
            let (label, onward) = if profile.stars_for(next) == 0 {
                (tr!("challenges-next"), begin(next))
            } else {
                (tr!("button-done"), Go::Back.into())
            };
            vec![
                (Button::new(tr!("button-again")), begin(game.challenge)),
                (Button::new(label).main(), onward),
            ]
        }
        (Some(_), _) => vec![undo, (Button::new(tr!("button-try-again")).main(), begin(game.challenge))],
        (None, Some(cell)) => {
            let confirm = Button::new(tr!("button-confirm", name = cell)).main();
            vec![(confirm, Intent::Play(Move::Place(cell)).into())]
        }
        (None, None) => {
            let may_hint = !has_hint && game.to_move() == Some(Color::Black);
            vec![
                undo,
                (Button::new(tr!("button-hint")).enabled(may_hint), Intent::AskHint.into()),
                (Button::new(tr!("button-start-over")).enabled(game.may_undo()), begin(game.challenge)),
            ]
        }
    }
}
