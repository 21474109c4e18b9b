//! Saving and loading. Systems only send jobs and read news; the keeper does the rest, in order,
//! away from the frame.

mod document;
mod files;
mod keeper;
mod progress;
mod saved_game;

use async_channel::{Receiver, Sender};
use bevy::prelude::*;
use keeper::{Job, Keeper, News};
pub use progress::Progress;
use saved_game::SavedGame;
pub use saved_game::import;

use crate::Step;
use crate::launch::Flags;
use crate::notices::Notices;
use crate::pace::Pace;
use crate::session::{GameId, Happened, Intent, Intents, Purpose, Session};
use crate::settings::Settings;

pub fn plugin(app: &mut App) {
    let (jobs, inbox) = async_channel::unbounded();
    let (outbox, news) = async_channel::unbounded();
    let store = files::Files::new(app.world().resource::<Flags>().data_dir.clone());
    let worker = files::Worker::spawn(Keeper::new(store, outbox).serve(inbox));
    let mut storage = Storage { jobs, news, unfinished: 0, _worker: worker };
    storage.send(Job::Open);
    app.insert_resource(storage)
        .init_resource::<Progress>()
        .init_resource::<SavedSettings>()
        .add_message::<Opened>()
        .add_systems(Update, read_news.in_set(Step::Pick))
        .add_systems(Update, save_game.in_set(Step::React))
        .add_systems(PostUpdate, save_settings.after(crate::ui::Drawn));
}

/// What was stored, read once at the start.
#[derive(Message)]
pub struct Opened {
    pub settings: Settings,
    pub game: Option<Box<Session>>,
}

/// The settings that need no saving. Nothing is saved before they have been loaded.
#[derive(Resource, Default)]
pub struct SavedSettings(pub Option<Settings>);

#[derive(Resource)]
pub struct Storage {
    jobs: Sender<Job>,
    news: Receiver<News>,
    unfinished: usize,
    /// Dropped after `jobs`, so that quitting waits for the last save and no longer.
    _worker: files::Worker,
}

impl Storage {
    fn send(&mut self, job: Job) {
        self.unfinished += usize::from(self.jobs.try_send(job).is_ok());
    }

    /// Puts a stored game on the screen.
    pub fn open(&mut self, id: GameId, purpose: Purpose) {
        self.send(Job::Load(id, purpose));
    }
}

fn read_news(
    mut storage: ResMut<Storage>,
    mut sessions: Query<&mut Session>,
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
    mut intents: ResMut<Intents>,
    mut opened: MessageWriter<Opened>,
) {
    while let Ok(news) = storage.news.try_recv() {
        match news {
            News::Opened(stored) => drop(opened.write(stored)),
            News::Found(session) => intents.push(Intent::Open(session)),
            News::Progress(latest) => *progress = latest,
            News::Copied { from, to } => {
                sessions
                    .iter_mut()
                    .filter(|session| session.table.id == from)
                    .for_each(|mut session| session.table.id = to.clone());
            }
            News::Trouble(text) => notices.warn(text),
            News::JobDone => storage.unfinished -= 1,
        }
    }
}

fn save_game(
    mut happened: MessageReader<Happened>,
    sessions: Query<Ref<Session>>,
    mut storage: ResMut<Storage>,
) {
    let changes = happened.read().filter(|event| !matches!(event, Happened::Refused(..))).count();
    for session in sessions
        .iter()
        .filter(|session| changes > 0 && session.is_changed() && session.purpose == Purpose::Play)
    {
        storage.send(Job::SaveGame(Box::new(SavedGame::of(&session))));
    }
}

fn save_settings(
    settings: Res<Settings>,
    mut saved: ResMut<SavedSettings>,
    mut storage: ResMut<Storage>,
    mut pace: ResMut<Pace>,
) {
    if let Some(saved) = saved.0.as_mut().filter(|saved| **saved != *settings) {
        let before = std::mem::replace(saved, settings.clone());
        storage.send(Job::SaveSettings(Box::new([before, settings.clone()])));
        // The theme and the board take the change up in the next frame.
        pace.animate();
    }
    if storage.unfinished > 0 {
        pace.poll();
    }
}
