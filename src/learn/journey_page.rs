//! The journey: one chain across a honeycomb, and a card about the selected stop.

use bevy::prelude::{Component, Single, With};
use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, Pos2, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, pos2, vec2,
};
use hex_progress::{Activity, Merit, ProfileChange, Stop, StopProgress, Term, journey};

use super::wording::star_goals;
use crate::base::dialogs::Glossary;
use crate::base::navigation::Go;
use crate::base::screens::Active;
use crate::base::text::{message, tr};
use crate::base::words::{facts, rival_words, stop_title};
use crate::coach::CoachUi;
use crate::kit::access::{self, Role};
use crate::kit::button::Button;
use crate::kit::double_click::is_pressed;
use crate::kit::layout::{centered, take_bottom, take_left, take_right, take_top};
use crate::kit::medals::{star_legend, stars, stop_medal};
use crate::kit::screen_layout::header;
use crate::kit::shell::Effect;
use crate::kit::style::{CONTROL, GAP, display, regular, strong, theme};
use crate::kit::viewport::Places;
use crate::kit::widgets::{focus_ring, medal, plate, text};
use crate::library::library_command;

#[derive(Component, Default)]
pub struct JourneyPage {
    /// The index of the selected stop, once the page has been drawn.
    chosen: Option<usize>,
    /// The room that the honeycomb had when it was last scrolled to that stop.
    room: Vec2,
}

/// Where the stops lie. Each touches the one before it.
struct Honeycomb {
    radius: f32,
    is_upright: bool,
    /// The rows that a lying chain climbs before it turns.
    climb: usize,
}

impl Honeycomb {
    fn within(room: Vec2) -> Self {
        let is_upright = room.y > room.x;
        let radius = if room.min_elem() < 400.0 { 34.0 } else { 46.0 };
        let climb = ((room.y - 2.0 * radius - 110.0) / (1.5 * radius)).clamp(1.0, 3.0) as usize;
        Self { radius, is_upright, climb }
    }

    fn cell(&self) -> Vec2 {
        self.radius * vec2(3_f32.sqrt(), 1.5)
    }

    /// From the first stop's centre.
    fn centers(&self) -> Vec<Vec2> {
        let lying =
            [vec![[1.0, 0.0]], vec![[0.5, 1.0]; self.climb], vec![[1.0, 0.0]], vec![[0.5, -1.0]; self.climb]];
        let upright = vec![[0.5, 1.0], [1.0, 0.0], [0.5, 1.0], [-0.5, 1.0], [-1.0, 0.0], [-0.5, 1.0]];
        let steps = if self.is_upright { upright } else { lying.concat() };
        let walk = steps
            .into_iter()
            .cycle()
            .scan(Vec2::ZERO, |at, step| Some(std::mem::replace(at, *at + self.cell() * Vec2::from(step))));
        walk.take(journey().len()).collect()
    }
}

fn chapter_title(stop: &Stop) -> String {
    message(&format!("chapter-{}", stop.chapter), &[])
}

pub fn draw(page: Single<&mut JourneyPage, With<Active>>, mut coach_ui: CoachUi) {
    let page = page.into_inner().into_inner();
    let ui = &mut coach_ui.screen("journey");
    let mut area = coach_ui.viewport.area;
    let all = journey().len() * usize::from(Merit::MOST_STARS);
    let earned = tr!("journey-stars", earned = coach_ui.profile().journey_stars(), all = all);
    let subtitle = facts([earned, tr!("home-puzzles-detail", rating = coach_ui.profile().rating().points())]);
    let menu = header(ui, &mut coach_ui, &mut area, [&tr!("journey-title"), &subtitle], true);
    *coach_ui.places = Places { board: Rect::ZERO, ..Places::new(area, menu) };

    let next =
        coach_ui.profile().next_stop().and_then(|next| journey().iter().position(|stop| stop.id == next.id));
    let is_low = area.height() < 340.0;
    let card = if coach_ui.viewport.is_narrow {
        take_bottom(&mut area, 178.0)
    } else {
        centered(take_bottom(&mut area, if is_low { 92.0 } else { 112.0 }), 820.0)
    };
    let room = area.with_min_x(0.0).with_max_x(coach_ui.viewport.window.right());
    let must_scroll = std::mem::replace(&mut page.room, room.size()) != room.size();
    let chosen = page.chosen.get_or_insert(next.unwrap_or(journey().len() - 1));
    draw_card(ui, &mut coach_ui, card, &journey()[*chosen], next == Some(*chosen));
    draw_honeycomb(ui, &coach_ui, room, chosen, must_scroll);
    coach_ui.menu(|ui, shell| {
        shell.item(ui, tr!("course-guided"), true, Go::GuidedGame);
        shell.item(ui, tr!("course-terms"), true, Effect::open(Glossary(Term::all().collect())));
    });
}

