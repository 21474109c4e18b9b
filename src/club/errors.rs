//! A club's refusals in the player's words.

use hex_online::OnlineError;
use hex_online::club::ClubError;

use crate::base::causes::online_cause;
use crate::base::text::tr;

pub fn club_cause(error: &ClubError) -> String {
    match error {
        ClubError::NoSuchClub => tr!("club-cause-no-club"),
        ClubError::NotACode => tr!("club-cause-not-a-code"),
        ClubError::WrongCode => tr!("club-cause-wrong-code"),
        ClubError::TooManyGuesses => tr!("club-cause-guesses"),
        ClubError::NoLobby => tr!("club-cause-no-lobby"),
        ClubError::NameNeeded(..) => tr!("club-cause-name-needed"),
        ClubError::NameTaken => tr!("club-cause-name-taken"),
        ClubError::DoorClosed => tr!("club-cause-door"),
        ClubError::Full(most) => tr!("club-cause-full", most = most),
        ClubError::TooManyClubs(_) => tr!("club-cause-clubs"),
        ClubError::TooManyJoins(_) => tr!("club-cause-joins"),
        ClubError::TooManyClubGames(_) => tr!("club-cause-games"),
        ClubError::NotAMember => tr!("club-cause-not-a-member"),
        ClubError::NotAnOrganiser => tr!("club-cause-not-an-organiser"),
        ClubError::LastOrganiser => tr!("club-cause-last-organiser"),
        ClubError::IsLobby => tr!("club-cause-lobby"),
        ClubError::Gone | ClubError::Online(OnlineError::NotNow) => tr!("club-cause-gone"),
        ClubError::Busy => tr!("club-cause-busy"),
        ClubError::TooFewPlayers => tr!("club-cause-too-few"),
        ClubError::ProfileChanged => tr!("club-cause-profile"),
        ClubError::TooManyScreens(most) => tr!("club-cause-screens", most = most),
        ClubError::Online(cause) => online_cause(cause),
    }
}
