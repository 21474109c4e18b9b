//! What a screen reader is told as it happens.

use bevy::prelude::*;
use hex_core::{Move, MoveError};

use crate::base::step::Step;
use crate::base::text::tr;
use crate::base::theme::Theme;
use crate::base::words::{color_name, direction, sentences};
use crate::board::{BoardView, Frame, is_in_place};
use crate::kit::Announcement;
use crate::session::{Happened, Session, Sessions};

pub fn plugin(app: &mut App) {
    // Directions follow the way that the board is turned.
    app.add_systems(Update, announce.in_set(Step::Paint).run_if(is_in_place));
}

fn announce(
    mut happened: MessageReader<Happened>,
    sessions: Sessions,
    view: Res<BoardView>,
    frame: Res<Frame>,
    theme: Res<Theme>,
    mut announcements: MessageWriter<Announcement>,
) {
    let session = sessions.active();
    let name = |color| color_name(color, theme.palette);
    let seats = |session: &Session| {
        let seat = |color| {
            let player = session.player_name(session.seat_of(color));
            tr!("say-seat", name = player, color = name(color), edges = direction(color, &frame.layout))
        };
        sentences(hex_core::Color::BOTH.map(seat))
    };
    let mover = name(view.position.to_move().opponent());
    let next = name(view.position.to_move());
    let sentence = |event: &Happened| match (*event, &session) {
        (Happened::Began, Some(session)) => {
            Some(tr!("say-began", size = view.position.size(), seats = seats(session)))
        }
        (Happened::Played(Move::Place(cell)), _) => {
            Some(tr!("say-played", color = name(view.position.stone_at(cell)?), cell = cell))
        }
        (Happened::Played(Move::Swap(_)), Some(session)) => {
            Some(tr!("say-swapped", cell = view.last?, seats = seats(session)))
        }
        (Happened::Played(Move::Pass), _) => Some(tr!("say-passed", color = mover)),
        (Happened::Refused(_, Some(MoveError::Occupied(cell))), _) => Some(tr!("say-taken", cell = cell)),
        (Happened::Refused(Move::Place(cell), None), _) => Some(tr!("say-refused", cell = cell)),
        (Happened::WentBack, _) => Some(tr!("say-back", color = next)),
        (Happened::WentForward, _) => Some(tr!("say-played", color = mover, cell = view.last?)),
        (Happened::TimeIsShort, _) => Some(tr!("say-time", color = next)),
        (Happened::Won(_), Some(session)) => session
            .ending(theme.palette, &frame.layout)
            .map(|(headline, detail)| tr!("say-headed", headline = headline, detail = detail)),
        _ => None,
    };
    announcements.write_batch(happened.read().filter_map(sentence).map(Announcement));
}
