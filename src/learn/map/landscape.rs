//! Paints the part of the map that is in sight: the sky, the ground, water, scenery, the path and the houses.

use bevy_egui::egui::{Color32, Mesh, Pos2, Rangef, Rect, Shape, Stroke, Vec2, pos2, vec2};
use hex_progress::{Profile, journey};

use super::layout::{MapLayout, RegionPlace, steps_across};
use super::props::{BARK, CLOUD, CREAM, FOAM, TIMBER, WATER};
use super::regions::{Region, Water};
use super::scenery::scatter;
use super::sprite::{self, LAMPLIGHT, Light, glow, hexagon, oval, rgb};

/// By day and at dusk.
const ZENITH: [u32; 2] = [0x79c3f0, 0x131a3f];
const HORIZON: [u32; 2] = [0xfdeecb, 0xa2587a];
const FAR_HILLS: [u32; 2] = [0xb4b9e0, 0x4a3c72];
const PATH: [u32; 2] = [0xfbefcd, 0xc4ad8a];
const VERGE: [u32; 2] = [0xcfae74, 0x7d684f];
const SEA: [u32; 2] = [WATER, 0x245f8c];
/// How far a region's crest, or the tallest prop, reaches beyond its span.
const OVERHANG: f32 = 110.0;

struct Landscape<'a> {
    layout: &'a MapLayout,
    /// From the map to the window.
    shift: Vec2,
    light: Light,
    /// The map's heights that are in sight.
    sight: Rangef,
}

pub fn landscape(layout: &MapLayout, sight: Rect, shift: Vec2, light: Light, profile: &Profile) -> Shape {
    let sight = sight.translate(-shift).y_range();
    let mut all = vec![];
    let shapes = &mut all;
    let landscape = Landscape { layout, shift, light, sight };
    let in_sight =
        || layout.regions.iter().rev().filter(|place| place.span.expand(OVERHANG).intersects(sight));
    landscape.sky(shapes);
    for place in in_sight() {
        landscape.ground(shapes, place);
        landscape.water(shapes, place);
        landscape.scenery(shapes, place);
    }
    landscape.path(shapes, profile);
    for place in in_sight() {
        landscape.bridge(shapes, place);
        sprite::paint(shapes, Region::of(place.level).home, place.house_foot() + shift, 1.0, light);
    }
    Shape::Vec(all)
}

