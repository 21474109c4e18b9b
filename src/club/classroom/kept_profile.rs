//! Keeping a member's profile with the club: asking first, sending it as it changes, and stopping.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use hex_library::{KeepFault, ProfileSync, Unreadable};
use hex_online::club::{ClubAction, ClubId};

use crate::base::calendar::Today;
use crate::base::notices::Notices;
use crate::base::text::tr;
use crate::base::words::sentences;
use crate::club::{Club, Clubs, FromClub, ToClub};
use crate::kit::button::Button;
use crate::kit::cards::{self, CardText};
use crate::kit::shell::{Effect, Shell};
use crate::library::{Library, library_command, profile_name};

#[derive(Clone)]
enum KeepQuestion {
    Start(ClubId),
    Stop(ClubId),
    /// Whether the progress on this device is the member's own.
    Merge(ClubId),
}

pub fn sync(
    mut news: MessageReader<FromClub>,
    mut clubs: ResMut<Clubs>,
    mut library: ResMut<Library>,
    today: Res<Today>,
    mut requests: MessageWriter<ToClub>,
) {
    for FromClub(id, event) in news.read() {
        if let Some((sync, ..)) =
            clubs.bypass_change_detection().profile_syncs().find(|(.., own)| own.club == *id)
        {
            sync.hear(event);
        }
    }
    if !clubs.is_changed() && !library.is_changed() && !today.is_changed() {
        return;
    }
    for (sync, view, own) in clubs.bypass_change_detection().profile_syncs() {
        if sync.has_to_merge(&library, own) {
            sync.merge(&mut library, view, own);
        }
        if let Some(request) = sync.next_request(&library, view, own, **today) {
            requests.write(ToClub(own.club.clone(), request));
        }
    }
}

fn fault_words(fault: KeepFault) -> String {
    match fault {
        KeepFault::TooLarge => tr!("keep-too-large"),
        KeepFault::Unreadable(Unreadable::Newer) => tr!("keep-newer"),
        KeepFault::Unreadable(Unreadable::Damaged) => tr!("keep-damaged"),
        KeepFault::OtherProfileHere => tr!("keep-other-here"),
    }
}

/// Only while the member has something to decide or to know.
pub fn card(ui: &mut Ui, shell: &mut Shell, club: Club) {
    let name = club.name_of(club.own.member);
    let (words, offers) = match club.keep_fault {
        Some(fault @ KeepFault::OtherProfileHere) => {
            let id = club.id();
            let own = Button::new(tr!("keep-go-on-as", name = name.clone())).main();
            let apart = library_command(move |library| library.add_profile_for_member(&id, &name));
            let merge = (Button::new(tr!("keep-merge")), Effect::open(KeepQuestion::Merge(club.id())));
            (
                CardText::new(String::new(), tr!("keep-welcome-back"), fault_words(fault)),
                vec![(own, apart), merge],
            )
        }
        Some(fault) => (
            CardText::new(tr!("keep-fault").to_uppercase(), String::new(), fault_words(fault)).bad_news(),
            vec![],
        ),
        None if club.view.keeps_profiles && club.own.profile_revision == 0 && !club.own.is_organiser => {
            let offer = (Button::new(tr!("keep-menu-start")), Effect::open(KeepQuestion::Start(club.id())));
            (CardText::plain(tr!("keep-offer")), vec![offer])
        }
        None => return,
    };
    cards::card(ui, "kept-profile", |ui| {
        words.show(ui);
        for offer in offers {
            shell.offer_in(ui, vec![offer]);
        }
    });
}

pub fn menu_item(ui: &mut Ui, shell: &mut Shell, club: Club) {
    if club.own.profile_revision > 0 {
        shell.item(ui, tr!("keep-menu-stop"), true, Effect::open(KeepQuestion::Stop(club.id())));
    } else if club.view.keeps_profiles && club.own.is_organiser {
        shell.item(ui, tr!("keep-menu-start"), true, Effect::open(KeepQuestion::Start(club.id())));
    }
}

pub fn ask(mut shell: Shell, clubs: Res<Clubs>, library: Res<Library>) {
    let Some(question) = shell.dialog.claim() else { return };
    let (KeepQuestion::Start(id) | KeepQuestion::Stop(id) | KeepQuestion::Merge(id)) = &question;
    let Some(club) = clubs.get(id) else {
        shell.dialog.close();
        return;
    };
    let id = club.id();
    let name = club.name_of(club.own.member);
    let progress = library.progress();
    let here = tr!(
        "keep-here",
        profile = profile_name(progress, progress.active_id()),
        stars = library.profile().journey_stars()
    );
    let cancel = (tr!("button-cancel"), None);
    match question {
        KeepQuestion::Start(_) => {
            // Whoever had this device before may have left their progress in it.
            let is_doubtful = !library.profile().is_untouched() && library.member_profile(&id).is_none();
            let mut detail = vec![tr!("keep-detail")];
            let mut answers = vec![(tr!("keep-yes"), Some(false))];
            if is_doubtful {
                detail.push(here);
                answers = vec![(tr!("keep-yes-mine"), Some(false)), (tr!("keep-yes-fresh"), Some(true))];
            }
            answers.push((tr!("keep-no"), None));
            if let Some(is_fresh) = shell.ask([tr!("keep-question"), sentences(detail)], answers) {
                shell.send(start_keeping(id, name, is_fresh));
            }
        }
        KeepQuestion::Stop(_) => {
            let answers = vec![(tr!("keep-stop-yes"), Some(true)), cancel];
            if shell.ask([tr!("keep-stop-question"), tr!("keep-stop-detail")], answers).is_some() {
                shell.send(club.act(ClubAction::ForgetProfile));
            }
        }
        KeepQuestion::Merge(_) => {
            let words = [tr!("keep-merge-question"), sentences([here, tr!("keep-merge-detail")])];
            if shell.ask(words, vec![(tr!("keep-merge-yes"), Some(true)), cancel]).is_some() {
                shell.send(library_command(move |library| library.claim_profile_for_member(&id, &name)));
            }
        }
    }
}

fn start_keeping(club: ClubId, name: String, is_fresh: bool) -> Effect {
    Effect::new(move |world| {
        let today = **world.resource::<Today>();
        let mut library = world.resource_mut::<Library>();
        if is_fresh {
            library.add_profile_for_member(&club, &name);
        } else {
            library.claim_profile_for_member(&club, &name);
        }
        match ProfileSync::first_write(library.profile(), today) {
            Ok(action) => {
                world.write_message(ToClub(club, hex_online::club::ClubRequest::Act(action)));
            }
            Err(fault) => world.resource_mut::<Notices>().warn(fault_words(fault)),
        }
    })
}
