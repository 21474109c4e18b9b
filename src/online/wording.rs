//! Rooms, greetings and refusals in the player's words.

use std::time::Duration;

use hex_core::Move;
use hex_library::{GameKey, Library, Preset};
use hex_online::{ClockReading, Greeting, LONGEST_NAME, Offer, OnlineError, Room, RoomAction, RoomId};
use hex_table::Seat;

use super::remote::waiting_action;
use super::{Connections, Contact, RoomSummary};
use crate::base::text::{PlayerName, tr};
use crate::base::words::{CLOCK_IN_SECONDS, clock_face, clock_name, facts, rules_name, size_name};
use crate::library::player_name;

/// What was typed or pasted, as a room takes it for a name.
pub fn one_line(typed: &str) -> String {
    typed.trim().chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect()
}

pub fn name(library: &Library, id: &RoomId, seat: Seat) -> PlayerName {
    match library.game(&GameKey::Room(id.clone())) {
        Some(game) => player_name(&game.info, seat, library.progress()),
        None => PlayerName { text: tr!("name-friend"), is_you: false },
    }
}

pub fn greeting(greeting: Greeting) -> String {
    match greeting {
        Greeting::Hello => tr!("greeting-hello"),
        Greeting::GoodLuck => tr!("greeting-good-luck"),
        Greeting::NiceMove => tr!("greeting-nice-move"),
        Greeting::BackSoon => tr!("greeting-back-soon"),
        Greeting::GoodGame => tr!("greeting-good-game"),
        Greeting::Thanks => tr!("greeting-thanks"),
    }
}

/// The terms, for one who is about to take this seat.
pub fn terms(room: &Room, seat: Seat) -> String {
    let table = room.table();
    let game_terms = room.terms();
    let clock = game_terms.clock.map(clock_name);
    let parts = [
        Some(size_name(table.game().position().size())),
        Some(rules_name(game_terms.rules, Preset::of_room(room))),
        (table.seating().opener == seat).then(|| tr!("terms-you-open")),
        clock.or_else(|| Some(tr!("terms-no-clock"))),
        (game_terms.best_of > 1).then(|| tr!("seat-best-of", games = game_terms.best_of)),
        (game_terms.handicap > 0).then(|| tr!("home-handicap", stones = game_terms.handicap)),
    ];
    facts(parts.into_iter().flatten())
}

/// With no seconds, since a list is not drawn anew for each.
fn time_left(left: Duration) -> String {
    let time = if left < CLOCK_IN_SECONDS {
        tr!("clock-face-minutes", min = left.as_secs() / 60)
    } else {
        clock_face(left)
    };
    tr!("summary-left", time = time)
}

pub fn is_gone(id: &RoomId, connections: &Connections) -> bool {
    connections.get(id).is_some_and(|it| it.refusal == Some(OnlineError::NoSuchGame))
}

/// None once nothing in it is left to do or to see.
pub fn summary(
    id: &RoomId,
    library: &Library,
    connections: &Connections,
    now: Duration,
) -> Option<RoomSummary> {
    let online = library.online_game(id).filter(|online| !online.has_left())?;
    let room = library.expected_room(id)?;
    let seat = online.seat()?;
    let table = room.table();
    let name = name(library, id, seat.other());
    let is_unseen = room.has_guest() && online.seen < room.log().len();
    let contact = connections.contact(id, online);
    let has_link = matches!(contact, Contact::ByLinks { is_unsent: true, .. });
    let waiting = waiting_action(online, now).filter(|_| !is_gone(id, connections));
    let (title, is_awaited) = match room.offer() {
        _ if has_link => (tr!("summary-unsent", name = name), true),
        _ if room.is_over() && !is_unseen && !room.awaits(seat) => return None,
        _ if online.needs_consent => (tr!("summary-restored"), false),
        _ if is_gone(id, connections) => (tr!("summary-gone"), false),
        _ if waiting == Some(&RoomAction::Play(Move::Resign)) => {
            (tr!("summary-resigning", name = name), false)
        }
        _ if waiting.is_some() => (tr!("summary-waiting", name = name), false),
        _ if online.is_leaving => return None,
        _ if room.has_free_seat() => (tr!("summary-invited"), false),
        Some(Offer::TakeBack(by)) if by != seat => (tr!("summary-take-back", name = name), true),
        Some(Offer::Again(by)) if by != seat => (tr!("summary-again", name = name), true),
        Some(Offer::Cancel(by)) if by != seat => (tr!("summary-cancel", name = name), true),
        _ if room.awaits(seat) => (tr!("summary-your-move", name = name), true),
        _ if room.is_cancelled() => (tr!("summary-cancelled", name = name), false),
        None if table.winner().is_some() => (tr!("summary-ended", name = name), false),
        _ => (tr!("summary-their-move", name = name), false),
    };
    let position = *table.game().position();
    let own = table.score(seat);
    let other = table.score(seat.other());
    let left = online.replica().zip(table.on_turn()).and_then(|(replica, mover)| replica.clock(mover, now));
    let left = if let Some(ClockReading::Exact(left)) = left
        && waiting.is_none()
    {
        Some(left)
    } else {
        None
    };
    let parts = [
        matches!(contact, Contact::Lost { .. }).then(|| tr!("summary-cut")),
        // A clock of minutes would be out of date at once.
        left.filter(|_| room.terms().is_slow()).map(time_left),
        Some(size_name(position.size())),
        table.on_turn().map(|_| tr!("summary-move", number = table.game().moves().len() + 1)),
        (room.terms().best_of > 1).then(|| tr!("seat-score", one = own, two = other)),
        online.server().is_none().then(|| tr!("summary-by-links")),
    ];
    Some(RoomSummary {
        id: id.clone(),
        title,
        detail: facts(parts.into_iter().flatten()),
        position,
        preset: Preset::of_room(room),
        is_awaited,
        is_unsent: waiting.is_some(),
        minutes_left: left.filter(|_| table.on_turn() == Some(seat)).map(|left| left.as_secs() / 60),
    })
}
