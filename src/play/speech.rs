//! Where a rival's bubble goes: beside its portrait, and never over a cell.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, pos2, vec2};

use super::view::GameView;
use crate::base::text::tr;
use crate::base::words::rival_name;
use crate::coach::CoachUi;
use crate::kit::access;
use crate::kit::bubble::{Bubble, TAIL};
use crate::kit::layout::row;
use crate::kit::screen_layout::{Arrangement, ScreenLayout};

const FONT_SIZES: [f32; 4] = [14.0, 13.0, 12.0, 11.0];
/// How far a bubble keeps from each cell's centre, in cell radii.
const CLEARANCE: f32 = 1.02;

/// A remark, and the middle of the face that makes it.
#[derive(Clone, Copy)]
pub struct Speech<'a> {
    pub words: &'a str,
    pub speaker: Pos2,
}

/// Whether no cell's centre is within so many cell radii of a rectangle.
pub fn is_clear_of_cells(coach_ui: &CoachUi, session: &GameView, rect: Rect, radii: f32) -> bool {
    let frame = &coach_ui.frame;
    let in_window = rect * coach_ui.context().zoom_factor();
    session.game().position().size().cells().iter().all(|cell| {
        let center = frame.to_window(frame.center(cell));
        in_window.distance_to_pos(pos2(center.x, center.y)) > radii * frame.scale
    })
}

/// The room near the rival's seat. A bubble keeps to its upper right corner.
fn room(layout: &ScreenLayout, seat: Rect) -> Rect {
    let below =
        |top: f32, right: f32, width: f32| Rect::from_min_size(pos2(right - width, top), vec2(width, 90.0));
    let header = layout.header();
    match layout.arrangement {
        Arrangement::Dock => header.with_min_x(header.left().max(header.right() - 360.0)),
        Arrangement::Column => {
            below(header.bottom() + 2.0, seat.left() - TAIL - 3.0, 0.2 * layout.board.width() + 30.0)
        }
        Arrangement::LowColumn => below(seat.bottom() + TAIL + 2.0, seat.right(), 128.0),
    }
}

impl Speech<'_> {
    /// Has it read out, and draws it beside the seat. Says whether there was room.
    pub fn draw_near(
        self,
        ui: &mut Ui,
        coach_ui: &CoachUi,
        session: &GameView,
        layout: &ScreenLayout,
        seat: Rect,
    ) -> bool {
        if let Some(level) = session.rival() {
            access::say(ui, &tr!("remark-by", name = rival_name(level), words = self.words));
        }
        let room = room(layout, seat);
        let fitting = FONT_SIZES.into_iter().find_map(|font_size| {
            let bubble = Bubble { words: self.words, font_size };
            let rect = Align2::RIGHT_TOP.align_size_within_rect(bubble.size(ui, room.width()), room);
            // The tail points away from the board, but for a board that has been enlarged.
            let tip =
                rect.clamp(self.speaker) + TAIL * (self.speaker - rect.clamp(self.speaker)).normalized();
            let is_clear = |rect| is_clear_of_cells(coach_ui, session, rect, CLEARANCE);
            let fits =
                rect.height() <= room.height() + 1.0 && is_clear(rect) && is_clear(Rect::from_pos(tip));
            fits.then_some((bubble, rect))
        });
        if let Some((bubble, rect)) = fitting {
            bubble.draw(ui, rect, self.speaker);
        }
        fitting.is_some()
    }

    /// Across the next row of a column.
    pub fn draw_in(self, ui: &mut Ui) {
        let bubble = Bubble { words: self.words, font_size: FONT_SIZES[0] };
        let size = bubble.size(ui, ui.available_width());
        let place = Align2::LEFT_BOTTOM.align_size_within_rect(size, row(ui, size.y + TAIL));
        bubble.draw(ui, place, pos2(self.speaker.x.max(place.left() + 20.0), place.top() - TAIL));
    }
}
