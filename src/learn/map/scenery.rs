//! Scatters a region's props, clear of the path and of all that has to be read. The same window always gets the
//! same scenery.

use bevy_egui::egui::{Pos2, Rect, Vec2, pos2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::layout::{BANK_STEP, MapLayout, RegionPlace, StopPlace};
use super::regions::Region;
use super::sprite::{Sprite, bounds};

/// The map's area on a phone, by which props are counted.
const PHONE_SCREEN: f32 = 390.0 * 600.0;
const TRIES_A_PROP: usize = 14;

pub struct Prop {
    pub sprite: Sprite,
    pub foot: Pos2,
    pub scale: f32,
    pub bounds: Rect,
}

impl Prop {
    /// The room that it leaves to no other. A tree may hide part of the one behind it.
    fn base(&self) -> Rect {
        self.bounds.with_min_y(self.bounds.top().max(self.foot.y - 34.0))
    }
}

/// From the back to the front.
pub fn scatter(layout: &MapLayout, place: &RegionPlace) -> Vec<Prop> {
    let region = Region::of(place.level);
    let width = layout.spans[0];
    let path = layout.path.iter().map(|&point| Rect::from_center_size(point, Vec2::splat(32.0)));
    let homes = layout.regions.iter().map(|region| region.home.shrink(6.0));
    let mut taken: Vec<_> = path.chain(homes).chain(layout.stops.iter().map(StopPlace::rect)).collect();
    taken.retain(|rect| place.span.expand(110.0).contains(rect.center().y));
    let water: Vec<_> =
        place.banks.iter().map(|bank| Rect::from_points(bank).expand(0.7 * BANK_STEP)).collect();

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(place.level.number().into());
    let screens = width.span() * place.span.span() / PHONE_SCREEN;
    let mut props: Vec<Prop> = vec![];
    for (kinds, floats) in [(region.props, false), (region.afloat, true)] {
        for &(sprite, count) in kinds {
            let size = bounds(sprite);
            let is_landmark = count == 1;
            let number = if is_landmark { screens.sqrt() } else { f32::from(count) * screens };
            let wanted = props.len() + number.ceil() as usize;
            for _ in 0..TRIES_A_PROP * (wanted - props.len()) / if floats { 6 } else { 1 } {
                let x = rng.random_range(width.min..width.max);
                let foot = pos2(x, rng.random_range(place.crest(x) + 10.0..place.span.max - 14.0));
                let scale = rng.random_range(0.85..1.15);
                let prop = Prop { sprite, foot, scale, bounds: (size * scale).translate(foot.to_vec2()) };
                let base = prop.base();
                let is_in_its_element = if floats {
                    let corners = [base.expand(9.0).left_bottom(), base.expand(9.0).right_top()];
                    corners.iter().all(|&corner| water.iter().any(|it| it.contains(corner)))
                } else {
                    !water.iter().any(|it| it.intersects(base))
                };
                if is_in_its_element
                    && !taken.iter().any(|it| it.intersects(prop.bounds))
                    && !props.iter().any(|other| other.base().intersects(base))
                {
                    props.push(prop);
                }
                if props.len() == wanted {
                    break;
                }
            }
        }
    }
    props.sort_by(|one, other| one.foot.y.total_cmp(&other.foot.y));
    props
}
