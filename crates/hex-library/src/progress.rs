//! The people at this device and their unfinished games, stored as `progress.ron`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use hex_progress::{Profile, ProfileChange};
use serde::{Deserialize, Serialize};

use crate::document::Document;
use crate::{GameId, PlayerLabel, ProfileId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    version: u32,
    /// The game that Continue opens.
    pub(crate) current_game: Option<GameId>,
    /// The games, and the latest games of matches, that have not been played to the end, with their owners.
    pub(crate) unfinished: BTreeMap<GameId, ProfileId>,
    pub(crate) active: ProfileId,
    pub(crate) profiles: BTreeMap<ProfileId, Profile>,
    /// The other ids under which these people appear in games, such as the one that they have on
    /// another device.
    #[serde(default)]
    pub(crate) other_ids: BTreeMap<ProfileId, ProfileId>,
}

/// How a game stands, as far as the list of unfinished ones cares.
#[derive(Clone, Debug)]
pub(crate) struct GameStatus {
    pub id: GameId,
    pub owner: ProfileId,
    /// The earlier games of its match, which it takes the place of.
    pub earlier: Vec<GameId>,
    pub is_unfinished: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum ProgressChange {
    Profile(ProfileId, ProfileChange),
    /// Adds what a profile holds to the one with this id, which is made if it is new.
    MergeProfile(ProfileId, Box<Profile>),
    Activate(ProfileId),
    RemoveProfile(ProfileId),
    /// The first id names the person who has the second.
    SamePerson(ProfileId, ProfileId),
    CurrentGame(Option<GameId>),
    Game(GameStatus),
    ForgetGame(GameId),
}

impl Default for Progress {
    fn default() -> Self {
        Self::of_one(ProfileId::fresh())
    }
}

impl Document for Progress {
    const KEY: &str = "progress.ron";
    const VERSION: u32 = 3;
    type Change = ProgressChange;

    fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::Profile(id, change) => {
                if let Some(profile) = self.profiles.get_mut(&self.resolve(*id)) {
                    profile.record(change);
                }
            }
            ProgressChange::MergeProfile(id, profile) => self.find_or_add(self.resolve(*id)).merge(profile),
            ProgressChange::Activate(id) if self.profile(*id).is_some() => self.active = self.resolve(*id),
            ProgressChange::RemoveProfile(id) if self.profiles.len() > 1 => self.remove(self.resolve(*id)),
            ProgressChange::SamePerson(other, id) if !self.profiles.contains_key(other) => {
                self.add_other_id(*other, self.resolve(*id));
            }
            ProgressChange::CurrentGame(id) => self.current_game.clone_from(id),
            ProgressChange::Game(GameStatus { id, owner, earlier, is_unfinished }) => {
                self.unfinished.retain(|other, _| other != id && !earlier.contains(other));
                if *is_unfinished {
                    self.unfinished.insert(id.clone(), *owner);
                }
            }
            ProgressChange::ForgetGame(id) => {
                self.current_game.take_if(|current| current == id);
                self.unfinished.remove(id);
            }
            _ => {}
        }
    }

    fn from_version(version: u32, text: &str) -> ron::error::SpannedResult<Self> {
        let mut progress = if version == 1 { Self::from_version_1(text)? } else { ron::from_str(text)? };
        if version < 3 {
            progress.give_unique_ids();
        }
        Ok(progress)
    }
}

impl Progress {
    /// For a device with one person, who has done nothing.
    pub(crate) fn of_one(id: ProfileId) -> Self {
        let mut progress = Self {
            version: Self::VERSION,
            current_game: None,
            unfinished: BTreeMap::new(),
            active: id,
            profiles: BTreeMap::new(),
            other_ids: [(ProfileId::FIRST, id)].into(),
        };
        progress.find_or_add(id);
        progress
    }

