//! The way into the club, and who has come.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_online::club::{ClubLink, Stage};

use super::Scene;
use super::grid::{page_in_turn, tiles};
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::kit::layout::{take_bottom, take_top};
use crate::kit::qr_code::qr_code;
use crate::kit::style::{CARD_CORNER, display, glass, regular, strong, theme};
use crate::kit::widgets::text;

const MOST_NAMES: usize = 48;
/// Fewer names are no larger than this many, so that they do not jump about as the first ones come.
const FEWEST_PLACES: usize = 14;

pub fn draw_code(ui: &Ui, settings: &Settings, scene: Scene, mut area: Rect) {
    let theme = theme(ui);
    let Scene { club, scale, .. } = scene;
    let Some(code) = club.own.code.as_ref().filter(|_| club.view.is_open) else {
        return text(
            ui,
            area,
            Align2::CENTER_CENTER,
            &tr!("projector-closed"),
            display(48.0 * scale),
            theme.muted,
        );
    };
    let server = settings.for_others(club.server);
    let site = settings.site_for_others();
    let page = site.as_ref().unwrap_or(&server);
    let code_place = take_bottom(&mut area, 116.0 * scale);
    let address = take_bottom(&mut area, 52.0 * scale);
    let lead = take_bottom(&mut area, 56.0 * scale);
    qr_code(ui, area, &ClubLink::Code(server.clone(), code.clone()).write(site.as_ref()));
    if server.is_loopback() {
        text(ui, lead, Align2::CENTER_CENTER, &tr!("share-loopback"), regular(22.0 * scale), theme.alarm);
    } else {
        text(ui, lead, Align2::CENTER_CENTER, &tr!("projector-join"), regular(26.0 * scale), theme.muted);
    }
    // A browser adds the scheme by itself.
    let typed = page.to_string().split_once("://").map(|(_, rest)| rest.to_owned()).unwrap_or_default();
    text(ui, address, Align2::CENTER_CENTER, &typed, strong(42.0 * scale), theme.text);
    text(ui, code_place, Align2::CENTER_CENTER, &code.to_string(), strong(96.0 * scale), theme.accent);
}

/// Those who have entered the tournament that is about to start, or else those who are there.
pub fn draw_names(ui: &Ui, scene: Scene, mut area: Rect) {
    let theme = theme(ui);
    let Scene { club, scale, .. } = scene;
    let entering = club.view.tournament.as_ref().filter(|it| it.stage == Stage::Entering);
    let (heading, names) = if let Some(tournament) = entering {
        let mut entrants: Vec<_> = tournament.standings.iter().map(|standing| standing.member).collect();
        entrants.sort();
        (tr!("projector-entered", count = entrants.len()), entrants)
    } else {
        let present = club.view.members.iter().filter(|member| member.is_present && !member.is_organiser);
        let present: Vec<_> = present.map(|member| member.id).collect();
        (tr!("projector-present", count = present.len()), present)
    };
    text(
        ui,
        take_top(&mut area, 52.0 * scale),
        Align2::CENTER_CENTER,
        &heading,
        display(38.0 * scale),
        theme.text,
    );
    let shown = page_in_turn(ui, &names, MOST_NAMES);
    for (member, tile) in shown.iter().zip(tiles(area, shown.len().max(FEWEST_PLACES), 4.0)) {
        let tile = tile.shrink(4.0 * scale);
        ui.painter().rect_filled(tile, CARD_CORNER * scale, glass(&theme));
        let font = strong((0.55 * tile.height()).round());
        text(
            ui,
            tile.shrink2(vec2(10.0 * scale, 0.0)),
            Align2::CENTER_CENTER,
            &club.name_of(*member),
            font,
            theme.text,
        );
    }
}
