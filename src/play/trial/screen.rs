//! The screen on which lines are tried.

use bevy::prelude::{Query, Res, Single, With};
use bevy_egui::egui::Ui;
use hex_core::Move;
use hex_library::GameKey;
use hex_online::{Replica, RoomAction};

use super::state::TrialBoard;
use super::{ShowLine, saved_lines};
use crate::base::navigation::Go;
use crate::base::screens::Active;
use crate::base::text::{PlayerName, tr};
use crate::base::words::move_name;
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, heading, is_cramped, panel};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::icons;
use crate::kit::screen_layout::ScreenLayout;
use crate::kit::sheet::BottomSheet;
use crate::kit::shell::{Effect, Offers, Shell};
use crate::kit::style::GAP;
use crate::library::{Library, player_name};
use crate::online::{Remote, RequestKind, RoomRequest};
use crate::play::prompt::confirmation;
use crate::session::{Intent, PendingMove};

/// Three lines of words, and a button.
const STEP_HEIGHT: f32 = 126.0;

/// The dialog that lists the conditional moves, where there is no column for them.
#[derive(Clone)]
struct LineList;

struct TrialView<'a> {
    board: &'a TrialBoard,
    line: Vec<Move>,
    friend: PlayerName,
    /// Whether the player is to move in the real game.
    is_on_turn: bool,
    /// A game by links has none, and so no conditional moves.
    replica: Option<&'a Replica>,
}

impl<'a> TrialView<'a> {
    fn of(board: &'a TrialBoard, library: &'a Library) -> Option<Self> {
        let online = library.online_game(&board.room)?;
        let game = library.game(&GameKey::Room(board.room.clone()))?;
        let seat = online.seat()?;
        Some(Self {
            board,
            line: board.line(),
            friend: player_name(&game.info, seat.other(), library.progress()),
            is_on_turn: game.table().on_turn() == Some(seat),
            replica: online.replica(),
        })
    }

    /// What to do next, and the button for it.
    fn step(&self) -> (String, Option<(Button, Effect)>) {
        let name = &self.friend;
        if self.is_on_turn {
            return (tr!("trial-your-turn"), self.line.first().map(|&mv| self.play(mv)));
        }
        let Some(replica) = self.replica else { return (tr!("trial-by-links"), None) };
        let is_saved = replica.conditional_lines().iter().any(|saved| saved.starts_with(&self.line));
        match self.line.len() {
            0 => (tr!("lines-begin", name = name), None),
            length if length % 2 == 1 && self.board.game().outcome().is_some() => (tr!("lines-lost"), None),
            length if length % 2 == 1 => (tr!("lines-answer"), None),
            _ if is_saved && replica.has_unsent_lines() && !replica.is_live() => (tr!("lines-unsent"), None),
            _ if is_saved => (tr!("lines-saved"), None),
            _ => {
                let save = saved_lines::save(self.board.room.clone(), self.line.clone());
                (tr!("lines-ready", name = name), Some((Button::new(tr!("lines-save")).main(), save)))
            }
        }
    }

    /// The board stays if the rest of the line could be saved.
    fn play(&self, mv: Move) -> (Button, Effect) {
        let request =
            RoomRequest { room: self.board.room.clone(), kind: RequestKind::Act(RoomAction::Play(mv)) };
        let stays = self.replica.is_some() && self.line.len() > 2;
        let effect = Effect::new(move |world| {
            world.write_message(request);
            world.write_message_batch((!stays).then_some(Go::Back));
        });
        (Button::new(tr!("trial-play", name = move_name(mv))).main(), effect)
    }

    fn tools(&self, has_list: bool) -> Offers {
        let is_begun = !self.line.is_empty();
        let may_redo = self.board.game().undone().next().is_some();
        let mut tools = vec![
            (Button::tool(tr!("trial-clear"), icons::FIRST).enabled(is_begun), ShowLine(vec![]).into()),
            (Button::tool(tr!("button-undo"), icons::UNDO).enabled(is_begun), Intent::Undo.into()),
            (Button::tool(tr!("button-redo"), icons::REDO).enabled(may_redo), Intent::Redo.into()),
        ];
        if let Some(replica) = self.replica.filter(|_| !has_list) {
            let caption = tr!("lines-tool", number = replica.conditional_lines().len());
            tools.push((
                Button::tool(tr!("lines-title"), icons::LAYERS).caption(caption),
                Effect::open(LineList),
            ));
        }
        tools
    }
}

pub(super) fn draw(
    board: Single<(&TrialBoard, Option<&PendingMove>), With<Active>>,
    games: Query<&Remote>,
    library: Res<Library>,
    mut shell: Shell,
) {
    let (board, pending) = *board;
    let Some(view) = TrialView::of(board, &library) else { return };
    let mut ui = shell.screen("trial");
    let mut layout = ScreenLayout::of(*shell.viewport);
    *shell.places = layout.places();
    layout.draw_exits(&ui, &mut shell);
    layout.draw_titles(&ui, [&tr!("trial-title"), &tr!("trial-subtitle")]);

    let (words, main) = view.step();
    let swap = board.game().swap_on_offer().map(|kind| {
        (Button::new(tr!("button-swap")).with_icon(icons::SWAP), Intent::Play(Move::Swap(kind)).into())
    });
    let offers = pending.map_or_else(|| swap.into_iter().chain(main).collect(), |it| confirmation(it.0));
    // A move can be played from here, so this screen too must say that it has not gone out.
    let unsent = games.iter().any(|game| game.waiting.is_some()).then(|| tr!("online-lost-orders"));
    let text = CardText::plain(unsent.unwrap_or(words));
    if layout.is_docked() {
        shell.offer_in_corners(&ui, &layout, offers);
        let (BottomSheet::Closed(rect) | BottomSheet::Open(rect)) = shell.sheet(&ui, &layout, None);
        text.show_within(&ui, rect);
    } else {
        draw_column(&mut ui, &mut shell, &view, &layout, text, offers);
    }
    shell.tools(&ui, layout.tools, view.tools(!layout.is_docked()));
    draw_dialogs(&mut shell, &view);
}

fn draw_column(
    ui: &mut Ui,
    shell: &mut Shell,
    view: &TrialView,
    layout: &ScreenLayout,
    text: CardText,
    offers: Offers,
) {
    panel(ui, layout.panel, "trial", |ui| {
        card(ui, "step", |ui| {
            // It always takes the same room, so that the list below stays where it is.
            let end = ui.cursor().top() + if is_cramped(ui) { 0.0 } else { STEP_HEIGHT };
            text.show_tightly(ui);
            ui.add_space(GAP);
            shell.offer_in(ui, offers);
            ui.add_space((end - ui.cursor().top()).max(0.0));
        });
        if let Some(replica) = view.replica {
            card(ui, "lines", |ui| {
                heading(ui, tr!("lines-title"));
                saved_lines::draw(ui, shell, &view.board.room, replica);
            });
        }
    });
}

fn draw_dialogs(shell: &mut Shell, view: &TrialView) {
    let game = view.board.game();
    shell.menu(|ui, shell| {
        if game.rules().pass {
            shell.item(ui, tr!("menu-pass"), game.check(Move::Pass).is_ok(), Intent::Play(Move::Pass));
        }
    });
    if let Some(replica) = view.replica
        && shell.dialog.claim::<LineList>().is_some()
    {
        shell.modal(Placement::Bottom, |ui, shell| {
            shell.title(ui, &tr!("lines-title"));
            dialog_body(ui, 0.0, |ui| saved_lines::draw(ui, shell, &view.board.room, replica));
        });
    }
}
