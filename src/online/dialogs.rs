//! Joining, greeting, the questions that a link can raise, and the list of games.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Key, Ui};
use hex_library::OnlineGame;
use hex_online::{
    ClientMessage, GameLink, Greeting, LONGEST_NAME, MoveLink, Room, RoomId, SeatClaim, ServerAddress,
};
use hex_table::Seat;

use super::arrivals::{Accepted, fresh_token};
use super::wording::{self, one_line};
use super::{Connections, Contact, RoomSummaries, RoomToOpen};
use crate::base::navigation::Go;
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::kit::button::Button;
use crate::kit::controls::{captioned_row, text_field};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::{columns, row};
use crate::kit::page::list_row;
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP, display, regular};
use crate::kit::thumbnail::game_thumbnail;
use crate::kit::widgets::paragraph;
use crate::library::{Library, library_command};
use crate::session::Happened;

/// The dialog that is shown until a link's server has sent the room.
#[derive(Clone)]
pub struct ConnectingDialog;

#[derive(Clone)]
pub struct Join {
    room: RoomId,
    /// The friend's link, if the game has no server.
    link: Option<GameLink>,
    name: String,
}

#[derive(Clone)]
pub struct Greetings(pub RoomId);

/// The games with friends far away.
#[derive(Clone)]
pub struct RoomList;

#[derive(Clone)]
pub enum RoomQuestion {
    /// With the host.
    Connect(GameLink, String),
    /// Whether the seats of a backup may contact this server.
    ConnectRestored(ServerAddress),
    Replace(GameLink),
}

impl Join {
    pub fn on_server(room: RoomId, settings: &Settings) -> Self {
        Self { room, link: None, name: settings.new_game.names[0].clone() }
    }

    pub fn by_link(link: GameLink, moves: &MoveLink, settings: &Settings) -> Self {
        let known = moves.room().name(moves.seat);
        let name = if known.is_empty() { &settings.new_game.names[0] } else { known };
        Self { room: moves.id.clone(), link: Some(link), name: name.into() }
    }
}

pub(super) fn draw(
    mut shell: Shell,
    library: Res<Library>,
    connections: Res<Connections>,
    mut room_to_open: ResMut<RoomToOpen>,
    summaries: Res<RoomSummaries>,
) {
    if let Some(ConnectingDialog) = shell.dialog.claim() {
        draw_connecting(&mut shell, &library, &connections, &mut room_to_open);
    } else if let Some(join) = shell.dialog.claim() {
        draw_join(&mut shell, &library, join);
    } else if let Some(Greetings(room)) = shell.dialog.claim() {
        if let Some(greeting) = shell.modal(Placement::QUESTION, draw_greetings)
            && let Some(connection) = connections.get(&room)
        {
            connection.send(&ClientMessage::Greet(greeting));
        }
    } else if let Some(RoomList) = shell.dialog.claim() {
        shell.modal(Placement::Middle(460.0), |ui, shell| draw_list(ui, shell, &summaries));
    } else if let Some(question) = shell.dialog.claim() {
        ask(&mut shell, question);
    }
}

fn ask(shell: &mut Shell, question: RoomQuestion) {
    let (words, yes, no) = match &question {
        RoomQuestion::Connect(_, host) => (
            [tr!("connect-question", host = host), tr!("connect-detail")],
            tr!("connect-yes"),
            tr!("button-cancel"),
        ),
        RoomQuestion::ConnectRestored(server) => (
            [tr!("connect-question", host = server.host()), tr!("connect-restored")],
            tr!("connect-yes"),
            tr!("connect-later"),
        ),
        RoomQuestion::Replace(_) => {
            ([tr!("replace-question"), tr!("replace-detail")], tr!("replace-yes"), tr!("replace-no"))
        }
    };
    match shell.ask(words, vec![(yes, Some(question)), (no, None)]) {
        Some(RoomQuestion::Connect(link, _) | RoomQuestion::Replace(link)) => shell.send(Accepted(link)),
        Some(RoomQuestion::ConnectRestored(server)) => {
            adopt_server(shell, &server);
            shell.send(library_command(move |library| library.allow_server(&server)));
        }
        None => {}
    }
}

/// Whoever has a seat on a server can invite others to it.
fn adopt_server(shell: &mut Shell, server: &ServerAddress) {
    if shell.settings.server().is_none() {
        shell.settings.server = server.to_string();
    }
}

