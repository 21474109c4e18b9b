//! What the screen of a game adds when the friend is far away.

use bevy_egui::egui::Ui;
use hex_core::Move;
use hex_online::{Offer, RoomAction};
use hex_table::Seat;

use super::prompt::Prompt;
use super::trial::TryLines;
use super::view::GameView;
use super::{menu, unconfirmed};
use crate::base::dialogs::Options;
use crate::base::navigation::Go;
use crate::base::text::{PlayerName, tr};
use crate::base::words::sentences;
use crate::kit::button::Button;
use crate::kit::icons;
use crate::kit::shell::{Effect, Offers, Shell};
use crate::online::{Contact, Remote, RequestKind};
use crate::session::Intent;

fn name(session: &GameView, seat: Seat) -> PlayerName {
    session.player_name(seat)
}

fn send_button() -> Button {
    Button::new(tr!("online-send")).with_icon(icons::SEND).main()
}

/// What comes before any other prompt.
pub fn pressing(session: &GameView, remote: &Remote) -> Option<Prompt> {
    Some(match (&remote.contact, remote.offer) {
        (Contact::Refused(_), _) => unconfirmed::prompt(session, remote)?
            .offering(Button::new(tr!("online-forget")), remote.request(RequestKind::Forget)),
        (Contact::NeedsConsent(host), _) => Prompt::spoken(tr!("online-restored", host = host))
            .offering(Button::new(tr!("connect-yes")).main(), remote.request(RequestKind::Connect)),
        _ if session.is_over() => return None,
        _ if let Some(prompt) = unconfirmed::prompt(session, remote) => prompt,
        (Contact::ByLinks { is_unsent: true, .. }, _) => Prompt::spoken(tr!("online-unsent"))
            .offering(send_button(), remote.request(RequestKind::SendMove)),
        (Contact::ByLinks { .. }, _) if !session.awaits_person() => {
            Prompt::spoken(tr!("online-sent", name = name(session, session.on_turn()?)))
                .offering(Button::new(tr!("online-send-again")), remote.request(RequestKind::SendMove))
        }
        (Contact::ByLinks { has_begun: false, .. }, _) => Prompt::spoken(tr!("online-first-move")),
        _ if remote.has_free_seat && remote.seat.is_some() => Prompt::spoken(tr!("online-inviting"))
            .offering(Button::new(tr!("online-show-invitation")), remote.request(RequestKind::ShowLink)),
        (Contact::Live, _) if remote.has_free_seat => Prompt::spoken(tr!("online-free-seat"))
            .offering(Button::new(tr!("online-take-seat")).main(), remote.request(RequestKind::TakeSeat)),
        (_, Some(offer)) if remote.seat.is_some() => return about_offer(session, remote, offer),
        _ => return None,
    })
}

fn about_offer(session: &GameView, remote: &Remote, offer: Offer) -> Option<Prompt> {
    let is_own = remote.seat == Some(offer.seat());
    let name = name(session, offer.seat());
    let (question, deny, grant) = match offer {
        Offer::Again(_) => return None,
        Offer::TakeBack(_) if is_own => return Some(Prompt::spoken(tr!("online-take-back-asked"))),
        Offer::Cancel(_) if is_own => return Some(Prompt::spoken(tr!("cancel-asked"))),
        Offer::TakeBack(_) => (
            tr!("online-take-back-question", name = name),
            RoomAction::DenyTakeBack,
            RoomAction::GrantTakeBack,
        ),
        Offer::Cancel(_) => {
            (tr!("cancel-asks", name = name), RoomAction::DenyCancel, RoomAction::GrantCancel)
        }
    };
    let offers = vec![
        (Button::new(tr!("online-decline")), remote.action(deny).into()),
        (Button::new(tr!("online-allow")).main(), remote.action(grant).into()),
    ];
    Some(Prompt { offers, ..Prompt::spoken(question) })
}

pub fn premove(session: &GameView) -> Option<Prompt> {
    let words = tr!("premove-set", cell = session.premove()?, name = name(session, session.on_turn()?));
    Some(Prompt::spoken(words).offering(Button::new(tr!("premove-cancel")), Intent::CancelPremove))
}

/// Who has yet to make a first move in a club's game, and how long they have.
pub fn first_move(session: &GameView) -> Option<String> {
    let (seat, time) = session.club_status?.first_move.as_ref()?;
    (session.on_turn() == Some(*seat)).then(|| {
        if session.is_person(*seat) {
            tr!("club-first-move", time = time)
        } else {
            tr!("club-first-move-other", name = name(session, *seat), time = time)
        }
    })
}

/// In the friend's turn of a slow game: the lines that were left, and the way to the next game that waits.
pub fn while_waiting(session: &GameView) -> Option<Prompt> {
    let remote =
        session.remote.filter(|remote| may_try_lines(session, remote) && !session.awaits_person())?;
    let lines = session.replica.map_or(0, |replica| replica.conditional_lines().len());
    let left = (lines > 0).then(|| tr!("lines-count", count = lines));
    let others = || session.rooms.0.iter().filter(|other| other.is_awaited && other.id != remote.id);
    let Some(next) = others().next() else { return left.map(Prompt::spoken) };
    let words = sentences(left.into_iter().chain([tr!("online-others-wait", count = others().count())]));
    let go = Go::Room(next.id.clone(), None);
    Some(Prompt::spoken(words).offering(Button::new(tr!("button-next-game")).main(), go))
}

