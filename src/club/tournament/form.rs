//! The organiser's form for a tournament: two presets, with the full terms folded away.

use bevy_egui::egui::Ui;
use hex_online::LONGEST_NAME;
use hex_online::club::{ClubAction, Format, MOST_ROUND_ROBIN_PLAYERS, MOST_ROUNDS, Stage, TournamentTerms};

use super::wording;
use crate::base::text::tr;
use crate::club::{Club, terms_form};
use crate::kit::button::Button;
use crate::kit::cards::note;
use crate::kit::controls::{captioned_row, choice, fold, segments, stepper, switch, text_field};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::row;
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP};
use crate::online::one_line;

#[derive(Clone, Copy, PartialEq)]
enum Preset {
    Lesson,
    Tournament,
}

impl Preset {
    fn terms(self, name: &str) -> TournamentTerms {
        let terms =
            if self == Self::Lesson { TournamentTerms::lesson() } else { TournamentTerms::tournament() };
        TournamentTerms { name: name.into(), ..terms }
    }
}

#[derive(Clone)]
pub struct TournamentForm {
    terms: TournamentTerms,
    /// Whether it changes one that has been announced.
    is_change: bool,
    is_unfolded: bool,
}

impl TournamentForm {
    /// With the terms of the latest tournament, since a club tends to keep to its own.
    pub fn new(club: Club) -> Self {
        let latest = club.view.tournament.as_ref();
        let is_change = latest.is_some_and(|it| it.stage == Stage::Entering);
        let mut terms = latest.map_or_else(TournamentTerms::lesson, |it| it.terms.clone());
        if !is_change {
            terms.name.clear();
        }
        Self { terms, is_change, is_unfolded: is_change }
    }
}

pub fn draw(shell: &mut Shell, club: Club) {
    let Some(mut form) = shell.dialog.claim::<TournamentForm>() else { return };
    shell.modal(Placement::Middle(440.0), |ui, shell| {
        shell.title(ui, &tr!("tournament-form"));
        dialog_body(ui, CONTROL + GAP, |ui| {
            choose_preset(ui, &mut form.terms);
            form.is_unfolded ^= fold(ui, &wording::terms(&form.terms), form.is_unfolded);
            if form.is_unfolded {
                choose_terms(ui, &mut form.terms);
            }
        });
        let label = if form.is_change { tr!("club-save") } else { tr!("tournament-announce") };
        if Button::new(label).main().show(ui) {
            let terms = TournamentTerms { name: one_line(&form.terms.name), ..form.terms.clone() };
            shell.act(club.act(ClubAction::AnnounceTournament(terms)));
        }
    });
    shell.dialog.update(form);
}

fn choose_preset(ui: &mut Ui, terms: &mut TournamentTerms) {
    let mut chosen =
        [Preset::Lesson, Preset::Tournament].into_iter().find(|it| it.terms(&terms.name) == *terms);
    let presets = [
        (Some(Preset::Lesson), tr!("tournament-preset-lesson")),
        (Some(Preset::Tournament), tr!("tournament-preset")),
    ];
    let rect = row(ui, CONTROL);
    if segments(ui, rect, &tr!("tournament-kind"), &mut chosen, &presets, |_, _| false)
        && let Some(preset) = chosen
    {
        *terms = preset.terms(&terms.name);
    }
    note(ui, if terms.enters_everyone { tr!("tournament-for-everyone") } else { tr!("tournament-by-entry") });
}

fn choose_terms(ui: &mut Ui, terms: &mut TournamentTerms) {
    let rect = captioned_row(ui, &tr!("tournament-name"));
    text_field(ui, rect, &tr!("tournament-name"), &mut terms.name, LONGEST_NAME);
    let swiss =
        if terms.format == Format::RoundRobin { TournamentTerms::tournament().format } else { terms.format };
    let formats = [(swiss, tr!("tournament-swiss")), (Format::RoundRobin, tr!("tournament-round-robin"))];
    choice(ui, &tr!("tournament-format"), &mut terms.format, &formats);
    match &mut terms.format {
        Format::Swiss { rounds } => {
            let detail = tr!("tournament-swiss-detail");
            *rounds = stepper(ui, &tr!("tournament-round-count"), &detail, *rounds, 1..=MOST_ROUNDS)
                .unwrap_or(*rounds);
        }
        Format::RoundRobin => note(ui, tr!("tournament-round-robin-detail", most = MOST_ROUND_ROBIN_PLAYERS)),
    }
    terms_form::draw(ui, &mut terms.games, true);
    switch(ui, &tr!("tournament-enters-everyone"), "", &mut terms.enters_everyone);
}
