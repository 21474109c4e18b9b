//! A club for a projector: the code while people join, then the standings and every board, and at the end a podium.

mod boards;
mod grid;
mod joining;
mod podium;
mod standings;

use std::time::Duration;

use bevy::prelude::{Bundle, Component, Mut, Query, Res, ResMut, Single, With};
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use hex_library::Preset;
use hex_online::club::{ClubId, Feed, Stage, TournamentView};

use super::feeds::Following;
use crate::base::navigation::{Bookmark, Go};
use crate::base::pace::Pace;
use crate::base::screens::{Active, UnderRules};
use crate::base::text::tr;
use crate::base::words::facts;
use crate::club::{Club, Clubs};
use crate::kit::button::Button;
use crate::kit::icons;
use crate::kit::layout::{square, take_left, take_right, take_top};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, display, strong};
use crate::kit::viewport::Places;
use crate::kit::widgets::text;

/// The window that the sizes here are for. Everything grows and shrinks with the window.
const FULL_SIZE: Vec2 = vec2(1600.0, 900.0);
const FULL_SIZE_UPRIGHT: Vec2 = vec2(800.0, 1600.0);

#[derive(Component)]
pub struct Projector {
    /// Whether the organiser has asked for the code, in place of the tournament.
    shows_code: bool,
    /// The tournament's number and its rounds so far, when last seen.
    seen: Option<(u32, usize)>,
}

impl Projector {
    pub fn of(club: &ClubId, shows_code: bool) -> impl Bundle {
        let rules = UnderRules(Preset::Classic, Preset::Classic.rules());
        (Self { shows_code, seen: None }, Following::new(club, Feed::Boards), rules)
    }
}

/// What each part of the view draws from.
#[derive(Clone, Copy)]
struct Scene<'a> {
    club: Club<'a>,
    /// The window's size, as a share of [`FULL_SIZE`].
    scale: f32,
    is_upright: bool,
}

impl Scene<'_> {
    /// Into a first part with this share, and the rest: side by side, or one above the other.
    fn split(&self, area: Rect, share: f32) -> (Rect, Rect) {
        let gap = 20.0 * self.scale;
        if self.is_upright {
            let (upper, lower) = area.split_top_bottom_at_fraction(share);
            (upper, lower.with_min_y(lower.top() + gap))
        } else {
            let (left, right) = area.split_left_right_at_fraction(share);
            (left, right.with_min_x(right.left() + gap))
        }
    }
}

/// The tournament, once it has a round to show.
fn begun_tournament(club: Club<'_>) -> Option<&TournamentView> {
    club.view.tournament.as_ref().filter(|tournament| tournament.stage != Stage::Entering)
}

/// A new round takes the code away. The colours go by the rules, as they do on the players' screens.
pub fn follow_tournament(
    mut screens: Query<(&mut Projector, &mut Following, &mut Bookmark, &mut UnderRules)>,
    clubs: Res<Clubs>,
    mut pace: ResMut<Pace>,
) {
    for (mut projector, mut following, mut bookmark, mut under_rules) in &mut screens {
        let Some(club) = clubs.get(&following.club) else { continue };
        let tournament = begun_tournament(club);
        let round = tournament.map_or((0, 0), |it| (it.number, it.rounds_paired));
        if projector.seen.replace(round).is_some_and(|seen| seen != round) {
            projector.shows_code = false;
        }
        bookmark.0 = Some(Go::Projector(club.id(), projector.shows_code));
        let rules = tournament.map_or(club.view.terms, |it| it.terms.games).rules;
        *under_rules = UnderRules(Preset::of_rules(rules), rules);
        // For the countdown of a break, and for the pages of a long list.
        pace.wake_in(Duration::from_secs(1));
        boards::forget_old(&mut following, club);
    }
}

