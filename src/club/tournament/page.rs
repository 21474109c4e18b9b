//! One tournament's page. The club's view has the latest round of the latest; any other is asked for.

use bevy::prelude::{Component, MessageReader, MessageWriter, Res, ResMut, Single, With};
use bevy_egui::egui::Ui;
use hex_online::club::{
    ClubAction, ClubEvent, ClubId, ClubQuery, ClubReply, ClubRequest, ExportKind, Round, Stage,
    TournamentView,
};

use super::{TournamentForm, card, round, standings, wording};
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::club::gold::Gold;
use crate::club::page::draw_trouble;
use crate::club::questions::{self, Question};
use crate::club::{Club, Clubs, FromClub, ToClub, lobby};
use crate::kit::cards::{card, heading, note, panel};
use crate::kit::controls::segments;
use crate::kit::layout::row;
use crate::kit::page::{has_two_columns, page_frame, two_columns};
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::CONTROL;
use crate::library::Library;
use crate::platform::{self, Exchange};

#[derive(Component)]
pub struct TournamentPage {
    club: ClubId,
    number: u32,
    /// With none, the page follows the latest.
    round: Option<usize>,
    /// Which of the two a narrow window shows.
    shows_games: bool,
    asked: Option<ClubQuery>,
    fetched: Option<Box<TournamentView>>,
}

impl TournamentPage {
    pub const fn new(club: ClubId, number: u32) -> Self {
        Self { club, number, round: None, shows_games: false, asked: None, fetched: None }
    }
}

pub fn fetch(
    mut page: Single<&mut TournamentPage>,
    mut news: MessageReader<FromClub>,
    clubs: Res<Clubs>,
    mut requests: MessageWriter<ToClub>,
) {
    for FromClub(id, event) in news.read() {
        match event {
            _ if *id != page.club => {}
            ClubEvent::Answered(_, ClubReply::Tournament(view)) if view.number == page.number => {
                page.fetched = Some(view.clone());
            }
            ClubEvent::Connected | ClubEvent::Answered(ClubRequest::Act(ClubAction::SetResult { .. }), _) => {
                page.asked = None;
            }
            _ => {}
        }
    }
    let Some(club) = clubs.get(&page.club).filter(|club| club.is_live) else { return };
    let query = ClubQuery::Tournament { number: page.number, round: page.round };
    let is_past = club.view.past_tournaments.iter().any(|past| past.number == page.number);
    if (is_past || page.round.is_some()) && page.asked.replace(query) != Some(query) {
        requests.write(club.ask(query));
    }
}

pub fn save_exports(mut news: MessageReader<FromClub>, mut exchange: ResMut<Exchange>) {
    for FromClub(_, event) in news.read() {
        if let ClubEvent::Answered(_, ClubReply::Export(number, kind, text)) = event {
            let extension = if *kind == ExportKind::Csv { "csv" } else { "sgf" };
            let name = format!("hex-tournament-{number}-{}.{extension}", platform::local_date());
            exchange.save_file(name, text.clone().into());
        }
    }
}

