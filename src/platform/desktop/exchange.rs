//! Files and text on their way in and out.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{fs, io};

use async_channel::Sender;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy_egui::{EguiClipboard, EguiInput, egui};
use rfd::AsyncFileDialog;

use super::store::data_folder;
use crate::board::BoardArea;
use crate::inbox::Arrival;
use crate::launch::Flags;
use crate::pace::Pace;
use crate::words::{io_cause, tr};

/// A dialog that ends with no file sooner than this was never shown: the system has none.
const TOO_QUICK_TO_CANCEL: Duration = Duration::from_millis(400);

#[derive(Resource)]
pub struct Exchange {
    arrivals: Sender<Arrival>,
    /// Where a file goes on a system with no dialog.
    exports: PathBuf,
    pub(super) has_dialogs: bool,
    dialogs: Vec<JoinHandle<()>>,
}

impl Exchange {
    pub fn new(flags: &Flags, arrivals: Sender<Arrival>) -> Self {
        let exports = data_folder(flags).unwrap_or_default().join("exports");
        Self { arrivals, exports, has_dialogs: false, dialogs: vec![] }
    }

    pub fn pick_file(&mut self) {
        let dialog =
            self.has_dialogs.then(|| AsyncFileDialog::new().set_title(tr!("import.title")).pick_file());
        self.after(dialog, |choice| match choice {
            Some(path) => load(path),
            None => Arrival::Trouble(tr!("error.no-dialog")),
        });
    }

    pub fn save_file(&mut self, name: String, text: String) {
        let dialog = self.has_dialogs.then(|| AsyncFileDialog::new().set_file_name(&name).save_file());
        let exports = self.exports.clone();
        self.after(dialog, move |choice| {
            let path = choice.map_or_else(|| unused_path(&exports, &name), |path| Ok(path.into()));
            match path.and_then(|path| fs::write(&path, text).map(|()| path)) {
                Ok(path) => Arrival::Remark(tr!("notice.saved", path = path.display())),
                Err(error) => Arrival::Trouble(tr!("error.export", cause = io_cause(&error))),
            }
        });
    }

    /// Calls `finish` with the chosen file, or with none if there is no dialog to choose in.
    fn after(
        &mut self,
        dialog: Option<impl Future<Output = Option<rfd::FileHandle>> + Send + 'static>,
        finish: impl FnOnce(Option<&Path>) -> Arrival + Send + 'static,
    ) {
        let (arrivals, began) = (self.arrivals.clone(), Instant::now());
        let Some(dialog) = dialog else { return drop(arrivals.try_send(finish(None))) };
        self.dialogs.push(thread::spawn(move || {
            let choice = block_on(dialog);
            if choice.is_some() || began.elapsed() < TOO_QUICK_TO_CANCEL {
                arrivals.try_send(finish(choice.as_ref().map(rfd::FileHandle::path))).ok();
            }
        }));
    }
}

fn unused_path(folder: &Path, name: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let numbered = (2..).map(|number| folder.join(format!("{number}-{name}")));
    [folder.join(name)]
        .into_iter()
        .chain(numbered)
        .find(|path| !path.exists())
        .ok_or(io::ErrorKind::StorageFull.into())
}

/// A file, or a link that was given in place of one.
pub fn load(input: &Path) -> Arrival {
    let name =
        input.file_name().filter(|_| input.exists()).unwrap_or(input.as_os_str()).display().to_string();
    match hex_records::load(input) {
        Ok(bytes) => Arrival::record(name, bytes),
        Err(error) => Arrival::Trouble(tr!("error.open", name = name, cause = io_cause(&error))),
    }
}

pub fn copy(context: &egui::Context, text: String) {
    context.copy_text(text);
}

/// The desktop has no address of its own.
pub fn link_to(fragment: &str) -> String {
    format!("{}{fragment}", hex_records::HEXWORLD)
}

pub(super) fn take_drops(mut drops: MessageReader<FileDragAndDrop>, exchange: Res<Exchange>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            exchange.arrivals.try_send(load(path_buf)).ok();
        }
    }
}

/// `bevy_egui` makes a paste look like typing, and misses one whose keys all fall in one frame.
pub(super) fn take_pastes(
    mut keys: MessageReader<KeyboardInput>,
    mut is_command_held: Local<bool>,
    window: Single<&Window>,
    area: Res<BoardArea>,
    mut clipboard: ResMut<EguiClipboard>,
    mut input: Single<&mut EguiInput>,
) {
    *is_command_held &= window.focused;
    for key in keys.read() {
        match &key.logical_key {
            Key::Control | Key::Super => *is_command_held = key.state.is_pressed(),
            Key::Character(letter)
                if letter.eq_ignore_ascii_case("v")
                    && key.state.is_pressed()
                    && *is_command_held
                    && !area.is_typing =>
            {
                input.events.extend(clipboard.get_text().map(egui::Event::Paste));
            }
            _ => {}
        }
    }
}

pub(super) fn await_dialogs(mut exchange: ResMut<Exchange>, mut pace: ResMut<Pace>) {
    if !exchange.dialogs.is_empty() {
        exchange.dialogs.retain(|dialog| !dialog.is_finished());
        pace.wake_in(TOO_QUICK_TO_CANCEL);
    }
}
