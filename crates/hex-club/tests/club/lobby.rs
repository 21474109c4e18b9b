//! Finding an opponent, challenges and ratings.

use hex_online::club::{Challenge, ClubAction, ClubError, ClubTerms, GameView, Handicap, MemberId};
use hex_online::{OnlineError, RoomAction};
use hex_table::Seat;

use crate::host::Host;

fn challenge(host: &mut Host, by: MemberId, to: Option<MemberId>, handicap: Option<Handicap>) -> u32 {
    host.act(by, ClubAction::Challenge(Challenge { to, terms: ClubTerms::default(), handicap })).unwrap();
    host.own(by).challenges.iter().find(|it| it.by == by).unwrap().number
}

fn game_between(host: &mut Host, by: MemberId, to: MemberId, handicap: Option<Handicap>) -> GameView {
    let number = challenge(host, by, Some(to), handicap);
    host.act(to, ClubAction::Accept(number)).unwrap();
    host.game_of(to)
}

fn rating(host: &Host, member: MemberId) -> i32 {
    host.view().member(member).unwrap().rating
}

#[test]
fn a_seeker_gets_the_nearest_opponent_and_a_distant_one_only_after_a_wait() {
    let (mut host, [strong, weak, also_strong, also_weak]) = Host::with_members();
    for (winner, loser) in [(strong, weak), (also_strong, also_weak)] {
        let game = game_between(&mut host, winner, loser, None);
        host.win(&game, winner);
    }
    assert_eq!([strong, weak].map(|it| rating(&host, it)), [1662, 1338]);
    for seeker in [strong, weak, also_strong] {
        host.act(seeker, ClubAction::Seek(true)).unwrap();
    }
    let game = host.game_of(strong);
    assert!(game.players.contains(&also_strong) && host.own(weak).is_seeking);
    assert_eq!(host.act(strong, ClubAction::Seek(true)), Err(ClubError::Busy));

    host.apply(&game.room, Seat::One, RoomAction::Cancel);
    assert_eq!(rating(&host, strong), 1662);
    host.act(strong, ClubAction::Seek(true)).unwrap();
    host.wait(6);
    assert!(host.own(strong).games.is_empty());
    host.wait(1);
    assert!(host.game_of(strong).players.contains(&weak));
}

#[test]
fn a_handicap_goes_to_its_player_and_is_not_rated() {
    let (mut host, [strong, weak, third]) = Host::with_members();
    let number = challenge(&mut host, strong, Some(weak), None);
    assert_eq!(host.act(third, ClubAction::Accept(number)), Err(ClubError::Gone));
    assert!(host.view().challenges.is_empty() && host.own(third).challenges.is_empty());

    let game = game_between(&mut host, strong, weak, Some(Handicap { stones: 2, to: weak }));
    assert_eq!((game.players[0], host.rooms[&game.room].terms().handicap), (weak, 2));
    assert_eq!(game.first_move_due.map(|(seat, _)| seat), Some(Seat::Two));
    host.win(&game, weak);
    assert_eq!(rating(&host, weak), 1500);
    assert_eq!(host.rooms[&game.room].check(Seat::One, &RoomAction::Again), Err(OnlineError::NotNow));
}

#[test]
fn a_live_challenge_outlasts_a_reload_but_not_an_absence() {
    let (mut host, [maker, other]) = Host::with_members();
    let number = challenge(&mut host, maker, None, None);
    host.disconnect(maker);
    assert_eq!(host.act(other, ClubAction::Accept(number)), Err(ClubError::Gone));
    host.wait(5);
    host.connect(maker);
    assert_eq!(host.view().challenges.len(), 1);
    host.disconnect(maker);
    host.wait(61);
    host.connect(maker);
    assert!(host.view().challenges.is_empty());
}

#[test]
fn a_game_in_which_nobody_moves_is_cancelled() {
    let (mut host, [first, second]) = Host::with_members();
    let game = game_between(&mut host, first, second, None);
    assert_eq!(host.club.due(host.time.now), Some(host.time.now + 90_000));
    host.wait(90);
    assert!(host.rooms[&game.room].is_cancelled() && host.view().games.is_empty());
    assert_eq!(rating(&host, first), 1500);
}
