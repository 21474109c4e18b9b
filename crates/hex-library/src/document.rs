//! The versioned RON files: settings, progress, seats and memberships.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// Written by a later release.
    Newer,
}

/// A stored value with a `version` field. What is saved is each change, applied to the file as it is
/// then, so two instances lose nothing of each other's.
pub(crate) trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const KEY: &str;
    const VERSION: u32;
    type Change;

    fn apply(&mut self, change: &Self::Change);

    fn parse(text: &str) -> Result<Self, Unreadable> {
        let version = version_of(text);
        check_version(version, Self::VERSION)?;
        Self::from_version(version.unwrap_or_default(), text).map_err(|_| Unreadable::Damaged)
    }

    /// Reads a text of this release's version, or of an earlier one.
    fn from_version(_version: u32, text: &str) -> ron::error::SpannedResult<Self> {
        ron::from_str(text)
    }

    fn to_text(&self) -> String {
        let style = ron::ser::PrettyConfig::new().new_line("\n");
        ron::ser::to_string_pretty(self, style).expect("plain data") + "\n"
    }
}

pub(crate) fn version_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    Some(ron::from_str::<Versioned>(text).ok()?.version)
}

pub(crate) const fn check_version(found: Option<u32>, known: u32) -> Result<(), Unreadable> {
    match found {
        Some(version) if version > known => Err(Unreadable::Newer),
        Some(1..) => Ok(()),
        _ => Err(Unreadable::Damaged),
    }
}
