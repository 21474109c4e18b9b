//! From a typed command to a file and its arguments. No shell reads it, so nothing in it is expanded but `~`.

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use crate::ProgramError;

/// How to start a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Launch {
    command: String,
    in_own_folder: bool,
}

impl Launch {
    /// It runs in the current folder, as from a shell.
    pub fn here(command: &str) -> Self {
        Self { command: command.into(), in_own_folder: false }
    }

    /// It runs in the folder that the command names, where its other files are likely to be.
    pub fn in_own_folder(command: &str) -> Self {
        Self { command: command.into(), in_own_folder: true }
    }

    /// The name of the program's file, without its folder and its extension.
    pub fn file_stem(&self) -> Result<String, ProgramError> {
        let (file, _) = self.parts()?;
        Ok(file.file_stem().unwrap_or_default().to_string_lossy().into())
    }

    fn parts(&self) -> Result<(PathBuf, Vec<PathBuf>), ProgramError> {
        let text = self.command.trim();
        // A path that was pasted from a file manager has spaces and no quotes.
        let words = if Path::new(text).is_absolute() && Path::new(text).is_file() {
            Some(vec![text.into()])
        } else if cfg!(windows) {
            split_as_on_windows(text)
        } else {
            shlex::split(text)
        };
        let mut words = words.ok_or(ProgramError::OpenQuote)?.into_iter().map(with_home);
        Ok((words.next().ok_or(ProgramError::NoCommand)?, words.collect()))
    }

    pub(crate) fn to_command(&self) -> Result<Command, ProgramError> {
        let (file, arguments) = self.parts()?;
        let is_path = file.components().count() > 1;
        let whole = if self.in_own_folder && is_path { path::absolute(&file).ok() } else { None };
        let mut command = Command::new(whole.as_ref().unwrap_or(&file));
        command.args(arguments);
        if let Some(folder) = whole.as_deref().and_then(Path::parent) {
            command.current_dir(folder);
        }
        Ok(command)
    }
}

fn with_home(word: String) -> PathBuf {
    match word.strip_prefix("~/").zip(env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => word.into(),
    }
}

/// A backslash is part of a path there, and so is an apostrophe that does not begin a word.
fn split_as_on_windows(text: &str) -> Option<Vec<String>> {
    let mut words = vec![];
    let mut word: Option<String> = None;
    let mut quote = None;
    for letter in text.chars() {
        if quote == Some(letter) {
            quote = None;
        } else if quote.is_none() && (letter == '"' || letter == '\'' && word.is_none()) {
            quote = Some(letter);
            word.get_or_insert_default();
        } else if quote.is_none() && letter.is_whitespace() {
            words.extend(word.take());
        } else {
            word.get_or_insert_default().push(letter);
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes_spaces_and_apostrophes() {
        let text =
            r#""C:\Program Files\Hex\katahex.exe" gtp  -model C:\Users\O'Neil\n.gz -config="a b\" 'c d' """#;
        let expected = [
            r"C:\Program Files\Hex\katahex.exe",
            "gtp",
            "-model",
            r"C:\Users\O'Neil\n.gz",
            r"-config=a b\",
            "c d",
            "",
        ];
        assert_eq!(split_as_on_windows(text).unwrap(), expected);
        assert_eq!(split_as_on_windows(r#""C:\Program Files\mohex.exe"#), None);
    }

    #[test]
    fn a_command_is_split_and_never_expanded() {
        let command = Launch::in_own_folder(r#""/my engines/mohex" $HOME *.gz;"#).to_command().unwrap();
        assert!(command.get_current_dir().unwrap().ends_with("my engines"));
        assert_eq!(command.get_args().collect::<Vec<_>>(), ["$HOME", "*.gz;"]);
        assert_eq!(Launch::in_own_folder("mohex").to_command().unwrap().get_current_dir(), None);
        assert_eq!(Launch::here("bin/mohex.exe -q").file_stem().unwrap(), "mohex");
        assert_eq!(Launch::here(" ").file_stem(), Err(ProgramError::NoCommand));
        assert_eq!(Launch::here("\"mohex").file_stem(), Err(ProgramError::OpenQuote));
    }

    #[test]
    fn a_whole_path_needs_no_quotes() {
        let file = tempfile::Builder::new().prefix("my engine").tempfile().unwrap();
        let command = Launch::here(file.path().to_str().unwrap()).to_command().unwrap();
        assert_eq!(command.get_program(), file.path());
    }
}