pub fn draw(screen: Single<(&mut Projector, &Following), With<Active>>, mut shell: Shell, clubs: Res<Clubs>) {
    let (projector, following) = screen.into_inner();
    let ui = &mut shell.screen("projector");
    let window = shell.viewport.window;
    let is_upright = window.height() > window.width();
    let scale = (window.size() / if is_upright { FULL_SIZE_UPRIGHT } else { FULL_SIZE }).min_elem();
    let mut area = window.shrink(20.0 * scale);
    let mut head = take_top(&mut area, (64.0 * scale).max(CONTROL));
    *shell.places = Places { board: Rect::ZERO, ..Places::new(area, head) };
    if Button::new(tr!("button-back")).icon(icons::BACK).bare().at(ui, square(take_left(&mut head, CONTROL)))
    {
        shell.act(Go::Back);
    }
    let trouble = clubs.connection(&following.club).and_then(|it| it.trouble());
    let Some(club) = clubs.get(&following.club) else {
        let words = trouble.unwrap_or_else(|| tr!("reaching-title"));
        return text(ui, area, Align2::CENTER_CENTER, &words, strong(24.0), shell.theme.muted);
    };
    let scene = Scene { club, scale, is_upright };
    let tournament = begun_tournament(club).filter(|_| !projector.shows_code);
    if begun_tournament(club).is_some() {
        draw_code_switch(ui, scene, &mut head, projector);
    }
    if is_upright {
        draw_title(ui, &shell, scene, head, tournament);
        draw_status(ui, &shell, scene, take_top(&mut area, 24.0), tournament, trouble);
    } else {
        let (title, status) = head.split_left_right_at_fraction(0.45);
        draw_title(ui, &shell, scene, title, tournament);
        draw_status(ui, &shell, scene, status, tournament, trouble);
    }
    match tournament {
        None => {
            let (code, rest) = scene.split(area, 0.5);
            joining::draw_code(ui, &shell.settings, scene, code);
            let games = boards::games_under_way(club);
            if games.is_empty() || club.view.tournament.as_ref().is_some_and(|it| it.stage == Stage::Entering)
            {
                joining::draw_names(ui, scene, rest);
            } else {
                boards::draw(ui, scene, rest, &games, &following.boards);
            }
        }
        Some(tournament) => {
            let (table, rest) = scene.split(area, standings::share_of_window(tournament));
            standings::draw(ui, scene, table, tournament);
            if tournament.stage == Stage::Finished {
                podium::draw(ui, scene, rest, tournament);
            } else {
                boards::draw(ui, scene, rest, &boards::games_of_round(tournament), &following.boards);
            }
        }
    }
}

/// It shows the code too, for whoever comes late.
fn draw_code_switch(ui: &Ui, scene: Scene, head: &mut Rect, mut projector: Mut<Projector>) {
    let Some(code) = scene.club.own.code.as_ref().filter(|_| scene.club.view.is_open) else {
        projector.shows_code = false;
        return;
    };
    let place = square(take_right(head, CONTROL));
    if Button::new(tr!("projector-show-code")).icon(icons::PEOPLE).lit(projector.shows_code).at(ui, place) {
        projector.shows_code ^= true;
        ui.ctx().request_repaint();
    }
    if !projector.shows_code && !scene.is_upright {
        let place = take_right(head, 220.0 * scene.scale);
        let ink = crate::kit::style::theme(ui).muted;
        text(ui, place, Align2::RIGHT_CENTER, &code.to_string(), strong(30.0 * scene.scale), ink);
    }
}

fn draw_title(ui: &Ui, shell: &Shell, scene: Scene, place: Rect, tournament: Option<&TournamentView>) {
    let name = tournament.map(|it| &it.terms.name).filter(|name| !name.is_empty());
    let title = name.unwrap_or(&scene.club.view.name);
    text(ui, place, Align2::LEFT_CENTER, title, display(44.0 * scene.scale), shell.theme.text);
}

fn draw_status(
    ui: &Ui,
    shell: &Shell,
    scene: Scene,
    place: Rect,
    tournament: Option<&TournamentView>,
    trouble: Option<String>,
) {
    let font = strong(32.0 * scene.scale);
    if let Some(trouble) = trouble {
        return text(ui, place, Align2::CENTER_CENTER, &trouble, font, shell.theme.alarm);
    }
    let Some(tournament) = tournament else { return };
    let round = tr!("projector-round", round = tournament.rounds_paired, rounds = tournament.rounds);
    let status = match tournament.stage {
        Stage::Finished => tr!("projector-finished"),
        Stage::Break { until } => {
            let seconds = until.saturating_sub(scene.club.now.unwrap_or(until)).div_ceil(1000);
            if seconds == 0 {
                facts([round, tr!("projector-waiting")])
            } else {
                facts([round, tr!("projector-next-round", seconds = seconds)])
            }
        }
        _ => round,
    };
    text(ui, place, Align2::CENTER_CENTER, &status, font, shell.theme.accent);
}
