//! Telling the truth while the server does not answer: what has not been sent, and whose clock runs.

use hex_core::Move;
use hex_online::{ClockReading, RoomAction};

use super::prompt::Prompt;
use super::view::GameView;
use crate::base::text::tr;
use crate::base::words::{move_name, sentences};
use crate::board::Figure;
use crate::kit::cards::CardText;
use crate::online::{Contact, Remote};

fn headline(session: &GameView, remote: &Remote) -> String {
    match remote.waiting {
        None => String::new(),
        Some(RoomAction::Play(Move::Resign)) => tr!("unsent-resignation"),
        Some(RoomAction::Play(mv)) if session.is_ending() => tr!("unsent-win", name = move_name(mv)),
        Some(RoomAction::Play(mv)) => tr!("unsent-move", name = move_name(mv)),
        Some(_) => tr!("unsent-cancel"),
    }
}

fn clock_warning(session: &GameView, remote: &Remote) -> Option<String> {
    let seat = remote.seat?;
    // Only the kind of the reading matters here, and that does not change with time.
    match session.clock(seat, Default::default())? {
        ClockReading::Unknown => Some(tr!("unsent-clock-unknown")),
        ClockReading::AtLeast(_) => Some(tr!("unsent-clock-runs")),
        ClockReading::Exact(_) => None,
    }
}

/// None while all is well.
pub fn prompt(session: &GameView, remote: &Remote) -> Option<Prompt> {
    let has_move = matches!(remote.waiting, Some(RoomAction::Play(mv)) if mv != Move::Resign);
    let state = match &remote.contact {
        Contact::Refused(cause) => cause.clone(),
        Contact::Lost { cause: Some(cause) } => tr!("connection-retrying", cause = cause),
        Contact::Lost { .. } if has_move => tr!("online-lost-orders"),
        Contact::Lost { .. } => tr!("online-lost"),
        _ if remote.waiting.is_some() => tr!("unsent-no-answer"),
        _ => return None,
    };
    let body = sentences([state].into_iter().chain(clock_warning(session, remote)));
    let text = CardText::new(String::new(), headline(session, remote), body).bad_news();
    Some(Prompt { text, ..Prompt::default() })
}

/// The move that has not been sent, and the premove.
pub fn figures(session: &GameView) -> Vec<Figure> {
    let Some((remote, seat)) = session.remote.and_then(|remote| Some((remote, remote.seat?))) else {
        return vec![];
    };
    let unsent = if let Some(RoomAction::Play(mv)) = remote.waiting { mv.cell() } else { None };
    let cells = unsent.into_iter().chain(session.premove());
    cells.map(|cell| Figure::WaitingStone(cell, session.color_of(seat))).collect()
}
