//! A game's screen: its small components, and one view of them together with the library's game.

use std::ops::Deref;

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use hex_coach::{Moment, Turn};
use hex_core::{Ending, Layout, Move};
use hex_engine::{Level, Question};
use hex_library::{GameInfo, GameKey, LibraryGame, Palette, Progress};
use hex_online::{Replica, Room};
use hex_table::{Occupant, Seat, Table};

use super::{Hint, PendingMove};
use crate::base::screens::{Active, UnderRules};
use crate::base::text::{PlayerName, tr};
use crate::base::words::{color_name, direction};
use crate::library::{Library, ShownGame, distinct_name, player_name};

/// Marks a screen on which a game is played.
#[derive(Component)]
pub struct GameScreen;

impl GameScreen {
    pub fn bundle(key: GameKey, game: &LibraryGame) -> impl Bundle + use<> {
        (Self, ShownGame(key), UnderRules(game.info.preset, game.table().terms().rules))
    }
}

/// The last move, if a person has just made it and has not yet stood by it.
#[derive(Component)]
pub struct FreshMove {
    pub turn: Turn,
    /// Whether what would follow it is being played out.
    pub shows_line: bool,
}

/// A table to step through, in place of the game's own.
#[derive(Component)]
pub struct Replay(pub Table);

/// Identifies one position on one screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PositionId(Entity, usize);

#[derive(QueryData)]
pub struct SessionParts {
    screen: Entity,
    _marker: &'static GameScreen,
    pub(super) game: &'static ShownGame,
    is_active: Has<Active>,
    pending: Option<&'static PendingMove>,
    hint: Option<&'static Hint>,
    fresh_move: Option<&'static FreshMove>,
    replay: Option<&'static Replay>,
}

/// Reads the screens of games.
#[derive(SystemParam)]
pub struct Sessions<'w, 's> {
    pub library: Res<'w, Library>,
    screens: Query<'w, 's, SessionParts>,
}

impl Sessions<'_, '_> {
    pub fn get(&self, screen: Entity) -> Option<Session<'_>> {
        Session::new(self.screens.get(screen).ok()?, &self.library)
    }

    pub fn all(&self) -> impl Iterator<Item = Session<'_>> {
        self.screens.iter().filter_map(|parts| Session::new(parts, &self.library))
    }

    pub fn active(&self) -> Option<Session<'_>> {
        self.all().find(|session| session.is_active)
    }
}

/// A game as its screen shows it. It only borrows, and dereferences to the table.
#[derive(Clone, Copy)]
pub struct Session<'a> {
    pub screen: Entity,
    pub is_active: bool,
    pub key: &'a GameKey,
    pub library_game: &'a LibraryGame,
    pub info: &'a GameInfo,
    pub progress: &'a Progress,
    pub pending: Option<Move>,
    pub hint_steps: u8,
    pub fresh_move: Option<&'a FreshMove>,
    replay: Option<&'a Replay>,
    /// Of a game with a friend far away, with the moves that are on their way.
    pub room: Option<&'a Room>,
    /// Of such a game through a server.
    pub replica: Option<&'a Replica>,
}

impl Deref for Session<'_> {
    type Target = Table;

    fn deref(&self) -> &Table {
        self.replay.map_or(self.library_game.table(), |replay| &replay.0)
    }
}

impl<'a> Session<'a> {
    pub(super) fn new(parts: SessionPartsItem<'a, '_>, library: &'a Library) -> Option<Self> {
        let library_game = library.game(parts.game)?;
        let room_id = if let GameKey::Room(id) = &parts.game.0 { Some(id) } else { None };
        Some(Self {
            screen: parts.screen,
            is_active: parts.is_active,
            key: parts.game,
            library_game,
            info: &library_game.info,
            progress: library.progress(),
            pending: parts.pending.map(|pending| pending.0),
            hint_steps: Hint::steps(parts.hint),
            fresh_move: parts.fresh_move,
            replay: parts.replay,
            room: room_id.and_then(|id| library.expected_room(id)),
            replica: room_id.and_then(|id| library.online_game(id)?.replica()),
        })
    }

    pub const fn is_replay(&self) -> bool {
        self.replay.is_some()
    }

    /// Whether it is played at this device alone.
    pub const fn is_local(&self) -> bool {
        matches!(self.key, GameKey::Stored(_)) && !self.is_replay()
    }

    pub fn moment(&self) -> Moment {
        let game = self.game();
        let mut moment = Moment::at(game.tree(), game.cursor(), game.rules().swap);
        // Only the game knows that stones which were set up rule the swap out.
        moment.question = Question::in_game(game);
        moment
    }

    pub fn position_id(&self) -> PositionId {
        let change = self.events_since(0).iter().rfind(|event| event.action.changes_the_game());
        PositionId(self.screen, change.map_or(0, |event| event.number))
    }

    pub fn awaits_person(&self) -> bool {
        self.awaited() == Some(Occupant::Local) && !self.is_ending()
    }

    pub const fn is_person(&self, seat: Seat) -> bool {
        self.info.players.is_person(seat)
    }

    /// The rival that one person is playing against.
    pub fn rival(&self) -> Option<Level> {
        self.info.players.lone_person().filter(|_| self.is_local())?;
        Some(self.info.players.computer()?.level)
    }

    pub fn may_hint(&self) -> bool {
        self.awaits_person() && !self.forbids_help() && self.helps_the_mover()
    }

    /// Not while the seat that goes without coach and hints is on turn.
    pub fn helps_the_mover(&self) -> bool {
        self.info.helped.is_none_or(|helped| self.on_turn() != Some(helped.other()))
    }

    pub fn may_coach(&self) -> bool {
        self.is_local() && !self.terms().strict
    }

    pub fn has_coach(&self) -> bool {
        self.info.coach && self.may_coach()
    }

    pub fn player_name(&self, seat: Seat) -> PlayerName {
        player_name(self.info, seat, self.progress)
    }

    /// What a sentence calls a seat. Two of one name go by their colours.
    pub fn name(&self, seat: Seat, palette: Palette) -> PlayerName {
        distinct_name(self.info, seat, self.progress, color_name(self.color_of(seat), palette))
    }

    /// The same where the colours would not tell them apart, and two of one name go by their seats.
    pub fn name_or_number(&self, seat: Seat) -> PlayerName {
        distinct_name(self.info, seat, self.progress, tr!("name-player", number = seat as usize + 1))
    }

    /// A headline for the game on the board, once it has ended, and a sentence about the cause.
    pub fn ending(&self, palette: Palette, layout: &Layout) -> Option<(String, String)> {
        let outcome = self.game().outcome()?;
        let winner = self.winner()?;
        let [name, loser] = [winner, winner.other()].map(|seat| self.name(seat, palette));
        let headline = if self.terms().best_of > 1 && self.match_winner().is_some() && !self.is_practice() {
            tr!("result-won-match", name = name, one = self.score(winner), two = self.score(winner.other()))
        } else {
            tr!("result-won", name = name)
        };
        let detail = match outcome.ending {
            Ending::Connection => {
                let edges = direction(outcome.winner, layout);
                tr!("result-connected", color = color_name(outcome.winner, palette), edges = edges)
            }
            Ending::Resignation => tr!("result-resigned", name = loser),
            Ending::Forfeit => tr!("result-forfeited", name = loser),
            Ending::Time => tr!("result-time", name = loser),
            Ending::Unstated => tr!("result-recorded"),
        };
        Some((headline, detail))
    }
}