pub fn draw(
    page: Single<&mut TournamentPage, With<Active>>,
    mut shell: Shell,
    clubs: Res<Clubs>,
    library: Res<Library>,
) {
    let TournamentPage { club: id, number, round: chosen, shows_games, fetched, .. } =
        &mut *page.into_inner();
    let Some(membership) = library.membership(id) else { return };
    let club = clubs.get(id);
    let latest = club.and_then(|club| club.view.tournament.as_ref()).filter(|it| it.number == *number);
    let shown = club.zip(latest.or(fetched.as_deref()));
    let title = wording::title(*number, shown.map_or("", |(_, tournament)| &tournament.terms.name));
    let ui = &mut shell.screen("tournament");
    let area = page_frame(ui, &mut shell, [&title, &membership.name], true);
    let round_of =
        |number| [latest, fetched.as_deref()].into_iter().flatten().find_map(|it| round_in(it, number));
    let number_shown = chosen.or(shown.map(|(_, tournament)| tournament.rounds_paired)).unwrap_or(0);
    panel(ui, area, &title, |ui| {
        draw_trouble(ui, &mut shell, membership, &clubs);
        let Some((club, tournament)) = shown else {
            if club.is_some_and(|club| is_dropped(club, *number)) {
                note(ui, tr!("tournament-dropped"));
            }
            return;
        };
        draw_status(ui, &mut shell, club, tournament, latest.is_some());
        let table = |ui: &mut Ui, _: &mut Shell| standings::draw(ui, club, tournament);
        let mut games = |ui: &mut Ui, shell: &mut Shell| {
            if let Some(number) = round::choose(ui, number_shown, tournament) {
                *chosen = (number < tournament.rounds_paired).then_some(number);
            }
            if let Some(round) = round_of(number_shown) {
                round::draw(ui, shell, club, (number_shown, round), latest.is_some());
            }
        };
        if tournament.rounds_paired == 0 {
            heading(ui, tr!("tournament-players"));
            table(ui, &mut shell);
        } else if has_two_columns(ui) {
            two_columns(ui, &mut shell, table, games);
        } else if choose_part(ui, shows_games) {
            games(ui, &mut shell);
        } else {
            table(ui, &mut shell);
        }
    });
    shell.menu(|ui, shell| {
        if let Some((club, tournament)) = shown {
            draw_menu(ui, shell, club, tournament);
        }
    });
    questions::ask_forget(&mut shell, membership);
    if let Some(club) = club {
        questions::ask(&mut shell, club);
        super::draw_dialogs(&mut shell, club);
        round::ask_result(&mut shell, club);
    }
}

/// One that is ended before it has started leaves nothing behind.
fn is_dropped(club: Club, number: u32) -> bool {
    club.view.past_tournaments.iter().all(|past| past.number != number)
}

fn round_in(tournament: &TournamentView, number: usize) -> Option<&Round> {
    tournament.round.as_ref().filter(|(other, _)| *other == number).map(|(_, round)| round)
}

fn draw_status(ui: &mut Ui, shell: &mut Shell, club: Club, tournament: &TournamentView, is_latest: bool) {
    let gold = &mut Gold::default();
    if is_latest {
        lobby::draw_own_games(ui, shell, club, gold);
    }
    card(ui, "status", |ui| {
        card::draw_status(ui, club, tournament, String::new());
        shell.offer_in(ui, card::main_offer(club, tournament, gold).into_iter().collect());
    });
}

/// Says whether the games are wanted, and not the standings.
fn choose_part(ui: &mut Ui, shows_games: &mut bool) -> bool {
    let parts = [(false, tr!("tournament-standings")), (true, tr!("tournament-games"))];
    let rect = row(ui, CONTROL);
    segments(ui, rect, &tr!("tournament-preset"), shows_games, &parts, |_, _| false);
    *shows_games
}

fn draw_menu(ui: &mut Ui, shell: &mut Shell, club: Club, tournament: &TournamentView) {
    if let Some((label, action)) = card::entry(club, tournament) {
        shell.item(ui, label, true, club.act(action));
    }
    super::earlier_item(ui, shell, club);
    if !club.own.is_organiser {
        return;
    }
    if tournament.stage == Stage::Entering {
        shell.item(ui, tr!("tournament-change-menu"), true, Effect::open(TournamentForm::new(club)));
    } else {
        for (label, kind) in
            [(tr!("tournament-csv"), ExportKind::Csv), (tr!("tournament-sgf"), ExportKind::Sgf)]
        {
            shell.item(ui, label, true, club.ask(ClubQuery::Export(tournament.number, kind)));
        }
    }
    if tournament.stage != Stage::Finished {
        shell.item(ui, tr!("tournament-end-menu"), true, Effect::open(Question::EndTournament));
    }
}