fn draw_honeycomb(ui: &mut Ui, coach_ui: &CoachUi, room: Rect, chosen: &mut usize, must_scroll: bool) {
    let honeycomb = Honeycomb::within(room.size());
    let centers = honeycomb.centers();
    let span = centers.iter().fold(Vec2::ZERO, |most, &center| most.max(center));
    let size = if honeycomb.is_upright {
        vec2(room.width(), span.y + 3.0 * honeycomb.radius)
    } else {
        vec2(span.x + 5.0 * honeycomb.radius, room.height() - 14.0)
    };
    let mut ui = ui.new_child(UiBuilder::new().id_salt("comb").max_rect(room));
    ui.set_clip_rect(room);
    ui.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::new([!honeycomb.is_upright, honeycomb.is_upright]).auto_shrink(false).show(&mut ui, |ui| {
        let whole = ui
            .allocate_space(
                size.min(vec2(if honeycomb.is_upright { ui.available_width() } else { size.x }, size.y)),
            )
            .1;
        let origin = whole.center() - span / 2.0;
        draw_ground(ui, &honeycomb, origin);
        for (stops, offsets) in journey().array_windows::<2>().zip(centers.array_windows()) {
            let is_built = stops.iter().all(|stop| coach_ui.profile().stars_at(stop) > 0);
            let ink =
                if is_built { theme(ui).gold } else { theme(ui).panel.lerp_to_gamma(theme(ui).muted, 0.4) };
            ui.painter().line_segment(offsets.map(|offset| origin + offset), (0.42 * honeycomb.radius, ink));
        }
        for (place, (stop, &offset)) in journey().iter().zip(&centers).enumerate() {
            let center = origin + offset;
            let earned = coach_ui.profile().stars_at(stop);
            let name = tr!("stop-name", number = place + 1, title = stop_title(stop), stars = earned);
            let rect = Rect::from_center_size(center, honeycomb.cell() - Vec2::splat(1.0));
            let response = ui
                .interact(rect, ui.id().with(place), Sense::click())
                .on_hover_cursor(CursorIcon::PointingHand);
            access::describe(ui, &response, Role::Switch { is_on: place == *chosen }, &name, true);
            if is_pressed(&response, &name) {
                *chosen = place;
            }
            if ui.is_rect_visible(rect.expand(200.0)) {
                let grown = ui.ctx().animate_bool(response.id, response.hovered());
                draw_stop(ui, center, 0.88 * honeycomb.radius + 2.0 * grown, stop, earned);
                if place == 0 || journey()[place - 1].chapter != stop.chapter {
                    draw_chapter(ui, &honeycomb, stop, center, Rect::from_min_size(origin, span), whole);
                }
            }
            focus_ring(ui, &response);
        }
        let center = origin + centers[*chosen];
        for (grown, strength) in [(5.0, 0.1), (3.0, 0.2), (1.0, 0.5), (-1.0, 1.0)] {
            medal(
                ui,
                center,
                0.88 * honeycomb.radius + 2.0 + grown,
                Color32::TRANSPARENT,
                theme(ui).accent.gamma_multiply(strength),
            );
        }
        if must_scroll {
            ui.scroll_to_rect(Rect::from_center_size(center, honeycomb.cell()), Some(Align::Center));
        }
    });
}

/// The empty cells that are in sight. They fade towards the top and the bottom.
fn draw_ground(ui: &Ui, honeycomb: &Honeycomb, origin: Pos2) {
    let sight = ui.clip_rect();
    let cell = honeycomb.cell();
    let [first, last] = [sight.min, sight.max].map(|corner| (corner - origin) / cell);
    for row in first.y as i32 - 1..=last.y as i32 + 1 {
        for col in first.x as i32 - 2..=last.x as i32 + 1 {
            let center = origin + cell * vec2(col as f32 + 0.5 * row.rem_euclid(2) as f32, row as f32);
            let depth = (center.y - sight.top()).min(sight.bottom() - center.y) - honeycomb.radius;
            let fill = theme(ui).text.gamma_multiply(0.035 * (depth / honeycomb.radius).clamp(0.0, 1.0));
            medal(ui, center, 0.92 * honeycomb.radius, fill, Color32::TRANSPARENT);
        }
    }
}

fn draw_stop(ui: &Ui, center: Pos2, radius: f32, stop: &Stop, earned: u8) {
    stop_medal(ui, center, radius, stop, earned > 0);
    if earned > 0 {
        let badge = Rect::from_center_size(center + vec2(0.0, 0.64 * radius), vec2(1.02, 0.38) * radius);
        ui.painter().rect_filled(badge, radius, theme(ui).panel);
        stars(ui, badge.center(), 0.14 * radius, earned);
    }
}

