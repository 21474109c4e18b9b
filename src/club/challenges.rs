//! Challenges: those that the player can accept, and the form for their own.

use bevy_egui::egui::Ui;
use hex_library::HANDICAPS;
use hex_online::club::{
    Challenge, ChallengeView, ClubAction, ClubTerms, Handicap, MemberId, suggested_handicap,
};

use super::gold::Gold;
use super::rows::folded;
use super::{Club, terms_form, wording};
use crate::base::text::tr;
use crate::base::words::{facts, sentences};
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, heading, note};
use crate::kit::controls::{fold, stepper};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::{row, take_right};
use crate::kit::page::row_words;
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP};
use crate::kit::widgets::plate;

/// More open challenges are folded away.
const CHALLENGES_SHOWN: usize = 5;

/// Its terms, with who gets a handicap.
pub fn words(club: Club, view: &ChallengeView) -> String {
    let Challenge { terms, handicap, .. } = view.challenge;
    let stones =
        handicap.map(|it| tr!("club-handicap-for", stones = it.stones, member = club.name_of(it.to)));
    facts([wording::terms(terms), stones.unwrap_or_default()])
}

/// Those that are meant for the player alone.
pub fn draw_received(ui: &mut Ui, shell: &mut Shell, club: Club, gold: &mut Gold) {
    for view in club.received_challenges() {
        card(ui, &format!("challenge {}", view.number), |ui| {
            let headline = tr!("club-challenged", member = club.name_of(view.by));
            CardText::new(String::new(), headline, words(club, view)).show(ui);
            let decline =
                (Button::new(tr!("online-decline")), club.act(ClubAction::Decline(view.number)).into());
            let accept = (
                gold.gild(Button::new(tr!("club-accept"))),
                club.act(ClubAction::Accept(view.number)).into(),
            );
            shell.offer_in(ui, vec![decline, accept]);
        });
    }
}

pub fn draw_open(ui: &mut Ui, shell: &mut Shell, club: Club) {
    let others: Vec<_> = club.view.challenges.iter().filter(|view| view.by != club.own.member).collect();
    if others.is_empty() {
        return;
    }
    heading(ui, tr!("club-challenges"));
    folded(ui, shell, "club challenges", &others, CHALLENGES_SHOWN, |ui, shell, view| {
        let mut rect = row(ui, 60.0);
        plate(ui, rect);
        rect = rect.shrink(GAP);
        let name = club.name_of(view.by);
        let accept = Button::new(tr!("club-accept-from", member = name)).showing(tr!("club-accept"));
        if accept.at(ui, take_right(&mut rect, 104.0)) {
            shell.act(club.act(ClubAction::Accept(view.number)));
        }
        let title = facts([name, club.view.member(view.by).and_then(wording::rating).unwrap_or_default()]);
        row_words(ui, rect.with_min_x(rect.left() + GAP), &title, &words(club, view), 42.0);
    });
}

#[derive(Clone)]
pub struct ChallengeForm {
    to: Option<MemberId>,
    terms: ClubTerms,
    stones: u8,
    is_unfolded: bool,
}

/// The weaker of the player and another member, and the stones that would make their game even.
fn fair_handicap(club: Club, other: MemberId) -> Option<Handicap> {
    let own_rating = club.view.member(club.own.member)?.rating;
    let other_rating = club.view.member(other)?.rating;
    let to = if own_rating < other_rating { club.own.member } else { other };
    Some(Handicap { stones: suggested_handicap(own_rating, other_rating), to })
}

impl ChallengeForm {
    pub fn new(club: Club, to: Option<MemberId>) -> Self {
        let stones = to.and_then(|other| fair_handicap(club, other)).map_or(0, |fair| fair.stones);
        Self { to, terms: club.view.terms, stones, is_unfolded: to.is_none() }
    }
}

pub fn draw_form(shell: &mut Shell, club: Club) {
    let Some(mut form) = shell.dialog.claim::<ChallengeForm>() else { return };
    let fair = form.to.and_then(|other| fair_handicap(club, other));
    shell.modal(Placement::Middle(440.0), |ui, shell| {
        let title = form.to.map(|other| tr!("club-challenge-title", member = club.name_of(other)));
        shell.title(ui, &title.unwrap_or_else(|| tr!("club-challenge-anyone")));
        let settled =
            |form: &ChallengeForm| ClubTerms { rated: form.terms.rated && form.stones == 0, ..form.terms };
        dialog_body(ui, CONTROL + GAP, |ui| {
            match fair {
                Some(fair) => choose_handicap(ui, club, fair, &mut form.stones),
                None => note(ui, tr!("club-challenge-anyone-detail")),
            }
            form.is_unfolded ^= fold(ui, &wording::terms(settled(&form)), form.is_unfolded);
            if form.is_unfolded {
                terms_form::draw(ui, &mut form.terms, form.stones == 0);
            }
        });
        if Button::new(tr!("club-challenge-send")).main().show(ui) {
            let handicap =
                fair.filter(|_| form.stones > 0).map(|fair| Handicap { stones: form.stones, ..fair });
            let challenge = Challenge { to: form.to, terms: settled(&form), handicap };
            shell.act(club.act(ClubAction::Challenge(challenge)));
        }
    });
    shell.dialog.update(form);
}

fn choose_handicap(ui: &mut Ui, club: Club, fair: Handicap, stones: &mut u8) {
    let detail = tr!("club-handicap-to", member = club.name_of(fair.to));
    *stones = stepper(ui, &tr!("new-handicap"), &detail, *stones, HANDICAPS).unwrap_or(*stones);
    let advice = (fair.stones > 0).then(|| tr!("club-handicap-suggested", stones = fair.stones));
    let warning = (*stones > 0).then(|| tr!("club-handicap-unrated"));
    if advice.is_some() || warning.is_some() {
        note(ui, sentences(advice.into_iter().chain(warning)));
    }
}
