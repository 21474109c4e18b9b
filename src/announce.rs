//! What a screen reader is told as it happens.

use bevy::prelude::*;
use hex_core::{Move, MoveError};

use crate::Step;
use crate::board::{BoardView, Frame};
use crate::screens::Active;
use crate::session::{Happened, Purpose, Session};
use crate::theme::Theme;
use crate::words::{self, color_name, direction, seat_name, tr};

pub fn plugin(app: &mut App) {
    app.add_message::<Announcement>().add_systems(Update, announce.in_set(Step::Paint));
}

#[derive(Message)]
pub struct Announcement(pub String);

fn announce(
    mut happened: MessageReader<Happened>,
    session: Option<Single<&Session, With<Active>>>,
    (view, frame, theme): (Res<BoardView>, Res<Frame>, Res<Theme>),
    mut announcements: MessageWriter<Announcement>,
) {
    let session = session.as_deref().copied();
    let name = |color| color_name(color, theme.palette);
    let seats = |session: &Session| {
        let seat = |color| {
            let player = seat_name(&session.table, session.seat_of(color));
            tr!("say.seat", name = player, color = name(color), edges = direction(color, &frame.layout))
        };
        hex_core::Color::BOTH.map(seat).join(" ")
    };
    let (mover, next) = (name(view.position.to_move().opponent()), name(view.position.to_move()));
    let sentence = |event: &Happened| match (*event, session) {
        (_, Some(session)) if session.purpose == Purpose::Demo => None,
        (Happened::Began, Some(session)) => {
            Some(tr!("say.began", size = view.position.size(), seats = seats(session)))
        }
        (Happened::Played(Move::Place(cell)), _) => {
            Some(tr!("say.played", color = name(view.position.stone_at(cell)?), cell = cell))
        }
        (Happened::Played(Move::Swap(_)), Some(session)) => {
            Some(tr!("say.swapped", cell = view.last?, seats = seats(session)))
        }
        (Happened::Played(Move::Pass), _) => Some(tr!("prompt.passed", name = mover)),
        (Happened::Refused(_, Some(MoveError::Occupied(cell))), _) => Some(tr!("say.taken", cell = cell)),
        (Happened::Refused(Move::Place(cell), None), _) => Some(tr!("say.refused", cell = cell)),
        (Happened::WentBack, _) => Some(tr!("say.back", color = next)),
        (Happened::WentForward, _) => Some(tr!("say.played", color = mover, cell = view.last?)),
        (Happened::TimeIsShort, _) => Some(tr!("say.time", color = next)),
        (Happened::Won(_), Some(session)) => words::result(session, theme.palette, &frame.layout)
            .map(|(headline, detail)| format!("{headline}. {detail}")),
        _ => None,
    };
    announcements.write_batch(happened.read().filter_map(sentence).map(Announcement));
}
