//! Files and text on their way in and out.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{fs, io};

use async_channel::{Receiver, Sender};
use bevy::prelude::Resource;
use bevy::tasks::block_on;
use bevy_egui::egui;
use rfd::AsyncFileDialog;

use super::storage::data_folder;
use crate::platform::Arrival;

/// A dialog that ends with no file sooner than this was never shown: the system has none.
const TOO_QUICK_TO_CANCEL: Duration = Duration::from_millis(400);

#[derive(Resource)]
pub struct Exchange {
    sender: Sender<Arrival>,
    arrivals: Receiver<Arrival>,
    /// Where a file goes on a system with no dialog.
    exports: PathBuf,
    pub has_dialogs: bool,
    dialogs: Vec<JoinHandle<()>>,
}

impl Exchange {
    pub fn new(data_dir: Option<&Path>) -> Self {
        let (sender, arrivals) = async_channel::unbounded();
        let exports = data_folder(data_dir).unwrap_or_default().join("exports");
        Self { sender, arrivals, exports, has_dialogs: false, dialogs: vec![] }
    }

    pub fn receive(&self, arrival: Arrival) {
        self.sender.try_send(arrival).ok();
    }

    pub fn next_arrival(&self) -> Option<Arrival> {
        self.arrivals.try_recv().ok()
    }

    /// Whether something has come, or an open dialog may yet bring it.
    pub fn is_expecting(&mut self) -> bool {
        self.dialogs.retain(|dialog| !dialog.is_finished());
        !self.dialogs.is_empty() || !self.arrivals.is_empty()
    }

    pub fn pick_file(&mut self, title: &str) {
        let dialog = self.has_dialogs.then(|| AsyncFileDialog::new().set_title(title).pick_file());
        self.after(dialog, |choice| choice.map_or(Arrival::NoDialog, load));
    }

    pub fn save_file(&mut self, name: String, bytes: Vec<u8>) {
        let dialog = self.has_dialogs.then(|| AsyncFileDialog::new().set_file_name(&name).save_file());
        let exports = self.exports.clone();
        self.after(dialog, move |choice| {
            let path = choice.map_or_else(|| unused_path(&exports, &name), |path| Ok(path.into()));
            match path.and_then(|path| fs::write(&path, bytes).map(|()| path)) {
                Ok(path) => Arrival::Saved(path.display().to_string()),
                Err(error) => Arrival::NotSaved(error),
            }
        });
    }

    /// Calls `finish` with the chosen file, or with none if there is no dialog to choose in.
    fn after(
        &mut self,
        dialog: Option<impl Future<Output = Option<rfd::FileHandle>> + Send + 'static>,
        finish: impl FnOnce(Option<&Path>) -> Arrival + Send + 'static,
    ) {
        let arrivals = self.sender.clone();
        let began = Instant::now();
        let Some(dialog) = dialog else {
            arrivals.try_send(finish(None)).ok();
            return;
        };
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
    if let Some(link) = input.to_str().filter(|text| hex_online::has_link(text)) {
        return Arrival::File(String::new(), link.into());
    }
    let name = match input.file_name() {
        Some(name) if input.exists() => name.display().to_string(),
        _ => input.display().to_string(),
    };
    match hex_records::load(input).and_then(|bytes| read_rest_of_backup(input, bytes)) {
        Ok(bytes) => Arrival::File(name, bytes),
        Err(error) => Arrival::Unreadable(name, error),
    }
}

/// A backup may be longer than any record. One byte past its limit is enough to have it refused.
fn read_rest_of_backup(path: &Path, mut bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    if bytes.len() > hex_records::MAX_BYTES && hex_library::is_backup(&bytes) {
        bytes.clear();
        fs::File::open(path)?.take(hex_library::MAX_BACKUP_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// Copies the text. That is immediate on the desktop, so `remark` is returned for the caller to show.
pub fn copy(context: &egui::Context, text: String, remark: String) -> Option<String> {
    context.copy_text(text);
    Some(remark)
}
