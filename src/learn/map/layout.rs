//! Where everything lies on the map. x is the window's, and y is zero at the map's foot and falls as the path climbs.

use std::f32::consts::{FRAC_PI_2, PI};
use std::sync::OnceLock;

use bevy_egui::egui::{Align2, Pos2, Rangef, Rect, Vec2, pos2, vec2};
use hex_engine::Level;
use hex_progress::{Challenge, journey};

use super::Spot;
use super::regions::{Region, Water};
use super::scenery::Prop;

/// From one stop to the next: how far the path climbs, and how far its wave goes on.
const CLIMB: f32 = 80.0;
const WAVE_STEP: f32 = 0.8;
const WIDEST_SWING: f32 = 210.0;
/// A house with its rival, its name and its challenges.
const HOME: Vec2 = vec2(216.0, 226.0);
pub const TILE: Vec2 = vec2(60.0, 60.0);
const CHALLENGE_TILE: Vec2 = vec2(56.0, 56.0);
const LABEL: Vec2 = vec2(128.0, 44.0);
const SKY: f32 = 190.0;
const POINTS_A_BEND: usize = 10;
/// How far apart the points of a bank are.
pub const BANK_STEP: f32 = 10.0;

pub struct StopPlace {
    pub center: Pos2,
    /// The room for its title, and the side of that which touches the stop.
    pub label: (Rect, Align2),
    /// Its index among the path's points.
    pub on_path: usize,
}

pub struct RegionPlace {
    pub level: Level,
    /// From its crest to the next region's.
    pub span: Rangef,
    pub home: Rect,
    /// 1 if the path passes the home on the right, and -1 if on the left.
    pub side: f32,
    /// Pairs of points across its water, if it has any.
    pub banks: Vec<[Pos2; 2]>,
    /// Scattered when the region first comes into sight.
    pub props: OnceLock<Vec<Prop>>,
}

pub struct MapLayout {
    /// The landscape's width, and the part of that which the path keeps to.
    pub spans: [Rangef; 2],
    pub height: f32,
    pub stops: Vec<StopPlace>,
    pub regions: Vec<RegionPlace>,
    pub path: Vec<Pos2>,
}

impl MapLayout {
    pub fn new(spans: [Rangef; 2]) -> Self {
        let lane = spans[1];
        let middle = lane.center();
        let swing = (lane.span() / 2.0 - 80.0).min(WIDEST_SWING);
        let mut bends = vec![pos2(middle - 30.0, 40.0)];
        let mut stops = vec![];
        let mut regions = vec![];
        let mut wave = -WAVE_STEP;
        let mut y = 0.0;
        for hosted in journey().chunk_by(|one, other| one.host == other.host) {
            let foot = y;
            let mut home = Rect::ZERO;
            let mut side = 1.0;
            y -= 64.0;
            for index in 0..hosted.len() {
                if index == (hosted.len() / 2).min(2) {
                    // The path swings wide, and the home stands in its bend.
                    wave = ((wave - FRAC_PI_2) / PI).round() * PI + FRAC_PI_2;
                    side = wave.sin().signum();
                    let center = pos2(middle - side * 66.0, y + 38.0 - HOME.y / 2.0);
                    home = Rect::from_center_size(center, HOME);
                    bends.extend([20.0, 130.0].map(|rise| pos2(middle + side * (swing + 16.0), y - rise)));
                    y -= HOME.y + 8.0;
                }
                wave += WAVE_STEP;
                let center = pos2(middle + swing * wave.sin(), y).round();
                let on_path = bends.len() * POINTS_A_BEND;
                stops.push(StopPlace { center, label: label_beside(center, lane), on_path });
                bends.push(center);
                y -= CLIMB;
            }
            let span = Rangef::new(y, foot);
            let level = hosted[0].host;
            regions.push(RegionPlace { level, span, home, side, banks: vec![], props: OnceLock::new() });
        }
        let path = curve_through(&bends);
        for region in &mut regions {
            region.banks = region.banks_along(&path, spans[0]);
        }
        Self { spans, height: SKY - y, stops, regions, path }
    }

    /// What should be in sight when that spot is chosen.
    pub fn surroundings(&self, spot: Spot) -> Rect {
        match spot {
            Spot::Stop(index) => self.stops[index].rect(),
            Spot::Challenge(challenge) => self.regions[usize::from(challenge.level.number()) - 1].home,
        }
    }
}

/// Outside the bend if there is room, and otherwise inside.
fn label_beside(center: Pos2, lane: Rangef) -> (Rect, Align2) {
    let outwards = if center.x < lane.center() { -1.0 } else { 1.0 };
    let has_room = lane.shrink(8.0).contains(center.x + outwards * (TILE.x / 2.0 + LABEL.x));
    let side = if has_room { outwards } else { -outwards };
    let rect = Rect::from_center_size(center + vec2(side * (TILE.x + LABEL.x) / 2.0, 0.0), LABEL);
    (rect, if side > 0.0 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER })
}

