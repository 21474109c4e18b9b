//! What lies behind all else: the table, and the board's slab on it.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rgba};
use bytemuck::NoUninit;
use hex_core::Color;
use hex_library::BoardStyle;

use super::timing::share;
use super::{BoardView, Frame, Motion, slab, timing};
use crate::base::theme::Theme;

#[derive(Resource, Default)]
pub struct Backdrop {
    pub table: TableUniforms,
    pub ripple: Ripple,
}

/// `assets/shaders/backdrop.wgsl` says what each is.
#[derive(Clone, Copy, Default, NoUninit)]
#[repr(C)]
pub struct Ripple {
    face: Vec4,
    wave: Vec4,
}

/// `assets/shaders/table.wgsl` says what each is.
#[derive(Clone, Copy, Default, PartialEq, NoUninit)]
#[repr(C)]
pub struct TableUniforms {
    spotlight: Vec4,
    background: Vec4,
    face: Vec4,
    figure: Vec4,
    line: Vec4,
    black: Vec4,
    white: Vec4,
    to_x: Vec2,
    to_y: Vec2,
    origin: Vec2,
    half_window: Vec2,
    middle: Vec2,
    grain: Vec2,
    reach: Vec4,
    scale: f32,
    relief: f32,
    shading: f32,
    pixel: f32,
}

pub(super) fn paint(
    view: Res<BoardView>,
    frame: Res<Frame>,
    theme: Res<Theme>,
    motion: Res<Motion>,
    window: Single<&Window>,
    mut backdrop: ResMut<Backdrop>,
) {
    const FRONT: f32 = 3.0;
    let rippled = if theme.reduced_motion { 1.0 } else { share(motion.ripple, timing::RIPPLE) };
    let reach = rippled * (slab::reach(view.position.size(), &frame.layout).z + FRONT);
    let wave = frame.to_window(Vec2::ZERO).extend(reach * frame.scale).extend(FRONT * frame.scale)
        * window.scale_factor();
    backdrop.ripple = Ripple { face: linear(theme.board.face), wave };
    backdrop.table = TableUniforms::of(&view, &frame, &theme, &window);
}

fn linear(color: Color32) -> Vec4 {
    Rgba::from(color).to_array().into()
}

/// The shader's number for it.
const fn pattern(style: BoardStyle) -> f32 {
    match style {
        BoardStyle::Wood | BoardStyle::Slate | BoardStyle::Paper | BoardStyle::Flat => 0.0,
        BoardStyle::Bamboo => 1.0,
        BoardStyle::Marble => 2.0,
        BoardStyle::Sand => 3.0,
        BoardStyle::Walnut => 4.0,
        BoardStyle::Night => 5.0,
    }
}

impl TableUniforms {
    fn of(view: &BoardView, frame: &Frame, theme: &Theme, window: &Window) -> Self {
        let size = view.position.size();
        let board = theme.board;
        let [to_x, to_y] = slab::axes(&frame.layout);
        let has_board = view.subject.is_some();
        Self {
            spotlight: linear(theme.spotlight),
            background: linear(theme.background).with_w(if theme.is_dark { 0.8 } else { 0.5 }),
            face: linear(board.face),
            figure: linear(board.figure).with_w(pattern(board.style)),
            line: linear(board.line),
            black: linear(theme.stones[Color::Black]),
            white: linear(theme.stones[Color::White]),
            to_x,
            to_y,
            origin: if has_board { frame.to_window(Vec2::ZERO) - window.size() / 2.0 } else { Vec2::ZERO },
            half_window: window.size().max(Vec2::ONE) / 2.0,
            middle: Vec2::new(size.width() as f32 - 1.0, size.height() as f32 - 1.0) / 2.0,
            grain: board.grain.into(),
            reach: if has_board && board.has_slab() {
                slab::reach(size, &frame.layout)
            } else {
                Vec4::splat(-9.0)
            },
            scale: frame.scale,
            relief: board.relief,
            shading: f32::from(theme.shading) * if board.is_dark { 0.42 } else { 0.22 },
            pixel: 1.0 / (frame.scale * window.scale_factor()),
        }
    }
}
