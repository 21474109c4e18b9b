//! What holds for the game's source as a whole.

mod floors;
mod messages;
mod plurals;

use std::fs;
use std::path::{Path, PathBuf};

/// Every file under `folder`, with its text.
fn files_in(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| {
        if path.is_dir() { files_in(path) } else { vec![(path.clone(), fs::read_to_string(path).unwrap())] }
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}