    /// Version 1 is one profile, with the games beside its fields.
    fn from_version_1(text: &str) -> ron::error::SpannedResult<Self> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Games {
            current_game: Option<GameId>,
            unfinished: BTreeSet<GameId>,
        }
        let games: Games = ron::from_str(text)?;
        Ok(Self {
            current_game: games.current_game,
            unfinished: games.unfinished.into_iter().map(|id| (id, ProfileId::FIRST)).collect(),
            profiles: [(ProfileId::FIRST, ron::from_str(text)?)].into(),
            ..Self::of_one(ProfileId::FIRST)
        })
    }

    /// Up to version 2, every device's first profile had the same id. The others had the millisecond at
    /// which they were made, and keep it.
    fn give_unique_ids(&mut self) {
        self.version = Self::VERSION;
        for (number, profile) in (1..).zip(self.profiles.values_mut()) {
            profile.number = number;
        }
        let id = ProfileId::fresh();
        if let Some(first) = self.profiles.remove(&ProfileId::FIRST) {
            self.profiles.insert(id, first);
        }
        self.other_ids.insert(ProfileId::FIRST, id);
        self.active = self.resolve(self.active);
    }

    fn find_or_add(&mut self, id: ProfileId) -> &mut Profile {
        let number = 1 + self.profiles.values().map(|profile| profile.number).max().unwrap_or(0);
        self.profiles.entry(id).or_insert_with(|| Profile::numbered(number))
    }

    /// If `other` is a profile that was removed, the ids that led to it go along.
    fn add_other_id(&mut self, other: ProfileId, id: ProfileId) {
        for target in self.other_ids.values_mut().filter(|target| **target == other) {
            *target = id;
        }
        self.other_ids.insert(other, id);
    }

    fn remove(&mut self, id: ProfileId) {
        self.profiles.remove(&id);
        if self.active == id {
            self.active = self.ids()[0];
        }
    }

    /// The id that this device knows a person by.
    pub(crate) fn resolve(&self, id: ProfileId) -> ProfileId {
        self.other_ids.get(&id).copied().unwrap_or(id)
    }

    /// A person's id here, and then their others.
    pub(crate) fn all_ids_of(&self, id: ProfileId) -> impl Iterator<Item = ProfileId> {
        let others = self.other_ids.iter().filter(move |(_, same)| **same == id);
        std::iter::once(id).chain(others.map(|(other, _)| *other))
    }

    /// The profile in use.
    pub const fn active_id(&self) -> ProfileId {
        self.active
    }

    pub fn is_active(&self, id: ProfileId) -> bool {
        self.resolve(id) == self.active
    }

    /// The profile in use. It is blank if a file that was edited by hand lacks it.
    pub fn active(&self) -> &Profile {
        static BLANK: LazyLock<Profile> = LazyLock::new(Profile::default);
        self.profile(self.active).unwrap_or(&BLANK)
    }

    /// None if it has been removed, or is another device's.
    pub fn profile(&self, id: ProfileId) -> Option<&Profile> {
        self.profiles.get(&self.resolve(id))
    }

    /// In the order in which they came to this device.
    pub fn ids(&self) -> Vec<ProfileId> {
        let mut ids: Vec<_> = self.profiles.keys().copied().collect();
        ids.sort_by_key(|id| self.profiles[id].number);
        ids
    }

    pub fn label(&self, id: ProfileId) -> Option<PlayerLabel> {
        let profile = self.profile(id)?;
        Some(match profile.name.trim() {
            "" => PlayerLabel::Numbered(profile.number as usize),
            name => PlayerLabel::Named(name.into()),
        })
    }

    /// Whether nobody has done anything yet, or the profile in use is new.
    pub fn is_blank(&self) -> bool {
        self.active().is_untouched() && (self.current_game.is_none() || self.profiles.len() > 1)
    }

    /// The unfinished game before `current`, or else the newest, so that going back visits each.
    pub fn unfinished_before(&self, current: &GameId) -> Option<&GameId> {
        let older = self.unfinished().find(|&id| id < current);
        older.or(self.unfinished().next()).filter(|&id| id != current)
    }

    /// The games of the profile in use that have not been played to the end, the newest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &GameId> {
        self.unfinished.iter().rev().filter(|(_, owner)| self.is_active(**owner)).map(|(id, _)| id)
    }

    /// Without anything that is another person's.
    pub(crate) fn only(&self, id: ProfileId) -> Self {
        let mut only = self.clone();
        only.active = id;
        only.current_game = None;
        only.profiles.retain(|other, _| *other == id);
        only.other_ids.retain(|_, other| *other == id);
        only.unfinished.retain(|_, owner| self.resolve(*owner) == id);
        only
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_of_version_1_becomes_the_first_profile() {
        for text in [
            include_str!("../../../tests/stored/1/progress.ron"),
            include_str!("../../../tests/stored/1-library/progress.ron"),
            include_str!("../../../tests/stored/1-reviews-and-clocks/progress.ron"),
        ] {
            let progress = Progress::parse(text).unwrap();
            let written = progress.to_text();
            assert_eq!(Progress::parse(&written), Ok(progress));
            let lines = |text: &str| {
                Vec::from_iter(text.lines().map(|line| line.trim().trim_end_matches(',').to_owned()))
            };
            let is_kept = |line: &String| lines(&written).iter().any(|new| new.starts_with(line.as_str()));
            let lost: Vec<_> = lines(text)
                .into_iter()
                .filter(|line| !is_kept(line) && !line.starts_with("unfinished") && line != "]")
                .collect();
            assert_eq!(lost, ["version: 1"]);
        }
    }
}
