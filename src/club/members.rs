//! Who is in the club, and what can be done with one of them.

use std::cmp::Reverse;

use bevy_egui::egui::{Align2, Color32, Ui, vec2};
use hex_online::LONGEST_NAME;
use hex_online::club::{ClubAction, MemberId, MemberView};

use super::challenges::ChallengeForm;
use super::questions::Question;
use super::rows::folded;
use super::{Club, links, wording};
use crate::base::text::tr;
use crate::base::words::facts;
use crate::kit::button::Button;
use crate::kit::cards::{card, heading, note};
use crate::kit::controls::{captioned_row, switch, text_field};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::{row, take_left, take_right};
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::{CONTROL, GAP, regular, strong};
use crate::kit::widgets::{described_surface, medal, text, text_width};
use crate::online::one_line;

/// A large class. More members are folded away.
const MEMBERS_SHOWN: usize = 40;

#[derive(Clone)]
struct MemberDialog {
    member: MemberId,
    /// As an organiser has typed it.
    name: String,
}

/// Those who are there come first, and then the stronger.
pub fn draw_list(ui: &mut Ui, shell: &mut Shell, club: Club) {
    let mut members: Vec<_> = club.view.members.iter().collect();
    members.sort_by_cached_key(|it| (!it.is_present, Reverse(it.rating), it.name.to_lowercase()));
    heading(
        ui,
        facts([tr!("club-members", count = members.len()), tr!("club-here", number = club.present())]),
    );
    card(ui, "members", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        folded(ui, shell, "club members", &members, MEMBERS_SHOWN, |ui, shell, member| {
            ui.push_id(member.id, |ui| draw_row(ui, shell, club, member));
        });
    });
}

fn whereabouts(club: Club, member: &MemberView) -> String {
    let is_playing =
        club.view.games.iter().any(|it| it.players.contains(&member.id) && !it.terms.clock.is_slow());
    match (member.is_present, is_playing) {
        (false, _) => tr!("online-away"),
        (true, true) => tr!("club-member-playing"),
        (true, false) => tr!("online-here"),
    }
}

fn draw_row(ui: &mut Ui, shell: &mut Shell, club: Club, member: &MemberView) {
    let theme = *shell.theme;
    let mut rect = row(ui, CONTROL);
    let role = if member.is_organiser { tr!("club-organiser") } else { whereabouts(club, member) };
    let rating = wording::rating(member).unwrap_or_default();
    let detail = facts([role, rating]);
    if described_surface(ui, rect.expand2(vec2(GAP, 0.0)), &member.name, &detail, Color32::TRANSPARENT) {
        shell.open(MemberDialog { member: member.id, name: member.name.clone() });
    }
    let (fill, rim, ink) = if member.is_present {
        (theme.accent, theme.accent, theme.text)
    } else {
        (Color32::TRANSPARENT, theme.hairline(), theme.muted)
    };
    medal(ui, take_left(&mut rect, 16.0).center(), 5.5, fill, rim);
    let place = take_right(&mut rect, text_width(ui, &detail, regular(13.0)) + 2.0);
    let font = if member.id == club.own.member { strong(15.0) } else { regular(15.0) };
    text(ui, rect, Align2::LEFT_CENTER, &member.name, font, ink);
    text(ui, place, Align2::RIGHT_CENTER, &detail, regular(13.0), theme.muted);
}

pub fn draw_dialog(shell: &mut Shell, club: Club) {
    let Some(mut dialog) = shell.dialog.claim::<MemberDialog>() else { return };
    let Some(member) = club.view.member(dialog.member) else {
        shell.dialog.close();
        return;
    };
    shell.modal(Placement::QUESTION, |ui, shell| {
        shell.title(ui, &member.name);
        dialog_body(ui, 0.0, |ui| {
            let rating = wording::rating(member).map(|rating| tr!("club-rating", rating = rating));
            let games = tr!("club-rated-games", count = member.rated_games as usize);
            note(ui, facts([whereabouts(club, member), rating.unwrap_or_default(), games]));
            if member.id != club.own.member {
                let challenge = Effect::open(ChallengeForm::new(club, Some(member.id)));
                let button = Button::new(tr!("club-challenge")).main_if(!club.own.is_organiser);
                shell.offer_in(ui, vec![(button, challenge)]);
            }
            if club.own.is_organiser {
                draw_controls(ui, shell, club, member, &mut dialog.name);
            }
        });
    });
    shell.dialog.update(dialog);
}

fn draw_controls(ui: &mut Ui, shell: &mut Shell, club: Club, member: &MemberView, typed: &mut String) {
    let mut rect = captioned_row(ui, &tr!("club-member-name"));
    let place = take_right(&mut rect, 116.0);
    text_field(ui, rect, &tr!("club-member-name"), typed, LONGEST_NAME);
    let name = one_line(typed);
    let is_new = !name.is_empty() && name != member.name;
    if Button::new(tr!("club-rename")).main().enabled(is_new).at(ui, place) {
        shell.act(club.act(ClubAction::RenameMember(member.id, name)));
    }
    let mut is_organiser = member.is_organiser;
    if switch(ui, &tr!("club-organiser"), &tr!("club-organiser-detail"), &mut is_organiser) {
        shell.send(club.act(ClubAction::SetOrganiser(member.id, is_organiser)));
    }
    if member.id != club.own.member {
        let place = row(ui, 56.0);
        if Button::new(tr!("club-pass")).detail(tr!("club-pass-hint")).at(ui, place) {
            links::show_pass(shell, club, member.id);
        }
        let remove = Effect::open(Question::Remove(member.id));
        shell.offer_in(ui, vec![(Button::new(tr!("club-remove-menu")), remove)]);
    }
}