fn draw_connecting(
    shell: &mut Shell,
    library: &Library,
    connections: &Connections,
    room_to_open: &mut RoomToOpen,
) {
    let Some((id, game)) = room_to_open.room.as_ref().and_then(|id| Some((id, library.online_game(id)?)))
    else {
        shell.dialog.close();
        return;
    };
    let host = game.server().map_or("", |server| server.host());
    let (words, way_out) = match connections.contact(id, game) {
        Contact::Refused(cause) => ([tr!("reaching-barred"), cause], tr!("button-close")),
        Contact::Lost { cause: Some(cause), .. } => {
            ([tr!("reaching-title"), tr!("connection-retrying", cause = cause)], tr!("button-cancel"))
        }
        Contact::Lost { .. } => {
            ([tr!("reaching-title"), tr!("reaching-lost", host = host)], tr!("button-cancel"))
        }
        _ => ([tr!("reaching-title"), tr!("reaching-detail", host = host)], tr!("button-cancel")),
    };
    shell.ask::<()>(words, vec![(way_out, None)]);
    if !shell.dialog.is_open() {
        *room_to_open = RoomToOpen::default();
    }
}

fn draw_join(shell: &mut Shell, library: &Library, mut join: Join) {
    let game = library.online_game(&join.room);
    let place = match &join.link {
        Some(GameLink::Moves(_, moves)) => Some((moves.room(), moves.seat)),
        _ => {
            game.and_then(OnlineGame::room).filter(|room| room.has_free_seat()).map(|room| (room, Seat::Two))
        }
    };
    let Some((room, seat)) = place else {
        shell.dialog.close();
        return;
    };
    let way_out = if join.link.is_some() { tr!("button-cancel") } else { tr!("join-watch") };
    let is_wanted = shell
        .modal(Placement::QUESTION, |ui, shell| ask_name(ui, shell, room, seat, &mut join.name, way_out));
    if !is_wanted {
        return shell.dialog.update(join);
    }
    let name = one_line(&join.name);
    shell.settings.new_game.names[0].clone_from(&name);
    shell.dialog.close();
    if let Some(GameLink::Moves(site, mut moves)) = join.link {
        moves.rename(seat, &name).ok();
        shell.send(Accepted(GameLink::Moves(site, moves)));
    } else if let Some(server) = game.and_then(OnlineGame::server) {
        adopt_server(shell, server);
        let claim = SeatClaim::Join(name);
        shell.send(library_command(move |library| library.ask_for_seat(&join.room, fresh_token(), claim)));
        shell.send(Happened::Began);
    }
}

/// Says whether the seat is wanted.
fn ask_name(
    ui: &mut Ui,
    shell: &mut Shell,
    room: &Room,
    seat: Seat,
    name: &mut String,
    way_out: String,
) -> bool {
    dialog_body(ui, CONTROL + GAP, |ui| {
        let headline = match room.name(seat.other()) {
            "" => tr!("join-title"),
            friend => tr!("join-title-by", friend = friend),
        };
        paragraph(ui, headline, display(23.0), shell.theme.text);
        paragraph(ui, wording::terms(room, seat), regular(15.0), shell.theme.muted);
        let rect = captioned_row(ui, &tr!("new-name"));
        text_field(ui, rect, &tr!("new-name"), name, LONGEST_NAME);
        ui.add_space(GAP);
    });
    let places: Vec<_> = columns(row(ui, CONTROL), 2, GAP).collect();
    if Button::new(way_out).at(ui, places[0]) {
        shell.dialog.close();
    }
    let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
    Button::new(tr!("join-play")).main().at(ui, places[1]) || is_entered && shell.dialog.is_open()
}

fn draw_greetings(ui: &mut Ui, shell: &mut Shell) -> Option<Greeting> {
    let mut chosen = None;
    shell.title(ui, &tr!("greeting-title"));
    dialog_body(ui, 0.0, |ui| {
        for pair in Greeting::ALL.chunks(2) {
            for (&greeting, rect) in pair.iter().zip(columns(row(ui, CONTROL), 2, GAP)) {
                if Button::new(wording::greeting(greeting)).at(ui, rect) && shell.dialog.close() {
                    chosen = Some(greeting);
                }
            }
        }
    });
    chosen
}

fn draw_list(ui: &mut Ui, shell: &mut Shell, summaries: &RoomSummaries) {
    shell.title(ui, &tr!("summary-list"));
    dialog_body(ui, 0.0, |ui| {
        for (number, summary) in (1_usize..).zip(&summaries.0) {
            let rect = row(ui, 58.0);
            let title = &summary.title;
            let detail = &summary.detail;
            let name = tr!("library-row", number = number, title = title, detail = detail);
            if list_row(ui, rect, &name, title, detail, 88.0) {
                shell.act(Go::Room(summary.id.clone(), None));
            }
            game_thumbnail(
                ui,
                rect.with_max_x(rect.left() + 88.0).shrink(9.0),
                &summary.position,
                summary.preset,
            );
        }
    });
}
