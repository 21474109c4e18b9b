//! The table of a tournament's players.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_online::club::{EntrantState, Format, Standing, TournamentView};

use crate::base::text::tr;
use crate::base::words::facts;
use crate::club::Club;
use crate::kit::cards::{card, note};
use crate::kit::layout::{row, take_left, take_right};
use crate::kit::style::{CORNER, GAP, regular, strong, theme};
use crate::kit::widgets::{medal, text};

const ROW: f32 = 36.0;
const FIGURE: f32 = 40.0;

/// A column of figures.
type Column = (String, fn(&Standing) -> u32);

fn columns(tournament: &TournamentView) -> Vec<Column> {
    let mut columns: Vec<Column> = vec![];
    if tournament.rounds_paired > 0 {
        columns.push((tr!("standings-points"), |it| it.points));
        if tournament.terms.format != Format::RoundRobin {
            columns.push((tr!("standings-buchholz"), |it| it.buchholz));
        }
        columns.push((tr!("standings-sonneborn"), |it| it.sonneborn_berger));
    }
    columns
}

/// Cuts a place for each column off the right of a row.
fn figure_places(rect: &mut Rect, count: usize) -> Vec<Rect> {
    let mut places: Vec<_> = (0..count).map(|_| take_right(rect, FIGURE)).collect();
    places.reverse();
    places
}

pub fn draw(ui: &mut Ui, club: Club, tournament: &TournamentView) {
    if tournament.standings.is_empty() {
        return note(ui, tr!("standings-nobody"));
    }
    let columns = columns(tournament);
    card(ui, "standings", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if !columns.is_empty() {
            let places = figure_places(&mut row(ui, 22.0), columns.len());
            for ((caption, _), place) in columns.iter().zip(places) {
                text(
                    ui,
                    place.expand2(vec2(4.0, 0.0)),
                    Align2::CENTER_CENTER,
                    caption,
                    strong(12.0),
                    theme(ui).muted,
                );
            }
        }
        for standing in &tournament.standings {
            let rect = row(ui, ROW);
            draw_row(ui, rect, club, standing, &columns);
        }
    });
    match tournament.terms.format {
        _ if columns.is_empty() => {}
        Format::Swiss { .. } => note(ui, tr!("standings-swiss-ties")),
        Format::RoundRobin => note(ui, tr!("standings-round-robin-ties")),
    }
}

fn draw_row(ui: &Ui, mut rect: Rect, club: Club, standing: &Standing, columns: &[Column]) {
    let theme = theme(ui);
    let is_own = standing.member == club.own.member;
    if is_own {
        ui.painter().rect_filled(rect.expand2(vec2(GAP, 0.0)), CORNER, theme.raised);
    }
    if !columns.is_empty() {
        let place = take_left(&mut rect, 30.0);
        let leads = standing.place == 1 && standing.points > 0;
        if leads {
            medal(ui, place.center(), 12.0, theme.gold, theme.gold);
        }
        let ink = if leads { theme.on_gold } else { theme.muted };
        text(ui, place, Align2::CENTER_CENTER, &standing.place.to_string(), strong(14.0), ink);
    }
    let places = figure_places(&mut rect, columns.len());
    let (state, ink) = match standing.state {
        EntrantState::Ready => (String::new(), theme.text),
        EntrantState::Paused => (tr!("standings-paused"), theme.muted),
        EntrantState::Withdrawn => (tr!("standings-withdrawn"), theme.muted),
    };
    let font = if is_own { strong(15.0) } else { regular(15.0) };
    text(ui, rect, Align2::LEFT_CENTER, &facts([club.name_of(standing.member), state]), font, ink);
    for (index, ((_, figure), place)) in columns.iter().zip(places).enumerate() {
        let (font, ink) = if index == 0 { (strong(16.0), theme.text) } else { (regular(14.0), theme.muted) };
        text(ui, place, Align2::CENTER_CENTER, &figure(standing).to_string(), font, ink);
    }
}
