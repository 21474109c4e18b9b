//! The dialogs that hand out a way in: the club's code, a member's pass, and one's own private link.

use bevy_egui::egui::{Align2, Ui};
use hex_library::Membership;
use hex_online::club::{ClubAction, ClubCode, ClubLink, MemberId};

use super::Club;
use super::questions::Question;
use crate::base::text::tr;
use crate::kit::button::Button;
use crate::kit::cards::note;
use crate::kit::controls::switch;
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::icons;
use crate::kit::layout::row;
use crate::kit::qr_code::qr_code;
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::{CONTROL, GAP, regular, strong};
use crate::kit::widgets::{paragraph, text};

#[derive(Clone)]
pub struct Invitation;

#[derive(Clone)]
struct Pass {
    member: MemberId,
    /// Whether the server has made it. Once it is gone again, it has been used.
    is_made: bool,
}

#[derive(Clone)]
pub struct PrivateLink;

fn pass_of<'a>(club: Club<'a>, member: MemberId) -> Option<&'a ClubCode> {
    club.own.passes.iter().find(|(holder, _)| *holder == member).map(|(_, code)| code)
}

/// Shows the member's pass, which is made unless they have one that is unused.
pub fn show_pass(shell: &mut Shell, club: Club, member: MemberId) {
    if pass_of(club, member).is_none() {
        shell.send(club.act(ClubAction::MakePass(member)));
    }
    shell.open(Pass { member, is_made: false });
}

pub fn draw(shell: &mut Shell, club: Club, membership: &Membership) {
    let server = shell.settings.for_others(club.server);
    let address = shell.settings.site_for_others().unwrap_or_else(|| server.clone()).to_string();
    let by_code = |code: &ClubCode| ClubLink::Code(server.clone(), code.clone());
    if let Some(code) = &club.own.code
        && let Some(Invitation) = shell.dialog.claim()
    {
        let words = [tr!("club-invite-title"), tr!("club-invite-detail", address = address)];
        draw_link(shell, words, Some(by_code(code)), |ui, shell| draw_door(ui, shell, club));
    } else if let Some(Pass { member, is_made }) = shell.dialog.claim() {
        let code = pass_of(club, member);
        let name = club.name_of(member);
        if is_made && code.is_none() {
            shell.notices.remark(tr!("club-pass-used", member = name));
            shell.dialog.close();
            return;
        }
        shell.dialog.update(Pass { member, is_made: code.is_some() });
        let words = [tr!("club-pass-title", member = name), tr!("club-pass-detail", member = name)];
        draw_link(shell, words, code.map(by_code), |_, _| {});
    } else if let Some(PrivateLink) = shell.dialog.claim() {
        let link = ClubLink::Member(server, club.id(), membership.token.clone());
        draw_link(shell, [tr!("club-private-title"), tr!("club-private-detail")], Some(link), |_, _| {});
    }
}

fn draw_door(ui: &mut Ui, shell: &mut Shell, club: Club) {
    let mut is_open = club.view.is_open;
    let detail = if is_open { tr!("club-door-open") } else { tr!("club-door-closed") };
    if switch(ui, &tr!("club-door"), &detail, &mut is_open) {
        shell.send(club.act(ClubAction::SetOpen(is_open)));
    }
    if !club.view.is_lobby {
        shell.offer_in(ui, vec![(Button::new(tr!("club-new-code-menu")), Effect::open(Question::NewCode))]);
    }
}

/// With no link, it is on its way.
fn draw_link(
    shell: &mut Shell,
    [title, detail]: [String; 2],
    link: Option<ClubLink>,
    more: impl FnOnce(&mut Ui, &mut Shell),
) {
    let written = link.as_ref().map(|link| link.write(shell.settings.site_for_others().as_ref()));
    // As large as it can be, since it may be scanned from the back of a room.
    let side = (shell.viewport.window.height() - 460.0).clamp(160.0, 480.0);
    shell.modal(Placement::Middle(side.max(380.0) + 40.0), |ui, shell| {
        shell.title(ui, &title);
        dialog_body(ui, CONTROL + GAP, |ui| {
            paragraph(ui, detail, regular(15.0), shell.theme.text);
            if let Some(ClubLink::Code(_, code)) = &link {
                let place = row(ui, 52.0);
                text(ui, place, Align2::CENTER_CENTER, &code.to_string(), strong(42.0), shell.theme.accent);
            }
            if let Some(written) = &written {
                let place = row(ui, side.min(0.8 * ui.available_width()));
                qr_code(ui, place, written);
            } else {
                note(ui, tr!("reaching-title"));
            }
            if let Some(ClubLink::Code(server, _) | ClubLink::Member(server, ..)) = &link
                && server.is_loopback()
            {
                paragraph(ui, tr!("share-loopback"), regular(13.0), shell.theme.alarm);
            }
            more(ui, shell);
        });
        let copy = Button::new(tr!("share-copy")).with_icon(icons::LINK).main().enabled(written.is_some());
        if copy.show(ui)
            && let Some(written) = written
        {
            shell.copy(Ok(written));
            shell.dialog.close();
        }
    });
}
