//! Joining, leaving, and what only an organiser can do.

use hex_club::{Effect, Time};
use hex_online::club::{ClubAction, ClubError, ClubTerms, MOST_MEMBERS, Outcome, Stars, TournamentTerms};

use crate::host::{Host, token};

#[test]
fn a_code_names_its_club_and_lets_one_name_in_once() {
    let mut host = Host::new();
    let code = host.code();
    assert_eq!(host.join(&code, " "), Err(ClubError::NameNeeded(host.club.id().clone(), "Class 7b".into())));
    let member = host.join(&code, " Zoë\u{202e} ").unwrap();
    assert_eq!(host.club.name_of(member), Some("Zoë"));
    assert_eq!(host.join(&code, "ZOË"), Err(ClubError::NameTaken));

    host.organise(ClubAction::SetOpen(false));
    assert_eq!(host.join(&code, "Late"), Err(ClubError::DoorClosed));
    assert_eq!(host.club.join(token(2), Some(&code), "Zoë", host.time), Ok(member), "a repeated request");
    host.organise(ClubAction::SetOpen(true));
    host.organise(ClubAction::ChangeCode);
    assert_eq!(host.join(&code, "Late"), Err(ClubError::WrongCode));
    assert!(host.join(&host.code(), "Late").is_ok());
}

#[test]
fn a_member_can_do_nothing_that_is_an_organisers_and_sees_no_code() {
    let (mut host, [member, other]) = Host::with_members();
    host.organise(ClubAction::MakePass(other));
    host.organise(ClubAction::AnnounceTournament(TournamentTerms::lesson()));
    let before = host.view();
    for action in [
        ClubAction::RenameClub("Mine".into()),
        ClubAction::SetOpen(false),
        ClubAction::ChangeCode,
        ClubAction::SetTerms(ClubTerms::default()),
        ClubAction::SetTask(Some("lesson".into())),
        ClubAction::SetKeepsProfiles(true),
        ClubAction::RenameMember(other, "Rude".into()),
        ClubAction::RemoveMember(other),
        ClubAction::SetOrganiser(member, true),
        ClubAction::MakePass(host.organiser),
        ClubAction::AnnounceTournament(TournamentTerms::tournament()),
        ClubAction::StartTournament,
        ClubAction::EndTournament,
        ClubAction::SetResult { round: 1, board: 0, outcome: Outcome::Void },
        ClubAction::DeleteClub,
    ] {
        assert_eq!(host.act(member, action), Err(ClubError::NotAnOrganiser));
    }
    assert_eq!(host.view(), before);
    let shown = serde_json::to_string(&(before, host.own(member))).unwrap();
    assert_eq!(host.club.codes().filter(|code| !shown.contains(&code.to_string())).count(), 2);
}

#[test]
fn a_pass_works_once_within_a_week_and_only_while_its_maker_organises() {
    let (mut host, [member, deputy]) = Host::with_members();
    let make_pass = |host: &mut Host| {
        host.organise(ClubAction::MakePass(member));
        host.own(host.organiser).passes[0].1.clone()
    };
    host.organise(ClubAction::SetOpen(false));
    let pass = make_pass(&mut host);
    assert_eq!(host.club.member_with(token(1)), Ok(member));
    assert_eq!(host.join(&pass, ""), Ok(member));
    assert_eq!(host.club.member_with(token(1)), Err(ClubError::NotAMember));
    assert!(matches!(host.effects[..], [Effect::Reseat(who, hash)] if who == member && hash == token(3)));
    assert_eq!(host.join(&pass, ""), Err(ClubError::WrongCode));

    let pass = make_pass(&mut host);
    host.time.day += 8;
    assert_eq!(host.join(&pass, ""), Err(ClubError::WrongCode));

    let pass = make_pass(&mut host);
    host.organise(ClubAction::SetOrganiser(deputy, true));
    host.act(deputy, ClubAction::RemoveMember(host.organiser)).unwrap();
    assert_eq!(host.join(&pass, ""), Err(ClubError::WrongCode));
    assert_eq!(host.act(deputy, ClubAction::Leave), Err(ClubError::LastOrganiser));
}

#[test]
fn leaving_erases_the_name_and_the_profile_and_forfeits_the_game() {
    let (mut host, [leaver, other]) = Host::with_members();
    let keep = |after| ClubAction::KeepProfile { after, text: "profile".into(), stars: Stars::new() };
    assert!(host.act(leaver, keep(0)).is_err(), "the club keeps no profiles yet");
    host.organise(ClubAction::SetKeepsProfiles(true));
    host.act(leaver, keep(0)).unwrap();
    assert_eq!(host.act(leaver, keep(0)), Err(ClubError::ProfileChanged));
    host.start(TournamentTerms::lesson());

    host.act(leaver, ClubAction::Leave).unwrap();
    assert!(!serde_json::to_string(&host.club).unwrap().contains("Player 1"));
    assert!(host.effects.iter().any(|it| matches!(it, Effect::ForgetProfile(who) if *who == leaver)));
    assert!(
        host.effects
            .iter()
            .any(|it| matches!(it, Effect::Rename(who, name) if *who == leaver && name.is_empty()))
    );
    assert_eq!(host.act(leaver, ClubAction::Seek(true)), Err(ClubError::NotAMember));
    let leader = host.tournament().standings[0];
    assert_eq!((leader.member, leader.points), (other, 1));
}

#[test]
fn a_full_club_refuses_and_a_full_lobby_drops_whoever_is_long_gone() {
    let mut host = Host::new();
    let members: Vec<_> = (1..MOST_MEMBERS).map(|_| host.add_member()).collect();
    host.disconnect(members[7]);
    let later = Time { day: host.time.day + 30, ..host.time };
    let code = host.code();
    assert_eq!(host.club.join(token(9_999), None, "New", later), Err(ClubError::NoLobby));
    assert_eq!(host.club.join(token(9_999), Some(&code), "New", later), Err(ClubError::Full(MOST_MEMBERS)));
    host.club.wake(true, host.time);
    for &member in members.iter().filter(|&&member| member != members[7]) {
        host.connect(member);
    }
    assert_eq!(host.club.join(token(9_999), None, "New", host.time), Err(ClubError::Full(MOST_MEMBERS)));
    assert!(host.club.join(token(9_999), None, "New", later).is_ok());
    assert_eq!(host.club.name_of(members[7]), None);
    assert_eq!(host.act(host.organiser, ClubAction::DeleteClub), Err(ClubError::IsLobby));
}
