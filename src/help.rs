//! The rules in use, the terms, the keys, and the credits.

use bevy::prelude::{App, IntoScheduleConfigs, Query, With};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Ui};
use hex_core::{Rules, Swap};
use hex_progress::{Term, TermDiagram};

use crate::base::dialogs::{About, Glossary, KeysHelp, RulesHelp};
use crate::base::glossary::term_words;
use crate::base::screens::{Active, UnderRules};
use crate::base::text::tr;
use crate::kit::Layer;
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::{row, take_left};
use crate::kit::shell::Shell;
use crate::kit::style::{GAP, regular, strong};
use crate::kit::thumbnail::diagram;
use crate::kit::widgets::{paragraph, text};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Dialogs));
}

fn draw(mut shell: Shell, shown: Query<&UnderRules, With<Active>>) {
    let placement = Placement::Middle(560.0);
    if let Some(RulesHelp) = shell.dialog.claim() {
        let rules = shown.single().map_or(shell.settings.new_game.rules, |under| under.1);
        shell.modal(placement, |ui, shell| draw_rules(ui, shell, rules));
    } else if let Some(KeysHelp) = shell.dialog.claim() {
        shell.modal(placement, draw_keys);
    } else if let Some(About) = shell.dialog.claim() {
        shell.modal(placement, draw_about);
    } else if let Some(Glossary(terms)) = shell.dialog.claim() {
        shell.modal(Placement::QUESTION, |ui, shell| draw_terms(ui, shell, &terms));
    }
}

fn draw_terms(ui: &mut Ui, shell: &mut Shell, terms: &[Term]) {
    shell.title(ui, &if let [only] = terms { term_words(*only, None) } else { tr!("glossary-title") });
    dialog_body(ui, 0.0, |ui| {
        for &term in terms {
            if terms.len() > 1 {
                paragraph(ui, term_words(term, None), strong(16.0), shell.theme.text);
            }
            paragraph(ui, term_words(term, Some("meaning")), regular(15.0), shell.theme.muted);
            let TermDiagram { position, marked } = term.diagram();
            let rect = row(ui, 140.0);
            diagram(ui, rect.shrink(4.0), &position, marked);
            ui.add_space(GAP);
        }
    });
}

fn draw_rules(ui: &mut Ui, shell: &mut Shell, rules: Rules) {
    shell.title(ui, &tr!("help-title"));
    let swap = rules
        .swap
        .map(|kind| if kind == Swap::Sides { tr!("help-swap-sides") } else { tr!("help-swap-pieces") });
    let sections = [
        (tr!("help-goal-heading"), Some(tr!("help-goal"))),
        (tr!("new-swap"), swap),
        (tr!("menu-pass"), rules.pass.then(|| tr!("help-pass"))),
        (tr!("help-end-heading"), Some(tr!("help-end"))),
        (tr!("help-tip-heading"), Some(tr!("help-tip"))),
    ];
    draw_sections(ui, shell, sections);
}

fn draw_about(ui: &mut Ui, shell: &mut Shell) {
    shell.title(ui, &tr!("about-title"));
    let sections = [
        (tr!("about-version", version = env!("CARGO_PKG_VERSION")), Some(tr!("about-game"))),
        (tr!("about-made-heading"), Some(tr!("about-made"))),
        (tr!("about-type-heading"), Some(tr!("about-type"))),
    ];
    draw_sections(ui, shell, sections);
}

fn draw_sections(ui: &mut Ui, shell: &Shell, sections: impl IntoIterator<Item = (String, Option<String>)>) {
    let theme = *shell.theme;
    dialog_body(ui, 0.0, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (heading, words) in sections {
            let Some(words) = words else { continue };
            paragraph(ui, heading, strong(15.0), theme.text);
            paragraph(ui, words, regular(15.0), theme.muted);
            ui.add_space(1.5 * GAP);
        }
    });
}

fn draw_keys(ui: &mut Ui, shell: &mut Shell) {
    shell.title(ui, &tr!("keys-heading"));
    let keys = [
        (tr!("keys-type"), tr!("keys-type-does")),
        (tr!("keys-arrows"), tr!("keys-arrows-do")),
        (tr!("keys-undo"), tr!("keys-undo-does")),
        (tr!("keys-step"), tr!("keys-step-does")),
        (tr!("keys-branch"), tr!("keys-branch-does")),
        (tr!("keys-tab"), tr!("keys-tab-does")),
        (tr!("keys-page"), tr!("keys-page-does")),
        (tr!("keys-escape"), tr!("keys-escape-does")),
        (tr!("keys-paste"), tr!("keys-paste-does")),
        (tr!("keys-full-screen"), tr!("menu-full-screen")),
        (tr!("keys-help"), tr!("keys-help-does")),
    ];
    let theme = *shell.theme;
    dialog_body(ui, 0.0, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (key, meaning) in keys {
            let mut rect = row(ui, if ui.available_width() < 420.0 { 44.0 } else { 30.0 });
            text(ui, take_left(&mut rect, 122.0), Align2::LEFT_CENTER, &key, strong(14.0), theme.text);
            text(ui, rect, Align2::LEFT_CENTER, &meaning, regular(14.0), theme.muted);
        }
    });
}