/// A Catmull-Rom spline.
fn curve_through(bends: &[Pos2]) -> Vec<Pos2> {
    let bend = |index: usize| bends[index.min(bends.len() - 1)].to_vec2();
    let point = |step: usize| {
        let index = step / POINTS_A_BEND;
        let t = (step % POINTS_A_BEND) as f32 / POINTS_A_BEND as f32;
        let [a, b, c, d] = [index.saturating_sub(1), index, index + 1, index + 2].map(bend);
        let offset = t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)));
        (b + 0.5 * offset).to_pos2()
    };
    (0..=(bends.len() - 1) * POINTS_A_BEND).map(point).collect()
}

/// The ends of equal steps that cover a range.
pub fn steps_across(range: Rangef) -> impl Iterator<Item = f32> {
    (0..=(range.span() / BANK_STEP).ceil() as u16).map(move |step| range.min + BANK_STEP * f32::from(step))
}

impl StopPlace {
    /// The stop with its label.
    pub fn rect(&self) -> Rect {
        Rect::from_center_size(self.center, TILE).union(self.label.0)
    }
}

impl RegionPlace {
    /// The line of hills that hides the region behind it.
    pub fn crest(&self, x: f32) -> f32 {
        let offset = 2.1 * f32::from(self.level.number());
        self.span.min + 13.0 * (x / 83.0 + offset).sin() + 5.0 * (x / 37.0 + 2.0 * offset).sin()
    }

    pub fn house_foot(&self) -> Pos2 {
        self.home.center_top() + vec2(-self.side * 40.0, 122.0)
    }

    pub fn portrait(&self) -> Pos2 {
        self.home.center_top() + vec2(self.side * 58.0, 86.0)
    }

    pub fn name_plate(&self) -> Rect {
        Rect::from_center_size(self.home.center_top() + vec2(0.0, 148.0), vec2(HOME.x, 30.0))
    }

    pub fn challenges(&self) -> impl Iterator<Item = (&'static Challenge, Rect)> {
        let middle = self.home.center_bottom() - vec2(0.0, CHALLENGE_TILE.y / 2.0 + 2.0);
        let place =
            move |column: f32| Rect::from_center_size(middle + vec2(60.0 * column, 0.0), CHALLENGE_TILE);
        Challenge::of_rival(self.level).zip([-1.0, 0.0, 1.0].map(place))
    }

    fn banks_along(&self, path: &[Pos2], width: Rangef) -> Vec<[Pos2; 2]> {
        match Region::of(self.level).water {
            Water::None => vec![],
            Water::River => {
                let across = |x: f32| {
                    let middle = self.house_foot().y - 8.0 + 12.0 * ((x - self.house_foot().x) / 70.0).sin();
                    let half = 34.0 + 5.0 * (x / 43.0).sin();
                    [pos2(x, middle - half), pos2(x, middle + half)]
                };
                steps_across(width).map(across).collect()
            }
            Water::Sea => {
                let out_at_sea = if self.side > 0.0 { width.max + 20.0 } else { width.min - 20.0 };
                let coast = self.span.shrink(30.0);
                let across = |point: &Pos2| {
                    // The coast follows the path, and leaves the map at both ends of the region.
                    let from_end = (point.y - coast.min).min(coast.max - point.y).max(0.0);
                    let leaving = 1.0 - (1.0 - (1.0 - from_end / 220.0).max(0.0).powi(2)).sqrt();
                    let shore = point.x + self.side * (58.0 + 5.0 * (point.y / 19.0).sin());
                    [pos2(shore + leaving * (out_at_sea - shore), point.y), pos2(out_at_sea, point.y)]
                };
                path.iter().filter(|point| self.span.contains(point.y)).map(across).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_any_width_nothing_that_can_be_pressed_overlaps_or_leaves_the_lane_and_the_path_avoids_the_homes() {
        for width in [360.0, 390.0, 430.0, 600.0, 900.0, 2000.0] {
            let lane = Rangef::new(0.0, width);
            let layout = MapLayout::new([lane; 2]);
            assert!(layout.regions.iter().map(|region| region.level.number()).eq(1..=10));
            let homes = layout.regions.iter().map(|region| region.home);
            let rects: Vec<_> = layout.stops.iter().map(StopPlace::rect).chain(homes.clone()).collect();
            for (index, rect) in rects.iter().enumerate() {
                assert!(lane.contains(rect.left()) && lane.contains(rect.right()), "{rect} in {width}");
                assert!(rects[..index].iter().all(|other| !other.intersects(*rect)), "{rect} in {width}");
            }
            for home in homes {
                assert!(
                    layout.path.iter().all(|&point| !home.shrink(8.0).contains(point)),
                    "{home} in {width}"
                );
            }
            assert!(layout.stops.iter().all(|stop| layout.path[stop.on_path] == stop.center));
        }
    }
}
