//! The dialogs that set a filter.

use bevy_egui::egui::{Ui, vec2};
use hex_core::Color;

use super::filter::{Filter, ResultFilter, SearchIndex, SortOrder, Who, folded};
use crate::base::text::tr;
use crate::base::words::{color_name, facts};
use crate::kit::button::Button;
use crate::kit::controls::{captioned_row, chip, choice, text_field};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::{columns, row};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP};

/// A longer list is narrowed by typing.
const NAMES_LISTED: usize = 30;

#[derive(Clone)]
pub struct FilterForm;

#[derive(Clone, Default)]
pub struct NamePicker {
    is_for_opponent: bool,
    returns_to_form: bool,
    typed: String,
}

pub fn who_name(who: &Who) -> String {
    match who {
        Who::Anyone => tr!("filter-anyone"),
        Who::Me => tr!("name-you"),
        Who::Named(name) => name.clone(),
    }
}

pub fn draw(shell: &mut Shell, filter: &mut Filter, search: &SearchIndex, count: usize) {
    if let Some(FilterForm) = shell.dialog.claim() {
        shell.modal(Placement::Middle(520.0), |ui, shell| {
            shell.title(ui, &tr!("filter-title"));
            dialog_body(ui, CONTROL + 2.0 * GAP, |ui| draw_fields(ui, shell, filter, search));
            let places: Vec<_> = columns(row(ui, CONTROL), 2, GAP).collect();
            if Button::new(tr!("filter-clear")).at(ui, places[0]) {
                *filter = Filter::default();
            }
            if Button::new(tr!("filter-show", count = count)).main().at(ui, places[1]) {
                shell.dialog.close();
            }
        });
    } else if let Some(picker) = shell.dialog.claim() {
        shell.modal(Placement::QUESTION, |ui, shell| pick_name(ui, shell, picker, filter, search));
    }
}

fn draw_fields(ui: &mut Ui, shell: &mut Shell, filter: &mut Filter, search: &SearchIndex) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let people =
        [(tr!("filter-player"), &filter.player, false), (tr!("new-opponent"), &filter.opponent, true)];
    for ((label, who, is_for_opponent), place) in people.into_iter().zip(columns(row(ui, 52.0), 2, GAP)) {
        if Button::new(label).detail(who_name(who)).at(ui, place) {
            shell.open(NamePicker { is_for_opponent, returns_to_form: true, typed: String::new() });
        }
    }
    let any = || tr!("filter-any");
    let endings = [
        (None, any()),
        (Some(ResultFilter::Won), tr!("filter-won")),
        (Some(ResultFilter::Lost), tr!("filter-lost")),
        (Some(ResultFilter::Unfinished), tr!("library-unfinished")),
    ];
    choice(ui, &tr!("filter-result"), &mut filter.ending, &endings);
    let [black, white] = Color::BOTH.map(|color| (Some(color), color_name(color, shell.theme.palette)));
    choice(ui, &tr!("filter-color"), &mut filter.color, &[(None, any()), black, white]);
    let reviews = [(None, any()), (Some(true), tr!("filter-yes")), (Some(false), tr!("filter-no"))];
    choice(ui, &tr!("filter-reviewed"), &mut filter.is_reviewed, &reviews);
    let days = columns(captioned_row(ui, &tr!("filter-dates")), 2, GAP);
    for ((date, hint), place) in filter.dates.iter_mut().zip([tr!("filter-from"), tr!("filter-to")]).zip(days)
    {
        text_field(ui, place, &hint, date, 10);
    }
    let orders = [
        (SortOrder::Added, tr!("order-added")),
        (SortOrder::Date, tr!("order-date")),
        (SortOrder::Length, tr!("order-length")),
        (SortOrder::Accuracy, tr!("review-accuracy")),
    ];
    choice(ui, &tr!("filter-order"), &mut filter.order, &orders);
    ui.add_space(GAP);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        for &side in &search.sides {
            if chip(ui, &tr!("board-size", width = side, height = side), filter.side == Some(side)) {
                filter.side = if filter.side == Some(side) { None } else { Some(side) };
            }
        }
    });
}

fn pick_name(
    ui: &mut Ui,
    shell: &mut Shell,
    mut picker: NamePicker,
    filter: &mut Filter,
    search: &SearchIndex,
) {
    shell.title(ui, &if picker.is_for_opponent { tr!("new-opponent") } else { tr!("filter-player") });
    let field = row(ui, CONTROL);
    text_field(ui, field, &tr!("profiles-name"), &mut picker.typed, 80);
    let typed = folded(picker.typed.trim());
    let mut chosen = None;
    let mut general = vec![];
    if typed.is_empty() {
        general.push(Who::Anyone);
        if search.has_own_games() {
            general.push(Who::Me);
        }
    }
    let general = general.into_iter().map(|who| (who_name(&who), who));
    let named = search.names.iter().filter(|(name, _)| folded(name).contains(&typed)).take(NAMES_LISTED);
    let named = named.map(|(name, count)| {
        (facts([name.clone(), tr!("library-games", count = count)]), Who::Named(name.clone()))
    });
    dialog_body(ui, 0.0, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (label, who) in general.chain(named) {
            if shell.is_chosen(ui, label, true) {
                chosen = Some(who);
            }
        }
    });
    let Some(who) = chosen else { return shell.dialog.update(picker) };
    if picker.is_for_opponent {
        filter.opponent = who;
    } else {
        filter.player = who;
    }
    if picker.returns_to_form {
        shell.open(FilterForm);
    }
}
