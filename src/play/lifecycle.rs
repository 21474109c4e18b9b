//! Beginning games, and opening and closing their screens.

use std::time::Duration;

use bevy::prelude::*;
use hex_library::{First, GameId, GameKey, LibraryEvent, LibraryGame, NewGame};
use hex_table::Seat;
use rand::RngExt;

use super::opponent::Ai;
use crate::base::GameRng;
use crate::base::navigation::{Go, Purpose};
use crate::base::notices::Notices;
use crate::base::screens::{Screen, Screens};
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::library::{Library, LibraryNews, OpenGame, ShownGame};
use crate::session::{
    GameScreen, Happened, HelpGate, Intent, IntentEvent, PositionChanged, Replay, Sessions,
};

fn first_of_match(options: &NewGame, rng: &mut GameRng, now: Duration) -> LibraryGame {
    let opener = match options.first {
        First::Me => Seat::One,
        First::Opponent => Seat::Two,
        First::Random => Seat::BOTH[usize::from(rng.0.random::<bool>())],
    };
    LibraryGame::new(options, opener, rng.0.random(), now)
}

/// The game that a request asks for, if it asks for a new one. Its choices are remembered.
fn new_game(
    request: &Go,
    current: Option<&LibraryGame>,
    settings: &mut Settings,
    rng: &mut GameRng,
    now: Duration,
) -> Option<LibraryGame> {
    match request {
        Go::NewGame(options) => {
            settings.new_game = NewGame { program: None, ..options.clone() };
            Some(first_of_match(options, rng, now))
        }
        Go::GuidedGame => {
            settings.is_welcomed = true;
            let mut game = first_of_match(&NewGame::guided(), rng, now);
            game.info.is_guided = true;
            Some(game)
        }
        Go::JourneyGame(game) => {
            settings.new_game.level = game.level;
            Some(first_of_match(&settings.new_game.for_journey(*game), rng, now))
        }
        Go::PlayAgain => current?.next_game(rng.0.random(), now),
        Go::Resize(side) => {
            settings.new_game.side = *side;
            let fresh = first_of_match(&settings.new_game, rng, now);
            let resized = current.map(|old| old.resized(settings.new_game.size(), fresh.info.seed, now));
            Some(resized.unwrap_or(fresh))
        }
        _ => None,
    }
}

fn open_screen(screens: &mut Screens, library: &Library, id: &GameId) -> Option<Entity> {
    let screen = GameScreen::bundle(GameKey::Stored(id.clone()), library.stored_game(id)?);
    Some(screens.open(Screen::Game, screen))
}

pub(super) fn start_game(
    mut requests: MessageReader<Go>,
    mut library: ResMut<Library>,
    mut screens: Screens,
    mut gate: HelpGate,
    mut rng: ResMut<GameRng>,
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
    mut happened: MessageWriter<Happened>,
) {
    for request in requests.read() {
        let current = library.current_game();
        let Some(mut game) = new_game(request, current, &mut gate.settings, &mut rng, time.elapsed()) else {
            continue;
        };
        // A change of size has a notice of its own.
        let is_new_match = game.info.earlier.is_empty() && !matches!(request, Go::Resize(_));
        if is_new_match && current.is_some_and(|old| old.table().is_unfinished()) {
            notices.remark(tr!("notice-game-kept"));
        }
        // A coach that is left on from an earlier game costs no star unasked.
        let asks_for_coach = game.info.coach && gate.must_ask(&game);
        if asks_for_coach {
            game.info.coach = false;
            gate.settings.new_game.coach = false;
        }
        let id = library.begin(game);
        if let Some(entity) = open_screen(&mut screens, &library, &id)
            && asks_for_coach
        {
            screens.commands.trigger(IntentEvent { entity, intent: Intent::Coach(true) });
        }
        happened.write(Happened::Began);
    }
}

pub(super) fn open_game(
    mut requests: MessageReader<Go>,
    mut games: MessageReader<OpenGame>,
    mut library: ResMut<Library>,
    mut screens: Screens,
    shown: Query<(Entity, &ShownGame), (With<GameScreen>, Without<Replay>)>,
) {
    if requests.read().filter(|request| **request == Go::Continue).count() > 0
        && let Some(game) = library.current_game()
    {
        open_screen(&mut screens, &library, &game.info.id);
    }
    for OpenGame { id, purpose } in games.read() {
        if *purpose == Purpose::Replay
            && let Some(game) = library.stored_game(id)
        {
            let replay = Replay(game.table().for_browsing());
            screens.open(Screen::Replay, (GameScreen::bundle(GameKey::Stored(id.clone()), game), replay));
        } else if *purpose == Purpose::Play && library.resume(id).is_ok() {
            // If its board is laid out already, that shows just the moves that have come.
            match shown.iter().find(|(_, game)| game.stored_id() == Some(id)) {
                Some((screen, _)) => screens.return_to(screen),
                None => {
                    open_screen(&mut screens, &library, id);
                }
            }
        }
    }
}

/// When a game is replaced, drops its pending move, its hint and the computer's search.
pub(super) fn follow_replaced(
    mut news: MessageReader<LibraryNews>,
    shown: Query<(Entity, &ShownGame), With<GameScreen>>,
    mut commands: Commands,
    mut ai: ResMut<Ai>,
) {
    for LibraryNews(event) in news.read() {
        let LibraryEvent::Replaced(id) = event else { continue };
        for (entity, _) in shown.iter().filter(|(_, game)| game.stored_id() == Some(id)) {
            commands.trigger(PositionChanged { entity });
            *ai = default();
        }
    }
}

/// A game with a friend far away that was cancelled stays, to say so.
pub(super) fn close_abandoned(sessions: Sessions, mut screens: Screens) {
    for session in sessions.all().filter(|session| session.state().abandoned && session.is_local()) {
        screens.close(session.screen);
    }
}
