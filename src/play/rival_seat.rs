//! A rival's portrait at its seat.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use hex_engine::Level;
use hex_table::Seat;

use super::remarks;
use super::speech::is_clear_of_cells;
use super::view::GameView;
use crate::base::text::tr;
use crate::base::words::rival_name;
use crate::coach::CoachUi;
use crate::kit::access;
use crate::kit::portrait::{Mood, Portrait};

/// The widths of a portrait that stands in a corner of the board. It takes the first that there is room for.
const WIDTHS: [f32; 5] = [112.0, 96.0, 80.0, 68.0, 52.0];
/// The least that the longest name needs.
const NAME_PLATE: Vec2 = vec2(78.0, 36.0);
/// The name plate covers this much of the medal's lower point.
const OVERLAP: f32 = 0.07;
/// In cell radii from each cell's centre, which leaves the coordinates in sight.
const CLEARANCE: f32 = 1.9;

/// A large portrait over a small plate with the name.
#[derive(Clone, Copy)]
pub struct StandingPortrait {
    pub face: Rect,
    pub plate: Rect,
}

impl StandingPortrait {
    /// In place of the seat in that corner, unless the board leaves no room.
    pub fn at(coach_ui: &CoachUi, session: &GameView, corner: Rect) -> Option<Self> {
        let middle = coach_ui.places.board.center();
        let outwards = match (corner.center().x < middle.x, corner.center().y < middle.y) {
            (true, true) => Align2::LEFT_TOP,
            (true, false) => Align2::LEFT_BOTTOM,
            (false, _) => Align2::RIGHT_TOP,
        };
        let sized = |width: f32| {
            let size = vec2(width.max(NAME_PLATE.x), (1.0 - OVERLAP) * width + NAME_PLATE.y);
            let whole = outwards.align_size_within_rect(size, corner);
            let face = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(width), whole);
            Self { face, plate: whole.with_min_y(whole.bottom() - NAME_PLATE.y) }
        };
        WIDTHS
            .map(sized)
            .into_iter()
            .find(|it| is_clear_of_cells(coach_ui, session, it.face.union(it.plate), CLEARANCE))
    }
}

/// The rival that sits there, if one does.
pub fn level_at(session: &GameView, seat: Seat) -> Option<Level> {
    Some(session.info.players.at(seat).computer?.level)
}

pub fn draw_face(
    ui: &Ui,
    coach_ui: &CoachUi,
    session: &GameView,
    seat: Seat,
    level: Level,
    square: Rect,
    rim: Color32,
) {
    let mood = remarks::mood(session, seat);
    let speech = remarks::words(coach_ui, session);
    let id = ui.id().with(("face", seat as usize));
    Portrait { level, mood, rim }.animate(ui, id, square.center(), square.height() / 2.0, speech.as_deref());
    let name = rival_name(level);
    let looks = match mood {
        Mood::Rest => tr!("mood-rest", name = name),
        Mood::Thinks => tr!("mood-thinks", name = name),
        Mood::Pleased => tr!("mood-pleased", name = name),
        Mood::Worried => tr!("mood-worried", name = name),
        Mood::Wins => tr!("mood-wins", name = name),
        Mood::Loses => tr!("mood-loses", name = name),
    };
    access::describe_text(ui, square, &looks);
    if session.remarks.has_turned && !matches!(mood, Mood::Rest | Mood::Thinks) {
        access::say(ui, &looks);
    }
}
