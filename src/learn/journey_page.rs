//! The journey: its map, and a card about the spot that is chosen on it.

use bevy::prelude::{Component, Single, With};
use bevy_egui::egui::{Align2, CornerRadius, Rect, Shape, Ui, vec2};
use hex_engine::Level;
use hex_progress::{
    Activity, Challenge, ClassTask, Profile, ProfileChange, Stop, StopProgress, Term, journey,
};

use super::challenge::{challenge_star_goals, twist_words};
use super::map::{Map, Spot, paint_spot, place_name};
use super::wording::star_goals;
use crate::base::dialogs::Glossary;
use crate::base::navigation::Go;
use crate::base::screens::Active;
use crate::base::text::{message, tr};
use crate::base::words::{challenge_name, facts, rival_words, stop_title};
use crate::coach::CoachUi;
use crate::kit::button::Button;
use crate::kit::icons;
use crate::kit::layout::{centered, take_bottom, take_left, take_right, take_top};
use crate::kit::medals::star_legend;
use crate::kit::screen_layout::header;
use crate::kit::shell::Effect;
use crate::kit::style::{CARD_CORNER, CONTROL, GAP, display, regular, shadow, strong, theme};
use crate::kit::viewport::{Places, Viewport};
use crate::kit::widgets::text;
use crate::library::library_command;
use crate::online::ShareTask;

const CARD_HEIGHT: f32 = 186.0;

#[derive(Component, Default)]
pub struct JourneyPage {
    /// None until the page has been drawn.
    chosen: Option<Spot>,
    map: Map,
}

/// The parts of the page. The header and the card lie over the landscape.
struct PageLayout {
    header: Rect,
    card: Rect,
    landscape: Rect,
    /// The part of the landscape that they leave free.
    room: Rect,
}

impl PageLayout {
    fn of(viewport: Viewport) -> Self {
        let window = viewport.window;
        let header_height = if viewport.is_roomy { 80.0 } else { 60.0 };
        if viewport.is_landscape {
            let margin = if viewport.is_roomy { 16.0 } else { 6.0 };
            let mut column = window.shrink(margin).with_max_x((window.width() - 364.0).min(400.0));
            let header = take_top(&mut column, header_height);
            let card = take_bottom(&mut column, CARD_HEIGHT);
            return Self { header, card, landscape: window, room: window.with_min_x(column.right() + 4.0) };
        }
        let header = window.with_max_y(header_height);
        let card = window.with_min_y(window.bottom() - CARD_HEIGHT);
        let room = window.with_min_y(header.bottom()).with_max_y(card.top());
        Self { header, card, landscape: room.expand2(vec2(0.0, CARD_CORNER)), room }
    }
}

pub fn draw(page: Single<&mut JourneyPage, With<Active>>, mut coach_ui: CoachUi) {
    let JourneyPage { chosen, map } = page.into_inner().into_inner();
    let ui = &mut coach_ui.screen("journey");
    let layout = PageLayout::of(*coach_ui.viewport);
    let profile = coach_ui.profile();
    let next = profile.next_stop().and_then(|next| journey().iter().position(|stop| stop.id == next.id));
    let chosen = chosen.get_or_insert(Spot::Stop(next.unwrap_or(journey().len() - 1)));

    // The map lies under the rest, but its many controls come last for Tab and for a screen reader.
    let backdrop = ui.painter().with_clip_rect(layout.landscape);
    let under_the_rest = backdrop.add(Shape::Noop);

    let earned = tr!("journey-stars", earned = profile.journey_stars(), all = Profile::most_journey_stars());
    let subtitle = facts([earned, tr!("home-puzzles-detail", rating = profile.rating().points())]);
    sheet(ui, layout.header);
    let menu = header(
        ui,
        &mut coach_ui,
        &mut layout.header.shrink2(vec2(GAP, 6.0)),
        [&tr!("journey-title"), &subtitle],
        true,
    );
    *coach_ui.places = Places { board: Rect::ZERO, ..Places::new(layout.room.shrink(GAP), menu) };
    sheet(ui, layout.card);
    let card = match *chosen {
        Spot::Stop(index) => Card::of_stop(&journey()[index], next == Some(index), profile),
        Spot::Challenge(challenge) => Card::of_challenge(challenge, profile),
    };
    card.draw(ui, &mut coach_ui, centered(layout.card, 520.0), *chosen);
    backdrop.set(under_the_rest, map.draw(ui, [layout.landscape, layout.room], profile, chosen));

    coach_ui.menu(|ui, shell| {
        shell.item(ui, tr!("course-guided"), true, Go::GuidedGame);
        shell.item(ui, tr!("course-terms"), true, Effect::open(Glossary(Term::all().collect())));
        for level in (1..).map_while(|number| Level::new(number).ok()) {
            if shell.is_chosen(ui, place_name(level), true) {
                *chosen = Spot::Challenge(profile.challenge_to_try(level));
                map.scroll_to_choice();
                ui.ctx().request_repaint();
            }
        }
    });
}

