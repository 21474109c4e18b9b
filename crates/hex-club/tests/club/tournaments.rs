//! What happens to latecomers and no-shows, and what an organiser can change.

use hex_online::club::{
    ClubAction, ClubError, EntrantState, Format, MemberId, Outcome, Stage, TournamentTerms,
};
use hex_online::{OnlineError, RoomAction};
use hex_table::Seat;

use crate::host::Host;

fn state(host: &Host, member: MemberId) -> Option<EntrantState> {
    host.tournament().standings.iter().find(|it| it.member == member).map(|it| it.state)
}

#[test]
fn a_lesson_enters_everyone_but_the_organiser_and_those_who_decline() {
    let (mut host, [first, shy]) = Host::with_members();
    host.organise(ClubAction::AnnounceTournament(TournamentTerms::lesson()));
    host.act(shy, ClubAction::Withdraw).unwrap();
    assert_eq!(host.act(host.organiser, ClubAction::StartTournament), Err(ClubError::TooFewPlayers));
    host.add_member();
    host.organise(ClubAction::StartTournament);
    host.connect(shy);
    assert_eq!([host.organiser, shy].map(|it| state(&host, it)), [None, None]);

    let late = host.add_member();
    let game = host.game_of(first);
    assert_eq!(host.rooms[&game.room].check(Seat::One, &RoomAction::Cancel), Err(OnlineError::NotNow));
    host.win(&game, first);
    host.wait(14);
    assert!(host.own(late).games.is_empty());
    host.wait(1);
    assert!(host.game_of(late).in_tournament);
}

#[test]
fn a_no_show_forfeits_and_sits_out_until_they_are_back() {
    let (mut host, [_, _, _, _]) = Host::with_members();
    host.start(TournamentTerms::lesson());
    let [idle, played] = host.view().games.try_into().unwrap();
    host.win(&played, played.players[0]);
    host.wait(60);
    host.play_a_move(&idle.room);
    host.wait(89);
    assert_eq!(host.tournament().stage, Stage::Playing);
    host.wait(1);
    assert_eq!(host.tournament().round.unwrap().1.pairings[0].outcome, Some(Outcome::Forfeit(Seat::One)));
    assert_eq!(host.rooms[&idle.room].table().winner(), Some(Seat::One));
    let missing = idle.players[1];
    host.wait(15);
    assert_eq!(host.tournament().round.unwrap().1.byes, [played.players[1]]);
    assert_eq!(state(&host, missing), Some(EntrantState::Paused));
    host.connect(missing);
    assert_eq!(state(&host, missing), Some(EntrantState::Ready));
}

#[test]
fn a_tournament_waits_out_a_lost_network_and_ends_if_nobody_comes_back() {
    let (mut host, players) = Host::with_members::<4>();
    host.start(TournamentTerms::lesson());
    for player in players {
        host.disconnect(player);
    }
    host.wait(90);
    host.wait(200);
    assert!(matches!(host.tournament().stage, Stage::Break { .. }));
    assert!(host.tournament().standings.iter().all(|it| it.points == 0));
    for player in players {
        host.connect(player);
    }
    host.wait(0);
    assert_eq!(host.view().games.len(), 2);

    for player in players {
        host.disconnect(player);
    }
    while let Some(due) = host.club.due(host.time.now) {
        host.wait((due - host.time.now) / 1000);
    }
    assert_eq!((host.tournament().stage, host.tournament().rounds), (Stage::Finished, 2));
}

#[test]
fn a_round_cancels_the_game_that_was_begun_while_waiting() {
    let (mut host, [first, second]) = Host::with_members();
    for seeker in [first, second] {
        host.act(seeker, ClubAction::Seek(true)).unwrap();
    }
    let casual = host.game_of(first);
    host.start(TournamentTerms::lesson());
    assert!(host.rooms[&casual.room].is_cancelled() && host.game_of(first).in_tournament);
}

#[test]
fn an_organiser_sets_results_and_the_table_keeps_names_as_text() {
    let (mut host, [first, second, _]) = Host::with_members();
    host.organise(ClubAction::RenameMember(first, "=1+1".into()));
    host.organise(ClubAction::RenameMember(second, "Doe, \"Jo\"".into()));
    host.start(TournamentTerms { format: Format::Swiss { rounds: 1 }, ..TournamentTerms::lesson() });
    let game = host.game_of(first);
    let set = |outcome| ClubAction::SetResult { round: 1, board: 0, outcome };
    host.organise(set(Outcome::Won(Seat::One)));
    assert!(host.rooms[&game.room].is_over());
    host.organise(set(Outcome::Won(Seat::Two)));
    assert_eq!(
        host.club.results_csv(host.club.tournament().unwrap()),
        "\u{feff}Place,Name,Points,Buchholz,Sonneborn-Berger,Opponent 1,Result 1\n\
         1,\"Doe, \"\"Jo\"\"\",1,0,0,'=1+1,won\n\
         1,'Player 3,1,0,0,,bye\n\
         3,'=1+1,0,1,0,\"Doe, \"\"Jo\"\"\",lost\n"
    );

    host.organise(ClubAction::AnnounceTournament(TournamentTerms::tournament()));
    assert_eq!((host.tournament().number, host.view().past_tournaments[0].number), (2, 1));
}