/// Not against a clock of minutes, where a second board would be an unfair help.
fn may_try_lines(session: &GameView, remote: &Remote) -> bool {
    let is_slow = session.room.is_some_and(|room| !room.terms().is_live());
    is_slow && remote.seat.is_some() && session.on_turn().is_some() && !session.is_ending()
}

/// What a player must be told of a seat, however small it is drawn.
pub fn alert(session: &GameView, seat: Seat) -> Option<String> {
    let remote = session.remote?;
    if remote.seat == Some(seat) {
        // The offer of a swap takes the place of the prompt that names the deadline.
        let may_swap = session.awaits_person() && session.game().swap_on_offer().is_some();
        let due =
            session.club_status.and_then(|it| it.first_move.as_ref()).filter(|it| may_swap && it.0 == seat);
        let deadline = due.map(|(_, time)| tr!("club-first-move-seat", time = time));
        return remote.waiting.as_ref().map(|_| tr!("unsent-seat")).or(deadline);
    }
    let is_away = remote.present.is_some_and(|present| !present[seat as usize]);
    if remote.has_free_seat && seat == Seat::Two {
        Some(tr!("online-invited"))
    } else {
        is_away.then(|| tr!("online-away"))
    }
}

/// What a seat is doing, unless there is nothing to add to whose turn it is.
pub fn status(session: &GameView, seat: Seat) -> Option<String> {
    let remote = session.remote?;
    match remote.present {
        _ if let Some(alert) = alert(session, seat) => Some(alert),
        _ if remote.seat == Some(seat) => None,
        Some(_) if session.mover() == Some(seat.other()) => Some(tr!("online-here")),
        None if session.mover() == Some(seat) => Some(tr!("online-to-move")),
        _ => None,
    }
}

pub fn tools(session: &GameView, remote: &Remote) -> Offers {
    let is_seated = remote.seat.is_some();
    let has_server = !remote.is_by_links();
    let may_greet = remote.contact == Contact::Live && !remote.has_free_seat;
    let tools = [
        (
            is_seated && has_server,
            Button::tool(tr!("online-take-back"), icons::UNDO).enabled(remote.may_take_back),
            remote.action(RoomAction::AskTakeBack).into(),
        ),
        (
            is_seated && has_server,
            Button::tool(tr!("online-say"), icons::SPEECH).enabled(may_greet),
            remote.request(RequestKind::Greet).into(),
        ),
        (
            may_try_lines(session, remote),
            Button::tool(tr!("trial-title"), icons::LAYERS).caption(tr!("trial-tool")),
            TryLines(remote.id.clone()).into(),
        ),
        (
            is_seated,
            Button::tool(tr!("menu-resign"), icons::FLAG)
                .caption(tr!("button-resign"))
                .enabled(menu::may_resign(session)),
            menu::resignation(session),
        ),
        (true, Button::tool(tr!("online-link"), icons::LINK), remote.request(RequestKind::ShowLink).into()),
        (true, Button::tool(tr!("options-title"), icons::OPTIONS), Effect::open(Options)),
    ];
    tools.into_iter().filter(|(is_shown, ..)| *is_shown).map(|(_, button, effect)| (button, effect)).collect()
}

pub fn menu_items(ui: &mut Ui, shell: &mut Shell, remote: &Remote) {
    // A club's seat comes and goes with the membership.
    if remote.seat.is_none() || remote.club.is_some() {
        return;
    }
    let is_live = remote.contact == Contact::Live;
    shell.item(
        ui,
        tr!("online-move-seat"),
        is_live || remote.is_by_links(),
        remote.request(RequestKind::MoveSeat),
    );
    if is_live && remote.has_free_seat && shell.is_chosen(ui, tr!("online-withdraw"), true) {
        shell.send(remote.action(RoomAction::Play(Move::Resign)));
        shell.send(Go::Back);
    }
    shell.item(ui, tr!("online-forget"), true, remote.request(RequestKind::Forget));
}

/// The result's sentence with what is going on since, and what to do next.
pub fn after_the_game(
    session: &GameView,
    remote: &Remote,
    detail: String,
    label: String,
) -> (String, Offers) {
    let review = (Button::new(tr!("review-title")), remote.request(RequestKind::Review).into());
    let again = |label| (Button::new(label).main(), remote.action(RoomAction::Again).into());
    let (news, first) = match (&remote.contact, remote.offer, remote.seat) {
        (.., None) => (None, None),
        _ if let Some(club) = &remote.club => {
            (None, Some((Button::new(tr!("club-back")).main(), Go::Club(club.id.clone()).into())))
        }
        _ if remote.is_unsent() => {
            (Some(tr!("online-unsent")), Some((send_button(), remote.request(RequestKind::SendMove).into())))
        }
        (Contact::Lost { .. }, ..) => (Some(tr!("online-lost")), Some(again(label))),
        (_, Some(Offer::Again(by)), Some(seat)) if by == seat => {
            let (button, effect) = again(tr!("online-again-asked"));
            (
                Some(tr!("online-again-waiting", name = name(session, by.other()))),
                Some((button.enabled(false), effect)),
            )
        }
        (_, Some(Offer::Again(by)), _) => {
            (Some(tr!("online-again-question", name = name(session, by))), Some(again(label)))
        }
        _ => (None, Some(again(label))),
    };
    // A cancelled game is in nobody's library.
    let review = (!session.is_cancelled()).then_some(review);
    let tournament = session.club_status.and_then(|status| status.tournament.clone());
    (sentences(news.into_iter().chain([detail]).chain(tournament)), review.into_iter().chain(first).collect())
}
