//! Fitting many things of one shape on a screen that nobody scrolls.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

/// How long each page of a list that is too long stays.
const SECONDS_A_PAGE: f64 = 10.0;

/// The page whose turn it is, of at most `most` items. The pages are of about the same length.
pub fn page_in_turn<'a, T>(ui: &Ui, items: &'a [T], most: usize) -> &'a [T] {
    if items.len() <= most {
        return items;
    }
    let now = ui.input(|input| input.time);
    let pages = items.len().div_ceil(most);
    let turn = (now / SECONDS_A_PAGE) as usize % pages;
    items.chunks(items.len().div_ceil(pages)).nth(turn).unwrap_or_default()
}

/// Places for `count` things that are `aspect` times as wide as high, row by row and as large as they can be.
pub fn tiles(area: Rect, count: usize, aspect: f32) -> impl Iterator<Item = Rect> {
    let shape = move |columns: usize| vec2(columns as f32, count.div_ceil(columns).max(1) as f32);
    let width = move |columns: usize| (area.size() / shape(columns) * vec2(1.0, aspect)).min_elem();
    let columns = (1..=count).max_by(|&one, &other| width(one).total_cmp(&width(other))).unwrap_or(1);
    let size: Vec2 = (area.size() / shape(columns)).min(1.2 * width(columns) * vec2(1.0, 1.0 / aspect));
    let corner = area.center() - size * shape(columns) / 2.0;
    (0..count).map(move |place| {
        Rect::from_min_size(corner + size * vec2((place % columns) as f32, (place / columns) as f32), size)
    })
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;

    #[test]
    fn tiles_stay_inside_and_apart_and_use_the_room() {
        let area = Rect::from_min_size(pos2(500.0, 90.0), vec2(1060.0, 790.0));
        for count in 1..=30 {
            let tiles: Vec<_> = tiles(area, count, 1.4).collect();
            assert_eq!(tiles.len(), count);
            for (place, tile) in tiles.iter().enumerate() {
                assert!(area.expand(0.1).contains_rect(*tile), "{count}");
                assert!(tiles[..place].iter().all(|other| !other.shrink(0.1).intersects(*tile)), "{count}");
            }
            assert!(tiles[0].area() * count as f32 > 0.5 * area.area(), "{count}");
        }
    }
}
