//! The board. It knows no game: its cell entities show a [`BoardView`], animate their changes, and
//! report what was picked.

mod animation;
mod area;
mod backdrop;
mod cells;
mod figures;
mod frame;
mod keyboard;
mod magnifier;
mod mesh;
mod paint_lights;
mod paint_marks;
mod paint_stones;
mod paint_table;
mod paint_win;
mod picking;
mod scene;
mod shapes;
mod slab;
mod text;
pub mod timing;
mod view;
mod zoom;

pub use animation::{Ghost, LineStone, Motion, Shake};
pub use area::is_in_place;
pub use backdrop::{Backdrop, Ripple, TableUniforms};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use cells::{BoardCell, Stone, WinningChain, WinningStone};
pub use figures::{Figure, Ink};
pub use frame::{Axis, Frame};
pub use keyboard::Keys;
pub use mesh::{Vertex, triangles_of};
pub use shapes::{Shapes, StoneShapes, TableShapes};
pub use view::{BoardArea, BoardInput, BoardView, BrowseStep, OrientationOverride};
pub use zoom::Zoom;

use crate::base::screens::Screen;
use crate::base::step::Step;
use crate::kit::Layer;

/// What happens to the cell entities in a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellStep {
    LayOut,
    /// Each move that was just played is carried out on them.
    Play,
    /// They follow the view in all else, such as an undo or a jump.
    CatchUp,
    /// A winning chain is marked.
    Judge,
    Animate,
}

pub fn plugin(app: &mut App) {
    let steps = (CellStep::LayOut, CellStep::Play, CellStep::CatchUp, CellStep::Judge, CellStep::Animate);
    let lay_out = (frame::fit, animation::advance, cells::lay_out);
    let animate =
        (animation::start_echo, animation::play_line, animation::fade_ghosts, animation::start_shakes);
    app.init_resource::<BoardView>()
        .init_resource::<BoardArea>()
        .init_resource::<Frame>()
        .init_resource::<Motion>()
        .init_resource::<Keys>()
        .init_resource::<Zoom>()
        .init_resource::<picking::Pointer>()
        .init_resource::<Backdrop>()
        .init_resource::<TableShapes>()
        .init_resource::<StoneShapes>()
        .add_message::<BoardInput>()
        .add_message::<Shake>()
        .add_message::<LineStone>()
        .add_systems(
            Update,
            (picking::pick_with_pointer, keyboard::pick_with_keys).chain().in_set(Step::Pick),
        )
        .add_systems(OnEnter(Screen::Club), area::hide_board)
        .add_systems(OnEnter(Screen::Page), area::hide_board)
        .add_systems(OnEnter(Screen::Subpage), area::hide_board)
        .add_systems(
            EguiPrimaryContextPass,
            (
                text::draw.in_set(Layer::BoardText),
                magnifier::draw.in_set(Layer::Notices),
                area::follow_places.in_set(Layer::End),
            ),
        )
        .configure_sets(Update, steps.chain().in_set(Step::Animate))
        .add_systems(Update, lay_out.chain().in_set(CellStep::LayOut))
        .add_systems(Update, cells::catch_up.in_set(CellStep::CatchUp))
        .add_systems(Update, animate.chain().in_set(CellStep::Animate))
        .add_systems(
            Update,
            (backdrop::paint.run_if(is_in_place), paint_table::paint, paint_stones::paint)
                .in_set(Step::Paint),
        );
}
