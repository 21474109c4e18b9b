//! Every board and every kind of stone, on a board to try them on.

use bevy::prelude::{Component, DetectChangesMut, Entity, Res, ResMut, Single, With};
use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, vec2};
use hex_core::{Game, Orientation, Position, Rules, Size};
use hex_library::{Material, Materials};

use super::swatches;
use crate::base::day_words::{material_name, material_title};
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::theme::{EarnedStars, TryingOn};
use crate::board::BoardView;
use crate::kit::access::{self, Role};
use crate::kit::cards::{heading, panel};
use crate::kit::double_click::is_pressed;
use crate::kit::layout::{centered, columns, row, take_bottom, take_right, take_top};
use crate::kit::medals::star;
use crate::kit::screen_layout::header;
use crate::kit::shell::Shell;
use crate::kit::style::{CORNER, GAP, regular, strong, theme};
use crate::kit::viewport::Places;
use crate::kit::widgets::{surface_as, text};

/// Lone stones, pairs and groups of both colours, with room to see the board.
const MOVES: &str = "d3 c4 d4 c5 e2 b3 d5 b5 f4 e5";
const TILE: f32 = 72.0;

#[derive(Component)]
pub struct Collection(Position);

impl Collection {
    pub fn new() -> Self {
        let record = hex_records::read(MOVES.as_bytes(), Size::square(6).ok()).expect("the moves are legal");
        Self(*Game::resume(record.tree, Rules::CLASSIC).expect("the moves are legal").position())
    }
}

pub fn show_board(active: Single<(Entity, &Collection), With<Active>>, mut view: ResMut<BoardView>) {
    let (entity, &Collection(position)) = *active;
    let orientation = Some(Orientation::default());
    view.set_if_neq(BoardView { subject: Some(entity), position, orientation, ..BoardView::default() });
}

pub fn draw(mut trying_on: Single<&mut TryingOn, With<Active>>, mut shell: Shell, stars: Res<EarnedStars>) {
    let ui = &mut shell.screen("collection");
    let mut board = shell.viewport.area;
    let titles = [tr!("collection-title"), tr!("collection-stars", stars = stars.0)];
    let menu = header(ui, &mut shell, &mut board, [&titles[0], &titles[1]], false);
    let mut list = if shell.viewport.is_landscape {
        let width = (0.46 * board.width()).min(400.0);
        take_right(&mut board, width)
    } else {
        let height = (0.62 * board.height()).min(500.0);
        centered(take_bottom(&mut board, height), 560.0)
    };
    *shell.places = Places::new(board, menu);

    let line = match trying_on.0 {
        Some(material) => {
            let line = tr!(
                "collection-trying",
                name = material_name(material),
                stars = material.stars().saturating_sub(stars.0)
            );
            access::say(ui, &line);
            line
        }
        None => tr!("collection-note"),
    };
    let ink = if trying_on.0.is_some() { shell.theme.accent } else { shell.theme.muted };
    text(ui, take_top(&mut list, 36.0), Align2::CENTER_CENTER, &line, regular(13.5), ink);

    let (boards, stones): (Vec<_>, Vec<_>) = Material::all().partition(|it| matches!(it, Material::Board(_)));
    let shown = Materials { board: shell.theme.board.style, stones: shell.theme.stone_style };
    panel(ui, list, "collection", |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        for (title, materials) in [(tr!("options-board"), boards), (tr!("collection-stones"), stones)] {
            heading(ui, title);
            for materials in materials.chunks(3) {
                for (&material, tile) in materials.iter().zip(columns(row(ui, TILE), 3, 6.0)) {
                    let is_earned = material.stars() <= stars.0;
                    if draw_tile(ui, tile, material, shown.with(material) == shown, is_earned) {
                        trying_on.0 = (!is_earned).then_some(material);
                        if is_earned {
                            shell.settings.choose(material);
                        }
                        // The board takes it up in the next frame.
                        ui.ctx().request_repaint();
                    }
                }
            }
        }
    });
}

/// Says whether it was pressed.
fn draw_tile(ui: &Ui, tile: Rect, material: Material, is_on: bool, is_earned: bool) -> bool {
    let theme = theme(ui);
    let name = material_title(material);
    let response = surface_as(ui, tile, Role::Switch { is_on }, &name, true, theme.panel);
    let mut picture = tile.shrink(6.0);
    let caption = take_bottom(&mut picture, 18.0).translate(vec2(0.0, 1.0));
    picture.max.y += GAP / 2.0;
    if !is_earned {
        access::describe_detail(ui, &response, &tr!("collection-needs", stars = material.stars()));
        let (upper, lower) = take_right(&mut picture, 24.0).split_top_bottom_at_fraction(0.55);
        picture.max.x += GAP / 2.0;
        star(ui, upper.center() + vec2(0.0, 2.0), 6.5, theme.accent);
        text(ui, lower, Align2::CENTER_TOP, &material.stars().to_string(), strong(12.0), theme.accent);
    }
    swatches::draw(ui, picture, material);
    let ink = if is_earned { theme.text } else { theme.muted };
    text(ui, caption, Align2::CENTER_CENTER, &material_name(material), strong(13.0), ink);
    if is_on && !response.has_focus() {
        ui.painter().rect_stroke(tile, CORNER, (2.0, theme.accent), StrokeKind::Inside);
    }
    is_pressed(&response, &name)
}
