//! Saving and loading. Systems only send jobs and read news; the keeper does the rest, in order,
//! away from the frame.

mod document;
mod entry;
mod intake;
mod jobs;
mod keeper;
mod progress;
mod puzzle_log;
mod saved_game;
mod shelf;
mod store;

use async_channel::{Receiver, Sender};
use bevy::prelude::*;
pub use entry::Entry;
pub use jobs::{Import, Prompt, Use};
use jobs::{Job, News, Standing};
use keeper::Keeper;
use progress::CountedResult;
pub use progress::{Deed, Progress};
pub use puzzle_log::{puzzle_of_the_day, today};
pub use saved_game::SavedGame;
pub use store::Store;

use crate::Step;
use crate::launch::Flags;
use crate::notices::Notices;
use crate::pace::Pace;
use crate::platform::{Disk, Exchange, Worker};
use crate::screens::{Active, Page, Screen};
use crate::session::{GameId, Happened, Intent, Intents, Purpose, Session};
use crate::settings::Settings;
use crate::study::Study;

pub fn plugin(app: &mut App) {
    let (jobs, inbox) = async_channel::unbounded();
    let (outbox, news) = async_channel::unbounded();
    let store = Disk::new(app.world().resource::<Flags>());
    let worker = Worker::spawn(Keeper::new(store, outbox).serve(inbox));
    let mut storage = Storage { jobs, news, unfinished: 0, _worker: worker };
    storage.send(Job::Open);
    app.insert_resource(storage)
        .init_resource::<Progress>()
        .init_resource::<Library>()
        .init_resource::<SavedSettings>()
        .add_message::<Opened>()
        .add_message::<Prompt>()
        .add_systems(Update, read_news.in_set(Step::Pick))
        .add_systems(Update, (save_game, list_games).in_set(Step::React))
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

#[derive(Resource, Default)]
pub struct Library {
    /// The newest first; none until they have been listed.
    pub entries: Option<Vec<Entry>>,
    /// Counts the listings, so that a search knows when to run again.
    pub edition: u32,
    /// How many deletions can be undone.
    pub deleted: usize,
}

#[derive(Resource)]
pub struct Storage {
    jobs: Sender<Job>,
    news: Receiver<News>,
    unfinished: usize,
    /// Dropped after `jobs`, so that quitting waits for the last save and no longer.
    _worker: Worker,
}

impl Storage {
    fn send(&mut self, job: Job) {
        self.unfinished += usize::from(self.jobs.try_send(job).is_ok());
    }

    pub const fn is_busy(&self) -> bool {
        self.unfinished > 0
    }

    pub fn open(&mut self, id: GameId, wanted_for: Use) {
        self.send(Job::Load(id, wanted_for));
    }

    pub fn save_notes(&mut self, game: SavedGame) {
        self.send(Job::SaveGame(Box::new(game), None));
    }

    /// `progress` has the deed at once, whether or not it can be saved.
    pub fn record(&mut self, progress: &mut Progress, deed: Deed) {
        progress.record(&deed);
        self.send(Job::Record(deed));
    }

    pub fn import(&mut self, import: Import) {
        self.send(Job::Import(Box::new(import)));
    }

    pub fn export_all(&mut self) {
        self.send(Job::ExportAll);
    }

    pub fn delete(&mut self, id: GameId) {
        self.send(Job::Delete(id));
    }

    pub fn undo_delete(&mut self, library: &mut Library) {
        library.deleted = library.deleted.saturating_sub(1);
        self.send(Job::UndoDelete);
    }
}

/// A finished game between the player and the computer, on even terms and outside training mode.
fn counted_result(session: &Session) -> Option<CountedResult> {
    let table =
        Some(&session.table).filter(|table| !table.training && !table.is_watched() && table.handicap == 0)?;
    let size = session.game().position().size();
    Some(CountedResult { against: table.computer()?, size, won: table.is_person(session.winner()?) })
}

fn read_news(
    mut storage: ResMut<Storage>,
    (mut sessions, mut studies): (Query<&mut Session>, Query<&mut Study>),
    (mut progress, mut library, mut exchange): (ResMut<Progress>, ResMut<Library>, ResMut<Exchange>),
    mut notices: ResMut<Notices>,
    mut intents: ResMut<Intents>,
    mut opened: MessageWriter<Opened>,
    mut prompts: MessageWriter<Prompt>,
) {
    while let Ok(news) = storage.news.try_recv() {
        match news {
            News::Opened(stored) => drop(opened.write(stored)),
            News::Found(game, Use::Export) => drop(prompts.write(Prompt::Export(game.into()))),
            News::Found(game, Use::Review) => intents.push(Intent::Show(Screen::Study(Study::review(*game)))),
            News::Found(mut game, wanted_for) => {
                game.table.abandoned &= wanted_for == Use::Look;
                let purpose = if wanted_for == Use::Look { Purpose::Look } else { Purpose::Play };
                game.session(purpose)
                    .into_iter()
                    .for_each(|session| intents.push(Intent::Open(Box::new(session))));
            }
            News::Progress(latest) => *progress = *latest,
            News::Copied { from, to } => {
                let played = sessions.iter_mut().map(|session| &mut session.into_inner().table);
                let studied = studies.iter_mut().map(|study| &mut study.into_inner().game.table);
                played
                    .chain(studied)
                    .filter(|table| table.id == from)
                    .for_each(|table| table.id = to.clone());
            }
            News::Library(entries) => {
                (library.entries, library.edition) = (Some(entries), library.edition + 1)
            }
            News::Exported(text) => exchange.save_file(format!("hex-games-{}.sgf", today()), text),
            News::Deleted(id) => {
                library.deleted += 1;
                intents.push(Intent::Forget(id));
            }
            News::Prompt(prompt) => drop(prompts.write(prompt)),
            News::Remark(text) => notices.remark(text),
            News::Trouble(text) => notices.warn(text),
            News::JobDone => storage.unfinished -= 1,
        }
    }
}

fn save_game(
    mut happened: MessageReader<Happened>,
    sessions: Query<Ref<Session>>,
    trail: Res<crate::screens::Trail>,
    mut storage: ResMut<Storage>,
) {
    let changes = happened.read().filter(|event| !matches!(event, Happened::Refused(..))).count();
    let is_playing = changes > 0 && trail.height() == 0;
    for session in sessions
        .iter()
        .filter(|session| is_playing && session.is_changed() && session.purpose == Purpose::Play)
    {
        let standing = Standing { result: counted_result(&session), is_unfinished: session.is_unfinished() };
        storage.send(Job::SaveGame(Box::new(SavedGame::of(&session)), Some(standing)));
    }
}

fn list_games(page: Single<&Page, Added<Active>>, mut storage: ResMut<Storage>) {
    if **page == Page::Library {
        storage.send(Job::List);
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