/// Beside an upright chain, or above or below a lying one. `chain` holds the stops' centres.
fn draw_chapter(ui: &Ui, honeycomb: &Honeycomb, stop: &Stop, center: Pos2, chain: Rect, whole: Rect) {
    let theme = theme(ui);
    let reach = honeycomb.cell().x / 2.0 + 6.0;
    let (place, align) = if !honeycomb.is_upright {
        let is_above = center.y <= chain.center().y;
        let y = if is_above {
            chain.top() - honeycomb.radius - 24.0
        } else {
            chain.bottom() + honeycomb.radius + 24.0
        };
        let (from, to) = if is_above {
            (y + 20.0, center.y - honeycomb.radius)
        } else {
            (y - 20.0, center.y + honeycomb.radius)
        };
        ui.painter().vline(center.x, from.min(to)..=from.max(to), (1.0, theme.hairline()));
        (Rect::from_center_size(pos2(center.x, y), vec2(220.0, 36.0)), Align2::CENTER_CENTER)
    } else {
        let line = Rect::from_x_y_ranges(whole.shrink(GAP).x_range(), center.y - 18.0..=center.y + 18.0);
        if center.x < chain.center().x {
            (line.with_max_x(center.x - reach), Align2::RIGHT_CENTER)
        } else {
            (line.with_min_x(center.x + reach), Align2::LEFT_CENTER)
        }
    };
    let (upper, lower) = place.split_top_bottom_at_fraction(0.42);
    text(
        ui,
        upper,
        align,
        &tr!("journey-chapter", number = stop.chapter).to_uppercase(),
        strong(10.5),
        theme.muted,
    );
    let lower = if honeycomb.is_upright { lower.with_max_y(lower.top() + 38.0) } else { lower };
    text(ui, lower, Align2([align.x(), Align::Min]), &chapter_title(stop), display(15.0), theme.text);
}

fn start(stop: &Stop) -> Option<Go> {
    match stop.activity {
        Activity::Game(challenge) => Some(Go::Challenge(challenge)),
        _ => StopProgress::first(&stop.id, true).assignment().map(Go::exercise),
    }
}

fn draw_card(ui: &Ui, coach_ui: &mut CoachUi, card: Rect, stop: &Stop, is_next: bool) {
    let theme = theme(ui);
    let earned = coach_ui.profile().stars_at(stop);
    let is_narrow = coach_ui.viewport.is_narrow;
    plate(ui, card);
    let mut inside = card.shrink2(vec2(14.0, if card.height() < 100.0 { 6.0 } else { 12.0 }));
    let button = if is_narrow {
        take_bottom(&mut inside, CONTROL)
    } else {
        Rect::from_center_size(take_right(&mut inside, 140.0).center(), vec2(140.0, CONTROL))
    };
    if card.width() > 700.0 {
        stop_medal(ui, take_left(&mut inside, 76.0).center(), 36.0, stop, true);
    }
    let place = tr!("journey-kicker", number = stop.chapter, chapter = chapter_title(stop).to_uppercase());
    let kicker = if is_next { tr!("journey-kicker-next", place = place) } else { place };
    let (line, goals) = match stop.activity {
        Activity::Game(game) => (
            rival_words(game.level, "line"),
            [tr!("star-win"), tr!("star-no-help"), tr!("star-no-take-back")],
        ),
        Activity::Puzzles(..) => (tr!("stop-three-puzzles"), star_goals()),
        Activity::Lesson => {
            (tr!("stop-steps", steps = StopProgress::first(&stop.id, true).steps()), star_goals())
        }
    };
    let legend = take_bottom(&mut inside, 16.0);
    inside.max.y += GAP;
    for (words, height, font, ink) in
        [(kicker, 15.0, strong(11.0), theme.accent), (stop_title(stop), 27.0, display(20.0), theme.text)]
    {
        text(ui, take_top(&mut inside, height), Align2::LEFT_CENTER, &words, font, ink);
        inside.min.y -= GAP;
    }
    text(ui, inside, Align2::LEFT_CENTER, &line, regular(13.0), theme.muted);
    star_legend(ui, legend, goals, [true; 3]);
    let label = if earned > 0 { tr!("journey-again") } else { tr!("journey-play") };
    if let Some(go) = start(stop)
        && Button::new(label).main().at(ui, button)
    {
        let change = ProfileChange::TookUp(stop.id.clone());
        coach_ui.send(library_command(|library| library.record(change)));
        coach_ui.act(go);
    }
}
