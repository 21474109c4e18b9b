//! What cannot be undone is asked about first.

use hex_library::Membership;
use hex_online::club::{ClubAction, MemberId};

use super::Club;
use crate::base::text::tr;
use crate::kit::shell::Shell;
use crate::library::library_command;

#[derive(Clone, Copy)]
pub enum Question {
    Leave,
    Delete,
    NewCode,
    Remove(MemberId),
    EndTournament,
}

/// Whether to drop a club that cannot be told.
#[derive(Clone)]
pub struct Forget;

fn confirm(shell: &mut Shell, words: [String; 2], yes: String) -> bool {
    shell.ask(words, vec![(yes, Some(())), (tr!("button-cancel"), None)]).is_some()
}

pub fn ask(shell: &mut Shell, club: Club) {
    let Some(question) = shell.dialog.claim() else { return };
    let name = &club.view.name;
    let (words, yes, action) = match question {
        Question::Leave => (
            [tr!("club-leave-question", club = name), tr!("club-leave-detail")],
            tr!("club-leave-yes"),
            ClubAction::Leave,
        ),
        Question::Delete => (
            [tr!("club-delete-question", club = name), tr!("club-delete-detail")],
            tr!("club-delete-yes"),
            ClubAction::DeleteClub,
        ),
        Question::NewCode => (
            [tr!("club-new-code-question"), tr!("club-new-code-detail")],
            tr!("club-new-code-yes"),
            ClubAction::ChangeCode,
        ),
        Question::Remove(member) => (
            [tr!("club-remove-question", member = club.name_of(member)), tr!("club-remove-detail")],
            tr!("club-remove-yes"),
            ClubAction::RemoveMember(member),
        ),
        Question::EndTournament => (
            [tr!("tournament-end-question"), tr!("tournament-end-detail")],
            tr!("tournament-end-yes"),
            ClubAction::EndTournament,
        ),
    };
    if confirm(shell, words, yes) {
        shell.send(club.act(action));
    }
}

pub fn ask_forget(shell: &mut Shell, membership: &Membership) {
    let Some(Forget) = shell.dialog.claim() else { return };
    let words = [tr!("club-forget-question", club = membership.name), tr!("club-forget-detail")];
    if confirm(shell, words, tr!("club-forget-yes")) {
        let token = membership.token.clone();
        shell.send(library_command(move |library| library.forget_club(&token)));
    }
}
