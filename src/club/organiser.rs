//! The organiser's card, and the club's settings.

use bevy_egui::egui::{Align2, Ui};
use hex_online::LONGEST_NAME;
use hex_online::club::{ClubAction, ClubTerms, Stage};

use super::gold::Gold;
use super::links::Invitation;
use super::questions::Question;
use super::tournament::TournamentForm;
use super::{Club, classroom, terms_form, wording};
use crate::base::text::tr;
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, heading};
use crate::kit::controls::{captioned_row, fold, text_field};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::row;
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::{CONTROL, GAP, strong};
use crate::kit::widgets::text;
use crate::online::one_line;

pub fn draw_card(ui: &mut Ui, shell: &mut Shell, club: Club, gold: &mut Gold) {
    card(ui, "organiser", |ui| {
        let kicker = if club.view.is_open { tr!("club-code-kicker") } else { tr!("club-closed-kicker") };
        CardText::new(kicker, String::new(), String::new()).show_tightly(ui);
        if let Some(code) = &club.own.code {
            let ink = if club.view.is_open { shell.theme.text } else { shell.theme.muted };
            let place = row(ui, 36.0);
            text(ui, place, Align2::LEFT_CENTER, &code.to_string(), strong(30.0), ink);
        }
        let mut invite = Button::new(tr!("club-invite"));
        if club.view.members.len() < 2 {
            invite = gold.gild(invite);
        }
        let mut offers = vec![(invite, Effect::open(Invitation))];
        if club.view.tournament.as_ref().is_none_or(|it| it.stage == Stage::Finished) {
            offers.push((
                gold.gild(Button::new(tr!("tournament-new"))),
                Effect::open(TournamentForm::new(club)),
            ));
        }
        shell.offer_in(ui, offers);
        classroom::organiser_buttons(ui, shell, club);
    });
}

#[derive(Clone)]
pub struct ClubSettings {
    name: String,
    terms: ClubTerms,
    is_unfolded: bool,
}

impl ClubSettings {
    pub fn of(club: Club) -> Self {
        Self { name: club.view.name.clone(), terms: club.view.terms, is_unfolded: false }
    }
}

pub fn draw_settings(shell: &mut Shell, club: Club) {
    let Some(mut draft) = shell.dialog.claim::<ClubSettings>() else { return };
    shell.modal(Placement::Middle(440.0), |ui, shell| {
        shell.title(ui, &tr!("club-settings"));
        dialog_body(ui, CONTROL + GAP, |ui| {
            let rect = captioned_row(ui, &tr!("club-name"));
            text_field(ui, rect, &tr!("club-name"), &mut draft.name, LONGEST_NAME);
            heading(ui, tr!("club-quick-terms"));
            draft.is_unfolded ^= fold(ui, &wording::terms(draft.terms), draft.is_unfolded);
            if draft.is_unfolded {
                terms_form::draw(ui, &mut draft.terms, true);
            }
            if !club.view.is_lobby {
                ui.add_space(GAP);
                shell.offer_in(
                    ui,
                    vec![(Button::new(tr!("club-delete-menu")).quiet(), Effect::open(Question::Delete))],
                );
            }
        });
        let name = one_line(&draft.name);
        if Button::new(tr!("club-save")).main().enabled(!name.is_empty()).show(ui) {
            shell.dialog.close();
            if name != club.view.name {
                shell.send(club.act(ClubAction::RenameClub(name)));
            }
            if draft.terms != club.view.terms {
                shell.send(club.act(ClubAction::SetTerms(draft.terms)));
            }
        }
    });
    shell.dialog.update(draft);
}
