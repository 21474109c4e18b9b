//! What can be pressed on the map: the stops, the rivals at their homes, and their challenges.

use std::f32::consts::PI;

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, FontId, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2,
};
use hex_core::Color;
use hex_engine::Level;
use hex_progress::{Activity, Challenge, Profile, Twist, journey};

use super::Spot;
use super::layout::{MapLayout, RegionPlace, StopPlace};
use super::sprite::{LAMPLIGHT, glow, hexagon, rgb};
use crate::base::text::{message, tr};
use crate::base::words::{challenge_name, stop_title};
use crate::kit::access::{self, Role};
use crate::kit::double_click::is_pressed;
use crate::kit::easing::age;
use crate::kit::icons;
use crate::kit::medals::{rival_ink, stars};
use crate::kit::portrait::{Mood, Portrait};
use crate::kit::style::{self, display, strong, theme};
use crate::kit::widgets::{centered_glyph, focus_ring, medal, stone, text};

const LESSON: u32 = 0x2f7fd6;
const PUZZLES: u32 = 0x8a56cf;
const CHALLENGE: u32 = 0xd2452f;
/// The seconds for which the player's stone hops when the map opens.
const HOPPING: f32 = 1.2;

pub struct Markers<'a> {
    pub ui: &'a Ui,
    pub layout: &'a MapLayout,
    /// From the map to the window.
    pub shift: Vec2,
    pub profile: &'a Profile,
}

pub fn place_name(level: Level) -> String {
    message(&format!("place-{level}"), &[])
}

impl Markers<'_> {
    /// In the journey's order, which is also a screen reader's.
    pub fn draw(&self, chosen: &mut Spot) {
        let next = self.profile.next_stop().map(|stop| &stop.id);
        for region in &self.layout.regions {
            let stops = journey().iter().zip(&self.layout.stops).enumerate();
            for (index, (stop, place)) in stops.filter(|(_, (stop, _))| stop.host == region.level) {
                self.stop(index, place, chosen);
                if next == Some(&stop.id) {
                    self.traveller(place.center + self.shift);
                }
            }
            self.home(region, chosen);
        }
    }

    /// Says whether it was pressed, and whether it is near enough to be painted.
    fn control(
        &self,
        rect: Rect,
        role: Role,
        name: &str,
        id: impl std::hash::Hash + std::fmt::Debug,
    ) -> [bool; 2] {
        let rect = rect.translate(self.shift);
        let response = self.ui.interact(rect, self.ui.id().with(id), Sense::click());
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        access::describe(self.ui, &response, role, name, true);
        focus_ring(self.ui, &response);
        [is_pressed(&response, name), self.ui.is_rect_visible(rect.expand(30.0))]
    }

    fn stop(&self, index: usize, place: &StopPlace, chosen: &mut Spot) {
        let stop = &journey()[index];
        let spot = Spot::Stop(index);
        let earned = self.profile.stars_at(stop);
        let title = stop_title(stop);
        let name = tr!("stop-name", number = index + 1, title = title, stars = earned);
        let [is_pressed, is_near] =
            self.control(place.rect(), Role::Switch { is_on: *chosen == spot }, &name, index);
        if is_pressed {
            *chosen = spot;
        }
        if is_near {
            let radius = if matches!(stop.activity, Activity::Game(_)) { 31.0 } else { 26.0 };
            self.tile(spot, place.center + self.shift, radius, earned, *chosen == spot);
            let (room, align) = place.label;
            self.label(
                room.translate(self.shift).shrink2(vec2(3.0, 0.0)),
                align,
                &title.replace(" × ", "\u{a0}×\u{a0}"),
                strong(12.0),
            );
        }
    }

    fn home(&self, region: &RegionPlace, chosen: &mut Spot) {
        let level = region.level;
        let name = place_name(level);
        let door = region.home.with_max_y(region.name_plate().bottom());
        let [is_pressed, is_near] = self.control(door, Role::Button, &name, ("home", level.number()));
        if is_pressed {
            *chosen = Spot::Challenge(self.profile.challenge_to_try(level));
        }
        if is_near {
            let is_visited = matches!(chosen, Spot::Challenge(challenge) if challenge.level == level);
            let center = region.portrait() + self.shift;
            self.shadow(center + vec2(3.0, 40.0), vec2(32.0, 6.0));
            let mood = if is_visited { Mood::Pleased } else { Mood::Rest };
            Portrait { level, mood, rim: rival_ink(level) }.draw(self.ui, center, 42.0);
            self.label(
                region.name_plate().translate(self.shift),
                Align2::CENTER_CENTER,
                &name,
                display(16.0),
            );
        }
        for (challenge, rect) in region.challenges() {
            let spot = Spot::Challenge(challenge);
            let earned = self.profile.stars_for(challenge);
            let name = tr!("challenges-spot", title = challenge_name(challenge), stars = earned);
            let [is_pressed, is_near] =
                self.control(rect, Role::Switch { is_on: *chosen == spot }, &name, &challenge.id);
            if is_pressed {
                *chosen = spot;
            }
            if is_near {
                self.tile(spot, rect.center() + self.shift, 22.0, earned, *chosen == spot);
            }
        }
    }

    fn tile(&self, spot: Spot, center: Pos2, radius: f32, earned: u8, is_chosen: bool) {
        let painter = self.ui.painter();
        if is_chosen {
            let mut halo = vec![];
            glow(&mut halo, center, 2.3 * radius, LAMPLIGHT);
            for (grown, color) in [(7.5, theme(self.ui).on_gold), (6.0, Color32::WHITE)] {
                hexagon(
                    &mut halo,
                    center + vec2(0.0, 2.5),
                    vec2(radius + grown, radius + grown + 2.5),
                    color,
                );
            }
            painter.extend(halo);
        } else {
            self.shadow(center + vec2(2.0, 0.9 * radius), vec2(1.0, 0.36) * radius);
        }
        paint_spot(self.ui, spot, center, radius, earned > 0);
        if earned > 0 {
            let badge = Rect::from_center_size(center + vec2(0.0, radius - 1.0), vec2(42.0, 16.0));
            painter.rect_filled(badge, 8.0, theme(self.ui).panel);
            stars(self.ui, badge.center(), 5.5, earned);
        }
    }

    fn shadow(&self, center: Pos2, radii: Vec2) {
        self.ui.painter().add(Shape::ellipse_filled(center, radii, Color32::from_black_alpha(64)));
    }

    /// Words on a plate of their own size, since no ink could be read on every ground.
    fn label(&self, room: Rect, align: Align2, words: &str, font: FontId) {
        let theme = theme(self.ui);
        let padding = vec2(8.0, 4.0);
        let within = room.size() - 2.0 * padding;
        let galley = self.ui.painter().layout(words.into(), font.clone(), theme.text, within.x);
        let size = (galley.size() + Vec2::splat(2.0)).min(within);
        let plate = align.align_size_within_rect(size + 2.0 * padding, room);
        self.ui.painter().rect_filled(plate, 11.0, theme.panel.gamma_multiply(0.94));
        let lines = Rect::from_center_size(plate.center(), vec2(size.x + padding.x, within.y + padding.y));
        text(self.ui, lines, Align2::CENTER_CENTER, words, font, theme.text);
    }

    /// The player's stone, on a pin over the next stop.
    fn traveller(&self, stop: Pos2) {
        let ui = self.ui;
        let time =
            if theme(ui).reduced_motion { HOPPING } else { age(ui.ctx(), ui.id().with("hop"), HOPPING) };
        let hop = 14.0 * (1.0 - time / HOPPING) * (3.0 * PI * time / HOPPING).sin().abs();
        let tip = stop - vec2(0.0, 20.0 + hop);
        let head = tip - vec2(0.0, 21.0);
        let point = vec![head + vec2(-10.0, 8.0), head + vec2(10.0, 8.0), tip];
        ui.painter().circle_filled(head + vec2(1.0, 1.5), 14.0, Color32::from_black_alpha(90));
        ui.painter().add(Shape::convex_polygon(point, Color32::WHITE, Stroke::NONE));
        ui.painter().circle_filled(head, 13.0, Color32::WHITE);
        stone(ui, head, 10.0, Color::Black);
    }
}