impl Landscape<'_> {
    /// Fills the room between two lines, with a colour for each.
    fn band(&self, shapes: &mut Vec<Shape>, pairs: impl Iterator<Item = [Pos2; 2]>, colors: [Color32; 2]) {
        let mut mesh = Mesh::default();
        for (pair, index) in pairs.zip((0..).step_by(2)) {
            for (point, color) in pair.into_iter().zip(colors) {
                mesh.colored_vertex(point + self.shift, color);
            }
            if index > 0 {
                mesh.add_triangle(index - 2, index - 1, index);
                mesh.add_triangle(index - 1, index, index + 1);
            }
        }
        shapes.push(Shape::mesh(mesh));
    }

    fn line(&self, shapes: &mut Vec<Shape>, points: impl Iterator<Item = Pos2>, width: f32, color: Color32) {
        shapes.push(Shape::line(points.map(|point| point + self.shift).collect(), (width, color)));
    }

    fn sky(&self, shapes: &mut Vec<Shape>) {
        let top = -self.layout.height;
        let Some(horizon) = self.layout.regions.last().map(|last| last.span.min + 30.0) else { return };
        if self.sight.min > horizon {
            return;
        }
        let [width, lane] = self.layout.spans;
        let columns = [width.min, width.max].map(|x| [pos2(x, top - OVERHANG), pos2(x, horizon)]);
        self.band(shapes, columns.into_iter(), [ZENITH, HORIZON].map(|colors| self.light.pick(colors)));
        let sun = pos2(lane.center() + 96.0, top + 62.0) + self.shift;
        glow(shapes, sun, 90.0, LAMPLIGHT.gamma_multiply(0.4));
        oval(shapes, sun, Vec2::splat(24.0), if self.light.is_dusk { rgb(CREAM) } else { LAMPLIGHT });
        for (index, x) in steps_across(width).enumerate() {
            // The golden angle scatters heights without a pattern.
            let height = (2.4 * index as f32).sin().abs();
            let high_up = pos2(x, top + 8.0 + 100.0 * height) + self.shift;
            if self.light.is_dusk {
                shapes.push(Shape::circle_filled(high_up, 1.4 - height, rgb(CREAM)));
            } else if index % 19 == 5 {
                sprite::paint(shapes, CLOUD, high_up + vec2(0.0, 30.0), 1.0, self.light);
            }
            if index % 11 == 2 {
                let outline = [[-90.0, 0.0], [0.0, -70.0 - 50.0 * height], [90.0, 0.0]];
                let outline = outline.map(|offset| pos2(x, horizon) + self.shift + Vec2::from(offset));
                shapes.push(Shape::convex_polygon(outline.into(), self.light.pick(FAR_HILLS), Stroke::NONE));
            }
        }
    }

    fn ground(&self, shapes: &mut Vec<Shape>, place: &RegionPlace) {
        let ground = self.light.pick(Region::of(place.level).ground);
        let lit = ground.lerp_to_gamma(Color32::WHITE, if self.light.is_dusk { 0.1 } else { 0.22 });
        let shaded = ground.lerp_to_gamma(rgb(0x14323c), if self.light.is_dusk { 0.4 } else { 0.2 });
        let width = self.layout.spans[0];
        let crest = || steps_across(width).map(|x| pos2(x, place.crest(x)));
        let level = |y| [pos2(width.min, y), pos2(width.max, y)];
        let slope = place.span.min + 90.0;
        let valley = place.span.max - 70.0;
        self.band(shapes, crest().map(|top| [top, pos2(top.x, slope)]), [lit, ground]);
        self.band(shapes, [level(slope), level(valley)].into_iter(), [ground; 2]);
        let foot = place.span.max + if place.span.max < 0.0 { 24.0 } else { OVERHANG };
        self.band(
            shapes,
            [width.min, width.max].map(|x| [pos2(x, valley), pos2(x, foot)]).into_iter(),
            [ground, shaded],
        );
        self.line(shapes, crest(), 3.0, lit.lerp_to_gamma(Color32::WHITE, 0.12));
        self.fields(shapes, Rangef::new(slope + 20.0, valley - 20.0), ground.lerp_to_gamma(lit, 0.45));
    }

    /// Patches of hexagons, as if a board showed through the ground.
    fn fields(&self, shapes: &mut Vec<Shape>, span: Rangef, color: Color32) {
        let cell = vec2(52.0, 30.0);
        let span = span.intersection(self.sight.expand(cell.y));
        for row in (span.min / cell.y).ceil() as i32..=(span.max / cell.y).floor() as i32 {
            for col in 0..=(self.layout.spans[0].max / cell.x) as i32 + 1 {
                let center = (cell * vec2(col as f32 - 0.5 * row.rem_euclid(2) as f32, row as f32)).to_pos2();
                if (center.x / 67.0 + center.y / 151.0).sin() * (center.y / 53.0).sin() > 0.42 {
                    hexagon(shapes, center + self.shift, vec2(28.0, 18.5), color);
                }
            }
        }
    }

    fn water(&self, shapes: &mut Vec<Shape>, place: &RegionPlace) {
        if place.banks.is_empty() {
            return;
        }
        let deep = self.light.pick(SEA);
        let shallow = deep.lerp_to_gamma(self.light.on(FOAM), 0.25);
        self.band(shapes, place.banks.iter().copied(), [shallow, deep]);
        for side in 0..2 {
            self.line(shapes, place.banks.iter().map(|bank| bank[side]), 4.0, self.light.on(FOAM));
        }
    }

    fn scenery(&self, shapes: &mut Vec<Shape>, place: &RegionPlace) {
        let props = place.props.get_or_init(|| scatter(self.layout, place));
        for prop in props.iter().filter(|prop| prop.bounds.y_range().expand(12.0).intersects(self.sight)) {
            sprite::paint(shapes, prop.sprite, prop.foot + self.shift, prop.scale, self.light);
        }
    }

    /// Gold runs between any two stops that are done.
    fn path(&self, shapes: &mut Vec<Shape>, profile: &Profile) {
        let near = self.sight.expand(40.0);
        let seen =
            |points: &[Pos2]| -> Vec<_> { points.iter().copied().filter(|it| near.contains(it.y)).collect() };
        for (width, colors) in [(28.0, VERGE), (22.0, PATH)] {
            self.line(shapes, seen(&self.layout.path).into_iter(), width, self.light.pick(colors));
        }
        for (stops, [from, to]) in journey().array_windows::<2>().zip(self.layout.stops.array_windows()) {
            let points = seen(&self.layout.path[from.on_path..=to.on_path]);
            if points.len() < 2 {
                continue;
            }
            if stops.iter().all(|stop| profile.stars_at(stop) > 0) {
                for (width, color) in [(12.0, rgb(0xc98a1c)), (8.0, rgb(0xffd35c))] {
                    self.line(shapes, points.iter().copied(), width, color);
                }
            } else {
                for point in points {
                    shapes.push(Shape::circle_filled(point + self.shift, 1.8, self.light.pick(VERGE)));
                }
            }
        }
    }

    fn bridge(&self, shapes: &mut Vec<Shape>, place: &RegionPlace) {
        if Region::of(place.level).water != Water::River {
            return;
        }
        let river = Rangef::point(place.house_foot().y - 8.0).expand(58.0);
        let deck: Vec<_> = self.layout.path.iter().copied().filter(|point| river.contains(point.y)).collect();
        self.line(shapes, deck.iter().copied(), 36.0, self.light.on(TIMBER));
        let rail = vec2(18.0, 0.0);
        for &point in &deck {
            self.line(shapes, [point - rail, point + rail].into_iter(), 1.0, self.light.on(BARK));
        }
        for offset in [-rail, rail] {
            self.line(shapes, deck.iter().map(|&point| point + offset), 5.0, self.light.on(BARK));
        }
    }
}