/// Solid, since the landscape passes under it. It is square where it meets the window's edge.
fn sheet(ui: &Ui, rect: Rect) {
    let theme = theme(ui);
    let window = ui.max_rect();
    let [top, bottom] = [rect.top() > window.top(), rect.bottom() < window.bottom()]
        .map(|is_free| if is_free { CARD_CORNER as u8 } else { 0 });
    let corners = CornerRadius { nw: top, ne: top, sw: bottom, se: bottom };
    ui.painter().add(shadow(&theme).as_shape(rect, corners));
    ui.painter().rect_filled(rect, corners, theme.panel);
}

struct Card {
    kicker: String,
    title: String,
    line: String,
    goals: [String; 3],
    is_done: bool,
    task: ClassTask,
}

impl Card {
    fn of_stop(stop: &'static Stop, is_next: bool, profile: &Profile) -> Self {
        let chapter = message(&format!("chapter-{}", stop.chapter), &[]).to_uppercase();
        let place = tr!("journey-kicker", number = stop.chapter, chapter = chapter);
        let first_step = StopProgress::first(&stop.id, true);
        let (line, goals) = match stop.activity {
            Activity::Game(game) => (
                rival_words(game.level, "line"),
                [tr!("star-win"), tr!("star-no-help"), tr!("star-no-take-back")],
            ),
            Activity::Puzzles(..) => (tr!("stop-three-puzzles"), star_goals()),
            Activity::Lesson => (tr!("stop-steps", steps = first_step.steps()), star_goals()),
        };
        let kicker = if is_next { tr!("journey-kicker-next", place = place) } else { place };
        Self {
            kicker,
            title: stop_title(stop),
            line,
            goals,
            is_done: profile.stars_at(stop) > 0,
            task: ClassTask::Stop(stop),
        }
    }

    fn of_challenge(challenge: &'static Challenge, profile: &Profile) -> Self {
        Self {
            kicker: facts([tr!("challenges-kicker"), place_name(challenge.level)]).to_uppercase(),
            title: challenge_name(challenge),
            line: twist_words(challenge),
            goals: challenge_star_goals(),
            is_done: profile.stars_for(challenge) > 0,
            task: ClassTask::Challenge(challenge),
        }
    }

    fn draw(self, ui: &Ui, coach_ui: &mut CoachUi, rect: Rect, spot: Spot) {
        let theme = theme(ui);
        let mut inside = rect.shrink2(vec2(16.0, 12.0));
        let mut button = take_bottom(&mut inside, CONTROL);
        let link = take_right(&mut button, CONTROL);
        let legend = take_bottom(&mut inside, 16.0);
        inside.max.y += GAP - 2.0;
        let mut head = take_top(&mut inside, 46.0);
        inside.min.y -= GAP - 2.0;
        paint_spot(ui, spot, take_left(&mut head, 42.0).center() - vec2(0.0, 2.0), 21.0, self.is_done);
        let (upper, lower) = head.split_top_bottom_at_fraction(0.36);
        text(ui, upper, Align2::LEFT_CENTER, &self.kicker, strong(11.0), theme.accent);
        text(ui, lower, Align2::LEFT_CENTER, &self.title, display(20.0), theme.text);
        text(ui, inside, Align2::LEFT_CENTER, &self.line, regular(13.0), theme.muted);
        star_legend(ui, legend, self.goals, [true; 3]);
        let label = if self.is_done { tr!("journey-again") } else { tr!("journey-play") };
        if Button::new(label).main().at(ui, button)
            && let Some(go) = Go::to_task(self.task, coach_ui.profile(), true)
        {
            if let Spot::Stop(index) = spot {
                let change = ProfileChange::TookUp(journey()[index].id.clone());
                coach_ui.send(library_command(|library| library.record(change)));
            }
            coach_ui.act(go);
        }
        if Button::new(tr!("task-link-menu")).icon(icons::LINK).at(ui, link) {
            coach_ui.open(ShareTask(self.task));
        }
    }
}