/// A stepping stone in the colour of its kind, or in gold once it is done. A game shows its rival.
pub fn paint_spot(ui: &Ui, spot: Spot, center: Pos2, radius: f32, is_done: bool) {
    let theme = theme(ui);
    let (color, glyph) = match spot {
        Spot::Stop(index) => match journey()[index].activity {
            Activity::Lesson => (LESSON, Some(icons::BOOK)),
            Activity::Puzzles(..) => (PUZZLES, Some(icons::PUZZLE)),
            Activity::Game(game) => {
                let (mood, rim) =
                    if is_done { (Mood::Loses, theme.gold) } else { (Mood::Rest, rival_ink(game.level)) };
                return Portrait { level: game.level, mood, rim }.draw(ui, center, radius);
            }
        },
        Spot::Challenge(Challenge { twist: Twist::HeadStart(_), .. }) => (CHALLENGE, Some(icons::FLAG)),
        Spot::Challenge(Challenge { twist: Twist::Within(_), .. }) => (CHALLENGE, Some(icons::TIMER)),
        Spot::Challenge(_) => (CHALLENGE, None),
    };
    let [face, ink] = if is_done { [theme.gold, theme.on_gold] } else { [rgb(color), Color32::WHITE] };
    let side = face.lerp_to_gamma(Color32::BLACK, 0.38);
    medal(ui, center + vec2(0.0, 5.0), radius, side, side);
    medal(ui, center, radius, face, face.lerp_to_gamma(Color32::WHITE, 0.45));
    match glyph {
        Some(glyph) => centered_glyph(ui, center, glyph, style::icon((0.85 * radius).round()), ink),
        None => {
            for brick in [[-0.5, 1.0], [0.5, 1.0], [-0.5, -1.0], [0.5, -1.0], [0.0, 0.0]] {
                let middle = center + radius * vec2(0.5, 0.29) * Vec2::from(brick);
                ui.painter().rect_filled(Rect::from_center_size(middle, radius * vec2(0.43, 0.22)), 1.0, ink);
            }
        }
    }
}
