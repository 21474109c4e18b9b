//! What comes from outside: files, pasted text and links.

use async_channel::{Receiver, Sender};
use bevy::prelude::*;
use hex_core::{Color, Move, Size, Tree};

use crate::Step;
use crate::launch::Flags;
use crate::notices::Notices;
use crate::platform::Exchange;
use crate::session::{Intent, Intents, Purpose, Session};
use crate::settings::{NewGame, Opponent, Settings};
use crate::storage::{Import, SavedSettings, Storage, Use};
use crate::words::tr;

/// Anything longer is no link, and is not read on the frame's time.
const LONGEST_LINK: usize = 4096;

pub fn plugin(app: &mut App) {
    let (sender, arrivals) = async_channel::unbounded();
    let exchange = Exchange::new(app.world().resource::<Flags>(), sender.clone());
    app.insert_resource(exchange)
        .insert_resource(Inbox { sender, arrivals })
        .add_systems(Update, take_arrivals.in_set(Step::Collect).after(crate::launch::Begun))
        .add_systems(PostUpdate, stay_awake.after(crate::ui::Drawn));
}

pub enum Arrival {
    Record(Incoming),
    Remark(String),
    Trouble(String),
}

pub struct Incoming {
    pub name: String,
    pub bytes: Vec<u8>,
    /// The board of a move list.
    pub list_size: Option<Size>,
    pub wanted_for: Use,
    pub opponent: Opponent,
}

impl Arrival {
    pub const fn record(name: String, bytes: Vec<u8>) -> Self {
        Self::Record(Incoming {
            name,
            bytes,
            list_size: None,
            wanted_for: Use::Review,
            opponent: Opponent::Human,
        })
    }

    pub fn pasted(text: String, list_size: Option<Size>) -> Self {
        Self::record(tr!("import.pasted"), text.into_bytes()).with(|incoming| incoming.list_size = list_size)
    }

    /// Opens a record as the game in progress, where it would be reviewed.
    pub fn for_play(self) -> Self {
        self.with(|incoming| incoming.wanted_for = Use::Play)
    }

    pub fn with(mut self, change: impl FnOnce(&mut Incoming)) -> Self {
        if let Self::Record(incoming) = &mut self {
            change(incoming);
        }
        self
    }
}

#[derive(Resource)]
pub struct Inbox {
    sender: Sender<Arrival>,
    arrivals: Receiver<Arrival>,
}

impl Inbox {
    pub fn receive(&self, arrival: Arrival) {
        self.sender.try_send(arrival).ok();
    }
}

/// The moves by which a link goes on from a game between two people, as when they send it to and fro.
fn continuation(session: &Session, incoming: &Incoming) -> Option<Vec<Move>> {
    let is_link = incoming.bytes.len() <= LONGEST_LINK && incoming.bytes.contains(&b'#');
    let is_between_people = session.table.computer().is_none() && incoming.opponent == Opponent::Human;
    let bytes = Some(&incoming.bytes).filter(|_| is_link && is_between_people && session.is_unfinished())?;
    let (tree, mut game) = (hex_records::read(bytes, None).ok()?.tree, session.game().clone());
    let moves: Vec<(Color, Move)> =
        tree.line_from(Tree::ROOT).filter_map(|id| tree[id].action().as_move()).collect();
    let further = moves.strip_prefix(game.moves())?;
    further
        .iter()
        .try_for_each(|&(color, mv)| (color == game.position().to_move()).then(|| game.play(mv).ok())?)?;
    (tree.position_at(tree.end()).ok()? == *game.position())
        .then(|| further.iter().map(|(_, mv)| *mv).collect())
}

fn take_arrivals(
    inbox: Res<Inbox>,
    sessions: Query<&Session>,
    (settings, saved): (Res<Settings>, Res<SavedSettings>),
    mut storage: ResMut<Storage>,
    mut intents: ResMut<Intents>,
    mut notices: ResMut<Notices>,
) {
    // The stored game must be back before a link can be seen to continue it.
    while saved.0.is_some()
        && intents.is_empty()
        && let Ok(arrival) = inbox.arrivals.try_recv()
    {
        let incoming = match arrival {
            Arrival::Record(incoming) => incoming,
            Arrival::Remark(text) => {
                notices.remark(text);
                continue;
            }
            Arrival::Trouble(text) => {
                notices.warn(text);
                continue;
            }
        };
        let in_progress = sessions.iter().find(|session| session.purpose == Purpose::Play);
        if let Some(moves) = in_progress.and_then(|session| continuation(session, &incoming)) {
            intents.push(Intent::Continue);
            moves.into_iter().for_each(|mv| intents.push(Intent::Play(mv)));
        } else {
            let options = NewGame { opponent: incoming.opponent, ..settings.new_game.clone() };
            storage.import(Import { incoming, options });
        }
    }
}

fn stay_awake(inbox: Res<Inbox>, mut pace: ResMut<crate::pace::Pace>) {
    if !inbox.arrivals.is_empty() {
        pace.animate();
    }
}
