//! Beginning games, and choosing which session is on the screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use hex_core::Size;
use rand::RngExt;

use super::intent::Current;
use super::{Chance, GameId, Happened, Intent, Purpose, Seat, Session, Table, demo};
use crate::notices::Notices;
use crate::screens::Trail;
use crate::settings::{First, NewGame, Settings};
use crate::words::tr;

/// There is at most one session of each purpose.
#[derive(SystemParam)]
pub(super) struct Sessions<'w, 's> {
    commands: Commands<'w, 's>,
    all: Query<'w, 's, (Entity, &'static mut Session)>,
    trail: ResMut<'w, Trail>,
}

impl Sessions<'_, '_> {
    fn find(&self, purpose: Purpose) -> Option<(Entity, &Session)> {
        self.all.iter().find(|(_, session)| session.purpose == purpose)
    }

    fn replace(&mut self, session: Session) -> Entity {
        if let Some((old, _)) = self.find(session.purpose) {
            self.commands.entity(old).despawn();
        }
        self.commands.spawn(session).id()
    }

    fn activate(&mut self, entity: Entity) {
        self.trail.start_from(entity, &mut self.commands);
    }

    fn show(&mut self, session: Session) {
        let entity = self.replace(session);
        self.activate(entity);
    }
}

fn first_of_match(options: &NewGame, chance: &mut Chance) -> (Table, Size) {
    let opener = match options.first {
        First::Me => Seat::One,
        First::Opponent => Seat::Two,
        First::Random => Seat::BOTH[usize::from(chance.0.random::<bool>())],
    };
    (Table::new(options, opener, chance.0.random()), options.size())
}

/// The opener alternates, within a match and from one match to the next, unless there is a handicap.
fn following(session: &Session, seed: u64) -> Option<(Table, Size)> {
    let (old, winner) = (&session.table, session.winner()?);
    let opener = if old.handicap > 0 { old.opener } else { old.opener.other() };
    let mut table = Table { opener, ..old.renewed(seed) };
    if session.match_winner().is_none() {
        table.earlier = [&old.earlier[..], &[(old.id.clone(), winner)]].concat();
    }
    Some((table, session.game().position().size()))
}

pub(super) fn start_game(
    current: Res<Current>,
    mut sessions: Sessions,
    mut settings: ResMut<Settings>,
    mut chance: ResMut<Chance>,
    mut notices: ResMut<Notices>,
    mut begun_here: Local<Option<GameId>>,
    mut happened: MessageWriter<Happened>,
) {
    let old = sessions.find(Purpose::Play).map(|(_, session)| session);
    let next = match &*current {
        Current::Asked(Intent::NewGame(options)) => {
            settings.new_game = options.clone();
            Some(first_of_match(options, &mut chance))
        }
        Current::Asked(Intent::GuidedGame) => {
            settings.is_welcomed = true;
            Some(first_of_match(&NewGame::guided(), &mut chance))
        }
        Current::Asked(Intent::PlayAgain) => old.and_then(|old| following(old, chance.0.random())),
        Current::Asked(Intent::Resize(side)) => {
            settings.new_game.side = *side;
            let (table, size) = first_of_match(&settings.new_game, &mut chance);
            Some((old.map(|old| old.table.renewed(table.seed)).unwrap_or(table), size))
        }
        _ => None,
    };
    let Some((mut table, size)) = next else { return };
    match old {
        Some(old) if old.is_unfinished() && table.earlier.is_empty() => {
            notices.remark(tr!("notice.game-kept"))
        }
        // Stepping through sizes must not leave a file for each. A restored game is left alone,
        // since another instance may be playing it.
        Some(old)
            if old.is_untouched()
                && !old.table.abandoned
                && begun_here.as_ref() == Some(&old.table.id)
                && old.on_turn().is_some() =>
        {
            table.id = old.table.id.clone();
        }
        _ => {}
    }
    *begun_here = Some(table.id.clone());
    let mut session = Session::begin(table, size);
    session.is_guided = matches!(*current, Current::Asked(Intent::GuidedGame));
    sessions.show(session);
    happened.write(Happened::Began);
}

pub(super) fn change_session(
    mut current: ResMut<Current>,
    mut sessions: Sessions,
    mut happened: MessageWriter<Happened>,
) {
    use Intent::{Abandon, Continue, Forget, GoHome, Open, Restore};
    let is_ours =
        |intent: &Intent| matches!(intent, Restore(_) | Open(_) | Continue | GoHome | Abandon | Forget(_));
    let Some(intent) = current.take_if(is_ours) else { return };
    match intent {
        Intent::Restore(session) => {
            sessions.replace(*session);
        }
        Intent::Open(session) => {
            // Saving it makes it the game that Continue opens.
            happened.write_batch((session.purpose == Purpose::Play).then_some(Happened::Adjusted));
            sessions.show(*session);
        }
        Intent::Continue => {
            if let Some((entity, _)) = sessions.find(Purpose::Play) {
                sessions.activate(entity);
            }
        }
        Intent::Forget(id) => {
            let deleted = sessions
                .find(Purpose::Play)
                .filter(|(_, session)| session.table.id == id)
                .map(|(entity, _)| entity);
            if deleted.is_some() && deleted == sessions.trail.base() {
                sessions.show(demo::session());
            }
            deleted.into_iter().for_each(|entity| sessions.commands.entity(entity).despawn());
        }
        Intent::GoHome => sessions.show(demo::session()),
        Intent::Abandon => {
            for (_, mut session) in sessions.all.iter_mut().filter(|(_, session)| session.on_turn().is_some())
            {
                session.table.abandoned = true;
                happened.write(Happened::Abandoned);
            }
            sessions.show(demo::session());
        }
        _ => {}
    }
}
