//! A board for trying lines in a slow game with a friend, and for leaving them as conditional moves. It has a
//! game of its own that is never stored, so neither the coach nor a study can be opened on it.

mod saved_lines;
mod screen;
mod state;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use hex_core::Move;
use hex_online::RoomId;
use state::TrialBoard;

use super::present::last_stone;
use crate::base::notices::Notices;
use crate::base::screens::{Active, Screen, Screens, UnderRules};
use crate::base::settings::Settings;
use crate::base::step::Step;
use crate::base::text::tr;
use crate::board::BoardView;
use crate::kit::Layer;
use crate::library::Library;
use crate::session::{
    Confirmation, Happened, Intent, IntentEvent, MoveChosen, MoveConfirmed, PendingMove, PositionChanged,
};

pub fn plugin(app: &mut App) {
    app.add_message::<TryLines>()
        .add_message::<ShowLine>()
        .add_observer(take_intent)
        .add_observer(try_move)
        .add_systems(Update, open.in_set(Step::Navigate))
        .add_systems(Update, (follow_game, show_line, show_on_board).chain().in_set(Step::React))
        .add_systems(EguiPrimaryContextPass, screen::draw.in_set(Layer::Screens));
}

/// Opens the board over this room's game.
#[derive(Message)]
pub struct TryLines(pub RoomId);

/// Puts these moves on the board, in place of those that were tried.
#[derive(Message)]
struct ShowLine(Vec<Move>);

fn open(
    mut requests: MessageReader<TryLines>,
    library: Res<Library>,
    rules: Single<&UnderRules, With<Active>>,
    mut screens: Screens,
) {
    for TryLines(id) in requests.read() {
        if let Some(room) = library.expected_room(id) {
            screens.open(Screen::Trial, (TrialBoard::new(id.clone(), room.table().game()), **rules));
        }
    }
}

fn take_intent(
    event: On<IntentEvent>,
    mut commands: Commands,
    mut boards: Query<&mut TrialBoard>,
    mut happened: MessageWriter<Happened>,
) {
    let IntentEvent { entity, intent } = *event;
    let Ok(mut board) = boards.get_mut(entity) else { return };
    // Nothing here is final, so a pick needs no confirming.
    if let Some((mv, confirmation)) = Confirmation::of(intent, |_| false) {
        match board.game().check(mv) {
            Ok(()) => commands.trigger(MoveChosen { entity, mv, confirmation }),
            Err(_) if confirmation == Confirmation::Later => {}
            Err(cause) => {
                happened.write(Happened::Refused(mv, Some(cause)));
            }
        }
        return;
    }
    let step = match intent {
        Intent::Undo if board.undo() => Happened::WentBack,
        Intent::Redo if board.redo() => Happened::WentForward,
        _ => return,
    };
    happened.write(step);
    commands.trigger(PositionChanged { entity });
}

fn try_move(
    confirmed: On<MoveConfirmed>,
    mut commands: Commands,
    mut boards: Query<&mut TrialBoard>,
    mut happened: MessageWriter<Happened>,
) {
    let MoveConfirmed { entity, mv } = *confirmed;
    if boards.get_mut(entity).is_ok_and(|mut board| board.play(mv)) {
        happened.write(Happened::Played(mv));
        commands.trigger(PositionChanged { entity });
    }
}

fn show_line(
    mut commands: Commands,
    mut requests: MessageReader<ShowLine>,
    board: Single<(Entity, &mut TrialBoard)>,
) {
    let (entity, mut board) = board.into_inner();
    for ShowLine(line) in requests.read() {
        board.set_line(line);
        commands.trigger(PositionChanged { entity });
    }
}

/// The real game goes on meanwhile. Its end, or the loss of the seat, leads back to its screen.
fn follow_game(
    board: Single<(Entity, &mut TrialBoard)>,
    library: Res<Library>,
    mut screens: Screens,
    mut notices: ResMut<Notices>,
) {
    let (entity, mut board) = board.into_inner();
    let seat = library.online_game(&board.room).and_then(|online| online.seat());
    let table = library.expected_room(&board.room).map(|room| room.table());
    let Some(table) = table.filter(|table| table.on_turn().is_some() && seat.is_some()) else {
        return screens.close(entity);
    };
    if board.follow(table.game()) {
        screens.commands.trigger(PositionChanged { entity });
        if table.on_turn() == seat {
            notices.remark(tr!("trial-moved-on"));
        }
    }
}

fn show_on_board(
    board: Single<(Entity, &TrialBoard, Option<&PendingMove>), With<Active>>,
    settings: Res<Settings>,
    mut view: ResMut<BoardView>,
) {
    let (entity, board, pending) = *board;
    let game = board.game();
    let position = *game.position();
    view.set_if_neq(BoardView {
        subject: Some(entity),
        position,
        last: last_stone(game),
        numbers: Some(board.numbers()),
        playable_color: game.outcome().is_none().then_some(position.to_move()),
        pending: pending.and_then(|pending| pending.0.cell()),
        swap: game.swap_on_offer().zip(position.swappable_stone(position.to_move())),
        orientation: settings.orientation,
        coordinates: true,
        ..default()
    });
}
